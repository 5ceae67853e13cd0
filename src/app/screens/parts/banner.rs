//! The card that tells the players what they most need to know.

use bevy_egui::egui::{Align, Color32};

use crate::app::palette::{ACCENT, ALARM, BACKGROUND, CARD, CAUTION, MUTED, TEXT};
use crate::app::ui::{BODY, Node, SMALL, Span, plain, row, sized, strong, text};
use crate::app::wording::{Banner, Tone};

/// Of the card, of its text, and of an aside.
fn colours(tone: Tone) -> [Color32; 3] {
    match tone {
        Tone::Plain => [CARD, TEXT, MUTED],
        Tone::Caution => [CAUTION, TEXT, TEXT],
        Tone::Alarm => [ALARM, TEXT, TEXT],
        Tone::Result => [ACCENT, BACKGROUND, BACKGROUND],
    }
}

fn spans(banner: &Banner, has_two_lines: bool) -> [Span; 2] {
    let colour = colours(banner.tone)[1];
    let (lead_size, separator) = match banner.tone {
        _ if banner.lead.is_empty() => (BODY, ""),
        Tone::Result if banner.detail.is_empty() => (22.0, ""),
        Tone::Result => (22.0, "\n"),
        _ if banner.lead.ends_with(['!', '！', '.', '。']) => (BODY, " "),
        _ if has_two_lines => (BODY, "\n"),
        _ => (BODY, " · "),
    };
    [
        strong(format!("{}{separator}", banner.lead), lead_size, colour),
        plain(&banner.detail, BODY, colour),
    ]
}

/// Its height never follows its text, so that no button moves. `aside` is small, at the right.
pub fn card(banner: Banner, aside: Option<String>) -> Node {
    let [fill, _, aside_colour] = colours(banner.tone);
    let describe = move |size: bevy_egui::egui::Vec2| {
        let aside = aside.as_ref().map(|it| plain(it, SMALL - 2.0, aside_colour));
        let main = text(Align::Min, spans(&banner, aside.is_none() && size.y >= 70.0));
        let aside = aside.map(|aside| text(Align::Max, [aside]).width(58.0));
        row([main].into_iter().chain(aside))
            .gap(4.0)
            .padding(if size.x > 320.0 { 14.0 } else { 8.0 }, 2.0)
    };
    sized(describe).fill(fill).height(50.0).least_height(40.0)
}

/// The same, under a line that is always there.
pub fn card_under(heading: [String; 2], banner: &Banner) -> Node {
    let [fill, colour, _] = colours(banner.tone);
    let [lead, rest] = heading;
    let heading = [strong(lead, BODY, colour), plain(rest + "\n", BODY, colour)];
    let below = spans(banner, false).map(|span| Span { size: SMALL + 1.0, ..span });
    text(Align::Min, heading.into_iter().chain(below)).padding(10.0, 2.0).fill(fill)
}
