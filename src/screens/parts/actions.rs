//! The buttons beside a board. Where rows are short, the lesser ones fold into More.

use crate::dialog_queue::Dialog;
use crate::locale::Words;
use crate::platform::Key;
use crate::ui::{self, Button, Layout, Look, Node, View, grid};
use janggi_activity::{Activity, Availability, Offer, Play};
use janggi_rules::Side;

fn button(offer: Offer, words: &Words) -> Button {
    let mut button = Button::new(words.about(offer.label, offer.side), offer.command);
    if let Some(confirmation) = offer.confirmation {
        button = button.asks_twice(words.about(confirmation, offer.side));
    }
    match offer.availability {
        Availability::Suggested => button.look(Look::Primary),
        Availability::Open => button,
        Availability::Barred(why) => button.barred(words.get(why)),
        Availability::Closed => button.look(Look::Disabled),
    }
}

/// A watcher has no move to type.
fn typing_side(activity: &Activity) -> Option<Side> {
    let is_watched = activity.as_play().is_some_and(Play::is_watched)
        || activity.as_study().is_some_and(|study| !study.may_edit());
    activity.mover().filter(|_| !is_watched)
}

/// The activity's offers with the screen's `own` buttons among them, the most needed first.
pub fn with_offers(activity: &Activity, own: Vec<Button>, words: &Words) -> Vec<Button> {
    let (minor, major): (Vec<_>, Vec<_>) =
        activity.offers().into_iter().partition(|it| it.is_minor);
    let buttons = |offers: Vec<Offer>| offers.into_iter().map(|offer| button(offer, words));
    let mut all: Vec<Button> = buttons(major).chain(own).chain(buttons(minor)).collect();
    all.extend(
        typing_side(activity).map(|_| Button::new(words.get("type-move"), Dialog::TypeMove)),
    );
    all.push(Button::new(words.get("settings"), Dialog::Settings));
    all
}

/// As many as fit into this many rows, of which the first may have the focus.
pub fn fold(
    mut buttons: Vec<Button>,
    rows: usize,
    focus_first: bool,
    layout: &Layout,
    words: &Words,
    view: &mut View,
) -> Vec<Node> {
    let is_wide = layout.panel.width() >= 360.0 * layout.row_scale;
    let columns = if rows == 1 || rows == 2 && is_wide { 3 } else { 2 };
    if buttons.len() > rows * columns {
        view.folded = buttons.split_off(rows * columns - 1);
        buttons.push(Button::new(words.get("more"), Dialog::More).look(Look::Menu));
    }
    let nodes = buttons.into_iter().enumerate();
    grid(columns, nodes.map(|(index, it)| it.node().default_focus(focus_first && index == 0)))
}

/// Lets the board be played on, by the pointer, the cursor and `/`.
pub fn use_board(activity: &Activity, layout: &Layout, words: &Words, view: &mut View) {
    view.show(layout.board, ui::board(words.get("board")).default_focus(true));
    view.shortcuts.extend(typing_side(activity).map(|_| (Key::Slash, Dialog::TypeMove.into())));
}
