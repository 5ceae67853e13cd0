//! The buttons and keys that step through the moves.

use crate::screens::prelude::*;
use janggi_activity::Seek;

const STEPS: [(Seek, Key, &str); 4] = [
    (Seek::First, Key::Home, "first-move"),
    (Seek::Previous, Key::PageUp, "previous-move"),
    (Seek::Next, Key::PageDown, "next-move"),
    (Seek::Last, Key::End, "last-move"),
];

pub fn bind_keys(view: &mut View) {
    view.shortcuts.extend(STEPS.map(|(seek, key, _)| (key, Command::Seek(seek).into_action())));
}

/// Next move has the focus.
pub fn nodes(words: &Words) -> [Node; 4] {
    STEPS.map(|(seek, _, id)| {
        let button = words.button(id, Command::Seek(seek)).repeats().arrows_step();
        button.icon_only().default_focus(seek == Seek::Next)
    })
}

pub fn buttons(words: &Words) -> Node {
    buttons_with(None, words)
}

pub fn buttons_with(last: Option<Button>, words: &Words) -> Node {
    row(nodes(words).into_iter().chain(last.map(Button::icon_only))).gap(0.0).fill(Tint::Card)
}
