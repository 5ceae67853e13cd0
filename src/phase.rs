//! The order of one frame, so that an input shows in the frame that reads it.

use bevy::prelude::*;

use super::platform::ReadInput;

/// In `PreUpdate`, before Bevy changes the screen's state.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Think {
    /// The store tells what other windows have changed, before any input can build on the old.
    CatchUp,
    /// Input presses controls.
    Read,
    /// Gestures on the board become commands.
    Pick,
    /// The room, the computer and opened files have their say.
    Listen,
    /// What happened leads to questions and other screens.
    React,
    Save,
}

/// In `Update`. The panels are painted after it, in egui's pass.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Show {
    /// The layout, the fonts and the language.
    Measure,
    /// The board's entities, and what screens load.
    Prepare,
    /// Each adds to the `View`.
    Board,
    Screen,
    Dialog,
    Sprites,
}

pub fn plugin(app: &mut App) {
    use {Show::*, Think::*};
    app.configure_sets(PreUpdate, (ReadInput, CatchUp, Read, Pick, Listen, React, Save).chain())
        .configure_sets(Update, (Measure, Prepare, Board, Screen, Dialog, Sprites).chain());
}
