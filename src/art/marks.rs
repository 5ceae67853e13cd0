//! Marks on the board. Each has its own shape, so none depends on colour alone.

use std::f64::consts::FRAC_PI_2;

use bevy::math::Vec2;
use bevy_egui::egui::Color32;
use vello_cpu::kurbo::{Affine, Cap, Circle, Join, Line, Point, Rect, Stroke};
use vello_cpu::peniko::Gradient;

use super::canvas::{Canvas, Picture, colour, octagon, polyline};
use super::{CELL, diameter};
use crate::palette::{BACKGROUND, DANGER, of_side, rgb};
use janggi_rules::{Piece, Role, Side};

const TRAIL: Color32 = rgb(0x24160a);
const LIT: Color32 = rgb(0xb4d235);
const RIM: Color32 = rgb(0xfffaf0);
const DOOM: Color32 = rgb(0x14080a);
const ADVICE: Color32 = rgb(0x1d7a3a);

fn mark(reach: f64, unit: f64, draw: impl FnOnce(&mut Canvas)) -> Picture {
    let mut canvas = Canvas::centred(reach, reach, unit);
    draw(&mut canvas);
    canvas.finish()
}

pub fn outline(piece: Piece, unit: f64) -> Picture {
    let width = diameter(piece.role) + 4.0;
    mark(width / 2.0 + 5.0, unit, |canvas| {
        canvas.stroke(&octagon(width), Stroke::new(8.0), colour(of_side(piece.side), 1.0))
    })
}

pub fn dot(mover: Side, unit: f64) -> Picture {
    mark(19.0, unit, |canvas| {
        canvas.fill(&Circle::new(Point::ZERO, 18.0), colour(RIM, 1.0));
        canvas.fill(&Circle::new(Point::ZERO, 14.5), colour(of_side(mover), 1.0));
    })
}

pub fn ring(prey: Piece, unit: f64) -> Picture {
    rimmed_ring(prey.role, of_side(prey.side.opponent()), unit, |_, _| {})
}

/// A ring with four arrowheads that point in at the piece.
pub fn pointer(role: Role, unit: f64) -> Picture {
    rimmed_ring(role, ADVICE, unit, |canvas, radius| {
        let mut head =
            polyline([(radius + 2.0, 0.0), (radius + 26.0, -15.0), (radius + 26.0, 15.0)]);
        head.close_path();
        for quarter in [0.5, 1.5, 2.5, 3.5] {
            let head = Affine::rotate(quarter * FRAC_PI_2) * &head;
            canvas.stroke(&head, Stroke::new(4.0), colour(RIM, 1.0));
            canvas.fill(&head, colour(ADVICE, 1.0));
        }
    })
}

fn rimmed_ring(role: Role, tint: Color32, unit: f64, adorn: fn(&mut Canvas, f64)) -> Picture {
    let circle = Circle::new(Point::ZERO, diameter(role) / 2.0 + 5.0);
    mark(circle.radius + 20.0, unit, |canvas| {
        canvas.stroke(&circle, Stroke::new(12.0), colour(RIM, 1.0));
        canvas.stroke(&circle, Stroke::new(8.0), colour(tint, 1.0));
        adorn(canvas, circle.radius);
    })
}

/// A lit patch, a little larger than the piece on it.
fn patch(role: Role) -> Rect {
    let side = (diameter(role) + 18.0).max(CELL.x.into());
    Rect::from_center_size(Point::ZERO, (side, side))
}

pub fn brackets(role: Role, unit: f64) -> Picture {
    let patch = patch(role);
    let (corner, end) = (patch.x1 - 3.0, patch.x1 - 27.0);
    mark(patch.x1 + 2.0, unit, |canvas| {
        canvas.fill(&patch, colour(LIT, 0.85));
        for (x, y) in [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)] {
            let bracket =
                polyline([(x * end, y * corner), (x * corner, y * corner), (x * corner, y * end)]);
            canvas.stroke(
                &bracket,
                Stroke::new(8.0).with_join(Join::Miter).with_caps(Cap::Butt),
                colour(TRAIL, 1.0),
            );
        }
    })
}

pub fn dashed_circle(radius: f64, is_lit: bool, unit: f64) -> Picture {
    let circle = Circle::new(Point::ZERO, radius);
    let period = std::f64::consts::TAU * radius / (radius / 3.4).round();
    let dashes =
        Stroke::new(5.5).with_caps(Cap::Butt).with_dashes(0.0, [period * 0.6, period * 0.4]);
    mark(radius + 3.0, unit, |canvas| {
        if is_lit {
            canvas.fill(&circle, colour(LIT, 0.7));
        }
        canvas.stroke(&circle, dashes, colour(TRAIL, 1.0));
    })
}

pub fn glow(unit: f64) -> Picture {
    halo(DANGER, unit)
}

pub fn shade(unit: f64) -> Picture {
    halo(DOOM, unit)
}

fn halo(tint: Color32, unit: f64) -> Picture {
    const RADIUS: f32 = 92.0;
    let stops = [(0.5, 1.0), (0.66, 0.8), (0.82, 0.3), (1.0, 0.0)]
        .map(|(at, alpha)| (at, colour(tint, alpha)));
    let fade = Gradient::new_radial(Point::ZERO, RADIUS).with_stops(stops);
    mark(RADIUS.into(), unit, |canvas| canvas.fill(&Circle::new(Point::ZERO, RADIUS.into()), fade))
}

/// Four spikes that close in on a general, and leave its character to be read.
pub fn spikes(unit: f64) -> Picture {
    let mut spike = polyline([(36.0, 0.0), (78.0, -12.0), (78.0, 12.0)]);
    spike.close_path();
    mark(68.0, unit, |canvas| {
        for quarter in [0.5, 1.5, 2.5, 3.5] {
            let spike = Affine::rotate(quarter * FRAC_PI_2) * &spike;
            canvas.stroke(&spike, Stroke::new(4.5), colour(RIM, 1.0));
            canvas.fill(&spike, colour(DANGER, 1.0));
        }
    })
}

pub fn beam(span: Vec2, unit: f64) -> Picture {
    let half = span.as_dvec2() / 2.0;
    let mut canvas = Canvas::centred(half.x.abs() + 5.0, half.y.abs() + 5.0, unit);
    canvas.stroke(
        &Line::new((-half.x, -half.y), (half.x, half.y)),
        Stroke::new(7.0),
        colour(DANGER, 0.9),
    );
    canvas.finish()
}

pub fn arrow(span: Vec2, unit: f64) -> Picture {
    let (half, reach) = (span.as_dvec2() / 2.0, f64::from(span.length()) / 2.0);
    let mut canvas = Canvas::centred(half.x.abs() + 28.0, half.y.abs() + 28.0, unit);
    let (tail, neck, tip) = (22.0 - reach, reach - 46.0, reach - 8.0);
    let side = [(tail, 8.0), (neck, 8.0), (neck, 23.0)];
    let other_side = side.into_iter().rev().map(|(x, y)| (x, -y));
    let mut shape = polyline(side.into_iter().chain([(tip, 0.0)]).chain(other_side));
    shape.close_path();
    shape.apply_affine(Affine::rotate(half.y.atan2(half.x)));
    canvas.stroke(&shape, Stroke::new(4.0), colour(Color32::WHITE, 0.9));
    canvas.fill(&shape, colour(ADVICE, 0.92));
    canvas.finish()
}

pub fn cross(unit: f64) -> Picture {
    mark(34.0, unit, |canvas| {
        for (width, tint) in [(15.0, Color32::WHITE), (9.0, DANGER)] {
            for slant in [24.0, -24.0] {
                canvas.stroke(
                    &Line::new((-24.0, -slant), (24.0, slant)),
                    Stroke::new(width),
                    colour(tint, 1.0),
                );
            }
        }
    })
}

pub fn gap(unit: f64) -> Picture {
    let dashes = Stroke::new(5.0).with_caps(Cap::Butt).with_dashes(0.0, [12.0, 7.9]);
    mark(34.0, unit, |canvas| canvas.stroke(&octagon(60.0), dashes, colour(DANGER, 1.0)))
}

pub fn standoff(length: f64, unit: f64) -> Picture {
    let mut canvas = Canvas::centred(6.0, length / 2.0 + 6.0, unit);
    let dashes = Stroke::new(8.0).with_dashes(0.0, [10.0, 18.0]);
    canvas.stroke(
        &Line::new((0.0, -length / 2.0), (0.0, length / 2.0)),
        dashes,
        colour(DANGER, 0.9),
    );
    canvas.finish()
}

pub fn cursor(unit: f64) -> Picture {
    let frame = Rect::from_center_size(Point::ZERO, (106.0, 104.0)).to_rounded_rect(16.0);
    mark(59.0, unit, |canvas| {
        canvas.stroke(&frame, Stroke::new(9.0), colour(BACKGROUND, 1.0));
        canvas.stroke(&frame, Stroke::new(4.0), colour(Color32::WHITE, 1.0));
    })
}
