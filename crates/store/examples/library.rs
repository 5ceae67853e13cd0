//! Measures the library with games that it makes up. scripts/bench/library runs it.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::Parser;
use fastrand::Rng;
use janggi_activity::{GameState, Players};
use janggi_library::{Catalog, Facet, PositionQuery, Query, Vocabulary};
use janggi_openings::{Book, Formation};
use janggi_records::{Format, Record, Verdict, tag};
use janggi_rules::{Arrangement, Game, Position, Side};
use janggi_store::{Clock, Folder, Library, LibraryJob, OpenedFile, Store, Update};
use janggi_table::Table;

#[derive(Parser)]
enum Task {
    /// Writes this many games as .gib to standard output
    Games { count: usize },
    /// Stores this many own games in a folder, and writes a backup of it to standard output
    Own { count: usize, folder: PathBuf },
    /// Imports a file into a folder, reads that again, searches it and exports it
    Measure { file: PathBuf, folder: PathBuf },
}

fn main() -> io::Result<()> {
    let book = Book::parse(include_bytes!("../../../assets/openings.tsv")).expect("it is sound");
    let (mut random, mut output) = (Rng::with_seed(1), io::stdout().lock());
    match Task::parse() {
        Task::Games { count } => (0..count).try_for_each(|_| {
            output.write_all(&Format::Gib.write(&game(&book, &mut random)).bytes)
        }),
        Task::Own { count, folder } => {
            let store = open(&folder);
            (0..count).for_each(|_| play(&game(&book, &mut random), &store));
            let library = Library::new(store);
            library.ask(LibraryJob::BackUp);
            while library.is_busy() {
                std::thread::sleep(Duration::from_millis(1));
            }
            match library.take_updates().pop() {
                Some(Update::BackedUp(text)) => output.write_all(text.as_bytes()),
                _ => Err(io::Error::other("not backed up")),
            }
        }
        Task::Measure { file, folder } => measure(&file, &folder),
    }
}

fn open(folder: &Path) -> Store {
    let clock = Clock { now: || 1_800_000_000, date: |_| "2027.01.15".to_owned() };
    Store::new(Folder(Some(folder.into())), clock)
}

fn play(record: &Record, store: &Store) {
    let mut game = Game::new(record.rules, record.start());
    record.moves().iter().try_for_each(|&mv| game.play(mv)).ok();
    let (players, table) = (Players::ONE_DEVICE, Table::playing(game));
    store.save_play(&mut store.new_game(None), &GameState { players, table, bottom: Side::Cho });
}

/// As long as a real one. It follows the book while it can, and then takes a piece now and then.
fn game(book: &Book, random: &mut Rng) -> Record {
    use Arrangement::*;
    let [cho, han] =
        [(); 2].map(|()| [Left, Left, Left, Right, Right, Inner, Outer][random.usize(..7)]);
    let mut record = Record::new(Position::start(cho, han));
    let mut name = || {
        ["김이박최정강조윤장임", "철영민성지현동수재광", "수희호준훈석우진식환"]
            .map(|letters| letters.chars().nth(random.usize(..10)).unwrap_or('수'))
            .iter()
            .collect()
    };
    record.tags = vec![(tag::CHO.to_owned(), name()), (tag::HAN.to_owned(), name())];
    record.tags.push((tag::EVENT.to_owned(), format!("제{}회 전국 장기 대회", random.u8(1..))));
    record.tags.push((
        tag::DATE.to_owned(),
        format!("{}.{:02}.15", random.u16(1990..2026), random.u8(1..13)),
    ));
    record.result = Some(Verdict::Won(Side::ALL[random.usize(..2)]));
    for ply in 0..random.usize(40..180) {
        let position = *record.end();
        let known = if ply < 24 { book.tally(&position).moves() } else { Vec::new() };
        let (captures, others): (Vec<_>, Vec<_>) = position
            .legal_moves()
            .into_iter()
            .partition(|mv| !mv.is_pass() && position.piece_at(mv.to).is_some());
        let usual = known.get(random.usize(..3).min(random.usize(..3))).or(known.first());
        let takes = !captures.is_empty() && (others.is_empty() || random.u8(..5) == 0);
        let any = random.choice(if takes { captures } else { others });
        let Some(mv) = usual.map(|&(mv, _)| mv).or(any) else { break };
        record.push(mv).expect("the move is legal");
    }
    record
}

/// Waits for a job as a window would, and prints the longest that asking about it took.
fn run(name: &str, library: &Library, job: LibraryJob) -> Vec<Update> {
    let started = Instant::now();
    library.ask(job);
    let (mut longest, mut is_busy) = (started.elapsed(), true);
    while is_busy {
        std::thread::sleep(Duration::from_millis(1));
        let asked = Instant::now();
        std::hint::black_box((library.progress(), library.catalog()));
        is_busy = library.is_busy();
        longest = longest.max(asked.elapsed());
    }
    println!("{name:<28}{:>9.2?}  (the window waits {longest:.1?} at most)", started.elapsed());
    library.take_updates()
}

fn measure(file: &Path, folder: &Path) -> io::Result<()> {
    let open = || Library::new(open(folder));
    let opened = OpenedFile { name: "games.gib".to_owned(), bytes: Ok(std::fs::read(file)?) };
    for update in run("import", &open(), LibraryJob::Import(1, vec![opened])) {
        let Update::Imported(_, import) = update else {
            return Err(io::Error::other("not stored"));
        };
        println!("{:<28}{:>9}", "games added", import.added);
    }
    let library = open();
    run("first reading", &library, LibraryJob::Refresh);
    search(&library.catalog().unwrap_or_default());
    for update in run("export", &library, LibraryJob::Export) {
        let Update::Exported(file) = update else { return Err(io::Error::other("not exported")) };
        println!("{:<28}{:>9}", "bytes exported", file.bytes.len());
    }
    Ok(())
}

fn slowest<T>(name: &str, cases: &[T], answer: impl Fn(&T) -> usize) {
    let time = |case| {
        let started = Instant::now();
        let found = answer(case);
        (started.elapsed(), found)
    };
    let (longest, found) = cases.iter().map(time).max().unwrap_or_default();
    println!("{name:<28}{longest:>9.2?}  (the slowest of {}; it found {found})", cases.len());
}

fn search(catalog: &Catalog) {
    let mut vocabulary = Vocabulary::default();
    for side in Side::ALL {
        vocabulary.add("귀마", Facet::Formation(side, Formation::Gwima));
    }
    vocabulary.add("초 승", Facet::Result(Verdict::Won(Side::Cho)));
    slowest(
        "search by words",
        &["김", "김철수", "귀마", "nobody", "전국 장기 대회 초 승 귀마 2001"],
        |typed| {
            let [saved, _, games] = catalog.search(&Query::new(typed, &vocabulary));
            saved.len() + games.len()
        },
    );
    let games = catalog.games.iter().take(5).filter_map(|entry| entry.record().ok());
    let steps =
        |game: Record| game.steps().step_by(6).map(|(position, _)| position).collect::<Vec<_>>();
    let positions: Vec<Position> = games.flat_map(steps).collect();
    slowest("search by position", &positions, |position| {
        let target = PositionQuery::new(position);
        catalog.all().filter(|entry| entry.has(&target)).count()
    });
    slowest("explorer", &positions, |position| catalog.tally(position).moves().len());
}
