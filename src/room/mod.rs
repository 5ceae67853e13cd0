//! The room that the player is in: passing actions and news between it and the board.

mod entering;
mod friends;
mod notifying;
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
use super::platform::{Address, Announcement, RoomHandle, Saves, StayAwake, unix_time};
use super::rules::{Change, Happened, Rules};
use super::wording::status_id;
pub use entering::Enter;
pub use friends::{Friend, Friends};
use janggi_activity::{Activity, Play, RoomGame};
use janggi_online::{
    Command, EditConflict, Event, Incident, Invitation, LinkKey, RoomAction, RoomCode, RoomView,
    SeatLinkStatus, Status, Venue, Violation, Watchers,
};
use janggi_store::{OpenSeat, StoredRoom};
pub use shared_study::Together;
pub use talk::{Say, Talk};
pub use watching::{Watch, Watching};

/// Present for as long as the history holds the room's lobby or its game.
#[derive(Resource, Deref)]
pub struct CurrentRoom {
    #[deref]
    room: RoomHandle,
    pub code: RoomCode,
    /// Whether its server is the one inside this game.
    pub is_hosted: bool,
    seat: OpenSeat,
    /// As the room last told it.
    pub view: RoomView,
    /// The game that was last put on the board.
    pub game: Option<RoomGame>,
    /// What the player came in with, unless it was the room's creation or the start screen.
    pub invitation: Option<Invitation>,
    /// The number of the stranger's request that the player has been asked about.
    asked_about: Option<u32>,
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
    fn new(
        stored: &StoredRoom,
        room: RoomHandle,
        seat: OpenSeat,
        view: RoomView,
        invitation: Option<Invitation>,
    ) -> CurrentRoom {
        let (game, asked_about, has_returned, shown, has_offered_link) = Default::default();
        let (code, is_hosted) = (stored.code, matches!(stored.venue, Venue::Hosted(_)));
        CurrentRoom {
            room,
            code,
            is_hosted,
            seat,
            view,
            game,
            invitation,
            asked_about,
            has_returned,
            shown,
            is_copy_saved: true,
            has_offered_link,
        }
    }

    /// An action that the friend's has overtaken is void, and the board then shows theirs.
    pub fn act(&self, action: RoomAction) {
        self.tell(Command::Act(action, unix_time()));
    }

    fn leave(&self) {
        self.tell(Command::Leave);
        self.seat.leave();
    }

    /// Whether the view holds all that the player has done.
    pub fn is_current(&self) -> bool {
        self.view.commands == self.sent() || self.is_done()
    }

    /// The room's link, if another device can open it. It has no secret.
    pub fn link(&self) -> Option<&str> {
        self.view.directions.as_ref()?.link()
    }

    /// The same with the invitation's secret, for as long as that admits anyone.
    pub fn invitation_link(&self) -> Option<String> {
        let key = self.view.invitation.map(|secret| LinkKey::Invitation(secret).to_string());
        Some(self.link()?.to_owned() + &key.unwrap_or_default())
    }

    /// The id of the button that copies the invitation, and what it copies: the link, or else
    /// the code.
    pub fn text_to_copy(&self) -> (&'static str, String) {
        match self.invitation_link() {
            Some(link) => ("copy-link", link),
            None => ("copy-code", self.code.to_string()),
        }
    }

    pub fn can_share_seat(&self) -> bool {
        self.view.may_act && self.view.invitation.is_none()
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
    Grant(u32),
    /// The guest's, in a room that has no arrangements.
    Take,
    /// Forgets the room for good.
    Remove,
}

pub fn plugin(app: &mut App) {
    let listen = (leave_if_gone, exchange, show_start, ask_about_seat, warn_of_unkept_seat).chain();
    app.add_plugins((entering::plugin, friends::plugin, notifying::plugin, talk::plugin))
        .add_plugins((shared_study::plugin, watching::plugin))
        .add_observer(seat)
        .add_systems(PreUpdate, listen.in_set(Think::Listen))
        .add_systems(
            PreUpdate,
            (leave_if_gone, stay_awake, allow_help, count_watchers).chain().in_set(Think::Save),
        );
}

fn seat(seating: On<Seating>, room: If<Res<CurrentRoom>>, mut commands: Commands) {
    match *seating {
        Seating::Ask => room.tell(Command::AskForSeat),
        Seating::Grant(number) => room.tell(Command::Answer(number, true)),
        Seating::Take => room.act(RoomAction::Join),
        Seating::Remove => {
            room.seat.remove();
            room.tell(Command::Remove);
            commands.trigger(Go::HOME.anyway());
        }
    }
}

fn leave_if_gone(
    room: Option<Res<CurrentRoom>>,
    history: Res<History>,
    dialogs: Res<Dialogs>,
    mut address: ResMut<Address>,
    mut commands: Commands,
) {
    (address.room, address.key) =
        match (room.as_ref().filter(|_| history.is_in_room()), dialogs.front()) {
            // A chat app's own menu opens this address in the browser.
            (_, Some(Dialog::WebView(link))) => (Some(link.code), link.key.and_then(Result::ok)),
            (Some(room), _) => (Some(room.code), room.view.invitation.map(LinkKey::Invitation)),
            (None, _) => (None, None),
        };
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
        commands.trigger(Change::Apply(janggi_activity::Command::AllowHelp(!is_live)));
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
        Incident::SeatLinkEnded => "problem-seat-link-ended",
        Incident::SeatInUse => "problem-seat-here",
        Incident::MissedRequest => "missed-request-detail",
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
            room.act(action);
        }
    }
    if !room.seat.is_ours() && room.view.status != Status::Elsewhere {
        // This only wakes the room, which then finds out.
        room.tell(Command::Leave);
    }
    while let Some(event) = room.room.next_event() {
        match event {
            Event::Changed(view) => room.view = *view,
            Event::FriendActed(_, None) => {}
            Event::FriendActed(_, Some(news)) => {
                commands.trigger(notifying::Heard(room.code, room.view.seat, news))
            }
            Event::FriendSaid(phrase) => commands.trigger(talk::Hear(phrase)),
            Event::Incident(Incident::MissedRequest) => dialogs.open(Dialog::MissedRequest),
            Event::Incident(incident) => dialogs.report(explain(incident)),
            Event::Conflict(EditConflict::Refused) => dialogs.report("problem-edit-refused"),
            Event::Conflict(EditConflict::LineKept) => dialogs.report("problem-line-kept"),
        }
    }
    if room.is_current() && matches!(room.view.seat_link, SeatLinkStatus::None) {
        dialogs.withdraw(|dialog| *dialog == Dialog::OtherDevice);
    }
    let asker = room.view.seat_request.as_ref().map(|request| request.name.to_string());
    fonts.want_for(asker.iter().chain([&room.view.friend.to_string()]));
    if room.view.status == Status::Elsewhere && room.seat.is_vacant() && !room.has_returned {
        room.has_returned = true;
        return commands.trigger(Enter::Return(room.code, room.view.seat));
    }
    let game = RoomGame::new(&room.view, |number| room.seat.game_id(number));
    let game = game.filter(|_| !room.view.is_for_study);
    match (&game, &room.game) {
        (None, None) => {}
        // The seat has gone to another device.
        (None, Some(_)) => commands.trigger(Go::Room(None)),
        (Some(game), Some(last)) if last.id == game.id => {
            if rules.as_play().and_then(Play::room).is_some_and(|shown| shown != game) {
                commands.trigger(Change::Apply(janggi_activity::Command::Follow(Box::new(
                    game.clone(),
                ))));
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

/// A seat has a link only once both seats are taken, so the player may be told twice.
fn warn_of_unkept_seat(
    mut room: If<ResMut<CurrentRoom>>,
    saves: Res<Saves>,
    mut dialogs: ResMut<Dialogs>,
) {
    let has_link = Some(room.can_share_seat());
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
    // Whoever waited for the player to return has also left word.
    dialogs.withdraw(|dialog| *dialog == Dialog::MissedRequest);
    if !was_asked {
        dialogs.open(question);
    } else if !dialogs.holds(&question) && room.is_current() {
        room.tell(Command::Answer(number, false));
    }
}
