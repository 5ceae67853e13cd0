//! Looking up text through bevy_fluent.

use bevy::prelude::*;
use bevy_fluent::{BundleAsset, FluentPlugin};
use fluent::FluentArgs;

use super::phase::Show;
use super::settings::UserSettings;
use janggi_rules::{Piece, Side};
use janggi_store::{Language, Notation};

/// The language on screen. It follows the settings once that language's font is at hand.
#[derive(Resource, PartialEq)]
pub struct ShownLanguage(pub Language);

#[derive(Resource)]
struct Bundles([Handle<BundleAsset>; 4]);

/// The game's text. Present once every language has loaded.
#[derive(Resource)]
pub struct Words {
    bundles: Vec<BundleAsset>,
    pub language: Language,
    pub notation: Notation,
}

impl Words {
    pub fn get(&self, id: &str) -> String {
        self.with(id, &[])
    }

    /// For a message that only some things have.
    pub fn find(&self, id: &str) -> Option<String> {
        self.bundles[self.language as usize].has_message(id).then(|| self.get(id))
    }

    pub fn about(&self, id: &str, side: Side) -> String {
        self.with(id, &[("side", side.name())])
    }

    /// Some languages have a word for each side's soldier.
    pub fn about_piece(&self, id: &str, piece: Piece) -> String {
        self.with(id, &[("side", piece.side.name()), ("role", piece.role.name())])
    }

    pub fn with(&self, id: &str, arguments: &[(&str, &str)]) -> String {
        self.in_language(self.language, id, arguments)
    }

    pub fn in_language(&self, language: Language, id: &str, arguments: &[(&str, &str)]) -> String {
        let bundle = &self.bundles[language as usize];
        let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
            debug_assert!(false, "no message {id}");
            return id.to_owned();
        };
        let arguments: FluentArgs = arguments.iter().copied().collect();
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        // Fluent's isolation marks would be drawn as boxes, and all four languages run one way.
        text.replace(['\u{2068}', '\u{2069}'], "")
    }
}

pub fn plugin(app: &mut App) {
    app.add_plugins(FluentPlugin);
    let server = app.world().resource::<AssetServer>();
    let bundles = Language::ALL
        .map(|language| server.load(format!("locales/{}/main.ftl.ron", language.code())));
    app.insert_resource(Bundles(bundles))
        .add_systems(Update, follow_language.in_set(Show::Prepare));
}

fn follow_language(
    mut commands: Commands,
    bundles: Res<Bundles>,
    assets: Res<Assets<BundleAsset>>,
    shown: If<Res<ShownLanguage>>,
    settings: Res<UserSettings>,
    words: Option<Res<Words>>,
) {
    let (language, notation) = (shown.0.0, settings.notation());
    if words.is_none_or(|words| (words.language, words.notation) != (language, notation))
        && let Some(bundles) = bundles.0.iter().map(|handle| assets.get(handle).cloned()).collect()
    {
        commands.insert_resource(Words { bundles, language, notation });
    }
}
