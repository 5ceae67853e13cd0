//! The board's commands. A thread reads them, so that a search can look for one that stops it.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::io::{self, BufRead, Read};
use std::sync::mpsc::{Receiver, SyncSender, TryRecvError, sync_channel};
use std::thread;

const LONGEST_LINE: u64 = 1 << 20;
/// Stands for all but the first word of a longer line, so that no command is obeyed in part.
const TOO_LONG: &str = "(longer-than-1-MiB)";
/// So many commands may wait for a search to end.
const MOST_WAITING: usize = 100;

/// What a command means for the search that is running.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Urgency {
    /// It has been answered.
    Done,
    /// It waits its turn.
    Later,
    /// It may start a search itself, so what follows it is not meant for this one.
    Next,
    /// The search is to answer now.
    Stop,
    /// Its answer is no longer wanted.
    Cancel,
}

pub struct Inbox {
    lines: Receiver<String>,
    waiting: RefCell<VecDeque<String>>,
    /// Of the last that waits.
    urgency: Cell<Urgency>,
}

impl Inbox {
    pub fn of_standard_input() -> io::Result<Inbox> {
        let (sender, lines) = sync_channel(1);
        thread::Builder::new().spawn(move || read_lines(io::stdin().lock(), &sender))?;
        Ok(Inbox { lines, waiting: RefCell::default(), urgency: Cell::new(Urgency::Later) })
    }

    /// Of the next command, which stays.
    pub fn first_word(&self) -> Option<String> {
        let line = self.next()?;
        let word = line.split(' ').next().map(str::to_owned);
        self.waiting.borrow_mut().push_front(line);
        word
    }

    /// Waits for a command. Its words have one space between them.
    pub fn next(&self) -> Option<String> {
        self.urgency.set(Urgency::Later);
        self.waiting.borrow_mut().pop_front().or_else(|| self.lines.recv().ok())
    }

    /// What `look` last found.
    pub fn urgency(&self) -> Urgency {
        self.urgency.get()
    }

    pub fn is_empty(&self) -> bool {
        self.waiting.borrow().is_empty()
    }

    /// Looks through what has come, up to the first command that cannot be passed over. If it
    /// `waits`, it returns only once there is one. The end of the input counts as `Next`.
    pub fn look(&self, judge: &dyn Fn(&str) -> Urgency, waits: bool) -> Urgency {
        while self.urgency.get() == Urgency::Later {
            let line =
                if waits { self.lines.recv().map_err(Into::into) } else { self.lines.try_recv() };
            match line.map(|line| (judge(&line), line)) {
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => self.urgency.set(Urgency::Next),
                Ok((Urgency::Done, _)) => {}
                Ok((urgency, line)) => {
                    let mut waiting = self.waiting.borrow_mut();
                    waiting.push_back(line);
                    let is_full = urgency == Urgency::Later && waiting.len() >= MOST_WAITING;
                    self.urgency.set(if is_full { Urgency::Next } else { urgency });
                }
            }
        }
        self.urgency.get()
    }
}

fn read_lines(mut input: impl BufRead, sender: &SyncSender<String>) -> io::Result<()> {
    let mut line = Vec::new();
    while input.by_ref().take(LONGEST_LINE + 1).read_until(b'\n', &mut line)? > 0 {
        let text = String::from_utf8_lossy(&line);
        let mut words = Vec::from_iter(text.trim_start_matches('\u{feff}').split_whitespace());
        if line.len() as u64 > LONGEST_LINE && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            words.truncate(1);
            words.push(TOO_LONG);
        }
        if !words.is_empty() && sender.send(words.join(" ")).is_err() {
            break;
        }
        line.clear();
    }
    Ok(())
}
