//! The invitation's link, and asking with only the code.

use super::device::*;
use super::*;
use crate::json::{encode, to_text};
use crate::message::{Greeting, Message, Standing};
use crate::sealed::{seal, unseal};
use crate::testing::FakeNetwork;
use crate::tunnel::Tunnel;
use serde_json::Value;

fn secret() -> Token {
    hosts_seat().invitation().unwrap()
}

/// The host has left an invitation, and gone.
fn left_invitation(network: &FakeNetwork) -> Membership {
    let host = Device::start(network, hosts_seat());
    host.rename("Kim");
    host.leave();
    run(network, 2, [&host]);
    assert!(host.is_done());
    host.stop()
}

#[test]
fn a_guest_sees_who_invites_and_accepts_while_the_host_is_away() {
    let network = FakeNetwork::default();
    let (mut host, mut guest) = (left_invitation(&network), guests_seat(2));
    assert_eq!(check(&network, &mut host).turn, Turn::Unknown);
    let view = visit(&network, &mut guest, "");
    assert_eq!((view.status, view.friend.text()), (Status::Invited, Some("Kim")));
    assert_eq!(check(&network, &mut guest).turn, Turn::Invited);
    assert_eq!(network.world().mailboxes.values().flatten().flatten().count(), 1);

    let view = visit(&network, &mut guest, "left");
    assert_eq!((view.status, view.delivery), (Status::Away, Some(Delivery::Sent)));
    let summary = check(&network, &mut host);
    assert_eq!((summary.turn, summary.since), (Turn::Yours, Some(1_800_000_000)));
    assert_eq!(visit(&network, &mut host, "").series, view.series);
}

#[test]
fn the_first_to_accept_has_the_seat_and_the_link_then_reads_nothing() {
    let network = FakeNetwork::default();
    let mut host = left_invitation(&network);
    let [first, second] = [2, 3].map(|token| Device::start(&network, guests_seat(token)));
    run(&network, 1, [&first, &second]);
    first.act("left");
    second.act("outer");
    run(&network, 1, [&first, &second]);
    assert_eq!((second.status(), second.view().series), (Status::Full, None));
    assert_eq!(visit(&network, &mut guests_seat(4), "").status, Status::Full);
    assert_eq!(visit(&network, &mut host, "inner").series.unwrap().ply(), 0);
    assert_eq!(host.secret, first.stored().secret);

    let world = network.world();
    for text in world.mailboxes.values().flatten().flatten() {
        for writer in ["offer", "host", "guest"] {
            assert_eq!(unseal::<Value>(Some(text), secret(), writer), None);
        }
    }
    let overheard = String::from_utf8_lossy(&world.overheard.concat()).into_owned();
    assert!([secret(), host.secret.unwrap()].iter().all(|it| !overheard.contains(&it.to_string())));
}

#[test]
fn an_acceptance_that_the_server_lost_is_made_again() {
    let network = FakeNetwork::default();
    let (mut host, mut guest) = (left_invitation(&network), guests_seat(2));
    visit(&network, &mut guest, "left");
    network.world().forget_mail();
    assert_eq!(check(&network, &mut host).turn, Turn::Unknown);
    check(&network, &mut guest);
    assert_eq!(check(&network, &mut host).turn, Turn::Yours);
}

#[test]
fn someone_else_with_the_link_cannot_pose_as_the_host() {
    let network = FakeNetwork::default();
    left_invitation(&network);
    for text in network.world().mailboxes.values_mut().flatten().flatten() {
        let mut offer: Value = unseal(Some(text), secret(), "offer").unwrap();
        offer["key"][0] = (offer["key"][0].as_u64().unwrap() ^ 1).into();
        *text = seal(&to_text(&offer), secret(), "offer");
    }
    assert_eq!(visit(&network, &mut guests_seat(2), "").series, None);
}

#[test]
fn a_server_that_hides_the_invitation_cannot_pose_as_the_host_but_the_host_can_let_the_guest_in() {
    let network = FakeNetwork::default();
    network.world().refuses_mail = Some(507);
    let impostor = Device::start(&network, Membership::new(Token(7), Some(Terms::default())));
    let guest = Device::start(&network, guests_seat(2));
    run(&network, 5, [&impostor, &guest]);
    assert_eq!((guest.status(), impostor.view().seat_request), (Status::NobodyHere, None));

    let host = Device::start(&network, hosts_seat());
    run(&network, 2, [&impostor, &host, &guest]);
    assert_eq!(host.delivery(), Some(Delivery::NotSent(DeliveryError::MailboxFull)));
    host.tell(Command::Answer(guest.view().own_number.unwrap(), true));
    run(&network, 2, [&impostor, &host, &guest]);
    assert_eq!([host.status(), guest.status()], [Status::Connected; 2]);
}

#[test]
fn someone_with_only_the_code_gets_nothing_until_the_host_lets_them_in() {
    let network = FakeNetwork::default();
    let host = Device::start(&network, hosts_seat());
    let guest = Device::start(&network, visitors_seat(2));
    guest.rename("Lee");
    run(&network, 20, [&host, &guest]);
    let SeatRequest { number, name } = host.view().seat_request.unwrap();
    assert_eq!((guest.view().own_number, name.text()), (Some(number), Some("Lee")));
    assert_eq!(guest.statuses(), [Status::Connecting, Status::Asking]);
    assert_eq!((guest.view().series, network.world().dials.len()), (None, 0));

    host.tell(Command::Answer(number + 1, true));
    assert!(host.view().awaits_guest);
    host.tell(Command::Answer(number, true));
    run(&network, 3, [&host, &guest]);
    assert_eq!(guest.statuses()[2..], [Status::Connecting, Status::Connected]);
    assert!(host.route().unwrap().is_direct());
    assert!(network.world().dials.iter().all(|url| !url.contains(&code().to_string())));
    assert_eq!(visit(&network, &mut guests_seat(3), "").status, Status::Full);
}

#[test]
fn a_guest_who_accepts_just_as_another_is_let_in_is_told() {
    let network = FakeNetwork::default();
    let (host, by_link) = invite(&network);
    let by_code = Device::start(&network, visitors_seat(3));
    run(&network, 1, [&host, &by_code]);
    by_link.act("left");
    run(&network, 1, [&by_link]);
    host.tell(Command::Answer(by_code.view().own_number.unwrap(), true));
    run(&network, 1, [&host, &by_code]);
    let mut by_link = by_link.stop();
    assert_eq!(
        (host.status(), visit(&network, &mut by_link, "").status),
        (Status::Connected, Status::Full)
    );
}

#[test]
fn a_visitor_who_finds_nobody_is_told_and_so_is_the_host_once() {
    let network = FakeNetwork::default();
    let mut host = left_invitation(&network);
    assert_eq!(visit(&network, &mut visitors_seat(2), "").status, Status::NobodyHere);
    assert_eq!(check(&network, &mut host).turn, Turn::Missed);
    for expected in [vec![Incident::MissedRequest], vec![]] {
        let device = Device::start(&network, host);
        run(&network, 1, [&device]);
        assert_eq!(device.take_incidents(), expected);
        host = device.stop();
    }
}

#[test]
fn a_guest_hears_only_of_those_who_asked_after_they_came() {
    let network = FakeNetwork::default();
    let (mut host, mut guest) = (left_invitation(&network), guests_seat(2));
    visit(&network, &mut visitors_seat(3), "");
    visit(&network, &mut guest, "left");
    visit(&network, &mut host, "left");
    assert_eq!(check(&network, &mut guest).turn, Turn::Friends);
    let device = Device::start(&network, guest);
    run(&network, 1, [&device]);
    assert_eq!(device.take_incidents(), []);
    guest = device.stop();
    visit(&network, &mut visitors_seat(4), "");
    assert_eq!(check(&network, &mut guest).turn, Turn::Missed);
}

#[test]
fn a_removed_room_admits_nobody() {
    let network = FakeNetwork::default();
    let host = Device::start(&network, left_invitation(&network));
    host.tell(Command::Remove);
    run(&network, 2, [&host]);
    assert_eq!(visit(&network, &mut guests_seat(2), "").status, Status::Full);
}

/// A server's end of a tunnel to one player.
struct Middle {
    player: Session,
    tunnel: Tunnel,
}

impl Middle {
    fn new(mut player: Session, standing: Standing, seed: u128) -> (Middle, Vec<Message>) {
        let (tunnel, _) = protocol::tunnel_to(&mut player, seed);
        let mut middle = Middle { player, tunnel };
        let said = middle.say(&Message::Greeting(Greeting { standing, proofs: Vec::new() }));
        (middle, said)
    }

    /// Returns the answers.
    fn say(&mut self, message: &Message) -> Vec<Message> {
        self.player.take(Route::Relayed(0), &self.tunnel.encrypt(&encode(message))[0]).unwrap();
        let texts =
            self.player.outgoing().into_iter().map(|it| self.tunnel.decrypt(&it.1).unwrap());
        texts.map(|text| decode(&text.unwrap()).unwrap()).collect()
    }
}

#[test]
fn a_server_that_passes_every_message_on_shows_the_two_different_numbers() {
    for seed in 0..20 {
        let (mut to_host, _) = Middle::new(host(), Standing::Waiting, 100 + seed);
        let (mut to_guest, ask) = Middle::new(visitor(2), Standing::Open, 200 + seed);
        let challenge = to_host.say(&ask[0]);
        to_host.say(&to_guest.say(&challenge[0])[0]);
        let hosts = to_host.player.seat_request().unwrap().number;
        assert_ne!(to_guest.player.own_number().unwrap(), hosts);
    }
}

#[test]
fn a_server_cannot_choose_its_nonce_last_nor_try_again_and_again() {
    let (mut middle, _) = Middle::new(host(), Standing::Waiting, 100);
    let ask = Message::Ask { name: Nickname::default(), commitment: Token(1).derive("commitment") };
    assert!(matches!(middle.say(&ask)[..], [Message::Challenge(_)]));
    middle.say(&Message::Reveal(Token(2)));
    assert_eq!(middle.player.seat_request(), None);
    middle.say(&Message::Reveal(Token(1)));
    assert!(middle.player.seat_request().is_some());
    assert_eq!((0..100).filter(|_| !middle.say(&ask).is_empty()).count(), 5);

    let (mut guest, mut asks) = (visitor(2), 0);
    for seed in 0..100 {
        let (middle, said) = Middle::new(guest, Standing::Open, seed);
        (guest, asks) = (middle.player, asks + said.len());
    }
    assert_eq!(asks, 6);
}
