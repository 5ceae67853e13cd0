//! A game between two players, from its set-up to its result.

use super::courtesy::Courtesy;
use super::{Event, Player, Players, Question, Seek};
use janggi_engine::Answer;
use janggi_engine::manners::is_marking_time;
use janggi_engine::tactics::{Hanging, left_hanging};
use janggi_online::{Delivery, DeliveryError, Nickname, RoomAction, RoomView, Status};
use janggi_records::Record;
use janggi_rules::{Ending, Game, Move, Side};
use janggi_table::{Action, Denial, Table};

#[derive(Clone, Debug, PartialEq)]
pub struct Play {
    table: Table,
    players: Players,
    room: Option<RoomGame>,
    /// What the board shows instead, while the player looks through the moves.
    past: Option<Game>,
    /// The same while the coach warns of a move: the game with that move made, and the threat.
    warning: Option<(Game, Hanging)>,
    /// What the game is stored under, once it is.
    id: Option<u64>,
    courtesy: Courtesy,
}

/// All that is kept of a game.
#[derive(Clone, Debug, PartialEq)]
pub struct GameState {
    pub players: Players,
    pub table: Table,
    pub bottom: Side,
}

impl GameState {
    pub fn can_continue(&self) -> bool {
        self.table.game().outcome().is_none() && self.players.are_on_this_device()
    }

    /// The moves without a last one by the computer, which could as well have made another.
    pub fn moves_by_people(&self) -> &[Move] {
        let game = self.table.game();
        let is_computers = self.players[game.position().turn().opponent()].level().is_some();
        &game.moves()[..game.moves().len().saturating_sub(is_computers.into())]
    }

    pub fn record(&self) -> Record {
        self.players.record(self.table.game())
    }
}

/// A room's present game, as seen from one seat.
#[derive(Clone, Debug, PartialEq)]
pub struct RoomGame {
    pub table: Table,
    /// The side that is played here.
    pub side: Side,
    pub status: Status,
    pub may_act: bool,
    pub delivery: Option<Delivery>,
    pub rematch: Option<Rematch>,
    pub friend: Nickname,
    /// How many of the room's games this player and the friend have won.
    pub wins: [usize; 2],
    /// What the game is stored under. Each of a room's games has its own.
    pub id: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rematch {
    /// By this player.
    Proposed,
    /// By the friend.
    Asked,
    /// The friend turned this player's proposal down.
    Declined,
}

impl RoomGame {
    /// `None` until the game is open to both. `id` is given the game's number in the room.
    pub fn new(view: &RoomView, id: impl FnOnce(usize) -> u64) -> Option<RoomGame> {
        let RoomView { seat, status, may_act, delivery, .. } = *view;
        let series = view.series.as_ref().filter(|series| !series.awaits_join)?;
        let rematch = match series.rematch_proposer {
            Some(proposer) if proposer == seat => Some(Rematch::Proposed),
            Some(_) => Some(Rematch::Asked),
            None => (series.rematch_declined == Some(seat)).then_some(Rematch::Declined),
        };
        Some(RoomGame {
            table: series.table.clone(),
            side: series.side(seat),
            status,
            may_act,
            delivery,
            rematch,
            friend: view.friend.clone(),
            wins: [seat, seat.other()].map(|seat| series.wins(seat)),
            id: id(series.game),
        })
    }

    /// Whether this player's last action is held back, since this device could not store it.
    pub fn is_unsaved(&self) -> bool {
        self.delivery == Some(Delivery::NotSent(DeliveryError::Unsaved))
    }

    /// Whether this player can arrange or move now.
    pub fn is_own_turn(&self) -> bool {
        self.may_act && self.table.arranging().or(self.table.mover()) == Some(self.side)
    }
}

impl Play {
    pub(super) fn new(table: Table, players: Players) -> Play {
        let courtesy = Courtesy::default();
        Play { table, players, room: None, past: None, warning: None, id: None, courtesy }
    }

    pub(super) fn in_room(game: RoomGame) -> Play {
        let play = Play::new(game.table.clone(), Players::against(Player::Remote, game.side));
        Play { id: Some(game.id), room: Some(game), ..play }
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn players(&self) -> Players {
        self.players
    }

    pub fn room(&self) -> Option<&RoomGame> {
        self.room.as_ref()
    }

    pub fn past(&self) -> Option<&Game> {
        self.past.as_ref()
    }

    pub(super) fn shown(&self) -> &Game {
        self.past().or(self.warning.as_ref().map(|(game, _)| game)).unwrap_or(self.table.game())
    }

    /// The move that the coach warns of, and what it leaves to be taken.
    pub fn warning(&self) -> Option<(Move, Hanging)> {
        let (game, hanging) = self.warning.as_ref()?;
        Some((*game.moves().last()?, *hanging))
    }

    /// Returns whether there is cause to. The move is then shown, but not yet made.
    pub(super) fn warn_of(&mut self, mv: Move) -> bool {
        let mut trial = self.table.game().clone();
        let hanging = left_hanging(&trial, mv).filter(|_| self.players.allow_coach());
        let goes_on = trial.play(mv).is_ok() && trial.outcome().is_none();
        (self.past, self.warning) = (None, hanging.filter(|_| goes_on).map(|it| (trial, it)));
        self.warning.is_some()
    }

    pub(super) fn heed_warning(&mut self) -> Vec<Event> {
        Vec::from_iter(self.warning.take().map(|_| Event::TookBack))
    }

    pub(super) fn id(&self) -> Option<u64> {
        self.id
    }

    /// Whether the rule set and the handicap can be chosen here. A room's are its host's terms.
    pub fn has_open_terms(&self) -> bool {
        self.table.arranging().is_some() && self.players.are_on_this_device()
    }

    /// Whether play begins once this side is ready. The computer arranges at once.
    pub fn is_last_to_arrange(&self, side: Side) -> bool {
        side == Side::Cho || self.players[Side::Cho].level().is_some()
    }

    pub(super) fn acts_for(&self, side: Side) -> bool {
        self.players[side] == Player::Local && self.room.as_ref().is_none_or(|room| room.may_act)
    }

    /// Only what someone at this device did counts as something to take back.
    pub fn can_take_back(&self) -> bool {
        let game = self.table.game();
        if !self.players.are_on_this_device() {
            return false;
        } else if let Some(side) = self.table.arranging() {
            return side == Side::Cho && self.acts_for(Side::Han);
        }
        let was_stopped = game
            .outcome()
            .is_some_and(|end| matches!(end.reason, Ending::Resignation | Ending::Agreement));
        let before_moves = &game.positions()[..game.moves().len()];
        was_stopped || before_moves.iter().any(|before| self.acts_for(before.turn()))
    }

    /// The question to ask, if the move would end the game by bikjang or give it away by passing.
    pub(super) fn question_about(&self, mv: Move) -> Option<Question> {
        let side = self.table.mover()?;
        let mut trial = self.table.game().clone();
        let trails = trial.rules().verdict(trial.position()) == Some(side.opponent());
        if mv.is_pass() && trial.rules().ends_at_two_passes() && trails {
            return Some(Question::LosingPass(side, mv));
        }
        trial.play(mv).ok()?;
        let outcome = trial.outcome().filter(|outcome| outcome.reason == Ending::Bikjang)?;
        Some(Question::Bikjang(side, mv, outcome.winner))
    }

    /// The caller has checked that the action is that side's own.
    pub(super) fn act(&mut self, side: Side, action: Action) -> Vec<Event> {
        let is_allowed = match action {
            Action::TakeBack => self.can_take_back(),
            Action::ChooseRules(_) | Action::ChooseHandicap(_) => self.has_open_terms(),
            _ => true,
        };
        if !is_allowed {
            return Vec::new();
        }
        let mut table = self.table.clone();
        match table.act(side, action) {
            Ok(()) => {}
            Err(Denial::NotNow) => return Vec::new(),
            Err(Denial::Rules(refusal)) => {
                self.past = None;
                let tried = if let Action::Play(mv) = action { Some(mv) } else { None };
                return vec![Event::Refused(refusal, tried)];
            }
        }
        if let Some(action) = self.action(side, action).filter(|_| self.room.is_some()) {
            return vec![Event::Send(action)];
        }
        // Taking back the computer's move takes back the player's before it.
        let has_fewer_moves = table.game().moves().len() < self.table.game().moves().len();
        if has_fewer_moves && !self.acts_for(table.game().position().turn()) {
            table.act(side, Action::TakeBack).ok();
        }
        self.change_to(table)
    }

    /// Makes the computer's move, after which it may offer to resign or propose to stop.
    pub(super) fn play_for_computer(&mut self, side: Side, answer: &Answer) -> Vec<Event> {
        let mut events = answer.best().map_or_else(Vec::new, |mv| self.act(side, Action::Play(mv)));
        if self.table.mover() == Some(side.opponent()) {
            self.courtesy.note_move(self.table.game(), answer.score);
            if !self.courtesy.offers_resignation && is_marking_time(self.table.game(), answer.score)
            {
                events.extend(self.act(side, Action::Propose));
            }
        }
        events
    }

    /// The offer lapses when anything else is done.
    pub fn is_resignation_offered(&self) -> bool {
        self.courtesy.offers_resignation
    }

    pub(super) fn answer_resignation(&mut self, accepts: bool) -> Vec<Event> {
        let was_offered = std::mem::take(&mut self.courtesy.offers_resignation);
        let computer =
            self.players.own_side().map(Side::opponent).filter(|_| was_offered && accepts);
        computer.map_or_else(Vec::new, |side| self.act(side, Action::Resign))
    }

    /// What the friend is told of an action. Trying an arrangement stays on this device.
    fn action(&self, side: Side, action: Action) -> Option<RoomAction> {
        match action {
            Action::Ready => Some(RoomAction::Arrange(self.table.arrangement(side))),
            Action::Play(mv) => Some(RoomAction::Play(mv)),
            Action::Propose => Some(RoomAction::Propose),
            Action::Accept => Some(RoomAction::Accept),
            Action::Decline => Some(RoomAction::Decline),
            Action::Resign => Some(RoomAction::Resign),
            Action::Arrange(_)
            | Action::ChooseRules(_)
            | Action::ChooseHandicap(_)
            | Action::TakeBack => None,
        }
    }

    pub(super) fn answer_rematch(&mut self, wants_one: bool) -> Vec<Event> {
        let action = if wants_one { RoomAction::Rematch } else { RoomAction::DeclineRematch };
        Vec::from_iter(self.room.as_ref().filter(|room| room.may_act).map(|_| Event::Send(action)))
    }

    pub(super) fn follow(&mut self, game: RoomGame) -> Vec<Event> {
        let Some(room) = self.room.as_mut().filter(|room| room.id == game.id) else {
            return Vec::new();
        };
        // An unchanged table is left alone, since ours holds the arrangement that is being tried.
        let changed = (room.table != game.table).then(|| game.table.clone());
        *room = game;
        changed.map_or_else(Vec::new, |table| self.change_to(table))
    }

    pub fn is_watched(&self) -> bool {
        self.players == Players::WATCHED
    }

    /// A watcher who is looking back is left there.
    pub(super) fn watch(&mut self, table: Table) -> Vec<Event> {
        if !self.is_watched() {
            return Vec::new();
        }
        let past = self.past.take().filter(|past| table.game().moves().starts_with(past.moves()));
        let events = self.change_to(table);
        self.past = past;
        events
    }

    pub(super) fn saved_as(&mut self, id: u64) -> Vec<Event> {
        self.id = Some(id);
        Vec::new()
    }

    /// Tells what happened by comparing the tables, so it does not matter who did it.
    fn change_to(&mut self, table: Table) -> Vec<Event> {
        let before = std::mem::replace(&mut self.table, table);
        (self.past, self.warning, self.courtesy.offers_resignation) = (None, None, false);
        let (old, new) = (before.game(), self.table.game());
        let mut events = Vec::new();
        if new.moves().len() > old.moves().len() {
            events.push(moved(new));
        } else if new.moves().len() < old.moves().len()
            || old.outcome().is_some() && new.outcome().is_none()
        {
            events.push(Event::TookBack);
        } else if before.proposer().is_some()
            && self.table.proposer().is_none()
            && new.outcome().is_none()
        {
            events.push(Event::Declined);
        }
        if before.proposer().is_none() && self.table.proposer().is_some() {
            events.push(Event::Proposed);
        }
        if old.outcome().is_none() && new.outcome().is_some() {
            events.push(Event::Ended);
        }
        events
    }

    pub(super) fn seek(&mut self, seek: Seek) -> Vec<Event> {
        let last = self.table.game().moves().len();
        let shown = self.past.as_ref().map_or(last, |past| past.moves().len());
        let target = seek.target(shown, last);
        (self.past, self.warning) = ((target < last).then(|| self.game_after(target)), None);
        Vec::from_iter((target != shown).then_some(Event::Looked))
    }

    pub(super) fn show_moves(&mut self) -> Vec<Event> {
        if self.table.arranging().is_none() {
            (self.past, self.warning) =
                (Some(self.game_after(self.table.game().moves().len())), None);
        }
        Vec::new()
    }

    fn game_after(&self, ply: usize) -> Game {
        let game = self.table.game();
        Game::replayed(game.rules(), game.positions()[0], &game.moves()[..ply])
    }
}

/// The event for a game's last move.
pub(super) fn moved(game: &Game) -> Event {
    let captured = matches!(game.positions(), [.., before, after] if before.pieces().count() > after.pieces().count());
    Event::Moved { captured, threatens: game.position().in_check() || game.bikjang() }
}
