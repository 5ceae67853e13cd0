//! The moves and side lines, around the move on the board. A tap on one shows it.

use std::ops::Range;

use bevy_egui::egui::{Align, Rect, Stroke};

use crate::locale::Words;
use crate::palette::{self, ACCENT, CARD, FAINT, MUTED, TEXT};
use crate::ui::{BODY, Layout, Node, SMALL, Span, column, picture, plain, row, sized, text};
use crate::wording::{marks, notation};
use janggi_activity::{Activity, Command, MoveRow, Seek, Study, StudyCommand};
use janggi_engine::review::Fault;
use janggi_records::NodeId;
use janggi_rules::Game;

pub const ROW_HEIGHT: f32 = 28.0;
const PADDING: f32 = 6.0;
pub const LEAST_HEIGHT: f32 = ROW_HEIGHT + 2.0 * PADDING;
const INDENT: f32 = 9.0;
/// Lines that lie deeper are drawn no further in.
const DEEPEST: usize = 4;

struct ListedMove {
    span: Span,
    spoken: String,
    show: Command,
}

struct ListRow {
    /// Of its first move.
    number: usize,
    depth: usize,
    begins_line: bool,
    entries: [Option<ListedMove>; 2],
}

/// It takes the room that is left. `heading` is small, above the moves.
pub fn move_list(
    activity: &Activity,
    heading: Option<String>,
    layout: &Layout,
    words: &Words,
) -> Node {
    let row_height = ROW_HEIGHT * layout.row_scale;
    // Only those that could be in view are put into words.
    let reach = (layout.panel.height() / row_height) as usize + 1;
    let near = |current: usize, count: usize| -> Range<usize> {
        current.saturating_sub(reach)..count.min(current + reach)
    };
    let (rows, current): (Vec<ListRow>, usize) = match activity.as_study() {
        Some(study) => {
            let all = study.rows();
            let current = all.iter().position(|row| row.moves.contains(&Some(study.node())));
            let range = near(current.unwrap_or(0), all.len());
            let current = current.unwrap_or(0) - range.start;
            (all[range].iter().map(|row| of_study(study, row, words)).collect(), current)
        }
        None => {
            let (shown, game) = (activity.shown().moves().len(), activity.line());
            let current = shown.saturating_sub(1) / 2;
            let range = near(current, game.moves().len().div_ceil(2));
            let current = current - range.start;
            (range.map(|row| of_game(game, row, shown, words)).collect(), current)
        }
    };
    let moves = sized(move |size| {
        let count = ((size.y / row_height) as usize).max(1);
        let first = current.saturating_sub(count / 2).min(rows.len().saturating_sub(count));
        column(rows.iter().skip(first).take(count).map(ListRow::node)).gap(0.0)
    });
    let heading = heading.map(|it| text(Align::Max, [plain(it, SMALL, MUTED)]).height(24.0));
    let card = column(heading.into_iter().chain([moves.grow()])).gap(0.0).padding(14.0, PADDING);
    card.fill(CARD).height(LEAST_HEIGHT).grow().takes_wheel()
}

impl ListRow {
    fn node(&self) -> Node {
        let cell = |entry: &Option<ListedMove>| match entry {
            Some(ListedMove { span, spoken, show }) => {
                text(Align::Min, [span.clone()]).spoken(spoken.clone()).on_tap(show.clone())
            }
            None => Node::default(),
        };
        let size = if self.depth == 0 { BODY } else { SMALL };
        let number = text(Align::Min, [plain(self.number.to_string(), size, FAINT)]);
        let guide = (self.depth > 0).then(|| guides(self.depth.min(DEEPEST), self.begins_line));
        let cells = [number.width(40.0).silent(), cell(&self.entries[0]), cell(&self.entries[1])];
        row(guide.into_iter().chain(cells)).gap(4.0).height(ROW_HEIGHT)
    }
}

/// An upright line for each side line that a row is in, and a twig where one begins.
fn guides(depth: usize, begins_line: bool) -> Node {
    let draw = picture(move |surface, rect: Rect| {
        let stroke = Stroke::new(1.5, FAINT);
        let x = |level: usize| rect.left() + 1.0 + level as f32 * INDENT;
        for level in 0..depth {
            surface.painter.vline(x(level), rect.y_range(), stroke);
        }
        if begins_line {
            surface.painter.hline(x(depth - 1)..=rect.right() + 1.0, rect.center().y, stroke);
        }
    });
    draw.width(depth as f32 * INDENT).unscaled()
}

fn of_game(game: &Game, row: usize, shown: usize, words: &Words) -> ListRow {
    let entry = |index: usize| {
        let text = notation(game.positions().get(index)?, *game.moves().get(index)?, words);
        let bold = index + 1 == shown;
        let colour = if index >= shown {
            MUTED
        } else if bold {
            ACCENT
        } else {
            TEXT
        };
        let spoken = format!("{}. {text}", index + 1);
        let span = Span { text, size: BODY, colour, bold };
        Some(ListedMove { span, spoken, show: Command::Seek(Seek::To(index + 1)) })
    };
    ListRow {
        number: 2 * row + 1,
        depth: 0,
        begins_line: false,
        entries: [0, 1].map(|it| entry(2 * row + it)),
    }
}

fn of_study(study: &Study, row: &MoveRow, words: &Words) -> ListRow {
    let MoveRow { depth, begins_line, moves } = *row;
    let ply = moves.into_iter().flatten().next().map_or(1, |node| study.record().tree.ply(node));
    let entries = moves.map(|node| study_entry(study, node?, depth > 0, words));
    ListRow { number: ply, depth, begins_line, entries }
}

fn study_entry(
    study: &Study,
    node: NodeId,
    is_side_line: bool,
    words: &Words,
) -> Option<ListedMove> {
    let tree = &study.record().tree;
    let ((parent, mv), place, annotation) =
        (tree.link(node)?, tree.moves(node), tree.annotation(node));
    let analysis = study.analysis().filter(|_| !is_side_line && annotation.nags.is_empty());
    let fault = analysis.and_then(|analysis| analysis.mistake(place.len() - 1));
    let bold = node == study.node();
    let (colour, mark) = match fault {
        Some((fault @ Fault::Blunder, _)) => (palette::of_fault(fault), " ??".to_owned()),
        Some((fault @ Fault::Mistake, _)) => (palette::of_fault(fault), " ?".to_owned()),
        None if bold => (ACCENT, marks(annotation)),
        None if study.place().starts_with(&place) => (TEXT, marks(annotation)),
        None => (MUTED, marks(annotation)),
    };
    let mut text = notation(&tree.position(parent), mv, words) + &mark;
    let mut spoken = format!("{}. {text}", place.len());
    if is_side_line {
        spoken = format!("{}: {spoken}", words.get("side-line"));
    }
    if !annotation.comments.is_empty() || !annotation.shapes.is_empty() {
        // It stays on the move's line.
        text = format!("{text}\u{a0}{}", words.get("noted-mark"));
        spoken = format!("{spoken}, {}", words.get("said-noted"));
    }
    let span = Span { text, size: if is_side_line { SMALL + 1.0 } else { BODY }, colour, bold };
    Some(ListedMove { span, spoken, show: Command::Study(StudyCommand::GoTo(place)) })
}
