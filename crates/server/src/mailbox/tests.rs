use std::net::{IpAddr, Ipv4Addr};
use std::path::Path;

use super::MailboxError;
use super::service::{LIFE, LONG_LIFE, MailboxService, OVERHEAD};
use super::store::{FORMAT, MailboxStore, VERSION};
use crate::folder::Folder;
use janggi_wire::Token;
use janggi_wire::{
    MAX_SYNC_MESSAGE, MailboxReply, MailboxRequest, Notify, PushSubscription, Subscribe,
};

/// The cost of a message of 100 bytes.
const UNIT: u64 = 100 + OVERHEAD;
const SENDER: IpAddr = IpAddr::V4(Ipv4Addr::new(192, 0, 2, 1));

fn open(folder: Option<&Path>, total: u64, share: u64) -> MailboxService {
    let (store, held) =
        MailboxStore::open(folder.map(|path| Folder::given(path).unwrap())).unwrap();
    MailboxService::new(store, held, total, share)
}

/// Runs the same story in memory and on disk.
fn on_each_store(total: u64, share: u64, story: impl Fn(&mut MailboxService)) {
    story(&mut open(None, total, share));
    story(&mut open(Some(tempfile::tempdir().unwrap().path()), total, share));
}

fn reading() -> MailboxRequest {
    MailboxRequest { key: Token(7), ..MailboxRequest::default() }
}

fn subscribing(endpoint: &str) -> MailboxRequest {
    let [endpoint, p256dh, auth] = [endpoint, "key", "auth"].map(str::to_owned);
    let subscription = Some(PushSubscription { endpoint, p256dh, auth });
    MailboxRequest { subscribe: Some(Subscribe { slot: 1, subscription }), ..reading() }
}

fn notifying() -> MailboxRequest {
    MailboxRequest { notify: Some(Notify { slot: 1, topic: Token(1) }), ..reading() }
}

fn ask(
    service: &mut MailboxService,
    code: &str,
    request: MailboxRequest,
    now: u64,
) -> MailboxReply {
    service.exchange(code, request, SENDER, now).unwrap().0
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
    let request = MailboxRequest { put, ..reading() };
    service.exchange(code, request, IpAddr::from([192, 0, 2, sender]), now).map(drop)
}

fn lengths(service: &mut MailboxService, code: &str, now: u64) -> [usize; 2] {
    let reply = ask(service, code, reading(), now);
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

#[test]
fn a_closed_mailbox_lasts_400_days_with_what_it_held_and_is_then_free() {
    on_each_store(9 * UNIT, 0, |service| {
        put(service, "a", [1, 2], 1, 0).unwrap();
        put(service, "a", [0, 2], 1, 1).unwrap();
        let closing = || MailboxRequest { close: true, ..reading() };
        ask(service, "a", closing(), LIFE);
        let end = LIFE + LONG_LIFE;
        assert!(ask(service, "a", closing(), end - 1).closed);
        service.sweep(end - 1).unwrap();
        assert_eq!(lengths(service, "a", end - 1), [0, 2]);
        put(service, "a", [3, 0], 1, end).unwrap();
        assert_eq!(lengths(service, "a", end), [3, 0]);
        service.sweep(end).unwrap();
        assert_eq!(lengths(service, "a", end), [3, 0]);
    });
}

#[test]
fn a_refused_request_does_not_close() {
    on_each_store(UNIT, 0, |service| {
        let request = MailboxRequest { put: [Some("x".into()), None], close: true, ..reading() };
        assert_eq!(
            service.exchange("a", request, SENDER, 0).err(),
            Some(MailboxError::MailboxFull)
        );
        assert_eq!(ask(service, "a", reading(), 0), MailboxReply::default());
    });
}

#[test]
fn a_subscription_lasts_400_days_from_when_it_was_last_given_and_takes_space() {
    on_each_store(UNIT, 0, |service| {
        ask(service, "a", subscribing("here"), 0);
        ask(service, "a", subscribing("here"), 10);
        service.sweep(LONG_LIFE + 9).unwrap();
        assert_eq!(ask(service, "a", notifying(), LONG_LIFE + 9).subscribed, [false, true]);
        assert_eq!(put(service, "b", [1, 0], 1, 0), Err(MailboxError::MailboxFull));
        let (reply, notice) = service.exchange("a", notifying(), SENDER, LONG_LIFE + 10).unwrap();
        assert_eq!((reply.subscribed, notice.is_some()), ([false; 2], false));
        service.sweep(LONG_LIFE + 10).unwrap();
        put(service, "b", [1, 0], 1, 0).unwrap();
    });
}

#[test]
fn a_subscription_that_does_not_fit_does_not_stop_the_move() {
    on_each_store(9 * UNIT, UNIT, |service| {
        let request = MailboxRequest { put: [Some("x".into()), None], ..subscribing("here") };
        assert_eq!(ask(service, "a", request, 0).subscribed, [false; 2]);
        assert_eq!(lengths(service, "a", 0), [1, 0]);
    });
}

#[test]
fn a_subscription_that_is_gone_does_not_take_its_successor_along() {
    on_each_store(9 * UNIT, 0, |service| {
        ask(service, "a", subscribing("old"), 0);
        let notice = service.exchange("a", notifying(), SENDER, 0).unwrap().1.unwrap();
        ask(service, "a", subscribing("new"), 0);
        service.unsubscribe(notice.row).unwrap();
        assert_eq!(ask(service, "a", reading(), 0).subscribed, [false, true]);
    });
}

/// The fixtures are frozen. Each was written shortly after this.
const WRITTEN: u64 = 1_798_588_800;

fn with_fixture(stored: &[u8], story: impl Fn(&mut MailboxService)) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("post.redb"), stored).unwrap();
    story(&mut open(Some(folder.path()), 9 * UNIT, 0));
}

#[test]
fn a_database_of_version_1_gives_its_message() {
    with_fixture(include_bytes!("../../../../tests/fixtures/post-v1.redb"), |service| {
        let message = include_str!("../../../../tests/fixtures/letter-v2.txt").trim();
        let texts = ask(service, "12345678", reading(), WRITTEN).slots.map(|slot| slot?.text);
        assert_eq!(texts, [Some(message.to_owned()), None]);
    });
}

#[test]
fn a_database_of_version_2_gives_its_closed_mailbox_and_its_subscription() {
    with_fixture(include_bytes!("../../../../tests/fixtures/post-v2.redb"), |service| {
        let later = WRITTEN + 2 * LIFE;
        assert!(ask(service, "closed", reading(), later).closed);
        assert_eq!(lengths(service, "closed", later), [0, "accepted".len()]);
        let notice = service.exchange("open", notifying(), SENDER, later).unwrap().1.unwrap();
        assert_eq!(notice.subscription.endpoint, "https://push.example/a");
    });
}

#[test]
fn a_database_of_a_later_version_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let database = redb::Database::create(folder.path().join("post.redb")).unwrap();
    let transaction = database.begin_write().unwrap();
    transaction.open_table(FORMAT).unwrap().insert((), VERSION + 1).unwrap();
    transaction.commit().unwrap();
    drop(database);
    let error = MailboxStore::open(Folder::given(folder.path()).ok()).err().unwrap();
    assert!(error.to_string().contains("a newer janggi-server"), "{error}");
}
