//! The Settings, where each button steps through its values, and the language menu.

use bevy::prelude::*;

use super::sheet::{Placement, Sheet};
use crate::locale::Words;
use crate::settings::UserSettings;
use crate::ui::{Button, Look};
use crate::wording::piece_set_name;
use janggi_store::{Language, Motion, Notation, PieceSet, TextSize};

#[derive(Event, Clone, Debug)]
enum Press {
    Language(Language),
    PieceSet,
    TextSize,
    Contrast,
    Motion,
    Confirm,
    PieceTips,
    FaceToFace,
    Notation,
}

pub fn plugin(app: &mut App) {
    app.add_observer(press);
}

/// The value after `now`, going round.
fn next<T: Copy + PartialEq, const N: usize>(values: [T; N], now: T) -> T {
    values[values.iter().position(|&value| value == now).map_or(0, |index| (index + 1) % N)]
}

fn press(press: On<Press>, mut settings: ResMut<UserSettings>) {
    match *press {
        Press::Language(language) => settings.language = Some(language),
        Press::PieceSet => settings.piece_set = Some(next(PieceSet::ALL, settings.piece_set())),
        Press::TextSize => settings.text_size = next(TextSize::ALL, settings.text_size),
        Press::Contrast => settings.high_contrast = !settings.high_contrast,
        Press::Motion => {
            settings.motion =
                next([Motion::System, Motion::Reduced, Motion::Full], settings.motion);
        }
        Press::Confirm => settings.confirm_moves = !settings.confirm_moves,
        Press::PieceTips => settings.piece_tips = !settings.piece_tips,
        Press::FaceToFace => settings.face_to_face = !settings.face_to_face,
        Press::Notation => settings.notation = Some(next(Notation::ALL, settings.notation())),
    }
}

pub fn settings(settings: &UserSettings, words: &Words) -> Sheet {
    let button = |name, value: String, press: Press| {
        Button::new(words.with("setting", &[("name", &words.get(name)), ("value", &value)]), press)
    };
    let switch = |on| words.get(if on { "on" } else { "off" });
    let motion = match settings.motion {
        Motion::System => words.get("as-system"),
        chosen => switch(chosen == Motion::Reduced),
    };
    let notation = match settings.notation() {
        Notation::Korean => "notation-korean",
        Notation::Hangul => "notation-hangul",
        Notation::Algebraic => "notation-algebraic",
    };
    let buttons = [
        button("piece-set", piece_set_name(settings.piece_set(), words), Press::PieceSet).repeats(),
        button("text-size", format!("{}%", settings.text_size.percent()), Press::TextSize)
            .repeats(),
        button("high-contrast", switch(settings.high_contrast), Press::Contrast),
        button("reduce-motion", motion, Press::Motion).repeats(),
        button("confirm-moves", switch(settings.confirm_moves), Press::Confirm),
        button("piece-tips", switch(settings.piece_tips), Press::PieceTips),
        button("face-to-face", switch(settings.face_to_face), Press::FaceToFace),
        Button::new(words.get(notation), Press::Notation).repeats(),
    ];
    Sheet::new(words.get("settings"))
        .buttons(buttons.map(Button::keeps_dialog))
        .dismissed_by(words.get("close"))
        .placed(Placement::Steady)
}

pub fn language(words: &Words) -> Sheet {
    let mut sheet = Sheet::new(words.get("language")).placed(Placement::UnderHeader);
    for language in Language::ALL {
        let is_chosen = language == words.language;
        let name = words.in_language(language, "language-name", &[]);
        let button = Button::new(name, Press::Language(language)).look(Look::Choice(is_chosen));
        sheet = sheet.focused_item(button.node(), is_chosen);
    }
    sheet
}
