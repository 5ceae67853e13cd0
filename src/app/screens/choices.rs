//! The buttons of the Settings and Handicap dialogs. Each steps through its values.

use super::actions::Offer;
use super::kit::Look;
use crate::app::control::{Control, HandicapPart};
use crate::app::locale::Words;
use crate::app::settings::{Motion, Notation, PieceSet, Preference, Settings};
use crate::rules::Piece;
use crate::table::Handicap;

pub fn piece_set_name(set: PieceSet, words: &Words) -> String {
    words.get(["set-traditional", "set-hanja", "set-hangul", "set-pictures"][set as usize])
}

fn stepper(control: Control, name: &str, value: &str, words: &Words) -> Offer {
    Offer::new(control, words.with("setting", &[("name", name), ("value", value)]), Look::Plain)
}

pub fn settings(settings: &Settings, words: &Words) -> Vec<Offer> {
    let switch = |on| words.get(if on { "on" } else { "off" });
    let motion = match settings.motion {
        Motion::System => words.get("as-system"),
        chosen => switch(chosen == Motion::Reduced),
    };
    let notation = if settings.notation() == Notation::Korean {
        "notation-korean"
    } else {
        "notation-algebraic"
    };
    let steppers = [
        (Preference::NextPieceSet, "piece-set", piece_set_name(settings.piece_set(), words)),
        (Preference::TextSize, "text-size", format!("{}%", settings.text_percent())),
        (Preference::Contrast, "high-contrast", switch(settings.high_contrast)),
        (Preference::Motion, "reduce-motion", motion),
        (Preference::Confirm, "confirm-moves", switch(settings.confirm_moves)),
        (Preference::FaceToFace, "face-to-face", switch(settings.face_to_face)),
    ];
    let steppers = steppers.map(|(preference, id, value)| {
        stepper(Control::Change(preference), &words.get(id), &value, words)
    });
    let notation =
        Offer::new(Control::Change(Preference::Notation), words.get(notation), Look::Plain);
    steppers.into_iter().chain([notation]).collect()
}

pub fn handicap(handicap: Handicap, words: &Words) -> Vec<Offer> {
    let sides = [
        (HandicapPart::Giver, "handicap-giver", handicap.giver),
        (HandicapPart::First, "handicap-first", handicap.first),
    ];
    let sides = sides.map(|(part, id, side)| {
        stepper(Control::Handicap(part), &words.get(id), &words.about("side", side), words)
    });
    let counts = Handicap::ROLES.into_iter().enumerate().map(|(index, role)| {
        let name = words.get(&format!("handicap-{}", role.name()));
        stepper(
            Control::Handicap(HandicapPart::Count(index)),
            &name,
            &handicap.counts[index].to_string(),
            words,
        )
    });
    sides.into_iter().chain(counts).collect()
}

/// What is given up, if anything is.
pub fn handicap_summary(handicap: Handicap, words: &Words) -> Option<String> {
    let names: Vec<String> = handicap
        .roles()
        .map(|role| words.about_piece("role", Piece::new(handicap.giver, role)))
        .collect();
    let pieces = names.join(" · ");
    (!names.is_empty()).then(|| {
        words.with("handicap-summary", &[("side", handicap.giver.name()), ("pieces", &pieces)])
    })
}
