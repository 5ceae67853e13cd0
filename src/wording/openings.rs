//! The names of formations.

use crate::locale::Words;
use janggi_openings::{Formation, Opening};
use janggi_rules::{Move, Position, Side};

pub fn formation_name(formation: Formation, words: &Words) -> String {
    words.with("formation", &[("formation", formation.name())])
}

/// Cho's and Han's, as far as the moves show any.
pub fn formations(start: &Position, moves: &[Move], words: &Words) -> Option<String> {
    let opening = Opening::of(start, moves);
    let name = |formation| formation_name(formation, words);
    let of_side = |side: Side, name: &str| {
        words.with("formation-of-side", &[("side", side.name()), ("name", name)])
    };
    let both = match opening.formations.map(|formation| formation.map(name)) {
        [None, None] => return None,
        [Some(cho), None] => of_side(Side::Cho, &cho),
        [None, Some(han)] => of_side(Side::Han, &han),
        [Some(cho), Some(han)] => words.with("formations", &[("cho", &cho), ("han", &han)]),
    };
    Some(match opening.pairing() {
        Some(pairing) => {
            words.with("formations-paired", &[("both", &both), ("pairing", pairing.name())])
        }
        None => both,
    })
}
