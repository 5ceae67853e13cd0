//! PGN: written as pychess writes it, with Cho as White, and read in other programs' dialects too.

mod moves;
mod prose;
mod ranks;
mod write;

use super::split::RawGame;
use super::start::{Starts, first_fitting};
use super::{Cause, Problem, Record, header};
pub use prose::has_moves;
pub use write::write;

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
