//! One player's end of a room: who is connected by which transport, and what each must be told.

mod seats;
mod shared_study;

use std::time::Duration;

use super::channel::PeerRole;
use super::clock::Clock;
use super::link::{Link, Received};
use super::message::{Message, Standing};
use super::one_time_link::{LinkState, OneTimeLink};
use super::replica::Replica;
use super::sync_message::SyncMessage;
use super::wire::VERSION;
use super::{
    Delivery, DeliveryError, Incident, Membership, News, Peer, Phrase, RoomAction, Route, Status,
    Token, Violation,
};
use janggi_table::Denial;
use seats::Seating;
pub use shared_study::SharedStudyView;
use shared_study::StudySync;

/// Twice what the relay lets into a room.
const MAX_LINKS: usize = 16;
/// An action that a connected friend has not confirmed by then goes into the mailbox as well.
const TIME_TO_CONFIRM: Duration = Duration::from_millis(700);
/// Until then an action is on its way, and the screen says nothing of it.
const TIME_TO_SEND: Duration = Duration::from_millis(1400);
/// A friend who has not confirmed it by then is taken to be away, and gets a push.
const TIME_TO_PUSH: Duration = Duration::from_secs(3);
const BETWEEN_PHRASES: Duration = Duration::from_secs(3);
/// Shorter, since the network can bring two closer together.
const BETWEEN_HEARD_PHRASES: Duration = Duration::from_secs(2);

pub struct Session {
    pub(super) replica: Replica,
    pub(super) study_sync: StudySync,
    pub(super) clock: Clock,
    links: Vec<Link>,
    seed: Token,
    /// Names this run of the program.
    pub(super) run: Token,
    /// Why there is no friend, if that is known.
    absence: Option<Status>,
    /// Whether this device came without the game, and has yet to hear from the friend.
    pub(super) is_newcomer: bool,
    pub(super) is_away: bool,
    pub(super) seating: Seating,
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
            clock: Clock::default(),
            seed,
            run: seed.derive("run"),
            absence: None,
            is_newcomer: replica.count() == 0,
            is_away: false,
            seating: Seating::default(),
            acted: None,
            next_phrase: Duration::ZERO,
            next_heard_phrase: Duration::ZERO,
            outbox: Vec::new(),
            replica,
        })
    }

    fn random(&mut self) -> Token {
        self.seed = self.seed.derive("next");
        self.seed
    }

    fn live_links(&self) -> impl Iterator<Item = &Link> {
        self.links.iter().filter(|link| link.is_live(&self.replica, &self.clock))
    }

    /// The transport that the game takes now: WebRTC, unless it has stopped answering.
    pub fn route(&self) -> Option<Route> {
        self.live_links().max_by_key(|link| self.rank(link)).map(|link| link.route)
    }

    fn rank(&self, link: &Link) -> (bool, bool, bool) {
        (!link.is_dead(&self.clock), !link.is_slow(&self.clock), link.route.is_direct())
    }

    pub fn has_direct_link(&self) -> bool {
        self.live_links().any(|link| link.route.is_direct())
    }

    /// Whether someone is on the relay, and so needs no WebRTC, even if it is asleep now.
    pub fn has_relayed_link(&self) -> bool {
        self.links.iter().any(|link| !link.route.is_direct())
    }

    /// Whether someone has just connected, and who it is is not yet known.
    pub fn is_greeting(&self) -> bool {
        self.links.iter().any(|link| link.is_greeting(&self.clock))
    }

    /// Whether someone is connected who does not answer.
    pub fn has_silent_visitor(&self) -> bool {
        self.links.iter().any(|link| link.channel().is_none() || link.is_dead(&self.clock))
    }

    /// How things stand, as far as the other devices have said.
    pub fn contact(&self) -> Option<Status> {
        let me = &self.replica;
        let is_fetching = me.is_behind || me.secret.is_some() && me.log.is_none();
        let is_away = self.live_links().map(|link| link.is_away).min();
        // The seat is settled, and the first sync messages are on their way.
        let is_meeting = self.is_newcomer
            && me.proved_secret().or(me.last_mac()).is_some()
            && self.channels().any(|it| it.role != PeerRole::Stranger(Standing::Waiting));
        Some(match (is_away, self.absence.or_else(|| self.seat_status())) {
            _ if me.peer_state.redeeming.is_some() => Status::Fetching,
            _ if me.peer_state.has_moved() => Status::Moved,
            _ if me.is_diverged => Status::Diverged,
            (Some(false), _) if !is_fetching => Status::Connected,
            (Some(true), _) if !is_fetching => Status::Away,
            (None, Some(status)) => status,
            _ if is_meeting && !me.peer_state.is_shared => Status::Connecting,
            _ if is_fetching => Status::Fetching,
            _ if me.is_invited() => Status::Invited,
            _ => return None,
        })
    }

    fn silent_routes(&self) -> impl Iterator<Item = Route> {
        let is_silent = |link: &&Link| link.secret().is_some() && link.is_dead(&self.clock);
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

    fn has_waited(&self, time: Duration) -> bool {
        self.acted.is_none_or(|acted| self.clock.has_reached(acted + time))
    }

    /// Whether the mailbox should hold this player's sync message.
    pub fn needs_mailbox(&self) -> bool {
        self.route().is_none()
            || self.replica.peer_state.is_shared
            || !self.replica.is_delivered() && (self.is_away || self.has_waited(TIME_TO_CONFIRM))
    }

    /// Of this player's last action, unless the friend has seen it or been told.
    pub fn news_to_push(&self) -> Option<News> {
        let me = &self.replica;
        let last =
            me.log.as_ref()?.last_own().filter(|it| me.peer_state.notified != Some(it.mac))?;
        let is_answered = me.friends_last().is_some_and(|it| it.seen > last.seen);
        let is_away = self.contact() != Some(Status::Connected) || self.has_waited(TIME_TO_PUSH);
        (is_away && !is_answered && me.proved_secret().is_some()).then(|| News::of(me, last))?
    }

    /// Of this player's actions or invitation. `error` is what has kept them from the mailbox.
    pub fn delivery(&self, error: Option<DeliveryError>) -> Option<Delivery> {
        let me = &self.replica;
        if me.is_open() {
            return me.peer_state.mailed.map(|_| Delivery::Sent).or(error.map(Delivery::NotSent));
        }
        me.last_mac()?;
        if me.is_delivered() {
            Some(Delivery::Delivered)
        } else if me.is_mailed() {
            Some(Delivery::Sent)
        } else {
            self.has_waited(TIME_TO_SEND).then(|| Delivery::NotSent(error.unwrap_or_default()))
        }
    }

    /// `time` is in seconds since 1970.
    pub fn act(&mut self, action: RoomAction, time: u64) -> Result<(), Denial> {
        self.replica.act(action)?;
        (self.acted, self.replica.peer_state.acted) = (Some(self.clock.now), Some(time));
        Ok(())
    }

    pub fn may_speak(&self) -> bool {
        self.replica.may_act() && self.clock.has_reached(self.next_phrase)
    }

    pub fn say(&mut self, phrase: Phrase) {
        if self.may_speak() {
            self.next_phrase = self.clock.now + BETWEEN_PHRASES;
            self.replica.peer_state.note.say(phrase);
        }
    }

    /// The friend's last phrase, unless it came too soon after the one before.
    pub fn hear_phrase(&mut self) -> Option<Phrase> {
        let phrase = self.replica.peer_state.friend.note.phrase();
        let phrase = phrase.filter(|_| self.clock.now >= self.next_heard_phrase)?;
        self.next_heard_phrase = self.clock.now + BETWEEN_HEARD_PHRASES;
        Some(phrase)
    }

    /// Makes a seat link unless there is one, or ends it.
    pub fn share_seat(&mut self, shares: bool) {
        let (secret, has_seat) =
            (self.random().derive("seat link"), self.replica.ticket().is_some());
        let state = &mut self.replica.peer_state;
        match &mut state.seat_link {
            Some(link) if link.state == LinkState::Open && !shares => {
                link.state = LinkState::Closing
            }
            Some(link) if link.state != LinkState::Ended => {}
            // From now on the mailbox holds the whole history, for the other device.
            link if shares && has_seat => {
                (*link, state.is_shared) = (OneTimeLink::new(secret, LinkState::Open), true);
            }
            _ => {}
        }
    }

    /// Says goodbye, and hears nothing more.
    pub fn leave(&mut self) {
        self.links.iter_mut().for_each(Link::say_goodbye);
        self.collect();
        self.links.clear();
    }

    pub fn set_time(&mut self, now: Duration) {
        self.clock.set(now);
        self.links.iter_mut().for_each(|link| link.excuse(self.clock.slept));
    }

    pub fn connected(&mut self, route: Route) {
        self.disconnected(route);
        if self.links.len() == MAX_LINKS {
            let worth = |link: &Link| (!link.is_dead(&self.clock), link.secret().is_some());
            let least = (0..MAX_LINKS).min_by_key(|&index| worth(&self.links[index]));
            self.links.remove(least.unwrap_or_default());
        }
        let link = Link::new(route, self.random(), self.clock.now);
        self.links.push(link);
    }

    pub fn disconnected(&mut self, route: Route) {
        self.links.retain(|link| link.route != route);
    }

    pub fn doubt(&mut self, route: Route) {
        if let Some(link) = self.links.iter_mut().find(|link| link.route == route) {
            link.doubt(self.clock.now);
        }
    }

    /// Every connection that is, or is not, over WebRTC has been closed from this side.
    pub fn hung_up(&mut self, is_direct: bool) {
        self.links.retain(|link| link.route.is_direct() != is_direct);
        self.outbox.retain(|(route, _)| route.is_direct() != is_direct);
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
    pub fn receive(&mut self, route: Route, packet: &[u8]) {
        let Some(index) = self.links.iter().position(|link| link.route == route) else { return };
        let sender = device(&self.links[index]);
        let result = match self.links[index].receive(packet, self.clock.now) {
            Ok(Received::Nothing) => Ok(()),
            Ok(Received::Absence(absence)) => {
                if absence == Status::Left {
                    // The same device's other transport is as good as closed.
                    self.links.retain(|link| device(link) != sender);
                }
                self.absence = Some(absence);
                Ok(())
            }
            Ok(Received::Message(message)) => self.hear(index, message),
            Err(violation) => Err(violation),
        };
        let violation = result.err().filter(|_| sender.0.is_some());
        self.replica.incidents.extend(violation.map(Incident::Peer));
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
            (Message::Greeting(_), _) => self.seating.has_visitors_news = true,
            (message, PeerRole::Stranger(_)) => self.hear_stranger(index, message),
            // Sent before the other end knew of a change, or needing no answer.
            _ => {}
        }
        Ok(())
    }

    /// A sync message from the other seat, by any transport.
    pub(super) fn read(&mut self, secret: Token, sync: &SyncMessage) -> Result<(), Violation> {
        if sync.version > VERSION {
            self.absence = Some(Status::UpdateHere);
            return Ok(());
        }
        let count = self.replica.count();
        self.replica.read(secret, sync)?;
        if self.replica.secret.is_none() && sync.dismissed {
            (self.absence, self.seating.is_refused) = (None, true);
        } else if self.replica.count() > count {
            self.absence = None;
        }
        Ok(())
    }

    /// Sends everyone whatever they lack. Call it after each change.
    pub fn tick(&mut self) {
        self.sort_out_seats();
        self.is_newcomer &= self.route().is_none();
        if self.replica.is_delivered() && self.contact() == Some(Status::Connected) {
            self.replica.peer_state.notified = self.replica.last_mac();
        }
        for link in &mut self.links {
            link.tick(&self.clock);
            link.share_away(self.is_away);
        }
        for index in 0..self.links.len() {
            let is_best = self.is_best_to_its_device(&self.links[index]);
            let link = &mut self.links[index];
            let channel = link.channel_mut().filter(|it| is_best || !it.has_written());
            if channel.is_some_and(|it| it.write(&self.replica)) && !self.replica.is_delivered() {
                link.expect_answer(self.clock.now);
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
