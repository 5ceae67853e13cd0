//! The room as the player sees it.

use super::{Room, Saving};
use crate::dialer::Outlook;
use crate::one_time_link::LinkState;
use crate::{
    Delivery, DeliveryError, Directions, LookupError, Nickname, Seat, SeatLink, SeatRequest,
    Series, SharedStudyView, Status, Token, WatchKey,
};

/// Whether anyone can watch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Watchers {
    /// No link has been made, or it was ended.
    Uninvited,
    /// With the link's key, and how many are there.
    Invited(WatchKey, usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeatLinkStatus {
    None,
    /// The server has yet to take it.
    Making,
    Open(SeatLink),
    /// It still works, until the server has answered.
    Ending,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RoomView {
    /// How many commands it has taken in.
    pub commands: u64,
    /// It changes if the other player grants this device another seat.
    pub seat: Seat,
    pub seat_key: String,
    pub status: Status,
    /// Known once the server has answered.
    pub directions: Option<Directions>,
    /// The server's key for Web Push.
    pub push_key: Option<String>,
    /// Present once there is a friend, or an invitation to accept.
    pub series: Option<Series>,
    /// The secret of the invitation's link, until someone has taken the seat.
    pub invitation: Option<Token>,
    /// Whether this is a host who has no guest yet.
    pub awaits_guest: bool,
    pub may_act: bool,
    pub may_speak: bool,
    /// Of this player's last action, or of a host's invitation.
    pub delivery: Option<Delivery>,
    pub friend: Nickname,
    /// Whether the server has a push subscription for each seat, once it has said.
    pub subscribed: Option<[bool; 2]>,
    /// Whether this device can ask for the seat that it was refused.
    pub can_ask: bool,
    /// The number of this player's request for a seat, while it stands.
    pub own_number: Option<u32>,
    /// A stranger's, for the other seat.
    pub seat_request: Option<SeatRequest>,
    pub seat_link: SeatLinkStatus,
    /// Whether the room was opened for a study, and so has no game.
    pub is_for_study: bool,
    /// Whether its games start from a position, and so have no arrangements.
    pub has_start: bool,
    /// Absent while a game is live.
    pub shared_study: Option<SharedStudyView>,
    pub watchers: Watchers,
}

impl RoomView {
    /// Whether the game waits for this player.
    pub fn is_awaited(&self) -> bool {
        self.may_act
            && !self.is_for_study
            && self.series.as_ref().is_some_and(|it| it.awaits(self.seat))
    }
}

impl Room {
    pub fn view(&self) -> RoomView {
        let (view, series) = (self.outline(), self.session.replica.series());
        let mut shared_study = self.session.shared_study(series.as_ref());
        shared_study.iter_mut().for_each(|it| it.may_edit &= !self.is_elsewhere);
        RoomView { series, shared_study, ..view }
    }

    /// Without the games and the study, which take long to copy.
    pub(super) fn outline(&self) -> RoomView {
        let (session, me, status) = (&self.session, &self.session.replica, self.status());
        let is_here = !matches!(status, Status::Elsewhere | Status::Moved);
        let is_unsaved = matches!(self.saving, Saving::Failed(_));
        let error = is_unsaved.then_some(DeliveryError::Unsaved).or(self.mailbox.error);
        let seat_link = match me.peer_state.seat_link.map(|link| (link.state, link.secret)) {
            Some((LinkState::Open, secret)) if self.mailbox.holds_mail(secret) => {
                SeatLinkStatus::Open(SeatLink::new(me.seat, secret))
            }
            Some((LinkState::Open, _)) => SeatLinkStatus::Making,
            Some((LinkState::Closing, _)) => SeatLinkStatus::Ending,
            Some((LinkState::Ended, _)) | None => SeatLinkStatus::None,
        };
        let key = me.peer_state.watchers.key;
        let watchers = match (key, self.broadcaster.as_ref().filter(|it| Some(it.key) == key)) {
            (_, Some(it)) => Watchers::Invited(it.watch_key, it.watchers.len()),
            (Some(key), None) => Watchers::Invited(key.watch_key(), 0),
            (None, None) => Watchers::Uninvited,
        };
        RoomView {
            commands: self.commands,
            seat: me.seat,
            seat_key: me.seat_key(),
            status,
            directions: self.server.as_ref().map(|(_, directions)| directions.clone()),
            push_key: self.push_key.clone(),
            series: None,
            invitation: me.open_invitation(),
            awaits_guest: me.is_open(),
            may_act: me.may_act() && is_here,
            may_speak: session.may_speak() && is_here,
            delivery: session.delivery(error).filter(|_| is_here),
            friend: me.friends_name().clone(),
            subscribed: self.mailbox.subscribed,
            can_ask: session.can_ask() && is_here,
            own_number: session.own_number(),
            seat_request: session.seat_request().filter(|_| is_here),
            seat_link,
            is_for_study: me.peer_state.is_for_study,
            has_start: me.log.as_ref().is_some_and(|log| log.terms().start.is_some()),
            shared_study: None,
            watchers,
        }
    }

    /// What the other devices have said comes first, then the server, then WebRTC.
    pub(super) fn status(&self) -> Status {
        let (session, me, relay) = (&self.session, &self.session.replica, &self.relay);
        let contact = session.contact();
        let is_reading =
            me.open_invitation().is_some() && session.seating.invitation_read.is_none();
        let connecting =
            if session.is_newcomer { Status::Connecting } else { Status::Reconnecting };
        match (contact, self.dialer.outlook) {
            _ if self.is_elsewhere => Status::Elsewhere,
            (Some(status), _) if !matches!(status, Status::Fetching | Status::Invited) => status,
            (_, Outlook::Failed(LookupError::UpdateHere)) => Status::UpdateHere,
            (_, Outlook::Failed(LookupError::UpdateThere)) => Status::UpdateThere,
            (_, Outlook::Failed(LookupError::UpdateServer)) => Status::UpdateServer,
            (_, Outlook::Failed(LookupError::NoServer)) if me.secret.is_none() => Status::NoServer,
            (_, Outlook::Failed(LookupError::Unreachable | LookupError::NoServer)) => {
                Status::Unreachable
            }
            (_, Outlook::Failed(LookupError::Busy)) if !relay.is_open() => Status::Busy,
            (Some(status), _) => status,
            (_, Outlook::Trying) if self.server.is_none() => connecting,
            _ if me.is_open() && (session.has_visitor() || relay.has_visitor(&session.clock)) => {
                Status::OnTheirWay
            }
            _ if me.is_open() => Status::Waiting,
            _ if relay.is_opening() || session.is_greeting() || is_reading => connecting,
            _ if me.secret.is_none() && relay.is_blocked() => Status::NoRoute,
            _ if me.secret.is_none() && session.has_silent_visitor() => Status::Unanswered,
            _ if me.secret.is_none() => Status::NobodyHere,
            _ if session.has_relayed_link() => Status::Away,
            _ if relay.is_blocked() && !self.dialer.has_web_rtc => Status::NoWebRtc,
            (_, Outlook::NoRoute) => Status::NoRoute,
            (_, Outlook::Trying) if !relay.is_open() => connecting,
            _ => Status::Away,
        }
    }
}
