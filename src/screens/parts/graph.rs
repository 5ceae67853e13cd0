//! Who stood better after each move of a reviewed game. A tap on it shows that move.

use bevy_egui::egui::{Color32, Mesh, Pos2, Rect, Shape, Stroke, pos2, vec2};

use crate::palette::Theme;
use crate::screens::prelude::*;
use janggi_activity::Seek;
use janggi_engine::review::{Analysis, Fault};
use janggi_rules::Game;

struct Graph {
    played: usize,
    shown: usize,
    /// Cho's chance in each position judged so far, and what was wrong with the move to it.
    judged: Vec<(f32, Option<Fault>)>,
}

pub fn graph(game: &Game, analysis: &Analysis, shown: usize) -> Node {
    let played = game.moves().len();
    let judge = |ply: usize| {
        let fault = ply.checked_sub(1).and_then(|index| analysis.mistake(index));
        Some((analysis.cho_chance(game, ply)?, fault.map(|(fault, _)| fault)))
    };
    let judged: Vec<_> = (0..=played).map_while(judge).collect();
    let graph = Graph { played, shown, judged };
    picture(move |surface, rect| graph.draw(surface, rect)).fill(Tint::Card).height(72.0)
}

impl Graph {
    fn draw(&self, surface: &mut Surface, rect: Rect) {
        let plot = rect.shrink2(vec2(12.0, 10.0));
        let pitch = plot.width() / self.played.max(1) as f32;
        let x = |ply: usize| plot.left() + ply as f32 * pitch;
        for ply in 0..=self.played {
            let column =
                Rect::from_center_size(pos2(x(ply), rect.center().y), vec2(pitch, rect.height()));
            surface.spot(column.intersect(rect), Command::Seek(Seek::To(ply)));
        }

        // Cho's share rises from the bottom, and Han's hangs from the top.
        let point = |(ply, (chance, _)): (usize, &(f32, _))| {
            pos2(x(ply), plot.bottom() - chance * plot.height())
        };
        let curve: Vec<Pos2> = self.judged.iter().enumerate().map(point).collect();
        let (painter, dark) = (&surface.painter, |tint| Theme::Dark.colour(tint));
        painter.add(area(&curve, plot.bottom(), palette::of_side(Side::Cho)));
        painter.add(area(
            &curve,
            plot.top(),
            palette::of_side(Side::Han).lerp_to_gamma(dark(Tint::Card), 0.5),
        ));
        painter.hline(plot.x_range(), plot.center().y, Stroke::new(1.0, dark(Tint::Faint)));
        painter.add(Shape::line(curve.clone(), Stroke::new(1.5, dark(Tint::Text))));
        painter.vline(x(self.shown), plot.y_range(), Stroke::new(2.0, dark(Tint::Gold)));
        for (&point, (_, fault)) in curve.iter().zip(&self.judged) {
            if let Some(fault) = *fault {
                painter.circle(
                    point,
                    3.5,
                    dark(palette::of_fault(fault)),
                    Stroke::new(1.0, Color32::BLACK),
                );
            }
        }
    }
}

/// What lies between a curve and a level edge.
fn area(curve: &[Pos2], edge: f32, fill: Color32) -> Mesh {
    let mut mesh = Mesh::default();
    for (index, &point) in (0..).zip(curve) {
        mesh.colored_vertex(point, fill);
        mesh.colored_vertex(pos2(point.x, edge), fill);
        if index > 0 {
            mesh.add_triangle(2 * index - 2, 2 * index - 1, 2 * index);
            mesh.add_triangle(2 * index - 1, 2 * index, 2 * index + 1);
        }
    }
    mesh
}
