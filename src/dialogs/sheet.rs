//! A question, a menu or a long text. It slides in, and scrolls if it must.

use bevy_egui::egui::Rect;

use crate::screens::prelude::*;

pub const SCROLL: &str = "sheet";
/// A longer menu has two columns.
const SHORT_MENU: usize = 5;

/// Needs no observer: any button closes its dialog, and this one does no more.
#[derive(Event, Clone)]
struct Close;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Placement {
    /// Over the panel where it can be, so that the board stays in view.
    #[default]
    Bottom,
    /// Clear of a phone's keyboard, or by the top bar's button.
    Top,
    /// The whole height, with Close where a screen has Back.
    Page,
}

#[derive(Default)]
pub struct Sheet {
    title: String,
    detail: String,
    news: Option<String>,
    items: Vec<Node>,
    menu: Vec<Node>,
    /// They stay in view.
    answers: Vec<Node>,
    /// The id of the last of them, which only closes it.
    dismissal: Option<&'static str>,
    /// Whether something has the focus in place of that button.
    has_focus: bool,
    placement: Placement,
}

impl Sheet {
    pub fn new(title: String) -> Sheet {
        Sheet { title, dismissal: Some("close"), ..default() }
    }

    pub fn detail(self, detail: String) -> Sheet {
        Sheet { detail, ..self }
    }

    /// For a screen reader.
    pub fn announcing(self, news: String) -> Sheet {
        Sheet { news: Some(news), ..self }
    }

    pub fn items(mut self, items: impl IntoIterator<Item = Node>) -> Sheet {
        self.items.extend(items);
        self
    }

    /// One of the items has the focus.
    pub fn focused(self) -> Sheet {
        Sheet { has_focus: true, ..self }
    }

    pub fn field(self, field: Node) -> Sheet {
        self.items([field.default_focus(true)]).focused().placed(Placement::Top)
    }

    pub fn menu(mut self, buttons: impl IntoIterator<Item = Button>) -> Sheet {
        self.menu.extend(buttons.into_iter().map(Button::item));
        self
    }

    pub fn answer(mut self, button: Button) -> Sheet {
        self.answers.push(button.node());
        self
    }

    pub fn focused_answer(mut self, button: Button) -> Sheet {
        self.answers.push(button.primary().node().default_focus(true));
        self.focused()
    }

    pub fn dismissed_by(self, id: impl Into<Option<&'static str>>) -> Sheet {
        Sheet { dismissal: id.into(), ..self }
    }

    pub fn placed(self, placement: Placement) -> Sheet {
        Sheet { placement, ..self }
    }

    /// `slide` goes from 1 to 0 as it comes in.
    pub fn show(self, slide: f32, ui: &mut Ui) {
        let Sheet {
            title, detail, items, menu, mut answers, dismissal, has_focus, placement, ..
        } = self;
        if let Some(news) = self.news {
            ui.view.news = news;
        }
        let close = dismissal.map(|id| ui.button(id, Close));
        let detail =
            (!detail.is_empty()).then(|| text(Align::Min, [plain(detail, BODY, Tint::Muted)]));
        let menu =
            (!menu.is_empty()).then(|| grid(if menu.len() > SHORT_MENU { 2 } else { 1 }, menu));
        let mut content: Vec<Node> = detail.into_iter().chain(items).chain(menu).collect();
        let top = if placement == Placement::Page {
            let close =
                close.map(|it| it.look(Look::Bare).icon_only().natural().default_focus(!has_focus));
            Some(row(close.into_iter().chain([excerpt(strong(&title, BODY, Tint::Text))])).gap(0.0))
        } else {
            answers.extend(close.map(|close| close.node().default_focus(!has_focus)));
            content.insert(0, heading(title));
            None
        };
        let margin = ui.layout.bleed.max(12.0);
        let content = scroll(SCROLL, (), column(content));
        let content = if top.is_some() { content.grow() } else { content };
        let answers = (!answers.is_empty()).then(|| grid(answers.len().min(2), answers));
        let body = column([content].into_iter().chain(answers)).gap(12.0).padding(margin, margin);

        let window = ui.layout.window;
        let width = if top.is_some() { 640.0 } else { 420.0 } * ui.layout.text_scale;
        let inner = if ui.layout.upright || window.height() < 520.0 {
            window
        } else {
            window.shrink(2.0 * GAP)
        };
        let width = width.min(inner.width());
        let right = match ui.layout.upright || top.is_some() || ui.view.hides_board {
            true => window.center().x + width / 2.0,
            false => ui.layout.panel.right().max(inner.left() + width),
        };
        let (sheet, justify) = match top {
            Some(top) => {
                let top =
                    column([top]).centred().padding(4.0, 0.0).height(ui.layout.top_bar.height());
                (column([top, body.padding(margin, GAP).grow()]).gap(0.0).grow(), Align::Min)
            }
            None if placement == Placement::Top => (body, Align::Min),
            None if ui.view.hides_board && !ui.layout.upright => (body, Align::Center),
            None => (body, Align::Max),
        };
        ui.view.slide = if placement == Placement::Top { -slide } else { slide };
        let area = Rect::from_x_y_ranges(right - width..=right, inner.y_range());
        ui.view.show_dialog(area, column([sheet]).justify(justify));
    }
}
