//! Changing a study's record, and undoing that.

use super::Study;
use crate::Event;
use janggi_records::{Edit, Nag, Shape, Verdict, tag};
use janggi_rules::{Move, Point};

const MAX_UNDO: usize = 500;

/// One step of undo or redo: its edits, and where the cursor then goes.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct UndoStep {
    edits: Vec<Edit>,
    place: Vec<Move>,
}

impl UndoStep {
    /// Whether it already undoes these edits, which only go on typing in the same text.
    fn covers(&self, edits: &[Edit]) -> bool {
        match (self.edits.first(), edits) {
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
        self.edit_here(vec![Edit::MainLine(self.line.moves().to_vec())])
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
        let is_covered =
            self.redo.is_empty() && self.undo.last().is_some_and(|it| it.covers(&edits));
        let (back, events) = self.take_step(UndoStep { edits, place: place.to_vec() });
        if let Some(back) = back.filter(|_| !is_covered) {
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
    fn take_step(&mut self, UndoStep { edits, place }: UndoStep) -> (Option<UndoStep>, Vec<Event>) {
        if !self.may_edit {
            return (None, self.go_to(&place));
        }
        let before = self.record.clone();
        match self.record.edit(&edits) {
            Err(cause) => (None, vec![Event::EditRefused(cause)]),
            Ok(_) if self.record == before => (None, self.go_to(&place)),
            Ok(undo) => {
                let back = UndoStep { edits: undo, place: self.place().to_vec() };
                self.revision += 1;
                let mut events = vec![Event::Edited(edits)];
                events.extend(self.catch_up(&place));
                (Some(back), events)
            }
        }
    }
}
