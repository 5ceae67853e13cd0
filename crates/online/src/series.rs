//! A room's games, one after another, as both players' actions unfold them.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use janggi_rules::{Arrangement, Game, Move, Position, RuleSet, Side};
use janggi_table::{Action, Denial, Handicap, Table};

/// The host created the room. Sides swap at each rematch; seats never do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Seat {
    Host,
    Guest,
}

impl Seat {
    pub fn other(self) -> Seat {
        if self == Seat::Host { Seat::Guest } else { Seat::Host }
    }

    /// In the room's game with that number.
    pub fn side(self, game: usize) -> Side {
        if (self == Seat::Host) == game.is_multiple_of(2) { Side::Cho } else { Side::Han }
    }

    pub fn name(self) -> &'static str {
        if self == Seat::Host { "host" } else { "guest" }
    }
}

/// What the host chose for every game in the room.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub rules: RuleSet,
    /// As in the first game. It stays with the same player when sides swap.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub handicap: Option<Handicap>,
    /// In place of the arrangements and the handicap.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub start: Option<StartPosition>,
}

/// A position that was set up, as a FEN.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct StartPosition(pub Position);

impl From<StartPosition> for String {
    fn from(start: StartPosition) -> String {
        start.0.to_string()
    }
}

impl TryFrom<String> for StartPosition {
    type Error = janggi_rules::FenError;

    fn try_from(text: String) -> Result<StartPosition, Self::Error> {
        text.parse().map(StartPosition)
    }
}

impl Terms {
    fn table(self, game: usize) -> Table {
        if let Some(StartPosition(position)) = self.start {
            return Table::playing(Game::new(self.rules, position));
        }
        let handicap =
            self.handicap.map(|it| if game.is_multiple_of(2) { it } else { it.swapped() });
        Table::with_handicap(self.rules, handicap.unwrap_or_default())
    }
}

/// Something a player does online.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub enum RoomAction {
    /// A final choice.
    Arrange(Arrangement),
    Play(Move),
    Propose,
    Accept,
    Decline,
    Resign,
    /// Proposes a rematch, or accepts the other's.
    Rematch,
    DeclineRematch,
    /// Binds the guest's seat where no arrangement does: in a room for a study, or with a start.
    Join,
}

const WORDS: [(RoomAction, &str); 7] = [
    (RoomAction::Propose, "propose"),
    (RoomAction::Accept, "accept"),
    (RoomAction::Decline, "decline"),
    (RoomAction::Resign, "resign"),
    (RoomAction::Rematch, "rematch"),
    (RoomAction::DeclineRematch, "decline-rematch"),
    (RoomAction::Join, "join"),
];

impl fmt::Display for RoomAction {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            RoomAction::Arrange(arrangement) => formatter.write_str(arrangement.name()),
            RoomAction::Play(mv) => mv.fmt(formatter),
            _ => formatter
                .write_str(WORDS.iter().find(|(action, _)| action == self).ok_or(fmt::Error)?.1),
        }
    }
}

impl From<RoomAction> for String {
    fn from(action: RoomAction) -> String {
        action.to_string()
    }
}

impl TryFrom<String> for RoomAction {
    type Error = janggi_rules::NotationError;

    fn try_from(text: String) -> Result<RoomAction, Self::Error> {
        let arrangements =
            Arrangement::ALL.map(|choice| (RoomAction::Arrange(choice), choice.name()));
        match WORDS.into_iter().chain(arrangements).find(|(_, word)| *word == text) {
            Some((action, _)) => Ok(action),
            None => text.parse().map(RoomAction::Play),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Series {
    terms: Terms,
    /// Counted from 0.
    pub game: usize,
    pub table: Table,
    /// Whether a game from a start still waits for the guest to take the seat.
    pub awaits_join: bool,
    pub rematch_proposer: Option<Seat>,
    /// Whose proposal of a rematch was the last to be declined.
    pub rematch_declined: Option<Seat>,
    earlier: Vec<Arc<Table>>,
}

impl Series {
    pub fn new(terms: Terms) -> Series {
        Series {
            terms,
            game: 0,
            table: terms.table(0),
            awaits_join: terms.start.is_some(),
            rematch_proposer: None,
            rematch_declined: None,
            earlier: Vec::new(),
        }
    }

    pub fn side(&self, seat: Seat) -> Side {
        seat.side(self.game)
    }

    /// All of the room's games, the present one last.
    pub fn tables(&self) -> impl Iterator<Item = &Table> {
        self.earlier.iter().map(|table| &**table).chain([&self.table])
    }

    pub fn ply(&self) -> usize {
        self.table.game().moves().len()
    }

    /// How many games this seat has won, with the present one.
    pub fn wins(&self, seat: Seat) -> usize {
        let winners = self.tables().map(|table| table.game().outcome()?.winner);
        winners.enumerate().filter(|&(game, winner)| winner == Some(seat.side(game))).count()
    }

    /// Whether the game waits for this seat: to arrange, to move or to answer.
    pub fn awaits(&self, seat: Seat) -> bool {
        if self.awaits_join {
            return seat == Seat::Guest;
        }
        let (table, side) = (&self.table, self.side(seat));
        table.arranging().or(table.mover()) == Some(side)
            || table.proposer() == Some(side.opponent())
            || self.rematch_proposer == Some(seat.other())
    }

    /// Applies an action that was done looking at that game and ply, or changes nothing.
    pub(super) fn apply(
        &mut self,
        by: Seat,
        (game, ply): (usize, usize),
        action: RoomAction,
    ) -> Result<(), Denial> {
        // Nobody may be held to points that changed while their word was on its way.
        let needs_same_board =
            matches!(action, RoomAction::Play(_) | RoomAction::Propose | RoomAction::Accept);
        let is_early = self.awaits_join && action != RoomAction::Join;
        if is_early || game != self.game || needs_same_board && ply != self.ply() {
            return Err(Denial::NotNow);
        }
        let side = self.side(by);
        let is_over = self.table.game().outcome().is_some();
        let is_asked = self.rematch_proposer == Some(by.other());
        match action {
            RoomAction::Arrange(arrangement) => {
                self.table.act(side, Action::Arrange(arrangement))?;
                self.table.act(side, Action::Ready)?;
            }
            RoomAction::Play(mv) => self.table.act(side, Action::Play(mv))?,
            RoomAction::Propose => self.table.act(side, Action::Propose)?,
            RoomAction::Accept => self.table.act(side, Action::Accept)?,
            RoomAction::Decline => self.table.act(side, Action::Decline)?,
            RoomAction::Resign => self.table.act(side, Action::Resign)?,
            RoomAction::Rematch if is_asked => {
                let ended = std::mem::replace(&mut self.table, self.terms.table(game + 1));
                self.earlier.push(Arc::new(ended));
                (self.game, self.rematch_proposer, self.rematch_declined) = (game + 1, None, None);
            }
            RoomAction::Rematch if is_over && self.rematch_proposer.is_none() => {
                (self.rematch_proposer, self.rematch_declined) = (Some(by), None);
            }
            RoomAction::DeclineRematch if is_asked => {
                self.rematch_declined = self.rematch_proposer.take()
            }
            RoomAction::Join if by == Seat::Guest => self.awaits_join = false,
            RoomAction::Rematch | RoomAction::DeclineRematch | RoomAction::Join => {
                return Err(Denial::NotNow);
            }
        }
        Ok(())
    }
}
