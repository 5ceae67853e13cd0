//! The moves, around the one on the board. A tap on one shows it.

use bevy_egui::egui::Align;

use crate::activity::{Activity, Command, Seek};
use crate::app::locale::Words;
use crate::app::palette::{self, ACCENT, CARD, FAINT, MUTED, TEXT};
use crate::app::ui::{BODY, Layout, Node, SMALL, Span, column, plain, row, sized, text};
use crate::engine::review::Fault;
use crate::records;
use crate::rules::Game;
use crate::store::Notation;

pub const ROW_HEIGHT: f32 = 28.0;
const PADDING: f32 = 6.0;
pub const LEAST_HEIGHT: f32 = ROW_HEIGHT + 2.0 * PADDING;

/// It takes the room that is left. `heading` is small, above the moves.
pub fn move_list(
    activity: &Activity,
    heading: Option<String>,
    layout: &Layout,
    words: &Words,
) -> Node {
    let (shown, played) = (activity.shown().moves().len(), activity.line().moves().len());
    let row_height = ROW_HEIGHT * layout.row_scale;
    // Only those that could be in view are put into words.
    let reach = 2 * (layout.panel.height() / row_height) as usize + 2;
    let first = shown.saturating_sub(reach);
    let entries: Vec<Span> =
        (first..played.min(shown + reach)).map(|index| entry(activity, index, words)).collect();
    let moves = sized(move |size| {
        let rows = ((size.y / row_height) as usize).max(1);
        let first_row = (shown.saturating_sub(1) / 2)
            .saturating_sub(rows / 2)
            .min(played.div_ceil(2).saturating_sub(rows));
        let cell = |index: usize| {
            let Some(span) = index.checked_sub(first).and_then(|at| entries.get(at)) else {
                return Node::default();
            };
            let spoken = format!("{}. {}", index + 1, span.text);
            text(Align::Min, [span.clone()])
                .spoken(spoken)
                .on_tap(Command::Seek(Seek::To(index + 1)))
        };
        let pair = |index: usize| {
            let number = text(Align::Min, [plain((index + 1).to_string(), BODY, FAINT)]);
            row([number.width(40.0).silent(), cell(index), cell(index + 1)])
                .gap(4.0)
                .height(ROW_HEIGHT)
        };
        column((2 * first_row..played).step_by(2).take(rows).map(pair)).gap(0.0)
    });
    let heading = heading.map(|it| text(Align::Max, [plain(it, SMALL, MUTED)]).height(24.0));
    let card = column(heading.into_iter().chain([moves.grow()])).gap(0.0).padding(14.0, PADDING);
    card.fill(CARD).height(LEAST_HEIGHT).grow().takes_wheel()
}

fn entry(activity: &Activity, index: usize, words: &Words) -> Span {
    let shown = activity.shown().moves().len();
    let study = activity.as_study();
    let is_tried = study.and_then(|study| study.branch()).is_some_and(|branch| index >= branch);
    let fault = study.filter(|_| !is_tried).and_then(|it| it.analysis()?.fault(it.main(), index));
    let bold = index + 1 == shown;
    let (colour, mark) = match fault {
        Some((fault @ Fault::Blunder, _)) => (palette::of_fault(fault), " ??"),
        Some((fault @ Fault::Mistake, _)) => (palette::of_fault(fault), " ?"),
        None if bold => (ACCENT, ""),
        None if is_tried || index >= shown => (MUTED, ""),
        None => (TEXT, ""),
    };
    Span { text: notation(activity.line(), index, words) + mark, size: BODY, colour, bold }
}

fn notation(game: &Game, index: usize, words: &Words) -> String {
    let (before, mv) = (&game.positions()[index], game.moves()[index]);
    let korean = match words.notation {
        Notation::Algebraic if !mv.is_pass() => return records::algebraic(before, mv),
        Notation::Hangul => records::hangul(before, mv),
        Notation::Korean | Notation::Algebraic => records::korean(before, mv),
    };
    match korean {
        None => words.get("pass"),
        Some(text) if game.positions()[index + 1].in_check() => {
            format!("{text} {}", words.get("check-mark"))
        }
        Some(text) => text,
    }
}
