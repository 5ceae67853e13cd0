//! Leaving letters with the server for an absent friend, and fetching the friend's.

use std::time::Duration;

use super::letter::Letter;
use super::replica::{Replica, Revision};
use super::wire::{MAX_LETTER, PostReply, PostRequest, Slot, letter_tag};
use super::{Holdup, Incident, Session, Token};

const POLL: Duration = Duration::from_secs(5);
const POLL_RIVAL: Duration = Duration::from_secs(15);
const AFTER_FAILURE: Duration = Duration::from_secs(3);
const AFTER_REFUSAL: Duration = Duration::from_secs(60);
/// A letter repeats this many entries that the friend had, in case its device has lost them.
const OVERLAP: usize = 4;

/// Shared with one friend, rival or retired device.
struct Mailbox {
    secret: Token,
    /// The tags of each seat's letter as last seen, once it has been read.
    tags: Option<[Option<Token>; 2]>,
    next_read: Duration,
    /// This seat's letter and its tag, for that state and first entry. `None` if it is too long.
    sealed: Option<((Revision, usize, bool), Option<(String, Token)>)>,
}

#[derive(Default)]
pub struct Postman {
    mailboxes: Vec<Mailbox>,
    /// The mailbox's secret, and the last seal of the letter that is being put.
    on_the_way: Option<(Token, Option<Option<Token>>)>,
    next_request: Duration,
    next_put: Duration,
    /// Why a letter is not in the post, if it is not.
    pub holdup: Holdup,
    /// Whether to leave the letters unread, since they could not be stored.
    pub is_deaf: bool,
}

/// `None` if it would be too long for the post.
pub fn sealed_letter(me: &Replica, secret: Token) -> Option<String> {
    if me.ties.retired.contains(&secret) {
        return Some(Letter::dismissal().seal(secret, me.seat));
    }
    let starts = me.ties.is_shared.then_some(0).into_iter();
    let starts = starts.chain([me.news_start().saturating_sub(OVERLAP)]);
    starts
        .map(|from| me.write(secret, from).seal(secret, me.seat))
        .find(|it| it.len() <= MAX_LETTER)
}

pub fn request(secret: Token, put: [Option<String>; 2]) -> PostRequest {
    PostRequest { key: secret.derive("mailbox"), put, known: [None; 2] }
}

impl Mailbox {
    /// This seat's letter, unless the mailbox holds it already.
    fn unposted(&mut self, me: &Replica) -> Result<Option<String>, Holdup> {
        let state = (me.revision(), me.news_start(), me.is_diverged);
        self.sealed.take_if(|(earlier, _)| *earlier != state);
        let seal = || sealed_letter(me, self.secret).map(|it| (it.clone(), letter_tag(&it)));
        let (_, letter) = self.sealed.get_or_insert_with(|| (state, seal()));
        let (letter, tag) = letter.as_ref().ok_or(Holdup::NoPost)?;
        let held = self.tags.and_then(|tags| tags[me.seat as usize]);
        Ok((held != Some(*tag)).then(|| letter.clone()))
    }
}

impl Postman {
    /// Report what comes of it to `answered` before asking again.
    pub fn next_request(&mut self, session: &Session, now: Duration) -> Option<PostRequest> {
        let me = &session.replica;
        if self.on_the_way.is_some() || now < self.next_request || me.ties.has_moved() {
            return None;
        }
        let secrets: Vec<Token> = me.secrets().chain(me.ties.retired.iter().copied()).collect();
        self.mailboxes.retain(|mailbox| secrets.contains(&mailbox.secret));
        let may_put = now >= self.next_put;
        let is_alone = session.route().is_none();
        for secret in secrets {
            let is_friend = me.secret == Some(secret);
            let is_retired = me.ties.retired.contains(&secret);
            let mailbox = mailbox(&mut self.mailboxes, secret);
            let mut put = [None, None];
            // Another device's letter in this seat's slot must be read before it is replaced.
            if may_put
                && (is_retired || is_friend && mailbox.tags.is_some() && session.needs_post())
            {
                match mailbox.unposted(me) {
                    Ok(letter) => put[me.seat as usize] = letter,
                    Err(holdup) => self.holdup = holdup,
                }
            }
            let puts = put[me.seat as usize].is_some();
            let is_due =
                mailbox.tags.is_none() || now >= mailbox.next_read && (is_alone || !is_friend);
            if puts || is_due && !is_retired {
                mailbox.next_read = now + if is_friend { POLL } else { POLL_RIVAL };
                self.on_the_way = Some((secret, puts.then(|| me.last_seal())));
                let known = mailbox.tags.unwrap_or_default();
                return Some(PostRequest { known, ..request(secret, put) });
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
        let Some(PostReply { slots }) = PostReply::from_reply(status, body) else {
            self.failed(status, now);
            return None;
        };
        if put.is_some() {
            self.holdup = Holdup::default();
        }
        let me = &mut session.replica;
        if let Some(seal) = put.filter(|_| me.secret == Some(secret)) {
            me.ties.posted = seal;
        }
        let friends_slot = me.seat.other() as usize;
        let mut tags = slots.each_ref().map(|slot| slot.as_ref().map(|slot| slot.tag));
        let incident = if self.is_deaf { None } else { open_mailbox(session, secret, &slots) };
        if session.replica.is_behind || session.replica.ledger.is_none() {
            // It may fit later.
            tags[friends_slot] = None;
        }
        mailbox(&mut self.mailboxes, secret).tags = Some(tags);
        incident
    }

    fn failed(&mut self, status: u16, now: Duration) {
        self.holdup = match status {
            413 => Holdup::NoPost,
            507 => Holdup::PostFull,
            _ => Holdup::Offline,
        };
        if self.holdup == Holdup::Offline {
            self.next_request = now + AFTER_FAILURE;
        } else {
            self.next_put = now + AFTER_REFUSAL;
        }
    }
}

fn mailbox(mailboxes: &mut Vec<Mailbox>, secret: Token) -> &mut Mailbox {
    let index = mailboxes.iter().position(|it| it.secret == secret).unwrap_or_else(|| {
        mailboxes.push(Mailbox { secret, tags: None, next_read: Duration::ZERO, sealed: None });
        mailboxes.len() - 1
    });
    &mut mailboxes[index]
}

/// Takes in both letters, this seat's first, since the friend's may build on it.
pub fn open_mailbox(
    session: &mut Session,
    secret: Token,
    slots: &[Option<Slot>; 2],
) -> Option<Incident> {
    let me = &mut session.replica;
    let seat = me.seat;
    let own = slots[seat as usize].as_ref().map(|slot| slot.letter.as_deref());
    // One that was left out is as it was last seen.
    if me.secret == Some(secret) && own != Some(None) {
        let own = own.flatten().and_then(|text| Letter::open(text, secret, seat));
        let deeds = own.iter().flat_map(|letter| letter.entries.iter().chain(&letter.pending));
        me.ties.posted = deeds.rev().find(|entry| entry.by == seat).map(|entry| entry.seal);
        if let Some(letter) = &own {
            me.read_own(letter);
        }
    }
    let text = slots[seat.other() as usize].as_ref()?.letter.as_deref()?;
    match Letter::open(text, secret, seat.other()) {
        Some(letter) => session.read(secret, &letter).err().map(Incident::Peer),
        None => Some(Incident::DamagedPost),
    }
}
