//! Every lesson and puzzle, to pick from, with a tick on those that are done.

use super::learn::{Begin, Solved};
use super::parts::page;
use crate::screens::prelude::*;
use crate::wording::course_name;
use janggi_activity::learn::{Course, Exercise};

/// The course that is listed. It stays while an exercise is open.
#[derive(Resource)]
struct Listed(Course);

#[derive(Event, Clone)]
struct Choose(Course);

pub fn plugin(app: &mut App) {
    let start_over = |mut listed: ResMut<Listed>| listed.0 = Course::Tutorial;
    app.insert_resource(Listed(Course::Tutorial))
        .add_observer(|chosen: On<Choose>, mut listed: ResMut<Listed>| listed.0 = chosen.0)
        .add_systems(OnEnter(Screen::Learn), start_over);
    add_screen(app, Screen::Contents, describe);
}

fn describe(listed: Res<Listed>, solved: Res<Solved>, mut ui: Ui) {
    let (course, name) = (listed.0, course_name(listed.0, &ui));
    ui.view.title = ui.get("short-contents");
    ui.view.news = format!("{}\n{name}", ui.get("contents"));
    let tab = |it| Button::new("course", course_name(it, &ui), Choose(it)).chosen(it == course);
    let first_unsolved = solved.place_in(course);
    let cells = course.exercises().into_iter().zip(1..).map(|(it, number)| {
        cell(it, number, solved.has_solved(it), &ui).default_focus(Some(it) == first_unsolved)
    });
    let cells = grid(if course == Course::Tutorial { 2 } else { 10 }, cells);
    let content = column([tabs(Course::all().map(tab)), cells]).padding(0.0, GAP);
    ui.view.show_page(ui.layout.page(page::NARROW), column([scroll("contents", name, content)]));
}

fn cell(exercise: Exercise, number: usize, is_solved: bool, words: &Words) -> Node {
    let tick = is_solved.then(|| icon("solved", 16.0, Tint::Good));
    let (name, face) = match exercise {
        Exercise::Lesson(_) => {
            let name = format!("{number}. {}", words.get(&format!("lesson-{}", exercise.id())));
            (name.clone(), row([body(name)].into_iter().chain(tick)).gap(2.0).padding(10.0, 4.0))
        }
        Exercise::Puzzle(_) => {
            let face = column([body(number.to_string()).centred()].into_iter().chain(tick));
            (
                words.with("puzzle-number", &[("number", &number.to_string())]),
                face.gap(0.0).centred(),
            )
        }
    };
    let label = if is_solved { format!("{name}\n{}", words.get("solved")) } else { name };
    let button = Button::new("exercise", label, Begin(exercise)).keyed(number).look(Look::Card);
    button.with_face(face.least_height(52.0))
}
