use super::*;

fn url(text: &str) -> ServerUrl {
    ServerUrl::parse(text).unwrap()
}

#[test]
fn a_code_is_read_however_it_is_typed() {
    for text in
        ["01234567", " 0123 4567\n", "0123-4567", "０１２３　４５６７", "0123ー4567", "01 23–45‑67"]
    {
        assert_eq!(Invitation::parse(text).unwrap().code.to_string(), "01234567", "{text}");
    }
    for text in ["", "1234567", "123456789", "1234567a", "٠١٢٣٤٥٦٧", "https://a.example/#room=123"]
    {
        assert_eq!(Invitation::parse(text), None, "{text}");
    }
}

#[test]
fn a_link_names_its_server_even_inside_a_message() {
    let code = RoomCode::from_random(42);
    let (site, server) = (url("https://a.example/games/janggi"), url("wss://b.example:8443"));
    for server in [&site, &server] {
        let link = Invitation::link(code, &site, server);
        for text in [link.clone(), format!("Play me ({link})."), format!("{link}로 들어와")] {
            assert_eq!(
                Invitation::parse(&text),
                Some(Invitation { code, server: Some(server.clone()), key: None })
            );
        }
    }
    let typed = Invitation::parse("여기https://장기.한국/#room=00000042로 들어와").unwrap();
    assert_eq!(typed.server, Some(url("장기.한국")));
    assert_eq!(server.relay(code, "k"), "wss://b.example:8443/room/00000042/relay?seat=k");
}

#[test]
fn addresses_are_tidied_and_placed() {
    for (text, tidy, reach) in [
        ("Example.org/j/index.html?x#y", "https://example.org/j/", Reach::Anywhere),
        ("192.168.0.7:8080", "http://192.168.0.7:8080/", Reach::ThisNetwork),
        ("http://den.local", "http://den.local/", Reach::ThisNetwork),
        ("ws://[::1]:81/", "http://[::1]:81/", Reach::ThisDevice),
        ("example.org:80", "http://example.org/", Reach::Anywhere),
        ("[2001:db8::1]", "https://[2001:db8::1]/", Reach::Anywhere),
        ("장기.한국", "https://xn--ok0bt69b.xn--3e0b707e/", Reach::Anywhere),
        ("ＥＸＡＭＰＬＥ。org/장", "https://example.org/%EC%9E%A5/", Reach::Anywhere),
        ("http://a/<b>", "http://a/%3Cb%3E/", Reach::ThisNetwork),
        ("localhost", "http://localhost/", Reach::ThisDevice),
    ] {
        assert_eq!((url(text).to_string().as_str(), url(text).reach()), (tidy, reach));
    }
    for text in [
        "",
        "javascript://a",
        "http://",
        "http://a b/",
        "http://u@a/",
        "http://a:99999",
        "http://a/b&c",
    ] {
        assert_eq!(ServerUrl::parse(text), None, "{text}");
    }
}

#[test]
fn ice_urls_that_would_panic_matchbox_are_dropped() {
    let urls =
        ["stun:a:3478", "stun://a", "stun:", "http:a", "turn:a", "turns:a:443?transport=tcp"];
    for url in
        ["stun:1.2.3.256", "stun:1.2.3", "turn:a.0x1", "stun:a:65536", "stun:a?transport=udp"]
    {
        assert!(!is_ice_url(url), "{url}");
    }
    let ice = Ice { urls: urls.map(String::from).into(), ..Ice::default() };
    assert_eq!(ice.clone().usable(false).urls, ["stun:a:3478"]);
    let ice = Ice { username: Some("u".into()), credential: Some("c".into()), ..ice };
    assert_eq!(ice.clone().usable(true).urls, ["stun:a:3478", "turn:a"]);
    assert_eq!(ice.usable(false).urls.len(), 3);
}

#[test]
fn the_frozen_links_open_and_a_damaged_one_is_known_as_such() {
    let ticket = Ticket { seat: Seat::Guest, inherited: 7, token: Token(2), secret: Token(3) };
    let first = SeatLink {
        ticket: Some(ticket),
        ..SeatLink::new(Seat::Guest, SeatLink::first_secret(Token(2)))
    };
    for (link, key) in [
        (include_str!("../../../../tests/fixtures/seat-link-v1.txt"), LinkKey::Seat(first)),
        (
            include_str!("../../../../tests/fixtures/seat-link-v2.txt"),
            LinkKey::Seat(SeatLink::new(Seat::Host, Token(5))),
        ),
        (
            include_str!("../../../../tests/fixtures/invitation-link-v1.txt"),
            LinkKey::Invitation(Token(5)),
        ),
    ] {
        let link = link.trim();
        let invitation = Invitation::parse(&format!("From my phone: {link}.")).unwrap();
        assert_eq!(invitation.key, Some(Ok(key)));
        let address = Invitation::link(invitation.code, &url("a.example"), &url("b.example"));
        assert_eq!(format!("{address}{key}"), link);

        for at in link.rfind('=').unwrap() + 1..link.len() {
            let is_bad = |text: &str| Invitation::parse(text).unwrap().key == Some(Err(BadLink));
            let changed =
                [&link[..at], if &link[at..=at] == "5" { "6" } else { "5" }, &link[at + 1..]];
            assert!(
                is_bad(&link[..at]) && is_bad(&changed.concat()) == matches!(key, LinkKey::Seat(_))
            );
        }
    }
}
