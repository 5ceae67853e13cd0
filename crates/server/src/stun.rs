//! Answers STUN binding requests, which tell a player the address that the internet sees.

use std::net::SocketAddr;

use rtc_stun::message::{BINDING_REQUEST, BINDING_SUCCESS, Message};
use rtc_stun::xoraddr::XorMappedAddress;
use tokio::net::UdpSocket;

use super::limits::PerAddress;

/// A browser asks from each of its interfaces, and again every ten seconds while it plays.
const REQUESTS_PER_JOIN: u32 = 100;

pub async fn serve(socket: UdpSocket, joins_per_minute: u32) {
    // A sender's address can be forged, to aim the answers at somebody else.
    let requests = PerAddress::new(joins_per_minute.saturating_mul(REQUESTS_PER_JOIN));
    let mut datagram = [0; 1500];
    loop {
        // An error is about one datagram only.
        if let Ok((length, sender)) = socket.recv_from(&mut datagram).await
            && let Some(reply) = answer(&datagram[..length], sender)
            && requests.admits(sender.ip())
        {
            socket.send_to(&reply, sender).await.ok();
        }
    }
}

fn answer(datagram: &[u8], sender: SocketAddr) -> Option<Vec<u8>> {
    let mut request = Message::new();
    request.unmarshal_binary(datagram).ok().filter(|()| request.typ == BINDING_REQUEST)?;
    // A dual-stack socket names an IPv4 sender in IPv6's form.
    let seen = XorMappedAddress { ip: sender.ip().to_canonical(), port: sender.port() };
    let mut reply = Message::new();
    reply
        .build(&[Box::new(request.transaction_id), Box::new(BINDING_SUCCESS), Box::new(seen)])
        .ok()?;
    Some(reply.raw)
}
