//! Watching a room: putting what its players do on the board.

use std::sync::Arc;

use bevy::prelude::*;

use super::CurrentRoom;
use super::entering::random_token;
use super::shared_study::Shown;
use crate::dialog_queue::Dialogs;
use crate::extra_fonts::ExtraFonts;
use crate::navigation::{Go, History, Screen};
use crate::phase::Think;
use crate::platform::{Address, Networking, WatchDriver, WatchHandle};
use crate::rules::{Change, Rules};
use crate::settings::UserSettings;
use janggi_activity::{Activity, Command, Play};
use janggi_online::{
    WatchKey, WatchLink, WatchStatus, WatchView, WatchedRoom, WatchedStudy, Watcher,
};
use janggi_rules::RuleSet;
use janggi_table::Table;

#[derive(Event, Clone, Debug)]
pub enum Watch {
    Begin(WatchLink),
    /// Goes to the players' review, and to their place in it.
    Follow,
}

/// Present for as long as the history holds the watched game.
#[derive(Resource)]
pub struct Watching {
    key: WatchKey,
    watcher: WatchHandle,
    /// As the watcher last told it.
    pub view: WatchView,
    /// The number of the game that is on the board, once one has begun.
    game: Option<usize>,
    /// The players' review, from when it was first opened here until they end it.
    shown: Option<Shown>,
    /// False while the watcher looks at another place than the players do.
    pub is_following: bool,
}

impl Watching {
    fn table(&self) -> Option<&Arc<Table>> {
        self.view.watched_room.as_ref()?.table.as_ref()
    }

    pub fn shared_study(&self) -> Option<&WatchedStudy> {
        self.view.watched_room.as_ref()?.shared_study.as_ref()
    }

    pub fn is_game_live(&self) -> bool {
        self.table().is_some_and(|table| table.game().outcome().is_none())
    }

    pub fn has_something_to_see(&self) -> bool {
        self.view.status == WatchStatus::Live
            && (self.is_game_live() || self.shared_study().is_some())
    }
}

pub fn plugin(app: &mut App) {
    let systems = (stop_if_gone, follow_game, follow_study).chain();
    app.add_observer(watch)
        .add_systems(PreUpdate, systems.in_set(Think::Listen))
        .add_systems(PreUpdate, stop_if_gone.in_set(Think::Save));
}

/// What is on the board until a game has begun.
fn empty_table() -> Activity {
    Activity::watch(Table::new(RuleSet::default()))
}

fn watch(
    watch: On<Watch>,
    room: Option<Res<CurrentRoom>>,
    watching: Option<Res<Watching>>,
    settings: Res<UserSettings>,
    network: Res<Networking>,
    mut dialogs: ResMut<Dialogs>,
    mut commands: Commands,
) {
    let Watch::Begin(link) = watch.event() else { return commands.run_system_cached(open_study) };
    let Some(server) = link.server.as_ref().or(settings.server()) else {
        return dialogs.report("problem-bad-watch-link");
    };
    if !network.may_contact(server) {
        return dialogs.report("problem-foreign-link");
    } else if watching.is_some_and(|earlier| earlier.key == link.key) {
        return;
    }
    if let Some(room) = room {
        room.leave();
        commands.remove_resource::<CurrentRoom>();
    }
    let watcher = Watcher::new(link.key, random_token());
    let view = watcher.view.clone();
    let (driver, watcher) = WatchDriver::new(watcher);
    network.watch(driver, server.clone());
    commands.insert_resource(Watching {
        key: link.key,
        watcher,
        view,
        game: None,
        shown: None,
        is_following: true,
    });
    commands.trigger(Go::Room(Some(Box::new(empty_table()))));
}

fn stop_if_gone(
    watching: Option<Res<Watching>>,
    history: Res<History>,
    mut address: ResMut<Address>,
    mut commands: Commands,
) {
    let is_here = history.holds(Screen::Watch);
    address.watched = watching.as_ref().filter(|_| is_here).map(|it| it.key);
    if watching.is_some() && !is_here {
        commands.remove_resource::<Watching>();
    }
}

fn follow_game(
    mut watching: If<ResMut<Watching>>,
    rules: Res<Rules>,
    mut fonts: ResMut<ExtraFonts>,
    mut commands: Commands,
) {
    while let Ok(view) = watching.watcher.views.try_recv() {
        watching.view = view;
    }
    let Some(WatchedRoom { number, table, names, .. }) = watching.view.watched_room.clone() else {
        return;
    };
    fonts.want_for(&names.map(|name| name.to_string()));
    let game = table.as_ref().map(|_| number);
    if std::mem::replace(&mut watching.game, game) != game {
        let activity = table.map_or_else(empty_table, |it| Activity::watch(Table::clone(&it)));
        watching.shown = None;
        commands.trigger(Go::Room(Some(Box::new(activity.facing(rules.bottom())))));
    } else if let Some(table) = table
        && rules.as_play().map(Play::table).is_some_and(|shown| *shown != *table)
    {
        commands.trigger(Change::Apply(Command::Watch(Box::new(Table::clone(&table)))));
    }
}

fn open_study(
    mut watching: If<ResMut<Watching>>,
    rules: Res<Rules>,
    history: Res<History>,
    mut fonts: ResMut<ExtraFonts>,
    mut commands: Commands,
) {
    let Some(shared_study) = watching.shared_study().cloned() else { return };
    watching.is_following = true;
    if !history.shows_shared() || watching.shown.as_ref().is_none_or(|it| it.id != shared_study.id)
    {
        let (mut shown, activity) = Shown::begin(shared_study.id, &shared_study.record);
        fonts.want_for_record(&shared_study.record);
        commands.trigger(Go::Shared(Box::new(activity.facing(rules.bottom()))));
        if let Some(change) = shown.follow(&shared_study.record, &shared_study.place, false) {
            commands.trigger(change);
        }
        watching.shown = Some(shown);
    }
}

fn follow_study(
    mut watching: If<ResMut<Watching>>,
    rules: Res<Rules>,
    history: Res<History>,
    mut fonts: ResMut<ExtraFonts>,
    mut commands: Commands,
) {
    let shared_study = watching.shared_study().cloned();
    let Watching { shown, is_following, .. } = &mut **watching;
    let Some(shared_study) = shared_study else {
        if shown.take().is_some() && history.shows_shared() {
            commands.trigger(Go::Back);
        }
        return;
    };
    let Some(shown) = shown.as_mut().filter(|shown| shown.id == shared_study.id) else {
        // Someone who is going over the game alone is left to it.
        if history.screen() == Screen::Watch || history.shows_shared() {
            commands.run_system_cached(open_study);
        }
        return;
    };
    let Some(study) = rules.as_study().filter(|_| history.shows_shared()) else { return };
    if study.place() != shown.place {
        shown.place = study.place().to_vec();
        *is_following = shown.place == shared_study.place;
    }
    if shown.record != shared_study.record {
        fonts.want_for_record(&shared_study.record);
    }
    let place = if *is_following { &shared_study.place } else { study.place() };
    if let Some(change) = shown.follow(&shared_study.record, place, false) {
        commands.trigger(change);
    }
}
