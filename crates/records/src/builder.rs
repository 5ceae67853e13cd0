//! A record while its moves are read.

use std::collections::BTreeMap;

use super::comment::{self, CAL, CSL};
use super::escape::unescape;
use super::{Annotation, Cause, GameTree, NodeId, Problem, Record};
use janggi_rules::{Move, Position, Refusal, RuleSet};

#[derive(Clone, Copy)]
pub struct LineEnd {
    pub node: NodeId,
    pub position: Position,
}

/// The main line or a side line, as far as it has been read.
pub struct OpenLine {
    pub at: LineEnd,
    /// Where its last move was made, which is where a side line in place of that move starts.
    pub before: LineEnd,
    /// That of its next move, as the text counts, in halves.
    pub number: usize,
    /// Whether a side line in place of its next move has been read already.
    pub is_preceded: bool,
    is_main: bool,
    /// The error that a closing pass becomes if another move follows it.
    closed: Option<Problem>,
}

impl OpenLine {
    pub fn main(start: Position) -> OpenLine {
        OpenLine {
            is_main: true,
            number: 2 + start.turn() as usize,
            ..OpenLine::side(LineEnd { node: GameTree::ROOT, position: start })
        }
    }

    pub fn side(from: LineEnd) -> OpenLine {
        OpenLine {
            at: from,
            before: from,
            number: 0,
            is_preceded: false,
            is_main: false,
            closed: None,
        }
    }
}

pub struct Builder {
    pub record: Record,
    /// Kept apart until the end, since the tree checks its limits at every change.
    annotations: BTreeMap<NodeId, Annotation>,
}

impl Builder {
    pub fn new(start: Position) -> Builder {
        Builder { record: Record::new(start), annotations: BTreeMap::new() }
    }

    /// A problem with the move that would come next.
    pub fn problem(&self, line: &OpenLine, text: &str, cause: Cause) -> Problem {
        Problem::at(self.record.tree.ply(line.at.node) + 1, text, cause)
    }

    /// About a move that has been made.
    pub fn warn(&mut self, node: NodeId, text: &str, cause: Cause) {
        self.record.warn(Problem::at(self.record.tree.ply(node), text, cause));
    }

    #[inline]
    pub fn play(
        &mut self,
        line: &mut OpenLine,
        mv: Result<Move, Cause>,
        text: &str,
    ) -> Result<(), Problem> {
        if let Some(problem) = &line.closed {
            let is_its_warning = |it: &Problem| {
                (it.move_number, it.cause) == (problem.move_number, Cause::ClosingPass)
            };
            self.record.warnings.retain(|it| !is_its_warning(it));
            return Err(problem.clone());
        }
        (line.before, line.number) = (line.at, line.number + 1);
        let is_preceded = std::mem::take(&mut line.is_preceded);
        let (tree, at) = (&mut self.record.tree, &mut line.at);
        let made = mv.and_then(|mv| {
            if line.is_main && at.node == tree.main_end() {
                tree.push(mv)?;
                at.node = tree.main_end();
                at.position = *tree.end();
            } else {
                at.node = tree.play(at.node, &at.position, mv)?;
                at.position = at.position.after(mv);
                if is_preceded {
                    tree.set_rank(at.node, 0);
                }
            }
            Ok(())
        });
        match made {
            Ok(()) => {}
            // pychess lets a side in check accept bikjang by passing, which ends the game.
            Err(cause @ Cause::Refused(Refusal::PassInCheck))
                if RuleSet::Traditional.bikjang(&at.position) =>
            {
                line.closed = Some(self.problem(line, text, cause));
                self.record.warn(self.problem(line, text, Cause::ClosingPass));
            }
            Err(cause) => return Err(self.problem(line, text, cause)),
        }
        Ok(())
    }

    /// A game opens without the rest of a broken side line, but not past a limit.
    pub fn cut_side_line(&mut self, problem: Problem) -> Result<(), Problem> {
        if matches!(problem.cause, Cause::TooLong | Cause::TooManyMoves) {
            return Err(problem);
        }
        self.record.warn(Problem { cause: Cause::BrokenSideLine, ..problem });
        Ok(())
    }

    pub fn annotation(&mut self, node: NodeId) -> &mut Annotation {
        self.annotations.entry(node).or_default()
    }

    /// Adds a comment's text, and gives its commands.
    pub fn note<'a>(&mut self, node: NodeId, comment: &'a str) -> Vec<&'a str> {
        let (text, commands) = comment::split(comment);
        if text.contains(char::REPLACEMENT_CHARACTER) {
            self.warn(node, &text, Cause::Garbled);
        }
        if !text.is_empty() || commands.is_empty() {
            self.annotation(node).comments.push(unescape(&text).into());
        }
        commands
    }

    pub fn command(&mut self, node: NodeId, command: &str, first_rank: i8) {
        match comment::name_and_rest(command) {
            (CAL | CSL, shapes) => {
                for text in shapes
                    .split(|c: char| c == ',' || c.is_whitespace())
                    .filter(|it| !it.is_empty())
                {
                    match comment::parse_shape(text, first_rank) {
                        Some(shape) => self.annotation(node).shapes.push(shape),
                        None => self.warn(node, text, Cause::Unused),
                    }
                }
            }
            _ => {
                let command = unescape(&command.replace('\n', " ")).into();
                self.annotation(node).commands.push(command);
            }
        }
    }

    pub fn finish(self, main: &OpenLine) -> Result<Record, Problem> {
        let Builder { mut record, annotations } = self;
        // A side line that came before the first move was taken for the main line.
        if record.tree.main_end() != main.at.node {
            record.tree.set_main_line(main.at.node);
        }
        for (node, mut annotation) in annotations {
            annotation.shapes.sort_by_key(|shape| !shape.is_circle());
            let changed = record.tree.annotate(node, |it| *it = annotation);
            changed.map_err(|cause| Problem::at(record.tree.ply(node), "{…}", cause))?;
        }
        Ok(record)
    }
}
