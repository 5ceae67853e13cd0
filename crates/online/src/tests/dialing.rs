use std::time::Duration;

use super::*;
use crate::clock::Clock;
use crate::dialer::{ActiveTransport, Dialer, Outlook};

fn dialer() -> Dialer {
    let mut dialer = Dialer::default();
    dialer.has_web_rtc = true;
    dialer.aim_at(Some(Token(1)));
    dialer
}

fn room(other: Option<bool>) -> RoomInfo {
    let other =
        other.map(|awake| Occupant { id: "00000000-0000-0000-0000-00000000002a".into(), awake });
    RoomInfo { seated: true, other, ..RoomInfo::default() }
}

/// The seconds at which a new socket is opened, while the server keeps giving one answer.
fn dials(
    dialer: &mut Dialer,
    answer: Result<&RoomInfo, LookupError>,
    span: std::ops::Range<u64>,
) -> Vec<u64> {
    let mut dials_at = |second| {
        let clock = at(second);
        dialer.begin_lookup(ActiveTransport::None, &clock)
            && dialer.looked_up(answer, None, clock.now)
    };
    span.filter(|&second| dials_at(second)).collect()
}

fn at(second: u64) -> Clock {
    let mut clock = Clock::default();
    clock.set(Duration::from_secs(second));
    clock
}

#[test]
fn waiting_alone_keeps_one_socket_and_an_outage_replaces_it() {
    let mut dialer = dialer();
    assert_eq!(dials(&mut dialer, Ok(&room(None)), 0..600), [0]);
    assert_eq!(dialer.outlook, Outlook::Alone);
    assert!(dials(&mut dialer, Err(LookupError::Unreachable), 600..660).is_empty());
    assert_eq!(dialer.outlook, Outlook::Failed(LookupError::Unreachable));
    assert_eq!(dials(&mut dialer, Ok(&room(None)), 660..700).len(), 1);
}

#[test]
fn a_handshake_that_hangs_is_named_and_retried() {
    for (awake, expected) in [(true, Outlook::NoRoute), (false, Outlook::Alone)] {
        let mut dialer = dialer();
        dials(&mut dialer, Ok(&room(Some(awake))), 0..10);
        assert_eq!(dialer.outlook, Outlook::Trying);
        assert_eq!(dials(&mut dialer, Ok(&room(Some(awake))), 10..120).len(), 2);
        assert_eq!(dialer.outlook, expected);
    }
}

#[test]
fn a_socket_is_replaced_when_the_server_forgets_it_or_the_friend_falls_silent() {
    let mut dialer = dialer();
    assert_eq!(dials(&mut dialer, Ok(&RoomInfo::default()), 0..10), [0, 7]);
    assert!(!dialer.begin_lookup(ActiveTransport::Direct, &at(11)));
    for (second, silent, dials) in [(11, 41, false), (12, 42, true)] {
        assert!(dialer.begin_lookup(ActiveTransport::None, &at(second)));
        assert_eq!(
            dialer.looked_up(Ok(&room(Some(true))), Some(Peer(silent)), at(second).now),
            dials
        );
    }
}
