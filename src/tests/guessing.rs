//! Guess the move, autoplay, and the board alone.

use bevy::input::keyboard::Key;

use super::class_scenes::LESSON;
use super::fakes::EngineMode;
use super::harness::Harness;
use super::reloading::{quiet, reload};
use super::teaching_scenes::judge_harshly;
use crate::navigation::{Go, Screen};
use crate::platform::{InputKind, Launch, NodeRole};
use crate::room::Together;
use crate::rules::{Board, Rules};
use crate::ui::{Controls, Layout};

const QUESTION: &str = "Which soldier opens a file";

impl Harness {
    pub fn on_board(&self) -> String {
        let moves = self.get::<Rules>().shown().moves().iter();
        moves.map(ToString::to_string).collect::<Vec<_>>().join(" ")
    }

    /// What a copy button would put on the clipboard.
    pub fn copied_by(&self, label: &str) -> String {
        let NodeRole::Copy(text) = &self.control(label).role else { panic!("it copies nothing") };
        text.clone()
    }

    fn pause(&mut self, milliseconds: u64) {
        self.frames(1);
        self.wait(milliseconds);
        self.frames(2);
    }
}

fn studying() -> Harness {
    let mut game = quiet();
    game.open(LESSON);
    game
}

/// Neither the eye nor a screen reader finds anything of the lesson's later moves.
#[track_caller]
fn assert_hidden(game: &mut Harness) {
    let mut all = game.announced();
    let controls = game.get::<Controls>();
    all.extend(game.texts().into_iter().map(str::to_owned));
    all.extend(controls.said.iter().map(|it| it.text.clone()));
    all.extend(
        controls.list.iter().flat_map(|it| [it.label.clone(), it.note.clone().unwrap_or_default()]),
    );
    let all = all.join("\n");
    assert!(all.contains(QUESTION), "{all}");
    for secret in [
        "b4", "i5", "a10", "is free", "blocks", "hanging", "wins", "of 3", "Moves: 3", "Engine",
        "%",
    ] {
        assert!(!all.contains(secret), "{secret} in {all}");
    }
    assert_eq!((game.get::<Board>().marks.len(), game.on_board().as_str()), (0, ""));
}

#[test]
fn a_lesson_is_guessed_to_its_end_and_nothing_is_saved() {
    for (width, height) in [(320, 568), (768, 1024), (1440, 900)] {
        let mut game = studying();
        game.engine.set(EngineMode::Instant);
        game.resize(width, height, 1.0);
        game.press("More");
        game.announced();
        game.press("Guess the move");
        game.keys(&[Key::End, Key::PageDown, Key::ArrowRight]);
        assert_hidden(&mut game);

        game.play("c4c5");
        assert_eq!(game.on_board(), "c4c5");
        game.expect("That is not the move.");
        game.pause(1500);
        assert_hidden(&mut game);
        game.play("i4i5");
        game.pause(60_000);
        assert!(game.reads("That is a side line.") && game.reads("blocks its own chariot"));
        game.press("Try another move");
        game.play("a4b4");
        assert_eq!(game.on_board(), "a4b4");
        game.pause(3100);
        assert_eq!(game.on_board(), "a4b4 a7b7");
        for said in ["That is the move!", "Now the chariot is free.", "What is left hanging?"] {
            assert!(game.reads(said), "{said}");
        }
        game.press("Show the answer");
        assert!(game.announced().contains(&"That was the last move.".to_owned()));
        game.choose("Stop guessing");
        game.expect("Cho wins");
        assert!(game.storage.games().is_empty());
    }
}

#[test]
fn a_link_to_guess_hides_the_answer_from_the_start_after_a_reload_and_after_a_change() {
    let mut teacher = studying();
    teacher.choose("Hand out");
    let link = teacher.copied_by("Copy a “guess the move” link");
    let opening = Some(link[link.find('#').unwrap()..].to_owned());
    let mut game = Harness::with(&Default::default(), Launch { opening, ..Launch::default() });
    assert_hidden(&mut game);
    let mut game = reload(game);
    assert_hidden(&mut game);
    game.press("Show the answer");
    game.pause(3100);
    let mut game = reload(game);
    game.keys(&[Key::End]);
    assert_eq!(game.on_board(), "a4b4 a7b7");
    assert!(!game.shows("a10"));

    game.choose("Stop guessing");
    let mut game = reload(game);
    game.expect("a10");
    game.note("My own note");
    game.run(Go::HOME);
    game.announced();
    game.open(&link);
    assert_hidden(&mut game);
}

#[test]
fn a_file_to_guess_is_listed_by_its_question_and_faces_the_learner() {
    let mut game = quiet();
    game.choose_files(&[("homework.pgn", &format!("[Guess \"1\"]\n{LESSON}"))]);
    assert_eq!(game.get::<Rules>().bottom(), janggi_rules::Side::Han);
    game.run(Go::To(Screen::MyGames));
    assert!(!game.shows("wins"));
    game.press("Now the chariot is free.");
    game.expect("Han to move. Find the move.");
}

#[test]
fn a_change_in_another_window_does_not_give_the_answer_away() {
    let mut game = studying();
    game.choose("Guess the move");
    let mut other = Harness::on(&game.storage).without_sprites();
    other.open(LESSON);
    other.note("Which soldier opens a file, and why?");
    game.announced();
    game.frames(4);
    game.expect("and why?");
    assert_hidden(&mut game);
}

#[test]
fn a_shared_study_cannot_be_guessed() {
    let mut game = studying();
    game.run(Together::Share);
    game.let_network_run();
    game.run(Together::Join);
    game.press("More");
    assert!(game.can_press("Board only") && !game.can_press("Guess the move"));
}

#[test]
fn autoplay_goes_by_its_button_or_space_waits_under_a_dialog_and_stops_at_a_step() {
    let mut game = studying();
    game.press("Autoplay");
    game.pause(2000);
    assert_eq!(game.on_board(), "a4b4");
    game.press("Rules");
    game.pause(60_000);
    game.press("Close");
    assert_eq!(game.on_board(), "a4b4");
    game.pause(4000);
    assert_eq!(game.on_board(), "a4b4 a7b7");
    game.keys(&[Key::ArrowLeft]);
    game.pause(60_000);
    assert_eq!(game.on_board(), "a4b4");
    game.keys(&[Key::Space]);
    assert!(game.can_press("Stop autoplay"));
    game.keys(&[Key::Space]);
    game.pause(60_000);
    assert_eq!(game.on_board(), "a4b4 a7b7");
    // With the focus shown, Space presses what has it.
    game.keys(&[Key::Home, Key::Tab, Key::Space]);
    assert_eq!((game.on_board().as_str(), game.can_press("Autoplay")), ("a4b4", true));
}

#[test]
fn the_board_alone_fills_the_window_and_is_left_in_three_ways() {
    let ways: [fn(&mut Harness); 3] =
        [|game| game.keys(&[Key::Escape]), Harness::back, |game| game.press("Leave board only")];
    for ((width, height), leave) in [(1024, 768), (390, 844), (844, 390)].into_iter().zip(ways) {
        let mut game = studying();
        game.resize(width, height, 1.0);
        game.choose("Board only");
        let Layout { board, window, .. } = game.get::<Layout>();
        assert!((window.size() - board.size()).min_elem() < 2.0);
        assert!(!game.can_press("Rules") && !game.shows(QUESTION));
        game.keys(&[Key::PageDown, Key::ArrowRight, Key::PageUp]);
        assert_eq!(game.on_board(), "a4b4");
        assert!(game.announced().contains(&"Now the chariot is free.".to_owned()));
        game.press_all(&["Next move", "Previous move"]);
        game.play("i7i6");
        assert_eq!(game.on_board(), "a4b4 i7i6");
        leave(&mut game);
        assert!(game.screen() == Screen::Review && game.can_press("Rules"));
    }
}

#[test]
fn the_board_alone_can_be_drawn_on_guessed_and_played_through() {
    let mut game = studying();
    game.choose("Board only");
    game.announced();
    game.press_all(&["More", "Guess the move"]);
    assert_hidden(&mut game);
    for (is_down, point) in [(true, "a1"), (false, "a4")] {
        game.input(InputKind::RightButton(is_down, game.spot(point).to_array()));
    }
    assert_eq!(game.get::<Board>().shapes.len(), 1);
    game.play("a4b4");
    game.expect("That is the move!");
    assert!(game.storage.games().is_empty());
    game.press_all(&["More", "Stop guessing", "More", "Pen"]);
    game.drag(game.spot("a1"), game.spot("a10"));
    assert_eq!((game.get::<Board>().shapes.len(), game.storage.games().len()), (1, 1));
    game.press_all(&["Done", "Autoplay"]);
    game.pause(5000);
    assert_eq!(game.on_board(), "a4b4 a7b7 a1a10");
    game.run(Go::HOME);
    game.open(LESSON);
    assert!(game.can_press("Rules"));
}

#[test]
fn the_board_alone_has_none_of_the_engines_arrows() {
    let mut game = studying();
    judge_harshly(&mut game);
    game.press("Next mistake");
    let marks = game.get::<Board>().marks.clone();
    assert!(!marks.is_empty());
    game.choose("Board only");
    assert_eq!(game.get::<Board>().marks, []);
    game.back();
    assert_eq!(game.get::<Board>().marks, marks);
}

#[test]
fn the_board_alone_outlasts_a_reload() {
    let mut game = studying();
    game.choose("Board only");
    let mut game = reload(game);
    game.frames(1);
    game.press("Leave board only");
    assert!(reload(game).can_press("Rules"));
}

#[test]
fn the_board_alone_says_when_an_arrow_is_not_saved() {
    let mut game = studying();
    game.choose("Board only");
    assert!(!game.can_press("Not saved"));
    game.fail_writes(Some(std::io::ErrorKind::StorageFull));
    game.press_all(&["More", "Pen"]);
    game.drag(game.spot("a1"), game.spot("a10"));
    game.frames(2);
    game.press("Not saved");
    game.expect("may be full");
}
