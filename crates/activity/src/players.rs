//! Who sits in each seat. A mode of play is no more than this.

use std::ops::Index;

use janggi_engine::Level;
use janggi_openings::Formation;
use janggi_records::{Record, tag};
use janggi_rules::{Game, Side};

const LAST_COACHED_LEVEL: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    /// Someone at this device.
    Local,
    Computer(Level),
    /// The friend in a room.
    Remote,
}

impl Player {
    /// Whether a game with this player goes on without a room, and so can be taken back or resumed.
    fn is_on_this_device(self) -> bool {
        match self {
            Player::Local | Player::Computer(_) => true,
            Player::Remote => false,
        }
    }

    pub fn level(self) -> Option<Level> {
        match self {
            Player::Computer(level) => Some(level),
            Player::Local | Player::Remote => None,
        }
    }

    /// In English, since .gib cannot hold every language.
    pub fn name_in_records(self) -> Option<String> {
        match self {
            Player::Computer(level) => Some(format!("Computer, level {level}")),
            Player::Local | Player::Remote => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Players {
    seats: [Player; 2],
    /// What the computer builds, if the player has chosen one to practise against.
    pub formation: Option<Formation>,
    /// Whether the game was taken up against the computer from some position. It then counts as
    /// neither won nor lost.
    pub is_retry: bool,
}

impl Players {
    pub const ONE_DEVICE: Players = Players::seated([Player::Local; 2]);

    /// In a game that is watched.
    pub const WATCHED: Players = Players::seated([Player::Remote; 2]);

    const fn seated(seats: [Player; 2]) -> Players {
        Players { seats, formation: None, is_retry: false }
    }

    /// The player takes `own`.
    pub fn against(opponent: Player, own: Side) -> Players {
        Players::seated(Side::ALL.map(|side| if side == own { Player::Local } else { opponent }))
    }

    pub fn practising(self, formation: Option<Formation>) -> Players {
        Players { formation, ..self }
    }

    pub fn retrying(self, is_retry: bool) -> Players {
        Players { is_retry: is_retry && self.opponent().level().is_some(), ..self }
    }

    /// The side that is played at this device, unless both are.
    pub fn own_side(self) -> Option<Side> {
        Side::ALL
            .into_iter()
            .find(|&side| self[side] == Player::Local && self[side.opponent()] != Player::Local)
    }

    pub fn opponent(self) -> Player {
        self.own_side().map_or(Player::Local, |own| self[own.opponent()])
    }

    pub fn are_on_this_device(self) -> bool {
        self.seats.into_iter().all(Player::is_on_this_device)
    }

    /// A hint would be unfair to a person.
    pub fn allow_hints(self) -> bool {
        self.opponent().level().is_some()
    }

    pub fn allow_coach(self) -> bool {
        self.opponent().level().is_some_and(|level| level.number() <= LAST_COACHED_LEVEL)
    }

    /// Their game, with the names that are known.
    pub fn record(self, game: &Game) -> Record {
        let mut record = Record::from(game);
        for (side, name) in [(Side::Han, tag::HAN), (Side::Cho, tag::CHO)] {
            if let Some(player) = self[side].name_in_records() {
                record.tags.insert(0, (name.to_owned(), player));
            }
        }
        record
    }
}

impl Index<Side> for Players {
    type Output = Player;

    fn index(&self, side: Side) -> &Player {
        &self.seats[side as usize]
    }
}
