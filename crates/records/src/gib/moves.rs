//! The main line, for one start and one way of numbering the points.

use super::extras;
use super::words::{GibWord, Numbering, words};
use crate::builder::{Builder, OpenLine};
use crate::movetext::nag_named;
use crate::prose::looks_like_content;
use crate::results::{result_named, verdict};
use crate::split::{Part, RawGame};
use crate::tags::KOREAN_RESULT;
use crate::{Cause, Problem, Record};
use janggi_rules::Position;

/// After a move's number. Elsewhere they are just words.
const PASSES: [&str; 5] = ["패스", "쉼", "pass", "--", "@@@@"];

fn holds_moves(text: &str) -> bool {
    !text.is_ascii()
        && words(text).any(|(word, _)| matches!(word, GibWord::Move(..) | GibWord::Pass))
}

pub fn has_moves(raw: &RawGame) -> bool {
    raw.texts().any(holds_moves)
}

struct Replay {
    builder: Builder,
    line: OpenLine,
    points: Numbering,
    /// Whether the next move's number has been read.
    is_move_due: bool,
    /// Whether the last word was a move, or a mark on one.
    follows_move: bool,
    has_stated_result: bool,
}

pub fn replay(raw: &RawGame, start: Position, points: Numbering) -> Result<Record, Problem> {
    let mut replay = Replay {
        builder: Builder::new(start),
        line: OpenLine::main(start),
        points,
        is_move_due: false,
        follows_move: false,
        has_stated_result: raw.tag(KOREAN_RESULT).is_some(),
    };
    for part in &raw.body {
        match part {
            Part::Text(text) => replay.text(text)?,
            Part::Comment(text) => extras::read(&mut replay.builder, &replay.line, text)?,
        }
    }
    replay.builder.finish(&replay.line)
}

impl Replay {
    fn text(&mut self, all: &str) -> Result<(), Problem> {
        for (word, text) in words(all) {
            let next = self.builder.record.moves().len() + 1;
            let (mv, role) = match word {
                GibWord::Number(number) if self.is_move_due && number == next + 1 => {
                    (Err(Cause::Unreadable), None)
                }
                GibWord::Number(number) => {
                    (self.is_move_due, self.follows_move) = (number == next, false);
                    continue;
                }
                GibWord::Move(from, role, to) => (self.points.join(from, to), role),
                GibWord::Pass => (Ok(self.line.at.position.pass()), None),
                _ if self.is_move_due && PASSES.contains(&text) => {
                    (Ok(self.line.at.position.pass()), None)
                }
                // After the next move's number, only a closing word such as 기권 may stand in for it.
                _ if self.is_move_due && is_mistyped_move(text) => (Err(Cause::Unreadable), None),
                // The seconds that the move took.
                _ if text.starts_with('<') => continue,
                _ => {
                    let before = &all[..text.as_ptr().addr() - all.as_ptr().addr()];
                    self.follows_move &= !before.trim_end_matches([' ', '\t']).ends_with('\n');
                    self.is_move_due &= !text.contains("기권");
                    self.other(text);
                    continue;
                }
            };
            self.builder.play(&mut self.line, mv, text)?;
            if let (Some(role), Ok(mv)) = (role, mv)
                && self.line.before.position.role(role) >> mv.from.index() & 1 == 0
            {
                self.builder.warn(self.line.at.node, text, Cause::OtherPiece);
            }
            (self.is_move_due, self.follows_move) = (false, true);
        }
        Ok(())
    }

    fn other(&mut self, text: &str) {
        let (builder, node) = (&mut self.builder, self.line.at.node);
        if let Some(inside) = text.strip_prefix('(') {
            let inside = inside.strip_suffix(')').unwrap_or(inside).trim();
            let has_moves = inside.split_whitespace().any(looks_like_content);
            if has_moves {
                builder.warn(node, text, Cause::MovesInNote);
            }
            if has_moves || self.follows_move && !matches!(inside, "" | "장군") {
                builder.annotation(node).comments.push(inside.to_owned());
            }
        } else if let Some(nag) = nag_named(text).filter(|_| self.follows_move) {
            builder.annotation(node).nags.push(nag);
        } else if let Some(result) = result_named(text).filter(|_| !self.has_stated_result) {
            builder.record.result = result;
        } else if looks_like_content(text)
            || !self.has_stated_result
                && (text.ends_with('승') && text != "결승" || verdict(text).is_some())
        {
            builder.warn(node, text, Cause::Unused);
        }
    }
}

fn is_mistyped_move(text: &str) -> bool {
    let is_telling = |c: char| c.is_ascii_alphanumeric() || c == char::REPLACEMENT_CHARACTER;
    !text.starts_with('<') && text.contains(is_telling) && result_named(text).is_none()
}
