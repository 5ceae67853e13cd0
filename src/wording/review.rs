//! What a review says of a game, and of each mistake.

use super::{about_mate, notation};
use crate::locale::Words;
use janggi_activity::Study;
use janggi_engine::explanation::{Gain, Reason};
use janggi_engine::review::{Analysis, Fault};
use janggi_rules::{Ending, Game, Piece, Side};

pub fn fault_name(fault: Fault, words: &Words) -> String {
    words.get(if fault == Fault::Blunder { "blunder" } else { "mistake" })
}

/// One sentence.
pub fn explain_move(reason: Reason, words: &Words) -> String {
    let (verb, gain) = match reason {
        Reason::Allows(gain) => ("allows", gain),
        Reason::Misses(gain) => ("misses", gain),
        Reason::Weakens => return words.get("weakens"),
    };
    let name = |piece: Piece| words.about_piece("role", piece);
    match gain {
        Gain::Win { winner, ending, moves } => {
            let manner = match ending {
                Ending::Checkmate => "checkmate",
                Ending::Bikjang => "bikjang",
                _ => "points",
            };
            about_mate(&format!("{verb}-{manner}"), moves.max(1), winner, words)
        }
        Gain::Fork { by, taken, other } => {
            let id = format!("{verb}-fork{}", if taken == other { "-alike" } else { "" });
            words.with(
                &id,
                &[
                    ("side", by.side.name()),
                    ("by", &name(by)),
                    ("taken", &name(taken)),
                    ("other", &name(other)),
                ],
            )
        }
        Gain::Capture { by, taken, at, moves, is_trade } => {
            let kind = if is_trade { "trade" } else { "capture" };
            let id = format!("{verb}-{kind}{}", if moves > 1 { "-later" } else { "" });
            let (point, count) = (words.notation.point(at), moves.to_string());
            words.with(
                &id,
                &[
                    ("side", by.side.name()),
                    ("by", &name(by)),
                    ("taken", &name(taken)),
                    ("particle", object_particle(&name(taken))),
                    ("point", &point),
                    ("count", &count),
                ],
            )
        }
    }
}

/// In Korean it depends on whether the word ends in a consonant. Syllables come in runs of 28,
/// and the first of each has none.
fn object_particle(word: &str) -> &'static str {
    let syllable = word.chars().last().and_then(|last| u32::from(last).checked_sub('가'.into()));
    if syllable.is_some_and(|index| index % 28 != 0) { "을" } else { "를" }
}

/// Nothing, once every position is judged.
pub fn review_progress(game: &Game, analysis: &Analysis, words: &Words) -> Option<String> {
    let [done, count] = [analysis.answers().len(), game.positions().len()].map(|it| it.to_string());
    (!analysis.is_complete(game))
        .then(|| words.with("analysing", &[("done", &done), ("count", &count)]))
}

/// A line for each side, and one for where the game turned. None until every position is judged.
pub fn summary(study: &Study, words: &Words) -> Vec<String> {
    let game = study.main();
    let Some(analysis) = study.analysis().filter(|it| it.is_complete(game)) else {
        return Vec::new();
    };
    let performance = |side: Side| {
        let performance = analysis.performance(game, side);
        let [accuracy, mistakes, blunders] =
            [performance.accuracy?.into(), performance.mistakes, performance.blunders]
                .map(|it| it.to_string());
        let numbers =
            [("accuracy", &*accuracy), ("mistakes", &*mistakes), ("blunders", &*blunders)];
        Some(words.with("performance", &[&numbers[..], &[("side", side.name())]].concat()))
    };
    let turn = match analysis.turning_point(game) {
        Some(index) => {
            let mv = notation(&game.positions()[index], game.moves()[index], words);
            words.with("turning-point", &[("number", &(index + 1).to_string()), ("move", &mv)])
        }
        None => words.get("no-turning-point"),
    };
    Side::ALL.into_iter().filter_map(performance).chain([turn]).collect()
}
