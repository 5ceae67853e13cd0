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

use crate::platform::{OpenedFiles, Quirks, ReadInput, Report, SaveFile, SystemAction, Waker};
use janggi_store::{MAX_FILE_BYTES, OpenedFile};

pub const FILE_TOO_LARGE: &str = "problem-file-over-a-gigabyte";

/// rfd reports a system with no file dialog as a cancellation. No person cancels this fast.
const TOO_QUICK: Duration = Duration::from_millis(500);

/// What came of one of the system's file dialogs, or of a drop.
enum Choice {
    Opened(OpenedFiles),
    Saved(FileSaved),
    Reported(Report),
}

/// A file is where the player chose. It has the name that was suggested.
#[derive(Message)]
pub struct FileSaved(pub String);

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
        .add_message::<FileSaved>()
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
pub fn read_opening(argument: &str) -> OpenedFile {
    let is_text = argument.contains('#')
        || argument.matches('/').count() == 9
        || janggi_online::RoomCode::parse(argument).is_some();
    if is_text && !Path::new(argument).exists() {
        OpenedFile { name: String::new(), bytes: Ok(argument.into()) }
    } else {
        read(Path::new(argument))
    }
}

fn read(path: &Path) -> OpenedFile {
    let mut bytes = Vec::new();
    let is_too_large = |length| length > MAX_FILE_BYTES;
    let length = File::open(path).and_then(|file| match file.metadata()?.len() {
        length if is_too_large(length) => Ok(length),
        // A pipe has no length.
        _ => Ok(file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)? as u64),
    });
    let bytes = match length {
        Ok(length) if is_too_large(length) => Err(FILE_TOO_LARGE),
        Ok(_) => Ok(bytes),
        Err(_) => Err("problem-file-unreadable"),
    };
    let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned();
    OpenedFile { name, bytes }
}

fn read_all(paths: &[PathBuf]) -> Choice {
    Choice::Opened(OpenedFiles(paths.iter().map(|path| read(path)).collect()))
}

fn collect(
    dialogs: Res<FileDialogs>,
    waker: Res<Waker>,
    mut drops: MessageReader<FileDragAndDrop>,
    mut opened: MessageWriter<OpenedFiles>,
    mut saved: MessageWriter<FileSaved>,
    mut reports: MessageWriter<Report>,
) {
    let dropped = drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf.clone()),
        _ => None,
    });
    let paths: Vec<PathBuf> = dropped.collect();
    if !paths.is_empty() {
        await_choice(async { paths }, &dialogs, &waker, |paths| read_all(&paths));
    }
    let Ok(choices) = dialogs.1.lock() else { return };
    for choice in choices.try_iter() {
        match choice {
            Choice::Opened(file) => {
                opened.write(file);
            }
            Choice::Saved(file) => {
                saved.write(file);
            }
            Choice::Reported(report) => {
                reports.write(report);
            }
        }
    }
}

/// On the main thread, where macOS wants its dialogs made.
fn show_dialogs(
    _: NonSendMarker,
    mut choices: MessageReader<ChooseFile>,
    mut saves: ResMut<Messages<SaveFile>>,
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
        let picked = dialog.pick_files();
        let picked = async { paths_of(picked.await.unwrap_or_default()) };
        await_choice(picked, &dialogs, &waker, move |paths| {
            let missing = OpenedFile { name: String::new(), bytes: Err(problem) };
            if paths.is_empty() {
                Choice::Opened(OpenedFiles(vec![missing]))
            } else {
                read_all(&paths)
            }
        });
    }
    for SaveFile { name, bytes } in saves.drain() {
        let picked = AsyncFileDialog::new().set_file_name(&name).save_file();
        await_choice(async { paths_of(picked.await) }, &dialogs, &waker, move |paths| match paths
            .first()
        {
            Some(path) if fs::write(path, &bytes).is_ok() => Choice::Saved(FileSaved(name)),
            None if save_to_downloads(&name, &bytes).is_some() => {
                Choice::Reported(Report::SavedToDownloads)
            }
            _ => Choice::Reported(Report::FileUnwritten),
        });
    }
}

fn paths_of(files: impl IntoIterator<Item = FileHandle>) -> Vec<PathBuf> {
    files.into_iter().map(|file| file.path().to_owned()).collect()
}

/// On a thread of its own. `then` is given no path where there is no dialog, and is not called if
/// the player cancels.
fn await_choice(
    choice: impl Future<Output = Vec<PathBuf>> + Send + 'static,
    dialogs: &FileDialogs,
    waker: &Waker,
    then: impl FnOnce(Vec<PathBuf>) -> Choice + Send + 'static,
) {
    let (choices, waker, asked) = (dialogs.0.clone(), waker.clone(), Instant::now());
    std::thread::spawn(move || {
        let paths = futures::executor::block_on(choice);
        if !paths.is_empty() || asked.elapsed() < TOO_QUICK {
            choices.send(then(paths)).ok();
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
