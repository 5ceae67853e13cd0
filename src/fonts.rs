//! The interface's fonts. Each language has its own, since one character can have different
//! shapes in Japanese and Chinese.

use std::sync::Arc;
use std::task::Poll;

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{FontData, FontDefinitions};

use super::assets::{COMMON_BOLD, COMMON_HANJA, COMMON_REGULAR, ICONS};
use super::dialog_queue::Dialogs;
use super::extra_fonts::{self, ExtraFonts};
use super::locale::{Locales, ShownLanguage};
use super::phase::Show;
use super::platform::{self, FontPair};
use super::settings::UserSettings;
use super::ui::{Metrics, Weight};
use janggi_store::Language;

pub fn plugin(app: &mut App) {
    app.init_resource::<ExtraFonts>()
        .add_systems(Update, (extra_fonts::fetch, follow_settings).chain().in_set(Show::Measure))
        // A screen asks for characters as it is built, and no other frame may follow.
        .add_systems(Last, extra_fonts::fetch);
}

fn follow_settings(
    mut commands: Commands,
    mut settings: ResMut<UserSettings>,
    mut dialogs: ResMut<Dialogs>,
    shown: Option<Res<ShownLanguage>>,
    extra: Res<ExtraFonts>,
    mut extras_in_use: Local<usize>,
    mut locales: Locales,
    mut contexts: EguiContexts,
) -> Result {
    let language = settings.language();
    let shown = shown.map(|shown| shown.0);
    if shown == Some(language) && *extras_in_use == extra.loaded().count() {
        return Ok(());
    }
    let own = match language {
        Language::English => None,
        _ => match (platform::font(language), locales.complete(language)) {
            (Poll::Ready(Some(pair)), Poll::Ready(Some(()))) => Some(pair),
            (Poll::Ready(None), _) | (_, Poll::Ready(None)) => {
                settings.language = shown.or(Some(Language::English));
                dialogs.report("problem-language-unavailable");
                return Ok(());
            }
            _ => return Ok(()),
        },
    };
    let [regular, bold] = chains(own, &extra);
    contexts.ctx_mut()?.set_fonts(definitions(&regular, &bold));
    commands.insert_resource(Metrics::new(bold));
    *extras_in_use = extra.loaded().count();
    commands.insert_resource(ShownLanguage(language));
    Ok(())
}

/// The regular fonts and the bold ones, each in the order in which a character is looked for.
fn chains(own: Option<FontPair>, extra: &ExtraFonts) -> [Vec<Arc<FontData>>; 2] {
    let data = |font| Arc::new(FontData { font, index: 0, tweak: default() });
    let [own_regular, own_bold] = own.map_or([None, None], |pair| pair.map(Some));
    let regular = [Some(COMMON_REGULAR.into()), own_regular, Some(COMMON_HANJA.into())];
    [
        regular.into_iter().flatten().map(data).chain(extra.loaded().cloned()).collect(),
        [Some(COMMON_BOLD.into()), own_bold].into_iter().flatten().map(data).collect(),
    ]
}

fn definitions(regular: &[Arc<FontData>], bold: &[Arc<FontData>]) -> FontDefinitions {
    let mut definitions = FontDefinitions::empty();
    let icons = [Arc::new(FontData::from_static(ICONS))];
    let chains = [
        (Weight::Regular.family(), regular),
        (Weight::Bold.family(), bold),
        (Weight::icons(), &icons),
    ];
    for (family, chain) in chains {
        for (index, data) in chain.iter().enumerate() {
            let name = format!("{family}-{index}");
            definitions.font_data.insert(name.clone(), data.clone());
            definitions.families.entry(family.clone()).or_default().push(name);
        }
    }
    definitions
}
