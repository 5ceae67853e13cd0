use std::time::Duration;

use super::*;
use crate::dialer::{ActiveTransport, Dialer, Outlook};
use crate::status::JoinState;

fn dialer() -> Dialer {
    let mut dialer = Dialer::default();
    dialer.has_web_rtc = true;
    dialer
}

fn room(other: Option<bool>) -> RoomInfo {
    let other = other.map(|awake| Occupant { id: "other".into(), awake });
    RoomInfo { seated: true, other, ..RoomInfo::default() }
}

/// The seconds at which a new socket is opened, while the server keeps giving one answer.
fn dials(
    dialer: &mut Dialer,
    answer: Result<&RoomInfo, LookupError>,
    span: std::ops::Range<u64>,
) -> Vec<u64> {
    let mut dials_at = |second| {
        let now = Duration::from_secs(second);
        dialer.wants_lookup(ActiveTransport::None, now) && dialer.looked_up(answer, None, now)
    };
    span.filter(|&second| dials_at(second)).collect()
}

fn statuses(outlook: Outlook) -> [Status; 3] {
    [JoinState::Unmet(Seat::Host), JoinState::Unmet(Seat::Guest), JoinState::Met]
        .map(|progress| Status::of(Contact::None, outlook, progress))
}

#[test]
fn waiting_alone_keeps_one_socket_and_an_outage_replaces_it() {
    let mut dialer = dialer();
    assert_eq!(dials(&mut dialer, Ok(&room(None)), 0..600), [0]);
    assert_eq!(statuses(dialer.outlook), [Status::Waiting, Status::CheckCode, Status::Away]);
    assert!(dials(&mut dialer, Err(LookupError::Unreachable), 600..660).is_empty());
    assert_eq!(statuses(dialer.outlook), [Status::Unreachable; 3]);
    assert_eq!(dials(&mut dialer, Ok(&room(None)), 660..700).len(), 1);
}

#[test]
fn a_handshake_that_hangs_is_named_and_retried() {
    let asleep = [Status::Waiting, Status::Unanswered, Status::Away];
    for (awake, expected) in [(true, [Status::NoRoute; 3]), (false, asleep)] {
        let mut dialer = dialer();
        dials(&mut dialer, Ok(&room(Some(awake))), 0..10);
        assert_eq!(statuses(dialer.outlook)[2], Status::Reconnecting);
        assert_eq!(dials(&mut dialer, Ok(&room(Some(awake))), 10..120).len(), 2);
        assert_eq!(statuses(dialer.outlook), expected);
    }
}

#[test]
fn a_socket_is_replaced_when_the_server_forgets_it_or_the_friend_falls_silent() {
    let mut dialer = dialer();
    assert_eq!(dials(&mut dialer, Ok(&RoomInfo::default()), 0..10), [0, 7]);
    let later = Duration::from_secs(11);
    assert!(!dialer.wants_lookup(ActiveTransport::Direct, later));
    assert!(!dialer.looked_up(Ok(&room(Some(true))), Some("an earlier socket"), later));
    assert!(dialer.looked_up(Ok(&room(Some(true))), Some("other"), later));
}
