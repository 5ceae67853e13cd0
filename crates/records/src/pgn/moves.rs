//! The moves and side lines, for one start and one way of counting ranks.

use super::prose::moves_on;
use crate::algebraic::San;
use crate::builder::{Builder, OpenLine};
use crate::movetext::{Word, marks, words};
use crate::prose::looks_like_content;
use crate::split::{Part, RawGame};
use crate::tags::RULE_SET;
use crate::{Cause, MAX_TREE_MOVES, NodeId, Problem, Record, Verdict};
use janggi_rules::Position;

/// WinBoard draws the start in a comment between two of these.
const DIAGRAM_EDGE: &str = "--------------";

pub struct Reading {
    pub record: Record,
    /// How often the text said something untrue: of a capture, a check or a side line.
    pub slips: usize,
}

struct Replay<'a> {
    builder: Builder,
    first_rank: i8,
    line: OpenLine,
    /// The lines that the current one is inside, the main line first.
    outer: Vec<OpenLine>,
    /// While the rest of a broken side line is passed over: how many brackets are open inside it.
    skipping: Option<usize>,
    /// Comments that wait for a side line's first move.
    early: Option<Vec<&'a str>>,
    /// Whether that move has the number of the outer line's next, and not of its last.
    is_numbered_ahead: bool,
    closing: Option<Option<Verdict>>,
    slips: usize,
}

pub fn replay(raw: &RawGame, start: Position, first_rank: i8) -> Result<Reading, Problem> {
    let mut replay = Replay {
        builder: Builder::new(start),
        first_rank,
        line: OpenLine::main(start),
        outer: Vec::new(),
        skipping: None,
        early: None,
        is_numbered_ahead: false,
        closing: None,
        slips: 0,
    };
    for (index, part) in raw.body.iter().enumerate() {
        match part {
            Part::Comment(text)
                if index == 0
                    && is_diagram(text)
                    && raw.tag(RULE_SET).is_none()
                    && raw.states_start() => {}
            Part::Comment(text) => replay.comment(text),
            Part::Text(text) if raw.has_brackets && !raw.is_uci => replay.text(text)?,
            Part::Text(text) => text.lines().try_for_each(|line| replay.loose_line(line))?,
        }
    }
    let Replay { builder, line, outer, closing, slips, .. } = replay;
    if let Some(main) = outer.first() {
        return Err(builder.problem(main, "(", Cause::Unreadable));
    }
    let record = Record { result: closing.flatten(), ..builder.finish(&line)? };
    Ok(Reading { record, slips })
}

fn is_diagram(comment: &str) -> bool {
    let comment = comment.trim();
    comment.starts_with(DIAGRAM_EDGE)
        && comment.ends_with(DIAGRAM_EDGE)
        && comment.lines().count() > 11
}

impl<'a> Replay<'a> {
    fn node(&self) -> NodeId {
        self.line.at.node
    }

    fn comment(&mut self, text: &'a str) {
        match &mut self.early {
            _ if self.skipping.is_some() => {}
            Some(early) => early.push(text),
            None => {
                for command in self.builder.note(self.node(), text) {
                    self.builder.command(self.node(), command, self.first_rank);
                }
            }
        }
    }

    fn add_early_comments(&mut self) {
        if let Some(early) = self.early.take() {
            early.into_iter().for_each(|text| self.comment(text));
        }
    }

    fn loose_line(&mut self, line: &str) -> Result<(), Problem> {
        match moves_on(line) {
            Some(moves) => return self.text(moves),
            None if line.split_whitespace().any(looks_like_content) => self.unused(line),
            None => {}
        }
        Ok(())
    }

    fn unused(&mut self, text: &str) {
        self.builder.warn(self.node(), text, Cause::Unused);
    }

    fn text(&mut self, text: &str) -> Result<(), Problem> {
        for (word, text) in words(text) {
            match (word, &mut self.skipping) {
                (Word::Number(number), None) => self.number(number),
                (Word::Open, Some(depth)) => *depth += 1,
                (Word::Close, Some(depth @ 1..)) => *depth -= 1,
                (Word::Close, _) if !self.outer.is_empty() => self.close(),
                (_, Some(_)) => {}
                _ if self.closing.is_some() => self.after_result(word, text)?,
                (Word::Open, _) => self.open()?,
                (Word::Close, _) => self.unused(text),
                (Word::Result(result), _) if self.outer.is_empty() => self.closing = Some(result),
                (Word::Result(_), _) => {}
                (Word::Marks, _) => _ = self.marks(text, text),
                (Word::Move(san, marks), _) => self.play(Some(san), marks, text)?,
                (Word::Other, _) => self.play(None, "", text)?,
            }
        }
        Ok(())
    }

    /// What follows the result is the next game's title, unless it is more moves.
    fn after_result(&mut self, word: Word, text: &str) -> Result<(), Problem> {
        match word {
            Word::Move(San::Digits(None, _) | San::Pass, _) => {}
            Word::Move(..) => {
                return Err(self.builder.problem(&self.line, text, Cause::Unreadable));
            }
            _ if looks_like_content(text) => self.unused(text),
            _ => {}
        }
        Ok(())
    }

    fn open(&mut self) -> Result<(), Problem> {
        if self.outer.len() == MAX_TREE_MOVES {
            return Err(self.builder.problem(&self.line, "(", Cause::TooManyMoves));
        }
        let mut side = OpenLine::side(self.line.before);
        side.number = self.line.number.saturating_sub(1);
        self.is_numbered_ahead = false;
        self.outer.push(std::mem::replace(&mut self.line, side));
        self.early.get_or_insert_default();
        Ok(())
    }

    fn number(&mut self, number: usize) {
        let outer = self.outer.last().filter(|_| self.early.is_some());
        self.is_numbered_ahead = outer.is_some_and(|outer| outer.number == number);
        self.line.number = number;
    }

    /// pychess writes a side line before the move that it replaces. Its number says so, unless its
    /// first move can only be made in place of the last.
    fn branch_ahead(&mut self, san: San) {
        let Some(outer) = self.outer.last_mut() else { return };
        let fits = |position: &Position| {
            san.find(position, self.first_rank).is_ok_and(|mv| position.play(mv).is_ok())
        };
        if fits(&outer.at.position) || !fits(&outer.before.position) {
            (self.line.at, self.line.before, outer.is_preceded) = (outer.at, outer.at, true);
        }
    }

    fn close(&mut self) {
        (self.skipping, self.is_numbered_ahead) = (None, false);
        if let Some(outer) = self.outer.pop() {
            self.line = outer;
        }
        self.add_early_comments();
    }

    /// Returns whether they say check.
    fn marks(&mut self, marks_text: &str, word: &str) -> bool {
        let (says_check, nags) = marks(marks_text);
        for nag in nags {
            match nag.filter(|_| self.early.is_none()) {
                Some(nag) => self.builder.annotation(self.node()).nags.push(nag),
                None => self.unused(word),
            }
        }
        says_check
    }

    fn play(&mut self, san: Option<San>, marks: &str, text: &str) -> Result<(), Problem> {
        if let (true, Some(san)) = (std::mem::take(&mut self.is_numbered_ahead), san) {
            self.branch_ahead(san);
        }
        let position = &self.line.at.position;
        let mv = san.map_or(Err(Cause::Unreadable), |san| san.find(position, self.first_rank));
        if let Err(problem) = self.builder.play(&mut self.line, mv, text) {
            if self.outer.is_empty() {
                return Err(problem);
            }
            (self.skipping, self.slips) = (Some(0), self.slips + 1);
            return self.builder.cut_side_line(problem);
        }
        self.add_early_comments();
        let [before, after] =
            [&self.line.before, &self.line.at].map(|place| place.position.occupied());
        let takes = after & !before == 0 && after != before;
        self.slips += usize::from(san.and_then(San::takes) == Some(!takes));
        if !marks.is_empty() && self.marks(marks, text) {
            self.slips += usize::from(!self.line.at.position.in_check());
        }
        Ok(())
    }
}
