//! A row of `assets/puzzles.tsv`.

use std::fmt;

use janggi_engine::Level;
use janggi_rules::{Move, Position};

/// A board with no more pieces than this is easy to take in.
pub const FEW_PIECES: u32 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Win,
    Fork,
    Pin,
    Cannon,
    Defend,
    Mate,
}

impl Theme {
    pub const ALL: [Theme; 6] =
        [Theme::Win, Theme::Fork, Theme::Pin, Theme::Cannon, Theme::Defend, Theme::Mate];

    fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub theme: Theme,
    /// The player's moves, with the replies between them.
    pub solution: Vec<Move>,
    pub position: Position,
}

impl Puzzle {
    pub fn pieces(&self) -> u32 {
        self.position.occupied().count_ones()
    }

    /// Each of the player's moves, with the position that it is made in.
    pub fn turns(&self) -> impl Iterator<Item = (Position, Move)> {
        positions(&self.position, &self.solution).into_iter().zip(self.solution.clone()).step_by(2)
    }
}

/// The start, then the position after each move.
pub fn positions(start: &Position, moves: &[Move]) -> Vec<Position> {
    let mut all = vec![*start];
    for (ply, &mv) in moves.iter().enumerate() {
        all.push(all[ply].after(mv));
    }
    all
}

#[derive(Clone, Debug)]
pub struct Rated {
    pub puzzle: Puzzle,
    /// The weakest that solves it.
    pub level: Level,
}

impl Rated {
    pub fn parse(row: &str) -> Option<Rated> {
        let [theme, level, solution, fen] = row.split('\t').collect::<Vec<_>>()[..] else {
            return None;
        };
        let puzzle = Puzzle {
            theme: Theme::ALL.into_iter().find(|it| it.name() == theme)?,
            solution: solution.split(' ').map(|mv| mv.parse().ok()).collect::<Option<_>>()?,
            position: fen.parse().ok()?,
        };
        Some(Rated { puzzle, level: level.parse().ok()? })
    }

    /// Within a level the small boards come first, and then the short solutions.
    pub fn difficulty(&self) -> (Level, bool, usize, u32) {
        let pieces = self.puzzle.pieces();
        (self.level, pieces > FEW_PIECES, self.puzzle.solution.len(), pieces)
    }
}

impl fmt::Display for Rated {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Puzzle { theme, solution, position } = &self.puzzle;
        let moves: Vec<String> = solution.iter().map(Move::to_string).collect();
        write!(formatter, "{}\t{}\t{}\t{position}", theme.name(), self.level, moves.join(" "))
    }
}
