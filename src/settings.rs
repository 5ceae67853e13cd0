//! The player's settings, read at the start and saved at every change.

use bevy::prelude::*;

use super::dialog_queue::Dialogs;
use super::phase::Think;
use super::platform::{Launch, Saves, SystemLanguage, SystemReducesMotion};
use janggi_activity::{Player, Players};
use janggi_online::ServerUrl;
use janggi_rules::Side;
use janggi_store::{Language, Motion, Notation, PieceSet, Settings};

/// The stored settings, with what fills in those that were never chosen.
#[derive(Resource, Deref, DerefMut)]
pub struct UserSettings {
    #[deref]
    chosen: Settings,
    system_language: Language,
    /// A server given at launch, which overrides the chosen one.
    pub fixed_server: Option<ServerUrl>,
}

impl UserSettings {
    pub fn language(&self) -> Language {
        self.language.unwrap_or(self.system_language)
    }

    pub fn notation(&self) -> Notation {
        let is_korean = self.language() == Language::Korean;
        self.notation.unwrap_or(if is_korean { Notation::Korean } else { Notation::Algebraic })
    }

    pub fn piece_set(&self) -> PieceSet {
        self.piece_set.unwrap_or_default()
    }

    pub fn reduces_motion(&self, system: &SystemReducesMotion) -> bool {
        matches!((self.motion, system.0), (Motion::Reduced, _) | (Motion::System, true))
    }

    /// With the last choices of a level and a formation.
    pub fn against_computer(&self, own: Side) -> Players {
        Players::against(Player::Computer(self.level), own).practising(self.formation)
    }

    pub fn server(&self) -> Option<&ServerUrl> {
        self.fixed_server.as_ref().or(self.server.as_ref())
    }
}

pub fn plugin(app: &mut App) {
    let world = app.world_mut();
    let chosen = world.resource::<Saves>().settings().unwrap_or_else(|_| {
        world.resource_mut::<Dialogs>().report("problem-settings-unreadable");
        Settings::default()
    });
    let settings = UserSettings {
        chosen,
        system_language: world.resource::<SystemLanguage>().0,
        fixed_server: world.resource::<Launch>().server.clone(),
    };
    app.insert_resource(settings).add_systems(PreUpdate, save.in_set(Think::Save));
}

fn save(
    settings: Res<UserSettings>,
    saves: Res<Saves>,
    mut dialogs: ResMut<Dialogs>,
    mut has_warned: Local<bool>,
) {
    if settings.is_changed()
        && !settings.is_added()
        && saves.save_settings(&settings).is_err()
        && !std::mem::replace(&mut *has_warned, true)
    {
        dialogs.report("problem-settings-unsaved");
    }
}
