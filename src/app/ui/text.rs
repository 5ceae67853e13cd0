//! Text that wraps, and shrinks where it must.

use std::sync::Arc;

use bevy_egui::egui::text::{LayoutJob, TextFormat};
use bevy_egui::egui::{Align, Color32, FontFamily, FontId, Galley, Rect, Vec2, pos2};

use super::node::{Content, Node};
use super::surface::Surface;
use crate::app::{extra_fonts, fonts};

pub const BODY: f32 = 17.0;
pub const SMALL: f32 = 14.0;
const SMALLEST: f32 = 11.0;
const LINE_HEIGHT: f32 = 1.38;
const LONGEST_WORD: usize = 20;
/// In bytes; more than any excerpt shows.
const MAX_EXCERPT: usize = 2000;

/// A run of text in one style.
#[derive(Clone)]
pub struct Span {
    pub text: String,
    pub size: f32,
    pub colour: Color32,
    pub bold: bool,
}

pub fn plain(text: impl Into<String>, size: f32, colour: Color32) -> Span {
    Span { text: text.into(), size, colour, bold: false }
}

pub fn strong(text: impl Into<String>, size: f32, colour: Color32) -> Span {
    Span { bold: true, ..plain(text, size, colour) }
}

pub(super) struct Text {
    pub spans: Vec<Span>,
    pub align: Align,
    /// Whether it is cut short where the room ends, once it has shrunk to its size at 100%.
    pub is_excerpt: bool,
}

/// The game's own text, which is always shown whole.
pub fn text(align: Align, spans: impl IntoIterator<Item = Span>) -> Node {
    Content::Text(Text::new(align, spans)).into()
}

/// Someone else's text, of any length.
pub fn excerpt(mut span: Span) -> Node {
    span.text.truncate(span.text.floor_char_boundary(MAX_EXCERPT));
    Content::Text(Text { is_excerpt: true, ..Text::new(Align::Min, [span]) }).into()
}

impl Text {
    pub fn new(align: Align, spans: impl IntoIterator<Item = Span>) -> Text {
        Text { spans: spans.into_iter().collect(), align, is_excerpt: false }
    }

    pub fn whole(&self) -> String {
        self.spans.iter().map(|span| span.text.as_str()).collect()
    }

    /// At full size, wrapped to a width. An excerpt asks for one line.
    pub fn size(&self, surface: &Surface, width: f32) -> Vec2 {
        let mut job = self.job(surface.layout.text_scale, width);
        if self.is_excerpt {
            job.wrap.max_rows = 1;
        }
        wrap(job, surface).size().ceil()
    }

    pub fn least_height(&self) -> f32 {
        let breaks: usize = self.spans.iter().map(|span| span.text.matches('\n').count()).sum();
        let lines = if self.is_excerpt { 1 } else { 1 + breaks };
        lines as f32 * (SMALLEST * LINE_HEIGHT).round()
    }

    /// Centred vertically, and made smaller where that is the only way to fit.
    pub fn draw(&self, surface: &mut Surface, rect: Rect) {
        let largest = self.spans.iter().map(|span| span.size).fold(SMALLEST, f32::max);
        let mut size = (largest * surface.layout.text_scale).round();
        let (galley, fits) = loop {
            let mut job = self.job(size / largest, rect.width());
            let may_cut = self.is_excerpt && size <= largest;
            if may_cut {
                let lines = (rect.height() + 1.0) / (size * LINE_HEIGHT).round();
                job.wrap.max_rows = (lines as usize).max(1);
                job.wrap.break_anywhere = job.wrap.max_rows == 1;
            }
            let galley = wrap(job, surface);
            let fits = galley.size().y <= rect.height() + 1.0
                && galley.size().x <= rect.width() + 1.0
                && (may_cut || !breaks_a_word(&galley));
            if fits || size <= SMALLEST {
                break (galley, fits);
            }
            size -= 1.0;
        };
        let x = rect.left() + rect.width() * self.align.to_factor();
        // Noto Sans CJK leaves more room above its letters than below.
        let y = rect.center().y - galley.size().y / 2.0 - size * 0.08;
        surface.galley(pos2(x, y), galley, fits);
    }

    /// At full size, with nothing to make it fit.
    pub fn lay_out(&self, surface: &Surface) -> Arc<Galley> {
        surface.painter.layout_job(self.job(surface.layout.text_scale, f32::INFINITY))
    }

    fn job(&self, scale: f32, width: f32) -> LayoutJob {
        let mut job = LayoutJob { halign: self.align, ..LayoutJob::default() };
        job.wrap.max_width = width.max(1.0);
        for span in &self.spans {
            let family = if span.bold { fonts::bold() } else { FontFamily::Proportional };
            let font = FontId::new((span.size * scale).round().max(SMALLEST), family);
            let line_height = Some((font.size * LINE_HEIGHT).round());
            let format = TextFormat::simple(font, span.colour);
            let format = TextFormat { line_height, valign: Align::Max, ..format };
            job.append(&extra_fonts::drawable(&span.text), 0.0, format);
        }
        job
    }
}

/// egui lets a run with no space in it overshoot by up to a letter, so that is wrapped once more.
fn wrap(mut job: LayoutJob, surface: &Surface) -> Arc<Galley> {
    let galley = surface.painter.layout_job(job.clone());
    if galley.size().x <= job.wrap.max_width + 1.0 {
        return galley;
    }
    let letter = job.sections.iter().map(|section| section.format.font_id.size).fold(0.0, f32::max);
    job.wrap.max_width = (job.wrap.max_width - letter).max(1.0);
    surface.painter.layout_job(job)
}

/// Whether a line ends inside a Latin word or a number. A longer run is a quote or a code.
fn breaks_a_word(galley: &Galley) -> bool {
    let mut run = 0;
    let mut is_broken = false;
    for row in &galley.rows {
        let ends =
            row.glyphs.iter().map(|glyph| glyph.chr).chain(row.ends_with_newline.then_some(' '));
        for (column, character) in ends.enumerate() {
            if character.is_ascii_alphanumeric() {
                is_broken |= column == 0 && run > 0;
                run += 1;
            } else if is_broken && run <= LONGEST_WORD {
                return true;
            } else {
                (run, is_broken) = (0, false);
            }
        }
    }
    is_broken && run <= LONGEST_WORD
}
