//! Choosing a side, a level and a formation to play the computer at.

use bevy_egui::egui::{Stroke, pos2};

use super::parts::page::{self, footer, sections};
use super::parts::streak::{self, LatestStreak};
use crate::screens::prelude::*;
use crate::wording::{about_level, formation_name, level_name};
use janggi_activity::Activity;
use janggi_engine::Level;
use janggi_rules::{Piece, Role};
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

fn describe(
    settings: Res<UserSettings>,
    latest_streak: Res<LatestStreak>,
    layout: Res<Layout>,
    words: Res<Words>,
    mut view: ResMut<View>,
) {
    view.title = words.get("play-computer");
    view.news = view.title.clone();
    let summary = match latest_streak.at(settings.level) {
        Some(it) => {
            let advice =
                format!("{} {}", streak::remark(it, &words), streak::suggestion(it, &words));
            view.news = format!("{}\n{advice}", view.news);
            plain(advice, BODY, Tint::Accent)
        }
        None => {
            let about = settings.formation.map_or_else(
                || words.get(&format!("level-{}", settings.level.number())),
                |it| words.with("plays-formation", &[("name", &formation_name(it, &words))]),
            );
            plain(
                format!("{} · {about}", about_level("level", settings.level, &words)),
                BODY,
                Tint::Text,
            )
        }
    };
    let levels = Level::numbered().map(|level| {
        let is_chosen = level.number() == settings.level.number();
        // English numbers its levels in the label alone.
        let (name, label) = (level_name(level, &words), about_level("level", level, &words));
        let name = if label.contains(&name) { label.replace(' ', "\n") } else { name };
        let name = text(Align::Center, [plain(name, SMALL, Tint::Text)]);
        let dots = strength(if is_chosen { settings.level } else { level }).height(8.0);
        let button = Button::new("level", label, Press::Level(level));
        button
            .chosen(is_chosen)
            .with_face(column([name, dots]).gap(6.0).padding(0.0, 10.0).centred())
    });
    let sides = Side::ALL.map(|side| {
        let label = words.about("play-as", side);
        let name = text(Align::Center, [strong(&label, BODY, Tint::Text)]).natural();
        let face = row([piece(Piece::new(side, Role::General), 34.0), name]).padding(8.0, 10.0);
        Button::new("play-as", label, Press::Side(side))
            .chosen(side == settings.side)
            .with_face(face.centred())
    });
    let steps = step_buttons(settings.level, &words).map(|it| it.look(Look::Card).node());
    let content = sections([
        section(
            words.get("level-heading"),
            [grid(4, levels), grid(2, steps), text(Align::Min, [summary])],
        ),
        section(words.get("side-heading"), [grid(2, sides)]),
        words.button("options", Dialog::Opponent).item(),
    ]);
    let next = words.button("next", Press::Next).primary().node().default_focus(true);
    page::show(Screen::Computer, content, footer([next]), &layout, &mut view);
}

/// A dot for every level, lit up to this one, or for a further step its plus signs.
fn strength(level: Level) -> Node {
    picture(move |surface, rect| {
        let [lit, unlit] = [Tint::Accent, Tint::Faint].map(|tint| surface.colour(tint));
        if level.step() > 0 {
            for sign in 0..level.step() {
                let across = (f32::from(sign) - f32::from(level.step() - 1) / 2.0) * 12.0;
                let (centre, stroke) =
                    (pos2(rect.center().x + across, rect.top() + 3.0), Stroke::new(2.0, lit));
                surface.painter.hline(centre.x - 4.5..=centre.x + 4.5, centre.y, stroke);
                surface.painter.vline(centre.x, centre.y - 4.5..=centre.y + 4.5, stroke);
            }
            return;
        }
        let count = Level::numbered().count() as f32;
        let pitch = (rect.width() / (count + 1.0)).min(7.0);
        for number in Level::numbered().map(Level::number) {
            let x = rect.center().x + (f32::from(number) - (count + 1.0) / 2.0) * pitch;
            let (radius, colour) = if number <= level.number() { (2.4, lit) } else { (1.4, unlit) };
            surface.painter.circle_filled(pos2(x, rect.top() + 3.0), radius, colour);
        }
    })
}
