//! `janggi-cli convert`.

use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;

use clap::ValueEnum;
use serde::{Serialize, Serializer};

use crate::records::{self, Format, MAX_BYTES, Record, Verdict, Written};
use crate::rules::Move;

#[derive(Clone, Copy, ValueEnum)]
pub enum Target {
    /// Korean programs' format, in CP949
    Gib,
    /// As pychess writes it, in UTF-8
    Pgn,
    /// One JSON object a game
    Jsonl,
}

/// Returns whether every game was converted.
pub fn convert(path: &Path, target: Target) -> io::Result<bool> {
    let name = if path == "-" { "standard input".into() } else { path.to_string_lossy() };
    let bytes = load(path).map_err(|error| io::Error::other(format!("{name}: {error}")))?;
    let (mut output, mut errors) =
        (BufWriter::new(io::stdout().lock()), BufWriter::new(io::stderr().lock()));
    let (mut number, mut is_whole, mut written) = (0, true, Ok(()));
    records::read(&bytes, |game| {
        number += 1;
        let complaint = match game.map(|record| render(&record, target)) {
            Ok(Written { bytes, lost }) => {
                written =
                    std::mem::replace(&mut written, Ok(())).and_then(|()| output.write_all(&bytes));
                (!lost.is_empty())
                    .then(|| format!("the format cannot hold {lost:?}, so stand-ins were written"))
            }
            Err(problem) => {
                is_whole = false;
                Some(problem.to_string())
            }
        };
        complaint
            .map(|complaint| writeln!(errors, "janggi-cli: {name}: game {number}, {complaint}"));
    });
    written.and_then(|()| output.flush())?;
    if number == 0 {
        return Err(io::Error::other(format!(
            "{name}: no .gib or PGN game, FEN or link was found"
        )));
    }
    Ok(is_whole)
}

fn load(path: &Path) -> io::Result<Vec<u8>> {
    let too_large =
        || io::Error::other(format!("larger than {} MB; split it first", MAX_BYTES / 1_000_000));
    let source: Box<dyn Read> = if path == "-" {
        Box::new(io::stdin())
    } else {
        let file = File::open(path)?;
        Box::new((file.metadata()?.len() <= MAX_BYTES).then_some(file).ok_or_else(too_large)?)
    };
    let mut bytes = Vec::new();
    source.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
    (bytes.len() as u64 <= MAX_BYTES).then_some(bytes).ok_or_else(too_large)
}

#[derive(Serialize)]
struct JsonGame<'a> {
    comments: &'a [(usize, String)],
    fen: String,
    #[serde(serialize_with = "as_texts")]
    moves: &'a [Move],
    tags: &'a [(String, String)],
    winner: Option<&'static str>,
}

/// Without a `String` for each move, of which a large file has millions.
fn as_texts<S: Serializer>(moves: &[Move], serializer: S) -> Result<S::Ok, S::Error> {
    struct Text(Move);

    impl Serialize for Text {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            serializer.collect_str(&self.0)
        }
    }
    serializer.collect_seq(moves.iter().copied().map(Text))
}

fn render(record: &Record, target: Target) -> Written {
    match target {
        Target::Gib => Format::Gib.write(record),
        Target::Pgn => Format::Pgn.write(record),
        Target::Jsonl => {
            let line = JsonGame {
                comments: &record.comments(),
                fen: record.start().to_string(),
                moves: record.moves(),
                tags: &record.tags,
                winner: record.result.map(Verdict::name),
            };
            let mut bytes = serde_json::to_vec(&line).expect("it holds only texts and lists");
            bytes.push(b'\n');
            Written { bytes, lost: Vec::new() }
        }
    }
}
