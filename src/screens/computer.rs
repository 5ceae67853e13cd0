//! Choosing a side, a level and a formation to play the computer at.

use super::parts::page::{self, footer, sections};
use super::parts::setting;
use super::parts::streak::{self, LatestStreak};
use crate::screens::prelude::*;
use crate::wording::{about_level, formation_name, level_name};
use janggi_engine::Level;
use janggi_table::Table;

#[derive(Event, Clone)]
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
    [("easier", Press::Easier, level.easier()), ("harder", Press::Harder, level.harder())]
        .map(|(label, press, next)| words.button(label, press).repeats().enabled(next.is_some()))
}

fn describe(settings: Res<UserSettings>, latest_streak: Res<LatestStreak>, mut ui: Ui) {
    ui.view.title = ui.get("play-computer");
    ui.view.news = ui.view.title.clone();
    let summary = match latest_streak.at(settings.level) {
        Some(it) => {
            let advice = format!("{} {}", streak::remark(it, &ui), streak::suggestion(it, &ui));
            ui.view.news = format!("{}\n{advice}", ui.view.news);
            plain(advice, BODY, Tint::Accent)
        }
        None => {
            let about = settings.formation.map_or_else(
                || ui.get(&format!("level-{}", settings.level.number())),
                |it| ui.with("plays-formation", &[("name", &formation_name(it, &ui))]),
            );
            plain(
                format!("{} · {about}", about_level("level", settings.level, &ui)),
                BODY,
                Tint::Text,
            )
        }
    };
    let levels = Level::numbered().map(|level| {
        let is_chosen = level.number() == settings.level.number();
        // English numbers its levels in the label alone.
        let shown = if is_chosen { settings.level } else { level };
        let (name, label) = (level_name(shown, &ui), about_level("level", level, &ui));
        let name = if label.contains(&level_name(level, &ui)) {
            about_level("level", shown, &ui).replace(' ', "\n")
        } else {
            name
        };
        let name = text(Align::Center, [plain(name, SMALL, Tint::Text)]);
        let strength = progress_bar(f32::from(level.number()) / Level::numbered().count() as f32);
        let strength = column([strength]).padding(10.0, 0.0);
        let button = Button::new("level", label, Press::Level(level));
        button
            .chosen(is_chosen)
            .with_face(column([name, strength]).gap(6.0).padding(0.0, 10.0).centred())
    });
    let sides = Side::ALL.map(|side| {
        let label = ui.about("play-as", side);
        let name = text(Align::Center, [strong(&label, BODY, Tint::Text)]).natural();
        let face = row([piece(Piece::new(side, Role::General), 34.0), name]).padding(8.0, 10.0);
        Button::new("play-as", label, Press::Side(side))
            .chosen(side == settings.side)
            .with_face(face.centred())
    });
    let steps = step_buttons(settings.level, &ui).map(|it| it.look(Look::Card).node());
    let coach = settings.against_computer(settings.side).allow_coach();
    let coach =
        coach.then(|| column([setting::coach(&settings, &ui), caption(ui.get("coach-line"))]));
    let content = sections([
        section(
            ui.get("level-heading"),
            [grid(4, levels), grid(2, steps), text(Align::Min, [summary])],
        ),
        section(ui.get("side-heading"), [grid(2, sides)]),
        column([Some(ui.button("options", Dialog::Opponent).item()), coach]),
    ]);
    let next = ui.button("next", Press::Next).primary().node().default_focus(true);
    page::show(Screen::Computer, content, footer([next]), &mut ui);
}
