//! Three dots on the computer's bar, which light in turn while it thinks.

use std::time::Duration;

use bevy_egui::egui::vec2;

use crate::platform::{SystemReducesMotion, Waker};
use crate::screens::prelude::*;

const DOTS: usize = 3;
/// Each beat costs a frame, and the engine needs the processor.
const BEAT: Duration = Duration::from_millis(400);

/// How many dots are lit, while the computer thinks.
#[derive(Resource, Default)]
pub struct Thinking(pub Option<usize>);

pub fn plugin(app: &mut App) {
    app.init_resource::<Thinking>().add_systems(Update, beat.in_set(Show::Prepare));
}

fn beat(
    rules: Res<Rules>,
    time: Res<Time<Real>>,
    settings: Res<UserSettings>,
    system: Res<SystemReducesMotion>,
    waker: Res<Waker>,
    mut thinking: ResMut<Thinking>,
    mut next_beat: Local<Duration>,
) {
    let mover = rules.as_play().and_then(|play| Some(play.players()[play.table().mover()?]));
    if mover.is_none_or(|player| player.level().is_none()) || rules.is_stalled() {
        thinking.0 = None;
    } else if settings.reduces_motion(&system) {
        thinking.0 = Some(DOTS);
    } else if thinking.0.is_none() || time.elapsed() >= *next_beat {
        thinking.0 = Some(thinking.0.unwrap_or(0) % DOTS + 1);
        *next_beat = time.elapsed() + BEAT;
        waker.wake_after(BEAT);
    }
}

pub fn dots(lit: usize) -> Node {
    let draw = picture(move |surface, rect| {
        for dot in 0..DOTS {
            let (radius, tint) = if dot < lit { (3.0, Tint::Accent) } else { (2.0, Tint::Faint) };
            let centre = rect.center() + vec2((dot as f32 - 1.0) * 8.0, 0.0);
            surface.painter.circle_filled(centre, radius, surface.colour(tint));
        }
    });
    draw.width(22.0)
}
