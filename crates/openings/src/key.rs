//! Zobrist keys, by which a position and its left-right mirror are looked up. None is ever stored.

use janggi_rules::{Move, Piece, Point, Position, Side};

pub const HAN_TO_MOVE: u64 = 0x2545_f491_4f6c_dd1d;

/// By a piece's code and a point's index. No piece is 0 everywhere.
pub static PIECES: std::sync::LazyLock<Vec<[u64; 128]>> = std::sync::LazyLock::new(|| {
    let mut random = fastrand::Rng::with_seed(1);
    (0..16).map(|code| [(); 128].map(|()| if code == 0 { 0 } else { random.u64(..) })).collect()
});

/// From 1 to 14.
pub fn code(piece: Piece) -> u8 {
    1 + 7 * piece.side as u8 + piece.role as u8
}

pub fn of(position: &Position) -> u64 {
    seen_through(position, |point| point)
}

pub fn of_mirror(position: &Position) -> u64 {
    seen_through(position, mirror)
}

fn seen_through(position: &Position, place: impl Fn(Point) -> Point) -> u64 {
    let turn = if position.turn() == Side::Han { HAN_TO_MOVE } else { 0 };
    let key = |(point, piece)| PIECES[usize::from(code(piece))][place(point).index()];
    position.pieces().map(key).fold(turn, |all, one| all ^ one)
}

fn mirror(point: Point) -> Point {
    Point::new(8 - point.file(), point.rank()).unwrap_or(point)
}

pub fn mirror_move(mv: Move) -> Move {
    Move { from: mirror(mv.from), to: mirror(mv.to) }
}
