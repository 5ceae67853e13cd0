//! Who sits in which room. A room exists only while a socket is in it. Signalling, the relay
//! and the spectator channels each have rooms of their own.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};

use axum::extract::ws::{Message, close_code};
use axum::http::StatusCode;

use super::limits::{Holding, Holdings};
use super::lock;
use super::outbox::{OVERFLOWING, Outbox};

const MAX_ROOMS: usize = 20_000;
const MAX_NAME: usize = 64;

/// Whether it will do as a code or a key.
pub fn is_name(text: &str) -> bool {
    (1..=MAX_NAME).contains(&text.len())
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
}

/// A protocol's name for a socket, and how it tells a room of comings and goings.
pub trait Id: Copy + Eq {
    const SEATS: usize;
    /// How many bytes may wait for a socket before it is closed.
    const BACKLOG: usize = OVERFLOWING;

    /// Whether the room has a seat for it.
    fn fits(self, others: impl Iterator<Item = Self>) -> bool {
        others.count() < Self::SEATS
    }

    /// Whether the two are told of each other.
    fn meets(self, _other: Self) -> bool {
        true
    }

    /// What a newcomer is told first.
    fn welcome(self, others: impl Iterator<Item = Self>) -> Vec<Message>;
    fn joined(self) -> Message;
    fn left(self) -> Message;
}

pub struct Member<I> {
    pub id: I,
    /// Whom it last sent to.
    pub addressed: Option<I>,
    key: Option<String>,
    outbox: Arc<Outbox>,
}

impl<I> Member<I> {
    pub fn holds(&self, key: Option<&str>) -> bool {
        key.is_some() && self.key.as_deref() == key
    }
}

struct SocketRoom<I> {
    members: Vec<Member<I>>,
    /// A room counts against the address that opened it.
    _opener: Holding,
}

pub struct Rooms<I> {
    rooms: Mutex<HashMap<String, SocketRoom<I>>>,
    per_address: Holdings,
}

/// A socket's place in a room, given up when dropped.
pub struct Reservation<I: Id> {
    rooms: Arc<Rooms<I>>,
    code: String,
    pub id: I,
    /// Closed when the same key has taken the seat.
    pub outbox: Arc<Outbox>,
}

impl<I: Id> Rooms<I> {
    pub fn new(per_address: u32) -> Arc<Rooms<I>> {
        Arc::new(Rooms { rooms: Mutex::default(), per_address: Holdings::new(per_address) })
    }

    pub fn inspect<T>(&self, code: &str, look: impl FnOnce(&[Member<I>]) -> T) -> T {
        look(lock(&self.rooms).get(code).map_or(&[], |room| &room.members))
    }

    /// Sends to every socket in the room, if there is one.
    pub fn tell_all(&self, code: &str, message: Message) {
        self.inspect(code, |members| {
            for member in members {
                member.outbox.push(message.clone());
            }
        });
    }

    pub fn enter(
        self: &Arc<Self>,
        code: String,
        key: Option<String>,
        id: I,
        address: IpAddr,
    ) -> Result<Reservation<I>, StatusCode> {
        let mut rooms = lock(&self.rooms);
        let is_full = rooms.len() >= MAX_ROOMS;
        let room = match rooms.entry(code.clone()) {
            Entry::Occupied(room) => room.into_mut(),
            Entry::Vacant(_) if is_full => return Err(StatusCode::SERVICE_UNAVAILABLE),
            Entry::Vacant(place) => place.insert(SocketRoom {
                members: Vec::with_capacity(2),
                _opener: self.per_address.take(address).ok_or(StatusCode::TOO_MANY_REQUESTS)?,
            }),
        };
        if let Some(lingering) = room.members.iter().find(|member| member.holds(key.as_deref())) {
            room.unseat(lingering.id);
        }
        if !id.fits(room.members.iter().map(|other| other.id)) {
            return Err(StatusCode::CONFLICT);
        }
        let outbox = Arc::new(Outbox::new(I::BACKLOG));
        let others = room.met_by(id).map(|other| other.id);
        id.welcome(others).into_iter().for_each(|message| outbox.push(message));
        room.met_by(id).for_each(|other| other.outbox.push(id.joined()));
        room.members.push(Member { id, addressed: None, key, outbox: outbox.clone() });
        Ok(Reservation { rooms: self.clone(), code, id, outbox })
    }
}

impl<I: Id> SocketRoom<I> {
    fn met_by(&self, id: I) -> impl Iterator<Item = &Member<I>> {
        self.members.iter().filter(move |other| other.id != id && id.meets(other.id))
    }

    fn unseat(&mut self, id: I) {
        if let Some(index) = self.members.iter().position(|member| member.id == id) {
            self.members.remove(index).outbox.close(close_code::NORMAL);
            self.met_by(id).for_each(|other| other.outbox.push(id.left()));
        }
    }
}

impl<I: Id> Reservation<I> {
    /// Passes a message on, within this room only, and gives the outbox that took it.
    pub fn send(&self, receiver: I, message: impl Into<Message>) -> Option<Arc<Outbox>> {
        // Held to the end, so that no message follows the news that its sender has left.
        let mut rooms = lock(&self.rooms.rooms);
        let members = &mut rooms.get_mut(&self.code)?.members;
        let to = members.iter().find(|member| member.id == receiver && receiver != self.id)?;
        let outbox = to.outbox.clone();
        members.iter_mut().find(|member| member.id == self.id)?.addressed = Some(receiver);
        outbox.push(message);
        Some(outbox)
    }

    /// Passes a message on to all that this socket meets, and says how many they are.
    pub fn send_to_all(&self, message: Message) -> usize {
        let rooms = lock(&self.rooms.rooms);
        let is_seated =
            |room: &&SocketRoom<I>| room.members.iter().any(|member| member.id == self.id);
        let Some(room) = rooms.get(&self.code).filter(is_seated) else { return 0 };
        room.met_by(self.id).inspect(|other| other.outbox.push(message.clone())).count()
    }
}

impl<I: Id> Drop for Reservation<I> {
    fn drop(&mut self) {
        let mut rooms = lock(&self.rooms.rooms);
        if let Some(room) = rooms.get_mut(&self.code) {
            room.unseat(self.id);
            if room.members.is_empty() {
                rooms.remove(&self.code);
            }
        }
    }
}
