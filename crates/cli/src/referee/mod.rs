//! The referee's line format, described in `docs/rules.md`.

#[cfg(test)]
mod tests;

use std::io::{self, BufRead, Read, Write};

use serde::Deserialize;
use serde_json::{Map, Value, json};

use janggi_rules::{Game, Move, Position, RuleSet, Side};

/// A whole game is under 4 KB.
const MAX_LINE_BYTES: usize = 4 << 20;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

#[derive(Deserialize)]
#[serde(default)]
struct RefereeRequest {
    rules: String,
    fen: String,
    moves: Vec<String>,
}

impl Default for RefereeRequest {
    fn default() -> RefereeRequest {
        RefereeRequest {
            rules: RuleSet::default().name().to_owned(),
            fen: Position::default().to_string(),
            moves: Vec::new(),
        }
    }
}

/// Answers every line, each before the next is read.
pub fn serve(mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    let mut line = Vec::new();
    loop {
        line.clear();
        if input.by_ref().take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', &mut line)? == 0 {
            return Ok(());
        }
        let answer = if line.len() > MAX_LINE_BYTES && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            Err(format!("the line is longer than {MAX_LINE_BYTES} bytes"))
        } else {
            judge(line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&line))
        };
        writeln!(output, "{}", answer.unwrap_or_else(|error| json!({ "error": error })))?;
        output.flush()?;
    }
}

fn judge(line: &[u8]) -> Result<Value, String> {
    // Through a map, because a derived struct would also accept an array.
    let object: Map<String, Value> =
        serde_json::from_slice(line).map_err(|error| format!("not a JSON object: {error}"))?;
    let request = RefereeRequest::deserialize(object).map_err(|error| error.to_string())?;
    let rules = RuleSet::deserialize(Value::String(request.rules))
        .map_err(|error| format!("rules: {error}"))?;
    let start = request.fen.parse().map_err(|error| format!("fen: {error}"))?;
    let mut game = Game::new(rules, start);
    for (index, text) in request.moves.iter().enumerate() {
        if let Err(why) = play(&mut game, text) {
            return Ok(json!({ "refused": index, "why": why.to_string() }));
        }
    }
    Ok(describe(&game))
}

fn play(game: &mut Game, text: &str) -> Result<(), Box<dyn std::error::Error>> {
    Ok(game.play(text.parse()?)?)
}

fn describe(game: &Game) -> Value {
    let position = game.position();
    let mut legal: Vec<String> = game.legal_moves().iter().map(Move::to_string).collect();
    legal.sort();
    json!({
        "position": position.to_string(),
        "check": position.in_check(),
        "legal": legal,
        "points": { "cho": position.points(Side::Cho) as u32, "han": position.points(Side::Han) },
        "outcome": game.outcome(),
    })
}
