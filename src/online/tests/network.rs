//! A server and a network in memory, for running real connections without a socket.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex};
use std::task::{Context, Poll};
use std::time::Duration;

use crate::online::*;

#[derive(Default)]
struct World {
    now: Duration,
    last_peer: u128,
    sockets: HashMap<u128, Socket>,
    failure: Option<LookupError>,
}

struct Socket {
    code: RoomCode,
    inbox: VecDeque<TransportEvent>,
}

#[derive(Clone, Default)]
pub struct FakeNetwork(Arc<Mutex<World>>);

impl FakeNetwork {
    pub fn advance(&self, time: Duration) {
        self.0.lock().unwrap().now += time;
    }

    /// Makes every lookup fail, or work again.
    pub fn fail_lookups(&self, failure: Option<LookupError>) {
        self.0.lock().unwrap().failure = failure;
    }

    #[cfg(feature = "gui")]
    pub fn failure(&self) -> Option<LookupError> {
        self.0.lock().unwrap().failure
    }

    pub fn transport(&self, code: RoomCode) -> FakeTransport {
        FakeTransport { network: self.clone(), code, own: 0, next_tick: None, lookup: None }
    }
}

pub struct FakeTransport {
    network: FakeNetwork,
    code: RoomCode,
    own: u128,
    next_tick: Option<Duration>,
    lookup: Option<Lookup>,
}

impl FakeTransport {
    fn hang_up(&mut self) {
        let sockets = &mut self.network.0.lock().unwrap().sockets;
        sockets.remove(&self.own);
        for socket in sockets.values_mut() {
            socket.inbox.push_back(TransportEvent::Disconnected(Peer(self.own)));
        }
    }
}

impl Drop for FakeTransport {
    fn drop(&mut self) {
        self.hang_up();
    }
}

impl Transport for FakeTransport {
    fn look_up(&mut self) {
        let world = self.network.0.lock().unwrap();
        let mut others =
            world.sockets.iter().filter(|(id, it)| **id != self.own && it.code == self.code);
        let other = others.next().map(|(id, _)| Occupant { id: id.to_string(), awake: true });
        let info =
            RoomInfo { seated: world.sockets.contains_key(&self.own), other, ..Default::default() };
        let server = ServerUrl::parse("https://rooms.example").unwrap();
        let link = Some(Invitation::link(self.code, &server, &server));
        let found = Found { server, info, directions: Directions { link, reach: Reach::Anywhere } };
        self.lookup = Some(world.failure.map_or(Ok(found), Err));
    }

    fn dial(&mut self, _: String, _: Ice) {
        self.hang_up();
        let mut world = self.network.0.lock().unwrap();
        world.last_peer += 1;
        self.own = world.last_peer;
        let mut inbox = VecDeque::new();
        for (&id, socket) in world.sockets.iter_mut().filter(|(_, it)| it.code == self.code) {
            socket.inbox.push_back(TransportEvent::Connected(Peer(self.own)));
            inbox.push_back(TransportEvent::Connected(Peer(id)));
        }
        world.sockets.insert(self.own, Socket { code: self.code, inbox });
    }

    fn send(&mut self, peer: Peer, packet: Vec<u8>) {
        if let Some(socket) = self.network.0.lock().unwrap().sockets.get_mut(&peer.0) {
            socket.inbox.push_back(TransportEvent::Packet(Peer(self.own), packet));
        }
    }

    /// It wakes nobody: a test polls its connections by hand.
    fn poll(&mut self, _: &mut Context) -> Poll<TransportEvent> {
        let mut world = self.network.0.lock().unwrap();
        if self.next_tick.is_none_or(|due| world.now >= due) {
            self.next_tick = Some(world.now + Duration::from_millis(500));
            return Poll::Ready(TransportEvent::Tick);
        }
        let event = match self.lookup.take() {
            Some(lookup) => Some(TransportEvent::LookedUp(lookup)),
            None => world.sockets.get_mut(&self.own).and_then(|socket| socket.inbox.pop_front()),
        };
        event.map_or(Poll::Pending, Poll::Ready)
    }

    fn name(&self, peer: Peer) -> String {
        peer.0.to_string()
    }

    fn now(&self) -> Duration {
        self.network.0.lock().unwrap().now
    }

    fn is_hidden(&self) -> bool {
        false
    }
}
