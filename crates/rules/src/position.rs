//! A board and the side to move.

use std::sync::LazyLock;

use super::bitboard::{Bitboard, bit, points};
use super::point::POINTS;
use super::reach::TABLES;
use super::{Arrangement, Move, Piece, Point, Refusal, Role, Side};

const FULL_SET: u32 = 32;
const HAN_BONUS: f32 = 1.5;

/// By Cho's arrangement and Han's. Setting the pieces out takes as long as reading many moves.
static STARTS: LazyLock<[[Position; 4]; 4]> = LazyLock::new(|| {
    Arrangement::ALL.map(|cho| Arrangement::ALL.map(|han| Position::set_out(cho, han)))
});

/// A board and the side to move, with no history. It cannot be built invalid.
///
/// It parses from FEN and displays as FEN's first two fields. The default is the start with
/// inner elephants on both sides.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Position {
    by_side: [Bitboard; 2],
    by_role: [Bitboard; 7],
    turn: Side,
}

impl Default for Position {
    fn default() -> Position {
        Position::start(Arrangement::Inner, Arrangement::Inner)
    }
}

impl Position {
    /// The start of a game.
    pub fn start(cho: Arrangement, han: Arrangement) -> Position {
        STARTS[cho as usize][han as usize]
    }

    fn set_out(cho: Arrangement, han: Arrangement) -> Position {
        let mut position = Position::empty(Side::Cho);
        for (side, arrangement) in [(Side::Cho, cho), (Side::Han, han)] {
            for (point, role) in arrangement.army() {
                // Han's army is Cho's, seen from the other seat.
                let index =
                    if side == Side::Cho { point.index() } else { POINTS - 1 - point.index() };
                position.toggle(Piece::new(side, role), bit(Point::from_index(index)));
            }
        }
        position
    }

    /// Cho's and Han's, if this is the start of an ordinary game.
    pub fn arrangements(&self) -> Option<[Arrangement; 2]> {
        let mut pairs =
            Arrangement::ALL.into_iter().flat_map(|cho| Arrangement::ALL.map(|han| [cho, han]));
        pairs.find(|&[cho, han]| Position::start(cho, han) == *self)
    }

    /// The side to move.
    #[inline]
    pub fn turn(&self) -> Side {
        self.turn
    }

    /// The piece on a point.
    #[inline]
    pub fn piece_at(&self, point: Point) -> Option<Piece> {
        let side = Side::ALL.into_iter().find(|&side| self.side(side) & bit(point) != 0)?;
        Some(Piece { side, role: self.role_at(point)? })
    }

    /// The role of the piece on a point.
    #[inline(always)]
    pub fn role_at(&self, point: Point) -> Option<Role> {
        // Without branches: which role stands on a point is hard to predict.
        let has = |role: Role| u32::from(self.role(role) & bit(point) != 0) << role as u32;
        let found: u32 = Role::ALL.into_iter().map(has).sum();
        Role::ALL.get(found.trailing_zeros() as usize).copied()
    }

    /// Every piece with its point, from `a1` up.
    pub fn pieces(&self) -> impl Iterator<Item = (Point, Piece)> {
        points(self.occupied()).filter_map(|point| Some((point, self.piece_at(point)?)))
    }

    /// How many of that piece are on the board.
    #[inline]
    pub fn count(&self, piece: Piece) -> u32 {
        self.holding(piece).count_ones()
    }

    /// Where a side's general stands.
    #[inline(always)]
    pub fn general(&self, side: Side) -> Point {
        Point::from_index(self.holding(Piece::new(side, Role::General)).trailing_zeros() as usize)
    }

    /// A side's points, Han's with the extra 1.5.
    #[inline]
    pub fn points(&self, side: Side) -> f32 {
        self.material(side) as f32 + if side == Side::Han { HAN_BONUS } else { 0.0 }
    }

    /// The side with more points. There is never a tie.
    #[inline]
    pub fn leader(&self) -> Side {
        if self.points(Side::Cho) > self.points(Side::Han) { Side::Cho } else { Side::Han }
    }

    /// The move by which the side to move would pass.
    #[inline]
    pub fn pass(&self) -> Move {
        let general = self.general(self.turn);
        Move { from: general, to: general }
    }

    /// The position after a move that obeys the movement and check rules.
    pub fn play(&self, mv: Move) -> Result<Position, Refusal> {
        self.judge(mv)?;
        Ok(self.after(mv))
    }

    /// The position after a move known to be possible.
    #[inline]
    pub fn after(&self, mv: Move) -> Position {
        let mut next = *self;
        next.turn = self.turn.opponent();
        if !mv.is_pass() {
            let (from, to) = (bit(mv.from), bit(mv.to));
            next.by_side[self.turn as usize] ^= from | to;
            next.by_side[next.turn as usize] &= !to;
            for set in &mut next.by_role {
                *set = if *set & from == 0 { *set & !to } else { *set & !from | to };
            }
        }
        next
    }

    /// As `after`, and quicker, for one who knows which piece moves.
    #[inline(always)]
    pub fn after_moving(&self, role: Role, mv: Move) -> Position {
        let (turn, to) = (self.turn.opponent(), bit(mv.to));
        // Set by set, since WebAssembly calls out of the module to copy a whole position.
        let kept = !(self.side(turn) & to);
        let mut next = Position {
            by_side: self.by_side.map(|set| set & kept),
            by_role: self.by_role.map(|set| set & kept),
            turn,
        };
        next.toggle(Piece { side: self.turn, role }, bit(mv.from) ^ to);
        next
    }

    /// For a handicap, which can leave no general in check and takes none away.
    pub fn without(mut self, point: Point) -> Position {
        self.piece_at(point).into_iter().for_each(|piece| self.toggle(piece, bit(point)));
        self
    }

    /// The same board with this side to move, whether or not a game could reach it.
    #[inline]
    pub fn with_turn(self, turn: Side) -> Position {
        Position { turn, ..self }
    }

    pub(super) fn empty(turn: Side) -> Position {
        Position { by_side: [0; 2], by_role: [0; 7], turn }
    }

    #[inline]
    pub(super) fn toggle(&mut self, piece: Piece, set: Bitboard) {
        self.by_side[piece.side as usize] ^= set;
        self.by_role[piece.role as usize] ^= set;
    }

    /// A side's points, without Han's extra 1.5.
    #[inline]
    pub fn material(&self, side: Side) -> u32 {
        Role::ALL.into_iter().map(|role| role.points() * self.count(Piece { side, role })).sum()
    }

    #[inline(always)]
    pub(super) fn generals_face(&self) -> bool {
        let [cho, han] = Side::ALL.map(|side| self.general(side));
        cho.file() == han.file() && TABLES.approaches(han).path(cho) & self.occupied() == 0
    }

    #[inline(always)]
    pub(super) fn has_lost_a_piece(&self) -> bool {
        self.occupied().count_ones() < FULL_SET
    }

    /// Where a side's pieces stand.
    #[inline]
    pub fn side(&self, side: Side) -> Bitboard {
        self.by_side[side as usize]
    }

    /// Where the pieces of a role stand.
    #[inline]
    pub fn role(&self, role: Role) -> Bitboard {
        self.by_role[role as usize]
    }

    /// Where the pieces like this one stand.
    #[inline]
    pub fn holding(&self, piece: Piece) -> Bitboard {
        self.side(piece.side) & self.role(piece.role)
    }

    /// Where any piece stands.
    #[inline]
    pub fn occupied(&self) -> Bitboard {
        self.by_side[0] | self.by_side[1]
    }
}
