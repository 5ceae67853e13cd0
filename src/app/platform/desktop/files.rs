//! Opening and saving the player's own files: dialogs, and drag and drop.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant};

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use rfd::{AsyncFileDialog, FileHandle};

use crate::app::Step;
use crate::app::control::Control;
use crate::app::flow::{Dialog, OpenDialog};
use crate::app::library::{Export, Opened};
use crate::app::locale::Words;
use crate::app::redraw::Waker;
use crate::records::MAX_BYTES;

/// rfd reports a system with no file dialog as a cancellation. No person cancels this fast.
const TOO_QUICK: Duration = Duration::from_millis(500);

enum Outcome {
    Opened(Opened),
    Shown(Dialog),
}

#[derive(Resource)]
struct Dialogs(Sender<Outcome>, Mutex<Receiver<Outcome>>);

pub fn plugin(app: &mut App) {
    let (sender, receiver) = channel();
    app.insert_resource(Dialogs(sender, Mutex::new(receiver))).add_systems(
        Update,
        (collect.in_set(Step::Read), ask.in_set(Step::Judge).run_if(resource_exists::<Words>)),
    );
}

/// A file if there is one of that name, else a link, a code or a FEN.
pub fn read_opening(argument: &str) -> Result<Vec<u8>, &'static str> {
    let is_text = argument.contains('#')
        || argument.matches('/').count() == 9
        || crate::online::RoomCode::parse(argument).is_some();
    if is_text && !Path::new(argument).exists() {
        Ok(argument.into())
    } else {
        read(Path::new(argument))
    }
}

fn read(path: &Path) -> Result<Vec<u8>, &'static str> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|_| "problem-file-unreadable")?;
    (bytes.len() as u64 <= MAX_BYTES).then_some(bytes).ok_or("problem-file-too-large")
}

fn collect(
    dialogs: Res<Dialogs>,
    mut drops: MessageReader<FileDragAndDrop>,
    mut opened: MessageWriter<Opened>,
    mut dialog: ResMut<OpenDialog>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            opened.write(Opened(read(path_buf)));
        }
    }
    match dialogs.1.lock().ok().and_then(|outcomes| outcomes.try_recv().ok()) {
        Some(Outcome::Opened(file)) => _ = opened.write(file),
        Some(Outcome::Shown(shown)) => dialog.0 = Some(shown),
        None => {}
    }
}

/// On the main thread, where macOS wants its dialogs made.
fn ask(
    _: NonSendMarker,
    mut pressed: MessageReader<Control>,
    mut exports: MessageReader<Export>,
    dialogs: Res<Dialogs>,
    words: Res<Words>,
    waker: Res<Waker>,
) {
    if pressed.read().any(|&control| control == Control::ChooseFile) {
        let dialog = AsyncFileDialog::new()
            .add_filter(words.get("game-records"), &["gib", "GIB", "pgn", "PGN", "fen", "txt"]);
        await_choice(dialog.pick_file(), &dialogs, &waker, |path| {
            Some(Outcome::Opened(Opened(
                path.ok_or("problem-no-file-dialog").and_then(|path| read(&path)),
            )))
        });
    }
    for Export { name, bytes } in exports.read() {
        let (name, bytes) = (name.clone(), bytes.clone());
        await_choice(
            AsyncFileDialog::new().set_file_name(&name).save_file(),
            &dialogs,
            &waker,
            move |path| {
                let saved = match path {
                    Some(path) => fs::write(path, bytes).ok().map(|()| None),
                    None => {
                        save_to_downloads(&name, &bytes).map(|()| Some(Dialog::SavedToDownloads))
                    }
                };
                saved.unwrap_or(Some(Dialog::Problem("problem-file-unwritten"))).map(Outcome::Shown)
            },
        );
    }
}

/// `then` is given no path where there is no dialog, and is not called if the player cancels.
fn await_choice(
    choice: impl Future<Output = Option<FileHandle>> + Send + 'static,
    dialogs: &Dialogs,
    waker: &Waker,
    then: impl FnOnce(Option<PathBuf>) -> Option<Outcome> + Send + 'static,
) {
    let (outcomes, waker, asked) = (dialogs.0.clone(), waker.clone(), Instant::now());
    std::thread::spawn(move || {
        let path = futures::executor::block_on(choice).map(|file| file.path().to_owned());
        if path.is_some() || asked.elapsed() < TOO_QUICK {
            then(path).map(|outcome| outcomes.send(outcome).ok());
            waker.wake();
        }
    });
}

fn save_to_downloads(name: &str, bytes: &[u8]) -> Option<()> {
    let folders = directories::UserDirs::new()?;
    let folder = folders.download_dir().unwrap_or(folders.home_dir());
    let mut names = (1..100).map(|copy| {
        if copy == 1 { name.to_owned() } else { name.replace('.', &format!("-{copy}.")) }
    });
    names.find_map(|name| File::create_new(folder.join(name)).ok())?.write_all(bytes).ok()
}
