//! Lessons and puzzles on the board, and remembering which are done.

use std::collections::BTreeSet;
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use serde::{Deserialize, Serialize};

use super::Step;
use super::computer::REPLY_PAUSE;
use super::control::{Control, Focus};
use super::flow::{self, Dialog, OpenDialog, Screen};
use super::platform::Storage;
use super::play::{self, Act, Mode, Pending, Remark, Rules};
use crate::learn::{Course, Exercise};
use crate::table::{Action, Table};

const FILE: &str = "progress.json";
const VERSION: u32 = 1;

#[derive(Resource, Serialize, Deserialize)]
pub struct Progress {
    version: u32,
    /// The exercises' ids.
    solved: BTreeSet<String>,
}

impl Progress {
    pub fn has_solved(&self, exercise: Exercise) -> bool {
        self.solved.contains(exercise.id())
    }

    /// Where to take a course up: at the first that is left, or else at its start.
    pub fn place_in(&self, course: Course) -> Option<Exercise> {
        course.exercises().into_iter().min_by_key(|&exercise| self.has_solved(exercise))
    }

    /// Adds what is stored, which another window may have changed.
    fn catch_up(&mut self, storage: &Storage, dialog: &mut OpenDialog) {
        match storage.load(FILE, |stored: &Progress| stored.version == VERSION) {
            Ok(stored) => self.solved.extend(stored.into_iter().flat_map(|stored| stored.solved)),
            Err(()) => dialog.0 = Some(Dialog::Problem("problem-progress-unreadable")),
        }
    }
}

pub fn plugin(app: &mut App) {
    app.insert_resource(Progress { version: VERSION, solved: BTreeSet::new() }).add_systems(
        Update,
        (
            obey.in_set(Step::Obey).after(flow::obey),
            (reply, remember).in_set(Step::Judge).after(play::remark),
        ),
    );
}

fn obey(
    mut pressed: MessageReader<Control>,
    mut rules: ResMut<Rules>,
    mut screen: ResMut<Screen>,
    mut focus: ResMut<Focus>,
    mut remark: ResMut<Remark>,
    mut progress: ResMut<Progress>,
    mut dialog: ResMut<OpenDialog>,
    storage: Res<Storage>,
) {
    for &control in pressed.read() {
        match (control, rules.mode()) {
            (Control::Learn, _) => progress.catch_up(&storage, &mut dialog),
            (Control::Attempt(exercise), _) => {
                *rules = Rules::new(Table::playing(exercise.game()), Mode::Exercise(exercise));
                (*screen, focus.on_page, *remark) = (Screen::Table, None, Remark::Nothing);
            }
            (Control::Hint, Mode::Exercise(exercise)) => {
                *remark = exercise.hint(rules.game()).map_or(Remark::Nothing, Remark::Hint);
            }
            _ => {}
        }
    }
}

fn reply(
    rules: Res<Rules>,
    time: Res<Time<Real>>,
    mut due: Local<Duration>,
    mut pending: ResMut<Pending>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let (Mode::Exercise(exercise), Some(side)) = (rules.mode(), rules.mover()) else { return };
    if rules.acts_for(side) {
        return;
    } else if rules.is_changed() {
        *due = time.elapsed() + REPLY_PAUSE;
    } else if time.elapsed() >= *due {
        let game = rules.game();
        pending.0 =
            exercise.reply(game).map(|mv| (Act(Some(side), Action::Play(mv)), game.clone()));
    }
    redraw.write(RequestRedraw);
}

fn remember(
    rules: Res<Rules>,
    storage: Res<Storage>,
    mut progress: ResMut<Progress>,
    mut focus: ResMut<Focus>,
    mut dialog: ResMut<OpenDialog>,
    mut warned: Local<bool>,
) -> Result {
    if let Mode::Exercise(exercise) = rules.mode()
        && rules.is_changed()
        && exercise.is_solved(rules.game())
    {
        focus.on_page = None;
        progress.catch_up(&storage, &mut dialog);
        progress.solved.insert(exercise.id().to_owned());
        if storage.write(FILE, &serde_json::to_string(&*progress)?).is_err()
            && !std::mem::replace(&mut *warned, true)
        {
            dialog.0 = Some(Dialog::Problem("problem-progress-unsaved"));
        }
    }
    Ok(())
}
