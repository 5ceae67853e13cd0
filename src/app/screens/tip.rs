//! A card that names the piece under the pointer, with its value and how it moves.

use bevy_egui::egui::{Align, Rect, pos2, vec2};

use super::kit::{BODY, Kit, SMALL, plain, strong};
use super::{View, diagram};
use crate::app::layout::cut_left;
use crate::app::palette::{ACCENT, BACKGROUND, TEXT};
use crate::rules::Point;

const PADDING: f32 = 10.0;
const DIAGRAM: f32 = 110.0;

pub fn draw(kit: &mut Kit, view: &View, point: Point) {
    let Some(piece) = view.rules.shown().position().piece_at(point) else { return };
    let [name, text] =
        ["rules-piece", "rules-piece-text"].map(|id| kit.words.about_piece(id, piece));
    let name = format!("{} · {name}\n", kit.words.about("side", piece.side));
    let spans = [strong(&name, BODY, ACCENT), plain(&text, SMALL, TEXT)];
    let (window, board) = (kit.layout.window.shrink(6.0), kit.layout.board);
    let width = window.width().min(380.0 * kit.layout.text_scale);
    let (centre, clearance) = (view.frame.position(point), board.height() * 0.07);
    let (above, below) =
        (centre.y - clearance - window.top(), window.bottom() - centre.y - clearance);
    let height = (kit.height(&spans, width - DIAGRAM - 3.0 * PADDING).max(DIAGRAM) + 2.0 * PADDING)
        .min(above.max(below));
    // Above, where a finger does not cover it.
    let top = if height <= above { centre.y - clearance - height } else { centre.y + clearance };
    let left = (centre.x - width / 2.0).min(window.right() - width).max(window.left());
    let card = Rect::from_min_size(pos2(left, top), vec2(width, height));
    kit.card(card, BACKGROUND);
    kit.border(card, ACCENT);
    let mut inner = card.shrink(PADDING);
    let picture = cut_left(&mut inner, DIAGRAM, PADDING);
    let side = picture.size().min_elem();
    diagram::of(piece.role).draw(kit, Rect::from_center_size(picture.center(), vec2(side, side)));
    kit.text(inner, Align::Min, &spans);
}
