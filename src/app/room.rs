//! The room that the player is in: entering it, and passing deeds and news to and from the board.

use bevy::prelude::*;

use super::dialog_queue::Dialogs;
use super::locale::Words;
use super::navigation::{Go, History};
use super::phase::Think;
use super::platform::{Address, Launch, Networking, Saves};
use super::rules::{Change, Happened, Rules};
use super::settings::UserSettings;
use super::wording::status_id;
use crate::activity::{self, Activity, Command, Play, RoomGame};
use crate::online::{
    Directions, Incident, Invitation, Membership, Room, RoomCode, Status, Terms, Token, Venue,
    Violation,
};
use crate::store::{EntryError, StoredRoom, Unreadable};

/// Present for as long as the history holds the room's lobby or its game.
#[derive(Resource, Deref)]
pub struct CurrentRoom {
    #[deref]
    room: Room,
    stored: StoredRoom,
    pub status: Status,
    pub directions: Option<Directions>,
    /// The game that was last put on the board.
    pub game: Option<RoomGame>,
}

impl CurrentRoom {
    /// What the window's title says in place of the turn, while the friend is not there.
    pub fn trouble(&self, words: &Words) -> Option<String> {
        let status = || format!("{} · {}", self.code.spaced(), words.get(status_id(self.status)));
        (self.status != Status::Connected).then(status)
    }
}

#[derive(Event, Clone, Debug)]
pub enum Enter {
    Create(Terms),
    /// Returns to a seat that this device has in the room, or else asks for the guest's.
    Join(Invitation),
    /// The room that was not left when the game was last closed, if there is one.
    Resume,
}

pub fn plugin(app: &mut App) {
    app.add_observer(enter).add_systems(Startup, resume).add_systems(
        PreUpdate,
        (
            (leave_if_gone, exchange).chain().in_set(Think::Listen),
            leave_if_gone.in_set(Think::Save),
        ),
    );
}

fn random_token() -> Token {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).expect("every supported system has a source of randomness");
    Token(u128::from_le_bytes(bytes))
}

fn resume(launch: Res<Launch>, mut commands: Commands) {
    if launch.opening.is_none() {
        commands.trigger(Enter::Resume);
    }
}

/// Fails with the id of the message that says why.
fn find_seat(
    request: &Enter,
    saves: &Saves,
    settings: &UserSettings,
    network: &Networking,
) -> Result<Option<StoredRoom>, &'static str> {
    let unreadable = |Unreadable| "problem-game-unreadable";
    match request {
        Enter::Create(terms) => {
            let venue = settings.server().cloned().map(Venue::Server);
            let venue = venue.or_else(|| network.own_venue()).ok_or("problem-cannot-host")?;
            let code = RoomCode::from_random(random_token().0 as u64);
            Ok(Some(saves.new_seat(code, venue, Membership::new(random_token(), Some(*terms)))))
        }
        Enter::Join(Invitation { code, server }) => {
            if server.as_ref().is_some_and(|server| !network.may_contact(server)) {
                return Err("problem-foreign-link");
            }
            let venue = server.as_ref().or(settings.server()).cloned();
            let venue = venue.map_or(Venue::Nearby, Venue::Server);
            let mut seat = saves.own_seat(*code).map_err(unreadable)?.unwrap_or_else(|| {
                saves.new_seat(*code, venue.clone(), Membership::new(random_token(), None))
            });
            if server.is_some() && !matches!(seat.venue, Venue::Hosted(_)) {
                seat.venue = venue;
            }
            Ok(Some(seat))
        }
        Enter::Resume => saves.room_to_resume().map_err(unreadable),
    }
}

fn enter(
    request: On<Enter>,
    current: Option<Res<CurrentRoom>>,
    saves: Res<Saves>,
    settings: Res<UserSettings>,
    network: Res<Networking>,
    mut dialogs: ResMut<Dialogs>,
    mut commands: Commands,
) {
    let seat = match find_seat(&request, &saves, &settings, &network) {
        Ok(Some(seat)) => seat,
        Ok(None) => return,
        Err(problem) => return dialogs.report(problem),
    };
    let room = match saves.enter(&seat, random_token()) {
        Ok(room) => room,
        Err(EntryError::OpenElsewhere) => return dialogs.report("problem-open-elsewhere"),
        Err(EntryError::Unreadable) => return dialogs.report("problem-game-unreadable"),
    };
    if let Some(current) = current {
        current.leave();
    }
    network.connect(room.clone(), seat.venue.clone());
    let status = room.view().status;
    commands.insert_resource(CurrentRoom {
        room,
        stored: seat,
        status,
        directions: None,
        game: None,
    });
    commands.trigger(Go::Room(None));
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

fn exchange(
    mut happened: MessageReader<Happened>,
    mut room: If<ResMut<CurrentRoom>>,
    rules: Res<Rules>,
    saves: Res<Saves>,
    mut dialogs: ResMut<Dialogs>,
    mut commands: Commands,
) {
    for event in happened.read() {
        if let activity::Event::Send(deed) = **event {
            // A deed that the friend's has overtaken is void, and the board then shows theirs.
            room.act(deed).ok();
        }
    }
    for incident in room.take_incidents() {
        dialogs.report(match incident {
            Incident::Unsaved => "problem-game-unsaved",
            Incident::Peer(Violation::Illegal) => "problem-peer-illegal",
            Incident::Peer(Violation::Rewritten) => "problem-peer-rewrote",
            Incident::Peer(Violation::Oversized | Violation::Garbled | Violation::Unexpected) => {
                "problem-peer-garbled"
            }
        });
    }
    let view = room.view();
    room.status = view.status;
    room.directions = view.directions;
    let Some(series) = view.series else { return };
    let file = room.stored.game_file(series.game);
    let game = RoomGame::new(series, room.seat, view.status, view.may_act, file);
    if room.game.as_ref().is_none_or(|shown| shown.file != game.file) {
        let stored = saves.game(&game.file).ok().flatten();
        let bottom = stored.map_or(game.side, |stored| stored.state.bottom);
        commands.trigger(Go::Room(Some(Box::new(Activity::in_room(game.clone()).facing(bottom)))));
    } else if rules.as_play().and_then(Play::room).is_some_and(|shown| *shown != game) {
        commands.trigger(Change::Apply(Command::Follow(Box::new(game.clone()))));
    }
    room.game = Some(game);
}
