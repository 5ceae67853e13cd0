//! A watcher's end of the gallery: each player's bulletins, and which of them to show.

use std::sync::Arc;

use super::bulletin::{Bulletin, Scene};
use crate::WatchKey;
use crate::review::Feed;
use crate::tunnel::Fragments;
use crate::wire::MAX_PLAYER_SOCKETS;
use crate::{Nickname, Seat, Token, Violation};
use janggi_records::Record;
use janggi_rules::Move;
use janggi_table::Table;

/// What the players are doing.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Spectacle {
    /// Which of the room's games, counted from 0.
    pub number: usize,
    /// Absent while it is being set up, and in a room for a study.
    pub table: Option<Arc<Table>>,
    /// Cho's and Han's.
    pub names: [Nickname; 2],
    pub wins: [usize; 2],
    pub review: Option<WatchedReview>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct WatchedReview {
    pub id: Token,
    pub record: Arc<Record>,
    pub place: Vec<Move>,
}

/// One socket of a player.
#[derive(Default)]
struct Source {
    id: u32,
    /// Absent until a bulletin begins, since a watcher may come in the middle of one.
    fragments: Option<Fragments>,
    /// The run and the serial of its last bulletin, once one has been whole.
    last: Option<(Token, u64)>,
    scene: Scene,
    table: Option<Arc<Table>>,
    feed: Feed,
}

impl Source {
    fn take(&mut self, bulletin: Bulletin) -> Result<(), Violation> {
        let Bulletin { run, serial, whole, scene, content } = bulletin;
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
        let review = scene.review.as_ref().map(|it| (it.study.rank(), it.progress));
        (scene.deeds, review, scene.seat == Some(Seat::Host))
    }

    fn spectacle(&self) -> Spectacle {
        let Scene { number, names, wins, review, .. } = self.scene.clone();
        let review = review.zip(self.feed.record().cloned());
        let review =
            review.map(|(it, record)| WatchedReview { id: it.study.id, record, place: it.place.0 });
        Spectacle { number, table: self.table.clone(), names, wins, review }
    }
}

pub struct Audience {
    pub key: WatchKey,
    sources: Vec<Source>,
    /// It stays when the players go.
    pub shown: Option<Spectacle>,
    deeds_shown: usize,
    /// Whether the players have ended the link.
    pub is_closed: bool,
}

impl Audience {
    pub fn new(key: WatchKey) -> Audience {
        Audience { key, sources: Vec::new(), shown: None, deeds_shown: 0, is_closed: false }
    }

    pub fn has_socket_of_player(&self) -> bool {
        !self.sources.is_empty()
    }

    pub fn hears_player(&self) -> bool {
        self.sources.iter().any(|source| source.last.is_some())
    }

    pub fn joined(&mut self, id: u32) {
        if self.sources.len() < MAX_PLAYER_SOCKETS {
            self.sources.push(Source { id, ..Source::default() });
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
        if let Some(bulletin) = Bulletin::open(packet, &mut source.fragments, &self.key)? {
            source.take(bulletin)?;
            self.is_closed |= source.scene.closed;
            self.choose();
        }
        Ok(())
    }

    /// The game is never taken back, so a player who is behind must first catch up.
    fn choose(&mut self) {
        let sources = self.sources.iter().filter(|it| it.last.is_some() && !it.scene.closed);
        if let Some(best) = sources.max_by_key(|source| source.progress())
            && best.scene.deeds >= self.deeds_shown
        {
            (self.shown, self.deeds_shown) = (Some(best.spectacle()), best.scene.deeds);
        }
    }
}
