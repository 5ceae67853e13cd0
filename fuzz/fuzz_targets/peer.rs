#![no_main]

use janggi::online::{Deed, Membership, Peer, Route, Session, Terms, Token};

const ROUTE: Route = Route::Direct(Peer(0));

// Each line is a packet. They go to two players who have just met in version 1, and to one who
// waits alone.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let seat = |token, terms, seed| {
        Session::new(&Membership::new(Token(token), terms), Token(seed)).unwrap()
    };
    let host = || seat(1, Some(Terms::default()), 11);
    let mut ends = [host(), seat(2, None, 102), host()];
    ends.iter_mut().for_each(|end| end.connected(ROUTE));
    for end in &mut ends[..2] {
        end.outgoing();
        end.receive(ROUTE, br#"{"versions":[1]}"#).unwrap();
    }
    for turn in 0..10 {
        for (_, packet) in ends[turn % 2].outgoing() {
            ends[1 - turn % 2].receive(ROUTE, &packet).unwrap();
        }
    }
    for packet in bytes.split(|&byte| byte == b'\n') {
        for end in &mut ends {
            let before = end.series();
            if end.receive(ROUTE, packet).is_err() {
                assert_eq!(end.series(), before);
            }
            end.outgoing();
        }
    }
    for end in &mut ends {
        assert!(Session::new(&end.membership(), Token(0)).is_ok());
        // Version 1 has no shared study, so nothing said in it can begin one.
        end.act(Deed::Resign).ok();
        assert_eq!(end.review(end.series().as_ref()), None);
    }
});
