//! Who sits in which room. A room exists only while a socket is in it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use matchbox_protocol::{JsonPeerEvent, PeerId};
use tokio::sync::mpsc::{Receiver, Sender, channel};

use crate::online::{Occupant, RoomInfo};

const SEATS: usize = 2;
const MAX_ROOMS: usize = 20_000;
/// Messages held for a socket that reads slowly. A handshake is a few dozen.
const BACKLOG: usize = 128;

struct Member {
    id: PeerId,
    key: Option<String>,
    inbox: Sender<String>,
    signalled: Option<PeerId>,
}

impl Member {
    fn holds(&self, key: Option<&str>) -> bool {
        key.is_some() && self.key.as_deref() == key
    }

    /// A full backlog drops the message, and the clients' own timeout starts them again.
    fn tell(&self, event: JsonPeerEvent) {
        self.inbox.try_send(event.to_string()).ok();
    }
}

#[derive(Clone, Default)]
pub struct Rooms(Arc<Mutex<HashMap<String, Vec<Member>>>>);

pub enum Rejection {
    RoomFull,
    ServerFull,
}

/// A socket's place in a room, given up when dropped.
pub struct Reservation {
    rooms: Rooms,
    code: String,
    id: PeerId,
    /// Ends when the same key has taken the seat.
    pub inbox: Receiver<String>,
}

impl Rooms {
    fn lock(&self) -> MutexGuard<'_, HashMap<String, Vec<Member>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn describe(&self, code: &str, key: Option<&str>) -> RoomInfo {
        let rooms = self.lock();
        let room = rooms.get(code).map_or(&[][..], Vec::as_slice);
        let own = room.iter().find(|member| member.holds(key)).map(|member| member.id);
        let other = room.iter().find(|member| !member.holds(key)).map(|other| Occupant {
            id: other.id.to_string(),
            awake: own.is_some() && other.signalled == own,
        });
        let full = own.is_none() && room.len() == SEATS;
        RoomInfo { full, seated: own.is_some(), other, ..RoomInfo::default() }
    }

    pub fn enter(
        &self,
        code: String,
        key: Option<String>,
        id: PeerId,
    ) -> Result<Reservation, Rejection> {
        let mut rooms = self.lock();
        if rooms.len() >= MAX_ROOMS && !rooms.contains_key(&code) {
            return Err(Rejection::ServerFull);
        }
        let room = rooms.entry(code.clone()).or_default();
        if let Some(lingering) = room.iter().find(|member| member.holds(key.as_deref())) {
            unseat(lingering.id, room);
        }
        if room.len() == SEATS {
            return Err(Rejection::RoomFull);
        }
        let (sender, inbox) = channel(BACKLOG);
        let member = Member { id, key, inbox: sender, signalled: None };
        member.tell(JsonPeerEvent::IdAssigned(id));
        room.iter().for_each(|other| other.tell(JsonPeerEvent::NewPeer(id)));
        room.push(member);
        Ok(Reservation { rooms: self.clone(), code, id, inbox })
    }
}

fn unseat(id: PeerId, room: &mut Vec<Member>) {
    if let Some(index) = room.iter().position(|member| member.id == id) {
        room.remove(index);
        room.iter().for_each(|other| other.tell(JsonPeerEvent::PeerLeft(id)));
    }
}

impl Reservation {
    /// Passes a signal on, within this room only.
    pub fn signal(&self, receiver: PeerId, data: serde_json::Value) {
        if let Some([first, second]) = self.rooms.lock().get_mut(&self.code).map(Vec::as_mut_slice)
        {
            let (from, to) = if first.id == self.id { (first, second) } else { (second, first) };
            if (from.id, to.id) == (self.id, receiver) {
                from.signalled = Some(receiver);
                to.tell(JsonPeerEvent::Signal { sender: self.id, data });
            }
        }
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        let mut rooms = self.rooms.lock();
        if let Some(room) = rooms.get_mut(&self.code) {
            unseat(self.id, room);
            if room.is_empty() {
                rooms.remove(&self.code);
            }
        }
    }
}
