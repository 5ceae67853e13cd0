//! The one thing that the players most need to know now. The app puts it into words.

use super::{
    Activity, Attempt, Challenge, Kind, MistakeLine, Play, Player, Refutation, Remark, Rematch,
    RoomGame, Stage, Study, Tool,
};
use janggi_engine::explanation::{Purpose, Reason};
use janggi_engine::review::Fault;
use janggi_engine::tactics::Hanging;
use janggi_online::Status;
use janggi_openings::{Formation, OPENING_MOVES, Opening};
use janggi_records::Cause;
use janggi_rules::{FenError, Move, Outcome, Refusal, Side};

#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "testing", derive(strum::EnumDiscriminants))]
#[cfg_attr(feature = "testing", strum_discriminants(name(NoticeKind), derive(strum::VariantArray)))]
pub enum Notice {
    Refused(Refusal),
    NotAMove(Cause),
    /// Without a move while the engine looks for one.
    Hint(Option<Move>, Option<Purpose>),
    /// The coach's, of the move that is shown.
    Warning(Hanging),
    EngineDown,

    Connection(Status),
    LookingBack,
    Over(Outcome, Option<Rematch>),
    Proposal(Side),
    Declined,
    OffersResignation,
    /// Check, bikjang or both, against the side to move.
    Threat {
        check: bool,
        bikjang: bool,
        answers_check: bool,
    },
    CheckAnswered,
    BothPassed,
    Passed(Side),
    /// The computer's opening is over, without the one that it was asked for.
    GaveUp(Formation),
    Turn(Side, Player),

    SideLine,
    EditRefused(Cause),
    /// The pen is held.
    Drawing,
    /// With the better move.
    Fault(Fault, Reason, Move),
    /// One of a mistake's lines is on the board.
    Demonstration(MistakeLine, Reason),
    /// A study's position with nothing to remark on.
    Points,

    Task,
    Missed,
    GoOn,
    /// False for a move that is only about as good as the best.
    Solved {
        is_best: bool,
    },
    Refuted(Refutation),
    /// In a challenge by checks only.
    MustCheck,
    /// The engine looks for a defence, or judges a try.
    Thinking,
    Escaped,
    NoMate,

    /// What the editor's board lacks to be a position.
    NotAPosition(FenError),
    AlreadyMate,
    /// The editor's board is a position; with how a tap changes it.
    Editing(Tool),
}

impl Activity {
    pub fn notice(&self) -> Notice {
        match (self.remark, &self.kind) {
            (Some(Remark::Refused(refusal, _)), _) if self.mover().is_some() => {
                Notice::Refused(refusal)
            }
            (Some(Remark::NotAMove(cause)), _) => Notice::NotAMove(cause),
            (Some(Remark::EditRefused(cause)), _) => Notice::EditRefused(cause),
            (Some(Remark::NoMate), _) => Notice::NoMate,
            (Some(Remark::Missed), Kind::Challenge(_)) => Notice::MustCheck,
            (Some(Remark::Missed), Kind::Attempt(attempt)) if attempt.can_take_back() => {
                attempt.notice()
            }
            (Some(Remark::Missed), _) => Notice::Missed,
            (Some(Remark::SeekingHint(mv)), _) if self.mover().is_some() => Notice::Hint(mv, None),
            (Some(Remark::Hint(mv, purpose)), _) if self.mover().is_some() => {
                Notice::Hint(Some(mv), purpose)
            }
            (_, Kind::Play(play)) if play.past().is_some() => Notice::LookingBack,
            (_, Kind::Play(_) | Kind::Challenge(_) | Kind::Attempt(_)) if self.is_stalled() => {
                Notice::EngineDown
            }
            (remark, Kind::Play(play)) => play.notice(remark == Some(Remark::Declined)),
            (_, Kind::Study(study)) => study.notice(self.is_stalled()),
            (_, Kind::Attempt(attempt)) => attempt.notice(),
            (_, Kind::Challenge(challenge)) => challenge.notice(),
            (_, Kind::Editor(editor)) => match editor.game() {
                Ok(game) if game.outcome().is_some() => Notice::AlreadyMate,
                Ok(_) => Notice::Editing(editor.tool()),
                Err(error) => Notice::NotAPosition(error),
            },
        }
    }
}

impl Play {
    /// A broken connection comes first, unless the game is over or a threat can still be answered.
    fn notice(&self, was_declined: bool) -> Notice {
        if let Some(outcome) = self.table().game().outcome() {
            return Notice::Over(outcome, self.room().and_then(|room| room.rematch));
        }
        let notice = self.notice_of_position(was_declined);
        let is_urgent = matches!(notice, Notice::Proposal(_) | Notice::Threat { .. });
        let is_asked = |room: &RoomGame| notice == Notice::Proposal(room.side.opponent());
        match self.room() {
            Some(room) if room.is_own_turn() && is_urgent => notice,
            Some(room) if room.may_act && is_asked(room) => notice,
            Some(room) if room.status != Status::Connected || room.is_unsaved() => {
                Notice::Connection(room.status)
            }
            _ => notice,
        }
    }

    fn notice_of_position(&self, was_declined: bool) -> Notice {
        let game = self.table().game();
        let turn = game.position().turn();
        let (check, bikjang) = (game.position().in_check(), game.bikjang());
        let answers_check = matches!(game.positions(), [.., before, _] if before.in_check());
        if let Some((_, hanging)) = self.warning() {
            Notice::Warning(hanging)
        } else if let Some(proposer) = self.table().proposer() {
            Notice::Proposal(proposer)
        } else if self.is_resignation_offered() {
            Notice::OffersResignation
        } else if check || bikjang {
            Notice::Threat { check, bikjang, answers_check }
        } else if was_declined {
            Notice::Declined
        } else if let Some(formation) = self.abandoned_formation() {
            Notice::GaveUp(formation)
        } else if answers_check {
            Notice::CheckAnswered
        } else if game.both_passed() {
            Notice::BothPassed
        } else if game.moves().last().is_some_and(|mv| mv.is_pass()) {
            Notice::Passed(turn.opponent())
        } else {
            Notice::Turn(turn, self.players()[turn])
        }
    }

    /// It is told once, at the player's first turn after the opening that has no other news.
    fn abandoned_formation(&self) -> Option<Formation> {
        let (game, players) = (self.table().game(), self.players());
        let (wanted, own) = (players.formation?, players.own_side()?);
        let is_calm = |&played: &usize| {
            let position = &game.positions()[played];
            let is_threatened = position.in_check() || game.rules().bikjang(position);
            position.turn() == own && !is_threatened && !game.moves()[played - 1].is_pass()
        };
        let told_at = (2 * OPENING_MOVES - 1..=game.moves().len()).find(is_calm);
        let (opening, side) = (Opening::of(&game.positions()[0], game.moves()), own.opponent());
        // A game that was taken up from some other position has no opening.
        let has_opening = opening.arrangements[side as usize].is_some() || !players.is_retry;
        let is_due = told_at == Some(game.moves().len()) && has_opening;
        (is_due && opening.formations[side as usize] != Some(wanted)).then_some(wanted)
    }
}

impl Study {
    fn notice(&self, is_stalled: bool) -> Notice {
        let mistake = self.mistake().filter(|_| !self.shows_summary());
        let fault = mistake.and_then(|(_, fault, explanation)| {
            Some(match self.lesson() {
                Some(lesson) => Notice::Demonstration(lesson, explanation.reason),
                None => Notice::Fault(fault, explanation.reason, *explanation.better.first()?),
            })
        });
        match fault {
            _ if self.holds_pen() => Notice::Drawing,
            Some(notice) => notice,
            None if self.branch().is_some() => Notice::SideLine,
            None if is_stalled => Notice::EngineDown,
            None => Notice::Points,
        }
    }
}

impl Attempt {
    fn notice(&self) -> Notice {
        match self.stage() {
            Stage::Asking if self.is_fresh() => Notice::Task,
            Stage::Asking => Notice::GoOn,
            Stage::Judging => Notice::Thinking,
            Stage::Missed => Notice::Missed,
            Stage::Refuted(refutation) => Notice::Refuted(refutation),
            Stage::Solved { is_best } => Notice::Solved { is_best },
        }
    }
}

impl Challenge {
    fn notice(&self) -> Notice {
        if self.is_solved() {
            Notice::Solved { is_best: true }
        } else if self.has_failed() {
            Notice::Escaped
        } else if self.mover() != Some(self.side()) {
            Notice::Thinking
        } else if self.game().moves().is_empty() {
            Notice::Task
        } else {
            Notice::GoOn
        }
    }
}
