use super::device::*;
use super::*;
use crate::testing::{FakeNetwork, World};

fn network(change: impl FnOnce(&mut World)) -> FakeNetwork {
    let network = FakeNetwork::default();
    change(&mut network.world());
    network
}

#[test]
fn an_action_is_stored_before_it_is_sent_and_arrives_after_a_crash() {
    let network = FakeNetwork::default();
    let (host, guest) = invite(&network);
    guest.act("left");
    let guest = Device::start(&network, guest.stop());
    run(&network, 10, [&host, &guest]);
    assert!(host.series().awaits(Seat::Host));
    assert_eq!(host.series(), guest.series());
}

#[test]
fn leaving_says_goodbye_and_ends_the_connection() {
    let network = FakeNetwork::default();
    let (host, guest) = begin(&network);
    guest.leave();
    run(&network, 2, [&host, &guest]);
    assert_eq!(host.status(), Status::Left);
    assert!(guest.is_done() && !host.is_done());
}

#[test]
fn a_seat_that_another_window_took_falls_silent() {
    let network = FakeNetwork::default();
    let (host, guest) = begin(&network);
    guest.handle(Input::SeatTaken);
    assert!(!guest.view().may_act);
    guest.leave();
    run(&network, 2, [&host, &guest]);
    assert_ne!(host.status(), Status::Left);
    assert!(guest.is_done());
}

#[test]
fn nothing_is_sent_or_mailed_before_it_is_stored_and_all_of_it_goes_afterwards() {
    for (trouble, seconds) in
        [(Trouble::SlowWrites, 1), (Trouble::FailedWrites, 3), (Trouble::FailedWrites, 120)]
    {
        let network = FakeNetwork::default();
        let (mut host, mut guest) = begin(&network);
        host.state().trouble = Some(trouble);
        host.act("a4a5");
        run(&network, seconds, [&mut host, &mut guest]);
        assert_eq!(guest.series().ply(), 0);
        if trouble == Trouble::FailedWrites {
            assert_eq!(host.delivery(), Some(Delivery::NotSent(DeliveryError::Unsaved)));
        }
        host.state().trouble = None;
        run(&network, 20, [&host, &guest]);
        assert_eq!((guest.series().ply(), host.delivery()), (1, Some(Delivery::Delivered)));
        assert_eq!([host.status(), guest.status()], [Status::Connected; 2]);
    }
}

#[test]
fn a_player_who_leaves_mails_a_last_move_only_once_it_is_stored() {
    for is_ever_stored in [false, true] {
        let network = FakeNetwork::default();
        let (host, guest) = begin(&network);
        let mut away = guest.stop();
        host.state().trouble = Some(Trouble::FailedWrites);
        host.act("a4a5");
        host.leave();
        run(&network, 5, [&host]);
        host.state().trouble.take_if(|_| is_ever_stored);
        run(&network, 30, [&host]);
        let plies = device::visit(&network, &mut away, "").series.unwrap().ply();
        assert_eq!(plies, usize::from(is_ever_stored));
    }
}

#[test]
fn an_unreachable_server_is_named_and_tried_again() {
    let network = FakeNetwork::default();
    network.fail_lookups(Some(LookupError::Unreachable));
    let host = Device::start(&network, hosts_seat());
    let guest = Device::start(&network, guests_seat(2));
    run(&network, 3, [&host, &guest]);
    assert_eq!(host.status(), Status::Unreachable);
    network.fail_lookups(None);
    run(&network, 7, [&host, &guest]);
    assert_eq!(guest.status(), Status::Invited);
}

#[test]
fn friends_meet_by_the_relay_and_the_server_hears_only_ciphertext() {
    for network in [network(|it| it.blocks_direct = true), network(|it| it.lacks_web_rtc = true)] {
        let (host, guest) = begin(&network);
        guest.rename("Grandfather");
        host.act("a4a5");
        run(&network, 120, [&host, &guest]);
        assert!(matches!(host.route(), Some(Route::Relayed(_))));
        assert_eq!((host.status(), guest.series().ply()), (Status::Connected, 1));
        let (secret, _) = (host.stop().secret.unwrap(), guest.act("resign"));
        run(&network, 2, [&guest]);
        assert_eq!(guest.delivery(), Some(Delivery::Sent));
        let overheard = String::from_utf8_lossy(&network.world().overheard.concat()).into_owned();
        for plain in ["inner", "resign", "Grandfather", &secret.to_string()] {
            assert!(!overheard.contains(plain), "{plain}");
        }
    }
}

#[test]
fn a_first_meeting_shows_no_trouble_even_for_a_moment() {
    use Status::*;
    let changes: [fn(&mut World); 3] =
        [|_| {}, |it| it.blocks_direct = true, |it| it.lacks_web_rtc = true];
    for (index, network) in changes.map(network).iter().enumerate() {
        let host = Device::start(network, hosts_seat());
        run(network, 2, [&host]);
        let guest = Device::start(network, guests_seat(2));
        run(network, 10, [&host, &guest]);
        guest.act("left");
        run(network, 1, [&host, &guest]);
        assert_eq!(guest.statuses(), [Connecting, Invited, Connecting, Connected], "{index}");
        assert_eq!(
            host.statuses(),
            [Connecting, Waiting, OnTheirWay, Connecting, Connected],
            "{index}"
        );
    }
}

#[test]
fn friends_who_have_no_relay_meet_by_the_mailbox_and_then_by_webrtc() {
    let network = network(|it| it.blocks_relay = true);
    let (host, guest) = begin(&network);
    assert!([host, guest].iter().all(|it| it.route().unwrap().is_direct()));
}

#[test]
fn a_visitor_is_on_their_way_for_as_long_as_they_knock() {
    use Status::*;
    let network = FakeNetwork::default();
    let host = Device::start(&network, hosts_seat());
    run(&network, 2, [&host]);
    // Longer than the time between two of the relay's beats.
    for _ in 0..5 {
        network.knock();
        run(&network, 10, [&host]);
    }
    assert_eq!(host.statuses(), [Connecting, Waiting, OnTheirWay]);
    run(&network, 6, [&host]);
    assert_eq!(host.status(), Waiting);

    network.knock();
    run(&network, 1, [&host]);
    let guest = Device::start(&network, guests_seat(2));
    run(&network, 3, [&host, &guest]);
    assert_eq!(host.statuses()[3..], [Waiting, OnTheirWay]);
}

#[test]
fn a_knock_means_nothing_to_a_guest_or_in_a_game() {
    let network = FakeNetwork::default();
    let early = Device::start(&network, guests_seat(2));
    run(&network, 2, [&early]);
    network.knock();
    run(&network, 1, [&early]);
    assert_eq!(early.status(), Status::NobodyHere);

    let network = FakeNetwork::default();
    let (host, guest) = begin(&network);
    guest.stop();
    run(&network, 15, [&host]);
    network.knock();
    run(&network, 1, [&host]);
    assert_eq!(host.status(), Status::Away);
}

#[test]
fn a_friend_who_comes_back_is_reconnecting() {
    let network = network(|it| it.lacks_web_rtc = true);
    let (host, guest) = begin(&network);
    let guest = guest.stop();
    run(&network, 3, [&host]);
    let guest = Device::start(&network, guest);
    run(&network, 3, [&host, &guest]);
    for device in [host, guest] {
        assert!(device.statuses().ends_with(&[Status::Reconnecting, Status::Connected]));
    }
}

#[test]
fn webrtc_takes_over_outlives_the_server_and_falls_back_unnoticed() {
    let network = network(|world| world.blocks_direct = true);
    let (host, guest) = begin(&network);
    let at_first = [host.statuses(), guest.statuses()];
    network.world().blocks_direct = false;
    run(&network, 70, [&host, &guest]);
    assert!([&host, &guest].iter().all(|it| it.route().unwrap().is_direct()));

    network.fail_lookups(Some(LookupError::Unreachable));
    host.act("a4a5");
    run(&network, 30, [&host, &guest]);
    assert_eq!((guest.status(), guest.series().ply()), (Status::Connected, 1));
    network.fail_lookups(None);
    run(&network, 6, [&host, &guest]);

    network.world().blocks_direct = true;
    guest.act("a7a6");
    for second in 1..60 {
        run(&network, 1, [&host, &guest]);
        assert_eq!([host.status(), guest.status()], [Status::Connected; 2]);
        assert!(!matches!(guest.delivery(), Some(Delivery::NotSent(_))));
        assert!(second < 2 || host.series().ply() == 2);
    }
    assert_eq!(guest.delivery(), Some(Delivery::Delivered));
    assert_eq!([host.statuses(), guest.statuses()], at_first);
}

#[test]
fn a_relayed_packet_that_was_altered_is_refused_and_the_move_still_arrives() {
    let network = network(|world| world.lacks_web_rtc = true);
    let (host, guest) = begin(&network);
    network.world().tampers = true;
    host.act("a4a5");
    run(&network, 15, [&host, &guest]);
    assert_eq!(guest.take_incidents(), [Incident::Peer(Violation::Garbled)]);
    assert_eq!((host.status(), host.series()), (Status::Connected, guest.series()));
    assert_eq!(host.delivery(), Some(Delivery::Delivered));
}

#[test]
fn a_move_made_in_an_outage_that_outlasts_every_timeout_arrives() {
    let network = FakeNetwork::default();
    let (host, guest) = begin(&network);
    network.fail_lookups(Some(LookupError::Unreachable));
    network.world().blocks_direct = true;
    host.act("a4a5");
    run(&network, 600, [&host, &guest]);
    assert_eq!((guest.status(), guest.series().ply()), (Status::Unreachable, 0));
    network.fail_lookups(None);
    network.world().blocks_direct = false;
    run(&network, 15, [&host, &guest]);
    assert!(host.route().unwrap().is_direct());
    assert_eq!((host.delivery(), guest.series().ply()), (Some(Delivery::Delivered), 1));
}

#[test]
fn without_a_relay_the_status_names_what_is_missing() {
    for (lacks_web_rtc, status) in [(false, Status::NoRoute), (true, Status::NoWebRtc)] {
        let network = network(|it| (it.blocks_relay, it.blocks_direct) = (true, true));
        network.world().lacks_web_rtc = lacks_web_rtc;
        let (host, guest) = begin(&network);
        run(&network, 25, [&host, &guest]);
        assert_eq!([host.status(), guest.status()], [status; 2]);
    }
}
