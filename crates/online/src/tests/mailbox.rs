use super::device::*;
use super::*;
use crate::testing::FakeNetwork;

fn apart() -> (FakeNetwork, Membership, Membership) {
    let network = FakeNetwork::default();
    let (host, guest) = begin(&network);
    (network, host.stop(), guest.stop())
}

#[test]
fn two_play_a_game_and_a_rematch_and_are_never_together() {
    let network = FakeNetwork::default();
    let mut seats = [guests_seat(2), hosts_seat()];
    visit(&network, &mut seats[1], "");
    let visits = [
        "inner",
        "inner a1a2",
        "f10f9",
        "a2d2",
        "e9f10",
        "d2d10 rematch",
        "rematch",
        "left",
        "outer a4a5",
        "resign",
    ];
    for (index, actions) in visits.into_iter().enumerate() {
        let turn =
            [(0, Turn::Invited), (6, Turn::RematchAsked)].into_iter().find(|it| it.0 == index);
        let turn = turn.map_or(Turn::Yours, |it| it.1);
        assert_eq!(check(&network, &mut seats[index % 2]).turn, turn, "{actions}");
        let view = visit(&network, &mut seats[index % 2], actions);
        assert_eq!((view.status, view.delivery), (Status::Away, Some(Delivery::Sent)));
    }
    assert_eq!(check(&network, &mut seats[0]).turn, Turn::JustEnded);
    let [guest, host] = seats.each_mut().map(|seat| visit(&network, seat, ""));
    assert_eq!([guest.delivery, host.delivery], [Some(Delivery::Delivered); 2]);
    assert_eq!(guest.series, host.series);
    let series = host.series.unwrap();
    assert_eq!((series.game, series.wins(Seat::Host), series.wins(Seat::Guest)), (1, 1, 1));
    let summary = check(&network, &mut seats[0]);
    assert_eq!((summary.turn, summary.wins, series.tables().count()), (Turn::Over, [1, 1], 2));
}

#[test]
fn a_move_without_a_network_is_not_sent_yet_and_goes_from_the_start_screen() {
    let (network, mut host, mut guest) = apart();
    network.fail_lookups(Some(LookupError::Unreachable));
    let view = visit(&network, &mut host, "a4a5");
    assert_eq!(view.delivery, Some(Delivery::NotSent(DeliveryError::Offline)));
    assert!(Summary::of(&host).unwrap().is_unsent);
    network.fail_lookups(None);
    assert_eq!(check(&network, &mut guest).turn, Turn::Friends);
    assert!(!check(&network, &mut host).is_unsent);
    assert_eq!(check(&network, &mut guest).turn, Turn::Yours);
}

#[test]
fn lost_or_altered_mail_is_sent_again() {
    let (network, host, mut guest) = apart();
    let host = Device::start(&network, host);
    host.act("a4a5");
    run(&network, 2, [&host]);
    network.world().forget_mail();
    run(&network, 6, [&host]);
    let mut host = host.stop();
    assert_eq!(check(&network, &mut guest.clone()).turn, Turn::Yours);

    for sync in network.world().mailboxes.values_mut().flatten().flatten() {
        sync.replace_range(40..44, "AAAA");
    }
    let reader = Device::start(&network, guest.clone());
    run(&network, 2, [&reader]);
    assert_eq!(
        (reader.take_incidents(), reader.series().ply()),
        (vec![Incident::DamagedMessage], 0)
    );
    drop(reader);
    visit(&network, &mut host, "");
    assert_eq!(visit(&network, &mut guest, "").series.unwrap().ply(), 1);
}

#[test]
fn the_screen_says_why_a_move_is_not_sent() {
    for (refusal, delivery_error) in [
        (507, DeliveryError::MailboxFull),
        (413, DeliveryError::TooLarge),
        (503, DeliveryError::Offline),
        (429, DeliveryError::Offline),
    ] {
        let (network, host, guest) = apart();
        network.world().refuses_mail = Some(refusal);
        let host = Device::start(&network, host);
        host.act("a4a5");
        run(&network, 3, [&host]);
        assert_eq!(host.delivery(), Some(Delivery::NotSent(delivery_error)));
        let guest = Device::start(&network, guest);
        run(&network, 3, [&host, &guest]);
        assert_eq!((host.delivery(), guest.series().ply()), (Some(Delivery::Delivered), 1));
    }
}

#[test]
fn a_resignation_just_before_leaving_is_posted_though_the_friend_seemed_to_be_there() {
    let network = FakeNetwork::default();
    let (host, guest) = begin(&network);
    guest.act("resign");
    guest.leave();
    run(&network, 3, [&guest]);
    assert!(guest.is_done());
    assert_eq!(check(&network, &mut host.stop()).turn, Turn::JustEnded);
}

#[test]
fn a_host_that_lost_its_move_and_made_another_gets_the_first_back() {
    let (network, before, mut guest) = apart();
    visit(&network, &mut before.clone(), "a4a5");
    visit(&network, &mut guest, "a7a6");
    network.world().forget_mail();
    let host = Device::start(&network, before);
    host.act("c4c5");
    let guest = Device::start(&network, guest);
    run(&network, 3, [&host, &guest]);
    assert_eq!(host.take_incidents(), [Incident::Undone]);
    assert_eq!((host.series(), host.series().ply()), (guest.series(), 2));
    assert_eq!(host.series().table.game().moves()[0].to_string(), "a4a5");
}
