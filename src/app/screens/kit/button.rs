//! Buttons.

use bevy_egui::egui::{Align, Color32, CursorIcon, Rect, Shape, Stroke, vec2};

use super::{BODY, Kit, Span, plain};
use crate::app::control::{Control, Kind};
use crate::app::layout::cut_right;
use crate::app::palette::{ACCENT, BACKGROUND, BUTTON, CARD, FAINT, HAN, TEXT};

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    Plain,
    Primary,
    Danger,
    /// A row of a list.
    Quiet,
    /// Opens a list of choices.
    Menu,
    /// One of several choices, and whether it is the present one.
    Choice(bool),
    /// Looks disabled, but can be pressed to learn why.
    Barred,
    Disabled,
}

impl Kit<'_> {
    pub fn button(&mut self, mut rect: Rect, control: Control, label: &str, look: Look) {
        let colour = self.blank_button(rect, control, label, look);
        rect = rect.shrink2(vec2(6.0, 2.0));
        if look == Look::Menu {
            let room = rect.width() - self.width(plain(label, BODY, colour)) - 14.0;
            rect = rect.shrink2(vec2(room.max(0.0) / 2.0 - 1.0, 0.0));
            let tip = self.on_screen(cut_right(&mut rect, 11.0, 2.0)).center() + vec2(0.0, 4.0);
            let corners = vec![tip + vec2(-4.0, -6.0), tip + vec2(4.0, -6.0), tip];
            self.painter.add(Shape::convex_polygon(corners, colour, Stroke::NONE));
        }
        let bold = matches!(look, Look::Primary | Look::Danger);
        self.text(rect, Align::Center, &[Span { text: label, size: BODY, colour, bold }]);
    }

    /// A button whose face the caller draws, in the colour returned.
    pub fn blank_button(
        &mut self,
        rect: Rect,
        control: Control,
        label: &str,
        look: Look,
    ) -> Color32 {
        let (mut fill, colour) = match look {
            Look::Plain | Look::Menu | Look::Choice(_) => (BUTTON, TEXT),
            Look::Quiet => (CARD, TEXT),
            Look::Primary => (ACCENT, BACKGROUND),
            Look::Danger => (HAN, Color32::WHITE),
            Look::Barred | Look::Disabled => (CARD, FAINT),
        };
        if look != Look::Disabled && !self.inert {
            let kind =
                if let Look::Choice(chosen) = look { Kind::Choice(chosen) } else { Kind::Button };
            self.place(rect, control, label, kind);
            if self.pointer.held() == Some(control) {
                fill = fill.lerp_to_gamma(Color32::BLACK, 0.2);
            } else if look != Look::Barred
                && self.pointer.hover.is_some_and(|at| self.on_screen(rect).contains(at))
            {
                fill = fill.lerp_to_gamma(Color32::WHITE, 0.08);
                self.painter.ctx().set_cursor_icon(CursorIcon::PointingHand);
            }
        }
        self.card(rect, fill);
        if look == Look::Choice(true) {
            self.outline(rect);
        }
        colour
    }
}
