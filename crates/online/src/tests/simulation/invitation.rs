//! Several guests come for one seat, by the link and by the code, while devices crash and the server
//! fails. One has it in the end, the others are told, and no push is sent twice or to the wrong seat.

use std::time::Duration;

use fastrand::Rng;

use super::super::device::{self, Device, Trouble};
use super::*;
use crate::testing::FakeNetwork;
use crate::wire::PushSubscription;

/// The host is first, and the last has only the code.
const PLAYERS: usize = 4;

fn step(network: &FakeNetwork, players: &mut [(Membership, Option<Device>)], rng: &mut Rng) {
    let who = rng.usize(..PLAYERS);
    let (stored, device) = &mut players[who];
    match (rng.u8(..100), &*device) {
        (..10, None) => {
            let (endpoint, p256dh, auth) = (who.to_string(), String::new(), String::new());
            let subscription = PushSubscription { endpoint, p256dh, auth };
            device
                .insert(Device::start(network, stored.clone()))
                .tell(Command::Subscribe(Some(subscription)));
        }
        (10..12, None) if !stored.is_visitor() => _ = device::check(network, stored),
        (..4, Some(_)) => *stored = device.take().unwrap().stop(),
        (4..8, Some(it)) => {
            it.state().trouble = rng.choice([None, None, Some(Trouble::FailedWrites)]).flatten()
        }
        (8..12, Some(it)) => it.tell(Command::AskForSeat),
        (12..24, Some(it)) if it.view().awaits_guest => {
            it.view()
                .seat_request
                .iter()
                .for_each(|asked| it.tell(Command::Answer(asked.number, true)));
        }
        (24..32, Some(it)) => {
            it.view()
                .series
                .iter()
                .for_each(|series| it.tell(Command::Act(random_action(series, rng), 0)));
        }
        (32..34, _) => network.fail_lookups((rng.u8(..4) == 0).then_some(LookupError::Unreachable)),
        (34..36, _) => network.world().refuses_mail = (rng.u8(..4) == 0).then_some(503),
        _ => {
            network.advance(Duration::from_millis(300));
            players.iter().flat_map(|it| &it.1).filter(|_| rng.bool()).for_each(Device::poll);
        }
    }
}

#[test]
fn one_guest_has_the_seat_and_every_other_is_told() {
    let mut winners = [0; PLAYERS];
    for seed in 0..150 {
        let (network, mut rng) = (FakeNetwork::default(), Rng::with_seed(seed));
        let seats = [hosts_seat(), guests_seat(2), guests_seat(3), visitors_seat(4)];
        let mut players = seats.map(|seat| (seat, None));
        (0..600).for_each(|_| step(&network, &mut players, &mut rng));

        network.fail_lookups(None);
        network.world().refuses_mail = None;
        let mut seats = players.map(|(stored, device)| device.map_or(stored, Device::stop));
        let mut look_in = || seats.each_mut().map(|seat| device::visit(&network, seat, ""));
        let views = (0..4).map(|_| look_in()).last().unwrap();
        let is_seated = |who: &usize| seats[0].is_paired() && seats[*who].secret == seats[0].secret;
        let winner = (1..PLAYERS).find(is_seated);
        for (who, view) in views.iter().enumerate().skip(1).filter(|_| seats[0].is_paired()) {
            let expected = views[0].series.as_ref().filter(|_| winner == Some(who));
            assert_eq!(view.series.as_ref(), expected, "seed {seed}");
        }
        winners[winner.unwrap_or(0)] += 1;

        let pushes = std::mem::take(&mut network.world().pushes);
        for (endpoint, topic) in pushes {
            let seat = if endpoint == "0" { Seat::Host } else { Seat::Guest };
            assert!(endpoint == "0" || Some(endpoint.parse().unwrap()) == winner, "seed {seed}");
            assert!(
                News::ALL.iter().any(|it| it.topic(device::code(), seat) == topic),
                "seed {seed}"
            );
        }
        seats.iter_mut().for_each(|seat| _ = device::visit(&network, seat, ""));
        assert_eq!(network.world().pushes, [], "seed {seed}");
    }
    assert!(winners[1..].iter().all(|&count| count >= 5), "{winners:?}");
}
