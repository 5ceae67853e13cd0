//! Which moves a phone vibrates for.

use bevy::prelude::*;

use super::harness::Harness;
use super::{MATE, NEAR_BIKJANG, SKIRMISH};
use crate::platform::{SystemReducesMotion, Vibration};
use crate::vibration::{CAPTURE, CHECK};

#[derive(Resource, Default)]
struct Felt(Vec<Vibration>);

fn felt(game: Harness, moves: &str) -> Vec<Vibration> {
    let mut game = game.without_sprites();
    let feel = |mut vibrations: MessageReader<Vibration>, mut felt: ResMut<Felt>| {
        felt.0.extend(vibrations.read());
    };
    game.app.init_resource::<Felt>().add_systems(Last, feel);
    game.play(moves);
    game.get::<Felt>().0.clone()
}

#[test]
fn only_a_capture_or_a_check_vibrates() {
    // A capture, a quiet move, a check, a refused move and an answer.
    assert_eq!(felt(Harness::at(SKIRMISH), "a5d5 e9e10 d5e5 e10e9 d10e9"), [CAPTURE, CHECK]);
    assert_eq!(felt(Harness::started(), MATE), [CHECK]);
    assert_eq!(felt(Harness::at(NEAR_BIKJANG), "d1e1"), []);
}

#[test]
fn reduced_motion_stops_it_and_muting_does_not() {
    let mut muted = Harness::at(SKIRMISH);
    muted.change_settings(|settings| settings.sound = false);
    assert_eq!(felt(muted, "a5d5"), [CAPTURE]);
    let mut still = Harness::at(SKIRMISH);
    still.app.insert_resource(SystemReducesMotion(true));
    assert_eq!(felt(still, "a5d5"), []);
}
