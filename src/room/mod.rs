//! The room that the player is in: passing actions and news between it and the board.

mod entering;
mod known;
mod shared_study;
mod talk;
mod watching;

use std::task::Poll;

use bevy::prelude::*;

use super::dialog_queue::{Dialog, Dialogs, Risk};
use super::extra_fonts::ExtraFonts;
use super::locale::Words;
use super::navigation::{Go, History, Screen};
use super::phase::Think;
use super::platform::{Address, Announcement, Saves, StayAwake};
use super::rules::{Change, Happened, Rules};
use super::wording::status_id;
pub use entering::Enter;
use janggi_activity::{Activity, Command, Play, RoomGame};
use janggi_online::{
    Incident, Invitation, Room, RoomAction, RoomView, Status, Violation, Watchers,
};
use janggi_store::StoredRoom;
pub use known::{KnownRoom, KnownRooms};
pub use shared_study::Together;
pub use talk::{Say, Talk};
pub use watching::{Watch, Watching};

/// Present for as long as the history holds the room's lobby or its game.
#[derive(Resource, Deref)]
pub struct CurrentRoom {
    #[deref]
    room: Room,
    stored: StoredRoom,
    /// As of this frame.
    pub view: RoomView,
    /// The game that was last put on the board.
    pub game: Option<RoomGame>,
    /// What the player came in with, unless it was the room's creation or the start screen.
    pub invitation: Option<Invitation>,
    /// The number of the stranger's request that the player has been asked about.
    asked_about: Option<u16>,
    /// Whether this window has tried to take back a seat that another one left.
    has_returned: bool,
    /// The shared study, from when it was first opened here.
    shown: Option<shared_study::Shown>,
    /// Whether the room knows what My games holds of it.
    is_copy_saved: bool,
    /// If the player has been told that the seat is not stored, whether its link was offered then.
    has_offered_link: Option<bool>,
}

impl CurrentRoom {
    /// The label of the button that copies the invitation, and what it copies: the link, or else
    /// the code.
    pub fn text_to_copy(&self, words: &Words) -> (String, String) {
        match self.view.directions.as_ref().and_then(|directions| directions.link()) {
            Some(link) => (words.get("copy-link"), link.to_owned()),
            None => (words.get("copy-code"), self.code.to_string()),
        }
    }

    pub fn has_live_game(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.table.game().outcome().is_none())
    }

    /// What the window's title adds while the friend is not there.
    pub fn trouble(&self, words: &Words) -> Option<String> {
        let status = self.view.status;
        let describe = || format!("{} · {}", self.code.spaced(), words.get(status_id(status)));
        (status != Status::Connected).then(describe)
    }
}

#[derive(Event, Clone, Debug)]
pub enum Seating {
    /// For the seat of an absent player.
    Ask,
    /// The friend's seat, to the stranger with this number.
    Grant(u16),
    /// The guest's, in a room whose game starts from a position that was set up.
    Take,
}

pub fn plugin(app: &mut App) {
    let listen = (leave_if_gone, exchange, show_start, ask_about_seat, warn_of_unkept_seat).chain();
    app.add_plugins((entering::plugin, known::plugin, talk::plugin))
        .add_plugins((shared_study::plugin, watching::plugin))
        .add_observer(seat)
        .add_systems(PreUpdate, listen.in_set(Think::Listen))
        .add_systems(
            PreUpdate,
            (leave_if_gone, stay_awake, allow_help, count_watchers).chain().in_set(Think::Save),
        );
}

fn seat(seating: On<Seating>, room: If<Res<CurrentRoom>>) {
    match *seating {
        Seating::Ask => room.ask_for_seat(),
        Seating::Grant(number) => room.answer_request(number, true),
        Seating::Take => drop(room.act(RoomAction::Join)),
    }
}

fn leave_if_gone(
    room: Option<Res<CurrentRoom>>,
    history: Res<History>,
    mut address: ResMut<Address>,
    mut commands: Commands,
) {
    address.room = room.as_ref().filter(|_| history.is_in_room()).map(|room| room.code);
    if let Some(room) = room.filter(|_| !history.is_in_room()) {
        room.leave();
        commands.remove_resource::<CurrentRoom>();
    }
}

/// A phone that dims puts the page away, and the friend would be left waiting.
fn stay_awake(
    room: Option<Res<CurrentRoom>>,
    watching: Option<Res<Watching>>,
    mut stay_awake: ResMut<StayAwake>,
) {
    let game = room.as_ref().and_then(|room| room.game.as_ref());
    let is_playing = game.is_some_and(|game| {
        game.table.game().outcome().is_none()
            && matches!(game.status, Status::Connected | Status::Reconnecting)
    });
    // Whoever follows another's lead may not touch the screen for minutes.
    let shared_study = room.as_ref().and_then(|room| room.view.shared_study.as_ref());
    let is_reviewing = shared_study.is_some_and(|it| it.is_friend_here && it.is_open == Some(true));
    let is_watching = watching.is_some_and(|watching| watching.has_something_to_see());
    stay_awake.set_if_neq(StayAwake(is_playing || is_reviewing || is_watching));
}

/// No study has an engine or an explorer while this window plays or watches a live game.
fn allow_help(
    room: Option<Res<CurrentRoom>>,
    watching: Option<Res<Watching>>,
    rules: Res<Rules>,
    mut was_live: Local<bool>,
    mut commands: Commands,
) {
    let is_live = room.is_some_and(|room| room.has_live_game())
        || watching.is_some_and(|watching| watching.is_game_live());
    let has_changed = std::mem::replace(&mut *was_live, is_live) != is_live;
    if rules.as_study().is_some_and(|study| has_changed || is_live && study.may_analyse()) {
        commands.trigger(Change::Apply(Command::AllowHelp(!is_live)));
    }
}

fn count_watchers(
    room: Option<Res<CurrentRoom>>,
    words: If<Res<Words>>,
    mut last_count: Local<usize>,
    mut announcements: MessageWriter<Announcement>,
) {
    let watchers = room.as_ref().map(|room| room.view.watchers);
    let count = if let Some(Watchers::Invited(_, count)) = watchers { count } else { 0 };
    if std::mem::replace(&mut *last_count, count) != count && room.is_some() {
        announcements.write(Announcement(words.with("watchers", &[("count", &count.to_string())])));
    }
}

fn explain(incident: Incident) -> &'static str {
    match incident {
        Incident::DamagedMessage => "problem-message-damaged",
        Incident::Undone => "problem-action-undone",
        Incident::Peer(Violation::TooFast) => "problem-peer-too-fast",
        Incident::Peer(Violation::Illegal) => "problem-peer-illegal",
        Incident::Peer(Violation::Rewritten) => "problem-peer-rewrote",
        Incident::Peer(Violation::Oversized | Violation::Garbled | Violation::Unexpected) => {
            "problem-peer-garbled"
        }
    }
}

fn exchange(
    mut happened: MessageReader<Happened>,
    mut room: If<ResMut<CurrentRoom>>,
    rules: Res<Rules>,
    saves: Res<Saves>,
    mut fonts: ResMut<ExtraFonts>,
    mut dialogs: ResMut<Dialogs>,
    mut commands: Commands,
) {
    for event in happened.read() {
        if let janggi_activity::Event::Send(action) = **event {
            // An action that the friend's has overtaken is void, and the board then shows theirs.
            room.act(action).ok();
        }
    }
    for incident in room.take_incidents() {
        dialogs.report(explain(incident));
    }
    room.view = room.room.view();
    let asker = room.view.seat_request.as_ref().map(|request| request.name.to_string());
    fonts.want_for(asker.iter().chain([&room.view.friend.to_string()]));
    if room.view.status == Status::Elsewhere && room.is_vacant() && !room.has_returned {
        room.has_returned = true;
        return commands.trigger(Enter::Return(room.code, room.view.seat));
    }
    let game = RoomGame::new(&room.view, |number| room.stored.game_id(number));
    let game = game.filter(|_| !room.view.is_for_study);
    match (&game, &room.game) {
        (None, None) => {}
        // The seat has gone to another device.
        (None, Some(_)) => commands.trigger(Go::Room(None)),
        (Some(game), Some(last)) if last.id == game.id => {
            if rules.as_play().and_then(Play::room).is_some_and(|shown| shown != game) {
                commands.trigger(Change::Apply(Command::Follow(Box::new(game.clone()))));
            }
        }
        (Some(game), _) => {
            let Poll::Ready(stored) = saves.game(game.id) else { return };
            let bottom =
                stored.ok().flatten().and_then(|it| it.play).map_or(game.side, |it| it.bottom);
            let activity = Activity::in_room(game.clone()).facing(bottom);
            commands.trigger(Go::Room(Some(Box::new(activity))));
        }
    }
    room.game = game;
}

/// A seat has a link only once the two have met, so the player may be told twice.
fn warn_of_unkept_seat(
    mut room: If<ResMut<CurrentRoom>>,
    saves: Res<Saves>,
    mut dialogs: ResMut<Dialogs>,
) {
    let has_link = Some(room.view.may_act);
    if room.has_offered_link < has_link && saves.is_seat_unkept(room.code, room.view.seat) {
        room.has_offered_link = has_link;
        dialogs.open(Dialog::AtRisk(Risk::Seat));
    }
}

/// The lobby's board shows the position that the guest is invited to play from.
fn show_start(
    room: If<Res<CurrentRoom>>,
    history: Res<History>,
    rules: Res<Rules>,
    mut commands: Commands,
) {
    let Some(series) = room.view.series.as_ref().filter(|series| series.awaits_join) else {
        return;
    };
    let is_shown = rules.as_play().is_some_and(|play| *play.table() == series.table);
    if history.screen() == Screen::Lobby && !is_shown {
        let preview = Activity::watch(series.table.clone());
        commands.trigger(Change::Replace(Box::new(preview.facing(series.side(room.view.seat)))));
    }
}

/// Closing the question in any way but by its button declines the request.
fn ask_about_seat(room: Option<ResMut<CurrentRoom>>, mut dialogs: ResMut<Dialogs>) {
    let request = room.as_ref().and_then(|room| room.view.seat_request.clone());
    let question = request.clone().map(Dialog::SeatRequest);
    dialogs.withdraw(|it| matches!(it, Dialog::SeatRequest(_)) && Some(it) != question.as_ref());
    let Some(mut room) = room else { return };
    let number = request.map(|request| request.number);
    let was_asked = std::mem::replace(&mut room.asked_about, number) == number;
    let Some((number, question)) = number.zip(question) else { return };
    if !was_asked {
        dialogs.open(question);
    } else if !dialogs.holds(&question) {
        room.answer_request(number, false);
    }
}
