use super::device::*;
use super::*;
use crate::testing::FakeNetwork;
use crate::wire::PushSubscription;

fn subscribe(device: &Device, endpoint: &str) {
    let (endpoint, p256dh, auth) = (endpoint.to_owned(), String::new(), String::new());
    device.tell(Command::Subscribe(Some(PushSubscription { endpoint, p256dh, auth })));
}

/// Since the last call, with the endpoints that they went to.
fn pushes(network: &FakeNetwork) -> Vec<(String, News)> {
    let read = |(endpoint, topic): (String, Token)| {
        let seat = if endpoint.starts_with("host") { Seat::Host } else { Seat::Guest };
        (endpoint, News::ALL.into_iter().find(|it| it.topic(code(), seat) == topic).unwrap())
    };
    network.world().pushes.drain(..).map(read).collect()
}

#[test]
fn a_player_who_is_away_gets_one_push_for_an_acceptance_a_move_or_a_rematch() {
    let network = FakeNetwork::default();
    let mut seats = [hosts_seat(), guests_seat(2)];
    let visits = [
        ("", None),
        ("inner", Some(News::Accepted)),
        ("inner a1a2", Some(News::YourMove)),
        ("f10f9", Some(News::YourMove)),
        ("propose", None),
        ("decline", None),
        ("a2d2", Some(News::YourMove)),
        ("e9f10", Some(News::YourMove)),
        ("d2d10", Some(News::GameOver)),
        ("rematch", Some(News::Rematch)),
        ("rematch left", Some(News::YourMove)),
    ];
    for (index, (actions, news)) in visits.into_iter().enumerate() {
        let [own, other] = [index, index + 1].map(|it| ["host", "guest"][it % 2]);
        let device = Device::start(&network, seats[index % 2].clone());
        subscribe(&device, own);
        run(&network, 1, [&device]);
        actions.split_terminator(' ').for_each(|text| device.act(text));
        run(&network, 12, [&device]);
        seats[index % 2] = device.stop();
        check(&network, &mut seats[index % 2]);
        assert_eq!(
            pushes(&network),
            Vec::from_iter(news.map(|it| (other.to_owned(), it))),
            "{actions}"
        );
    }
}

#[test]
fn a_friend_who_is_looking_gets_none_but_one_who_is_hidden_or_frozen_does() {
    let network = FakeNetwork::default();
    let (host, guest) = begin(&network);
    subscribe(&host, "host");
    subscribe(&guest, "guest");
    host.act("a4a5");
    run(&network, 10, [&host, &guest]);
    assert_eq!((pushes(&network), guest.view().subscribed), (vec![], Some([true; 2])));
    host.hide(true);
    run(&network, 1, [&host, &guest]);
    guest.act("a7a6");
    run(&network, 1, [&host, &guest]);
    assert_eq!(pushes(&network), [("host".to_owned(), News::YourMove)]);
    host.act("c4c5");
    run(&network, 4, [&host]);
    assert_eq!(pushes(&network), [("guest".to_owned(), News::YourMove)]);
}

#[test]
fn a_push_waits_for_the_move_and_follows_the_latest_subscription() {
    let network = FakeNetwork::default();
    let (host, guest) = begin(&network);
    for endpoint in ["guest", "guest's new"] {
        subscribe(&guest, endpoint);
        run(&network, 1, [&host, &guest]);
    }
    let (mut host, guest) = (host.stop(), guest.stop());
    network.world().refuses_mail = Some(507);
    visit(&network, &mut host, "a4a5");
    assert_eq!(pushes(&network), []);
    network.world().refuses_mail = None;
    check(&network, &mut host);
    assert_eq!(pushes(&network), [("guest's new".to_owned(), News::YourMove)]);

    let guest = Device::start(&network, guest);
    guest.tell(Command::Remove);
    run(&network, 2, [&guest]);
    assert_eq!(visit(&network, &mut host, "").subscribed, Some([false; 2]));
}
