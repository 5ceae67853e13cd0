//! Online play in the app: entering and leaving rooms, and showing a room's game on the board.

pub mod connection;
mod line;
mod room;
mod stored;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::Step;
use super::control::{Control, Drafts, Field};
use super::flow::{Dialog, OpenDialog, Screen};
use super::platform::{self, Launch, Storage};
use super::play::{self, Act, Happened, Mode, Remote, Rules};
use super::settings::Settings;
use crate::online::{
    Deed, Invitation, Membership, RoomCode, Seat, Series, ServerUrl, Status, Terms,
};
use crate::table::{Action, Denial, Table};
use room::random_token;
pub use room::{Directions, Room};
use stored::Unreadable;
pub use stored::{StoredRoom, Venue};

/// A code or a link to join by, from wherever it came.
#[derive(Message)]
pub struct Invited(pub Invitation);

/// What is shown before a room has a game.
#[derive(Resource)]
pub struct Lobby {
    pub status: Status,
    pub directions: Option<Directions>,
    /// The id of the message that says why the menu's server is of no use.
    pub server_problem: Option<&'static str>,
}

pub fn plugin(app: &mut App) {
    app.add_message::<Invited>()
        .insert_resource(Lobby {
            status: Status::Connecting,
            directions: None,
            server_problem: None,
        })
        .add_systems(Startup, resume)
        .add_systems(Update, obey.in_set(Step::Obey).after(super::flow::obey))
        .add_systems(
            Update,
            (forward, follow).chain().in_set(Step::Judge).after(play::apply).before(play::report),
        );
}

/// The way into and out of rooms.
#[derive(SystemParam)]
struct Door<'w, 's> {
    commands: Commands<'w, 's>,
    room: Option<Res<'w, Room>>,
    storage: Res<'w, Storage>,
    launch: Res<'w, Launch>,
    settings: ResMut<'w, Settings>,
    screen: ResMut<'w, Screen>,
    dialog: ResMut<'w, OpenDialog>,
}

impl Door<'_, '_> {
    fn server(&self) -> Option<ServerUrl> {
        self.launch.server.clone().or(self.settings.server.clone())
    }

    fn problem(&mut self, id: &'static str) {
        self.dialog.0 = Some(Dialog::Problem(id));
    }

    fn enter(&mut self, stored: StoredRoom) {
        match Room::enter(stored, &self.storage) {
            Ok(room) => {
                self.leave();
                platform::show_room(Some(room.code));
                self.commands.insert_resource(room);
                *self.screen = Screen::Lobby;
            }
            Err(id) => self.problem(id),
        }
    }

    fn leave(&mut self) {
        if let Some(room) = &self.room {
            room.leave();
            platform::show_room(None);
            self.commands.remove_resource::<Room>();
        }
    }

    fn create(&mut self, terms: Terms) {
        match self.server().map(Venue::Server).or_else(|| platform::own_venue(&self.launch)) {
            Some(venue) => {
                let code = RoomCode::from_random(random_token().0 as u64);
                self.enter(StoredRoom::new(
                    code,
                    venue,
                    Membership::new(random_token(), Some(terms)),
                ));
            }
            None => self.problem("problem-cannot-host"),
        }
    }

    /// Returns to a seat that this device has in the room, or else asks for the guest's.
    fn join(&mut self, Invitation { code, server }: Invitation) {
        if self.room.as_ref().is_some_and(|room| room.code == code) {
            return;
        } else if server.as_ref().is_some_and(|server| !platform::may_contact(server)) {
            return self.problem("problem-foreign-link");
        }
        let load = |seat| StoredRoom::load(&self.storage, &stored::file_name(code, seat));
        let (Ok(host), Ok(guest)) = (load(Seat::Host), load(Seat::Guest)) else {
            return self.problem("problem-game-unreadable");
        };
        // A host's other window, still waiting, is someone trying the game on one device.
        let mut seats: Vec<StoredRoom> = guest.into_iter().chain(host).collect();
        let is_elsewhere = |seat: &StoredRoom| self.storage.is_open_elsewhere(&seat.name());
        seats.retain(|seat| {
            seat.membership.is_paired()
                || seat.membership.seat == Seat::Guest
                || !is_elsewhere(seat)
        });
        let venue = server.clone().or(self.server()).map_or(Venue::Nearby, Venue::Server);
        let fresh = || StoredRoom::new(code, venue.clone(), Membership::new(random_token(), None));
        let mut stored = seats.into_iter().min_by_key(is_elsewhere).unwrap_or_else(fresh);
        if server.is_some() && !matches!(stored.venue, Venue::Hosted(_)) {
            stored.venue = venue;
        }
        self.enter(stored);
    }
}

fn resume(mut door: Door) {
    if door.launch.opening.is_none() {
        match StoredRoom::latest(&door.storage) {
            Ok(Some(stored)) => door.enter(stored),
            Ok(None) => {}
            Err(Unreadable) => door.problem("problem-game-unreadable"),
        }
    }
}

fn obey(
    mut pressed: MessageReader<Control>,
    mut invitations: MessageReader<Invited>,
    mut drafts: ResMut<Drafts>,
    rules: Res<Rules>,
    mut door: Door,
) {
    if let Some(Invited(invitation)) = invitations.read().last() {
        door.join(invitation.clone());
    }
    for &control in pressed.read() {
        match control {
            Control::CreateRoom => {
                let handicap =
                    Some(rules.table().handicap()).filter(|handicap| !handicap.is_none());
                door.create(Terms { rules: rules.game().rules(), handicap });
            }
            Control::Submit(Field::Code) => match Invitation::parse(&drafts[Field::Code]) {
                Some(invitation) => door.join(invitation),
                None => door.problem("problem-bad-code"),
            },
            Control::Open(Dialog::Server) => {
                drafts[Field::Server] = door.server().map(String::from).unwrap_or_default();
            }
            Control::Submit(Field::Server) => match drafts[Field::Server].trim() {
                "" => door.settings.server = None,
                text => match ServerUrl::parse(text) {
                    Some(server) => door.settings.server = Some(server),
                    None => door.problem("problem-bad-server"),
                },
            },
            Control::Home => door.leave(),
            _ => {}
        }
    }
}

/// Hands what the player does to the room, which alone changes an online game.
fn forward(
    mut acts: MessageReader<Act>,
    mut pressed: MessageReader<Control>,
    mut room: Option<ResMut<Room>>,
    rules: Res<Rules>,
    mut happened: MessageWriter<Happened>,
) {
    let actions = acts.read().filter_map(|&Act(_, action)| match action {
        Action::Ready => Some(Deed::Arrange(rules.table().arrangement(rules.own_side()?))),
        Action::Play(mv) => Some(Deed::Play(mv)),
        Action::Propose => Some(Deed::Propose),
        Action::Accept => Some(Deed::Accept),
        Action::Decline => Some(Deed::Decline),
        Action::Resign => Some(Deed::Resign),
        Action::Arrange(_)
        | Action::ChooseRules(_)
        | Action::ChooseHandicap(_)
        | Action::TakeBack => None,
    });
    let rematches = pressed.read().filter_map(|control| match control {
        Control::Rematch(true) => Some(Deed::Rematch),
        Control::Rematch(false) => Some(Deed::DeclineRematch),
        _ => None,
    });
    for deed in actions.chain(rematches) {
        if let Some(Err(Denial::Rules(refusal))) = room.as_mut().map(|room| room.act(deed)) {
            happened.write(Happened::Refused(refusal));
        }
    }
}

fn follow(
    room: If<Res<Room>>,
    mut rules: ResMut<Rules>,
    mut screen: ResMut<Screen>,
    mut lobby: ResMut<Lobby>,
    mut dialog: ResMut<OpenDialog>,
    mut shown: Local<Option<Series>>,
) {
    let mut state = room.shared.lock();
    if dialog.0.is_none() {
        dialog.0 = state.problems.pop().map(Dialog::Problem);
    }
    let status = state.status();
    (lobby.status, lobby.directions) = (status, state.directions.clone());
    let Some(series) = state.session.series() else {
        if rules.mode() != Mode::OneDevice || rules.table().arranging().is_none() {
            *rules = Rules::on_one_device(Table::new(rules.game().rules()));
        }
        return;
    };
    let mode = Mode::Online(Remote {
        side: series.side(room.seat),
        status,
        may_act: state.session.may_act() && status != Status::Elsewhere,
        rematch_proposer: series.rematch_proposer.map(|seat| series.side(seat)),
        rematch_declined: series.rematch_declined == Some(room.seat),
    });
    // Otherwise the table is left alone: it holds the arrangement that is being tried.
    if screen.set_if_neq(Screen::Table) || shown.as_ref() != Some(&series) {
        *rules = Rules::new(series.table.clone(), mode);
        rules.file = Some(state.stored.game_file(series.game));
        *shown = Some(series);
    } else if rules.mode() != mode {
        rules.set_mode(mode);
    }
}
