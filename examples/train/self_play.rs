//! One training game, and the positions of it that are worth learning from.

use janggi::engine::score::{Score, chance, is_proved};
use janggi::engine::{Engine, SearchOptions, Weights};

use crate::support::opening;
use crate::tuner::Sample;

/// How much of a position's target is the game's result; the rest is the search's score.
const RESULT_SHARE: f32 = 0.35;
const DECIDED: Score = 1400;
/// After this many moves with no capture, a game is taken to be heading for the move limit.
const DEADLOCK: u32 = 70;

pub fn samples(seed: u64, nodes: u64, weights: &Weights) -> Vec<Sample> {
    // One opening in four is wild, so that lopsided positions are learned too.
    let mut game = opening(seed, if seed.is_multiple_of(4) { 700 } else { 200 }, weights);
    let mut engine = Engine::with_weights(1 << 19, weights.clone());
    let mut calm = Vec::new();
    let (mut since_capture, mut decided_for) = (0, 0);
    let winner = loop {
        let position = *game.position();
        let options = SearchOptions {
            nodes,
            noise: 10,
            seed: seed ^ calm.len() as u64,
            ..SearchOptions::default()
        };
        let Some(line) = engine.best(&game, &options) else {
            break game.outcome().and_then(|outcome| outcome.winner);
        };
        let mv = line.moves[0];
        let captures = !mv.is_pass() && position.piece_at(mv.to).is_some();
        if !captures && !position.in_check() && !game.bikjang() && !is_proved(line.score) {
            calm.push((position, line.score));
        }
        since_capture = if captures { 0 } else { since_capture + 1 };
        decided_for = if line.score.abs() > DECIDED { decided_for + 1 } else { 0 };
        if decided_for >= 4 {
            break Some(if line.score > 0 { position.turn() } else { position.turn().opponent() });
        } else if since_capture >= DEADLOCK {
            break Some(position.leader());
        }
        game.play(mv).expect("the engine's moves are legal");
    };
    calm.into_iter()
        .map(|(position, score)| {
            let result = f32::from(winner == Some(position.turn()));
            Sample::new(&position, RESULT_SHARE * result + (1.0 - RESULT_SHARE) * chance(score))
        })
        .collect()
}
