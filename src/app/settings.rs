//! The player's choices, and their stored form.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Step;
use super::flow::{Dialog, OpenDialog};
use super::locale::Language;
use super::platform::{self, Launch, Storage};
use crate::engine::Level;
use crate::online::ServerUrl;
use crate::records::korean_digits;
use crate::rules::{Point, Side};

const FILE: &str = "settings.json";
const VERSION: u32 = 1;

#[derive(Resource, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    version: u32,
    pub sound: bool,
    /// `None` follows the system.
    pub language: Option<Language>,
    /// For online rooms; `None` keeps to the local network.
    #[serde(default)]
    pub server: Option<ServerUrl>,
    /// `None` follows the language.
    #[serde(default)]
    notation: Option<Notation>,
    /// The last choices for a game against the computer.
    #[serde(default)]
    pub level: Level,
    #[serde(default = "first_side")]
    pub side: Side,
    /// `None` until one is chosen.
    #[serde(default)]
    piece_set: Option<PieceSet>,
    #[serde(default)]
    text_size: TextSize,
    #[serde(default)]
    pub high_contrast: bool,
    #[serde(default)]
    pub motion: Motion,
    #[serde(default)]
    pub confirm_moves: bool,
    /// On one device, whether the far side's pieces and card face that player.
    #[serde(default)]
    pub face_to_face: bool,
    /// Whether no set had been chosen when the game was started.
    #[serde(skip)]
    pub offers_piece_sets: bool,
    #[serde(skip)]
    system_language: Option<Language>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Notation {
    #[default]
    Korean,
    Algebraic,
}

impl Notation {
    /// A point as the board's edges number it.
    pub fn point(self, point: Point) -> String {
        match self {
            Notation::Korean => korean_digits(point),
            Notation::Algebraic => point.to_string(),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PieceSet {
    #[default]
    Traditional,
    Hanja,
    Hangul,
    Pictures,
}

impl PieceSet {
    pub const ALL: [PieceSet; 4] =
        [PieceSet::Traditional, PieceSet::Hanja, PieceSet::Hangul, PieceSet::Pictures];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum TextSize {
    #[default]
    Normal,
    Medium,
    Large,
    Double,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Motion {
    #[default]
    System,
    Reduced,
    Full,
}

/// The value after `now`, going round.
fn next<T: Copy + PartialEq, const N: usize>(values: [T; N], now: T) -> T {
    values[values.iter().position(|&value| value == now).map_or(0, |index| (index + 1) % N)]
}

fn first_side() -> Side {
    Side::Cho
}

/// A setting that one button steps through, or sets.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Preference {
    Level(Level),
    Side(Side),
    Notation,
    PieceSet(PieceSet),
    NextPieceSet,
    TextSize,
    Contrast,
    Motion,
    Confirm,
    FaceToFace,
}

impl Settings {
    pub fn change(&mut self, preference: Preference) {
        match preference {
            Preference::Level(level) => self.level = level,
            Preference::Side(side) => self.side = side,
            Preference::Notation => {
                self.notation = Some(next([Notation::Korean, Notation::Algebraic], self.notation()))
            }
            Preference::PieceSet(set) => self.piece_set = Some(set),
            Preference::NextPieceSet => {
                self.piece_set = Some(next(PieceSet::ALL, self.piece_set()))
            }
            Preference::TextSize => {
                use TextSize::*;
                self.text_size = next([Normal, Medium, Large, Double], self.text_size);
            }
            Preference::Contrast => self.high_contrast ^= true,
            Preference::Motion => {
                self.motion = next([Motion::System, Motion::Reduced, Motion::Full], self.motion)
            }
            Preference::Confirm => self.confirm_moves ^= true,
            Preference::FaceToFace => self.face_to_face ^= true,
        }
    }

    pub fn notation(&self) -> Notation {
        let is_korean = self.language() == Language::Korean;
        self.notation.unwrap_or(if is_korean { Notation::Korean } else { Notation::Algebraic })
    }

    pub fn piece_set(&self) -> PieceSet {
        self.piece_set.unwrap_or_default()
    }

    pub fn text_percent(&self) -> u8 {
        [100, 125, 150, 200][self.text_size as usize]
    }

    pub fn language(&self) -> Language {
        self.language.or(self.system_language).unwrap_or(Language::English)
    }
}

/// The language that the operating system or the browser asks for.
#[derive(Resource)]
pub struct SystemLanguage(pub Language);

impl Default for SystemLanguage {
    fn default() -> SystemLanguage {
        SystemLanguage(Language::preferred(platform::system_languages()))
    }
}

#[derive(Resource, Default, PartialEq)]
pub struct SystemReducesMotion(pub bool);

fn is_known(settings: &Settings) -> bool {
    settings.version == VERSION
}

#[cfg(not(target_arch = "wasm32"))]
pub fn chosen_language(storage: &Storage) -> Option<Language> {
    storage.peek(FILE, is_known).ok()??.language
}

pub fn plugin(app: &mut App) {
    let world = app
        .init_resource::<Launch>()
        .init_resource::<Storage>()
        .init_resource::<SystemLanguage>()
        .init_resource::<SystemReducesMotion>()
        .world_mut();
    let found = world.resource::<Storage>().load(FILE, is_known).unwrap_or_else(|()| {
        world.insert_resource(OpenDialog(Some(Dialog::Problem("problem-settings-unreadable"))));
        None
    });
    let offers_piece_sets = found.as_ref().is_none_or(|found| found.piece_set.is_none());
    let defaults = Settings {
        version: VERSION,
        sound: true,
        language: None,
        server: None,
        notation: default(),
        level: default(),
        side: first_side(),
        piece_set: None,
        text_size: default(),
        high_contrast: false,
        motion: default(),
        confirm_moves: false,
        face_to_face: false,
        offers_piece_sets,
        system_language: None,
    };
    let system_language = Some(world.resource::<SystemLanguage>().0);
    app.insert_resource(Settings {
        system_language,
        offers_piece_sets,
        ..found.unwrap_or(defaults)
    })
    .add_systems(Update, save.in_set(Step::Judge));
}

fn save(
    settings: Res<Settings>,
    storage: Res<Storage>,
    mut dialog: ResMut<OpenDialog>,
    mut warned: Local<bool>,
) -> Result {
    if settings.is_changed()
        && !settings.is_added()
        && storage.write(FILE, &serde_json::to_string_pretty(&*settings)?).is_err()
        && !std::mem::replace(&mut *warned, true)
    {
        dialog.0 = Some(Dialog::Problem("problem-settings-unsaved"));
    }
    Ok(())
}
