//! A backend for tests. Its clones are windows of one device. A task runs at once, until it is
//! done or out of pauses.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::future::{poll_fn, ready};
use std::io::{self, ErrorKind};
use std::sync::{Arc, Mutex, MutexGuard};
use std::task::{Context, Poll, Waker};

use super::{Backend, Pending};

thread_local! {
    static HELD: RefCell<Vec<Pending<()>>> = const { RefCell::new(Vec::new()) };
}

#[derive(Default)]
pub struct Blobs {
    pub blobs: BTreeMap<String, Vec<u8>>,
    /// How often anything was listed or read.
    pub reads: usize,
    pub read_error: Option<ErrorKind>,
    pub write_error: Option<ErrorKind>,
    pub pauses_left: Option<usize>,
}

#[derive(Clone, Default)]
pub struct MemoryBackend(Arc<Mutex<Blobs>>);

impl MemoryBackend {
    pub fn contents(&self) -> MutexGuard<'_, Blobs> {
        self.0.lock().unwrap()
    }

    /// Lets the tasks that ran out of pauses finish.
    pub fn resume(&self) {
        self.contents().pauses_left = None;
        HELD.take().into_iter().for_each(run);
    }

    /// Ends those tasks where they stand.
    pub fn crash(&self) {
        self.contents().pauses_left = None;
        HELD.take();
    }
}

fn run(mut task: Pending<()>) {
    if task.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_pending() {
        HELD.with_borrow_mut(|held| held.push(task));
    }
}

fn unless<T: 'static>(
    error: Option<ErrorKind>,
    result: impl FnOnce() -> T,
) -> Pending<io::Result<T>> {
    Box::pin(ready(error.map_or_else(|| Ok(result()), |kind| Err(kind.into()))))
}

impl Backend for MemoryBackend {
    fn list(&self) -> Pending<io::Result<Vec<String>>> {
        let mut contents = self.contents();
        contents.reads += 1;
        unless(contents.read_error, || contents.blobs.keys().cloned().collect())
    }

    fn read(&self, name: &str) -> Pending<io::Result<Vec<u8>>> {
        let mut contents = self.contents();
        contents.reads += 1;
        let missing = (!contents.blobs.contains_key(name)).then_some(ErrorKind::NotFound);
        unless(contents.read_error.or(missing), || contents.blobs[name].clone())
    }

    fn write(&self, name: &str, bytes: Vec<u8>) -> Pending<io::Result<()>> {
        let mut contents = self.contents();
        unless(contents.write_error, || drop(contents.blobs.insert(name.to_owned(), bytes)))
    }

    fn remove(&self, name: &str) -> Pending<io::Result<()>> {
        unless(None, || drop(self.contents().blobs.remove(name)))
    }

    fn set_aside(&self, name: &str) -> Pending<()> {
        let blobs = &mut self.contents().blobs;
        let bytes = blobs.remove(name);
        blobs.extend(bytes.map(|bytes| (format!("{name}.unreadable-1"), bytes)));
        Box::pin(ready(()))
    }

    fn spawn(&self, task: Box<dyn FnOnce() -> Pending<()> + Send>) {
        run(task());
    }

    fn pause(&self) -> Pending<()> {
        let backend = self.clone();
        Box::pin(poll_fn(move |_| match &mut backend.contents().pauses_left {
            Some(0) => Poll::Pending,
            left => {
                *left = left.map(|left| left - 1);
                Poll::Ready(())
            }
        }))
    }
}
