//! The moves and side lines, each with a picture of its piece. A tap on one shows it.

use bevy_egui::egui::{Rect, Stroke};

use crate::palette;
use crate::screens::prelude::*;
use crate::wording::{marks, notation, recap, short_notation};
use janggi_activity::{MoveRow, Seek};
use janggi_engine::review::Fault;
use janggi_records::NodeId;
use janggi_rules::Game;

const INDENT: f32 = 9.0;
/// Lines that lie deeper are drawn no further in.
const DEEPEST: usize = 4;
/// More than a strip has room for.
const LATEST: usize = 8;

/// It takes the room that is left.
pub fn move_list(activity: &Activity, ui: &Ui) -> Node {
    let size = [12.0 + 21.0 * ui.layout.text_scale, 0.0];
    let rows =
        |count, current| ui.scrolls.rows(("moves", ()), (count, Some(current)), size, &ui.layout);
    // While a study is guessed, its line has only the moves that have been found.
    let list = if let Some(study) = activity.as_study().filter(|it| it.guess_stage().is_none()) {
        let all = study.rows();
        let current = all.iter().position(|row| row.moves.contains(&Some(study.node())));
        let rows = rows(all.len(), current.unwrap_or(0));
        let shown = &all[rows.range.clone()];
        rows.list(shown.iter().map(|it| of_study(study, it, ui)))
    } else {
        let (shown, game) = (activity.shown().moves().len(), activity.line());
        let rows = rows(game.moves().len().div_ceil(2), shown.saturating_sub(1) / 2);
        rows.clone().list(rows.range.map(|row| {
            let cell = |index| of_game(game, index, shown, ui);
            list_row(None, 2 * row + 1, [cell(2 * row), cell(2 * row + 1)], &ui.layout)
        }))
    };
    card([list]).padding(8.0, 6.0).grow().least_height(56.0)
}

/// The latest moves that fit in one row, as a button that leads to them all.
pub fn strip(activity: &Activity, action: impl Into<UiAction>, words: &Words) -> Option<Node> {
    let (game, shown) = (activity.shown(), activity.shown().moves().len());
    let last = recap(game, words)?;
    let entry = |index: usize| {
        let cell = cell(
            &game.positions()[index],
            game.moves()[index],
            "",
            index + 1 == shown,
            Tint::Text,
            words,
        );
        let cells = index.is_multiple_of(2).then(|| number(index + 1)).into_iter().chain([cell]);
        row(cells.map(Node::natural)).gap(2.0).natural()
    };
    let mut entries: Vec<Node> = (shown.saturating_sub(LATEST)..shown).map(entry).collect();
    let face = adaptive(move |mut room, surface| {
        let fits = |entry: &&Node| {
            room -= entry.natural_width(surface) + 2.0;
            room >= 0.0
        };
        let count = entries.iter().rev().take_while(fits).count().max(1);
        row(entries.split_off(entries.len() - count)).gap(2.0).justify(Align::Max)
    });
    let button = words.button("moves", action).look(Look::Bare).note(last);
    Some(button.with_face(row([face]).padding(0.0, 7.0)))
}

fn number(number: usize) -> Node {
    text(Align::Max, [plain(number.to_string(), SMALLEST, Tint::Muted)]).padding(2.0, 0.0).silent()
}

fn cell(
    before: &Position,
    mv: Move,
    marks: &str,
    is_shown: bool,
    tint: Tint,
    words: &Words,
) -> Node {
    let tint = if is_shown && tint == Tint::Text { Tint::Accent } else { tint };
    let written = short_notation(before, mv, words) + marks;
    let written = excerpt(Span { bold: is_shown, ..plain(written, 15.0, tint) }).unbroken();
    let mover = before.piece_at(mv.from).map(|it| piece(it, 22.0).optional());
    let cell = row(mover.into_iter().chain([written.natural()])).gap(4.0).padding(6.0, 0.0);
    if is_shown { cell.fill(Tint::Current) } else { cell }
}

fn list_row(guides: Option<Node>, first: usize, cells: [Option<Node>; 2], layout: &Layout) -> Node {
    let number = number(first).width(28.0 * layout.text_scale);
    row(guides.into_iter().chain([number]).chain(cells.map(Option::unwrap_or_default))).gap(4.0)
}

/// An upright line for each side line that a row is in, and a twig where one begins.
fn guides(depth: usize, begins_line: bool) -> Node {
    let draw = picture(move |surface, rect: Rect| {
        let stroke = Stroke::new(1.5, surface.colour(Tint::Faint));
        let x = |level: usize| rect.left() + 1.0 + level as f32 * INDENT;
        for level in 0..depth {
            surface.painter.vline(x(level), rect.y_range(), stroke);
        }
        if begins_line {
            surface.painter.hline(x(depth - 1)..=rect.right() + 1.0, rect.center().y, stroke);
        }
    });
    draw.width(depth as f32 * INDENT)
}

fn of_game(game: &Game, index: usize, shown: usize, words: &Words) -> Option<Node> {
    let (before, &mv) = (game.positions().get(index)?, game.moves().get(index)?);
    let tint = if index < shown { Tint::Text } else { Tint::Muted };
    let spoken = format!("{}. {}", index + 1, notation(before, mv, words));
    let cell = cell(before, mv, "", index + 1 == shown, tint, words);
    Some(cell.spoken(spoken).on_tap(Command::Seek(Seek::To(index + 1))))
}

fn of_study(study: &Study, row: &MoveRow, ui: &Ui) -> Node {
    let MoveRow { depth, begins_line, moves } = *row;
    let ply = moves.into_iter().flatten().next().map_or(1, |node| study.record().tree.ply(node));
    let cells = moves.map(|node| study_cell(study, node?, depth > 0, ui));
    list_row((depth > 0).then(|| guides(depth.min(DEEPEST), begins_line)), ply, cells, &ui.layout)
}

fn study_cell(study: &Study, node: NodeId, is_side_line: bool, words: &Words) -> Option<Node> {
    let tree = &study.record().tree;
    let ((parent, mv), place, annotation) =
        (tree.link(node)?, tree.moves(node), tree.annotation(node));
    let analysis = study.analysis().filter(|_| !is_side_line && annotation.nags.is_empty());
    let (tint, mut marks) = match analysis.and_then(|it| it.mistake(place.len() - 1)) {
        Some((fault @ Fault::Blunder, _)) => (palette::of_fault(fault), " ??".to_owned()),
        Some((fault @ Fault::Mistake, _)) => (palette::of_fault(fault), " ?".to_owned()),
        None if is_side_line && node != study.node() => (Tint::Muted, marks(annotation)),
        None => (Tint::Text, marks(annotation)),
    };
    let before = tree.position(parent);
    let mut spoken = format!("{}. {}{marks}", place.len(), notation(&before, mv, words));
    if is_side_line {
        spoken = format!("{}: {spoken}", words.get("side-line"));
    }
    if !annotation.comments.is_empty() || !annotation.shapes.is_empty() {
        marks = format!("{marks}\u{a0}{}", words.get("noted-mark"));
        spoken = format!("{spoken}, {}", words.get("said-noted"));
    }
    let cell = cell(&before, mv, &marks, node == study.node(), tint, words);
    Some(cell.spoken(spoken).on_tap(StudyCommand::GoTo(place)))
}
