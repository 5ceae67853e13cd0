//! Returning to where the player was after a page is reloaded, and telling when one may be.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::dialog_queue::Dialogs;
use super::extra_fonts::ExtraFonts;
use super::library::GameLibrary;
use super::navigation::{Go, History, Screen};
use super::phase::Show;
use super::platform::{Address, Launch, Saves};
use super::room::CurrentRoom;
use super::rules::Rules;
use super::sets::Sets;
use super::ui::BoardOnly;
use janggi_online::Status;
use janggi_store::Bookmark;

/// Present if the game starts at a place that it was reloaded from. A room needs none, since the
/// address leads back to it.
#[derive(Resource, Serialize, Deserialize)]
pub struct Resuming {
    /// The history after the start screen. A menu has no bookmark.
    visits: Vec<(Screen, Option<Bookmark>)>,
    link: Option<String>,
    #[serde(default)]
    set: (u64, u64),
    #[serde(default)]
    is_board_only: bool,
}

/// Reads the games that the place names, so that the first frame can show it.
pub async fn prepare(app: &mut App) {
    let (launch, saves) = (app.world().resource::<Launch>(), app.world().resource::<Saves>());
    let place = serde_json::from_str::<Resuming>(&launch.place).ok();
    let Some(place) = place.filter(|it| launch.opening.is_none() || launch.opening == it.link)
    else {
        return;
    };
    for bookmark in place.visits.iter().filter_map(|(_, bookmark)| bookmark.as_ref()) {
        bookmark.prepare(saves).await;
    }
    app.insert_resource(place);
}

pub fn plugin(app: &mut App) {
    let has_moved = resource_changed::<Rules>.or_else(resource_changed::<History>);
    let note = note_place.run_if(has_moved.or_else(resource_changed::<BoardOnly>));
    app.add_systems(Startup, resume).add_systems(Update, (note, note_quiet).in_set(Show::Prepare));
}

fn resume(
    mut place: If<ResMut<Resuming>>,
    saves: Res<Saves>,
    mut address: ResMut<Address>,
    (mut fonts, mut sets, mut board_only): (ResMut<ExtraFonts>, ResMut<Sets>, ResMut<BoardOnly>),
    mut commands: Commands,
) {
    (address.link, sets.place) = (place.link.take(), place.set);
    board_only.0 = place.is_board_only;
    for (screen, bookmark) in place.visits.drain(..) {
        match bookmark.map(|bookmark| bookmark.open(&saves)) {
            None => commands.trigger(Go::Over(screen)),
            Some(Some(activity)) => {
                fonts.want_for_record(&activity.record());
                commands.trigger(Go::board(activity));
            }
            Some(None) => {}
        }
    }
}

fn note_place(
    history: Res<History>,
    rules: Res<Rules>,
    (sets, board_only): (Res<Sets>, Res<BoardOnly>),
    mut address: ResMut<Address>,
) {
    let visits = (1..).zip(history.visits()).filter_map(|(depth, (screen, activity))| {
        let activity = activity.map(|it| if depth == history.depth() { &**rules } else { it });
        match activity {
            Some(activity) => Some((screen, Some(Bookmark::of(activity)?))),
            // What it lists is not kept, and is one step away in My games.
            None if screen == Screen::Collection => {
                (!history.holds(Screen::MyGames)).then_some((Screen::MyGames, None))
            }
            None => Some((screen, None)),
        }
    });
    let place = (history.depth() > 0 && !history.is_in_room()).then(|| Resuming {
        visits: visits.collect(),
        link: address.link.clone(),
        set: sets.place,
        is_board_only: board_only.0,
    });
    address.place = place.and_then(|it| serde_json::to_string(&it).ok()).unwrap_or_default();
}

fn note_quiet(
    history: Res<History>,
    dialogs: Res<Dialogs>,
    (saves, library): (Res<Saves>, Res<GameLibrary>),
    room: Option<Res<CurrentRoom>>,
    mut address: ResMut<Address>,
) {
    let needs_update = room.is_some_and(|room| room.view.status == Status::UpdateHere);
    let is_idle = dialogs.count() == 0 && !saves.is_failing() && !library.is_busy();
    address.is_quiet = is_idle && (history.depth() == 0 || needs_update);
}
