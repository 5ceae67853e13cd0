//! What passes between the page and the game in each frame.

use std::time::Duration;

use bevy::prelude::*;
use serde::Deserialize;

use super::{network, page};
use crate::platform::{
    Address, Announcement, Input, InputKind, MakePicture, Notices, Opened, OpenedFiles, Outline,
    PictureState, Push, Quirks, ReadInput, Report, SaveFile, StayAwake, StorageChanged,
};
use janggi_store::OpenedFile;

/// What happened in the page since the last frame.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum News {
    /// With the event's own time, in milliseconds.
    Input(u64, InputKind),
    Fragment(String),
    /// Each with its name, and whether it is too large to be read.
    Files(Vec<(String, bool)>),
    TooManyFiles(()),
    CopyFailed(String),
    StorageChanged(()),
    Quirks(Quirks),
    Push(Push),
    Picture(PictureState),
}

pub fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<Outline>().is_wanted = true;
    app.insert_resource(serde_json::from_str::<Quirks>(&page::quirks()).unwrap_or_default());
    app.add_systems(PreUpdate, hear.in_set(ReadInput)).add_systems(Last, tell);
}

fn hear(
    mut inputs: MessageWriter<Input>,
    mut opened: MessageWriter<Opened>,
    mut files: MessageWriter<OpenedFiles>,
    mut reports: MessageWriter<Report>,
    mut changes: MessageWriter<StorageChanged>,
    mut quirks: ResMut<Quirks>,
    mut push: ResMut<Push>,
    mut picture: ResMut<PictureState>,
) {
    for news in std::iter::from_fn(page::next_news).flat_map(|json| serde_json::from_str(&json)) {
        match news {
            News::Input(time, kind) => {
                inputs.write(Input { time: Duration::from_millis(time), kind });
            }
            News::Fragment(text) => {
                opened.write_batch(text.contains('=').then(|| Opened(Ok(text.into()))));
            }
            News::Files(names) => {
                files.write(OpenedFiles(names.into_iter().map(take_file).collect()));
            }
            News::TooManyFiles(()) => {
                opened.write(Opened(Err("problem-too-many-files")));
            }
            News::CopyFailed(text) => {
                reports.write(Report::CopyFailed(text));
            }
            News::Quirks(now) => *quirks = now,
            News::Push(now) => *push = now,
            News::Picture(now) => *picture = now,
            News::StorageChanged(()) => {
                changes.write(StorageChanged);
            }
        }
    }
}

fn take_file((name, is_too_large): (String, bool)) -> OpenedFile {
    let problem = if is_too_large { super::FILE_TOO_LARGE } else { "problem-file-unreadable" };
    OpenedFile { name, bytes: page::take_file().ok_or(problem) }
}

fn tell(
    outline: Res<Outline>,
    address: Res<Address>,
    stay_awake: Res<StayAwake>,
    notices: Res<Notices>,
    mut announcements: MessageReader<Announcement>,
    mut saves: MessageReader<SaveFile>,
    mut pictures: MessageReader<MakePicture>,
    mut shown: Local<String>,
) -> Result {
    let json = serde_json::to_string(&*outline)?;
    if json != *shown && !outline.language.is_empty() {
        page::speak(outline.language);
        page::set_title(&outline.titles[0], &outline.titles[1]);
        page::mirror(&json);
        *shown = json;
    }
    if let Some(depth) = address.depth {
        let room = address.room.and_then(|code| network::room_fragment(code, address.key));
        let watched = address.watched.and_then(network::watch_fragment);
        let fragment = room.or(watched).or(address.link.clone());
        page::show_address(depth, &fragment.unwrap_or_default());
    }
    page::note_place(&address.place, address.is_quiet);
    if notices.is_changed() && !notices.fallback.is_empty() {
        page::keep_notices(&serde_json::to_string(&*notices)?);
    }
    if stay_awake.is_changed() {
        page::stay_awake(stay_awake.0);
    }
    for Announcement(text) in announcements.read() {
        page::announce(text);
    }
    for SaveFile { name, bytes } in saves.read() {
        page::download(name, bytes);
    }
    for MakePicture(job) in pictures.read() {
        page::forget_picture();
        if let Some(job) = job {
            let SaveFile { name, .. } = SaveFile::new("janggi", job.format.extension(), Vec::new());
            page::make_picture(&name, &job.to_bytes());
        }
    }
    Ok(())
}
