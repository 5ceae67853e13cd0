//! Following pieces and points through a line, with nothing but the rules.

use janggi_engine::score::{Score, is_proved};
use janggi_rules::{Game, Move, Piece, Point, Side};

/// In moves of both sides. What is captured later is another story.
pub const HORIZON: usize = 8;

/// A line from the position of the choice.
pub struct Play {
    /// Before each move, and after the last.
    pub games: Vec<Game>,
    pub moves: Vec<Move>,
    /// Cho's, counted from the choice.
    pub score: Score,
}

impl Play {
    pub fn new(game: &Game, moves: &[Move]) -> Play {
        let mut play = Play { games: vec![game.clone()], moves: Vec::new(), score: 0 };
        for &mv in moves {
            let mut next = play.end().clone();
            if next.play(mv).is_err() {
                break;
            }
            play.games.push(next);
            play.moves.push(mv);
        }
        play
    }

    pub fn end(&self) -> &Game {
        &self.games[self.moves.len()]
    }

    pub fn score(&self, side: Side) -> Score {
        if side == Side::Cho { self.score } else { -self.score }
    }

    pub fn piece(&self, index: usize, point: Point) -> Option<Piece> {
        self.games[index].position().piece_at(point)
    }

    pub fn is_capture(&self, index: usize) -> bool {
        self.moves.get(index).is_some_and(|mv| !mv.is_pass() && self.piece(index, mv.to).is_some())
    }

    /// What a side has won when, after at least so many moves, captures and checks first stop.
    pub fn gain(&self, side: Side, least: usize) -> f32 {
        let mut end = least.min(self.moves.len());
        while self.is_capture(end)
            || end < self.moves.len() && self.games[end].position().in_check()
        {
            end += 1;
        }
        let lead =
            |game: &Game| game.position().points(side) - game.position().points(side.opponent());
        lead(&self.games[end]) - lead(&self.games[0])
    }

    /// Where the piece that starts on a point is after so many moves, unless it was taken.
    pub fn follow(&self, mut point: Point, length: usize) -> Option<Point> {
        for mv in self.moves.iter().take(length) {
            if mv.from == point {
                point = mv.to;
            } else if mv.to == point {
                return None;
            }
        }
        Some(point)
    }

    pub fn start_of(&self, point: Point, length: usize) -> Option<Point> {
        let mut pieces = self.games[0].position().pieces().map(|(start, _)| start);
        pieces.find(|&start| self.follow(start, length) == Some(point))
    }

    /// Whether the winner takes one of these pieces and is then ahead, or else wins the game.
    pub fn wins(&self, winner: Side, pieces: &[Point]) -> bool {
        let falls = |&start: &Point| {
            let when = (1..=HORIZON).find(|&length| self.follow(start, length).is_none());
            when.is_some_and(|length| self.gain(winner, length) > 0.0)
        };
        pieces.iter().any(falls)
    }

    /// Whether the captures among which that piece falls bring the winner nothing.
    pub fn trades(&self, winner: Side, piece: Point) -> bool {
        let fall = (1..=HORIZON).find(|&length| self.follow(piece, length).is_none());
        fall.is_some_and(|length| {
            let calm = |&it: &usize| !self.is_capture(it) && !self.games[it].position().in_check();
            let earlier = (0..length).rfind(calm).map_or(0.0, |it| self.gain(winner, it));
            self.gain(winner, length) <= earlier
        })
    }

    pub fn is_won(&self, side: Side) -> bool {
        is_proved(self.score) && self.score(side) > 0
    }
}
