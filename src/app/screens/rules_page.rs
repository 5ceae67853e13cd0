//! The Rules page.

use super::kit::Kit;
use super::{diagram, page};
use crate::rules::Role;

const BEFORE_PIECES: [&str; 2] = ["rules-goal", "rules-set-up"];
const AFTER_PIECES: [&str; 6] = [
    "rules-check",
    "rules-bikjang",
    "rules-points",
    "rules-repetition",
    "rules-other-sets",
    "rules-controls",
];

pub fn draw(kit: &mut Kit, scrolled: f32) {
    let words = kit.words;
    let topic = |id: &str| (words.get(id), words.get(&format!("{id}-text")), None);
    let piece = |role: Role| {
        let [name, text] =
            ["rules-piece", "rules-piece-text"].map(|id| words.with(id, &[("role", role.name())]));
        (name, text, Some(diagram::of(role)))
    };
    let sections = BEFORE_PIECES
        .map(topic)
        .into_iter()
        .chain(Role::ALL.map(piece))
        .chain(AFTER_PIECES.map(topic));
    page::draw(kit, &words.get("rules"), sections, scrolled);
}
