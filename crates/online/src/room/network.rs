//! The room's sockets and requests: keeping them open, and what comes and goes through them.

use super::{Output, Presence, Room};
use crate::dialer::ActiveTransport;
use crate::watch::Broadcaster;
use crate::watch_link::SpectatorAccess;
use crate::wire::Frame;
use crate::{Found, Lookup, Request, Route, Socket, Status, TransportEvent, json};

impl Room {
    pub(super) fn hear(&mut self, event: TransportEvent) {
        let (now, session) = (self.session.clock.now, &mut self.session);
        match event {
            TransportEvent::Timeout => {}
            TransportEvent::Hidden(is_hidden) => session.is_away = is_hidden,
            TransportEvent::LookedUp(lookup) => self.looked_up(lookup),
            TransportEvent::Posted(status, body) => self.mailbox.answered(session, status, &body),
            _ if self.presence != Presence::Inside => {}
            TransportEvent::Connected(peer) => session.connected(Route::Direct(peer)),
            TransportEvent::Disconnected(peer) => session.doubt(Route::Direct(peer)),
            TransportEvent::Packet(peer, packet) => session.receive(Route::Direct(peer), &packet),
            TransportEvent::HungUp => self.hang_up(),
            TransportEvent::Frame(Socket::Relay, frame) => match Frame::decode(&frame) {
                Some(Frame::Beat) => self.relay.heard_beat(now),
                Some(Frame::Knock) => self.relay.heard_knock(now),
                Some(Frame::Joined(id)) => session.connected(Route::Relayed(id)),
                Some(Frame::Left(id)) => session.disconnected(Route::Relayed(id)),
                Some(Frame::Packet(id, packet)) => session.receive(Route::Relayed(id), packet),
                Some(Frame::Broadcast(_) | Frame::Full) | None => {}
            },
            TransportEvent::Closed(Socket::Relay) => self.drop_relay(),
            TransportEvent::Frame(Socket::Spectators, frame) => {
                self.broadcaster.iter_mut().for_each(|it| it.hear(&frame, now));
            }
            TransportEvent::Closed(Socket::Spectators) => {
                self.broadcaster.iter_mut().for_each(|it| it.socket_closed(now));
            }
        }
    }

    fn request(&mut self, requests: impl IntoIterator<Item = Request>) {
        self.outputs.extend(requests.into_iter().map(Output::Send));
    }

    /// What tells nobody anything of the game, and so need not wait for the store.
    pub(super) fn connect(&mut self) {
        let me = &self.session.replica;
        let is_inside = self.presence == Presence::Inside && me.peer_state.redeeming.is_none();
        // Only the friend can name this room, so nobody else is ever offered this device's address.
        let name = me.proved_secret().filter(|_| is_inside).map(|it| it.derive("signalling"));
        let (seat_key, device_key) = (me.seat_key(), me.device_key());
        if self.dialer.aim_at(name) {
            self.hang_up();
        }
        let session = &self.session;
        let active = match session.route() {
            _ if session.has_direct_link() => ActiveTransport::Direct,
            Some(_) => ActiveTransport::Relayed,
            None => ActiveTransport::None,
        };
        if (is_inside || self.server.is_none()) && self.dialer.begin_lookup(active, &session.clock)
        {
            let name = self.dialer.name().map_or(self.code.to_string(), |name| name.to_string());
            self.request([Request::LookUp(name, seat_key)]);
        }
        if self.session.is_relay_stuck() {
            self.drop_relay();
        }
        let Some((server, _)) = self.server.as_ref().filter(|_| is_inside) else { return };
        let url = || server.relay(self.code, &device_key);
        let request = self.relay.tend(Socket::Relay, url, &self.session.clock);
        if matches!(request, Some(Request::Open(..))) {
            self.session.hung_up(false);
        }
        self.request(request);
    }

    pub(super) fn send(&mut self) {
        let packets = self.session.outgoing().into_iter().map(|(route, packet)| match route {
            Route::Direct(peer) => Request::Packet(peer, packet),
            Route::Relayed(id) => {
                Request::Frame(Socket::Relay, Frame::Packet(id, &packet).encode())
            }
        });
        self.request(packets);
        let Some((server, _)) = self.server.clone() else { return };
        let is_unheard = matches!(self.status(), Status::NobodyHere | Status::Unanswered);
        let is_inside = self.presence == Presence::Inside;
        if let Some(mail) =
            self.mailbox.next_request(&self.session, self.code, is_inside, is_unheard)
        {
            self.request([Request::Post(server.mailbox(self.code), json::to_text(&mail))]);
        }

        let (session, mut requests) = (&self.session, Vec::new());
        let SpectatorAccess { serial, key } = session.replica.peer_state.watchers;
        let key = key.filter(|_| is_inside);
        if let Some(ended) = self.broadcaster.as_mut().filter(|it| Some(it.key) != key) {
            // A device that has lost its seat knows of no link, and must not end the one there is.
            if serial == 0 || !is_inside || ended.close(&session.clock, &mut requests) {
                self.broadcaster = None;
                requests.push(Request::Close(Socket::Spectators));
            }
        } else if let Some(key) = key {
            let begin = || Broadcaster::new(key, session.run.derive("gallery"));
            self.broadcaster.get_or_insert_with(begin).tend(session, &server, &mut requests);
        }
        self.request(requests);
    }

    fn looked_up(&mut self, lookup: Lookup) {
        let info = lookup.as_ref().map(|found| &found.info).map_err(|&error| error);
        let silent = self.session.silent_peer();
        let must_dial = self.dialer.looked_up(info, silent, self.session.clock.now);
        let Ok(Found { server, info, directions, has_web_rtc }) = lookup else { return };
        // The friend may have connected while the server was being asked.
        if let Some(name) =
            self.dialer.name().filter(|_| must_dial && !self.session.has_direct_link())
        {
            self.session.hung_up(true);
            let url = server.socket(name, &self.session.replica.seat_key());
            self.request([Request::Dial(url, info.ice)]);
        }
        self.dialer.has_web_rtc = has_web_rtc;
        (self.server, self.push_key) = (Some((server, directions)), info.push);
    }

    fn hang_up(&mut self) {
        self.dialer.socket_ended();
        if self.presence == Presence::Inside {
            self.session.hung_up(true);
            self.request([Request::HangUp]);
        }
    }

    fn drop_relay(&mut self) {
        self.session.hung_up(false);
        self.relay.closed(self.session.clock.now);
    }
}
