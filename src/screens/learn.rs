//! The list of courses, and remembering which exercises are done.

use super::parts::page::{self, sections};
use crate::rules::Happened;
use crate::saves::SavesChanged;
use crate::screens::prelude::*;
use crate::wording::course_name;
use janggi_activity::learn::{Course, Exercise};
use janggi_store::Progress;

/// Puts an exercise on the board, from its start.
#[derive(Event, Clone)]
pub struct Begin(pub Exercise);

#[derive(Resource, Default, Deref)]
pub struct Solved(Progress);

pub fn plugin(app: &mut App) {
    app.init_resource::<Solved>()
        .add_observer(|begin: On<Begin>, mut commands: Commands| {
            commands.trigger(Go::board(Activity::attempt(begin.0)));
        })
        .add_systems(PreUpdate, remember.in_set(Think::Save));
    add_screen(app, Screen::Learn, describe);
}

fn remember(
    mut happened: MessageReader<Happened>,
    mut changes: MessageReader<SavesChanged>,
    saves: Res<Saves>,
    mut solved: ResMut<Solved>,
) {
    let mut has_changed = changes.read().count() > 0 || solved.is_added();
    for event in happened.read() {
        if let janggi_activity::Event::Solved(exercise) = **event {
            saves.note_solved(exercise);
            has_changed = true;
        }
    }
    if has_changed {
        solved.0 = saves.progress();
    }
}

fn describe(solved: Res<Solved>, mut ui: Ui) {
    ui.view.title = ui.get("learn");
    ui.view.news = ui.view.title.clone();
    let done =
        |course: Course| course.exercises().into_iter().filter(|&it| solved.has_solved(it)).count();
    let unfinished = Course::all().find(|&course| done(course) < course.exercises().len());
    let next = unfinished.and_then(|course| solved.place_in(course)).map(|exercise| {
        let button = ui.button("next-exercise", Begin(exercise)).look(Look::Featured);
        let button = button.note(Banner::of_task(exercise, &ui).lead);
        button.list_row(badge("continue")).default_focus(true)
    });
    let mut courses = Course::all().filter_map(|course| {
        let counts = [done(course), course.exercises().len()];
        let [done, count] = counts.map(|number| number.to_string());
        let name = course_name(course, &ui);
        let tally = ui.with("solved-count", &[("done", &done), ("count", &count)]);
        let button =
            Button::new("course", format!("{name}\n{tally}"), Begin(solved.place_in(course)?));
        let bar = progress_bar(counts[0] as f32 / counts[1] as f32);
        let lines =
            column([text(Align::Min, [strong(name, BODY, Tint::Text)]), caption(tally), bar]);
        let picture = badge(if course == Course::Tutorial { "tutorial" } else { "puzzles" });
        Some(button.list_row_of(picture, lines.gap(2.0), icon("onward", 18.0, Tint::Faint)))
    });
    let lessons = section(ui.get("lessons"), courses.next());
    let contents =
        ui.button("contents", Go::To(Screen::Contents)).item().default_focus(next.is_none());
    let halves = [
        sections(next.into_iter().chain([lessons, contents])),
        section(ui.get("puzzles"), courses),
    ];
    page::show_two(Screen::Learn, halves, page::tab_bar(Screen::Learn, &ui), &mut ui);
}
