//! One named set, with its studies in order.

use std::task::Poll;

use super::parts::games::{self, GameWords, Listing};
use super::parts::page;
use crate::dialog_queue::SetDialog;
use crate::screens::prelude::*;
use crate::sets::{SetAction, Sets};

pub fn plugin(app: &mut App) {
    add_screen(app, Screen::Set, describe);
}

fn describe(sets: Res<Sets>, saves: Res<Saves>, mut game_words: GameWords, mut ui: Ui) {
    ui.view.title = ui.get("set");
    let page = ui.layout.page(page::NARROW);
    let Some(set) = sets.open() else {
        ui.view.news = ui.get("problem-set-deleted");
        let message = games::placeholder(Vec::new(), ui.view.news.clone());
        return ui.view.show_page(page, column([message]));
    };
    let items = set.items();
    ui.view.news = format!("{}\n{}", set.name(), wording::size_of_set(set, &ui));
    let tools = vec![
        ui.button("export", SetAction::Share).enabled(!items.is_empty()),
        ui.button("sheet", SetAction::Sheet).enabled(!items.is_empty()),
        ui.button("rename-set", Dialog::Set(SetDialog::Name(None))),
        ui.button("delete", Dialog::Set(SetDialog::Delete)),
    ];
    let size = games::row_size(&ui.layout);
    let rows = ui.scrolls.rows(("set", set.id), (items.len(), None), size, &ui.layout);
    let entries = rows.range.clone().map(|index| {
        let item = items[index];
        let record = match saves.current_record(item) {
            Poll::Ready(record) => record,
            Poll::Pending => item.record(),
        };
        let listing = game_words.describe_opening(&record);
        let listing = Listing { title: format!("{}. {}", index + 1, listing.title), ..listing };
        let arrange = ui.button("arrange-set", Dialog::Set(SetDialog::Item(item.key)));
        let arrange = arrange.keyed(index).note(listing.title.clone()).icon_only().natural();
        let open = listing.node(index, Tint::Text, SetAction::Open(item.key), &ui);
        row([open.default_focus(index == 0), arrange]).gap(0.0)
    });
    let list = if items.is_empty() {
        games::placeholder(Vec::new(), ui.get("empty-set"))
    } else {
        rows.list(entries)
    };
    let is_high = ui.layout.window.height() >= 400.0 * ui.layout.text_scale;
    let kept = is_high.then(|| caption(ui.get("kept-set")));
    let name = column([Some(excerpt(strong(set.name(), 18.0, Tint::Text))), kept]).gap(0.0);
    let rows = [name, tool_row(tools, Vec::new(), &mut ui), list];
    ui.view.show_page(page, column(rows));
}
