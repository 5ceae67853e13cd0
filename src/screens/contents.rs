//! Every lesson and puzzle, to pick from, with a tick on those that are done.

use super::parts::page::{self, sections};
use crate::learning::{Begin, Learning, units};
use crate::screens::prelude::*;
use crate::wording::{course_name, short_course_name};
use janggi_activity::learn::{Course, Exercise};

const PAGE: usize = 100;

/// The course that is listed, and its page if one was chosen. It stays while an exercise is open.
#[derive(Resource, Event, Clone, Copy)]
struct Listed(Course, Option<usize>);

pub fn plugin(app: &mut App) {
    let start_over = |mut commands: Commands| commands.trigger(Listed(Course::Tutorial, None));
    app.insert_resource(Listed(Course::Tutorial, None))
        .add_observer(|chosen: On<Listed>, mut listed: ResMut<Listed>| *listed = *chosen)
        .add_systems(OnEnter(Screen::Learn), start_over);
    add_screen(app, Screen::Contents, describe);
}

fn describe(listed: Res<Listed>, learning: Res<Learning>, mut ui: Ui) {
    let (course, name) = (listed.0, course_name(listed.0, &ui));
    ui.view.title = ui.get("short-contents");
    ui.view.news = format!("{}\n{name}", ui.get("contents"));
    let exercises = learning.standing(course).map_or(&[][..], |it| &it.exercises);
    let all = Vec::from_iter(units(exercises));
    let first_left = all.iter().position(|it| !learning.is_done(it)).unwrap_or(0);
    let page = listed.1.unwrap_or(first_left / PAGE);

    let courses = Course::LESSONS.into_iter().chain(Course::of_puzzles());
    let courses = courses.filter(|&it| learning.standing(it).is_some()).map(|it| {
        Button::new("course", short_course_name(it, &ui), Listed(it, None))
            .chosen(it == course)
            .small()
    });
    let pages = (0..all.len().div_ceil(PAGE)).map(|it| {
        let label = format!("{}–{}", it * PAGE + 1, all.len().min((it + 1) * PAGE));
        Button::new("page", label, Listed(course, Some(it))).chosen(it == page).small()
    });
    let cells = all.iter().enumerate().skip(page * PAGE).take(PAGE).map(|(index, unit)| {
        let begin = Begin(course, Some(all[..index].iter().map(|it| it.len()).sum()));
        let cell = cell(&unit[0], index + 1, learning.is_done(unit), begin, &ui);
        cell.default_focus(index == first_left)
    });
    let cells = grid(if Course::LESSONS.contains(&course) { 2 } else { 10 }, cells);
    let pages = (all.len() > PAGE).then(|| grid(6, pages));
    let content = sections([Some(grid(4, courses)), Some(section(name.clone(), [cells])), pages])
        .padding(0.0, GAP);
    let content = scroll("contents", (name, page), content);
    ui.view.show_page(ui.layout.page(page::NARROW), column([content]));
}

fn cell(exercise: &Exercise, number: usize, is_solved: bool, begin: Begin, words: &Words) -> Node {
    let tick = is_solved.then(|| icon("solved", 16.0, Tint::Good));
    let (name, face) = match exercise.lesson() {
        Some(lesson) => {
            let name = format!("{number}. {}", words.get(&format!("lesson-{}", lesson.id)));
            (name.clone(), row([body(name)].into_iter().chain(tick)).gap(2.0).padding(10.0, 4.0))
        }
        None => {
            let face = column([body(number.to_string()).centred()].into_iter().chain(tick));
            (
                words.with("puzzle-number", &[("number", &number.to_string())]),
                face.gap(0.0).centred(),
            )
        }
    };
    let label = if is_solved { format!("{name}\n{}", words.get("solved")) } else { name };
    let button = Button::new("exercise", label, begin).keyed(number).look(Look::Card);
    button.with_face(face.least_height(52.0))
}
