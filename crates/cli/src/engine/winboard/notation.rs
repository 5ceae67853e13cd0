//! How WinBoard writes points and moves, and what it must be told of a game that it does not know.

use janggi_rules::{Ending, Move, Point, Position, Side};

const PASS: &str = "@@@@";

/// The pieces' letters by WinBoard's own order of shapes, on the board of Chinese chess.
const LETTERS: &str = ".N.R.AB.P..C.........K";
/// In Betza's notation. It cannot confine diagonals to the palaces, so these allow too much, and
/// the engine is the judge.
const MOVES: [(char, &str); 7] = [
    ('R', "RB"),
    ('C', "pRpB"),
    ('N', "nN"),
    ('B', "mafsmafW"),
    ('A', "WF"),
    ('P', "fsWfF"),
    ('K', "WF"),
];

pub fn setup() -> String {
    let (han, start) = (LETTERS.to_lowercase(), Position::default());
    let pieces =
        String::from_iter(MOVES.map(|(letter, moves)| format!("\npiece {letter}& {moves}")));
    format!("setup ({LETTERS}{han}) 9x10+0_xiangqi {start} - - 0 1{pieces}")
}

/// Its ranks count from 0.
pub fn parse_point(text: &[u8]) -> Option<Point> {
    let &[file @ b'a'..=b'i', rank @ b'0'..=b'9'] = text else { return None };
    Point::new((file - b'a') as i8, (rank - b'0') as i8)
}

pub fn parse_move(text: &str, position: &Position) -> Option<Move> {
    if [PASS, "0000", "--", "pass", "null"].contains(&text) {
        return Some(position.pass());
    }
    let (from, to) = text.as_bytes().split_at_checked(2)?;
    Some(Move { from: parse_point(from)?, to: parse_point(to)? })
}

pub fn write_move(mv: Move) -> String {
    let point = |point: Point| format!("{}{}", (b'a' + point.file() as u8) as char, point.rank());
    if mv.is_pass() { PASS.to_owned() } else { point(mv.from) + &point(mv.to) }
}

/// A board in FEN's manner, with yellow where these moves go and red where they capture.
pub fn highlight(position: &Position, moves: &[Move]) -> String {
    let row = |rank| {
        let mut row = String::new();
        for point in (0..9).filter_map(|file| Point::new(file, rank)) {
            row.push(match moves.iter().find(|mv| mv.to == point) {
                Some(mv) if !mv.is_pass() && position.piece_at(point).is_some() => 'R',
                Some(_) => 'Y',
                None => '1',
            });
        }
        (2..=9).rev().fold(row, |row, gap| row.replace(&"1".repeat(gap), &gap.to_string()))
    };
    format!("highlight {}", Vec::from_iter((0..10).rev().map(row)).join("/"))
}

pub fn result(winner: Option<Side>, reason: Ending) -> String {
    let (score, words) = match winner {
        Some(Side::Cho) => ("1-0", "Cho wins"),
        Some(Side::Han) => ("0-1", "Han wins"),
        None => ("1/2-1/2", "Draw"),
    };
    format!("{score} {{{words}: {}}}", reason.name())
}
