//! What a study does by itself after a pause: autoplay's next step, and the reply to a guess.

use std::time::Duration;

use super::{Guess, GuessStage, Study};
use crate::{Event, Seek};
use janggi_records::Annotation;

// In milliseconds.
const STEP: usize = 1300;
/// By the byte, since a character of Korean, Japanese or Chinese takes about as long to read as
/// three letters.
const READING: usize = 50;
const LONGEST_STEP: usize = 30_000;
/// The note on an answer stays in view after the reply.
const LONGEST_REPLY: usize = 3000;

impl Study {
    pub fn is_autoplaying(&self) -> bool {
        self.is_autoplaying
    }

    pub fn can_autoplay(&self) -> bool {
        self.guessing.is_none() && !self.line.moves().is_empty()
    }

    /// How long the position is to be shown before `StudyCommand::GoOn`, if it waits for that.
    pub fn pause(&self) -> Option<Duration> {
        let longest = match self.guess_stage() {
            None if self.is_autoplaying => LONGEST_STEP,
            Some(GuessStage::Replying) => LONGEST_REPLY,
            Some(GuessStage::Trying) if self.last_guess() == Some(Guess::Wrong) => STEP,
            _ => return None,
        };
        let Annotation { comments, shapes, .. } = self.annotation();
        let bytes: usize = comments.iter().map(String::len).sum();
        let more = if bytes + shapes.len() > 0 { STEP + READING * bytes } else { 0 };
        Some(Duration::from_millis(longest.min(STEP + more) as u64))
    }

    pub(super) fn go_on(&mut self) -> Vec<Event> {
        match self.pause() {
            None => Vec::new(),
            Some(_) if self.is_autoplaying => self.autoplay(),
            Some(_) => self.go_on_guessing(),
        }
    }

    /// Makes one step, and goes on unless that was the last. From the end it starts again.
    pub(super) fn autoplay(&mut self) -> Vec<Event> {
        let is_at_end = |study: &Study| study.place() == study.line.moves();
        let events = self.seek(if is_at_end(self) { Seek::First } else { Seek::Next });
        self.is_autoplaying = !is_at_end(self);
        events
    }
}
