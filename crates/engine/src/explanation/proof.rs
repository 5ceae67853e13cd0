//! The searches that put a claim to the test.

use super::Gain;
use super::motifs::name_capture;
use super::sequel::Sequel;
use crate::mate::Solver;
use crate::score::{Score, WIN, is_proved, seen_from_earlier};
use crate::tactics::{A_PIECE, captured, winning_captures};
use crate::{Engine, SearchOptions};
use janggi_rules::{Game, Move, Point, Role};

/// No deeper search is begun after this.
const NODES: u64 = 32_000;
/// The same, for the better move, on which the whole verdict rests.
const SECOND_OPINION_NODES: u64 = 150_000;
/// A defence that scores within this of the best is as good: half a soldier where a soldier is at
/// stake, and more for a greater piece, to allow for the error of so short a search.
const AS_GOOD: [Score; 3] = [50, 100, 130];
/// At each turn. A claim that leaves more defences than this to be looked at is not made.
const DEFENCES_TRIED: usize = 6;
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
        self.search_for(NODES, start, among)
    }

    /// The line again, from a search of its first move alone. Its score stands, unless this search
    /// finds less than half of the lead that it had over the `rival` score.
    pub fn second_opinion(&mut self, line: &Sequel, rival: Score) -> Sequel {
        let is_open = !is_proved(line.score);
        let second = is_open.then(|| self.search_for(SECOND_OPINION_NODES, &line.moves(1), &[]));
        let Some(mut second) = second.flatten() else { return line.clone() };
        let agrees = is_proved(rival) || 2 * (second.score - rival) >= line.score - rival;
        if agrees && !is_proved(second.score) {
            second.score = line.score;
        }
        second
    }

    fn search_for(&mut self, nodes: u64, start: &[Move], among: &[Move]) -> Option<Sequel> {
        let game = self.game_after(start);
        if among.iter().any(|mv| !game.legal_moves().contains(mv)) {
            return None;
        }
        let options =
            SearchOptions { nodes: 3 * nodes, among: among.to_vec(), ..SearchOptions::default() };
        let line = self.engine.think(&game, &options, self.time_is_up, &mut |it| it.nodes < nodes);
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
        let first = line.first(line.position(index).turn());
        // Further off, only a run of checks and captures is certain enough.
        let forces = |it: usize| line.nodes[it + 1].in_check || line.points(it) > 0;
        let is_near =
            index <= first + 2 || index == first + 4 && forces(first) && forces(first + 2);
        let mut turns = (first + 1..index).step_by(2);
        let is_lost = is_near
            && line.surely_loses(targets[0])
            && turns.all(|turn| self.is_forced(line, turn, &targets, margin(line, index)));
        is_lost.then_some(gain)
    }

    /// Whether the piece that `line` captures at `index` falls after the `other` move too: in that
    /// line, or if the winner goes for it in the same way and does as well.
    pub fn falls_anyway(&mut self, line: &Sequel, index: usize, other: &Sequel) -> bool {
        let winner = line.position(index).turn();
        let (target, first) = (line.origin(line.steps[index].mv.to, index, 0), line.first(winner));
        // Checks only put the loss off.
        let mut turns = (2 - first..other.steps.len()).step_by(2);
        let turn = turns.find(|&turn| !other.nodes[turn].is_forced());
        let Some(turn) = turn.filter(|_| !other.may_lose(target)) else {
            return other.may_lose(target);
        };
        let (start, position) = (other.moves(turn), other.position(turn));
        let mut tries = self.game_after(&start).legal_moves().to_vec();
        tries.retain(|&mv| {
            let takes = captured(position, mv) > 0 && other.origin(mv.to, turn, 0) == target;
            mv != other.steps[turn].mv && (takes || index > first && mv == line.steps[first].mv)
        });
        !tries.is_empty()
            && self.search(&start, &tries).is_none_or(|tried| {
                tried.score_for(winner) >= other.score_for(winner) - margin(line, index)
                    && (tried.may_lose(target) || turn > 2 && tried.points(turn) > 0)
            })
    }

    /// Whether one of the targets falls after each defence at `turn` that is about as good as the
    /// line's. After the best, those that plainly leave one to be taken need no search.
    fn is_forced(&mut self, line: &Sequel, turn: usize, targets: &[Point], margin: Score) -> bool {
        let (start, position) = (line.moves(turn), line.position(turn));
        let defender = position.turn();
        // The few answers to a check lead to play that differs widely, and scores are less sure.
        let margin = if position.in_check() { 2 * margin } else { margin };
        let leaves_target = |mv: Move| {
            let after = position.after(mv);
            let captures = winning_captures(&after);
            captures.first().is_some_and(|&(gain, capture)| {
                let at = if capture.to == mv.to { mv.from } else { capture.to };
                gain > captured(position, mv) + line.balance(defender, turn).max(0)
                    && targets.contains(&line.origin(at, turn, 0))
                    && !after.in_check()
            })
        };
        // Nobody keeps a soldier by giving up a greater piece, and as many points.
        let pays_more = |other: &Sequel| {
            let is_soldier = |&at: &Point| line.position(0).role_at(at) == Some(Role::Soldier);
            let mut prizes = other.prizes(defender.opponent()).into_iter();
            targets.iter().all(is_soldier)
                && prizes.any(|index| other.points(index) >= A_PIECE)
                && other.outcome(defender) <= line.outcome(defender)
        };
        let mut defences = self.game_after(&start).legal_moves().to_vec();
        for tried in 0..DEFENCES_TRIED {
            let nodes = if tried == 0 { 2 * NODES } else { NODES };
            let Some(other) = self.search_for(nodes, &start, &defences) else { return false };
            if other.score_for(defender) < line.score_for(defender) - margin {
                return true;
            } else if !(tried > 0 && pays_more(&other) || self.still_falls(&other, turn, targets)) {
                return false;
            }
            defences.retain(|&mv| mv != other.steps[turn].mv && (tried > 0 || !leaves_target(mv)));
            if defences.is_empty() {
                return true;
            }
        }
        false
    }

    /// Whether a target falls after the line's defence at `turn`. The winner may have another way
    /// that is about as good, so taking it at once is tried too.
    fn still_falls(&mut self, line: &Sequel, turn: usize, targets: &[Point]) -> bool {
        let falls = |line: &Sequel| targets.iter().any(|&target| line.surely_loses(target));
        let (start, winner) = (line.moves(turn + 1), line.position(turn).turn().opponent());
        if falls(line) {
            return true;
        }
        let mut captures =
            Vec::from_iter(winning_captures(line.position(turn + 1)).iter().map(|it| it.1));
        captures.retain(|mv| targets.contains(&line.origin(mv.to, turn + 1, 0)));
        !captures.is_empty()
            && self.search(&start, &captures).is_some_and(|taken| {
                falls(&taken) && taken.score_for(winner) >= line.score_for(winner) - AS_GOOD[0]
            })
    }
}

fn margin(line: &Sequel, index: usize) -> Score {
    AS_GOOD[(line.points(index) - 2).clamp(0, 2) as usize]
}
