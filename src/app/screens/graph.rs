//! Who stood better after each move of a reviewed game. A tap on it shows that move.

use bevy_egui::egui::{Align, Color32, Mesh, Rect, Shape, Stroke, pos2, vec2};

use super::kit::{Kit, SMALL, plain};
use crate::app::control::Control;
use crate::app::palette::{self, ACCENT, CARD, FAINT, TEXT};
use crate::app::play::Rules;
use crate::app::replay::Leap;
use crate::engine::review::Analysis;
use crate::rules::Side;

pub fn draw(kit: &mut Kit, rect: Rect, rules: &Rules, analysis: &Analysis) {
    let game = rules.game();
    let (played, inner) = (game.moves().len(), rect.shrink2(vec2(10.0, 5.0)));
    let pitch = inner.width() / played.max(1) as f32;
    let x = |ply: usize| inner.left() + ply as f32 * pitch;
    kit.card(rect, CARD);
    for ply in 0..=played {
        let column =
            Rect::from_center_size(pos2(x(ply), rect.center().y), vec2(pitch, rect.height()));
        kit.spot(column.intersect(rect), Control::Leap(Leap::To(ply)));
    }

    // Cho's share rises from the bottom, and Han's hangs from the top.
    let plot = kit.on_screen(inner);
    let height =
        |ply| Some(pos2(x(ply), plot.bottom() - analysis.cho_chance(game, ply)? * plot.height()));
    let curve: Vec<_> = (0..=played).map_while(height).collect();
    for (side, edge) in [(Side::Cho, plot.bottom()), (Side::Han, plot.top())] {
        let mut mesh = Mesh::default();
        let fill =
            palette::of_side(side).lerp_to_gamma(CARD, if side == Side::Han { 0.5 } else { 0.0 });
        for (index, &top) in (0..).zip(&curve) {
            mesh.colored_vertex(top, fill);
            mesh.colored_vertex(pos2(top.x, edge), fill);
            if index > 0 {
                mesh.add_triangle(2 * index - 2, 2 * index - 1, 2 * index);
                mesh.add_triangle(2 * index - 1, 2 * index, 2 * index + 1);
            }
        }
        kit.painter.add(mesh);
    }
    kit.painter.hline(plot.x_range(), plot.center().y, Stroke::new(1.0, FAINT));
    kit.painter.add(Shape::line(curve.clone(), Stroke::new(1.5, TEXT)));
    let shown = rules.branch().unwrap_or(rules.shown().moves().len());
    kit.painter.vline(x(shown), plot.y_range(), Stroke::new(2.0, ACCENT));
    for (index, &after) in curve.iter().skip(1).enumerate() {
        if let Some((fault, _)) = analysis.fault(game, index) {
            kit.painter.circle(
                after,
                3.5,
                palette::of_fault(fault),
                Stroke::new(1.0, Color32::BLACK),
            );
        }
    }
    if curve.len() <= played {
        let [done, count] = [curve.len(), played + 1].map(|number| number.to_string());
        let progress = kit.words.with("analysing", &[("done", &done), ("count", &count)]);
        kit.text(inner, Align::Max, &[plain(&progress, SMALL, TEXT)]);
    }
}
