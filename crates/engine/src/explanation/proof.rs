//! The searches that put a claim to the test.

use super::Gain;
use super::sequel::Sequel;
use crate::mate::Solver;
use crate::score::{Score, WIN, seen_from_earlier};
use crate::tactics::{captured, name_capture, winning_captures};
use crate::{Engine, SearchOptions};
use janggi_rules::{Game, Move, Point, Side};

/// No deeper search is begun after this.
const NODES: u64 = 8_000;
/// A defence that scores within this of the best is as good. It allows for the error of so short a
/// search.
const AS_GOOD: Score = 100;
/// At each turn. A claim that leaves more defences than this to be looked at is not made.
const DEFENCES_TRIED: usize = 4;
/// The mates that a puzzle may ask for: so many moves of any kind, and so many checks.
const MATES_SOLVED: [(bool, u32); 2] = [(false, 4), (true, 12)];
const SOLVER_NODES: u64 = 60_000;
const SOLVER_TABLE_SIZE: usize = 1 << 14;

pub(crate) struct Prover<'a> {
    /// Up to the choice.
    pub game: &'a Game,
    pub engine: Engine,
    pub time_is_up: &'a dyn Fn() -> bool,
}

impl Prover<'_> {
    fn game_after(&self, moves: &[Move]) -> Game {
        let mut game = self.game.clone();
        if moves.iter().all(|&mv| game.play(mv).is_ok()) {
            return game;
        }
        Game::replayed(game.rules(), game.positions()[0], &[self.game.moves(), moves].concat())
    }

    /// Best play after `start`, whose next move is one of `among` unless that is empty. `None` if
    /// the game is over or time is up.
    pub fn search(&mut self, start: &[Move], among: &[Move]) -> Option<Sequel> {
        let game = self.game_after(start);
        if among.iter().any(|mv| !game.legal_moves().contains(mv)) {
            return None;
        }
        let options =
            SearchOptions { nodes: 4 * NODES, among: among.to_vec(), ..SearchOptions::default() };
        let line = self.engine.think(&game, &options, self.time_is_up, &mut |it| it.nodes < NODES);
        let line = line.filter(|_| !(self.time_is_up)())?;
        let moves = [start, &line.moves].concat();
        Some(Sequel::new(self.game, &moves, seen_from_earlier(line.score, start.len())))
    }

    /// The quickest mate that begins with this move, if the solver soon finds one. A search that
    /// goes by the score can overlook a sacrifice.
    pub fn mate_by(&self, mv: Move) -> Option<Sequel> {
        let after = self.game_after(&[mv]);
        MATES_SOLVED.into_iter().find_map(|(checks_only, limit)| {
            let stop = &mut |nodes| nodes > SOLVER_NODES || (self.time_is_up)();
            let mut solver = Solver::new(after.rules(), checks_only, SOLVER_TABLE_SIZE, stop);
            let (reply, lasts) = (1..limit).find_map(|moves| {
                solver.defence(&after, moves).and_then(|(reply, lasts)| Some((reply, lasts?)))
            })?;
            let rest = solver.solution(&self.game_after(&[mv, reply]), lasts);
            let moves = [&[mv, reply], &rest[..]].concat();
            (!solver.is_stopped).then(|| Sequel::new(self.game, &moves, WIN - moves.len() as Score))
        })
    }

    /// How the capture at `index` comes about, if no defence that is as good keeps the piece.
    pub fn capture(&mut self, line: &Sequel, index: usize) -> Option<Gain> {
        let (gain, targets) = name_capture(line, index);
        let winner = line.position(index).turn();
        let is_won = |line: &Sequel| {
            let falls = |&target: &Point| line.capture_of(target).is_some();
            line.outcome(winner) > 0 && targets.iter().any(falls)
        };
        let mut turns = (line.first(winner) + 1..index).step_by(2);
        turns.all(|turn| self.is_forced(line, turn, &targets, &is_won)).then_some(gain)
    }

    /// Whether the winner comes out ahead against any good first defence.
    pub fn wins_material(&mut self, line: &Sequel, winner: Side) -> bool {
        let targets = Vec::from_iter(Point::all());
        let turn = line.first(winner) + 1;
        turn < line.steps.len()
            && self.is_forced(line, turn, &targets, &|line| line.outcome(winner) > 0)
    }

    /// Whether `is_won` holds after each defence at `turn` that is about as good as the line's.
    /// Those that plainly leave one of the targets to be taken need no search.
    fn is_forced(
        &mut self,
        line: &Sequel,
        turn: usize,
        targets: &[Point],
        is_won: &dyn Fn(&Sequel) -> bool,
    ) -> bool {
        let (start, position) = (line.moves(turn), line.position(turn));
        let defender = position.turn();
        let leaves_target = |mv: Move| {
            winning_captures(&position.after(mv)).iter().any(|&(gain, capture)| {
                let at = if capture.to == mv.to { mv.from } else { capture.to };
                gain > captured(position, mv) + line.balance(defender, turn).max(0)
                    && targets.contains(&line.origin(at, turn, 0))
            })
        };
        let mut defences = self.game_after(&start).legal_moves().to_vec();
        defences.retain(|&mv| {
            mv != line.steps[turn].mv && (position.after(mv).in_check() || !leaves_target(mv))
        });
        for _ in 0..DEFENCES_TRIED {
            if defences.is_empty() {
                return true;
            }
            let Some(other) = self.search(&start, &defences) else { return false };
            if other.score_for(defender) < line.score_for(defender) - AS_GOOD {
                return true;
            } else if !is_won(&other) {
                return false;
            }
            defences.retain(|&mv| mv != other.steps[turn].mv);
        }
        defences.is_empty()
    }
}
