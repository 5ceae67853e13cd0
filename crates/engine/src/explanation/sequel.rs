//! Reading a line of play: how it ends, and what is won in it.

use std::ops::Range;

use super::Gain;
use crate::node::{Node, Ply};
use crate::score::{Score, moves_to_win};
use janggi_rules::{Ending, Game, Move, Point, Position, RuleSet, Side};

/// Captures later than this many moves of both sides are too far off to teach anything.
const HORIZON: usize = 7;
/// A line is shown for at least this many moves, where it has them.
const SHORTEST_SHOWN: usize = 4;

/// A line from the position where the choice was made.
#[derive(Clone)]
pub(crate) struct Sequel {
    rules: RuleSet,
    /// How many moves the game had before.
    played: usize,
    /// One more than the steps.
    pub nodes: Vec<Node>,
    pub steps: Vec<Ply>,
    /// For the side that chose.
    pub score: Score,
}

impl Sequel {
    /// As far as the moves can be made.
    pub fn new(game: &Game, moves: &[Move], score: Score) -> Sequel {
        let (rules, played, nodes) = (game.rules(), game.moves().len(), vec![Node::of_game(game)]);
        let mut sequel = Sequel { rules, played, nodes, steps: Vec::new(), score };
        let is_whole = moves.iter().all(|&mv| sequel.push(mv));
        // The search stops short of the pass by which the leader ends the game.
        let end = sequel.end();
        let takes_points = end.may_end_by_passing(rules) && end.lead() > 0;
        if is_whole && moves_to_win(score).is_some() && takes_points {
            sequel.push(end.position.pass());
        }
        sequel
    }

    fn end(&self) -> Node {
        self.nodes[self.steps.len()]
    }

    fn push(&mut self, mv: Move) -> bool {
        let end = self.end();
        let Some(step) = end.legal_step(mv).filter(|_| end.ending.is_none()) else { return false };
        self.steps.push(step);
        self.nodes.push(end.after(self.rules, step));
        true
    }

    /// After so many moves.
    pub fn position(&self, length: usize) -> &Position {
        &self.nodes[length].position
    }

    /// The first so many.
    pub fn moves(&self, length: usize) -> Vec<Move> {
        self.steps.iter().take(length).map(|step| step.mv).collect()
    }

    pub fn chooser(&self) -> Side {
        self.position(0).turn()
    }

    /// The index of a side's first move.
    pub fn first(&self, side: Side) -> usize {
        usize::from(side != self.chooser())
    }

    pub fn score_for(&self, side: Side) -> Score {
        if side == self.chooser() { self.score } else { -self.score }
    }

    /// The points that a side has won, less those lost, after so many moves.
    pub fn balance(&self, side: Side, length: usize) -> i32 {
        let own = side as usize;
        let surplus = |node: &Node| node.material[own] as i32 - node.material[1 - own] as i32;
        surplus(&self.nodes[length]) - surplus(&self.nodes[0])
    }

    /// The least length from this one on at which no exchange or check is under way.
    pub fn rest(&self, length: usize) -> usize {
        let all = self.steps.len();
        let rests = |&it: &usize| self.steps[it].victim.is_none() && !self.nodes[it].in_check;
        (length.min(all)..all).find(rests).unwrap_or(all)
    }

    /// The shortest start of the line that ends at rest, with the balance that it has at the
    /// horizon.
    fn telling_length(&self) -> usize {
        let (horizon, side) = (self.rest(HORIZON), self.chooser());
        let tells =
            |&it: &usize| self.rest(it) == it && self.balance(side, it) == self.outcome(side);
        (1..horizon).find(tells).unwrap_or(horizon)
    }

    /// The balance at the horizon.
    pub fn outcome(&self, side: Side) -> i32 {
        self.balance(side, self.rest(HORIZON))
    }

    /// If the score proves a win for that side, and the line bears it out.
    pub fn win(&self, winner: Side) -> Option<Gain> {
        let own_moves = moves_to_win(self.score)?;
        let (end, length) = (self.end(), self.steps.len());
        let on_points = self.rules.verdict(&end.position);
        let (ending, victor) = match end.ending {
            Some(ending) => (ending, on_points?),
            None if end.position.legal_moves().is_empty() => {
                (Ending::Checkmate, end.position.turn().opponent())
            }
            None if self.played + length == self.rules.move_limit() => (Ending::Limit, on_points?),
            None => return None,
        };
        let is_choosers = winner == self.chooser();
        let moves = (length + usize::from(is_choosers)) as u32 / 2;
        let is_proved = victor == winner && (own_moves > 0) == is_choosers;
        is_proved.then_some(Gain::Win { winner, ending, moves })
    }

    /// The indices of a side's main captures in the exchanges that it wins, the best first.
    pub fn prizes(&self, winner: Side) -> Vec<usize> {
        let indices = (self.first(winner)..self.telling_length()).step_by(2);
        let is_main = |index: usize| {
            let own = self.exchange(index).filter(|other| other.abs_diff(index).is_multiple_of(2));
            own.min_by_key(|&other| -self.points(other)) == Some(index)
        };
        let mut won = Vec::from_iter(indices.filter(|&it| self.exchange_at(it) > 0 && is_main(it)));
        won.sort_by_key(|&index| -self.exchange_at(index));
        won
    }

    /// What the move at `index` captures.
    pub fn points(&self, index: usize) -> i32 {
        self.steps[index].victim.map_or(0, |role| role.points() as i32)
    }

    /// Where the piece that is on `point` after `length` moves stood after `earlier` ones.
    pub fn origin(&self, point: Point, length: usize, earlier: usize) -> Point {
        let back = |point, step: &Ply| if step.mv.to == point { step.mv.from } else { point };
        self.steps[earlier..length].iter().rev().fold(point, back)
    }

    /// The index at which the piece that starts on `point` is captured, among the first so many.
    fn capture_of(&self, point: Point, length: usize) -> Option<usize> {
        (0..length.min(self.steps.len())).find(|&index| {
            let Ply { mv, victim, .. } = self.steps[index];
            victim.is_some() && self.origin(mv.to, index, 0) == point
        })
    }

    /// Whether that piece soon falls, and its side is behind from then on.
    pub fn surely_loses(&self, point: Point) -> bool {
        self.capture_of(point, HORIZON).is_some_and(|index| {
            let winner = self.position(index).turn();
            self.balance(winner, self.rest(index + 1)) > 0 && self.outcome(winner) > 0
        })
    }

    /// Whether it falls, even a little later, in anything but an even trade, and without having
    /// taken a greater piece first.
    pub fn may_lose(&self, point: Point) -> bool {
        self.capture_of(point, HORIZON + 3).is_some_and(|index| {
            let winner = self.position(index).turn();
            let start = (0..index).rfind(|&it| self.rest(it) == it).unwrap_or(0);
            let nets = self.balance(winner, self.rest(index + 1)) - self.balance(winner, start);
            let is_its_move = |&it: &usize| self.origin(self.steps[it].mv.from, it, 0) == point;
            let has_paid =
                (0..index).filter(is_its_move).any(|it| self.points(it) > self.points(index));
            (nets > 0 || self.exchange_at(index) > 0) && !has_paid
        })
    }

    /// The indices of the unbroken run of captures on one point that the move at `index` is in.
    fn exchange(&self, index: usize) -> Range<usize> {
        let belongs = |&it: &usize| {
            self.steps[it].victim.is_some() && self.steps[it].mv.to == self.steps[index].mv.to
        };
        let start = (0..=index).rev().take_while(belongs).last().unwrap_or(index);
        start..index + (index..self.steps.len()).take_while(belongs).count()
    }

    /// What the maker of that move nets from the run.
    pub fn exchange_at(&self, index: usize) -> i32 {
        let (Range { start, end }, side) = (self.exchange(index), self.position(index).turn());
        self.balance(side, end) - self.balance(side, start)
    }

    /// Enough of it to show what it is about, without its first `skipped` moves.
    pub fn shown(&self, skipped: usize) -> Vec<Move> {
        let ends_game = Side::ALL.into_iter().any(|side| self.win(side).is_some());
        let least = self.telling_length().max(skipped + SHORTEST_SHOWN);
        let length = if ends_game { self.steps.len() } else { self.rest(least) };
        self.steps[skipped.min(length)..length].iter().map(|step| step.mv).collect()
    }
}
