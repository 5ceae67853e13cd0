//! The desktop's storage, on real files.

use std::fs;
use std::path::Path;

use super::library::{GIB, file};
use super::*;
use janggi_activity::learn::Course;

fn open(path: &Path) -> Store {
    Store::new(Folder(Some(path.to_owned())), Clock { now: || NOW, date: |_| String::new() })
}

fn names(path: &Path) -> Vec<String> {
    let name =
        |entry: std::io::Result<fs::DirEntry>| entry.unwrap().file_name().into_string().unwrap();
    let mut names: Vec<String> = fs::read_dir(path).unwrap().map(name).collect();
    names.sort();
    names
}

#[test]
fn a_releases_folder_is_migrated_and_keeps_its_library() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path();
    fs::create_dir(path.join("library")).unwrap();
    fs::write(
        path.join("library/old.games"),
        include_bytes!("../../../../tests/fixtures/volume-v1.games"),
    )
    .unwrap();
    fs::write(path.join("game-1.json"), fixture!("game-v1.json")).unwrap();
    fs::write(path.join("latest.json"), fixture!("latest-v1.json")).unwrap();
    fs::write(path.join("diary.json"), "Not ours").unwrap();
    for (job, count) in [(LibraryJob::Import(1, vec![file("a", GIB)]), 4), (LibraryJob::Refresh, 4)]
    {
        let library = Library::new(open(path));
        library.ask(job);
        while library.is_busy() {
            std::thread::yield_now();
        }
        assert_eq!(library.catalog().unwrap().all().count(), count);
    }
    assert_eq!(names(path), ["diary.json", "games", "library", "recent.json", "store.lock"]);
}

#[test]
fn a_file_that_cannot_be_read_is_not_renamed() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("settings.json")).unwrap();
    assert_eq!(told(&open(folder.path())), [Notice::Unavailable]);
    assert!(folder.path().join("settings.json").is_dir());
}

#[test]
fn windows_that_write_at_the_same_time_lose_nothing() {
    let (folder, lessons) = (tempfile::tempdir().unwrap(), Course::Tutorial.lessons());
    std::thread::scope(|scope| {
        for share in lessons.chunks(4) {
            scope.spawn(|| {
                let store = open(folder.path());
                share.iter().for_each(|lesson| store.note_try(lesson, true));
                while store.is_failing() {
                    store.retry();
                }
            });
        }
    });
    let progress = open(folder.path()).progress();
    assert!(lessons.iter().all(|lesson| progress.has_solved(lesson)));
}

#[test]
fn looking_at_a_lock_neither_takes_nor_removes_it() {
    let temporary = tempfile::tempdir().unwrap();
    let folder = Folder(Some(temporary.path().to_owned()));
    assert!(!folder.is_locked("seat") && names(temporary.path()).is_empty());
    // As a window that was killed leaves it.
    fs::write(temporary.path().join("seat.lock"), "").unwrap();
    assert!(!folder.is_locked("seat") && temporary.path().join("seat.lock").exists());
    std::thread::scope(|scope| {
        let looking = scope.spawn(|| (0..300).for_each(|_| _ = folder.is_locked("seat")));
        while !looking.is_finished() {
            let _lock = folder.lock("seat").expect("no other window has it");
            assert!(folder.is_locked("seat") && folder.lock("seat").is_none());
        }
    });
}
