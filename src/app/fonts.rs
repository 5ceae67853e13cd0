//! The interface's fonts. Each language has its own, since one character can have different
//! shapes in Japanese and Chinese.

use std::borrow::Cow;
use std::task::Poll;

use bevy::prelude::*;
use bevy_egui::EguiContexts;
use bevy_egui::egui::{FontData, FontDefinitions, FontFamily};

use super::Step;
use super::flow::{Dialog, OpenDialog};
use super::locale::{Language, ShownLanguage};
use super::platform;
use super::settings::Settings;

pub const COMMON_REGULAR: &[u8] = include_bytes!("../../assets/fonts/common-regular.ttf");
pub const COMMON_BOLD: &[u8] = include_bytes!("../../assets/fonts/common-bold.ttf");
pub const COMMON_HANJA: &[u8] = include_bytes!("../../assets/fonts/common-hanja.ttf");

/// A language's regular and bold font.
pub type FontPair = [Cow<'static, [u8]>; 2];

pub fn bold() -> FontFamily {
    FontFamily::Name("bold".into())
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, follow_settings.in_set(Step::Arrange));
}

fn follow_settings(
    mut commands: Commands,
    mut settings: ResMut<Settings>,
    mut dialog: ResMut<OpenDialog>,
    shown: Option<Res<ShownLanguage>>,
    mut contexts: EguiContexts,
) -> Result {
    let language = settings.language();
    let shown = shown.map(|shown| shown.0);
    if shown == Some(language) {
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
    contexts.ctx_mut()?.set_fonts(definitions(own));
    commands.insert_resource(ShownLanguage(language));
    Ok(())
}

fn definitions(own: Option<FontPair>) -> FontDefinitions {
    let mut definitions = FontDefinitions::empty();
    let [own_regular, own_bold] = own.map_or([None, None], |pair| pair.map(Some));
    for (family, common, own) in
        [(FontFamily::Proportional, COMMON_REGULAR, own_regular), (bold(), COMMON_BOLD, own_bold)]
    {
        let chain = [Some(common.into()), own, Some(COMMON_HANJA.into())];
        for (index, font) in chain.into_iter().flatten().enumerate() {
            let name = format!("{family}-{index}");
            let data = FontData { font, index: 0, tweak: default() };
            definitions.font_data.insert(name.clone(), data.into());
            definitions.families.entry(family.clone()).or_default().push(name);
        }
    }
    definitions
}
