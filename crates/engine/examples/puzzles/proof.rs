//! Whether a position is a puzzle: it has one move that is far better than any other, at each of
//! the player's turns, and the reason shows on the board.

use janggi_engine::mate::Solver;
use janggi_engine::score::{Score, is_proved, moves_to_win};
use janggi_engine::{Engine, Line, SearchOptions};
use janggi_rules::{Game, Move, Position, RuleSet};

use super::material::{PIECE, lead, lead_at_rest, taken};
use super::puzzle::{Puzzle, Theme, positions};
use super::themes;

/// For the best move, and as many again for all the others.
pub const PROOF_NODES: u64 = 150_000;
/// How far the second best move falls short: by this, and by half of any lead that it keeps.
const MARGIN: Score = 250;
/// A deeper search may narrow the margin. Below two points the solution is no longer clear.
const LEAST_MARGIN: Score = 100;
/// What the player has at least, after winning a piece and after defending.
const BETTER: Score = 120;
const PLAYABLE: Score = -150;
const LONGEST_MATE: u32 = 3;
/// In moves of both sides: the longest solution, and how far its gain must be seen to last.
const LONGEST_LINE: usize = 5;
pub const HORIZON: usize = 7;

/// Searches of one size, which share a table.
pub struct Prover {
    engine: Engine,
    rules: RuleSet,
    nodes: u64,
}

impl Prover {
    pub fn new(rules: RuleSet, nodes: u64) -> Prover {
        Prover { engine: Engine::new(16 * nodes as usize), rules, nodes }
    }

    /// The best line that begins with a move of this kind, if there is such a move.
    pub fn best(&mut self, position: &Position, among: impl Fn(Move) -> bool) -> Option<Line> {
        let game = Game::new(self.rules, *position);
        let among: Vec<Move> = game.legal_moves().iter().copied().filter(|&mv| among(mv)).collect();
        among.first()?;
        let options = SearchOptions { nodes: self.nodes, among, ..SearchOptions::default() };
        self.engine.best(&game, &options)
    }

    /// The puzzle in a position, if there is one, and one of its theme and length is wanted.
    pub fn find(
        &mut self,
        position: &Position,
        is_wanted: &dyn Fn(Theme, usize) -> bool,
    ) -> Option<Puzzle> {
        if position.in_check() || has_bikjang(position, &[]) {
            return None;
        }
        let best = self.best(position, |_| true)?;
        if let Some(moves) = moves_to_win(best.score) {
            let moves = u32::try_from(moves).ok().filter(|&moves| moves <= LONGEST_MATE)?;
            return is_wanted(Theme::Mate, moves as usize)
                .then(|| mate(self.rules, position, moves))?;
        }
        let (theme, solution) = match winning_part(position, &best.moves) {
            Some(line) if best.score >= BETTER => (themes::of_win(position, line), line),
            None if best.score >= PLAYABLE => (Theme::Defend, &best.moves[..1]),
            _ => return None,
        };
        let puzzle = Puzzle { theme, solution: solution.to_vec(), position: *position };
        let is_sound = is_wanted(theme, solution.len().div_ceil(2))
            && !solution.iter().any(|mv| mv.is_pass())
            && !has_bikjang(position, &best.moves[..best.moves.len().min(solution.len() + 2)])
            && (theme != Theme::Defend || self.parries_threat(position, &best))
            && self.stands_alone(position, &best)
            && puzzle.turns().skip(1).all(|(position, mv)| {
                let best = self.best(&position, |_| true);
                best.is_some_and(|best| best.moves[0] == mv && self.stands_alone(&position, &best))
            });
        is_sound.then_some(puzzle)
    }

    /// Whether each of the player's moves in a finished puzzle is still clearly the best.
    pub fn confirms(&mut self, puzzle: &Puzzle) -> bool {
        if puzzle.theme == Theme::Mate {
            let moves = puzzle.solution.len().div_ceil(2) as u32;
            return mate(self.rules, &puzzle.position, moves).as_ref() == Some(puzzle);
        }
        puzzle.turns().all(|(position, key)| {
            let own = self.best(&position, |mv| mv == key);
            let other = self.best(&position, |mv| mv != key);
            own.is_some_and(|own| other.is_none_or(|it| own.score - it.score >= LEAST_MARGIN))
        })
    }

    fn stands_alone(&mut self, position: &Position, best: &Line) -> bool {
        !is_proved(best.score)
            && self.best(position, |mv| mv != best.moves[0]).is_none_or(|second| {
                let [gain, less] = [best, &second].map(|it| lasting_gain(position, &it.moves));
                best.score - second.score >= MARGIN + second.score.max(0) / 2
                    && (gain < PIECE || gain - less >= PIECE || is_proved(second.score))
            })
    }

    /// Whether the line keeps the points as they are, where a pass loses a piece or is mated.
    fn parries_threat(&mut self, position: &Position, best: &Line) -> bool {
        taken(position, best.moves[0]) < PIECE
            && (0..PIECE).contains(&lasting_gain(position, &best.moves))
            && self.is_threatened(position)
    }

    pub fn is_threatened(&mut self, position: &Position) -> bool {
        let passed = position.after(position.pass());
        self.best(&passed, |_| true).is_some_and(|threat| match moves_to_win(threat.score) {
            Some(moves @ 1..=3) => with_solver(self.rules, |solver| {
                solver.mates_within(&Game::new(self.rules, passed), moves as u32)
            }),
            _ => lasting_gain(&passed, &threat.moves) >= PIECE,
        })
    }
}

fn has_bikjang(start: &Position, line: &[Move]) -> bool {
    positions(start, line).iter().any(|position| RuleSet::Federation.bikjang(position))
}

/// The points that the side to move has won a few moves into a line.
pub fn lasting_gain(start: &Position, line: &[Move]) -> i32 {
    let end = line.iter().take(HORIZON).fold(*start, |position, &mv| position.after(mv));
    lead_at_rest(&end, start.turn()) - lead(start, start.turn())
}

/// The line up to the capture that puts its gain on the board, if it wins a piece.
fn winning_part<'a>(start: &Position, line: &'a [Move]) -> Option<&'a [Move]> {
    let (side, boards, gain) = (start.turn(), positions(start, line), lasting_gain(start, line));
    // A soldier that falls later is not worth another move.
    let enough = lead(start, side) + PIECE.max(gain - 2);
    let last = (0..line.len().min(LONGEST_LINE)).step_by(2).find(|&ply| {
        let after = &boards[ply + 1];
        gain >= PIECE
            && taken(&boards[ply], line[ply]) > 0
            && lead(after, side) >= enough
            && lead_at_rest(after, side) >= enough
    })?;
    Some(&line[..=last])
}

fn with_solver<T>(rules: RuleSet, ask: impl FnOnce(&mut Solver) -> T) -> T {
    ask(&mut Solver::new(rules, false, 1 << 14, &mut |_| false))
}

/// The quickest mate, if it takes no more than `limit` moves and just one move begins it.
pub fn mate(rules: RuleSet, position: &Position, limit: u32) -> Option<Puzzle> {
    with_solver(rules, |solver| {
        let game = Game::new(rules, *position);
        let moves = (1..=limit).find(|&moves| solver.mates_within(&game, moves))?;
        let solution = solver.solution(&game, moves);
        let has_rival = game.legal_moves().iter().filter(|&&mv| mv != solution[0]).any(|&mv| {
            let after = Game::followed(rules, *position, &[mv]);
            match solver.defence(&after, moves - 1) {
                Some((_, lasts)) => lasts.is_some(),
                None => after.position().legal_moves().is_empty(),
            }
        });
        let is_sound = !has_rival && !solution[0].is_pass();
        is_sound.then_some(Puzzle { theme: Theme::Mate, solution, position: *position })
    })
}
