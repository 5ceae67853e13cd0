//! What a game can be searched for besides its words.

use std::ops::BitOr;

use janggi_openings::{Formation, Opening, Pairing};
use janggi_records::{Record, Verdict};
use janggi_rules::{Arrangement, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Facet {
    Result(Verdict),
    Arrangement(Side, Arrangement),
    Formation(Side, Formation),
    Pairing(Pairing),
    // These are only of this device's own games.
    PlayerWon,
    PlayerLost,
    Unfinished,
}

impl Facet {
    /// Volumes store these numbers.
    fn bit(self) -> u32 {
        match self {
            Facet::Result(Verdict::Won(side)) => side as u32,
            Facet::Result(Verdict::Drawn) => 2,
            Facet::Arrangement(side, arrangement) => 3 + 4 * side as u32 + arrangement as u32,
            Facet::Formation(side, formation) => 11 + 5 * side as u32 + formation as u32,
            Facet::Pairing(pairing) => 21 + pairing as u32,
            Facet::PlayerWon => 23,
            Facet::PlayerLost => 24,
            Facet::Unfinished => 25,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Facets(pub(super) u32);

impl Facets {
    pub(super) fn of(record: &Record) -> Facets {
        let opening = Opening::of(&record.start(), record.moves());
        let of_side = |side: Side| {
            let index = side as usize;
            let arrangement = opening.arrangements[index].map(|it| Facet::Arrangement(side, it));
            [arrangement, opening.formations[index].map(|it| Facet::Formation(side, it))]
        };
        let of_both = [record.result.map(Facet::Result), opening.pairing().map(Facet::Pairing)];
        Side::ALL.into_iter().flat_map(of_side).chain(of_both).flatten().collect()
    }

    pub(super) fn has_any(self, wanted: Facets) -> bool {
        self.0 & wanted.0 != 0
    }

    pub(super) fn result(self) -> Option<Verdict> {
        let mut results = Side::ALL.map(Verdict::Won).into_iter().chain([Verdict::Drawn]);
        results.find(|&result| self.0 & 1 << Facet::Result(result).bit() != 0)
    }
}

impl FromIterator<Facet> for Facets {
    fn from_iter<I: IntoIterator<Item = Facet>>(facets: I) -> Facets {
        Facets(facets.into_iter().fold(0, |all, facet| all | 1 << facet.bit()))
    }
}

impl BitOr for Facets {
    type Output = Facets;

    fn bitor(self, other: Facets) -> Facets {
        Facets(self.0 | other.0)
    }
}
