//! A game's result, as .gib and PGN word it.

use super::Verdict;
use super::notation::{side_name, side_named};
use janggi_rules::Side;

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
