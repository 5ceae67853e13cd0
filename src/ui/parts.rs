//! The parts that screens are put together from, beside the buttons.

use bevy_egui::egui::{Align, Rect};

use super::{
    Button, Look, Node, Nodes, SMALL, SMALLEST, Surface, TARGET, Ui, adaptive, column, excerpt,
    grid, icon, picture, row, strong, text,
};
use crate::dialog_queue::Dialog;
use crate::palette::{Theme, Tint};

pub fn card(rows: impl Nodes) -> Node {
    column(rows).gap(6.0).padding(12.0, 8.0).fill(Tint::Card)
}

pub fn heading(title: String) -> Node {
    text(Align::Min, [strong(title, 18.0, Tint::Text)])
}

/// Rows under a small heading.
pub fn section(title: String, rows: impl IntoIterator<Item = Node>) -> Node {
    column([text(Align::Min, [strong(title, SMALL, Tint::Muted)])].into_iter().chain(rows))
}

/// An icon on a square, for a row of a list.
pub fn badge(id: &str) -> Node {
    row([icon(id, 22.0, Tint::Accent)]).centred().width(TARGET).height(TARGET).fill(Tint::Button)
}

/// A few words that stand out in a row.
pub fn pill(words: String, fill: Tint) -> Node {
    let words = strong(words, SMALL, Theme::Dark.colour(Tint::Background));
    column([excerpt(words).padding(10.0, 4.0).fill(fill)]).centred().natural()
}

/// `done` is from 0 to 1.
pub fn progress_bar(done: f32) -> Node {
    let draw = move |surface: &mut Surface, rect: Rect| {
        surface.card(rect, Tint::Button);
        surface.card(rect.with_max_x(rect.left() + done * rect.width()), Tint::Gold);
    };
    picture(draw).height(6.0)
}

/// Words in a row, of which the chosen one is underlined.
pub fn tabs(buttons: impl IntoIterator<Item = Button>) -> Node {
    let tab = |button: Button| {
        let is_chosen = button.look == Look::Choice(true);
        let tint = if is_chosen { Tint::Accent } else { Tint::Muted };
        let line = Node::default().fill(if is_chosen { tint } else { Tint::Background });
        let word = text(Align::Center, [strong(&button.label, SMALLEST + 2.0, tint)]);
        let face = column([word.grow(), line.height(2.0)]).gap(0.0).padding(4.0, 0.0);
        button.look(Look::Bare).with_face(face)
    };
    side_by_side(buttons.into_iter().map(tab).collect())
}

/// Icons with their words, along the bottom of the window.
pub fn tab_bar(buttons: impl IntoIterator<Item = Button>) -> Node {
    let tabs = side_by_side(buttons.into_iter().map(Button::tool).collect());
    tabs.padding(0.0, 2.0).fill(Tint::Bar).bleed()
}

/// In one row if their words allow it, and else in two columns.
fn side_by_side(nodes: Vec<Node>) -> Node {
    adaptive(move |width, surface| {
        let ways = [Node::natural_width, Node::least_width];
        let mut tries = ways.into_iter().map(|of| nodes.iter().map(|it| of(it, surface)).collect());
        match tries.find(|widths: &Vec<f32>| widths.iter().sum::<f32>() <= width) {
            Some(widths) => spread(nodes, &widths, width),
            None => grid(2, nodes),
        }
    })
}

/// A row in which each has at least its own width, and all the same where that is possible.
fn spread(nodes: Vec<Node>, widths: &[f32], whole: f32) -> Node {
    let (count, sum) = (widths.len() as f32, widths.iter().sum::<f32>());
    let is_even = widths.iter().all(|&it| it <= whole / count);
    let width = |own: f32| if is_even { whole / count } else { own + (whole - sum) / count };
    row(nodes.into_iter().zip(widths).map(|(node, &own)| node.width(width(own)))).gap(0.0)
}

/// One row of icons with their words. More has those that do not fit, and all the `lesser` ones.
pub fn tool_row(main: Vec<Button>, lesser: Vec<Button>, ui: &mut Ui) -> Node {
    let mut tools: Vec<Node> = main.iter().cloned().map(Button::tool).collect();
    let more = ui.button("more", Dialog::More).tool();
    let all = main.len() + lesser.len();
    ui.view.tools = [main, lesser].concat();
    let fold = move |width: f32, surface: &mut Surface| {
        let widths = |count: usize, is_wrapped: bool| -> Vec<f32> {
            let shown = tools[..count].iter().chain((count < all).then_some(&more));
            let of = if is_wrapped { Node::least_width } else { Node::natural_width };
            shown.map(|tool| of(tool, surface)).collect()
        };
        // Two lines of large text would take the room of all else.
        let ways: &[bool] = if surface.layout.text_scale > 1.0 { &[false] } else { &[false, true] };
        let tries =
            (0..=tools.len()).rev().flat_map(|count| ways.iter().map(move |&it| (count, it)));
        let mut tries = tries.map(|(count, is_wrapped)| (count, widths(count, is_wrapped)));
        let fitting = tries.find(|(_, widths)| widths.iter().sum::<f32>() <= width);
        let (count, widths) = fitting.unwrap_or((0, vec![width]));
        surface.controls.tools_shown = count;
        tools.truncate(count);
        tools.extend((count < all).then_some(more));
        spread(tools, &widths, width)
    };
    adaptive(fold).padding(0.0, 2.0).fill(Tint::Bar).bleed()
}
