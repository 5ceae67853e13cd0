//! What the player does, in one form and one order whichever platform it comes from.

use std::time::Duration;

use bevy::prelude::*;
use serde::Deserialize;

use super::Request;

/// The systems that write `Input`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ReadInput;

#[derive(Message, Clone)]
pub struct Input {
    /// When it happened, which a slow frame does not change. Only differences mean anything.
    pub time: Duration,
    pub kind: InputKind,
}

#[derive(Clone, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum InputKind {
    /// With the position in logical pixels.
    Pointer(Device, PointerPhase, [f32; 2]),
    /// With whether it went down, and where.
    RightButton(bool, [f32; 2]),
    MouseLeft,
    /// In logical pixels, downward.
    Wheel(f32),
    Key(Key),
    /// Text that egui will put into a field at the end of this frame.
    Typed,
    Paste(String),
    /// The browser's or the system's Back.
    Back,
    FocusLost,
    Request(Request),
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Device {
    Mouse,
    Finger(u64),
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PointerPhase {
    Down,
    Move,
    Up,
    Cancel,
}

/// The keys that the game has a use for, named as in the DOM.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Key {
    ArrowLeft,
    ArrowRight,
    ArrowUp,
    ArrowDown,
    PageUp,
    PageDown,
    Home,
    End,
    Enter,
    #[serde(rename = " ")]
    Space,
    Escape,
    Tab,
    ShiftTab,
    #[serde(rename = "/")]
    Slash,
    /// Control or Command with Z.
    Undo,
    /// The same with Shift, or with Y.
    Redo,
}
