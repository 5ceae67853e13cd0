use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::time::Duration;

use axum::extract::ws::close_code;
use futures::FutureExt;

use super::outbox::Outbox;
use super::{Config, spawn};
use janggi_online::wire::Frame;

#[test]
fn the_server_inside_the_game_has_the_relay_the_knock_and_the_mailbox() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    spawn(listener, Config::default()).unwrap();
    let body_of = |request: &str| {
        let mut stream = TcpStream::connect(address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        let mut reply = BufReader::new(stream);
        reply.by_ref().lines().find(|line| line.as_ref().unwrap().is_empty());
        reply
    };
    let post = |json: &str| {
        let head = format!("POST /room/1/post HTTP/1.0\r\nContent-Length: {}", json.len());
        std::io::read_to_string(body_of(&format!("{head}\r\n\r\n{json}"))).unwrap()
    };
    post(r#"{"key":"7","put":["sealed",null]}"#);
    assert!(post(r#"{"key":"7"}"#).contains(r#""letter":"sealed""#));

    let mut relay = body_of(
        "GET /room/1/relay?seat=a HTTP/1.1\r\nConnection: upgrade\r\nUpgrade: websocket\r\n\
         Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n",
    );
    let mut message = [0; 3];
    relay.read_exact(&mut message).unwrap();
    assert_eq!((&message[..2], Frame::decode(&message[2..])), (&[0x82, 1][..], Some(Frame::Beat)));

    body_of("POST /room/1/knock HTTP/1.0\r\n\r\n");
    relay.read_exact(&mut message).unwrap();
    assert_eq!(Frame::decode(&message[2..]), Some(Frame::Knock));
}

#[test]
fn an_outbox_that_overflows_closes_and_leaves_no_gap() {
    let outbox = Outbox::default();
    let next = || outbox.next().now_or_never().unwrap().map(|message| message.into_data());
    (0..10_000).for_each(|id| outbox.push(Frame::Joined(id).encode()));
    let mut id = 0;
    while let Ok(frame) = next() {
        assert_eq!(Frame::decode(&frame), Some(Frame::Joined(id)));
        outbox.push(Frame::Beat.encode());
        id += 1;
    }
    assert!((1000..10_000).contains(&id));
    assert_eq!(next(), Err(close_code::AGAIN));
}
