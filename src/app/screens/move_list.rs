//! The moves, around the one on the board. A tap on one shows it.

use bevy_egui::egui::{Align, Rect, vec2};

use super::View;
use super::kit::{BODY, Kit, SMALL, Span, plain};
use crate::app::control::Control;
use crate::app::layout::{cut_left, cut_top, grid};
use crate::app::locale::Words;
use crate::app::palette::{self, ACCENT, CARD, FAINT, MUTED, TEXT};
use crate::app::replay::Leap;
use crate::app::settings::Notation;
use crate::engine::review::Fault;
use crate::records;
use crate::rules::Game;

const ROW_HEIGHT: f32 = 28.0;
pub const LEAST_HEIGHT: f32 = ROW_HEIGHT + 12.0;

pub fn draw(kit: &mut Kit, rect: Rect, view: &View, heading: Option<&str>) {
    kit.card(rect, CARD);
    kit.controls.move_list = Some(kit.on_screen(rect)).filter(|_| !kit.inert);
    let mut inner = rect.shrink2(vec2(14.0, 6.0));
    if let Some(heading) = heading {
        kit.text(cut_top(&mut inner, 24.0, 0.0), Align::Max, &[plain(heading, SMALL, MUTED)]);
    }
    let (line, shown) = (view.rules.line(), view.rules.shown().moves().len());
    let (played, room) = (line.moves().len(), ((inner.height() / ROW_HEIGHT) as usize).max(1));
    let first_row = (shown.saturating_sub(1) / 2)
        .saturating_sub(room / 2)
        .min(played.div_ceil(2).saturating_sub(room));
    for first in (2 * first_row..played).step_by(2).take(room) {
        let mut row = cut_top(&mut inner, ROW_HEIGHT, 0.0);
        kit.ornament(
            cut_left(&mut row, 40.0 * kit.layout.text_scale.min(1.4), 0.0),
            Align::Min,
            &[plain(&(first + 1).to_string(), BODY, FAINT)],
        );
        for (cell, index) in grid(row, 2, 1, 4.0).zip(first..played) {
            let bold = index + 1 == shown;
            let is_tried = view.rules.branch().is_some_and(|branch| index >= branch);
            let analysis = view.review().and_then(|review| review.analysis.as_ref());
            let fault =
                analysis.filter(|_| !is_tried).and_then(|it| it.fault(view.rules.game(), index));
            let colour = if let Some((fault, _)) = fault {
                palette::of_fault(fault)
            } else if bold {
                ACCENT
            } else if is_tried || index >= shown {
                MUTED
            } else {
                TEXT
            };
            let mark =
                fault.map_or("", |(fault, _)| if fault == Fault::Blunder { " ??" } else { " ?" });
            let text = &(notation(line, index, view.settings.notation(), kit.words) + mark);
            kit.ornament(cell, Align::Min, &[Span { text, size: BODY, colour, bold }]);
            kit.say(cell, &format!("{}. {text}", index + 1));
            kit.spot(cell, Control::Leap(Leap::To(index + 1)));
        }
    }
}

pub fn notation(game: &Game, index: usize, notation: Notation, words: &Words) -> String {
    let (before, mv) = (&game.positions()[index], game.moves()[index]);
    match records::korean(before, mv) {
        None => words.get("pass"),
        Some(_) if notation == Notation::Algebraic => records::algebraic(before, mv),
        Some(text) if game.positions()[index + 1].in_check() => {
            format!("{text} {}", words.get("check-mark"))
        }
        Some(text) => text,
    }
}
