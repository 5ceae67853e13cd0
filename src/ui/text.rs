//! Text, which wraps and keeps its size.

use std::sync::{Arc, OnceLock};

use bevy_egui::egui::emath::GuiRounding;
use bevy_egui::egui::text::{LayoutJob, TextFormat};
use bevy_egui::egui::{Align, Color32, FontId, Rect, Vec2, pos2, vec2};

use super::line_breaks::{self, Letter, TextLine};
use super::metrics::{Measured, Weight};
use super::node::{Content, Node};
use super::surface::Surface;
use crate::palette::Tint;

pub const BODY: f32 = 16.0;
pub const SMALL: f32 = 14.0;
pub const SMALLEST: f32 = 13.0;
/// In ems. Chinese breaks anywhere, but shorter lines are hard to read.
const SHORTEST_LINE: f32 = 4.5;
const SHORTEST_EXCERPT: f32 = 6.5;
const LINE_HEIGHT: f32 = 1.32;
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
    pub tint: Tint,
    pub bold: bool,
}

pub fn plain(text: impl Into<String>, size: f32, tint: impl Into<Tint>) -> Span {
    Span { text: text.into(), size, tint: tint.into(), bold: false }
}

pub fn strong(text: impl Into<String>, size: f32, tint: impl Into<Tint>) -> Span {
    Span { bold: true, ..plain(text, size, tint) }
}

pub(super) struct Text {
    pub spans: Vec<Span>,
    pub align: Align,
    /// Whether it has one line, and is cut short where that ends.
    pub is_excerpt: bool,
    /// Whether what is optional beside it goes before it wraps.
    pub is_unbroken: bool,
    /// Its size on one line. The layout asks many times, and most texts need no more.
    pub natural: OnceLock<Vec2>,
}

/// Shown whole.
pub fn text(align: Align, spans: impl IntoIterator<Item = Span>) -> Node {
    Content::Text(Text::new(align, spans)).into()
}

pub fn body(words: String) -> Node {
    text(Align::Min, [plain(words, BODY, Tint::Text)])
}

pub fn caption(words: String) -> Node {
    text(Align::Min, [plain(words, SMALL, Tint::Muted)])
}

/// One line of a text of any length.
pub fn excerpt(mut span: Span) -> Node {
    span.text.truncate(span.text.floor_char_boundary(MAX_EXCERPT));
    Content::Text(Text { is_excerpt: true, ..Text::new(Align::Min, [span]) }).into()
}

impl Node {
    /// For a text: what is optional beside it goes before it wraps.
    pub fn unbroken(mut self) -> Node {
        if let Content::Text(text) = &mut self.content {
            text.is_unbroken = true;
        }
        self
    }
}

impl Text {
    pub fn new(align: Align, spans: impl IntoIterator<Item = Span>) -> Text {
        let (spans, natural) = (spans.into_iter().collect(), OnceLock::new());
        Text { spans, align, is_excerpt: false, is_unbroken: false, natural }
    }

    pub fn whole(&self) -> String {
        self.spans.iter().map(|span| span.text.as_str()).collect()
    }

    pub fn size(&self, surface: &Surface, width: f32) -> Vec2 {
        let within = |width| self.wrap(surface, width).size(surface.layout.pixels_per_point).ceil();
        let natural = *self.natural.get_or_init(|| within(f32::INFINITY));
        if natural.x <= width { natural } else { within(width) }
    }

    /// That of its longest word. `is_beside_optional` is whether anything could make room for it.
    pub fn least_width(&self, surface: &Surface, is_beside_optional: bool) -> f32 {
        let whole = self.wrap(surface, f32::INFINITY);
        let natural = whole.size(1.0).x.ceil();
        if self.is_unbroken && is_beside_optional {
            return natural;
        }
        let words =
            whole.measured.letters.chunk_by(|a, b| !b.may_start_line && a.character != '\n');
        let letters = |word: &[Letter]| -> f32 {
            let printed = word.iter().rev().skip_while(|it| it.character == ' ');
            printed.map(|it| it.advance * whole.sizes[it.span]).sum()
        };
        let longest = if self.is_excerpt { 0.0 } else { words.map(letters).fold(0.0, f32::max) };
        let has_spaces = whole.measured.letters.iter().any(|it| it.character == ' ');
        let shortest = match self.is_excerpt {
            true => SHORTEST_EXCERPT,
            false if has_spaces => 0.0,
            false => SHORTEST_LINE,
        };
        natural.min(longest.max(shortest * whole.sizes.first().unwrap_or(&0.0)).ceil())
    }

    /// Centred vertically.
    pub fn draw(&self, surface: &mut Surface, rect: Rect) {
        let is_visible = surface.painter.clip_rect().intersects(rect);
        if !is_visible && !cfg!(test) {
            return;
        }
        let wrapped = self.wrap(surface, rect.width() + 0.5);
        let size = wrapped.sizes.iter().copied().fold(0.0, f32::max);
        #[cfg(test)]
        {
            let overflow = wrapped.size(surface.layout.pixels_per_point) - rect.size();
            let cuts =
                |it: &TextLine| line_breaks::cuts_a_word(&wrapped.measured.letters, it.letters.end);
            let cuts_a_word = !self.is_excerpt && wrapped.lines.iter().any(cuts);
            if (overflow.max_elem() > 1.5 || cuts_a_word) && !surface.is_inert {
                surface.controls.misfits.push(self.whole());
            }
            if !is_visible {
                return;
            }
        }
        let galley = surface.painter.layout_job(self.job(&wrapped, surface, |_| true));
        let x = rect.left() + rect.width() * self.align.to_factor();
        // Noto Sans CJK leaves more room above its letters than below.
        let at = pos2(x, rect.center().y - galley.size().y / 2.0 - size * 0.08);
        #[cfg(test)]
        surface.controls.drawn.push(super::controls::DrawnText {
            text: wrapped.measured.letters.iter().map(|letter| letter.character).collect(),
            rect: galley.rect.translate(at.to_vec2()),
            clip: surface.painter.clip_rect(),
            is_inert: surface.is_inert,
            galley: galley.clone(),
        });
        surface.galley(at, galley);
        if wrapped.measured.weights.contains(&Weight::Doubled) {
            let again = self.job(&wrapped, surface, |weight| weight == Weight::Doubled);
            let shift = (size * DOUBLING).max(1.0 / surface.layout.pixels_per_point);
            surface.galley(at + vec2(shift, 0.0), surface.painter.layout_job(again));
        }
    }

    fn wrap(&self, surface: &Surface, width: f32) -> Wrapped {
        let measured = surface.measure(&self.spans);
        let size = |span: &Span| (span.size * surface.layout.text_scale).round();
        let sizes: Vec<f32> = self.spans.iter().map(size).collect();
        let lines = line_breaks::lines(&measured.letters, &sizes, width + 0.5);
        let mut wrapped = Wrapped { measured, sizes, lines, is_cut: false };
        if self.is_excerpt {
            wrapped.cut(width);
        }
        wrapped
    }

    /// With the lines' ends written in, so that egui has none to choose.
    fn job(
        &self,
        wrapped: &Wrapped,
        surface: &Surface,
        is_inked: impl Fn(Weight) -> bool,
    ) -> LayoutJob {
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
            let colour = if is_inked(weight) {
                surface.ink(self.spans[index].tint)
            } else {
                Color32::TRANSPARENT
            };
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

    /// Keeps the first line, and fills it up to an ellipsis.
    fn cut(&mut self, width: f32) {
        self.is_cut = self.lines.len() > 1;
        self.lines.truncate(1);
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
