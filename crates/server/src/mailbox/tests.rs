use std::net::IpAddr;
use std::path::Path;

use super::MailboxError;
use super::service::{LIFE, MailboxService, OVERHEAD};
use super::store::MailboxStore;
use janggi_online::Token;
use janggi_online::wire::{MAX_SYNC_MESSAGE, MailboxRequest};

/// The cost of a message of 100 bytes.
const UNIT: u64 = 100 + OVERHEAD;

fn open(folder: Option<&Path>, total: u64, share: u64) -> MailboxService {
    let (store, held) = MailboxStore::open(folder).unwrap();
    MailboxService::new(store, held, total, share)
}

/// Runs the same story in memory and on disk.
fn on_each_store(total: u64, share: u64, story: impl Fn(&mut MailboxService)) {
    story(&mut open(None, total, share));
    story(&mut open(Some(tempfile::tempdir().unwrap().path()), total, share));
}

/// Puts messages of these lengths, where 0 is none.
fn put(
    service: &mut MailboxService,
    code: &str,
    lengths: [usize; 2],
    sender: u8,
    now: u64,
) -> Result<(), MailboxError> {
    let put = lengths.map(|length| (length > 0).then(|| "x".repeat(length)));
    let request = MailboxRequest { key: Token(7), put, known: [None; 2] };
    service.exchange(code, request, IpAddr::from([192, 0, 2, sender]), now).map(drop)
}

fn lengths(service: &mut MailboxService, code: &str, now: u64) -> [usize; 2] {
    let request = MailboxRequest { key: Token(7), put: [None, None], known: [None; 2] };
    let reply = service.exchange(code, request, IpAddr::from([192, 0, 2, 1]), now).unwrap();
    reply.slots.map(|slot| slot.map_or(0, |slot| slot.text.unwrap().len()))
}

#[test]
fn each_sync_message_lasts_thirty_days_from_its_last_put_however_often_it_is_read() {
    on_each_store(9 * UNIT, 0, |service| {
        put(service, "a", [1, 2], 1, 0).unwrap();
        put(service, "a", [0, 2], 1, 1000).unwrap();
        service.sweep(LIFE - 1).unwrap();
        assert_eq!(lengths(service, "a", LIFE - 1), [1, 2]);
        assert_eq!(lengths(service, "a", LIFE), [0, 2]);
        assert_eq!(lengths(service, "a", LIFE + 1000), [0, 0]);
    });
}

#[test]
fn expiry_frees_the_share_and_the_total() {
    on_each_store(2 * UNIT, 2 * UNIT, |service| {
        put(service, "a", [100, 100], 1, 0).unwrap();
        assert_eq!(put(service, "b", [100, 100], 1, LIFE - 1), Err(MailboxError::MailboxFull));
        service.sweep(LIFE).unwrap();
        put(service, "b", [100, 100], 1, LIFE).unwrap();
    });
}

#[test]
fn a_full_share_or_total_takes_only_replacements_that_are_no_larger() {
    on_each_store(3 * UNIT, 2 * UNIT, |service| {
        put(service, "a", [100, 100], 1, 0).unwrap();
        assert_eq!(put(service, "b", [1, 0], 1, 0), Err(MailboxError::ShareFull));
        assert_eq!(put(service, "a", [101, 0], 1, 0), Err(MailboxError::ShareFull));
        put(service, "b", [100, 0], 2, 0).unwrap();
        assert_eq!(put(service, "c", [1, 0], 3, 0), Err(MailboxError::MailboxFull));
        put(service, "a", [100, 0], 1, 0).unwrap();
        put(service, "b", [99, 0], 1, 0).unwrap();
        assert_eq!([lengths(service, "a", 0), lengths(service, "b", 0)], [[100, 100], [99, 0]]);
    });
}

#[test]
fn a_sync_message_changes_share_only_when_it_grows() {
    on_each_store(9 * UNIT, UNIT, |service| {
        put(service, "a", [99, 0], 1, 0).unwrap();
        put(service, "a", [99, 0], 2, 0).unwrap();
        assert_eq!(put(service, "b", [100, 0], 1, 0), Err(MailboxError::ShareFull));
        put(service, "a", [100, 0], 2, 0).unwrap();
        put(service, "b", [100, 0], 1, 0).unwrap();
        assert_eq!(put(service, "c", [1, 0], 2, 0), Err(MailboxError::ShareFull));
    });
}

#[test]
fn a_refused_request_replaces_neither_sync_message() {
    on_each_store(2 * UNIT, 0, |service| {
        put(service, "a", [100, 100], 1, 0).unwrap();
        assert_eq!(put(service, "a", [99, 102], 1, 0), Err(MailboxError::MailboxFull));
        assert_eq!(
            put(service, "a", [99, MAX_SYNC_MESSAGE + 1], 1, 0),
            Err(MailboxError::TooLarge)
        );
        assert_eq!(lengths(service, "a", 0), [100, 100]);
    });
}

#[test]
fn a_restart_keeps_ages_and_the_total_and_forgets_shares_and_swept_sync_messages() {
    let folder = tempfile::tempdir().unwrap();
    let mut service = open(Some(folder.path()), 2 * UNIT, 0);
    put(&mut service, "swept", [100, 0], 1, 0).unwrap();
    put(&mut service, "a", [100, 0], 1, 50).unwrap();
    service.sweep(LIFE).unwrap();
    drop(service);
    let service = &mut open(Some(folder.path()), 2 * UNIT, UNIT);
    assert_eq!(lengths(service, "swept", 0), [0, 0]);
    put(service, "b", [100, 0], 1, LIFE).unwrap();
    assert_eq!(put(service, "c", [1, 0], 2, LIFE), Err(MailboxError::MailboxFull));
    assert_eq!(lengths(service, "a", LIFE + 49), [100, 0]);
    assert_eq!(lengths(service, "a", LIFE + 50), [0, 0]);
}

/// The fixture is frozen. Release 0.1.0 wrote it, shortly after `WRITTEN`.
#[test]
fn a_database_of_version_1_gives_its_message() {
    const WRITTEN: u64 = 1_798_588_800;
    let folder = tempfile::tempdir().unwrap();
    let stored = include_bytes!("../../../../tests/fixtures/post-v1.redb");
    std::fs::write(folder.path().join("post.redb"), stored).unwrap();
    let request = MailboxRequest { key: Token(7), put: [None, None], known: [None; 2] };
    let mut service = open(Some(folder.path()), 9 * UNIT, 0);
    let reply = service.exchange("12345678", request, IpAddr::from([192, 0, 2, 1]), WRITTEN);
    let message = include_str!("../../../../tests/fixtures/letter-v2.txt").trim();
    let texts = reply.unwrap().slots.map(|slot| slot?.text);
    assert_eq!(texts, [Some(message.to_owned()), None]);
}
