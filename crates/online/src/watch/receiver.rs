//! A watcher's end of the spectator channel: each player's updates, and which of them to show.

use std::sync::Arc;

use super::update::{Snapshot, SpectatorUpdate};
use crate::WatchKey;
use crate::shared_study::Feed;
use crate::tunnel::Fragments;
use crate::wire::MAX_PLAYER_SOCKETS;
use crate::{Nickname, Seat, Token, Violation};
use janggi_records::Record;
use janggi_rules::Move;
use janggi_table::Table;

/// What the players are doing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct WatchedRoom {
    /// Which of the room's games, counted from 0.
    pub number: usize,
    /// Absent while it is being set up, and in a room for a study.
    pub table: Option<Arc<Table>>,
    /// Cho's and Han's.
    pub names: [Nickname; 2],
    pub wins: [usize; 2],
    pub shared_study: Option<WatchedStudy>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct WatchedStudy {
    pub id: Token,
    pub record: Arc<Record>,
    pub place: Vec<Move>,
}

/// One socket of a player.
#[derive(Default)]
struct PlayerSocket {
    id: u32,
    /// Absent until an update begins, since a watcher may come in the middle of one.
    fragments: Option<Fragments>,
    /// The run and the serial of its last update, once one has been whole.
    last: Option<(Token, u64)>,
    scene: Snapshot,
    table: Option<Arc<Table>>,
    feed: Feed,
}

impl PlayerSocket {
    fn take(&mut self, update: SpectatorUpdate) -> Result<(), Violation> {
        let SpectatorUpdate { run, serial, whole, scene, content } = update;
        match self.last {
            // It was sent to all before this watcher's own came.
            None if !whole => return Ok(()),
            Some(last) if !whole && Some(last) != serial.checked_sub(1).map(|it| (run, it)) => {
                return Err(Violation::Unexpected);
            }
            _ => {}
        }
        let table = match &scene.game {
            game if *game == self.scene.game => self.table.clone(),
            Some(game) => Some(Arc::new(game.table().ok_or(Violation::Illegal)?)),
            None => None,
        };
        if let Some(content) = content {
            self.feed.read(content)?;
        }
        (self.last, self.scene, self.table) = (Some((run, serial)), scene, table);
        Ok(())
    }

    /// Either player may be behind the other, or asleep.
    fn progress(&self) -> impl Ord + use<> {
        let scene = &self.scene;
        let shared_study = scene.shared_study.as_ref().map(|it| (it.study.rank(), it.progress));
        (scene.actions, shared_study, scene.seat == Some(Seat::Host))
    }

    fn watched_room(&self) -> WatchedRoom {
        let Snapshot { number, names, wins, shared_study, .. } = self.scene.clone();
        let shared_study = shared_study.zip(self.feed.record().cloned());
        let shared_study = shared_study.map(|(it, record)| WatchedStudy {
            id: it.study.id,
            record,
            place: it.place.0,
        });
        WatchedRoom { number, table: self.table.clone(), names, wins, shared_study }
    }
}

pub struct UpdateReceiver {
    pub key: WatchKey,
    sources: Vec<PlayerSocket>,
    /// It stays when the players go.
    pub shown: Option<WatchedRoom>,
    actions_shown: usize,
    /// Whether the players have ended the link.
    pub is_closed: bool,
}

impl UpdateReceiver {
    pub fn new(key: WatchKey) -> UpdateReceiver {
        UpdateReceiver { key, sources: Vec::new(), shown: None, actions_shown: 0, is_closed: false }
    }

    pub fn has_socket_of_player(&self) -> bool {
        !self.sources.is_empty()
    }

    pub fn hears_player(&self) -> bool {
        self.sources.iter().any(|source| source.last.is_some())
    }

    pub fn joined(&mut self, id: u32) {
        if self.sources.len() < MAX_PLAYER_SOCKETS {
            self.sources.push(PlayerSocket { id, ..PlayerSocket::default() });
        }
    }

    pub fn left(&mut self, id: u32) {
        self.sources.retain(|source| source.id != id);
        self.choose();
    }

    pub fn hung_up(&mut self) {
        self.sources.clear();
    }

    /// A violation changes nothing that is shown, and takes a new socket to mend.
    pub fn receive(&mut self, id: u32, packet: &[u8]) -> Result<(), Violation> {
        let Some(source) = self.sources.iter_mut().find(|it| it.id == id) else { return Ok(()) };
        if let Some(update) = SpectatorUpdate::decrypt(packet, &mut source.fragments, &self.key)? {
            source.take(update)?;
            self.is_closed |= source.scene.closed;
            self.choose();
        }
        Ok(())
    }

    /// The game is never taken back, so a player who is behind must first catch up.
    fn choose(&mut self) {
        let sources = self.sources.iter().filter(|it| it.last.is_some() && !it.scene.closed);
        if let Some(best) = sources.max_by_key(|source| source.progress())
            && best.scene.actions >= self.actions_shown
        {
            (self.shown, self.actions_shown) = (Some(best.watched_room()), best.scene.actions);
        }
    }
}
