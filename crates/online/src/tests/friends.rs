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
    let (host, guest) = begin(&network);
    host.rename("Kim");
    host.tell(Command::Say(Phrase::Hello));
    host.tell(Command::Say(Phrase::Oops));
    run(&network, 1, [&host, &guest]);
    assert_eq!(guest.view().friend.text(), Some("Kim"));
    assert_eq!(guest.take_phrases(), [Phrase::Hello]);

    // A game that was changed to ignore its own limit.
    host.state().room.session.replica.peer_state.note.say(Phrase::Oops);
    host.hide(false);
    run(&network, 1, [&host, &guest]);
    assert_eq!(guest.take_phrases(), []);

    let mut stored = guest.stop();
    run(&network, 5, [&host]);
    host.tell(Command::Say(Phrase::Later));
    run(&network, 1, [&host]);
    drop(host);
    check(&network, &mut stored);
    for expected in [vec![Phrase::Later], vec![]] {
        let guest = Device::start(&network, stored);
        run(&network, 1, [&guest]);
        assert_eq!(guest.take_phrases(), expected);
        stored = guest.stop();
    }
}

#[test]
fn the_player_hears_of_each_action_once_and_may_name_the_friend() {
    let network = FakeNetwork::default();
    let (host, guest) = begin(&network);
    guest.state().events.clear();
    guest.tell(Command::NameFriend(Nickname::parse("Grandpa").unwrap()));
    host.rename("Kim");
    host.act("a4a5");
    run(&network, 30, [&host, &guest]);
    assert_eq!(guest.state().events, [Event::FriendActed(action("a4a5"), Some(News::YourMove))]);
    assert_eq!(Summary::of(&guest.stored()).unwrap().friend.text(), Some("Grandpa"));
    guest.tell(Command::NameFriend(Nickname::default()));
    assert_eq!(guest.view().friend.text(), Some("Kim"));
}
