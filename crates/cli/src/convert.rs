//! `janggi-cli convert`.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;

use clap::ValueEnum;

use janggi_records::{Format, MAX_BYTES, Reader, Record, Verdict, Written};
use janggi_records::{pychess_refusal, write_point};

#[derive(Clone, Copy, ValueEnum)]
pub enum OutputFormat {
    /// Korean programs' format, in CP949
    Gib,
    /// As pychess writes it, in UTF-8
    Pgn,
    /// One JSON object a game
    Jsonl,
}

/// Returns whether every game was converted.
pub fn convert(path: &Path, target: OutputFormat) -> io::Result<bool> {
    let name = if path == "-" { "standard input".into() } else { path.to_string_lossy() };
    let bytes = load(path).map_err(|error| io::Error::other(format!("{name}: {error}")))?;
    let mut output = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let mut errors = BufWriter::new(io::stderr().lock());
    let (mut number, mut is_whole) = (0, true);
    for game in Reader::new(bytes) {
        number += 1;
        let mut complain = |complaint: &dyn Display| {
            let _ = writeln!(errors, "janggi-cli: {name}: game {number}, {complaint}");
        };
        let Ok(record) = game.inspect_err(|problem| complain(problem)) else {
            is_whole = false;
            continue;
        };
        let Written { bytes, lost } = render(&record, target);
        output.write_all(&bytes)?;
        let refusal =
            matches!(target, OutputFormat::Pgn).then(|| pychess_refusal(&record)).flatten();
        for warning in record.warnings.iter().chain(&refusal) {
            complain(&format_args!("warning: {warning}"));
        }
        if !lost.is_empty() {
            complain(&format_args!(
                "warning: CP949 cannot hold {lost:?}, so other programs will show their numbers"
            ));
        }
    }
    output.flush()?;
    if number == 0 {
        return Err(io::Error::other(format!(
            "{name}: no .gib or PGN game, FEN or link was found"
        )));
    }
    Ok(is_whole)
}

pub fn load(path: &Path) -> io::Result<Vec<u8>> {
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

fn render(record: &Record, target: OutputFormat) -> Written {
    match target {
        OutputFormat::Gib => Format::Gib.write(record),
        OutputFormat::Pgn => Format::Pgn.write(record),
        OutputFormat::Jsonl => {
            let bytes = json_line(record).expect("it holds only texts and lists");
            Written { bytes, lost: Vec::new() }
        }
    }
}

/// The moves need no escaping, and a large file has millions of them.
fn json_line(record: &Record) -> io::Result<Vec<u8>> {
    let mut line = Vec::with_capacity(600 + 9 * record.moves().len());
    line.extend(br#"{"comments":"#);
    serde_json::to_writer(&mut line, &record.comments())?;
    write!(line, r#","fen":"{}","moves":["#, record.start())?;
    for (index, mv) in record.moves().iter().enumerate() {
        line.extend(if index == 0 { &b"\""[..] } else { b",\"" });
        write_point(&mut line, mv.from);
        write_point(&mut line, mv.to);
        line.push(b'"');
    }
    line.extend(br#"],"tags":"#);
    serde_json::to_writer(&mut line, &record.tags)?;
    line.extend(br#","winner":"#);
    serde_json::to_writer(&mut line, &record.result.map(Verdict::name))?;
    line.extend(b"}\n");
    Ok(line)
}
