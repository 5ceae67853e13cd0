//! Choosing a side and a level to play the computer at.

use bevy::prelude::*;
use bevy_egui::egui::{Align, pos2};

use super::add_screen;
use super::parts::back_button;
use crate::activity::{Activity, Player, Players};
use crate::app::locale::Words;
use crate::app::navigation::{Go, Screen};
use crate::app::palette::{ACCENT, FAINT, MUTED, TEXT};
use crate::app::rules::Rules;
use crate::app::settings::UserSettings;
use crate::app::ui::{
    BODY, Button, Layout, Look, Node, SMALL, View, column, grid, picture, piece, plain, row,
    strong, text,
};
use crate::app::wording::{about_level, level_name};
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
    let about = words.get(&format!("level-{}", u8::from(settings.level)));
    let summary = format!("{} · {about}", about_level("level", settings.level, &words));
    let summary = plain(summary, SMALL + 1.0, MUTED);
    let heading = (layout.room() >= 256.0).then(|| strong(format!("{}\n", view.news), 19.0, TEXT));
    let heading = text(Align::Min, heading.into_iter().chain([summary])).height(32.0).grow_to(84.0);

    let levels = Level::all().map(|level| {
        let button = Button::new(about_level("level", level, &words), Press::Level(level));
        let face = |colour| {
            let name = text(Align::Center, [plain(level_name(level, &words), BODY - 1.0, colour)]);
            column([name.grow(), strength(level).height(10.0).unscaled()]).gap(0.0)
        };
        button.look(Look::Choice(level == settings.level)).with_face(face).padding(2.0, 2.0)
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

/// A dot for every level, lit up to this one.
fn strength(level: Level) -> Node {
    picture(move |surface, rect| {
        let count = Level::all().count() as f32;
        let pitch = (rect.width() / (count + 1.0)).min(7.0);
        for number in Level::all().map(u8::from) {
            let x = rect.center().x + (f32::from(number) - (count + 1.0) / 2.0) * pitch;
            let (radius, colour) =
                if number <= u8::from(level) { (2.4, ACCENT) } else { (1.4, FAINT) };
            surface.painter.circle_filled(pos2(x, rect.top() + 3.0), radius, colour);
        }
    })
}
