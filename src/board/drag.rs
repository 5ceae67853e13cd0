//! The dragged piece lifts and follows the pointer, then glides to wherever the rules have it.

use bevy::prelude::*;

use super::Place;
use super::picking::Hand;
use super::pieces::{Glide, OnBoard};
use crate::art::{Art, Drawn};

pub fn carry(
    mut commands: Commands,
    hand: Res<Hand>,
    time: Res<Time<Real>>,
    mut pieces: Query<(Entity, &OnBoard, &mut Drawn, &mut Place)>,
) {
    for (entity, stands, mut art, mut place) in &mut pieces {
        if let Some(carried) = hand.carried.filter(|_| hand.picked == Some(stands.point)) {
            art.set_if_neq(Drawn(Art::Lifted(stands.piece)));
            place.0 = carried;
            commands.entity(entity).remove::<Glide>();
        } else if art.set_if_neq(Drawn(Art::Piece(stands.piece))) {
            commands.entity(entity).insert(Glide::from(*place, &time));
        }
    }
}
