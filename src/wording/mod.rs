//! The game's things, in the player's language.

mod learning;
mod library;
mod notices;
mod openings;
mod reasons;
mod review;
mod room;
mod study;

use super::locale::Words;
use janggi_activity::{Player, Study};
use janggi_engine::Level;
use janggi_records::Verdict;
use janggi_rules::{
    Arrangement, Ending, Game, Move, Outcome, Piece, Position, Role, RuleSet, Side,
};
use janggi_store::PieceSet;
use janggi_table::Handicap;
pub use learning::{course_name, exercise_title, short_course_name};
pub use library::{describe_record, file_title, size_of_set, vocabulary};
pub use notices::{Banner, Tone};
pub use openings::{formation_name, formations};
pub use reasons::{explain_cause, explain_problem};
pub use review::{explain_move, explain_purpose, fault_name, review_progress, summary};
pub use room::{
    delivery_id, friend_or_room, friends_name, invitation_lead, news_id, phrase_id, room_name,
    score, status_id, time_ago, turn_id, watch_status, watcher_count,
};
pub use study::{
    colour_name, evaluation, mark_name, marks, move_in_study, name_in_study, notation,
    short_notation, solving, spoken_annotation,
};

pub fn piece_name(piece: Piece, words: &Words) -> String {
    words.about_piece("said-piece", piece)
}

/// A move that is about to be made.
pub fn describe_move(before: &Position, mv: Move, words: &Words) -> String {
    if mv.is_pass() {
        return words.get("pass");
    }
    let [mover, taken] =
        [mv.from, mv.to].map(|point| before.piece_at(point).map(|piece| piece_name(piece, words)));
    let id = if taken.is_some() { "said-capture" } else { "said-move" };
    let [mover, taken] = [mover, taken].map(Option::unwrap_or_default);
    let (from, to) = (words.notation.point(mv.from), words.notation.point(mv.to));
    words.with(id, &[("piece", &mover), ("from", &from), ("to", &to), ("taken", &taken)])
}

pub fn last_move(game: &Game, words: &Words) -> Option<String> {
    let (&mv, [.., before, _]) = (game.moves().last()?, game.positions()) else { return None };
    Some(if mv.is_pass() {
        words.about("passed", before.turn())
    } else {
        describe_move(before, mv, words)
    })
}

/// The same, for someone who may not have seen it made.
pub fn recap(game: &Game, words: &Words) -> Option<String> {
    Some(words.with("last-move-was", &[("move", &last_move(game, words)?)]))
}

pub fn level_name(level: Level, words: &Words) -> String {
    words.get(&format!("level-name-{}", level.number())) + &level.suffix()
}

/// A bare number would read as a rank, of which 1 is the strongest. So Korean calls it a step, and
/// Japanese and Chinese give only the name.
pub fn about_level(id: &str, level: Level, words: &Words) -> String {
    let (number, name) = (level.number().to_string(), level_name(level, words));
    words.with(id, &[("level", &level.to_string()), ("number", &number), ("name", &name)])
}

/// A side's horses and elephants from left to right, for someone who sits at `seat`.
pub fn roles_seen_from(seat: Side, side: Side, arrangement: Arrangement) -> [Role; 4] {
    let mut roles = arrangement.roles();
    if seat != side {
        roles.reverse();
    }
    roles
}

/// `$order` is as Korean records write it, which is from Cho's seat for both sides.
pub fn about_arrangement(id: &str, side: Side, arrangement: Arrangement, words: &Words) -> String {
    let name = |role| words.about_piece("role", Piece::new(side, role));
    let order = roles_seen_from(Side::Cho, side, arrangement).map(name).concat();
    words.with(id, &[("arrangement", arrangement.name()), ("order", &order)])
}

/// What a player is called, unless they are simply whoever holds the device.
pub fn player_name(player: Player, words: &Words) -> Option<String> {
    match player {
        Player::Local | Player::Remote => None,
        Player::Computer(level) => Some(about_level("computer-level", level, words)),
    }
}

/// How a game against this opponent is listed. `own` is the player's side.
pub fn kind_of_game(opponent: Player, own: Side, words: &Words) -> String {
    player_name(opponent, words).unwrap_or_else(|| match opponent {
        Player::Remote => words.about("played-online", own),
        Player::Local | Player::Computer(_) => words.get("one-device"),
    })
}

/// `is_shared` is whether both sides are played at this device, or neither is.
pub fn whose_turn(side: Side, player: Player, is_shared: bool, words: &Words) -> String {
    match player {
        Player::Local | Player::Remote if is_shared => words.about("turn", side),
        Player::Local => words.get("your-move"),
        Player::Computer(_) => words.get("thinking"),
        Player::Remote => words.get("friends-move"),
    }
}

/// `$count` is the player's own moves. Japanese counts both sides', which is `$plies`. Korean
/// has its own words for a `$length` of one.
fn about_mate(id: &str, length: u32, side: Side, words: &Words) -> String {
    let [count, plies] = [length, 2 * length - 1].map(|number| number.to_string());
    let length = if length == 1 { "one" } else { "other" };
    words.with(
        id,
        &[("side", side.name()), ("count", &count), ("plies", &plies), ("length", length)],
    )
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

/// With the manner, if the game was played to its end.
pub fn result_of_study(study: &Study, words: &Words) -> Option<String> {
    let verdict = study.result()?;
    let ending = study.outcome().filter(|it| winner_name(it.winner) == verdict.name());
    Some(ending.map_or_else(|| result(verdict, words), |it| outcome(it, words)))
}

pub fn result(verdict: Verdict, words: &Words) -> String {
    words.with("result", &[("winner", verdict.name())])
}

/// Who won, and how in the languages that have one word for both.
pub fn outcome(outcome: Outcome, words: &Words) -> String {
    let id = match outcome.reason {
        _ if outcome.winner.is_none() => "result",
        Ending::Checkmate => "won-by-checkmate",
        Ending::Resignation => "won-by-resignation",
        _ => "won-on-points",
    };
    let winner = winner_name(outcome.winner);
    words.with(id, &[("winner", winner), ("side", winner)])
}

/// The result in a word or two, for whoever plays `own`.
pub fn headline(result: Outcome, own: Option<Side>, words: &Words) -> String {
    let Some((own, winner)) = own.zip(result.winner) else { return outcome(result, words) };
    let manner = match result.reason {
        Ending::Checkmate => "by-checkmate",
        Ending::Resignation => "by-resignation",
        _ => "on-points",
    };
    words.get(&format!("you-{}-{manner}", if own == winner { "won" } else { "lost" }))
}

pub fn reason(outcome: Outcome, rules: RuleSet, words: &Words) -> String {
    let loser =
        outcome.winner.filter(|_| outcome.reason == Ending::Resignation).map(Side::opponent);
    let (reason, limit) = (outcome.reason.name(), rules.move_limit().to_string());
    words.with(
        "result-reason",
        &[("reason", reason), ("side", winner_name(loser)), ("limit", &limit)],
    )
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
