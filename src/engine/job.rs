//! One question for the engine, in a form that can travel to a thread or a Web Worker.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::score::{Score, WIN};
use super::{Engine, Level, SearchOptions};
use crate::rules::{Game, Move, Position, RuleSet};

/// Enough to tell a blunder from a good move, and a whole game takes seconds.
const JUDGING_NODES: u64 = 120_000;
const TABLE_BYTES_PER_NODE: u64 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    /// Choose a move as that level would.
    Play { level: Level, seed: u32 },
    /// Find the best move and how good the position is.
    Judge,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Job {
    rules: RuleSet,
    start: String,
    moves: Vec<String>,
    task: Task,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Answer {
    best: Option<String>,
    /// For the side to move.
    pub score: Score,
    pub nodes: u64,
}

impl Answer {
    /// Nothing, if there is no move to make.
    pub fn best(&self) -> Option<Move> {
        self.best.as_ref()?.parse().ok()
    }
}

impl Job {
    /// A slow device answers with what it has found by then.
    pub const LONGEST: Duration = Duration::from_millis(9800);

    /// A task in the position after the game's first `played` moves.
    pub fn new(game: &Game, played: usize, task: Task) -> Job {
        Job {
            rules: game.rules(),
            start: game.positions()[0].to_string(),
            moves: game.moves()[..played].iter().map(Move::to_string).collect(),
            task,
        }
    }

    /// The same task, with other luck if it is to play.
    pub fn reseeded(mut self, fresh: u32) -> Job {
        if let Task::Play { seed, .. } = &mut self.task {
            *seed = fresh;
        }
        self
    }

    /// Does the work, or as much as there is time for.
    pub fn run(&self, time_is_up: &dyn Fn() -> bool) -> Answer {
        let Some(game) = self.game() else { return Answer::default() };
        let options = match self.task {
            Task::Play { level, seed } => level.options(game.moves().len(), seed.into()),
            Task::Judge => SearchOptions { nodes: JUDGING_NODES, ..SearchOptions::default() },
        };
        let is_choice = self.task == Task::Judge || game.legal_moves().len() > 1;
        let mut engine = Engine::new((options.nodes * TABLE_BYTES_PER_NODE) as usize);
        match engine.think(&game, &options, time_is_up, &mut |_| is_choice) {
            Some(line) => Answer {
                best: Some(line.moves[0].to_string()),
                score: line.score,
                nodes: line.nodes,
            },
            None => {
                let winner = game.outcome().and_then(|outcome| outcome.winner);
                let won = |side| if side == game.position().turn() { WIN } else { -WIN };
                Answer { score: winner.map_or(0, won), ..Answer::default() }
            }
        }
    }

    fn game(&self) -> Option<Game> {
        let moves: Vec<Move> =
            self.moves.iter().map(|mv| mv.parse().ok()).collect::<Option<_>>()?;
        let start: Position = self.start.parse().ok()?;
        moves.iter().try_fold(start, |position, &mv| position.play(mv)).ok()?;
        Some(Game::followed(self.rules, start, &moves))
    }
}
