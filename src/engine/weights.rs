//! The evaluation's terms, and what each is worth in the opening and in the ending.

use std::fmt::Write;
use std::sync::LazyLock;

use super::exchange::worth;
use crate::rules::Role;

/// Lays groups of terms out one after another, and names the first term of each.
macro_rules! groups {
    ($($(#[$doc:meta])* $name:ident: $size:expr,)*) => {
        groups!(@at 0; $($(#[$doc])* $name: $size,)*);
        const GROUPS: &[(&str, usize, usize)] = &[$((stringify!($name), $name, $size)),*];
    };
    (@at $start:expr; $(#[$doc:meta])* $name:ident: $size:expr, $($rest:tt)*) => {
        $(#[$doc])* pub(super) const $name: usize = $start;
        groups!(@at $name + $size; $($rest)*);
    };
    (@at $end:expr;) => { const TERMS: usize = $end; };
}

groups! {
    /// By role.
    MATERIAL: 7,
    /// By role, rank and distance from the nearer edge.
    PLACE: 7 * 10 * 5,
    /// By role, then ranks and files from the opposing general.
    APPROACH: 7 * 12 * 6,
    /// By role, then ranks and files from the piece's own general, within two of each.
    ESCORT: 7 * 5 * 3,
    /// Times the number of points reached, by role.
    REACH: 7,
    /// By role and the number of points reached.
    FREEDOM: 7 * 16,
    /// By role and the number of opposing guards.
    AGAINST_GUARDS: 7 * 3,
    /// Having two or more, by role.
    PAIR: 7,
    /// A piece that another protects, by role.
    PROTECTED: 7,
    /// By whose move it is, attacker, victim, and whether the victim is protected.
    THREAT: 2 * 7 * 7 * 2,
    /// A piece in line with the opposing general, by role and the pieces between.
    AIM: 7 * 4,
    /// A check at hand, by whose move it is, role, and whether its point is covered.
    CHECK: 2 * 7 * 2,
    /// By the number of pieces that reach into the opposing palace, and its guards.
    BESIEGERS: 6 * 3,
    /// By the number of its points that they reach and only the general covers.
    WEAK_POINTS: 6,
    /// By the general's safe steps, and the number of besiegers.
    ESCAPES: 4 * 4,
    /// For the side that would win on points, by its lead.
    LEAD: 16,
    /// For that side, by the points that the other has left, in fives.
    LEAD_OVER: 15,
    /// For the side to move.
    TEMPO: 1,
}

static TRAINED: LazyLock<Weights> = LazyLock::new(|| {
    Weights::parse(include_str!("weights.txt")).expect("weights.txt fits the terms")
});

/// Each term's worth with every piece on the board, and with none.
#[derive(Clone, PartialEq, Eq)]
pub struct Weights(pub Box<[[i16; 2]; TERMS]>);

impl Weights {
    /// The ones that ship.
    pub fn trained() -> &'static Weights {
        &TRAINED
    }

    /// Where training starts: the pieces' points, and a liking for room to move.
    pub fn untrained() -> Weights {
        let mut weights = Box::new([[0; 2]; TERMS]);
        for role in Role::ALL.into_iter().filter(|&role| role != Role::General) {
            weights[MATERIAL + role as usize] = [worth(role) as i16; 2];
            weights[REACH + role as usize] = [5; 2];
        }
        Weights(weights)
    }

    /// Reads what [`Weights::to_text`] writes.
    pub fn parse(text: &str) -> Option<Weights> {
        let pairs = text.split_whitespace().filter_map(|word| word.split_once(','));
        let pairs = pairs.map(|(early, late)| Some([early.parse().ok()?, late.parse().ok()?]));
        pairs.collect::<Option<Vec<_>>>()?.try_into().ok().map(Weights)
    }

    /// Each group's name, then its pairs.
    pub fn to_text(&self) -> String {
        let mut text = String::new();
        for &(name, start, size) in GROUPS {
            text += name;
            for (index, [early, late]) in self.0[start..start + size].iter().enumerate() {
                let gap = if index % 12 == 0 { '\n' } else { ' ' };
                let _ = write!(text, "{gap}{early},{late}");
            }
            text.push('\n');
        }
        text
    }
}
