//! Choosing a side and a level to play the computer at.

use bevy_egui::egui::{Align, vec2};

use super::View;
use super::kit::{BODY, Kit, Look, SMALL, plain, strong};
use crate::app::control::Control;
use crate::app::layout::{BUTTON_HEIGHT, cut_left, cut_top, grid};
use crate::app::palette::{MUTED, TEXT};
use crate::app::settings::Preference;
use crate::engine::Level;
use crate::rules::{Piece, Role, Side};

pub fn menu(kit: &mut Kit, view: &View) {
    let (words, gap, settings) = (kit.words, kit.layout.gap, &view.settings);
    let mut area = kit.layout.panel;
    let heading_height = (area.height() - 4.0 * (BUTTON_HEIGHT + gap)).min(84.0);
    let number = |level: Level| u8::from(level).to_string();
    let name = |level| words.with("level", &[("level", &number(level))]);
    let heading = format!("{}\n", words.get("play-computer"));
    let summary = format!(
        "{} · {}",
        name(settings.level),
        words.get(&format!("level-{}", number(settings.level)))
    );
    let spans = [strong(&heading, 19.0, TEXT), plain(&summary, SMALL + 1.0, MUTED)];
    let shown = if heading_height >= 60.0 { &spans[..] } else { &spans[1..] };
    kit.text(cut_top(&mut area, heading_height, gap), Align::Min, shown);

    let levels = cut_top(&mut area, 2.0 * BUTTON_HEIGHT + gap, gap);
    for (cell, level) in grid(levels, 4, 2, gap).zip(Level::all()) {
        let control = Control::Change(Preference::Level(level));
        let colour =
            kit.blank_button(cell, control, &name(level), Look::Choice(level == settings.level));
        kit.text(cell, Align::Center, &[plain(&number(level), BODY + 2.0, colour)]);
    }
    for (cell, side) in grid(cut_top(&mut area, BUTTON_HEIGHT, gap), 2, 1, gap).zip(Side::ALL) {
        let (label, chosen) = (words.about("play-as", side), side == settings.side);
        let colour = kit.blank_button(
            cell,
            Control::Change(Preference::Side(side)),
            &label,
            Look::Choice(chosen),
        );
        let mut face = cell.shrink2(vec2(8.0, 2.0));
        kit.piece(cut_left(&mut face, 28.0, 4.0).center(), Piece::new(side, Role::General), 28.0);
        kit.text(face, Align::Center, &[plain(&label, BODY, colour)]);
    }
    let mut last = cut_top(&mut area, BUTTON_HEIGHT, gap);
    kit.button(cut_left(&mut last, 96.0, gap), Control::Home, &words.get("back"), Look::Plain);
    let challenge = Control::Challenge(settings.side, settings.level);
    kit.button(last, challenge, &words.get("next"), Look::Primary);
    kit.prefer(challenge);
}
