use std::io::ErrorKind;
use std::sync::Arc;

use super::*;
use janggi_library::{Catalog, fingerprint};
use janggi_records::{Format, tag};

pub const GIB: &str = fixture!("two-games.gib");
const VOLUME_V1: &[u8] = include_bytes!("../../../../tests/fixtures/volume-v1.games");

impl MemoryStorage {
    pub(super) fn library(&self) -> Library {
        Library::new(window(self))
    }

    fn volumes(&self) -> Vec<(String, Bytes)> {
        let values = self.contents().values.clone();
        values.into_iter().filter(|(key, _)| key.ends_with(".games")).collect()
    }

    fn save_study(&self, id: u64, record: &Record) {
        let store = window(self);
        store.save_notes(&mut store.new_game(Some(id)), record);
    }
}

pub fn file(name: &str, text: impl AsRef<[u8]>) -> OpenedFile {
    OpenedFile { name: name.to_owned(), bytes: Ok(text.as_ref().to_vec()) }
}

/// Short games, which differ in their players.
fn pgn(numbers: std::ops::Range<usize>) -> String {
    numbers.map(|number| format!("[White \"Player {number}\"]\n\n1. a4b4 a7b7 1-0\n\n")).collect()
}

fn outcome(library: &Library) -> (Import, Vec<Failure>) {
    let (mut import, mut failures) = (Import::default(), Vec::new());
    for update in library.take_updates() {
        match update {
            Update::Imported(_, done) => import = done,
            Update::Failed(failure) => failures.push(failure),
            _ => panic!("nothing else was asked for"),
        }
    }
    (import, failures)
}

#[track_caller]
pub fn import(library: &Library, files: &[OpenedFile]) -> Import {
    library.ask(LibraryJob::Import(1, files.to_vec()));
    let (import, failures) = outcome(library);
    assert_eq!(failures, []);
    import
}

pub fn catalog(library: &Library) -> Arc<Catalog> {
    library.store().refresh();
    library.ask(LibraryJob::Refresh);
    library.catalog().unwrap()
}

fn count(library: &Library) -> usize {
    catalog(library).all().count()
}

fn records(library: &Library) -> Vec<Record> {
    catalog(library).all().map(|entry| entry.record().unwrap()).collect()
}

fn parse(text: impl AsRef<[u8]>) -> Vec<Record> {
    Reader::new(text.as_ref().to_vec()).map(Result::unwrap).collect()
}

fn export(library: &Library) -> Vec<u8> {
    library.ask(LibraryJob::Export);
    let Some(Update::Exported(written)) = library.take_updates().pop() else { panic!("no file") };
    written.bytes
}

fn delete(id: u64) -> LibraryJob {
    LibraryJob::Remove(Removal::Game(id))
}

#[test]
fn nothing_is_read_until_it_is_asked_for_and_nothing_twice() {
    let device = MemoryStorage::default();
    import(&device.library(), &[file("a.gib", GIB)]);
    device.contents().reads.clear();
    let library = device.library();
    let reads = |end| device.contents().reads.iter().filter(|key| key.ends_with(end)).count();
    assert_eq!((reads("library/"), reads(".games")), (0, 0));
    assert_eq!(records(&library), parse(GIB));
    assert!(Arc::ptr_eq(&catalog(&library), &catalog(&library)));
    assert_eq!(reads(".games"), 1);
}

#[test]
fn a_version_1_volume_opens() {
    let device = MemoryStorage::default();
    device.put("library/old.games", VOLUME_V1);
    let library = device.library();
    let catalog = catalog(&library);
    assert_eq!((catalog.files[0].name.as_str(), catalog.files[0].is_complete), ("old.pgn", true));
    assert_eq!(catalog.games[0].record().unwrap().tag(tag::HAN), Some("이몽룡"));
}

#[test]
fn the_same_games_are_kept_once_however_they_come_again() {
    let device = MemoryStorage::default();
    let library = device.library();
    assert_eq!(import(&library, &[file("a.gib", GIB)]).added, 2);
    let stored = device.volumes();
    let as_pgn: Vec<u8> = parse(GIB).iter().flat_map(|it| Format::Pgn.write(it).bytes).collect();
    let doubled = format!("{GIB}\n{GIB}");
    for again in [GIB.as_bytes(), &as_pgn, doubled.as_bytes(), &export(&library)] {
        let again = import(&device.library(), &[file("b", again)]);
        assert!(again.added == 0 && again.games.len() >= 2);
        assert_eq!(device.volumes(), stored);
    }
}

#[test]
fn several_files_are_reported_game_by_game() {
    let library = MemoryStorage::default().library();
    let unreadable = OpenedFile { name: "gone".to_owned(), bytes: Err("problem-file-unreadable") };
    let broken = format!("{}[White \"x\"]\n1. a4a5 a7a1 *\n\n{}", pgn(0..1), pgn(1..2));
    let done =
        import(&library, &[file("a", broken), file("b", "Dear diary"), unreadable, file("c", GIB)]);
    let describe = |game: &ImportedGame| match &game.finding {
        Finding::Game(..) => format!("{}{}", game.file, game.number),
        Finding::Broken(problem) => {
            format!("{}{} move {}", game.file, game.number, problem.move_number)
        }
        Finding::NoGames(id) => format!("{} {id}", game.file),
    };
    assert_eq!(
        done.games.iter().map(describe).collect::<Vec<_>>(),
        ["a1", "a2 move 2", "a3", "b problem-no-game", "gone problem-file-unreadable", "c1", "c2"]
    );
    assert_eq!((done.added, count(&library), catalog(&library).files.len()), (4, 4, 2));
}

#[test]
fn removing_a_file_leaves_the_games_of_other_files_and_those_that_were_changed() {
    let device = MemoryStorage::default();
    let library = device.library();
    let first = import(&library, &[file("a", pgn(0..4))]).file.unwrap();
    assert_eq!(import(&library, &[file("b", pgn(3..6))]).added, 2);
    let mut changed = parse(pgn(0..1)).remove(0);
    let id = fingerprint(&changed);
    changed.push_comment("Mine").unwrap();
    device.save_study(id, &changed);
    assert_eq!(count(&library), 6);

    let again = import(&library, &[file("a", pgn(0..4))]);
    let Finding::Game(entry, _) = &again.games[0].finding else { panic!("it is not broken") };
    assert_eq!(entry.record().unwrap(), changed);
    let (before, catalog) = (device.volumes(), catalog(&library));
    assert_eq!(catalog.original(id).unwrap().record().unwrap(), parse(pgn(0..1))[0]);
    assert_eq!(catalog.staying(catalog.files.iter().find(|file| file.id == first).unwrap()), 2);
    library.ask(LibraryJob::Remove(Removal::File(first, "a".to_owned())));
    assert_eq!(records(&device.library()), [vec![changed], parse(pgn(3..6))].concat());
    library.ask(LibraryJob::Undo);
    assert_eq!((device.volumes(), library.undoable()), (before, None));
}

#[test]
fn deletions_are_undone_from_the_last_to_the_first() {
    let device = MemoryStorage::default();
    let library = device.library();
    import(&library, &[file("a", pgn(0..2))]);
    let ids: Vec<u64> = parse(pgn(0..2)).iter().map(fingerprint).collect();
    device.save_study(ids[0], &noted("귀마"));
    let own = save_new(library.store(), &state("a4a5")).id;
    let before = records(&library);
    [ids[0], own, ids[1]].into_iter().for_each(|id| library.ask(delete(id)));
    assert_eq!((count(&device.library()), library.store().game_to_continue()), (0, None));
    for left in 1..=3 {
        library.ask(LibraryJob::Undo);
        assert_eq!(count(&device.library()), left);
    }
    assert_eq!(
        (records(&device.library()), library.store().game_to_continue()),
        (before, Some(own))
    );
}

#[test]
fn a_deleted_game_leaves_every_file_and_every_window() {
    let device = MemoryStorage::default();
    let (library, other) = (device.library(), device.library());
    import(&library, &[file("a", pgn(0..2)), file("b", pgn(1..3))]);
    assert_eq!(count(&other), 3);
    let ids: Vec<u64> = parse(pgn(0..3)).iter().map(fingerprint).collect();
    library.ask(delete(ids[1]));
    other.ask(delete(ids[0]));
    assert_eq!((records(&library), records(&other)), (parse(pgn(2..3)), parse(pgn(2..3))));
    device.contents().write_error = Some(ErrorKind::StorageFull);
    library.ask(delete(ids[2]));
    assert_eq!(outcome(&library).1, []);
    assert_eq!(count(&device.library()), 0);
}

#[test]
fn an_export_refills_another_device_and_adds_nothing_to_its_own() {
    let device = MemoryStorage::default();
    save_new(&window(&device), &state("i4h4"));
    device.save_study(7, &noted("귀마"));
    let (library, other) = (device.library(), MemoryStorage::default().library());
    import(&library, &[file("a", GIB)]);
    let exported = [file("all.pgn", export(&library))];
    assert_eq!((import(&library, &exported).added, import(&other, &exported).added), (0, 4));
    let trees = |library| records(library).into_iter().map(|it| it.tree).collect::<Vec<_>>();
    assert_eq!(trees(&other), trees(&library));
}

#[test]
fn an_import_that_is_stopped_or_cut_short_is_marked_and_goes_on_when_opened_again() {
    let large = [file("large", pgn(0..2100))];
    for is_crash in [false, true] {
        let device = MemoryStorage::default();
        let library = device.library();
        device.contents().pauses_left = Some(80);
        library.ask(LibraryJob::Import(1, large.to_vec()));
        let progress = library.progress().unwrap();
        assert!((50..70).contains(&progress.percent) && progress.games > 1000, "{progress:?}");
        if is_crash {
            device.crash();
        } else {
            library.stop();
            device.resume();
            assert!(outcome(&library).0.was_stopped && library.progress().is_none());
        }
        let library = device.library();
        let kept = count(&library);
        assert_eq!(outcome(&library).1, Vec::from_iter(is_crash.then_some(Failure::Interrupted)));
        assert_eq!(kept, if is_crash { 1000 } else { progress.games });
        assert!(!catalog(&library).files[0].is_complete);
        assert_eq!(import(&library, &large).added, 2100 - kept);
        let catalog = catalog(&device.library());
        assert!(catalog.files.len() == 1 && catalog.files[0].is_complete);
        assert_eq!(catalog.files[0].games.len(), 2100);
    }
}

#[test]
fn two_windows_that_import_at_once_list_each_game_once() {
    let device = MemoryStorage::default();
    let (first, second) = (device.library(), device.library());
    device.contents().pauses_left = Some(3);
    first.ask(LibraryJob::Import(1, vec![file("one name", pgn(0..100))]));
    device.contents().pauses_left = None;
    import(&second, &[file("another", pgn(0..100)), file("b", pgn(100..110))]);
    device.resume();
    for catalog in [catalog(&first), catalog(&second)] {
        let sizes: Vec<usize> = catalog.files.iter().map(|file| file.games.len()).collect();
        assert_eq!((catalog.games.len(), sizes), (110, vec![100, 10]));
    }
}

#[test]
fn games_that_cannot_be_stored_last_for_the_run_and_are_stored_later() {
    let device = MemoryStorage::default();
    let library = device.library();
    import(&library, &[file("a", pgn(0..2))]);
    device.contents().write_error = Some(ErrorKind::StorageFull);
    import(&library, &[file("b", GIB)]);
    assert!(library.store().is_failing());
    assert_eq!((parse(export(&library)).len(), count(&device.library())), (4, 2));
    library.ask(delete(fingerprint(&parse(pgn(0..1))[0])));
    assert_eq!((outcome(&library).1, count(&library)), (vec![Failure::NotRemoved], 4));
    library.ask(delete(fingerprint(&parse(GIB)[0])));
    device.contents().write_error = None;
    library.store().retry();
    assert_eq!((count(&device.library()), library.store().is_failing()), (3, false));
}

#[test]
fn a_damaged_volume_is_set_aside_and_its_file_brings_it_back() {
    let device = MemoryStorage::default();
    import(&device.library(), &[file("a", pgn(0..3))]);
    let (key, bytes) = device.volumes().remove(0);
    import(&device.library(), &[file("b", GIB)]);
    let flipped = (0..bytes.len()).step_by(7).map(|at| {
        let mut bytes = bytes.to_vec();
        bytes[at] ^= 4;
        bytes
    });
    for damaged in flipped.chain([Vec::new(), bytes[..bytes.len() / 2].to_vec()]) {
        device.put(&key, &damaged);
        let library = device.library();
        assert_eq!(
            (count(&library), told(library.store())),
            (2, vec![Notice::SetAside(Kind::Volume)])
        );
        assert_eq!(
            device.contents().values.remove(&format!("{key}.unreadable-1")).unwrap()[..],
            damaged
        );
        assert_eq!(import(&library, &[file("a", pgn(0..3))]).added, 3);
    }
}

#[test]
fn a_file_that_lacks_a_middle_volume_is_incomplete_until_it_is_opened_again() {
    let (device, large) = (MemoryStorage::default(), [file("large", pgn(0..2100))]);
    import(&device.library(), &large);
    let (middle, _) = device.volumes().remove(1);
    device.contents().values.remove(&middle);
    let library = device.library();
    assert!(!catalog(&library).files[0].is_complete);
    assert_eq!(import(&library, &large).added, 1000);
    assert!(catalog(&device.library()).files[0].is_complete);
}

#[test]
fn what_is_newer_or_out_of_reach_is_told_once_and_left_alone() {
    let mut newer = vec![2, 0, 0];
    newer.extend(crc32fast::hash(&newer).to_le_bytes());
    for (bytes, is_readable) in [(newer, true), (VOLUME_V1.to_vec(), false)] {
        let device = MemoryStorage::default();
        device.put("library/a.games", &bytes);
        device.contents().unreadable.extend((!is_readable).then(|| "library/a.games".to_owned()));
        let library = device.library();
        assert_eq!((count(&library), count(&library)), (0, 0));
        assert_eq!(outcome(&library).1.len() + told(library.store()).len(), 1);
        assert_eq!(device.volumes()[0].1[..], bytes);
        device.contents().unreadable.clear();
        assert_eq!(count(&library), usize::from(!is_readable));
    }
}

#[test]
fn a_files_name_is_composed() {
    let library = MemoryStorage::default().library();
    import(&library, &[file("\u{1100}\u{1175}\u{1107}\u{1169}", GIB)]);
    assert_eq!(catalog(&library).files[0].name, "기보");
}
