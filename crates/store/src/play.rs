//! Who plays a game and how it stands, as JSON.

use serde::{Deserialize, Serialize};

use janggi_activity::{GameState, Player, Players};
use janggi_engine::Level;
use janggi_openings::Formation;
use janggi_rules::{Ending, Game, Move, RuleSet, Side};
use janggi_table::{Handicap, Table};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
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
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        retry: bool,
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
                retry: players.is_retry,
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
            StoredPlayers::Computer { player, level, step, formation, retry } => {
                let level = Level::try_from(level).ok()?.at_step(step.unwrap_or(0));
                Players::against(Player::Computer(level), player)
                    .practising(formation)
                    .retrying(retry)
            }
        })
    }
}

/// An ending that the moves do not show.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Stop {
    Resigned(Side),
    Agreed,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct StoredPlay {
    players: StoredPlayers,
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

impl StoredPlay {
    pub fn new(state: &GameState) -> StoredPlay {
        let game = state.table.game();
        let stop = game.outcome().and_then(|outcome| match outcome.reason {
            Ending::Resignation => Some(Stop::Resigned(outcome.winner?.opponent())),
            Ending::Agreement => Some(Stop::Agreed),
            _ => None,
        });
        StoredPlay {
            players: state.players.into(),
            rules: game.rules(),
            start: game.positions()[0].to_string(),
            moves: moves_to_text(game.moves()),
            stop,
            handicap: Some(state.table.handicap()).filter(|handicap| !handicap.is_none()),
            proposer: state.table.proposer(),
            bottom: Some(state.bottom).filter(|&bottom| bottom != usual_bottom(state.players)),
        }
    }

    /// In moves.
    pub fn length(&self) -> usize {
        self.moves.split_whitespace().count()
    }

    /// `None` if it is not a possible game.
    pub fn into_state(self) -> Option<GameState> {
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
        Some(GameState {
            players,
            table: Table::resumed(game, self.handicap.unwrap_or_default(), self.proposer),
            bottom: self.bottom.unwrap_or(usual_bottom(players)),
        })
    }
}

pub fn moves_to_text(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}
