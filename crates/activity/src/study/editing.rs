//! Changing a study's record, and undoing that.

use super::Study;
use crate::{Event, GameState};
use janggi_records::{Edit, Nag, Record, Shape, Verdict, tag};
use janggi_rules::{Move, Point};

const MAX_UNDO: usize = 500;

/// One step of undo or redo, and where the cursor then goes.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct UndoStep {
    change: RecordChange,
    place: Vec<Move>,
}

#[derive(Clone, Debug, PartialEq)]
enum RecordChange {
    Edits(Vec<Edit>),
    /// Only for a study that has an original, and so is not shared.
    Replace(Box<Record>),
}

impl UndoStep {
    /// Whether it already undoes this change, which only goes on typing in the same text.
    fn covers(&self, change: &RecordChange) -> bool {
        let (RecordChange::Edits(undo), RecordChange::Edits(edits)) = (&self.change, change) else {
            return false;
        };
        match (undo.first(), &edits[..]) {
            (Some(Edit::Note(earlier, _)), [Edit::Note(place, _)]) => earlier == place,
            (Some(Edit::Tag(earlier, _)), [Edit::Tag(name, _)]) => earlier == name,
            _ => false,
        }
    }
}

impl Study {
    pub fn can_undo(&self) -> bool {
        self.may_edit && !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        self.may_edit && !self.redo.is_empty()
    }

    /// A move that the tree has steps forward, and any other is added.
    pub(crate) fn play(&mut self, mv: Move) -> Vec<Event> {
        if self.guessing.is_some() {
            return self.guess(mv);
        }
        let place = [self.place(), &[mv]].concat();
        // A record may hold a move that our rules would refuse as a repetition.
        if self.record.tree.child(self.at, mv).is_some() {
            return self.go_to(&place);
        } else if let Err(refusal) = self.shown.clone().play(mv) {
            return vec![Event::Refused(refusal, Some(mv))];
        }
        self.add(place.clone(), &place)
    }

    /// What follows a game that was played is a side line. Otherwise the main line grows.
    pub(super) fn add(&mut self, line: Vec<Move>, place: &[Move]) -> Vec<Event> {
        let tree = &self.record.tree;
        let is_open_end = self.at == tree.main_end() && tree.children(self.at).next().is_none();
        let was_played = self.result().is_some()
            || self.own.is_some()
            || self.record.tag(tag::RESULT_TEXT).is_some();
        let edit = if is_open_end && !was_played { Edit::MainLine } else { Edit::Add };
        self.edit(vec![edit(line)], place)
    }

    pub(super) fn mark(&mut self, nag: Nag) -> Vec<Event> {
        let is_of_move = |nag: &Nag| Nag::OF_MOVE.contains(nag);
        let is_of_position = |nag: &Nag| (10..=21).contains(&nag.0);
        let mut nags = self.annotation().nags.clone();
        let had_it = nags.contains(&nag);
        nags.retain(|old| !if is_of_move(&nag) { is_of_move(old) } else { is_of_position(old) });
        if !had_it {
            nags.insert(if is_of_move(&nag) { 0 } else { nags.len() }, nag);
        }
        self.edit_here(vec![Edit::Nags(self.place().to_vec(), nags)])
    }

    pub(super) fn draw(&mut self, from: Point, to: Point) -> Vec<Event> {
        let shape = Shape { from, to, colour: self.colour };
        let mut shapes = self.annotation().shapes.clone();
        let had_it = shapes.contains(&shape);
        shapes.retain(|old| (old.from, old.to) != (from, to));
        shapes.extend((!had_it).then_some(shape));
        self.set_shapes(shapes)
    }

    pub(super) fn set_shapes(&mut self, shapes: Vec<Shape>) -> Vec<Event> {
        if let Some(guessing) = &mut self.guessing {
            guessing.annotation.shapes = shapes;
            return Vec::new();
        }
        self.edit_here(vec![Edit::Shapes(self.place().to_vec(), shapes)])
    }

    pub(super) fn promote(&mut self) -> Vec<Event> {
        let (tree, Some(branch)) = (&self.record.tree, self.branch()) else { return Vec::new() };
        let within_side_line = tree.path(self.at).split_off(branch + 2);
        match within_side_line.into_iter().rfind(|&node| tree.rank(node) > 0) {
            Some(node) => self.edit_here(vec![Edit::Rank(tree.moves(node), 0)]),
            None => self.make_main_line(),
        }
    }

    pub(super) fn make_main_line(&mut self) -> Vec<Event> {
        self.reshape(Edit::MainLine(self.line.moves().to_vec()))
    }

    /// Makes an edit that may give the main line another end. The result belongs to the old end.
    pub(super) fn reshape(&mut self, edit: Edit) -> Vec<Event> {
        let (mut edits, mut trial) = (vec![edit], self.record.clone());
        if trial.edit(&edits).is_ok() && trial.moves() != self.record.moves() {
            let original = self.original.as_ref().filter(|it| it.moves() == trial.moves());
            if original.is_some() || !trial.moves().starts_with(self.record.moves()) {
                edits.extend(result_edits(original));
            }
        }
        self.edit_here(edits)
    }

    /// An own game gets its moves back as the main line, and keeps its notes.
    pub(super) fn restore_original(&mut self) -> Vec<Event> {
        let Some(original) = self.original.clone() else { return Vec::new() };
        let change = if self.own.is_some() {
            let main_line = Edit::MainLine(original.moves().to_vec());
            RecordChange::Edits(
                [main_line].into_iter().chain(result_edits(Some(&original))).collect(),
            )
        } else {
            RecordChange::Replace(Box::new(original))
        };
        self.change(UndoStep { change, place: self.place().to_vec() })
    }

    pub(crate) fn take_undo_from(&mut self, earlier: &Study) {
        if earlier.record == self.record {
            (self.undo, self.redo) = (earlier.undo.clone(), earlier.redo.clone());
        }
    }

    /// The record's own words for its old result would contradict the new one.
    pub(super) fn set_result(&mut self, result: Option<Verdict>) -> Vec<Event> {
        if result == self.record.result {
            return Vec::new();
        }
        let words = Edit::Tag(tag::RESULT_TEXT.to_owned(), String::new());
        self.edit_here(vec![Edit::Result(result), words])
    }

    fn edit_here(&mut self, edits: Vec<Edit>) -> Vec<Event> {
        let here = self.place().to_vec();
        self.edit(edits, &here)
    }

    /// Makes edits as one step, and goes to a place.
    pub(super) fn edit(&mut self, edits: Vec<Edit>, place: &[Move]) -> Vec<Event> {
        self.change(UndoStep { change: RecordChange::Edits(edits), place: place.to_vec() })
    }

    fn change(&mut self, step: UndoStep) -> Vec<Event> {
        let is_covered = self.is_typing
            && self.redo.is_empty()
            && self.undo.last().is_some_and(|it| it.covers(&step.change));
        let (back, events) = self.take_step(step);
        if let Some(back) = back.filter(|_| !is_covered) {
            self.is_typing = true;
            self.undo.drain(..self.undo.len().saturating_sub(MAX_UNDO - 1));
            self.undo.push(back);
            self.redo.clear();
        }
        events
    }

    pub(super) fn undo(&mut self) -> Vec<Event> {
        let Some(step) = self.undo.pop_if(|_| self.may_edit) else { return Vec::new() };
        let (back, events) = self.take_step(step);
        self.redo.extend(back);
        events
    }

    pub(super) fn redo(&mut self) -> Vec<Event> {
        let Some(step) = self.redo.pop_if(|_| self.may_edit) else { return Vec::new() };
        let (back, events) = self.take_step(step);
        self.undo.extend(back);
        events
    }

    /// Returns the step back, if anything changed.
    fn take_step(
        &mut self,
        UndoStep { change, place }: UndoStep,
    ) -> (Option<UndoStep>, Vec<Event>) {
        if !self.may_edit {
            return (None, self.go_to(&place));
        }
        let before = self.record.clone();
        let (back, edits) = match change {
            RecordChange::Edits(edits) => match self.record.edit(&edits) {
                Ok(undo) => (RecordChange::Edits(undo), edits),
                Err(cause) => return (None, vec![Event::EditRefused(cause)]),
            },
            RecordChange::Replace(mut record) => {
                std::mem::swap(&mut self.record, &mut *record);
                (RecordChange::Replace(record), Vec::new())
            }
        };
        if self.record == before {
            return (None, self.go_to(&place));
        }
        let back = UndoStep { change: back, place: self.place().to_vec() };
        self.revision += 1;
        let mut events = vec![Event::Edited(edits)];
        events.extend(self.catch_up(&place));
        (Some(back), events)
    }
}

/// What gives a record the result of another, or none.
fn result_edits(source: Option<&Record>) -> [Edit; 2] {
    let words = source.and_then(|it| it.tag(tag::RESULT_TEXT)).unwrap_or_default();
    let words = Edit::Tag(tag::RESULT_TEXT.to_owned(), words.to_owned());
    [Edit::Result(source.and_then(|it| it.result)), words]
}

impl GameState {
    /// Notes on this game as it was earlier, with its moves and result as the main line's again.
    pub fn update_notes(&self, notes: &mut Record) {
        let played = self.record();
        // In a tree that is full, the notes are worth more than the moves, which the game keeps.
        notes.edit(&[Edit::MainLine(played.moves().to_vec())]).ok();
        if notes.moves() == played.moves() {
            notes.edit(&result_edits(Some(&played))).ok();
        }
    }
}
