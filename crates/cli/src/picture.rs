//! `janggi-cli picture`.

use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};

use crate::input::Input;
use janggi_picture::art::PieceSet;
use janggi_picture::{Error, Format, Job, MAX_POSITIONS, Notation, Options};
use janggi_records::{Record, tag};

#[derive(Args)]
pub struct Arguments {
    /// A .gib or PGN file, or a list of FENs, links or UCI lines; - for standard input
    file: PathBuf,
    /// What to write to standard output
    #[arg(long, value_name = "FORMAT")]
    to: OutputFormat,
    /// The position after this many moves of the main line; 0 is the start [default: where a link
    /// opens, or else the end; for gif, the end; for html, the game's problem]
    #[arg(long = "move", value_name = "N")]
    moves: Option<usize>,
    /// Which game of the file, counted from 1 [default: the first; for html, all]
    #[arg(long, value_name = "N")]
    game: Option<NonZeroUsize>,
    /// How the pieces look
    #[arg(long, value_name = "SET", default_value = "traditional", value_parser = one_of(PIECES))]
    pieces: PieceSet,
    /// Put the other side at the bottom
    #[arg(long)]
    flip: bool,
    /// Of the coordinates, and of a sheet's answers [default: korean in Korean, or else algebraic]
    #[arg(long, value_parser = one_of(NOTATIONS))]
    notation: Option<Notation>,
    /// Of a sheet's own words
    #[arg(long, default_value = "en", value_parser = ["en", "ko", "ja", "zh"])]
    language: String,
    /// A sheet's heading, or an SVG's title [default: from the record's tags]
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum OutputFormat {
    /// One position, as vectors
    Svg,
    /// One position, as pixels
    Png,
    /// The moves up to a position, as an animation
    Gif,
    /// A sheet to print: a position of each game, six to a page, and then the answers
    Html,
}

const PIECES: &[(&str, PieceSet)] = &[
    ("traditional", PieceSet::Traditional),
    ("hanja", PieceSet::Hanja),
    ("hangul", PieceSet::Hangul),
    ("pictures", PieceSet::Pictures),
];
const NOTATIONS: &[(&str, Notation)] = &[
    ("algebraic", Notation::Algebraic),
    ("korean", Notation::Korean),
    ("hangul", Notation::Hangul),
];

fn one_of<T: Copy + Send + Sync>(named: &'static [(&str, T)]) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(named.iter().map(|&(name, _)| name))
        .map(|given| named.iter().find(|(name, _)| *name == given).expect("clap has checked").1)
}

pub fn picture(arguments: &Arguments) -> io::Result<()> {
    let format = match arguments.to {
        OutputFormat::Svg => Format::Svg,
        OutputFormat::Png => Format::Png,
        OutputFormat::Gif => Format::Gif,
        OutputFormat::Html => Format::Html,
    };
    if matches!(format, Format::Png | Format::Gif) && io::stdout().is_terminal() {
        let example = format!("> janggi.{}", format.extension());
        return Err(io::Error::other(format!("this is not text; add {example} to save it")));
    }
    let bytes = make(arguments, format)?;
    let mut output = io::stdout().lock();
    output.write_all(&bytes)?;
    output.flush()
}

fn make(arguments: &Arguments, format: Format) -> io::Result<Vec<u8>> {
    let input = Input(&arguments.file);
    let mut reader = input.open()?;
    let first = arguments.game.map_or(1, NonZeroUsize::get);
    let takes_all = format == Format::Html && arguments.game.is_none();
    let last = if takes_all { MAX_POSITIONS + 1 } else { first };
    let (mut records, mut count) = (Vec::new(), 0);
    for game in reader.by_ref().take(last) {
        count += 1;
        if count >= first {
            let record = game.map_err(|problem| input.error(format!("game {count}, {problem}")))?;
            for warning in &record.warnings {
                eprintln!("{}", input.complaint(count, format!("warning: {warning}")));
            }
            let record = opened(record, format, arguments.moves);
            records.push(record.map_err(|error| input.error(format!("game {count} {error}")))?);
        }
    }
    input.close(reader, count)?;
    if count < first {
        return Err(input.error(format!("there is no game {first}; the last is {count}")));
    }
    let usual = if arguments.language == "ko" { Notation::Korean } else { Notation::Algebraic };
    let options = Options {
        pieces: arguments.pieces,
        notation: arguments.notation.unwrap_or(usual),
        flipped: arguments.flip,
        language: arguments.language.clone(),
        title: arguments.title.clone().unwrap_or_else(|| janggi_picture::title(&records)),
        ..Options::default()
    };
    Job { format, options, records }.run().map_err(|error| match error {
        Error::TooManyMoves => input.error(format!("{error}; end it earlier with --move")),
        Error::TooManyPositions => {
            input.error(format!("{error}; split the file, or choose with --game"))
        }
        _ => input.error(error),
    })
}

/// The record, opening at the position to draw.
fn opened(record: Record, format: Format, moves: Option<usize>) -> Result<Record, String> {
    let length = record.moves().len();
    let moves = match (moves, format) {
        (Some(moves), _) if moves > length => {
            return Err(format!("has no move {moves}; it ends at move {length}"));
        }
        (Some(moves), _) => moves,
        (None, Format::Gif) => length,
        (None, _) if !record.opens_at.is_empty() => return Ok(record),
        (None, Format::Html) => problem(&record),
        (None, _) => length,
    };
    Ok(Record { opens_at: record.moves()[..moves].to_vec(), ..record })
}

/// After how many moves a game sets a problem: at a start that was set up, or else at its first note.
fn problem(record: &Record) -> usize {
    if record.start().arrangements().is_none() || record.tag(tag::STIPULATION).is_some() {
        return 0;
    }
    record.comments().first().map_or(record.moves().len(), |&(moves, _)| moves)
}
