//! Carrying commands out.

use super::{
    Activity, Command, Editor, Event, FollowedStudy, Kind, OwnGame, Play, Preferences, Question,
    Remark, Seek, Study,
};
use janggi_engine::explanation::Purpose;
use janggi_records::parse_move;
use janggi_rules::{Move, Point, Refusal, Side};
use janggi_table::{Action, Table};

impl Activity {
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
                let is_hint = |it: &_| matches!(it, Remark::Hint(..) | Remark::SeekingHint(_));
                self.set_remark(self.remark.filter(is_hint))
            }
            Command::Touch(point) => self.touch(point),
            Command::Dismiss => self.set_remark(None),
            Command::Act(side, action) => self.act(side, action),
            Command::AnswerResignation { accepts } => {
                self.with_play(|play| play.answer_resignation(accepts))
            }
            Command::NextExercise => self.turn_by(1),
            Command::RestartExercise => self.turn_by(0),
            Command::SetExercises(exercises) => {
                if let Kind::Attempt(attempt) = &mut self.kind {
                    attempt.set_exercises(exercises);
                }
                Vec::new()
            }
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
            Command::SavedAs(id) => match &mut self.kind {
                Kind::Play(play) => play.saved_as(id),
                _ => self.with_study(|study| study.saved_as(id)),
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
                | Event::Failed(_)
                | Event::Ask(_)
                | Event::Send(_)
                | Event::Open(_)
                | Event::EngineFailed => {}
            }
        }
        events
    }

    pub(super) fn set_remark(&mut self, remark: Option<Remark>) -> Vec<Event> {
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
    fn follow_study(&mut self, shared: FollowedStudy) -> Vec<Event> {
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
            if let Kind::Play(play) = &mut self.kind
                && preferences.coach
                && play.warn_of(mv)
            {
                return vec![Event::Looked];
            }
            let ending = self.as_play().and_then(|play| play.question_about(mv));
            let question = ending.or(preferences.confirm_moves.then_some(Question::Move(side, mv)));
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
            (Kind::Attempt(attempt), Action::TakeBack) => attempt.take_back(),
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
        // So does touching a refutation, once all of it has been shown.
        if let Kind::Attempt(attempt) = &mut self.kind
            && attempt.can_take_back()
            && attempt.request().is_none()
        {
            return attempt.take_back();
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
            Kind::Play(play) if play.warning().is_some() => play.heed_warning(),
            Kind::Play(play) => play.seek(Seek::Last),
            Kind::Study(study) => study.return_to_main_line(),
            Kind::Attempt(_) | Kind::Challenge(_) | Kind::Editor(_) => Vec::new(),
        }
    }

    fn hint(&mut self) -> Vec<Event> {
        if !self.mover().is_some_and(|side| self.acts_for(side)) {
            return Vec::new();
        }
        match &self.kind {
            Kind::Play(play) if play.players().allow_hints() => {
                self.set_remark(Some(Remark::SeekingHint(None)))
            }
            Kind::Challenge(_) => self.set_remark(Some(Remark::SeekingHint(None))),
            Kind::Attempt(attempt) => {
                let (exercise, game) = (attempt.exercise(), attempt.game());
                self.remark = exercise.hint(game).map(|mv| match exercise.moves_to_mate(game) {
                    Some(moves) => Remark::Hint(mv, Some(Purpose::mate(attempt.side(), moves))),
                    None if attempt.uses_engine() => Remark::SeekingHint(Some(mv)),
                    None => Remark::Hint(mv, None),
                });
                vec![Event::Failed(exercise.clone())]
            }
            Kind::Play(_) | Kind::Study(_) | Kind::Editor(_) => Vec::new(),
        }
    }

    /// So many exercises on.
    fn turn_by(&mut self, count: usize) -> Vec<Event> {
        let Kind::Attempt(attempt) = &mut self.kind else { return Vec::new() };
        let events = attempt.turn_to(attempt.index() + count);
        self.bottom = attempt.side();
        events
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
        let fresh = Activity::play(fresh, play.players().retrying(false));
        vec![Event::Open(Box::new(fresh.facing(self.bottom)))]
    }

    fn review_game(&self) -> Vec<Event> {
        let state = self.game_state().filter(|state| state.table.game().outcome().is_some());
        let review =
            state.map(|state| Activity::review(OwnGame { state, saved: None, notes: None }));
        let review = review.map(|review| self.id().into_iter().fold(review, Activity::kept_as));
        Vec::from_iter(review.map(|review| Event::Open(Box::new(review))))
    }
}
