//! The interface's fonts. Each language has its own, since one character can have different
//! shapes in Japanese and Chinese.

use std::sync::Arc;
use std::task::Poll;

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{FontData, FontDefinitions, FontFamily};

use super::assets::{COMMON_BOLD, COMMON_HANJA, COMMON_REGULAR};
use super::dialog_queue::Dialogs;
use super::locale::ShownLanguage;
use super::phase::Show;
use super::platform::{self, FontPair};
use super::settings::UserSettings;
use crate::store::Language;

/// Every hangul and the common hanja, for names and comments. It is large, so it waits until
/// text that is not the game's own has come in.
#[derive(Resource, Default)]
pub struct FullFont {
    is_wanted: bool,
    data: Option<Arc<FontData>>,
}

impl FullFont {
    pub fn want_for<'a>(&mut self, texts: impl IntoIterator<Item = &'a String>) {
        self.is_wanted = self.is_wanted || texts.into_iter().any(|text| !text.is_ascii());
    }
}

pub fn bold() -> FontFamily {
    FontFamily::Name("bold".into())
}

/// Korean encodings have three codes for one hanja, and the font has only the usual one.
pub fn drawable(text: &str) -> String {
    text.replace(['\u{f95f}', '\u{f9aa}'], "\u{5be7}")
}

pub fn plugin(app: &mut App) {
    app.init_resource::<FullFont>()
        .add_systems(Update, (fetch_full_font, follow_settings).chain().in_set(Show::Measure));
}

fn follow_settings(
    mut commands: Commands,
    mut settings: ResMut<UserSettings>,
    mut dialogs: ResMut<Dialogs>,
    shown: Option<Res<ShownLanguage>>,
    full: Res<FullFont>,
    mut has_full_font: Local<bool>,
    mut contexts: EguiContexts,
) -> Result {
    let language = settings.language();
    let shown = shown.map(|shown| shown.0);
    if shown == Some(language) && *has_full_font == full.data.is_some() {
        return Ok(());
    }
    let own = match language {
        Language::English => None,
        _ => match platform::font(language) {
            Poll::Ready(Some(pair)) => Some(pair),
            Poll::Ready(None) => {
                settings.language = shown.or(Some(Language::English));
                dialogs.report("problem-language-unavailable");
                return Ok(());
            }
            Poll::Pending => return Ok(()),
        },
    };
    contexts.ctx_mut()?.set_fonts(definitions(own, full.data.clone()));
    *has_full_font = full.data.is_some();
    commands.insert_resource(ShownLanguage(language));
    Ok(())
}

fn fetch_full_font(mut full: ResMut<FullFont>, mut dialogs: ResMut<Dialogs>) {
    if full.is_wanted
        && full.data.is_none()
        && let Poll::Ready(font) = platform::full_font()
    {
        full.is_wanted = false;
        full.data = font.map(|font| Arc::new(FontData { font, index: 0, tweak: default() }));
        if full.data.is_none() {
            dialogs.report("problem-font-unavailable");
        }
    }
}

fn definitions(own: Option<FontPair>, full: Option<Arc<FontData>>) -> FontDefinitions {
    let mut definitions = FontDefinitions::empty();
    let [own_regular, own_bold] = own.map_or([None, None], |pair| pair.map(Some));
    for (family, common, own) in
        [(FontFamily::Proportional, COMMON_REGULAR, own_regular), (bold(), COMMON_BOLD, own_bold)]
    {
        let chain = [Some(common.into()), own, Some(COMMON_HANJA.into())].into_iter().flatten();
        let chain = chain.map(|font| Arc::new(FontData { font, index: 0, tweak: default() }));
        for (index, data) in chain.chain(full.clone()).enumerate() {
            let name = format!("{family}-{index}");
            definitions.font_data.insert(name.clone(), data);
            definitions.families.entry(family.clone()).or_default().push(name);
        }
    }
    definitions
}
