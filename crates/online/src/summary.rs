//! How a room stands for a player who is not in it.

use std::future::poll_fn;

use super::mailbox::{encrypted_sync, open_mailbox, request};
use super::wire::{MailboxReply, MailboxRequest};
use super::{
    Membership, Nickname, RoomCode, ServerUrl, Session, Token, Transport, TransportEvent, json,
};

/// The most pressing first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Turn {
    Yours,
    /// The game has ended, and the player has not seen how.
    JustEnded,
    Friends,
    /// The room has a shared study, and no game.
    Study,
    /// The friend has not come yet, or the game has not reached this device.
    Unknown,
    /// There is nothing to come back for.
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub turn: Turn,
    pub friend: Nickname,
    /// Whether an action of this player's is neither with the friend nor in the mailbox.
    pub is_unsent: bool,
}

impl Summary {
    /// `None` if the stored history is not a possible one.
    pub fn of(stored: &Membership) -> Option<Summary> {
        Session::new(stored, Token(0)).ok().as_ref().map(Summary::of_session)
    }

    fn of_session(session: &Session) -> Summary {
        let me = &session.replica;
        let is_gone = me.peer_state.has_moved() || me.secret.is_none() && me.log.is_none();
        let turn = match me.series() {
            _ if is_gone => Turn::Over,
            None => Turn::Unknown,
            Some(_) if me.peer_state.is_for_study => Turn::Study,
            Some(series) if series.awaits(me.seat) => Turn::Yours,
            Some(series) if series.awaits(me.seat.other()) => Turn::Friends,
            Some(_) => Turn::Over,
        };
        let is_unmailed = !me.is_delivered() && me.peer_state.mailed != me.last_mac();
        let is_unsent = !is_gone && turn != Turn::Study && is_unmailed;
        Summary { turn, friend: me.peer_state.friend.note.name.clone(), is_unsent }
    }
}

/// The summary with whatever waits in the mailbox. It also mails this player's sync message again
/// if the server has lost it. Nothing is stored, so the friend is not told that anything was read.
pub async fn check_mailbox(
    code: RoomCode,
    stored: Membership,
    mut transport: impl Transport,
) -> Option<Summary> {
    let mut session = Session::new(&stored, Token(0)).ok()?;
    let (before, as_stored) = (Summary::of_session(&session), session.replica.clone());
    let secret = as_stored.secret?;
    transport.look_up();
    let found = loop {
        if let TransportEvent::LookedUp(lookup) = poll_fn(|it| transport.poll(it)).await {
            break lookup.ok()?;
        }
    };
    let reply =
        exchange(&mut transport, &found.server, code, request(secret, [None, None])).await?;
    open_mailbox(&mut session, secret, &reply.slots);
    let mut summary = Summary::of_session(&session);
    if summary.is_unsent {
        let mut put = [None, None];
        put[stored.seat as usize] = Some(encrypted_sync(&as_stored, secret)?);
        let reply = exchange(&mut transport, &found.server, code, request(secret, put)).await;
        summary.is_unsent = reply.is_none();
    }
    if summary.turn == Turn::Over && before.turn <= Turn::Friends && session.replica.may_act() {
        summary.turn = Turn::JustEnded;
    }
    Some(summary)
}

async fn exchange(
    transport: &mut impl Transport,
    server: &ServerUrl,
    code: RoomCode,
    request: MailboxRequest,
) -> Option<MailboxReply> {
    transport.post(server.mailbox(code), json::to_text(&request));
    loop {
        if let TransportEvent::MailboxAnswered(status, body) =
            poll_fn(|it| transport.poll(it)).await
        {
            return MailboxReply::from_reply(status, &body);
        }
    }
}
