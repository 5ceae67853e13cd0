//! The rows of `assets/lessons.tsv`.

use std::collections::BTreeSet;

use janggi_rules::{Game, Move, Point, Position, RuleSet};

/// One position of a lesson.
pub struct Row {
    pub course: String,
    pub lesson: String,
    /// Within the lesson, from 1.
    pub number: usize,
    pub goal: String,
    pub named: Vec<Point>,
    /// For each ply, its moves. A reply has one.
    pub plies: Vec<Vec<Move>>,
    pub position: Position,
}

pub type Checked = Result<(), String>;

pub fn rows() -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    for line in crate::read("assets/lessons.tsv").lines() {
        let fields: Vec<&str> = line.split('\t').collect();
        let [course, lesson, goal, named, solution, fen] = fields[..] else { panic!("{line}") };
        let moves = |ply: &str| ply.split('/').map(|mv| mv.parse().expect(line)).collect();
        rows.push(Row {
            course: course.into(),
            lesson: lesson.into(),
            number: rows.last().filter(|row| row.lesson == lesson).map_or(1, |row| row.number + 1),
            goal: goal.into(),
            named: named.split_whitespace().map(|point| point.parse().expect(line)).collect(),
            plies: solution.split(' ').map(moves).collect(),
            position: fen.parse().expect(line),
        });
    }
    rows
}

impl Row {
    /// Every game that so many plies of the solution can lead to. The hints' is the first.
    pub fn games_after(&self, plies: usize) -> Result<Vec<Game>, String> {
        let mut games = vec![Game::new(RuleSet::Federation, self.position)];
        for moves in &self.plies[..plies] {
            let steps = games.iter().flat_map(|game| moves.iter().map(|&mv| (game.clone(), mv)));
            let play = |(mut game, mv): (Game, Move)| match game.play(mv) {
                Ok(()) => Ok(game),
                Err(refusal) => Err(format!("{mv} is refused: {refusal:?}")),
            };
            games = steps.map(play).collect::<Result<_, _>>()?;
        }
        Ok(games)
    }

    /// Checks the moves of each ply, in each game that reaches it.
    pub fn each_ply(&self, check: impl Fn(&Game, &[Move]) -> Checked) -> Checked {
        for (ply, moves) in self.plies.iter().enumerate() {
            self.games_after(ply)?.iter().try_for_each(|game| check(game, moves))?;
        }
        self.games_after(self.plies.len()).map(drop)
    }
}

/// Checks every row with that goal, and reports all that fail.
pub fn check_all(goal: &str, check: impl Fn(&Row) -> Checked) {
    let rows: Vec<Row> = rows().into_iter().filter(|row| row.goal == goal).collect();
    let failure = |row: &Row| Some(format!("{} {}: {}", row.lesson, row.number, check(row).err()?));
    let failures: Vec<String> = rows.iter().filter_map(failure).collect();
    assert!(!rows.is_empty() && failures.is_empty(), "\n{}", failures.join("\n"));
}

pub fn require(holds: bool, otherwise: impl FnOnce() -> String) -> Checked {
    if holds { Ok(()) } else { Err(otherwise()) }
}

/// The listed moves must be all the right ones, and no others.
pub fn lists_all(listed: &[Move], right: impl IntoIterator<Item = Move>) -> Checked {
    let right: BTreeSet<Move> = right.into_iter().collect();
    let is_same = right.len() == listed.len() && listed.iter().all(|mv| right.contains(mv));
    require(is_same, || format!("the right moves are {right:?}"))
}

pub fn is_reply(game: &Game) -> bool {
    game.moves().len() % 2 == 1
}
