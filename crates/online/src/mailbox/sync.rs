//! Leaving sync messages for an absent friend, and fetching the friend's.

use super::{Job, MailboxClient, Purpose};
use crate::replica::{Replica, Revision};
use crate::sync_message::SyncMessage;
use crate::wire::{MAX_SYNC_MESSAGE, MailboxReply};
use crate::{DeliveryError, Incident, Session, Token};

/// A sync message repeats this many entries that the friend had, in case its device has lost them.
const OVERLAP: usize = 4;

/// This seat's sync message, and the state that it was made from. `None` if it is too long.
pub struct SealedSync((Revision, usize, bool), Option<String>);

fn seal(me: &Replica, secret: Token) -> Option<String> {
    let whole = me.peer_state.is_shared.then_some(0).into_iter();
    whole
        .chain([me.news_start().saturating_sub(OVERLAP)])
        .map(|from| me.write(from).encrypt(secret, me.seat))
        .find(|it| it.len() <= MAX_SYNC_MESSAGE)
}

impl MailboxClient {
    pub(super) fn sync_jobs(&mut self, session: &Session) -> Vec<Job> {
        let (me, mut jobs) = (&session.replica, Vec::new());
        if me.peer_state.has_moved() {
            return jobs;
        }
        let job = |secret, text| {
            let mut job = Job::new(Purpose::Sync(me.last_mac()), secret);
            job.put[me.seat as usize] = text;
            job
        };
        // A guest who is only looking at an invitation leaves nothing.
        if let Some(secret) = me.proved_secret().or(me.last_mac().and(me.secret)) {
            // Another device's message in this seat's slot must be read before it is replaced.
            let (is_read, news) = (self.mailboxes.contains_key(&secret), session.news_to_push());
            let mut text = None;
            if is_read && (news.is_some() || session.needs_mailbox()) {
                let state = (me.revision(), me.news_start(), me.is_diverged);
                self.sealed.take_if(|earlier| earlier.0 != state);
                text = self
                    .sealed
                    .get_or_insert_with(|| SealedSync(state, seal(me, secret)))
                    .1
                    .clone();
                self.error = text.as_ref().map_or(Some(DeliveryError::TooLarge), |_| self.error);
            }
            let (polls, notify) = (session.route().is_none(), news.filter(|_| text.is_some()));
            jobs.push(Job { polls, notify, subscribes: true, ..job(secret, text) });
        }
        let visitors = me.peer_state.pending_guests.iter();
        jobs.extend(visitors.map(|&secret| Job { polls: true, ..job(secret, None) }));
        let dismiss =
            |&secret| job(secret, Some(SyncMessage::dismissal().encrypt(secret, me.seat)));
        jobs.extend(me.peer_state.retired.iter().map(dismiss));
        jobs
    }

    /// Takes in both sync messages, this seat's first, since the friend's may build on it.
    pub(super) fn read_sync(
        &mut self,
        session: &mut Session,
        job: &Job,
        mac: Option<Token>,
        reply: &MailboxReply,
        tags: &mut [Option<Token>; 2],
    ) {
        let (me, secret) = (&mut session.replica, job.secret);
        let (seat, own) = (me.seat, me.seat as usize);
        if me.secret == Some(secret) {
            self.subscribed = Some(reply.subscribed);
            me.peer_state.notified = job.notify.map_or(me.peer_state.notified, |_| mac);
            if job.put[own].is_some() && !reply.closed {
                me.peer_state.mailed = mac;
            } else if reply.slots[own].as_ref().is_none_or(|slot| slot.text.is_some()) {
                // One that was left out is as it was last seen.
                let sync = reply.text(own).and_then(|it| SyncMessage::decrypt(it, secret, seat));
                let actions = sync.iter().flat_map(|sync| sync.entries.iter().chain(&sync.pending));
                me.peer_state.mailed = actions.rev().find(|it| it.by == seat).map(|it| it.mac);
                sync.iter().for_each(|sync| me.read_own(sync));
            }
        }
        let incident =
            match reply.text(1 - own).map(|it| SyncMessage::decrypt(it, secret, seat.other())) {
                Some(Some(sync)) => session.read(secret, &sync).err().map(Incident::Peer),
                Some(None) => Some(Incident::DamagedMessage),
                None => None,
            };
        session.replica.incidents.extend(incident);
        if session.replica.is_behind || session.replica.log.is_none() {
            // It may fit later.
            tags[1 - own] = None;
        }
    }
}
