//! One matchbox socket, as a stream of events.

use std::collections::VecDeque;
use std::panic::AssertUnwindSafe;
use std::task::{Context, Poll};

use bevy::asset::uuid::Uuid;
use futures::future::LocalBoxFuture;
use futures::{FutureExt, StreamExt};
use matchbox_socket::{PeerId, PeerState, RtcIceServerConfig, WebRtcSocket};

use super::PeerConnections;
use janggi_online::{Ice, Peer, TransportEvent};

const MAX_EARLY_PACKETS: usize = 16;

pub struct Socket {
    /// Dropped first, so that no callback outlives what it points to.
    connections: PeerConnections,
    socket: WebRtcSocket,
    driver: LocalBoxFuture<'static, ()>,
    open: Vec<Peer>,
    /// In a browser a packet can come before the news that its sender has connected.
    early: VecDeque<(Peer, Vec<u8>)>,
}

fn peer_id(peer: Peer) -> PeerId {
    PeerId(Uuid::from_u128(peer.0))
}

impl Socket {
    pub fn open(url: String, ice: Ice) -> Socket {
        let Ice { urls, username, credential } = super::accepted_ice(ice);
        let (socket, driver) = WebRtcSocket::builder(url)
            .ice_server(RtcIceServerConfig { urls, username, credential })
            .reconnect_attempts(Some(1))
            .add_reliable_channel()
            .build();
        // matchbox unwraps what a peer sends in a handshake.
        let driver = AssertUnwindSafe(driver).catch_unwind().map(drop).boxed_local();
        Socket {
            connections: PeerConnections::track(),
            socket,
            driver,
            open: Vec::new(),
            early: VecDeque::new(),
        }
    }

    pub fn send(&mut self, peer: Peer, packet: Vec<u8>) {
        if let Ok(channel) = self.socket.get_channel_mut(0) {
            // A closed channel is reported as `HungUp`.
            channel.try_send(packet.into(), peer_id(peer)).ok();
        }
    }

    /// Not to be called again after `HungUp`.
    pub fn poll(&mut self, context: &mut Context) -> Poll<TransportEvent> {
        self.connections.own_next();
        if self.driver.poll_unpin(context).is_ready() {
            return Poll::Ready(TransportEvent::HungUp);
        }
        if let Poll::Ready(Some((id, state))) = self.socket.poll_next_unpin(context) {
            let peer = Peer(id.0.as_u128());
            self.open.extend((state == PeerState::Connected).then_some(peer));
            return Poll::Ready(match state {
                PeerState::Connected => TransportEvent::Connected(peer),
                PeerState::Disconnected => TransportEvent::Disconnected(peer),
            });
        }
        let due = self.early.iter().position(|(peer, _)| self.open.contains(peer));
        if let Some((peer, packet)) = due.and_then(|index| self.early.remove(index)) {
            return Poll::Ready(TransportEvent::Packet(peer, packet));
        }
        while let Ok(channel) = self.socket.get_channel_mut(0)
            && let Poll::Ready(Some((id, packet))) = channel.poll_next_unpin(context)
        {
            let peer = Peer(id.0.as_u128());
            if self.open.contains(&peer) {
                return Poll::Ready(TransportEvent::Packet(peer, packet.into()));
            }
            self.early.truncate(MAX_EARLY_PACKETS);
            self.early.push_back((peer, packet.into()));
        }
        Poll::Pending
    }
}
