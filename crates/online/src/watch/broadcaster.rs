//! A player's end of the spectator channel: who watches, and what each must be told.

use std::time::Duration;

use ed25519_dalek::SigningKey;

use super::update::{GameForm, Snapshot, SpectatorUpdate, StudyForm};
use crate::RateLimit;
use crate::clock::Clock;
use crate::relay::Relay;
use crate::replica::Revision;
use crate::shared_study::{Feed, Packed, RecordUpdate};
use crate::wire::{Frame, MAX_WATCHERS};
use crate::{Request, Seat, ServerUrl, Session, Socket, Token};
use crate::{SpectatorKey, WatchKey};
use janggi_rules::Side;

/// In bytes. Newcomers have their own, so that one who keeps coming cannot hold up the others.
const TO_ALL: RateLimit = RateLimit::new(256 * 1024, 32 * 1024);
const TO_NEWCOMERS: RateLimit = RateLimit::new(2 * 1024 * 1024, 192 * 1024);
/// What an update counts as at least, which keeps their number down too.
const LEAST_COST: usize = 4 * 1024;
/// For the last update to get out before the socket is closed.
const LINGER: Duration = Duration::from_secs(1);

pub struct Broadcaster {
    pub key: SpectatorKey,
    pub watch_key: WatchKey,
    signer: SigningKey,
    socket: Relay,
    pub watchers: Vec<u32>,
    /// Those who have been told nothing yet.
    newcomers: Vec<u32>,
    /// As last told to all, and the state that it was made from.
    last: SpectatorUpdate,
    basis: Option<(Revision, u64, bool)>,
    feed: Feed,
    to_all: RateLimit,
    to_newcomers: RateLimit,
    /// Since when the link has been ended.
    closed: Option<Duration>,
}

impl Broadcaster {
    /// `run` must be random.
    pub fn new(key: SpectatorKey, run: Token) -> Broadcaster {
        Broadcaster {
            key,
            watch_key: key.watch_key(),
            signer: key.signer(),
            socket: Relay::default(),
            watchers: Vec::new(),
            newcomers: Vec::new(),
            last: SpectatorUpdate {
                run,
                serial: 0,
                whole: false,
                scene: Snapshot::default(),
                content: None,
            },
            basis: None,
            feed: Feed::default(),
            to_all: TO_ALL,
            to_newcomers: TO_NEWCOMERS,
            closed: None,
        }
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
    pub fn close(&mut self, clock: &Clock, requests: &mut Vec<Request>) -> bool {
        if self.closed.is_none() {
            (self.last.scene, self.feed) =
                (Snapshot { closed: true, ..Snapshot::default() }, Feed::default());
            self.last.serial += 1;
            self.send(&self.whole(), None, requests);
            self.forget_watchers();
        }
        clock.has_reached(*self.closed.get_or_insert(clock.now) + LINGER)
    }

    /// Keeps the socket open, and sends whatever the watchers lack.
    pub fn tend(&mut self, session: &Session, server: &ServerUrl, requests: &mut Vec<Request>) {
        let (clock, name) = (&session.clock, self.watch_key.spectator_channel);
        let url = || server.spectator_channel(name, self.last.run, Some(self.key.pass()));
        let request = self.socket.tend(Socket::Spectators, url, clock);
        if matches!(request, Some(Request::Open(..))) {
            self.forget_watchers();
        }
        requests.extend(request);
        if self.watchers.is_empty() {
            return;
        }
        if clock.has_reached(self.to_all.ready_at()) {
            self.tell_news(session, requests);
        }
        while clock.has_reached(self.to_newcomers.ready_at()) && !self.newcomers.is_empty() {
            let newcomer = self.newcomers.remove(0);
            let bytes = self.send(&self.whole(), Some(newcomer), requests);
            self.to_newcomers.spend(bytes, clock.now);
        }
    }

    fn tell_news(&mut self, session: &Session, requests: &mut Vec<Request>) {
        let (me, study_sync) = (&session.replica, &session.study_sync);
        let basis = Some((me.revision(), study_sync.serial, session.is_friend_in_study()));
        if self.basis == basis {
            return;
        }
        self.basis = basis;
        let scene = scene(session);
        let shared_study =
            study_sync.shared_study.as_ref().filter(|_| scene.shared_study.is_some());
        let content = shared_study.and_then(|shared_study| self.feed.write(shared_study.record()));
        if shared_study.is_none() {
            self.feed = Feed::default();
        }
        if scene != self.last.scene || content.is_some() {
            self.last =
                SpectatorUpdate { serial: self.last.serial + 1, scene, ..self.last.clone() };
            if self.watchers.len() > self.newcomers.len() {
                let bytes =
                    self.send(&SpectatorUpdate { content, ..self.last.clone() }, None, requests);
                self.to_all.spend(bytes, session.clock.now);
            }
        }
    }

    fn whole(&self) -> SpectatorUpdate {
        let content = self.feed.record().map(|record| RecordUpdate::Whole(Packed(record.clone())));
        SpectatorUpdate { whole: true, content, ..self.last.clone() }
    }

    /// To one watcher or to all. Returns what it counts as.
    fn send(
        &self,
        update: &SpectatorUpdate,
        to: Option<u32>,
        requests: &mut Vec<Request>,
    ) -> usize {
        let packets = update.encrypt(&self.watch_key, &self.signer);
        for packet in &packets {
            let frame = to.map_or(Frame::Broadcast(packet), |id| Frame::Packet(id, packet));
            requests.push(Request::Frame(Socket::Spectators, frame.encode()));
        }
        LEAST_COST.max(packets.iter().map(Vec::len).sum())
    }
}

fn scene(session: &Session) -> Snapshot {
    let (me, series) = (&session.replica, session.replica.series());
    let shared_study = session.present_study(series.as_ref()).filter(|shared_study| {
        me.peer_state.is_for_study
            || shared_study.is_open == Some(true)
            || session.is_friend_in_study()
    });
    let shared_study = shared_study.map(|shared_study| StudyForm {
        study: shared_study.version,
        progress: shared_study.progress(),
        place: shared_study.cursor.line.clone(),
    });
    let mut scene = Snapshot { seat: Some(me.seat), shared_study, ..Snapshot::default() };
    if let Some((series, log)) = series.zip(me.log.as_ref()) {
        let is_host_cho = series.side(Seat::Host) == Side::Cho;
        let cho = if is_host_cho { Seat::Host } else { Seat::Guest };
        let note =
            |seat| if seat == me.seat { &me.peer_state.note } else { &me.peer_state.friend.note };
        let table = Some(&series.table).filter(|table| table.arranging().is_none());
        scene.actions = log.entries().len() + log.pending().len();
        scene.number = series.game;
        scene.game = table.map(GameForm::new);
        scene.names = [cho, cho.other()].map(|seat| note(seat).name.clone());
        scene.wins = [cho, cho.other()].map(|seat| series.wins(seat));
    }
    scene
}
