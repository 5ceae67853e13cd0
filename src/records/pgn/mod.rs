//! PGN: written as pychess writes it, with Cho as White, and read in other programs' dialects too.

mod moves;
mod prose;
mod ranks;
mod words;
mod write;

use super::split::RawGame;
use super::start::{Starts, first_fitting};
use super::{Cause, Problem, Record, Verdict, header};
use crate::rules::Side;
pub use prose::{has_moves, looks_like_content};
pub use words::nag_named;
pub use write::write;

/// The first for a result is the one that is written.
const RESULTS: [(&str, Option<Verdict>); 7] = [
    ("1-0", Some(Verdict::Won(Side::Cho))),
    ("0-1", Some(Verdict::Won(Side::Han))),
    ("1/2-1/2", Some(Verdict::Drawn)),
    ("*", None),
    ("½-½", Some(Verdict::Drawn)),
    ("0.5-0.5", Some(Verdict::Drawn)),
    ("1/2", Some(Verdict::Drawn)),
];

pub fn result_named(text: &str) -> Option<Option<Verdict>> {
    let text =
        || text.chars().filter(|&c| c != ' ').map(|c| if c == '–' || c == ':' { '-' } else { c });
    RESULTS.iter().find(|(name, _)| name.chars().eq(text())).map(|&(_, result)| result)
}

pub fn result_name(result: Option<Verdict>) -> &'static str {
    RESULTS.iter().find(|(_, known)| *known == result).map_or("*", |(name, _)| name)
}

pub fn read(raw: &RawGame) -> Result<Record, Problem> {
    header::check_variant(raw)?;
    let starts = Starts::read(raw)?;
    let mut positions = starts.positions();
    if !starts.is_stated() {
        // Unlike .gib, PGN has a usual start.
        positions.truncate(1);
    }
    let (mut record, has_rival) = first_fitting(&positions, |start| ranks::read(raw, start))?;
    if has_rival {
        record.warn(Problem::of_start("", Cause::GuessedArrangement));
    }
    header::read(raw, starts, &mut record)?;
    Ok(record)
}
