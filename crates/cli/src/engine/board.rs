//! The game on another program's board. Such boards follow Fairy-Stockfish, whose rules differ a
//! little from ours of the same name.

use janggi_records::{VARIANTS, pychess_bikjang};
use janggi_rules::{Ending, Game, Move, Position, RuleSet};

pub fn rules_named(variant: &str) -> Result<RuleSet, String> {
    let known = VARIANTS.iter().find(|(name, _)| name.eq_ignore_ascii_case(variant));
    known.map(|&(_, rules)| rules).ok_or(format!("unknown variant: {variant}"))
}

/// A start and the possible moves that were made from it.
#[derive(Clone, Default)]
pub struct Board {
    pub start: Position,
    pub moves: Vec<Move>,
}

impl Board {
    pub fn game(&self, rules: RuleSet) -> Game {
        Game::followed(rules, self.start, &self.moves)
    }

    /// It goes on past those of our endings that the board does not have.
    pub fn game_there(&self, rules: RuleSet) -> Game {
        let game = self.game(rules);
        let goes_on = game.outcome().is_some_and(|outcome| is_played_through(outcome.reason));
        if goes_on { Game::replayed(rules, self.start, &self.moves) } else { game }
    }
}

/// Whether such a board plays on where our game ends in this way.
pub fn is_played_through(ending: Ending) -> bool {
    matches!(ending, Ending::Limit | Ending::Stalemate)
}

/// Whether it leaves the generals facing, as there only a pass may.
pub fn is_refused(rules: RuleSet, position: &Position, mv: Move) -> bool {
    !mv.is_pass() && [*position, position.after(mv)].iter().all(|it| pychess_bikjang(rules, it))
}

/// Whether it is a pass in check that accepts bikjang, which only such a board allows.
pub fn is_closing_pass(rules: RuleSet, position: &Position, mv: Move) -> bool {
    mv == position.pass() && position.in_check() && pychess_bikjang(rules, position)
}

/// The moves that both allow. If there is none and the board still expects one, it is the pass.
pub fn allowed_moves(game: &Game) -> Vec<Move> {
    let (rules, position) = (game.rules(), game.position());
    let mut moves = game.legal_moves().to_vec();
    moves.retain(|&mv| !is_refused(rules, position, mv));
    let has_ended = matches!(game.positions(), [.., before, _] if pychess_bikjang(rules, before));
    if moves.is_empty() && !has_ended && is_closing_pass(rules, position, position.pass()) {
        moves.push(position.pass());
    }
    moves
}
