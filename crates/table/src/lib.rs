//! One match: who sits where, the set-up, proposals and take back. No Bevy, no I/O.

mod handicap;
#[cfg(test)]
mod tests;

pub use handicap::Handicap;
use janggi_rules::{Arrangement, Game, Move, Position, Refusal, RuleSet, Side};

/// Something a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// Try an arrangement; the board shows it at once.
    Arrange(Arrangement),
    /// Keep the arrangement on the board.
    Ready,
    /// Change the rule set, during set-up.
    ChooseRules(RuleSet),
    /// Change the handicap, during set-up.
    ChooseHandicap(Handicap),
    /// Move or pass.
    Play(Move),
    /// Undo the last move, or during set-up let Han choose again.
    TakeBack,
    /// Propose to decide on points.
    Propose,
    /// Accept the other side's proposal.
    Accept,
    /// Decline the other side's proposal.
    Decline,
    /// Give up.
    Resign,
}

/// Why an action changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Denial {
    /// The rules forbid it.
    Rules(Refusal),
    /// It is not that side's to do now.
    NotNow,
}

impl From<Refusal> for Denial {
    fn from(refusal: Refusal) -> Denial {
        Denial::Rules(refusal)
    }
}

/// A match between two sides, from set-up to result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    arrangements: [Arrangement; 2],
    handicap: Handicap,
    arranging: Option<Side>,
    game: Game,
    proposer: Option<Side>,
}

impl Table {
    /// A new match, with Han about to choose an arrangement.
    pub fn new(rules: RuleSet) -> Table {
        Table::with_handicap(rules, Handicap::default())
    }

    /// The same, with pieces given up.
    pub fn with_handicap(rules: RuleSet, handicap: Handicap) -> Table {
        let game = Game::new(rules, handicap.applied_to(Position::default()));
        Table { arranging: Some(Side::Han), handicap, ..Table::playing(game) }
    }

    /// A match that is past its set-up.
    pub fn playing(game: Game) -> Table {
        let (arrangements, handicap) = Default::default();
        Table { arrangements, handicap, arranging: None, game, proposer: None }
    }

    /// A match as it was stored.
    pub fn resumed(game: Game, handicap: Handicap, proposer: Option<Side>) -> Table {
        let proposer = proposer.filter(|_| game.outcome().is_none());
        Table { handicap, proposer, ..Table::playing(game) }
    }

    /// The game; during set-up, the one that the present choices would start.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The side that is choosing an arrangement.
    pub fn arranging(&self) -> Option<Side> {
        self.arranging
    }

    /// A side's arrangement so far.
    pub fn arrangement(&self, side: Side) -> Arrangement {
        self.arrangements[side as usize]
    }

    /// The handicap that was chosen at the set-up.
    pub fn handicap(&self) -> Handicap {
        self.handicap
    }

    /// The side whose proposal to decide on points awaits an answer.
    pub fn proposer(&self) -> Option<Side> {
        self.proposer
    }

    /// The side to move, while the game is being played.
    pub fn mover(&self) -> Option<Side> {
        (self.arranging.is_none() && self.game.outcome().is_none())
            .then(|| self.game.position().turn())
    }

    /// Carries out what `side` does, or says why not and changes nothing.
    pub fn act(&mut self, side: Side, action: Action) -> Result<(), Denial> {
        match self.arranging {
            Some(chooser) if chooser == side => self.set_up(side, action),
            Some(_) => Err(Denial::NotNow),
            None => self.play(side, action),
        }
    }

    fn set_up(&mut self, side: Side, action: Action) -> Result<(), Denial> {
        let mut rules = self.game.rules();
        match (action, side) {
            (Action::Arrange(arrangement), _) => self.arrangements[side as usize] = arrangement,
            (Action::ChooseRules(chosen), _) => rules = chosen,
            (Action::ChooseHandicap(chosen), _) => self.handicap = chosen.in_effect(),
            (Action::Ready, Side::Han) => self.arranging = Some(Side::Cho),
            (Action::Ready, Side::Cho) => self.arranging = None,
            (Action::TakeBack, Side::Cho) => self.arranging = Some(Side::Han),
            _ => return Err(Denial::NotNow),
        }
        let [cho, han] = self.arrangements;
        self.game = Game::new(rules, self.handicap.applied_to(Position::start(cho, han)));
        Ok(())
    }

    fn play(&mut self, side: Side, action: Action) -> Result<(), Denial> {
        let asked = self.proposer == Some(side.opponent());
        match action {
            Action::TakeBack if self.game.take_back() => self.proposer = None,
            _ if self.game.outcome().is_some() => return Err(Refusal::GameOver.into()),
            Action::Play(mv) if self.mover() == Some(side) => {
                self.game.play(mv)?;
                // Moving instead of answering lets a proposal lapse.
                self.proposer.take_if(|_| asked);
            }
            Action::Propose if self.proposer.is_none() => self.proposer = Some(side),
            // Two proposals are an agreement.
            Action::Propose | Action::Accept if asked => self.game.agree()?,
            Action::Decline if asked => self.proposer = None,
            Action::Resign => self.game.resign(side)?,
            _ => return Err(Denial::NotNow),
        }
        self.proposer.take_if(|_| self.game.outcome().is_some());
        Ok(())
    }
}
