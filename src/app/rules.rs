//! The rules resource. Everything may read it, and only `write` changes it.

use bevy::prelude::*;

use super::action::Action;
use super::settings::UserSettings;
use crate::activity::{self, Activity, BoardView, Command, Players, Preferences};
use crate::rules::RuleSet;
use crate::table::Table;

#[derive(Resource, Deref)]
pub struct Rules(Activity);

/// What the board's systems draw and pick from, so that they need no rule.
#[derive(Resource, Deref)]
pub struct Board(BoardView);

#[derive(Event, Clone, Debug)]
pub enum Change {
    Apply(Command),
    /// For `navigation`, which keeps the screen in step.
    Replace(Box<Activity>),
}

impl From<Command> for Action {
    fn from(command: Command) -> Action {
        Change::Apply(command).into()
    }
}

#[derive(Message, Deref)]
pub struct Happened(activity::Event);

/// What stands on the board beside a menu. Its terms are those of a room that is created.
pub fn preview(rules: RuleSet) -> Activity {
    Activity::play(Table::new(rules), Players::ONE_DEVICE)
}

pub fn plugin(app: &mut App) {
    let activity = preview(RuleSet::default());
    app.insert_resource(Board(activity.board()))
        .insert_resource(Rules(activity))
        .add_message::<Happened>()
        .add_observer(write);
}

fn write(
    change: On<Change>,
    settings: Res<UserSettings>,
    mut rules: ResMut<Rules>,
    mut board: ResMut<Board>,
    mut happened: MessageWriter<Happened>,
) {
    match change.event().clone() {
        Change::Apply(command) => {
            let preferences = Preferences { confirm_moves: settings.confirm_moves };
            happened.write_batch(rules.0.apply(command, preferences).into_iter().map(Happened));
        }
        Change::Replace(activity) => rules.0 = *activity,
    }
    board.0 = rules.board();
}
