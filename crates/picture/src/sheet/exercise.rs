//! One position's question and its answer, as HTML.

use std::iter::successors;

use super::words::Words;
use crate::svg::escaped;
use janggi_records::{GameTree, NodeId, Record, Shape, tag};
use janggi_rules::{Move, Position};

/// The room under a board, in lines and in small Latin letters to a line.
const QUESTION_LINES: usize = 8;
const QUESTION_WIDTH: usize = 30;
/// The moves of an answer that are given, and of each side line in it. A whole game may follow.
const ANSWER_MOVES: usize = 24;
const SIDE_LINE_MOVES: usize = 8;

pub struct Exercise<'a> {
    pub position: Position,
    tree: &'a GameTree,
    node: NodeId,
    task: Option<String>,
    note: String,
    words: &'a Words,
}

impl<'a> Exercise<'a> {
    pub fn new(record: &'a Record, words: &'a Words) -> Exercise<'a> {
        let (tree, node) = (&record.tree, record.tree.nearest(&record.opens_at));
        let stipulation = record.tag(tag::STIPULATION).filter(|_| node == GameTree::ROOT);
        let task = stipulation.and_then(|it| words.task(it));
        let note = tree.annotation(node).note().trim().to_owned();
        Exercise { position: tree.position(node), tree, node, task, note, words }
    }

    pub fn question(&self) -> String {
        let task = self.task.iter().map(|task| format!("<b>{task}</b>\n"));
        let shown = self.fitting_note();
        let more = if shown.len() < self.note.len() { "…" } else { "" };
        format!("{}{}{more}", task.collect::<String>(), escaped(shown.trim_end()))
    }

    /// As much of the note as has room under the board.
    fn fitting_note(&self) -> &str {
        let mut used = self.task.as_ref().map_or(0, |_| 2 * QUESTION_WIDTH);
        let overflows = |&(_, character): &(usize, char)| {
            used = match character {
                '\n' => (used + 1).next_multiple_of(QUESTION_WIDTH),
                'A'..='Z' | '\u{1100}'.. => used + 2,
                _ => used + 1,
            };
            used > QUESTION_LINES * QUESTION_WIDTH
        };
        let end = self.note.char_indices().find(overflows);
        &self.note[..end.map_or(self.note.len(), |(index, _)| index)]
    }

    /// Those that give nothing away: the other side's threats, and circles away from the answer.
    pub fn shapes_shown(&self) -> Vec<Shape> {
        let move_to = |node| Some(self.tree.link(node)?.1);
        let first: Vec<Move> = self.tree.children(self.node).filter_map(move_to).collect();
        let later = self.line(self.tree.children(self.node).next()).take(ANSWER_MOVES);
        let later: Vec<Move> = later.filter_map(move_to).collect();
        let is_harmless = |shape: &&Shape| {
            let Shape { from, to, .. } = **shape;
            if shape.is_circle() {
                return first.iter().all(|mv| mv.from != from && mv.to != from);
            }
            self.position.piece_at(from).is_some_and(|piece| piece.side != self.position.turn())
                && !later.contains(&Move { from, to })
        };
        self.tree.annotation(self.node).shapes.iter().filter(is_harmless).copied().collect()
    }

    pub fn answer(&self) -> String {
        let first = self.tree.children(self.node).next();
        let mut answer = if first.is_some() { self.moves(first, true) } else { self.arrows() };
        if self.fitting_note().len() < self.note.len() {
            answer = format!("{}\n{answer}", escaped(&self.note));
        }
        answer
    }

    /// Where no move follows, the arrows that were left off are all the answer there is.
    fn arrows(&self) -> String {
        let shown = self.shapes_shown();
        let shapes = self.tree.annotation(self.node).shapes.iter();
        let arrows = shapes
            .filter(|it| !shown.contains(it))
            .map(|it| format!("<b>{}→{}</b>", self.words.point(it.from), self.words.point(it.to)));
        let arrows: Vec<_> = arrows.collect();
        if arrows.is_empty() { self.words.get("no-answer").to_owned() } else { arrows.join(", ") }
    }

    fn line(&self, first: Option<NodeId>) -> impl Iterator<Item = NodeId> {
        successors(first, |&node| self.tree.children(node).next())
    }

    /// A line with its notes, numbered from the question. The answer itself has its side lines too.
    fn moves(&self, first: Option<NodeId>, is_answer: bool) -> String {
        let (most, element) =
            if is_answer { (ANSWER_MOVES, "b") } else { (SIDE_LINE_MOVES, "span") };
        let mut parts = Vec::new();
        for (index, node) in self.line(first).enumerate().take(most + 1) {
            let Some((parent, mv)) = self.tree.link(node).filter(|_| index < most) else {
                parts.push("…".to_owned());
                break;
            };
            let number = self.tree.ply(node) - self.tree.ply(self.node);
            let text = self.words.notation(&self.tree.position(parent), mv);
            let annotation = self.tree.annotation(node);
            let marks = annotation.nags.iter().filter_map(|nag| nag.symbol());
            let marks: String = marks.map(|symbol| format!(" {symbol}")).collect();
            parts.push(format!("<{element}>{number}. {text}{marks}</{element}>"));
            parts.extend(Some(escaped(annotation.note().trim())).filter(|it| !it.is_empty()));
            let others = self.tree.children(parent).filter(|&it| is_answer && it != node);
            parts.extend(others.map(|other| format!("({})", self.moves(Some(other), false))));
        }
        parts.join(" ")
    }
}
