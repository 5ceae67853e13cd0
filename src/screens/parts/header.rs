//! The title, Rules, sound and language.

use bevy::prelude::*;
use bevy_egui::egui::Align;

use crate::dialog_queue::Dialog;
use crate::locale::Words;
use crate::navigation::Screen;
use crate::palette::ACCENT;
use crate::phase::Show;
use crate::settings::UserSettings;
use crate::ui::{BUTTON_HEIGHT, Button, Layout, Look, View, picture, row, strong};
use janggi_store::Language;

const TITLE: f32 = 21.0;

#[derive(Event, Clone, Debug)]
struct ToggleSound;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, describe.in_set(Show::Header)).add_observer(
        |_: On<ToggleSound>, mut settings: ResMut<UserSettings>| settings.sound = !settings.sound,
    );
}

fn describe(
    screen: Res<State<Screen>>,
    layout: Res<Layout>,
    words: Res<Words>,
    settings: Res<UserSettings>,
    mut view: ResMut<View>,
) {
    if screen.is_list() {
        return;
    }
    let buttons = [
        Button::new(words.get("rules"), Dialog::Rules),
        Button::new(words.get(if settings.sound { "sound-on" } else { "sound-off" }), ToggleSound),
        Button::new(words.get("language-name"), Dialog::Language).look(Look::Menu),
    ];
    let padding = if layout.header.width() >= 420.0 { 14.0 } else { 8.0 };
    let buttons = buttons
        .map(|it| it.node().padding(padding, 0.0).natural_width().least_width(BUTTON_HEIGHT + 4.0));

    let name = words.get("title");
    let korean = words.in_language(Language::Korean, "title", &[]);
    let both = if name == korean { name.clone() } else { format!("{name} {korean}") };
    let titles =
        [strong(both, TITLE, ACCENT), strong(&name, TITLE, ACCENT), strong(name, 15.0, ACCENT)];
    let title = picture(move |surface, rect| {
        if let Some(title) = titles.iter().find(|title| surface.width(title) + 2.0 <= rect.width())
        {
            surface.text(rect.with_min_x(rect.left() + 2.0), Align::Min, title.clone());
        }
    });
    view.show(layout.header, row([title].into_iter().chain(buttons)));
}
