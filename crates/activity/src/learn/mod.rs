//! The tutorial's lessons and the checkmate puzzles, read from `assets/`. No Bevy, no I/O.

#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use serde::Deserialize;

use janggi_engine::mate;
use janggi_rules::{Ending, Game, Move, Point, Position, RuleSet, Side};

/// Puzzles run from mate in 1 to mate in this many.
pub const LONGEST_MATE: u32 = 4;

/// A position with a task. Han passes between the player's moves.
#[derive(Deserialize)]
struct Lesson {
    /// Its title is the message `lesson-ID`, and its text `lesson-ID-text`.
    id: &'static str,
    fen: &'static str,
    /// The points of the pieces that its text is about, separated by spaces.
    named: &'static str,
    /// For each of the player's turns, the moves that do the task, separated by spaces.
    turns: Vec<&'static str>,
}

struct Puzzle {
    length: u32,
    key: &'static str,
    fen: &'static str,
}

static LESSONS: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../../assets/lessons.json"))
        .expect("the lessons are tested")
});

static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let read = |line: &'static str| {
        let (length, rest) = line.split_once(' ')?;
        let (key, fen) = rest.split_once(' ')?;
        Some(Puzzle { length: length.parse().ok()?, key, fen })
    };
    include_str!("../../../../assets/puzzles.txt").lines().filter_map(read).collect()
});

/// Exercises that are taken one after another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Course {
    Tutorial,
    MateIn(u32),
}

impl Course {
    pub fn all() -> impl Iterator<Item = Course> {
        [Course::Tutorial].into_iter().chain((1..=LONGEST_MATE).map(Course::MateIn))
    }

    pub fn exercises(self) -> Vec<Exercise> {
        match self {
            Course::Tutorial => (0..LESSONS.len()).map(Exercise::Lesson).collect(),
            Course::MateIn(_) => {
                (0..PUZZLES.len()).map(Exercise::Puzzle).filter(|it| it.course() == self).collect()
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Exercise {
    Lesson(usize),
    Puzzle(usize),
}

impl Exercise {
    pub fn course(self) -> Course {
        match self {
            Exercise::Lesson(_) => Course::Tutorial,
            Exercise::Puzzle(index) => Course::MateIn(PUZZLES[index].length),
        }
    }

    /// What progress is stored under. It stays the same when exercises are added or reordered.
    pub fn id(self) -> &'static str {
        match self {
            Exercise::Lesson(index) => LESSONS[index].id,
            Exercise::Puzzle(index) => PUZZLES[index].fen,
        }
    }

    /// The next in its course.
    pub fn next(self) -> Option<Exercise> {
        self.course().exercises().into_iter().skip_while(|&other| other != self).nth(1)
    }

    fn start(self) -> Position {
        let fen = match self {
            Exercise::Lesson(index) => LESSONS[index].fen,
            Exercise::Puzzle(index) => PUZZLES[index].fen,
        };
        fen.parse().expect("the exercises are tested")
    }

    pub fn game(self) -> Game {
        Game::new(RuleSet::Federation, self.start())
    }

    /// The player's side.
    pub fn side(self) -> Side {
        self.start().turn()
    }

    /// Where the pieces that a lesson is about stand now, unless they have been taken.
    pub fn named(self, game: &Game) -> Vec<Point> {
        let Exercise::Lesson(index) = self else { return Vec::new() };
        let follow = |point: Point, mv: &Move| {
            if mv.from == point { Some(mv.to) } else { (mv.to != point).then_some(point) }
        };
        let starts = LESSONS[index].named.split(' ').filter_map(|text| text.parse().ok());
        starts.filter_map(|start| game.moves().iter().try_fold(start, follow)).collect()
    }

    /// Whether an allowed move does the task. In a puzzle, any that mates as fast does.
    pub fn accepts(self, game: &Game, mv: Move) -> bool {
        let turn = game.moves().len() / 2;
        match self {
            Exercise::Lesson(index) => {
                let moves = LESSONS[index].turns.get(turn).copied().unwrap_or_default();
                moves.split(' ').any(|text| text.parse() == Ok(mv))
            }
            Exercise::Puzzle(index) => {
                mate::forces(game.position(), mv, PUZZLES[index].length.saturating_sub(turn as u32))
            }
        }
    }

    pub fn hint(self, game: &Game) -> Option<Move> {
        match self {
            Exercise::Puzzle(index) if game.moves().is_empty() => PUZZLES[index].key.parse().ok(),
            _ => game.legal_moves().iter().copied().find(|&mv| self.accepts(game, mv)),
        }
    }

    /// The other side's move.
    pub fn reply(self, game: &Game) -> Option<Move> {
        match self {
            Exercise::Lesson(_) => Some(game.position().pass()),
            Exercise::Puzzle(index) => {
                let made = game.moves().len().div_ceil(2) as u32;
                mate::best_defence(game.position(), PUZZLES[index].length.saturating_sub(made))
            }
        }
    }

    pub fn is_solved(self, game: &Game) -> bool {
        match self {
            Exercise::Lesson(index) => game.moves().len().div_ceil(2) >= LESSONS[index].turns.len(),
            Exercise::Puzzle(_) => {
                game.outcome().is_some_and(|end| end.reason == Ending::Checkmate)
            }
        }
    }
}
