//! One question for the engine, in a form that can travel to a thread or a Web Worker.

use std::cell::Cell;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::mate::{Solver, Stipulation};
use super::score::{Score, WIN};
use super::{Engine, Level, Line, SearchOptions};
use crate::rules::{Game, Move, Position, RuleSet};

/// Enough to tell a blunder from a good move, and a whole game takes seconds.
const JUDGING_NODES: u64 = 120_000;
const TABLE_BYTES_PER_NODE: u64 = 8;
const ANALYSIS_TABLE_BYTES: usize = 32 << 20;
const ANALYSIS_LINES: usize = 3;
/// Shallower lines would only flicker past.
const FIRST_DEPTH_SHOWN: u32 = 5;
/// Of 16 bytes each.
const SOLVER_TABLE_SIZE: usize = 1 << 21;
const NODES_BETWEEN_REPORTS: u64 = 1 << 17;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    /// Choose a move as that level would.
    Play { level: Level, seed: u32 },
    /// Find the best move and how good the position is.
    Judge,
    /// Find the best few lines, ever deeper.
    Analyse,
    /// Find the quickest mate that meets this. The answer's one line is the solution, and its
    /// depth is the number of moves within which there is no other.
    Solve(Stipulation),
    /// Hold out longest against this. The answer's depth is how many moves the mate then takes,
    /// or zero if there is none.
    Defend(Stipulation),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Job {
    rules: RuleSet,
    start: String,
    moves: Vec<String>,
    task: Task,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Answer {
    best: Option<String>,
    /// For the side to move.
    pub score: Score,
    pub nodes: u64,
    pub depth: u32,
    lines: Vec<(Score, Vec<String>)>,
    /// Whether it is only a report, and a better answer will follow.
    pub is_partial: bool,
}

fn spelt(moves: &[Move]) -> Vec<String> {
    moves.iter().map(Move::to_string).collect()
}

impl Answer {
    /// Nothing, if there is no move to make.
    pub fn best(&self) -> Option<Move> {
        self.best.as_ref()?.parse().ok()
    }

    /// The best first, each with its score.
    pub fn lines(&self) -> impl Iterator<Item = (Score, Vec<Move>)> {
        let parse = |moves: &[String]| moves.iter().map_while(|mv| mv.parse().ok()).collect();
        self.lines.iter().map(move |(score, moves)| (*score, parse(moves)))
    }

    fn of_lines(lines: &[Line]) -> Answer {
        let Some(best) = lines.first() else { return Answer::default() };
        Answer {
            best: best.moves.first().map(Move::to_string),
            score: best.score,
            nodes: best.nodes,
            depth: best.depth,
            lines: lines.iter().map(|line| (line.score, spelt(&line.moves))).collect(),
            is_partial: false,
        }
    }
}

impl Job {
    /// A task in the position after the game's first `played` moves.
    pub fn new(game: &Game, played: usize, task: Task) -> Job {
        let (start, moves) = (game.positions()[0].to_string(), spelt(&game.moves()[..played]));
        Job { rules: game.rules(), start, moves, task }
    }

    /// The same task, with other luck if it is to play.
    pub fn reseeded(mut self, fresh: u32) -> Job {
        if let Task::Play { seed, .. } = &mut self.task {
            *seed = fresh;
        }
        self
    }

    /// After this, a slow device answers with what it has. Other tasks run until they are cancelled.
    pub fn time_limit(&self) -> Option<Duration> {
        matches!(self.task, Task::Play { .. } | Task::Judge).then_some(Duration::from_millis(9800))
    }

    /// Does the work, or as much as there is time for.
    pub fn run(&self, time_is_up: &dyn Fn() -> bool) -> Answer {
        self.run_reporting(time_is_up, &|_| {})
    }

    /// The same, and a long task hands over partial answers meanwhile.
    pub fn run_reporting(&self, time_is_up: &dyn Fn() -> bool, report: &dyn Fn(Answer)) -> Answer {
        let report = &|answer| report(Answer { is_partial: true, ..answer });
        let Some(game) = self.game(self.task == Task::Analyse) else { return Answer::default() };
        match self.task {
            Task::Play { level, seed } => {
                let options = level.options(game.moves().len(), seed.into());
                search(&game, &options, game.legal_moves().len() > 1, time_is_up)
            }
            Task::Judge => {
                let options = SearchOptions { nodes: JUDGING_NODES, ..SearchOptions::default() };
                search(&game, &options, true, time_is_up)
            }
            Task::Analyse => analyse(&game, time_is_up, report),
            Task::Solve(stipulation) => solve(&game, stipulation, time_is_up, report),
            Task::Defend(stipulation) => defend(&game, stipulation, time_is_up),
        }
    }

    /// A study may go on past an ending, and so may its analysis.
    fn game(&self, is_study: bool) -> Option<Game> {
        let moves: Vec<Move> =
            self.moves.iter().map(|mv| mv.parse().ok()).collect::<Option<_>>()?;
        let start: Position = self.start.parse().ok()?;
        moves.iter().try_fold(start, |position, &mv| position.play(mv)).ok()?;
        let build = if is_study { Game::replayed } else { Game::followed };
        Some(build(self.rules, start, &moves))
    }
}

fn search(
    game: &Game,
    options: &SearchOptions,
    is_choice: bool,
    time_is_up: &dyn Fn() -> bool,
) -> Answer {
    let mut engine = Engine::new((options.nodes * TABLE_BYTES_PER_NODE) as usize);
    let Some(line) = engine.think(game, options, time_is_up, &mut |_| is_choice) else {
        let winner = game.outcome().and_then(|outcome| outcome.winner);
        let won = |side| if side == game.position().turn() { WIN } else { -WIN };
        return Answer { score: winner.map_or(0, won), ..Answer::default() };
    };
    Answer { lines: Vec::new(), ..Answer::of_lines(&[line]) }
}

fn analyse(game: &Game, time_is_up: &dyn Fn() -> bool, report: &dyn Fn(Answer)) -> Answer {
    let go_on = &mut |lines: &[Line]| {
        if lines[0].depth >= FIRST_DEPTH_SHOWN {
            report(Answer::of_lines(lines));
        }
        true
    };
    let (mut engine, options) = (Engine::new(ANALYSIS_TABLE_BYTES), SearchOptions::default());
    Answer::of_lines(&engine.think_lines(game, &options, ANALYSIS_LINES, time_is_up, go_on))
}

fn solve(
    game: &Game,
    Stipulation { moves: limit, checks_only }: Stipulation,
    time_is_up: &dyn Fn() -> bool,
    report: &dyn Fn(Answer),
) -> Answer {
    let ruled_out = Cell::new(0);
    let so_far = |nodes| Answer { depth: ruled_out.get(), nodes, ..Answer::default() };
    let poll = &mut |nodes: u64| {
        if nodes.is_multiple_of(NODES_BETWEEN_REPORTS) {
            report(so_far(nodes));
        }
        time_is_up()
    };
    let mut solver = Solver::new(game.rules(), checks_only, SOLVER_TABLE_SIZE, poll);
    for moves in 1..=limit {
        let solution = solver.mates_within(game, moves).then(|| solver.solution(game, moves));
        if solver.is_stopped {
            break;
        } else if let Some(line) = solution {
            let score = WIN - line.len() as Score;
            let depth = ruled_out.get();
            return Answer::of_lines(&[Line { moves: line, score, depth, nodes: solver.nodes }]);
        }
        ruled_out.set(moves);
    }
    so_far(solver.nodes)
}

fn defend(game: &Game, stipulation: Stipulation, time_is_up: &dyn Fn() -> bool) -> Answer {
    let poll = &mut |_| time_is_up();
    let mut solver = Solver::new(game.rules(), stipulation.checks_only, SOLVER_TABLE_SIZE, poll);
    let Some((reply, lasts)) = solver.defence(game, stipulation.moves) else {
        return Answer::default();
    };
    let (best, depth) = (Some(reply.to_string()), lasts.unwrap_or(0));
    Answer { best, depth, nodes: solver.nodes, ..Answer::default() }
}
