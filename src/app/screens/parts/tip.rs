//! A card that names the piece under the pointer, with its value and how it moves.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Rect};

use super::diagram;
use crate::app::board::Frame;
use crate::app::input::Inspection;
use crate::app::locale::Words;
use crate::app::palette::{ACCENT, BACKGROUND, TEXT};
use crate::app::phase::Show;
use crate::app::rules::Board;
use crate::app::ui::{BODY, Layout, SMALL, View, column, plain, row, strong, text};

const PADDING: f32 = 10.0;
const DIAGRAM: f32 = 110.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.in_set(Show::Dialog));
}

fn describe(
    inspection: Res<Inspection>,
    board: Res<Board>,
    frame: Res<Frame>,
    layout: Res<Layout>,
    words: Res<Words>,
    mut view: ResMut<View>,
) {
    let Some(point) = inspection.shown else { return };
    let Some(piece) = board.position.piece_at(point) else { return };
    let [name, about] = ["rules-piece", "rules-piece-text"].map(|id| words.about_piece(id, piece));
    let name = format!("{} · {name}\n", words.about("side", piece.side));
    let picture = column([diagram::of(piece.role).height(DIAGRAM).least_height(0.0).unscaled()]);
    let card = row([
        picture.justify(Align::Center).width(DIAGRAM).unscaled(),
        text(Align::Min, [strong(name, BODY, ACCENT), plain(about, SMALL, TEXT)]),
    ]);
    let card = card.gap(PADDING).padding(PADDING, PADDING).fill(BACKGROUND).border(1.0, ACCENT);

    let window = layout.window.shrink(6.0);
    let (centre, clearance) = (frame.position(point), layout.board.height() * 0.07);
    let width = window.width().min(380.0 * layout.text_scale);
    let left = (centre.x - width / 2.0).min(window.right() - width).max(window.left());
    let strip = Rect::from_x_y_ranges(left..=left + width, window.y_range());
    let (above, below) =
        (strip.with_max_y(centre.y - clearance), strip.with_min_y(centre.y + clearance));
    // Above, where a finger does not cover it.
    if above.height() >= below.height().min(170.0 * layout.text_scale) {
        view.show(above, column([card]).justify(Align::Max));
    } else {
        view.show(below, column([card]));
    }
}
