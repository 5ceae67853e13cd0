//! An activity's offers as buttons, and playing on its board.

use crate::screens::prelude::*;
use janggi_activity::{Availability, Offer, Play};

fn button(offer: Offer, words: &Words) -> Button {
    let label = words.about(offer.label, offer.side);
    let mut button = Button::new(offer.label, label, offer.command).shortened(words);
    if let Some(label) = offer.confirmation.map(|id| words.about(id, offer.side)) {
        let prompt = words.with("said-armed", &[("action", &label)]);
        button = button.asks_twice(label, prompt);
    }
    match offer.availability {
        Availability::Suggested => button.primary(),
        Availability::Open => button,
        Availability::Barred(why) => button.barred(words.get(why)),
        Availability::Closed => button.enabled(false),
    }
}

/// A watcher has no move to type.
fn typing_side(activity: &Activity) -> Option<Side> {
    let is_watched = activity.as_play().is_some_and(Play::is_watched)
        || activity.as_study().is_some_and(|study| !study.may_edit());
    activity.mover().filter(|_| !is_watched)
}

/// Those for the tool row, and those for More.
pub fn offers(activity: &Activity, words: &Words) -> [Vec<Button>; 2] {
    let (minor, major) = activity.offers().into_iter().partition(|it| it.is_minor);
    [major, minor]
        .map(|offers: Vec<Offer>| offers.into_iter().map(|it| button(it, words)).collect())
}

/// What ends the More of every screen that has one.
pub fn last_buttons(activity: &Activity, words: &Words) -> impl Iterator<Item = Button> + use<> {
    let type_move = typing_side(activity).map(|_| words.button("type-move", Dialog::TypeMove));
    type_move.into_iter().chain([words.button("settings", Dialog::Settings)])
}

/// Lets the board be played on, by the pointer, the cursor and `/`.
pub fn use_board(activity: &Activity, ui: &mut Ui) {
    let board = board(ui.get("board")).default_focus(true);
    ui.view.show(ui.layout.board, board);
    ui.view.shortcuts.extend(typing_side(activity).map(|_| (Key::Slash, Dialog::TypeMove.into())));
}
