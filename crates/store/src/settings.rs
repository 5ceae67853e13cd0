//! The player's choices.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::json;
use crate::storage::Bytes;
use janggi_engine::Level;
use janggi_library::Unreadable;
use janggi_online::{Nickname, ServerUrl};
use janggi_openings::Formation;
pub use janggi_picture::{Notation, art::PieceSet};
use janggi_rules::Side;

pub const KEY: &str = "settings.json";
const VERSION: u32 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    version: u32,
    pub sound: bool,
    /// `None` follows the system.
    pub language: Option<Language>,
    /// For online rooms; `None` keeps to the local network.
    pub server: Option<ServerUrl>,
    /// `None` follows the language.
    pub notation: Option<Notation>,
    /// The last choices for a game against the computer.
    pub level: Level,
    pub side: Side,
    pub formation: Option<Formation>,
    /// `None` until one is chosen.
    pub piece_set: Option<PieceSet>,
    pub text_size: TextSize,
    pub high_contrast: bool,
    pub motion: Motion,
    /// `None` until one is chosen.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub appearance: Option<Appearance>,
    pub confirm_moves: bool,
    /// Whether the first levels warn before a piece is left hanging.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub coach: Option<bool>,
    /// Whether resting on a piece shows a card about it.
    pub piece_tips: bool,
    /// On one device, whether the far side's pieces and card face that player.
    pub face_to_face: bool,
    /// What a friend in a room sees.
    pub nickname: Nickname,
    /// Whether the player has been asked for one.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub was_welcomed: bool,
    pub mute_phrases: bool,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            version: VERSION,
            sound: true,
            language: None,
            server: None,
            notation: None,
            level: Level::default(),
            side: Side::Cho,
            formation: None,
            piece_set: None,
            text_size: TextSize::default(),
            high_contrast: false,
            motion: Motion::default(),
            appearance: None,
            confirm_moves: false,
            coach: None,
            piece_tips: true,
            face_to_face: false,
            nickname: Nickname::default(),
            was_welcomed: false,
            mute_phrases: false,
        }
    }
}

/// The settings that a player has chosen. One that is missing or `null` has its default.
type Chosen = Map<String, Value>;

fn chosen(bytes: &[u8]) -> Result<Chosen, Unreadable> {
    let mut file: Chosen = json::decode(bytes, VERSION)?;
    if file.get("version").is_none_or(|version| version.is_null() || version == 1) {
        upgrade_version_1(&mut file).ok_or(Unreadable::Damaged)?;
    }
    Ok(file)
}

fn encode(chosen: &Chosen) -> Bytes {
    serde_json::to_vec_pretty(chosen).expect("every key is a string").into()
}

/// Each of the later's settings replaces the earlier's.
pub fn merge(earlier: &[u8], later: &[u8]) -> Result<Bytes, Unreadable> {
    let mut all = chosen(earlier)?;
    all.extend(chosen(later)?);
    Ok(encode(&all))
}

impl Settings {
    pub(crate) fn decode(bytes: &[u8]) -> Result<Settings, Unreadable> {
        let mut file = chosen(bytes)?;
        file.retain(|_, value| !value.is_null());
        serde_json::from_value(file.into()).or(Err(Unreadable::Damaged))
    }

    /// Only those that differ, so that writing them undoes no other window's choice.
    pub(crate) fn changes_since(&self, before: &Settings) -> Bytes {
        let [before, mut now] =
            [before, self].map(|it| chosen(&json::encode(it)).unwrap_or_default());
        now.retain(|name, value| name == "version" || before.get(name) != Some(value));
        encode(&now)
    }
}

/// Version 1 kept the level's step and the hangul notation in fields of their own.
fn upgrade_version_1(file: &mut Chosen) -> Option<()> {
    let number = |name| u8::deserialize(file.get(name)?).ok();
    if let Some(level) = number("level") {
        let level = Level::try_from(level).ok()?.at_step(number("level_step").unwrap_or(0));
        file.insert("level".into(), level.to_string().into());
    }
    let has = |name, value: Value| file.get(name) == Some(&value);
    if has("notation", "korean".into()) && has("hangul_notation", true.into()) {
        file.insert("notation".into(), "hangul".into());
    }
    // It also took some addresses that no server can have, such as 999.1.1.1.
    file.retain(|name, value| name != "server" || ServerUrl::deserialize(&*value).is_ok());
    file.insert("version".into(), VERSION.into());
    Some(())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[serde(rename = "en")]
    English,
    #[serde(rename = "ko")]
    Korean,
    #[serde(rename = "ja")]
    Japanese,
    #[serde(rename = "zh")]
    Chinese,
}

impl Language {
    pub const ALL: [Language; 4] =
        [Language::English, Language::Korean, Language::Japanese, Language::Chinese];

    pub fn code(self) -> &'static str {
        ["en", "ko", "ja", "zh"][self as usize]
    }

    /// The first of the tags, such as `ko-KR`, that the game speaks; else English.
    pub fn preferred(tags: impl IntoIterator<Item = String>) -> Language {
        let spoken = |tag: String| {
            let code = tag.split(['-', '_', '.']).next()?.to_ascii_lowercase();
            Language::ALL.into_iter().find(|language| language.code() == code)
        };
        tags.into_iter().find_map(spoken).unwrap_or(Language::English)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum TextSize {
    #[default]
    Normal,
    Medium,
    Large,
    Double,
}

impl TextSize {
    pub const ALL: [TextSize; 4] =
        [TextSize::Normal, TextSize::Medium, TextSize::Large, TextSize::Double];

    pub fn percent(self) -> u8 {
        [100, 125, 150, 200][self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Motion {
    #[default]
    System,
    Reduced,
    Full,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Appearance {
    #[default]
    System,
    Dark,
    Light,
}
