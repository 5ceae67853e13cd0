//! The list of courses, and remembering which exercises are done.

use bevy::prelude::*;
use bevy_egui::egui::Align;

use super::add_screen;
use super::parts::back_button;
use crate::locale::Words;
use crate::navigation::{Go, Screen};
use crate::palette::ACCENT;
use crate::phase::Think;
use crate::platform::Saves;
use crate::rules::Happened;
use crate::saves::SavesChanged;
use crate::ui::{BODY, Button, Layout, Look, SMALL, View, column, grid, plain, row, strong, text};
use crate::wording::course_name;
use janggi_activity::Activity;
use janggi_activity::learn::{Course, Exercise};
use janggi_store::Progress;

/// Puts an exercise on the board, from its start.
#[derive(Event, Clone, Debug)]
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

fn describe(solved: Res<Solved>, layout: Res<Layout>, words: Res<Words>, mut view: ResMut<View>) {
    view.news = words.get("learn");
    let mut courses = Course::all().filter_map(|course| {
        let all = course.exercises();
        let done = all.iter().filter(|&&exercise| solved.has_solved(exercise)).count();
        let is_tutorial = course == Course::Tutorial;
        let look = if is_tutorial && done < all.len() { Look::Primary } else { Look::Plain };
        let [done, count] = [done, all.len()].map(|number| number.to_string());
        let name = format!("{}\n", course_name(course, &words));
        let tally = words.with("solved-count", &[("done", &done), ("count", &count)]);
        let button = Button::new(format!("{name}{tally}"), Begin(solved.place_in(course)?));
        let face =
            |colour| text(Align::Center, [strong(name, BODY, colour), plain(tally, SMALL, colour)]);
        Some(button.look(look).with_face(face).default_focus(is_tutorial))
    });
    let heading = text(Align::Min, [strong(&view.news, 22.0, ACCENT)]).height(40.0);
    let mut rows = Vec::from_iter((layout.room() >= 340.0).then_some(heading));
    let tutorial = courses.next();
    rows.extend(tutorial.into_iter().chain(grid(2, courses)).map(|row| row.grow_to(76.0)));
    let contents = Button::new(words.get("contents"), Go::To(Screen::Contents));
    rows.push(row([back_button(&words), contents.node()]));
    view.show(layout.panel, column(rows));
}
