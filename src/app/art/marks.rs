//! Marks on the board. Each has its own shape, so none depends on colour alone.

use bevy::math::Vec2;
use bevy_egui::egui::Color32;
use vello_cpu::kurbo::{Affine, Cap, Circle, Join, Line, Point, Rect, Stroke};
use vello_cpu::peniko::Gradient;

use super::canvas::{Canvas, Picture, colour, octagon, polyline};
use super::diameter;
use crate::app::palette::{BACKGROUND, CHO, rgb};
use crate::rules::Role;

const TRAIL: Color32 = rgb(0x5e3a0e);
const ADVICE: Color32 = rgb(0x1d7a3a);
const DANGER: Color32 = rgb(0xdc1c10);

fn mark(reach: f64, unit: f64, draw: impl FnOnce(&mut Canvas)) -> Picture {
    let mut canvas = Canvas::centred(reach, reach, unit);
    draw(&mut canvas);
    canvas.finish()
}

pub fn outline(role: Role, unit: f64) -> Picture {
    let width = diameter(role) + 6.0;
    mark(width / 2.0 + 5.0, unit, |canvas| {
        canvas.stroke(&octagon(width), Stroke::new(6.5), colour(CHO, 1.0))
    })
}

pub fn dot(unit: f64) -> Picture {
    mark(18.0, unit, |canvas| {
        canvas.fill(&Circle::new(Point::ZERO, 16.5), colour(rgb(0xfffaf0), 1.0));
        canvas.fill(&Circle::new(Point::ZERO, 13.5), colour(CHO, 1.0));
    })
}

pub fn ring(role: Role, unit: f64) -> Picture {
    let circle = Circle::new(Point::ZERO, diameter(role) / 2.0 + 7.0);
    mark(circle.radius + 4.0, unit, |canvas| {
        canvas.stroke(&circle, Stroke::new(6.5), colour(CHO, 1.0))
    })
}

pub fn brackets(role: Role, unit: f64) -> Picture {
    let corner = (diameter(role) / 2.0 + 12.0).min(54.0);
    let end = corner - 17.0;
    mark(corner + 4.0, unit, |canvas| {
        for (x, y) in [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)] {
            let bracket =
                polyline([(x * end, y * corner), (x * corner, y * corner), (x * corner, y * end)]);
            canvas.stroke(
                &bracket,
                Stroke::new(4.6).with_join(Join::Miter).with_caps(Cap::Butt),
                colour(TRAIL, 1.0),
            );
        }
    })
}

pub fn dashed_circle(radius: f64, unit: f64) -> Picture {
    let circle = Circle::new(Point::ZERO, radius);
    let period = std::f64::consts::TAU * radius / (radius / 2.2).round();
    let dashes =
        Stroke::new(3.0).with_caps(Cap::Butt).with_dashes(0.0, [period * 0.58, period * 0.42]);
    mark(radius + 3.0, unit, |canvas| canvas.stroke(&circle, dashes, colour(TRAIL, 1.0)))
}

pub fn glow(unit: f64) -> Picture {
    const RADIUS: f32 = 88.0;
    let stops = [(0.45, 1.0), (0.62, 0.78), (0.8, 0.3), (1.0, 0.0)]
        .map(|(at, alpha)| (at, colour(DANGER, alpha)));
    let fade = Gradient::new_radial(Point::ZERO, RADIUS).with_stops(stops);
    mark(RADIUS.into(), unit, |canvas| canvas.fill(&Circle::new(Point::ZERO, RADIUS.into()), fade))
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
    let frame = Rect::from_center_size(Point::ZERO, (100.0, 98.0)).to_rounded_rect(16.0);
    mark(56.0, unit, |canvas| {
        canvas.stroke(&frame, Stroke::new(9.0), colour(BACKGROUND, 1.0));
        canvas.stroke(&frame, Stroke::new(4.0), colour(Color32::WHITE, 1.0));
    })
}
