//! The interface's fonts. Each language has its own, since one character can have different
//! shapes in Japanese and Chinese.

use std::borrow::Cow;
use std::sync::Arc;
use std::task::Poll;

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{FontData, FontDefinitions, FontFamily};

use super::Step;
use super::control::Drafts;
use super::flow::{Dialog, OpenDialog};
use super::library::{Collection, Review};
use super::locale::{Language, ShownLanguage};
use super::platform;
use super::settings::Settings;
use crate::records::Record;

pub const COMMON_REGULAR: &[u8] = include_bytes!("../../assets/fonts/common-regular.ttf");
pub const COMMON_BOLD: &[u8] = include_bytes!("../../assets/fonts/common-bold.ttf");
pub const COMMON_HANJA: &[u8] = include_bytes!("../../assets/fonts/common-hanja.ttf");

/// A language's regular and bold font.
pub type FontPair = [Cow<'static, [u8]>; 2];

/// Every hangul and the common hanja, for names and comments.
#[derive(Resource, Default)]
struct FullFont(Option<Arc<FontData>>);

pub fn bold() -> FontFamily {
    FontFamily::Name("bold".into())
}

/// Korean encodings have three codes for one hanja, and the font has only the usual one.
pub fn drawable(text: &str) -> String {
    text.replace(['\u{f95f}', '\u{f9aa}'], "\u{5be7}")
}

pub fn plugin(app: &mut App) {
    app.init_resource::<FullFont>()
        .add_systems(Update, (fetch_full_font, follow_settings).chain().in_set(Step::Arrange));
}

fn follow_settings(
    mut commands: Commands,
    mut settings: ResMut<Settings>,
    mut dialog: ResMut<OpenDialog>,
    shown: Option<Res<ShownLanguage>>,
    full: Res<FullFont>,
    mut contexts: EguiContexts,
) -> Result {
    let language = settings.language();
    let shown = shown.map(|shown| shown.0);
    if shown == Some(language) && !full.is_changed() {
        return Ok(());
    }
    let own = match language {
        Language::English => None,
        _ => match platform::font(language) {
            Poll::Ready(Some(pair)) => Some(pair),
            Poll::Ready(None) => {
                settings.language = shown.or(Some(Language::English));
                dialog.0 = Some(Dialog::Problem("problem-language-unavailable"));
                return Ok(());
            }
            Poll::Pending => return Ok(()),
        },
    };
    contexts.ctx_mut()?.set_fonts(definitions(own, full.0.clone()));
    commands.insert_resource(ShownLanguage(language));
    Ok(())
}

/// Fetches the large font once text that is not the game's own has come in.
fn fetch_full_font(
    review: Option<Res<Review>>,
    collection: Res<Collection>,
    drafts: Res<Drafts>,
    mut is_wanted: Local<bool>,
    mut full: ResMut<FullFont>,
    mut dialog: ResMut<OpenDialog>,
) {
    if full.0.is_some() {
        return;
    }
    let is_foreign = |record: &Record| {
        let mut texts = record
            .tags
            .iter()
            .flat_map(|(name, value)| [name, value])
            .chain(record.comments.iter().map(|(_, text)| text));
        texts.any(|text| !text.is_ascii())
    };
    *is_wanted |= review.is_some_and(|review| {
        review.is_changed() && review.stored.is_none() && is_foreign(&review.record)
    }) || collection.is_changed()
        && collection.games.iter().any(|game| game.as_ref().map_or(true, is_foreign))
        || cfg!(not(target_arch = "wasm32")) && !drafts.is_ascii();
    if *is_wanted && let Poll::Ready(font) = platform::full_font() {
        *is_wanted = false;
        match font {
            Some(font) => full.0 = Some(Arc::new(FontData { font, index: 0, tweak: default() })),
            None => dialog.0 = Some(Dialog::Problem("problem-font-unavailable")),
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
