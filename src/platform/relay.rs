//! A WebSocket to the server's relay, or to a spectator channel.

use std::pin::pin;
use std::task::{Context, Poll};

use futures::channel::mpsc::{self, Receiver, UnboundedSender};
use futures::future::{self, LocalBoxFuture};
use futures::{FutureExt, StreamExt};

/// Frames that have been read, and wait to be handled.
const BACKLOG: usize = 16;

pub struct RelaySocket {
    outgoing: UnboundedSender<Vec<u8>>,
    incoming: Receiver<Vec<u8>>,
    /// Until the socket has closed.
    driver: Option<LocalBoxFuture<'static, ()>>,
}

impl RelaySocket {
    pub fn open(url: String) -> RelaySocket {
        let (outgoing, to_send) = mpsc::unbounded();
        let (received, incoming) = mpsc::channel(BACKLOG);
        let driver = async move {
            if let Some((sink, stream)) = super::open_web_socket(&url).await {
                let sending = pin!(to_send.map(Ok).forward(sink));
                future::select(sending, pin!(stream.map(Ok).forward(received))).await;
            }
        };
        RelaySocket { outgoing, incoming, driver: Some(driver.boxed_local()) }
    }

    pub fn send(&self, frame: Vec<u8>) {
        // A closed socket is reported by `poll`.
        self.outgoing.unbounded_send(frame).ok();
    }

    /// The next frame, or `None` once the socket has closed.
    pub fn poll(&mut self, context: &mut Context) -> Poll<Option<Vec<u8>>> {
        self.driver.take_if(|driver| driver.poll_unpin(context).is_ready());
        self.incoming.poll_next_unpin(context)
    }
}
