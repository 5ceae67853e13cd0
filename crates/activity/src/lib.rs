//! What is on the board: a game, a study, an exercise, a challenge or the editor. No Bevy and no
//! I/O.
//!
//! An `Activity` takes `Command`s and gives `Event`s. What to draw is its `BoardView` and its
//! `Notice`, what may be done is its `Offer`s, and what it waits for from the program is its
//! `EngineRequest`.

mod apply;
mod attempt;
mod board;
mod challenge;
mod command;
mod courtesy;
mod editor;
mod engine_request;
pub mod learn;
mod notice;
mod offers;
mod play;
mod players;
mod study;
#[cfg(test)]
mod tests;

pub use attempt::{Attempt, Refutation, Stage};
pub use board::{BoardView, Mark};
pub use challenge::Challenge;
pub use command::{Command, Event, Preferences, Question, Seek};
pub use editor::{Editor, EditorCommand, Tool};
pub use engine_request::{EngineRequest, Reply};
pub use notice::Notice;
#[cfg(feature = "testing")]
pub use notice::NoticeKind;
pub use offers::{Availability, Offer};
pub use play::{GameState, Play, Rematch, RoomGame};
pub use players::{Player, Players};
pub use study::{FollowedStudy, MistakeLine, MoveRow, OwnGame, Solving, Study, StudyCommand};
pub use study::{Guess, GuessStage};

use std::sync::Arc;

use crate::learn::{Course, Exercise};
use janggi_engine::explanation::Purpose;
use janggi_records::{Cause, Record};
use janggi_rules::{Game, Move, Refusal, RuleSet, Setup, Side};
use janggi_table::Table;

#[derive(Clone, Debug, PartialEq)]
pub struct Activity {
    kind: Kind,
    /// The side that sits at the bottom of the screen.
    bottom: Side,
    remark: Option<Remark>,
    /// Whether the engine failed to answer when it was last asked.
    is_engine_down: bool,
}

#[derive(Clone, Debug, PartialEq)]
enum Kind {
    Play(Box<Play>),
    Study(Box<Study>),
    Attempt(Box<Attempt>),
    Challenge(Box<Challenge>),
    Editor(Box<Editor>),
}

/// A passing word on the last command, kept until the board changes.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Remark {
    /// With the move, if one was tried.
    Refused(Refusal, Option<Move>),
    NotAMove(Cause),
    EditRefused(Cause),
    /// A hint was asked for in a problem that has no solution.
    NoMate,
    Missed,
    Declined,
    /// The engine looks for a move, or for the purpose of this one.
    SeekingHint(Option<Move>),
    Hint(Move, Option<Purpose>),
}

impl Activity {
    fn new(kind: Kind) -> Activity {
        let mut activity =
            Activity { kind, bottom: Side::Cho, remark: None, is_engine_down: false };
        activity.bottom = activity.own_side().unwrap_or(Side::Cho);
        activity
    }

    pub fn play(table: Table, players: Players) -> Activity {
        Activity::new(Kind::Play(Box::new(Play::new(table, players))))
    }

    /// Goes on with a stored game.
    pub fn resume(id: u64, state: GameState) -> Activity {
        Activity::play(state.table, state.players).facing(state.bottom).kept_as(id)
    }

    pub fn watch(table: Table) -> Activity {
        Activity::play(table, Players::WATCHED)
    }

    pub fn in_room(game: RoomGame) -> Activity {
        Activity::new(Kind::Play(Box::new(Play::in_room(game))))
    }

    /// Whatever was opened or linked: a problem to solve, or else a study.
    pub fn open(record: &Record) -> Activity {
        let challenge = Challenge::new(record).map(|it| Kind::Challenge(Box::new(it)));
        challenge.map_or_else(|| Activity::study(record), Activity::new)
    }

    /// A record, from where it says to open.
    pub fn study(record: &Record) -> Activity {
        Activity::new(Kind::Study(Box::new(Study::of_record(record))))
    }

    /// One of this device's games, from its end, as the player saw it.
    pub fn review(own: OwnGame) -> Activity {
        let bottom = own.state.bottom;
        Activity::new(Kind::Study(Box::new(Study::of_own_game(own)))).facing(bottom)
    }

    /// A course, from the exercise with that index if there is one.
    pub fn attempt(course: Course, exercises: Arc<[Exercise]>, index: usize) -> Option<Activity> {
        Some(Activity::new(Kind::Attempt(Box::new(Attempt::new(course, exercises, index)?))))
    }

    pub fn editor(rules: RuleSet, setup: Setup) -> Activity {
        Activity::new(Kind::Editor(Box::new(Editor::new(rules, setup))))
    }

    pub fn kept_as(mut self, id: u64) -> Activity {
        self.apply(Command::SavedAs(id), Preferences::default());
        self
    }

    /// What it is stored under, once it is a game or a study that has one.
    pub fn id(&self) -> Option<u64> {
        self.as_play().and_then(Play::id).or_else(|| self.as_study()?.id())
    }

    /// For a study of a file's or a link's game, with that game as it came.
    pub fn with_original(mut self, original: Option<Record>) -> Activity {
        if let Kind::Study(study) = &mut self.kind {
            study.set_original(original);
        }
        self
    }

    /// For a study that is opened again as it was left, so that its edits can still be undone.
    pub fn with_undo_of(mut self, earlier: &Study) -> Activity {
        if let Kind::Study(study) = &mut self.kind {
            study.take_undo_from(earlier);
        }
        self
    }

    pub fn facing(self, bottom: Side) -> Activity {
        Activity { bottom, ..self }
    }

    pub fn as_play(&self) -> Option<&Play> {
        if let Kind::Play(play) = &self.kind { Some(play) } else { None }
    }

    pub fn as_study(&self) -> Option<&Study> {
        if let Kind::Study(study) = &self.kind { Some(study) } else { None }
    }

    pub fn as_attempt(&self) -> Option<&Attempt> {
        if let Kind::Attempt(attempt) = &self.kind { Some(attempt) } else { None }
    }

    pub fn as_challenge(&self) -> Option<&Challenge> {
        if let Kind::Challenge(challenge) = &self.kind { Some(challenge) } else { None }
    }

    pub fn as_editor(&self) -> Option<&Editor> {
        if let Kind::Editor(editor) = &self.kind { Some(editor) } else { None }
    }

    pub fn bottom(&self) -> Side {
        self.bottom
    }

    /// The game as the board shows it.
    pub fn shown(&self) -> &Game {
        match &self.kind {
            Kind::Play(play) => play.shown(),
            Kind::Study(study) => study.shown(),
            Kind::Attempt(attempt) => attempt.game(),
            Kind::Challenge(challenge) => challenge.game(),
            Kind::Editor(editor) => editor.last_game(),
        }
    }

    /// The game whose moves are listed and stepped through.
    pub fn line(&self) -> &Game {
        match &self.kind {
            Kind::Play(play) => play.table().game(),
            Kind::Study(study) => study.line(),
            Kind::Attempt(attempt) => attempt.game(),
            Kind::Challenge(challenge) => challenge.game(),
            Kind::Editor(editor) => editor.last_game(),
        }
    }

    /// The game that a move would be made in.
    fn playable(&self) -> &Game {
        self.as_study().map_or(self.line(), Study::shown)
    }

    /// The one side that is the player's, unless both or neither are.
    pub fn own_side(&self) -> Option<Side> {
        match &self.kind {
            Kind::Play(play) => play.players().own_side(),
            Kind::Study(study) => study.players().own_side(),
            Kind::Attempt(attempt) => Some(attempt.side()),
            Kind::Challenge(challenge) => Some(challenge.side()),
            Kind::Editor(_) => None,
        }
    }

    /// The side to move on the board as it is shown, if a move can be made there.
    pub fn mover(&self) -> Option<Side> {
        match &self.kind {
            Kind::Play(play) => {
                play.table().mover().filter(|_| play.past().is_none() && play.warning().is_none())
            }
            Kind::Study(study) => study.mover(),
            Kind::Attempt(attempt) => attempt.mover(),
            Kind::Challenge(challenge) => challenge.mover(),
            Kind::Editor(_) => None,
        }
    }

    /// Whether someone at this device may act for a side now.
    pub fn acts_for(&self, side: Side) -> bool {
        match &self.kind {
            Kind::Play(play) => play.acts_for(side),
            Kind::Study(study) => study.may_edit(),
            Kind::Attempt(_) | Kind::Challenge(_) => self.own_side() == Some(side),
            Kind::Editor(_) => true,
        }
    }

    /// What is to be stored, once there is a game.
    pub fn game_state(&self) -> Option<GameState> {
        let play = self.as_play().filter(|play| play.table().arranging().is_none())?;
        Some(GameState {
            players: play.players(),
            table: play.table().clone(),
            bottom: self.bottom,
        })
    }

    /// The game or the study as a record.
    pub fn record(&self) -> Record {
        match &self.kind {
            Kind::Play(play) => play.players().record(play.table().game()),
            Kind::Study(study) => {
                Record { opens_at: study.place().to_vec(), ..study.record().clone() }
            }
            Kind::Challenge(challenge) => challenge.record().clone(),
            Kind::Attempt(_) | Kind::Editor(_) => Record::from(self.line()),
        }
    }
}
