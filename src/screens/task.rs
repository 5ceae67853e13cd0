//! The panel beside something to solve: a lesson, a puzzle, a problem that someone has sent, or one
//! of the player's own mistakes.

use super::learn::Begin;
use super::parts::{actions, banner};
use crate::screens::prelude::*;
use crate::wording::course_name;
use janggi_activity::learn::Course;
use janggi_activity::{Attempt, DrillStage, Notice, Player, Players};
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

/// What leads on from a lesson or a puzzle that is solved. Its other buttons go among the tools.
fn onward(
    attempt: &Attempt,
    is_in_room: bool,
    tools: &mut Vec<Button>,
    words: &Words,
) -> Option<Button> {
    let (exercise, is_solved) = (attempt.exercise(), attempt.is_solved());
    let id = |own| if is_solved { own } else { "skip" };
    let next = match (exercise.next(), exercise.course()) {
        (Some(next), _) => Some(words.button(id("next"), Begin(next))),
        (None, Course::Tutorial) if !is_in_room => {
            Some(words.button(id("first-game"), Press::FirstGame))
        }
        (None, _) => is_solved.then(|| words.button("finish", Go::Back)),
    };
    tools.extend(if is_solved {
        Some(words.button("again", Begin(exercise)))
    } else {
        next.clone()
    });
    tools.extend(is_in_room.then(|| words.button("back-to-game", Go::Back)));
    next.filter(|_| is_solved)
}

fn describe(rules: Res<Rules>, history: Res<History>, mut ui: Ui) {
    let [mut tools, mut lesser] = actions::offers(&rules, &ui);
    let finish = ui.button("finish", Go::Back);
    let finish = |is_done: bool| is_done.then_some(finish);
    let (status, task, onward) = if let Some(attempt) = rules.as_attempt() {
        ui.view.title = course_name(attempt.exercise().course(), &ui);
        let onward = onward(attempt, history.is_in_room(), &mut tools, &ui);
        ("learn", Banner::of_task(attempt.exercise(), &ui), onward)
    } else if let Some(challenge) = rules.as_challenge() {
        ui.view.title = ui.get("solve");
        tools.extend([ui.button("study", Press::Study), ui.button("share", Dialog::Export)]);
        ("solve", Banner::of_challenge(challenge, &ui), finish(challenge.is_solved()))
    } else if let Some(drill) = rules.as_drill() {
        ui.view.title = ui.get("mistakes");
        let next = tools.iter().position(|it| it.id == "next").map(|index| tools.remove(index));
        ("learn-from-mistakes", Banner::of_drill(drill, &ui), next.or(finish(drill.is_solved())))
    } else {
        return;
    };
    // A lesson has no More.
    if !lesser.is_empty() {
        lesser.extend(actions::last_buttons(&rules, &ui));
    }
    let news = Banner::of(&rules, &ui);
    let is_asking = matches!(rules.notice(), Notice::Task | Notice::Drill(DrillStage::Asking));
    ui.view.news = if is_asking { task.lines() } else { news.lines() };
    ui.view.status = Some(ui.get(status));
    actions::use_board(&rules, &mut ui);

    let news = (!is_asking).then(|| banner::card(news, []));
    let task =
        column([text(Align::Min, [strong(task.lead, 18.0, Tint::Accent)]), body(task.detail)]);
    let content = column(news.into_iter().chain([task.gap(2.0)])).padding(0.0, GAP);
    let rows = [
        Some(scroll("news", &ui.view.news, content).grow()),
        onward.map(|it| it.primary().node().default_focus(true)),
        Some(tool_row(tools, lesser, &mut ui)),
    ];
    ui.view.show(ui.layout.panel, column(rows).gap(GAP / 2.0));
}
