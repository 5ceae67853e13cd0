//! The client of the server's mailboxes: one request at a time, for whichever of them needs it.

mod links;
mod sync;

use std::collections::BTreeMap;
use std::time::Duration;

use super::json::to_text;
use super::one_time_link::Finding;
use super::wire::{MailboxReply, MailboxRequest, Notify, PushSubscription, Subscribe, message_tag};
use super::{DeliveryError, News, RoomCode, Session, Token};
use sync::SealedSync;

const POLL: Duration = Duration::from_secs(5);
/// While a visitor keeps bringing news.
const HURRIED_POLL: Duration = Duration::from_millis(300);
const AFTER_FAILURE: Duration = Duration::from_secs(3);
const AFTER_REFUSAL: Duration = Duration::from_secs(60);
/// Anyone with the code can use the mailbox that this names, and so it holds only a random mark.
const MISSED_REQUESTS: Token = Token(0);

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    /// With the MAC of this player's last action.
    Sync(Option<Token>),
    Invitation,
    SeatLink,
    Redeeming,
    MissedRequest,
}

/// What a mailbox should hold. It is read once even if that is nothing.
pub struct Job {
    pub purpose: Purpose,
    pub secret: Token,
    pub put: [Option<String>; 2],
    pub closes: bool,
    pub polls: bool,
    pub subscribes: bool,
    pub notify: Option<News>,
}

impl Job {
    pub fn new(purpose: Purpose, secret: Token) -> Job {
        let (put, closes, polls, subscribes, notify) = Default::default();
        Job { purpose, secret, put, closes, polls, subscribes, notify }
    }
}

/// As it was last seen.
struct Mailbox {
    tags: [Option<Token>; 2],
    is_closed: bool,
    subscribed: [bool; 2],
    /// Whether it was given the present subscription, which the server may have refused.
    has_tried_subscribing: bool,
    read: Duration,
}

#[derive(Default)]
pub struct MailboxClient {
    mailboxes: BTreeMap<Token, Mailbox>,
    sealed: Option<SealedSync>,
    on_the_way: Option<Job>,
    next_request: Duration,
    next_put: Duration,
    /// Absent until the device has said whether it has one.
    subscription: Option<Option<PushSubscription>>,
    pub subscribed: Option<[bool; 2]>,
    /// Why a message is not in its mailbox, if it is not.
    pub error: Option<DeliveryError>,
    /// Whether every mailbox holds what it should, or has refused it.
    pub is_idle: bool,
}

impl MailboxClient {
    pub fn subscribe(&mut self, subscription: Option<PushSubscription>) {
        self.subscription = Some(subscription);
        self.mailboxes.values_mut().for_each(|mailbox| mailbox.has_tried_subscribing = false);
    }

    pub fn holds_mail(&self, secret: Token) -> bool {
        self.mailboxes.get(&secret).is_some_and(|mailbox| mailbox.tags[0].is_some())
    }

    fn jobs(&mut self, session: &Session, is_unheard: bool) -> Vec<Job> {
        let me = &session.replica;
        if let Some(redeeming) = me.redeeming_job() {
            return vec![redeeming];
        }
        let mut jobs = self.sync_jobs(session);
        jobs.extend([me.invitation_job(), me.seat_link_job()].into_iter().flatten());
        let mark = is_unheard.then(|| session.run.derive("asked").to_string());
        jobs.push(Job { put: [mark, None], ..Job::new(Purpose::MissedRequest, MISSED_REQUESTS) });
        jobs
    }

    /// `is_unheard` is whether this player has come for a seat, and found nobody to ask.
    pub fn next_request(
        &mut self,
        session: &Session,
        code: RoomCode,
        is_inside: bool,
        is_unheard: bool,
    ) -> Option<MailboxRequest> {
        let (me, clock) = (&session.replica, &session.clock);
        self.is_idle = false;
        if self.on_the_way.is_some() || !clock.has_reached(self.next_request) {
            return None;
        }
        let (may_put, own) = (clock.has_reached(self.next_put), me.seat as usize);
        for mut job in self.jobs(session, is_unheard) {
            let seen = self.mailboxes.get(&job.secret);
            if may_put && seen.is_none_or(|seen| !seen.is_closed) {
                for (put, held) in job.put.iter_mut().zip(seen.map_or([None; 2], |it| it.tags)) {
                    put.take_if(|text| held.is_some_and(|held| held == message_tag(text)));
                }
            } else {
                job = Job { polls: job.polls, ..Job::new(job.purpose, job.secret) };
            }
            job.subscribes &= seen.zip(self.subscription.as_ref()).is_some_and(|(seen, wanted)| {
                let is_same = me.peer_state.subscribed == self.subscription_digest();
                let is_right =
                    wanted.is_some() == seen.subscribed[own] && (is_same || wanted.is_none());
                !is_right && !seen.has_tried_subscribing
            });
            let is_hurried =
                job.purpose == Purpose::Invitation && session.seating.has_visitors_news;
            let pause = if is_hurried { HURRIED_POLL } else { POLL };
            let polls =
                |seen: &Mailbox| job.polls && is_inside && clock.has_reached(seen.read + pause);
            let writes = job.put != [None, None] || job.closes || job.subscribes;
            if writes || job.notify.is_some() || seen.is_none_or(polls) {
                let subscription = self.subscription.clone().flatten();
                let topic = job.notify.map(|news| news.topic(code, me.seat.other()));
                let request = MailboxRequest {
                    key: job.secret.derive("mailbox"),
                    put: job.put.clone(),
                    known: seen.map_or([None; 2], |seen| seen.tags),
                    close: job.closes,
                    subscribe: job.subscribes.then_some(Subscribe { slot: own, subscription }),
                    notify: topic.map(|topic| Notify { slot: 1 - own, topic }),
                };
                self.on_the_way = Some(job);
                return Some(request);
            }
        }
        self.is_idle = true;
        None
    }

    fn subscription_digest(&self) -> Option<Token> {
        self.subscription.as_ref()?.as_ref().map(|it| Token(0).derive(&to_text(it)))
    }

    /// Status 0 stands for no reply.
    pub fn answered(&mut self, session: &mut Session, status: u16, body: &str) {
        let (Some(job), now) = (self.on_the_way.take(), session.clock.now) else { return };
        let Some(reply) = MailboxReply::from_reply(status, body) else {
            // A disk that cannot be written may still be read.
            let is_refused =
                (job.put != [None, None] || job.subscribes) && matches!(status, 413 | 503 | 507);
            self.next_put =
                now + if status == 503 || !is_refused { AFTER_FAILURE } else { AFTER_REFUSAL };
            self.next_request = if is_refused { now } else { now + AFTER_FAILURE };
            self.error = Some(match status {
                413 => DeliveryError::TooLarge,
                507 => DeliveryError::MailboxFull,
                _ => DeliveryError::Offline,
            });
            if job.purpose == Purpose::Invitation {
                session.seating.invitation_read.get_or_insert(Finding::Missing);
            }
            return;
        };
        self.error.take_if(|_| job.put != [None, None]);
        let (me, mut tags) =
            (&mut session.replica, reply.slots.each_ref().map(|it| Some(it.as_ref()?.tag)));
        if job.subscribes {
            me.peer_state.subscribed = self.subscription_digest();
        }
        match job.purpose {
            Purpose::Sync(mac) => self.read_sync(session, &job, mac, &reply, &mut tags),
            Purpose::Invitation => {
                self.subscribed =
                    Some(reply.subscribed).filter(|_| me.is_open()).or(self.subscribed);
                if job.closes {
                    me.peer_state.notified = me.last_mac();
                }
                session.seating.invitation_read = Some(me.read_invitation(job.secret, &reply));
                session.seating.has_visitors_news = false;
            }
            Purpose::SeatLink => me.read_seat_link(job.secret, &reply),
            Purpose::Redeeming => me.read_redeeming(&reply),
            Purpose::MissedRequest => {
                // What was left before this device came is no news, and may be its owner's.
                let tag = tags[0].unwrap_or(Token(0));
                let is_new = me.peer_state.missed.replace(tag).map_or(me.is_open(), |it| it != tag);
                me.peer_state.unseen.request |= is_new && me.can_let_in() && tags[0].is_some();
            }
        }
        let has_tried_subscribing = job.subscribes
            || self.mailboxes.get(&job.secret).is_some_and(|it| it.has_tried_subscribing);
        let MailboxReply { closed: is_closed, subscribed, .. } = reply;
        let seen = Mailbox { tags, is_closed, subscribed, has_tried_subscribing, read: now };
        self.mailboxes.insert(job.secret, seen);
    }
}
