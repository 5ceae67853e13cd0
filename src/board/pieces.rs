//! One entity a piece. Animation is the difference between the entities and the position.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::Place;
use crate::art::{Art, Drawn};
use crate::platform::SystemReducesMotion;
use crate::rules::Board;
use crate::settings::UserSettings;
use janggi_rules::{Piece, Point};

const GLIDE: Duration = Duration::from_millis(200);
/// An animation starts one frame in, so that the frame which reads the input already shows it.
const HEAD_START: Duration = Duration::from_millis(16);

#[derive(Component)]
pub struct OnBoard {
    pub piece: Piece,
    pub point: Point,
}

/// On its way to its point.
#[derive(Component)]
pub struct Glide {
    from: Vec2,
    started: Duration,
}

impl Glide {
    pub fn from(place: Place, time: &Time<Real>) -> Glide {
        Glide { from: place.0, started: time.elapsed() }
    }
}

/// Captured at that time, and about to go.
#[derive(Component)]
pub struct Fading(Duration);

pub fn follow_position(
    mut commands: Commands,
    board: Res<Board>,
    time: Res<Time<Real>>,
    mut pieces: Query<(Entity, &mut OnBoard, &Place)>,
) {
    if !board.is_changed() {
        return;
    }
    let position = &board.position;
    let (settled, mut strays): (Vec<_>, Vec<_>) = pieces
        .iter_mut()
        .partition(|(_, stands, _)| position.piece_at(stands.point) == Some(stands.piece));
    for (point, piece) in position.pieces() {
        if settled.iter().any(|(_, stands, _)| stands.point == point) {
            continue;
        }
        let distance =
            |from: Point| (from.file() - point.file()).abs() + (from.rank() - point.rank()).abs();
        let nearest = (0..strays.len())
            .filter(|&index| strays[index].1.piece == piece)
            .min_by_key(|&index| distance(strays[index].1.point));
        match nearest.map(|index| strays.swap_remove(index)) {
            Some((entity, mut stands, &place)) => {
                stands.point = point;
                commands.entity(entity).insert(Glide::from(place, &time));
            }
            None => {
                let art = Drawn(Art::Piece(piece));
                commands.spawn((OnBoard { piece, point }, art, Place::from(point)));
            }
        }
    }
    for (entity, ..) in strays {
        commands.entity(entity).remove::<(OnBoard, Glide)>().insert(Fading(time.elapsed()));
    }
}

#[derive(SystemParam)]
pub struct Clock<'w> {
    time: Res<'w, Time<Real>>,
    settings: Res<'w, UserSettings>,
    system: Res<'w, SystemReducesMotion>,
}

impl Clock<'_> {
    /// From 0 to 1. With reduced motion, every animation is over as it begins.
    fn progress(&self, started: Duration) -> f32 {
        if self.settings.reduces_motion(&self.system) {
            return 1.0;
        }
        (self.time.elapsed() - started + HEAD_START).div_duration_f32(GLIDE).min(1.0)
    }
}

pub fn glide(
    mut commands: Commands,
    clock: Clock,
    mut pieces: Query<(Entity, &OnBoard, &Glide, &mut Place)>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for (entity, stands, glide, mut place) in &mut pieces {
        let remaining = (1.0 - clock.progress(glide.started)).powi(3);
        place.0 = Place::from(stands.point).0.lerp(glide.from, remaining);
        if remaining == 0.0 {
            commands.entity(entity).remove::<Glide>();
        }
        redraw.write(RequestRedraw);
    }
}

pub fn fade(
    mut commands: Commands,
    clock: Clock,
    mut pieces: Query<(Entity, &Fading, &mut Sprite)>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    for (entity, fading, mut sprite) in &mut pieces {
        let opacity = 1.0 - clock.progress(fading.0).powi(2);
        sprite.color.set_alpha(opacity);
        if opacity == 0.0 {
            commands.entity(entity).despawn();
        }
        redraw.write(RequestRedraw);
    }
}
