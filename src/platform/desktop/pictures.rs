//! Making a picture on a thread, and then copying or saving it.

use std::sync::{Arc, OnceLock};

use bevy::prelude::*;

use super::clipboard::Clipboard;
use super::files::FileSaved;
use crate::platform::{
    Destination, MakePicture, PictureState, ReadInput, SaveFile, SystemAction, Waker,
};
use janggi_picture::{Format, Job, pixels};

/// The latest job.
#[derive(Resource)]
struct Latest {
    job: Arc<Job>,
    /// Once the thread is done. It holds `None` if that failed.
    file: Arc<OnceLock<Option<Vec<u8>>>>,
    /// The name that it was last offered under.
    offered: Option<String>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Clipboard>()
        .add_message::<FileSaved>()
        .add_observer(send)
        .add_systems(PreUpdate, collect.in_set(ReadInput))
        .add_systems(Last, start);
}

fn start(mut commands: Commands, mut jobs: ResMut<Messages<MakePicture>>, waker: Res<Waker>) {
    match jobs.drain().last() {
        Some(MakePicture(Some(job))) => {
            let latest = Latest { job: Arc::new(job), file: Arc::default(), offered: None };
            let (job, file, waker) = (latest.job.clone(), latest.file.clone(), waker.clone());
            std::thread::spawn(move || {
                file.get_or_init(|| job.run().ok());
                waker.wake();
            });
            commands.insert_resource(latest);
        }
        Some(MakePicture(None)) => commands.remove_resource::<Latest>(),
        None => {}
    }
}

fn collect(
    latest: If<Res<Latest>>,
    mut saved: MessageReader<FileSaved>,
    mut state: ResMut<PictureState>,
) {
    if *state == PictureState::Making
        && let Some(file) = latest.file.get()
    {
        *state = if file.is_some() { PictureState::Ready } else { PictureState::NotMade };
    }
    if saved.read().any(|FileSaved(name)| latest.offered.as_ref() == Some(name)) {
        *state = PictureState::Saved;
    }
}

fn send(
    action: On<SystemAction>,
    latest: Option<ResMut<Latest>>,
    mut clipboard: ResMut<Clipboard>,
    mut files: MessageWriter<SaveFile>,
    mut state: ResMut<PictureState>,
) {
    let (SystemAction::SendPicture(destination), Some(mut latest)) = (&*action, latest) else {
        return;
    };
    let Some(Some(bytes)) = latest.file.get() else { return };
    if *destination == Destination::Clipboard {
        let Job { format, options, records } = &*latest.job;
        let is_copied = match format {
            Format::Png => clipboard.set_image(pixels(&records[0], options)),
            _ => clipboard.set_text(&String::from_utf8_lossy(bytes)),
        };
        *state = if is_copied { PictureState::Copied } else { PictureState::NotCopied };
    } else {
        let file = SaveFile::new("janggi", latest.job.format.extension(), bytes.clone());
        latest.offered = Some(file.name.clone());
        files.write(file);
        *state = PictureState::Ready;
    }
}

pub fn can_copy_image() -> bool {
    true
}

/// A window has no share sheet.
pub fn can_share_file(_extension: &str) -> bool {
    false
}
