//! Finding this device's seat in a room, and taking it.

use bevy::prelude::*;

use super::CurrentRoom;
use crate::dialog_queue::{Dialog, Dialogs};
use crate::navigation::Go;
use crate::platform::{Driver, Launch, Networking, Push, Quirks, Saves, unix_time};
use crate::settings::UserSettings;
use janggi_online::{
    Command, Invitation, LinkKey, Membership, RoomAction, RoomCode, Seat, Terms, Token, Venue,
};
use janggi_records::Record;
use janggi_store::{EntryError, StoredRoom, Unavailable};

#[derive(Event, Clone, Debug)]
pub enum Enter {
    Create(Terms),
    /// Creates a room that shares this study, and has no game.
    ForStudy(Box<Record>),
    /// Takes the seat that the link carries, or returns to one that this device has in the room,
    /// or else comes for the guest's.
    Join(Invitation),
    /// The same, though this is the browser inside a chat app.
    InWebView(Invitation),
    /// Comes for the guest's seat, though this device is the host.
    AsFriend(Invitation),
    Return(RoomCode, Seat),
    /// The same, and proposes or accepts a rematch.
    Rematch(RoomCode, Seat),
    /// The same, taking it back from another window or device.
    TakeBack(RoomCode, Seat),
    /// The room that was not left when the game was last closed, if there is one.
    Resume,
}

impl Enter {
    fn code(&self) -> Option<RoomCode> {
        match self {
            Enter::Join(it) | Enter::InWebView(it) | Enter::AsFriend(it) => Some(it.code),
            Enter::Return(code, _) | Enter::Rematch(code, _) | Enter::TakeBack(code, _) => {
                Some(*code)
            }
            Enter::Create(_) | Enter::ForStudy(_) | Enter::Resume => None,
        }
    }
}

pub fn plugin(app: &mut App) {
    app.add_observer(enter).add_systems(Startup, resume);
}

pub fn random_token() -> Token {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).expect("every supported system has a source of randomness");
    Token(u128::from_le_bytes(bytes))
}

fn resume(launch: Res<Launch>, mut commands: Commands) {
    if launch.opening.is_none() && launch.place.is_empty() {
        commands.trigger(Enter::Resume);
    }
}

fn unavailable(_: Unavailable) -> &'static str {
    "problem-unavailable"
}

/// Fails with the id of the message that says why.
fn find_seat(
    request: &Enter,
    saves: &Saves,
    settings: &UserSettings,
    network: &Networking,
) -> Result<Option<StoredRoom>, &'static str> {
    let create = |membership| {
        let venue = settings.server().cloned().map(Venue::Server);
        let venue = venue.or_else(|| network.own_venue()).ok_or("problem-cannot-host")?;
        let code = RoomCode::from_random(random_token().0 as u64);
        Ok(Some(saves.new_seat(code, venue, membership)))
    };
    match request {
        Enter::Create(terms) => create(Membership::new(random_token(), Some(*terms))),
        Enter::ForStudy(_) => create(Membership::for_study(random_token())),
        Enter::Join(invitation) | Enter::InWebView(invitation) | Enter::AsFriend(invitation) => {
            let Invitation { code, ref server, key } = *invitation;
            if server.as_ref().is_some_and(|server| !network.may_contact(server)) {
                return Err("problem-foreign-link");
            }
            let key = key.transpose().or(Err("problem-bad-link"))?;
            let venue = server.as_ref().or(settings.server()).cloned();
            let venue = venue.map_or(Venue::Nearby, Venue::Server);
            let stored = match (request, key) {
                (_, Some(LinkKey::Seat(link))) => saves.seat(code, link.seat),
                (Enter::AsFriend(_), _) => saves.seat(code, Seat::Guest),
                _ => saves.own_seat(code),
            };
            let visitor =
                || saves.new_seat(code, venue.clone(), Membership::new(random_token(), None));
            let mut seat = stored.map_err(unavailable)?.unwrap_or_else(visitor);
            seat.membership = match key {
                Some(LinkKey::Seat(link)) => {
                    seat.membership.redeeming(link, unix_time(), random_token())
                }
                Some(LinkKey::Invitation(secret)) => seat.membership.invited(secret),
                None => seat.membership,
            };
            if server.is_some() && !matches!(seat.venue, Venue::Hosted(_)) {
                seat.venue = venue;
            }
            Ok(Some(seat))
        }
        &Enter::Return(code, seat) | &Enter::Rematch(code, seat) | &Enter::TakeBack(code, seat) => {
            let seat = saves.seat(code, seat).map_err(unavailable)?;
            let mut seat = seat.ok_or("problem-game-deleted")?;
            if matches!(request, Enter::TakeBack(..)) && seat.membership.has_moved() {
                saves.take_over(&mut seat);
            }
            Ok(Some(seat))
        }
        Enter::Resume => Ok(saves.room_to_resume()),
    }
}

fn enter(
    request: On<Enter>,
    current: Option<Res<CurrentRoom>>,
    saves: Res<Saves>,
    settings: Res<UserSettings>,
    (network, quirks, push): (Res<Networking>, Res<Quirks>, Res<Push>),
    mut dialogs: ResMut<Dialogs>,
    mut commands: Commands,
) {
    let invitation = if let Enter::Join(it) = request.event() { Some(it.clone()) } else { None };
    // Where the storage answers at once, this finds the seat as another window has just left it.
    saves.refresh();
    let find = || find_seat(&request, &saves, &settings, &network);
    let mut seat = find();
    let is_new = matches!(&seat, Ok(Some(seat)) if seat.membership.is_visitor());
    if let Some(invitation) = invitation.as_ref().filter(|_| is_new && quirks.is_web_view) {
        return dialogs.open(Dialog::WebView(invitation.clone()));
    }
    // This window must store the seat and let go of it before it can take it again.
    let same_room = current.as_ref().filter(|it| seat.is_ok() && Some(it.code) == request.code());
    if let Some(current) = same_room {
        current.leave();
        commands.trigger(Go::HOME.anyway());
        seat = find();
    }
    let stored = match seat {
        Ok(Some(seat)) => seat,
        Ok(None) => return,
        Err(problem) => return dialogs.report(problem),
    };
    let (room, seat) = match (saves.enter(&stored, random_token()), &invitation) {
        (Ok(entered), _) => entered,
        (Err(EntryError::OpenElsewhere), Some(invitation)) if stored.membership.awaits_guest() => {
            return dialogs.open(Dialog::OwnRoom(invitation.clone()));
        }
        (Err(EntryError::OpenElsewhere), _) => return dialogs.report("problem-open-elsewhere"),
        (Err(EntryError::Unreadable), _) => return dialogs.report("problem-game-unreadable"),
    };
    if let Some(current) = current {
        current.leave();
    }
    let view = room.view();
    let (driver, handle) = Driver::new(room, seat.clone());
    let room = CurrentRoom::new(&stored, handle, seat, view, invitation);
    room.tell(Command::Rename(settings.nickname.clone()));
    push.command().into_iter().for_each(|command| room.tell(command));
    match request.event() {
        Enter::ForStudy(it) => room.tell(Command::ShareStudy(it.clone(), it.opens_at.clone())),
        Enter::Rematch(..) => room.act(RoomAction::Rematch),
        _ => {}
    }
    network.run(driver, stored.code, stored.venue, true);
    commands.insert_resource(room);
    commands.trigger(Go::Room(None));
}
