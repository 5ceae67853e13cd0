//! One position with a task, and which moves do it. docs/development.md has the files' formats.

use std::fmt;
use std::sync::Arc;

use super::{Course, LESSONS, LONGEST_MATE};
use janggi_engine::mate;
use janggi_rules::{Ending, Game, Move, Point, Position, RuleSet, Side};

#[derive(Clone, Debug, PartialEq)]
pub struct Exercise(Arc<Fields>);

#[derive(Debug, PartialEq)]
struct Fields {
    id: String,
    source: Source,
    /// Both sides' moves in turn, separated by spaces. A `/` separates moves that are equally right.
    solution: String,
    fen: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Source {
    Lesson(Lesson),
    /// With its theme.
    Puzzle(Course),
    /// The player's game as far as the mistake, and the move that was played there.
    Mistake(Box<Game>, Move),
}

/// One of a lesson's positions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lesson {
    pub course: Course,
    /// Its title is the message `lesson-ID`.
    pub id: &'static str,
    /// From 1. The first's text is `lesson-ID-text`, and a later one's `lesson-ID-STEP`.
    pub step: usize,
    pub steps: usize,
    is_mate: bool,
    /// The points of the pieces that its text is about, separated by spaces.
    named: &'static str,
}

fn columns<const N: usize>(row: &str) -> Option<[&str; N]> {
    Vec::from_iter(row.split('\t')).try_into().ok()
}

fn spelt(moves: &[Move]) -> String {
    Vec::from_iter(moves.iter().map(Move::to_string)).join(" ")
}

impl Exercise {
    fn new(id: String, source: Source, solution: &str, fen: &str) -> Exercise {
        Exercise(Arc::new(Fields { id, source, solution: solution.into(), fen: fen.into() }))
    }

    pub(super) fn lessons(file: &'static str) -> Vec<Exercise> {
        let rows = Vec::from_iter(file.lines().filter_map(columns));
        let mut exercises = Vec::new();
        for rows in rows.chunk_by(|a, b| a[1] == b[1]) {
            for (step, &[course, id, goal, named, solution, fen]) in (1..).zip(rows) {
                let course = Course::all().find(|it| it.name() == course).expect("they are tested");
                let (steps, is_mate) = (rows.len(), goal == "mate");
                let source = Source::Lesson(Lesson { course, id, step, steps, is_mate, named });
                exercises.push(Exercise::new(format!("{id}-{step}"), source, solution, fen));
            }
        }
        exercises
    }

    pub(super) fn puzzle(row: &str) -> Option<Exercise> {
        let [theme, _level, solution, fen] = columns(row)?;
        let theme = match Course::of_puzzles().find(|it| it.name() == theme)? {
            Course::MateIn(_) => Course::MateIn(length(solution)),
            theme => theme,
        };
        let is_too_long = matches!(theme, Course::MateIn(length) if length > LONGEST_MATE);
        (!is_too_long).then(|| Exercise::new(fen.into(), Source::Puzzle(theme), solution, fen))
    }

    /// `best` is the engine's move in place of `played`.
    pub(crate) fn mistake(before: Game, played: Move, best: Move) -> Exercise {
        let (id, start) = (format!("mistake {}", before.position()), before.positions()[0]);
        let source = Source::Mistake(Box::new(before), played);
        Exercise::new(id, source, &best.to_string(), &start.to_string())
    }

    /// Reads what `to_string` wrote. `None` unless it can be played.
    pub fn parse(text: &str) -> Option<Exercise> {
        let exercise = match columns(text) {
            Some([rules, moves, played, best, fen]) => {
                let rules = RuleSet::ALL.iter().find(|it| it.name() == rules)?;
                let start: Position = fen.parse().ok()?;
                let moves = Vec::from_iter(moves.split(' ').flat_map(str::parse));
                moves.iter().try_fold(start, |position, &mv| position.play(mv)).ok()?;
                let game = Game::replayed(*rules, start, &moves);
                Exercise::mistake(game, played.parse().ok()?, best.parse().ok()?)
            }
            None => Exercise::puzzle(text)
                .or_else(|| LESSONS.iter().find(|it| it.id() == text).cloned())?,
        };
        exercise.0.fen.parse::<Position>().ok()?;
        let mut game = exercise.game();
        for ply in 0..exercise.0.solution.split(' ').count() {
            game.play(exercise.listed(ply).next()?).ok()?;
        }
        Some(exercise)
    }

    /// What progress is stored under. It stays the same when exercises are added or reordered.
    pub fn id(&self) -> &str {
        &self.0.id
    }

    pub fn source(&self) -> &Source {
        &self.0.source
    }

    pub fn lesson(&self) -> Option<Lesson> {
        if let Source::Lesson(lesson) = self.0.source { Some(lesson) } else { None }
    }

    /// The narrowest one that has it.
    pub fn course(&self) -> Course {
        match self.0.source {
            Source::Lesson(lesson) => lesson.course,
            Source::Puzzle(theme) => theme,
            Source::Mistake(..) => Course::Mistakes,
        }
    }

    /// As it stands when the player is asked.
    pub fn game(&self) -> Game {
        match &self.0.source {
            Source::Mistake(before, _) => Game::clone(before),
            _ => Game::new(RuleSet::Federation, self.0.fen.parse().unwrap_or_default()),
        }
    }

    /// The player's side.
    pub fn side(&self) -> Side {
        self.game().position().turn()
    }

    /// The moves that have been made since the player was asked.
    pub(crate) fn made<'a>(&self, game: &'a Game) -> &'a [Move] {
        let given = if let Source::Mistake(it, _) = &self.0.source { it.moves().len() } else { 0 };
        &game.moves()[given..]
    }

    /// How many more moves the player has, if the task is to mate.
    pub(crate) fn moves_to_mate(&self, game: &Game) -> Option<u32> {
        let is_mate = matches!(self.course(), Course::MateIn(_))
            || self.lesson().is_some_and(|lesson| lesson.is_mate);
        let made = self.made(game).len().div_ceil(2) as u32;
        is_mate.then(|| length(&self.0.solution).saturating_sub(made))
    }

    /// Where the pieces that a lesson is about stand now, unless they have been taken.
    pub fn named(&self, game: &Game) -> Vec<Point> {
        let follow = |point: Point, mv: &Move| {
            if mv.from == point { Some(mv.to) } else { (mv.to != point).then_some(point) }
        };
        let starts =
            self.lesson().into_iter().flat_map(|it| it.named.split(' ').flat_map(str::parse));
        starts.filter_map(|start| game.moves().iter().try_fold(start, follow)).collect()
    }

    fn listed(&self, ply: usize) -> impl Iterator<Item = Move> {
        self.0.solution.split(' ').nth(ply).unwrap_or_default().split('/').flat_map(str::parse)
    }

    /// The solution's next moves. None once a mate has gone another way.
    fn listed_next(&self, game: &Game) -> impl Iterator<Item = Move> {
        let made = self.made(game);
        let follows = (0..).zip(made).all(|(ply, &mv)| self.listed(ply).any(|it| it == mv));
        self.listed(made.len()).filter(move |_| follows)
    }

    /// Whether an allowed move does the task. Where that is to mate, any that mates as fast does.
    pub fn accepts(&self, game: &Game, mv: Move) -> bool {
        self.listed_next(game).any(|it| it == mv)
            || self.moves_to_mate(game).is_some_and(|left| mate::forces(game.position(), mv, left))
    }

    pub fn hint(&self, game: &Game) -> Option<Move> {
        let mut moves = self.listed_next(game).chain(game.legal_moves().iter().copied());
        moves.find(|&mv| self.accepts(game, mv))
    }

    /// The other side's move.
    pub fn reply(&self, game: &Game) -> Option<Move> {
        let defence = || mate::best_defence(game.position(), self.moves_to_mate(game)?);
        self.listed_next(game).next().or_else(defence)
    }

    /// Given that each of the player's moves was accepted.
    pub fn is_solved(&self, game: &Game) -> bool {
        game.outcome().is_some_and(|end| end.reason == Ending::Checkmate)
            || self.made(game).len() >= self.0.solution.split(' ').count()
    }
}

/// In the player's own moves.
fn length(solution: &str) -> u32 {
    solution.split(' ').count().div_ceil(2) as u32
}

/// All of it, so that it can be set again without its file or its game.
impl fmt::Display for Exercise {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Fields { id, source, solution, fen } = &*self.0;
        match source {
            Source::Lesson(_) => formatter.write_str(id),
            Source::Puzzle(theme) => write!(formatter, "{}\t\t{solution}\t{fen}", theme.name()),
            Source::Mistake(before, played) => {
                let (rules, moves) = (before.rules().name(), spelt(before.moves()));
                write!(formatter, "{rules}\t{moves}\t{played}\t{solution}\t{fen}")
            }
        }
    }
}
