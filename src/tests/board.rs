use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::touch::TouchPhase::{Canceled, Ended, Moved, Started};
use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::harness::{Harness, point};
use super::{MATE, SKIRMISH};
use crate::art::Art;
use crate::audio::Sound;
use crate::board::{Hand, Place};
use janggi_rules::{Game, RuleSet};
use janggi_table::Table;

fn dots(game: &mut Harness) -> String {
    game.drawn(|art| matches!(art, Art::Dot(_)))
}

#[test]
fn a_tap_shows_destinations_and_a_second_tap_puts_the_piece_down() {
    let mut game = Harness::started();
    game.tap("b1");
    assert_eq!(dots(&mut game), "a3 c3");
    assert_eq!(game.drawn(|art| matches!(art, Art::Outline(_))), "b1");
    game.tap("a4");
    assert_eq!(dots(&mut game), "a5 b4");
    game.tap("a4");
    assert_eq!(dots(&mut game), "");
    assert_eq!(game.moves(), "");
}

#[test]
fn a_move_starts_to_glide_in_the_frame_that_reads_it_and_keeps_its_entity() {
    let mut game = Harness::started();
    let (horse, _) = game.piece_entity("b1");
    game.play("b1c3");
    let (moved, place) = game.piece_entity("c3");
    assert_eq!(moved, horse);
    assert!(place != point("b1").into() && place != point("c3").into(), "{place:?}");
    game.expect_pieces_in_place();
    assert_eq!(game.drawn(|art| art == Art::Origin), "b1");
    assert_eq!(game.drawn(|art| matches!(art, Art::MovedRim(_))), "c3");
}

#[test]
fn at_rest_nothing_asks_for_a_frame() {
    let mut game = Harness::started();
    game.play("b1c3");
    assert!(!game.get::<Messages<RequestRedraw>>().is_empty());
    game.frames(40);
    assert!(game.get::<Messages<RequestRedraw>>().is_empty());
}

#[test]
fn a_tap_takes_the_nearest_point() {
    let mut game = Harness::started();
    game.click(game.spot("a4") + Vec2::new(-40.0, 20.0));
    game.click(game.spot("b4").lerp(game.spot("c5"), 0.4));
    assert_eq!(game.moves(), "a4b4");
}

#[test]
fn clicks_that_arrive_in_one_frame_all_count() {
    let mut game = Harness::started();
    for spot in ["a4", "a5", "a7", "a6"] {
        game.queue_click(game.spot(spot));
    }
    game.settle();
    assert_eq!(game.moves(), "a4a5 a7a6");
}

#[test]
fn a_dragged_piece_lifts_and_moves_or_glides_back() {
    let mut game = Harness::started();
    for (drop, moves) in
        [(game.spot("b5"), ""), (Vec2::new(900.0, 300.0), ""), (game.spot("c3"), "b1c3")]
    {
        game.mouse_to(game.spot("b1"));
        game.mouse(Pressed);
        game.mouse_to(drop + Vec2::splat(7.0));
        game.frames(1);
        assert_eq!(game.drawn(|art| matches!(art, Art::Lifted(_))), "between");
        game.mouse(Released);
        game.frames(1);
        assert_eq!(game.moves(), moves);
        let home = if moves.is_empty() { "b1" } else { "c3" };
        assert_ne!(game.piece_entity(home).1, Place::from(point(home)));
        game.expect_pieces_in_place();
    }
}

#[test]
fn a_second_finger_and_a_cancelled_touch_do_no_harm() {
    let mut game = Harness::started();
    game.finger(1, Started, "b1");
    game.finger(1, Moved, "c3");
    game.finger(2, Started, "a3");
    game.finger(2, Ended, "a3");
    game.finger(1, Canceled, "c3");
    assert_eq!(game.moves(), "");
    game.expect_pieces_in_place();
    game.finger(3, Started, "b1");
    game.finger(3, Moved, "c3");
    game.finger(3, Ended, "c3");
    assert_eq!(game.moves(), "b1c3");
}

#[test]
fn a_refused_move_is_explained() {
    let mut game = Harness::started();
    game.tap("a7");
    game.expect("It is Cho’s turn.");
    for (mv, why) in [
        ("b3b5", "needs one piece"),
        ("h3h9", "cannot jump over a cannon"),
        ("b1d2", "blocks its leg"),
    ] {
        game.play(mv);
        game.expect(why);
    }
    assert_eq!(game.moves(), "");
    assert_eq!(game.sounds(), [Sound::Refusal; 4]);
}

#[test]
fn a_capture_is_ringed_then_counted() {
    let mut game = Harness::at(SKIRMISH);
    game.tap("a5");
    assert_eq!(game.drawn(|art| matches!(art, Art::Ring(_))), "d5");
    game.expect("6.5");
    game.tap("d5");
    game.expect("4.5");
    game.expect("1 / 400");
    assert_eq!(game.sounds(), [Sound::Capture]);
    game.expect_pieces_in_place();
    game.press("Take back");
    game.expect_pieces_in_place();
}

#[test]
fn check_is_shown_announced_and_answered() {
    let mut game = Harness::at(SKIRMISH);
    game.play("a5a9");
    assert_eq!(game.drawn(|art| art == Art::Glow), "e9");
    assert_eq!(game.drawn(|art| art == Art::Beam([4, 0])), "c9");
    game.expect("Janggun!");
    assert_eq!(game.control("Pass").note.as_deref(), Some("not while in check"));
    game.press("Pass");
    game.expect("You cannot pass while in check.");
    game.play("d10d9");
    game.expect("Meonggun!");
    assert_eq!(game.drawn(|art| matches!(art, Art::Glow | Art::Beam(_))), "");
    assert_eq!(game.sounds(), [Sound::Check, Sound::Refusal, Sound::Move]);
}

#[test]
fn checkmate_ends_the_game_and_can_be_taken_back() {
    let mut game = Harness::started();
    game.play(MATE);
    game.expect("Cho wins\nCheckmate. Cho 72, Han");
    assert_eq!(game.sounds().last(), Some(&Sound::End));
    game.play("i7i6");
    assert_eq!(game.moves(), MATE);
    game.press("Take back");
    assert_eq!(game.moves(), MATE.rsplit_once(' ').unwrap().0);
    game.expect("Cho to move");
}

#[test]
fn the_cursor_starts_on_the_near_general_in_each_game() {
    let cursor = |game: &Harness| game.get::<Hand>().cursor.to_string();
    let mut game = Harness::started();
    game.play(MATE);
    assert_eq!(cursor(&game), "d10");
    game.press_all(&["New game", "Next", "Start"]);
    assert_eq!(cursor(&game), "e2");

    game.play("a4a5");
    game.sit_at(Table::playing(Game::new(RuleSet::Federation, SKIRMISH.parse().unwrap())));
    assert_eq!(cursor(&game), "f1");

    let mut game = Harness::new();
    let friend = game.online();
    game.play("a4a5");
    game.hear(&friend, "resign");
    assert_eq!(cursor(&game), "a5");
    game.press("Rematch");
    game.hear(&friend, "rematch");
    assert_eq!(cursor(&game), "e9");
}
