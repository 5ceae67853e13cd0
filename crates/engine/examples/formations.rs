//! Prints how often the computer stands in a named formation by its tenth move.

use clap::Parser;
use janggi_engine::tooling;
use janggi_engine::{Job, Level, Task};
use janggi_openings::repertoire::{NAMED_BY, arrangement};
use janggi_openings::{Formation, Opening};
use janggi_rules::{Arrangement, Game, Position, RuleSet, Side};

/// Plays each level's first ten moves, with either colour, against four kinds of opponent.
#[derive(Parser)]
struct Arguments {
    #[arg(default_values = ["3", "4", "5", "6", "7", "8"])]
    levels: Vec<Level>,
    /// For each level
    #[arg(long, default_value_t = 200)]
    games: u64,
    /// Ask for each formation in turn, and count only that one
    #[arg(long)]
    practise: bool,
    /// Games at once; the result does not depend on it
    #[arg(long, default_value_t = 2)]
    threads: usize,
}

/// Who never keeps to the book, who leaves it at once, who follows it, and who leaves it now and
/// then.
const OPPONENTS: [(Option<&str>, u8); 4] =
    [(None, 100), (Some("1++"), 0), (Some("5"), 0), (Some("4"), 25)];

fn main() {
    let Arguments { levels, games, practise, threads } = Arguments::parse();
    let wishes = if practise { Formation::ALL.map(Some).to_vec() } else { vec![None] };
    for (level, wanted) in
        levels.iter().flat_map(|&level| wishes.iter().map(move |&it| (level, it)))
    {
        let built = tooling::in_parallel(games, threads, |seed| play(level, wanted, seed));
        let count = |it: Formation| built.iter().filter(|&&built| built == Some(it)).count();
        let named = wanted.map_or_else(|| built.iter().flatten().count(), count);
        let each = Formation::ALL.map(|it| format!("{} {}", it.name(), count(it))).join(", ");
        let share = 100.0 * named as f64 / games as f64;
        println!("level {level}: {named} of {games}, {share:.1}% ({each})");
    }
}

fn play(level: Level, wanted: Option<Formation>, seed: u64) -> Option<Formation> {
    let mut random = fastrand::Rng::with_seed(seed);
    let (side, (opponent, random_percent)) =
        (Side::ALL[seed as usize % 2], OPPONENTS[seed as usize / 2 % 4]);
    let theirs = Arrangement::ALL[random.usize(..4)];
    let own = arrangement((side == Side::Cho).then_some(theirs), wanted, random.u64(..));
    let start =
        if side == Side::Cho { Position::start(own, theirs) } else { Position::start(theirs, own) };
    let mut game = Game::new(RuleSet::Federation, start);
    while game.moves().len() < 2 * NAMED_BY && game.outcome().is_none() {
        let is_own_turn = game.position().turn() == side;
        let player = match opponent {
            _ if is_own_turn => Some((level, wanted)),
            Some(level) if random.u8(..100) >= random_percent => {
                level.parse().ok().map(|it| (it, None))
            }
            _ => None,
        };
        let chosen = player.and_then(|(level, formation)| {
            let task = Task::Play { level, formation, seed: random.u32(..) };
            Job::new(&game, game.moves().len(), task).run(&|| false).best()
        });
        let mv =
            chosen.unwrap_or_else(|| game.legal_moves()[random.usize(..game.legal_moves().len())]);
        game.play(mv).expect("the engine's moves are legal");
    }
    Opening::of(&start, game.moves()).formations[side as usize]
}
