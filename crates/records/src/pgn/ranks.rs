//! pychess counts ranks from 1, and WinBoard from 0. A file does not say which it does.

use std::cmp::Ordering;

use super::moves::{Reading, replay};
use crate::fen::Fen;
use crate::movetext::{Word, words};
use crate::split::RawGame;
use crate::tags::FEN;
use crate::tags::{RULE_SET, WINBOARD_TAGS};
use crate::{Cause, Problem, Record, tag};
use janggi_rules::Position;

/// What the tags tell of the program that wrote a game.
struct Signs {
    first_rank: i8,
    /// Whether they settle it when the moves can be read either way.
    are_sure: bool,
    has_any_of_winboard: bool,
}

impl Signs {
    fn of(raw: &RawGame) -> Signs {
        let fen = raw.tag(FEN).map(Fen::split);
        let has_dashes = fen.as_ref().is_some_and(|fen| fen.has_dashes);
        let lacks_dashes = fen.as_ref().is_some_and(|fen| fen.lacks_dashes);
        let [has_men, has_family] = WINBOARD_TAGS.map(|name| raw.tag(name).is_some());
        let is_named = has_men || has_family || raw.texts().any(|text| text.contains('@'));
        let is_known = raw.tag(RULE_SET).is_some()
            || raw.tag(tag::SITE).is_some_and(|site| site.contains("pychess"));
        let (first_rank, are_sure) = match () {
            _ if raw.is_uci => (1, true),
            _ if is_named && fen.is_some() && !has_dashes => (0, true),
            // Others write VariantFamily too, with a whole FEN and ranks from 1.
            _ if has_men || lacks_dashes || is_named && !(has_family && has_dashes) => (0, false),
            _ => (1, is_known),
        };
        Signs { first_rank, are_sure, has_any_of_winboard: is_named || lacks_dashes }
    }
}

fn names_rank_zero(raw: &RawGame) -> bool {
    raw.texts()
        .flat_map(words)
        .any(|(word, _)| matches!(word, Word::Move(san, _) if san.names_rank_zero()))
}

/// The moves decide if they can, then the marks of capture and check, then the tags.
pub fn read(raw: &RawGame, start: Position) -> Result<Record, Problem> {
    let signs = Signs::of(raw);
    let likely = replay(raw, start, signs.first_rank);
    if signs.are_sure && signs.first_rank == 1 && (likely.is_ok() || !names_rank_zero(raw)) {
        return likely.map(|reading| reading.record);
    }
    let doubt = |Reading { mut record, .. }, first_rank| {
        let cause = if first_rank == 0 { Cause::RanksFromZero } else { Cause::RanksFromOne };
        record.warnings.insert(0, Problem::of_start("", cause));
        record
    };
    match (likely, replay(raw, start, 1 - signs.first_rank)) {
        (Ok(likely), Err(_)) => Ok(likely.record),
        // A short game with a slip in it may fit the other way by chance.
        (Err(_), Ok(other)) if signs.has_any_of_winboard || names_rank_zero(raw) => {
            Ok(other.record)
        }
        (Err(_), Ok(other)) => Ok(doubt(other, 0)),
        (Err(likely), Err(other)) => {
            Err(if other.move_number > likely.move_number { other } else { likely })
        }
        (Ok(likely), Ok(other)) => Ok(match other.slips.cmp(&likely.slips) {
            Ordering::Less if !signs.are_sure => other.record,
            Ordering::Greater => likely.record,
            _ if signs.are_sure || likely.record.moves() == other.record.moves() => likely.record,
            _ => doubt(likely, signs.first_rank),
        }),
    }
}
