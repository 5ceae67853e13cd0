use std::io::{BufRead, BufReader, Read, Write};
use std::net::{IpAddr, SocketAddr, TcpListener, TcpStream};
use std::path::Path;
use std::time::Duration;

use axum::extract::ws::close_code;
use futures::FutureExt;

use super::limits::{Holdings, PerAddress};
use super::outbox::Outbox;
use super::{Config, spawn};
use janggi_wire::Frame;

fn start_in_game(home: &Path) -> SocketAddr {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    spawn(listener, Config { home: Some(home.to_owned()), ..Config::default() }).unwrap();
    address
}

fn body_of(address: SocketAddr, request: &str) -> impl Read + use<> {
    let mut stream = TcpStream::connect(address).unwrap();
    stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
    stream.write_all(request.as_bytes()).unwrap();
    let mut reply = BufReader::new(stream);
    reply.by_ref().lines().find(|line| line.as_ref().unwrap().is_empty());
    reply
}

fn post(address: SocketAddr, json: &str) -> String {
    let head = format!("POST /room/1/post HTTP/1.0\r\nContent-Length: {}", json.len());
    std::io::read_to_string(body_of(address, &format!("{head}\r\n\r\n{json}"))).unwrap()
}

#[test]
fn each_game_keeps_its_mail_in_its_port_s_folder_and_starts_even_without_one() {
    let home = tempfile::tempdir().unwrap();
    let file = |game: SocketAddr| home.path().join(format!("game-{}/post.redb", game.port()));
    let [first, second] = [(); 2].map(|()| start_in_game(home.path()));
    let homeless = start_in_game(&file(first));
    for game in [first, second, homeless] {
        post(game, &format!(r#"{{"key":"7","put":["for {game}",null]}}"#));
        assert!(post(game, r#"{"key":"7"}"#).contains(&format!("for {game}")));
    }
    // Windows lets nobody read a locked file.
    for game in [first, second].into_iter().filter(|_| cfg!(unix)) {
        let stored = std::fs::read(file(game)).unwrap();
        assert!(String::from_utf8_lossy(&stored).contains(&format!("for {game}")));
    }
}

#[test]
fn the_server_inside_the_game_has_the_relay_and_the_knock_but_no_push() {
    let home = tempfile::tempdir().unwrap();
    let address = start_in_game(home.path());
    let body_of = |request| body_of(address, request);
    let info = std::io::read_to_string(body_of("GET /room/1/info HTTP/1.0\r\n\r\n")).unwrap();
    assert!(info.contains(r#""push":null"#));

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

#[test]
fn a_home_gets_twice_an_address_s_limit_and_a_site_four_times() {
    let (rate, holdings) = (PerAddress::new(1), Holdings::new(1));
    let mut held = Vec::new();
    let mut admitted = |site: u16, subnets: std::ops::Range<u16>| {
        let addresses = subnets.map(|net| IpAddr::from([0x2001, 0xdb8, site, net, 0, 0, 0, 1]));
        let before = held.len();
        held.extend(addresses.clone().filter_map(|address| holdings.take(address)));
        [addresses.filter(|&address| rate.admits(address)).count(), held.len() - before]
    };
    assert_eq!(admitted(1, 0..256), [2, 2]);
    assert_eq!(admitted(1, 256..4096), [2, 2]);
    assert_eq!(admitted(2, 0..1), [1, 1]);
}
