//! Actions go to the rules resource, and news of what happened comes back.

mod rules;

use bevy::prelude::*;

use super::Step;
use crate::records::Cause;
use crate::rules::{Game, Move, Refusal, RuleSet, Side};
use crate::table::{Action, Denial, Table};
pub use rules::{Mode, Remote, Rules};

/// An action from this device. Without a side, it is that of whoever is being waited for.
#[derive(Message, Clone, Copy)]
pub struct Act(pub Option<Side>, pub Action);

/// The computer's action, with the game that it was chosen for. It goes before the player's.
#[derive(Resource, Default)]
pub struct Pending(pub Option<(Act, Game)>);

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Happened {
    Moved,
    TookBack,
    /// The board shows another of the game's positions.
    Looked,
    Ended,
    Refused(Refusal),
    /// An allowed move that does not do the exercise.
    Missed,
}

/// A passing word on the last action, shown until the next.
#[derive(Resource, Default, PartialEq)]
pub enum Remark {
    #[default]
    Nothing,
    /// With the move, if one was tried.
    Refused(Refusal, Option<Move>),
    Missed,
    /// Why a typed move was not understood.
    Untyped(Cause),
    Declined,
    WantsHint,
    Hint(Move),
}

pub fn plugin(app: &mut App) {
    app.insert_resource(Rules::on_one_device(Table::new(RuleSet::default())))
        .init_resource::<Remark>()
        .init_resource::<Pending>()
        .add_message::<Act>()
        .add_message::<Happened>()
        .add_systems(Update, (apply, report, remark).chain().in_set(Step::Judge));
}

pub fn apply(
    mut acts: MessageReader<Act>,
    mut pending: ResMut<Pending>,
    mut rules: ResMut<Rules>,
    mut happened: MessageWriter<Happened>,
) {
    // A screen that was left in this very frame takes the computer's action with it.
    let computers = pending.0.take().filter(|(_, game)| game == rules.game()).map(|(act, _)| act);
    for Act(side, action) in computers.into_iter().chain(acts.read().copied()) {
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
        if let (Mode::Exercise(exercise), Action::Play(mv)) = (rules.mode, action)
            && rules.acts_for(side)
            && rules.game().legal_moves().contains(&mv)
            && !exercise.accepts(rules.game(), mv)
        {
            happened.write(Happened::Missed);
            continue;
        }
        let played = rules.game().moves().len();
        if let Err(Denial::Rules(refusal)) = rules.table.act(side, action) {
            happened.write(Happened::Refused(refusal));
        }
        // Taking back the computer's move takes back the player's before it.
        if rules.game().moves().len() < played && !rules.acts_for(rules.game().position().turn()) {
            rules.table.act(side, Action::TakeBack).ok();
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
        || before.game().positions()[0] != table.game().positions()[0]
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

pub fn remark(
    mut happenings: MessageReader<Happened>,
    mut acts: MessageReader<Act>,
    mut remark: ResMut<Remark>,
) {
    let tried = acts
        .read()
        .last()
        .and_then(|act| if let Action::Play(mv) = act.1 { Some(mv) } else { None });
    for happened in happenings.read() {
        match *happened {
            Happened::Refused(refusal) => *remark = Remark::Refused(refusal, tried),
            Happened::Missed => *remark = Remark::Missed,
            Happened::Looked => *remark = Remark::Nothing,
            _ => {}
        }
    }
}
