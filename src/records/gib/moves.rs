//! The moves: `N. from [side] piece to`, with whatever follows taken as decoration.

use super::side_named;
use crate::records::notation::{korean_point, role_named};
use crate::records::split::{Part, RawGame};
use crate::records::{Cause, Problem, Record};
use crate::rules::{Move, Point, Position};

pub const COORDINATES: &str = "기보형식";

/// Full-width digits and letters as plain ones.
pub fn narrowed(character: char) -> char {
    match character {
        '！'..='～' => char::from_u32(u32::from(character) - 0xfee0).unwrap_or(character),
        _ => character,
    }
}

#[derive(Clone, Copy)]
enum Coordinate {
    Number(u8),
    /// A file, and a rank from 0.
    Lettered(i8, i8),
}

impl Coordinate {
    fn point(self, old_coordinates: bool) -> Option<Point> {
        match self {
            Coordinate::Number(number) if old_coordinates => {
                let index = number.checked_sub(1)? as i8;
                Point::new(index / 10, index % 10)
            }
            Coordinate::Number(number) => korean_point(number),
            Coordinate::Lettered(file, rank) => Point::new(file, rank),
        }
    }
}

enum Word {
    Number(usize),
    Move(Coordinate, Coordinate),
    Pass,
    Other,
}

#[derive(Clone, Copy)]
struct Cursor<'a>(&'a str);

impl<'a> Cursor<'a> {
    fn take<T>(&mut self, read: impl FnOnce(char) -> Option<T>) -> Option<T> {
        let mut characters = self.0.chars();
        let value = read(narrowed(characters.next()?))?;
        self.0 = characters.as_str();
        Some(value)
    }

    fn digit(&mut self) -> Option<u8> {
        self.take(|c| c.to_digit(10).map(|digit| digit as u8))
    }

    fn exactly(&mut self, wanted: char) -> Option<()> {
        self.skip_spaces().take(|c| (c == wanted).then_some(()))
    }

    fn skip_spaces(&mut self) -> &mut Self {
        self.0 = self.0.trim_start();
        self
    }

    fn coordinate(&mut self) -> Option<Coordinate> {
        if let Some(file) = self.take(|c| ('a'..='i').contains(&c).then(|| (c as u8 - b'a') as i8))
        {
            return Some(Coordinate::Lettered(file, self.digit()? as i8));
        }
        let first = self.digit()?;
        Some(Coordinate::Number(self.digit().map_or(first, |second| 10 * first + second)))
    }

    fn number(&mut self) -> Option<Word> {
        let mut number = usize::from(self.digit()?);
        for _ in 0..4 {
            number = self.digit().map_or(number, |digit| 10 * number + usize::from(digit));
        }
        self.exactly('.').map(|()| Word::Number(number))
    }

    fn movement(&mut self) -> Option<Word> {
        let from = self.coordinate()?;
        let side = self.skip_spaces().take(side_named);
        // A general may go by its side's name alone.
        self.skip_spaces().take(role_named).map(drop).or(side.map(drop))?;
        let to = self.skip_spaces().coordinate()?;
        while self.take(|c| (c.is_alphabetic() && !c.is_ascii()).then_some(())).is_some() {}
        Some(Word::Move(from, to))
    }

    fn pass(&mut self) -> Option<Word> {
        self.take(side_named)?;
        self.exactly('한');
        self.exactly('수')?;
        self.exactly('쉼').map(|()| Word::Pass)
    }

    /// The next word, and its text.
    fn word(&mut self) -> Option<(Word, &'a str)> {
        let start = Some(*self.skip_spaces()).filter(|start| !start.0.is_empty())?;
        let word = [Cursor::number, Cursor::movement, Cursor::pass].iter().find_map(|read| {
            *self = start;
            read(self)
        });
        if word.is_none() {
            let end = start.0.find(|c: char| c.is_whitespace() || c == '>' || c == ',');
            let length = end.map_or(start.0.len(), |end| {
                end + usize::from(start.0[end..].starts_with(['>', ',']))
            });
            self.0 = &start.0[length..];
        }
        Some((word.unwrap_or(Word::Other), &start.0[..start.0.len() - self.0.len()]))
    }
}

fn words(text: &str) -> impl Iterator<Item = (Word, &str)> {
    let mut cursor = Cursor(text);
    std::iter::from_fn(move || cursor.word())
}

pub fn has_moves(raw: &RawGame) -> bool {
    raw.texts()
        .filter(|text| !text.is_ascii())
        .flat_map(words)
        .any(|(word, _)| matches!(word, Word::Move(..) | Word::Pass))
}

pub fn replay(raw: &RawGame, start: Position) -> Result<Record, Problem> {
    let old_coordinates = raw.tag(&[COORDINATES]) == Some("구좌표");
    let mut record = Record::new(start);
    let mut is_move_due = false;
    for part in &raw.body {
        let text = match part {
            Part::Text(text) => text,
            Part::Comment(comment) => {
                record.push_comment(comment.trim()).map_err(|it| record.problem(comment, it))?;
                continue;
            }
        };
        for (word, text) in words(text) {
            let mv = match word {
                Word::Move(from, to) => from
                    .point(old_coordinates)
                    .zip(to.point(old_coordinates))
                    .map(|(from, to)| Move { from, to }),
                Word::Pass => Some(record.end().pass()),
                // After the next move's number, only a closing word such as 기권 may stand in for it.
                Word::Other
                    if is_move_due
                        && !text.starts_with('<')
                        && text
                            .contains(|c: char| c.is_ascii_alphanumeric() || c == '\u{fffd}') =>
                {
                    None
                }
                Word::Other => continue,
                Word::Number(number) if is_move_due && number == record.moves().len() + 2 => None,
                Word::Number(number) => {
                    is_move_due = number == record.moves().len() + 1;
                    continue;
                }
            };
            mv.ok_or(Cause::Unreadable)
                .and_then(|mv| record.push(mv))
                .map_err(|cause| record.problem(text, cause))?;
            is_move_due = false;
        }
    }
    Ok(record)
}
