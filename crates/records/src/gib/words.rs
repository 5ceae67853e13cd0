//! The words of a .gib: `N. from [side] piece to`, with whatever is glued on taken as decoration.

use crate::Cause;
use crate::notation::{korean_point, narrowed, role_named, side_named};
use janggi_rules::{Move, Point, Role};

/// In bytes.
const LONGEST_ASIDE: usize = 4000;
const DEEPEST_ASIDE: i32 = 10;

/// How a game numbers the points.
#[derive(Clone, Copy)]
pub enum Numbering {
    Usual,
    /// Ten times the file, and the rank.
    Old,
    /// As usual, but seen from Han's seat.
    Turned,
}

#[derive(Clone, Copy)]
pub enum Coordinate {
    Number(u8),
    /// A file, and a rank from 0.
    Lettered(i8, i8),
}

impl Numbering {
    #[inline(always)]
    fn point(self, coordinate: Coordinate) -> Option<Point> {
        match (coordinate, self) {
            (Coordinate::Lettered(file, rank), _) => Point::new(file, rank),
            (Coordinate::Number(number), Numbering::Usual) => korean_point(number),
            (Coordinate::Number(number), Numbering::Old) => {
                let index = number.checked_sub(1)? as i8;
                Point::new(index / 10, index % 10)
            }
            (Coordinate::Number(number), Numbering::Turned) => korean_point(number)
                .and_then(|point| Point::new(8 - point.file(), 9 - point.rank())),
        }
    }

    #[inline(always)]
    pub fn join(self, from: Coordinate, to: Coordinate) -> Result<Move, Cause> {
        let ends = self.point(from).zip(self.point(to));
        ends.map(|(from, to)| Move { from, to }).ok_or(Cause::Unreadable)
    }
}

pub enum GibWord {
    Number(usize),
    Move(Coordinate, Option<Role>, Coordinate),
    Pass,
    /// Text in round brackets, with them.
    Aside,
    Other,
}

/// What is left of a text.
#[derive(Clone, Copy)]
struct Cursor<'a>(&'a str);

impl<'a> Cursor<'a> {
    fn any_word(&mut self) -> Option<(GibWord, &'a str)> {
        let start = Some(self.skip_spaces().0).filter(|start| !start.is_empty())?;
        let word = (self.attempt(Cursor::number))
            .or_else(|| self.attempt(Cursor::movement))
            .or_else(|| self.attempt(Cursor::pass))
            .or_else(|| self.aside())
            .unwrap_or_else(|| self.other());
        Some((word, &start[..start.len() - self.0.len()]))
    }

    #[inline(always)]
    fn take<T>(&mut self, read: impl FnOnce(char) -> Option<T>) -> Option<T> {
        let mut characters = self.0.chars();
        let value = read(narrowed(characters.next()?))?;
        self.0 = characters.as_str();
        Some(value)
    }

    #[inline(always)]
    fn digit(&mut self) -> Option<u8> {
        self.take(|c| c.is_ascii_digit().then(|| c as u8 - b'0'))
    }

    #[inline(always)]
    fn exactly(&mut self, wanted: char) -> Option<()> {
        self.skip_spaces().take(|c| (c == wanted).then_some(()))
    }

    #[inline(always)]
    fn skip_spaces(&mut self) -> &mut Self {
        // Hangul and hanja start with none of these bytes.
        while matches!(self.0.as_bytes(), [..=b' ' | 0xc2 | 0xe1..=0xe3, ..])
            && self.take(|c| c.is_whitespace().then_some(())).is_some()
        {}
        self
    }

    #[inline(always)]
    fn coordinate(&mut self) -> Option<Coordinate> {
        let Some(first) = self.digit() else {
            let file = self.take(|c| ('a'..='i').contains(&c).then(|| (c as u8 - b'a') as i8))?;
            return Some(Coordinate::Lettered(file, self.digit()? as i8));
        };
        Some(Coordinate::Number(match self.digit().map_or(first, |second| 10 * first + second) {
            // Row 0 may be written as 10.
            10 if matches!(self.0.as_bytes(), [b'1'..=b'9', ..]) => self.digit()?,
            number => number,
        }))
    }

    #[inline(always)]
    fn number(&mut self) -> Option<GibWord> {
        let mut number = usize::from(self.digit()?);
        while let Some(digit) = self.digit() {
            number = (10 * number + usize::from(digit)).min(99_999);
        }
        self.exactly('.').map(|()| GibWord::Number(number))
    }

    #[inline(always)]
    fn movement(&mut self) -> Option<GibWord> {
        let from = self.coordinate()?;
        let mut role = self.skip_spaces().take(role_named);
        if role.is_none() {
            // A general may go by its side's name alone.
            self.take(side_named)?;
            role = self.skip_spaces().take(role_named);
        }
        let to = self.skip_spaces().coordinate()?;
        let is_decoration = |c: char| {
            !c.is_ascii() && (matches!(c, '가'..='힣' | '一'..='鿿') || c.is_alphabetic())
        };
        while self.take(|c| is_decoration(c).then_some(())).is_some() {}
        Some(GibWord::Move(from, role, to))
    }

    fn pass(&mut self) -> Option<GibWord> {
        self.take(side_named)?;
        self.exactly('한');
        self.exactly('수')?;
        self.exactly('쉼').map(|()| GibWord::Pass)
    }

    /// Up to the bracket that closes this one. One that is never closed takes the rest of its line.
    fn aside(&mut self) -> Option<GibWord> {
        self.0.starts_with('(').then_some(())?;
        let mut depth = 0;
        // An open bracket in a title must not cost a search of all that follows.
        let mut bytes = self.0.bytes().take(LONGEST_ASIDE);
        let end = bytes.position(|byte| {
            depth += i32::from(byte == b'(') - i32::from(byte == b')');
            depth == 0 || depth > DEEPEST_ASIDE
        });
        let end = end.filter(|_| depth == 0);
        let end = end.map(|at| at + 1).or_else(|| self.0.find('\n')).unwrap_or(self.0.len());
        self.0 = &self.0[end..];
        Some(GibWord::Aside)
    }

    fn other(&mut self) -> GibWord {
        let text = self.0;
        let end = text.find(|c: char| c.is_whitespace() || matches!(c, '>' | ',' | '('));
        self.0 = &text[end
            .map_or(text.len(), |end| end + usize::from(text[end..].starts_with(['>', ','])))..];
        GibWord::Other
    }

    #[inline(always)]
    fn attempt(&mut self, read: impl FnOnce(&mut Self) -> Option<GibWord>) -> Option<GibWord> {
        let mut ahead = *self;
        let word = read(&mut ahead)?;
        *self = ahead;
        Some(word)
    }
}

/// Reads `12.` and `79졸78` straight from the bytes, since nearly every word is one of the two.
/// Whatever it gives, `Cursor` would give too.
#[inline(always)]
fn common_word(text: &str) -> Option<(GibWord, usize)> {
    let pair = |tens: u8, units: u8| 10 * (tens - b'0') + (units - b'0');
    match *text.as_bytes() {
        [a @ b'0'..=b'9', b'.', ..] => Some((GibWord::Number(pair(b'0', a).into()), 2)),
        [b'1', b @ b'0'..=b'9', c @ b'0'..=b'9', b'.', ..] => {
            Some((GibWord::Number(100 + usize::from(pair(b, c))), 4))
        }
        [a @ b'0'..=b'9', b @ b'0'..=b'9', b'.', ..] => {
            Some((GibWord::Number(pair(a, b).into()), 3))
        }
        [
            a @ b'0'..=b'9',
            b @ b'0'..=b'9',
            0xe0..=0xef,
            _,
            _,
            c @ b'0'..=b'9',
            d @ b'0'..=b'9',
            b' ' | b'\n',
            ..,
        ] => {
            let role = role_named(text[2..].chars().next()?)?;
            let [from, to] = [pair(a, b), pair(c, d)].map(Coordinate::Number);
            Some((GibWord::Move(from, Some(role), to), 7))
        }
        _ => None,
    }
}

/// Each word, and its text.
#[inline(always)]
pub fn words(text: &str) -> impl Iterator<Item = (GibWord, &str)> {
    Cursor(text)
}

impl<'a> Iterator for Cursor<'a> {
    type Item = (GibWord, &'a str);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        self.0 = self.0.trim_ascii_start();
        let Some((word, length)) = common_word(self.0) else { return self.any_word() };
        let text;
        (text, self.0) = self.0.split_at(length);
        Some((word, text))
    }
}
