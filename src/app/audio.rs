//! Which sound goes with what happened, and playing it.

use bevy::prelude::*;
use bevy_kira_audio::{Audio, AudioControl, AudioPlugin, AudioSource};

use super::phase::Show;
use super::rules::Happened;
use super::settings::UserSettings;
use crate::activity::Event;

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
    app.add_message::<Sound>().add_systems(Update, choose.in_set(Show::Prepare));
}

/// Without an audio device kira drops what it is given, and the game runs silent.
pub fn speaker(app: &mut App) {
    app.add_plugins(AudioPlugin);
    let server = app.world().resource::<AssetServer>();
    let recordings = Recordings(FILES.map(|name| server.load(format!("assets/sounds/{name}.wav"))));
    app.insert_resource(recordings).add_systems(Update, play.after(choose));
}

fn sound_of(event: &Event) -> Option<Sound> {
    match event {
        Event::Refused(..) | Event::Missed => Some(Sound::Refusal),
        Event::Ended => Some(Sound::End),
        Event::Moved { threatens: true, .. } => Some(Sound::Check),
        Event::Moved { captured: true, .. } => Some(Sound::Capture),
        Event::Moved { .. } | Event::TookBack | Event::Looked => Some(Sound::Move),
        Event::Proposed
        | Event::Declined
        | Event::Solved(_)
        | Event::Ask(_)
        | Event::Send(_)
        | Event::Open(_)
        | Event::EngineFailed => None,
    }
}

fn choose(
    mut happened: MessageReader<Happened>,
    settings: Res<UserSettings>,
    mut sounds: MessageWriter<Sound>,
) {
    let sound = happened.read().filter_map(|event| sound_of(event)).last();
    sounds.write_batch(sound.filter(|_| settings.sound));
}

fn play(mut sounds: MessageReader<Sound>, recordings: Res<Recordings>, audio: Res<Audio>) {
    for &sound in sounds.read() {
        audio.play(recordings.0[sound as usize].clone());
    }
}
