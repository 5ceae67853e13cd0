//! Choosing a side and a level to play the computer at.

use bevy::prelude::*;
use bevy_egui::egui::Align;

use super::add_screen;
use super::parts::back_button;
use crate::activity::{Activity, Player, Players};
use crate::app::locale::Words;
use crate::app::navigation::{Go, Screen};
use crate::app::palette::{MUTED, TEXT};
use crate::app::rules::Rules;
use crate::app::settings::UserSettings;
use crate::app::ui::{
    BODY, Button, Layout, Look, SMALL, View, column, grid, piece, plain, row, strong, text,
};
use crate::engine::Level;
use crate::rules::{Piece, Role, Side};
use crate::table::Table;

#[derive(Event, Clone, Debug)]
enum Press {
    Level(Level),
    Side(Side),
    Next,
}

pub fn plugin(app: &mut App) {
    app.add_observer(press);
    add_screen(app, Screen::Computer, describe);
}

fn press(
    press: On<Press>,
    rules: Res<Rules>,
    mut settings: ResMut<UserSettings>,
    mut commands: Commands,
) {
    match *press {
        Press::Level(level) => settings.level = level,
        Press::Side(side) => settings.side = side,
        Press::Next => {
            let players = Players::against(Player::Computer(settings.level), settings.side);
            commands.trigger(Go::board(Activity::play(Table::new(rules.line().rules()), players)));
        }
    }
}

fn describe(
    settings: Res<UserSettings>,
    layout: Res<Layout>,
    words: Res<Words>,
    mut view: ResMut<View>,
) {
    view.news = words.get("play-computer");
    let number = |level: Level| u8::from(level).to_string();
    let name = |level| words.with("level", &[("level", &number(level))]);
    let about = words.get(&format!("level-{}", number(settings.level)));
    let summary = plain(format!("{} · {about}", name(settings.level)), SMALL + 1.0, MUTED);
    let heading = (layout.room() >= 256.0).then(|| strong(format!("{}\n", view.news), 19.0, TEXT));
    let heading = text(Align::Min, heading.into_iter().chain([summary])).height(32.0).grow_to(84.0);

    let levels = Level::all().map(|level| {
        let button = Button::new(name(level), Press::Level(level));
        let face = |colour| text(Align::Center, [plain(number(level), BODY + 2.0, colour)]);
        button.look(Look::Choice(level == settings.level)).with_face(face)
    });
    let sides = Side::ALL.map(|side| {
        let label = words.about("play-as", side);
        let button = Button::new(label.clone(), Press::Side(side));
        button.look(Look::Choice(side == settings.side)).with_face(|colour| {
            let label = text(Align::Center, [plain(label, BODY, colour)]);
            row([piece(Piece::new(side, Role::General), 28.0), label]).gap(4.0)
        })
    });
    let next = Button::new(words.get("next"), Press::Next).look(Look::Primary);
    let last = [row(sides), row([back_button(&words), next.node().default_focus(true)])];
    view.show(layout.panel, column([heading].into_iter().chain(grid(4, levels)).chain(last)));
}
