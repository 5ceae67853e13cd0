//! The mistakes of weak games, as the review gives them.

use std::fmt;

use janggi_engine::explanation::Explanation;
use janggi_engine::review::Analysis;
use janggi_engine::{Job, Level, Task};
use janggi_rules::{Arrangement, Game, Move, Position, RuleSet};

/// From `1` to `2`.
const WEAK_LEVELS: usize = 4;
const LONGEST_GAME: usize = 80;

pub struct Mistake {
    pub seed: u64,
    pub before: Game,
    pub played: Move,
    pub explanation: Explanation,
}

impl Mistake {
    /// Such as `Allows(Fork)`.
    pub fn kind(&self) -> String {
        let reason = format!("{:?}", self.explanation.reason);
        reason.split_once(' ').map_or(reason.clone(), |(kind, _)| format!("{kind})"))
    }
}

impl fmt::Display for Mistake {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Mistake { seed, before, played, explanation } = self;
        let (number, position) = (before.moves().len() + 1, before.position());
        write!(formatter, "game {seed}, move {number}: {position} {played}\n  {explanation:?}")
    }
}

/// One level plays both sides. Most games are under the federation's rules.
fn weak_game(seed: u64) -> Game {
    let mut random = fastrand::Rng::with_seed(seed);
    let rules = RuleSet::ALL[random.usize(..10).saturating_sub(7)];
    let [cho, han] = [(); 2].map(|()| Arrangement::ALL[random.usize(..4)]);
    let level = Level::all().nth(random.usize(..WEAK_LEVELS)).unwrap();
    let mut game = Game::new(rules, Position::start(cho, han));
    while game.outcome().is_none() && game.moves().len() < LONGEST_GAME {
        let played = game.moves().len();
        let task = Task::Play { level, formation: None, seed: random.u32(..) };
        game.play(Job::new(&game, played, task).run(&|| false).best().unwrap()).unwrap();
    }
    game
}

pub fn mistakes_of_game(seed: u64) -> Vec<Mistake> {
    let game = weak_game(seed);
    let job = Job::new(&game, game.moves().len(), Task::Review { from: 0, every: 1 });
    let mut analysis = Analysis::default();
    job.run(&|| false).judged.into_iter().for_each(|answer| analysis.push(&game, answer));
    let mistake = |index: usize| {
        Some(Mistake {
            seed,
            before: Game::followed(game.rules(), game.positions()[0], &game.moves()[..index]),
            played: game.moves()[index],
            explanation: analysis.mistake(index)?.1.clone(),
        })
    };
    analysis.mistakes().filter_map(mistake).collect()
}
