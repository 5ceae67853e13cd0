//! The start screen.

use bevy_egui::egui::{Align, Rect, vec2};

use super::View;
use super::kit::{BODY, Kit, Look, plain, strong};
use crate::app::control::Control;
use crate::app::flow::Dialog;
use crate::app::layout::{BUTTON_HEIGHT, cut_bottom, cut_top, grid};
use crate::app::palette::{ACCENT, MUTED};
use crate::rules::{Piece, Role, Side};

const MODE_HEIGHT: f32 = 50.0;

pub fn draw(kit: &mut Kit, view: &View) {
    let (words, panel, gap) = (kit.words, kit.layout.panel, kit.layout.gap);
    let unfinished = view.unfinished.0.is_some();
    let first = if unfinished { Look::Plain } else { Look::Primary };
    let modes = [
        (Control::NewGame, "one-device", first),
        (Control::PlayOnline, "play-online", Look::Plain),
    ];
    let lesser = [(Control::MyGames, "my-games"), (Control::Open(Dialog::Settings), "settings")]
        .map(|(control, id)| (control, id, Look::Quiet));
    let resume = [(Control::Continue, "continue", Look::Primary)];
    let is_roomy = panel.height() >= 440.0;
    let mut rows: Vec<_> = modes.chunks(if is_roomy { 1 } else { 2 }).collect();
    rows.extend(unfinished.then_some(&resume[..]).into_iter().chain(lesser.chunks(2)));
    let height =
        rows.len() as f32 * (if is_roomy { MODE_HEIGHT } else { BUTTON_HEIGHT } + gap) - gap;
    let mut area = Rect::from_center_size(
        panel.center(),
        vec2(panel.width(), panel.height().min(height + 240.0)),
    );
    for (line, row) in grid(cut_bottom(&mut area, height, gap), 1, rows.len(), gap).zip(rows) {
        for (cell, &(control, label, look)) in grid(line, row.len(), 1, gap).zip(row) {
            kit.button(cell, control, &words.get(label), look);
        }
    }
    kit.prefer(if unfinished { Control::Continue } else { Control::NewGame });
    if area.height() < 90.0 {
        return;
    }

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
