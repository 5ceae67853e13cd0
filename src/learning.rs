//! Joins the courses to the store: fetching the puzzles, noting what is solved or failed, and
//! gathering the player's mistakes from their games.

use std::sync::{Arc, OnceLock};
use std::task::Poll;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::navigation::{Go, History, Screen};
use super::phase::{Show, Think};
use super::platform::{self, Playable, Saves};
use super::rules::{Change, Happened, Rules};
use super::saves::SavesChanged;
use janggi_activity::learn::{Course, Exercise, Puzzles};
use janggi_activity::{Activity, Command, Event, OwnGame, Study};
use janggi_store::Progress;

/// Puts a course on the board, at the exercise with this index or else at the first that is left.
#[derive(bevy::prelude::Event, Clone)]
pub struct Begin(pub Course, pub Option<usize>);

#[derive(bevy::prelude::Event, Clone)]
pub struct FetchPuzzles;

/// A course, and how far the player is in it.
pub struct Standing {
    pub course: Course,
    pub exercises: Arc<[Exercise]>,
    /// Both count lessons, and not their positions.
    pub done: usize,
    pub count: usize,
}

#[derive(Resource, Default)]
pub struct Learning {
    pub progress: Progress,
    /// The inner `None` is a download that failed.
    pub puzzles: Option<Option<Puzzles>>,
    /// Of the courses that have any exercise now.
    standings: Vec<Standing>,
}

/// The games whose mistakes are gathered while the Learn screen is shown, one after another.
#[derive(Resource, Default)]
pub struct Examination {
    listed: Arc<OnceLock<Vec<u64>>>,
    finished: usize,
    /// It is not on the board, but the engine serves it.
    pub review: Option<Activity>,
}

impl Examination {
    pub fn games_left(&self) -> usize {
        self.listed.get().map_or(0, Vec::len) - self.finished
    }
}

/// A lesson's positions together, and each puzzle alone.
pub fn units(exercises: &[Exercise]) -> impl Iterator<Item = &[Exercise]> {
    exercises.chunk_by(|_, next| next.lesson().is_some_and(|lesson| lesson.step > 1))
}

impl Learning {
    pub fn standing(&self, course: Course) -> Option<&Standing> {
        self.standings.iter().find(|it| it.course == course)
    }

    pub fn is_done(&self, unit: &[Exercise]) -> bool {
        unit.iter().all(|it| self.progress.has_solved(it))
    }

    fn update(&mut self, saves: &Saves) {
        self.progress = saves.progress();
        let now = platform::unix_time();
        let mut courses = Vec::from_iter(Course::LESSONS.map(|it| (it, it.lessons())));
        courses.push((Course::Repetition, self.progress.due(now).into()));
        if let Some(Some(puzzles)) = &self.puzzles {
            courses.extend(Course::of_puzzles().map(|it| (it, puzzles.of(it))));
            courses.push((Course::Today, puzzles.of_the_day(now).into_iter().cloned().collect()));
        }
        let standing = |(course, exercises): (Course, Arc<[Exercise]>)| {
            let done = units(&exercises).filter(|it| self.is_done(it)).count();
            let count = units(&exercises).count();
            (count > 0).then_some(Standing { course, exercises, done, count })
        };
        self.standings = courses.into_iter().filter_map(standing).collect();
    }
}

pub fn plugin(app: &mut App) {
    // A page's first screen must not wait for them.
    let is_compiled_in = || !cfg!(target_arch = "wasm32");
    let fetch = fetch_puzzles.run_if(resource_exists::<Playable>.or_else(is_compiled_in));
    let gather = note_mistakes.run_if(resource_changed::<Rules>.or_else(in_state(Screen::Learn)));
    let list = |saves: Res<Saves>, learning: Res<Learning>, mut commands: Commands| {
        let listed = (!learning.progress.has_backlog()).then(|| saves.unexamined_games());
        commands.insert_resource(Examination { listed: listed.unwrap_or_default(), ..default() });
    };
    app.init_resource::<Learning>()
        .init_resource::<Examination>()
        .add_observer(begin)
        .add_observer(|_: On<FetchPuzzles>, mut it: ResMut<Learning>| it.puzzles = None)
        .add_systems(OnEnter(Screen::Learn), list)
        .add_systems(PreUpdate, (gather, remember, complete_course).chain().in_set(Think::Save))
        .add_systems(Update, examine_next.in_set(Show::Prepare).run_if(in_state(Screen::Learn)))
        .add_systems(Last, fetch);
}

fn begin(begin: On<Begin>, learning: Res<Learning>, mut commands: Commands) {
    let Some(Standing { course, exercises, .. }) = learning.standing(begin.0) else { return };
    // What is due has been solved before, as a rule.
    let first = (*course == Course::Repetition).then_some(0);
    let index = begin.1.or(first).unwrap_or_else(|| learning.progress.place_in(exercises));
    if let Some(attempt) = Activity::attempt(*course, exercises.clone(), index) {
        commands.trigger(Go::board(attempt));
    }
}

fn fetch_puzzles(
    saves: Res<Saves>,
    mut learning: ResMut<Learning>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if learning.puzzles.is_none()
        && let Poll::Ready(bytes) = platform::puzzles()
    {
        learning.puzzles = Some(bytes.and_then(|bytes| Puzzles::parse(&bytes)));
        learning.update(&saves);
        redraw.write(RequestRedraw);
    }
}

/// A reloaded page has its puzzle before it has the rest of the course.
fn complete_course(rules: Res<Rules>, learning: Res<Learning>, mut commands: Commands) {
    if let Some(attempt) = rules.as_attempt().filter(|it| it.exercises().len() == 1)
        && Course::of_puzzles().any(|it| it == attempt.course())
        && let Some(standing) = learning.standing(attempt.course())
        && (learning.is_changed() || rules.is_changed())
        && standing.exercises.iter().any(|it| it.id() == attempt.exercise().id())
    {
        commands.trigger(Change::Apply(Command::SetExercises(standing.exercises.clone())));
    }
}

fn remember(
    mut happened: MessageReader<Happened>,
    mut changes: MessageReader<SavesChanged>,
    (saves, history): (Res<Saves>, Res<History>),
    mut learning: ResMut<Learning>,
    mut hour: Local<u64>,
) {
    // The day's puzzle and what is due change with time.
    let now = platform::unix_time() / 3600;
    let is_listed = matches!(history.screen(), Screen::Start | Screen::Learn);
    let is_stale = is_listed && history.is_changed() || std::mem::replace(&mut *hour, now) != now;
    let mut has_changed = changes.read().count() > 0 && is_listed || is_stale;
    for event in happened.read() {
        if let Event::Solved(exercise) | Event::Failed(exercise) = &**event {
            saves.note_try(exercise, matches!(**event, Event::Solved(_)));
            has_changed = true;
        }
    }
    if has_changed {
        learning.update(&saves);
    }
}

/// Of the review on the board too, which spares judging that game again.
fn note_mistakes(
    (rules, saves): (Res<Rules>, Res<Saves>),
    examination: Res<Examination>,
    mut learning: ResMut<Learning>,
) {
    let studies = [Some(&**rules), examination.review.as_ref()].map(|it| it?.as_study());
    for (id, moves, mistakes) in studies.into_iter().flatten().filter_map(Study::mistakes_to_repeat)
    {
        if !learning.progress.has_examined(id, moves) {
            saves.note_mistakes(id, moves, mistakes);
            learning.update(&saves);
        }
    }
}

fn examine_next(
    (saves, learning): (Res<Saves>, Res<Learning>),
    mut examination: ResMut<Examination>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let is_busy = examination.review.as_ref().is_some_and(|it| it.engine_request().is_some());
    let next = examination.listed.get().and_then(|all| all.iter().rev().nth(examination.finished));
    let Some(&id) = next.filter(|_| !is_busy) else { return };
    if learning.progress.has_backlog() {
        *examination = Examination::default();
    } else if examination.review.take().is_some() {
        examination.finished += 1;
    } else {
        let Poll::Ready(game) = saves.game(id) else { return };
        let state = game.ok().flatten().and_then(|game| game.play);
        let review =
            |state| Activity::review(OwnGame { state, saved: None, notes: None }).kept_as(id);
        examination.review = state.map(review);
        examination.finished += usize::from(examination.review.is_none());
    }
    redraw.write(RequestRedraw);
}
