//! The desktop: a window, files and compiled-in fonts.

mod awake;
mod clipboard;
mod engine_worker;
mod failure;
mod files;
mod nearby;
mod network;
mod notification;
mod pictures;
mod preferences;
mod screen_reader;
mod window_input;

use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::task::Poll;
use std::time::SystemTime;

use bevy::app::PluginGroupBuilder;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::window::WindowFocused;
use clap::Parser;
use futures::FutureExt;

use super::network::RealNetwork;
use super::{
    Background, CLOCK, ExtraFont, FontPair, Networking, Saves, StorageChanged, SystemLanguage,
    Waker,
};
#[cfg(test)]
pub use engine_worker::{EngineThread, Run};
pub use files::{FILE_TOO_LARGE, read_opening};
use janggi_online::ServerUrl;
use janggi_store::{Folder, Language, Store};
pub(super) use network::{
    Finder, PeerConnections, accepted_ice, may_contact, open_web_socket, own_venue, post, spawn,
};
pub use pictures::{can_copy_image, can_share_file};
use sys_locale::get_locales as system_languages;
pub use window_input::plugin as window_input;
#[cfg(test)]
pub use {files::FileSaved, pictures::plugin as picture_thread};

/// Janggi, Korean chess.
#[derive(Parser, Resource, Clone, Default)]
#[command(name = "janggi", version)]
pub struct Launch {
    /// A .gib or PGN file to open, or a FEN, a game's link, or a room's link or code
    #[arg(value_name = "FILE")]
    pub opening: Option<String>,
    /// The server for online rooms [default: the one in the settings, else this network only]
    #[arg(long, value_name = "URL", value_parser = |text: &str| ServerUrl::try_from(text.to_owned()))]
    pub server: Option<ServerUrl>,
    /// The built site, for phones that join a room on this network [default: $JANGGI_WEB,
    /// else the packaged one]
    #[arg(long, value_name = "DIR")]
    pub web: Option<PathBuf>,
    /// Only a page is reloaded.
    #[arg(skip)]
    pub place: String,
}

/// A site that was built for another room server would not look for the room here.
fn suits_own_rooms(site: &Path) -> bool {
    std::fs::read_to_string(site.join("index.html"))
        .is_ok_and(|page| !page.contains(" data-server="))
}

/// Where `scripts/package` puts it.
fn packaged_site() -> Option<PathBuf> {
    Some(std::env::current_exe().ok()?.parent()?.parent()?.join("share/janggi/web"))
}

pub fn run(game: impl Future<Output = AppExit>) -> AppExit {
    game.now_or_never().expect("files are read at once")
}

/// Reads the command line, opens the store, and returns Bevy's own plugins.
pub fn start(app: &mut App) -> PluginGroupBuilder {
    let mut launch = Launch::try_parse().unwrap_or_else(|error| {
        failure::show_without_console(&error.to_string());
        error.exit()
    });
    let given = launch
        .web
        .or_else(|| std::env::var_os("JANGGI_WEB").map(PathBuf::from))
        .or_else(packaged_site);
    launch.web = given.filter(|site| suits_own_rooms(site));
    let folders = directories::ProjectDirs::from("", "", env!("CARGO_PKG_NAME"));
    let store = Store::new(Folder(folders.map(|it| it.config_dir().to_owned())), CLOCK);
    let language = store.settings().language;
    failure::explain_start_up_panics(language.unwrap_or(Language::preferred(system_languages())));
    let window = Window {
        title: String::new(),
        name: Some(env!("CARGO_PKG_NAME").to_owned()),
        resolution: (1100, 780).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 320.0,
            min_height: 320.0,
            ..default()
        },
        ..default()
    };
    app.insert_resource(launch).insert_resource(Saves(store));
    // Pipelining would show each move one frame later.
    DefaultPlugins
        .build()
        .disable::<PipelinedRenderingPlugin>()
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .set(LogPlugin { level: Level::ERROR, filter: "wgpu=off".to_owned(), ..default() })
}

/// The real engine, network and input.
pub fn services(app: &mut App) {
    let launch = app.world().resource::<Launch>().clone();
    let waker = app.world().resource::<Waker>().clone();
    app.insert_resource(Background(Box::new(engine_worker::team(&waker))))
        .insert_resource(Networking(Box::new(RealNetwork { launch, waker })))
        .insert_resource(SystemLanguage(Language::preferred(system_languages())))
        .add_systems(First, notice_return)
        .add_plugins((
            window_input,
            awake::plugin,
            failure::plugin,
            clipboard::plugin,
            files::plugin,
            notification::plugin,
            pictures::plugin,
            preferences::plugin,
            screen_reader::plugin,
        ));
}

/// Another window's changes matter once the player comes back to this one.
fn notice_return(
    mut focused: MessageReader<WindowFocused>,
    mut entered: MessageReader<CursorEntered>,
    mut changes: MessageWriter<StorageChanged>,
) {
    if focused.read().filter(|it| it.focused).count() + entered.read().count() > 0 {
        changes.write(StorageChanged);
    }
}

/// A language's own fonts. They are compiled in, so never pending.
pub fn font(language: Language) -> Poll<Option<FontPair>> {
    macro_rules! pair {
        ($code:literal) => {
            Some([
                include_bytes!(concat!("../../../assets/fonts/", $code, "-regular.ttf")).into(),
                include_bytes!(concat!("../../../assets/fonts/", $code, "-bold.ttf")).into(),
            ])
        };
    }
    Poll::Ready(match language {
        Language::English => None,
        Language::Korean => pair!("ko"),
        Language::Japanese => pair!("ja"),
        Language::Chinese => pair!("zh"),
    })
}

pub fn extra_font(font: ExtraFont) -> Poll<Option<Cow<'static, [u8]>>> {
    Poll::Ready(Some(match font {
        ExtraFont::Records => include_bytes!("../../../assets/fonts/records.ttf").into(),
        ExtraFont::Names => include_bytes!("../../../assets/fonts/names.ttf").into(),
        ExtraFont::Emoji => include_bytes!("../../../assets/fonts/emoji.ttf").into(),
    }))
}

pub fn sound(name: &str) -> Poll<Option<Cow<'static, [u8]>>> {
    macro_rules! among {
        ($($known:literal),*) => {
            match name {
                $($known => Some(include_bytes!(concat!("../../../assets/sounds/", $known, ".wav")).into()),)*
                _ => None,
            }
        };
    }
    Poll::Ready(among!("move", "capture", "check", "refusal", "end"))
}

/// Only a browser's speaker sleeps.
pub fn wake_speaker() {}

pub fn messages(language: Language) -> Poll<Option<Cow<'static, [u8]>>> {
    Poll::Ready(Some(crate::assets::MESSAGES[language as usize].as_bytes().into()))
}

pub fn puzzles() -> Poll<Option<Cow<'static, [u8]>>> {
    Poll::Ready(Some(include_bytes!("../../../assets/puzzles.tsv").into()))
}

pub fn openings() -> Poll<Option<Cow<'static, [u8]>>> {
    Poll::Ready(Some(include_bytes!("../../../assets/openings.tsv").into()))
}

/// As `2026-12-25 14:30`.
pub fn local_time(unix_time: u64) -> String {
    let time = chrono::DateTime::from_timestamp(unix_time as i64, 0).unwrap_or_default();
    time.with_timezone(&chrono::Local).format("%F %R").to_string()
}

/// What a game's link starts with. With no site to point to, only another copy of the game opens
/// it.
pub fn link_base(server: Option<&ServerUrl>) -> String {
    server.map_or_else(|| "janggi:".to_owned(), ServerUrl::to_string)
}

pub fn unix_time() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}

/// A window has no share sheet.
pub fn can_share() -> bool {
    false
}

/// A window keeps running when covered, and so its title needs no help.
pub(super) fn is_hidden() -> bool {
    false
}

pub(super) use std::future::pending as visibility_change;

pub(super) fn flag_turn(_: bool) {}
