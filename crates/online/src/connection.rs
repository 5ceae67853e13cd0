//! The loop that keeps a room connected. It runs apart from the frames, which a hidden tab stops.

use std::future::poll_fn;
use std::task::{Context, Poll};
use std::time::Duration;

use super::dialer::Road;
use super::relay::Chore;
use super::room::RoomState;
use super::watch::Stage;
use super::watch_link::Admission;
use super::wire::Frame;
use super::{
    Contact, Delivery, Found, Incident, Lookup, Room, Route, Status, Transport, TransportEvent,
    json,
};

/// For the last messages to get out before the sockets are dropped.
const LINGER: Duration = Duration::from_secs(1);
/// For a last deed to reach the post, after the player has left.
const LAST_POST: Duration = Duration::from_secs(20);

pub struct Connection<T> {
    room: Room,
    transport: T,
    is_looking_up: bool,
    is_dialed: bool,
}

impl<T: Transport> Connection<T> {
    pub fn new(room: Room, transport: T) -> Connection<T> {
        room.lock().dialer.has_web_rtc = transport.has_web_rtc();
        Connection { room, transport, is_looking_up: false, is_dialed: false }
    }

    /// Runs until the room is left. `changed` is called whenever its view may differ, with whether
    /// the game now waits for this player.
    pub async fn run(mut self, changed: impl Fn(bool)) {
        let room = self.room.clone();
        let mut shown = None;
        loop {
            let event = poll_fn(|context| self.poll(context)).await;
            let mut state = room.lock();
            if state.has_left() {
                self.hear_post(event, &mut state);
                self.flush(&mut state);
                self.transport.close_gallery();
                break;
            }
            self.handle(event, &mut state);
            let glance = Some(state.glance());
            let must_end = matches!(state.status(), Status::Elsewhere | Status::Moved);
            if shown != glance {
                shown = glance;
                let me = &state.session.replica;
                let is_awaited =
                    !me.ties.is_for_study && me.series().is_some_and(|it| it.awaits(me.seat));
                drop(state);
                changed(is_awaited);
            }
            if must_end {
                break;
            }
        }
        changed(false);
        self.linger().await;
    }

    async fn linger(&mut self) {
        let (room, left) = (self.room.clone(), self.transport.now());
        loop {
            let now = self.transport.now();
            let is_posting = self.post_last_letter(&mut room.lock());
            if now >= left + if is_posting { LAST_POST } else { LINGER } {
                return;
            }
            let event = poll_fn(|context| self.transport.poll(context)).await;
            self.hear_post(event, &mut room.lock());
        }
    }

    /// Returns whether a deed is still to be posted. Only the state as it was stored is written.
    fn post_last_letter(&mut self, state: &mut RoomState) -> bool {
        state.session.tick(self.transport.now());
        let is_unsent = matches!(state.delivery(), None | Some(Delivery::NotSent(_)))
            && !state.session.replica.is_delivered()
            && state.may_post_last_letter;
        if is_unsent {
            self.post(state);
        }
        is_unsent
    }

    /// After leaving, nothing is stored any more, and so no letter is read.
    fn hear_post(&mut self, event: TransportEvent, state: &mut RoomState) {
        if let TransportEvent::Posted(status, body) = event {
            state.postman.is_deaf = true;
            state.postman.answered(&mut state.session, (status, &body), self.transport.now());
        }
    }

    fn poll(&mut self, context: &mut Context) -> Poll<TransportEvent> {
        let mut state = self.room.lock();
        state.connection = Some(context.waker().clone());
        if std::mem::take(&mut state.has_news) {
            return Poll::Ready(TransportEvent::Tick);
        }
        drop(state);
        self.transport.poll(context)
    }

    fn handle(&mut self, event: TransportEvent, state: &mut RoomState) {
        let now = self.transport.now();
        state.session.tick(now);
        state.session.set_away(self.transport.is_hidden());
        let wants_lookup = state.dialer.wants_lookup(road(state), now);
        let mut result = Ok(());
        match event {
            TransportEvent::Tick => {
                if wants_lookup && !std::mem::replace(&mut self.is_looking_up, true) {
                    self.transport.look_up();
                }
            }
            TransportEvent::LookedUp(lookup) => {
                self.is_looking_up = false;
                // The friend may have connected while the server was being asked.
                if wants_lookup {
                    self.dial_if_needed(lookup, state, now);
                }
            }
            TransportEvent::Connected(peer) => state.session.connected(Route::Direct(peer)),
            TransportEvent::Disconnected(peer) => state.session.doubt(Route::Direct(peer)),
            TransportEvent::Packet(peer, packet) => {
                result = state.session.receive(Route::Direct(peer), &packet);
            }
            TransportEvent::Closed => self.hang_up(state),
            TransportEvent::Relayed(frame) => match Frame::decode(&frame) {
                Some(Frame::Beat) => state.relay.heard_beat(now),
                Some(Frame::Knock) => state.relay.heard_knock(now),
                Some(Frame::Joined(id)) => state.session.connected(Route::Relayed(id)),
                Some(Frame::Left(id)) => state.session.disconnected(Route::Relayed(id)),
                Some(Frame::Packet(id, packet)) => {
                    result = state.session.receive(Route::Relayed(id), packet);
                }
                Some(Frame::Broadcast(_) | Frame::Full) | None => {}
            },
            TransportEvent::RelayClosed => drop_relay(state, now),
            TransportEvent::Gallery(frame) => {
                if let Some(stage) = &mut state.stage {
                    stage.hear(&frame, now);
                }
            }
            TransportEvent::GalleryClosed => {
                if let Some(stage) = &mut state.stage {
                    stage.socket_closed(now);
                }
            }
            TransportEvent::Posted(status, body) => {
                let incident = state.postman.answered(&mut state.session, (status, &body), now);
                state.report(incident);
                state.session.tick(now);
            }
        }
        state.report(result.err().map(Incident::Peer));
        state.save_changes();
        if state.status() != Status::Elsewhere {
            self.flush(state);
            self.tend_roads(state, now);
            self.tend_gallery(state);
            self.post(state);
        }
    }

    fn tend_gallery(&mut self, state: &mut RoomState) {
        let Admission { serial, key } = state.session.replica.ties.watchers;
        if let Some(ended) = state.stage.as_mut().filter(|it| Some(it.key) != key) {
            // A device that has lost its seat knows of no link, and must not end the one there is.
            if serial > 0 && !ended.close(&mut self.transport) {
                return;
            }
            state.stage = None;
            self.transport.close_gallery();
        }
        if let Some((key, server)) = key.zip(state.server.as_ref()) {
            let run = state.session.run.derive("gallery");
            let stage = state.stage.get_or_insert_with(|| Stage::new(key, run));
            stage.tend(&state.session, server, &mut self.transport);
        }
    }

    fn flush(&mut self, state: &mut RoomState) {
        for (route, packet) in state.session.outgoing() {
            match route {
                Route::Direct(peer) => self.transport.send(peer, packet),
                Route::Relayed(id) => {
                    self.transport.send_relayed(Frame::Packet(id, &packet).encode());
                }
            }
        }
    }

    fn tend_roads(&mut self, state: &mut RoomState, now: Duration) {
        if self.is_dialed && road(state) == Road::Unwanted {
            self.hang_up(state);
        }
        if state.session.is_relay_stuck() {
            drop_relay(state, now);
        }
        let Some(server) = &state.server else { return };
        match state.relay.tick(now) {
            Some(Chore::Open) => {
                let url = server.relay(self.room.code, &state.membership.device_key());
                state.session.hung_up(false);
                self.transport.open_relay(url);
            }
            Some(Chore::Beat) => self.transport.send_relayed(Frame::Beat.encode()),
            None => {}
        }
    }

    fn post(&mut self, state: &mut RoomState) {
        if let Some(server) = &state.server
            && let Some(request) = state.postman.next_request(&state.session, self.transport.now())
        {
            self.transport.post(server.post(self.room.code), json::json(&request));
        }
    }

    fn hang_up(&mut self, state: &mut RoomState) {
        self.is_dialed = false;
        self.transport.hang_up();
        state.session.hung_up(true);
        state.dialer.socket_ended();
    }

    fn dial_if_needed(&mut self, lookup: Lookup, state: &mut RoomState, now: Duration) {
        let silent = state.session.silent_peer().map(|peer| self.transport.name(peer));
        let info = lookup.as_ref().map(|found| &found.info).map_err(|&error| error);
        let must_dial = state.dialer.looked_up(info, silent.as_deref(), now);
        let Ok(Found { server, info, directions }) = lookup else { return };
        state.directions = Some(directions);
        state.server = Some(server.clone());
        if must_dial {
            self.is_dialed = true;
            state.session.hung_up(true);
            let url = server.socket(self.room.code, &state.membership.seat_key());
            self.transport.dial(url, info.ice);
        }
    }
}

fn drop_relay(state: &mut RoomState, now: Duration) {
    state.session.hung_up(false);
    state.relay.closed(now);
}

fn road(state: &RoomState) -> Road {
    let session = &state.session;
    let asks_by_relay = session.contact() == Contact::Asking && state.relay.is_open();
    // Until the server has answered, the relay cannot be opened.
    if state.directions.is_some() && (session.gives_way() || asks_by_relay) {
        Road::Unwanted
    } else if session.has_direct_road() {
        Road::Direct
    } else if session.route().is_some() {
        Road::Relayed
    } else {
        Road::None
    }
}
