//! What the programs that play many games share.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread;

use janggi::engine::{Engine, SearchOptions, Weights};
use janggi::rules::{Arrangement, Game, Position, RuleSet};

/// A game a few plausible moves old, from any arrangements. More noise gives wilder moves.
pub fn opening(seed: u64, noise: u32, weights: &Weights) -> Game {
    let mut random = fastrand::Rng::with_seed(seed);
    let [cho, han] = [(); 2].map(|()| Arrangement::ALL[random.usize(..4)]);
    let mut game = Game::new(RuleSet::Federation, Position::start(cho, han));
    let mut engine = Engine::with_weights(1 << 16, weights.clone());
    for _ in 0..random.usize(6..10) {
        let options =
            SearchOptions { depth: 3, noise, seed: random.u64(..), ..SearchOptions::default() };
        if let Some(line) = engine.best(&game, &options) {
            game.play(line.moves[0]).expect("the engine's moves are legal");
        }
    }
    game
}

/// Does `work` for each number below `count`, and returns the results in order.
pub fn in_parallel<T: Send>(count: u64, threads: usize, work: impl Fn(u64) -> T + Sync) -> Vec<T> {
    let next = AtomicU64::new(0);
    let share = || {
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
        numbers.take_while(|&number| number < count).map(|at| (at, work(at))).collect::<Vec<_>>()
    };
    let mut results: Vec<(u64, T)> = thread::scope(|scope| {
        let workers: Vec<_> = (0..threads.max(1)).map(|_| scope.spawn(share)).collect();
        workers.into_iter().flat_map(|worker| worker.join().expect("no game fails")).collect()
    });
    results.sort_by_key(|&(number, _)| number);
    results.into_iter().map(|(_, result)| result).collect()
}
