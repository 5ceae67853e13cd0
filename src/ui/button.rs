//! Buttons.

use bevy_egui::egui::{Align, Color32, Rect, Shape, Stroke, Vec2, pos2, vec2};

use super::controls::Manner;
use super::node::{Content, Node};
use super::text::Text;
use super::{BODY, BUTTON_HEIGHT, SMALL, Span, Surface, plain};
use crate::action::{IntoAction, UiAction};
use crate::palette::{ACCENT, BACKGROUND, BUTTON, CARD, FAINT, HAN, MUTED, TEXT};
use crate::platform::{NodeRole, SystemAction};

const MENU_ARROW: f32 = 14.0;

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

impl Look {
    /// Of the button, and of what is on it.
    pub fn colours(self) -> (Color32, Color32) {
        match self {
            Look::Plain | Look::Menu | Look::Choice(_) => (BUTTON, TEXT),
            Look::Quiet => (CARD, TEXT),
            Look::Primary => (ACCENT, BACKGROUND),
            Look::Danger => (HAN, Color32::WHITE),
            Look::Barred | Look::Disabled => (CARD, FAINT),
        }
    }
}

#[derive(Clone)]
pub struct Button {
    pub(super) label: String,
    pub(super) action: UiAction,
    pub(super) look: Look,
    pub(super) role: NodeRole,
    /// Small print under the label.
    pub(super) note: Option<String>,
    /// The label while it is armed.
    pub(super) confirmation: Option<String>,
    pub(super) manner: Manner,
}

impl Button {
    pub fn new<M>(label: String, action: impl IntoAction<M>) -> Button {
        Button {
            label,
            action: action.into_action(),
            look: Look::Plain,
            role: NodeRole::Button,
            note: None,
            confirmation: None,
            manner: Manner::default(),
        }
    }

    pub fn copy(label: String, text: String) -> Button {
        let button = Button::new(label, SystemAction::Copy(text.clone()));
        Button { role: NodeRole::Copy(text), ..button.keeps_dialog() }
    }

    pub fn share(label: String, text: String) -> Button {
        Button { role: NodeRole::Share(text), ..Button::new(label, SystemAction::Share) }
    }

    /// `filter` is what the system's dialog calls the files.
    pub fn upload(label: String, filter: String) -> Button {
        let button = Button::new(label, SystemAction::ChooseFile(filter));
        Button { role: NodeRole::Upload, ..button.keeps_dialog() }
    }

    pub fn install(label: String) -> Button {
        Button { role: NodeRole::Install, ..Button::new(label, SystemAction::Install) }
    }

    /// Turns notifications on with the server's key, or off without one.
    pub fn subscribe(label: String, key: Option<String>) -> Button {
        Button { role: NodeRole::Subscribe(key), ..Button::new(label, SystemAction::Subscribe) }
    }

    pub fn open_in_browser(label: String, link: String) -> Button {
        let button = Button::new(label, SystemAction::OpenInBrowser);
        Button { role: NodeRole::Browse(link), ..button.keeps_dialog() }
    }

    pub fn raises_keyboard(self) -> Button {
        Button { role: NodeRole::Write, ..self }
    }

    pub fn look(self, look: Look) -> Button {
        let role =
            if let Look::Choice(chosen) = look { NodeRole::Choice(chosen) } else { self.role };
        Button { look, role, ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Button {
        if is_enabled { self } else { self.look(Look::Disabled) }
    }

    pub fn barred(self, why: String) -> Button {
        Button { note: Some(why), ..self.look(Look::Barred) }
    }

    /// The first tap only changes its label to this, and a second within five seconds acts.
    pub fn asks_twice(mut self, confirmation: String) -> Button {
        self.manner.asks_twice = true;
        Button { confirmation: Some(confirmation), ..self }
    }

    /// For one that steps through things: quick taps on it all count.
    pub fn repeats(mut self) -> Button {
        self.manner.repeats = true;
        self
    }

    /// Otherwise a button closes the dialog that it is in.
    pub fn keeps_dialog(mut self) -> Button {
        self.manner.keeps_dialog = true;
        self
    }

    pub fn arrows_step(mut self) -> Button {
        self.manner.arrows_step = true;
        self
    }

    pub fn node(self) -> Node {
        Node::from(Content::Button(Box::new(self))).height(BUTTON_HEIGHT).padding(6.0, 2.0)
    }

    /// With a face in place of its label. `draw` is given the colour to use.
    pub fn with_face(self, draw: impl FnOnce(Color32) -> Node) -> Node {
        let face = draw(self.look.colours().1).grow().least_height(0.0);
        Node { children: vec![face], ..self.node() }
    }

    fn text(&self) -> Text {
        let colour = self.look.colours().1;
        let bold = matches!(self.look, Look::Primary | Look::Danger);
        let size = if self.note.is_some() { SMALL } else { BODY };
        let label = Span { bold, ..plain(&self.label, size, colour) };
        let note_colour = if self.look == Look::Barred { MUTED } else { colour };
        let note = self.note.as_ref().map(|note| plain(format!("\n{note}"), 12.0, note_colour));
        Text::new(Align::Center, [label].into_iter().chain(note))
    }

    pub(super) fn label_size(&self, surface: &Surface) -> Vec2 {
        let arrow = if self.look == Look::Menu { MENU_ARROW } else { 0.0 };
        vec2(self.text().size(surface, f32::INFINITY).x + arrow, 0.0)
    }

    pub(super) fn draw_label(&self, surface: &mut Surface, rect: Rect) {
        let mut rect = rect.shrink2(vec2(if self.note.is_some() { 2.0 } else { 5.0 }, 2.0));
        if self.look == Look::Menu {
            let width = rect.width().min(self.label_size(surface).x + 2.0);
            rect = Rect::from_center_size(rect.center(), vec2(width, rect.height()));
            let tip = pos2(rect.right() - 5.0, rect.center().y + 4.0);
            let corners = vec![tip + vec2(-4.0, -6.0), tip + vec2(4.0, -6.0), tip];
            surface.painter.add(Shape::convex_polygon(corners, TEXT, Stroke::NONE));
            rect.max.x -= MENU_ARROW - 1.0;
        }
        self.text().draw(surface, rect);
    }
}
