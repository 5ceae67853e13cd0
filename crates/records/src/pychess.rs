//! Where Fairy-Stockfish, which judges games for pychess, ends a game that we play on.

use super::{Cause, Problem, Record, algebraic};
use janggi_rules::{Position, RuleSet};

/// Whether it sees bikjang under the name of these rules. It asks for no capture first.
pub fn pychess_bikjang(rules: RuleSet, position: &Position) -> bool {
    matches!(rules, RuleSet::Federation | RuleSet::Traditional)
        && RuleSet::Traditional.bikjang(position)
}

/// The first move of the main line that it will refuse in our PGN.
pub fn pychess_refusal(record: &Record) -> Option<Problem> {
    let mut before = record.start();
    let (mut faced, mut ending, mut has_passed) =
        (pychess_bikjang(record.rules, &before), None, false);
    for (index, &mv) in record.moves().iter().enumerate() {
        let after = before.after(mv);
        let faces = pychess_bikjang(record.rules, &after);
        // Only a pass may leave the generals facing, and it ends the game.
        let is_unbroken = (faced && faces).then_some(Cause::ThroughBikjang);
        if let Some(cause) = ending.or(is_unbroken.filter(|_| !mv.is_pass())) {
            return Some(Problem::at(index + 1, &algebraic(&before, mv), cause));
        }
        ending = is_unbroken.or((has_passed && mv.is_pass()).then_some(Cause::AfterPasses));
        (before, faced, has_passed) = (after, faces, mv.is_pass());
    }
    None
}
