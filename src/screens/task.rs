//! The panel beside something to solve: a lesson, a puzzle, a problem that someone has sent, or one
//! of the player's own mistakes.

use super::parts::{actions, banner};
use crate::screens::prelude::*;
use crate::wording::short_course_name;
use janggi_activity::learn::Course;
use janggi_activity::{Attempt, Notice, Player, Players};
use janggi_engine::Level;
use janggi_records::Record;
use janggi_rules::RuleSet;
use janggi_table::Table;

#[derive(Event, Clone)]
enum Press {
    /// The tutorial ends in a game.
    FirstGame,
    /// Opens the moves so far as a study.
    Study,
}

pub fn plugin(app: &mut App) {
    app.add_observer(press);
    for screen in [Screen::Exercise, Screen::Challenge, Screen::Drill] {
        add_screen(app, screen, describe);
    }
}

fn press(press: On<Press>, rules: Res<Rules>, mut commands: Commands) {
    commands.trigger(match *press {
        Press::FirstGame => {
            let players = Players::against(Player::Computer(Level::WEAKEST), Side::Cho);
            Go::Instead(Box::new(Activity::play(Table::new(RuleSet::default()), players)))
        }
        Press::Study => {
            let record = Record { opens_at: rules.line().moves().to_vec(), ..rules.line().into() };
            Go::board(Activity::study(&record).facing(rules.bottom()))
        }
    });
}

/// What leads on from the present exercise. Its other buttons go among the tools.
fn onward(
    attempt: &Attempt,
    is_in_room: bool,
    tools: &mut Vec<Button>,
    words: &Words,
) -> Option<Button> {
    let is_tutorial = attempt.course() == Course::Tutorial;
    let onward = match tools.first().map(|it| it.id) {
        Some("next" | "retry") => Some(tools.remove(0)),
        _ if is_tutorial && !is_in_room && attempt.is_solved() => {
            Some(words.button("first-game", Press::FirstGame))
        }
        _ => attempt.is_solved().then(|| words.button("finish", Go::Back)),
    };
    if is_in_room {
        tools.push(words.button("back-to-game", Go::Back));
    } else if is_tutorial && attempt.is_last() && !attempt.is_solved() {
        tools.push(words.button("skip", Press::FirstGame));
    } else if !is_tutorial && attempt.is_solved() {
        tools.push(words.button("review", Press::Study));
    }
    onward
}

fn describe(rules: Res<Rules>, history: Res<History>, mut ui: Ui) {
    let [mut tools, mut lesser] = actions::offers(&rules, &ui);
    let (status, task, onward) = if let Some(attempt) = rules.as_attempt() {
        ui.view.title = short_course_name(attempt.course(), &ui);
        let onward = onward(attempt, history.is_in_room(), &mut tools, &ui);
        let status =
            if attempt.course() == Course::Mistakes { "learn-from-mistakes" } else { "learn" };
        (status, Banner::of_task(attempt, &ui), onward)
    } else if let Some(challenge) = rules.as_challenge() {
        ui.view.title = ui.get("solve");
        tools.extend([ui.button("study", Press::Study), ui.button("share", Dialog::Export)]);
        let finish = challenge.is_solved().then(|| ui.button("finish", Go::Back));
        ("solve", Banner::of_challenge(challenge, &ui), finish)
    } else {
        return;
    };
    // The tutorial has no More.
    if !lesser.is_empty() {
        lesser.extend(actions::last_buttons(&rules, &ui));
    }
    let news = Banner::of(&rules, &ui);
    let is_asking = rules.notice() == Notice::Task;
    ui.view.news = if is_asking { task.lines() } else { news.lines() };
    ui.view.status = Some(ui.get(status));
    actions::use_board(&rules, &mut ui);

    let news = (!is_asking).then(|| banner::card(news, []));
    // The way on takes the room of a task that is no longer being asked.
    let detail = onward.is_none().then(|| body(task.detail));
    let task = column([Some(text(Align::Min, [strong(task.lead, 18.0, Tint::Accent)])), detail]);
    let content = column(news.into_iter().chain([task.gap(2.0)])).padding(0.0, GAP);
    let rows = [
        Some(scroll("news", &ui.view.news, content).grow()),
        onward.map(|it| it.primary().node().default_focus(true)),
        Some(tool_row(tools, lesser, &mut ui)),
    ];
    ui.view.show(ui.layout.panel, column(rows).gap(GAP / 2.0));
}
