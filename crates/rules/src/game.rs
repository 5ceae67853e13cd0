//! A game: positions with their history, under one rule set.

use super::{Ending, Move, Outcome, Position, Refusal, RuleSet, Side, ToAndFro};

/// The most moves that a game has, both sides' together. See [`RuleSet::move_limit`].
pub const MOVE_LIMIT: usize = 400;

/// A game in progress or finished. Only allowed moves get in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: RuleSet,
    /// The start, then the position after each move.
    positions: Vec<Position>,
    moves: Vec<Move>,
    allowed: Vec<Move>,
    outcome: Option<Outcome>,
}

impl Game {
    /// A game from any position, which may already be over.
    pub fn new(rules: RuleSet, start: Position) -> Game {
        let mut game = Game {
            rules,
            positions: vec![start],
            moves: Vec::new(),
            allowed: Vec::new(),
            outcome: None,
        };
        game.assess();
        game
    }

    /// A record's game, whose moves obey the movement and check rules but may pass any ending.
    /// Only checkmate ends it, until another move is made.
    pub fn replayed(rules: RuleSet, start: Position, moves: &[Move]) -> Game {
        let mut game = Game::new(rules, start);
        for &mv in moves {
            game.positions.push(game.position().after(mv));
            game.moves.push(mv);
        }
        game.assess();
        game.outcome.take_if(|_| !game.allowed.is_empty());
        game
    }

    /// As played, if our rules would have let the game go on through these moves; else replayed.
    pub fn followed(rules: RuleSet, start: Position, moves: &[Move]) -> Game {
        let mut game = Game::new(rules, start);
        let is_whole = moves.iter().all(|&mv| game.play(mv).is_ok());
        if is_whole { game } else { Game::replayed(rules, start, moves) }
    }

    /// The rule set in use.
    pub fn rules(&self) -> RuleSet {
        self.rules
    }

    /// The current position.
    pub fn position(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// The starting position, then the position after each move.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The moves played.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The moves allowed now, the pass included; none once the game is over.
    pub fn legal_moves(&self) -> &[Move] {
        if self.outcome.is_some() { &[] } else { &self.allowed }
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Whether bikjang holds, so that the next move must break it or end the game.
    pub fn bikjang(&self) -> bool {
        self.rules.bikjang(self.position())
    }

    /// Whether the last two moves were passes.
    pub fn both_passed(&self) -> bool {
        matches!(self.moves[..], [.., first, second] if first.is_pass() && second.is_pass())
    }

    /// For the engine. `None` where the rules have no such ban.
    #[doc(hidden)]
    pub fn to_and_fro(&self) -> Option<ToAndFro> {
        let start = ToAndFro::new(self.positions[0].turn());
        let steps = self.positions.iter().zip(&self.moves);
        (self.rules == RuleSet::Modern)
            .then(|| steps.fold(start, |runs, (position, &mv)| runs.after(position, mv)))
    }

    /// Makes a move, or says why not and changes nothing.
    pub fn play(&mut self, mv: Move) -> Result<(), Refusal> {
        if self.outcome.is_some() {
            return Err(Refusal::GameOver);
        }
        let next = self.position().play(mv)?;
        if !self.allowed.contains(&mv) {
            return Err(self.ban(self.to_and_fro(), mv).unwrap_or(Refusal::Repetition));
        }
        self.positions.push(next);
        self.moves.push(mv);
        self.assess();
        Ok(())
    }

    /// Ends the game with a loss for `side`, whoever is to move.
    pub fn resign(&mut self, side: Side) -> Result<(), Refusal> {
        self.stop(Outcome { winner: Some(side.opponent()), reason: Ending::Resignation })
    }

    /// Ends the game by agreement: on points, or in a draw under the traditional rules.
    pub fn agree(&mut self) -> Result<(), Refusal> {
        self.stop(Outcome {
            winner: self.rules.verdict(self.position()),
            reason: Ending::Agreement,
        })
    }

    /// Whether there is a move, a resignation or an agreement to take back.
    pub fn can_take_back(&self) -> bool {
        self.stopped_by_players() || !self.moves.is_empty()
    }

    /// Undoes a resignation or an agreement if there is one, and otherwise the last move.
    /// Returns whether anything changed.
    pub fn take_back(&mut self) -> bool {
        if !self.stopped_by_players() {
            if self.moves.pop().is_none() {
                return false;
            }
            self.positions.pop();
        }
        self.assess();
        true
    }

    fn stopped_by_players(&self) -> bool {
        self.outcome
            .is_some_and(|end| matches!(end.reason, Ending::Resignation | Ending::Agreement))
    }

    fn stop(&mut self, outcome: Outcome) -> Result<(), Refusal> {
        if self.outcome.is_some() {
            return Err(Refusal::GameOver);
        }
        self.outcome = Some(outcome);
        Ok(())
    }

    fn assess(&mut self) {
        self.allowed = self.moves_after_ban();
        self.outcome = self.ending().map(|reason| {
            let winner = match reason {
                Ending::Checkmate => Some(self.position().turn().opponent()),
                _ => self.rules.verdict(self.position()),
            };
            Outcome { winner, reason }
        });
    }

    fn moves_after_ban(&self) -> Vec<Move> {
        let position = self.position();
        let possible = position.legal_moves();
        if !self.rules.bans_repetition(Side::ALL.map(|side| position.material(side))) {
            return possible;
        }
        let runs = self.to_and_fro();
        let fresh =
            Vec::from_iter(possible.iter().copied().filter(|&mv| self.ban(runs, mv).is_none()));
        // Out of check the pass remains, so this lifts the ban only where it would cause mate.
        if fresh.is_empty() { possible } else { fresh }
    }

    fn ban(&self, runs: Option<ToAndFro>, mv: Move) -> Option<Refusal> {
        let (position, next) = (self.position(), self.position().after(mv));
        let occurrences = self.positions.iter().filter(|&seen| *seen == next).count();
        if runs.is_some_and(|runs| runs.after(position, mv).refuses(position.turn())) {
            Some(Refusal::ToAndFro)
        } else if mv.is_pass() || occurrences < self.rules.most_occurrences() {
            None
        } else if self.rules == RuleSet::Modern {
            Some(Refusal::FourthRepetition)
        } else {
            Some(Refusal::Repetition)
        }
    }

    fn ending(&self) -> Option<Ending> {
        let traditional = self.rules == RuleSet::Traditional;
        let held_before =
            matches!(&self.positions[..], [.., before, _] if self.rules.bikjang(before));
        if held_before && self.bikjang() {
            Some(Ending::Bikjang)
        } else if self.allowed.is_empty() {
            Some(Ending::Checkmate)
        } else if self.rules.ends_at_two_passes() && self.both_passed() {
            Some(Ending::Passes)
        } else if traditional && self.allowed.iter().all(|mv| mv.is_pass()) {
            Some(Ending::Stalemate)
        } else if self.moves.len() >= self.rules.move_limit() {
            Some(Ending::Limit)
        } else {
            None
        }
    }
}
