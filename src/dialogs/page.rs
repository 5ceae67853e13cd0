//! A long text that scrolls, over the whole window.

use bevy_egui::egui::Align;

use super::sheet::Close;
use crate::locale::Words;
use crate::palette::{ACCENT, BACKGROUND, FAINT, TEXT};
use crate::ui::{BODY, Button, Layout, Node, View, column, plain, row, scroll, strong, text};

const DIAGRAM: f32 = 200.0;

pub struct Section {
    pub heading: String,
    pub text: String,
    pub diagram: Option<Node>,
}

pub struct Page {
    pub title: String,
    pub sections: Vec<Section>,
}

impl Page {
    pub fn show(self, layout: &Layout, words: &Words, view: &mut View) {
        let rect = layout.page();
        let is_wide = rect.width() > 500.0;
        let close = Button::new(words.get("close"), Close).node().width(96.0).default_focus(true);
        let top = row([text(Align::Min, [strong(self.title, 26.0, ACCENT)]), close]);
        let sections = column(self.sections.into_iter().map(|it| it.node(is_wide))).gap(20.0);
        let padding = if is_wide { 22.0 } else { 12.0 };
        let page = column([top, scroll(sections)]).gap(8.0).padding(padding, padding);
        view.show_dialog(rect, column([page.fill(BACKGROUND).border(1.0, FAINT).grow()]));
    }
}

impl Section {
    fn node(self, is_wide: bool) -> Node {
        let words = text(
            Align::Min,
            [strong(self.heading + "\n", 19.0, ACCENT), plain(self.text, BODY, TEXT)],
        );
        let Some(diagram) = self.diagram.map(|it| it.height(DIAGRAM).unscaled()) else {
            return words;
        };
        if is_wide {
            row([column([diagram]).width(DIAGRAM).unscaled(), words]).gap(18.0)
        } else {
            column([words, diagram]).gap(10.0)
        }
    }
}
