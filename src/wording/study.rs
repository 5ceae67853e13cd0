//! Moves as they are written, and what a study, the engine and the editor say about them.

use super::{about_mate, piece_name, player_name};
use crate::locale::Words;
use janggi_activity::{Solving, Study};
use janggi_engine::score::{Score, moves_to_win};
use janggi_records::{Annotation, Colour, Nag, Shape, tag};
use janggi_rules::{FenError, Game, Move, Position, Side};
use janggi_store::Notation;

/// A soldier counts two points, and about 100 to the engine.
const SCORE_PER_POINT: f32 = 50.0;

pub fn notation(before: &Position, mv: Move, words: &Words) -> String {
    let korean = match words.notation {
        Notation::Algebraic if !mv.is_pass() => return janggi_records::algebraic(before, mv),
        Notation::Hangul => janggi_records::hangul(before, mv),
        Notation::Korean | Notation::Algebraic => janggi_records::korean(before, mv),
    };
    match korean {
        None => words.get("pass"),
        Some(text) if before.after(mv).in_check() => format!("{text} {}", words.get("check-mark")),
        Some(text) => text,
    }
}

/// To stand beside the picture of its piece. A Korean notation is short enough as it is.
pub fn short_notation(before: &Position, mv: Move, words: &Words) -> String {
    let whole = notation(before, mv, words);
    if words.notation != Notation::Algebraic || mv.is_pass() {
        return whole;
    }
    let capture = if before.piece_at(mv.to).is_some() { "×" } else { "" };
    format!("{capture}{}{}", mv.to, &whole[whole.trim_end_matches(['+', '#']).len()..])
}

/// Names a place, for a dialog's heading.
pub fn move_in_study(study: &Study, place: &[Move], words: &Words) -> String {
    let Some((&mv, earlier)) = place.split_last() else { return words.get("starting-position") };
    let before = earlier.iter().fold(study.record().start(), |position, &mv| position.after(mv));
    format!("{}. {}", place.len(), notation(&before, mv, words))
}

/// As they follow a move. Two are all that a move's cell holds.
pub fn marks(annotation: &Annotation) -> String {
    let symbols = annotation.nags.iter().filter_map(|nag| nag.symbol());
    symbols.take(2).map(|symbol| format!(" {symbol}")).collect()
}

/// Nothing for one that only other programs set.
pub fn mark_name(nag: Nag, words: &Words) -> Option<String> {
    let is_ours = Nag::OF_MOVE.contains(&nag) || Nag::OF_POSITION.contains(&nag);
    is_ours.then(|| words.get(&format!("mark-{}", nag.0)))
}

pub fn colour_name(colour: Colour, words: &Words) -> String {
    words.get(["colour-green", "colour-red", "colour-blue", "colour-yellow"][colour as usize])
}

/// For a screen reader, a line each.
pub fn spoken_annotation(annotation: &Annotation, words: &Words) -> Vec<String> {
    let shape = |shape: &Shape| {
        let [from, to] = [shape.from, shape.to].map(|point| words.notation.point(point));
        let id = if shape.is_circle() { "said-circle" } else { "said-arrow" };
        words.with(
            id,
            &[("colour", &colour_name(shape.colour, words)), ("from", &from), ("to", &to)],
        )
    };
    let marks = annotation.nags.iter().filter_map(|&nag| mark_name(nag, words));
    marks.chain(annotation.shapes.iter().map(shape)).chain(annotation.comments.clone()).collect()
}

/// Who played a side. The tags of this device's own games are written for other programs, so they
/// count only once the player has changed them.
pub fn name_in_study(study: &Study, side: Side, words: &Words) -> Option<String> {
    let written = study.record().tag(if side == Side::Cho { tag::CHO } else { tag::HAN });
    let player = study.players()[side];
    match written.map(str::to_owned) {
        Some(name) if Some(&name) != player.name_in_records().as_ref() => Some(name),
        _ => player_name(player, words),
    }
}

/// A line's score. The short form is from Cho's side, as `+1.5` or `#-3`.
pub fn evaluation(
    game: &Game,
    score: Score,
    line: &[Move],
    is_short: bool,
    words: &Words,
) -> String {
    let for_cho = if game.position().turn() == Side::Cho { score } else { -score };
    let leader = if for_cho < 0 { Side::Han } else { Side::Cho };
    let points = for_cho as f32 / SCORE_PER_POINT;
    // The engine also proves wins by bikjang and on points.
    let end = line.iter().try_fold(*game.position(), |position, &mv| position.play(mv));
    let is_mate = end.is_ok_and(|end| end.legal_moves().is_empty());
    match moves_to_win(for_cho) {
        Some(moves) if is_short => format!("#{moves}"),
        Some(moves) => {
            let id = if is_mate { "side-mates-in" } else { "side-wins-in" };
            about_mate(id, moves.unsigned_abs().max(1), leader, words)
        }
        None if is_short => format!("{points:+.1}"),
        None => format!("{} +{:.1}", words.about("side", leader), points.abs()),
    }
}

/// What the solver has found so far.
pub fn solving(solving: &Solving, side: Side, words: &Words) -> String {
    if let Some(found) = solving.stipulation() {
        let id = if found.checks_only { "solved-by-checks" } else { "side-mates-in" };
        return about_mate(id, found.moves, side, words);
    }
    let id = if solving.checks_only { "no-mate-by-checks-within" } else { "no-mate-within" };
    let so_far = (solving.ruled_out > 0).then(|| about_mate(id, solving.ruled_out, side, words));
    let state = match solving.is_running {
        true => Some(words.with("solving", &[("count", &solving.positions.to_string())])),
        false => so_far.is_none().then(|| words.get("solving-stopped")),
    };
    [so_far, state].into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// Why the editor's board, with this side to move, is no position.
pub fn not_a_position(error: FenError, turn: Side, words: &Words) -> String {
    match error {
        FenError::NoGeneral(side) => words.about("needs-general", side),
        FenError::TooMany(piece) => {
            let count = piece.role.starting_count().to_string();
            words.with("too-many", &[("piece", &piece_name(piece, words)), ("count", &count)])
        }
        FenError::OutsidePalace(point) => {
            words.with("outside-palace", &[("point", &words.notation.point(point))])
        }
        FenError::OpponentInCheck => words.about("in-check-out-of-turn", turn.opponent()),
        _ => words.get("cause-position"),
    }
}
