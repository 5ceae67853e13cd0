//! A whole game in a link's fragment: one byte a move.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use sha2::{Digest, Sha256};

use super::{Cause, Problem, Record, Verdict};
use crate::rules::{Arrangement, Move, Position, RuleSet, Side};

pub const MARK: &str = "#game=";
const VERSION: u8 = 1;
/// In place of the arrangements: a FEN follows, after its length.
const FREE_START: u8 = 0xff;
const RULE_SETS: [RuleSet; 3] = [RuleSet::Federation, RuleSet::NoBikjang, RuleSet::Traditional];
const RESULTS: [Option<Verdict>; 4] =
    [None, Some(Verdict::Won(Side::Cho)), Some(Verdict::Won(Side::Han)), Some(Verdict::Drawn)];

/// Sorted, so that links do not depend on the generator's order.
fn choices(position: &Position) -> Vec<Move> {
    let mut moves = position.legal_moves();
    moves.sort_unstable();
    moves
}

fn index_of<T: PartialEq>(list: &[T], item: T) -> u8 {
    list.iter().position(|other| *other == item).unwrap_or_default() as u8
}

/// Chat apps cut links short, and a shorter list of moves would still be a game.
fn checksum(bytes: &[u8]) -> [u8; 3] {
    let digest = Sha256::digest(bytes);
    [digest[0], digest[1], digest[2]]
}

/// `#game=…`, with the start, the moves, the rule set and the result.
pub fn write(record: &Record) -> String {
    let mut bytes =
        vec![VERSION, index_of(&RULE_SETS, record.rules) << 2 | index_of(&RESULTS, record.result)];
    match record.start().arrangements() {
        Some([cho, han]) => {
            bytes.push(index_of(&Arrangement::ALL, cho) << 2 | index_of(&Arrangement::ALL, han))
        }
        None => {
            let fen = record.start().to_string();
            bytes.extend([FREE_START, fen.len() as u8].into_iter().chain(fen.bytes()));
        }
    }
    bytes.extend(record.steps().map(|(position, mv)| index_of(&choices(&position), mv)));
    bytes.extend(checksum(&bytes));
    format!("{MARK}{}", URL_SAFE_NO_PAD.encode(bytes))
}

/// Reads what follows `MARK`, up to the first character that cannot belong to it.
pub fn read(fragment: &str) -> Result<Record, Problem> {
    let code = fragment
        .split(|c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '_')
        .next()
        .unwrap_or_default();
    let bytes = URL_SAFE_NO_PAD.decode(code).unwrap_or_default();
    let cause = if bytes.first().is_some_and(|&version| version > VERSION) {
        Cause::NewerLink
    } else {
        Cause::DamagedLink
    };
    let checked = bytes.split_last_chunk().filter(|(content, sum)| checksum(content) == **sum);
    checked.and_then(|(content, _)| unpack(content)).ok_or(Problem::of_start(code, cause))
}

fn unpack(bytes: &[u8]) -> Option<Record> {
    let (&[VERSION, flags, start], rest) = bytes.split_first_chunk()? else { return None };
    let (start, indices) = if start == FREE_START {
        let (&length, rest) = rest.split_first()?;
        let (fen, indices) = rest.split_at_checked(length.into())?;
        (str::from_utf8(fen).ok()?.parse().ok()?, indices)
    } else {
        let cho = *Arrangement::ALL.get(usize::from(start >> 2))?;
        (Position::start(cho, Arrangement::ALL[usize::from(start & 3)]), rest)
    };
    let mut record = Record::new(start);
    record.rules = *RULE_SETS.get(usize::from(flags >> 2))?;
    record.result = RESULTS[usize::from(flags & 3)];
    for &index in indices {
        record.push(*choices(record.end()).get(usize::from(index))?).ok()?;
    }
    Some(record)
}
