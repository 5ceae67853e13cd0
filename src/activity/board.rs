//! What the board is handed to draw. It needs no rule to do so.

use super::{Activity, Players, Remark};
use crate::rules::bitboard::points;
use crate::rules::geometry::path;
use crate::rules::{Ending, Move, Point, Position, Refusal, Side};

#[derive(Clone, Debug, PartialEq)]
pub struct BoardView {
    pub position: Position,
    pub bottom: Side,
    /// The side whose pieces can be picked up here and now.
    pub movable: Option<Side>,
    /// What those pieces can do, without the pass.
    pub moves: Vec<Move>,
    pub last_move: Option<Move>,
    /// The general in check, and the pieces that attack it.
    pub check: Option<(Point, Vec<Point>)>,
    pub is_checkmate: bool,
    /// The generals, while they are in bikjang.
    pub bikjang: Option<[Point; 2]>,
    pub marks: Vec<Mark>,
    /// Whether two people play across it.
    pub is_shared: bool,
}

/// Something that the program points out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Suggestion(Move),
    /// What stands in a refused move's way.
    Obstacle(Point),
    /// Where a cannon lacked a piece to jump.
    Gap(Point),
    /// The check that a refused move would allow.
    Threat(Move),
    /// A piece that a lesson speaks of.
    Named(Point),
}

impl BoardView {
    pub fn may_pick(&self, point: Point) -> bool {
        self.position.piece_at(point).is_some_and(|piece| Some(piece.side) == self.movable)
    }

    pub fn destinations(&self, from: Point) -> impl Iterator<Item = Point> {
        self.moves.iter().filter(move |mv| mv.from == from).map(|mv| mv.to)
    }
}

impl Activity {
    pub fn board(&self) -> BoardView {
        let game = self.shown();
        let position = *game.position();
        let movable = self.mover().filter(|&side| self.acts_for(side));
        let moves = game.legal_moves().iter().filter(|mv| movable.is_some() && !mv.is_pass());
        let general = position.general(position.turn());
        BoardView {
            position,
            bottom: self.bottom,
            movable,
            moves: moves.copied().collect(),
            last_move: game.moves().last().copied(),
            check: position.in_check().then(|| (general, position.checkers().collect())),
            is_checkmate: game.outcome().is_some_and(|outcome| outcome.reason == Ending::Checkmate),
            bikjang: game.bikjang().then(|| Side::ALL.map(|side| position.general(side))),
            marks: self.marks(),
            is_shared: self.as_play().is_some_and(|play| play.players() == Players::ONE_DEVICE),
        }
    }

    fn marks(&self) -> Vec<Mark> {
        match self.remark {
            Some(Remark::Hint(Some(mv))) => vec![Mark::Suggestion(mv)],
            Some(Remark::Refused(refusal, Some(mv))) => {
                obstacles(self.shown().position(), mv, refusal)
            }
            _ => {
                let fault = self.as_study().and_then(|study| study.fault());
                let attempt = self.as_attempt().filter(|attempt| !attempt.is_solved());
                let named = attempt.into_iter().flat_map(|it| it.exercise().named(it.game()));
                let better = fault.map(|(_, better)| Mark::Suggestion(better));
                named.map(Mark::Named).chain(better).collect()
            }
        }
    }
}

fn obstacles(position: &Position, mv: Move, refusal: Refusal) -> Vec<Mark> {
    let passed = points(path(mv.from, mv.to));
    match refusal {
        Refusal::BlockedLeg(point)
        | Refusal::BlockedLine(point)
        | Refusal::CannonOverCannon(point) => vec![Mark::Obstacle(point)],
        Refusal::NoScreen => passed.map(Mark::Gap).chain([Mark::Obstacle(mv.to)]).collect(),
        Refusal::TooManyScreens => {
            passed.filter(|&point| position.piece_at(point).is_some()).map(Mark::Obstacle).collect()
        }
        Refusal::LeavesCheck(attacker) => {
            let general = position.after(mv).general(position.turn());
            vec![Mark::Threat(Move { from: attacker, to: general }), Mark::Obstacle(mv.to)]
        }
        Refusal::GameOver | Refusal::NoPiece | Refusal::OpponentsPiece | Refusal::PassInCheck => {
            Vec::new()
        }
        _ => vec![Mark::Obstacle(mv.to)],
    }
}
