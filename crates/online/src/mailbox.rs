//! Leaving sync messages with the server for an absent friend, and fetching the friend's.

use std::time::Duration;

use super::replica::{Replica, Revision};
use super::sync_message::SyncMessage;
use super::wire::{MAX_SYNC_MESSAGE, MailboxReply, MailboxRequest, Slot, message_tag};
use super::{DeliveryError, Incident, Session, Token};

const POLL: Duration = Duration::from_secs(5);
const POLL_PENDING_GUEST: Duration = Duration::from_secs(15);
const AFTER_FAILURE: Duration = Duration::from_secs(3);
const AFTER_REFUSAL: Duration = Duration::from_secs(60);
/// A sync message repeats this many entries that the friend had, in case its device has lost them.
const OVERLAP: usize = 4;

/// Shared with one friend, pending guest or retired device.
struct Mailbox {
    secret: Token,
    /// The tags of each seat's sync message as last seen, once it has been read.
    tags: Option<[Option<Token>; 2]>,
    next_read: Duration,
    /// This seat's sync message and its tag, for that state and first entry. `None` if it is too
    /// long.
    encrypted: Option<((Revision, usize, bool), Option<(String, Token)>)>,
}

#[derive(Default)]
pub struct MailboxClient {
    mailboxes: Vec<Mailbox>,
    /// The mailbox's secret, and the last MAC of the sync message that is being put.
    on_the_way: Option<(Token, Option<Option<Token>>)>,
    next_request: Duration,
    next_put: Duration,
    /// Why a sync message is not in the mailbox, if it is not.
    pub delivery_error: DeliveryError,
    /// Whether to leave the sync messages unread, since they could not be stored.
    pub is_deaf: bool,
}

/// `None` if it would be too long for the mailbox.
pub fn encrypted_sync(me: &Replica, secret: Token) -> Option<String> {
    if me.peer_state.retired.contains(&secret) {
        return Some(SyncMessage::dismissal().encrypt(secret, me.seat));
    }
    let starts = me.peer_state.is_shared.then_some(0).into_iter();
    let starts = starts.chain([me.news_start().saturating_sub(OVERLAP)]);
    starts
        .map(|from| me.write(secret, from).encrypt(secret, me.seat))
        .find(|it| it.len() <= MAX_SYNC_MESSAGE)
}

pub fn request(secret: Token, put: [Option<String>; 2]) -> MailboxRequest {
    MailboxRequest { key: secret.derive("mailbox"), put, ..MailboxRequest::default() }
}

impl Mailbox {
    /// This seat's sync message, unless the mailbox holds it already.
    fn unmailed(&mut self, me: &Replica) -> Result<Option<String>, DeliveryError> {
        let state = (me.revision(), me.news_start(), me.is_diverged);
        self.encrypted.take_if(|(earlier, _)| *earlier != state);
        let encrypt = || encrypted_sync(me, self.secret).map(|it| (it.clone(), message_tag(&it)));
        let (_, sync) = self.encrypted.get_or_insert_with(|| (state, encrypt()));
        let (sync, tag) = sync.as_ref().ok_or(DeliveryError::TooLarge)?;
        let held = self.tags.and_then(|tags| tags[me.seat as usize]);
        Ok((held != Some(*tag)).then(|| sync.clone()))
    }
}

impl MailboxClient {
    /// Report what comes of it to `answered` before asking again.
    pub fn next_request(&mut self, session: &Session, now: Duration) -> Option<MailboxRequest> {
        let me = &session.replica;
        if self.on_the_way.is_some() || now < self.next_request || me.peer_state.has_moved() {
            return None;
        }
        let secrets: Vec<Token> =
            me.secrets().chain(me.peer_state.retired.iter().copied()).collect();
        self.mailboxes.retain(|mailbox| secrets.contains(&mailbox.secret));
        let may_put = now >= self.next_put;
        let is_alone = session.route().is_none();
        for secret in secrets {
            let is_friend = me.secret == Some(secret);
            let is_retired = me.peer_state.retired.contains(&secret);
            let mailbox = mailbox(&mut self.mailboxes, secret);
            let mut put = [None, None];
            // Another device's sync message in this seat's slot must be read before it is replaced.
            if may_put
                && (is_retired || is_friend && mailbox.tags.is_some() && session.needs_mailbox())
            {
                match mailbox.unmailed(me) {
                    Ok(sync) => put[me.seat as usize] = sync,
                    Err(delivery_error) => self.delivery_error = delivery_error,
                }
            }
            let puts = put[me.seat as usize].is_some();
            let is_due =
                mailbox.tags.is_none() || now >= mailbox.next_read && (is_alone || !is_friend);
            if puts || is_due && !is_retired {
                mailbox.next_read = now + if is_friend { POLL } else { POLL_PENDING_GUEST };
                self.on_the_way = Some((secret, puts.then(|| me.last_mac())));
                let known = mailbox.tags.unwrap_or_default();
                return Some(MailboxRequest { known, ..request(secret, put) });
            }
        }
        None
    }

    /// Status 0 stands for no reply. Returns what the player should be told.
    pub fn answered(
        &mut self,
        session: &mut Session,
        (status, body): (u16, &str),
        now: Duration,
    ) -> Option<Incident> {
        let (secret, put) = self.on_the_way.take()?;
        let Some(MailboxReply { slots, .. }) = MailboxReply::from_reply(status, body) else {
            self.failed(status, now);
            return None;
        };
        if put.is_some() {
            self.delivery_error = DeliveryError::default();
        }
        let me = &mut session.replica;
        if let Some(mac) = put.filter(|_| me.secret == Some(secret)) {
            me.peer_state.mailed = mac;
        }
        let friends_slot = me.seat.other() as usize;
        let mut tags = slots.each_ref().map(|slot| slot.as_ref().map(|slot| slot.tag));
        let incident = if self.is_deaf { None } else { open_mailbox(session, secret, &slots) };
        if session.replica.is_behind || session.replica.log.is_none() {
            // It may fit later.
            tags[friends_slot] = None;
        }
        mailbox(&mut self.mailboxes, secret).tags = Some(tags);
        incident
    }

    fn failed(&mut self, status: u16, now: Duration) {
        self.delivery_error = match status {
            413 => DeliveryError::TooLarge,
            507 => DeliveryError::MailboxFull,
            _ => DeliveryError::Offline,
        };
        if self.delivery_error == DeliveryError::Offline {
            self.next_request = now + AFTER_FAILURE;
        } else {
            self.next_put = now + AFTER_REFUSAL;
        }
    }
}

fn mailbox(mailboxes: &mut Vec<Mailbox>, secret: Token) -> &mut Mailbox {
    let index = mailboxes.iter().position(|it| it.secret == secret).unwrap_or_else(|| {
        mailboxes.push(Mailbox { secret, tags: None, next_read: Duration::ZERO, encrypted: None });
        mailboxes.len() - 1
    });
    &mut mailboxes[index]
}

/// Takes in both sync messages, this seat's first, since the friend's may build on it.
pub fn open_mailbox(
    session: &mut Session,
    secret: Token,
    slots: &[Option<Slot>; 2],
) -> Option<Incident> {
    let me = &mut session.replica;
    let seat = me.seat;
    let own = slots[seat as usize].as_ref().map(|slot| slot.text.as_deref());
    // One that was left out is as it was last seen.
    if me.secret == Some(secret) && own != Some(None) {
        let own = own.flatten().and_then(|text| SyncMessage::decrypt(text, secret, seat));
        let actions = own.iter().flat_map(|sync| sync.entries.iter().chain(&sync.pending));
        me.peer_state.mailed = actions.rev().find(|entry| entry.by == seat).map(|entry| entry.mac);
        if let Some(sync) = &own {
            me.read_own(sync);
        }
    }
    let text = slots[seat.other() as usize].as_ref()?.text.as_deref()?;
    match SyncMessage::decrypt(text, secret, seat.other()) {
        Some(sync) => session.read(secret, &sync).err().map(Incident::Peer),
        None => Some(Incident::DamagedMessage),
    }
}
