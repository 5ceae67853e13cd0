use std::io::ErrorKind;

use super::library::{GIB, catalog, file, import};
use super::rooms::code;
use super::*;
use janggi_activity::learn::Course;
use janggi_library::Unreadable;
use janggi_online::Token;

const FROZEN: &str = fixture!("backup-v1.txt");
const ROOM: &str = "room-12345678-host.json";

fn back_up(library: &Library) -> String {
    library.ask(LibraryJob::BackUp);
    let Some(Update::BackedUp(text)) = library.take_updates().pop() else { panic!("no backup") };
    text
}

fn restore(storage: &MemoryStorage, file: impl AsRef<[u8]>) -> Result<Restored, Failure> {
    let library = storage.library();
    library.ask(LibraryJob::Restore(file.as_ref().to_vec()));
    match library.take_updates().pop() {
        Some(Update::Restored(restored)) => Ok(restored),
        Some(Update::Failed(failure)) => Err(failure),
        _ => panic!("nothing came of it"),
    }
}

/// With something of every kind, as the frozen backup has it.
fn used_device() -> MemoryStorage {
    let (store, storage) = opened(&[
        (ROOM, fixture!("room-v1.json")),
        ("settings.json", fixture!("settings-v1.json")),
        ("progress.json", fixture!("progress-v1.json")),
        ("editor.json", fixture!("editor-v1.json")),
    ]);
    save_new(&store, &state("a4a5 a7a6"));
    store.save_notes(&mut store.new_game(None), &noted("귀마"));
    import(&storage.library(), &[file("대회.gib", GIB)]);
    storage
}

#[test]
fn a_backup_fills_a_new_device_and_twice_is_the_same_as_once() {
    let utf_16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    for backup in [
        back_up(&used_device().library()).into_bytes(),
        FROZEN.into(),
        format!("\u{feff}\r\n{}\r\n", FROZEN.replace('\n', " \r\n")).into_bytes(),
        utf_16(&format!("\u{feff}{FROZEN}")),
    ] {
        let storage = MemoryStorage::default();
        assert!(is_backup(&backup));
        assert_eq!(restore(&storage, &backup), Ok(Restored { games: 2, files: 1, seats: 1 }));
        let store = window(&storage);
        assert_eq!(summary(&storage), ["a4a5 a7a6", "귀마"]);
        assert!(read(&store, store.game_to_continue().unwrap()).resume().is_some());
        let files = &catalog(&storage.library()).files;
        assert_eq!((files[0].name.as_str(), files[0].games.len()), ("대회.gib", 2));
        assert_eq!(store.settings().language, Some(Language::Japanese));
        let tutorial = Course::Tutorial.lessons();
        assert_eq!(tutorial[store.progress().place_in(&tutorial)].id(), "soldier-1");
        assert!(store.editor().is_some() && store.friends().len() == 1);
        let once = storage.contents().values.clone();
        restore(&storage, &backup).unwrap();
        let twice = storage.contents().values.clone();
        let mut keys = once.keys().chain(twice.keys());
        assert_eq!(keys.find(|key| once.get(*key) != twice.get(*key)), None);
    }
}

#[test]
fn an_old_backup_rolls_nothing_back_and_brings_back_what_was_deleted() {
    let (store, storage) = opened(&[]);
    let [mut further, mut taken_back, deleted] =
        ["a4a5", "i4i5 i7i6", "c4c5"].map(|it| save_new(&store, &state(it)));
    let (mut study, mut quiet) = (store.new_game(None), Settings::default());
    quiet.sound = false;
    store.save_notes(&mut study, &noted("Draft"));
    store.change_settings(&Settings::default(), &quiet);
    let backup = back_up(&storage.library());

    store.save_play(&mut further, &state("a4a5 a7a6"));
    store.save_play(&mut taken_back, &state("i4i5"));
    store.save_notes(&mut study, &noted("Better"));
    store.write([(game::key(deleted.id), None)]);
    store.change_settings(&quiet, &Settings::default());
    restore(&storage, backup).unwrap();
    assert_eq!(summary(&storage), ["Better", "a4a5 a7a6", "c4c5", "i4i5"]);
    assert!(window(&storage).settings().sound);
}

#[test]
fn a_game_follows_the_player_between_devices_whatever_their_clocks_say_and_forks_keep_both() {
    let [phone, desk] = [(); 2].map(|()| MemoryStorage::default());
    let id = save_new(&phone.window(|| NOW + 9999), &state("a4a5")).id;
    let play = |storage: &MemoryStorage, moves| {
        let store = window(storage);
        store.save_play(&mut read(&store, id), &state(moves));
    };
    restore(&desk, back_up(&phone.library())).unwrap();
    play(&desk, "a4a5 a7a6");
    restore(&phone, back_up(&desk.library())).unwrap();
    assert_eq!(summary(&phone), ["a4a5 a7a6"]);
    play(&desk, "a4a5 a7a6 c4c5");
    play(&phone, "a4a5 a7a6 g4g5");
    for _ in 0..2 {
        restore(&phone, back_up(&desk.library())).unwrap();
        assert_eq!(summary(&phone), ["a4a5 a7a6 c4c5", "a4a5 a7a6 g4g5"]);
    }
}

#[test]
fn a_restored_seat_is_one_that_has_moved_and_the_same_device_keeps_its_own() {
    let (old, new) = (used_device(), MemoryStorage::default());
    let seat = |storage| window(storage).own_seat(code()).unwrap().unwrap();
    let backup = back_up(&old.library());
    for storage in [&old, &new] {
        restore(storage, &backup).unwrap();
    }
    assert_eq!(old.text(ROOM).unwrap(), fixture!("room-v1.json"));
    assert!(seat(&new).membership.supersedes(&seat(&old).membership));
    assert!(window(&new).room_to_resume().is_none());
    assert_eq!(
        window(&new).enter(&seat(&new), Token(1)).unwrap().0.view().series.unwrap().ply(),
        1
    );
    restore(&old, back_up(&new.library())).unwrap();
    assert!(seat(&old).membership.supersedes(&seat(&new).membership));
}

#[test]
fn a_damaged_or_newer_backup_is_refused_and_changes_nothing() {
    let storage = MemoryStorage::default();
    window(&storage);
    let before = storage.contents().values.clone();
    let refusal = |why| Err(Failure::BadBackup(why));
    for at in (0..FROZEN.len() - 1).step_by(5) {
        let mut changed = FROZEN.as_bytes().to_vec();
        changed[at] = if changed[at] == b'A' { b'B' } else { b'A' };
        for damaged in [&changed, &FROZEN.as_bytes()[..at]] {
            assert_eq!(restore(&storage, damaged), refusal(Unreadable::Damaged), "at {at}");
        }
    }
    let with = |key: &str, value: &str| {
        let mut writer = backup::Writer::new();
        writer.push("progress.json", Some(&fixture!("progress-v1.json").as_bytes().into()));
        writer.push(key, Some(&value.as_bytes().into()));
        writer.finish()
    };
    for (file, why) in [
        (FROZEN.replace("backup 1", "backup 2"), Unreadable::Newer),
        (with("settings.json", r#"{"version":3}"#), Unreadable::Newer),
        (with("library/../../x.games", "x"), Unreadable::Newer),
        (with(ROOM, &fixture!("room-v1.json").replace("a4a5", "a4a9")), Unreadable::Damaged),
        (FROZEN.repeat(2), Unreadable::Damaged),
    ] {
        assert_eq!(restore(&storage, file), refusal(why));
    }
    assert!(storage.contents().values == before);
}

#[test]
fn a_backup_has_what_could_not_be_stored_and_says_if_it_lacks_anything() {
    let (store, storage) = opened(&[]);
    let lost = save_new(&store, &state("i4i5")).id;
    storage.contents().write_error = Some(ErrorKind::StorageFull);
    storage.contents().unreadable.insert(game::key(lost));
    save_new(&store, &state("a4a5"));
    let library = Library::new(store);
    library.ask(LibraryJob::BackUp);
    let [Update::Failed(Failure::BackupIncomplete), Update::BackedUp(text)] =
        &library.take_updates()[..]
    else {
        panic!("it was not told");
    };
    let other = MemoryStorage::default();
    restore(&other, text).unwrap();
    assert_eq!(summary(&other), ["a4a5"]);
}
