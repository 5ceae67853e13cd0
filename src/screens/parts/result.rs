//! The end of a game. A stamp lands on the board, and then moves aside to stand by the result.

use std::time::Duration;

use bevy::window::RequestRedraw;
use bevy_egui::egui::{self, Rect};

use crate::art::Stamp;
use crate::platform::{SystemReducesMotion, Waker};
use crate::rules::Happened;
use crate::screens::prelude::*;
use janggi_activity::Event;

/// In seconds from the end of the game. The last move has glided by the time that the stamp falls.
const FALLS: f32 = 0.2;
const LANDS: f32 = 0.45;
const LEAVES: f32 = 1.5;
const RESTS: f32 = 1.85;

/// The seconds since the game ended here, until the stamp is at rest.
#[derive(Resource, Default)]
pub struct StampAge(pub Option<f32>);

pub fn plugin(app: &mut App) {
    app.init_resource::<StampAge>().add_systems(Update, follow.in_set(Show::Prepare));
}

fn follow(
    mut happened: MessageReader<Happened>,
    (rules, time, waker): (Res<Rules>, Res<Time<Real>>, Res<Waker>),
    (settings, system): (Res<UserSettings>, Res<SystemReducesMotion>),
    mut ended: Local<Option<Duration>>,
    mut age: ResMut<StampAge>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if happened.read().filter(|it| matches!(***it, Event::Ended)).count() > 0 {
        *ended = (!settings.reduces_motion(&system)).then(|| time.elapsed());
        waker.wake_after(Duration::from_secs_f32(LEAVES + 0.01));
    }
    ended.take_if(|_| rules.shown().outcome().is_none());
    age.0 = ended.map(|it| (time.elapsed() - it).as_secs_f32()).filter(|&it| it < RESTS);
    if age.0.is_some_and(|age| !(LANDS..LEAVES).contains(&age)) {
        redraw.write(RequestRedraw);
    }
}

/// `tone` is the result's, and `detail` says how it came about.
pub fn node(activity: &Activity, tone: Tone, detail: String, age: &StampAge, ui: &Ui) -> Node {
    let (stamp, tint) = match tone {
        Tone::Lost => (Stamp::Lost, Tint::Text),
        Tone::Drawn => (Stamp::Drawn, Tint::Text),
        _ => (Stamp::Won, Tint::Accent),
    };
    let large = egui::Vec2::splat(0.3 * ui.layout.board.width());
    let (landed, age) = (Rect::from_center_size(ui.layout.board.center(), large), age.0);
    let draw = picture(move |surface, rect| {
        let Some(age) = age else { return surface.stamp(rect, stamp, rect.width(), 1.0) };
        let part = |from: f32, to: f32| ((age - from) / (to - from)).clamp(0.0, 1.0);
        let (fallen, gone) =
            (part(FALLS, LANDS).powi(2), 1.0 - (1.0 - part(LEAVES, RESTS)).powi(3));
        let place = landed.scale_from_center(2.2 - 1.2 * fallen).lerp_towards(&rect, gone);
        surface.stamp(place, stamp, landed.width(), fallen);
    });
    let headline =
        activity.shown().outcome().map(|it| wording::headline(it, activity.own_side(), ui));
    let is_tight = ui.layout.has_low_panel() || ui.layout.text_scale > 1.5;
    let (size, margin) = if is_tight { (20.0, 0.0) } else { (28.0, 4.0) };
    let headline = text(Align::Min, [strong(headline.unwrap_or_default(), size, tint)]);
    let lines = column([headline, caption(detail)]).gap(0.0).natural();
    let stamp = draw.width(2.0 * size).height(2.0 * size);
    row([stamp.optional(), lines]).gap(14.0).centred().padding(4.0, margin)
}
