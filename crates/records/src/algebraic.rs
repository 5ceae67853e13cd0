//! Single moves in algebraic notation, and in the other notations that PGN files hold.

use super::Cause;
use super::notation::{PASS, korean_point};
use janggi_rules::bitboard::{EVERYWHERE, points};
use janggi_rules::{Move, Piece, Point, Position, Role};

/// In the order of `Role`.
const LETTERS: [u8; 7] = *b"KRCHEAP";

/// SAN as pychess writes it: `Hc3`, `Pab4`, `Rxe2#`. A pass is the general's move to its own point.
pub fn algebraic(before: &Position, mv: Move) -> String {
    let mut text = Vec::new();
    write(&mut text, before, mv, &before.after(mv));
    text.into_iter().map(char::from).collect()
}

pub(super) fn write(text: &mut Vec<u8>, before: &Position, mv: Move, after: &Position) {
    let role = before.role_at(mv.from).unwrap_or(Role::General);
    let (mut has_rival, mut shares_file, mut shares_rank) = (false, false, false);
    for from in points(before.holding(Piece::new(before.turn(), role))) {
        let rival = Move { from, to: mv.to };
        if from != mv.from && before.reaches(role, rival) && before.is_safe(role, rival) {
            has_rival = true;
            shares_file |= from.file() == mv.from.file();
            shares_rank |= from.rank() == mv.from.rank();
        }
    }
    text.push(LETTERS[role as usize]);
    if has_rival && (!shares_file || shares_rank) {
        write_file(text, mv.from);
    }
    if shares_file {
        write_rank(text, mv.from);
    }
    if !mv.is_pass() && before.role_at(mv.to).is_some() {
        text.push(b'x');
    }
    write_point(text, mv.to);
    if after.in_check() {
        let mut escapes = 0;
        after.generate(EVERYWHERE, |_, _, targets| escapes |= targets);
        text.push(if escapes == 0 { b'#' } else { b'+' });
    }
}

/// As `Display` does, for the millions of moves in a large file.
#[inline]
pub fn write_point(text: &mut Vec<u8>, point: Point) {
    write_file(text, point);
    write_rank(text, point);
}

fn write_file(text: &mut Vec<u8>, point: Point) {
    text.push(b'a' + point.file() as u8);
}

fn write_rank(text: &mut Vec<u8>, point: Point) {
    match point.rank() {
        9 => text.extend(b"10"),
        rank => text.push(b'1' + rank as u8),
    }
}

/// A move as it is written, before a position and the number of the first rank give it a meaning.
#[derive(Clone, Copy)]
pub(super) enum San {
    Pass,
    /// Korean points, as in pychess's `P71-72`.
    Digits(Option<Role>, Move),
    Letters {
        role: Option<Role>,
        file: Option<i8>,
        rank: Option<i8>,
        takes: bool,
        to: (i8, i8),
    },
}

fn take_file(text: &mut &[u8]) -> Option<i8> {
    let (&letter @ b'a'..=b'i', rest) = text.split_last()? else { return None };
    *text = rest;
    Some((letter - b'a') as i8)
}

fn take_rank(text: &mut &[u8]) -> Option<i8> {
    let rank;
    (*text, rank) = match *text {
        [rest @ .., b'1', b'0'] => (rest, 10),
        [rest @ .., digit @ b'0'..=b'9'] => (rest, (digit - b'0') as i8),
        _ => return None,
    };
    Some(rank)
}

/// A point such as `a10`, where ranks count from `first_rank`.
pub(super) fn parse_point(mut text: &[u8], first_rank: i8) -> Option<Point> {
    let (rank, file) = (take_rank(&mut text)?, take_file(&mut text)?);
    Point::new(file, rank - first_rank).filter(|_| text.is_empty())
}

impl San {
    /// Reads SAN, old or new, coordinates, and Korean points. The text has no marks after it.
    pub fn parse(text: &str) -> Option<San> {
        let is_pass = |pass: &&str| pass.eq_ignore_ascii_case(text);
        if ["--", "0000", "z0", "pass", "@@@@", PASS].iter().any(is_pass) {
            return Some(San::Pass);
        }
        let role = match *text.as_bytes().first()? {
            b'N' => Some(Role::Horse),
            b'B' => Some(Role::Elephant),
            first => LETTERS.iter().position(|&it| it == first).map(|index| Role::ALL[index]),
        };
        let mut text = &text.as_bytes()[usize::from(role.is_some())..];
        if let [a, b, c, d] | [a, b, b'-' | b'x', c, d] = *text
            && [a, b, c, d].iter().all(u8::is_ascii_digit)
        {
            let point = |row, column| korean_point(10 * (row - b'0') + (column - b'0'));
            return Some(San::Digits(role, Move { from: point(a, b)?, to: point(c, d)? }));
        }
        let (to_rank, to_file) = (take_rank(&mut text)?, take_file(&mut text)?);
        let takes = matches!(text, [.., b'x' | b':']);
        if let [rest @ .., b'x' | b':' | b'-'] = text {
            text = rest;
        }
        let (rank, file) = (take_rank(&mut text), take_file(&mut text));
        text.is_empty().then_some(San::Letters { role, file, rank, takes, to: (to_file, to_rank) })
    }

    /// The move is judged only as far as is needed to tell which piece makes it.
    pub fn find(self, position: &Position, first_rank: i8) -> Result<Move, Cause> {
        let point = |(file, rank)| Point::new(file, rank - first_rank).ok_or(Cause::Unreadable);
        let (role, mv) = match self {
            San::Pass => return Ok(position.pass()),
            San::Digits(role, mv) => (role, mv),
            San::Letters { role, file: Some(file), rank: Some(rank), to, .. } => {
                (role, Move { from: point((file, rank))?, to: point(to)? })
            }
            San::Letters { role, file, rank, to, .. } => {
                let fits = |from: &Point| {
                    file.is_none_or(|file| file == from.file())
                        && rank.is_none_or(|rank| rank - first_rank == from.rank())
                };
                return only_move(position, role.unwrap_or(Role::Soldier), fits, point(to)?);
            }
        };
        let is_named = role.is_none() || role == position.role_at(mv.from);
        if is_named { Ok(mv) } else { Err(Cause::Impossible) }
    }

    /// Whether it says that the move takes a piece, in a notation that always says so.
    pub fn takes(self) -> Option<bool> {
        match self {
            San::Letters { role, takes, .. } => (takes || role.is_some()).then_some(takes),
            San::Pass | San::Digits(..) => None,
        }
    }

    pub fn names_rank_zero(self) -> bool {
        matches!(self, San::Letters { rank: Some(0), .. } | San::Letters { to: (_, 0), .. })
    }
}

fn only_move(
    position: &Position,
    role: Role,
    fits: impl Fn(&Point) -> bool,
    to: Point,
) -> Result<Move, Cause> {
    let origins = points(position.holding(Piece::new(position.turn(), role))).filter(fits);
    let mut moves = origins
        .map(|from| Move { from, to })
        .filter(|&mv| position.reaches(role, mv) || role == Role::General && mv.is_pass());
    let first = moves.next().ok_or(Cause::Impossible)?;
    let Some(second) = moves.next() else { return Ok(first) };
    let mut safe =
        [first, second].into_iter().chain(moves).filter(|&mv| position.is_safe(role, mv));
    match (safe.next(), safe.next()) {
        (Some(_), Some(_)) => Err(Cause::Ambiguous),
        (only, _) => Ok(only.unwrap_or(first)),
    }
}
