mod editing;
mod forms;
mod limits;
mod packing;
mod random;
mod reading;
mod real_files;
mod round_trips;
mod sets;
mod side_lines;

use janggi_records::{Problem, Record};

fn read(bytes: impl AsRef<[u8]>) -> Vec<Result<Record, Problem>> {
    let mut games = Vec::new();
    janggi_records::read(bytes.as_ref(), |game| games.push(game));
    games
}

#[track_caller]
fn one(bytes: impl AsRef<[u8]>) -> Record {
    let [game] = read(bytes).try_into().unwrap();
    game.unwrap()
}

fn moves(record: &Record) -> String {
    record.moves().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

/// Formats order their tags differently.
fn sorted(mut record: Record) -> Record {
    record.tags.sort();
    record
}

const GIB: &str = include_str!("../../../../tests/fixtures/two-games.gib");
