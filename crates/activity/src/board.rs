//! What the board is handed to draw. It needs no rule to do so.

use super::{Activity, Attempt, Editor, MistakeLine, Play, Players, Remark, Stage, Study, Tool};
use janggi_records::{Colour, Shape};
use janggi_rules::bitboard::points;
use janggi_rules::geometry::path;
use janggi_rules::{Ending, FenError, Move, Point, Position, Refusal, Setup, Side};

#[derive(Clone, Debug, PartialEq)]
pub struct BoardView {
    pub position: Setup,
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
    /// The players' own arrows and circles.
    pub shapes: Vec<Shape>,
    /// What the right button draws in, where shapes can be drawn.
    pub ink: Option<Colour>,
    /// Whether every pointer draws.
    pub holds_pen: bool,
    /// Whether any piece can be picked up and put anywhere, or off the board.
    pub is_free: bool,
    /// Whether two people play across it.
    pub is_shared: bool,
}

/// Something that the program points out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Suggestion(Move),
    /// A mistake, or a move of the line that punishes one.
    Warning(Move),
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
        self.position
            .piece_at(point)
            .is_some_and(|it| self.is_free || Some(it.side) == self.movable)
    }

    pub fn destinations(&self, from: Point) -> impl Iterator<Item = Point> {
        self.moves.iter().filter(move |mv| mv.from == from).map(|mv| mv.to)
    }
}

impl Activity {
    pub fn board(&self) -> BoardView {
        if let Some(editor) = self.as_editor() {
            return editor.board(self.bottom);
        }
        let (game, study) = (self.shown(), self.as_study());
        let holds_pen = study.is_some_and(Study::holds_pen);
        let position = *game.position();
        let movable = self.mover().filter(|&side| self.acts_for(side) && !holds_pen);
        let moves = game.legal_moves().iter().filter(|mv| movable.is_some() && !mv.is_pass());
        let general = position.general(position.turn());
        BoardView {
            position: position.into(),
            bottom: self.bottom,
            movable,
            moves: moves.copied().collect(),
            last_move: game.moves().last().copied(),
            check: position.in_check().then(|| (general, position.checkers().collect())),
            is_checkmate: game.outcome().is_some_and(|outcome| outcome.reason == Ending::Checkmate),
            bikjang: game.bikjang().then(|| Side::ALL.map(|side| position.general(side))),
            marks: self.marks(),
            shapes: study.map(|it| it.annotation().shapes.clone()).unwrap_or_default(),
            ink: study.filter(|it| it.may_edit()).map(Study::colour),
            holds_pen,
            is_free: false,
            is_shared: self.as_play().is_some_and(|play| play.players() == Players::ONE_DEVICE),
        }
    }

    fn marks(&self) -> Vec<Mark> {
        match self.remark {
            Some(Remark::Hint(mv, _) | Remark::SeekingHint(Some(mv))) => vec![Mark::Suggestion(mv)],
            Some(Remark::Refused(refusal, Some(mv))) => {
                obstacles(self.shown().position(), mv, refusal)
            }
            _ => {
                let asking = self.as_attempt().filter(|it| it.stage() == Stage::Asking);
                let named = asking.into_iter().flat_map(|it| it.exercise().named(it.game()));
                let threat = self.as_play().and_then(Play::warning).map(|(_, it)| it.capture);
                let warning = threat.or(self.as_attempt().and_then(Attempt::warning));
                let advice = self.as_study().and_then(Study::mark_of_advice);
                named.map(Mark::Named).chain(warning.map(Mark::Warning)).chain(advice).collect()
            }
        }
    }
}

impl Study {
    /// Always a move that can be made in the position that is shown.
    fn mark_of_advice(&self) -> Option<Mark> {
        let taught = if self.lesson() == Some(MistakeLine::Better) {
            Mark::Suggestion
        } else {
            Mark::Warning
        };
        let best = self.lines().and_then(|lines| lines.best()).filter(|_| self.lesson().is_none());
        best.map(Mark::Suggestion)
            .or(self.coming_move().filter(|_| !self.shows_summary()).map(taught))
    }
}

impl Editor {
    fn board(&self, bottom: Side) -> BoardView {
        let setup = self.setup();
        let is_at_fault = |&(point, piece): &(Point, _)| match setup.position() {
            Err(FenError::OutsidePalace(stray)) => point == stray,
            Err(FenError::TooMany(extra)) => piece == extra,
            _ => false,
        };
        BoardView {
            position: setup,
            bottom,
            movable: None,
            moves: Vec::new(),
            last_move: None,
            check: None,
            is_checkmate: false,
            bikjang: None,
            marks: setup.pieces().filter(is_at_fault).map(|(at, _)| Mark::Obstacle(at)).collect(),
            shapes: Vec::new(),
            ink: None,
            holds_pen: false,
            is_free: self.tool() == Tool::Move,
            is_shared: false,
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
