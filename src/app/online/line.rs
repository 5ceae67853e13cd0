//! One matchbox socket, as a stream of events.

use std::collections::VecDeque;
use std::panic::AssertUnwindSafe;
use std::task::{Context, Poll};

use futures::future::LocalBoxFuture;
use futures::{FutureExt, StreamExt};
use matchbox_socket::{Packet, PeerId, PeerState, RtcIceServerConfig, WebRtcSocket};

use crate::app::platform;
use crate::online::Ice;

const MAX_EARLY_PACKETS: usize = 16;

pub enum Event {
    Connected(PeerId),
    /// Perhaps only from the server.
    Disconnected(PeerId),
    Packet(PeerId, Packet),
    Ended,
}

pub struct Line {
    /// Dropped first, so that no callback outlives what it points to.
    _connections: platform::PeerConnections,
    socket: WebRtcSocket,
    driver: LocalBoxFuture<'static, ()>,
    open: Vec<PeerId>,
    /// In a browser a packet can come before the news that its sender has connected.
    early: VecDeque<(PeerId, Packet)>,
}

impl Line {
    pub fn open(url: String, ice: Ice) -> Line {
        let Ice { urls, username, credential } = ice.usable(cfg!(not(target_arch = "wasm32")));
        let (socket, driver) = WebRtcSocket::builder(url)
            .ice_server(RtcIceServerConfig { urls, username, credential })
            .reconnect_attempts(Some(1))
            .add_reliable_channel()
            .build();
        // matchbox unwraps what a peer sends in a handshake.
        let driver = AssertUnwindSafe(driver).catch_unwind().map(drop).boxed_local();
        Line {
            _connections: platform::PeerConnections::track(),
            socket,
            driver,
            open: Vec::new(),
            early: VecDeque::new(),
        }
    }

    pub fn send(&mut self, peer: PeerId, packet: Vec<u8>) {
        if let Ok(channel) = self.socket.get_channel_mut(0) {
            // A closed channel is reported as `Ended`.
            channel.try_send(packet.into(), peer).ok();
        }
    }

    /// Not to be called again after `Ended`.
    pub fn poll(&mut self, context: &mut Context) -> Poll<Event> {
        if self.driver.poll_unpin(context).is_ready() {
            return Poll::Ready(Event::Ended);
        }
        if let Poll::Ready(Some((peer, state))) = self.socket.poll_next_unpin(context) {
            self.open.extend((state == PeerState::Connected).then_some(peer));
            return Poll::Ready(match state {
                PeerState::Connected => Event::Connected(peer),
                PeerState::Disconnected => Event::Disconnected(peer),
            });
        }
        let due = self.early.iter().position(|(peer, _)| self.open.contains(peer));
        if let Some((peer, packet)) = due.and_then(|index| self.early.remove(index)) {
            return Poll::Ready(Event::Packet(peer, packet));
        }
        while let Ok(channel) = self.socket.get_channel_mut(0)
            && let Poll::Ready(Some((peer, packet))) = channel.poll_next_unpin(context)
        {
            if self.open.contains(&peer) {
                return Poll::Ready(Event::Packet(peer, packet));
            }
            self.early.truncate(MAX_EARLY_PACKETS);
            self.early.push_back((peer, packet));
        }
        Poll::Pending
    }
}
