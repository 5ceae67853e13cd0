//! A storage for tests. Its clones are windows of one device. A task runs at once, until it is
//! done or held up.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::future::{poll_fn, ready};
use std::io::{self, ErrorKind};
use std::sync::{Arc, Mutex, MutexGuard};
use std::task::{Context, Poll, Waker};

use crate::storage::{Bytes, GAMES, Lock, Pending, Storage, Write};
use crate::{Clock, Store, StoredGame};

thread_local! {
    static HELD: RefCell<Vec<Pending<()>>> = const { RefCell::new(Vec::new()) };
}

#[derive(Default)]
pub struct Contents {
    pub values: BTreeMap<String, Bytes>,
    /// Every key that was read and every folder that was listed, in order.
    pub reads: Vec<String>,
    pub commits: usize,
    /// These keys and folders cannot be read.
    pub unreadable: BTreeSet<String>,
    /// Only removals work while it is set.
    pub write_error: Option<ErrorKind>,
    /// Once either has run out, tasks are held up there.
    pub pauses_left: Option<usize>,
    pub commits_left: Option<usize>,
    pub was_asked_to_persist: bool,
    /// As in a browser, where the latest to ask gets a lock.
    pub yields_locks: bool,
    locks: BTreeMap<String, usize>,
    last_lock: usize,
}

#[derive(Clone, Default)]
pub struct MemoryStorage(Arc<Mutex<Contents>>);

impl MemoryStorage {
    pub fn with(texts: &[(&str, &str)]) -> MemoryStorage {
        let storage = MemoryStorage::default();
        texts.iter().for_each(|(key, text)| storage.put(key, text));
        storage
    }

    pub fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap()
    }

    pub fn put(&self, key: &str, bytes: impl AsRef<[u8]>) {
        self.contents().values.insert(key.to_owned(), bytes.as_ref().into());
    }

    pub fn text(&self, key: &str) -> Option<String> {
        self.contents().values.get(key).map(|bytes| String::from_utf8_lossy(bytes).into())
    }

    /// A window that has just been opened. `now` gives the seconds since 1970.
    pub fn window(&self, now: fn() -> u64) -> Store {
        Store::new(self.clone(), Clock { now, date: |_| "2027.01.15".to_owned() })
    }

    /// The own games and studies that are really stored.
    pub fn games(&self) -> Vec<StoredGame> {
        let contents = self.contents();
        let games = contents.values.iter().filter(|(key, _)| key.starts_with(GAMES));
        let decode = |(key, bytes): (&String, &Bytes)| {
            Some(StoredGame::decode(crate::game::id_of(key)?, bytes).unwrap())
        };
        games.filter_map(decode).collect()
    }

    /// Lets the tasks that were held up finish.
    pub fn resume(&self) {
        let held = HELD.take();
        self.crash();
        held.into_iter().for_each(|task| self.run(task));
        HELD.take().into_iter().for_each(|task| self.run(task));
    }

    /// Ends those tasks where they stand.
    pub fn crash(&self) {
        HELD.take();
        let mut contents = self.contents();
        (contents.pauses_left, contents.commits_left) = (None, None);
    }

    fn wait(&self, left: fn(&mut Contents) -> &mut Option<usize>) -> Pending<()> {
        let storage = self.clone();
        Box::pin(poll_fn(move |_| match left(&mut storage.contents()) {
            Some(0) => Poll::Pending,
            left => {
                *left = left.map(|left| left - 1);
                Poll::Ready(())
            }
        }))
    }

    fn read<T>(&self, key: &str, read: impl FnOnce(&Contents) -> T) -> io::Result<T> {
        let mut contents = self.contents();
        contents.reads.push(key.to_owned());
        let is_readable = !contents.unreadable.contains(key);
        is_readable.then(|| read(&contents)).ok_or(ErrorKind::PermissionDenied.into())
    }

    fn write(&self, writes: Vec<Write>) -> io::Result<bool> {
        let mut contents = self.contents();
        if let Some(kind) =
            contents.write_error.filter(|_| writes.iter().any(|it| it.value.is_some()))
        {
            return Err(kind.into());
        } else if writes.iter().any(|it| contents.values.get(&it.key) != it.expected.as_ref()) {
            return Ok(false);
        }
        contents.commits += 1;
        for Write { key, value, .. } in writes {
            contents.values.remove(&key);
            contents.values.extend(value.map(|value| (key, value)));
        }
        Ok(true)
    }
}

struct MemoryLock(MemoryStorage, String, usize);

impl Lock for MemoryLock {
    fn is_held(&self) -> bool {
        self.0.contents().locks.get(&self.1) == Some(&self.2)
    }

    fn is_vacant(&self) -> bool {
        !self.0.is_locked(&self.1)
    }
}

impl Drop for MemoryLock {
    fn drop(&mut self) {
        if self.is_held() {
            self.0.contents().locks.remove(&self.1);
        }
    }
}

impl Storage for MemoryStorage {
    fn keys(&self, folder: &'static str) -> Pending<io::Result<Vec<String>>> {
        let is_in = |key: &&String| key.strip_prefix(folder).is_some_and(|it| !it.contains('/'));
        Box::pin(ready(self.read(folder, |it| it.values.keys().filter(is_in).cloned().collect())))
    }

    fn get(&self, keys: &[String]) -> Pending<Vec<io::Result<Option<Bytes>>>> {
        let get = |key: &String| self.read(key, |it| it.values.get(key).cloned());
        Box::pin(ready(keys.iter().map(get).collect()))
    }

    fn commit(&self, writes: Vec<Write>) -> Pending<io::Result<bool>> {
        let storage = self.clone();
        Box::pin(async move {
            storage.wait(|it| &mut it.commits_left).await;
            storage.write(writes)
        })
    }

    fn lock(&self, name: &str) -> Option<Box<dyn Lock>> {
        let contents = &mut *self.contents();
        if contents.locks.contains_key(name) && !contents.yields_locks {
            return None;
        }
        contents.last_lock += 1;
        contents.locks.insert(name.to_owned(), contents.last_lock);
        Some(Box::new(MemoryLock(self.clone(), name.to_owned(), contents.last_lock)))
    }

    fn is_locked(&self, name: &str) -> bool {
        self.contents().locks.contains_key(name)
    }

    fn persist(&self) {
        self.contents().was_asked_to_persist = true;
    }

    fn run(&self, mut task: Pending<()>) {
        if task.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_pending() {
            HELD.with_borrow_mut(|held| held.push(task));
        }
    }

    fn spawn(&self, task: Box<dyn FnOnce() -> Pending<()> + Send>) {
        self.run(task());
    }

    fn pause(&self) -> Pending<()> {
        self.wait(|it| &mut it.pauses_left)
    }
}
