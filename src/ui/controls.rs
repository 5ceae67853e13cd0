//! What can be operated on the screen as it was last painted, and the state of operating it.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{Pos2, Rect};

use super::Field;
use crate::action::UiAction;
use crate::platform::{Key, NodeRole};

/// Names a control from frame to frame.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ControlKey(pub u32);

impl ControlKey {
    pub fn of(name: impl Hash) -> ControlKey {
        let mut hasher = DefaultHasher::new();
        name.hash(&mut hasher);
        ControlKey(hasher.finish() as u32)
    }
}

/// How a control takes presses.
#[derive(Clone, Copy, Default)]
pub struct Manner {
    /// Whether quick taps all count. Otherwise a double tap is one tap.
    pub repeats: bool,
    /// Whether the first press only arms it.
    pub asks_twice: bool,
    pub keeps_dialog: bool,
    /// Whether the left and right arrows do what Page Up and Page Down do, while it has the focus.
    pub arrows_step: bool,
}

#[derive(Clone)]
pub struct Control {
    /// Its button's id, or its field's name.
    #[cfg_attr(not(test), expect(dead_code, reason = "the tests find controls by it"))]
    pub id: &'static str,
    pub key: ControlKey,
    /// It may be scrolled out of view.
    pub rect: Rect,
    pub area: Option<ScrollArea>,
    pub role: NodeRole,
    pub label: String,
    pub note: Option<String>,
    /// What the player is told while it is armed.
    pub prompt: Option<String>,
    /// For a field, what Enter does.
    pub action: Option<UiAction>,
    pub field: Option<Field>,
    pub manner: Manner,
}

impl Control {
    /// The part of it that is in view.
    pub fn visible(&self) -> Rect {
        self.area.map_or(self.rect, |area| area.window.intersect(self.rect))
    }

    pub fn is_board(&self) -> bool {
        self.role == NodeRole::Board
    }
}

/// Something that has more than its window shows.
#[derive(Clone, Copy, PartialEq)]
pub struct ScrollArea {
    pub name: &'static str,
    pub window: Rect,
}

/// Text for a screen reader.
pub struct Said {
    pub text: String,
    pub rect: Rect,
    /// How many controls come before it.
    pub after: usize,
}

#[cfg(test)]
#[derive(Debug)]
pub struct DrawnText {
    pub text: String,
    pub rect: Rect,
    pub clip: Rect,
    pub is_inert: bool,
    pub galley: std::sync::Arc<bevy_egui::egui::Galley>,
}

/// Under a dialog, only the dialog's own.
#[derive(Resource, Default)]
pub struct Controls {
    /// In the order of the Tab key.
    pub list: Vec<Control>,
    pub said: Vec<Said>,
    /// Short cuts for the pointer alone, to what controls also do.
    pub spots: Vec<(Rect, UiAction)>,
    pub shortcuts: Vec<(Key, UiAction)>,
    pub back: Option<UiAction>,
    /// Where the wheel does what Page Up and Page Down do.
    pub wheel: Vec<Rect>,
    /// Has the focus until the player moves it.
    pub default: Option<ControlKey>,
    /// Where the open dialog is drawn.
    pub dialog: Option<Rect>,
    pub areas: Vec<ScrollArea>,
    /// How many of the tool row's buttons fit.
    pub tools_shown: usize,
    /// The texts that overflow their boxes or cut a word, in view or not.
    #[cfg(test)]
    pub misfits: Vec<String>,
    #[cfg(test)]
    pub drawn: Vec<DrawnText>,
}

impl Controls {
    pub fn get(&self, key: ControlKey) -> Option<&Control> {
        self.list.iter().find(|control| control.key == key)
    }

    pub fn at(&self, position: Pos2) -> Option<&Control> {
        self.list.iter().rfind(|control| control.visible().contains(position))
    }

    pub fn area_at(&self, position: Pos2) -> Option<ScrollArea> {
        self.areas.iter().rfind(|area| area.window.contains(position)).copied()
    }

    pub fn board_key() -> ControlKey {
        ControlKey::of("board")
    }

    pub fn board(&self) -> Option<&Control> {
        self.list.iter().find(|control| control.is_board())
    }

    pub fn shortcut(&self, key: Key) -> Option<&UiAction> {
        self.shortcuts.iter().find(|(bound, _)| *bound == key).map(|(_, action)| action)
    }

    /// The key for the next control of that id. Two may do the same thing.
    pub(super) fn key_for(&self, id: &str, key: ControlKey) -> ControlKey {
        let is_in_dialog = self.dialog.is_some();
        let mut keys = (0..).map(|repeat| ControlKey::of((id, key.0, repeat, is_in_dialog)));
        keys.find(|&key| self.get(key).is_none()).unwrap_or_default()
    }
}

/// The keyboard's place, kept apart for the screen so that it survives a dialog.
#[derive(Resource, Default)]
pub struct Focus {
    pub on_screen: Option<ControlKey>,
    in_dialog: Option<ControlKey>,
    /// Shown after a key, hidden after a tap.
    pub visible: bool,
    /// The screen's default when it was last painted.
    default: Option<ControlKey>,
    /// What was last scrolled into view.
    revealed: Option<ControlKey>,
}

impl Focus {
    pub fn current<'a>(&self, controls: &'a Controls) -> Option<&'a Control> {
        let chosen = if controls.dialog.is_some() { self.in_dialog } else { self.on_screen };
        chosen.and_then(|key| controls.get(key)).or_else(|| controls.get(controls.default?))
    }

    pub fn set(&mut self, controls: &Controls, key: ControlKey) {
        if controls.dialog.is_some() {
            self.in_dialog = Some(key);
        } else {
            self.on_screen = Some(key);
        }
    }

    /// After a tap, the keyboard starts again from the default.
    pub fn reset(&mut self) {
        *self = Focus { default: self.default, ..default() };
    }

    /// The control that the keyboard or a screen reader has just come to.
    pub(super) fn take_arrival<'a>(&mut self, controls: &'a Controls) -> Option<&'a Control> {
        let is_chosen = self.visible || self.in_dialog.or(self.on_screen).is_some();
        let current = self.current(controls).filter(|_| is_chosen);
        let earlier = std::mem::replace(&mut self.revealed, current.map(|control| control.key));
        current.filter(|_| earlier != self.revealed)
    }

    /// Forgets a control that has gone, and goes to a new default unless the player is typing or
    /// in a list.
    pub(super) fn follow(&mut self, controls: &Controls) {
        self.in_dialog.take_if(|key| controls.get(*key).is_none());
        if controls.dialog.is_none() {
            let is_new = std::mem::replace(&mut self.default, controls.default) != controls.default;
            let stays =
                |control: &Control| !is_new || control.field.is_some() || control.area.is_some();
            self.on_screen.take_if(|key| !controls.get(*key).is_some_and(stays));
        }
    }
}

/// What the player is in the middle of, which changes how a button looks.
#[derive(Resource, Default)]
pub struct Pressing {
    /// Where the mouse is. Fingers do not hover.
    pub hover: Option<Pos2>,
    pub held: Option<ControlKey>,
    pub armed: Option<Armed>,
    /// For a copy button to say that it has done its job.
    pub last_pressed: Option<ControlKey>,
}

/// A button that waits for its second tap.
#[derive(Clone, Copy)]
pub struct Armed {
    pub key: ControlKey,
    /// The time of the input that armed it.
    pub pressed: Duration,
    /// The frame's time at which it gives up.
    pub expires: Duration,
}
