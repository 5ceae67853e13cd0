//! The moves so far, in Korean notation.

use bevy_egui::egui::{Align, Rect, ScrollArea, vec2};

use super::kit::{BODY, Kit, SMALL, Span, plain};
use crate::app::layout::{cut_left, cut_top, grid};
use crate::app::locale::Words;
use crate::app::palette::{ACCENT, CARD, FAINT, MUTED, TEXT};
use crate::app::play::Rules;
use crate::rules::{Piece, Point, Role, Side};

const ROW_HEIGHT: f32 = 28.0;

pub fn draw(kit: &mut Kit, rect: Rect, rules: &Rules, count: &str) {
    kit.card(rect, CARD);
    let mut inner = rect.shrink2(vec2(14.0, 6.0));
    kit.text(cut_top(&mut inner, 24.0, 0.0), Align::Max, &[plain(count, SMALL, MUTED)]);
    let played = rules.game().moves().len();
    let mut ui = kit.ui("moves", inner);
    ui.spacing_mut().item_spacing.y = 0.0;
    let list = ScrollArea::vertical().auto_shrink(false).stick_to_bottom(true);
    list.show_rows(&mut ui, ROW_HEIGHT, played.div_ceil(2), |ui, rows| {
        for first in rows.map(|row| 2 * row) {
            let (_, mut row) = ui.allocate_space(vec2(inner.width(), ROW_HEIGHT));
            kit.within(ui.painter(), |kit| {
                kit.text(
                    cut_left(&mut row, 36.0, 0.0),
                    Align::Min,
                    &[plain(&(first + 1).to_string(), BODY, FAINT)],
                );
                for (cell, index) in grid(row, 2, 1, 4.0).zip(first..played) {
                    let bold = index + 1 == played;
                    let text = &notation(rules, index, kit.words).unwrap_or_default();
                    kit.text(
                        cell,
                        Align::Min,
                        &[Span {
                            text,
                            size: BODY,
                            colour: if bold { ACCENT } else { TEXT },
                            bold,
                        }],
                    );
                }
            });
        }
    });
}

fn notation(rules: &Rules, index: usize, words: &Words) -> Option<String> {
    let played = rules.played(index)?;
    if played.mv.is_pass() {
        return Some(words.get("pass"));
    }
    let mut text =
        format!("{}{}{}", digits(played.mv.from), hanja(played.piece), digits(played.mv.to));
    text.extend(played.captured.map(hanja));
    if rules.game().positions()[index + 1].in_check() {
        text = format!("{text} {}", words.get("check-mark"));
    }
    Some(text)
}

/// Row then column: rows 1 to 9 and 0 from Han's side, columns 1 to 9 from file a.
fn digits(point: Point) -> String {
    format!("{}{}", (10 - point.rank()) % 10, point.file() + 1)
}

fn hanja(piece: Piece) -> char {
    match (piece.role, piece.side) {
        (Role::Soldier, Side::Han) => '兵',
        (role, _) => ['將', '車', '包', '馬', '象', '士', '卒'][role as usize],
    }
}
