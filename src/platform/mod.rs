//! What differs between the desktop and the browser, behind the same names. It knows no feature of
//! the game: the two speak through the messages and resources declared here.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
mod driver;
mod input;
mod network;
mod notifications;
mod outline;
mod pictures;
mod quirks;
mod relay;
mod socket;
mod waker;
#[cfg(target_arch = "wasm32")]
mod web;

use std::borrow::Cow;

use bevy::prelude::*;

#[cfg(not(target_arch = "wasm32"))]
pub use desktop::*;
pub use driver::{Driver, RoomHandle, WatchDriver, WatchHandle};
pub use input::{Device, Input, InputKind, Key, PointerPhase, ReadInput};
pub use janggi_engine::team::EngineWorker;
use janggi_online::{LinkKey, RoomCode, WatchKey};
use janggi_store::{Clock, Language, OpenedFile, Store};
pub use network::Networking;
#[cfg(test)]
pub use network::RoomNetwork;
pub use notifications::{Notice, Notices, Notification, Push};
pub use outline::{NodeRole, Outline, OutlineNode, Request};
pub use pictures::{Destination, MakePicture, PictureState};
pub use quirks::{InstallPlace, Quirks};
pub use waker::Waker;
#[cfg(target_arch = "wasm32")]
pub use web::*;

/// A language's regular and bold font.
pub type FontPair = [Cow<'static, [u8]>; 2];

/// For text that is not the game's own. Each has only what those before it lack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExtraFont {
    /// Every hangul, and all else that Korean files can hold.
    Records,
    /// The usual characters of Chinese, Japanese and Vietnamese.
    Names,
    Emoji,
}

impl ExtraFont {
    pub const ALL: [ExtraFont; 3] = [ExtraFont::Records, ExtraFont::Names, ExtraFont::Emoji];
}

#[derive(Resource, Deref, DerefMut)]
pub struct Background(pub Box<dyn EngineWorker>);

#[derive(Resource, Deref)]
pub struct Saves(pub Store);

pub const CLOCK: Clock = Clock { now: unix_time, date: local_date };

/// As a record's tag has it.
pub fn local_date(unix_time: u64) -> String {
    local_time(unix_time).chars().take(10).collect::<String>().replace('-', ".")
}

/// The language that the operating system or the browser asks for.
#[derive(Resource)]
pub struct SystemLanguage(pub Language);

#[derive(Resource, Default, PartialEq)]
pub struct SystemReducesMotion(pub bool);

/// Whether the system asks for a light colour scheme. It follows changes.
#[derive(Resource, Default, PartialEq)]
pub struct SystemIsLight(pub bool);

/// For a phone's motor: milliseconds on and off, in turn.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct Vibration(pub &'static [u32]);

/// Present once the first screen is fully drawn.
#[derive(Resource)]
pub struct Playable;

/// Whether the screen should be kept from dimming.
#[derive(Resource, Default, PartialEq)]
pub struct StayAwake(pub bool);

/// Where the player is, for a browser's address and history.
#[derive(Resource, Default)]
pub struct Address {
    /// How many times Back does something in the game. `None` while input or a game waits to be read.
    pub depth: Option<usize>,
    pub room: Option<RoomCode>,
    /// Of that room's link, for as long as it works.
    pub key: Option<LinkKey>,
    pub watched: Option<WatchKey>,
    /// The fragment of the game's link that is being studied.
    pub link: Option<String>,
    /// What a reload returns to. The page hands it back as `Launch::place`.
    pub place: String,
    /// Whether the page could be reloaded now, and the player would lose nothing.
    pub is_quiet: bool,
}

/// A pasted text or a link; or the id of the message that says why it could not be read.
#[derive(Message)]
pub struct Opened(pub Result<Vec<u8>, &'static str>);

/// Files that were chosen or dropped together.
#[derive(Message)]
pub struct OpenedFiles(pub Vec<OpenedFile>);

/// Something from outside that the player must be told.
#[derive(Message)]
pub enum Report {
    #[cfg(not(target_arch = "wasm32"))]
    FileUnwritten,
    #[cfg(not(target_arch = "wasm32"))]
    SavedToDownloads,
    #[cfg(not(target_arch = "wasm32"))]
    NoClipboard,
    /// With the text that did not reach the clipboard.
    CopyFailed(String),
}

/// Another window may have changed what is stored, or which seats it holds.
#[derive(Message)]
pub struct StorageChanged;

#[derive(Message)]
pub struct Announcement(pub String);

/// A file to offer to the player.
#[derive(Message)]
pub struct SaveFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl SaveFile {
    /// Its name has the present time.
    pub fn new(stem: &str, extension: &str, bytes: Vec<u8>) -> SaveFile {
        let stamp = local_time(unix_time()).replace(' ', "-").replace(':', "");
        SaveFile { name: format!("{stem}-{stamp}.{extension}"), bytes }
    }
}

/// A press that a browser must see for itself, and so has already carried out.
#[derive(Event, Clone, Debug, PartialEq)]
pub enum SystemAction {
    Copy(String),
    Share,
    Install,
    Subscribe,
    OpenInBrowser,
    /// With what to call the kinds of file that can be opened.
    ChooseFile(String),
    SendPicture(Destination),
}

/// What the game needs of any platform, with or without a window.
pub fn plugin(app: &mut App) {
    app.init_resource::<Waker>()
        .init_resource::<SystemReducesMotion>()
        .init_resource::<SystemIsLight>()
        .add_message::<Vibration>()
        .init_resource::<Quirks>()
        .init_resource::<StayAwake>()
        .init_resource::<Address>()
        .init_resource::<Push>()
        .init_resource::<Notices>()
        .add_message::<Notification>()
        .init_resource::<Outline>()
        .add_message::<Input>()
        .add_message::<Opened>()
        .add_message::<OpenedFiles>()
        .add_message::<Report>()
        .add_message::<StorageChanged>()
        .add_message::<Announcement>()
        .init_resource::<PictureState>()
        .add_message::<MakePicture>()
        .add_message::<SaveFile>();
}
