//! Resting the mouse or a finger on a piece asks what it is.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::Pointer;
use crate::board::{BoardGeometry, Hand};
use crate::navigation::Screen;
use crate::rules::Board;
use crate::settings::UserSettings;
use crate::ui::{Controls, Layout, Pressing};
use janggi_rules::{Point, Setup};

const WAIT: Duration = Duration::from_millis(650);

#[derive(Resource, Default)]
pub struct Inspection {
    /// The piece to tell about.
    pub shown: Option<Point>,
    waiting: Option<(Point, Duration)>,
    /// The position when the pointer came to its point.
    position: Option<Setup>,
}

pub fn follow(
    pointer: Res<Pointer>,
    hand: Res<Hand>,
    board: Res<Board>,
    pressing: Res<Pressing>,
    frame: Res<BoardGeometry>,
    (screen, controls, layout): (Res<State<Screen>>, Res<Controls>, Res<Layout>),
    settings: Res<UserSettings>,
    time: Res<Time<Real>>,
    mut inspection: ResMut<Inspection>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let has_board = screen.has_board() && **screen != Screen::Editor && !layout.is_board_only;
    let point = pointer
        .resting(pressing.hover)
        .and_then(|position| frame.nearest(position))
        .filter(|&point| {
            // With another piece in hand, the player is making a move and not asking.
            let is_free = hand.picked.is_none_or(|picked| picked == point);
            is_free
                && settings.piece_tips
                && has_board
                && !board.holds_pen
                && controls.dialog.is_none()
                && board.position.piece_at(point).is_some()
        });
    if inspection.waiting.map(|(point, _)| point) != point {
        inspection.waiting = point.map(|point| (point, time.elapsed()));
        inspection.position = Some(board.position);
    }
    // The card would cover the news of a move, so it goes until the pointer finds another piece.
    let point = point.filter(|_| inspection.position == Some(board.position));
    inspection.shown = inspection
        .waiting
        .filter(|&(_, since)| point.is_some() && time.elapsed() - since >= WAIT)
        .map(|(point, _)| point);
    if inspection.shown != point {
        redraw.write(RequestRedraw);
    }
}
