#![no_main]

use janggi_online::{
    Membership, RoomAction, Route, Session, SpectatorKey, Terms, Token, UpdateReceiver,
    encrypt_text,
};
use janggi_records::{pack, unpack};

fn seat(token: u128, terms: Option<Terms>) -> Session {
    Session::new(&Membership::new(Token(token), terms), Token(token + 100)).unwrap()
}

fn exchange(ends: &mut [Session; 2]) {
    for turn in 0..12 {
        for (route, packet) in ends[turn % 2].outgoing() {
            let reader = &mut ends[1 - turn % 2];
            let before = reader.series();
            if reader.receive(route, &packet).is_err() {
                assert_eq!(reader.series(), before);
            }
        }
    }
}

fn meet(mut ends: [Session; 2], id: u32) -> [Session; 2] {
    ends.iter_mut().for_each(|end| end.connected(Route::Relayed(id)));
    exchange(&mut ends);
    ends
}

/// Each line is a spectator update that a player has signed, and also a packet that nobody has.
fn watch(bytes: &[u8]) {
    let key = SpectatorKey(Token(9));
    let mut receiver = UpdateReceiver::new(key.watch_key());
    receiver.joined(0);
    for line in bytes.split(|&byte| byte == b'\n') {
        let before = receiver.shown.clone();
        receiver.receive(0, line).ok();
        assert_eq!(receiver.shown, before);
        let packets = encrypt_text(&String::from_utf8_lossy(line), &receiver.key, &key.signer());
        if packets.iter().try_for_each(|packet| receiver.receive(0, packet)).is_err() {
            assert_eq!(receiver.shown, before);
        }
    }
}

// Each line is a message of version 2, sent inside the tunnel. The first byte chooses the sender:
// a friend or a stranger who is asking for a seat, to the host or to the guest; whether the game
// is over, so that a study can be shared; or else a player who speaks to a watcher.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let choice = bytes.first().copied().unwrap_or_default();
    if choice & 16 == 0 {
        return watch(bytes);
    }
    let mut ends = meet([seat(1, Some(Terms::default())), seat(2, None)], 0);
    for (who, action) in [(1, "left"), (0, "inner")] {
        ends[who].act(action.to_owned().try_into().unwrap()).unwrap();
        exchange(&mut ends);
    }
    if choice & 8 != 0 {
        ends[0].act(RoomAction::Resign).unwrap();
        exchange(&mut ends);
    }
    if choice & 4 != 0 {
        let [mut host, _] = ends;
        host.disconnected(Route::Relayed(0));
        ends = meet([host, seat(3, None)], 1);
        ends[1].ask_for_seat();
    }
    for message in bytes.split(|&byte| byte == b'\n') {
        ends[usize::from(choice & 1)].send_raw(message);
        exchange(&mut ends);
    }
    for end in &ends {
        assert!(Session::new(&end.membership(), Token(0)).is_ok());
        if let Some(shared_study) = end.shared_study(end.series().as_ref()) {
            assert_eq!(unpack(&pack(&shared_study.record)).as_ref(), Ok(&*shared_study.record));
        }
    }
});
