//! Choosing between the dark theme and the light one.

use bevy::prelude::*;

use crate::palette::{Theme, Tint};
use crate::phase::Show;
use crate::platform::SystemIsLight;
use crate::settings::UserSettings;
use janggi_store::Appearance;

pub fn plugin(app: &mut App) {
    app.init_resource::<Theme>()
        .init_resource::<ClearColor>()
        .add_systems(Update, choose.in_set(Show::Measure));
}

fn choose(
    settings: Res<UserSettings>,
    system: Res<SystemIsLight>,
    mut theme: ResMut<Theme>,
    mut clear: ResMut<ClearColor>,
) {
    theme.set_if_neq(match (settings.appearance.unwrap_or_default(), system.0) {
        (Appearance::Light, _) | (Appearance::System, true) => Theme::Light,
        (Appearance::Dark | Appearance::System, _) => Theme::Dark,
    });
    if theme.is_changed() {
        let [red, green, blue, _] = theme.colour(Tint::Background).to_array();
        clear.0 = Color::srgb_u8(red, green, blue);
    }
}
