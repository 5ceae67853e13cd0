//! A phone vibrates for a capture and for a check.

use bevy::prelude::*;

use super::phase::Show;
use super::platform::{SystemReducesMotion, Vibration};
use super::rules::{Board, Happened};
use super::settings::UserSettings;
use janggi_activity::Event;

pub const CAPTURE: Vibration = Vibration(&[30]);
pub const CHECK: Vibration = Vibration(&[40, 70, 40]);

pub fn plugin(app: &mut App) {
    app.add_systems(Update, choose.in_set(Show::Prepare));
}

fn choose(
    mut happened: MessageReader<Happened>,
    board: Res<Board>,
    settings: Res<UserSettings>,
    system: Res<SystemReducesMotion>,
    mut vibrations: MessageWriter<Vibration>,
) {
    let felt = happened.read().filter_map(|event| match **event {
        // Bikjang threatens too.
        Event::Moved { threatens: true, .. } if board.check.is_some() => Some(CHECK),
        Event::Moved { captured: true, .. } => Some(CAPTURE),
        _ => None,
    });
    vibrations.write_batch(felt.last().filter(|_| !settings.reduces_motion(&system)));
}
