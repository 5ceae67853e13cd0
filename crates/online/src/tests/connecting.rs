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
    let (mut host, guest) = meet(&network);
    guest.act("left");
    let mut guest = Device::start(&network, guest.stop());
    run(&network, 10, [&mut host, &mut guest]);
    assert!(host.series().awaits(Seat::Host));
    assert_eq!(host.series(), guest.series());
}

#[test]
fn leaving_says_goodbye_and_ends_the_connection() {
    let network = FakeNetwork::default();
    let (mut host, mut guest) = meet(&network);
    guest.room.leave();
    run(&network, 2, [&mut host, &mut guest]);
    assert_eq!(host.status(), Status::Left);
    assert!(guest.task.is_none() && host.task.is_some());
}

#[test]
fn a_seat_that_another_window_took_falls_silent() {
    let network = FakeNetwork::default();
    let (mut host, mut guest) = meet(&network);
    guest.kept.lock().unwrap().is_taken_over = true;
    assert!(!guest.room.view().may_act);
    guest.room.leave();
    run(&network, 2, [&mut host, &mut guest]);
    assert_ne!(host.status(), Status::Left);
    assert!(guest.task.is_none());
}

#[test]
fn nothing_is_sent_or_mailed_before_it_is_stored_and_all_of_it_goes_afterwards() {
    for (trouble, seconds) in [(Saving::Pending, 1), (Saving::Failed, 3), (Saving::Failed, 120)] {
        let network = FakeNetwork::default();
        let (mut host, mut guest) = begin(&network);
        host.kept.lock().unwrap().trouble = Some(trouble);
        host.act("a4a5");
        run(&network, seconds, [&mut host, &mut guest]);
        assert_eq!(guest.series().ply(), 0);
        if trouble == Saving::Failed {
            assert_eq!(host.delivery(), Some(Delivery::NotSent(DeliveryError::Unsaved)));
        }
        host.kept.lock().unwrap().trouble = None;
        run(&network, 20, [&mut host, &mut guest]);
        assert_eq!((guest.series().ply(), host.delivery()), (1, Some(Delivery::Delivered)));
        assert_eq!([host.status(), guest.status()], [Status::Connected; 2]);
    }
}

#[test]
fn a_player_who_leaves_mails_a_last_move_only_once_it_is_stored() {
    for is_ever_stored in [false, true] {
        let network = FakeNetwork::default();
        let (mut host, guest) = begin(&network);
        let mut away = guest.stop();
        host.kept.lock().unwrap().trouble = Some(Saving::Failed);
        host.act("a4a5");
        host.room.leave();
        run(&network, 5, [&mut host]);
        host.kept.lock().unwrap().trouble.take_if(|_| is_ever_stored);
        run(&network, 30, [&mut host]);
        let plies = device::visit(&network, &mut away, "").series.unwrap().ply();
        assert_eq!(plies, usize::from(is_ever_stored));
    }
}

#[test]
fn an_unreachable_server_is_named_and_tried_again() {
    let network = FakeNetwork::default();
    network.fail_lookups(Some(LookupError::Unreachable));
    let mut host = Device::start(&network, hosts_seat());
    let mut guest = Device::start(&network, guests_seat(2));
    run(&network, 3, [&mut host, &mut guest]);
    assert_eq!(host.status(), Status::Unreachable);
    network.fail_lookups(None);
    run(&network, 3, [&mut host, &mut guest]);
    assert_eq!(host.status(), Status::Connected);
}

#[test]
fn friends_meet_by_the_relay_and_the_server_hears_only_ciphertext() {
    for network in [network(|it| it.blocks_direct = true), network(|it| it.lacks_web_rtc = true)] {
        let (mut host, mut guest) = begin(&network);
        guest.room.rename(&Nickname::parse("Grandfather").unwrap());
        host.act("a4a5");
        run(&network, 120, [&mut host, &mut guest]);
        assert!(matches!(host.route(), Some(Route::Relayed(_))));
        assert_eq!((host.status(), guest.series().ply()), (Status::Connected, 1));
        let (secret, _) = (host.stop().secret.unwrap(), guest.act("resign"));
        run(&network, 2, [&mut guest]);
        assert_eq!(guest.delivery(), Some(Delivery::Sent));
        let overheard = String::from_utf8_lossy(&network.world().overheard.concat()).into_owned();
        for plain in ["claim", "inner", "resign", "Grandfather", &secret.to_string()] {
            assert!(!overheard.contains(plain), "{plain}");
        }
    }
}

#[test]
fn a_first_meeting_shows_no_trouble_even_for_a_moment() {
    use Status::*;
    let changes: [fn(&mut World); 4] = [
        |_| {},
        |it| it.blocks_direct = true,
        |it| it.lacks_web_rtc = true,
        |it| it.blocks_relay = true,
    ];
    for (index, network) in changes.map(network).iter().enumerate() {
        let mut host = Device::start(network, hosts_seat());
        run(network, 2, [&mut host]);
        let mut guest = Device::start(network, guests_seat(2));
        run(network, 10, [&mut host, &mut guest]);
        assert_eq!(guest.statuses(), [Connecting, Connected], "{index}");
        assert_eq!(host.statuses(), [Connecting, Waiting, Connecting, Connected], "{index}");
    }
}

#[test]
fn a_visitor_is_on_their_way_for_as_long_as_they_knock() {
    use Status::*;
    let network = FakeNetwork::default();
    let mut host = Device::start(&network, hosts_seat());
    run(&network, 2, [&mut host]);
    // Longer than the time between two of the relay's beats.
    for _ in 0..5 {
        network.knock();
        run(&network, 10, [&mut host]);
    }
    assert_eq!(host.statuses(), [Connecting, Waiting, OnTheirWay]);
    run(&network, 6, [&mut host]);
    assert_eq!(host.status(), Waiting);

    network.knock();
    run(&network, 1, [&mut host]);
    let mut guest = Device::start(&network, guests_seat(2));
    run(&network, 3, [&mut host, &mut guest]);
    assert_eq!(host.statuses()[3..], [Waiting, OnTheirWay, Connecting, Connected]);
}

#[test]
fn a_knock_means_nothing_to_a_guest_or_in_a_game() {
    let network = FakeNetwork::default();
    let mut early = Device::start(&network, guests_seat(2));
    run(&network, 2, [&mut early]);
    network.knock();
    run(&network, 1, [&mut early]);
    assert_eq!(early.status(), Status::CheckCode);

    let network = FakeNetwork::default();
    let (mut host, guest) = begin(&network);
    guest.stop();
    run(&network, 15, [&mut host]);
    network.knock();
    run(&network, 1, [&mut host]);
    assert_eq!(host.status(), Status::Away);
}

#[test]
fn a_friend_who_comes_back_is_reconnecting() {
    let network = network(|it| it.lacks_web_rtc = true);
    let (mut host, guest) = begin(&network);
    let guest = guest.stop();
    run(&network, 3, [&mut host]);
    let mut guest = Device::start(&network, guest);
    run(&network, 3, [&mut host, &mut guest]);
    for device in [host, guest] {
        assert!(device.statuses().ends_with(&[Status::Reconnecting, Status::Connected]));
    }
}

#[test]
fn webrtc_takes_over_outlives_the_server_and_falls_back_unnoticed() {
    let network = network(|world| world.blocks_direct = true);
    let (mut host, mut guest) = begin(&network);
    let at_first = [host.statuses(), guest.statuses()];
    network.world().blocks_direct = false;
    run(&network, 70, [&mut host, &mut guest]);
    assert!([&host, &guest].iter().all(|it| it.route().unwrap().is_direct()));

    network.fail_lookups(Some(LookupError::Unreachable));
    host.act("a4a5");
    run(&network, 30, [&mut host, &mut guest]);
    assert_eq!((guest.status(), guest.series().ply()), (Status::Connected, 1));
    network.fail_lookups(None);
    run(&network, 6, [&mut host, &mut guest]);

    network.world().blocks_direct = true;
    guest.act("a7a6");
    for second in 1..60 {
        run(&network, 1, [&mut host, &mut guest]);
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
    let (mut host, mut guest) = begin(&network);
    network.world().tampers = true;
    host.act("a4a5");
    run(&network, 15, [&mut host, &mut guest]);
    assert_eq!(guest.room.take_incidents(), [Incident::Peer(Violation::Garbled)]);
    assert_eq!((host.status(), host.series()), (Status::Connected, guest.series()));
    assert_eq!(host.delivery(), Some(Delivery::Delivered));
}

#[test]
fn a_move_made_in_an_outage_that_outlasts_every_timeout_arrives() {
    let network = FakeNetwork::default();
    let (mut host, mut guest) = begin(&network);
    network.fail_lookups(Some(LookupError::Unreachable));
    network.world().blocks_direct = true;
    host.act("a4a5");
    run(&network, 600, [&mut host, &mut guest]);
    assert_eq!((guest.status(), guest.series().ply()), (Status::Unreachable, 0));
    network.fail_lookups(None);
    network.world().blocks_direct = false;
    run(&network, 15, [&mut host, &mut guest]);
    assert!(host.route().unwrap().is_direct());
    assert_eq!((host.delivery(), guest.series().ply()), (Some(Delivery::Delivered), 1));
}

#[test]
fn without_a_relay_the_status_names_what_is_missing() {
    for (lacks_web_rtc, status) in [(false, Status::NoRoute), (true, Status::NoWebRtc)] {
        let network = network(|it| (it.blocks_relay, it.blocks_direct) = (true, true));
        network.world().lacks_web_rtc = lacks_web_rtc;
        let mut host = Device::start(&network, hosts_seat());
        let mut guest = Device::start(&network, guests_seat(2));
        run(&network, 25, [&mut host, &mut guest]);
        assert_eq!([host.status(), guest.status()], [status; 2]);
    }
}
