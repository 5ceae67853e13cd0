//! What is compiled in: the common fonts, and the locales that Bevy loads from memory.

use bevy::asset::AssetMetaCheck;
use bevy::asset::io::memory::{Dir, MemoryAssetReader};
use bevy::asset::io::{AssetSourceBuilder, AssetSourceId};
use bevy::prelude::*;

pub use janggi_picture::art::COMMON_BOLD;

pub const COMMON_REGULAR: &[u8] = include_bytes!("../assets/fonts/common-regular.ttf");
pub const COMMON_HANJA: &[u8] = include_bytes!("../assets/fonts/common-hanja.ttf");
pub const ICONS: &[u8] = include_bytes!("../assets/fonts/icons.ttf");

macro_rules! joined {
    ($code:literal: $($name:literal)*) => {
        concat!($(include_str!(concat!("../locales/", $code, "/", $name, ".ftl"))),*)
    };
    ($code:literal) => {
        joined!($code: "access" "computer" "game" "learn" "lessons" "library" "online" "pictures"
            "reasons" "records" "rules" "screens" "storage" "study" "together")
    };
}

/// The few messages that are needed of every language, in the order of `Language::ALL`.
pub const COMMON_MESSAGES: [&str; 4] = [
    joined!("en": "common"),
    joined!("ko": "common"),
    joined!("ja": "common"),
    joined!("zh": "common"),
];

/// The others. A page has only English, and fetches another language's with its fonts.
pub const MESSAGES: &[&str] = &[
    joined!("en"),
    #[cfg(not(target_arch = "wasm32"))]
    joined!("ko"),
    #[cfg(not(target_arch = "wasm32"))]
    joined!("ja"),
    #[cfg(not(target_arch = "wasm32"))]
    joined!("zh"),
];

/// What Bevy loads its assets from.
#[derive(Resource, Deref)]
pub struct Files(Dir);

/// Goes before `AssetPlugin`. It is the default source because bevy_fluent's loader drops the
/// source's name from the paths inside a bundle.
pub fn source(app: &mut App) {
    let root = Dir::default();
    app.insert_resource(Files(root.clone()));
    let reader =
        AssetSourceBuilder::new(move || Box::new(MemoryAssetReader { root: root.clone() }));
    app.register_asset_source(AssetSourceId::Default, reader);
}

pub fn asset_plugin() -> AssetPlugin {
    AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() }
}
