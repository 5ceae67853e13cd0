//! What one browser or window system does differently, where the screens must allow for it.

use bevy::prelude::*;
use serde::Deserialize;

/// The default is a system with none.
#[derive(Resource, Clone, Copy, Debug, Default, Deserialize)]
#[serde(default)]
pub struct Quirks {
    /// Wayland, where winit hears of no dropped file, and phones.
    pub lacks_file_drop: bool,
    /// The browser inside a chat app. It cannot save a file, and its storage is not the browser's.
    pub is_web_view: bool,
    /// Apple's browsers erase a site's storage after seven days away, unless it is installed here.
    pub erases_unless_in: Option<InstallPlace>,
    /// Whether the browser has refused to promise that it keeps the storage.
    pub may_evict: bool,
    /// Whether the browser has offered to install the game.
    pub can_install: bool,
}

impl Quirks {
    pub fn may_erase(&self) -> bool {
        self.may_evict || self.erases_unless_in.is_some()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum InstallPlace {
    HomeScreen,
    Dock,
}
