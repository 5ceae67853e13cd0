//! The start screen.

use bevy_egui::egui::{Align, Rect, vec2};

use super::kit::{BODY, Kit, Look, SMALL, plain, strong};
use super::{View, choices};
use crate::app::control::Control;
use crate::app::flow::Dialog;
use crate::app::layout::{BUTTON_HEIGHT, cut_bottom, cut_top, grid};
use crate::app::palette::{ACCENT, MUTED};
use crate::app::settings::{PieceSet, Preference};
use crate::rules::{Piece, Role, Side};

const MODE_HEIGHT: f32 = 50.0;
const LEAST_CHOOSER: f32 = 64.0;
const FULL_CHOOSER: f32 = 116.0;

pub fn draw(kit: &mut Kit, view: &View) {
    let (words, panel, gap) = (kit.words, kit.layout.panel, kit.layout.gap);
    let unfinished = view.unfinished.0.is_some();
    let first = if unfinished { Look::Plain } else { Look::Primary };
    let modes = [
        (Control::NewGame, "one-device", first),
        (Control::PlayOnline, "play-online", Look::Plain),
    ];
    let lesser = [
        (Control::PlayComputer, "play-computer"),
        (Control::Learn, "learn"),
        (Control::MyGames, "my-games"),
        (Control::Open(Dialog::Settings), "settings"),
    ]
    .map(|(control, id)| (control, id, Look::Quiet));
    let resume = [(Control::Continue, "continue", Look::Primary)];
    let is_roomy = panel.height() >= 440.0;
    let mut rows: Vec<_> = modes.chunks(if is_roomy { 1 } else { 2 }).collect();
    rows.extend(unfinished.then_some(&resume[..]).into_iter().chain(lesser.chunks(2)));
    let height =
        rows.len() as f32 * (if is_roomy { MODE_HEIGHT } else { BUTTON_HEIGHT } + gap) - gap;
    let offers_sets =
        view.settings.offers_piece_sets && panel.height() >= height + gap + LEAST_CHOOSER;
    let wanted = height + 240.0 + if offers_sets { FULL_CHOOSER } else { 0.0 };
    let mut area =
        Rect::from_center_size(panel.center(), vec2(panel.width(), panel.height().min(wanted)));
    let chooser_height = (area.height() - height - gap).min(FULL_CHOOSER);
    let chooser = offers_sets.then(|| cut_bottom(&mut area, chooser_height, gap));
    let buttons = cut_bottom(&mut area, height, gap);
    if area.height() >= 90.0 {
        title(kit, area);
    }
    for (line, row) in grid(buttons, 1, rows.len(), gap).zip(rows) {
        for (cell, &(control, label, look)) in grid(line, row.len(), 1, gap).zip(row) {
            kit.button(cell, control, &words.get(label), look);
        }
    }
    kit.prefer(if unfinished { Control::Continue } else { Control::NewGame });
    chooser.into_iter().for_each(|area| piece_sets(kit, area, view.settings.piece_set()));
}

fn title(kit: &mut Kit, mut area: Rect) {
    let words = kit.words;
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

/// Each set with a sample. The board beside it shows the chosen one whole.
fn piece_sets(kit: &mut Kit, mut area: Rect, chosen: PieceSet) {
    if area.height() >= 96.0 {
        let question = kit.words.get("choose-piece-set");
        kit.text(
            cut_top(&mut area, 30.0, 0.0),
            Align::Center,
            &[plain(&question, SMALL + 1.0, MUTED)],
        );
    }
    for (cell, set) in grid(area, 4, 1, kit.layout.gap).zip(PieceSet::ALL) {
        let name = choices::piece_set_name(set, kit.words);
        let colour = kit.blank_button(
            cell,
            Control::Change(Preference::PieceSet(set)),
            &name,
            Look::Choice(set == chosen),
        );
        let mut face = cell.shrink2(vec2(if cell.width() >= 70.0 { 3.0 } else { 1.0 }, 4.0));
        kit.text(cut_bottom(&mut face, 20.0, 0.0), Align::Center, &[plain(&name, SMALL, colour)]);
        let usual = std::mem::replace(&mut kit.style.set, set);
        kit.piece(
            face.center(),
            Piece::new(Side::Cho, Role::Horse),
            (face.height() - 4.0).min(46.0),
        );
        kit.style.set = usual;
    }
}
