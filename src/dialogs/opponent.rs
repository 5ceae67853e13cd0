//! The steps between the computer's levels, and the formation to practise against.

use super::sheet::Sheet;
use crate::screens::computer::step_buttons;
use crate::screens::prelude::*;
use crate::wording::{about_level, formation_name};
use janggi_openings::Formation;

#[derive(Event, Clone)]
struct Practise(Option<Formation>);

pub fn plugin(app: &mut App) {
    app.add_observer(|choice: On<Practise>, mut settings: ResMut<UserSettings>| {
        settings.formation = choice.0;
    });
}

pub fn sheet(settings: &UserSettings, words: &Words) -> Sheet {
    let choices = [None].into_iter().chain(Formation::ALL.map(Some)).map(|formation| {
        let label =
            formation.map_or_else(|| words.get("any-formation"), |it| formation_name(it, words));
        Button::new("formation", label, Practise(formation)).chosen(formation == settings.formation)
    });
    let buttons = step_buttons(settings.level, words).into_iter().chain(choices);
    Sheet::new(about_level("computer-level", settings.level, words))
        .detail(words.get("opponent-detail"))
        .menu(buttons.map(Button::keeps_dialog))
        .dismissed_by("done")
}
