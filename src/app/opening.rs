//! Whatever is pasted, dropped, chosen or linked. It replaces no game in progress without asking.

use std::sync::Arc;

use bevy::prelude::*;

use super::action::Action;
use super::dialog_queue::{Deferred, Dialog, Dialogs};
use super::extra_fonts::ExtraFonts;
use super::navigation::{Go, History, Screen};
use super::phase::Think;
use super::platform::{self, Address, Launch, Networking, Opened};
use super::room::{CurrentRoom, Enter};
use super::rules::Rules;
use crate::activity::Activity;
use crate::online::Invitation;
use crate::records::{self, Problem, Record};

/// Longer than any link, and shorter than most records.
const MAX_INVITATION: usize = 2000;

/// The games of the file that is listed.
#[derive(Resource, Clone, Deref)]
pub struct Collection(Arc<[Result<Record, Problem>]>);

#[derive(Event, Clone)]
enum Open {
    /// With the address's fragment, if that is what held it.
    Game(Box<Record>, Option<String>),
    Games(Collection),
    Room(Invitation),
}

pub fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_systems(Startup, open_at_launch)
        .add_systems(PreUpdate, (receive.in_set(Think::Listen), forget.in_set(Think::Save)));
}

fn open_at_launch(launch: Res<Launch>, mut opened: MessageWriter<Opened>) {
    opened.write_batch(launch.opening.as_deref().map(platform::read_opening).map(Opened));
}

fn interpret(bytes: &[u8]) -> Result<Open, Dialog> {
    if bytes.len() as u64 > records::MAX_BYTES {
        return Err(Dialog::Problem("problem-file-too-large"));
    }
    let mut games = Vec::new();
    records::read(bytes, |game| games.push(game));
    let text = str::from_utf8(bytes).ok();
    match &games[..] {
        [] => {
            let invitation =
                text.filter(|it| it.len() <= MAX_INVITATION).and_then(Invitation::parse);
            invitation.map(Open::Room).ok_or(Dialog::Problem("problem-no-game"))
        }
        [Ok(only)] => {
            let fragment = text.filter(|text| text.starts_with("#game="));
            Ok(Open::Game(Box::new(only.clone()), fragment.map(str::to_owned)))
        }
        [Err(problem)] => Err(Dialog::BrokenGame(problem.clone())),
        _ => Ok(Open::Games(Collection(games.into()))),
    }
}

fn receive(
    mut opened: MessageReader<Opened>,
    history: Res<History>,
    rules: Res<Rules>,
    room: Option<Res<CurrentRoom>>,
    network: Res<Networking>,
    mut fonts: ResMut<ExtraFonts>,
    mut dialogs: ResMut<Dialogs>,
    mut commands: Commands,
) {
    let Some(Opened(bytes)) = opened.read().last() else { return };
    let open = match bytes.as_deref().map_err(|&id| Dialog::Problem(id)).and_then(interpret) {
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
        if matches!(invitation.ticket, Some(Err(_))) {
            return dialogs.report("problem-bad-seat-link");
        } else if room.as_ref().is_some_and(|room| room.code == invitation.code) {
            if invitation.ticket.is_some() {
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
        dialogs.open(Dialog::Replace(code, Deferred(Action::named("open", open))));
    } else {
        commands.trigger(open);
    }
}

fn open(
    open: On<Open>,
    history: Res<History>,
    mut address: ResMut<Address>,
    mut fonts: ResMut<ExtraFonts>,
    mut commands: Commands,
) {
    match open.event().clone() {
        Open::Game(record, fragment) => {
            if history.is_in_room() {
                commands.trigger(Go::HOME.anyway());
            }
            fonts.want_for(texts(&record));
            address.link = fragment;
            commands.trigger(Go::board(Activity::open(&record)));
        }
        Open::Games(collection) => {
            for game in collection.iter() {
                match game {
                    Ok(record) => fonts.want_for(texts(record)),
                    Err(problem) => fonts.want_for([&problem.quote]),
                }
            }
            commands.insert_resource(collection);
            commands.trigger(Go::To(Screen::Collection).anyway());
        }
        Open::Room(invitation) => commands.trigger(Enter::Join(invitation)),
    }
}

fn texts(record: &Record) -> impl Iterator<Item = &String> {
    let tags = record.tags.iter().flat_map(|(name, value)| [name, value]);
    tags.chain(record.tree.annotations().flat_map(|(_, it)| &it.comments))
}

/// Lets go of what no screen shows any more.
fn forget(history: Res<History>, mut address: ResMut<Address>, mut commands: Commands) {
    if history.is_changed() {
        address.link.take_if(|_| !matches!(history.screen(), Screen::Review | Screen::Challenge));
        if !history.holds(Screen::Collection) {
            commands.remove_resource::<Collection>();
        }
    }
}
