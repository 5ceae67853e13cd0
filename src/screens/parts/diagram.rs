//! Pictures of positions: thumbnails, and how each piece moves.

use bevy_egui::egui::{Color32, Pos2, Rect, Stroke, vec2};

use crate::art::{BOARD_SIZE, diameter};
use crate::board::paint_shape;
use crate::palette::{CHO, INK, PAPER, WOOD};
use crate::screens::prelude::*;
use janggi_records::Shape;
use janggi_rules::Point;

/// In points. In a smaller cell a piece's character could not be made out.
const LEAST_CELL: f32 = 12.0;

/// The whole board, as large as fits, with this side at the bottom.
pub fn position(position: Position, bottom: Side) -> Node {
    annotated(position, bottom, Vec::new())
}

/// The same with arrows and circles.
pub fn annotated(position: Position, bottom: Side, shapes: Vec<Shape>) -> Node {
    picture(move |surface, rect| {
        let rect = square(rect);
        let at = |file: i8, rank: i8| {
            let (x, y) = if bottom == Side::Cho { (file, 9 - rank) } else { (8 - file, rank) };
            rect.lerp_inside(vec2((f32::from(x) + 0.75) / 9.5, (f32::from(y) + 0.8) / 10.6))
        };
        draw(surface, rect, &position, rect.width() / 10.0, &at);
        for shape in &shapes {
            let [from, to] = [shape.from, shape.to].map(|point| at(point.file(), point.rank()));
            let (unit, colour) = (rect.width() / BOARD_SIZE.x, palette::of_shape(shape.colour));
            paint_shape(&surface.painter, from, to, unit, colour);
        }
    })
}

pub fn thumbnail(shown: Position, bottom: Side) -> Node {
    position(shown, bottom).width(60.0).height(60.0)
}

/// A square part of the board around one piece. The rules themselves supply the marks.
pub fn moves_of(role: Role) -> Node {
    // With the lowest file and rank that are shown, and how many.
    let (fen, from, (left, low), across): (_, _, (i8, i8), f32) = match role {
        Role::General => ("3k5/9/9/9/9/9/9/9/4K4/9 w", "e2", (2, 0), 5.0),
        Role::Guard => ("5k3/9/9/9/9/9/9/5K3/9/3A5 w", "d1", (2, 0), 5.0),
        Role::Chariot => ("5k3/9/9/9/9/3p5/9/3R5/9/4K4 w", "d3", (1, 0), 6.0),
        Role::Cannon => ("5k3/9/9/2n6/9/2P6/2CP5/2c6/9/5K3 w", "c4", (0, 1), 6.0),
        Role::Horse => ("5k3/9/9/9/9/3NP4/9/9/9/3K5 w", "d5", (1, 2), 5.0),
        Role::Elephant => ("5k3/9/9/4p4/9/3B5/9/9/9/3K5 w", "d5", (0, 1), 7.0),
        Role::Soldier => ("4k4/9/3P5/9/9/9/9/9/9/3K5 w", "d8", (1, 5), 5.0),
    };
    picture(move |surface, rect| {
        let (Ok(position), Ok(from)) = (fen.parse::<Position>(), from.parse::<Point>()) else {
            return debug_assert!(false, "bad diagram {fen}");
        };
        let rect = square(rect);
        let cell = rect.width() / (across + 0.2);
        let at = |file: i8, rank: i8| {
            let steps = vec2(f32::from(file - left) + 0.6, f32::from(low - rank) - 0.6);
            rect.left_bottom() + steps * cell
        };
        draw(surface, rect, &position, cell, &at);
        for mv in position.legal_moves().into_iter().filter(|mv| mv.from == from && !mv.is_pass()) {
            let (painter, centre) = (&surface.painter, at(mv.to.file(), mv.to.rank()));
            match position.piece_at(mv.to) {
                _ if !rect.contains(centre) => continue,
                Some(_) => painter.circle_stroke(centre, cell * 0.48, Stroke::new(2.5, CHO)),
                None => painter.circle(centre, cell * 0.17, CHO, Stroke::new(1.2, Color32::WHITE)),
            };
        }
    })
}

fn square(rect: Rect) -> Rect {
    Rect::from_center_size(rect.center(), vec2(1.0, 1.0) * rect.size().min_elem())
}

/// `at` places a file and a rank.
fn draw(
    surface: &mut Surface,
    rect: Rect,
    position: &Position,
    cell: f32,
    at: &dyn Fn(i8, i8) -> Pos2,
) {
    surface.painter.rect_filled(rect, (rect.width() / 10.0).min(10.0), WOOD);
    let lines = surface.painter.with_clip_rect(rect.shrink(cell * 0.25));
    let files = (0..9).map(|file| [at(file, 0), at(file, 9)]);
    let ranks = (0..10).map(|rank| [at(0, rank), at(8, rank)]);
    let palaces = [0, 7].map(|low| [[at(3, low), at(5, low + 2)], [at(5, low), at(3, low + 2)]]);
    for ends in files.chain(ranks).chain(palaces.concat()) {
        lines.line_segment(ends, Stroke::new((cell / 24.0).min(1.0), INK));
    }
    for (point, piece) in position.pieces() {
        let (centre, width) =
            (at(point.file(), point.rank()), cell * diameter(piece.role) as f32 / 90.0);
        if cell < LEAST_CELL {
            surface.painter.circle_filled(centre, width / 2.0, PAPER);
            surface.painter.circle_filled(centre, width / 3.2, palette::of_side(piece.side));
        } else if rect.contains(centre) {
            surface.piece(centre, piece, width);
        }
    }
}
