use super::device::*;
use super::*;
use crate::testing::FakeNetwork;

fn with_and_without_relay() -> [FakeNetwork; 2] {
    let blocked = FakeNetwork::default();
    blocked.world().blocks_relay = true;
    [FakeNetwork::default(), blocked]
}

#[test]
fn a_web_view_that_was_closed_keeps_nobody_out() {
    for network in with_and_without_relay() {
        let (mut host, web_view) = meet(&network);
        let web_view = web_view.stop();
        let mut friend = Device::start(&network, guests_seat(3));
        run(&network, 6, [&mut host, &mut friend]);
        friend.act("left");
        run(&network, 1, [&mut host, &mut friend]);
        assert!(host.series().awaits(Seat::Host));

        drop(friend);
        let mut web_view = Device::start(&network, web_view);
        run(&network, 6, [&mut host, &mut web_view]);
        assert_ne!(host.status(), Status::Connected);
        assert_eq!(web_view.status(), Status::Full);
    }
}

#[test]
fn of_two_who_are_there_at_once_the_first_to_act_has_the_seat() {
    for winner in 0..2 {
        let network = FakeNetwork::default();
        let (mut host, first) = meet(&network);
        let mut guests = [first, Device::start(&network, guests_seat(3))];
        let [a, b] = &mut guests;
        run(&network, 2, [&mut host, a, b]);
        assert_eq!([a.status(), b.status()], [Status::Connected; 2]);
        guests[winner].act("left");
        run(&network, 1, [&mut host, &mut guests[winner]]);
        guests[1 - winner].act("outer");
        let [a, b] = &mut guests;
        run(&network, 70, [&mut host, a, b]);
        let loser = guests[1 - winner].room.view();
        assert_eq!((loser.status, loser.series), (Status::Full, None));
        assert_eq!(host.series(), guests[winner].series());
        assert!(host.route().unwrap().is_direct(), "the loser leaves its place in signalling");
    }
}

#[test]
fn a_guest_who_met_the_host_earlier_can_still_take_the_seat_by_mailbox() {
    let network = FakeNetwork::default();
    let (mut host, first) = meet(&network);
    let (mut first, mut second) = (first.stop(), Device::start(&network, guests_seat(3)));
    run(&network, 2, [&mut host, &mut second]);
    let (mut host, mut second) = (host.stop(), second.stop());
    visit(&network, &mut first, "left");
    visit(&network, &mut host, "inner");
    assert_eq!(check(&network, &first).unwrap().turn, Turn::Friends);
    assert_eq!(visit(&network, &mut second, "").status, Status::Full);
}

#[test]
fn a_ticket_carries_either_seat_with_its_game_while_everyone_else_is_away() {
    for seat in [Seat::Host, Seat::Guest] {
        let network = FakeNetwork::default();
        let (mut host, mut guest) = begin(&network);
        for text in ["a4a5", "a7a6", "c4c5", "c7c6", "e4e5", "e7e6", "g4g5"] {
            if host.series().awaits(Seat::Host) { &host } else { &guest }.act(text);
            run(&network, 1, [&mut host, &mut guest]);
        }
        let (mut old, friend) = if seat == Seat::Host { (host, guest) } else { (guest, host) };
        let mut friend = friend.stop();
        let ticket = old.room.share_seat().unwrap();
        old.act("propose");
        run(&network, 1, [&mut old]);
        let (shown, mut old) = (old.series(), old.stop());

        let mut new = from_ticket(ticket, 1);
        assert_eq!(visit(&network, &mut new, "").series, Some(shown));
        let resigned = visit(&network, &mut new, "resign").series;
        assert_eq!(visit(&network, &mut friend, "").series, resigned);
        let view = visit(&network, &mut old, "");
        assert_eq!((view.status, view.may_act), (Status::Moved, false));

        old.take_over(0, Token(0));
        assert_eq!(visit(&network, &mut old, "").series, resigned);
        assert_eq!(visit(&network, &mut new, "").status, Status::Moved);
    }
}

#[test]
fn a_device_that_is_still_on_is_told_that_its_seat_has_moved() {
    let network = FakeNetwork::default();
    network.world().refuses_mail = Some(507);
    let (mut host, mut guest) = begin(&network);
    let mut new = Device::start(&network, from_ticket(host.room.share_seat().unwrap(), 1));
    run(&network, 3, [&mut host, &mut guest, &mut new]);
    assert_eq!([host.status(), new.status()], [Status::Moved, Status::Connected]);
    assert!(!new.statuses().contains(&Status::Reconnecting));
    host.room.leave();
    new.act("a4a5");
    run(&network, 1, [&mut host, &mut guest, &mut new]);
    assert_eq!((guest.status(), guest.series().ply()), (Status::Connected, 1));
}

#[test]
fn a_new_device_with_no_history_says_so_and_waits_for_the_friend() {
    let network = FakeNetwork::default();
    let (mut host, mut guest) = begin(&network);
    for _ in 0..4 {
        host.act("propose");
        run(&network, 1, [&mut host, &mut guest]);
        guest.act("decline");
        run(&network, 1, [&mut host, &mut guest]);
    }
    network.world().mailboxes.clear();
    let mut new = from_ticket(host.room.share_seat().unwrap(), 1);
    let (mut guest, _) = (guest.stop(), host.stop());
    let view = visit(&network, &mut new, "");
    assert_eq!((view.status, view.may_act), (Status::Fetching, false));
    visit(&network, &mut guest, "");
    assert_eq!(visit(&network, &mut new, "a4a5").series.unwrap().ply(), 1);
}

#[test]
fn the_other_player_can_give_an_absent_players_seat_to_someone_with_the_code() {
    let networks = with_and_without_relay().into_iter().chain(with_and_without_relay());
    for (network, seat) in networks.zip([Seat::Host, Seat::Host, Seat::Guest, Seat::Guest]) {
        let (host, guest) = begin(&network);
        let (old, mut other) = if seat == Seat::Host { (host, guest) } else { (guest, host) };
        let old = old.stop();
        let mut new = Device::start(&network, guests_seat(3));
        run(&network, 6, [&mut other, &mut new]);
        assert_eq!((new.status(), new.room.view().series), (Status::Full, None));
        assert_eq!(other.room.view().seat_request, None);
        new.room.ask_for_seat();
        run(&network, 6, [&mut other, &mut new]);
        let request = other.room.view().seat_request.unwrap();
        assert_eq!(
            (new.status(), new.room.view().own_request),
            (Status::Asking, Some(request.clone()))
        );

        other.room.answer_request(request.number, true);
        run(&network, 2, [&mut other, &mut new]);
        assert_eq!((new.room.view().seat, new.status()), (seat, Status::Connected));
        new.act("propose");
        run(&network, 1, [&mut other, &mut new]);
        let mut new = Device::start(&network, new.stop());
        other.act("accept");
        run(&network, 6, [&mut other, &mut new]);
        assert!(new.series().table.game().outcome().is_some());

        drop(new);
        let mut old = Device::start(&network, old);
        run(&network, 2, [&mut old]);
        assert_eq!((old.status(), old.room.view().can_ask), (Status::Replaced, true));
    }
}

#[test]
fn a_request_is_declined_for_a_friend_who_is_there_and_soon_after_another() {
    let network = FakeNetwork::default();
    let (mut host, mut guest) = begin(&network);
    let mut stranger = Device::start(&network, guests_seat(3));
    let mut ask = |host: &mut Device, guest: &mut Device| {
        run(&network, 2, [host, guest, &mut stranger]);
        stranger.room.ask_for_seat();
        run(&network, 2, [host, guest, &mut stranger]);
        assert_eq!(stranger.room.view().series, None);
        (stranger.status(), host.room.view().seat_request)
    };
    assert_eq!(ask(&mut host, &mut guest), (Status::Declined, None));
    *guest.is_hidden.lock().unwrap() = true;
    let (status, request) = ask(&mut host, &mut guest);
    assert_eq!(status, Status::Asking);
    host.room.answer_request(request.unwrap().number, false);
    assert_eq!(ask(&mut host, &mut guest), (Status::Declined, None));
    assert_eq!(host.status(), Status::Away);
}

#[test]
fn two_guests_who_wait_leave_the_host_a_place() {
    let network = FakeNetwork::default();
    let [mut a, mut b] = [2, 3].map(|token| Device::start(&network, guests_seat(token)));
    run(&network, 10, [&mut a, &mut b]);
    assert_eq!([a.status(), b.status()], [Status::CheckCode; 2]);
    let mut host = network.transport(RoomCode::from_random(1));
    host.look_up();
    let context = &mut std::task::Context::from_waker(std::task::Waker::noop());
    let found = (0..2).find_map(|_| match host.poll(context) {
        std::task::Poll::Ready(TransportEvent::LookedUp(found)) => found.ok(),
        _ => None,
    });
    assert!(!found.unwrap().info.full);
}

#[test]
fn a_ticket_does_not_replace_another_players_game() {
    let network = FakeNetwork::default();
    let (_, guest) = begin(&network);
    let (ticket, mut stored) = (guest.room.share_seat().unwrap(), guest.stored());
    assert!(!stored.redeem(Ticket { token: Token(9), ..ticket }));
    assert!(stored.redeem(ticket));
    assert_eq!(stored, guest.stored());
}
