//! The four ways to set out horses and elephants.

use serde::{Deserialize, Serialize};

use super::{Point, Role};

/// The order of a side's horses and elephants, read from that player's own seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Arrangement {
    /// Horse, elephant, elephant, horse.
    #[default]
    Inner,
    /// Elephant, horse, horse, elephant.
    Outer,
    /// Elephant, horse, elephant, horse.
    Left,
    /// Horse, elephant, horse, elephant.
    Right,
}

impl Arrangement {
    /// All four.
    pub const ALL: [Arrangement; 4] =
        [Arrangement::Inner, Arrangement::Outer, Arrangement::Left, Arrangement::Right];

    /// The four pieces from the player's left to right.
    pub const fn roles(self) -> [Role; 4] {
        use Role::{Elephant, Horse};
        match self {
            Arrangement::Inner => [Horse, Elephant, Elephant, Horse],
            Arrangement::Outer => [Elephant, Horse, Horse, Elephant],
            Arrangement::Left => [Elephant, Horse, Elephant, Horse],
            Arrangement::Right => [Horse, Elephant, Horse, Elephant],
        }
    }

    /// `inner`, `outer`, `left` or `right`.
    pub const fn name(self) -> &'static str {
        match self {
            Arrangement::Inner => "inner",
            Arrangement::Outer => "outer",
            Arrangement::Left => "left",
            Arrangement::Right => "right",
        }
    }

    /// All sixteen pieces, on Cho's half of the board.
    pub(super) fn army(self) -> impl Iterator<Item = (Point, Role)> {
        let fixed: [(Role, i8, &[i8]); 5] = [
            (Role::Chariot, 0, &[0, 8]),
            (Role::Guard, 0, &[3, 5]),
            (Role::General, 1, &[4]),
            (Role::Cannon, 2, &[1, 7]),
            (Role::Soldier, 3, &[0, 2, 4, 6, 8]),
        ];
        let chosen = [1, 2, 6, 7].into_iter().zip(self.roles()).map(|(file, role)| (file, 0, role));
        fixed
            .into_iter()
            .flat_map(|(role, rank, files)| files.iter().map(move |&file| (file, rank, role)))
            .chain(chosen)
            .filter_map(|(file, rank, role)| Some((Point::new(file, rank)?, role)))
    }
}
