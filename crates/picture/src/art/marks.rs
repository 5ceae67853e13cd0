//! Marks on the board. Each has its own shape, so none depends on colour alone.

use std::f64::consts::{FRAC_PI_2, SQRT_2};

use vello_cpu::kurbo::{Affine, Cap, Circle, Line, Point, Rect, Stroke, Vec2};
use vello_cpu::peniko::Gradient;

use super::canvas::{Canvas, octagon, polyline};
use super::colours::{DANGER, Rgb, WHITE, colour, of_side};
use super::diameter;
use janggi_rules::{Piece, Role, Side};

// The wood is the same in every theme, and so are these.
const BRONZE: Rgb = 0x80560f;
const LIGHT: Rgb = 0xfff6d0;
const RIM: Rgb = 0xfffaf0;
const DARK: Rgb = 0x201c19;
const MATE: Rgb = 0x96110a;
const ADVICE: Rgb = 0x1d7a3a;

fn mark(reach: f64, unit: f64, draw: impl FnOnce(&mut Canvas)) -> Canvas {
    let mut canvas = Canvas::centred(reach, reach, unit);
    draw(&mut canvas);
    canvas
}

pub fn outline(piece: Piece, unit: f64) -> Canvas {
    let width = diameter(piece.role) + 4.0;
    mark(width / 2.0 + 5.0, unit, |canvas| {
        canvas.stroke(&octagon(width), Stroke::new(8.0), colour(of_side(piece.side), 1.0))
    })
}

pub fn dot(mover: Side, unit: f64) -> Canvas {
    mark(19.0, unit, |canvas| {
        canvas.fill(&Circle::new(Point::ZERO, 18.0), colour(RIM, 1.0));
        canvas.fill(&Circle::new(Point::ZERO, 14.5), colour(of_side(mover), 1.0));
    })
}

pub fn ring(prey: Piece, unit: f64) -> Canvas {
    rimmed_ring(prey.role, of_side(prey.side.opponent()), unit, |_, _| {})
}

/// A ring with four arrowheads that point in at the piece.
pub fn pointer(role: Role, unit: f64) -> Canvas {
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

fn rimmed_ring(role: Role, tint: Rgb, unit: f64, adorn: fn(&mut Canvas, f64)) -> Canvas {
    let circle = Circle::new(Point::ZERO, diameter(role) / 2.0 + 5.0);
    mark(circle.radius + 20.0, unit, |canvas| {
        canvas.stroke(&circle, Stroke::new(12.0), colour(RIM, 1.0));
        canvas.stroke(&circle, Stroke::new(8.0), colour(tint, 1.0));
        adorn(canvas, circle.radius);
    })
}

/// The width of the last move's rim, to the middle of its line.
fn rim_width(role: Role) -> f64 {
    diameter(role) + 9.0
}

pub fn moved_rim(role: Role, unit: f64) -> Canvas {
    let width = rim_width(role);
    mark(width / 2.0 + 3.0, unit, |canvas| {
        canvas.fill(&octagon(width), colour(LIGHT, 1.0));
        canvas.stroke(&octagon(width), Stroke::new(5.0), colour(BRONZE, 1.0));
    })
}

/// The same rim with a gap in each side.
pub fn passed_rim(unit: f64) -> Canvas {
    let width = rim_width(Role::General);
    let side = width * (SQRT_2 - 1.0);
    let dashes =
        Stroke::new(5.0).with_caps(Cap::Butt).with_dashes(0.3 * side, [0.6 * side, 0.4 * side]);
    mark(width / 2.0 + 3.0, unit, |canvas| {
        canvas.stroke(&octagon(width), dashes, colour(BRONZE, 1.0));
    })
}

pub fn moved_glow(role: Role, unit: f64) -> Canvas {
    halo(LIGHT, rim_width(role) / 2.0, 30.0, unit)
}

pub fn origin(unit: f64) -> Canvas {
    mark(22.0, unit, |canvas| {
        canvas.fill(&octagon(36.0), colour(LIGHT, 1.0));
        canvas.stroke(&octagon(36.0), Stroke::new(5.5), colour(BRONZE, 1.0));
    })
}

pub fn check_glow(unit: f64) -> Canvas {
    halo(DANGER, diameter(Role::General) / 2.0, 32.0, unit)
}

/// Solid out to `radius`, and gone `fade` beyond it.
fn halo(tint: Rgb, radius: f64, fade: f64, unit: f64) -> Canvas {
    let reach = radius + fade;
    let stops = [(0.0, 1.0), (0.3, 0.7), (0.65, 0.22), (1.0, 0.0)]
        .map(|(part, alpha)| (((radius + part * fade) / reach) as f32, colour(tint, alpha)));
    let gradient = Gradient::new_radial(Point::ZERO, reach as f32).with_stops(stops);
    mark(reach, unit, |canvas| canvas.fill(&Circle::new(Point::ZERO, reach), gradient))
}

/// Its four points lie between the lines, where no other piece can stand.
pub fn mate_star(unit: f64) -> Canvas {
    let mut spike = polyline([(44.0, -21.0), (77.0, 0.0), (44.0, 21.0)]);
    spike.close_path();
    mark(58.0, unit, |canvas| {
        for quarter in [0.5, 1.5, 2.5, 3.5] {
            let spike = Affine::rotate(quarter * FRAC_PI_2) * &spike;
            canvas.stroke(&spike, Stroke::new(4.5), colour(RIM, 1.0));
            canvas.fill(&spike, colour(MATE, 1.0));
        }
    })
}

pub fn beam(span: Vec2, unit: f64) -> Canvas {
    let half = span / 2.0;
    let mut canvas = Canvas::centred(half.x.abs() + 5.0, half.y.abs() + 5.0, unit);
    canvas.stroke(
        &Line::new((-half.x, -half.y), (half.x, half.y)),
        Stroke::new(7.0),
        colour(DANGER, 0.9),
    );
    canvas
}

pub fn arrow(span: Vec2, unit: f64) -> Canvas {
    let (half, reach) = (span / 2.0, span.length() / 2.0);
    let mut canvas = Canvas::centred(half.x.abs() + 28.0, half.y.abs() + 28.0, unit);
    let (tail, neck, tip) = (22.0 - reach, reach - 46.0, reach - 8.0);
    let side = [(tail, 8.0), (neck, 8.0), (neck, 23.0)];
    let other_side = side.into_iter().rev().map(|(x, y)| (x, -y));
    let mut shape = polyline(side.into_iter().chain([(tip, 0.0)]).chain(other_side));
    shape.close_path();
    shape.apply_affine(Affine::rotate(half.y.atan2(half.x)));
    canvas.stroke(&shape, Stroke::new(4.0), colour(WHITE, 0.9));
    canvas.fill(&shape, colour(ADVICE, 0.92));
    canvas
}

pub fn cross(unit: f64) -> Canvas {
    mark(34.0, unit, |canvas| {
        for (width, tint) in [(15.0, WHITE), (9.0, DANGER)] {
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

pub fn gap(unit: f64) -> Canvas {
    let dashes = Stroke::new(5.0).with_caps(Cap::Butt).with_dashes(0.0, [12.0, 7.9]);
    mark(34.0, unit, |canvas| canvas.stroke(&octagon(60.0), dashes, colour(DANGER, 1.0)))
}

pub fn standoff(length: f64, unit: f64) -> Canvas {
    let mut canvas = Canvas::centred(6.0, length / 2.0 + 6.0, unit);
    let dashes = Stroke::new(8.0).with_dashes(0.0, [10.0, 18.0]);
    canvas.stroke(
        &Line::new((0.0, -length / 2.0), (0.0, length / 2.0)),
        dashes,
        colour(DANGER, 0.9),
    );
    canvas
}

pub fn cursor(unit: f64) -> Canvas {
    let frame = Rect::from_center_size(Point::ZERO, (106.0, 104.0)).to_rounded_rect(16.0);
    mark(59.0, unit, |canvas| {
        canvas.stroke(&frame, Stroke::new(9.0), colour(DARK, 1.0));
        canvas.stroke(&frame, Stroke::new(4.0), colour(WHITE, 1.0));
    })
}
