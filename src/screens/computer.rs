//! Choosing a side, a level and a formation to play the computer at.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Stroke, pos2};

use super::add_screen;
use super::parts::back_button;
use super::parts::streak::{self, LatestStreak};
use crate::dialog_queue::Dialog;
use crate::locale::Words;
use crate::navigation::{Go, Screen};
use crate::palette::{ACCENT, FAINT, MUTED, TEXT};
use crate::rules::Rules;
use crate::settings::UserSettings;
use crate::ui::{
    BODY, Button, Layout, Look, Node, SMALL, View, column, grid, picture, piece, plain, row,
    strong, text,
};
use crate::wording::{about_level, formation_name, level_name};
use janggi_activity::Activity;
use janggi_engine::Level;
use janggi_rules::{Piece, Role, Side};
use janggi_table::Table;

#[derive(Event, Clone, Debug)]
enum Press {
    Level(Level),
    Easier,
    Harder,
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
        Press::Easier => settings.level = settings.level.easier().unwrap_or(settings.level),
        Press::Harder => settings.level = settings.level.harder().unwrap_or(settings.level),
        Press::Side(side) => settings.side = side,
        Press::Next => {
            let players = settings.against_computer(settings.side);
            commands.trigger(Go::board(Activity::play(Table::new(rules.line().rules()), players)));
        }
    }
}

/// One step down, and one up.
pub fn step_buttons(level: Level, words: &Words) -> [Button; 2] {
    [("easier", Press::Easier, level.easier()), ("harder", Press::Harder, level.harder())].map(
        |(label, press, next)| {
            Button::new(words.get(label), press).repeats().enabled(next.is_some())
        },
    )
}

fn describe(
    settings: Res<UserSettings>,
    latest_streak: Res<LatestStreak>,
    layout: Res<Layout>,
    words: Res<Words>,
    mut view: ResMut<View>,
) {
    view.news = words.get("play-computer");
    let summary = match latest_streak.at(settings.level) {
        Some(it) => {
            let advice =
                format!("{} {}", streak::remark(it, &words), streak::suggestion(it, &words));
            view.news = format!("{}\n{advice}", view.news);
            plain(advice, SMALL + 1.0, ACCENT)
        }
        None => {
            let about = settings.formation.map_or_else(
                || words.get(&format!("level-{}", settings.level.number())),
                |it| words.with("plays-formation", &[("name", &formation_name(it, &words))]),
            );
            plain(
                format!("{} · {about}", about_level("level", settings.level, &words)),
                SMALL + 1.0,
                MUTED,
            )
        }
    };
    let heading =
        (layout.room() >= 256.0).then(|| strong(words.get("play-computer") + "\n", 19.0, TEXT));
    let heading = text(Align::Min, heading.into_iter().chain([summary])).height(32.0).grow_to(84.0);

    let levels = Level::numbered().map(|level| {
        let is_chosen = level.number() == settings.level.number();
        let shown = if is_chosen { settings.level } else { level };
        let button = Button::new(about_level("level", level, &words), Press::Level(level));
        let face = |colour| {
            let name = text(Align::Center, [plain(level_name(level, &words), BODY - 1.0, colour)]);
            column([name.grow(), strength(shown).height(10.0).unscaled()]).gap(0.0)
        };
        button.look(Look::Choice(is_chosen)).with_face(face).padding(2.0, 2.0)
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
    let options = Button::new(words.get("options"), Dialog::Opponent).look(Look::Menu);
    let last =
        [row(sides), row([back_button(&words), options.node(), next.node().default_focus(true)])];
    // Where they do not fit, Options has them.
    let steps = (layout.room() >= 320.0)
        .then(|| row(step_buttons(settings.level, &words).map(Button::node)));
    let rows = [heading].into_iter().chain(grid(4, levels)).chain(steps).chain(last);
    view.show(layout.panel, column(rows));
}

/// A dot for every level, lit up to this one, or for a further step its plus signs.
fn strength(level: Level) -> Node {
    picture(move |surface, rect| {
        if level.step() > 0 {
            for sign in 0..level.step() {
                let across = (f32::from(sign) - f32::from(level.step() - 1) / 2.0) * 12.0;
                let (centre, stroke) =
                    (pos2(rect.center().x + across, rect.top() + 3.0), Stroke::new(2.0, ACCENT));
                surface.painter.hline(centre.x - 4.5..=centre.x + 4.5, centre.y, stroke);
                surface.painter.vline(centre.x, centre.y - 4.5..=centre.y + 4.5, stroke);
            }
            return;
        }
        let count = Level::numbered().count() as f32;
        let pitch = (rect.width() / (count + 1.0)).min(7.0);
        for number in Level::numbered().map(Level::number) {
            let x = rect.center().x + (f32::from(number) - (count + 1.0) / 2.0) * pitch;
            let (radius, colour) =
                if number <= level.number() { (2.4, ACCENT) } else { (1.4, FAINT) };
            surface.painter.circle_filled(pos2(x, rect.top() + 3.0), radius, colour);
        }
    })
}
