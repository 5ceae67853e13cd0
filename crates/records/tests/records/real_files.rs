//! Real players' files. Their rights are unclear, so they are read from outside the repository.

use std::io::Write;
use std::path::PathBuf;

use janggi_records::{Format, Verdict, algebraic};
use serde_json::{Value, json};

use super::{one, read, sorted};

const BESIDE_THE_CLONE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/records");

fn folder() -> Option<PathBuf> {
    let named = std::env::var_os("JANGGI_RECORDS");
    let folder = PathBuf::from(named.clone().unwrap_or(BESIDE_THE_CLONE.into()));
    if !folder.exists() {
        assert!(named.is_none(), "{} is missing", folder.display());
        // Written directly, since the test runner hides what a passing test prints.
        let note =
            format!("{} is missing, so only our own fixtures are tested\n", folder.display());
        std::io::stderr().write_all(note.as_bytes()).unwrap();
    }
    folder.exists().then_some(folder)
}

#[test]
fn every_file_gives_its_expected_games_and_they_survive_both_formats() {
    let Some(folder) = folder() else { return };
    let expected = std::fs::read_to_string(folder.join("expected.jsonl")).unwrap();
    let expected: Vec<Value> =
        expected.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(expected.len() > 100);
    for games in expected.chunk_by(|a, b| a["file"] == b["file"]) {
        let file = games[0]["file"].as_str().unwrap();
        let found = read(std::fs::read(folder.join(file)).unwrap());
        assert_eq!(found.len(), games.len(), "{file}");
        for (record, expected) in found.into_iter().map(Result::unwrap).zip(games) {
            assert_eq!(record.warnings, [], "{file}");
            let moves: Vec<String> = record.moves().iter().map(ToString::to_string).collect();
            let winner = record.result.map(Verdict::name);
            assert_eq!(
                &json!({"file": file, "fen": record.start().to_string(), "moves": moves, "winner": winner}),
                expected
            );
            for format in [Format::Gib, Format::Pgn] {
                assert_eq!(
                    sorted(one(format.write(&record).bytes)),
                    sorted(record.clone()),
                    "{file}"
                );
            }
        }
    }
}

#[test]
fn our_san_is_the_san_of_pychess() {
    let Some(folder) = folder() else { return };
    let text = std::fs::read_to_string(folder.join("san.pgn")).unwrap();
    let theirs = text.lines().filter(|line| line.starts_with("1.")).flat_map(str::split_whitespace);
    let theirs: Vec<&str> = theirs.filter(|word| word.starts_with(char::is_uppercase)).collect();
    let records: Vec<_> = read(&text).into_iter().map(Result::unwrap).collect();
    let ours: Vec<String> = records
        .iter()
        .flat_map(|record| record.steps())
        .map(|(before, mv)| algebraic(&before, mv))
        .collect();
    assert_eq!(ours, theirs);
}
