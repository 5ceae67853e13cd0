//! Why a move is not allowed.

use super::bitboard::points;
use super::geometry::{could_reach, forward, has_shape, path};
use super::{Move, Piece, Point, Position, Role};

/// Why a move is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The first point is empty.
    #[error("there is no piece on that point")]
    NoPiece,
    /// The piece belongs to the side that is not to move.
    #[error("that piece belongs to the other side")]
    OpponentsPiece,
    /// The mover's own piece stands on the second point.
    #[error("a piece cannot land on its own side's")]
    OwnPiece,
    /// A piece of this role never moves like that.
    #[error("the {} does not move that way", .0.name())]
    WrongShape(Role),
    /// The general or a guard would leave the palace.
    #[error("generals and guards stay in their palace")]
    LeavesPalace,
    /// A soldier would retreat.
    #[error("a soldier never moves back")]
    Backward,
    /// The piece on this point blocks a horse or an elephant.
    #[error("the leg is blocked on {0}")]
    BlockedLeg(Point),
    /// The piece on this point blocks a chariot.
    #[error("the line is blocked on {0}")]
    BlockedLine(Point),
    /// A cannon has nothing to jump.
    #[error("a cannon needs a piece to jump")]
    NoScreen,
    /// A cannon would jump two pieces or more.
    #[error("a cannon jumps only one piece")]
    TooManyScreens,
    /// A cannon would jump the cannon on this point.
    #[error("a cannon cannot jump the cannon on {0}")]
    CannonOverCannon(Point),
    /// A cannon would capture a cannon.
    #[error("a cannon cannot capture a cannon")]
    CannonTakesCannon,
    /// The piece on this point would attack the mover's general.
    #[error("the general would be in check from {0}")]
    LeavesCheck(Point),
    /// A side in check may not pass.
    #[error("there is no pass in check")]
    PassInCheck,
    /// The position would occur a third time.
    #[error("the position would occur a third time")]
    Repetition,
    /// The position would occur a fourth time, under the modern rules.
    #[error("the position would occur a fourth time")]
    FourthRepetition,
    /// A piece would go to and fro a third time, under the modern rules.
    #[error("the piece would go to and fro a third time")]
    ToAndFro,
}

impl Position {
    /// Checks one move against the movement and check rules.
    pub(super) fn judge(&self, mv: Move) -> Result<(), Refusal> {
        let piece = self.piece_at(mv.from).ok_or(Refusal::NoPiece)?;
        if piece.side != self.turn() {
            return Err(Refusal::OpponentsPiece);
        }
        if mv == self.pass() {
            return if self.in_check() { Err(Refusal::PassInCheck) } else { Ok(()) };
        }
        judge_shape(piece, mv)?;
        if self.piece_at(mv.to).is_some_and(|target| target.side == piece.side) {
            return Err(Refusal::OwnPiece);
        }
        self.judge_path(piece.role, mv)?;
        match points(self.after(mv).attackers_of(piece.side)).next() {
            Some(attacker) => Err(Refusal::LeavesCheck(attacker)),
            None => Ok(()),
        }
    }

    fn judge_path(&self, role: Role, mv: Move) -> Result<(), Refusal> {
        let blockers = path(mv.from, mv.to) & self.occupied();
        let nearest = points(blockers).min_by_key(|point| {
            (point.file() - mv.from.file()).abs() + (point.rank() - mv.from.rank()).abs()
        });
        let is_cannon =
            |point| self.piece_at(point).is_some_and(|piece| piece.role == Role::Cannon);
        match (role, nearest) {
            (Role::Cannon, None) => Err(Refusal::NoScreen),
            (Role::Cannon, Some(screen)) if is_cannon(screen) => {
                Err(Refusal::CannonOverCannon(screen))
            }
            (Role::Cannon, _) if blockers.count_ones() > 1 => Err(Refusal::TooManyScreens),
            (Role::Cannon, _) if is_cannon(mv.to) => Err(Refusal::CannonTakesCannon),
            (Role::Cannon, _) | (_, None) => Ok(()),
            (Role::Chariot, Some(blocker)) => Err(Refusal::BlockedLine(blocker)),
            (_, Some(blocker)) => Err(Refusal::BlockedLeg(blocker)),
        }
    }
}

fn judge_shape(piece: Piece, Move { from, to }: Move) -> Result<(), Refusal> {
    if could_reach(piece, from, to) {
        Ok(())
    } else if has_shape(piece, from, to) {
        Err(Refusal::LeavesPalace)
    } else if piece.role == Role::Soldier && (to.rank() - from.rank()) * forward(piece.side) < 0 {
        Err(Refusal::Backward)
    } else {
        Err(Refusal::WrongShape(piece.role))
    }
}
