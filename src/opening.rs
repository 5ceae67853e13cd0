//! Whatever is pasted, dropped, chosen or linked. It replaces no game in progress without asking.

use std::sync::{Arc, Mutex};

use bevy::prelude::*;

use super::dialog_queue::{Deferred, Dialog, Dialogs};
use super::extra_fonts::ExtraFonts;
use super::library::GameLibrary;
use super::navigation::{Go, History, Screen};
use super::phase::Think;
use super::platform::{self, Address, Launch, Networking, Opened, OpenedFiles, Saves};
use super::resume::Resuming;
use super::room::{CurrentRoom, Enter, Watch};
use super::rules::Rules;
use super::saved_games::OpenGame;
use super::sets::{self, Sets};
use janggi_activity::Activity;
use janggi_online::{Invitation, LinkKey, WatchLink};
use janggi_records::{Reader, Record, RecordSet};
use janggi_store::{LibraryJob, MAX_BACKUP_BYTES, MAX_FILE_BYTES, OpenedFile, is_backup};

/// Longer than any link, and shorter than most records.
const MAX_INVITATION: usize = 2000;
/// In bytes. Anything longer is taken for a list of games, and is read apart from the frames.
const MAX_ONE_GAME: usize = 1_200_000;
/// In bytes. It leaves room for the PGN of the largest set.
const MAX_SET_FILE: usize = 24_000_000;

/// Files are being imported under this number, and their games are to be listed.
#[derive(Event)]
pub struct Importing(pub u32);

#[derive(Event, Clone)]
enum Open {
    /// With what held it.
    Game(Box<Record>, OpenedFile),
    /// Too large to copy, so whoever opens them takes them.
    Games(Arc<Mutex<Vec<OpenedFile>>>),
    Set(RecordSet),
    Room(Invitation),
    Watch(WatchLink),
}

pub fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_systems(Startup, open_at_launch.run_if(not(resource_exists::<Resuming>)))
        .add_systems(PreUpdate, (receive.in_set(Think::Listen), forget.in_set(Think::Save)));
}

fn open_at_launch(launch: Res<Launch>, mut opened: MessageWriter<OpenedFiles>) {
    let file = launch.opening.as_deref().map(platform::read_opening);
    opened.write_batch(file.map(|file| OpenedFiles(vec![file])));
}

fn interpret(files: Vec<OpenedFile>) -> Result<Open, Dialog> {
    if let [file] = &files[..] {
        let bytes = file.bytes.as_ref().map_err(|&id| Dialog::Problem(id))?;
        let is_backup = is_backup(bytes);
        if bytes.len() as u64 > if is_backup { MAX_BACKUP_BYTES } else { MAX_FILE_BYTES } {
            return Err(Dialog::Problem(platform::FILE_TOO_LARGE));
        } else if bytes.len() <= MAX_SET_FILE
            && !is_backup
            && let Some(set) = RecordSet::read(Reader::new(bytes.clone()))
        {
            return Ok(Open::Set(set));
        } else if bytes.len() <= MAX_ONE_GAME && !is_backup {
            let mut games = Reader::new(bytes.clone());
            match (games.next(), games.next()) {
                (None, _) => {
                    let text = str::from_utf8(bytes).ok().filter(|it| it.len() <= MAX_INVITATION);
                    if let Some(link) = text.and_then(WatchLink::parse) {
                        return link
                            .map(Open::Watch)
                            .or(Err(Dialog::Problem("problem-bad-watch-link")));
                    }
                    let invitation = text.and_then(Invitation::parse);
                    return invitation.map(Open::Room).ok_or(Dialog::Problem("problem-no-game"));
                }
                (Some(Ok(only)), None) => return Ok(Open::Game(Box::new(only), file.clone())),
                (Some(Err(problem)), None) => return Err(Dialog::BrokenGame(problem)),
                (Some(_), Some(_)) => {}
            }
        }
    }
    Ok(Open::Games(Arc::new(Mutex::new(files))))
}

fn receive(
    mut texts: MessageReader<Opened>,
    mut files: ResMut<Messages<OpenedFiles>>,
    history: Res<History>,
    rules: Res<Rules>,
    room: Option<Res<CurrentRoom>>,
    network: Res<Networking>,
    mut fonts: ResMut<ExtraFonts>,
    mut dialogs: ResMut<Dialogs>,
    mut commands: Commands,
) {
    let mut files: Vec<OpenedFile> = files.drain().flat_map(|OpenedFiles(files)| files).collect();
    let text = texts.read().last().map(|Opened(bytes)| bytes.clone());
    files.extend(text.map(|bytes| OpenedFile { name: String::new(), bytes }));
    if files.is_empty() {
        return;
    }
    let open = match interpret(files) {
        Ok(open) => open,
        Err(dialog) => {
            if let Dialog::BrokenGame(problem) = &dialog {
                fonts.want_for([&problem.quote]);
            }
            return dialogs.open(dialog);
        }
    };
    let mut code = None;
    if let Open::Room(invitation) = &open {
        if matches!(invitation.key, Some(Err(_))) {
            return dialogs.report("problem-bad-link");
        } else if let Some(room) = room.as_ref().filter(|room| room.code == invitation.code) {
            let has_seat = room.view.awaits_guest || room.view.series.is_some();
            if matches!(invitation.key, Some(Ok(LinkKey::Seat(_))))
                || invitation.key.is_some() && !has_seat
            {
                commands.trigger(open);
            }
            return;
        } else if invitation.server.as_ref().is_some_and(|server| !network.may_contact(server)) {
            return dialogs.report("problem-foreign-link");
        }
        code = Some(invitation.code);
    }
    // Of two things that arrive in a row, the second is the one that is meant.
    dialogs.withdraw(|dialog| matches!(dialog, Dialog::Replace(..)));
    let is_playing = matches!(history.screen(), Screen::SetUp | Screen::Game)
        && rules.line().outcome().is_none();
    if is_playing || room.is_some() {
        dialogs.open(Dialog::Replace(code, Deferred(open.into())));
    } else {
        commands.trigger(open);
    }
}

fn open(
    open: On<Open>,
    history: Res<History>,
    saves: Res<Saves>,
    (mut library, mut sets): (ResMut<GameLibrary>, ResMut<Sets>),
    mut commands: Commands,
) {
    match open.event().clone() {
        Open::Game(record, file) => {
            if history.is_in_room() {
                commands.trigger(Go::HOME.anyway());
            }
            let text = String::from_utf8_lossy(file.bytes.as_deref().unwrap_or_default());
            let link = text.starts_with("#game=").then(|| text.to_string());
            let is_pasted_game = !text.contains("#game=") && !record.moves().is_empty();
            // A link, a position or a puzzle that is only looked at leaves nothing behind.
            if !file.name.is_empty()
                || is_pasted_game && Activity::open(&record).as_study().is_some()
            {
                library.import(vec![file]);
            }
            commands.trigger(OpenGame::of_record(*record, link, &saves));
        }
        Open::Games(files) => {
            let mut files = files.lock().map(|mut it| std::mem::take(&mut *it)).unwrap_or_default();
            for backup in files.extract_if(.., |file| file.bytes.as_deref().is_ok_and(is_backup)) {
                library.ask(LibraryJob::Restore(backup.bytes.unwrap_or_default()));
            }
            if files.is_empty() {
                commands.trigger(Go::To(Screen::MyGames).anyway());
            } else {
                commands.trigger(Importing(library.import(files)));
            }
        }
        Open::Set(set) => {
            sets.place.0 = saves.receive_set(&set);
            commands.run_system_cached(sets::read);
            commands.trigger(Go::To(Screen::MyGames).anyway());
            commands.trigger(Go::To(Screen::Set));
            let warnings: Vec<_> = set.records.into_iter().flat_map(|it| it.warnings).collect();
            if !warnings.is_empty() {
                commands.trigger(Dialog::Warnings(warnings));
            }
        }
        Open::Watch(link) => commands.trigger(Watch::Begin(link)),
        Open::Room(invitation) => commands.trigger(Enter::Join(invitation)),
    }
}

fn forget(history: Res<History>, mut address: ResMut<Address>) {
    if history.is_changed() {
        address.link.take_if(|_| !matches!(history.screen(), Screen::Review | Screen::Challenge));
    }
}
