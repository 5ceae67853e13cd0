//! The task that keeps a room connected. It runs apart from the frames, which a hidden tab stops.

use std::future::poll_fn;
use std::task::Poll;
use std::time::Duration;

use bevy::platform::time::Instant;
use bevy::prelude::*;
use futures::channel::mpsc::Receiver;
use futures::channel::oneshot;
use futures::future::LocalBoxFuture;
use futures::{FutureExt, StreamExt};
use futures_timer::Delay;

use super::line::{Event, Line};
use super::room::{Directions, Room, Shared, State};
use super::{Lobby, StoredRoom, Venue};
use crate::app::Step;
use crate::app::flow::Screen;
use crate::app::platform::{self, Finder, Launch};
use crate::app::redraw::Waker;
use crate::app::settings::Settings;
use crate::online::{LookupError, Membership, RoomCode, RoomInfo, Seat, ServerUrl, Status, Token};

const TICK: Duration = Duration::from_millis(500);
/// For the last messages to get out before the socket is dropped.
const LINGER: Duration = Duration::from_secs(1);

/// What a lookup learns.
pub struct Found {
    pub server: ServerUrl,
    pub info: RoomInfo,
    pub directions: Directions,
}

pub type Answer = Result<Found, LookupError>;

/// Reads the reply to `ServerUrl::lookup`.
pub fn read_reply(status: u16, body: &str) -> Result<RoomInfo, LookupError> {
    match status {
        429 => Err(LookupError::Busy),
        0 | 500.. => Err(LookupError::Unreachable),
        _ => serde_json::from_str(body).map_err(|_| LookupError::NoServer),
    }
}

enum Wake {
    Tick,
    Left,
    Answer(Answer),
    Line(Event),
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (connect.in_set(Step::Draw), try_server.in_set(Step::Arrange)));
}

/// Asks about a room that nobody has, so that the menu can say if there is no server.
fn try_server(
    screen: Res<Screen>,
    settings: Res<Settings>,
    launch: Res<Launch>,
    waker: Res<Waker>,
    mut lobby: ResMut<Lobby>,
    mut awaited: Local<Option<oneshot::Receiver<Option<LookupError>>>>,
) {
    if *screen == Screen::Online && (screen.is_changed() || settings.is_changed()) {
        let (reply, answer) = oneshot::channel();
        (lobby.server_problem, *awaited) = (None, Some(answer));
        let Some(server) = launch.server.clone().or(settings.server.clone()) else { return };
        let nobodys = StoredRoom::new(
            RoomCode::from_random(0),
            Venue::Server(server),
            Membership::new(Token(0), None),
        );
        let (launch, waker) = (launch.clone(), waker.clone());
        platform::spawn(move || async move {
            reply.send(Finder::new(&nobodys, &launch).look_up().await.err()).ok();
            waker.wake();
        });
    }
    if let Some(Ok(Some(Some(error)))) = awaited.as_mut().map(oneshot::Receiver::try_recv) {
        lobby.server_problem = Some(match error {
            LookupError::NoServer => "status-no-server-detail",
            LookupError::NoWebRtc => "status-no-webrtc-detail",
            LookupError::Busy => "status-busy-detail",
            LookupError::Unreachable | LookupError::NotNearby => "server-silent",
        });
    }
}

fn connect(mut room: If<ResMut<Room>>, launch: Res<Launch>, waker: Res<Waker>) {
    let Some(nudges) = room.nudges.take() else { return };
    let (shared, launch, waker) = (room.shared.clone(), launch.clone(), waker.clone());
    platform::spawn(move || {
        let finder = Finder::new(&shared.lock().stored, &launch);
        Connection {
            shared,
            nudges,
            finder,
            started: Instant::now(),
            timer: Delay::new(Duration::ZERO),
            lookup: None,
            line: None,
        }
        .run(waker)
    });
}

struct Connection {
    shared: Shared,
    nudges: Receiver<()>,
    finder: Finder,
    started: Instant,
    timer: Delay,
    lookup: Option<LocalBoxFuture<'static, Answer>>,
    line: Option<Line>,
}

impl Connection {
    async fn run(mut self, waker: Waker) {
        let shared = self.shared.clone();
        let mut shown = None;
        loop {
            let wake = self.next().await;
            let state = &mut *shared.lock();
            let has_left = matches!(wake, Wake::Left);
            self.handle(wake, state);
            let status = state.status();
            let picture =
                (status, state.session.revision(), state.problems.len(), state.directions.clone());
            if !has_left && shown.as_ref() != Some(&picture) {
                shown = Some(picture);
                let seat = state.stored.membership.seat;
                platform::flag_turn(
                    state.session.series().is_some_and(|series| series.awaits(seat)),
                );
                waker.wake();
            }
            if has_left || must_give_way(state) {
                break;
            }
        }
        platform::flag_turn(false);
        let mut linger = Delay::new(LINGER);
        poll_fn(|context| {
            while let Some(Poll::Ready(event)) = self.line.as_mut().map(|line| line.poll(context)) {
                self.line.take_if(|_| matches!(event, Event::Ended));
            }
            linger.poll_unpin(context)
        })
        .await;
    }

    async fn next(&mut self) -> Wake {
        poll_fn(|context| {
            if let Poll::Ready(nudge) = self.nudges.poll_next_unpin(context) {
                return Poll::Ready(nudge.map_or(Wake::Left, |()| Wake::Tick));
            }
            if self.timer.poll_unpin(context).is_ready() {
                self.timer = Delay::new(TICK);
                return Poll::Ready(Wake::Tick);
            }
            if let Some(Poll::Ready(answer)) =
                self.lookup.as_mut().map(|lookup| lookup.poll_unpin(context))
            {
                self.lookup = None;
                return Poll::Ready(Wake::Answer(answer));
            }
            self.line.as_mut().map_or(Poll::Pending, |line| line.poll(context).map(Wake::Line))
        })
        .await
    }

    fn handle(&mut self, wake: Wake, state: &mut State) {
        let now = self.started.elapsed();
        state.session.tick(now);
        state.session.set_away(platform::is_hidden());
        let wants_lookup = state.dialer.wants_lookup(state.session.contact(), now);
        match wake {
            Wake::Tick if wants_lookup && self.lookup.is_none() => {
                self.lookup = Some(self.finder.look_up())
            }
            Wake::Tick | Wake::Left => {}
            // The friend may have connected while the server was being asked.
            Wake::Answer(answer) if wants_lookup => self.dial_if_needed(answer, state, now),
            Wake::Answer(_) => {}
            Wake::Line(Event::Connected(peer)) => state.session.connected(peer),
            Wake::Line(Event::Disconnected(peer)) => state.session.doubt(peer),
            Wake::Line(Event::Packet(peer, packet)) => {
                if let Err(violation) = state.session.receive(peer, &packet) {
                    state.report_fault(violation);
                }
            }
            Wake::Line(Event::Ended) => {
                self.line = None;
                state.session.hung_up();
                state.dialer.socket_ended();
            }
        }
        state.save_changes();
        if let Some(line) = self.line.as_mut().filter(|_| state.status() != Status::Elsewhere) {
            state.session.outgoing().into_iter().for_each(|(peer, packet)| line.send(peer, packet));
        }
    }

    fn dial_if_needed(&mut self, answer: Answer, state: &mut State, now: Duration) {
        let silent = state.session.silent_peer().map(|peer| peer.to_string());
        let info = answer.as_ref().map(|found| &found.info).map_err(|&error| error);
        let must_dial = state.dialer.looked_up(info, silent.as_deref(), now);
        let Ok(Found { server, info, directions }) = answer else { return };
        state.directions = Some(directions);
        if must_dial {
            self.line = None;
            state.session.hung_up();
            let url = server.socket(state.stored.code, &state.stored.membership.seat_key());
            self.line = Some(Line::open(url, info.ice));
        }
    }
}

/// A visitor who cannot play frees the server's seat, so that it never keeps an owner out.
fn must_give_way(state: &State) -> bool {
    let membership = &state.stored.membership;
    let is_visitor = membership.seat == Seat::Guest && !membership.is_paired();
    match state.status() {
        Status::Elsewhere => true,
        Status::Full | Status::UpdateHere | Status::UpdateThere => is_visitor,
        _ => false,
    }
}
