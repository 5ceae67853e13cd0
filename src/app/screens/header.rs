//! The title, Rules, sound and language.

use bevy_egui::egui::Align;

use super::View;
use super::kit::{BODY, Kit, Look, plain, strong};
use crate::app::control::Control;
use crate::app::flow::Dialog;
use crate::app::layout::{BUTTON_HEIGHT, cut_left, cut_right};
use crate::app::locale::Language;
use crate::app::palette::{ACCENT, TEXT};

const TITLE: f32 = 21.0;

pub fn draw(kit: &mut Kit, view: &View) {
    let words = kit.words;
    let mut area = kit.layout.header;
    let gap = kit.layout.gap;
    let buttons = [
        (Control::Open(Dialog::Rules), words.get("rules"), Look::Plain),
        (
            Control::ToggleSound,
            words.get(if view.settings.sound { "sound-on" } else { "sound-off" }),
            Look::Plain,
        ),
        (Control::Open(Dialog::Language), words.get("language-name"), Look::Menu),
    ];
    let padding = if area.width() >= 420.0 { 28.0 } else { 16.0 };
    let widths = buttons.each_ref().map(|(_, label, look)| {
        let arrow = if *look == Look::Menu { 14.0 } else { 0.0 };
        (kit.width(plain(label, BODY, TEXT)) + padding + arrow).max(BUTTON_HEIGHT + 4.0)
    });
    let total: f32 = widths.iter().sum();
    let squeeze = ((area.width() - 2.0 * gap) / total).min(1.0);
    let mut row = cut_right(&mut area, total * squeeze + 2.0 * gap, gap);
    for ((control, label, look), width) in buttons.into_iter().zip(widths) {
        kit.button(cut_left(&mut row, width * squeeze, gap), control, &label, look);
    }

    let name = words.get("title");
    let korean = words.in_language(Language::Korean, "title", &[]);
    let both = if name == korean { name.clone() } else { format!("{name} {korean}") };
    let mut choices = [(&both, TITLE), (&name, TITLE), (&name, 15.0)]
        .into_iter()
        .map(|(text, size)| strong(text, size, ACCENT));
    if let Some(title) = choices.find(|&title| kit.width(title) + 2.0 <= area.width()) {
        kit.ornament(area.with_min_x(area.left() + 2.0), Align::Min, &[title]);
    }
}
