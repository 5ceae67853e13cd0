//! Finding this device's seat in a room, and taking it.

use bevy::prelude::*;

use super::CurrentRoom;
use crate::dialog_queue::{Dialog, Dialogs};
use crate::navigation::Go;
use crate::platform::{Launch, Networking, Saves};
use crate::settings::UserSettings;
use janggi_online::{Invitation, Membership, RoomCode, Seat, Terms, Ticket, Token, Venue};
use janggi_records::Record;
use janggi_store::{EntryError, StoredRoom, Unavailable};

#[derive(Event, Clone, Debug)]
pub enum Enter {
    Create(Terms),
    /// Creates a room that shares this study, and has no game.
    ForStudy(Box<Record>),
    /// Takes the seat that the link carries, or returns to one that this device has in the room,
    /// or else asks for the guest's.
    Join(Invitation),
    /// Asks for the guest's seat, though this device is the host.
    AsFriend(Invitation),
    Return(RoomCode, Seat),
    /// The same, taking it back from another window or device.
    TakeBack(RoomCode, Seat),
    /// The room that was not left when the game was last closed, if there is one.
    Resume,
}

impl Enter {
    fn code(&self) -> Option<RoomCode> {
        match self {
            Enter::Join(invitation) | Enter::AsFriend(invitation) => Some(invitation.code),
            Enter::Return(code, _) | Enter::TakeBack(code, _) => Some(*code),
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
        Enter::Join(invitation) | Enter::AsFriend(invitation) => {
            let Invitation { code, ref server, ticket } = *invitation;
            if server.as_ref().is_some_and(|server| !network.may_contact(server)) {
                return Err("problem-foreign-link");
            }
            let venue = server.as_ref().or(settings.server()).cloned();
            let venue = venue.map_or(Venue::Nearby, Venue::Server);
            let new_seat = |membership| saves.new_seat(code, venue.clone(), membership);
            let as_guest = || new_seat(Membership::new(random_token(), None));
            let mut seat = match (request, ticket) {
                (Enter::AsFriend(_), _) => {
                    saves.seat(code, Seat::Guest).map_err(unavailable)?.unwrap_or_else(as_guest)
                }
                (_, Some(Ok(ticket))) => {
                    redeem(ticket, new_seat(Membership::from_ticket(ticket)), saves)?
                }
                (_, Some(Err(_))) => return Err("problem-bad-seat-link"),
                (_, None) => saves.own_seat(code).map_err(unavailable)?.unwrap_or_else(as_guest),
            };
            if server.is_some() && !matches!(seat.venue, Venue::Hosted(_)) {
                seat.venue = venue;
            }
            Ok(Some(seat))
        }
        &Enter::Return(code, seat) | &Enter::TakeBack(code, seat) => {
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

/// `fresh` is the seat as the ticket alone gives it.
fn redeem(ticket: Ticket, fresh: StoredRoom, saves: &Saves) -> Result<StoredRoom, &'static str> {
    let mut seat = saves.seat(fresh.code, ticket.seat).map_err(unavailable)?.unwrap_or(fresh);
    seat.membership.redeem(ticket).then_some(()).ok_or("problem-seat-here")?;
    saves.take_over(&mut seat);
    Ok(seat)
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
    let invitation = if let Enter::Join(it) = request.event() { Some(it.clone()) } else { None };
    // Where the storage answers at once, this finds the seat as another window has just left it.
    saves.refresh();
    let find = || find_seat(&request, &saves, &settings, &network);
    let mut seat = find();
    // This window must store the seat and let go of it before it can take it again.
    let same_room = current.as_ref().filter(|it| seat.is_ok() && Some(it.code) == request.code());
    if let Some(current) = same_room {
        current.leave();
        commands.trigger(Go::HOME.anyway());
        seat = find();
    }
    let seat = match seat {
        Ok(Some(seat)) => seat,
        Ok(None) => return,
        Err(problem) => return dialogs.report(problem),
    };
    let room = match (saves.enter(&seat, random_token()), &invitation) {
        (Ok(room), _) => room,
        (Err(EntryError::OpenElsewhere), Some(invitation)) if seat.membership.awaits_guest() => {
            return dialogs.open(Dialog::OwnRoom(invitation.clone()));
        }
        (Err(EntryError::OpenElsewhere), _) => return dialogs.report("problem-open-elsewhere"),
        (Err(EntryError::Unreadable), _) => return dialogs.report("problem-game-unreadable"),
    };
    if let Some(current) = current {
        current.leave();
    }
    room.rename(&settings.nickname);
    if let Enter::ForStudy(record) = request.event() {
        room.share_study(record, &record.opens_at);
    }
    network.connect(room.clone(), seat.venue.clone());
    let view = room.view();
    commands.insert_resource(CurrentRoom {
        room,
        stored: seat,
        view,
        game: None,
        invitation,
        asked_about: None,
        has_returned: false,
        shown: None,
        is_copy_saved: true,
        has_offered_link: None,
    });
    commands.trigger(Go::Room(None));
}
