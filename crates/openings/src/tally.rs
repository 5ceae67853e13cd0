//! Counting the moves that were played in one position.

use std::cmp::Reverse;

use super::key;
use janggi_rules::{Move, Position, Side};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts {
    pub games: u32,
    /// By Cho and by Han. The other games were drawn, or have no result.
    pub won: [u32; 2],
}

impl Counts {
    pub fn of_one(winner: Option<Side>) -> Counts {
        Counts { games: 1, won: Side::ALL.map(|side| (winner == Some(side)).into()) }
    }

    pub fn undecided(self) -> u32 {
        self.games - self.won[0] - self.won[1]
    }
}

/// In a symmetric position, a move and its mirror are counted as one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    is_symmetric: bool,
    moves: Vec<(Move, Counts)>,
}

impl Tally {
    pub fn new(position: &Position) -> Tally {
        Tally { is_symmetric: key::of(position) == key::of_mirror(position), moves: Vec::new() }
    }

    pub fn add(&mut self, mv: Move, more: Counts) {
        let mv = mv.min(self.mirror_of(mv).unwrap_or(mv));
        match self.moves.iter_mut().find(|(known, _)| *known == mv) {
            Some((_, counts)) => {
                counts.games += more.games;
                counts.won = [0, 1].map(|side| counts.won[side] + more.won[side]);
            }
            None => self.moves.push((mv, more)),
        }
    }

    /// The other move that one stands for.
    pub fn mirror_of(&self, mv: Move) -> Option<Move> {
        Some(key::mirror_move(mv)).filter(|&mirror| self.is_symmetric && mirror != mv)
    }

    /// The most played first.
    pub fn moves(&self) -> Vec<(Move, Counts)> {
        let mut moves = self.moves.clone();
        moves.sort_by_key(|&(mv, counts)| (Reverse(counts.games), mv));
        moves
    }
}
