//! Opening a game with whatever is stored of it, and dating what is exported.

use std::sync::{Arc, OnceLock};
use std::task::Poll;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::autosave::Autosave;
use super::dialog_queue::{Dialog, Dialogs};
use super::extra_fonts::ExtraFonts;
use super::library::GameLibrary;
use super::navigation::{Go, History, Screen};
use super::platform::{self, Address, Saves, StorageChanged};
use super::saves::WhenRead;
use janggi_activity::{Activity, Command, Preferences, StudyCommand};
use janggi_library::{LibraryEntry, PositionQuery, SetItem, fingerprint};
use janggi_records::{Problem, Record, tag};
use janggi_rules::Position;
use janggi_store::StoredGame;

/// Each with the id of an own game or a study.
#[derive(Event, Clone, Debug)]
pub enum Saved {
    Continue(u64),
    Review(u64),
}

/// Opens a game of a list, a file or a link. If it has been changed here, it has those changes.
#[derive(Event, Clone)]
pub struct OpenGame {
    /// Empty while the store is looking for it.
    id: Arc<OnceLock<u64>>,
    source: Source,
}

#[derive(Clone)]
enum Source {
    /// With its reader's warnings, and where in it to start, mirrored or not.
    Entry(Arc<LibraryEntry>, Vec<Problem>, Option<Position>),
    /// With the fragment of its link, if it came in one.
    Record(Box<Record>, Option<String>),
    /// Of a set.
    Item(Box<Record>),
}

impl OpenGame {
    pub fn of_entry(
        entry: Arc<LibraryEntry>,
        warnings: Vec<Problem>,
        position: Option<Position>,
    ) -> OpenGame {
        OpenGame { id: Arc::new(entry.id.into()), source: Source::Entry(entry, warnings, position) }
    }

    pub fn of_item(item: &SetItem) -> OpenGame {
        OpenGame { id: Arc::new(item.game.into()), source: Source::Item(item.record().into()) }
    }

    pub fn of_record(record: Record, link: Option<String>, saves: &Saves) -> OpenGame {
        OpenGame {
            id: saves.study_of(fingerprint(&record)),
            source: Source::Record(record.into(), link),
        }
    }
}

#[derive(SystemParam)]
struct Opener<'w> {
    saves: Res<'w, Saves>,
    autosave: Res<'w, Autosave>,
    library: Res<'w, GameLibrary>,
    when_read: ResMut<'w, WhenRead>,
    fonts: ResMut<'w, ExtraFonts>,
    dialogs: ResMut<'w, Dialogs>,
}

impl Opener<'_> {
    fn review(&mut self, game: &StoredGame) -> Activity {
        self.fonts.want_for_record(&game.record());
        let catalog = self.library.catalog().unwrap_or_default();
        let original = catalog.original(game.id).and_then(|entry| entry.record().ok());
        self.autosave.review(game).with_original(original)
    }
}

pub fn plugin(app: &mut App) {
    app.add_observer(use_saved_game).add_observer(open_game);
}

fn use_saved_game(
    saved: On<Saved>,
    history: Res<History>,
    mut opener: Opener,
    mut changes: MessageWriter<StorageChanged>,
    mut commands: Commands,
) {
    let (Saved::Continue(id) | Saved::Review(id)) = *saved;
    let game = match opener.saves.game(id) {
        Poll::Pending => return opener.when_read.trigger(saved.clone()),
        Poll::Ready(Ok(Some(game))) => game,
        Poll::Ready(missing) => {
            changes.write(StorageChanged);
            let problem =
                if missing.is_ok() { "problem-game-deleted" } else { "problem-unavailable" };
            return opener.dialogs.report(problem);
        }
    };
    commands.trigger(match game.resume().filter(|_| matches!(*saved, Saved::Continue(_))) {
        // A review of the game as it was would soon be out of date.
        Some(game) if history.screen() == Screen::Review => Go::Instead(Box::new(game)),
        Some(game) => Go::board(game),
        None => Go::board(opener.review(&game)),
    });
}

fn open_game(
    open: On<OpenGame>,
    mut opener: Opener,
    mut address: ResMut<Address>,
    mut commands: Commands,
) {
    let read = open.id.get().map(|&id| (id, opener.saves.game(id)));
    let Some((id, Poll::Ready(stored))) = read else {
        return opener.when_read.trigger(open.clone());
    };
    let (record, position, link) = match open.source.clone() {
        Source::Record(record, link) => (*record, None, link),
        Source::Item(record) => (*record, None, None),
        Source::Entry(entry, warnings, position) => match entry.record() {
            Ok(record) => (Record { warnings, opens_at: Vec::new(), ..record }, position, None),
            Err(_) => return opener.dialogs.report("problem-library-unavailable"),
        },
    };
    if !record.warnings.is_empty() {
        opener.fonts.want_for(record.warnings.iter().map(|warning| &warning.quote));
        opener.dialogs.open(Dialog::Warnings(record.warnings.clone()));
    }
    opener.fonts.want_for_record(&record);
    // A problem that has been studied would hide its notes if it were set again.
    let changed = stored.ok().flatten().map(|game| opener.review(&game));
    let mut activity = changed.unwrap_or_else(|| Activity::open(&record).kept_as(id));
    let found = position.and_then(|it| PositionQuery::new(&it).place_in(&activity.record().tree));
    let guessed_from = record.guessed_from().filter(|_| found.is_none());
    let has_place = !record.opens_at.is_empty() || matches!(open.source, Source::Item(_));
    let place = found.or(guessed_from.clone()).or(has_place.then(|| record.opens_at.clone()));
    if let Some(place) = place {
        let resume = StudyCommand::Resume { place, guessed_from };
        activity.apply(Command::Study(resume), Preferences::default());
    }
    if activity.as_study().is_some_and(|study| study.guess_stage().is_some()) {
        let learner = activity.shown().position().turn();
        activity = activity.facing(learner);
    }
    address.link = link;
    commands.trigger(Go::board(
        activity.with_original(Some(record).filter(|it| fingerprint(it) == id)),
    ));
}

/// As a record's tag has it. `None` is today.
pub fn date_tag(time: Option<u64>) -> (String, String) {
    (tag::DATE.to_owned(), platform::local_date(time.unwrap_or_else(platform::unix_time)))
}

/// What is on the board, with the day that it was played unless it is someone else's record.
pub fn record_to_export(activity: &Activity) -> Record {
    let mut record = activity.record();
    let time = activity.as_study().map_or(Some(None), |study| study.own().map(|own| own.saved));
    let date = time.filter(|_| record.tag(tag::DATE).is_none()).map(date_tag);
    record.tags.splice(..0, date);
    record
}
