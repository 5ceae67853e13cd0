//! The game's things, in the player's language.

mod notices;
mod reasons;
mod room;

use super::locale::Words;
use crate::activity::Player;
use crate::learn::Course;
use crate::records::Verdict;
use crate::rules::{Ending, Game, Move, Outcome, Piece, Position, Role, Side};
use crate::store::{Notation, PieceSet};
use crate::table::Handicap;
pub use notices::{Banner, Tone};
pub use reasons::explain_problem;
pub use room::{delivery_id, friends_name, phrase_id, room_name, score, status_id};

pub fn piece_name(piece: Piece, words: &Words) -> String {
    words.about_piece("said-piece", piece)
}

/// A move that is about to be made.
pub fn describe_move(notation: Notation, before: &Position, mv: Move, words: &Words) -> String {
    if mv.is_pass() {
        return words.get("pass");
    }
    let [mover, taken] =
        [mv.from, mv.to].map(|point| before.piece_at(point).map(|piece| piece_name(piece, words)));
    let id = if taken.is_some() { "said-capture" } else { "said-move" };
    let [mover, taken] = [mover, taken].map(Option::unwrap_or_default);
    let (from, to) = (notation.point(mv.from), notation.point(mv.to));
    words.with(id, &[("piece", &mover), ("from", &from), ("to", &to), ("taken", &taken)])
}

/// What a player is called, unless they are simply whoever holds the device.
pub fn player_name(player: Player, words: &Words) -> Option<String> {
    match player {
        Player::Local | Player::Remote => None,
        Player::Computer(level) => {
            Some(words.with("computer-level", &[("level", &u8::from(level).to_string())]))
        }
    }
}

/// How a game against this opponent is listed. `own` is the player's side.
pub fn kind_of_game(opponent: Player, own: Side, words: &Words) -> String {
    player_name(opponent, words).unwrap_or_else(|| match opponent {
        Player::Remote => words.about("played-online", own),
        Player::Local | Player::Computer(_) => words.get("one-device"),
    })
}

/// `is_shared` is whether both sides are played at this device.
pub fn whose_turn(side: Side, player: Player, is_shared: bool, words: &Words) -> String {
    match player {
        Player::Local if is_shared => words.about("turn", side),
        Player::Local => words.get("your-move"),
        Player::Computer(_) => words.get("thinking"),
        Player::Remote => words.get("friends-move"),
    }
}

pub fn course_name(course: Course, words: &Words) -> String {
    match course {
        Course::Tutorial => words.get("tutorial"),
        Course::MateIn(length) => words.with("mate-in", &[("count", &length.to_string())]),
    }
}

pub fn piece_set_name(set: PieceSet, words: &Words) -> String {
    words.get(["set-traditional", "set-hanja", "set-hangul", "set-pictures"][set as usize])
}

/// What is given up, if anything is.
pub fn handicap_summary(handicap: Handicap, words: &Words) -> Option<String> {
    let name = |alike: &[Role]| {
        let name = words.about_piece("role", Piece::new(handicap.giver, alike[0]));
        match alike.len() {
            1 => name,
            count => {
                words.with("handicap-several", &[("piece", &name), ("count", &count.to_string())])
            }
        }
    };
    let roles: Vec<Role> = handicap.roles().collect();
    let pieces = roles.chunk_by(Role::eq).map(name).collect::<Vec<_>>().join(" · ");
    (!pieces.is_empty()).then(|| {
        words.with("handicap-summary", &[("side", handicap.giver.name()), ("pieces", &pieces)])
    })
}

/// The value of `$winner` in the locales.
pub fn winner_name(winner: Option<Side>) -> &'static str {
    winner.map_or("draw", Side::name)
}

pub fn result(verdict: Verdict, words: &Words) -> String {
    words.with("result", &[("winner", verdict.name())])
}

pub fn reason(outcome: Outcome, words: &Words) -> String {
    let loser =
        outcome.winner.filter(|_| outcome.reason == Ending::Resignation).map(Side::opponent);
    words.with("result-reason", &[("reason", outcome.reason.name()), ("side", winner_name(loser))])
}

pub fn points(game: &Game, words: &Words) -> String {
    let [cho, han] = Side::ALL.map(|side| game.position().points(side).to_string());
    words.with("result-points", &[("cho", &cho), ("han", &han)])
}

pub fn length(moves: usize, words: &Words) -> String {
    words.with("length", &[("count", &moves.to_string())])
}

pub fn place_in_game(shown: &Game, line: &Game, words: &Words) -> String {
    let [ply, count] = [shown, line].map(|game| game.moves().len().to_string());
    words.with("place-in-game", &[("ply", &ply), ("count", &count)])
}
