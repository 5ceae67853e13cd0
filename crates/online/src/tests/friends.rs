use super::device::*;
use super::*;
use crate::testing::FakeNetwork;

#[test]
fn a_nickname_is_one_short_line_of_visible_text() {
    let typed = Nickname::parse(" \u{202e}김\u{0} \n <b>\u{200b} ").unwrap();
    assert_eq!(typed.text(), Some("김 <b>"));
    assert_eq!(Nickname::parse("\u{3164}").unwrap().text(), None);
    assert!(Nickname::parse(&"장".repeat(16)).is_some());
    assert_eq!(Nickname::parse(&"장".repeat(17)), None);
    let sent: Nickname = serde_json::from_value(format!("\n{}", "장".repeat(900)).into()).unwrap();
    assert_eq!(sent.to_string(), "장".repeat(16));
}

#[test]
fn a_phrase_is_heard_once_by_any_transport_and_not_too_often() {
    let network = FakeNetwork::default();
    let (mut host, mut guest) = begin(&network);
    host.room.rename(&Nickname::parse("Kim").unwrap());
    host.room.say(Phrase::Hello).unwrap();
    assert!(host.room.say(Phrase::Oops).is_err());
    run(&network, 1, [&mut host, &mut guest]);
    assert_eq!(guest.room.view().friend.text(), Some("Kim"));
    assert_eq!([guest.room.take_phrase(), guest.room.take_phrase()], [Some(Phrase::Hello), None]);

    // A game that was changed to ignore its own limit.
    host.room.lock().session.replica.peer_state.note.say(Phrase::Oops);
    run(&network, 1, [&mut host, &mut guest]);
    assert_eq!(guest.room.take_phrase(), None);

    let mut stored = guest.stop();
    run(&network, 5, [&mut host]);
    host.room.say(Phrase::Later).unwrap();
    run(&network, 1, [&mut host]);
    drop(host);
    for expected in [Some(Phrase::Later), None] {
        let mut guest = Device::start(&network, stored);
        run(&network, 1, [&mut guest]);
        assert_eq!(guest.room.take_phrase(), expected);
        stored = guest.stop();
    }
}
