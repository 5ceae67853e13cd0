//! How wide a text's letters are. It is worked out once, and without drawing them, so that trying
//! a text at many widths and sizes is only arithmetic.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::egui::{Context, FontData, FontFamily, FontId};
use skrifa::{FontRef, MetadataProvider};

use super::Span;
use super::line_breaks::{self, Letter};
use crate::extra_fonts;

/// More than any screen shows.
const MAX_TEXTS: usize = 1000;
const MEASURED_SIZE: f32 = 100.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Weight {
    Regular,
    Bold,
    /// The bold fonts have only the game's own letters. A span with any other, such as a name, is
    /// all in the regular fonts and drawn twice, so that it has one weight.
    Doubled,
}

impl Weight {
    pub fn icons() -> FontFamily {
        FontFamily::Name("icons".into())
    }

    pub fn family(self) -> FontFamily {
        if self == Weight::Bold {
            FontFamily::Name("bold".into())
        } else {
            FontFamily::Proportional
        }
    }
}

pub struct Measured {
    pub letters: Vec<Letter>,
    /// Of each span.
    pub weights: Vec<Weight>,
}

/// Made anew whenever the fonts change.
#[derive(Resource, Default)]
pub struct Metrics {
    bold_fonts: Vec<Arc<FontData>>,
    texts: HashMap<u64, Arc<Measured>>,
}

impl Metrics {
    pub fn new(bold_fonts: Vec<Arc<FontData>>) -> Metrics {
        Metrics { bold_fonts, texts: HashMap::new() }
    }

    pub(super) fn of(&mut self, spans: &[Span], context: &Context) -> Arc<Measured> {
        let mut hasher = DefaultHasher::new();
        for span in spans {
            (&span.text, span.bold).hash(&mut hasher);
        }
        let key = hasher.finish();
        if let Some(measured) = self.texts.get(&key) {
            return measured.clone();
        }
        if self.texts.len() >= MAX_TEXTS {
            self.texts.clear();
        }
        let measured = Arc::new(self.measure(spans, context));
        self.texts.insert(key, measured.clone());
        measured
    }

    fn measure(&self, spans: &[Span], context: &Context) -> Measured {
        let (mut letters, mut weights) = (Vec::new(), Vec::new());
        for (index, span) in spans.iter().enumerate() {
            let text = extra_fonts::drawable(&span.text);
            let weight = if span.bold { self.boldest(&text) } else { Weight::Regular };
            let font = FontId::new(MEASURED_SIZE, weight.family());
            context.fonts_mut(|fonts| {
                let mut width = |character| fonts.glyph_width(&font, character) / MEASURED_SIZE;
                for character in text.chars() {
                    let character = if character == '\t' { ' ' } else { character };
                    // What no font has is drawn as a question mark.
                    let advance = match width(character) {
                        _ if character.is_control() => 0.0,
                        0.0 => width('?'),
                        advance => advance,
                    };
                    letters.push(Letter { character, span: index, advance, may_start_line: false });
                }
            });
            weights.push(weight);
        }
        line_breaks::mark_line_starts(&mut letters);
        Measured { letters, weights }
    }

    fn boldest(&self, text: &str) -> Weight {
        let fonts = self.bold_fonts.iter().filter_map(|data| FontRef::new(&data.font).ok());
        let maps: Vec<_> = fonts.map(|font| font.charmap()).collect();
        let has = |c: char| c == '\n' || maps.iter().any(|map| map.map(c).is_some());
        if text.chars().all(has) { Weight::Bold } else { Weight::Doubled }
    }
}
