use crate::memory::MemoryStorage;
use crate::*;
use janggi_library::{Home, fingerprint};
use janggi_records::{Reader, Record};

const STUDY_V1: &str = include_str!("../../../../tests/fixtures/study-v1.json");
const GAME: &str = "game-01798188000-0000002a.json";

fn store(storage: &MemoryStorage) -> Store {
    Store::new(storage.clone(), || 1_800_000_000)
}

fn noted(note: &str) -> Record {
    Reader::new(format!("1. a4a5 {{{note}}} *").into_bytes()).next().unwrap().unwrap()
}

fn stored(store: &Store, home: &Home) -> Record {
    store.study(home).unwrap().unwrap().record
}

#[test]
fn a_version_1_study_opens_and_is_known_by_what_it_was_and_what_it_is() {
    let id = fingerprint(&noted("As it was opened"));
    let store = store(&MemoryStorage::with(&[(&study_name(&Home::Study(id)), STUDY_V1)]));
    assert_eq!(store.study_ids(), [id]);
    assert_eq!(stored(&store, &Home::Study(id)), noted("귀마로 간다"));
    for (note, found) in
        [("As it was opened", Some(id)), ("귀마로 간다", Some(id)), ("Other", None)]
    {
        assert_eq!(store.study_of(&noted(note)), found);
    }
}

#[test]
fn a_damaged_or_newer_study_is_set_aside_and_never_overwritten() {
    let home = Home::Study(1);
    let name = study_name(&home);
    let cut_short = STUDY_V1.replace("\"record\":\"AQ", "\"record\":\"");
    for text in [&STUDY_V1[..30], &STUDY_V1.replace(":1,", ":2,"), &cut_short] {
        let storage = MemoryStorage::with(&[(&name, text)]);
        let (store, mut autosave) = (store(&storage), StudyAutosave::default());
        assert_eq!(autosave.open(&store, &home), Err(Unreadable));
        assert!(!autosave.save(&store, Some(home.clone()), &noted("New"), 2).is_copy);
        assert_eq!(storage.contents().texts[&format!("{name}.unreadable-1")], text);
    }
}

#[test]
fn two_windows_that_change_one_study_each_keep_their_changes() {
    for home in [Home::Study(1), Home::OwnGame(GAME.to_owned())] {
        let store = store(&MemoryStorage::with(&[(GAME, "{}")]));
        let [mut first, mut second] = [(); 2].map(|()| StudyAutosave::default());
        assert_eq!((first.open(&store, &home), second.open(&store, &home)), (Ok(None), Ok(None)));
        for note in ["One", "One more"] {
            assert_eq!(first.save(&store, Some(home.clone()), &noted(note), 2).home, home);
        }
        let copy = second.save(&store, Some(home.clone()), &noted("Two"), 3);
        assert!(copy.is_copy && copy.home == Home::Study(3));
        assert!(!second.save(&store, Some(copy.home.clone()), &noted("Two more"), 4).is_copy);
        assert_eq!(
            [stored(&store, &home), stored(&store, &copy.home)],
            ["One more", "Two more"].map(noted)
        );
    }
}

#[test]
fn notes_go_with_their_game_and_later_ones_become_a_study() {
    let storage = MemoryStorage::with(&[(GAME, "{}")]);
    let (store, mut autosave) = (store(&storage), StudyAutosave::default());
    let home = Home::OwnGame(GAME.to_owned());
    autosave.save(&store, Some(home.clone()), &noted("One"), 1).result.unwrap();
    assert_eq!((store.game_names().len(), store.study_ids().len()), (1, 0));
    store.delete_game(GAME);
    assert!(storage.contents().texts.is_empty());
    assert_eq!(autosave.save(&store, Some(home), &noted("Two"), 1).home, Home::Study(1));
}

#[test]
fn a_study_with_no_home_is_kept_once_and_a_failed_save_is_made_up_for() {
    let storage = MemoryStorage::default();
    let store = store(&storage);
    let homes = [1, 2]
        .map(|unique| StudyAutosave::default().save(&store, None, &noted("One"), unique).home);
    assert_eq!(homes, [Home::Study(1), Home::Study(1)]);
    let mut autosave = StudyAutosave::default();
    storage.contents().is_full = true;
    let failed = autosave.save(&store, None, &noted("Two"), 3);
    storage.contents().is_full = false;
    let again = autosave.save(&store, Some(failed.home), &noted("Two"), 4);
    assert!(failed.result.is_err() && again.result.is_ok() && !again.is_copy);
    assert_eq!(stored(&store, &Home::Study(3)), noted("Two"));
}

#[test]
fn only_an_import_whose_window_has_gone_is_told_and_only_once() {
    let store = store(&MemoryStorage::default());
    store.end_import(store.begin_import(1));
    let mark = store.begin_import(2);
    assert!(!store.take_interrupted_import());
    drop(mark);
    assert!(store.take_interrupted_import() && !store.take_interrupted_import());
}
