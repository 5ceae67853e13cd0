//! What the engine says to a job, in a form that can travel back from a thread or a Web Worker.

use serde::{Deserialize, Serialize};

use super::Line;
use super::explanation::Comparison;
use super::explanation::Purpose;
use super::explanation::packing::Packed;
use super::score::Score;
use janggi_rules::Move;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Answer {
    pub(super) best: Option<String>,
    /// For the side to move.
    pub score: Score,
    pub nodes: u64,
    pub depth: u32,
    pub(super) lines: Vec<(Score, Vec<String>)>,
    /// Packed: what is wrong with the move that led here, and what the best move is for.
    pub(super) finding: Vec<u32>,
    pub(super) purpose: Vec<u32>,
    /// Of a review: one answer for each position so far.
    pub judged: Vec<Answer>,
    /// Whether it is only a report, and a better answer will follow.
    pub is_partial: bool,
}

pub(super) fn spelt(moves: &[Move]) -> Vec<String> {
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

    /// The best move, and as much as is known of what follows it.
    pub fn best_line(&self) -> Vec<Move> {
        self.lines().next().map_or_else(|| Vec::from_iter(self.best()), |(_, moves)| moves)
    }

    /// Of a verdict. `None` if the move is the engine's own, and no other was given.
    pub fn comparison(&self) -> Option<Comparison> {
        Packed::take(&mut self.finding.iter())
    }

    /// Of a hint. `None` if there is no move to make.
    pub fn purpose(&self) -> Option<Purpose> {
        Packed::take(&mut self.purpose.iter())
    }

    pub(super) fn of_lines(lines: &[Line]) -> Answer {
        let Some(best) = lines.first() else { return Answer::default() };
        Answer {
            best: best.moves.first().map(Move::to_string),
            score: best.score,
            nodes: best.nodes,
            depth: best.depth,
            lines: lines.iter().map(|line| (line.score, spelt(&line.moves))).collect(),
            ..Answer::default()
        }
    }
}
