//! The player's settings, saved one by one, and kept in step with other windows.

use bevy::prelude::*;

use super::phase::Think;
use super::platform::{Launch, Saves, SystemLanguage, SystemReducesMotion};
use super::saves::SavesChanged;
use janggi_activity::{Player, Players};
use janggi_online::ServerUrl;
use janggi_rules::Side;
use janggi_store::{Language, Motion, Notation, PieceSet, Settings};

/// The stored settings, with what fills in those that were never chosen.
#[derive(Resource, Deref, DerefMut)]
pub struct UserSettings {
    #[deref]
    chosen: Settings,
    /// As the store has them.
    saved: Settings,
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
    let world = app.world();
    let saved = world.resource::<Saves>().settings();
    let settings = UserSettings {
        chosen: saved.clone(),
        saved,
        system_language: world.resource::<SystemLanguage>().0,
        fixed_server: world.resource::<Launch>().server.clone(),
    };
    let systems = (save, catch_up.run_if(on_message::<SavesChanged>)).chain();
    app.insert_resource(settings).add_systems(PreUpdate, systems.in_set(Think::Save));
}

fn save(mut settings: ResMut<UserSettings>, saves: Res<Saves>) {
    if settings.chosen != settings.saved {
        saves.change_settings(&settings.saved, &settings.chosen);
        settings.saved = settings.chosen.clone();
    }
}

fn catch_up(mut settings: ResMut<UserSettings>, saves: Res<Saves>) {
    let stored = saves.settings();
    if stored != settings.saved {
        (settings.chosen, settings.saved) = (stored.clone(), stored);
    }
}
