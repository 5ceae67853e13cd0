#![no_main]

use std::time::Duration;

use janggi_online::testing::{Device, FakeNetwork};
use janggi_online::{
    Command, Membership, RoomCode, SpectatorKey, Summary, Terms, Token, UpdateReceiver,
    encrypt_text,
};
use janggi_records::{pack, unpack};

fn exchange(network: &FakeNetwork, ends: &[Device; 2]) {
    for _ in 0..12 {
        network.advance(Duration::from_millis(100));
        ends.iter().for_each(Device::poll);
    }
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

// Each line is a message, sent inside the tunnel. The first byte chooses the sender:
// a friend or a stranger who is asking for a seat, to the host or to the guest; whether the game
// is over, so that a study can be shared; or else a player who speaks to a watcher.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let choice = bytes.first().copied().unwrap_or_default();
    if choice & 16 == 0 {
        return watch(bytes);
    }
    let (network, code) = (FakeNetwork::default(), RoomCode::from_random(1));
    let host = Membership::new(Token(1), Some(Terms::default()));
    let guest = Membership::new(Token(2), None).invited(host.invitation().unwrap());
    let mut ends = [host, guest].map(|seat| Device::enter(&network, code, &seat));
    let actions = [(1, "left"), (0, "inner"), (0, "resign")];
    for (who, action) in actions.into_iter().take(if choice & 8 == 0 { 2 } else { 3 }) {
        exchange(&network, &ends);
        ends[who].act(action);
    }
    exchange(&network, &ends);
    if choice & 4 != 0 {
        ends[1] = Device::enter(&network, code, &Membership::new(Token(3), None));
        exchange(&network, &ends);
        ends[1].tell(Command::AskForSeat);
    }
    for message in bytes.split(|&byte| byte == b'\n') {
        ends[usize::from(choice & 1)].send_raw(message);
        exchange(&network, &ends);
    }
    for end in &ends {
        assert!(Summary::of(&end.stored()).is_some());
        if let Some(shared_study) = end.view().shared_study {
            assert_eq!(unpack(&pack(&shared_study.record)).as_ref(), Ok(&*shared_study.record));
        }
    }
});
