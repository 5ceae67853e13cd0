//! How a room stands for a player who is not in it.

use janggi_rules::Position;

use super::replica::Replica;
use super::{Membership, Nickname};

/// The most pressing first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "testing", derive(strum::VariantArray))]
pub enum Turn {
    Yours,
    RematchAsked,
    /// The player has yet to accept the friend's invitation.
    Invited,
    /// Someone asked for a seat while the player was away.
    Missed,
    /// The game has ended, and the player has not seen how.
    JustEnded,
    Friends,
    RematchProposed,
    /// The room has a shared study, and no game.
    Study,
    /// The friend has not come yet, or the game has not reached this device.
    Unknown,
    /// Another device has the seat.
    Elsewhere,
    Over,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub turn: Turn,
    /// When the last action was made, in seconds since 1970.
    pub since: Option<u64>,
    pub friend: Nickname,
    /// The number of the present game, counted from 0.
    pub game: usize,
    /// How many games this player and the friend have won.
    pub wins: [usize; 2],
    /// Whether an action of this player's is neither with the friend nor in the mailbox.
    pub is_unsent: bool,
    /// Of the present game.
    pub position: Position,
}

impl Summary {
    /// `None` if the stored history is not a possible one.
    pub fn of(stored: &Membership) -> Option<Summary> {
        let me = Replica::new(stored).ok()?;
        let (seat, state, series) = (me.seat, &me.peer_state, me.series());
        let turn = match &series {
            _ if state.has_moved() || state.is_replaced => Turn::Elsewhere,
            Some(_) if me.is_invited() => Turn::Invited,
            Some(it) if it.rematch_proposer == Some(seat.other()) => Turn::RematchAsked,
            Some(it) if it.awaits(seat) && !state.is_for_study => Turn::Yours,
            _ if state.unseen.request => Turn::Missed,
            None => Turn::Unknown,
            Some(_) if state.is_for_study => Turn::Study,
            Some(it) if it.rematch_proposer.is_some() => Turn::RematchProposed,
            Some(it) if it.awaits(seat.other()) => Turn::Friends,
            Some(_) if state.unseen.action => Turn::JustEnded,
            Some(_) => Turn::Over,
        };
        Some(Summary {
            turn,
            since: state.acted,
            friend: me.friends_name().clone(),
            game: series.as_ref().map_or(0, |series| series.game),
            wins: [seat, seat.other()].map(|seat| series.as_ref().map_or(0, |it| it.wins(seat))),
            position: series.as_ref().map(|it| *it.table.game().position()).unwrap_or_default(),
            is_unsent: !me.is_delivered() && !me.is_mailed() && turn != Turn::Elsewhere,
        })
    }
}
