//! What goes into an activity, and what comes out.

use std::sync::Arc;

use super::engine_request::Reply;
use super::{Activity, EditorCommand, FollowedStudy, RoomGame, StudyCommand};
use crate::learn::Exercise;
use janggi_online::RoomAction;
use janggi_records::{Cause, Edit};
use janggi_rules::{Move, Point, Refusal, Side};
use janggi_table::{Action, Table};

/// Those from `Reply` on come from the computer, the room and the store. The rest are the player's,
/// and work only for a side that is played at this device.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// A move or a pass, which may be asked about first.
    Move(Move),
    /// The same, in either notation.
    Type(String),
    /// A piece was picked up.
    Pick,
    /// A point was tapped where nothing could be picked up.
    Touch(Point),
    /// Clears a refusal or a hint.
    Dismiss,
    /// Something done at the table, with no further question.
    Act(Side, Action),
    /// Accepts the computer's offer to resign, or plays on.
    AnswerResignation {
        accepts: bool,
    },
    /// To the next exercise of a course.
    NextExercise,
    /// To the start of the present one.
    RestartExercise,
    Hint,
    Flip,
    Seek(Seek),
    /// Looks back from the last move, for a screen that has no room for the list.
    ShowMoves,
    /// Leaves a live game's past, a side line, or a move that the coach has warned of.
    Return,
    /// Proposes a rematch, or accepts one.
    Rematch,
    DeclineRematch,
    NewGame {
        is_confirmed: bool,
    },
    Review,
    Study(StudyCommand),
    Editor(EditorCommand),
    /// What the activity's `EngineRequest` asked for.
    Reply(Reply),
    Follow(Box<RoomGame>),
    /// The same for a game that is watched.
    Watch(Box<Table>),
    FollowStudy(Box<FollowedStudy>),
    /// Whether a study may use the engine and the explorer.
    AllowHelp(bool),
    /// The whole of an exercise's course, once it has been fetched.
    SetExercises(Arc<[Exercise]>),
    /// With the id that the store has given it.
    SavedAs(u64),
}

/// A step through the moves. It changes what the board shows, never the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seek {
    First,
    Previous,
    Next,
    Last,
    /// To the position after this many moves.
    To(usize),
}

impl Seek {
    /// How many moves are shown afterwards.
    pub(super) fn target(self, shown: usize, last: usize) -> usize {
        match self {
            Seek::First => 0,
            Seek::Previous => shown.saturating_sub(1),
            Seek::Next => last.min(shown + 1),
            Seek::Last => last,
            Seek::To(ply) => last.min(ply),
        }
    }
}

/// The settings that change what a command does.
#[derive(Clone, Copy, Default)]
pub struct Preferences {
    pub confirm_moves: bool,
    /// Whether to warn before a piece is left hanging against the first levels.
    pub coach: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Moved {
        captured: bool,
        /// By check or by bikjang.
        threatens: bool,
    },
    TookBack,
    /// The board shows another of the game's positions.
    Looked,
    /// The player changed a study.
    Edited(Vec<Edit>),
    /// The change would have passed a limit.
    EditRefused(Cause),
    /// The editor's board changed.
    SetUp,
    Proposed,
    Declined,
    Ended,
    /// With the move, if one was tried.
    Refused(Refusal, Option<Move>),
    /// An allowed move that does not do the exercise.
    Missed,
    Solved(Exercise),
    /// A wrong move was tried in it, or a hint taken.
    Failed(Exercise),
    /// Nothing was done; the player must agree first.
    Ask(Question),
    /// For the room, which alone changes an online game.
    Send(RoomAction),
    /// This should be put on the board instead.
    Open(Box<Activity>),
    EngineFailed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Question {
    Move(Side, Move),
    /// The move would end the game; with the winner, unless it is drawn.
    Bikjang(Side, Move, Option<Side>),
    /// A pass by the side that trails, where two in a row go to points.
    LosingPass(Side, Move),
    NewGame,
}

impl Question {
    /// The move that is asked about, if it is one.
    pub fn subject(self) -> Option<Move> {
        match self {
            Question::Move(_, mv) | Question::Bikjang(_, mv, _) | Question::LosingPass(_, mv) => {
                Some(mv)
            }
            Question::NewGame => None,
        }
    }

    pub fn agreement(self) -> Command {
        match self {
            Question::Move(side, mv)
            | Question::Bikjang(side, mv, _)
            | Question::LosingPass(side, mv) => Command::Act(side, Action::Play(mv)),
            Question::NewGame => Command::NewGame { is_confirmed: true },
        }
    }
}
