//! A player's card: name, whose turn, captured pieces and points.

use bevy_egui::egui::{Align, Rect, pos2, vec2};

use super::kit::{BODY, Kit, SMALL, plain, strong};
use crate::app::layout::{cut_left, cut_right, cut_top};
use crate::app::notice::status_id;
use crate::app::palette::{CARD, MUTED, TEXT};
use crate::app::play::Rules;
use crate::rules::{Piece, Position, Role, Side};

const CAPTIVE_WIDTH: f32 = 19.0;

pub fn card(kit: &mut Kit, rect: Rect, rules: &Rules, side: Side) {
    let position = rules.shown().position();
    let to_move = rules.mover() == Some(side);
    kit.card(rect, CARD);
    if to_move {
        kit.outline(rect);
    }
    let two_lines = rect.height() >= 50.0;
    let mut inner = rect.shrink2(vec2(if two_lines { 14.0 } else { 8.0 }, 0.0));
    let badge = (rect.height() * 0.66).min(40.0);
    kit.piece(cut_left(&mut inner, badge, 9.0).center(), Piece::new(side, Role::General), badge);
    let points = position.points(side).to_string();
    let points = strong(&points, if two_lines { 25.0 } else { 20.0 }, TEXT);
    kit.text(cut_right(&mut inner, kit.width(points) + 1.0, 6.0), Align::Max, &[points]);

    let name = kit.words.about("side", side);
    let status = match rules.remote() {
        Some(remote) if remote.side != side => Some(status_id(remote.status)),
        Some(_) => Some(if to_move { "your-move" } else { "you" }),
        None => to_move.then_some("to-move"),
    };
    let status = status.map(|id| format!(" {}", kit.words.get(id))).unwrap_or_default();
    let label = [plain(&name, BODY, TEXT), plain(&status, SMALL, MUTED)];
    let captives = captured_from(position, side.opponent());
    let label_area = if captives.is_empty() {
        inner
    } else if two_lines {
        inner = Rect::from_center_size(inner.center(), vec2(inner.width(), 48.0));
        cut_top(&mut inner, 24.0, 0.0)
    } else {
        let width = label.iter().map(|&span| kit.width(span)).sum::<f32>() + 2.0;
        let room = inner.width() - CAPTIVE_WIDTH - 6.0;
        cut_left(&mut inner, width.min(room), 6.0)
    };
    kit.text(label_area, Align::Min, &label);

    // They overlap when the tray is full.
    let pitch = ((inner.width() - CAPTIVE_WIDTH) / (captives.len() as f32 - 1.0).max(1.0))
        .clamp(0.0, CAPTIVE_WIDTH + 3.0);
    for (index, piece) in captives.into_iter().enumerate().rev() {
        let x = inner.left() + CAPTIVE_WIDTH / 2.0 + index as f32 * pitch;
        kit.piece(pos2(x, inner.center().y), piece, CAPTIVE_WIDTH);
    }
}

fn captured_from(position: &Position, side: Side) -> Vec<Piece> {
    let missing = |piece: Piece| {
        std::iter::repeat_n(piece, (piece.role.starting_count() - position.count(piece)) as usize)
    };
    Role::ALL.into_iter().flat_map(|role| missing(Piece::new(side, role))).collect()
}
