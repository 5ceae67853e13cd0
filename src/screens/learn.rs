//! The list of courses.

use super::parts::page::{self, sections};
use crate::learning::{Begin, Examination, FetchPuzzles, Learning, Standing};
use crate::screens::prelude::*;
use crate::wording::{course_name, exercise_title};
use janggi_activity::learn::Course;

pub fn plugin(app: &mut App) {
    add_screen(app, Screen::Learn, describe);
}

fn describe(learning: Res<Learning>, examination: Res<Examination>, mut ui: Ui) {
    ui.view.title = ui.get("learn");
    ui.view.news = ui.view.title.clone();
    let lessons = Course::LESSONS.into_iter().filter_map(|it| learning.standing(it));
    let puzzles = Course::of_puzzles().filter_map(|it| learning.standing(it));
    let (lessons, puzzles) = (Vec::from_iter(lessons), Vec::from_iter(puzzles));
    let next = lessons.iter().chain(&puzzles).find(|it| it.done < it.count).map(|it| {
        let button = ui.button("next-exercise", Begin(it.course, None)).look(Look::Featured);
        let place = learning.progress.place_in(&it.exercises);
        let button = button.note(exercise_title(it.course, &it.exercises, place, &ui));
        button.list_row(badge("continue")).default_focus(true)
    });
    let rows = |all: Vec<&Standing>| Vec::from_iter(all.into_iter().map(|it| course_row(it, &ui)));
    let lessons = section(ui.get("lessons"), rows(lessons));
    let contents =
        ui.button("contents", Go::To(Screen::Contents)).item().default_focus(next.is_none());
    let practice = [today(&learning, &ui), repetition(&learning, examination.games_left(), &ui)];
    let halves = [
        sections(next.into_iter().chain([lessons, contents])),
        section(ui.get("puzzles"), practice.into_iter().chain(rows(puzzles))),
    ];
    page::show_two(Screen::Learn, halves, page::tab_bar(Screen::Learn, &ui), &mut ui);
}

fn course_row(standing: &Standing, words: &Words) -> Node {
    let &Standing { course, done, count, .. } = standing;
    let name = course_name(course, words);
    let tally =
        words.with("solved-count", &[("done", &done.to_string()), ("count", &count.to_string())]);
    let button = Button::new("course", format!("{name}\n{tally}"), Begin(course, None));
    let bar = progress_bar(done as f32 / count as f32);
    let lines = column([text(Align::Min, [strong(name, BODY, Tint::Text)]), caption(tally), bar]);
    let picture = badge(if Course::LESSONS.contains(&course) { "tutorial" } else { "puzzles" });
    button.list_row_of(picture, lines.gap(2.0), icon("onward", 18.0, Tint::Faint))
}

/// It has its place before the puzzles have come, so that nothing moves under a finger.
pub fn today(learning: &Learning, words: &Words) -> Node {
    let standing = learning.standing(Course::Today);
    let is_solved = standing.is_some_and(|it| it.done > 0);
    let begin = words.button("course-today", Begin(Course::Today, None));
    let button = match standing {
        Some(_) if is_solved => begin.note(words.get("solved")),
        Some(today) => begin.note(course_name(today.exercises[0].course(), words)),
        None if learning.puzzles.is_none() => {
            begin.note(words.get("explorer-loading")).enabled(false)
        }
        None => words.button("course-today", FetchPuzzles).note(words.get("puzzles-failed")),
    };
    button.list_row(badge(if is_solved { "solved" } else { "puzzles" }))
}

fn repetition(learning: &Learning, games_left: usize, words: &Words) -> Node {
    let count = |id, count: usize| words.with(id, &[("count", &count.to_string())]);
    let due = learning.standing(Course::Repetition);
    let note = match due {
        _ if games_left > 0 => count("examining-games", games_left),
        Some(due) => count("due-count", due.count),
        None => words.get("nothing-due"),
    };
    let button = words.button("course-repetition", Begin(Course::Repetition, None));
    button.note(note).enabled(due.is_some()).list_row(badge("again"))
}
