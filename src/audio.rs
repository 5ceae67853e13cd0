//! Which sound goes with what happened, and playing it.

use std::io::Cursor;
use std::task::Poll;

use bevy::prelude::*;
use bevy_kira_audio::prelude::StaticSoundData;
use bevy_kira_audio::{Audio, AudioControl, AudioPlugin, AudioSource};

use super::phase::Show;
use super::platform::{self, Playable};
use super::rules::Happened;
use super::settings::UserSettings;
use janggi_activity::Event;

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

#[derive(Default)]
enum Recording {
    #[default]
    Wanted,
    Loaded(Handle<AudioSource>),
    /// It is fetched again once it has been missed.
    Unavailable,
}

#[derive(Resource, Default)]
struct Recordings([Recording; FILES.len()]);

pub fn plugin(app: &mut App) {
    app.add_message::<Sound>().add_systems(Update, choose.in_set(Show::Prepare));
}

/// Without an audio device kira drops what it is given, and the game runs silent.
pub fn speaker(app: &mut App) {
    app.add_plugins(AudioPlugin).init_resource::<Recordings>().add_systems(
        Update,
        (load.run_if(resource_exists::<Playable>), play).chain().after(choose),
    );
}

/// It waits for the first screen, so that a browser does not download sounds before it.
fn load(mut recordings: ResMut<Recordings>, mut sources: ResMut<Assets<AudioSource>>) {
    for (name, recording) in FILES.into_iter().zip(&mut recordings.0) {
        if matches!(recording, Recording::Wanted)
            && let Poll::Ready(bytes) = platform::sound(name)
        {
            let sound =
                bytes.and_then(|bytes| StaticSoundData::from_cursor(Cursor::new(bytes)).ok());
            *recording = match sound {
                Some(sound) => Recording::Loaded(sources.add(AudioSource { sound })),
                None => Recording::Unavailable,
            };
        }
    }
}

fn sound_of(event: &Event) -> Option<Sound> {
    match event {
        Event::Refused(..) | Event::EditRefused(_) | Event::Missed => Some(Sound::Refusal),
        Event::Ended => Some(Sound::End),
        Event::Moved { threatens: true, .. } => Some(Sound::Check),
        Event::Moved { captured: true, .. } => Some(Sound::Capture),
        Event::Moved { .. } | Event::TookBack | Event::SetUp | Event::Looked => Some(Sound::Move),
        Event::Proposed
        | Event::Declined
        | Event::Edited(_)
        | Event::Solved(_)
        | Event::Failed(_)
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

fn play(mut sounds: MessageReader<Sound>, mut recordings: ResMut<Recordings>, audio: Res<Audio>) {
    for &sound in sounds.read() {
        match &mut recordings.0[sound as usize] {
            Recording::Loaded(source) => {
                platform::wake_speaker();
                audio.play(source.clone());
            }
            missed => *missed = Recording::Wanted,
        }
    }
}
