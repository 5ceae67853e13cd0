//! Looking up text through bevy_fluent.

use std::path::Path;
use std::task::{Poll, ready};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_fluent::{BundleAsset, FluentPlugin};
use fluent::FluentArgs;

use super::assets::{COMMON_MESSAGES, Files, MESSAGES};
use super::phase::Show;
use super::platform;
use super::settings::UserSettings;
use janggi_rules::{Piece, Side};
use janggi_store::{Language, Notation};

/// The language on screen. It follows the settings once that language's font and messages are at hand.
#[derive(Resource, PartialEq)]
pub struct ShownLanguage(pub Language);

/// Each language's, with whether it has all of the messages or only the common ones.
#[derive(Resource)]
struct Bundles([(Handle<BundleAsset>, bool); 4]);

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

    /// Of a language that is not shown, only the messages of `common.ftl` are sure to be there.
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
    let (files, server) = (app.world().resource(), app.world().resource());
    let bundles = Language::ALL.map(|language| {
        load(language, MESSAGES.get(language as usize).map(|it| it.as_bytes()), files, server)
    });
    app.insert_resource(Bundles(bundles))
        .add_systems(Update, follow_language.in_set(Show::Prepare));
}

fn load(
    language: Language,
    messages: Option<&[u8]>,
    files: &Files,
    server: &AssetServer,
) -> (Handle<BundleAsset>, bool) {
    let (code, common) = (language.code(), COMMON_MESSAGES[language as usize].as_bytes());
    let file = format!("{code}-{}.ftl", if messages.is_some() { "all" } else { "common" });
    let (path, bundle) =
        (format!("{file}.ron"), format!("(locale: {code:?}, resources: [{file:?}])"));
    files.insert_asset(Path::new(&file), [common, messages.unwrap_or_default()].concat());
    files.insert_asset(Path::new(&path), bundle.into_bytes());
    (server.load(path), messages.is_some())
}

#[derive(SystemParam)]
pub struct Locales<'w> {
    bundles: ResMut<'w, Bundles>,
    files: Res<'w, Files>,
    server: Res<'w, AssetServer>,
    assets: Res<'w, Assets<BundleAsset>>,
    redraw: MessageWriter<'w, RequestRedraw>,
}

impl Locales<'_> {
    /// Loads all of a language's messages. `None` if they could not be fetched.
    pub fn complete(&mut self, language: Language) -> Poll<Option<()>> {
        let bundle = &mut self.bundles.0[language as usize];
        if !bundle.1 {
            let Some(messages) = ready!(platform::messages(language)) else {
                return Poll::Ready(None);
            };
            *bundle = load(language, Some(&messages), &self.files, &self.server);
        }
        if self.assets.contains(&bundle.0) {
            return Poll::Ready(Some(()));
        }
        self.redraw.write(RequestRedraw);
        Poll::Pending
    }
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
        && let Some(bundles) =
            bundles.0.iter().map(|(handle, _)| assets.get(handle).cloned()).collect()
    {
        commands.insert_resource(Words { bundles, language, notation });
    }
}
