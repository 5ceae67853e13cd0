//! Text that can be typed or selected. In a browser the page lays a real input over it.

use bevy_egui::egui::{Align, FontId, Frame, Id, Rect, TextEdit, vec2};

use super::kit::{BODY, Kit, SMALL, plain};
use crate::app::control::{Control, Field, Kind};
use crate::app::palette::{CARD, FAINT, MUTED, TEXT};

const MAX_CHARACTERS: usize = 600;

/// Whether the page draws the fields that can be used.
const IN_PAGE: bool = cfg!(target_arch = "wasm32");

pub fn input(kit: &mut Kit, rect: Rect, field: Field, hint: &str) {
    let control = Control::Edit(field);
    kit.card(rect, CARD);
    kit.border(rect, FAINT);
    kit.place(rect, control, hint, Kind::Field(kit.drafts[field].clone()));
    let inner = rect.shrink2(vec2(12.0, 2.0));
    if IN_PAGE && !kit.inert {
        return;
    }
    if kit.drafts[field].is_empty() {
        kit.text(inner, Align::Min, &[plain(hint, BODY, MUTED)]);
    }
    let (id, mut ui) = (Id::new(field), kit.ui("field", inner));
    ui.visuals_mut().text_cursor.blink = false;
    let has_focus = kit.focused == Some(control) && !kit.inert;
    ui.memory_mut(|memory| match has_focus {
        true if !memory.has_focus(id) => memory.request_focus(id),
        true => {}
        false => memory.surrender_focus(id),
    });
    let edit = TextEdit::singleline(&mut kit.drafts[field])
        .id(id)
        .font(FontId::proportional(BODY * kit.layout.text_scale))
        .text_color(TEXT)
        .frame(Frame::NONE)
        .vertical_align(Align::Center)
        .char_limit(MAX_CHARACTERS);
    ui.put(inner, edit);
}

/// Text to be copied by hand where there is no clipboard.
pub fn selectable(kit: &mut Kit, rect: Rect, label: &str, text: &str) {
    kit.card(rect, CARD);
    if IN_PAGE && !kit.inert {
        kit.place(rect, Control::Select, label, Kind::Selectable(text.to_owned()));
    } else {
        let clipped = kit.painter.with_clip_rect(kit.on_screen(rect));
        kit.within(&clipped, |kit| {
            kit.text(rect.shrink2(vec2(8.0, 2.0)), Align::Center, &[plain(text, SMALL, TEXT)])
        });
    }
}
