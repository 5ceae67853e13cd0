//! The library, its search, the explorer, and saving studies.

use std::io::ErrorKind;

use super::MATE;
use super::harness::Harness;
use crate::dialog_queue::Dialog;
use crate::navigation::{Go, Screen};
use crate::platform::OpenedFiles;
use crate::rules::Rules;
use crate::ui::Controls;
use janggi_activity::{Activity, Command, StudyCommand};
use janggi_records::Record;
use janggi_rules::Position;
use janggi_store::OpenedFile;
use janggi_store::memory::MemoryStorage;

pub const SEARCH: &str = "Search: player, event, result, formation";
/// Both sides play 귀마, as 맞상.
pub const GWIMA: &str = "[White \"Kim\"]\n[Black \"Lee\"]\n[Event \"Spring cup\"]\n\
    [FEN \"rnba1anbr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RBNA1ABNR w\"]\n\n\
    1. c1d3 g10f8 1-0\n\n";
pub const EDGE: &str = "[White \"Park\"]\n[Black \"Kim\"]\n\n1. a4b4 a7b7 2. b1c3 0-1\n\n";
const MIRRORED_EDGE: &str = "[White \"Choi\"]\n[Black \"Han\"]\n\n1. i4h4 e7e6 1/2-1/2\n\n";

pub fn many_games(count: usize) -> String {
    (0..count).map(|number| format!("[White \"Player {number}\"]\n\n1. a4b4 *\n\n")).collect()
}

impl Harness {
    pub fn choose_files(&mut self, files: &[(&str, &str)]) {
        let file =
            |&(name, text): &(&str, &str)| OpenedFile { name: name.into(), bytes: Ok(text.into()) };
        self.app.world_mut().write_message(OpenedFiles(files.iter().map(file).collect()));
        self.frames(3);
    }

    pub fn note(&mut self, text: &str) {
        let place = self.get::<Rules>().shown().moves().to_vec();
        self.run(Command::Study(StudyCommand::Note(place, text.to_owned())));
    }

    pub fn notes(&self) -> Vec<String> {
        self.get::<Rules>().record().comments().into_iter().map(|(_, text)| text).collect()
    }

    /// The titles of the games on the page.
    pub fn listed(&self) -> Vec<&str> {
        self.texts()
            .into_iter()
            .filter(|it| it.contains(" – ") || it.starts_with("Unfinished ·"))
            .collect()
    }
}

fn launch(storage: &MemoryStorage) -> Harness {
    Harness::on(storage).without_sprites()
}

pub fn my_games(storage: &MemoryStorage) -> Harness {
    let mut game = launch(storage);
    game.press("My games");
    game
}

fn with_three_games() -> MemoryStorage {
    let storage = MemoryStorage::default();
    launch(&storage).choose_files(&[("club.pgn", &[GWIMA, EDGE, MIRRORED_EDGE].concat())]);
    storage
}

#[test]
fn files_are_kept_across_a_restart_which_reads_none_of_them_and_are_removed_whole() {
    let storage = MemoryStorage::default();
    let mut game = launch(&storage);
    let broken = format!("{EDGE}[White \"x\"]\n1. a4a5 a7a1 *\n\n{MIRRORED_EDGE}");
    game.choose_files(&[("one.pgn", GWIMA), ("two.pgn", &broken), ("diary.txt", "Dear diary")]);
    game.expect("Added to My games: 3 · Not readable: 2");
    game.expect("two.pgn · Move 2 (a7a1): ");
    game.press("diary.txt");
    game.expect("That holds no .gib or PGN record");

    storage.contents().reads.clear();
    let mut game = launch(&storage);
    assert!(!storage.contents().reads.iter().any(|key| key.starts_with("library/")));
    game.press("My games");
    assert_eq!(game.listed().len(), 3);
    game.expect("Cho wins · Moves: 2 · Gwima v Gwima (Matsang)");
    game.press_all(&["two.pgn", "2. Choi – Han"]);
    assert_eq!(game.moves(), "i4h4 e7e6");
    game.back();
    game.press_all(&["Remove file", "Delete"]);
    assert_eq!((game.screen(), game.listed()), (Screen::MyGames, vec!["Kim – Lee"]));
    assert_eq!(my_games(&storage).listed(), ["Kim – Lee"]);
}

#[test]
fn games_are_found_by_their_words_and_by_names_in_any_language() {
    let storage = with_three_games();
    let mut game = launch(&storage);
    game.press_all(&["On one device", "Outer elephants", "Next", "Outer elephants", "Start"]);
    game.play("c1d3 a7a6 g1f3");
    drop(game);
    let mut game = my_games(&storage);
    let [own, gwima, edge, drawn] =
        ["Unfinished · Moves: 3", "Kim – Lee", "Park – Kim", "Choi – Han"];
    for (queries, found) in [
        (
            &["귀마", "gwima", "隅馬", "士角马", "한 귀마", "맞상", "spring", "상마상마", "왼상"][..],
            &[gwima][..],
        ),
        (&["양귀마", "Cho yanggwima", "상마마상", "outer elephants", "unfinished"], &[own]),
        (&["엇상", "한 양귀마", "kim draw"], &[]),
        (&["KIM"], &[gwima, edge]),
        (&["kim han wins", "한승", "0-1", "汉方胜", "초 패"], &[edge]),
        (&["무승부", "引き分け", "han draw"], &[drawn]),
        (&["안상차림", "마상상마", "内象"], &[edge, drawn]),
    ] {
        for typed in queries {
            game.fill(SEARCH, typed);
            assert_eq!(game.listed(), found, "{typed}");
            game.expect(&format!("Games found: {}", found.len()));
        }
    }
}

#[test]
fn a_position_finds_its_games_and_their_mirrors_and_opens_them_there() {
    let mut game = my_games(&with_three_games());
    game.press_all(&["Park – Kim", "Next move"]);
    game.choose("Games with this position");
    assert_eq!(game.listed(), ["1. Park – Kim", "2. Choi – Han"]);
    game.back();
    assert_eq!((game.screen(), game.get::<Rules>().shown().moves().len()), (Screen::Review, 1));
    game.choose("Games with this position");
    game.press("2. Choi – Han");
    assert_eq!(game.get::<Rules>().shown().moves(), ["i4h4".parse().unwrap()]);
}

#[test]
fn an_edit_outlasts_a_restart_and_opening_its_file_or_link_again() {
    let link = janggi_records::link_fragment(
        &janggi_records::Reader::new(EDGE.into()).next().unwrap().unwrap(),
    );
    let two = [GWIMA, EDGE].concat();
    for (name, text, count) in [("", &*link, 1), ("one.pgn", EDGE, 1), ("two.pgn", &two, 2)] {
        let storage = MemoryStorage::default();
        for run in ["First", "Second"] {
            let mut game = launch(&storage);
            game.choose_files(&[(name, text)]);
            if count == 2 {
                game.press("2. Park – Kim");
            }
            assert_eq!(game.notes(), Vec::from_iter((run == "Second").then_some("First")));
            game.note(run);
            assert_eq!(game.dialog(), None);
        }
        let mut game = my_games(&storage);
        assert_eq!(game.listed().len(), count);
        game.expect("With notes");
        game.press("Park – Kim");
        assert_eq!(game.notes(), ["Second"]);
        game.choose("Delete");
        game.press("Delete");
        assert_eq!([game.listed().len(), my_games(&storage).listed().len()], [count - 1; 2]);
    }
}

#[test]
fn a_study_with_no_home_is_kept_from_its_first_edit_even_if_the_same_frame_leaves_it() {
    let storage = MemoryStorage::default();
    let mut game = launch(&storage);
    game.run(Go::board(Activity::study(&Record::new(Position::default()))));
    assert!(storage.games().is_empty());
    game.play("a4a5");
    let world = game.app.world_mut();
    world.commands().trigger(crate::rules::Change::Apply(Command::Move("a7a6".parse().unwrap())));
    world.commands().trigger(Go::Back);
    world.flush();
    let mut game = my_games(&storage);
    assert_eq!(game.listed(), ["Cho – Han"]);
    game.press("Cho – Han");
    assert_eq!(game.moves(), "a4a5 a7a6");
}

#[test]
fn an_own_game_keeps_its_notes_by_every_way_in_until_it_is_deleted() {
    let storage = MemoryStorage::default();
    let mut game = launch(&storage);
    game.press_all(&["On one device", "Next", "Start"]);
    game.play(MATE);
    game.press("Review");
    game.note("Quick");
    game.back();
    game.press("Review");
    assert_eq!(game.notes(), ["Quick"]);
    game.note("Too quick");
    assert_eq!(game.dialog(), None);
    drop(game);
    let mut game = my_games(&storage);
    game.expect("With notes");
    game.press("Cho wins · Moves: 5");
    assert_eq!(game.notes(), ["Too quick"]);
    game.choose("Delete");
    game.press("Delete");
    game.expect("Every game that you play is kept here.");
    assert!(storage.games().is_empty());
}

#[test]
fn export_all_holds_own_games_notes_and_files_and_opens_here_without_duplicates() {
    let storage = with_three_games();
    let mut game = launch(&storage);
    game.press_all(&["On one device", "Next", "Start"]);
    game.play(MATE);
    game.press("Review");
    game.note("Own");
    game.run(Go::To(Screen::MyGames));
    game.press("Kim – Lee");
    game.note("Theirs");
    game.back();
    let file = game.saved_by("Export all");
    let text = String::from_utf8(file.bytes).unwrap();
    game.choose_files(&[(&file.name, &text)]);
    game.expect("Already there: 4");

    let elsewhere = MemoryStorage::default();
    launch(&elsewhere).choose_files(&[(&file.name, &text)]);
    let mut other = my_games(&elsewhere);
    assert_eq!(other.listed().len(), 4);
    for (title, note) in [("Cho – Han", "Own"), ("Kim – Lee", "Theirs")] {
        other.press(title);
        assert_eq!(other.notes(), [note]);
        other.back();
    }
}

#[test]
fn an_import_shows_its_progress_and_is_stopped_or_told_to_have_been_cut_short() {
    let storage = MemoryStorage::default();
    let mut game = launch(&storage);
    storage.contents().pauses_left = Some(5);
    game.choose_files(&[("large.pgn", &many_games(100))]);
    game.expect("Adding games: 48 · 4");
    game.press("Stop");
    storage.resume();
    game.frames(2);
    game.expect("Stopped · Added to My games: 48");
    let mut game = my_games(&storage);
    game.expect("Games: 48 · Incomplete: open it again");
    assert_eq!(game.dialog(), None);

    storage.contents().pauses_left = Some(5);
    game.choose_files(&[("large.pgn", &many_games(100))]);
    storage.crash();
    drop(game);
    let mut game = my_games(&storage);
    game.expect("closed while it was adding files");
    game.choose_files(&[("large.pgn", &many_games(100))]);
    game.expect("Added to My games: 52 · Already there: 48");
    assert_eq!(my_games(&storage).dialog(), None);
}

#[test]
fn with_full_storage_a_file_and_its_edits_are_marked_and_saved_later() {
    let storage = MemoryStorage::default();
    let mut game = launch(&storage);
    storage.contents().write_error = Some(ErrorKind::StorageFull);
    game.choose_files(&[("two.pgn", &[GWIMA, EDGE].concat())]);
    assert!(game.can_press("Not saved"));
    game.press("1. Kim – Lee");
    game.note("One");
    storage.contents().write_error = None;
    game.wait(3000);
    assert!(!game.can_press("Not saved") && game.dialog().is_none());
    let mut game = my_games(&storage);
    assert_eq!(game.listed().len(), 2);
    game.press("Kim – Lee");
    assert_eq!(game.notes(), ["One"]);
}

#[test]
fn two_windows_see_each_others_files_and_keep_both_their_notes() {
    let storage = MemoryStorage::default();
    let (mut first, mut second) = (my_games(&storage), launch(&storage));
    second.choose_files(&[("one.pgn", GWIMA)]);
    first.frames(3);
    first.press("Kim – Lee");
    first.note("Ours");
    second.frames(2);
    assert_eq!(second.notes(), ["Ours"]);
    second.commits = None;
    first.note("Mine");
    second.note("No, mine");
    assert_eq!(second.dialog(), Some(&Dialog::Problem("problem-game-copied")));
    first.note("Still mine");
    second.note("And still mine");
    assert_eq!((first.dialog(), my_games(&storage).listed().len()), (None, 2));
}

/// The explorer's rows, as a screen reader has them.
fn explored(game: &Harness) -> Vec<&str> {
    let labels = game.get::<Controls>().list.iter().map(|control| control.label.as_str());
    labels.filter(|label| label.contains(". Games: ")).collect()
}

#[test]
fn the_explorer_counts_the_collection_from_either_wing_and_plays_its_moves() {
    let start = "rbna1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RBNA1ABNR w";
    let mirror = "rnba1anbr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ANBR w";
    for (fen, name, played) in [(start, "Pab4", "a4b4"), (mirror, "Pih4", "i4h4")] {
        let mut game = launch(&MemoryStorage::default());
        game.open(fen);
        game.press("Openings");
        assert!(game.reads("POBSIZ/JANGGI_DOT_COM"));
        let row = format!("{name}. Games: 7930. Cho won 46%, Han 51%.");
        assert_eq!(explored(&game)[0], row);
        game.press(&row);
        assert_eq!(game.moves(), played);
        assert!(explored(&game)[0].contains("Games: 7222."));
    }
}

#[test]
fn the_explorer_counts_my_games_and_scrolls_through_them_on_the_smallest_screen() {
    let storage = with_three_games();
    let mut game = launch(&storage);
    game.choose_files(&[(
        "more.pgn",
        "[Round \"1\"]\n1. e4e5 1-0\n\n[Round \"2\"]\n1. e4e5 *\n\n[Round \"3\"]\n1. e2e2 1-0",
    )]);
    game.press_all(&["1. Cho – Han", "Openings", "My games"]);
    let all = [
        "Pab4 / Pih4. Games: 2. Cho won 0%, Han 50%.",
        "Pe5. Games: 2. Cho won 50%, Han 0%.",
        "Pass. Games: 1. Cho won 100%, Han 0%.",
    ];
    assert_eq!(explored(&game), all);
    game.resize(320, 568, 2.0);
    game.reveal(game.control(all[2]).key);
    game.expect("Pass 1");
    game.run(Command::AllowHelp(false));
    assert!(explored(&game).is_empty() && !game.can_press("Games with this position"));
}

#[test]
fn a_problem_opens_to_be_solved_until_it_has_been_studied() {
    let problem = "[Stipulation \"#3\"]\n\n*";
    let storage = MemoryStorage::default();
    launch(&storage).choose_files(&[("problem.pgn", problem)]);
    let mut game = my_games(&storage);
    game.press("Cho – Han");
    assert_eq!(game.screen(), Screen::Challenge);
    game.run(Go::board(Activity::study(&game.get::<Rules>().record())));
    game.note("Mine");
    let mut game = my_games(&storage);
    game.press("Cho – Han");
    assert_eq!((game.screen(), game.notes()), (Screen::Review, vec!["Mine".to_owned()]));
}
