use std::time::Duration;

use super::*;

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
        dialer.wants_lookup(Contact::None, now) && dialer.looked_up(answer, None, now)
    };
    span.filter(|&second| dials_at(second)).collect()
}

#[test]
fn waiting_alone_keeps_one_socket_and_an_outage_replaces_it() {
    let mut dialer = Dialer::default();
    assert_eq!(dials(&mut dialer, Ok(&room(None)), 0..600), [0]);
    assert_eq!(dialer.status(Contact::None, Seat::Host, false), Status::Waiting);
    assert_eq!(dialer.status(Contact::None, Seat::Guest, false), Status::CheckCode);
    assert_eq!(dialer.status(Contact::None, Seat::Guest, true), Status::Away);
    assert!(dials(&mut dialer, Err(LookupError::Unreachable), 600..660).is_empty());
    assert_eq!(dialer.status(Contact::None, Seat::Host, true), Status::Unreachable);
    assert_eq!(dials(&mut dialer, Ok(&room(None)), 660..700).len(), 1);
}

#[test]
fn a_handshake_that_hangs_is_named_and_retried() {
    for (awake, status) in [(true, Status::NoRoute), (false, Status::Away)] {
        let mut dialer = Dialer::default();
        dials(&mut dialer, Ok(&room(Some(awake))), 0..10);
        assert_eq!(dialer.status(Contact::None, Seat::Host, true), Status::Reconnecting);
        assert_eq!(dials(&mut dialer, Ok(&room(Some(awake))), 10..120).len(), 2);
        assert_eq!(dialer.status(Contact::None, Seat::Host, true), status);
    }
}

#[test]
fn a_socket_is_replaced_when_the_server_forgets_it_or_the_friend_falls_silent() {
    let mut dialer = Dialer::default();
    assert_eq!(dials(&mut dialer, Ok(&RoomInfo::default()), 0..10), [0, 7]);
    let later = Duration::from_secs(11);
    assert!(!dialer.wants_lookup(Contact::Present, later));
    assert!(!dialer.looked_up(Ok(&room(Some(true))), Some("an earlier socket"), later));
    assert!(dialer.looked_up(Ok(&room(Some(true))), Some("other"), later));
}
