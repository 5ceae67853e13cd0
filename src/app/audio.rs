//! Which sound goes with what happened, and playing it.

use bevy::prelude::*;
use bevy_kira_audio::{Audio, AudioControl, AudioPlugin, AudioSource};

use super::Step;
use super::play::{Happened, Rules};
use super::settings::Settings;

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Move,
    Capture,
    Check,
    Refusal,
    End,
}

/// In the order of `Sound`.
const FILES: [&str; 5] = ["move", "capture", "check", "refusal", "end"];

#[derive(Resource)]
struct Recordings([Handle<AudioSource>; 5]);

pub fn plugin(app: &mut App) {
    app.add_message::<Sound>().add_systems(Update, choose.in_set(Step::Show));
}

/// Without an audio device kira drops what it is given, and the game runs silent.
pub fn speaker(app: &mut App) {
    app.add_plugins(AudioPlugin);
    let server = app.world().resource::<AssetServer>();
    let recordings = Recordings(FILES.map(|name| server.load(format!("assets/sounds/{name}.wav"))));
    app.insert_resource(recordings).add_systems(Update, play.in_set(Step::Draw));
}

fn choose(
    mut happenings: MessageReader<Happened>,
    rules: Res<Rules>,
    settings: Res<Settings>,
    mut sounds: MessageWriter<Sound>,
) {
    let game = rules.shown();
    let sound = happenings.read().last().map(|happened| match happened {
        Happened::Refused(_) | Happened::Missed => Sound::Refusal,
        Happened::Ended => Sound::End,
        Happened::Moved if game.position().in_check() || game.bikjang() => Sound::Check,
        Happened::Moved if rules.last_move().is_some_and(|last| last.captured.is_some()) => {
            Sound::Capture
        }
        Happened::Moved | Happened::TookBack | Happened::Looked => Sound::Move,
    });
    sounds.write_batch(sound.filter(|_| settings.sound));
}

fn play(mut sounds: MessageReader<Sound>, recordings: Res<Recordings>, audio: Res<Audio>) {
    for &sound in sounds.read() {
        audio.play(recordings.0[sound as usize].clone());
    }
}
