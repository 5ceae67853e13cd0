//! The player's choices, and their stored form.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Step;
use super::flow::{Dialog, OpenDialog};
use super::locale::Language;
use super::platform::{self, Launch, Storage};
use crate::online::ServerUrl;

const FILE: &str = "settings.json";
const VERSION: u32 = 1;

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    version: u32,
    pub sound: bool,
    /// `None` follows the system.
    pub language: Option<Language>,
    /// For online rooms; `None` keeps to the local network.
    #[serde(default)]
    pub server: Option<ServerUrl>,
    #[serde(default)]
    pub notation: Notation,
    #[serde(skip)]
    system_language: Option<Language>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Notation {
    #[default]
    Korean,
    Algebraic,
}

/// A setting that one button steps through.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Preference {
    Notation,
}

impl Settings {
    pub fn change(&mut self, preference: Preference) {
        match preference {
            Preference::Notation => {
                self.notation = if self.notation == Notation::Korean {
                    Notation::Algebraic
                } else {
                    Notation::Korean
                };
            }
        }
    }

    pub fn language(&self) -> Language {
        self.language.or(self.system_language).unwrap_or(Language::English)
    }
}

/// The language that the operating system or the browser asks for.
#[derive(Resource)]
pub struct SystemLanguage(pub Language);

impl Default for SystemLanguage {
    fn default() -> SystemLanguage {
        SystemLanguage(Language::preferred(platform::system_languages()))
    }
}

fn is_known(settings: &Settings) -> bool {
    settings.version == VERSION
}

#[cfg(not(target_arch = "wasm32"))]
pub fn chosen_language(storage: &Storage) -> Option<Language> {
    storage.peek(FILE, is_known).ok()??.language
}

pub fn plugin(app: &mut App) {
    let world = app
        .init_resource::<Launch>()
        .init_resource::<Storage>()
        .init_resource::<SystemLanguage>()
        .world_mut();
    let found = world.resource::<Storage>().load(FILE, is_known).unwrap_or_else(|()| {
        world.insert_resource(OpenDialog(Some(Dialog::Problem("problem-settings-unreadable"))));
        None
    });
    let defaults = Settings {
        version: VERSION,
        sound: true,
        language: None,
        server: None,
        notation: default(),
        system_language: None,
    };
    let system_language = Some(world.resource::<SystemLanguage>().0);
    app.insert_resource(Settings { system_language, ..found.unwrap_or(defaults) })
        .add_systems(Update, save.in_set(Step::Judge));
}

fn save(
    settings: Res<Settings>,
    storage: Res<Storage>,
    mut dialog: ResMut<OpenDialog>,
    mut warned: Local<bool>,
) -> Result {
    if settings.is_changed()
        && !settings.is_added()
        && storage.write(FILE, &serde_json::to_string_pretty(&*settings)?).is_err()
        && !std::mem::replace(&mut *warned, true)
    {
        dialog.0 = Some(Dialog::Problem("problem-settings-unsaved"));
    }
    Ok(())
}
