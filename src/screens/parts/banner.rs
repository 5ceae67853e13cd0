//! The card that tells the players what they most need to know.

use std::f32::consts::TAU;

use bevy_egui::egui::{Align, Color32, Shape, Stroke, Vec2};

use crate::palette::{ACCENT, ALARM, BACKGROUND, BUTTON, CARD, CAUTION, MUTED, TEXT, rgb};
use crate::ui::{BODY, Node, SMALL, Span, picture, plain, row, sized, strong, text};
use crate::wording::{Banner, Tone};

const SLATE: Color32 = rgb(0x39424e);

/// Of the card, of its text, and of an aside.
fn colours(tone: Tone) -> [Color32; 3] {
    match tone {
        Tone::Plain => [CARD, TEXT, MUTED],
        Tone::Caution => [CAUTION, TEXT, TEXT],
        Tone::Alarm => [ALARM, TEXT, TEXT],
        Tone::Won => [ACCENT, BACKGROUND, BACKGROUND],
        Tone::Lost => [SLATE, TEXT, TEXT],
        Tone::Drawn => [BUTTON, TEXT, TEXT],
    }
}

fn spans(banner: &Banner, has_two_lines: bool) -> [Span; 2] {
    let colour = colours(banner.tone)[1];
    let (lead_size, separator) = match banner.tone {
        _ if banner.lead.is_empty() => (BODY, ""),
        Tone::Won | Tone::Lost | Tone::Drawn if banner.detail.is_empty() => (22.0, ""),
        Tone::Won | Tone::Lost | Tone::Drawn => (22.0, "\n"),
        _ if banner.lead.ends_with(['!', '！', '.', '。']) => (BODY, " "),
        _ if has_two_lines => (BODY, "\n"),
        _ => (BODY, " · "),
    };
    [
        strong(format!("{}{separator}", banner.lead), lead_size, colour),
        plain(&banner.detail, BODY, colour),
    ]
}

/// So that a win differs from a loss in more than colour.
fn star() -> Node {
    let draw = picture(|surface, rect| {
        let radius = (rect.width() / 2.0 - 3.0).min(rect.height() / 2.0);
        let centre = rect.center() - Vec2::X * 3.0;
        let corner = |tenth: u8| {
            let length = if tenth.is_multiple_of(2) { radius } else { 0.45 * radius };
            centre + length * Vec2::angled(TAU * (f32::from(tenth) / 10.0 - 0.25))
        };
        // Each shape runs from a tip to the far side of the middle, so that they overlap.
        for tip in [0, 2, 4, 6, 8] {
            let corners = [0, 1, 5, 9].map(|step| corner(tip + step)).to_vec();
            surface.painter.add(Shape::convex_polygon(corners, BACKGROUND, Stroke::NONE));
        }
    });
    draw.width(36.0).unscaled()
}

/// Its height never follows its text, so that no button moves. `aside` is small, at the right.
pub fn card(banner: Banner, aside: Option<String>) -> Node {
    let [fill, _, aside_colour] = colours(banner.tone);
    let describe = move |size: Vec2| {
        let aside = aside.as_ref().map(|it| plain(it, SMALL - 2.0, aside_colour));
        let main = text(Align::Min, spans(&banner, aside.is_none() && size.y >= 70.0));
        let aside = aside.map(|aside| text(Align::Max, [aside]).width(58.0));
        let star = (banner.tone == Tone::Won && size.x >= 340.0).then(star);
        row(star.into_iter().chain([main]).chain(aside))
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
