//! What is on the board: a game, a study, an exercise, a challenge or the editor. No Bevy and
//! no I/O.
//!
//! An `Activity` takes `Command`s and gives `Event`s. What to draw is its `BoardView` and its
//! `Notice`, what may be done is its `Offer`s, and what it waits for from the program is its `Need`.

mod attempt;
mod board;
mod challenge;
mod command;
mod editor;
mod need;
mod notice;
mod offers;
mod play;
mod players;
mod study;
#[cfg(test)]
mod tests;

pub use attempt::Attempt;
pub use board::{BoardView, Mark};
pub use challenge::Challenge;
pub use command::{Command, Event, Preferences, Question, Seek};
pub use editor::{Editor, EditorCommand, Tool};
pub use need::{Need, Reply};
pub use notice::Notice;
#[cfg(test)]
pub use notice::NoticeKind;
pub use offers::{Availability, Offer};
pub use play::{GameState, Play, Rematch, RoomGame};
pub use players::{Player, Players};
pub use study::{MoveRow, OwnGame, SharedStudy, Solving, Study, StudyCommand};

use crate::learn::Exercise;
use crate::records::{Cause, Record, parse_move};
use crate::rules::{Game, Move, Point, Refusal, RuleSet, Setup, Side};
use crate::table::{Action, Table};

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
    /// Without a move while the engine looks for one.
    Hint(Option<Move>),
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
    pub fn resume(file: String, state: GameState) -> Activity {
        Activity::play(state.table, state.players).facing(state.bottom).kept_as(file)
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

    pub fn attempt(exercise: Exercise) -> Activity {
        Activity::new(Kind::Attempt(Box::new(Attempt::new(exercise))))
    }

    pub fn editor(rules: RuleSet, setup: Setup) -> Activity {
        Activity::new(Kind::Editor(Box::new(Editor::new(rules, setup))))
    }

    /// With the name that it is stored under.
    pub fn kept_as(mut self, file: String) -> Activity {
        self.apply(Command::SavedAs(file), Preferences::default());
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
            Kind::Play(play) => play.past().unwrap_or(play.table().game()),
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
            Kind::Play(play) => play.table().mover().filter(|_| play.past().is_none()),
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

    /// Carries a command out. One that does not fit the moment changes nothing.
    pub fn apply(&mut self, command: Command, preferences: Preferences) -> Vec<Event> {
        let setup = self.as_editor().map(|editor| (editor.setup(), self.line().rules()));
        let mut events = match command {
            Command::Move(mv) => self.try_move(mv, preferences),
            Command::Type(text) => match parse_move(self.playable().position(), &text) {
                Ok(mv) => self.try_move(mv, preferences),
                Err(cause) => self.set_remark(Some(Remark::NotAMove(cause))),
            },
            Command::Pick => {
                let hint = self.remark.filter(|remark| matches!(remark, Remark::Hint(_)));
                self.set_remark(hint)
            }
            Command::Touch(point) => self.touch(point),
            Command::Dismiss => self.set_remark(None),
            Command::Act(side, action) => self.act(side, action),
            Command::Hint => self.hint(),
            Command::Flip => {
                self.bottom = self.bottom.opponent();
                Vec::new()
            }
            Command::Seek(seek) => match &mut self.kind {
                Kind::Play(play) => play.seek(seek),
                Kind::Study(study) => study.seek(seek),
                Kind::Attempt(_) | Kind::Challenge(_) | Kind::Editor(_) => Vec::new(),
            },
            Command::ShowMoves => self.with_play(Play::show_moves),
            Command::Return => self.return_to_game(),
            Command::Rematch => self.with_play(|play| play.answer_rematch(true)),
            Command::DeclineRematch => self.with_play(|play| play.answer_rematch(false)),
            Command::NewGame { is_confirmed } => self.new_game(is_confirmed),
            Command::Review => self.review_game(),
            Command::Reply(reply) => self.take_reply(reply),
            Command::Watch(table) => self.with_play(|play| play.watch(*table)),
            Command::Follow(game) => self.with_play(|play| play.follow(*game)),
            Command::Study(command) => match &mut self.kind {
                Kind::Study(study) => study.apply(command),
                _ => Vec::new(),
            },
            Command::Editor(command) => self.with_editor(|editor| editor.apply(command)),
            Command::FollowStudy(shared) => self.follow_study(*shared),
            Command::AllowHelp(is_allowed) => self.with_study(|study| study.allow_help(is_allowed)),
            Command::SavedAs(file) => match &mut self.kind {
                Kind::Play(play) => play.saved_as(file),
                _ => self.with_study(|study| study.saved_as(file)),
            },
        };
        let is_same = setup == self.as_editor().map(|it| (it.setup(), self.line().rules()));
        events.extend((!is_same).then_some(Event::SetUp));
        for event in &events {
            match *event {
                Event::Refused(refusal, mv) => self.remark = Some(Remark::Refused(refusal, mv)),
                Event::EditRefused(cause) => self.remark = Some(Remark::EditRefused(cause)),
                Event::Missed => self.remark = Some(Remark::Missed),
                Event::Declined => self.remark = Some(Remark::Declined),
                Event::Moved { .. }
                | Event::TookBack
                | Event::Looked
                | Event::Edited(_)
                | Event::SetUp
                | Event::Proposed
                | Event::Ended => self.remark = None,
                Event::Solved(_)
                | Event::Ask(_)
                | Event::Send(_)
                | Event::Open(_)
                | Event::EngineFailed => {}
            }
        }
        events
    }

    fn set_remark(&mut self, remark: Option<Remark>) -> Vec<Event> {
        self.remark = remark;
        Vec::new()
    }

    fn with_play(&mut self, change: impl FnOnce(&mut Play) -> Vec<Event>) -> Vec<Event> {
        if let Kind::Play(play) = &mut self.kind { change(play) } else { Vec::new() }
    }

    fn with_study(&mut self, change: impl FnOnce(&mut Study)) -> Vec<Event> {
        if let Kind::Study(study) = &mut self.kind {
            change(study);
        }
        Vec::new()
    }

    fn with_editor(&mut self, change: impl FnOnce(&mut Editor)) -> Vec<Event> {
        if let Kind::Editor(editor) = &mut self.kind {
            change(editor);
        }
        Vec::new()
    }

    /// A remark was about the position before.
    fn follow_study(&mut self, shared: SharedStudy) -> Vec<Event> {
        let before = *self.shown().position();
        self.with_study(|study| study.follow(shared));
        self.set_remark(self.remark.filter(|_| before == *self.shown().position()))
    }

    fn try_move(&mut self, mv: Move, preferences: Preferences) -> Vec<Event> {
        if self.as_editor().is_some() {
            return self.with_editor(|editor| editor.shift(mv));
        }
        let game = self.playable();
        let side = game.position().turn();
        if self.as_study().is_none() && game.legal_moves().contains(&mv) && self.acts_for(side) {
            let bikjang = self.as_play().and_then(|play| play.bikjang_after(mv));
            let question =
                bikjang.or(preferences.confirm_moves.then_some(Question::Move(side, mv)));
            if let Some(question) = question {
                self.return_to_game();
                return vec![Event::Ask(question)];
            }
        }
        self.act(side, Action::Play(mv))
    }

    fn act(&mut self, side: Side, action: Action) -> Vec<Event> {
        if !self.acts_for(side) {
            let is_out_of_turn = matches!(action, Action::Play(_)) && self.own_side() != Some(side);
            return Vec::from_iter(
                is_out_of_turn.then_some(Event::Refused(Refusal::OpponentsPiece, None)),
            );
        }
        match (&mut self.kind, action) {
            (Kind::Play(play), _) => play.act(side, action),
            (Kind::Study(study), Action::Play(mv)) => study.play(mv),
            (Kind::Attempt(attempt), Action::Play(mv)) => attempt.play(mv),
            (Kind::Challenge(challenge), Action::Play(mv)) => challenge.play(mv),
            (Kind::Challenge(challenge), Action::TakeBack) => challenge.take_back(),
            (Kind::Editor(_), Action::ChooseRules(rules)) => {
                self.with_editor(|editor| editor.choose_rules(rules))
            }
            (Kind::Study(_) | Kind::Attempt(_) | Kind::Challenge(_) | Kind::Editor(_), _) => {
                Vec::new()
            }
        }
    }

    fn touch(&mut self, point: Point) -> Vec<Event> {
        self.with_editor(|editor| editor.touch(point));
        // The past cannot be played in, so touching it returns to the game.
        if self.as_play().is_some_and(|play| play.past().is_some()) {
            return self.return_to_game();
        }
        let (Some(mover), Some(piece)) = (self.mover(), self.shown().position().piece_at(point))
        else {
            return Vec::new();
        };
        let is_connected = Side::ALL.into_iter().any(|side| self.acts_for(side));
        let is_refused = is_connected && !(piece.side == mover && self.acts_for(mover));
        Vec::from_iter(is_refused.then_some(Event::Refused(Refusal::OpponentsPiece, None)))
    }

    fn return_to_game(&mut self) -> Vec<Event> {
        match &mut self.kind {
            Kind::Play(play) => play.seek(Seek::Last),
            Kind::Study(study) => study.return_to_main_line(),
            Kind::Attempt(_) | Kind::Challenge(_) | Kind::Editor(_) => Vec::new(),
        }
    }

    fn hint(&mut self) -> Vec<Event> {
        let is_own_turn = self.mover().is_some_and(|side| self.acts_for(side));
        match &self.kind {
            Kind::Play(play) if is_own_turn && play.players().allow_hints() => {
                self.set_remark(Some(Remark::Hint(None)))
            }
            Kind::Challenge(_) if is_own_turn => self.set_remark(Some(Remark::Hint(None))),
            Kind::Attempt(attempt) if is_own_turn => {
                self.set_remark(attempt.hint().map(|mv| Remark::Hint(Some(mv))))
            }
            _ => Vec::new(),
        }
    }

    fn new_game(&self, is_confirmed: bool) -> Vec<Event> {
        let Some(play) = self.as_play().filter(|play| play.room().is_none()) else {
            return Vec::new();
        };
        let table = play.table();
        if table.mover().is_some() && !is_confirmed {
            return vec![Event::Ask(Question::NewGame)];
        }
        let fresh = Table::with_handicap(table.game().rules(), table.handicap());
        vec![Event::Open(Box::new(Activity::play(fresh, play.players()).facing(self.bottom)))]
    }

    fn review_game(&self) -> Vec<Event> {
        let state = self.game_state().filter(|state| state.table.game().outcome().is_some());
        let file = self.as_play().and_then(Play::file).map(str::to_owned);
        let review =
            state.map(|state| Activity::review(OwnGame { state, file, saved: None, notes: None }));
        Vec::from_iter(review.map(|review| Event::Open(Box::new(review))))
    }
}
