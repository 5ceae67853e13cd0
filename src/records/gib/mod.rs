//! .gib, the format of Korean programs. It has no written standard; docs/records.md describes it.

pub mod board;
mod extras;
mod moves;
mod words;
mod write;

use super::split::RawGame;
use super::start::{Starts, first_fitting};
use super::{Cause, Problem, Record, Verdict, header};
use crate::rules::Side;
pub use extras::COMMANDS;
pub use moves::has_moves;
use words::Points;
pub use words::narrowed;
pub use write::write;

pub fn side_name(side: Side) -> &'static str {
    ["초", "한"][side as usize]
}

pub fn side_named(name: char) -> Option<Side> {
    match name {
        '초' | '楚' => Some(Side::Cho),
        '한' | '漢' => Some(Side::Han),
        _ => None,
    }
}

pub fn verdict(text: &str) -> Option<Verdict> {
    match text.chars().next().and_then(side_named) {
        _ if text.contains("무승부") => Some(Verdict::Drawn),
        Some(loser) if text.ends_with('패') => Some(Verdict::Won(loser.opponent())),
        Some(winner) if text.contains('승') => Some(Verdict::Won(winner)),
        _ => None,
    }
}

pub fn plain_result(result: Verdict) -> String {
    match result {
        Verdict::Won(side) => format!("{} 승", side_name(side)),
        Verdict::Drawn => "무승부".to_owned(),
    }
}

pub fn read(raw: &RawGame) -> Result<Record, Problem> {
    let starts = Starts::read(raw)?;
    let replay = |start| match raw.tag(header::COORDINATES) {
        Some("구좌표") => moves::replay(raw, start, Points::Old),
        _ if starts.is_turned => moves::replay(raw, start, Points::Turned).or_else(|turned| {
            let usual = moves::replay(raw, start, Points::Usual);
            usual.map_err(
                |usual| if usual.move_number > turned.move_number { usual } else { turned },
            )
        }),
        _ => moves::replay(raw, start, Points::Usual),
    };
    let (mut record, has_rival) = first_fitting(&starts.positions(), replay)?;
    if has_rival && !record.moves().is_empty() {
        record.warn(Problem::of_start("", Cause::GuessedArrangement));
    }
    header::read(raw, starts, &mut record)?;
    Ok(record)
}
