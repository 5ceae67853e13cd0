//! Text that wraps, and shrinks where it must.

use std::sync::Arc;

use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::text::{LayoutJob, TextFormat};
use bevy_egui::egui::{Align, Color32, FontId, Rect, Vec2, pos2, vec2};

use super::line_breaks::{self, TextLine};
use super::metrics::{Measured, Weight};
use super::node::{Content, Node};
use super::surface::Surface;

pub const BODY: f32 = 17.0;
pub const SMALL: f32 = 14.0;
const SMALLEST: f32 = 11.0;
const LINE_HEIGHT: f32 = 1.38;
/// In ems.
const ELLIPSIS: f32 = 1.0;
/// How far apart the two drawings of a doubled letter are, in ems.
const DOUBLING: f32 = 0.04;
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
        let mut wrapped = self.wrap(surface.measure(&self.spans), surface.layout.text_scale, width);
        if self.is_excerpt {
            wrapped.cut(1, width);
        }
        wrapped.size(surface.layout.pixels_per_point).ceil()
    }

    pub fn least_height(&self) -> f32 {
        let breaks: usize = self.spans.iter().map(|span| span.text.matches('\n').count()).sum();
        let lines = if self.is_excerpt { 1 } else { 1 + breaks };
        lines as f32 * line_height(SMALLEST)
    }

    /// Centred vertically, and made smaller where that is the only way to fit.
    pub fn draw(&self, surface: &mut Surface, rect: Rect) {
        let measured = surface.measure(&self.spans);
        let largest = self.spans.iter().map(|span| span.size).fold(SMALLEST, f32::max);
        let mut size = (largest * surface.layout.text_scale).round();
        let (wrapped, _fits) = loop {
            let mut wrapped = self.wrap(measured.clone(), size / largest, rect.width());
            let may_cut = self.is_excerpt && size <= largest;
            if may_cut {
                let lines = (rect.height() + 1.0) / line_height(size);
                wrapped.cut((lines as usize).max(1), rect.width());
            }
            let fits = wrapped.size(surface.layout.pixels_per_point).y <= rect.height() + 1.0
                && (may_cut || !wrapped.lines.iter().any(|line| line.cuts_a_word));
            if fits || size <= SMALLEST {
                break (wrapped, fits);
            }
            size -= 1.0;
        };
        let galley = surface.painter.layout_job(self.job(&wrapped, |_| true));
        let x = rect.left() + rect.width() * self.align.to_factor();
        // Noto Sans CJK leaves more room above its letters than below.
        let at = pos2(x, rect.center().y - galley.size().y / 2.0 - size * 0.08);
        #[cfg(test)]
        surface.controls.drawn.push(super::controls::DrawnText {
            text: measured.letters.iter().map(|letter| letter.character).collect(),
            rect: galley.rect.translate(at.to_vec2()),
            clip: surface.painter.clip_rect(),
            fits: _fits && (galley.size() - rect.size()).max_elem() <= 1.0,
            is_inert: surface.is_inert,
            galley: galley.clone(),
        });
        surface.galley(at, galley);
        if measured.weights.contains(&Weight::Doubled) {
            let again = self.job(&wrapped, |weight| weight == Weight::Doubled);
            let shift = (size * DOUBLING).max(1.0 / surface.layout.pixels_per_point);
            surface.galley(at + vec2(shift, 0.0), surface.painter.layout_job(again));
        }
    }

    fn wrap(&self, measured: Arc<Measured>, scale: f32, width: f32) -> Wrapped {
        let size = |span: &Span| (span.size * scale).round().max(SMALLEST);
        let sizes: Vec<f32> = self.spans.iter().map(size).collect();
        let lines = line_breaks::lines(&measured.letters, &sizes, width + 0.5);
        Wrapped { measured, sizes, lines, is_cut: false }
    }

    /// With the lines' ends written in, so that egui has none to choose.
    fn job(&self, wrapped: &Wrapped, is_inked: impl Fn(Weight) -> bool) -> LayoutJob {
        let mut runs = vec![String::new(); self.spans.len()];
        for (number, line) in (1..).zip(&wrapped.lines) {
            for letter in &wrapped.measured.letters[line.letters.clone()] {
                runs[letter.span].push(letter.character);
            }
            if number < wrapped.lines.len() {
                runs[wrapped.span_at_end(line)].push('\n');
            } else if wrapped.is_cut {
                runs[wrapped.span_at_end(line)].push('…');
            }
        }
        let mut job = LayoutJob { halign: self.align, ..LayoutJob::default() };
        for (index, run) in runs.iter().enumerate().filter(|(_, run)| !run.is_empty()) {
            let (size, weight) = (wrapped.sizes[index], wrapped.measured.weights[index]);
            let colour =
                if is_inked(weight) { self.spans[index].colour } else { Color32::TRANSPARENT };
            let format = TextFormat::simple(FontId::new(size, weight.family()), colour);
            let line_height = Some(line_height(size));
            job.append(run, 0.0, TextFormat { line_height, valign: Align::Max, ..format });
        }
        job
    }
}

fn line_height(size: f32) -> f32 {
    (size * LINE_HEIGHT).round()
}

/// A text in lines, at one size and width.
struct Wrapped {
    measured: Arc<Measured>,
    /// Of each span's font.
    sizes: Vec<f32>,
    lines: Vec<TextLine>,
    is_cut: bool,
}

impl Wrapped {
    /// That of a line's last letter; for an empty line, that of the line break.
    fn span_at_end(&self, line: &TextLine) -> usize {
        let letters = &self.measured.letters;
        let last = letters[line.letters.clone()].last().or(letters.get(line.letters.start));
        last.or(letters.last()).map_or(0, |letter| letter.span)
    }

    /// egui makes each line a whole number of pixels high.
    fn size(&self, pixels_per_point: f32) -> Vec2 {
        let height = |line: &TextLine| {
            let letters = self.measured.letters[line.letters.clone()].iter();
            let spans = letters.map(|letter| letter.span).chain([self.span_at_end(line)]);
            line_height(spans.filter_map(|span| self.sizes.get(span).copied()).fold(0.0, f32::max))
        };
        let width = self.lines.iter().map(|line| line.width).fold(0.0, f32::max);
        let heights = self.lines.iter().map(|line| height(line).round_to_pixels(pixels_per_point));
        vec2(width, heights.sum::<f32>().round_ui())
    }

    /// Keeps this many lines, and fills the last up to an ellipsis.
    fn cut(&mut self, count: usize, width: f32) {
        self.is_cut = self.lines.len() > count;
        self.lines.truncate(count);
        let Some(last) = self.lines.last_mut().filter(|_| self.is_cut) else { return };
        last.letters.end = last.letters.start;
        last.width = ELLIPSIS * self.sizes.iter().copied().fold(0.0, f32::max);
        for letter in &self.measured.letters[last.letters.start..] {
            let wider = last.width + letter.advance * self.sizes[letter.span];
            if letter.character == '\n' || wider > width {
                break;
            }
            last.width = wider;
            last.letters.end += 1;
        }
    }
}
