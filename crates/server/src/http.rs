//! Accepting connections, and speaking HTTP/1 on each within limits of size and time.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use axum::Router;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, Request, StatusCode, header};
use axum::response::{IntoResponse, Response};
use futures::future::{Either, ok};
use hyper::body::Incoming;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use rustls_acme::acme::ACME_TLS_ALPN_NAME;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::TcpListener;
use tokio::time::{sleep, timeout};
use tokio_rustls::TlsAcceptor;

use super::connections::{Connections, QueueSlot};
use super::stream::Stream;

const TIME_FOR_TLS: Duration = Duration::from_secs(10);
/// From the connection's start, or from its last reply.
const TIME_FOR_HEADERS: Duration = Duration::from_secs(15);
/// The request line and the headers together.
const MAX_HEAD: usize = 32 * 1024;
const MAX_PATH: usize = 1024;
const MAX_HOST: usize = 255;
const PAUSE_AFTER_ERROR: Duration = Duration::from_millis(10);

pub async fn serve(
    listener: TcpListener,
    tls: Option<TlsAcceptor>,
    routes: Router,
    connections: Arc<Connections>,
) {
    loop {
        let (tcp, peer) = match listener.accept().await {
            Ok(accepted) => accepted,
            Err(error) if error.kind() == std::io::ErrorKind::ConnectionAborted => continue,
            Err(_) => {
                // Open files may have taken the spare descriptors.
                connections.evict();
                sleep(PAUSE_AFTER_ERROR).await;
                continue;
            }
        };
        let Some((ticket, descriptor)) = connections.admit(peer.ip()).await else { continue };
        let (stream, routes, connections) =
            (Stream::new(tcp, descriptor), routes.clone(), connections.clone());
        match tls.clone() {
            None => {
                tokio::spawn(async move { converse(stream, &ticket, routes, &connections).await })
            }
            Some(tls) => tokio::spawn(async move {
                let shaken = tokio::select! {
                    shaken = timeout(TIME_FOR_TLS, tls.accept(stream)) => shaken,
                    () = ticket.evicted() => return,
                };
                // The certificate authority's challenge is over with the handshake.
                if let Ok(Ok(stream)) = shaken
                    && stream.get_ref().1.alpn_protocol() != Some(ACME_TLS_ALPN_NAME)
                {
                    converse(stream, &ticket, routes, &connections).await;
                }
            }),
        };
    }
}

/// Ends when the connection closes, or becomes a WebSocket.
async fn converse(
    stream: impl AsyncRead + AsyncWrite + Unpin + Send + 'static,
    ticket: &QueueSlot,
    routes: Router,
    connections: &Connections,
) {
    let routes = TowerToHyperService::new(routes);
    let service = service_fn(|mut request: Request<Incoming>| {
        let Some(caller) = ticket.request(request.headers()) else {
            return Either::Left(ok(refuse(StatusCode::TOO_MANY_REQUESTS, "too many connections")));
        };
        if request.uri().path().len() > MAX_PATH {
            return Either::Left(ok(refuse(StatusCode::URI_TOO_LONG, "the path is too long")));
        }
        request.extensions_mut().insert(caller);
        Either::Right(routes.call(request))
    });
    let mut stopping = connections.stopping();
    let mut connection = pin!(
        http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(TIME_FOR_HEADERS)
            .max_header_size(MAX_HEAD)
            .max_buf_size(2 * MAX_HEAD)
            .serve_connection(TokioIo::new(stream), service)
            .with_upgrades()
    );
    tokio::select! {
        _ = &mut connection => {}
        () = ticket.evicted() => {}
        () = stopping.asked() => {
            connection.as_mut().graceful_shutdown();
            connection.await.ok();
        }
    }
}

/// The name by which the client reached this server.
pub fn host_of(headers: &HeaderMap) -> Option<String> {
    let authority = Authority::try_from(headers.get(header::HOST)?.as_bytes()).ok()?;
    Some(authority.host()).filter(|name| name.len() <= MAX_HOST).map(str::to_owned)
}

fn refuse(status: StatusCode, reason: &'static str) -> Response {
    // This is said before any route, and so before the layer that lets other sites read it.
    let headers = [(header::ACCESS_CONTROL_ALLOW_ORIGIN, "*"), (header::CONNECTION, "close")];
    (status, headers, reason).into_response()
}
