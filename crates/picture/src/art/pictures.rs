//! The piece set that needs no reading. Each drawing fits a square from -50 to 50.

use std::f64::consts::PI;

use vello_cpu::kurbo::{Affine, BezPath, Circle, Point, Rect, Shape};

use super::canvas::polyline;
use janggi_rules::Role;

/// Shapes in painting order, each in ink (true) or cut back out of it.
pub fn drawing(role: Role) -> Vec<(BezPath, bool)> {
    let disc = |x: f64, y: f64, radius: f64| Circle::new((x, y), radius).to_path(0.1);
    let bar = |left, top, right, bottom, radius: f64| {
        Rect::new(left, top, right, bottom).to_rounded_rect(radius).to_path(0.1)
    };
    match role {
        Role::General => vec![
            (
                polygon(&[
                    (-36, 22),
                    (-44, -24),
                    (-19, -2),
                    (0, -36),
                    (19, -2),
                    (44, -24),
                    (36, 22),
                ]),
                true,
            ),
            (disc(-44.0, -27.0, 6.5), true),
            (disc(0.0, -39.0, 7.5), true),
            (disc(44.0, -27.0, 6.5), true),
            (bar(-36.0, 27.0, 36.0, 39.0, 3.0), true),
        ],
        Role::Chariot => {
            let spokes = (0..4).map(|turn| {
                (
                    Affine::rotate(f64::from(turn) * PI / 4.0) * bar(-40.0, -3.5, 40.0, 3.5, 0.0),
                    true,
                )
            });
            let rim = [(disc(0.0, 0.0, 47.0), true), (disc(0.0, 0.0, 36.0), false)];
            rim.into_iter()
                .chain(spokes)
                .chain([(disc(0.0, 0.0, 13.0), true), (disc(0.0, 0.0, 5.0), false)])
                .collect()
        }
        Role::Cannon => {
            let raised = Affine::rotate_about(-0.45, Point::new(-12.0, 4.0));
            vec![
                (raised * polygon(&[(-34, -14), (44, -7), (44, 11), (-34, 18)]), true),
                (raised * disc(-34.0, 2.0, 16.0), true),
                (raised * bar(41.0, -12.0, 51.0, 16.0, 3.0), true),
                (disc(-6.0, 22.0, 26.0), false),
                (disc(-6.0, 22.0, 22.0), true),
                (disc(-6.0, 22.0, 13.0), false),
                (disc(-6.0, 22.0, 6.0), true),
            ]
        }
        Role::Horse => vec![
            (
                polygon(&[
                    (-24, 44),
                    (-20, 28),
                    (-6, 14),
                    (-1, 2),
                    (-12, 3),
                    (-24, 11),
                    (-33, 15),
                    (-42, 9),
                    (-44, 0),
                    (-27, -21),
                    (-14, -33),
                    (-11, -48),
                    (0, -37),
                    (14, -33),
                    (27, -21),
                    (35, -3),
                    (38, 20),
                    (37, 44),
                ]),
                true,
            ),
            (disc(-14.0, -18.0, 4.0), false),
        ],
        Role::Elephant => vec![
            (bar(-20.0, -30.0, 46.0, 20.0, 24.0), true),
            (disc(-24.0, -16.0, 22.0), true),
            (
                polygon(&[
                    (-46, -18),
                    (-49, 8),
                    (-47, 30),
                    (-37, 34),
                    (-36, 27),
                    (-38, 10),
                    (-30, -2),
                ]),
                true,
            ),
            (bar(-17.0, 0.0, 1.0, 40.0, 3.0), true),
            (bar(26.0, -6.0, 45.0, 40.0, 3.0), true),
            (disc(-6.0, -14.0, 18.0), false),
            (disc(-9.0, -16.0, 17.5), true),
            (disc(-32.0, -19.0, 3.5), false),
        ],
        Role::Guard => {
            let shield = polygon(&[
                (0, -46),
                (18, -37),
                (38, -35),
                (37, 2),
                (29, 22),
                (16, 37),
                (0, 48),
                (-16, 37),
                (-29, 22),
                (-37, 2),
                (-38, -35),
                (-18, -37),
            ]);
            let half =
                polygon(&[(0, -34), (15, -27), (28, -26), (27, 1), (21, 17), (11, 28), (0, 36)]);
            vec![(shield, true), (half, false)]
        }
        Role::Soldier => vec![
            (disc(0.0, -27.0, 19.0), true),
            (bar(-21.0, -11.0, 21.0, -1.0, 4.0), true),
            (polygon(&[(-10, -4), (10, -4), (14, 16), (25, 32), (-25, 32), (-14, 16)]), true),
            (bar(-32.0, 30.0, 32.0, 44.0, 4.0), true),
        ],
    }
}

fn polygon(corners: &[(i8, i8)]) -> BezPath {
    let mut path = polyline(corners.iter().map(|&(x, y)| (x.into(), y.into())));
    path.close_path();
    path
}
