//! What is solved, and what comes back when.

use std::cell::Cell;

use super::*;
use janggi_activity::learn::{Course, DAY, Exercise};

const PUZZLE: &str = "mate\t\ti5i10\t4k4/R8/9/9/9/8R/9/9/9/3K5 w";
const MISTAKE: &str = "federation\ta4b4 c7c6\ta1a6\th1g3\trnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w";

thread_local!(static TIME: Cell<u64> = const { Cell::new(NOW) });

fn exercise(text: &str) -> Exercise {
    Exercise::parse(text).unwrap()
}

fn due(store: &Store) -> Vec<Exercise> {
    store.progress().due(TIME.get())
}

#[test]
fn a_failed_puzzle_comes_back_at_growing_intervals_until_it_is_known() {
    let (store, puzzle) = (MemoryStorage::default().window(|| TIME.get()), exercise(PUZZLE));
    let mut days = Vec::new();
    for day in 0..400 {
        TIME.set(NOW + day * DAY);
        let is_due = due(&store) == [puzzle.clone()];
        days.extend(is_due.then_some(day));
        if day == 0 || day == 11 {
            store.note_try(&puzzle, false);
        }
        // To solve it again before it is due proves nothing.
        if is_due || day < 3 {
            store.note_try(&puzzle, true);
        }
    }
    assert_eq!(days, [1, 4, 11, 12, 15, 22, 43, 103]);
    assert!(store.progress().has_solved(&puzzle));
}

#[test]
fn neither_a_puzzle_solved_at_once_nor_a_lesson_comes_back() {
    let store = window(&MemoryStorage::default());
    store.note_try(&exercise(PUZZLE), true);
    store.note_try(&exercise("general-1"), false);
    assert_eq!(store.progress().due(NOW + 999 * DAY), []);
}

#[test]
fn a_game_examined_again_in_another_window_does_not_undo_what_was_learnt() {
    let (storage, mistake) = (MemoryStorage::default(), exercise(MISTAKE));
    let [first, second] = [window(&storage), window(&storage)];
    first.note_mistakes(7, 3, [mistake.clone()].into_iter());
    assert_eq!(due(&first), std::slice::from_ref(&mistake));
    first.note_try(&mistake, true);
    second.note_mistakes(7, 5, [mistake.clone()].into_iter());
    let progress = window(&storage).progress();
    assert_eq!((progress.due(NOW), progress.due(NOW + 3 * DAY)), (vec![], vec![mistake]));
    assert!(progress.has_examined(7, 5) && !progress.has_examined(7, 6));
}

#[test]
fn a_game_is_listed_for_examination_until_all_of_its_moves_have_been() {
    let store = window(&MemoryStorage::default());
    let mut game = save_new(&store, &state("a4b4 c7c6"));
    store.save_notes(&mut store.new_game(None), &noted("a study"));
    let listed = || store.unexamined_games().get().unwrap().clone();
    assert_eq!(listed(), [game.id]);
    store.note_mistakes(game.id, 2, std::iter::empty());
    assert!(listed().is_empty());
    store.save_play(&mut game, &state("a4b4 c7c6 a1a6"));
    assert_eq!(listed(), [game.id]);
}

#[test]
fn mistakes_are_set_ten_at_a_time_and_are_a_backlog_until_they_are_tried() {
    let (store, game) = (window(&MemoryStorage::default()), state("").table.game().clone());
    let after = |mv| game.position().after(mv);
    let mistake = |&mv| exercise(&format!("federation\t\ta10a9\ti10i9\t{}", after(mv)));
    store.note_mistakes(1, 1, game.legal_moves().iter().take(30).map(mistake));
    assert!(store.progress().has_backlog() && due(&store).len() == 10);
    store.note_try(&due(&store)[0], true);
    assert!(!store.progress().has_backlog());
}

#[test]
fn both_versions_are_read_and_a_lesson_of_version_1_stays_done() {
    let tutorial = Course::Tutorial.lessons();
    let (store, _) = opened(&[("progress.json", fixture!("progress-v1.json"))]);
    store.note_try(&exercise(PUZZLE), false);
    assert_eq!(tutorial[store.progress().place_in(&tutorial)].id(), "soldier-1");

    let (store, _) = opened(&[("progress.json", fixture!("progress-v2.json"))]);
    let progress = store.progress();
    assert_eq!(progress.due(NOW), [exercise(MISTAKE)]);
    assert_eq!(progress.due(NOW + DAY), [exercise(PUZZLE), exercise(MISTAKE)]);
    assert!(progress.has_solved(&tutorial[0]) && progress.has_examined(7, 3));
}
