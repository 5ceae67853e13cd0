//! Games that are kept, opened and exported, and the way from each to the board.

mod autosave;
mod shelf;
mod stored;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::Step;
use super::control::{Control, Drafts, Field, Focus};
use super::flow::{self, Dialog, OpenDialog, Screen};
use super::online::{Invited, Room};
use super::platform::{self, Launch, Storage};
use super::play::{Mode, Rules};
use super::settings::Settings;
use crate::engine::review::{Analysis, Fault};
use crate::online::Invitation;
use crate::records::{self, Record};
use crate::rules::{Game, Move};
use crate::table::Table;
use autosave::OpenFile;
pub use autosave::Unfinished;
pub use shelf::{Collection, MyGames, Pager};
pub use stored::{Players, StoredGame, file_name};

/// Longer than any link, and shorter than most records.
const MAX_INVITATION: usize = 2000;

/// A file's bytes or a pasted text; or the id of the message that says why it could not be read.
#[derive(Message)]
pub struct Opened(pub Result<Vec<u8>, &'static str>);

/// A file for the platform to offer to the player.
#[derive(Message)]
pub struct Export {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// The record on the board, while the mode is `Review`.
#[derive(Resource)]
pub struct Review {
    pub record: Record,
    /// If it is one of this device's games.
    pub stored: Option<StoredGame>,
    /// Absent for an online game that is not over, where it would be help.
    pub analysis: Option<Analysis>,
    came_from: Screen,
}

impl Review {
    /// If the move just shown was a mistake: how bad, and the better one.
    pub fn fault_shown(&self, rules: &Rules) -> Option<(Fault, Move)> {
        let index = rules.shown().moves().len().checked_sub(1)?;
        let is_on_record = rules.mode() == Mode::Review && rules.branch().is_none();
        self.analysis.as_ref().filter(|_| is_on_record)?.fault(rules.game(), index)
    }
}

/// The record of whatever is on the board.
pub fn record_on_board(rules: &Rules, review: Option<&Review>) -> Record {
    match review.filter(|_| rules.mode() == Mode::Review) {
        Some(review) => review.record.clone(),
        None => stored::dated_record(rules.game(), platform::unix_time()),
    }
}

pub fn plugin(app: &mut App) {
    app.add_plugins((autosave::plugin, shelf::plugin))
        .add_message::<Opened>()
        .add_message::<Export>()
        .add_systems(Startup, open_at_launch)
        .add_systems(Update, (obey, open).chain().in_set(Step::Obey).after(flow::obey));
}

#[derive(SystemParam)]
struct Desk<'w, 's> {
    commands: Commands<'w, 's>,
    rules: ResMut<'w, Rules>,
    screen: ResMut<'w, Screen>,
    dialog: ResMut<'w, OpenDialog>,
    focus: ResMut<'w, Focus>,
    storage: Res<'w, Storage>,
    file: ResMut<'w, OpenFile>,
}

impl Desk<'_, '_> {
    fn problem(&mut self, id: &'static str) {
        self.dialog.0 = Some(Dialog::Problem(id));
    }

    fn go_to(&mut self, screen: Screen, rules: Rules) {
        (*self.screen, *self.rules, self.focus.on_page) = (screen, rules, None);
    }

    fn leave_for(&mut self, screen: Screen) {
        platform::show_room(None);
        self.go_to(screen, Rules::on_one_device(Table::new(default())));
    }

    fn review(&mut self, record: Record, stored: Option<StoredGame>, came_from: Screen) {
        let game = Game::replayed(record.rules, record.start(), record.moves());
        let mut rules = Rules::new(Table::playing(game), Mode::Review);
        rules.look_at(if stored.is_some() { record.moves().len() } else { 0 });
        self.go_to(Screen::Table, rules);
        let is_live = stored.as_ref().is_some_and(|stored| {
            matches!(stored.players, Players::Online(_)) && stored.game.outcome().is_none()
        });
        let analysis = (!is_live).then(Analysis::default);
        self.commands.insert_resource(Review { record, stored, analysis, came_from });
    }

    /// Reads the game afresh, since another window may have played on.
    fn resume(&mut self, name: &str) {
        if !self.file.claim(&self.storage, name) {
            return self.problem("problem-open-elsewhere");
        }
        match StoredGame::load(&self.storage, name) {
            Ok(Some(stored)) => {
                let mode = match stored.players {
                    Players::Computer { player, level } => Mode::Computer { player, level },
                    _ => Mode::OneDevice,
                };
                let mut rules = Rules::new(Table::playing(stored.game), mode);
                rules.file = Some(stored.name);
                self.go_to(Screen::Table, rules);
            }
            _ => self.problem("problem-game-unreadable"),
        }
    }

    fn delete(&mut self, name: &str) {
        if self.storage.is_open_elsewhere(name) {
            return self.problem("problem-open-elsewhere");
        }
        self.storage.remove(name);
        self.leave_for(Screen::MyGames);
    }
}

/// The moves so far are kept where our rules would have let the game go on through them.
pub fn continuation(shown: &Game) -> Game {
    let mut game = Game::new(shown.rules(), shown.positions()[0]);
    let is_whole =
        shown.moves().iter().all(|&mv| game.play(mv).is_ok()) && game.outcome().is_none();
    if is_whole { game } else { Game::new(shown.rules(), *shown.position()) }
}

fn obey(
    mut pressed: MessageReader<Control>,
    mut desk: Desk,
    review: Option<Res<Review>>,
    (unfinished, mine, collection): (Res<Unfinished>, Res<MyGames>, Res<Collection>),
    settings: Res<Settings>,
    mut drafts: ResMut<Drafts>,
    mut opened: MessageWriter<Opened>,
    mut exports: MessageWriter<Export>,
) {
    let review = review.as_deref();
    let reviewed = review.and_then(|review| review.stored.as_ref());
    for &control in pressed.read() {
        match (control, *desk.screen) {
            (Control::MyGames, _) => desk.leave_for(Screen::MyGames),
            (Control::Continue, Screen::Start) => {
                unfinished.0.iter().for_each(|stored| desk.resume(&stored.name))
            }
            (Control::Continue, _) => reviewed.iter().for_each(|stored| desk.resume(&stored.name)),
            (Control::Delete, _) => reviewed.iter().for_each(|stored| desk.delete(&stored.name)),
            (Control::Row(index), Screen::MyGames) => {
                if let Some(stored) = mine.shown.get(index) {
                    desk.review(stored.record(), Some(stored.clone()), Screen::MyGames);
                }
            }
            (Control::Row(index), _) => match collection.games.get(index) {
                Some(Ok(record)) => desk.review(record.clone(), None, Screen::Collection),
                _ => desk.dialog.0 = Some(Dialog::Broken(index)),
            },
            (Control::Review, _) => {
                let stored = desk
                    .rules
                    .file
                    .as_ref()
                    .and_then(|name| StoredGame::load(&desk.storage, name).ok()?);
                desk.review(record_on_board(&desk.rules, None), stored, Screen::Start);
            }
            (Control::CloseReview, _) => {
                desk.leave_for(review.map_or(Screen::Start, |review| review.came_from))
            }
            (Control::PlayFromHere, _) => {
                let table = Table::playing(continuation(desk.rules.shown()));
                platform::show_room(None);
                desk.go_to(Screen::Table, Rules::on_one_device(table));
            }
            (Control::TryAgain, _) => {
                let mut before = desk.rules.shown().clone();
                before.take_back();
                let mode =
                    Mode::Computer { player: before.position().turn(), level: settings.level };
                platform::show_room(None);
                desk.go_to(Screen::Table, Rules::new(Table::playing(continuation(&before)), mode));
            }
            (Control::Submit(Field::Record), _) => {
                _ = opened.write(Opened(Ok(std::mem::take(&mut drafts[Field::Record]).into())))
            }
            (Control::Export(format), _) => {
                let written = format.write(&record_on_board(&desk.rules, review));
                let stamp =
                    platform::local_time(platform::unix_time()).replace(' ', "-").replace(':', "");
                exports.write(Export {
                    name: format!("janggi-{stamp}.{}", format.extension()),
                    bytes: written.bytes,
                });
                desk.dialog.0 = written.lost.first().map(|&first| Dialog::Unwritable(first));
            }
            _ => {}
        }
    }
}

fn open_at_launch(launch: Res<Launch>, mut opened: MessageWriter<Opened>) {
    opened.write_batch(launch.opening.as_deref().map(platform::read_opening).map(Opened));
}

fn open(
    mut opened: MessageReader<Opened>,
    mut desk: Desk,
    room: Option<Res<Room>>,
    mut collection: ResMut<Collection>,
    mut drafts: ResMut<Drafts>,
    mut invited: MessageWriter<Invited>,
) {
    let bytes = match opened.read().last() {
        Some(Opened(Ok(bytes))) => bytes,
        Some(&Opened(Err(id))) => return desk.problem(id),
        None => return,
    };
    desk.dialog.0 = None;
    let mut games = Vec::new();
    records::read(bytes, |game| games.push(game));
    if games.is_empty() {
        let text = str::from_utf8(bytes).ok().filter(|text| text.len() <= MAX_INVITATION);
        return match text.and_then(Invitation::parse) {
            Some(invitation) => _ = invited.write(Invited(invitation)),
            None => desk.problem("problem-no-game"),
        };
    } else if room.is_some() {
        return desk.problem("problem-in-room");
    }
    if let [Ok(only)] = &games[..] {
        return desk.review(only.clone(), None, Screen::Start);
    }
    desk.dialog.0 = (games.len() == 1).then_some(Dialog::Broken(0));
    *collection = Collection::new(games);
    drafts[Field::Search].clear();
    desk.leave_for(Screen::Collection);
}
