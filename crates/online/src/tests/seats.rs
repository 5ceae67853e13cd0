use super::device::*;
use super::*;
use crate::membership::PeerState;
use crate::testing::FakeNetwork;

#[test]
fn a_seat_link_carries_either_seat_with_its_game_while_everyone_else_is_away() {
    for seat in [Seat::Host, Seat::Guest] {
        let network = FakeNetwork::default();
        let (host, guest) = begin(&network);
        for text in ["a4a5", "a7a6", "c4c5", "c7c6", "e4e5", "e7e6", "g4g5"] {
            if host.series().awaits(Seat::Host) { &host } else { &guest }.act(text);
            run(&network, 1, [&host, &guest]);
        }
        let (old, friend) = if seat == Seat::Host { (host, guest) } else { (guest, host) };
        let mut friend = friend.stop();
        let link = old.seat_link().unwrap();
        old.act("propose");
        run(&network, 1, [&old]);
        let (shown, mut old) = (old.series(), old.stop());

        let mut new = opening(link, 1);
        assert_eq!(visit(&network, &mut new, "").series, Some(shown));
        let resigned = visit(&network, &mut new, "resign").series;
        assert_eq!(visit(&network, &mut friend, "").series, resigned);
        assert_eq!(check(&network, &mut old).turn, Turn::Elsewhere);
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
    let (host, guest) = begin(&network);
    let new = Device::start(&network, opening(host.seat_link().unwrap(), 1));
    run(&network, 3, [&host, &guest, &new]);
    assert_eq!([host.status(), new.status()], [Status::Moved, Status::Connected]);
    assert!(!new.statuses().contains(&Status::Reconnecting));
    host.leave();
    new.act("a4a5");
    run(&network, 1, [&host, &guest, &new]);
    assert_eq!((guest.status(), guest.series().ply()), (Status::Connected, 1));
}

#[test]
fn a_new_device_with_no_history_says_so_and_waits_for_the_friend() {
    let network = FakeNetwork::default();
    let (host, guest) = begin(&network);
    for _ in 0..4 {
        host.act("propose");
        run(&network, 1, [&host, &guest]);
        guest.act("decline");
        run(&network, 1, [&host, &guest]);
    }
    let mut new = opening(host.seat_link().unwrap(), 1);
    network.world().mailboxes.remove(&host.stored().secret.unwrap().derive("mailbox"));
    let (mut guest, _) = (guest.stop(), host.stop());
    let view = visit(&network, &mut new, "");
    assert_eq!((view.status, view.may_act), (Status::Fetching, false));
    visit(&network, &mut guest, "");
    assert_eq!(visit(&network, &mut new, "a4a5").series.unwrap().ply(), 1);
}

#[test]
fn the_other_player_can_give_an_absent_players_seat_to_someone_with_the_code() {
    // The room's old link serves as well as its code.
    let askers = [visitors_seat(3), guests_seat(3)];
    for (asker, seat) in askers.iter().flat_map(|it| [(it, Seat::Host), (it, Seat::Guest)]) {
        let network = FakeNetwork::default();
        let (host, guest) = begin(&network);
        let (old, other) = if seat == Seat::Host { (host, guest) } else { (guest, host) };
        let old = old.stop();
        let new = Device::start(&network, asker.clone());
        run(&network, 6, [&other, &new]);
        assert_eq!((new.status(), new.view().series), (Status::Full, None));
        assert_eq!(other.view().seat_request, None);
        new.tell(Command::AskForSeat);
        run(&network, 6, [&other, &new]);
        let request = other.view().seat_request.unwrap();
        assert_eq!((new.status(), new.view().own_number), (Status::Asking, Some(request.number)));

        other.tell(Command::Answer(request.number, true));
        run(&network, 2, [&other, &new]);
        assert_eq!((new.view().seat, new.status()), (seat, Status::Connected));
        new.act("propose");
        run(&network, 1, [&other, &new]);
        let new = Device::start(&network, new.stop());
        other.act("accept");
        run(&network, 6, [&other, &new]);
        assert!(new.series().table.game().outcome().is_some());

        drop(new);
        let old = Device::start(&network, old);
        run(&network, 2, [&old]);
        assert_eq!((old.status(), old.view().can_ask), (Status::Replaced, true));
        assert_eq!(Summary::of(&old.stored()).unwrap().turn, Turn::Elsewhere);
    }
}

#[test]
fn a_request_is_declined_for_a_friend_who_is_there_and_soon_after_another() {
    let network = FakeNetwork::default();
    let (host, guest) = begin(&network);
    let stranger = Device::start(&network, visitors_seat(3));
    let ask = |host: &Device, guest: &Device| {
        run(&network, 2, [host, guest, &stranger]);
        stranger.tell(Command::AskForSeat);
        run(&network, 2, [host, guest, &stranger]);
        assert_eq!(stranger.view().series, None);
        (stranger.status(), host.view().seat_request)
    };
    assert_eq!(ask(&host, &guest), (Status::Declined, None));
    guest.hide(true);
    let (status, request) = ask(&host, &guest);
    assert_eq!(status, Status::Asking);
    host.tell(Command::Answer(request.unwrap().number, false));
    assert_eq!(ask(&host, &guest), (Status::Declined, None));
    assert_eq!(host.status(), Status::Away);
}

/// What a new device is told, and whether it gets the game.
fn open(network: &FakeNetwork, seat: Membership) -> (Vec<Incident>, bool) {
    let device = Device::start(network, seat);
    run(network, 2, [&device]);
    (device.take_incidents(), device.view().may_act)
}

#[test]
fn a_seat_link_ends_when_it_is_used_or_when_its_owner_ends_it() {
    for is_used in [true, false] {
        let network = FakeNetwork::default();
        let (host, _) = begin(&network);
        let link = host.seat_link().unwrap();
        assert_eq!(host.seat_link(), Some(link));
        run(&network, 1, [&host]);
        if is_used {
            assert_eq!(open(&network, opening(link, 1)), (vec![], true));
        } else {
            host.tell(Command::ShareSeat(false));
            assert_eq!(host.view().seat_link, SeatLinkStatus::Ending);
            run(&network, 1, [&host]);
            assert_eq!(host.view().seat_link, SeatLinkStatus::None);
            assert_ne!(host.seat_link().unwrap(), link);
        }
        assert_eq!(open(&network, opening(link, 2)), (vec![Incident::SeatLinkEnded], false));
        assert_eq!(
            network.world().mailboxes[&link.secret.derive("mailbox")][0],
            Some(String::new())
        );
    }
}

#[test]
fn a_device_that_crashes_at_any_step_of_using_a_link_gets_the_seat() {
    for saves_kept in 1..6 {
        let network = FakeNetwork::default();
        let (host, _) = begin(&network);
        let new = Device::start(&network, opening(host.seat_link().unwrap(), 1));
        run(&network, 1, [&host]);
        drop(host);
        run(&network, 1, [&new]);
        // The link is closed only once the ticket is stored.
        let has_ticket =
            |it: &&Membership| it.peer_state.redeeming.is_none_or(|it| it.ticket.is_some());
        let stored = new.state().saves.iter().filter(has_ticket).take(saves_kept).last().cloned();
        drop(new);
        assert_eq!(open(&network, stored.unwrap()), (vec![], true));
    }
}

#[test]
fn a_seat_link_of_version_1_works_once_unless_it_was_used_or_ended() {
    for fate in ["unused", "used", "ended"] {
        let network = FakeNetwork::default();
        let (host, _) = begin(&network);
        let ticket = host.state().room.session.replica.ticket();
        let link = SeatLink { seat: Seat::Host, secret: SeatLink::first_secret(Token(1)), ticket };
        let mut stored = host.stop();
        (stored.peer_state.is_shared, stored.peer_state.device_epoch) =
            (true, (fate == "used").into());
        let host = Device::start(&network, stored);
        host.tell(Command::ShareSeat(fate != "ended"));
        run(&network, 1, [&host]);
        drop(host);
        assert_eq!(open(&network, opening(link, 1)).1, fate == "unused");
        assert_eq!(open(&network, opening(link, 2)), (vec![Incident::SeatLinkEnded], false));
    }
}

#[test]
fn a_seat_link_does_not_replace_another_players_game_and_is_not_used_up_by_trying() {
    let network = FakeNetwork::default();
    let (host, _) = begin(&network);
    let link = host.seat_link().unwrap();
    let other = Membership { token: Token(9), ..host.stored() };
    let other =
        Membership { peer_state: PeerState { inherited: 2, ..Default::default() }, ..other };
    assert_eq!(open(&network, other.redeeming(link, 1, Token(1))).0, [Incident::SeatInUse]);
    assert_eq!(open(&network, opening(link, 2)), (vec![], true));
}
