//! A question or a menu. It sits over the panel where it can, so that the board stays in view.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Rect};

use crate::palette::{BACKGROUND, FAINT, MUTED, TEXT};
use crate::ui::{
    BODY, BUTTON_HEIGHT, Button, Layout, Node, View, column, grid, plain, strong, text,
};

const PADDING: f32 = 14.0;
/// Of a row in a sheet that keeps its shape.
const STEADY_ROW: f32 = 52.0;

/// Needs no observer: any button closes its dialog, and this one does no more.
#[derive(Event, Clone, Debug)]
pub struct Close;

#[derive(Clone, Copy, PartialEq)]
pub enum Placement {
    OverPanel,
    UnderHeader,
    /// At the top of an upright window, since a phone's keyboard covers the rest.
    AboveKeyboard,
    /// The same at every size of text, so that the button which changes that stays put.
    Steady,
}

pub struct Sheet {
    title: String,
    detail: String,
    items: Vec<Node>,
    /// The label of the last button, which only closes it.
    dismissal: Option<String>,
    /// Whether one of the items has the focus, in place of that button.
    has_focused_item: bool,
    least_columns: usize,
    placement: Placement,
}

impl Sheet {
    pub fn new(title: String) -> Sheet {
        Sheet {
            title,
            detail: String::new(),
            items: Vec::new(),
            dismissal: None,
            has_focused_item: false,
            least_columns: 1,
            placement: Placement::OverPanel,
        }
    }

    pub fn detail(self, detail: String) -> Sheet {
        Sheet { detail, ..self }
    }

    pub fn item(mut self, item: Node) -> Sheet {
        self.items.push(item);
        self
    }

    pub fn focused_item(self, item: Node, has_focus: bool) -> Sheet {
        let has_focused_item = self.has_focused_item || has_focus;
        Sheet { has_focused_item, ..self.item(item.default_focus(has_focus)) }
    }

    pub fn buttons(mut self, buttons: impl IntoIterator<Item = Button>) -> Sheet {
        self.items.extend(buttons.into_iter().map(Button::node));
        self
    }

    pub fn dismissed_by(self, label: String) -> Sheet {
        Sheet { dismissal: Some(label), ..self }
    }

    pub fn in_two_columns(self) -> Sheet {
        Sheet { least_columns: 2, ..self }
    }

    pub fn placed(self, placement: Placement) -> Sheet {
        Sheet { placement, ..self }
    }

    /// Takes as many columns as it needs for all of it to be in view.
    pub fn show(mut self, layout: &Layout, view: &mut View) {
        let close = self.dismissal.take().map(|label| Button::new(label, Close).node());
        self.items.extend(close.map(|close| close.default_focus(!self.has_focused_item)));
        let is_steady = self.placement == Placement::Steady;
        let beside = if is_steady { layout.content } else { layout.panel };
        let (top, bottom, justify) = match self.placement {
            Placement::UnderHeader => {
                (layout.header.bottom() + layout.gap, layout.content.bottom(), Align::Min)
            }
            Placement::AboveKeyboard if layout.upright => {
                (layout.content.top(), layout.content.bottom(), Align::Min)
            }
            Placement::OverPanel | Placement::AboveKeyboard | Placement::Steady => {
                (layout.content.top(), beside.bottom(), Align::Max)
            }
        };
        let heading_height = if self.detail.is_empty() { 26.0 } else { 66.0 };
        let fits = |columns: &usize| {
            let rows = self.items.len().div_ceil(*columns) as f32;
            heading_height + 3.0 * PADDING + rows * (BUTTON_HEIGHT + layout.gap) - layout.gap
                <= bottom - top
        };
        let least_columns = if self.items.len() > 8 { 2 } else { self.least_columns };
        let columns = (least_columns..3).find(fits).unwrap_or(3);
        let width = match self.placement {
            Placement::Steady => 420.0,
            _ => beside.width().clamp(300.0 * layout.text_scale, 420.0 * layout.text_scale),
        };
        let width = width.max(180.0 * columns as f32).min(layout.content.width());
        let left = if layout.upright {
            beside.center().x - width / 2.0
        } else {
            layout.content.left().max(beside.right() - width)
        };

        let detail = (!self.detail.is_empty()).then(|| format!("\n{}", self.detail));
        let detail = detail.map(|detail| plain(detail, BODY - 1.0, MUTED));
        let mut heading =
            text(Align::Min, [strong(self.title, 19.0, TEXT)].into_iter().chain(detail));
        let mut rows = grid(columns, self.items);
        if is_steady {
            heading = heading.height(40.0).least_height(26.0).unscaled();
            let steady = |row: Node| row.height(STEADY_ROW).least_height(BUTTON_HEIGHT).unscaled();
            rows = rows.into_iter().map(steady).collect();
        }
        let sheet = column([heading, column(rows)]).gap(PADDING).padding(PADDING, PADDING);
        let area = column([sheet.fill(BACKGROUND).border(1.0, FAINT)]).justify(justify);
        view.show_dialog(Rect::from_x_y_ranges(left..=left + width, top..=bottom), area);
    }
}
