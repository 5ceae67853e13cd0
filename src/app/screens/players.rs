//! A player's card: name, whose turn, captured pieces and points.

use bevy_egui::egui::{Align, Rect, pos2, vec2};

use super::kit::{BODY, Kit, SMALL, plain, strong};
use crate::app::layout::{cut_left, cut_right, cut_top};
use crate::app::notice::{computer_name, status_id};
use crate::app::palette::{CARD, MUTED, TEXT};
use crate::app::play::{Mode, Rules};
use crate::rules::{Piece, Position, Role, Side};

const CAPTIVE_WIDTH: f32 = 19.0;

pub fn card(kit: &mut Kit, rect: Rect, rules: &Rules, side: Side, news: Option<&str>) {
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
    let said_points = kit.words.with("said-points", &[("points", &points)]);
    let points = strong(&points, if two_lines { 25.0 } else { 20.0 }, TEXT);
    kit.ornament(cut_right(&mut inner, kit.width(points) + 1.0, 6.0), Align::Max, &[points]);

    let name = kit.words.about("side", side);
    let words = kit.words;
    let status = match rules.mode() {
        _ if news.is_some() => news.map(str::to_owned),
        _ if rules.own_side() == Some(side) => {
            Some(words.get(if to_move { "your-move" } else { "you" }))
        }
        Mode::Online(remote) => Some(words.get(status_id(remote.status))),
        Mode::Computer { level, .. } => Some(computer_name(level, words)),
        _ => to_move.then(|| words.get("to-move")),
    };
    let status = status.map(|status| format!(" {status}")).unwrap_or_default();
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
    kit.ornament(label_area, Align::Min, &label);
    let names: Vec<String> =
        captives.iter().map(|&piece| words.about_piece("role", piece)).collect();
    let taken = words.with("said-captured", &[("pieces", &names.join(", "))]);
    kit.say(
        rect,
        &format!("{name}{status}\n{said_points}\n{}", if names.is_empty() { "" } else { &taken }),
    );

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
