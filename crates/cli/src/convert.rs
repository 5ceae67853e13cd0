//! `janggi-cli convert`.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use clap::ValueEnum;

use crate::input::Input;
use janggi_records::{Format, Record, Verdict, Written};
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
    let input = Input(path);
    let mut reader = input.open()?;
    let mut output = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let mut errors = BufWriter::new(io::stderr().lock());
    let (mut number, mut is_whole) = (0, true);
    for game in &mut reader {
        number += 1;
        let mut complain = |complaint: &dyn Display| {
            let _ = writeln!(errors, "{}", input.complaint(number, complaint));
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
    input.close(reader, number).map(|()| is_whole)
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
    write!(line, r#"],"rules":"{}","tags":"#, record.rules.name())?;
    serde_json::to_writer(&mut line, &record.tags)?;
    line.extend(br#","winner":"#);
    serde_json::to_writer(&mut line, &record.result.map(Verdict::name))?;
    line.extend(b"}\n");
    Ok(line)
}
