//! The one rules resource: the table, who sits at it, and which position the board shows.

use bevy::prelude::*;

use crate::engine::Level;
use crate::learn::Exercise;
use crate::online::Status;
use crate::rules::{Arrangement, Ending, Game, Move, Outcome, Piece, Point, Refusal, Side};
use crate::table::{Action, Table};

/// The match on the board. Every other system asks it what is allowed.
#[derive(Resource)]
pub struct Rules {
    pub(super) table: Table,
    pub(super) mode: Mode,
    /// What the board shows instead, while the player looks through the moves.
    past: Option<Game>,
    /// Moves tried in a review: after how many of the record's they begin, and the whole line.
    trial: Option<(usize, Game)>,
    /// The name that the game is stored under, once it has one.
    pub file: Option<String>,
}

/// Who sits in each seat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    OneDevice,
    Online(Remote),
    /// With the side that the player has.
    Computer {
        player: Side,
        level: Level,
    },
    Exercise(Exercise),
    /// The table holds a record, and is never changed.
    Review,
}

/// How things stand in a room.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Remote {
    /// The side that is played here.
    pub side: Side,
    pub status: Status,
    pub may_act: bool,
    pub rematch_proposer: Option<Side>,
    /// Whether the friend turned this side's proposal down.
    pub rematch_declined: bool,
}

/// A move that was played, with what it moved and took.
#[derive(Clone, Copy)]
pub struct Played {
    pub mv: Move,
    pub piece: Piece,
    pub captured: Option<Piece>,
}

impl Rules {
    pub fn new(table: Table, mode: Mode) -> Rules {
        Rules { table, mode, past: None, trial: None, file: None }
    }

    pub fn on_one_device(table: Table) -> Rules {
        Rules::new(table, Mode::OneDevice)
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn set_mode(&mut self, mode: Mode) {
        self.mode = mode;
    }

    /// The game as the board shows it.
    pub fn shown(&self) -> &Game {
        self.past.as_ref().unwrap_or(self.game())
    }

    /// The game whose moves are listed and stepped through.
    pub fn line(&self) -> &Game {
        self.trial.as_ref().map_or(self.game(), |(_, line)| line)
    }

    pub fn branch(&self) -> Option<usize> {
        self.trial.as_ref().map(|(branch, _)| *branch)
    }

    /// Whether the board shows a review, or a live game's past.
    pub fn is_looking(&self) -> bool {
        self.past.is_some()
    }

    /// Shows the position after this many of the line's moves.
    pub fn look_at(&mut self, ply: usize) {
        self.trial.take_if(|(branch, _)| ply <= *branch);
        let line = self.line();
        self.past = Some(Game::replayed(line.rules(), line.positions()[0], &line.moves()[..ply]));
    }

    /// Leaves the moves that were tried, or a live game's past.
    pub fn return_to_game(&mut self) {
        match self.branch() {
            Some(branch) => self.look_at(branch),
            None => _ = self.past.take_if(|_| self.mode != Mode::Review),
        }
    }

    /// In a review, the record's own next move steps forward, and any other starts a line.
    pub(super) fn try_out(&mut self, mv: Move) -> Result<(), Refusal> {
        let ply = self.shown().moves().len();
        if self.line().moves().get(ply) != Some(&mv) {
            let mut line = self.shown().clone();
            line.play(mv)?;
            self.trial = Some((self.branch().unwrap_or(ply), line));
        }
        self.look_at(ply + 1);
        Ok(())
    }

    /// The side whose pieces can be moved on the board as it is shown.
    pub fn mover(&self) -> Option<Side> {
        match &self.past {
            Some(past) => (self.mode == Mode::Review && past.outcome().is_none())
                .then(|| past.position().turn()),
            None if matches!(self.mode, Mode::Exercise(it) if it.is_solved(self.game())) => None,
            None => self.table.mover(),
        }
    }

    pub fn remote(&self) -> Option<Remote> {
        if let Mode::Online(remote) = self.mode { Some(remote) } else { None }
    }

    /// The one side that is played at this device, unless both are.
    pub fn own_side(&self) -> Option<Side> {
        match self.mode {
            Mode::Online(remote) => Some(remote.side),
            Mode::Computer { player, .. } => Some(player),
            Mode::Exercise(_) => Some(self.game().positions()[0].turn()),
            Mode::OneDevice | Mode::Review => None,
        }
    }

    /// Whether someone at this device may act for a side now.
    pub fn acts_for(&self, side: Side) -> bool {
        self.own_side().is_none_or(|own| own == side)
            && self.remote().is_none_or(|remote| remote.may_act)
    }

    /// Makes the computer's choice in the set-up.
    pub fn arrange_for(&mut self, side: Side, arrangement: Arrangement) {
        for action in [Action::Arrange(arrangement), Action::Ready] {
            self.table.act(side, action).ok();
        }
    }

    /// Against the computer, only the player's own moves count as something to take back.
    pub fn can_take_back(&self) -> bool {
        let mut before = self.game().clone();
        before.take_back()
            && (before.can_take_back()
                || self.acts_for(before.position().turn())
                || before.moves() == self.game().moves())
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn game(&self) -> &Game {
        self.table().game()
    }

    /// Whether the piece on this point is one that the player here may move now.
    pub fn may_pick(&self, point: Point) -> bool {
        self.shown()
            .position()
            .piece_at(point)
            .is_some_and(|piece| self.mover() == Some(piece.side) && self.acts_for(piece.side))
    }

    pub fn destinations(&self, from: Point) -> impl Iterator<Item = Point> {
        self.shown()
            .legal_moves()
            .iter()
            .filter(move |mv| mv.from == from && !mv.is_pass())
            .map(|mv| mv.to)
    }

    /// Whether this is a game between two players, and not a review or an exercise.
    pub fn has_players(&self) -> bool {
        !matches!(self.mode, Mode::Review | Mode::Exercise(_))
    }

    /// The game that a move would be made in.
    pub fn playable(&self) -> &Game {
        if self.mode == Mode::Review { self.shown() } else { self.game() }
    }

    /// A move that will be refused needs no question, and nor does one tried in a review.
    pub fn is_worth_confirming(&self, mv: Move) -> bool {
        self.mode != Mode::Review && self.game().legal_moves().contains(&mv)
    }

    pub fn would_end_by_bikjang(&self, mv: Move) -> Option<Outcome> {
        let mut trial = self.has_players().then(|| self.game().clone())?;
        trial.play(mv).ok()?;
        trial.outcome().filter(|outcome| outcome.reason == Ending::Bikjang)
    }

    pub fn played(&self, index: usize) -> Option<Played> {
        let mv = *self.shown().moves().get(index)?;
        let before = self.shown().positions()[index];
        let captured = before.piece_at(mv.to).filter(|_| !mv.is_pass());
        Some(Played { mv, piece: before.piece_at(mv.from)?, captured })
    }

    pub fn last_move(&self) -> Option<Played> {
        self.played(self.shown().moves().len().checked_sub(1)?)
    }

    /// The side that an action from this device stands for.
    pub(super) fn actor(&self, action: Action) -> Side {
        let table = self.table();
        match (action, table.proposer()) {
            (Action::Accept | Action::Decline, Some(proposer)) => proposer.opponent(),
            _ => table.arranging().unwrap_or(table.game().position().turn()),
        }
    }
}
