//! The arguments of `position` and `go`.

use crate::engine::board::{Board, allowed_moves};
use crate::engine::limits::{Clock, Limits, number};
use janggi_rules::{Game, Move, Position, Side};

const NUMBERED: [&str; 10] = [
    "depth",
    "nodes",
    "mate",
    "movetime",
    "wtime",
    "btime",
    "winc",
    "binc",
    "byoyomi",
    "movestogo",
];
const OTHERS: [&str; 3] = ["infinite", "ponder", "searchmoves"];

/// Also gives the FEN's two counters, which only `d` uses.
pub fn position(words: &[&str]) -> Result<(Board, [u64; 2]), String> {
    let mut parts = words.splitn(2, |&word| word == "moves");
    let (start, counters) = match parts.next() {
        Some(["startpos"]) => (Position::default(), None),
        Some(["fen", fen @ ..]) => {
            let start = fen.join(" ").parse().map_err(|why| format!("bad FEN: {why}"))?;
            (start, fen.last_chunk().and_then(|[first, second]| number(first).zip(number(second))))
        }
        _ => return Err(format!("position takes startpos or fen, not {:.40}", words.join(" "))),
    };
    let (mut position, mut moves) = (start, Vec::new());
    for word in parts.next().unwrap_or_default() {
        let mv = parse_move(word, &position)?;
        position = position.play(mv).map_err(|why| format!("bad move {word}: {why}"))?;
        moves.push(mv);
    }
    Ok((Board { start, moves }, counters.unwrap_or((0, 1)).into()))
}

fn parse_move(word: &str, position: &Position) -> Result<Move, String> {
    match word {
        "0000" | "@@@@" => Ok(position.pass()),
        _ => word.parse().map_err(|why| format!("bad move {word:.40}: {why}")),
    }
}

/// Also says what is wrong with them. A number that cannot be read counts as 0, so that the board
/// still gets an answer, and soon.
pub fn go(words: &[&str], game: &Game) -> (Limits, Vec<String>) {
    let is_name = |word: &&str| NUMBERED.contains(word) || OTHERS.contains(word);
    let (mut numbers, mut among, mut problems) = (Vec::new(), Vec::new(), Vec::new());
    for group in words.chunk_by(|_, next| !is_name(next)) {
        let mut unused = if is_name(&group[0]) { &group[1..] } else { group };
        if group[0] == "searchmoves" {
            for word in std::mem::take(&mut unused) {
                match allowed_move(word, game) {
                    Ok(mv) => among.push(mv),
                    Err(problem) => problems.push(format!("searchmoves: {problem}")),
                }
            }
        } else if NUMBERED.contains(&group[0]) {
            let given = unused.split_off_first().copied();
            let value = given.and_then(number);
            if value.is_none() {
                problems.push(format!(
                    "{} takes a number, not {:.40}",
                    group[0],
                    given.unwrap_or("nothing")
                ));
            }
            numbers.push((group[0], value.unwrap_or(0)));
        }
        problems.extend(unused.first().map(|word| format!("go does not take {word:.40}")));
    }
    let value = |wanted| numbers.iter().find(|&&(name, _)| name == wanted).map(|&(_, it)| it);
    let [time, increment] =
        if game.position().turn() == Side::Cho { ["wtime", "winc"] } else { ["btime", "binc"] };
    let clock = value(time).or(value("byoyomi").and(Some(0))).map(|left| Clock {
        left,
        increment: value(increment).unwrap_or(0),
        byoyomi: value("byoyomi").unwrap_or(0),
        moves_to_go: value("movestogo"),
    });
    let waits = words.contains(&"infinite") || words.contains(&"ponder");
    let timed = value("movetime").map(Limits::of_move_time).or(clock.map(Limits::of_clock));
    let depth = value("depth").or(value("mate").map(|moves| 4 * moves + 4));
    let is_endless = waits || timed.is_none() && depth.or(value("nodes")).is_none();
    let mut limits = Limits { is_endless, ..timed.filter(|_| !waits).unwrap_or_default() };
    limits.options.among = among;
    limits.options.nodes = value("nodes").unwrap_or(u64::MAX);
    limits.options.depth = depth.map_or(u32::MAX, |depth| depth.min(1000) as u32);
    (limits, problems)
}

fn allowed_move(word: &str, game: &Game) -> Result<Move, String> {
    let mv = parse_move(word, game.position())?;
    if allowed_moves(game).contains(&mv) {
        return Ok(mv);
    }
    let why = game.clone().play(mv).err().map(|why| why.to_string());
    let why = why.as_deref().unwrap_or("only a pass may leave the generals facing");
    Err(format!("bad move {word}: {why}"))
}
