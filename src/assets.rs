//! What is compiled in: the common fonts, and the locales that Bevy loads from memory.

use std::path::Path;

use bevy::asset::AssetMetaCheck;
use bevy::asset::io::memory::{Dir, MemoryAssetReader};
use bevy::asset::io::{AssetSourceBuilder, AssetSourceId};
use bevy::prelude::*;

pub const COMMON_REGULAR: &[u8] = include_bytes!("../assets/fonts/common-regular.ttf");
pub const COMMON_BOLD: &[u8] = include_bytes!("../assets/fonts/common-bold.ttf");
pub const COMMON_HANJA: &[u8] = include_bytes!("../assets/fonts/common-hanja.ttf");
pub const ICONS: &[u8] = include_bytes!("../assets/fonts/icons.ttf");

macro_rules! files {
    ($($path:literal),* $(,)?) => {
        &[$(($path, include_bytes!(concat!("../", $path)))),*]
    };
}

/// Each file under its path in the repository.
pub const FILES: &[(&str, &[u8])] = files![
    "locales/en/main.ftl.ron",
    "locales/en/game.ftl",
    "locales/en/rules.ftl",
    "locales/en/records.ftl",
    "locales/en/online.ftl",
    "locales/en/computer.ftl",
    "locales/en/learn.ftl",
    "locales/en/access.ftl",
    "locales/en/study.ftl",
    "locales/en/library.ftl",
    "locales/en/together.ftl",
    "locales/en/storage.ftl",
    "locales/en/screens.ftl",
    "locales/en/reasons.ftl",
    "locales/en/lessons.ftl",
    "locales/en/pictures.ftl",
    "locales/ko/main.ftl.ron",
    "locales/ko/game.ftl",
    "locales/ko/rules.ftl",
    "locales/ko/records.ftl",
    "locales/ko/online.ftl",
    "locales/ko/computer.ftl",
    "locales/ko/learn.ftl",
    "locales/ko/access.ftl",
    "locales/ko/study.ftl",
    "locales/ko/library.ftl",
    "locales/ko/together.ftl",
    "locales/ko/storage.ftl",
    "locales/ko/screens.ftl",
    "locales/ko/reasons.ftl",
    "locales/ko/lessons.ftl",
    "locales/ko/pictures.ftl",
    "locales/ja/main.ftl.ron",
    "locales/ja/game.ftl",
    "locales/ja/rules.ftl",
    "locales/ja/records.ftl",
    "locales/ja/online.ftl",
    "locales/ja/computer.ftl",
    "locales/ja/learn.ftl",
    "locales/ja/access.ftl",
    "locales/ja/study.ftl",
    "locales/ja/library.ftl",
    "locales/ja/together.ftl",
    "locales/ja/storage.ftl",
    "locales/ja/screens.ftl",
    "locales/ja/reasons.ftl",
    "locales/ja/lessons.ftl",
    "locales/ja/pictures.ftl",
    "locales/zh/main.ftl.ron",
    "locales/zh/game.ftl",
    "locales/zh/rules.ftl",
    "locales/zh/records.ftl",
    "locales/zh/online.ftl",
    "locales/zh/computer.ftl",
    "locales/zh/learn.ftl",
    "locales/zh/access.ftl",
    "locales/zh/study.ftl",
    "locales/zh/library.ftl",
    "locales/zh/together.ftl",
    "locales/zh/storage.ftl",
    "locales/zh/screens.ftl",
    "locales/zh/reasons.ftl",
    "locales/zh/lessons.ftl",
    "locales/zh/pictures.ftl",
];

/// Goes before `AssetPlugin`. It is the default source because bevy_fluent's loader drops the
/// source's name from the paths inside a bundle.
pub fn source(app: &mut App) {
    let root = Dir::default();
    for &(path, bytes) in FILES {
        root.insert_asset(Path::new(path), bytes.to_vec());
    }
    let reader =
        AssetSourceBuilder::new(move || Box::new(MemoryAssetReader { root: root.clone() }));
    app.register_asset_source(AssetSourceId::Default, reader);
}

pub fn asset_plugin() -> AssetPlugin {
    AssetPlugin { meta_check: AssetMetaCheck::Never, ..default() }
}
