//! The room that the player is in, shared between the frames and the connection's task.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::prelude::*;
use futures::channel::mpsc::{Receiver, Sender, channel};
use matchbox_socket::PeerId;

use super::stored::StoredRoom;
use crate::app::platform::{Claim, Storage};
use crate::online::{Deed, Dialer, Reach, RoomCode, Seat, Session, Status, Token, Violation};
use crate::table::Denial;

/// How a friend can come to the room.
#[derive(Clone, Debug, PartialEq)]
pub struct Directions {
    /// Present only if another device can open it.
    pub link: Option<String>,
    pub reach: Reach,
}

pub struct State {
    pub session: Session<PeerId>,
    pub dialer: Dialer,
    pub stored: StoredRoom,
    /// Known once the server has answered.
    pub directions: Option<Directions>,
    /// The ids of messages that the player has yet to be shown.
    pub problems: Vec<&'static str>,
    reported: Vec<&'static str>,
    storage: Storage,
    /// Given up on leaving.
    claim: Option<Claim>,
    saved: Option<(bool, Option<(usize, usize)>)>,
}

impl State {
    pub fn status(&self) -> Status {
        let membership = &self.stored.membership;
        match &self.claim {
            Some(claim) if !claim.is_held() => Status::Elsewhere,
            _ => {
                self.dialer.status(self.session.contact(), membership.seat, membership.is_paired())
            }
        }
    }

    /// Call it before anything is sent, so that a crash cannot unsay it.
    pub fn save_changes(&mut self) {
        let revision = Some(self.session.revision());
        if self.saved != revision && self.claim.as_ref().is_some_and(Claim::is_held) {
            self.saved = revision;
            self.stored.membership = self.session.membership();
            if self.stored.save(&self.storage).is_err() {
                self.report("problem-game-unsaved");
            }
        }
    }

    pub fn report_fault(&mut self, violation: Violation) {
        self.report(match violation {
            Violation::Illegal => "problem-peer-illegal",
            Violation::Rewritten => "problem-peer-rewrote",
            Violation::Oversized | Violation::Garbled | Violation::Unexpected => {
                "problem-peer-garbled"
            }
        });
    }

    /// Once each, so that a peer cannot bury the game in dialogs.
    fn report(&mut self, id: &'static str) {
        if !self.reported.contains(&id) {
            self.reported.push(id);
            self.problems.push(id);
        }
    }
}

#[derive(Clone)]
pub struct Shared(Arc<Mutex<State>>);

impl Shared {
    pub fn lock(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[derive(Resource)]
pub struct Room {
    pub code: RoomCode,
    pub seat: Seat,
    pub shared: Shared,
    nudge: Sender<()>,
    /// For the connection's task to take. It ends when the room is dropped.
    pub nudges: Option<Receiver<()>>,
}

impl Room {
    /// Fails with the id of the message that says why.
    pub fn enter(mut stored: StoredRoom, storage: &Storage) -> Result<Room, &'static str> {
        let claim = storage.claim(&stored.name()).ok_or("problem-open-elsewhere")?;
        let session = Session::new(&stored.membership, random_token()).map_err(|_| {
            storage.set_aside(&stored.name());
            "problem-game-unreadable"
        })?;
        stored.left = false;
        let (code, seat) = (stored.code, stored.membership.seat);
        let mut state = State {
            session,
            dialer: Dialer::default(),
            stored,
            directions: None,
            problems: Vec::new(),
            reported: Vec::new(),
            storage: storage.clone(),
            claim: Some(claim),
            saved: None,
        };
        state.save_changes();
        let (nudge, nudges) = channel(0);
        Ok(Room {
            code,
            seat,
            shared: Shared(Arc::new(Mutex::new(state))),
            nudge,
            nudges: Some(nudges),
        })
    }

    pub fn act(&mut self, deed: Deed) -> Result<(), Denial> {
        let mut state = self.shared.lock();
        state.session.act(deed)?;
        state.save_changes();
        // A full channel already holds a nudge.
        self.nudge.try_send(()).ok();
        Ok(())
    }

    /// The seat is kept if there was a game, so that the code still leads back to it.
    pub fn leave(&self) {
        let state = &mut *self.shared.lock();
        (state.stored.left, state.saved) = (true, None);
        state.save_changes();
        if state.claim.take().is_some_and(|claim| claim.is_held()) {
            state.session.leave();
            if !state.stored.membership.is_paired() {
                state.storage.remove(&state.stored.name());
            }
        }
    }
}

pub fn random_token() -> Token {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).expect("every supported system has a source of randomness");
    Token(u128::from_le_bytes(bytes))
}
