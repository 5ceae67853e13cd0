//! Small pictures of how each piece moves. The rules themselves supply the marks.

use bevy_egui::egui::{Color32, Rect, Stroke, vec2};

use crate::art::diameter;
use crate::palette::{CHO, INK, WOOD};
use crate::ui::{Node, Surface, picture};
use janggi_rules::{Point, Position, Role};

/// A square part of the board around one piece.
#[derive(Clone, Copy)]
struct Diagram {
    fen: &'static str,
    piece: &'static str,
    /// The lowest file and rank shown.
    corner: (i8, i8),
    points_across: i8,
}

/// The largest square that fits, in the middle.
pub fn of(role: Role) -> Node {
    let (fen, piece, corner, points_across) = match role {
        Role::General => ("3k5/9/9/9/9/9/9/9/4K4/9 w", "e2", (2, 0), 5),
        Role::Guard => ("5k3/9/9/9/9/9/9/5K3/9/3A5 w", "d1", (2, 0), 5),
        Role::Chariot => ("5k3/9/9/9/9/3p5/9/3R5/9/4K4 w", "d3", (1, 0), 6),
        Role::Cannon => ("5k3/9/9/2n6/9/2P6/2CP5/2c6/9/5K3 w", "c4", (0, 1), 6),
        Role::Horse => ("5k3/9/9/9/9/3NP4/9/9/9/3K5 w", "d5", (1, 2), 5),
        Role::Elephant => ("5k3/9/9/4p4/9/3B5/9/9/9/3K5 w", "d5", (0, 1), 7),
        Role::Soldier => ("4k4/9/3P5/9/9/9/9/9/9/3K5 w", "d8", (1, 5), 5),
    };
    let diagram = Diagram { fen, piece, corner, points_across };
    picture(move |surface, rect| {
        let side = rect.size().min_elem();
        diagram.draw(surface, Rect::from_center_size(rect.center(), vec2(side, side)));
    })
}

impl Diagram {
    fn draw(self, surface: &mut Surface, rect: Rect) {
        let (Ok(position), Ok(from)) = (self.fen.parse::<Position>(), self.piece.parse::<Point>())
        else {
            return debug_assert!(false, "bad diagram {}", self.fen);
        };
        let cell = rect.width() / (f32::from(self.points_across) + 0.2);
        let at = |file: i8, rank: i8| {
            rect.left_bottom()
                + vec2(f32::from(file - self.corner.0) + 0.6, f32::from(self.corner.1 - rank) - 0.6)
                    * cell
        };
        surface.card(rect, WOOD);
        let lines = surface.painter.with_clip_rect(rect.shrink(cell * 0.25));
        let files = (0..9).map(|file| [at(file, 0), at(file, 9)]);
        let ranks = (0..10).map(|rank| [at(0, rank), at(8, rank)]);
        let palaces = [0, 7]
            .into_iter()
            .flat_map(|low| [[at(3, low), at(5, low + 2)], [at(5, low), at(3, low + 2)]]);
        for ends in files.chain(ranks).chain(palaces) {
            lines.line_segment(ends, Stroke::new(1.0, INK));
        }

        let shown = |point: Point| {
            Some(at(point.file(), point.rank())).filter(|&centre| rect.contains(centre))
        };
        for (point, piece) in position.pieces() {
            if let Some(centre) = shown(point) {
                surface.piece(centre, piece, cell * diameter(piece.role).max(74.0) as f32 / 90.0);
            }
        }
        for mv in position.legal_moves().into_iter().filter(|mv| mv.from == from && !mv.is_pass()) {
            match (shown(mv.to), position.piece_at(mv.to)) {
                (Some(centre), Some(_)) => {
                    surface.painter.circle_stroke(centre, cell * 0.48, Stroke::new(2.5, CHO));
                }
                (Some(centre), None) => {
                    surface.painter.circle(
                        centre,
                        cell * 0.17,
                        CHO,
                        Stroke::new(1.2, Color32::WHITE),
                    );
                }
                (None, _) => {}
            }
        }
    }
}
