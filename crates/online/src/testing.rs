//! A server and a network in memory, for running real connections without a socket.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard};
use std::task::{Context, Poll};
use std::time::Duration;

use crate::wire::{Frame, MailboxReply, MailboxRequest, Slot, channel_name, message_tag};
use crate::*;

#[derive(Default)]
pub struct World {
    now: Duration,
    last_id: u32,
    devices: BTreeMap<u32, Endpoint>,
    /// Of every lookup. The server is then down, though WebRTC connections last.
    failure: Option<LookupError>,
    /// As a proxy may, that passes signalling on.
    pub blocks_relay: bool,
    /// WebRTC connections do not open, and those that are open lose everything.
    pub blocks_direct: bool,
    pub lacks_web_rtc: bool,
    /// The version that each peer hears the other offer, in place of this one.
    pub peers_version: Option<u32>,
    /// The status of every request that puts a sync message.
    pub refuses_mail: Option<u16>,
    /// Whether the next relayed packet is altered.
    pub tampers: bool,
    pub mailboxes: BTreeMap<Token, [Option<String>; 2]>,
    /// All that the server has been given, by relay and by mailbox.
    pub overheard: Vec<Vec<u8>>,
}

struct Endpoint {
    code: RoomCode,
    signalling: Option<u32>,
    relay: Option<u32>,
    spectator_channel: Option<Visitor>,
    inbox: VecDeque<TransportEvent>,
}

#[derive(Clone)]
struct Visitor {
    spectator_channel: String,
    id: u32,
    is_player: bool,
}

impl World {
    fn in_transit(&self, packet: Vec<u8>) -> Vec<u8> {
        let offer = self.peers_version.filter(|_| packet.starts_with(br#"{"versions":"#));
        offer.map_or(packet, |version| format!(r#"{{"versions":[{version}]}}"#).into())
    }

    fn next_id(&mut self) -> u32 {
        self.last_id += 1;
        self.last_id
    }

    fn others(&mut self, own: u32) -> impl Iterator<Item = &mut Endpoint> {
        let code = self.devices[&own].code;
        let others = self.devices.iter_mut().filter(move |(id, it)| **id != own && it.code == code);
        others.map(|(_, endpoint)| endpoint)
    }

    fn own(&mut self, own: u32) -> &mut Endpoint {
        self.devices.get_mut(&own).unwrap()
    }

    fn leave_relay(&mut self, own: u32) {
        let Some(id) = self.own(own).relay.take() else { return };
        for other in self.others(own).filter(|it| it.relay.is_some()) {
            other.inbox.push_back(TransportEvent::Relayed(Frame::Left(id).encode()));
        }
    }

    /// The players for a watcher, and the watchers for a player.
    fn met_by(&mut self, visitor: &Visitor) -> impl Iterator<Item = (u32, &mut Endpoint)> {
        self.devices.values_mut().filter_map(|endpoint| {
            let other = endpoint
                .spectator_channel
                .as_ref()
                .filter(|it| it.spectator_channel == visitor.spectator_channel)?;
            (other.is_player != visitor.is_player).then_some((other.id, endpoint))
        })
    }

    fn leave_spectator_channel(&mut self, own: u32) {
        let Some(visitor) = self.own(own).spectator_channel.take() else { return };
        for (_, other) in self.met_by(&visitor) {
            other.inbox.push_back(TransportEvent::Spectators(Frame::Left(visitor.id).encode()));
        }
    }

    fn answer_mailbox(&mut self, body: &str) -> (u16, String) {
        let MailboxRequest { key, put, known, .. } = serde_json::from_str(body).unwrap();
        self.overheard.push(body.into());
        if self.failure.is_some() {
            return (0, String::new());
        } else if let Some(status) = self.refuses_mail.filter(|_| put != [None, None]) {
            return (status, String::new());
        }
        let held = self.mailboxes.entry(key).or_default();
        let slots = [0, 1].map(|slot| {
            held[slot] = put[slot].clone().or(held[slot].take());
            let tag = message_tag(held[slot].as_ref()?);
            let is_known = put[slot].is_some() || known[slot] == Some(tag);
            Some(Slot { tag, text: held[slot].clone().filter(|_| !is_known) })
        });
        (200, serde_json::to_string(&MailboxReply { slots, ..Default::default() }).unwrap())
    }
}

#[derive(Clone, Default)]
pub struct FakeNetwork(Arc<Mutex<World>>);

impl FakeNetwork {
    pub fn world(&self) -> MutexGuard<'_, World> {
        self.0.lock().unwrap()
    }

    pub fn advance(&self, time: Duration) {
        self.world().now += time;
    }

    /// Takes the server down, or brings it back.
    pub fn fail_lookups(&self, failure: Option<LookupError>) {
        let mut world = self.world();
        world.failure = failure;
        for device in world.devices.values_mut().filter(|_| failure.is_some()) {
            device.inbox.extend(device.relay.take().map(|_| TransportEvent::RelayClosed));
            device
                .inbox
                .extend(device.spectator_channel.take().map(|_| TransportEvent::SpectatorsClosed));
        }
    }

    /// As a page does while it loads, at every room.
    pub fn knock(&self) {
        for device in self.world().devices.values_mut().filter(|it| it.relay.is_some()) {
            device.inbox.push_back(TransportEvent::Relayed(Frame::Knock.encode()));
        }
    }

    pub fn failure(&self) -> Option<LookupError> {
        self.world().failure
    }

    pub fn transport(&self, code: RoomCode) -> FakeTransport {
        let mut world = self.world();
        let own = world.next_id();
        let (signalling, relay, spectator_channel, inbox) = Default::default();
        let endpoint = Endpoint { code, signalling, relay, spectator_channel, inbox };
        world.devices.insert(own, endpoint);
        FakeTransport { network: self.clone(), own, next_tick: None, is_hidden: Arc::default() }
    }
}

pub struct FakeTransport {
    network: FakeNetwork,
    own: u32,
    next_tick: Option<Duration>,
    pub is_hidden: Arc<Mutex<bool>>,
}

impl Drop for FakeTransport {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.hang_up();
            let mut world = self.network.world();
            world.leave_relay(self.own);
            world.leave_spectator_channel(self.own);
            world.devices.remove(&self.own);
        }
    }
}

impl Transport for FakeTransport {
    fn look_up(&mut self) {
        let mut world = self.network.world();
        let others: Vec<u32> = world.others(self.own).filter_map(|it| it.signalling).collect();
        let other = others.first().map(|id| Occupant { id: id.to_string(), awake: true });
        let seated = world.own(self.own).signalling.is_some();
        let full = !seated && others.len() >= 2;
        let info = RoomInfo { full, seated, other, ..Default::default() };
        let server = ServerUrl::parse("https://rooms.example").unwrap();
        let address = Invitation::link(world.own(self.own).code, &server, &server);
        let directions = Directions { address, has_site: true, reach: Reach::Anywhere };
        let lookup = world.failure.map_or(Ok(Found { server, info, directions }), Err);
        world.own(self.own).inbox.push_back(TransportEvent::LookedUp(lookup));
    }

    fn has_web_rtc(&self) -> bool {
        !self.network.world().lacks_web_rtc
    }

    fn dial(&mut self, _: String, _: Ice) {
        self.hang_up();
        let mut world = self.network.world();
        assert!(!world.lacks_web_rtc);
        if world.others(self.own).filter(|it| it.signalling.is_some()).count() >= 2 {
            return world.own(self.own).inbox.push_back(TransportEvent::Closed);
        }
        let (id, is_blocked) = (world.next_id(), world.blocks_direct);
        let mut events = Vec::new();
        for other in world.others(self.own).filter(|_| !is_blocked) {
            let Some(others_id) = other.signalling else { continue };
            other.inbox.push_back(TransportEvent::Connected(Peer(id.into())));
            events.push(TransportEvent::Connected(Peer(others_id.into())));
        }
        world.own(self.own).signalling = Some(id);
        world.own(self.own).inbox.extend(events);
    }

    fn hang_up(&mut self) {
        let mut world = self.network.world();
        let own = world.own(self.own);
        let Some(id) = own.signalling.take() else { return };
        own.inbox.retain(|it| !matches!(it, TransportEvent::Connected(_)));
        for other in world.others(self.own) {
            other.inbox.push_back(TransportEvent::Disconnected(Peer(id.into())));
        }
    }

    fn send(&mut self, peer: Peer, packet: Vec<u8>) {
        let mut world = self.network.world();
        let packet = world.in_transit(packet);
        let own = world.own(self.own).signalling.filter(|_| !world.blocks_direct);
        if let Some(id) = own
            && let Some(other) =
                world.others(self.own).find(|it| it.signalling == Some(peer.0 as u32))
        {
            other.inbox.push_back(TransportEvent::Packet(Peer(id.into()), packet));
        }
    }

    fn open_relay(&mut self, _: String) {
        let mut world = self.network.world();
        world.leave_relay(self.own);
        world.own(self.own).inbox.retain(|it| !matches!(it, TransportEvent::Relayed(_)));
        if world.failure.is_some() || world.blocks_relay {
            return world.own(self.own).inbox.push_back(TransportEvent::RelayClosed);
        }
        let (id, mut frames) = (world.next_id(), Vec::new());
        for other in world.others(self.own) {
            let Some(others_id) = other.relay else { continue };
            other.inbox.push_back(TransportEvent::Relayed(Frame::Joined(id).encode()));
            frames.push(Frame::Joined(others_id));
        }
        let frames = frames.into_iter().chain([Frame::Beat]);
        let own = world.own(self.own);
        own.relay = Some(id);
        own.inbox.extend(frames.map(|frame| TransportEvent::Relayed(frame.encode())));
    }

    fn send_relayed(&mut self, frame: Vec<u8>) {
        let mut world = self.network.world();
        assert!(frame.len() <= wire::MAX_FRAME);
        let Some(id) = world.own(self.own).relay else { return };
        let Some(Frame::Packet(to, packet)) = Frame::decode(&frame) else {
            return world.own(self.own).inbox.push_back(TransportEvent::Relayed(frame));
        };
        let mut packet = world.in_transit(packet.to_vec());
        world.overheard.push(packet.clone());
        *packet.last_mut().unwrap() ^= u8::from(std::mem::take(&mut world.tampers));
        if let Some(other) = world.others(self.own).find(|it| it.relay == Some(to)) {
            other.inbox.push_back(TransportEvent::Relayed(Frame::Packet(id, &packet).encode()));
        }
    }

    fn open_spectator_channel(&mut self, url: String) {
        self.close_spectator_channel();
        let mut world = self.network.world();
        world.overheard.push(url.clone().into());
        if world.failure.is_some() {
            return world.own(self.own).inbox.push_back(TransportEvent::SpectatorsClosed);
        }
        let spectator_channel = url.split('/').nth(4).unwrap().to_owned();
        let pass = url.split_once("&pass=").map(|it| Token::try_from(it.1.to_owned()).unwrap());
        assert!(pass.is_none_or(|pass| channel_name(pass).to_string() == spectator_channel));
        let visitor = Visitor { spectator_channel, id: world.next_id(), is_player: pass.is_some() };
        let watchers = world.met_by(&Visitor { is_player: true, ..visitor.clone() }).count();
        if !visitor.is_player && watchers == wire::MAX_WATCHERS {
            let full = TransportEvent::Spectators(Frame::Full.encode());
            return world.own(self.own).inbox.extend([full, TransportEvent::SpectatorsClosed]);
        }
        let mut frames = Vec::new();
        for (id, other) in world.met_by(&visitor) {
            other.inbox.push_back(TransportEvent::Spectators(Frame::Joined(visitor.id).encode()));
            frames.push(Frame::Joined(id));
        }
        let frames = frames.into_iter().chain([Frame::Beat]);
        let own = world.own(self.own);
        own.spectator_channel = Some(visitor);
        own.inbox.extend(frames.map(|frame| TransportEvent::Spectators(frame.encode())));
    }

    fn send_to_spectators(&mut self, frame: Vec<u8>) {
        let mut world = self.network.world();
        assert!(frame.len() <= wire::MAX_FRAME);
        let Some(visitor) = world.own(self.own).spectator_channel.clone() else { return };
        let (to, mut packet) = match Frame::decode(&frame) {
            Some(Frame::Packet(to, packet)) => (Some(to), packet.to_vec()),
            Some(Frame::Broadcast(packet)) => (None, packet.to_vec()),
            _ => return world.own(self.own).inbox.push_back(TransportEvent::Spectators(frame)),
        };
        assert!(visitor.is_player);
        world.overheard.push(packet.clone());
        *packet.last_mut().unwrap() ^= u8::from(std::mem::take(&mut world.tampers));
        let frame = Frame::Packet(visitor.id, &packet).encode();
        for (_, other) in world.met_by(&visitor).filter(|(id, _)| to.is_none_or(|to| to == *id)) {
            other.inbox.push_back(TransportEvent::Spectators(frame.clone()));
        }
    }

    fn close_spectator_channel(&mut self) {
        let mut world = self.network.world();
        world.leave_spectator_channel(self.own);
        world.own(self.own).inbox.retain(|it| {
            !matches!(it, TransportEvent::Spectators(_) | TransportEvent::SpectatorsClosed)
        });
    }

    fn post(&mut self, _: String, body: String) {
        let mut world = self.network.world();
        let (status, body) = world.answer_mailbox(&body);
        world.own(self.own).inbox.push_back(TransportEvent::MailboxAnswered(status, body));
    }

    /// It wakes nobody: a test polls its connections by hand.
    fn poll(&mut self, _: &mut Context) -> Poll<TransportEvent> {
        let mut world = self.network.world();
        if self.next_tick.is_none_or(|due| world.now >= due) {
            self.next_tick = Some(world.now + Duration::from_millis(500));
            return Poll::Ready(TransportEvent::Tick);
        }
        world.own(self.own).inbox.pop_front().map_or(Poll::Pending, Poll::Ready)
    }

    fn name(&self, peer: Peer) -> String {
        peer.0.to_string()
    }

    fn now(&self) -> Duration {
        self.network.world().now
    }

    fn is_hidden(&self) -> bool {
        *self.is_hidden.lock().unwrap()
    }
}
