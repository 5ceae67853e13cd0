//! The rules resource. Everything may read it, and only `write` changes it.

use bevy::prelude::*;

use super::action::{IntoAction, UiAction};
use super::settings::UserSettings;
use janggi_activity::{
    Activity, BoardView, Command, EditorCommand, Players, Preferences, StudyCommand,
};
use janggi_rules::RuleSet;
use janggi_table::Table;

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

impl IntoAction<Command> for Command {
    fn into_action(self) -> UiAction {
        Change::Apply(self).into()
    }
}

impl IntoAction<Command> for StudyCommand {
    fn into_action(self) -> UiAction {
        Command::Study(self).into_action()
    }
}

impl IntoAction<Command> for EditorCommand {
    fn into_action(self) -> UiAction {
        Command::Editor(self).into_action()
    }
}

#[derive(Message, Deref)]
pub struct Happened(janggi_activity::Event);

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
            let coach = settings.coach == Some(true);
            let preferences = Preferences { confirm_moves: settings.confirm_moves, coach };
            happened.write_batch(rules.0.apply(command, preferences).into_iter().map(Happened));
        }
        Change::Replace(activity) => rules.0 = *activity,
    }
    board.0 = rules.board();
}
