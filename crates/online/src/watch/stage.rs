//! A player's end of the gallery: who watches, and what each must be told.

use std::time::Duration;

use ed25519_dalek::SigningKey;

use super::bulletin::{Bulletin, GameForm, ReviewForm, Scene};
use crate::RateLimit;
use crate::relay::{Chore, Relay};
use crate::replica::Revision;
use crate::review::{Content, Feed, Packed};
use crate::wire::{Frame, MAX_WATCHERS};
use crate::{GalleryKey, WatchKey};
use crate::{Seat, ServerUrl, Session, Token, Transport};
use janggi_rules::Side;

/// In bytes. Newcomers have their own, so that one who keeps coming cannot hold up the others.
const TO_ALL: RateLimit = RateLimit::new(256 * 1024, 32 * 1024);
const TO_NEWCOMERS: RateLimit = RateLimit::new(2 * 1024 * 1024, 192 * 1024);
/// What a bulletin counts as at least, which keeps their number down too.
const LEAST_COST: usize = 4 * 1024;
/// For the last bulletin to get out before the socket is closed.
const LINGER: Duration = Duration::from_secs(1);

pub struct Stage {
    pub key: GalleryKey,
    watch_key: WatchKey,
    signer: SigningKey,
    socket: Relay,
    watchers: Vec<u32>,
    /// Those who have been told nothing yet.
    newcomers: Vec<u32>,
    /// As last told to all, and the state that it was made from.
    last: Bulletin,
    basis: Option<(Revision, u64, bool)>,
    feed: Feed,
    to_all: RateLimit,
    to_newcomers: RateLimit,
    /// Since when the link has been ended.
    closed: Option<Duration>,
}

impl Stage {
    /// `run` must be random.
    pub fn new(key: GalleryKey, run: Token) -> Stage {
        Stage {
            key,
            watch_key: key.watch_key(),
            signer: key.signer(),
            socket: Relay::default(),
            watchers: Vec::new(),
            newcomers: Vec::new(),
            last: Bulletin { run, serial: 0, whole: false, scene: Scene::default(), content: None },
            basis: None,
            feed: Feed::default(),
            to_all: TO_ALL,
            to_newcomers: TO_NEWCOMERS,
            closed: None,
        }
    }

    pub fn watch_key(&self) -> WatchKey {
        self.watch_key
    }

    pub fn watcher_count(&self) -> usize {
        self.watchers.len()
    }

    pub fn hear(&mut self, frame: &[u8], now: Duration) {
        match Frame::decode(frame) {
            Some(Frame::Beat) => self.socket.heard_beat(now),
            Some(Frame::Joined(id)) if self.watchers.len() < MAX_WATCHERS => {
                self.watchers.push(id);
                self.newcomers.push(id);
            }
            Some(Frame::Left(id)) => {
                self.watchers.retain(|&other| other != id);
                self.newcomers.retain(|&other| other != id);
            }
            _ => {}
        }
    }

    pub fn socket_closed(&mut self, now: Duration) {
        self.socket.closed(now);
        self.forget_watchers();
    }

    fn forget_watchers(&mut self) {
        self.watchers.clear();
        self.newcomers.clear();
    }

    /// Tells the watchers that the link has ended. Returns whether that has had time to get out.
    pub fn close(&mut self, transport: &mut impl Transport) -> bool {
        let now = transport.now();
        if self.closed.is_none() {
            (self.last.scene, self.feed) =
                (Scene { closed: true, ..Scene::default() }, Feed::default());
            self.last.serial += 1;
            self.send(&self.whole(), None, transport);
            self.forget_watchers();
        }
        now >= *self.closed.get_or_insert(now) + LINGER
    }

    /// Keeps the socket open, and sends whatever the watchers lack.
    pub fn tend(&mut self, session: &Session, server: &ServerUrl, transport: &mut impl Transport) {
        let now = transport.now();
        match self.socket.tick(now) {
            Some(Chore::Open) => {
                self.forget_watchers();
                let (name, pass) = (self.watch_key.gallery, Some(self.key.pass()));
                transport.open_gallery(server.gallery(name, self.last.run, pass));
            }
            Some(Chore::Beat) => transport.send_to_gallery(Frame::Beat.encode()),
            None => {}
        }
        if self.watchers.is_empty() {
            return;
        }
        if self.to_all.allows(now) {
            self.tell_news(session, transport);
        }
        while self.to_newcomers.allows(now) && !self.newcomers.is_empty() {
            let newcomer = self.newcomers.remove(0);
            let bytes = self.send(&self.whole(), Some(newcomer), transport);
            self.to_newcomers.spend(bytes, now);
        }
    }

    fn tell_news(&mut self, session: &Session, transport: &mut impl Transport) {
        let (me, together) = (&session.replica, &session.together);
        let basis = Some((me.revision(), together.serial, session.is_friend_reviewing()));
        if self.basis == basis {
            return;
        }
        self.basis = basis;
        let scene = scene(session);
        let review = together.review.as_ref().filter(|_| scene.review.is_some());
        let content = review.and_then(|review| self.feed.write(review.record()));
        if review.is_none() {
            self.feed = Feed::default();
        }
        if scene != self.last.scene || content.is_some() {
            self.last = Bulletin { serial: self.last.serial + 1, scene, ..self.last.clone() };
            if self.watchers.len() > self.newcomers.len() {
                let bytes = self.send(&Bulletin { content, ..self.last.clone() }, None, transport);
                self.to_all.spend(bytes, transport.now());
            }
        }
    }

    fn whole(&self) -> Bulletin {
        let content = self.feed.record().map(|record| Content::Whole(Packed(record.clone())));
        Bulletin { whole: true, content, ..self.last.clone() }
    }

    /// To one watcher or to all. Returns what it counts as.
    fn send(&self, bulletin: &Bulletin, to: Option<u32>, transport: &mut impl Transport) -> usize {
        let packets = bulletin.seal(&self.watch_key, &self.signer);
        for packet in &packets {
            let frame = to.map_or(Frame::Broadcast(packet), |id| Frame::Packet(id, packet));
            transport.send_to_gallery(frame.encode());
        }
        LEAST_COST.max(packets.iter().map(Vec::len).sum())
    }
}

fn scene(session: &Session) -> Scene {
    let (me, series) = (&session.replica, session.series());
    let review = session.present_review(series.as_ref()).filter(|review| {
        me.ties.is_for_study || review.is_open == Some(true) || session.is_friend_reviewing()
    });
    let review = review.map(|review| ReviewForm {
        study: review.heading,
        progress: review.progress(),
        place: review.cursor.line.clone(),
    });
    let mut scene = Scene { seat: Some(me.seat), review, ..Scene::default() };
    if let Some((series, ledger)) = series.zip(me.ledger.as_ref()) {
        let is_host_cho = series.side(Seat::Host) == Side::Cho;
        let cho = if is_host_cho { Seat::Host } else { Seat::Guest };
        let note = |seat| if seat == me.seat { &me.ties.note } else { &me.ties.friend.note };
        let table = Some(&series.table).filter(|table| table.arranging().is_none());
        scene.deeds = ledger.entries().len() + ledger.pending().len();
        scene.number = series.game;
        scene.game = table.map(GameForm::new);
        scene.names = [cho, cho.other()].map(|seat| note(seat).name.clone());
        scene.wins = [cho, cho.other()].map(|seat| series.wins(seat));
    }
    scene
}
