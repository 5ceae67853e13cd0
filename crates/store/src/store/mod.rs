//! One window's view of the storage. It answers from memory, and one task at a time reads and
//! writes the storage behind it.

mod games;
mod open_seat;
mod reading;
mod seats;
mod state;
mod writing;

use std::collections::BTreeSet;
use std::future::poll_fn;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::task::Poll;

use crate::backup::Entry;
use crate::game::DateOf;
use crate::storage::{Bytes, Storage};
use crate::{Progress, Settings, editor, progress, settings};
use janggi_activity::learn::Exercise;
use janggi_rules::{RuleSet, Setup};
pub use open_seat::{EntryError, OpenSeat};
use state::{Job, State};
pub use state::{Notice, Unavailable};

#[derive(Clone, Copy)]
pub struct Clock {
    /// Gives the seconds since 1970.
    pub now: fn() -> u64,
    pub date: DateOf,
}

#[derive(Clone)]
pub struct Store {
    pub(crate) storage: Arc<dyn Storage>,
    pub(crate) clock: Clock,
    state: Arc<Mutex<State>>,
    wake: Arc<OnceLock<Box<dyn Fn() + Send + Sync>>>,
}

pub(crate) fn random() -> u64 {
    getrandom::u64().expect("every supported system has a source of randomness")
}

impl Store {
    /// Begins to read what is needed at the start, and to migrate what a release has left.
    pub fn new(storage: impl Storage + 'static, clock: Clock) -> Store {
        let state = Arc::new(Mutex::new(State::new(random() as u32 | 2, clock.date)));
        let store = Store { storage: Arc::new(storage), clock, state, wake: Arc::default() };
        store.refresh();
        store
    }

    /// Waits until the first reading has ended, however it went.
    pub async fn opened(&self) {
        self.until(|state| state.is_opened).await;
    }

    /// `wake` is called whenever there may be something new to show.
    pub fn on_change(&self, wake: impl Fn() + Send + Sync + 'static) {
        self.wake.get_or_init(|| Box::new(wake));
    }

    /// Catches up with what other windows have stored.
    pub fn refresh(&self) {
        self.change(|state| (state.wants_refresh, state.changed_games) = (true, None));
    }

    /// Tries again what could not be read or written.
    pub fn retry(&self) {
        self.change(State::retry);
    }

    /// Whether something could not be read or written, which may work another time.
    pub fn wants_retry(&self) -> bool {
        let state = self.state();
        !state.is_blocked && (state.is_failing() || !state.is_loaded)
    }

    /// Whether something that this window shows has failed to be stored.
    pub fn is_failing(&self) -> bool {
        self.state().is_failing()
    }

    /// Whether the system keeps nothing at all.
    pub fn is_blocked(&self) -> bool {
        self.state().is_blocked
    }

    pub fn take_notices(&self) -> Vec<Notice> {
        std::mem::take(&mut self.state().notices)
    }

    pub fn settings(&self) -> Settings {
        self.get(settings::KEY).and_then(|it| Settings::decode(&it).ok()).unwrap_or_default()
    }

    pub fn change_settings(&self, before: &Settings, now: &Settings) {
        self.put(settings::KEY, now.changes_since(before));
    }

    pub fn progress(&self) -> Progress {
        self.get(progress::KEY).and_then(|it| Progress::decode(&it).ok()).unwrap_or_default()
    }

    pub fn note_try(&self, exercise: &Exercise, is_success: bool) {
        self.put(progress::KEY, self.progress().after_try(exercise, is_success, self.now()));
    }

    /// `moves` is how many the game has.
    pub fn note_mistakes(&self, game: u64, moves: usize, mistakes: impl Iterator<Item = Exercise>) {
        self.put(progress::KEY, Progress::examining(game, moves, mistakes));
    }

    pub fn editor(&self) -> Option<(RuleSet, Setup)> {
        editor::decode(&self.get(editor::KEY)?).ok()
    }

    pub fn save_editor(&self, rules: RuleSet, setup: Setup) {
        self.put(editor::KEY, editor::encode(rules, setup));
    }
}

impl Store {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn now(&self) -> u64 {
        (self.clock.now)()
    }

    /// For a key that is kept in memory.
    pub(crate) fn get(&self, key: &str) -> Option<Bytes> {
        self.state().view(key)?.ok()?
    }

    /// Of the root folder.
    pub(crate) fn keys(&self, prefix: &str) -> BTreeSet<String> {
        let state = self.state();
        let keys = state.stored.keys().chain(state.unsaved.keys());
        keys.filter(|key| key.starts_with(prefix) && !key.contains('/')).cloned().collect()
    }

    pub(crate) fn put(&self, key: &str, value: Bytes) {
        self.write([(key.to_owned(), Some(value))]);
    }

    pub(crate) fn write(&self, entries: impl IntoIterator<Item = Entry>) {
        self.change(|state| entries.into_iter().for_each(|entry| state.enqueue(entry)));
    }

    /// Whether all of the root folder could be read, or there is none.
    pub(crate) fn has_read_root(&self) -> bool {
        let state = self.state();
        state.is_blocked || state.is_loaded && state.stored.values().all(Result::is_ok)
    }

    pub(crate) fn is_unsaved(&self, key: &str) -> bool {
        self.state().unsaved.contains_key(key)
    }

    /// The keys of the games that have changed since the last call. `None` if any may have.
    pub(crate) fn take_changed_games(&self) -> Option<BTreeSet<String>> {
        self.state().changed_games.replace(BTreeSet::new())
    }

    pub(crate) fn tell(&self, notice: Notice) {
        self.state().tell(notice);
        self.wake();
    }

    fn wake(&self) {
        let waiting = std::mem::take(&mut self.state().waiting);
        waiting.into_iter().for_each(std::task::Waker::wake);
        if self.state().has_news() {
            self.redraw();
        }
    }

    pub(crate) fn redraw(&self) {
        if let Some(wake) = self.wake.get() {
            wake();
        }
    }

    /// Waits until every write so far has succeeded or failed.
    pub(crate) async fn settled(&self) {
        self.until(|state| !state.is_working).await;
    }

    async fn until(&self, is_done: impl Fn(&State) -> bool) {
        poll_fn(|context| {
            let mut state = self.state();
            if is_done(&state) {
                return Poll::Ready(());
            }
            state.wait(context.waker());
            Poll::Pending
        })
        .await;
    }

    /// Then does the work that the change has made.
    fn change(&self, change: impl FnOnce(&mut State)) {
        let mut state = self.state();
        change(&mut state);
        let was_working = std::mem::replace(&mut state.is_working, true);
        drop(state);
        if !was_working {
            self.storage.run(Box::pin(self.clone().work()));
        }
    }

    async fn work(self) {
        loop {
            let job = self.state().next_job();
            match job {
                Some(Job::Refresh) => self.reload().await,
                Some(Job::Load(keys)) => self.load(keys).await,
                Some(Job::Write(batch)) => self.write_batch(batch).await,
                Some(Job::Clear(leftovers)) => self.clear_leftovers(leftovers).await,
                None => break,
            }
            self.wake();
        }
        self.wake();
    }
}
