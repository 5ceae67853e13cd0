//! A card that names the piece under the pointer, with its value and how it moves. It lies over
//! the panel, and so hides nothing on the board.

use super::diagram;
use crate::board::BoardGeometry;
use crate::input::Inspection;
use crate::rules::Board;
use crate::screens::prelude::*;

const PADDING: f32 = 10.0;
const DIAGRAM: f32 = 110.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.in_set(Show::Dialog));
}

fn describe(inspection: Res<Inspection>, board: Res<Board>, frame: Res<BoardGeometry>, mut ui: Ui) {
    let Some(point) = inspection.shown else { return };
    let Some(piece) = board.position.piece_at(point) else { return };
    let [name, about] = ["rules-piece", "rules-piece-text"].map(|id| ui.about_piece(id, piece));
    let name = format!("{} · {name}\n", ui.about("side", piece.side));
    let diagram = diagram::moves_of(piece.role).width(DIAGRAM).height(DIAGRAM).optional();
    let about =
        text(Align::Min, [strong(name, BODY, Tint::Accent), plain(about, SMALL, Tint::Text)]);
    let card = scroll("tip", point, row([diagram, about]).gap(PADDING).padding(PADDING, PADDING));
    let card = card.fill(Tint::Background).border(Tint::Accent);
    // As near to the piece as the panel allows.
    let justify = match (frame.position(point).y - ui.layout.panel.top()) / ui.layout.panel.height()
    {
        ..0.33 => Align::Min,
        0.67.. => Align::Max,
        _ => Align::Center,
    };
    ui.view.show(ui.layout.panel, column([card]).justify(justify));
}
