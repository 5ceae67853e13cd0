//! A game as it is kept on this device, one to a text.

use std::io;

use serde::{Deserialize, Serialize};

use super::{Store, Unreadable};
use janggi_activity::{GameState, Player, Players};
use janggi_engine::Level;
use janggi_library::Home;
use janggi_openings::Formation;
use janggi_rules::{Ending, Game, Move, RuleSet, Side};
use janggi_table::{Handicap, Table};

const VERSION: u32 = 1;
const PREFIX: &str = "game-";

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum StoredPlayers {
    OneDevice,
    /// With the side that was played here.
    Online(Side),
    Computer {
        player: Side,
        level: u8,
        #[serde(skip_serializing_if = "Option::is_none")]
        step: Option<u8>,
        #[serde(skip_serializing_if = "Option::is_none")]
        formation: Option<Formation>,
    },
}

impl From<Players> for StoredPlayers {
    fn from(players: Players) -> StoredPlayers {
        let player = players.own_side().unwrap_or(Side::Cho);
        match players.opponent() {
            Player::Local => StoredPlayers::OneDevice,
            Player::Computer(level) => StoredPlayers::Computer {
                player,
                level: level.number(),
                step: Some(level.step()).filter(|&step| step > 0),
                formation: players.formation,
            },
            Player::Remote => StoredPlayers::Online(player),
        }
    }
}

impl StoredPlayers {
    fn into_players(self) -> Option<Players> {
        Some(match self {
            StoredPlayers::OneDevice => Players::ONE_DEVICE,
            StoredPlayers::Online(side) => Players::against(Player::Remote, side),
            StoredPlayers::Computer { player, level, step, formation } => {
                let level = Level::try_from(level).ok()?.at_step(step.unwrap_or(0));
                Players::against(Player::Computer(level), player).practising(formation)
            }
        })
    }
}

/// An ending that the moves do not show.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Stop {
    Resigned(Side),
    Agreed,
}

#[derive(Serialize, Deserialize)]
struct GameFile {
    version: u32,
    players: StoredPlayers,
    saved: u64,
    rules: RuleSet,
    start: String,
    moves: String,
    stop: Option<Stop>,
    #[serde(skip_serializing_if = "Option::is_none")]
    handicap: Option<Handicap>,
    #[serde(skip_serializing_if = "Option::is_none")]
    proposer: Option<Side>,
    /// Absent unless the board was flipped.
    #[serde(skip_serializing_if = "Option::is_none")]
    bottom: Option<Side>,
}

fn usual_bottom(players: Players) -> Side {
    players.own_side().unwrap_or(Side::Cho)
}

impl GameFile {
    fn new(state: &GameState, saved: u64) -> GameFile {
        let game = state.table.game();
        let stop = game.outcome().and_then(|outcome| match outcome.reason {
            Ending::Resignation => Some(Stop::Resigned(outcome.winner?.opponent())),
            Ending::Agreement => Some(Stop::Agreed),
            _ => None,
        });
        GameFile {
            version: VERSION,
            players: state.players.into(),
            saved,
            rules: game.rules(),
            start: game.positions()[0].to_string(),
            moves: game.moves().iter().map(Move::to_string).collect::<Vec<_>>().join(" "),
            stop,
            handicap: Some(state.table.handicap()).filter(|handicap| !handicap.is_none()),
            proposer: state.table.proposer(),
            bottom: Some(state.bottom).filter(|&bottom| bottom != usual_bottom(state.players)),
        }
    }

    fn into_game(self, name: &str) -> Option<StoredGame> {
        if self.version != VERSION {
            return None;
        }
        let mut game = Game::new(self.rules, self.start.parse().ok()?);
        for mv in self.moves.split_whitespace() {
            game.play(mv.parse().ok()?).ok()?;
        }
        match self.stop {
            Some(Stop::Resigned(side)) => game.resign(side).ok()?,
            Some(Stop::Agreed) => game.agree().ok()?,
            None => {}
        }
        let players = self.players.into_players()?;
        let state = GameState {
            players,
            table: Table::resumed(game, self.handicap.unwrap_or_default(), self.proposer),
            bottom: self.bottom.unwrap_or(usual_bottom(players)),
        };
        Some(StoredGame { name: name.to_owned(), saved: self.saved, state })
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct StoredGame {
    pub name: String,
    /// Seconds since 1970.
    pub saved: u64,
    pub state: GameState,
}

/// Names sort by age, so that listing the games reads none of them.
pub(super) fn file_name(began: u64, unique: u32) -> String {
    format!("{PREFIX}{began:011}-{unique:08x}.json")
}

/// In seconds since 1970.
pub fn game_began(name: &str) -> u64 {
    name.split(['-', '.']).nth(1).and_then(|time| time.parse().ok()).unwrap_or(0)
}

/// Whether a name that was itself read from storage can only be a game's.
pub(super) fn is_file_name(name: &str) -> bool {
    name.starts_with(PREFIX) && !name.contains(['/', '\\'])
}

impl Store {
    /// The newest first.
    pub fn game_names(&self) -> Vec<String> {
        let mut names = self.storage.list(PREFIX);
        names.sort_unstable_by(|a, b| b.cmp(a));
        names
    }

    /// `None` if it has been deleted. An unreadable game is set aside.
    pub fn game(&self, name: &str) -> Result<Option<StoredGame>, Unreadable> {
        self.load(name, |file: GameFile| file.into_game(name))
    }

    pub(super) fn peek_game(&self, name: &str) -> Option<StoredGame> {
        self.peek(name, |file: GameFile| file.into_game(name)).ok()?
    }

    pub(super) fn save_game(&self, name: &str, state: &GameState) -> io::Result<()> {
        self.write(name, &GameFile::new(state, (self.clock)()))
    }

    /// Whether this window could go on with a game. In a browser, asking takes it from another tab.
    pub fn can_claim(&self, name: &str) -> bool {
        self.storage.claim(name).is_some()
    }

    /// With its notes.
    pub fn delete_game(&self, name: &str) {
        self.storage.remove(name);
        self.delete_study(&Home::OwnGame(name.to_owned()));
    }
}
