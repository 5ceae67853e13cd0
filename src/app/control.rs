//! What a player can operate. The screens place controls, input presses them, `flow` obeys.

use std::ops::{Index, IndexMut};

use bevy::prelude::*;
use bevy_egui::egui::{Pos2, Rect};

use serde::Serialize;

use super::flow::Dialog;
use super::locale::Language;
use super::replay::Leap;
use super::settings::Preference;
use crate::engine::Level;
use crate::learn::Exercise;
use crate::records::Format;
use crate::rules::{Move, Side};
use crate::table::Action;

#[derive(Message, Clone, Copy, Debug, PartialEq, Hash)]
pub enum Control {
    /// The board as one stop for the keyboard's focus.
    Board,
    Home,
    NewGame,
    Open(Dialog),
    Close,
    ToggleSound,
    Speak(Language),
    Flip,
    Pass,
    /// A move that is asked about first if it would end the game by bikjang.
    Try(Move),
    Do(Action),
    Resign(Side),
    PlayOnline,
    CreateRoom,
    /// Proposes or accepts one, or declines it.
    Rematch(bool),
    Edit(Field),
    Submit(Field),
    /// The keyboard's shortcut, which has no button.
    Paste,
    /// Text that the page lets the player select.
    Select,
    Copy,
    Share,
    Continue,
    MyGames,
    /// A game in the list on screen.
    Row(usize),
    Page(i32),
    Delete,
    ChooseFile,
    Export(Format),
    CopyFen,
    CopyLink,
    Review,
    CloseReview,
    PlayFromHere,
    /// Shows the move list, where the panel has no room for it.
    Moves,
    Leap(Leap),
    /// Back to the game, or to the record.
    Present,
    Change(Preference),
    PlayComputer,
    /// Starts a game against the computer, with the side that the player takes.
    Challenge(Side, Level),
    Hint,
    /// Plays the computer from just before the reviewed mistake.
    TryAgain,
    Learn,
    Attempt(Exercise),
    Handicap(HandicapPart),
}

/// What one button of the Handicap dialog steps through.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum HandicapPart {
    Giver,
    First,
    /// By its place in `Handicap::ROLES`.
    Count(usize),
}

impl Control {
    /// Whether an open dialog stays open.
    pub fn keeps_dialog(self) -> bool {
        use Control::*;
        matches!(
            self,
            Edit(_) | Paste | Select | Copy | Share | CopyFen | CopyLink | Change(_) | Handicap(_)
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Field {
    Code,
    Server,
    Search,
    /// A record, a FEN or a link.
    Record,
    Move,
}

/// What has been typed into each field.
#[derive(Resource, Default)]
pub struct Drafts([String; 5]);

impl Drafts {
    pub fn is_ascii(&self) -> bool {
        self.0.iter().all(|draft| draft.is_ascii())
    }
}

impl Index<Field> for Drafts {
    type Output = String;

    fn index(&self, field: Field) -> &String {
        &self.0[field as usize]
    }
}

impl IndexMut<Field> for Drafts {
    fn index_mut(&mut self, field: Field) -> &mut String {
        &mut self.0[field as usize]
    }
}

/// The last control pressed, for a copy button to say that it has done its job.
#[derive(Resource, Default)]
pub struct Copied(pub Option<Control>);

/// What a control is, with the state or the text that goes with it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase", tag = "kind", content = "value")]
pub enum Kind {
    Board,
    /// Only to be read.
    Text,
    Button,
    Choice(bool),
    Field(String),
    Selectable(String),
    Copy(String),
    Share(String),
    /// Opens the system's file dialog.
    Upload,
}

pub struct Placed {
    pub control: Control,
    pub rect: Rect,
    pub label: String,
    pub kind: Kind,
}

/// Text for a screen reader.
pub struct Said {
    pub text: String,
    pub rect: Rect,
    /// How many controls come before it.
    pub after: usize,
}

/// The controls that respond now, in the order of the Tab key. Under a dialog none does.
#[derive(Resource, Default)]
pub struct Controls {
    pub placed: Vec<Placed>,
    pub said: Vec<Said>,
    /// How much taller than the window the screen is.
    pub overflow: f32,
    /// Short cuts for the pointer alone, to what other controls also do.
    pub spots: Vec<(Rect, Control)>,
    /// Where the wheel steps through the moves.
    pub move_list: Option<Rect>,
    /// Has the focus until the player moves it.
    pub default: Option<Control>,
    /// Where the open dialog is drawn.
    pub dialog: Option<Rect>,
    /// Every text drawn, and whether it fitted.
    #[cfg(test)]
    pub texts: Vec<(String, bool)>,
}

impl Controls {
    pub fn at(&self, position: Pos2) -> Option<Control> {
        self.placed
            .iter()
            .rev()
            .find(|placed| placed.rect.contains(position))
            .map(|placed| placed.control)
            .or_else(|| Some(self.spots.iter().find(|(rect, _)| rect.contains(position))?.1))
    }

    pub fn index_of(&self, control: Control) -> Option<usize> {
        self.placed.iter().position(|placed| placed.control == control)
    }
}

/// The keyboard's place, kept apart for the page so that it survives a dialog.
#[derive(Resource, Default)]
pub struct Focus {
    pub on_page: Option<Control>,
    pub in_dialog: Option<Control>,
    /// Shown after a key, hidden after a tap.
    pub visible: bool,
}

impl Focus {
    pub fn current(&self, controls: &Controls) -> Option<Control> {
        let chosen = if controls.dialog.is_some() { self.in_dialog } else { self.on_page };
        chosen.filter(|&control| controls.index_of(control).is_some()).or(controls.default)
    }

    pub fn set(&mut self, controls: &Controls, control: Control) {
        *(if controls.dialog.is_some() { &mut self.in_dialog } else { &mut self.on_page }) =
            Some(control);
    }
}
