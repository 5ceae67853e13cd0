//! A list, a page at a time, over the whole window.

use std::ops::Range;

use bevy_egui::egui::Align;

use super::{back_button, stepping};
use crate::action::{IntoAction, UiAction};
use crate::locale::Words;
use crate::palette::{BACKGROUND, MUTED};
use crate::platform::Key;
use crate::ui::{
    BUTTON_HEIGHT, Button, Layout, Look, Node, SMALL, Span, View, column, excerpt, picture, plain,
    row, text,
};

pub const ROW_HEIGHT: f32 = 54.0;

#[derive(Default)]
pub struct Pager {
    /// The first row shown, give or take a page's rounding.
    first: usize,
    count: usize,
    per_page: usize,
}

impl Pager {
    /// Divides this many rows into pages that fit between the two rows of buttons.
    pub fn fit(&mut self, count: usize, layout: &Layout) {
        self.fit_under(1, count, layout);
    }

    /// The same, with this many rows of buttons above the list.
    pub fn fit_under(&mut self, above: usize, count: usize, layout: &Layout) {
        let button = BUTTON_HEIGHT * layout.row_scale;
        let room = layout.content.height() - button - above as f32 * (button + layout.gap);
        self.count = count;
        self.per_page = (room / (ROW_HEIGHT * layout.row_scale + layout.gap)) as usize;
    }

    fn per_page(&self) -> usize {
        self.per_page.max(1)
    }

    fn pages(&self) -> usize {
        self.count.div_ceil(self.per_page()).max(1)
    }

    fn page(&self) -> usize {
        (self.first / self.per_page()).min(self.pages() - 1)
    }

    pub fn rows(&self) -> Range<usize> {
        self.page() * self.per_page()..self.count.min((self.page() + 1) * self.per_page())
    }

    pub fn turn(&mut self, by: isize) {
        self.first = self.page().saturating_add_signed(by).min(self.pages() - 1) * self.per_page();
    }
}

/// A button of two lines, each cut short if it must be.
pub fn entry<M>([title, detail]: [Span; 2], action: impl IntoAction<M>) -> Node {
    let button = Button::new(format!("{}\n{}", title.text, detail.text), action).look(Look::Quiet);
    let lines = column([
        excerpt(title).height(24.0).least_height(0.0),
        excerpt(detail).height(20.0).least_height(0.0),
    ]);
    let face = lines.gap(0.0).justify(Align::Center);
    button.with_face(|_| face).padding(12.0, 2.0).height(ROW_HEIGHT)
}

/// `rows` are entries, or else a text that says why there are none. `turn` goes by -1 or 1 pages.
pub fn show(
    top: impl IntoIterator<Item = Node>,
    rows: Vec<Node>,
    pager: &Pager,
    turn: impl Fn(isize) -> UiAction,
    layout: &Layout,
    words: &Words,
    view: &mut View,
) {
    let mut footer = vec![back_button(words), Node::default()];
    if pager.pages() > 1 {
        let button = |by: isize, label| {
            let button = Button::new(words.get(label), turn(by)).repeats();
            button
                .with_face(|colour| stepping::arrow(by as f32, false, colour))
                .width(52.0)
                .least_width(BUTTON_HEIGHT)
        };
        let place = plain(format!("{} / {}", pager.page() + 1, pager.pages()), SMALL, MUTED);
        let place = text(Align::Center, [place]).width(86.0);
        footer.extend([button(-1, "previous-page"), place, button(1, "next-page")]);
        view.shortcuts.extend([(Key::PageUp, turn(-1)), (Key::PageDown, turn(1))]);
    }
    let cover = picture(|surface, rect| {
        surface.painter.rect_filled(rect, 0.0, BACKGROUND);
    });
    view.show(layout.window, cover.takes_wheel());
    let list = column(rows).grow().least_height(0.0);
    view.show(layout.page(), column(top.into_iter().chain([list, row(footer)])));
}
