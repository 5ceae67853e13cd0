//! Listening on IPv4 and IPv6 with one socket.

use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr};

use socket2::{Domain, Socket, Type};
use tokio::net::{TcpListener, UdpSocket};

use super::failure;

const BACKLOG: i32 = 1024;

pub fn tcp(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = bind(address, Type::STREAM, "TCP")?;
    socket.listen(BACKLOG)?;
    TcpListener::from_std(socket.into())
}

pub fn udp(address: SocketAddr) -> io::Result<UdpSocket> {
    UdpSocket::from_std(bind(address, Type::DGRAM, "UDP")?.into())
}

/// `[::]` stands for every address, also on a machine without IPv6.
fn bind(address: SocketAddr, kind: Type, protocol: &str) -> io::Result<Socket> {
    let is_port_at_fault = |error: &io::Error| {
        matches!(error.kind(), ErrorKind::AddrInUse | ErrorKind::PermissionDenied)
    };
    let bound = match bind_exactly(address, kind) {
        Err(error) if address.ip() == Ipv6Addr::UNSPECIFIED && !is_port_at_fault(&error) => {
            bind_exactly((Ipv4Addr::UNSPECIFIED, address.port()).into(), kind)
        }
        bound => bound,
    };
    bound.map_err(|error| {
        let is_denied = error.kind() == ErrorKind::PermissionDenied;
        let advice = if is_denied { "; it needs root or CAP_NET_BIND_SERVICE" } else { "" };
        failure("listen on", format!("{protocol} {address}"), format!("{error}{advice}"))
    })
}

fn bind_exactly(address: SocketAddr, kind: Type) -> io::Result<Socket> {
    let socket = Socket::new(Domain::for_address(address), kind, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    // So that a restart need not wait. For UDP, or on Windows, it would share the port instead.
    if cfg!(unix) && kind == Type::STREAM {
        socket.set_reuse_address(true)?;
    }
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    Ok(socket)
}
