//! Fonts for text that is not the game's own: nicknames, and the names and comments of records.
//! They are large, so each waits until a character calls for it.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::sync::Arc;
use std::task::Poll;
use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::egui::FontData;
use skrifa::{FontRef, MetadataProvider};

use super::dialog_queue::Dialogs;
use super::platform::{self, ExtraFont};
use janggi_records::Record;

const BETWEEN_TRIES: Duration = Duration::from_secs(30);

#[derive(Resource, Default)]
pub struct ExtraFonts {
    wanted: BTreeSet<char>,
    loaded: [Option<Arc<FontData>>; ExtraFont::ALL.len()],
    /// Set once a download has failed.
    next_try: Option<Duration>,
}

impl ExtraFonts {
    pub fn want_for<'a>(&mut self, texts: impl IntoIterator<Item = &'a String>) {
        let characters = texts.into_iter().flat_map(|text| text.chars()).filter_map(drawn_as);
        self.wanted.extend(characters.filter(|character| !character.is_ascii()));
    }

    pub fn want_for_record(&mut self, record: &Record) {
        self.want_for(record.tags.iter().flat_map(|(name, value)| [name, value]));
        self.want_for(record.tree.annotations().flat_map(|(_, it)| &it.comments));
    }

    /// In the order in which a character is looked for.
    pub fn loaded(&self) -> impl Iterator<Item = &Arc<FontData>> {
        self.loaded.iter().flatten()
    }

    /// Returns whether a download has failed for the first time. A room asks for its names in
    /// every frame, so later failures are not news.
    pub fn load_wanted(
        &mut self,
        now: Duration,
        mut load: impl FnMut(ExtraFont) -> Poll<Option<Cow<'static, [u8]>>>,
    ) -> bool {
        if self.next_try.is_some_and(|next_try| now < next_try) {
            return false;
        }
        for (kind, slot) in ExtraFont::ALL.into_iter().zip(&mut self.loaded) {
            if !self.wanted.iter().any(|&character| may_have(kind, character)) {
                continue;
            }
            let data = match slot {
                Some(data) => data,
                None => match load(kind) {
                    Poll::Pending => return false,
                    Poll::Ready(None) => {
                        return self.next_try.replace(now + BETWEEN_TRIES).is_none();
                    }
                    Poll::Ready(Some(font)) => {
                        slot.insert(Arc::new(FontData { font, index: 0, tweak: default() }))
                    }
                },
            };
            if let Ok(characters) = FontRef::new(&data.font).map(|font| font.charmap()) {
                self.wanted.retain(|&character| characters.map(character).is_none());
            }
        }
        self.wanted.clear();
        false
    }
}

fn may_have(font: ExtraFont, character: char) -> bool {
    let code = u32::from(character);
    match font {
        ExtraFont::Records => code < 0x1f000,
        ExtraFont::Names => {
            matches!(code, 0x180..=0x24f | 0x1e00..=0x1eff | 0x3000..=0x9fff | 0xff00..=0xffef)
        }
        ExtraFont::Emoji => matches!(code, 0x2000..=0x2bff | 0x1f000..=0x1faff),
    }
}

fn drawn_as(character: char) -> Option<char> {
    match character {
        // Korean encodings have three codes for one hanja, and the font has only the usual one.
        '\u{f95f}' | '\u{f9aa}' => Some('\u{5be7}'),
        // Variation selectors and skin tones, which an outline cannot show.
        '\u{fe00}'..='\u{fe0f}' | '\u{1f3fb}'..='\u{1f3ff}' => None,
        _ => Some(character),
    }
}

pub fn drawable(text: &str) -> String {
    text.chars().filter_map(drawn_as).collect()
}

pub fn fetch(
    mut fonts: ResMut<ExtraFonts>,
    time: Res<Time<Real>>,
    mut dialogs: ResMut<Dialogs>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let before = fonts.loaded().count();
    let has_failed = fonts.load_wanted(time.elapsed(), platform::extra_font);
    if has_failed {
        dialogs.report("problem-font-unavailable");
    }
    if has_failed || fonts.loaded().count() > before {
        redraw.write(RequestRedraw);
    }
}
