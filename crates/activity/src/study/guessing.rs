//! Guess the move: the learner finds one side's moves, and sees nothing of what is coming.
//!
//! The record is never changed. The line that can be stepped through ends at the last move that has
//! been found, and a move that is tried is only shown.

use super::Study;
use crate::Event;
use janggi_records::{Annotation, GameTree};
use janggi_rules::Move;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GuessStage {
    Asking,
    /// The other side's move is about to follow.
    Replying,
    /// The learner's move is on the board, and is not the line's.
    Trying,
    LookingBack,
    Finished,
}

/// What became of the last question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    Right,
    /// The learner asked for the answer.
    Told,
    /// The record has the move as a side line.
    SideLine,
    Wrong,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Guessing {
    /// From the start of the game.
    line: Vec<Move>,
    /// How many of its moves lead to the first question, and how many have been shown.
    from: usize,
    seen: usize,
    last: Option<Guess>,
    /// Of the position that is shown. What is drawn goes here, and lasts until the next step.
    pub annotation: Annotation,
}

impl Study {
    /// `None` unless its moves are being guessed.
    pub fn guess_stage(&self) -> Option<GuessStage> {
        let Guessing { line, from, seen, .. } = self.guessing.as_ref()?;
        Some(match self.place().len() {
            shown if shown > *seen => GuessStage::Trying,
            shown if shown < *seen => GuessStage::LookingBack,
            shown if shown == line.len() => GuessStage::Finished,
            shown if (shown - from).is_multiple_of(2) => GuessStage::Asking,
            _ => GuessStage::Replying,
        })
    }

    pub fn last_guess(&self) -> Option<Guess> {
        self.guessing.as_ref()?.last
    }

    /// The moves up to the answer that has just been found or shown.
    pub fn last_answer(&self) -> Option<&[Move]> {
        let Guessing { line, from, seen, last, .. } = self.guessing.as_ref()?;
        let has_reply = (seen - from).is_multiple_of(2);
        matches!(last, Some(Guess::Right | Guess::Told))
            .then(|| &line[..seen - usize::from(has_reply)])
    }

    /// The moves to the first question, while they are being guessed.
    pub fn guessed_from(&self) -> Option<Vec<Move>> {
        self.guessing.as_ref().map(|it| it.line[..it.from].to_vec())
    }

    /// Where guessing would begin: here, or at the start if no move follows. `None` if there is no
    /// move at all.
    pub fn first_question(&self) -> Option<Vec<Move>> {
        let tree = &self.record.tree;
        let node = [self.at, GameTree::ROOT].into_iter().find(|&it| tree.line_end(it) != it)?;
        Some(tree.moves(node))
    }

    pub(super) fn resume(&mut self, place: &[Move], guessed_from: Option<&[Move]>) -> Vec<Event> {
        let before = self.shown.clone();
        self.guessing = None;
        self.go_to(guessed_from.unwrap_or(place));
        if let Some(first) = guessed_from.and(self.first_question()) {
            let tree = &self.record.tree;
            let line = tree.moves(tree.line_end(tree.nearest(&first)));
            let (from, shown) = (first.len(), shared(place, &line));
            // With no move after it, the place that was asked for would be the end.
            let shown = if first == self.place() { shown } else { from };
            let (seen, annotation) = (from.max(shown), Annotation::default());
            self.guessing = Some(Guessing { line, from, seen, last: None, annotation });
            (self.shows_summary, self.is_engine_on, self.holds_pen) = (false, false, false);
            (self.demonstration, self.solving) = (None, None);
            self.show_seen(shown);
        }
        Vec::from_iter((before != self.shown).then_some(Event::Looked))
    }

    /// As near to a place as the moves that have been seen allow.
    pub(super) fn go_to_seen(&mut self, place: &[Move]) -> Vec<Event> {
        let was_trying = self.guess_stage() == Some(GuessStage::Trying);
        let (before, ply) = (self.place().len(), shared(place, self.line.moves()));
        if ply == before {
            return Vec::new();
        }
        self.show_seen(ply);
        vec![if was_trying { Event::TookBack } else { Event::Looked }]
    }

    fn show_seen(&mut self, ply: usize) {
        let Some(guessing) = &mut self.guessing else { return };
        let seen = guessing.line[..guessing.seen].to_vec();
        self.at = self.record.tree.nearest(&seen[..ply]);
        guessing.annotation = self.record.tree.annotation(self.at).clone();
        let answer = guessing.line.get(ply).filter(|_| ply == guessing.seen);
        guessing.annotation.shapes.retain(|it| answer != Some(&Move { from: it.from, to: it.to }));
        // What is said of a side line is about a position that has gone.
        guessing.last.take_if(|last| *last == Guess::SideLine);
        (self.line, self.shown) = (self.replay(&seen), self.replay(&seen[..ply]));
    }

    /// Plays the line's next move.
    fn reveal(&mut self) -> Vec<Event> {
        let Some(guessing) = &mut self.guessing else { return Vec::new() };
        guessing.seen += 1;
        let seen = guessing.seen;
        self.show_seen(seen);
        vec![Event::Looked]
    }

    pub(super) fn guess(&mut self, mv: Move) -> Vec<Event> {
        let is_asking = self.guess_stage() == Some(GuessStage::Asking);
        let place = [self.place(), &[mv]].concat();
        let Some(guessing) = self.guessing.as_mut().filter(|_| is_asking) else {
            return Vec::new();
        };
        let tree = &self.record.tree;
        let known = tree.child(self.at, mv);
        if guessing.line.starts_with(&place) {
            guessing.last = Some(Guess::Right);
            return self.reveal();
        } else if let (None, Err(refusal)) = (known, self.shown.clone().play(mv)) {
            return vec![Event::Refused(refusal, Some(mv))];
        }
        guessing.last = Some(if known.is_some() { Guess::SideLine } else { Guess::Wrong });
        guessing.annotation = known.map_or(Annotation::NONE, |it| tree.annotation(it)).clone();
        self.shown = self.replay(&place);
        [Event::Looked].into_iter().chain(known.is_none().then_some(Event::Missed)).collect()
    }

    pub(super) fn show_answer(&mut self) -> Vec<Event> {
        let is_open = matches!(self.guess_stage(), Some(GuessStage::Asking | GuessStage::Trying));
        let Some(guessing) = self.guessing.as_mut().filter(|_| is_open) else { return Vec::new() };
        guessing.last = Some(Guess::Told);
        self.reveal()
    }

    /// After a pause, the reply follows or a wrong move is taken back.
    pub(super) fn go_on_guessing(&mut self) -> Vec<Event> {
        if self.guess_stage() == Some(GuessStage::Replying) {
            self.reveal()
        } else {
            self.return_to_main_line()
        }
    }
}

/// How many moves two lines begin with alike.
pub(super) fn shared(first: &[Move], second: &[Move]) -> usize {
    first.iter().zip(second).take_while(|(a, b)| a == b).count()
}
