//! The life of a WebSocket in a room, whichever protocol it speaks.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::WebSocketUpgrade;
use axum::extract::ws::{CloseCode, CloseFrame, Message, WebSocket, close_code};
use axum::response::Response;
use futures::stream::{SplitSink, SplitStream};
use futures::{SinkExt, StreamExt};
use tokio::time::timeout;

use super::connections::Lease;
use super::limits::now;
use super::outbox::Outbox;
use janggi_wire::RateLimit;

const BURST: Duration = Duration::from_secs(10);
/// A hidden tab's keep-alive may come only once a minute.
const IDLE: Duration = Duration::from_secs(90);
const TIME_TO_CLOSE: Duration = Duration::from_secs(1);
const SEND_TIMEOUT: Duration = Duration::from_secs(10);

/// One socket's side of a protocol. Dropping it leaves the room.
pub trait Speaker: Send + 'static {
    const MAX_MESSAGE: usize;
    const MESSAGES_PER_BURST: u32;

    fn outbox(&self) -> Arc<Outbox>;

    /// Acts on a message, and gives the outbox that it added to. An error closes the socket.
    fn say(&mut self, message: Message) -> Result<Option<Arc<Outbox>>, CloseCode>;
}

pub fn open<S: Speaker>(upgrade: WebSocketUpgrade, speaker: S, lease: Lease) -> Response {
    // The default buffers cost 128 KiB a socket.
    let upgrade = upgrade.read_buffer_size(1024).write_buffer_size(0);
    let upgrade = upgrade.max_message_size(S::MAX_MESSAGE).max_frame_size(S::MAX_MESSAGE);
    upgrade.on_upgrade(|socket| attend(socket.split(), speaker, lease))
}

type Halves = (SplitSink<WebSocket, Message>, SplitStream<WebSocket>);

async fn attend((mut sink, mut stream): Halves, mut speaker: impl Speaker, mut lease: Lease) {
    let outbox = speaker.outbox();
    // Writing goes on while reading waits, or two sockets that both send would wait for each other.
    let code = tokio::select! {
        biased;
        () = lease.stopping.asked() => Some(close_code::RESTART),
        code = write(&mut sink, &outbox) => code,
        code = read(&mut stream, &mut speaker) => code,
    };
    drop(speaker);
    let Some(code) = code else { return };
    let closing = async {
        sink.send(Message::Close(Some(CloseFrame { code, reason: "".into() }))).await.ok();
        // Closing with input unread would reset the connection, and lose the farewell.
        while let Some(Ok(_)) = stream.next().await {}
    };
    timeout(TIME_TO_CLOSE, closing).await.ok();
}

/// Gives the code to close with, or `None` if the other end would not hear it.
async fn write(sink: &mut SplitSink<WebSocket, Message>, outbox: &Outbox) -> Option<CloseCode> {
    loop {
        match outbox.next().await {
            Ok(message) => timeout(SEND_TIMEOUT, sink.send(message)).await.ok()?.ok()?,
            Err(code) => return Some(code),
        }
    }
}

async fn read<S: Speaker>(
    stream: &mut SplitStream<WebSocket>,
    speaker: &mut S,
) -> Option<CloseCode> {
    let mut limit = RateLimit::per(S::MESSAGES_PER_BURST.into(), BURST);
    loop {
        let said = match timeout(IDLE, stream.next()).await {
            Err(_) => Err(close_code::AWAY),
            Ok(None) => return None,
            Ok(_) if !limit.try_spend(1, now()) => Err(close_code::POLICY),
            Ok(Some(Err(_))) => Err(close_code::SIZE),
            Ok(Some(Ok(message))) => speaker.say(message),
        };
        match said {
            Ok(Some(outbox)) => outbox.space().await,
            Ok(None) => {}
            Err(code) => return Some(code),
        }
    }
}
