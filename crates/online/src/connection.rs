//! The loop that keeps a room connected. It runs apart from the frames, which a hidden tab stops.

use std::future::poll_fn;
use std::task::{Context, Poll};
use std::time::Duration;

use super::dialer::ActiveTransport;
use super::relay::SocketAction;
use super::room::RoomState;
use super::watch::Broadcaster;
use super::watch_link::SpectatorAccess;
use super::wire::Frame;
use super::{
    Contact, Delivery, Found, Incident, Lookup, Room, Route, Saving, Status, Transport,
    TransportEvent, json,
};

/// For the last messages to get out before the sockets are dropped.
const LINGER: Duration = Duration::from_secs(1);
/// For a last action to reach the mailbox, after the player has left.
const LAST_MAIL: Duration = Duration::from_secs(20);

pub struct Connection<T> {
    room: Room,
    transport: T,
    is_looking_up: bool,
    is_dialed: bool,
    /// Whether there may be something to send once the seat is stored.
    is_held_back: bool,
}

impl<T: Transport> Connection<T> {
    pub fn new(room: Room, transport: T) -> Connection<T> {
        room.lock().dialer.has_web_rtc = transport.has_web_rtc();
        Connection { room, transport, is_looking_up: false, is_dialed: false, is_held_back: false }
    }

    /// Runs until the room is left. `changed` is called whenever its view may differ, with whether
    /// the game now waits for this player.
    pub async fn run(mut self, changed: impl Fn(bool)) {
        let room = self.room.clone();
        let mut shown = None;
        loop {
            let event = poll_fn(|context| self.poll(context)).await;
            let mut state = room.lock();
            if state.has_left {
                self.hear_mailbox(event, &mut state);
                match state.store.saving() {
                    Saving::Pending => {
                        self.is_held_back = true;
                        continue;
                    }
                    Saving::Done => self.flush(&mut state),
                    Saving::Failed => {}
                }
                self.transport.close_spectator_channel();
                break;
            }
            self.handle(event, &mut state);
            let glance = Some(state.glance());
            let must_end = matches!(state.status(), Status::Elsewhere | Status::Moved);
            if shown != glance {
                shown = glance;
                let me = &state.session.replica;
                let is_awaited =
                    !me.peer_state.is_for_study && me.series().is_some_and(|it| it.awaits(me.seat));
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
            let is_mailing = self.mail_last_sync(&mut room.lock());
            if now >= left + if is_mailing { LAST_MAIL } else { LINGER } {
                return;
            }
            let event = poll_fn(|context| self.transport.poll(context)).await;
            self.hear_mailbox(event, &mut room.lock());
        }
    }

    /// Returns whether an action is still to be mailed. Only the state as it was stored is written.
    fn mail_last_sync(&mut self, state: &mut RoomState) -> bool {
        state.session.tick(self.transport.now());
        let is_unsent = matches!(state.delivery(), None | Some(Delivery::NotSent(_)))
            && !state.session.replica.is_delivered()
            && state.may_mail_last_sync;
        if is_unsent && state.is_stored() {
            self.ask_mailbox(state);
        }
        is_unsent
    }

    /// After leaving, nothing is stored any more, and so no sync message is read.
    fn hear_mailbox(&mut self, event: TransportEvent, state: &mut RoomState) {
        if let TransportEvent::MailboxAnswered(status, body) = event {
            state.mailbox_client.is_deaf = true;
            state.mailbox_client.answered(
                &mut state.session,
                (status, &body),
                self.transport.now(),
            );
        }
    }

    fn poll(&mut self, context: &mut Context) -> Poll<TransportEvent> {
        let mut state = self.room.lock();
        state.connection = Some(context.waker().clone());
        if self.is_held_back {
            state.store.wake_after_write(context.waker());
            self.is_held_back = !state.is_stored();
            state.has_news |= !self.is_held_back;
        }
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
        let wants_lookup = state.dialer.wants_lookup(active_transport(state), now);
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
            TransportEvent::Spectators(frame) => {
                if let Some(broadcaster) = &mut state.broadcaster {
                    broadcaster.hear(&frame, now);
                }
            }
            TransportEvent::SpectatorsClosed => {
                if let Some(broadcaster) = &mut state.broadcaster {
                    broadcaster.socket_closed(now);
                }
            }
            TransportEvent::MailboxAnswered(status, body) => {
                let incident =
                    state.mailbox_client.answered(&mut state.session, (status, &body), now);
                state.report(incident);
                state.session.tick(now);
            }
        }
        state.report(result.err().map(Incident::Peer));
        state.save_changes();
        if state.status() == Status::Elsewhere {
            return;
        }
        self.is_held_back = !state.is_stored();
        if !self.is_held_back {
            self.flush(state);
            self.tend_spectators(state);
            self.ask_mailbox(state);
        }
        self.tend_transports(state, now);
    }

    fn tend_spectators(&mut self, state: &mut RoomState) {
        let SpectatorAccess { serial, key } = state.session.replica.peer_state.watchers;
        if let Some(ended) = state.broadcaster.as_mut().filter(|it| Some(it.key) != key) {
            // A device that has lost its seat knows of no link, and must not end the one there is.
            if serial > 0 && !ended.close(&mut self.transport) {
                return;
            }
            state.broadcaster = None;
            self.transport.close_spectator_channel();
        }
        if let Some((key, server)) = key.zip(state.server.as_ref()) {
            let run = state.session.run.derive("gallery");
            let broadcaster = state.broadcaster.get_or_insert_with(|| Broadcaster::new(key, run));
            broadcaster.tend(&state.session, server, &mut self.transport);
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

    fn tend_transports(&mut self, state: &mut RoomState, now: Duration) {
        if self.is_dialed && active_transport(state) == ActiveTransport::Unwanted {
            self.hang_up(state);
        }
        if state.session.is_relay_stuck() {
            drop_relay(state, now);
        }
        let Some(server) = &state.server else { return };
        match state.relay.tick(now) {
            Some(SocketAction::Open) => {
                let url = server.relay(self.room.code, &state.membership.device_key());
                state.session.hung_up(false);
                self.transport.open_relay(url);
            }
            Some(SocketAction::Beat) => self.transport.send_relayed(Frame::Beat.encode()),
            None => {}
        }
    }

    fn ask_mailbox(&mut self, state: &mut RoomState) {
        if let Some(server) = &state.server
            && let Some(request) =
                state.mailbox_client.next_request(&state.session, self.transport.now())
        {
            self.transport.post(server.mailbox(self.room.code), json::to_text(&request));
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

fn active_transport(state: &RoomState) -> ActiveTransport {
    let session = &state.session;
    let asks_by_relay = session.contact() == Contact::Asking && state.relay.is_open();
    // Until the server has answered, the relay cannot be opened.
    if state.directions.is_some() && (session.gives_way() || asks_by_relay) {
        ActiveTransport::Unwanted
    } else if session.has_direct_link() {
        ActiveTransport::Direct
    } else if session.route().is_some() {
        ActiveTransport::Relayed
    } else {
        ActiveTransport::None
    }
}
