#![no_main]

use janggi_online::wire::{Frame, MailboxReply, MailboxRequest};
use janggi_online::{Invitation, Nickname, WatchLink};

// What passes between a client and the server, a seat's link, a watch link, and a nickname.
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some(frame) = Frame::decode(bytes) {
        assert_eq!(Frame::decode(&frame.encode()), Some(frame));
    }
    if let Ok(request) = serde_json::from_slice::<MailboxRequest>(bytes) {
        let again = serde_json::to_vec(&request).unwrap();
        assert_eq!(serde_json::from_slice::<MailboxRequest>(&again).unwrap(), request);
    }
    serde_json::from_slice::<MailboxReply>(bytes).ok();
    let text = String::from_utf8_lossy(bytes);
    if let Some(Ok(key)) = Invitation::parse(&text).and_then(|it| it.key) {
        assert!(text.contains(&key.to_string()));
    }
    if let Some(Ok(link)) = WatchLink::parse(&text) {
        assert!(text.contains(&link.key.to_string()));
    }
    let name = Nickname::from(text.into_owned());
    assert_eq!(Nickname::parse(&name.to_string()), Some(name));
});
