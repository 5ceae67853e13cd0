//! Rows that show a setting, and change it when they are pressed.

use crate::screens::prelude::*;

#[derive(Event, Clone)]
struct ToggleCoach;

pub fn plugin(app: &mut App) {
    app.add_observer(|_: On<ToggleCoach>, mut settings: ResMut<UserSettings>| {
        settings.coach = Some(settings.coach != Some(true));
    });
}

/// A row with the name of a setting and its value. It keeps its dialog open.
pub fn setting(
    id: &'static str,
    value: String,
    action: impl Into<UiAction>,
    words: &Words,
) -> (Button, Node) {
    let label = words.with("setting", &[("name", &words.get(id)), ("value", &value)]);
    let cells =
        || [body(words.get(id)), text(Align::Min, [strong(&value, BODY, Tint::Accent)]).natural()];
    let face = first_that_fits([row(cells()), column(cells()).gap(0.0)]);
    let button = Button::new(id, label, action).look(Look::Card).keeps_dialog();
    (button, column([face]).centred().padding(12.0, 6.0).least_height(48.0))
}

pub fn on_or_off(is_on: bool, words: &Words) -> String {
    words.get(if is_on { "on" } else { "off" })
}

pub fn switch(id: &'static str, is_on: bool, press: impl Into<UiAction>, words: &Words) -> Node {
    let (button, face) = setting(id, on_or_off(is_on, words), press, words);
    button.with_face(face)
}

pub fn coach(settings: &UserSettings, words: &Words) -> Node {
    switch("coach", settings.coach == Some(true), ToggleCoach, words)
}
