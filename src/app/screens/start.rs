//! The start screen.

use bevy_egui::egui::{Align, Rect, vec2};

use super::kit::{BODY, Kit, Look, plain, strong};
use crate::app::control::Control;
use crate::app::layout::{cut_bottom, cut_top, grid};
use crate::app::palette::{ACCENT, MUTED};
use crate::rules::{Piece, Role, Side};

const MODE_HEIGHT: f32 = 54.0;

pub fn draw(kit: &mut Kit) {
    let (words, panel, gap) = (kit.words, kit.layout.panel, kit.layout.gap);
    let modes = [
        (Control::NewGame, "one-device", Look::Primary),
        (Control::PlayOnline, "play-online", Look::Plain),
    ];
    let modes_height = modes.len() as f32 * (MODE_HEIGHT + gap) - gap;
    let mut area = Rect::from_center_size(
        panel.center(),
        vec2(panel.width(), panel.height().min(modes_height + 240.0)),
    );
    let cells = grid(cut_bottom(&mut area, modes_height, 2.0 * gap), 1, modes.len(), gap);
    for (cell, (control, label, look)) in cells.zip(modes) {
        kit.button(cell, control, &words.get(label), look);
    }
    kit.prefer(Control::NewGame);

    if area.height() >= 190.0 {
        let centre = cut_top(&mut area, 90.0, 0.0).center();
        for (side, offset) in [(Side::Cho, -42.0), (Side::Han, 42.0)] {
            kit.piece(centre + vec2(offset, 0.0), Piece::new(side, Role::General), 72.0);
        }
    }
    let height = area.height();
    kit.text(
        cut_top(&mut area, height * 0.52, 0.0),
        Align::Center,
        &[strong(&words.get("title"), 40.0, ACCENT)],
    );
    kit.text(
        area.shrink2(vec2(12.0, 0.0)),
        Align::Center,
        &[plain(&words.get("tagline"), BODY, MUTED)],
    );
}
