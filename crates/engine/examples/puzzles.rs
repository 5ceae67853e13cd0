//! Prints `assets/puzzles.txt`: checkmates mined from the engine's games, one to a game.

use clap::Parser;
use janggi_engine::score::moves_to_win;
use janggi_engine::tooling;
use janggi_engine::{Engine, Level, mate};
use janggi_rules::{Ending, Move, Position};

const GAMES_AT_A_TIME: u64 = 20;
/// The winner is strong enough to attack, and the loser weak enough to be mated early.
const LEVELS: [u8; 2] = [5, 3];
const LATEST_MOVE: usize = 140;

/// Mines checkmate puzzles from self-play, and proves each by trying every move.
#[derive(Parser)]
struct Arguments {
    /// How many of mate in 1, in 2, and so on
    #[arg(default_values_t = [60, 60, 50, 40])]
    counts: Vec<usize>,
    /// Games at once; the result does not depend on it
    #[arg(long, default_value_t = 2)]
    threads: usize,
}

fn main() {
    let Arguments { counts, threads } = Arguments::parse();
    let mut found: Vec<Vec<String>> = vec![Vec::new(); counts.len()];
    let mut first_seed = 0;
    while found.iter().zip(&counts).any(|(found, &count)| found.len() < count) {
        let games =
            tooling::in_parallel(GAMES_AT_A_TIME, threads, |game| attack(first_seed + game));
        for candidates in games {
            // Long mates are the scarcest, so each game gives the longest that is still wanted.
            for (length, position) in candidates {
                let index = length as usize - 1;
                if counts.get(index).is_some_and(|&count| found[index].len() < count)
                    && let Some(key) = only_key(&position, length)
                {
                    found[index].push(format!("{length} {key} {position}"));
                    break;
                }
            }
        }
        first_seed += GAMES_AT_A_TIME;
    }
    println!("{}", found.concat().join("\n"));
}

/// Plays a game, and returns the positions in which its winner saw mate, with in how many moves.
fn attack(seed: u64) -> Vec<(u32, Position)> {
    let mut game = tooling::opening(seed, 200, &mut Engine::new(1 << 16));
    let mut seen = Vec::new();
    while game.moves().len() < LATEST_MOVE {
        let played = game.moves().len();
        let level = Level::try_from(LEVELS[(seed as usize + played) % 2]).expect("it is a level");
        let options = level.options(played, seed << 16 | played as u64);
        let Some(line) = Engine::new(1 << 16).best(&game, &options) else { break };
        let length = moves_to_win(line.score).and_then(|moves| u32::try_from(moves).ok());
        seen.extend(length.map(|length| (length, *game.position())));
        game.play(line.moves[0]).expect("the engine's moves are legal");
    }
    let is_mate = game.outcome().is_some_and(|outcome| outcome.reason == Ending::Checkmate);
    seen.retain(|(_, position)| is_mate && !position.in_check());
    seen
}

/// The first move, if the quickest mate takes exactly `length` and just one move begins it.
fn only_key(position: &Position, length: u32) -> Option<Move> {
    if mate::distance(position, length) != Some(length) {
        return None;
    }
    let mut keys =
        position.legal_moves().into_iter().filter(|&mv| mate::forces(position, mv, length));
    keys.next().filter(|key| !key.is_pass() && keys.next().is_none())
}
