//! What the trainer, the match runner and the other examples that play many games share.

use std::error::Error;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread;

use crate::{Engine, Network, SearchOptions};
use janggi_openings::Book;
use janggi_rules::{Arrangement, Game, Position, RuleSet};

/// A game some moves old, from any arrangements. It follows the opening collection for a while,
/// taking rare moves as often as common ones, and then the engine. More noise gives wilder moves.
pub fn opening(seed: u64, noise: u32, engine: &mut Engine) -> Game {
    let mut random = fastrand::Rng::with_seed(seed);
    let [cho, han] = [(); 2].map(|()| Arrangement::ALL[random.usize(..4)]);
    let mut game = Game::new(RuleSet::Federation, Position::start(cho, han));
    for _ in 0..random.usize(..12) {
        if let Some((mv, _)) = random.choice(Book::built_in().tally(game.position()).moves()) {
            game.play(mv).expect("the collection's moves are legal");
        }
    }
    for _ in 0..random.usize(3..7) {
        let options =
            SearchOptions { depth: 2, noise, seed: random.u64(..), ..SearchOptions::default() };
        if let Some(line) = engine.best(&game, &options) {
            game.play(line.moves[0]).expect("the engine's moves are legal");
        }
    }
    game
}

/// The network in a file, or the one that counts only points for `untrained`.
pub fn network(file: &str) -> Result<Arc<Network>, Box<dyn Error + Send + Sync>> {
    if file == "untrained" {
        return Ok(Network::untrained());
    }
    Ok(Arc::new(Network::parse(&std::fs::read(file)?).ok_or("not a network's file")?))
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
