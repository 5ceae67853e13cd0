//! Text that can be typed or selected. In a browser the page lays a real input over it.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::egui::style::Selection;
use bevy_egui::egui::{
    Align, FontId, Frame, Id, Rect, ScrollArea, Stroke, TextEdit, Ui, UiBuilder, vec2,
};

use super::node::{Content, Node};
use super::text::Text;
use super::{BODY, ControlKey, Surface, TARGET, plain};
use crate::action::UiAction;
use crate::palette::{INK, Tint};

/// Whether the page draws the fields that can be used.
pub const IN_PAGE: bool = cfg!(target_arch = "wasm32");

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Field {
    pub name: &'static str,
    /// Whether it keeps line ends, and opens at once what is pasted into it.
    pub takes_records: bool,
    /// Whether a phone offers its number pad.
    pub takes_digits: bool,
    /// Whether it wraps, and Enter begins a new line.
    pub takes_paragraphs: bool,
}

impl Field {
    pub const fn new(name: &'static str) -> Field {
        Field { name, takes_records: false, takes_digits: false, takes_paragraphs: false }
    }

    /// `submit` is what Enter does.
    pub fn node(self, hint: String, submit: Option<UiAction>) -> Node {
        let node = Node::from(Content::Field(self, hint, submit));
        node.least_height(TARGET).fill(Tint::Card)
    }
}

/// What has been typed into each field. Nothing is cut short.
#[derive(Resource, Default)]
pub struct Drafts(HashMap<Field, String>);

impl Drafts {
    pub fn get(&self, field: Field) -> &str {
        self.0.get(&field).map_or("", String::as_str)
    }

    pub fn edit(&mut self, field: Field) -> &mut String {
        self.0.entry(field).or_default()
    }
}

/// Text to be copied by hand where there is no clipboard.
pub fn selectable(label: String, text: String) -> Node {
    Node::from(Content::Selectable(label, text)).least_height(TARGET).fill(Tint::Card)
}

pub(super) fn draw(
    surface: &mut Surface,
    rect: Rect,
    (field, key): (Field, ControlKey),
    hint: &str,
    draft: &mut String,
    has_focus: bool,
) {
    let rect = rect.shrink2(vec2(12.0, if field.takes_paragraphs { 8.0 } else { 2.0 }));
    let size = BODY * surface.layout.text_scale;
    if draft.is_empty() {
        let height = if field.takes_paragraphs { 1.5 * size } else { rect.height() };
        let hint =
            Text { is_excerpt: true, ..Text::new(Align::Min, [plain(hint, BODY, Tint::Muted)]) };
        hint.draw(surface, rect.with_max_y(rect.top() + height));
    }
    let id = Id::new(key.0);
    let builder = UiBuilder::new().layer_id(surface.painter.layer_id()).max_rect(rect);
    let mut ui = Ui::new(surface.painter.ctx().clone(), id.with("box"), builder);
    ui.set_clip_rect(rect.intersect(surface.painter.clip_rect()));
    let ink = surface.ink(Tint::Text);
    ui.visuals_mut().text_cursor.stroke.color = ink;
    ui.visuals_mut().selection =
        Selection { bg_fill: surface.colour(Tint::Gold), stroke: Stroke::new(1.0, INK) };
    ui.visuals_mut().text_cursor.blink = false;
    if surface.is_inert {
        ui.disable();
    }
    ui.memory_mut(|memory| {
        if !has_focus {
            memory.surrender_focus(id);
        } else if !memory.has_focus(id) {
            memory.request_focus(id);
        }
    });
    let edit = if field.takes_paragraphs { TextEdit::multiline } else { TextEdit::singleline };
    let edit =
        edit(draft).id(id).font(FontId::proportional(size)).text_color(ink).frame(Frame::NONE);
    if field.takes_paragraphs {
        let edit = edit.desired_width(f32::INFINITY).desired_rows(1).min_size(rect.size());
        ScrollArea::vertical().animated(false).auto_shrink(false).show(&mut ui, |ui| ui.add(edit));
    } else {
        ui.put(rect, edit.vertical_align(Align::Center));
    }
}
