//! The engine's view of the position that is shown: a bar, and its best lines.

use bevy_egui::egui::Rect;

use crate::palette;
use crate::screens::prelude::*;
use crate::wording::{evaluation, notation};
use janggi_engine::Answer;
use janggi_engine::score::{Score, chance};
use janggi_rules::Game;

/// More would not fit on a row.
const MOVES_SHOWN: usize = 10;

pub fn pane(activity: &Activity, answer: Option<&Answer>, ui: &Ui) -> Node {
    let (game, height) = (activity.shown(), 10.0 + 18.0 * ui.layout.text_scale);
    let lines: Vec<(Score, Vec<Move>)> = answer.into_iter().flat_map(Answer::lines).collect();
    let rows = match (answer, lines.first()) {
        (Some(answer), Some((score, moves))) => {
            let depth = ui.with("depth", &[("depth", &answer.depth.to_string())]);
            let verdict = format!("{} · {depth}", evaluation(game, *score, moves, false, ui));
            let lines = lines.iter().map(|(score, moves)| line(game, *score, moves, ui));
            [bar(game.position().turn(), *score, verdict)].into_iter().chain(lines).collect()
        }
        _ => {
            let id = if game.outcome().is_some() { "call-checkmate" } else { "thinking" };
            vec![caption(ui.get(id)).centred()]
        }
    };
    // As high with one line as with three, so that the moves under it stay put.
    let rows = rows.into_iter().map(|row: Node| row.least_height(height));
    card(rows).gap(0.0).padding(8.0, 8.0).least_height(4.0 * height + 16.0)
}

/// Cho's share of it is Cho's chance of winning.
fn bar(turn: Side, score: Score, verdict: String) -> Node {
    let share = chance(if turn == Side::Cho { score } else { -score });
    let draw = picture(move |surface, rect: Rect| {
        surface.card(rect, palette::of_side(Side::Han));
        surface
            .card(rect.with_max_x(rect.left() + share * rect.width()), palette::of_side(Side::Cho));
    });
    column([text(Align::Min, [strong(verdict, SMALL, Tint::Text)]), draw.height(8.0)]).gap(2.0)
}

/// A tap plays its first move.
fn line(game: &Game, score: Score, moves: &[Move], words: &Words) -> Node {
    let verdict = evaluation(game, score, moves, true, words);
    let written = moves.iter().take(MOVES_SHOWN).scan(*game.position(), |position, &mv| {
        let before = std::mem::replace(position, position.play(mv).ok()?);
        Some(notation(&before, mv, words))
    });
    let written = written.collect::<Vec<_>>().join("  ");
    let spoken = format!("{}: {written}", evaluation(game, score, moves, false, words));
    let cells = [
        excerpt(strong(verdict, SMALL, Tint::Accent)).natural(),
        excerpt(plain(written, SMALL, Tint::Text)),
    ];
    let node = row(cells).spoken(spoken);
    moves.first().into_iter().fold(node, |node, &mv| node.on_tap(Command::Move(mv)))
}
