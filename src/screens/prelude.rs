//! What nearly every screen and dialog is written with.

pub(crate) use bevy::prelude::*;
pub(crate) use bevy_egui::egui::Align;

pub(crate) use super::add_screen;
pub(crate) use crate::action::{IntoAction, UiAction};
pub(crate) use crate::dialog_queue::{Dialog, Dialogs};
pub(crate) use crate::locale::Words;
pub(crate) use crate::navigation::{Go, History, Screen};
pub(crate) use crate::palette::{self, Tint};
pub(crate) use crate::phase::{Show, Think};
pub(crate) use crate::platform::{self, Key, Push, Quirks, Saves};
pub(crate) use crate::room::{CurrentRoom, Enter};
pub(crate) use crate::rules::{Change, Rules};
pub(crate) use crate::settings::UserSettings;
pub(crate) use crate::ui::*;
pub(crate) use crate::wording::{self, Banner, Tone};
pub(crate) use janggi_activity::{Activity, Command, Study, StudyCommand};
pub(crate) use janggi_rules::{Move, Piece, Position, Role, Side};
