//! The one rules resource, and news of what happens to it.

use bevy::prelude::*;

use super::Step;
use crate::online::Status;
use crate::rules::{Ending, Game, Move, Outcome, Piece, Point, Refusal, RuleSet, Side};
use crate::table::{Action, Denial, Table};

/// The match on the board. Every other system asks it what is allowed.
#[derive(Resource)]
pub struct Rules {
    table: Table,
    mode: Mode,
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
    fn try_out(&mut self, mv: Move) -> Result<(), Refusal> {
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
            None => self.table.mover(),
        }
    }

    pub fn remote(&self) -> Option<Remote> {
        if let Mode::Online(remote) = self.mode { Some(remote) } else { None }
    }

    /// The one side that is played at this device, unless both are.
    pub fn own_side(&self) -> Option<Side> {
        self.remote().map(|remote| remote.side)
    }

    /// Whether someone at this device may act for a side now.
    pub fn acts_for(&self, side: Side) -> bool {
        self.remote().is_none_or(|remote| remote.side == side && remote.may_act)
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

    pub fn would_end_by_bikjang(&self, mv: Move) -> Option<Outcome> {
        let mut trial = (self.mode != Mode::Review).then(|| self.game().clone())?;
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
    fn actor(&self, action: Action) -> Side {
        let table = self.table();
        match (action, table.proposer()) {
            (Action::Accept | Action::Decline, Some(proposer)) => proposer.opponent(),
            _ => table.arranging().unwrap_or(table.game().position().turn()),
        }
    }
}

/// An action from this device. Without a side, it is that of whoever is being waited for.
#[derive(Message, Clone, Copy)]
pub struct Act(pub Option<Side>, pub Action);

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Happened {
    Moved,
    TookBack,
    /// The board shows another of the game's positions.
    Looked,
    Ended,
    Refused(Refusal),
}

/// A passing word on the last action, shown until the next.
#[derive(Resource, Default, PartialEq)]
pub enum Remark {
    #[default]
    Nothing,
    Refused(Refusal),
    Declined,
}

pub fn plugin(app: &mut App) {
    app.insert_resource(Rules::on_one_device(Table::new(RuleSet::default())))
        .init_resource::<Remark>()
        .add_message::<Act>()
        .add_message::<Happened>()
        .add_systems(Update, (apply, report, remark).chain().in_set(Step::Judge));
}

pub fn apply(
    mut acts: MessageReader<Act>,
    mut rules: ResMut<Rules>,
    mut happened: MessageWriter<Happened>,
) {
    for &Act(side, action) in acts.read() {
        if let (Mode::Review, Action::Play(mv)) = (rules.mode, action) {
            happened.write(rules.try_out(mv).map_or_else(Happened::Refused, |()| Happened::Looked));
            continue;
        }
        rules.return_to_game();
        // Online, only the trying of arrangements stays on this device.
        if rules.remote().is_some() && !matches!(action, Action::Arrange(_)) {
            continue;
        }
        let side = side.or(rules.own_side()).unwrap_or_else(|| rules.actor(action));
        if let Err(Denial::Rules(refusal)) = rules.table.act(side, action) {
            happened.write(Happened::Refused(refusal));
        }
    }
}

/// Tells what changed by comparing tables, so it does not matter who changed it.
pub fn report(
    rules: Res<Rules>,
    mut seen: Local<Option<Table>>,
    mut reviewing: Local<bool>,
    mut remark: ResMut<Remark>,
    mut happened: MessageWriter<Happened>,
) {
    let table = rules.table();
    if !rules.is_changed() || seen.as_ref() == Some(table) {
        return;
    }
    *remark = Remark::Nothing;
    let was_review = std::mem::replace(&mut *reviewing, rules.mode == Mode::Review);
    let Some(before) = seen.replace(table.clone()) else { return };
    if before.arranging().is_some()
        || table.arranging().is_some()
        || was_review
        || rules.mode == Mode::Review
    {
        return;
    }
    let (old, new) = (before.game(), table.game());
    if new.moves().len() > old.moves().len() {
        happened.write(Happened::Moved);
    } else if new.moves().len() < old.moves().len()
        || old.outcome().is_some() && new.outcome().is_none()
    {
        happened.write(Happened::TookBack);
    } else if before.proposer().is_some() && table.proposer().is_none() && new.outcome().is_none() {
        *remark = Remark::Declined;
    }
    if old.outcome().is_none() && new.outcome().is_some() {
        happened.write(Happened::Ended);
    }
}

fn remark(mut happenings: MessageReader<Happened>, mut remark: ResMut<Remark>) {
    for happened in happenings.read() {
        match *happened {
            Happened::Refused(refusal) => *remark = Remark::Refused(refusal),
            Happened::Looked => *remark = Remark::Nothing,
            _ => {}
        }
    }
}
