//! A game as it is kept on this device, one to a file.

use std::io;

use serde::{Deserialize, Serialize};

use crate::app::platform::{self, Storage};
use crate::engine::Level;
use crate::records::{Record, tag};
use crate::rules::{Ending, Game, Move, RuleSet, Side};

const VERSION: u32 = 1;
pub const PREFIX: &str = "game-";

/// Who played.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Players {
    OneDevice,
    /// With the side that was played here.
    Online(Side),
    Computer {
        player: Side,
        level: Level,
    },
}

/// An ending that the moves do not show.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Stop {
    Resigned(Side),
    Agreed,
}

#[derive(Serialize, Deserialize)]
struct File {
    version: u32,
    players: Players,
    saved: u64,
    rules: RuleSet,
    start: String,
    moves: String,
    stop: Option<Stop>,
}

impl File {
    fn game(&self) -> Option<Game> {
        let mut game = Game::new(self.rules, self.start.parse().ok()?);
        for mv in self.moves.split_whitespace() {
            game.play(mv.parse().ok()?).ok()?;
        }
        match self.stop {
            Some(Stop::Resigned(side)) => game.resign(side).ok()?,
            Some(Stop::Agreed) => game.agree().ok()?,
            None => {}
        }
        Some(game)
    }
}

#[derive(Clone)]
pub struct StoredGame {
    pub name: String,
    pub players: Players,
    /// Seconds since 1970.
    pub saved: u64,
    pub game: Game,
}

/// Names sort by age, so that listing the games reads none of them.
pub fn file_name(began: u64, unique: u32) -> String {
    format!("{PREFIX}{began:011}-{unique:08x}.json")
}

impl StoredGame {
    /// An unreadable game is set aside, and is an error.
    pub fn load(storage: &Storage, name: &str) -> Result<Option<StoredGame>, ()> {
        let Some(file) = storage.load(name, |file: &File| file.version == VERSION)? else {
            return Ok(None);
        };
        let game = file.game().ok_or_else(|| storage.set_aside(name))?;
        Ok(Some(StoredGame {
            name: name.to_owned(),
            players: file.players,
            saved: file.saved,
            game,
        }))
    }

    pub fn save(storage: &Storage, name: &str, players: Players, game: &Game) -> io::Result<()> {
        let stop = game.outcome().and_then(|outcome| match outcome.reason {
            Ending::Resignation => Some(Stop::Resigned(outcome.winner?.opponent())),
            Ending::Agreement => Some(Stop::Agreed),
            _ => None,
        });
        let file = File {
            version: VERSION,
            players,
            saved: platform::unix_time(),
            rules: game.rules(),
            start: game.positions()[0].to_string(),
            moves: game.moves().iter().map(Move::to_string).collect::<Vec<_>>().join(" "),
            stop,
        };
        storage.write(name, &serde_json::to_string(&file)?)
    }

    pub fn can_continue(&self) -> bool {
        self.game.outcome().is_none() && !matches!(self.players, Players::Online(_))
    }

    pub fn record(&self) -> Record {
        dated_record(&self.game, self.saved)
    }
}

pub fn dated_record(game: &Game, time: u64) -> Record {
    let mut record = Record::from(game);
    let date = platform::local_time(time).chars().take(10).collect::<String>().replace('-', ".");
    record.tags.insert(0, (tag::DATE.to_owned(), date));
    record
}
