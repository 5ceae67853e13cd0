//! What nearly every screen and dialog is written with.

pub use bevy::prelude::*;
pub use bevy_egui::egui::Align;

pub use super::add_screen;
pub use crate::action::{IntoAction, UiAction};
pub use crate::dialog_queue::{Dialog, Dialogs};
pub use crate::locale::Words;
pub use crate::navigation::{Go, History, Screen};
pub use crate::palette::Tint;
pub use crate::phase::{Show, Think};
pub use crate::room::CurrentRoom;
pub use crate::rules::{Change, Rules};
pub use crate::settings::UserSettings;
pub use crate::ui::*;
pub use janggi_rules::Side;
