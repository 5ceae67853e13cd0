//! Buttons, and the faces that they can have.

use std::hash::Hash;

use bevy_egui::egui::{Align, Color32};

use super::controls::Manner;
use super::node::{Content, Node};
use super::{
    BODY, ControlKey, SMALL, SMALLEST, TARGET, caption, column, icon, icons, plain, row, strong,
    text,
};
use crate::action::{IntoAction, UiAction};
use crate::locale::Words;
use crate::palette::{HAN, Theme, Tint};
use crate::platform::{NodeRole, SystemAction};

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    Plain,
    /// What to do next. A screen has one.
    Primary,
    Danger,
    /// A tile, or a row of a list.
    Card,
    /// The card that is what to do next.
    Featured,
    /// With nothing behind its face.
    Bare,
    /// One of several choices, and whether it is the present one.
    Choice(bool),
}

#[derive(Clone)]
pub struct Button {
    /// Names it from frame to frame, and in every language.
    pub id: &'static str,
    /// The id that `icons` is asked for.
    icon: &'static str,
    /// Tells it from others of that id.
    pub(super) key: ControlKey,
    /// Its whole name, as a screen reader says it.
    pub(super) label: String,
    /// In a tool row.
    short_label: Option<String>,
    /// Says what it leads to, or why it is barred.
    pub(super) note: Option<String>,
    pub(super) action: UiAction,
    pub(super) look: Look,
    pub(super) role: NodeRole,
    /// While it is armed: its label, and what the player is told.
    pub(super) confirmation: Option<[String; 2]>,
    pub(super) manner: Manner,
    pub(super) is_enabled: bool,
    /// Looks disabled, but can be pressed to learn why.
    is_barred: bool,
}

impl Words {
    /// Labelled with the message of that id.
    pub fn button<M>(&self, id: &'static str, action: impl IntoAction<M>) -> Button {
        Button::new(id, self.get(id), action).shortened(self)
    }

    pub fn copy_button(&self, id: &'static str, text: String) -> Button {
        let button = self.button(id, SystemAction::Copy(text.clone()));
        button.role(NodeRole::Copy(text)).keeps_dialog()
    }

    pub fn share_button(&self, id: &'static str, text: String) -> Button {
        self.button(id, SystemAction::Share).role(NodeRole::Share(text))
    }

    /// `filter` is the message by which the system's dialog calls the files.
    pub fn upload_button(&self, id: &'static str, filter: &str) -> Button {
        let button = self.button(id, SystemAction::ChooseFile(self.get(filter)));
        button.role(NodeRole::Upload).keeps_dialog()
    }

    /// Turns notifications on with the server's key, or off without one.
    pub fn subscribe_button(&self, id: &'static str, key: Option<String>) -> Button {
        self.button(id, SystemAction::Subscribe).role(NodeRole::Subscribe(key))
    }
}

impl Button {
    pub fn new<M>(id: &'static str, label: String, action: impl IntoAction<M>) -> Button {
        Button {
            id,
            icon: id,
            key: ControlKey::default(),
            label,
            short_label: None,
            note: None,
            action: action.into_action(),
            look: Look::Plain,
            role: NodeRole::Button,
            confirmation: None,
            manner: Manner::default(),
            is_enabled: true,
            is_barred: false,
        }
    }

    /// Takes the message `short-ID` for a tool row, if there is one.
    pub fn shortened(self, words: &Words) -> Button {
        Button { short_label: words.find(&format!("short-{}", self.id)), ..self }
    }

    /// Keeps its icon, and takes an id that does not change when its label does.
    pub fn named(self, id: &'static str) -> Button {
        Button { id, ..self }
    }

    pub fn keyed(self, key: impl Hash) -> Button {
        Button { key: ControlKey::of(key), ..self }
    }

    pub fn note(self, note: String) -> Button {
        Button { note: Some(note), ..self }
    }

    pub fn role(self, role: NodeRole) -> Button {
        Button { role, ..self }
    }

    pub fn look(self, look: Look) -> Button {
        Button { look, ..self }
    }

    pub fn primary(self) -> Button {
        self.look(Look::Primary)
    }

    pub fn chosen(self, is_chosen: bool) -> Button {
        self.look(Look::Choice(is_chosen)).role(NodeRole::Choice(is_chosen))
    }

    pub fn enabled(self, is_enabled: bool) -> Button {
        Button { is_enabled, ..self }
    }

    pub fn barred(self, why: String) -> Button {
        Button { is_barred: true, ..self.note(why) }
    }

    /// The first tap only renames it and shows the prompt. A second within five seconds acts.
    pub fn asks_twice(mut self, label: String, prompt: String) -> Button {
        self.manner.asks_twice = true;
        Button { confirmation: Some([label, prompt]), ..self }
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

    /// Of the button, and of all that is on it if that is one colour.
    pub(super) fn tints(&self, is_armed: bool) -> (Option<Tint>, Option<Tint>) {
        match self.look {
            Look::Bare if !self.is_enabled || self.is_barred => (None, Some(Tint::Faint)),
            _ if !self.is_enabled => (Some(Tint::Card), Some(Tint::Faint)),
            _ if self.is_barred => (Some(Tint::Card), Some(Tint::Muted)),
            look if is_armed || look == Look::Danger => {
                (Some(HAN.into()), Some(Color32::WHITE.into()))
            }
            Look::Primary => (Some(Tint::Gold), Some(Theme::Dark.colour(Tint::Background).into())),
            Look::Card | Look::Featured | Look::Choice(_) => (Some(Tint::Card), None),
            Look::Plain | Look::Danger => (Some(Tint::Button), None),
            Look::Bare => (None, None),
        }
    }

    /// Keeps only a look that stands out.
    fn quietly(self, look: Look) -> Button {
        if self.look == Look::Plain { self.look(look) } else { self }
    }

    /// The face is a row or a column.
    pub fn with_face(self, face: Node) -> Node {
        let height = face.flex.least_height.max(TARGET);
        Node { content: Content::Button(Box::new(self)), ..face.least_height(height) }
    }

    fn icon(&self, size: f32, tint: Tint) -> Option<Node> {
        icons::glyph(self.icon).map(|_| icon(self.icon, size, tint).optional())
    }

    /// Its icon and its label, in the middle.
    pub fn node(self) -> Node {
        let note = self.note.as_ref().map(|note| plain(format!("\n{note}"), SMALLEST, Tint::Muted));
        let label = [strong(&self.label, BODY, Tint::Text)].into_iter().chain(note);
        let label = text(Align::Center, label).natural().unbroken();
        let face = row(self.icon(18.0, Tint::Text).into_iter().chain([label])).centred();
        let height = if self.look == Look::Primary { 48.0 } else { TARGET };
        self.with_face(face.padding(10.0, 3.0).least_height(height))
    }

    /// Only its label, in small print.
    pub fn small(self) -> Node {
        let face = column([text(Align::Center, [plain(&self.label, SMALL, Tint::Text)])]);
        self.with_face(face.centred().padding(4.0, 2.0))
    }

    /// Only its icon.
    pub fn icon_only(self) -> Node {
        let face = row([icon(self.icon, 22.0, Tint::Text)]).centred();
        self.quietly(Look::Bare).with_face(face)
    }

    /// Its icon over its word.
    pub fn tool(self) -> Node {
        let is_chosen = self.look == Look::Choice(true);
        let tint = if is_chosen { Tint::Accent } else { Tint::Text };
        let word = plain(self.short_label.as_ref().unwrap_or(&self.label), SMALLEST, tint);
        let word = text(Align::Center, [super::Span { bold: is_chosen, ..word }]);
        let face = column(self.icon(22.0, tint).into_iter().chain([word])).gap(2.0);
        let keeps_look = matches!(self.look, Look::Primary | Look::Card) && self.is_enabled;
        let look = if keeps_look { self.look } else { Look::Bare };
        self.look(look).with_face(face.padding(1.0, 5.0))
    }

    fn lines(&self) -> Node {
        let label = text(Align::Min, [strong(&self.label, BODY, Tint::Text)]);
        column([label].into_iter().chain(self.note.clone().map(caption))).gap(1.0).centred()
    }

    /// A row of a menu.
    pub fn item(self) -> Node {
        let tick = (self.look == Look::Choice(true)).then(|| icon("chosen", 18.0, Tint::Accent));
        let cells = self.icon(20.0, Tint::Accent).into_iter().chain([self.lines()]);
        let face = row(cells.chain(tick.map(Node::optional))).gap(10.0).padding(12.0, 4.0);
        self.quietly(Look::Card).with_face(face)
    }

    /// Its icon above its label and its note.
    pub fn tile(self) -> Node {
        let face = column([row(self.icon(24.0, Tint::Accent)), self.lines()]);
        self.quietly(Look::Card).with_face(face.padding(12.0, 12.0))
    }

    /// A row of a list: a picture, its label and its note, and an arrow.
    pub fn list_row(self, picture: Node) -> Node {
        let lines = self.lines();
        self.list_row_of(picture, lines, icon("onward", 18.0, Tint::Faint))
    }

    pub fn list_row_of(self, picture: Node, lines: Node, end: Node) -> Node {
        let face = row([picture.optional(), lines, end.optional()]).gap(12.0).padding(10.0, 8.0);
        self.quietly(Look::Card).with_face(face.least_height(60.0))
    }
}
