//! The one rules resource, and news of what happens to it.

use bevy::prelude::*;

use super::Step;
use crate::rules::{Ending, Game, Move, Outcome, Piece, Point, Refusal, RuleSet, Side};
use crate::table::{Action, Denial, Table};

/// The match on the board. Every other system asks it what is allowed.
#[derive(Resource)]
pub struct Rules {
    table: Table,
}

/// A move that was played, with what it moved and took.
#[derive(Clone, Copy)]
pub struct Played {
    pub mv: Move,
    pub piece: Piece,
    pub captured: Option<Piece>,
}

impl Rules {
    pub fn on_one_device(table: Table) -> Rules {
        Rules { table }
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn game(&self) -> &Game {
        self.table().game()
    }

    /// Whether the piece on this point is one that the player here may move now.
    pub fn may_pick(&self, point: Point) -> bool {
        self.game()
            .position()
            .piece_at(point)
            .is_some_and(|piece| self.table().mover() == Some(piece.side))
    }

    pub fn destinations(&self, from: Point) -> impl Iterator<Item = Point> {
        self.game()
            .legal_moves()
            .iter()
            .filter(move |mv| mv.from == from && !mv.is_pass())
            .map(|mv| mv.to)
    }

    pub fn would_end_by_bikjang(&self, mv: Move) -> Option<Outcome> {
        let mut trial = self.game().clone();
        trial.play(mv).ok()?;
        trial.outcome().filter(|outcome| outcome.reason == Ending::Bikjang)
    }

    pub fn played(&self, index: usize) -> Option<Played> {
        let mv = *self.game().moves().get(index)?;
        let before = self.game().positions()[index];
        let captured = before.piece_at(mv.to).filter(|_| !mv.is_pass());
        Some(Played { mv, piece: before.piece_at(mv.from)?, captured })
    }

    pub fn last_move(&self) -> Option<Played> {
        self.played(self.game().moves().len().checked_sub(1)?)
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

fn apply(
    mut acts: MessageReader<Act>,
    mut rules: ResMut<Rules>,
    mut happened: MessageWriter<Happened>,
) {
    for &Act(side, action) in acts.read() {
        let side = side.unwrap_or_else(|| rules.actor(action));
        if let Err(Denial::Rules(refusal)) = rules.table.act(side, action) {
            happened.write(Happened::Refused(refusal));
        }
    }
}

/// Tells what changed by comparing tables, so it does not matter who changed it.
fn report(
    rules: Res<Rules>,
    mut seen: Local<Option<Table>>,
    mut remark: ResMut<Remark>,
    mut happened: MessageWriter<Happened>,
) {
    let table = rules.table();
    if !rules.is_changed() || seen.as_ref() == Some(table) {
        return;
    }
    *remark = Remark::Nothing;
    let Some(before) = seen.replace(table.clone()) else { return };
    if before.arranging().is_some() || table.arranging().is_some() {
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
        if let Happened::Refused(refusal) = *happened {
            *remark = Remark::Refused(refusal);
        }
    }
}
