//! .gib, the format of Korean programs. It has no written standard; docs/records.md describes it.

mod extras;
mod moves;
mod words;
mod write;

use super::split::RawGame;
use super::start::{Starts, first_fitting};
use super::{Cause, Problem, Record, header, tags};
pub use moves::has_moves;
use words::Numbering;
pub use write::write;

pub fn read(raw: &RawGame) -> Result<Record, Problem> {
    let starts = Starts::read(raw)?;
    let replay = |start| match raw.tag(tags::COORDINATES) {
        Some("구좌표") => moves::replay(raw, start, Numbering::Old),
        _ if starts.is_turned => moves::replay(raw, start, Numbering::Turned).or_else(|turned| {
            let usual = moves::replay(raw, start, Numbering::Usual);
            usual.map_err(
                |usual| if usual.move_number > turned.move_number { usual } else { turned },
            )
        }),
        _ => moves::replay(raw, start, Numbering::Usual),
    };
    let (mut record, has_rival) = first_fitting(&starts.positions(), replay)?;
    if has_rival && !record.moves().is_empty() {
        record.warn(Problem::of_start("", Cause::GuessedArrangement));
    }
    header::read(raw, starts, &mut record)?;
    Ok(record)
}
