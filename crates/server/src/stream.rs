//! A TCP connection that costs little while its other end does not read, and then gives up.

use std::io::{self, ErrorKind, IoSlice};
use std::pin::Pin;
use std::task::{Context, Poll};
use std::time::Duration;

use socket2::SockRef;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;
use tokio::sync::OwnedSemaphorePermit;
use tokio::time::{Sleep, sleep};

const STALL: Duration = Duration::from_secs(20);
/// Left alone, the kernel lets each direction grow to megabytes.
const KERNEL_BUFFER: usize = 64 * 1024;

pub struct Stream {
    tcp: TcpStream,
    /// Runs while a write waits.
    stall: Option<Pin<Box<Sleep>>>,
    _descriptor: OwnedSemaphorePermit,
}

impl Stream {
    pub fn new(tcp: TcpStream, descriptor: OwnedSemaphorePermit) -> Stream {
        let socket = SockRef::from(&tcp);
        socket.set_tcp_nodelay(true).ok();
        socket.set_recv_buffer_size(KERNEL_BUFFER).ok();
        // This bounds only what is not yet sent, so a distant download keeps its speed.
        #[cfg(target_os = "linux")]
        socket.set_tcp_notsent_lowat(KERNEL_BUFFER as u32 / 2).ok();
        #[cfg(not(target_os = "linux"))]
        socket.set_send_buffer_size(KERNEL_BUFFER * 4).ok();
        Stream { tcp, stall: None, _descriptor: descriptor }
    }

    fn watch(
        &mut self,
        context: &mut Context,
        written: Poll<io::Result<usize>>,
    ) -> Poll<io::Result<usize>> {
        if written.is_ready() {
            self.stall = None;
            return written;
        }
        let stall = self.stall.get_or_insert_with(|| Box::pin(sleep(STALL)));
        stall.as_mut().poll(context).map(|()| Err(ErrorKind::TimedOut.into()))
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        // Otherwise the kernel would go on offering the unread bytes for minutes.
        if self.stall.is_some() {
            SockRef::from(&self.tcp).set_linger(Some(Duration::ZERO)).ok();
        }
    }
}

impl AsyncRead for Stream {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        Pin::new(&mut self.tcp).poll_read(context, buffer)
    }
}

impl AsyncWrite for Stream {
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        let written = Pin::new(&mut self.tcp).poll_write(context, bytes);
        self.watch(context, written)
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        slices: &[IoSlice],
    ) -> Poll<io::Result<usize>> {
        let written = Pin::new(&mut self.tcp).poll_write_vectored(context, slices);
        self.watch(context, written)
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.tcp).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.tcp).poll_shutdown(context)
    }
}
