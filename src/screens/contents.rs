//! Every lesson and puzzle, to pick from, with a tick on those that are done.

use bevy::prelude::*;
use bevy_egui::egui::{Align, Shape, Stroke, vec2};

use super::add_screen;
use super::learn::{Begin, Solved};
use super::parts::list::{self, Pager};
use crate::locale::Words;
use crate::navigation::Screen;
use crate::palette::ACCENT;
use crate::ui::{
    BODY, BUTTON_HEIGHT, Button, Layout, Look, Node, SMALL, View, column, grid, picture, plain,
    row, text,
};
use crate::wording::course_name;
use janggi_activity::learn::{Course, Exercise};

/// The least widths of a cell, at 100%.
const LESSON_WIDTH: f32 = 145.0;
const PUZZLE_WIDTH: f32 = 46.0;
const TICK: f32 = 16.0;

#[derive(Event, Clone, Debug)]
enum Press {
    Course(Course),
    Turn(isize),
}

/// It keeps its course and its page while an exercise is open.
#[derive(Resource)]
struct Contents {
    course: Course,
    exercises: Vec<Exercise>,
    pager: Pager,
}

impl Contents {
    fn of(course: Course) -> Contents {
        Contents { course, exercises: course.exercises(), pager: Pager::default() }
    }
}

pub fn plugin(app: &mut App) {
    let start_over = |mut contents: ResMut<Contents>| *contents = Contents::of(Course::Tutorial);
    app.insert_resource(Contents::of(Course::Tutorial))
        .add_observer(press)
        .add_systems(OnEnter(Screen::Learn), start_over);
    add_screen(app, Screen::Contents, describe);
}

fn press(press: On<Press>, mut contents: ResMut<Contents>) {
    match *press {
        Press::Course(course) => *contents = Contents::of(course),
        Press::Turn(by) => contents.pager.turn(by),
    }
}

fn describe(
    mut contents: ResMut<Contents>,
    solved: Res<Solved>,
    layout: Res<Layout>,
    words: Res<Words>,
    mut view: ResMut<View>,
) {
    let Contents { course, exercises, pager } = &mut *contents;
    view.news = format!("{}\n{}", words.get("contents"), course_name(*course, &words));
    let tabs = Course::all().map(|other| {
        let name = course_name(other, &words);
        let tab =
            Button::new(name.clone(), Press::Course(other)).look(Look::Choice(other == *course));
        let face = |colour| text(Align::Center, [plain(name, SMALL + 1.0, colour)]);
        tab.with_face(face).padding(2.0, 2.0).default_focus(other == *course)
    });
    let tabs = row(tabs).gap(4.0).least_height(BUTTON_HEIGHT);

    let (width, most) =
        if *course == Course::Tutorial { (LESSON_WIDTH, 2) } else { (PUZZLE_WIDTH, 10) };
    let columns = (layout.page().width() + layout.gap) / (width * layout.row_scale + layout.gap);
    let columns = (columns as usize).clamp(1, most);
    pager.fit(exercises.len().div_ceil(columns), &layout);
    let page = exercises.iter().enumerate().skip(pager.rows().start * columns);
    let cells = page.take(pager.rows().len() * columns);
    let cells = cells.map(|(index, &it)| cell(it, index + 1, solved.has_solved(it), &words));
    let turn = |by| Press::Turn(by).into();
    list::show([tabs], grid(columns, cells), pager, turn, &layout, &words, &mut view);
}

fn cell(exercise: Exercise, number: usize, is_solved: bool, words: &Words) -> Node {
    let name = match exercise {
        Exercise::Lesson(_) => {
            format!("{number}. {}", words.get(&format!("lesson-{}", exercise.id())))
        }
        Exercise::Puzzle(_) => words.with("puzzle-number", &[("number", &number.to_string())]),
    };
    let label = if is_solved { format!("{name}\n{}", words.get("solved")) } else { name.clone() };
    let tick = is_solved.then(tick);
    let face = |colour| match exercise {
        Exercise::Lesson(_) => {
            let name = text(Align::Min, [plain(name, BODY - 1.0, colour)]);
            row([name].into_iter().chain(tick.map(|it| it.width(TICK)))).gap(2.0).padding(4.0, 0.0)
        }
        Exercise::Puzzle(_) => {
            let number = text(Align::Center, [plain(number.to_string(), BODY, colour)]);
            let rows = [number.height(24.0)].into_iter().chain(tick.map(|it| it.height(TICK)));
            column(rows).gap(0.0).justify(Align::Center)
        }
    };
    let look = if is_solved { Look::Quiet } else { Look::Plain };
    Button::new(label, Begin(exercise)).look(look).with_face(face).height(list::ROW_HEIGHT)
}

fn tick() -> Node {
    picture(|surface, rect| {
        let unit = rect.size().min_elem() / TICK;
        let corners = [(-6.0, 0.0), (-2.0, 4.5), (6.0, -5.0)];
        let corners = corners.map(|(x, y)| rect.center() + unit * vec2(x, y));
        surface.painter.add(Shape::line(corners.to_vec(), Stroke::new(2.4 * unit, ACCENT)));
    })
}
