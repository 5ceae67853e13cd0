//! Joins a room's state machine to its sockets and its store. It runs apart from the frames, which
//! a hidden tab stops, and talks to them through channels.

use std::future::poll_fn;
use std::sync::atomic::{AtomicU64, Ordering};
use std::task::Poll;

use futures::StreamExt;
use futures::channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded};
use futures::channel::oneshot;
use futures::future::{Either, select};

use janggi_online::{Command, Event, Input, Output, Room, Transport, WatchView, Watcher};
use janggi_store::OpenSeat;

/// The frames' end.
pub struct RoomHandle {
    commands: UnboundedSender<Command>,
    events: UnboundedReceiver<Event>,
    sent: AtomicU64,
}

impl RoomHandle {
    /// A room that is done hears no more.
    pub fn tell(&self, command: Command) {
        self.sent
            .fetch_add(self.commands.unbounded_send(command).is_ok().into(), Ordering::Relaxed);
    }

    /// How many commands it has been given.
    pub fn sent(&self) -> u64 {
        self.sent.load(Ordering::Relaxed)
    }

    pub fn next_event(&mut self) -> Option<Event> {
        self.events.try_recv().ok()
    }

    pub fn is_done(&self) -> bool {
        self.commands.is_closed()
    }
}

pub struct Driver {
    room: Room,
    seat: OpenSeat,
    commands: UnboundedReceiver<Command>,
    events: UnboundedSender<Event>,
}

impl Driver {
    pub fn new(room: Room, seat: OpenSeat) -> (Driver, RoomHandle) {
        let ((to_room, commands), (events, from_room)) = (unbounded(), unbounded());
        let handle = RoomHandle { commands: to_room, events: from_room, sent: 0.into() };
        (Driver { room, seat, commands, events }, handle)
    }

    /// `on_event` is called after each event has gone into the channel.
    pub async fn run(mut self, mut transport: impl Transport, on_event: impl Fn(&Event)) {
        // What the room was last told of its writes.
        let mut is_stored = Some(true);
        loop {
            let input = poll_fn(|context| {
                if !self.seat.is_ours() {
                    return Poll::Ready(Input::SeatTaken);
                } else if let Poll::Ready(Some(command)) = self.commands.poll_next_unpin(context) {
                    return Poll::Ready(Input::Command(command));
                } else if is_stored != Some(true)
                    && let Poll::Ready(now) = self.seat.poll_stored(context.waker())
                    && is_stored.replace(now) != Some(now)
                {
                    return Poll::Ready(Input::Stored(now));
                }
                transport.poll(context).map(Input::Transport)
            });
            let input = input.await;
            self.room.handle(input, transport.now());
            while let Some(output) = self.room.poll() {
                match output {
                    Output::Send(request) => transport.send(request),
                    Output::WakeAt(time) => transport.wake_at(time),
                    Output::Persist(persist) => {
                        self.seat.persist(persist);
                        is_stored = None;
                    }
                    Output::Event(event) => {
                        self.events.unbounded_send(event.clone()).ok();
                        on_event(&event);
                    }
                    Output::Done => return,
                }
            }
        }
    }
}

/// The frames' end of a watcher, which stops when this is dropped.
pub struct WatchHandle {
    pub views: UnboundedReceiver<WatchView>,
    _presence: oneshot::Sender<()>,
}

pub struct WatchDriver {
    watcher: Watcher,
    views: UnboundedSender<WatchView>,
    left: oneshot::Receiver<()>,
}

impl WatchDriver {
    pub fn new(watcher: Watcher) -> (WatchDriver, WatchHandle) {
        let ((views, from_watcher), (_presence, left)) = (unbounded(), oneshot::channel());
        (WatchDriver { watcher, views, left }, WatchHandle { views: from_watcher, _presence })
    }

    pub async fn run(mut self, mut transport: impl Transport, on_change: impl Fn()) {
        while let Either::Right((event, _)) =
            select(&mut self.left, poll_fn(|it| transport.poll(it))).await
        {
            self.watcher.handle(event, transport.now());
            while let Some(output) = self.watcher.poll() {
                match output {
                    Output::Send(request) => transport.send(request),
                    Output::WakeAt(time) => transport.wake_at(time),
                    Output::Event(view) => {
                        self.views.unbounded_send(view).ok();
                        on_change();
                    }
                    Output::Persist(_) | Output::Done => return,
                }
            }
        }
    }
}
