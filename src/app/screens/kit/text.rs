//! Text that wraps, and shrinks where it must.

use std::sync::Arc;

use bevy_egui::egui::epaint::TextShape;
use bevy_egui::egui::text::{LayoutJob, TextFormat};
use bevy_egui::egui::{Align, Color32, FontFamily, FontId, Galley, Rect, pos2};

use super::Kit;
use crate::app::fonts;
use crate::app::palette::TEXT;

const SMALLEST: f32 = 11.0;
const LINE_HEIGHT: f32 = 1.38;
/// In bytes; more than any excerpt shows.
const MAX_EXCERPT: usize = 2000;

/// A run of text in one style.
#[derive(Clone, Copy)]
pub struct Span<'a> {
    pub text: &'a str,
    pub size: f32,
    pub colour: Color32,
    pub bold: bool,
}

pub fn plain(text: &str, size: f32, colour: Color32) -> Span<'_> {
    Span { text, size, colour, bold: false }
}

pub fn strong(text: &str, size: f32, colour: Color32) -> Span<'_> {
    Span { text, size, colour, bold: true }
}

impl Kit<'_> {
    /// Text centred vertically, wrapped, and made smaller where that is the only way to fit.
    pub fn text(&mut self, rect: Rect, align: Align, spans: &[Span]) {
        self.say(rect, &String::from_iter(spans.iter().map(|span| span.text)));
        self.ornament(rect, align, spans);
    }

    /// The same, for text that a screen reader is told in another way.
    pub fn ornament(&mut self, rect: Rect, align: Align, spans: &[Span]) {
        let rect = self.stretch.apply(rect);
        let largest = spans.iter().map(|span| span.size).fold(SMALLEST, f32::max);
        let mut size = (largest * self.layout.text_scale).round();
        let (galley, _fits) = loop {
            let galley = self.galley(spans, size / largest, rect.width(), align);
            let fits = galley.size().y <= rect.height() + 1.0 && !breaks_a_word(&galley);
            if fits || size <= SMALLEST {
                break (galley, fits);
            }
            size -= 1.0;
        };
        #[cfg(test)]
        self.controls.texts.push((galley.text().to_owned(), _fits));
        let x = rect.left() + rect.width() * align.to_factor();
        // Noto Sans CJK leaves more room above its letters than below.
        let y = rect.center().y - galley.size().y / 2.0 - size * 0.08;
        let (at, angle) = match self.pivot {
            Some(pivot) => (pivot + (pivot - pos2(x, y)), std::f32::consts::PI),
            None => (pos2(x, y), 0.0),
        };
        self.painter.add(TextShape::new(at, galley, TEXT).with_angle(angle));
    }

    /// Someone else's text, of any length: cut short where the room ends.
    pub fn excerpt(&mut self, rect: Rect, span: Span) {
        let rect = self.on_screen(rect);
        let span = Span { size: span.size * self.layout.text_scale, ..span };
        let end = span.text.floor_char_boundary(MAX_EXCERPT);
        let mut job =
            job(&[Span { text: &span.text[..end], ..span }], 1.0, rect.width(), Align::Min);
        job.wrap.max_rows = ((rect.height() / (span.size * LINE_HEIGHT).round()) as usize).max(1);
        job.wrap.break_anywhere = job.wrap.max_rows == 1;
        let galley = self.painter.layout_job(job);
        #[cfg(test)]
        self.controls.texts.push((galley.text().to_owned(), true));
        let y = rect.center().y - galley.size().y / 2.0 - span.size * 0.08;
        self.painter.galley(pos2(rect.left(), y), galley, TEXT);
    }

    pub fn width(&self, span: Span) -> f32 {
        self.galley(&[span], self.layout.text_scale, f32::INFINITY, Align::Min).size().x.ceil()
    }

    pub fn height(&self, spans: &[Span], width: f32) -> f32 {
        (self.galley(spans, self.layout.text_scale, width, Align::Min).size().y
            / self.stretch.scale)
            .ceil()
    }

    fn galley(&self, spans: &[Span], scale: f32, width: f32, align: Align) -> Arc<Galley> {
        self.painter.layout_job(job(spans, scale, width, align))
    }
}

fn job(spans: &[Span], scale: f32, width: f32, align: Align) -> LayoutJob {
    let mut job = LayoutJob { halign: align, ..LayoutJob::default() };
    job.wrap.max_width = width.max(1.0);
    for span in spans {
        let family = if span.bold { fonts::bold() } else { FontFamily::Proportional };
        let font = FontId::new((span.size * scale).round().max(SMALLEST), family);
        let line_height = Some((font.size * LINE_HEIGHT).round());
        job.append(
            &fonts::drawable(span.text),
            0.0,
            TextFormat { line_height, valign: Align::Max, ..TextFormat::simple(font, span.colour) },
        );
    }
    job
}

/// Whether a line ends inside a Latin word or a number.
fn breaks_a_word(galley: &Galley) -> bool {
    galley.rows.windows(2).any(|pair| {
        let edges = [pair[0].glyphs.last(), pair[1].glyphs.first()];
        !pair[0].ends_with_newline
            && edges
                .iter()
                .all(|glyph| glyph.is_some_and(|glyph| glyph.chr.is_ascii_alphanumeric()))
    })
}
