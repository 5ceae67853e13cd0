//! The arguments of `position` and `go`.

use std::time::Duration;

use janggi_engine::SearchOptions;
use janggi_rules::{Move, Position, Side};

/// Kept back from a clock, for the time that an answer takes to arrive.
const CLOCK_MARGIN_MS: u64 = 30;

pub fn position(words: &[&str]) -> Result<(Position, Vec<Move>), String> {
    let mut parts = words.splitn(2, |&word| word == "moves");
    let start = match parts.next() {
        Some(["startpos"]) => Position::default(),
        Some(["fen", fen @ ..]) => {
            fen.join(" ").parse().map_err(|why| format!("bad FEN: {why}"))?
        }
        _ => return Err("position takes startpos or fen".into()),
    };
    let (mut position, mut moves) = (start, Vec::new());
    for word in parts.next().unwrap_or_default() {
        let mv: Move = word.parse().map_err(|why| format!("bad move {word}: {why}"))?;
        position = position.play(mv).map_err(|why| format!("bad move {word}: {why}"))?;
        moves.push(mv);
    }
    Ok((start, moves))
}

pub struct GoLimits {
    pub options: SearchOptions,
    /// After this, no deeper search is begun.
    pub enough: Duration,
    pub longest: Duration,
    /// Whether the answer waits for `stop`.
    pub endless: bool,
}

impl GoLimits {
    pub fn parse(words: &[&str], turn: Side) -> GoLimits {
        let after =
            |name: &'static str| words.iter().skip_while(move |&&word| word != name).skip(1);
        let number = |name| Some(after(name).next()?.parse::<i64>().ok()?.clamp(0, 1 << 48) as u64);
        let mut options = SearchOptions {
            among: after("searchmoves").map_while(|word| word.parse().ok()).collect(),
            nodes: number("nodes").unwrap_or(u64::MAX),
            ..SearchOptions::default()
        };
        let depth = number("depth").or(number("mate").map(|moves| 4 * moves + 4));
        options.depth = depth.map_or(u32::MAX, |depth| depth.min(1000) as u32);
        let [clock, increment] =
            if turn == Side::Cho { ["wtime", "winc"] } else { ["btime", "binc"] };
        let times = if let Some(time) = number("movetime") {
            let time = Duration::from_millis(time);
            Some((time, time - (time / 50).min(Duration::from_millis(10))))
        } else {
            number(clock).map(|left| {
                let left = left.saturating_sub(CLOCK_MARGIN_MS);
                let extra = number(increment).unwrap_or(0) + number("byoyomi").unwrap_or(0);
                let share = left / number("movestogo").unwrap_or(40).clamp(1, 40) + extra * 3 / 4;
                let longest =
                    (share * 3).min(left * 2 / 3 + number("byoyomi").unwrap_or(0) * 3 / 4);
                (Duration::from_millis(share * 2 / 3), Duration::from_millis(longest))
            })
        };
        let limited = times.is_some() || depth.is_some() || options.nodes != u64::MAX;
        let endless = !limited || words.contains(&"infinite") || words.contains(&"ponder");
        let (enough, longest) =
            times.filter(|_| !endless).unwrap_or((Duration::MAX, Duration::MAX));
        GoLimits { options, enough, longest, endless }
    }
}
