//! One player's end of a room: who is connected by which transport, and what each must be told.

mod seats;
mod shared_study;

use std::time::Duration;

use super::channel::PeerRole;
use super::link::{Link, PATIENCE_IN_DOUBT, Received};
use super::message::Message;
use super::replica::Replica;
use super::sync_message::SyncMessage;
use super::wire::VERSION;
use super::{
    Delivery, DeliveryError, Membership, Nickname, Peer, Phrase, RoomAction, Route, SeatRequest,
    Series, Ticket, Token, Violation,
};
use janggi_table::Denial;
pub use shared_study::SharedStudyView;
use shared_study::StudySync;

/// Twice what the relay lets into a room.
const MAX_LINKS: usize = 16;
/// An action that a connected friend has not confirmed by then goes into the mailbox as well.
const TIME_TO_CONFIRM: Duration = Duration::from_millis(700);
/// Until then an action is on its way, and the screen says nothing of it.
const TIME_TO_SEND: Duration = Duration::from_millis(1400);
const BETWEEN_PHRASES: Duration = Duration::from_secs(3);
/// Shorter, since the network can bring two closer together.
const BETWEEN_HEARD_PHRASES: Duration = Duration::from_secs(2);

/// How things stand with the friend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contact {
    None,
    /// Someone has just connected.
    Greeting,
    Present,
    /// Connected, but looking at something else.
    Away,
    Left,
    /// The seat is someone else's.
    Refused,
    /// For that seat, and the other player has yet to decide.
    Asking,
    Declined,
    /// The friend gave this seat to another device.
    Replaced,
    /// This player went on with another device.
    Moved,
    /// The game's history has yet to reach this device.
    Behind,
    /// With whether the other's version is the newer.
    Incompatible(bool),
    /// The two sides hold different games.
    Diverged,
}

pub struct Session {
    pub(super) replica: Replica,
    pub(super) study_sync: StudySync,
    links: Vec<Link>,
    seed: Token,
    /// Names this run of the program.
    pub(super) run: Token,
    /// Why there is no friend, if that is known.
    absence: Contact,
    /// Whether this device came without the game, and has yet to hear from the friend.
    pub(super) is_newcomer: bool,
    /// This player's request for a seat, while it stands.
    asking: Option<SeatRequest>,
    /// Whether whoever refused this player can be asked for the seat.
    can_ask: bool,
    /// Whether another guest was waiting too, and won the toss for the place in signalling.
    has_lost_toss: bool,
    /// Until when requests for a seat are declined without troubling the player.
    deaf_until: Duration,
    is_away: bool,
    pub(super) now: Duration,
    acted: Option<Duration>,
    next_phrase: Duration,
    next_heard_phrase: Duration,
    outbox: Vec<(Route, Vec<u8>)>,
}

impl Session {
    /// The seed must be random.
    pub fn new(stored: &Membership, seed: Token) -> Result<Session, Violation> {
        let replica = Replica::new(stored)?;
        Ok(Session {
            links: Vec::new(),
            study_sync: StudySync::default(),
            seed,
            run: seed.derive("run"),
            absence: Contact::None,
            is_newcomer: replica.secret.is_none() || replica.log.is_none(),
            asking: None,
            can_ask: stored.peer_state.is_replaced,
            has_lost_toss: false,
            deaf_until: Duration::ZERO,
            is_away: false,
            now: Duration::ZERO,
            acted: None,
            next_phrase: Duration::ZERO,
            next_heard_phrase: Duration::ZERO,
            outbox: Vec::new(),
            replica,
        })
    }

    /// Store it whenever it changes, before sending what `outgoing` gives.
    pub fn membership(&self) -> Membership {
        self.replica.membership()
    }

    /// The games, once the two have met.
    pub fn series(&self) -> Option<Series> {
        self.replica.series()
    }

    fn random(&mut self) -> Token {
        self.seed = self.seed.derive("next");
        self.seed
    }

    fn live_links(&self) -> impl Iterator<Item = &Link> {
        self.links.iter().filter(|link| link.is_live(&self.replica, self.now))
    }

    /// The transport that the game takes now: WebRTC, unless it has stopped answering.
    pub fn route(&self) -> Option<Route> {
        self.live_links().max_by_key(|link| self.rank(link)).map(|link| link.route)
    }

    fn rank(&self, link: &Link) -> (bool, bool, bool) {
        (!link.is_dead(self.now), !link.is_slow(self.now), link.route.is_direct())
    }

    pub fn has_direct_link(&self) -> bool {
        self.live_links().any(|link| link.route.is_direct())
    }

    /// Whether someone is on the relay, and so needs no WebRTC, even if it is asleep now.
    pub fn has_relayed_link(&self) -> bool {
        self.links.iter().any(|link| !link.route.is_direct())
    }

    pub fn contact(&self) -> Contact {
        let replica = &self.replica;
        if replica.peer_state.has_moved() {
            Contact::Moved
        } else if replica.is_diverged {
            Contact::Diverged
        } else if replica.is_behind {
            Contact::Behind
        } else if let Some(is_away) = self.live_links().map(|link| link.is_away).min() {
            if is_away { Contact::Away } else { Contact::Present }
        } else if self.asking.is_some() {
            Contact::Asking
        } else if self.absence == Contact::Declined {
            Contact::Declined
        } else if replica.peer_state.is_replaced {
            Contact::Replaced
        } else if self.absence != Contact::None {
            self.absence
        } else if self.links.iter().any(|link| link.is_greeting(self.now)) {
            Contact::Greeting
        } else {
            Contact::None
        }
    }

    fn silent_routes(&self) -> impl Iterator<Item = Route> {
        let is_silent = |link: &&Link| link.secret().is_some() && link.is_dead(self.now);
        self.links.iter().rev().filter(is_silent).map(|link| link.route)
    }

    /// The friend's latest WebRTC connection through which nothing comes any more.
    pub fn silent_peer(&self) -> Option<Peer> {
        self.silent_routes().find_map(|route| match route {
            Route::Direct(peer) => Some(peer),
            Route::Relayed(_) => None,
        })
    }

    /// A tunnel does not recover from a lost or altered packet, so it takes a new socket.
    pub fn is_relay_stuck(&self) -> bool {
        self.silent_routes().any(|route| !route.is_direct())
            && self.live_links().all(|link| link.route.is_direct())
    }

    /// Whether the mailbox should hold this player's sync message.
    pub fn needs_mailbox(&self) -> bool {
        let is_overdue = self.acted.is_none_or(|acted| self.now >= acted + TIME_TO_CONFIRM);
        self.route().is_none()
            || self.replica.peer_state.is_shared
            || (is_overdue || self.is_away) && !self.replica.is_delivered()
    }

    /// Of this player's actions, if there are any. `delivery_error` is what would keep them from
    /// the mailbox.
    pub fn delivery(&self, delivery_error: DeliveryError) -> Option<Delivery> {
        let mac = self.replica.last_mac()?;
        if self.replica.is_delivered() {
            Some(Delivery::Delivered)
        } else if self.replica.peer_state.mailed == Some(mac) {
            Some(Delivery::Sent)
        } else if self.acted.is_some_and(|acted| self.now < acted + TIME_TO_SEND) {
            None
        } else {
            Some(Delivery::NotSent(delivery_error))
        }
    }

    pub fn act(&mut self, action: RoomAction) -> Result<(), Denial> {
        self.replica.act(action)?;
        self.acted = Some(self.now);
        self.share();
        Ok(())
    }

    pub fn rename(&mut self, name: &Nickname) {
        self.replica.peer_state.note.rename(name);
        self.share();
    }

    pub fn may_speak(&self) -> bool {
        self.replica.may_act() && self.now >= self.next_phrase
    }

    pub fn say(&mut self, phrase: Phrase) -> Result<(), Denial> {
        self.may_speak().then_some(()).ok_or(Denial::NotNow)?;
        self.next_phrase = self.now + BETWEEN_PHRASES;
        self.replica.peer_state.note.say(phrase);
        self.share();
        Ok(())
    }

    /// What the friend has said since the last call, unless it came too soon after the one before.
    pub fn take_phrase(&mut self) -> Option<Phrase> {
        let phrase = self.replica.heard.take().filter(|_| self.now >= self.next_heard_phrase)?;
        self.next_heard_phrase = self.now + BETWEEN_HEARD_PHRASES;
        Some(phrase)
    }

    pub fn share_seat(&mut self) -> Option<Ticket> {
        self.replica.peer_state.is_shared = true;
        self.replica.ticket()
    }

    pub fn admit_watchers(&mut self, admits: bool) {
        self.replica.admit_watchers(admits);
        self.share();
    }

    pub fn set_away(&mut self, is_away: bool) {
        if std::mem::replace(&mut self.is_away, is_away) != is_away {
            self.share();
        }
    }

    /// Says goodbye, and hears nothing more.
    pub fn leave(&mut self) {
        self.links.iter_mut().for_each(Link::say_goodbye);
        self.collect();
        self.links.clear();
    }

    /// Call it about twice a second, and before anything else after a pause.
    pub fn tick(&mut self, now: Duration) {
        let pause = now.saturating_sub(std::mem::replace(&mut self.now, now));
        for link in &mut self.links {
            if pause > PATIENCE_IN_DOUBT {
                link.excuse(pause);
            }
            link.tick(now);
        }
        self.share();
    }

    pub fn connected(&mut self, route: Route) {
        self.disconnected(route);
        if self.links.len() == MAX_LINKS {
            let worth = |link: &Link| (!link.is_dead(self.now), link.secret().is_some());
            let least = (0..MAX_LINKS).min_by_key(|&index| worth(&self.links[index]));
            self.links.remove(least.unwrap_or_default());
        }
        let link = Link::new(route, self.random(), self.now);
        self.links.push(link);
    }

    pub fn disconnected(&mut self, route: Route) {
        self.links.retain(|link| link.route != route);
        self.share();
    }

    pub fn doubt(&mut self, route: Route) {
        if let Some(link) = self.links.iter_mut().find(|link| link.route == route) {
            link.doubt(self.now);
        }
    }

    /// Every connection that is, or is not, over WebRTC has been closed from this side.
    pub fn hung_up(&mut self, is_direct: bool) {
        self.links.retain(|link| link.route.is_direct() != is_direct);
        self.outbox.retain(|(route, _)| route.is_direct() != is_direct);
        self.share();
    }

    /// Sends any bytes through every open tunnel, as a peer that has been changed could.
    #[cfg(any(test, feature = "testing"))]
    pub fn send_raw(&mut self, message: &[u8]) {
        for channel in self.links.iter_mut().filter_map(Link::channel_mut) {
            channel.send_raw(message);
        }
    }

    pub fn outgoing(&mut self) -> Vec<(Route, Vec<u8>)> {
        self.collect();
        std::mem::take(&mut self.outbox)
    }

    fn collect(&mut self) {
        for link in &mut self.links {
            let route = link.route;
            self.outbox.extend(link.outgoing().into_iter().map(|packet| (route, packet)));
        }
        self.links.retain(|link| !link.has_ended());
    }

    /// A violation leaves the game as it was. A stranger's is not worth the player's attention.
    pub fn receive(&mut self, route: Route, packet: &[u8]) -> Result<(), Violation> {
        let Some(index) = self.links.iter().position(|link| link.route == route) else {
            return Ok(());
        };
        let sender = device(&self.links[index]);
        let result = match self.links[index].receive(packet, self.now) {
            Ok(Received::Nothing) => Ok(()),
            Ok(Received::Absence(absence)) => {
                if absence == Contact::Left {
                    // The same device's other transport is as good as closed.
                    self.links.retain(|link| device(link) != sender);
                }
                self.absence = absence;
                Ok(())
            }
            Ok(Received::Message(message)) => self.hear(index, message),
            Err(violation) => Err(violation),
        };
        self.share();
        self.is_newcomer &= self.route().is_none();
        result.or_else(|violation| if sender.0.is_some() { Err(violation) } else { Ok(()) })
    }

    fn hear(&mut self, index: usize, message: Message) -> Result<(), Violation> {
        let Some(channel) = self.links[index].channel_mut() else { return Ok(()) };
        match (message, channel.role) {
            (Message::Sync(sync), PeerRole::Friend(secret)) => {
                channel.device_epoch = Some(sync.device_epoch);
                self.read(secret, &sync)?;
            }
            (Message::Study(report), PeerRole::Friend(_)) => self.hear_report(index, *report)?,
            (Message::Sync(sync), PeerRole::OwnOtherDevice) => self.replica.read_own(&sync),
            (message, PeerRole::Stranger(_)) => self.hear_stranger(index, message),
            // Sent before the other end knew of a change, or needing no answer.
            _ => {}
        }
        Ok(())
    }

    /// A sync message from the other seat, by any transport.
    pub(super) fn read(&mut self, secret: Token, sync: &SyncMessage) -> Result<(), Violation> {
        if sync.version > VERSION {
            self.absence = Contact::Incompatible(true);
            return Ok(());
        }
        let count = self.replica.count();
        self.replica.read(secret, sync)?;
        if self.replica.secret.is_none() && sync.dismissed {
            (self.absence, self.can_ask) = (Contact::Refused, true);
        } else if self.replica.count() > count {
            self.absence = Contact::None;
        }
        Ok(())
    }

    /// Sends everyone whatever they lack.
    fn share(&mut self) {
        self.sort_out_seats();
        for link in &mut self.links {
            link.share_away(self.is_away);
        }
        for index in 0..self.links.len() {
            let is_best = self.is_best_to_its_device(&self.links[index]);
            let link = &mut self.links[index];
            let channel = link.channel_mut().filter(|it| is_best || !it.has_written());
            if channel.is_some_and(|it| it.write(&self.replica)) && !self.replica.is_delivered() {
                link.expect_answer(self.now);
            }
        }
        self.sync_study();
    }

    fn is_best_to_its_device(&self, link: &Link) -> bool {
        let alike = self.links.iter().filter(|other| device(other) == device(link));
        alike.max_by_key(|other| self.rank(other)).is_some_and(|best| best.route == link.route)
    }
}

/// Tells one of the other seat's devices from another, whatever the transport.
fn device(link: &Link) -> (Option<Token>, Option<u64>) {
    (link.secret(), link.channel().and_then(|channel| channel.device_epoch))
}
