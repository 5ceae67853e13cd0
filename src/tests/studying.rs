//! Annotating, the engine, the editor and the solver, by pointer and by key.

use bevy::input::keyboard::Key;
use bevy::prelude::*;

use super::fakes::EngineMode;
use super::harness::{Harness, point};
use super::study_scenes;
use crate::navigation::{Go, Screen};
use crate::platform::{self, InputKind, NodeRole};
use crate::rules::{Board, Rules};
use crate::screens::editor::OpenEditor;
use crate::ui::Controls;
use janggi_activity::{Activity, Player, Study};
use janggi_online::{Membership, StartPosition, Terms, Token};
use janggi_records::{MAX_NOTE, Record, Verdict, tag};
use janggi_rules::{RuleSet, Setup, Side};
use janggi_store::memory::MemoryStorage;

fn opened() -> Harness {
    let mut game = Harness::new().without_sprites();
    game.engine.set(EngineMode::Silent);
    game.open("1. a4a5 a7a6 2. i4i5 1-0");
    game
}

fn study(game: &Harness) -> &Study {
    game.get::<Rules>().as_study().unwrap()
}

fn shapes(game: &Harness) -> String {
    let shapes = game.get::<Board>().shapes.iter();
    shapes.map(|it| format!("{}{}", it.from, it.to)).collect::<Vec<_>>().join(" ")
}

fn right_drag(game: &mut Harness, from: &str, to: Vec2) {
    game.input(InputKind::RightButton(true, game.spot(from).to_array()));
    game.mouse_to(to);
    game.frames(1);
    game.input(InputKind::RightButton(false, to.to_array()));
}

#[test]
fn a_side_line_stays_in_the_list_and_a_tap_on_it_shows_it() {
    let mut game = opened();
    game.play("c4c5 c7c6");
    assert!(!game.shows("Cho wins"));
    game.press("To the record");
    let drawn = game.get::<Controls>().drawn.iter().find(|it| it.text == "c6").unwrap().rect;
    game.click(Vec2::new(drawn.center().x, drawn.center().y));
    assert_eq!(study(&game).place().len(), 2);
    game.press_all(&["Annotate", "Make main line"]);
    assert_eq!(game.moves(), "c4c5 c7c6");
    game.input(InputKind::Key(platform::Key::Undo));
    assert_eq!(game.moves(), "a4a5 a7a6 i4i5");
}

#[test]
fn a_note_is_kept_however_its_dialog_is_closed_and_is_read_out_with_its_move() {
    let mut game = opened();
    game.press_all(&["Next move", "Note"]);
    game.fill("Note", "Opens the file.");
    game.back();
    game.expect("a5\u{a0}•");
    game.press_all(&["Annotate", "Mark", "!? Interesting", "Previous move"]);
    game.announced();
    game.press("Next move");
    assert!(game.announced().ends_with(&["Interesting".to_owned(), "Opens the file.".to_owned()]));
    game.press("Note");
    assert_eq!(game.control("Note").role, NodeRole::Paragraphs("Opens the file.".to_owned()));
    game.fill("Note", &"x".repeat(MAX_NOTE + 1));
    game.expect("at most 20,000 characters");
    assert_eq!(study(&game).comment().unwrap(), "Opens the file.");
}

#[test]
fn players_event_date_and_result_are_edited() {
    let mut game = opened();
    game.press_all(&["Annotate", "Edit details"]);
    for (hint, text) in [("Cho", "김"), ("Han", "Lee"), ("Event", "Club"), ("Date", "2026.12.29")]
    {
        game.fill(hint, text);
    }
    game.press_all(&["Result: Cho wins", "Done"]);
    let record = study(&game).record();
    let tags = [tag::CHO, tag::HAN, tag::EVENT, tag::DATE].map(|name| record.tag(name).unwrap());
    assert_eq!(tags, ["김", "Lee", "Club", "2026.12.29"]);
    assert_eq!(record.result, Some(Verdict::Won(Side::Han)));
}

#[test]
fn shapes_are_drawn_by_the_right_button_the_pen_and_the_keys() {
    let mut game = opened();
    let (a3, e2) = (game.spot("a3"), game.spot("e2"));
    right_drag(&mut game, "a1", a3);
    right_drag(&mut game, "e2", e2);
    right_drag(&mut game, "i1", Vec2::new(1090.0, 5.0));
    assert_eq!(shapes(&game), "e2e2 a1a3");

    game.resize(390, 844, 3.0);
    game.press_all(&["Annotate", "Pen"]);
    game.drag(game.spot("a4"), game.spot("a5"));
    game.double_tap(game.spot("c4"));
    assert_eq!((shapes(&game), study(&game).place()), ("e2e2 c4c4 a1a3 a4a5".into(), &[][..]));
    game.press("Rub out");
    let cell = |game: &Harness, at| {
        game.get::<crate::board::BoardGeometry>().reading_order().position(|it| it == point(at))
    };
    game.input(InputKind::Request(platform::Request::Visit(cell(&game, "b1").unwrap())));
    game.keys(&[Key::Enter, Key::ArrowUp, Key::ArrowUp, Key::ArrowRight, Key::Enter, Key::Escape]);
    assert_eq!((shapes(&game), study(&game).holds_pen()), ("b1c3".into(), false));
}

#[test]
fn the_right_button_draws_nothing_in_a_game() {
    let mut game = Harness::started();
    let a5 = game.spot("a5");
    right_drag(&mut game, "a4", a5);
    assert_eq!((shapes(&game), game.moves()), Default::default());
}

#[test]
fn the_engine_deepens_on_a_bare_position_and_stops_when_it_is_switched_off() {
    let mut game = Harness::new().without_sprites();
    game.run(Go::board(Activity::study(&Record::new(study_scenes::problem("").start()))));
    game.press("Engine");
    game.until(|game| game.shows("mate in 2"));
    assert_eq!(study(&game).lines().unwrap().lines().count(), 3);
    game.run(Go::board(Activity::study(&Record::new(default()))));
    game.press("Engine");
    game.until(|game| study(game).lines().is_some_and(|lines| lines.depth > 5));
    let run = game.engine.last_run();
    game.press("Engine");
    game.until(|_| run.result.get().is_some());
    assert!(!game.shows("depth"));
}

#[test]
fn a_position_is_set_up_outlasts_a_restart_and_is_played_against_the_computer() {
    let storage = MemoryStorage::default();
    let mut game = Harness::on(&storage).without_sprites();
    game.run(OpenEditor);
    game.press_all(&["Clear board", "Han chariot"]);
    game.double_tap(game.spot("a2"));
    game.press("Move");
    game.drag(game.spot("e9"), Vec2::new(1090.0, 5.0));
    game.expect("Han has no general.");
    assert!(!game.can_press("Play") && !game.can_press("Study"));

    let mut game = Harness::on(&storage).without_sprites();
    game.run(OpenEditor);
    game.resize(320, 568, 2.0);
    game.press("Han general");
    game.tap("d10");
    game.press("Cho to move");
    assert!(game.reads("Cho is in check, so it must be Cho’s turn."));
    game.press("Han to move");
    game.choose("Play");
    game.press("Play Cho against the computer");
    assert_eq!(game.game().position().to_string(), "3k5/9/9/9/9/9/9/9/r3K4/9 w");
    let opponent = game.get::<Rules>().as_play().unwrap().players().opponent();
    assert!(matches!(opponent, Player::Computer(_)));
}

#[test]
fn a_friend_sees_the_position_that_was_set_up_and_starts_the_online_game_from_it() {
    const FEN: &str = "3k5/9/9/9/9/9/9/9/r3K4/9 w";
    let mut host = Harness::new().without_sprites();
    host.run(Go::board(Activity::editor(RuleSet::Traditional, Setup::from_fen(FEN).unwrap())));
    host.choose("Play");
    host.press("Play online");
    host.let_network_run();
    let friend = host.welcome();
    host.expect("on their way");
    host.hear(&friend, "join");
    host.play("e2e1");
    host.let_network_run();
    let series = friend.view().series.unwrap();
    assert_eq!((series.ply(), series.table.game().rules()), (1, RuleSet::Traditional));

    let storage = MemoryStorage::default();
    let mut guest = Harness::on(&storage).without_sprites();
    let terms = Terms { start: Some(StartPosition(FEN.parse().unwrap())), ..Terms::default() };
    let (friend, link) = guest.invitation(Some(Membership::new(Token(6), Some(terms))));
    guest.paste(&link);
    guest.let_network_run();
    guest.expect("You play Han");
    assert_eq!((guest.screen(), guest.game().position().to_string()), (Screen::Lobby, FEN.into()));
    assert!(storage.games().is_empty());
    guest.press("Start");
    guest.let_network_run();
    guest.hear(&friend, "e2e1");
    assert_eq!((guest.screen(), guest.moves().as_str()), (Screen::Game, "e2e1"));
}

#[test]
fn a_solved_position_becomes_a_link_in_which_the_computer_defends() {
    let mut game = Harness::new().without_sprites();
    let start = study_scenes::problem("").start();
    game.run(Go::board(Activity::study(&Record::new(start))));
    game.press_all(&["Solve", "With any moves"]);
    game.until(|game| game.shows("mate in 2"));
    let NodeRole::Copy(link) = game.control("Copy a “solve this” link").role.clone() else {
        panic!()
    };
    let key = study(&game).solving().unwrap().solution.as_ref().unwrap()[0];

    let mut friend = Harness::new().without_sprites();
    friend.paste(&link);
    friend.frames(3);
    assert_eq!(friend.screen(), Screen::Challenge);
    friend.play(&key.to_string());
    friend.until(|friend| friend.shows("Good. Go on."));
    assert_eq!(friend.game().moves().len(), 2);
}

#[test]
fn closing_the_solver_stops_it() {
    let mut game = opened();
    game.engine.set(EngineMode::Real);
    game.press_all(&["Solve", "With any moves"]);
    game.expect("Searching");
    let run = game.engine.last_run();
    game.back();
    game.until(|_| run.result.get().is_some());
    assert!(!study(&game).solving().unwrap().is_running);
}
