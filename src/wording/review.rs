//! What a review says of a game, and of each mistake.

use super::notation;
use crate::locale::Words;
use janggi_activity::Study;
use janggi_engine::explanation::{Phrases, Purpose, Reason};
use janggi_engine::review::{Analysis, Fault};
use janggi_rules::{Game, Point, Side};

pub fn fault_name(fault: Fault, words: &Words) -> String {
    words.get(if fault == Fault::Blunder { "blunder" } else { "mistake" })
}

impl Phrases for Words {
    fn message(&self, id: &str, arguments: &[(&str, &str)]) -> String {
        self.with(id, arguments)
    }

    fn point(&self, point: Point) -> String {
        self.notation.point(point)
    }
}

/// What is wrong with a move.
pub fn explain_move(reason: Reason, words: &Words) -> String {
    reason.sentence(words)
}

/// What a good move is for.
pub fn explain_purpose(purpose: Purpose, words: &Words) -> String {
    purpose.sentence(words)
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
