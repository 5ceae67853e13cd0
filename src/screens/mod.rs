//! One plugin a screen: its state, its buttons, what they do, and how it is laid out.

mod collection;
pub mod computer;
mod contents;
pub mod editor;
mod game;
mod learn;
mod lobby;
mod my_games;
mod online;
pub mod parts;
pub mod prelude;
pub mod review;
mod rooms;
mod set;
pub mod set_up;
pub mod start;
mod task;
mod watch;

use bevy::ecs::system::ScheduleSystem;
use bevy::prelude::*;

use super::navigation::Screen;
use super::phase::Show;

pub fn plugin(app: &mut App) {
    app.add_plugins((
        (
            parts::participants::plugin,
            parts::explorer::plugin,
            parts::top_bar::plugin,
            parts::result::plugin,
            parts::setting::plugin,
            parts::streak::plugin,
            parts::thinking::plugin,
            parts::tip::plugin,
            parts::welcome::plugin,
        ),
        (start::plugin, online::plugin, lobby::plugin, computer::plugin, learn::plugin),
        (my_games::plugin, rooms::plugin, collection::plugin, set::plugin, contents::plugin),
        (set_up::plugin, game::plugin, watch::plugin, review::plugin, task::plugin),
        editor::plugin,
    ));
}

/// Runs the systems that describe a screen, while it is the one shown.
pub fn add_screen<M>(
    app: &mut App,
    screen: Screen,
    systems: impl IntoScheduleConfigs<ScheduleSystem, M>,
) {
    app.add_systems(Update, systems.in_set(Show::Screen).run_if(in_state(screen)));
}
