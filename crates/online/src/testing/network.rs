//! A server and a network in memory, for running real connections without a socket.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard};
use std::task::{Context, Poll};
use std::time::Duration;

use crate::wire::{
    Frame, MailboxReply, MailboxRequest, Notify, Occupant, Slot, Subscribe, channel_name,
    message_tag,
};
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
    pub closed: BTreeSet<Token>,
    /// The endpoints, by mailbox and slot.
    subscriptions: BTreeMap<(Token, usize), String>,
    /// Each with its endpoint and topic.
    pub pushes: Vec<(String, Token)>,
    /// Every signalling socket's address.
    pub dials: Vec<String>,
    /// Whether nothing arrives for now.
    pub is_paused: bool,
    /// All that the server has been given, by relay and by mailbox.
    pub overheard: Vec<Vec<u8>>,
}

struct Endpoint {
    code: RoomCode,
    /// With the name of its room.
    signalling: Option<(u32, String)>,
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
    pub fn forget_mail(&mut self) {
        self.mailboxes.clear();
        self.closed.clear();
    }

    /// The others in that signalling room.
    fn signalling(&mut self, own: u32, name: &str) -> Vec<u32> {
        let sockets = self.others(own).filter_map(|it| it.signalling.as_ref());
        sockets.filter(|socket| socket.1 == name).map(|socket| socket.0).collect()
    }

    fn tell_peer(&mut self, peer: u32, event: TransportEvent) {
        let is_it = |it: &&mut Endpoint| it.signalling.as_ref().is_some_and(|it| it.0 == peer);
        self.devices
            .values_mut()
            .find(is_it)
            .into_iter()
            .zip([event])
            .for_each(|(it, event)| it.inbox.push_back(event));
    }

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
            other.inbox.push_back(TransportEvent::Frame(Socket::Relay, Frame::Left(id).encode()));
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
            other.inbox.push_back(TransportEvent::Frame(
                Socket::Spectators,
                Frame::Left(visitor.id).encode(),
            ));
        }
    }

    fn answer_mailbox(&mut self, body: &str) -> (u16, String) {
        let MailboxRequest { key, mut put, known, close, subscribe, notify } =
            serde_json::from_str(body).unwrap();
        self.overheard.push(body.into());
        if self.failure.is_some() {
            return (0, String::new());
        } else if let Some(status) = self.refuses_mail.filter(|_| put != [None, None]) {
            return (status, String::new());
        }
        if self.closed.contains(&key) {
            put = [None, None];
        } else {
            if let Some(Subscribe { slot, subscription }) = subscribe {
                self.subscriptions.remove(&(key, slot));
                self.subscriptions.extend(subscription.map(|it| ((key, slot), it.endpoint)));
            }
            let push =
                |it: Notify| Some((self.subscriptions.get(&(key, it.slot))?.clone(), it.topic));
            self.pushes.extend(notify.and_then(push));
            self.closed.extend(close.then_some(key));
        }
        let closed = self.closed.contains(&key);
        let subscribed =
            [0, 1].map(|slot| !closed && self.subscriptions.contains_key(&(key, slot)));
        let held = self.mailboxes.entry(key).or_default();
        let slots = [0, 1].map(|slot| {
            held[slot] = put[slot].clone().or(held[slot].take());
            let tag = message_tag(held[slot].as_ref()?);
            let is_known = put[slot].is_some() || known[slot] == Some(tag);
            Some(Slot { tag, text: held[slot].clone().filter(|_| !is_known) })
        });
        (200, serde_json::to_string(&MailboxReply { slots, closed, subscribed }).unwrap())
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
            device.inbox.extend(device.relay.take().map(|_| TransportEvent::Closed(Socket::Relay)));
            device.inbox.extend(
                device.spectator_channel.take().map(|_| TransportEvent::Closed(Socket::Spectators)),
            );
        }
    }

    /// As a page does while it loads, at every room.
    pub fn knock(&self) {
        for device in self.world().devices.values_mut().filter(|it| it.relay.is_some()) {
            device.inbox.push_back(TransportEvent::Frame(Socket::Relay, Frame::Knock.encode()));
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
        FakeTransport { network: self.clone(), own, started: world.now, wake_at: Duration::ZERO }
    }
}

pub struct FakeTransport {
    network: FakeNetwork,
    pub(super) own: u32,
    started: Duration,
    wake_at: Duration,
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

impl FakeTransport {
    fn look_up(&mut self, name: &str) {
        let mut world = self.network.world();
        let others = world.signalling(self.own, name);
        let other = others.first().map(|id| Occupant { id: format!("{id:032x}"), awake: true });
        let seated = world.own(self.own).signalling.as_ref().is_some_and(|it| it.1 == name);
        let (full, push) = (!seated && others.len() >= 2, Some("key".to_owned()));
        let info = RoomInfo { full, seated, other, push, ..Default::default() };
        let server = ServerUrl::parse("https://rooms.example").unwrap();
        let address = Invitation::link(world.own(self.own).code, &server, &server);
        let directions = Directions { address, has_site: true, reach: Reach::Anywhere };
        let found = Found { server, info, directions, has_web_rtc: !world.lacks_web_rtc };
        let lookup = world.failure.map_or(Ok(found), Err);
        world.own(self.own).inbox.push_back(TransportEvent::LookedUp(lookup));
    }

    fn dial(&mut self, url: String) {
        self.hang_up();
        let mut world = self.network.world();
        assert!(!world.lacks_web_rtc);
        let name = url.split(['/', '?']).nth(4).unwrap().to_owned();
        let (id, mut others) = (world.next_id(), world.signalling(self.own, &name));
        world.dials.push(url);
        if others.len() >= 2 {
            return world.own(self.own).inbox.push_back(TransportEvent::HungUp);
        }
        others.retain(|_| !world.blocks_direct);
        for other in others {
            world.tell_peer(other, TransportEvent::Connected(Peer(id.into())));
            world.own(self.own).inbox.push_back(TransportEvent::Connected(Peer(other.into())));
        }
        world.own(self.own).signalling = Some((id, name));
    }

    fn hang_up(&mut self) {
        let mut world = self.network.world();
        let own = world.own(self.own);
        let Some((id, name)) = own.signalling.take() else { return };
        own.inbox.retain(|it| !matches!(it, TransportEvent::Connected(_)));
        for other in world.signalling(self.own, &name) {
            world.tell_peer(other, TransportEvent::Disconnected(Peer(id.into())));
        }
    }

    fn send_direct(&mut self, peer: Peer, packet: Vec<u8>) {
        let mut world = self.network.world();
        let packet = world.in_transit(packet);
        if let Some((id, _)) =
            world.own(self.own).signalling.clone().filter(|_| !world.blocks_direct)
        {
            world.tell_peer(peer.0 as u32, TransportEvent::Packet(Peer(id.into()), packet));
        }
    }

    fn open_relay(&mut self) {
        let mut world = self.network.world();
        world.leave_relay(self.own);
        world
            .own(self.own)
            .inbox
            .retain(|it| !matches!(it, TransportEvent::Frame(Socket::Relay, _)));
        if world.failure.is_some() || world.blocks_relay {
            return world.own(self.own).inbox.push_back(TransportEvent::Closed(Socket::Relay));
        }
        let (id, mut frames) = (world.next_id(), Vec::new());
        for other in world.others(self.own) {
            let Some(others_id) = other.relay else { continue };
            other.inbox.push_back(TransportEvent::Frame(Socket::Relay, Frame::Joined(id).encode()));
            frames.push(Frame::Joined(others_id));
        }
        let frames = frames.into_iter().chain([Frame::Beat]);
        let own = world.own(self.own);
        own.relay = Some(id);
        own.inbox.extend(frames.map(|frame| TransportEvent::Frame(Socket::Relay, frame.encode())));
    }

    fn send_relayed(&mut self, frame: Vec<u8>) {
        let mut world = self.network.world();
        assert!(frame.len() <= wire::MAX_FRAME);
        let Some(id) = world.own(self.own).relay else { return };
        let Some(Frame::Packet(to, packet)) = Frame::decode(&frame) else {
            return world
                .own(self.own)
                .inbox
                .push_back(TransportEvent::Frame(Socket::Relay, frame));
        };
        let mut packet = world.in_transit(packet.to_vec());
        world.overheard.push(packet.clone());
        *packet.last_mut().unwrap() ^= u8::from(std::mem::take(&mut world.tampers));
        if let Some(other) = world.others(self.own).find(|it| it.relay == Some(to)) {
            other.inbox.push_back(TransportEvent::Frame(
                Socket::Relay,
                Frame::Packet(id, &packet).encode(),
            ));
        }
    }

    fn open_spectator_channel(&mut self, url: String) {
        self.close_spectator_channel();
        let mut world = self.network.world();
        world.overheard.push(url.clone().into());
        if world.failure.is_some() {
            return world.own(self.own).inbox.push_back(TransportEvent::Closed(Socket::Spectators));
        }
        let spectator_channel = url.split('/').nth(4).unwrap().to_owned();
        let pass = url.split_once("&pass=").map(|it| Token::try_from(it.1.to_owned()).unwrap());
        assert!(pass.is_none_or(|pass| channel_name(pass).to_string() == spectator_channel));
        let visitor = Visitor { spectator_channel, id: world.next_id(), is_player: pass.is_some() };
        let watchers = world.met_by(&Visitor { is_player: true, ..visitor.clone() }).count();
        if !visitor.is_player && watchers == wire::MAX_WATCHERS {
            let full = TransportEvent::Frame(Socket::Spectators, Frame::Full.encode());
            return world
                .own(self.own)
                .inbox
                .extend([full, TransportEvent::Closed(Socket::Spectators)]);
        }
        let mut frames = Vec::new();
        for (id, other) in world.met_by(&visitor) {
            other.inbox.push_back(TransportEvent::Frame(
                Socket::Spectators,
                Frame::Joined(visitor.id).encode(),
            ));
            frames.push(Frame::Joined(id));
        }
        let frames = frames.into_iter().chain([Frame::Beat]);
        let own = world.own(self.own);
        own.spectator_channel = Some(visitor);
        own.inbox
            .extend(frames.map(|frame| TransportEvent::Frame(Socket::Spectators, frame.encode())));
    }

    fn send_to_spectators(&mut self, frame: Vec<u8>) {
        let mut world = self.network.world();
        assert!(frame.len() <= wire::MAX_FRAME);
        let Some(visitor) = world.own(self.own).spectator_channel.clone() else { return };
        let (to, mut packet) = match Frame::decode(&frame) {
            Some(Frame::Packet(to, packet)) => (Some(to), packet.to_vec()),
            Some(Frame::Broadcast(packet)) => (None, packet.to_vec()),
            _ => {
                return world
                    .own(self.own)
                    .inbox
                    .push_back(TransportEvent::Frame(Socket::Spectators, frame));
            }
        };
        assert!(visitor.is_player);
        world.overheard.push(packet.clone());
        *packet.last_mut().unwrap() ^= u8::from(std::mem::take(&mut world.tampers));
        let frame = Frame::Packet(visitor.id, &packet).encode();
        for (_, other) in world.met_by(&visitor).filter(|(id, _)| to.is_none_or(|to| to == *id)) {
            other.inbox.push_back(TransportEvent::Frame(Socket::Spectators, frame.clone()));
        }
    }

    fn close_spectator_channel(&mut self) {
        let mut world = self.network.world();
        world.leave_spectator_channel(self.own);
        world.own(self.own).inbox.retain(|it| {
            !matches!(
                it,
                TransportEvent::Frame(Socket::Spectators, _)
                    | TransportEvent::Closed(Socket::Spectators)
            )
        });
    }
}

impl Transport for FakeTransport {
    fn send(&mut self, request: Request) {
        match request {
            Request::LookUp(name, _) => self.look_up(&name),
            Request::Dial(url, _) => self.dial(url),
            Request::HangUp => self.hang_up(),
            Request::Packet(peer, packet) => self.send_direct(peer, packet),
            Request::Open(Socket::Relay, _) => self.open_relay(),
            Request::Frame(Socket::Relay, frame) => self.send_relayed(frame),
            Request::Close(Socket::Relay) => self.network.world().leave_relay(self.own),
            Request::Open(Socket::Spectators, url) => self.open_spectator_channel(url),
            Request::Frame(Socket::Spectators, frame) => self.send_to_spectators(frame),
            Request::Close(Socket::Spectators) => self.close_spectator_channel(),
            Request::Post(_, body) => {
                let mut world = self.network.world();
                let (status, body) = world.answer_mailbox(&body);
                world.own(self.own).inbox.push_back(TransportEvent::Posted(status, body));
            }
        }
    }

    fn wake_at(&mut self, time: Duration) {
        assert!(time > self.now(), "it would never rest");
        self.wake_at = time;
    }

    /// It wakes nobody: a test polls its connections by hand.
    fn poll(&mut self, _: &mut Context) -> Poll<TransportEvent> {
        if self.now() >= self.wake_at {
            self.wake_at = Duration::MAX;
            return Poll::Ready(TransportEvent::Timeout);
        }
        let world = &mut *self.network.world();
        let is_paused = world.is_paused;
        world.own(self.own).inbox.pop_front_if(|_| !is_paused).map_or(Poll::Pending, Poll::Ready)
    }

    fn now(&self) -> Duration {
        self.network.world().now - self.started
    }
}
