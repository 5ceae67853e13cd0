//! Playing a weak game, and finding the puzzles that are one mistake away from it.

use janggi_engine::score::Score;
use janggi_engine::{Engine, Level, Line, tooling};
use janggi_rules::{Game, Move, Position, Role, RuleSet};

use super::material::{PIECE, lead, lead_at_rest, taken};
use super::proof::{PROOF_NODES, Prover};
use super::puzzle::{Puzzle, Theme};
use super::rating::rate;
use super::themes;

/// Whoever stands better by this much plays the weak level, so that the game stays close.
const AHEAD: Score = 150;
const WEAK: &str = "2";
const STEADY: &str = "3++";
/// With a larger lead, every move wins.
const DECIDED: Score = 700;
const MOVES: usize = 80;
/// Games seldom reach an ending, so most go on with only so many pieces after the opening.
const PIECES: [usize; 5] = [32, 12, 20, 14, 26];
const OPENING_MOVES: usize = 24;
/// Games take these in turn. Pins are so scarce that they need games of their own.
const AIMS: [Aim; 11] = [
    Aim::Also(Theme::Win),
    Aim::Also(Theme::Cannon),
    Aim::Also(Theme::Defend),
    Aim::Also(Theme::Mate),
    Aim::Also(Theme::Win),
    Aim::Also(Theme::Cannon),
    Aim::Also(Theme::Defend),
    Aim::Hard,
    Aim::Pins,
    Aim::Pins,
    Aim::Pins,
];
/// The least level of a hard puzzle.
const HARD: u8 = 3;
/// How many moves are tried at each turn, besides the weak level's.
const MISTAKES: usize = 5;
const PUZZLES_IN_A_GAME: usize = 2;
/// So that the second puzzle of a game is not the first one again.
const MOVES_BETWEEN: usize = 12;
/// A small search turns most positions away. A hard puzzle needs a larger one to be seen.
const GLANCE_NODES: u64 = 800;
const HARD_GLANCE_NODES: u64 = 4_000;
/// A search without bikjang must agree too, which shows that it plays no part.
const NO_BIKJANG_NODES: u64 = 12_000;

/// What a game is searched for.
#[derive(Clone, Copy, PartialEq)]
enum Aim {
    /// Combinations, and also any puzzle of this theme.
    Also(Theme),
    Hard,
    Pins,
}

impl Aim {
    fn wants(self, theme: Theme, moves: usize) -> bool {
        match self {
            _ if theme == Theme::Pin => true,
            Aim::Also(also) => theme == also || theme != Theme::Mate && moves > 1,
            Aim::Hard => true,
            Aim::Pins => false,
        }
    }
}

struct Players {
    engine: Engine,
    random: fastrand::Rng,
    /// For the side to move, as its opponent last judged it.
    score: Score,
}

impl Players {
    fn choose(&mut self, game: &Game, level: &str) -> Option<Line> {
        let level: Level = level.parse().expect("it is a level");
        self.engine.best(game, &level.options(game.moves().len(), self.random.u64(..)))
    }

    fn play(&mut self, game: &mut Game, moves: usize) {
        for _ in 0..moves {
            if let Some(line) = self.choose(game, if self.score > AHEAD { WEAK } else { STEADY }) {
                game.play(line.moves[0]).expect("the engine's moves are legal");
                self.score = -line.score;
            }
        }
    }

    /// A few moves that allow a tactic or make a threat, and then the weak level's move.
    fn mistakes(&mut self, game: &Game, aim: Aim) -> Vec<Move> {
        let is_promising = |&mv: &Move| {
            let after = game.position().after(mv);
            let is_sharp = || {
                themes::has_pinning_move(&after)
                    || aim != Aim::Pins && themes::has_double_attack(&after)
                    || aim == Aim::Also(Theme::Defend) && has_free_piece(&after.after(after.pass()))
            };
            !after.in_check()
                && (themes::has_capture_by_pin(&after) || is_sharp() && !has_free_piece(&after))
        };
        let mut moves = game.legal_moves().to_vec();
        moves.retain(|_| self.score.abs() < DECIDED);
        self.random.shuffle(&mut moves);
        let weak = self.choose(game, WEAK).map(|line| line.moves[0]).filter(|_| aim != Aim::Pins);
        moves.into_iter().filter(is_promising).take(MISTAKES).chain(weak).collect()
    }
}

fn has_free_piece(position: &Position) -> bool {
    lead_at_rest(position, position.turn()) - lead(position, position.turn()) >= PIECE
}

pub fn mine(seed: u64) -> Vec<Puzzle> {
    let random = fastrand::Rng::with_seed(seed);
    let mut players = Players { engine: Engine::new(1 << 16), random, score: 0 };
    let mut game = tooling::opening(seed, 100, &mut players.engine);
    players.play(&mut game, OPENING_MOVES);
    let pieces = PIECES[seed as usize % PIECES.len()];
    game = Game::new(RuleSet::Federation, thinned(*game.position(), pieces, &mut players.random));
    players.play(&mut game, 4);

    let aim = AIMS[seed as usize % AIMS.len()];
    let mut found: Vec<Puzzle> = Vec::new();
    while game.outcome().is_none() && game.moves().len() < MOVES && found.len() < PUZZLES_IN_A_GAME
    {
        let mistakes = players.mistakes(&game, aim);
        let puzzle = mistakes.iter().find_map(|&mv| puzzle_after(game.position(), mv, aim, &found));
        players.play(&mut game, if puzzle.is_some() { MOVES_BETWEEN } else { 1 });
        found.extend(puzzle);
    }
    found
}

/// Takes pieces from whichever side leads, until so many are left.
fn thinned(mut position: Position, pieces: usize, random: &mut fastrand::Rng) -> Position {
    while position.pieces().count() > pieces {
        let spare = position.pieces().filter(|&(point, piece)| {
            let waiting = position.without(point).with_turn(position.turn().opponent());
            piece.side == position.leader() && piece.role != Role::General && !waiting.in_check()
        });
        let Some((point, _)) = random.choice(spare.collect::<Vec<_>>()) else { break };
        position = position.without(point);
    }
    position
}

/// It is of another theme than those `found` in the game already.
fn puzzle_after(before: &Position, last: Move, aim: Aim, found: &[Puzzle]) -> Option<Puzzle> {
    let is_wanted =
        |theme, moves| aim.wants(theme, moves) && found.iter().all(|other| other.theme != theme);
    let search = |rules, nodes| Prover::new(rules, nodes).find(&before.after(last), &is_wanted);
    let nodes = if aim == Aim::Hard { HARD_GLANCE_NODES } else { GLANCE_NODES };
    let glimpsed = search(RuleSet::Federation, nodes)?;
    let key = glimpsed.solution[0];
    let takes_back = taken(before, last) > 0 && key.to == last.to;
    if takes_back || aim == Aim::Hard && rate(glimpsed).level.number() < HARD {
        return None;
    }
    let agrees = |puzzle: &Puzzle| puzzle.solution[0] == key;
    search(RuleSet::NoBikjang, NO_BIKJANG_NODES).filter(agrees)?;
    search(RuleSet::Federation, PROOF_NODES).filter(agrees)
}
