//! Going over a game: a tree of moves, a place in it, and the engine's view of the main line.

use super::{Activity, Event, GameState, Player, Players, Seek};
use crate::engine::review::{Analysis, Fault};
use crate::engine::{Answer, Level};
use crate::records::{GameTree, NodeId, Record, Verdict};
use crate::rules::{Game, Move, Outcome, Refusal, Side};
use crate::table::Table;

/// One of this device's games.
#[derive(Clone, Debug, PartialEq)]
pub struct OwnGame {
    pub state: GameState,
    pub file: Option<String>,
    /// In seconds since 1970; absent for a game that has only just been played.
    pub saved: Option<u64>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Study {
    record: Record,
    at: NodeId,
    /// The end of the line that is stepped through. It passes `at`.
    end: NodeId,
    own: Option<OwnGame>,
    /// Absent for an online game that is not over, where it would be help.
    analysis: Option<Analysis>,
    /// How the main line ends, where that bears the recorded result out.
    outcome: Option<Outcome>,
    // The games up to the main line's end, `end` and `at`, which are too slow to replay each frame.
    main: Game,
    line: Game,
    shown: Game,
}

fn game_until(record: &Record, node: NodeId) -> Game {
    Game::replayed(record.rules, record.start(), &record.tree.moves(node))
}

impl Study {
    pub(super) fn of_record(record: &Record) -> Study {
        let tree = &record.tree;
        let main = game_until(record, tree.main_end());
        let outcome = Game::followed(record.rules, record.start(), record.moves()).outcome();
        let agrees = |outcome: &Outcome| record.result.is_none_or(|it| it == verdict(*outcome));
        Study {
            at: GameTree::ROOT,
            end: tree.main_end(),
            own: None,
            analysis: Some(Analysis::default()),
            outcome: outcome.filter(agrees),
            line: main.clone(),
            main,
            shown: game_until(record, GameTree::ROOT),
            record: record.clone(),
        }
    }

    pub(super) fn of_own_game(own: OwnGame) -> Study {
        let (players, game) = (own.state.players, own.state.table.game());
        let mut study = Study::of_record(&players.record(game));
        study.outcome = game.outcome();
        if game.outcome().is_none() && !players.are_on_this_device() {
            study.analysis = None;
        }
        study.own = Some(own);
        study.go_to(study.end);
        study
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn own(&self) -> Option<&OwnGame> {
        self.own.as_ref()
    }

    pub fn players(&self) -> Players {
        self.own.as_ref().map_or(Players::ONE_DEVICE, |own| own.state.players)
    }

    pub fn analysis(&self) -> Option<&Analysis> {
        self.analysis.as_ref()
    }

    /// The game as it was played.
    pub fn main(&self) -> &Game {
        &self.main
    }

    pub(super) fn line(&self) -> &Game {
        &self.line
    }

    pub(super) fn shown(&self) -> &Game {
        &self.shown
    }

    pub fn result(&self) -> Option<Verdict> {
        self.record.result.or(self.outcome.map(verdict))
    }

    /// The result with its reason, where that is known.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// After how many of the game's moves the side line that is shown begins.
    pub fn branch(&self) -> Option<usize> {
        self.record.tree.branch(self.at)
    }

    /// The record's words on the position that is shown.
    pub fn comment(&self) -> Option<String> {
        Some(self.record.tree.annotation(self.at).note()).filter(|text| !text.is_empty())
    }

    /// If the game's move that was just shown was a mistake: how bad, and the better one.
    pub fn fault(&self) -> Option<(Fault, Move)> {
        let index = self.shown.moves().len().checked_sub(1)?;
        self.analysis.as_ref().filter(|_| self.branch().is_none())?.fault(&self.main, index)
    }

    pub(super) fn mover(&self) -> Option<Side> {
        self.shown.outcome().is_none().then(|| self.shown.position().turn())
    }

    /// The stored game to go on with, if its unfinished end is shown.
    pub fn file_to_continue(&self) -> Option<&str> {
        let own = self.own.as_ref().filter(|_| self.at == self.record.tree.main_end())?;
        own.file.as_deref().filter(|_| own.state.can_continue())
    }

    /// A new game from the position shown, against the computer if that is who played.
    pub fn play_from_here(&self, bottom: Side) -> Option<Activity> {
        self.mover()?;
        let players = Some(self.players()).filter(|players| players.are_on_this_device());
        let table = Table::playing(continuation(&self.shown));
        Some(Activity::play(table, players.unwrap_or(Players::ONE_DEVICE)).facing(bottom))
    }

    /// A game against the computer from just before the mistake shown, unless the opponent made it.
    /// `usual` is the level, unless the game had one of its own.
    pub fn try_again(&self, usual: Level) -> Option<Activity> {
        let side = self.side_to_try_again()?;
        let mut before = self.shown.clone();
        before.take_back();
        let computer = Player::Computer(self.players().opponent().level().unwrap_or(usual));
        Some(Activity::play(
            Table::playing(continuation(&before)),
            Players::against(computer, side),
        ))
    }

    pub fn side_to_try_again(&self) -> Option<Side> {
        let side = self.shown.position().turn().opponent();
        (self.fault().is_some() && self.players()[side] == Player::Local).then_some(side)
    }

    /// How many of the main line's moves lead to the next position to be judged.
    pub(super) fn next_to_judge(&self) -> Option<usize> {
        Some(self.analysis.as_ref()?.0.len()).filter(|&ply| ply <= self.main.moves().len())
    }

    pub(super) fn judge(&mut self, answer: Answer) {
        if let Some(analysis) = &mut self.analysis {
            analysis.0.push(answer);
        }
    }

    /// A move that the tree has steps forward, and any other starts a side line.
    pub(super) fn play(&mut self, mv: Move) -> Vec<Event> {
        // A record may hold a move that our rules would refuse as a repetition.
        let is_next = self.line.moves().get(self.shown.moves().len()) == Some(&mv);
        if !is_next && let Err(refusal) = self.shown.clone().play(mv) {
            return vec![Event::Refused(refusal, Some(mv))];
        }
        match self.record.tree.play(self.at, self.shown.position(), mv) {
            Ok(node) => self.go_to(node),
            Err(_) => vec![Event::Refused(Refusal::GameOver, None)],
        }
    }

    pub(super) fn seek(&mut self, seek: Seek) -> Vec<Event> {
        let path = self.record.tree.path(self.end);
        self.go_to(path[seek.target(self.shown.moves().len(), path.len() - 1)])
    }

    pub(super) fn return_to_main_line(&mut self) -> Vec<Event> {
        self.branch().map_or_else(Vec::new, |branch| self.seek(Seek::To(branch)))
    }

    fn go_to(&mut self, node: NodeId) -> Vec<Event> {
        if node == self.at {
            return Vec::new();
        }
        self.at = node;
        self.shown = game_until(&self.record, node);
        if self.branch().is_none() || !self.record.tree.path(self.end).contains(&node) {
            self.end = self.record.tree.line_end(node);
            self.line = game_until(&self.record, self.end);
        }
        vec![Event::Looked]
    }
}

fn verdict(outcome: Outcome) -> Verdict {
    outcome.winner.map_or(Verdict::Drawn, Verdict::Won)
}

/// The moves so far are kept where our rules would have let the game go on through them.
fn continuation(shown: &Game) -> Game {
    let mut game = Game::new(shown.rules(), shown.positions()[0]);
    let is_whole =
        shown.moves().iter().all(|&mv| game.play(mv).is_ok()) && game.outcome().is_none();
    if is_whole { game } else { Game::new(shown.rules(), *shown.position()) }
}
