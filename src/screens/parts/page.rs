//! A screen with no board: what scrolls, and under it what stays in view.

use crate::screens::prelude::*;
use crate::ui;

/// In points, for one column and for two.
pub const NARROW: f32 = 600.0;
const WIDE: f32 = 920.0;
const TABS: [(&str, Screen); 3] =
    [("tab-play", Screen::Start), ("learn", Screen::Learn), ("my-games", Screen::MyGames)];

/// Between the sections of a page.
pub fn sections(nodes: impl Nodes) -> Node {
    column(nodes).gap(2.0 * GAP)
}

/// The buttons under a page or a panel.
pub fn footer(rows: impl IntoIterator<Item = Node>) -> Node {
    column(rows).padding(0.0, GAP)
}

/// In a panel, or in the middle of a wide window with the footer right under it.
pub fn scrolling(screen: Screen, content: Node, foot: Node, layout: &Layout) -> Node {
    let (content, has_tabs) =
        (content.padding(0.0, GAP / 2.0), TABS.iter().any(|it| it.1 == screen));
    let content = match (layout.upright, has_tabs) {
        (true, _) => scroll("page", screen, content).grow(),
        (false, true) => scroll("page", screen, column([content]).centred()).grow(),
        (false, false) => scroll("page", screen, content),
    };
    column([content, foot]).gap(0.0).centred()
}

pub fn show(screen: Screen, content: Node, foot: Node, ui: &mut Ui) {
    ui.view.show_page(ui.layout.page(NARROW), scrolling(screen, content, foot, &ui.layout));
}

/// Side by side in a wide window.
pub fn show_two(screen: Screen, halves: [Node; 2], foot: Node, ui: &mut Ui) {
    if ui.layout.upright || ui.layout.window.width() < 760.0 * ui.layout.text_scale {
        return show(screen, sections(halves), foot, ui);
    }
    ui.view.show_page(
        ui.layout.page(WIDE),
        scrolling(screen, row(halves).gap(4.0 * GAP), foot, &ui.layout),
    );
}

pub fn tab_bar(shown: Screen, words: &Words) -> Node {
    let tabs = TABS.map(|(id, screen)| words.button(id, Go::Tab(screen)).chosen(screen == shown));
    ui::tab_bar(tabs.into_iter().chain([words.button("settings", Dialog::Settings)]))
}
