//! My games, and the games of an opened file.

use bevy_egui::egui::{Align, Rect, vec2};

use super::kit::{BODY, Kit, Look, SMALL, Span, plain, strong};
use super::{View, field, review};
use crate::app::control::{Control, Field};
use crate::app::flow::Dialog;
use crate::app::layout::{BUTTON_HEIGHT, LIST_ROW, cut_bottom, cut_left, cut_right, cut_top};
use crate::app::library::{Pager, Players, StoredGame};
use crate::app::locale::Words;
use crate::app::notice::{computer_name, winner_name};
use crate::app::palette::{ACCENT, BACKGROUND, MUTED, TEXT};
use crate::app::platform;
use crate::app::reasons::explain_problem;
use crate::records::{Record, tag};
use crate::rules::Side;

pub fn my_games(kit: &mut Kit, view: &View) {
    let (words, gap) = (kit.words, kit.layout.gap);
    let (mut top, mut area) = frame(kit);
    kit.button(
        cut_right(&mut top, 130.0, gap),
        Control::Open(Dialog::Import),
        &words.get("open"),
        Look::Primary,
    );
    kit.text(top, Align::Min, &[strong(&words.get("my-games"), 22.0, ACCENT)]);
    if view.mine.shown.is_empty() {
        kit.text(area, Align::Center, &[plain(&words.get("no-games"), BODY, MUTED)]);
    }
    for (index, stored) in view.mine.shown.iter().enumerate().take(kit.layout.list_rows()) {
        let [title, detail] = describe_stored(stored, words);
        row(
            kit,
            cut_top(&mut area, LIST_ROW, gap),
            Control::Row(index),
            [strong(&title, BODY, TEXT), plain(&detail, SMALL, MUTED)],
        );
    }
    kit.prefer(if view.mine.shown.is_empty() {
        Control::Open(Dialog::Import)
    } else {
        Control::Row(0)
    });
    footer(kit, &view.mine.pager, Control::Home);
}

pub fn collection(kit: &mut Kit, view: &View) {
    let (words, gap, file) = (kit.words, kit.layout.gap, &view.collection);
    let (top, mut area) = frame(kit);
    field::input(
        kit,
        top,
        Field::Search,
        &words.with("search", &[("count", &file.games.len().to_string())]),
    );
    let rows = file.matches.get(file.pager.rows()).unwrap_or_default();
    if rows.is_empty() {
        kit.text(area, Align::Center, &[plain(&words.get("no-match"), BODY, MUTED)]);
    }
    for &index in rows {
        let ([title, detail], colour) = match &file.games[index] {
            Ok(record) => (describe_record(record, words), TEXT),
            Err(problem) => ([words.get("broken-game"), explain_problem(problem, words)], ACCENT),
        };
        let title = format!("{}. {title}", index + 1);
        row(
            kit,
            cut_top(&mut area, LIST_ROW, gap),
            Control::Row(index),
            [strong(&title, BODY, colour), plain(&detail, SMALL, MUTED)],
        );
    }
    kit.prefer(rows.first().map_or(Control::Edit(Field::Search), |&index| Control::Row(index)));
    footer(kit, &file.pager, Control::MyGames);
}

/// Covers the board, and returns the top row and the room for the list.
fn frame(kit: &mut Kit) -> (Rect, Rect) {
    let (mut area, gap) = (kit.layout.page(), kit.layout.gap);
    kit.painter.rect_filled(kit.layout.window, 0.0, BACKGROUND);
    cut_bottom(&mut area, BUTTON_HEIGHT, gap);
    (cut_top(&mut area, BUTTON_HEIGHT, gap), area)
}

fn footer(kit: &mut Kit, pager: &Pager, back: Control) {
    let (words, gap) = (kit.words, kit.layout.gap);
    let mut row = cut_bottom(&mut kit.layout.page(), BUTTON_HEIGHT, gap);
    kit.button(cut_left(&mut row, 96.0, gap), back, &words.get("back"), Look::Plain);
    if pager.pages() > 1 {
        let mut row = cut_right(&mut row, 200.0, 0.0);
        for (cell, by, id) in [
            (cut_left(&mut row, 52.0, 0.0), -1, "previous-page"),
            (cut_right(&mut row, 52.0, 0.0), 1, "next-page"),
        ] {
            let colour = kit.blank_button(cell, Control::Page(by), &words.get(id), Look::Plain);
            review::arrow(kit, cell, by as f32, false, colour);
        }
        kit.text(
            row,
            Align::Center,
            &[plain(&format!("{} / {}", pager.page() + 1, pager.pages()), SMALL, MUTED)],
        );
    }
}

/// A button of two lines, each cut short if it must be.
pub fn row(kit: &mut Kit, rect: Rect, control: Control, [title, detail]: [Span; 2]) {
    kit.blank_button(rect, control, &format!("{}\n{}", title.text, detail.text), Look::Quiet);
    let mut inner = rect.shrink2(vec2(12.0, 3.0));
    let half = inner.height() * 0.54;
    kit.excerpt(cut_top(&mut inner, half, 0.0), title);
    kit.excerpt(inner, detail);
}

fn length(moves: usize, words: &Words) -> String {
    words.with("length", &[("count", &moves.to_string())])
}

fn describe_stored(stored: &StoredGame, words: &Words) -> [String; 2] {
    let result = match stored.game.outcome() {
        Some(outcome) => words.with("result", &[("winner", winner_name(outcome.winner))]),
        None => words.get("unfinished"),
    };
    let players = match stored.players {
        Players::OneDevice => words.get("one-device"),
        Players::Computer { level, .. } => computer_name(level, words),
        Players::Online(side) => words.about("played-online", side),
    };
    [
        format!("{result} · {}", length(stored.game.moves().len(), words)),
        format!("{} · {players}", platform::local_time(stored.saved)),
    ]
}

pub fn describe_record(record: &Record, words: &Words) -> [String; 2] {
    let [cho, han] = [(tag::CHO, Side::Cho), (tag::HAN, Side::Han)].map(|(name, side)| {
        record.tag(name).map_or_else(|| words.about("side", side), str::to_owned)
    });
    let result = record.result.map(|result| words.with("result", &[("winner", result.name())]));
    let about =
        [tag::DATE, tag::EVENT].into_iter().filter_map(|name| record.tag(name).map(str::to_owned));
    let details: Vec<String> =
        result.into_iter().chain([length(record.moves().len(), words)]).chain(about).collect();
    [format!("{cho} – {han}"), details.join(" · ")]
}
