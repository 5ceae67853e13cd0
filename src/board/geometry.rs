//! The mapping between the board and the screen. Flipping lives here alone.

use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2};

use super::Place;
use crate::art::{Art, BOARD_SIZE, CELL, GRID, REACH};
use crate::phase::Show;
use crate::rules::Board;
use crate::ui::{self, Layout};
use janggi_rules::{Point, Side};

/// The last file and rank.
const FAR: Vec2 = Vec2::new(8.0, 9.0);
/// The height of the coordinates' digits at 100%, in points.
const DIGIT_POINTS: f32 = 10.0;
/// The least and the most that this may come to in board units, on a large and a small board.
const DIGIT_UNITS: [f32; 2] = [16.0, 25.0];
/// In board units, what the coordinates need beyond their own height.
const EDGE: f32 = 8.0;

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct BoardGeometry {
    /// The board's top left corner, on a whole physical pixel.
    pub corner: Vec2,
    /// In whole physical pixels.
    pub size: Vec2,
    /// Physical pixels to a board unit.
    pub unit: f32,
    /// From the corner to the top left point, in board units.
    pub margin: Vec2,
    /// The height of the coordinates' digits, in physical pixels.
    pub digit_height: u16,
    pub flipped: bool,
    pixels_per_point: f32,
}

impl BoardGeometry {
    fn new(layout: &Layout, flipped: bool) -> BoardGeometry {
        let pixels = layout.board * layout.pixels_per_point;
        let size = Vec2::new(pixels.width(), pixels.height());
        let [least, most] = DIGIT_UNITS;
        let digit = DIGIT_POINTS * BOARD_SIZE.x / layout.board.width();
        let digit = digit.clamp(least, most) * layout.text_scale;
        // The coordinates have a strip along the left and the bottom, and the grid fills the rest.
        let strip = digit + EDGE;
        let needed = GRID + 2.0 * REACH + strip;
        let unit = (size / needed).min_element();
        let spare = size / unit - needed;
        BoardGeometry {
            corner: Vec2::new(pixels.left(), pixels.top()).round(),
            size: size.round(),
            unit,
            margin: Vec2::new(REACH + strip, REACH) + spare / 2.0,
            digit_height: (digit * unit).round() as u16,
            flipped,
            pixels_per_point: layout.pixels_per_point,
        }
    }

    /// Files and ranks to columns and rows on screen, and equally back.
    pub fn turn(&self, place: Vec2) -> Vec2 {
        if self.flipped {
            Vec2::new(FAR.x - place.x, place.y)
        } else {
            Vec2::new(place.x, FAR.y - place.y)
        }
    }

    /// Physical pixels from the window's top left corner.
    pub fn pixel(&self, place: Place) -> Vec2 {
        self.crossing(self.turn(place.0))
    }

    /// The same for a column and a row on screen. It is always a whole pixel.
    pub fn crossing(&self, on_screen: Vec2) -> Vec2 {
        self.corner + ((self.margin + on_screen * CELL) * self.unit).round()
    }

    /// Where a point is, in egui points.
    pub fn position(&self, point: Point) -> Pos2 {
        Pos2::from((self.pixel(point.into()) / self.pixels_per_point).to_array())
    }

    /// Every point, row by row from the top left on screen.
    pub fn reading_order(self) -> impl Iterator<Item = Point> {
        (0..90u8).filter_map(move |index| {
            clamped(self.turn(Vec2::new((index % 9).into(), (index / 9).into())))
        })
    }

    /// A mark that runs from one point to another.
    pub fn joining(&self, from: Point, to: Point, art: fn([i8; 2]) -> Art) -> (Art, Place) {
        let (from, to) = (Place::from(from).0, Place::from(to).0);
        let span = (self.turn(to) - self.turn(from)).to_array().map(|steps| steps as i8);
        (art(span), Place(from.midpoint(to)))
    }

    /// The files and ranks under a position in egui points.
    pub fn place_at(&self, position: Pos2) -> Vec2 {
        self.turn((self.units_at(position) - self.margin) / CELL)
    }

    /// The nearest point, if the position is on the wood.
    pub fn nearest(&self, position: Pos2) -> Option<Point> {
        // A little slack, since the drawn board is rounded to whole pixels.
        let on_wood = Rect::from_corners(Vec2::ZERO, self.size / self.unit)
            .inflate(4.0)
            .contains(self.units_at(position));
        on_wood.then(|| clamped(self.place_at(position))).flatten()
    }

    /// The next point in a direction on screen, stopping at the edge.
    pub fn neighbour(&self, point: Point, direction: egui::Vec2) -> Point {
        let on_screen = self.turn(Place::from(point).0) + Vec2::new(direction.x, direction.y);
        clamped(self.turn(on_screen)).unwrap_or(point)
    }

    fn units_at(&self, position: Pos2) -> Vec2 {
        (Vec2::new(position.x, position.y) * self.pixels_per_point - self.corner) / self.unit
    }
}

pub(super) fn clamped(place: Vec2) -> Option<Point> {
    let whole = place.round().clamp(Vec2::ZERO, FAR);
    Point::new(whole.x as i8, whole.y as i8)
}

pub fn plugin(app: &mut App) {
    app.init_resource::<BoardGeometry>()
        .add_systems(Update, fit.in_set(Show::Measure).after(ui::measure));
}

fn fit(layout: Res<Layout>, board: Res<Board>, mut frame: ResMut<BoardGeometry>) {
    frame.set_if_neq(BoardGeometry::new(&layout, board.bottom == Side::Han));
}
