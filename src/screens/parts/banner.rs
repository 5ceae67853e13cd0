//! The card that tells the players what they most need to know.

use crate::screens::prelude::*;
use crate::ui;

/// Amber and red are for trouble. The buttons answer it.
pub fn card(banner: Banner, buttons: impl IntoIterator<Item = Button>) -> Node {
    let separator = match banner.lead.chars().last() {
        _ if banner.detail.is_empty() => "",
        None | Some('！' | '。') => "",
        Some('!' | '.') => " ",
        Some(_) => " · ",
    };
    let lead = if banner.tone == Tone::Won { Tint::Accent } else { Tint::Text };
    let spans =
        [strong(banner.lead + separator, BODY, lead), plain(banner.detail, BODY, Tint::Text)];
    let buttons: Vec<Node> = buttons.into_iter().map(Button::node).collect();
    let buttons = (!buttons.is_empty()).then(|| grid(buttons.len().min(2), buttons));
    let card = ui::card([text(Align::Min, spans)].into_iter().chain(buttons));
    match banner.tone {
        Tone::Caution => card.fill(Tint::Caution).stripe(Tint::Warning),
        Tone::Alarm => card.fill(Tint::Alarm).stripe(Tint::Bad),
        Tone::Won => card.fill(Tint::Current),
        Tone::Plain | Tone::Lost | Tone::Drawn => card,
    }
}
