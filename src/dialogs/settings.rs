//! The Settings, where each button steps through its values, and the language menu.

use super::sheet::{Placement, Sheet};
use crate::screens::parts::setting::{coach, on_or_off, setting, switch};
use crate::screens::prelude::*;
use crate::wording::piece_set_name;
use janggi_store::{Appearance, Language, Motion, Notation, PieceSet, TextSize};

const THEMES: [&str; 3] = ["as-system", "theme-dark", "theme-light"];

#[derive(Event, Clone)]
enum Press {
    Language(Language),
    PieceSet,
    TextSize,
    Appearance,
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
        Press::Appearance => {
            let all = [Appearance::System, Appearance::Dark, Appearance::Light];
            settings.appearance = Some(next(all, settings.appearance.unwrap_or_default()));
        }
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
    let choice = |id, value, press: Press| {
        let (button, face) = setting(id, value, press, words);
        button.repeats().with_face(face)
    };
    let switch = |id, is_on, press: Press| switch(id, is_on, press, words);
    let motion = match settings.motion {
        Motion::System => words.get("as-system"),
        chosen => on_or_off(chosen == Motion::Reduced, words),
    };
    let theme = settings.appearance.unwrap_or_default();
    let notation = match settings.notation() {
        Notation::Korean => "notation-korean",
        Notation::Hangul => "notation-hangul",
        Notation::Algebraic => "notation-algebraic",
    };
    // The size of text comes first, where it stays under the finger as the rows grow.
    let rows = [
        choice("text-size", format!("{}%", settings.text_size.percent()), Press::TextSize),
        choice("piece-set", piece_set_name(settings.piece_set(), words), Press::PieceSet),
        choice("theme", words.get(THEMES[theme as usize]), Press::Appearance),
        switch("high-contrast", settings.high_contrast, Press::Contrast),
        choice("reduce-motion", motion, Press::Motion),
        choice("notation", words.get(notation), Press::Notation),
        switch("confirm-moves", settings.confirm_moves, Press::Confirm),
        coach(settings, words),
        switch("piece-tips", settings.piece_tips, Press::PieceTips),
        switch("face-to-face", settings.face_to_face, Press::FaceToFace),
    ];
    Sheet::new(words.get("settings")).items([column(rows).gap(4.0)]).placed(Placement::Page)
}

pub fn language(words: &Words) -> Sheet {
    let choices = Language::ALL.map(|language| {
        let name = words.in_language(language, "language-name", &[]);
        let button = Button::new("language-name", name, Press::Language(language));
        button.chosen(language == words.language).item().default_focus(language == words.language)
    });
    Sheet::new(words.get("language"))
        .items(choices)
        .focused()
        .dismissed_by(None)
        .placed(Placement::Top)
}
