use std::collections::BTreeMap;
use std::io::ErrorKind;

use super::memory::MemoryBackend;
use super::*;
use janggi_openings::{Counts, Formation, Tally, key};
use janggi_records::{Colour, Edit, Format, GameTree, Nag, Reader, Record, Shape, Verdict, tag};
use janggi_rules::{Arrangement, Move, Position, Side};

const GIB: &str = include_str!("../../../tests/fixtures/two-games.gib");
const VOLUME_V1: &[u8] = include_bytes!("../../../tests/fixtures/volume-v1.games");

/// Stands in for the store.
#[derive(Clone, Default)]
struct Saved(Arc<Mutex<Vec<(Home, Record)>>>);

impl SavedRecords for Saved {
    fn homes(&self) -> Vec<Home> {
        self.0.lock().unwrap().iter().map(|(home, _)| home.clone()).collect()
    }

    fn revision(&self, home: &Home) -> u64 {
        fingerprint(&self.read(home).unwrap().unwrap().record)
    }

    fn read(&self, home: &Home) -> Result<Option<SavedRecord>, Unreadable> {
        let record = self.0.lock().unwrap().iter().find(|it| it.0 == *home).map(|it| it.1.clone());
        Ok(record.map(|record| SavedRecord { record, saved: 1, facets: Facets::default() }))
    }
}

#[derive(Default)]
struct Device {
    backend: MemoryBackend,
    saved: Saved,
}

impl Device {
    fn window(&self) -> Library {
        Library::new(Arc::new(self.backend.clone()), self.saved.clone(), || 1_800_000_000, || {})
    }
}

fn file(name: &str, text: impl AsRef<[u8]>) -> OpenedFile {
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
            Update::Exported(_) => panic!("nothing was exported"),
        }
    }
    (import, failures)
}

#[track_caller]
fn import(library: &Library, files: &[OpenedFile]) -> Import {
    library.ask(LibraryJob::Import(1, files.to_vec()));
    let (import, failures) = outcome(library);
    assert_eq!(failures, []);
    import
}

fn catalog(library: &Library) -> Arc<Catalog> {
    library.ask(LibraryJob::Refresh { with_own_games: true });
    library.catalog().unwrap()
}

fn count(library: &Library) -> usize {
    catalog(library).all().count()
}

fn records(library: &Library) -> Vec<Record> {
    catalog(library).all().map(|entry| entry.record().unwrap()).collect()
}

fn read(text: impl AsRef<[u8]>) -> Vec<Record> {
    Reader::new(text.as_ref().to_vec()).map(Result::unwrap).collect()
}

fn export(library: &Library) -> Vec<u8> {
    library.ask(LibraryJob::Export);
    let Some(Update::Exported(written)) = library.take_updates().pop() else { panic!("no file") };
    written.bytes
}

fn moves(text: &str) -> Vec<Move> {
    text.split(' ').map(|mv| mv.parse().unwrap()).collect()
}

#[test]
fn nothing_is_read_until_it_is_asked_for_and_nothing_twice() {
    let device = Device::default();
    import(&device.window(), &[file("a.gib", GIB)]);
    device.backend.contents().reads = 0;
    let library = device.window();
    assert_eq!(device.backend.contents().reads, 0);
    assert_eq!(records(&library), read(GIB));
    assert!(Arc::ptr_eq(&catalog(&library), &catalog(&library)));
    assert_eq!(device.backend.contents().reads, 4, "three lists and one volume");
}

#[test]
fn a_version_1_volume_opens_and_its_games_are_known_again() {
    let device = Device::default();
    device.backend.contents().blobs.insert("old.games".to_owned(), VOLUME_V1.to_vec());
    let library = device.window();
    let catalog = catalog(&library);
    assert_eq!((catalog.files[0].name.as_str(), catalog.files[0].is_complete), ("old.pgn", true));
    let record = catalog.games[0].record().unwrap();
    assert_eq!(record, study());
    assert_eq!(catalog.games[0].id(), Some(fingerprint(&record)));
    let mut vocabulary = Vocabulary::default();
    vocabulary.add("귀마", Facet::Formation(Side::Cho, Formation::Gwima));
    assert!(Query::new("귀마 KIM", &vocabulary).finds(&catalog.games[0]));
    let side_line = record.start().play(moves("a4b4")[0]).unwrap();
    assert!(
        [side_line, *record.end()].iter().all(|it| catalog.games[0].has(&PositionQuery::new(it)))
    );
}

/// As the frozen volume has it.
fn study() -> Record {
    let mut record = Record::new(Position::start(Arrangement::Left, Arrangement::Left));
    let Move { from, to } = moves("a1a4")[0];
    let edits = [
        Edit::Tag(tag::CHO.to_owned(), "Kim".to_owned()),
        Edit::Tag(tag::HAN.to_owned(), "이몽룡".to_owned()),
        Edit::Result(Some(Verdict::Won(Side::Han))),
        Edit::MainLine(moves("c1d3 a7a6 a4a5 a6a5")),
        Edit::Note(moves("c1d3"), "귀마".to_owned()),
        Edit::Nags(moves("c1d3"), vec![Nag(1)]),
        Edit::Shapes(moves("a4b4"), vec![Shape { from, to, colour: Colour::Green }]),
    ];
    record.edit(&edits).unwrap();
    record
}

#[test]
fn the_same_games_are_kept_once_however_they_come_again() {
    let device = Device::default();
    let library = device.window();
    assert_eq!(import(&library, &[file("a.gib", GIB)]).added, 2);
    let stored = device.backend.contents().blobs.clone();
    let as_pgn: Vec<u8> = read(GIB).iter().flat_map(|it| Format::Pgn.write(it).bytes).collect();
    let doubled = format!("{GIB}\n{GIB}");
    for again in [GIB.as_bytes(), &as_pgn, doubled.as_bytes(), &export(&library)] {
        let again = import(&device.window(), &[file("b", again)]);
        assert!(again.added == 0 && again.games.len() >= 2);
        assert_eq!(device.backend.contents().blobs, stored);
    }
}

#[test]
fn games_that_differ_in_anything_are_not_taken_for_each_other() {
    let game = study();
    let edits = [
        Edit::Tag(tag::DATE.to_owned(), "2026.01.02".to_owned()),
        Edit::Result(None),
        Edit::Add(moves("i4h4")),
        Edit::MainLine(moves("a4b4")),
        Edit::Note(moves("c1d3"), "귀마!".to_owned()),
        Edit::Nags(moves("c1d3"), Vec::new()),
        Edit::Shapes(moves("a4b4"), Vec::new()),
    ];
    for edit in edits {
        let mut other = game.clone();
        other.edit(std::slice::from_ref(&edit)).unwrap();
        assert_ne!(fingerprint(&other), fingerprint(&game), "{edit:?}");
    }
}

#[test]
fn several_files_are_reported_game_by_game() {
    let library = Device::default().window();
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
    let device = Device::default();
    let library = device.window();
    let first = import(&library, &[file("a", pgn(0..4))]).file.unwrap();
    assert_eq!(import(&library, &[file("b", pgn(3..6))]).added, 2);
    let mut changed = read(pgn(0..1)).remove(0);
    let home = Home::Study(fingerprint(&changed));
    changed.push_comment("Mine").unwrap();
    device.saved.0.lock().unwrap().push((home, changed.clone()));
    assert_eq!(count(&library), 6);

    let again = import(&library, &[file("a", pgn(0..4))]);
    let Finding::Game(entry, _) = &again.games[0].finding else { panic!("it is not broken") };
    assert_eq!(entry.record().unwrap(), changed);
    library.ask(LibraryJob::RemoveFile(first));
    assert_eq!(records(&device.window()), [vec![changed], read(pgn(3..6))].concat());
}

#[test]
fn a_deleted_game_leaves_every_file_and_every_window() {
    let device = Device::default();
    let (library, other) = (device.window(), device.window());
    import(&library, &[file("a", pgn(0..2)), file("b", pgn(1..3))]);
    assert_eq!(count(&other), 3);
    let ids: Vec<u64> = read(pgn(0..3)).iter().map(fingerprint).collect();
    library.ask(LibraryJob::DeleteGame(ids[1]));
    other.ask(LibraryJob::DeleteGame(ids[0]));
    assert_eq!((records(&library), records(&other)), (read(pgn(2..3)), read(pgn(2..3))));
    device.backend.contents().write_error = Some(ErrorKind::StorageFull);
    library.ask(LibraryJob::DeleteGame(ids[2]));
    assert!(device.backend.contents().blobs.is_empty());
}

#[test]
fn an_export_refills_another_device_and_adds_nothing_to_its_own() {
    let device = Device::default();
    let own = (Home::OwnGame("game".to_owned()), read("1. i4h4 {Mine} *").remove(0));
    device.saved.0.lock().unwrap().extend([own, (Home::Study(7), study())]);
    let (library, other) = (device.window(), Device::default().window());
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
        let device = Device::default();
        let library = device.window();
        device.backend.contents().pauses_left = Some(80);
        library.ask(LibraryJob::Import(1, large.to_vec()));
        let progress = library.progress().unwrap();
        assert!((50..70).contains(&progress.percent) && progress.games > 1000, "{progress:?}");
        if is_crash {
            device.backend.crash();
        } else {
            library.stop();
            device.backend.resume();
            assert!(outcome(&library).0.was_stopped && library.progress().is_none());
        }
        let library = device.window();
        let kept = count(&library);
        assert_eq!(kept, if is_crash { 1000 } else { progress.games });
        assert!(!catalog(&library).files[0].is_complete);
        assert_eq!(import(&library, &large).added, 2100 - kept);
        let catalog = catalog(&device.window());
        assert!(catalog.files.len() == 1 && catalog.files[0].is_complete);
        assert_eq!(catalog.files[0].games.len(), 2100);
    }
}

#[test]
fn two_windows_that_import_at_once_list_each_game_once() {
    let device = Device::default();
    let (first, second) = (device.window(), device.window());
    device.backend.contents().pauses_left = Some(3);
    first.ask(LibraryJob::Import(1, vec![file("one name", pgn(0..100))]));
    device.backend.contents().pauses_left = None;
    import(&second, &[file("another", pgn(0..100)), file("b", pgn(100..110))]);
    device.backend.resume();
    for catalog in [catalog(&first), catalog(&second)] {
        let sizes: Vec<usize> = catalog.files.iter().map(|file| file.games.len()).collect();
        assert_eq!((catalog.games.len(), sizes), (110, vec![100, 10]));
    }
}

#[test]
fn games_that_cannot_be_stored_are_told_last_for_the_run_and_are_stored_later() {
    for (error, failure) in
        [(ErrorKind::StorageFull, Failure::Unsaved), (ErrorKind::Unsupported, Failure::Blocked)]
    {
        let device = Device::default();
        let library = device.window();
        import(&library, &[file("a", pgn(0..2))]);
        device.backend.contents().write_error = Some(error);
        library.ask(LibraryJob::Import(1, vec![file("b", GIB)]));
        assert_eq!(outcome(&library).1, [failure]);
        assert_eq!((read(export(&library)).len(), count(&device.window())), (4, 2));
        library.ask(LibraryJob::DeleteGame(fingerprint(&read(pgn(0..1))[0])));
        assert_eq!((outcome(&library).1, count(&library)), (vec![Failure::NotRemoved], 4));
        device.backend.contents().write_error = None;
        import(&library, &[file("b", GIB)]);
        assert_eq!(count(&device.window()), 4);
    }
}

#[test]
fn a_damaged_volume_is_set_aside_and_its_file_brings_it_back() {
    let device = Device::default();
    import(&device.window(), &[file("a", pgn(0..3))]);
    let sound = device.backend.contents().blobs.clone();
    import(&device.window(), &[file("b", GIB)]);
    let (name, bytes) = sound.into_iter().next().unwrap();
    let flipped = (0..bytes.len()).step_by(7).map(|at| {
        let mut bytes = bytes.clone();
        bytes[at] ^= 4;
        bytes
    });
    for damaged in flipped.chain([Vec::new(), bytes[..bytes.len() / 2].to_vec()]) {
        device.backend.contents().blobs.insert(name.clone(), damaged.clone());
        let library = device.window();
        assert_eq!((count(&library), outcome(&library).1), (2, vec![Failure::Damaged]));
        assert_eq!(device.backend.contents().blobs[&format!("{name}.unreadable-1")], damaged);
        assert_eq!(import(&library, &[file("a", pgn(0..3))]).added, 3);
    }
}

#[test]
fn what_is_newer_or_out_of_reach_is_told_once_and_left_alone() {
    let mut newer = vec![2, 0, 0];
    newer.extend(crc32fast::hash(&newer).to_le_bytes());
    for (bytes, error) in [(newer, None), (VOLUME_V1.to_vec(), Some(ErrorKind::PermissionDenied))] {
        let device = Device::default();
        let blobs = BTreeMap::from([("a.games".to_owned(), bytes)]);
        device.backend.contents().blobs = blobs.clone();
        device.backend.contents().read_error = error;
        let library = device.window();
        assert_eq!((count(&library), count(&library)), (0, 0));
        assert_eq!(outcome(&library).1, [Failure::Unavailable]);
        assert_eq!(device.backend.contents().blobs, blobs);
        device.backend.contents().read_error = None;
        assert_eq!(count(&library), usize::from(error.is_some()));
    }
}

#[test]
fn the_desktop_keeps_its_volumes_in_a_folder() {
    let folder = tempfile::tempdir().unwrap();
    let run = |path: std::path::PathBuf, job| {
        let library =
            Library::new(Arc::new(LibraryFolder(Some(path))), Saved::default(), || 1, || {});
        library.ask(job);
        while library.is_busy() {
            std::thread::yield_now();
        }
        (library.catalog().unwrap().games.len(), outcome(&library).1)
    };
    let (path, refresh) =
        (folder.path().join("library"), || LibraryJob::Refresh { with_own_games: false });
    assert_eq!(run(path.clone(), refresh()), (0, vec![]));
    assert_eq!(run(path.clone(), LibraryJob::Import(1, vec![file("a", GIB)])), (2, vec![]));
    assert_eq!(run(path.clone(), refresh()), (2, vec![]));
    let volume = std::fs::read_dir(&path).unwrap().next().unwrap().unwrap().path();
    assert_eq!(
        run(volume.clone(), LibraryJob::Import(1, vec![file("a", GIB)])),
        (2, vec![Failure::Unsaved])
    );
    std::fs::write(volume, "damaged").unwrap();
    assert_eq!(run(path.clone(), refresh()), (0, vec![Failure::Damaged]));
    assert_eq!(run(path, refresh()), (0, vec![]));
}

#[test]
fn every_word_and_phrase_of_a_query_must_fit() {
    let library = Device::default().window();
    let drawn = "[White \"Cho Han-sol\"]\n[Event \"귀마 study day\"]\n[Date \"2026.01.02\"]\n1. a4a5 1/2-1/2";
    let study = String::from_utf8(Format::Pgn.write(&study()).bytes).unwrap();
    import(&library, &[file("a", format!("{study}{}{drawn}", pgn(0..1)))]);
    let mut vocabulary = Vocabulary::default();
    for (side, won, gwima) in [(Side::Cho, "Cho wins", "초 귀마"), (Side::Han, "한 승", "한 귀마")]
    {
        vocabulary.add(won, Facet::Result(Verdict::Won(side)));
        [gwima, "귀마"]
            .iter()
            .for_each(|it| vocabulary.add(it, Facet::Formation(side, Formation::Gwima)));
    }
    let catalog = catalog(&library);
    for (typed, expected) in [
        ("  ", &[0, 1, 2][..]),
        ("귀마", &[0, 2]),
        ("초귀마", &[0]),
        ("한 귀마", &[]),
        ("CHO WINS", &[1]),
        ("cho", &[2]),
        ("몽룡, 한승", &[0]),
        ("몽룡 cho wins", &[]),
        ("2026-01", &[2]),
        ("2026/01/02 sol", &[2]),
    ] {
        let query = Query::new(typed, &vocabulary);
        let found: Vec<usize> = (0..3).filter(|&it| query.finds(&catalog.games[it])).collect();
        assert_eq!(found, expected, "{typed}");
    }
}

#[test]
fn a_name_is_found_in_whichever_form_it_was_written_and_typed() {
    let library = Device::default().window();
    let decomposed = "\u{1100}\u{1175}\u{1107}\u{1169}";
    import(&library, &[file(decomposed, "[White \"\u{f9e1} 기보\"]\n1. a4a5 *")]);
    let catalog = catalog(&library);
    assert_eq!(catalog.files[0].name, "기보");
    for typed in ["\u{f9e1}", "\u{674e}", decomposed] {
        assert!(Query::new(typed, &Vocabulary::default()).finds(&catalog.games[0]), "{typed}");
    }
}

fn mirrored(position: &Position) -> Position {
    let fen = position.to_string();
    let (board, turn) = fen.split_once(' ').unwrap();
    let ranks: Vec<String> = board.split('/').map(|rank| rank.chars().rev().collect()).collect();
    format!("{} {turn}", ranks.join("/")).parse().unwrap()
}

/// The first moves come from few, so that games share positions and their mirrors.
fn random_game(random: &mut fastrand::Rng) -> Record {
    let [cho, han] = [(); 2].map(|()| Arrangement::ALL[random.usize(..4)]);
    let mut record = Record::new(Position::start(cho, han));
    record.result =
        [None, Some(Verdict::Won(Side::Cho)), Some(Verdict::Won(Side::Han))][random.usize(..3)];
    for ply in 0..random.usize(..120) {
        let (position, mut choices) = (*record.end(), record.end().legal_moves());
        let is_edge_soldier =
            |mv: &Move| mv.from.file() % 8 == 0 && [3, 6].contains(&mv.from.rank());
        let captures: Vec<Move> =
            choices.iter().copied().filter(|it| position.piece_at(it.to).is_some()).collect();
        if ply < 2 {
            choices.retain(is_edge_soldier);
        } else if !captures.is_empty() && random.bool() {
            choices = captures;
        }
        let Some(mv) = random.choice(choices) else { break };
        record.push(mv).unwrap();
    }
    if let Some(mv) = random.choice(record.start().legal_moves()).filter(|_| random.bool()) {
        record.edit(&[Edit::Add(vec![mv])]).unwrap();
    }
    record
}

#[test]
fn positions_and_their_moves_are_found_as_by_comparing_every_board() {
    let mut random = fastrand::Rng::with_seed(13);
    let device = Device::default();
    let text: Vec<u8> =
        (0..60).flat_map(|_| Format::Pgn.write(&random_game(&mut random)).bytes).collect();
    import(&device.window(), &[file("a", text)]);
    let (catalog, games) = (catalog(&device.window()), records(&device.window()));
    let boards = |game: &Record| {
        game.tree.subtree(GameTree::ROOT).map(|it| game.tree.position(it)).collect()
    };
    let boards: Vec<Vec<Position>> = games.iter().map(boards).collect();
    let early = boards.iter().flat_map(|it| it.iter().take(3).chain(it.last()));
    let mut shared = 0;
    for position in early.chain(boards.iter().flatten().step_by(23)) {
        for position in [*position, mirrored(position)] {
            let (target, mirror) = (PositionQuery::new(&position), mirrored(&position));
            let mut tally = Tally::new(&position);
            for ((entry, game), boards) in catalog.all().zip(&games).zip(&boards) {
                let first = boards.iter().find(|&&it| it == position || it == mirror);
                assert_eq!(entry.has(&target), first.is_some(), "{position}");
                if first.is_some() {
                    let node = game.tree.find(&target.place_in(&game.tree).unwrap()).unwrap();
                    assert_eq!(Some(&game.tree.position(node)), first);
                    if let Some((before, mv)) =
                        game.steps().find(|it| it.0 == position || it.0 == mirror)
                    {
                        let mv = if before == position { mv } else { key::mirror_move(mv) };
                        tally.add(
                            mv,
                            Counts::of_one(game.result.and_then(janggi_records::Verdict::winner)),
                        );
                    }
                }
            }
            shared += usize::from(tally.moves().len() > 1);
            assert_eq!(catalog.tally(&position).moves(), tally.moves(), "{position}");
        }
    }
    assert!(shared > 100);
}
