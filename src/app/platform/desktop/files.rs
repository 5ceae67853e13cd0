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

use crate::app::platform::{Opened, Quirks, ReadInput, Report, SaveFile, SystemAction, Waker};
use crate::records::MAX_BYTES;

/// rfd reports a system with no file dialog as a cancellation. No person cancels this fast.
const TOO_QUICK: Duration = Duration::from_millis(500);

/// What came of one of the system's file dialogs.
enum Choice {
    Opened(Opened),
    Saved(Report),
}

#[derive(Resource)]
struct FileDialogs(Sender<Choice>, Mutex<Receiver<Choice>>);

/// Asks for the dialog that opens a file, with the name of its filter.
#[derive(Message)]
struct ChooseFile(String);

pub fn plugin(app: &mut App) {
    let (sender, receiver) = channel();
    app.insert_resource(FileDialogs(sender, Mutex::new(receiver)))
        .insert_resource(Quirks { lacks_file_drop: !has_file_drop(), ..default() })
        .add_message::<ChooseFile>()
        .add_observer(|action: On<SystemAction>, mut choices: MessageWriter<ChooseFile>| {
            if let SystemAction::ChooseFile(filter) = &*action {
                choices.write(ChooseFile(filter.clone()));
            }
        })
        .add_systems(PreUpdate, collect.in_set(ReadInput))
        .add_systems(Update, show_dialogs);
}

/// winit has none on Wayland, which it chooses whenever one of these variables is set.
fn has_file_drop() -> bool {
    let is_set = |name| std::env::var(name).is_ok_and(|value| !value.is_empty());
    cfg!(any(windows, target_os = "macos"))
        || !(is_set("WAYLAND_DISPLAY") || is_set("WAYLAND_SOCKET"))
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
    dialogs: Res<FileDialogs>,
    mut drops: MessageReader<FileDragAndDrop>,
    mut opened: MessageWriter<Opened>,
    mut reports: MessageWriter<Report>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            opened.write(Opened(read(path_buf)));
        }
    }
    let Ok(choices) = dialogs.1.lock() else { return };
    for choice in choices.try_iter() {
        match choice {
            Choice::Opened(file) => {
                opened.write(file);
            }
            Choice::Saved(report) => {
                reports.write(report);
            }
        }
    }
}

/// On the main thread, where macOS wants its dialogs made.
fn show_dialogs(
    _: NonSendMarker,
    mut choices: MessageReader<ChooseFile>,
    mut saves: MessageReader<SaveFile>,
    dialogs: Res<FileDialogs>,
    quirks: Res<Quirks>,
    waker: Res<Waker>,
) {
    for ChooseFile(filter) in choices.read() {
        let dialog =
            AsyncFileDialog::new().add_filter(filter, &["gib", "GIB", "pgn", "PGN", "fen", "txt"]);
        let problem = if quirks.lacks_file_drop {
            "problem-no-file-dialog-or-drop"
        } else {
            "problem-no-file-dialog"
        };
        await_choice(dialog.pick_file(), &dialogs, &waker, move |path| {
            let bytes = path.ok_or(problem).and_then(|path| read(&path));
            Some(Choice::Opened(Opened(bytes)))
        });
    }
    for SaveFile { name, bytes } in saves.read() {
        let (name, bytes) = (name.clone(), bytes.clone());
        let dialog = AsyncFileDialog::new().set_file_name(&name);
        await_choice(dialog.save_file(), &dialogs, &waker, move |path| {
            let report = match path {
                Some(path) => fs::write(path, bytes).err().map(|_| Report::FileUnwritten),
                None if save_to_downloads(&name, &bytes).is_some() => {
                    Some(Report::SavedToDownloads)
                }
                None => Some(Report::FileUnwritten),
            };
            report.map(Choice::Saved)
        });
    }
}

/// `then` is given no path where there is no dialog, and is not called if the player cancels.
fn await_choice(
    choice: impl Future<Output = Option<FileHandle>> + Send + 'static,
    dialogs: &FileDialogs,
    waker: &Waker,
    then: impl FnOnce(Option<PathBuf>) -> Option<Choice> + Send + 'static,
) {
    let (choices, waker, asked) = (dialogs.0.clone(), waker.clone(), Instant::now());
    std::thread::spawn(move || {
        let path = futures::executor::block_on(choice).map(|file| file.path().to_owned());
        if path.is_some() || asked.elapsed() < TOO_QUICK {
            if let Some(choice) = then(path) {
                choices.send(choice).ok();
            }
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
