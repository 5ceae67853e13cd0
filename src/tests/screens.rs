//! What each screen puts in view, and where.

use bevy::input::keyboard::Key;
use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::harness::Harness;
use super::scenes::{self, online, own_game};
use super::teaching_scenes::judge_harshly;
use super::{MATE, NEAR_BIKJANG, SKIRMISH};
use crate::dialog_queue::Dialog;
use crate::navigation::{Go, Screen};
use crate::palette::{Theme, Tint};
use crate::platform::SystemIsLight;
use crate::rules::Rules;
use crate::screens::parts::result::StampAge;
use crate::ui::{Controls, Layout, View};
use janggi_activity::{Activity, Command, StudyCommand};
use janggi_store::Motion;

const COMMENT: &str = "Both players know this opening well. Cho opens the chariot’s file first, \
    and Han must decide at once which way the edge soldier goes.";

fn on_phone(width: u32, height: u32) -> Harness {
    let mut game = Harness::new().without_sprites();
    game.resize(width, height, 1.0);
    game
}

#[track_caller]
fn assert_in_view(game: &Harness, label: &str) {
    let control = game.control(label);
    assert_eq!(control.visible(), control.rect, "{label}");
}

fn note(game: &Harness) -> String {
    game.get::<Rules>().as_study().unwrap().annotation().note()
}

fn is_at_rest(game: &mut Harness) -> bool {
    game.app.world_mut().resource_mut::<Messages<RequestRedraw>>().clear();
    game.frames(1);
    game.get::<Messages<RequestRedraw>>().is_empty()
}

#[test]
fn every_screen_has_back_at_the_top_left_and_sound_and_language_at_the_top() {
    let mut game = on_phone(390, 720);
    for scene in scenes::all().into_iter().filter(|scene| !scene.is_rewording && scene.is_screen())
    {
        scene.enter(&mut game);
        if game.get::<Layout>().is_board_only {
            assert_in_view(&game, "Leave board only");
            continue;
        } else if game.screen() != Screen::Start {
            assert!(game.centre_of("Back").max_element() < 44.0, "{}", scene.name);
        }
        for label in ["Rules", "Sound on", "English"] {
            assert!(game.centre_of(label).y < 44.0, "{}", scene.name);
        }
    }
}

#[test]
fn the_games_controls_are_one_tap_away_in_one_row() {
    for (width, height) in [(320, 568), (390, 720), (844, 390), (1440, 900)] {
        let mut game = on_phone(width, height);
        game.press_all(&["On one device", "Next", "Start"]);
        game.play("a4a5");
        let top = game.control("More").rect.top();
        for label in ["Pass", "Take back", "Decide on points", "Resign", "Flip board", "New game"] {
            assert_eq!(game.control(label).rect.top(), top, "{label} at {width}");
        }
    }
}

#[test]
fn a_proposal_hides_neither_check_nor_bikjang() {
    for (fen, mv, call) in [(SKIRMISH, "a5a9", "Janggun!"), (NEAR_BIKJANG, "d1e1", "Bikjang!")] {
        let mut game = Harness::at(fen);
        game.resize(390, 720, 1.0);
        game.play(mv);
        game.press("Decide on points");
        game.expect(&format!("{call} Han proposes"));
        assert!(game.can_press("Accept"));
    }
}

#[test]
fn games_under_way_come_first_with_whose_turn_it_is() {
    let mut game = on_phone(390, 720);
    game.press_all(&["On one device", "Next", "Start"]);
    game.play("a4a5");
    game.press("Back");
    online(&mut game, "a7a6").rename("Grandpa");
    game.let_network_run();
    game.run(Go::HOME.anyway());
    game.expect("Your move");
    game.expect("Han to move");
    let tops = ["Grandpa", "Continue", "On one device"].map(|it| game.control(it).rect.top());
    assert!(tops.is_sorted(), "{tops:?}");
    assert_in_view(&game, "Play the computer");
    game.press("My games");
    game.expect("Cho: You");
}

#[test]
fn the_bars_tell_of_presence_delivery_and_points() {
    let mut game = on_phone(390, 720);
    let friend = online(&mut game, "a7a6");
    game.expect("Friend Here 73.5 points");
    game.expect("You Your move 72 points");
    friend.leave();
    game.run(Command::Move("a5a6".parse().unwrap()));
    game.let_network_run();
    game.expect("Friend Away");
    game.expect("You Sent");
    game.expect("×a6");
    assert!(game.reads("Cho You Sent\n72 points\nCaptured: soldier"));
}

#[test]
fn a_stamp_lands_moves_aside_and_then_nothing_is_drawn() {
    let mut game = Harness::started();
    game.play(MATE);
    assert!(game.get::<StampAge>().0.is_some() && !is_at_rest(&mut game));
    game.wait(800);
    assert!(game.get::<StampAge>().0.is_some() && is_at_rest(&mut game));
    game.wait(1100);
    assert!(game.get::<StampAge>().0.is_none() && is_at_rest(&mut game));

    game.change_settings(|settings| settings.motion = Motion::Reduced);
    game.press("Take back");
    game.play("d2d10");
    game.expect("Cho wins");
    assert_eq!(game.get::<StampAge>().0, None);
}

#[test]
fn a_sheet_slides_unless_motion_is_reduced_and_takes_taps_meanwhile() {
    let mut game = Harness::started();
    game.run(Dialog::Export);
    assert!(game.get::<View>().slide > 0.0);
    let place = game.control("Close").rect;
    game.settle();
    assert_eq!((game.get::<View>().slide, game.control("Close").rect), (0.0, place));
    game.press("Close");
    game.change_settings(|settings| settings.motion = Motion::Reduced);
    game.run(Dialog::Export);
    assert_eq!(game.get::<View>().slide, 0.0);
}

#[test]
fn a_phone_shows_the_whole_opening_comment_and_next_mistake() {
    let mut game = on_phone(390, 720);
    game.open(format!("[Event \"x\"]\n{{{COMMENT}}} 1. a4a5 a7a6 *"));
    assert_in_view(&game, COMMENT);
    game.run(Go::board(Activity::review(own_game(MATE))));
    judge_harshly(&mut game);
    assert_in_view(&game, "Next mistake");
    let spot = game.centre_of("Next mistake");
    game.click(spot);
    assert_in_view(&game, "Show why");
    assert!(
        game.get::<Controls>().at(spot.to_array().into()).is_none_or(|it| it.id == "next-mistake")
    );
}

#[test]
fn a_wide_review_edits_each_moves_note_in_place() {
    let mut game = on_phone(1440, 900);
    game.open("1. a4a5 {First.} a7a6 *");
    assert!(game.get::<Layout>().aside.is_some());
    game.press("Next move");
    game.press("Note");
    game.fill("Note", "First, ");
    game.fill("Note", "First, again.");
    game.press("Next move");
    assert_eq!(note(&game), "");
    game.fill("Note", "Second.");
    game.press("Previous move");
    assert_eq!((note(&game).as_str(), game.dialog()), ("First, again.", None));
    for _ in 0..2 {
        game.press_all(&["Annotate", "Undo"]);
    }
    assert_eq!(note(&game), "First.");
    assert_eq!(game.control("Note").role, crate::platform::NodeRole::Paragraphs("First.".into()));

    game.fill("Note", &"x".repeat(20_001));
    game.expect("at most 20,000 characters");
    assert_eq!(note(&game), "First.");
}

#[test]
fn back_from_the_games_with_a_position_returns_to_the_position() {
    let mut game = on_phone(390, 720);
    game.open("[White \"Kim\"]\n1. a4a5 a7a6 2. i4i5 *");
    game.press("Next move");
    game.choose("Games with this position");
    game.press("1. Kim – Han");
    game.run(StudyCommand::Note(Vec::new(), "Kept.".into()));
    game.press("Next move");
    game.press_all(&["Back", "Back"]);
    assert_eq!(game.screen(), Screen::Review);
    game.expect("Move 1 of 3");
    game.run(StudyCommand::Note(vec!["a4a5".parse().unwrap()], "Too.".into()));
    assert_eq!(game.notes(), ["Kept.", "Too."]);
}

#[test]
fn the_first_lesson_has_only_the_buttons_that_it_needs() {
    let mut game = on_phone(390, 720);
    game.press_all(&["Learn", "Tutorial"]);
    let labels: Vec<_> = game.get::<Controls>().list.iter().map(|it| it.label.as_str()).collect();
    assert_eq!(labels, ["Back", "Rules", "Sound on", "English", "Board", "Hint", "Skip"]);
}

#[test]
fn a_double_enter_leaves_cho_its_own_choice() {
    let mut game = Harness::new();
    game.press("On one device");
    game.keys_quickly(&[Key::Enter, Key::Enter, Key::Space]);
    game.expect("Cho, choose");
    game.keys(&[Key::Enter]);
    assert_eq!(game.screen(), Screen::Game);
}

#[test]
fn an_armed_button_says_to_tap_again_once() {
    let mut game = on_phone(390, 720);
    online(&mut game, "a7a6").leave();
    game.stranger_asks("Kim");
    game.announced();
    game.press("Let in");
    assert_eq!(game.announced(), ["Tap again to let them in"]);
    assert_eq!(game.control("Tap again to let them in").note, None);
}

#[test]
fn the_theme_follows_the_system_unless_it_is_chosen() {
    let mut game = Harness::new();
    assert_eq!(*game.get::<Theme>(), Theme::Dark);
    game.app.insert_resource(SystemIsLight(true));
    game.press("Settings");
    assert_eq!(*game.get::<Theme>(), Theme::Light);
    game.press("Theme: system");
    assert_eq!(*game.get::<Theme>(), Theme::Dark);
    game.press_all(&["Theme: dark", "Theme: light"]);
    assert_eq!(*Harness::on(&game.storage).get::<Theme>(), Theme::Dark);
}

#[test]
fn text_stands_out_from_all_that_it_is_written_on_in_both_themes() {
    use Tint::*;
    for theme in [Theme::Dark, Theme::Light] {
        let light = |tint| {
            let [red, green, blue, _] = theme.colour(tint).to_array();
            Color::srgb_u8(red, green, blue).luminance() + 0.05
        };
        for ink in [Text, Muted, Accent, Warning, Bad, Good] {
            for ground in [Background, Bar, Card, Button, Current, Caution, Alarm] {
                let ratio = (light(ink) / light(ground)).max(light(ground) / light(ink));
                assert!(ratio >= 4.5, "{ink:?} on {ground:?} in {theme:?}: {ratio}");
            }
        }
    }
}
