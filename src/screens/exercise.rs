//! The panel beside a lesson or a puzzle.

use bevy::prelude::*;
use bevy_egui::egui::Align;

use super::add_screen;
use super::learn::Begin;
use super::parts::{actions, banner};
use crate::action::UiAction;
use crate::dialog_queue::Dialog;
use crate::locale::Words;
use crate::navigation::{Go, History, Screen};
use crate::palette::{ACCENT, CARD, TEXT};
use crate::rules::Rules;
use crate::ui::{BODY, Button, Layout, Look, View, column, plain, strong, text};
use crate::wording::Banner;
use janggi_activity::learn::Course;
use janggi_activity::{Activity, Attempt, DrillStage, Notice, Player, Players};
use janggi_engine::Level;
use janggi_rules::{RuleSet, Side};
use janggi_table::Table;

/// The tutorial ends in a game.
#[derive(Event, Clone, Debug)]
struct FirstGame;

pub fn plugin(app: &mut App) {
    app.add_observer(|_: On<FirstGame>, mut commands: Commands| {
        let players = Players::against(Player::Computer(Level::WEAKEST), Side::Cho);
        let game = Activity::play(Table::new(RuleSet::default()), players);
        commands.trigger(Go::Instead(Box::new(game)));
    });
    add_screen(app, Screen::Exercise, describe);
}

fn buttons(attempt: &Attempt, is_in_room: bool, words: &Words) -> Vec<Button> {
    let exercise = attempt.exercise();
    let onward: Option<(&str, UiAction)> = match (exercise.next(), exercise.course()) {
        (Some(next), _) => Some(("next", Begin(next).into())),
        (None, Course::Tutorial) if !is_in_room => Some(("first-game", FirstGame.into())),
        (None, _) => None,
    };
    let back = Button::new(words.get(if is_in_room { "back-to-game" } else { "back" }), Go::Back);
    let mut buttons = match onward {
        Some((label, action)) if attempt.is_solved() => {
            vec![Button::new(words.get(label), action).look(Look::Primary), back]
        }
        Some((_, action)) => vec![back, Button::new(words.get("skip"), action)],
        None if attempt.is_solved() => {
            vec![Button::new(words.get("finish"), Go::Back).look(Look::Primary)]
        }
        None => vec![back],
    };
    buttons.extend(attempt.is_solved().then(|| Button::new(words.get("again"), Begin(exercise))));
    buttons
}

fn describe(
    rules: Res<Rules>,
    history: Res<History>,
    layout: Res<Layout>,
    words: Res<Words>,
    mut view: ResMut<View>,
) {
    let Some(attempt) = rules.as_attempt() else { return };
    view.status = Some(words.get("learn"));
    let task = Banner::of_task(attempt.exercise(), &words);
    let buttons =
        actions::with_offers(&rules, buttons(attempt, history.is_in_room(), &words), &words);
    show_task(&rules, task, buttons, attempt.is_solved(), &layout, &words, &mut view);
}

/// The task, what has just happened, and the buttons, of which the first may have the focus.
pub(super) fn show_task(
    activity: &Activity,
    task: Banner,
    mut buttons: Vec<Button>,
    focus_first: bool,
    layout: &Layout,
    words: &Words,
    view: &mut View,
) {
    let news = Banner::of(activity, words);
    let is_asking = matches!(activity.notice(), Notice::Task | Notice::Drill(DrillStage::Asking));
    view.news = if is_asking { task.lines() } else { news.lines() };
    actions::use_board(activity, layout, words, view);
    // The task shrinks to stay in view, and Details has it at full size.
    buttons.extend(
        (layout.text_scale > 1.0).then(|| Button::new(words.get("details"), Dialog::Details)),
    );
    let rows = if layout.room() >= 290.0 { 2 } else { 1 };
    let buttons = actions::fold(buttons, rows, focus_first, layout, words, view);
    let task = [strong(task.lead + "\n", 19.0, ACCENT), plain(task.detail, BODY, TEXT)];
    let task = text(Align::Min, task).padding(12.0, 4.0).fill(CARD).on_tap(Dialog::Details);
    let news = banner::card(news, None).height(if layout.room() >= 340.0 { 76.0 } else { 50.0 });
    let rows = [task.height(110.0).grow_to(260.0), news];
    view.show(layout.panel, column(rows.into_iter().chain(buttons)));
}
