//! One training game, and the positions of it that are worth learning from.

use janggi_engine::network::SCORE_PER_POINT;
use janggi_engine::score::{Score, is_proved};
use janggi_engine::{Engine, SearchOptions};
use janggi_rules::{Game, Position, Role, RuleSet, Setup};

use crate::sample::Sample;

/// Most games stop at this lead. One in `PLAYED_OUT` goes on, so that mating is learned too.
const DECIDED: Score = 1500;
const PLAYED_OUT: u32 = 5;
/// After this many moves with no capture, a game is taken to be heading for the move limit.
const DEADLOCK: u32 = 50;
/// What a forced win counts for, beyond any lead in material.
const PROVED: Score = 2200;
/// One quiet move in this many is random, since a search meets many positions that no game would.
const RANDOM_MOVES: u32 = 50;
/// A depth that is begun may take this many times the nodes, since half a depth is mostly wasted.
const OVERRUN: u64 = 5;

/// Without a third to nine tenths of the pieces. One such game in three has no bikjang, which
/// would end most of them at once.
pub fn thinned(position: &Position, seed: u64) -> Game {
    let mut random = fastrand::Rng::with_seed(!seed);
    let rules = if random.u8(..3) == 0 { RuleSet::NoBikjang } else { RuleSet::Federation };
    let percent = random.u8(33..90);
    loop {
        let taken =
            position.pieces().filter(|it| it.1.role != Role::General && random.u8(..100) < percent);
        let board = taken.fold(Setup::from(*position), |board, (point, _)| board.with(point, None));
        if let Ok(position) = board.position() {
            return Game::new(rules, position);
        }
    }
}

pub fn samples(engine: &mut Engine, mut game: Game, seed: u64, nodes: u64) -> Vec<Sample> {
    let mut random = fastrand::Rng::with_seed(seed);
    let may_stop_early = random.u32(..PLAYED_OUT) > 0;
    let mut calm = Vec::new();
    let (mut since_capture, mut decided_for) = (0, 0);
    let winner = loop {
        let position = *game.position();
        let (seed, most) = (random.u64(..), OVERRUN * nodes);
        let options = SearchOptions { nodes: most, noise: 10, seed, ..SearchOptions::default() };
        let Some(line) = engine.think(&game, &options, &|| false, &mut |it| it.nodes < nodes)
        else {
            break game.outcome().and_then(|outcome| outcome.winner);
        };
        let mut mv = line.moves[0];
        let captures = !mv.is_pass() && position.piece_at(mv.to).is_some();
        if !captures && !position.in_check() && !game.bikjang() {
            calm.push((position, label(&position, line.score)));
            if random.u32(..RANDOM_MOVES) == 0 {
                mv = game.legal_moves()[random.usize(..game.legal_moves().len())];
            }
        }
        since_capture = if captures { 0 } else { since_capture + 1 };
        decided_for = if line.score.abs() > DECIDED { decided_for + 1 } else { 0 };
        if decided_for >= 4 && may_stop_early {
            break Some(if line.score > 0 { position.turn() } else { position.turn().opponent() });
        } else if since_capture >= DEADLOCK {
            break Some(position.leader());
        }
        game.play(mv).expect("the engine's moves are legal");
    };
    let sample = |(position, score)| Sample::new(&position, score, winner == Some(position.turn()));
    calm.into_iter().map(sample).collect()
}

fn label(position: &Position, score: Score) -> Score {
    if !is_proved(score) {
        return score;
    }
    let surplus = position.points(position.turn()) - position.points(position.turn().opponent());
    won_score(surplus as Score * score.signum()) * score.signum()
}

/// For a winner who leads by so many points. No position that is not yet won is taught as more.
pub fn won_score(lead: i32) -> Score {
    PROVED + lead.max(0) * SCORE_PER_POINT
}
