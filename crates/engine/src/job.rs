//! One question for the engine, in a form that can travel to a thread or a Web Worker.

use std::cell::Cell;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::answer::spelt;
use super::judging::{hint, judge, review, search, verdict};
use super::mate::{Solver, Stipulation};
use super::score::{Score, WIN};
use super::{Answer, Engine, Level, Line, SearchOptions, opening};
use janggi_openings::Formation;
use janggi_rules::{Game, Move, Position, RuleSet};

const ANALYSIS_TABLE_BYTES: usize = 32 << 20;
pub(super) const ANALYSIS_LINES: usize = 3;
/// Shallower lines would only flicker past.
const FIRST_DEPTH_SHOWN: u32 = 5;
/// Of 16 bytes each.
const SOLVER_TABLE_SIZE: usize = 1 << 21;
const NODES_BETWEEN_REPORTS: u64 = 1 << 17;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Task {
    /// Choose a move as that level would, building that formation or one of its own choice.
    Play { level: Level, formation: Option<Formation>, seed: u32 },
    /// Find the best line and how good the position is.
    Judge,
    /// See [`Job::verdict`].
    Verdict,
    /// See [`Job::hint`].
    Hint,
    /// Judge the positions from that after `from` moves up to the job's own, and explain the
    /// mistakes that led to them. Of the runs of [`REVIEW_RUN`](crate::REVIEW_RUN) positions, only
    /// the first of `every` so many is done.
    Review { from: usize, every: usize },
    /// Find the best few lines, ever deeper.
    Analyse,
    /// One round of an analysis that a team shares.
    Deepen { depth: u32, lines: usize },
    /// Find the quickest mate that meets this. The answer's one line is the solution, and its
    /// depth is the number of moves within which there is no other.
    Solve(Stipulation),
    /// Hold out longest against this. The answer's depth is how many moves the mate then takes,
    /// or zero if there is none.
    Defend(Stipulation),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Job {
    pub(super) rules: RuleSet,
    pub(super) start: String,
    pub(super) moves: Vec<String>,
    pub(super) task: Task,
    /// The first moves that a round of analysis is confined to, or the move that a verdict or a
    /// hint was given.
    #[serde(default)]
    pub(super) among: Vec<String>,
    /// How many more threads an analysis may start.
    #[serde(default)]
    pub(super) helpers: usize,
}

impl Job {
    /// A task in the position after the game's first `played` moves.
    pub fn new(game: &Game, played: usize, task: Task) -> Job {
        let (start, moves) = (game.positions()[0].to_string(), spelt(&game.moves()[..played]));
        Job { rules: game.rules(), start, moves, task, among: Vec::new(), helpers: 0 }
    }

    /// Compares the game's last move with `better`, or else with the engine's choice. See
    /// [`Answer::comparison`].
    pub fn verdict(game: &Game, better: Option<Move>) -> Job {
        let among = spelt(better.as_slice());
        Job { among, ..Job::new(game, game.moves().len(), Task::Verdict) }
    }

    /// Says what `mv` is good for, or else the engine's choice. See [`Answer::purpose`].
    pub fn hint(game: &Game, mv: Option<Move>) -> Job {
        Job { among: spelt(mv.as_slice()), ..Job::new(game, game.moves().len(), Task::Hint) }
    }

    /// The same task, with other luck if it is to play.
    pub fn reseeded(mut self, fresh: u32) -> Job {
        if let Task::Play { seed, .. } = &mut self.task {
            *seed = fresh;
        }
        self
    }

    /// After this, a slow device answers with what it has. Other tasks run until they are
    /// cancelled.
    pub fn time_limit(&self) -> Option<Duration> {
        matches!(self.task, Task::Play { .. } | Task::Judge | Task::Verdict | Task::Hint)
            .then_some(Duration::from_millis(9800))
    }

    /// Does the work, or as much as there is time for.
    pub fn run(&self, time_is_up: &dyn Fn() -> bool) -> Answer {
        self.run_reporting(&mut None, time_is_up, &|_| {})
    }

    /// The same, and a long task hands over partial answers meanwhile. One round of an analysis
    /// leaves its engine in `kept` for the next.
    pub fn run_reporting(
        &self,
        kept: &mut Option<Engine>,
        time_is_up: &dyn Fn() -> bool,
        report: &dyn Fn(Answer),
    ) -> Answer {
        let report = &|answer| report(Answer { is_partial: true, ..answer });
        let is_analysis = matches!(self.task, Task::Analyse | Task::Deepen { .. });
        let Some(game) = self.game(is_analysis) else { return Answer::default() };
        kept.take_if(|_| !is_analysis);
        let among: Vec<Move> = self.among.iter().filter_map(|mv| mv.parse().ok()).collect();
        match self.task {
            Task::Play { level, formation, seed } => {
                play(&game, level, formation, seed, time_is_up)
            }
            Task::Judge => judge(&game, None, time_is_up).0,
            Task::Verdict => verdict(&game, among.first().copied(), time_is_up),
            Task::Hint => hint(&game, among.first().copied(), time_is_up),
            Task::Review { from, every } => review(&game, from, every, time_is_up, report),
            Task::Analyse => analyse(&game, self.helpers, time_is_up, report),
            Task::Deepen { depth, lines } => {
                let options = SearchOptions { depth, among, ..SearchOptions::default() };
                // Each member of the team has a table of its own.
                let engine = kept.get_or_insert_with(|| Engine::new(ANALYSIS_TABLE_BYTES / 2));
                Answer::of_lines(&engine.think_lines(
                    &game,
                    &options,
                    lines,
                    time_is_up,
                    &mut |_| true,
                ))
            }
            Task::Solve(stipulation) => solve(&game, stipulation, time_is_up, report),
            Task::Defend(stipulation) => defend(&game, stipulation, time_is_up),
        }
    }

    /// A study may go on past an ending, and so may its analysis.
    pub(super) fn game(&self, is_study: bool) -> Option<Game> {
        let moves: Vec<Move> =
            self.moves.iter().map(|mv| mv.parse().ok()).collect::<Option<_>>()?;
        let start: Position = self.start.parse().ok()?;
        moves.iter().try_fold(start, |position, &mv| position.play(mv)).ok()?;
        let build = if is_study { Game::replayed } else { Game::followed };
        Some(build(self.rules, start, &moves))
    }
}

fn play(
    game: &Game,
    level: Level,
    formation: Option<Formation>,
    seed: u32,
    time_is_up: &dyn Fn() -> bool,
) -> Answer {
    if let Some(line) = opening::choose(game, level, formation, seed.into(), time_is_up) {
        return Answer::of_lines(&[line]);
    }
    let options = level.options(game.moves().len(), seed.into());
    search(game, &options, time_is_up, &mut |_| game.legal_moves().len() > 1).0
}

fn analyse(
    game: &Game,
    helpers: usize,
    time_is_up: &dyn Fn() -> bool,
    report: &dyn Fn(Answer),
) -> Answer {
    let go_on = &mut |lines: &[Line]| {
        if lines[0].depth >= FIRST_DEPTH_SHOWN {
            report(Answer::of_lines(lines));
        }
        true
    };
    let (mut engine, options) = (Engine::new(ANALYSIS_TABLE_BYTES), SearchOptions::default());
    engine.set_threads(helpers + 1);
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
