use std::net::IpAddr;
use std::path::Path;

use super::Refusal;
use super::office::{LIFE, OVERHEAD, Office};
use super::shelf::Shelf;
use janggi_online::Token;
use janggi_online::wire::{MAX_LETTER, PostRequest};

/// The cost of a letter of 100 bytes.
const UNIT: u64 = 100 + OVERHEAD;

fn open(folder: Option<&Path>, total: u64, share: u64) -> Office {
    let (shelf, labels) = Shelf::open(folder).unwrap();
    Office::new(shelf, labels, total, share)
}

/// Runs the same story in memory and on disk.
fn on_each_shelf(total: u64, share: u64, story: impl Fn(&mut Office)) {
    story(&mut open(None, total, share));
    story(&mut open(Some(tempfile::tempdir().unwrap().path()), total, share));
}

/// Puts letters of these lengths, where 0 is none.
fn put(
    office: &mut Office,
    code: &str,
    lengths: [usize; 2],
    sender: u8,
    now: u64,
) -> Result<(), Refusal> {
    let put = lengths.map(|length| (length > 0).then(|| "x".repeat(length)));
    let request = PostRequest { key: Token(7), put, known: [None; 2] };
    office.exchange(code, request, IpAddr::from([192, 0, 2, sender]), now).map(drop)
}

fn lengths(office: &mut Office, code: &str, now: u64) -> [usize; 2] {
    let request = PostRequest { key: Token(7), put: [None, None], known: [None; 2] };
    let reply = office.exchange(code, request, IpAddr::from([192, 0, 2, 1]), now).unwrap();
    reply.slots.map(|slot| slot.map_or(0, |slot| slot.letter.unwrap().len()))
}

#[test]
fn each_letter_lasts_thirty_days_from_its_last_put_however_often_it_is_read() {
    on_each_shelf(9 * UNIT, 0, |office| {
        put(office, "a", [1, 2], 1, 0).unwrap();
        put(office, "a", [0, 2], 1, 1000).unwrap();
        office.sweep(LIFE - 1).unwrap();
        assert_eq!(lengths(office, "a", LIFE - 1), [1, 2]);
        assert_eq!(lengths(office, "a", LIFE), [0, 2]);
        assert_eq!(lengths(office, "a", LIFE + 1000), [0, 0]);
    });
}

#[test]
fn expiry_frees_the_share_and_the_total() {
    on_each_shelf(2 * UNIT, 2 * UNIT, |office| {
        put(office, "a", [100, 100], 1, 0).unwrap();
        assert_eq!(put(office, "b", [100, 100], 1, LIFE - 1), Err(Refusal::PostFull));
        office.sweep(LIFE).unwrap();
        put(office, "b", [100, 100], 1, LIFE).unwrap();
    });
}

#[test]
fn a_full_share_or_total_takes_only_replacements_that_are_no_larger() {
    on_each_shelf(3 * UNIT, 2 * UNIT, |office| {
        put(office, "a", [100, 100], 1, 0).unwrap();
        assert_eq!(put(office, "b", [1, 0], 1, 0), Err(Refusal::ShareFull));
        assert_eq!(put(office, "a", [101, 0], 1, 0), Err(Refusal::ShareFull));
        put(office, "b", [100, 0], 2, 0).unwrap();
        assert_eq!(put(office, "c", [1, 0], 3, 0), Err(Refusal::PostFull));
        put(office, "a", [100, 0], 1, 0).unwrap();
        put(office, "b", [99, 0], 1, 0).unwrap();
        assert_eq!([lengths(office, "a", 0), lengths(office, "b", 0)], [[100, 100], [99, 0]]);
    });
}

#[test]
fn a_letter_changes_share_only_when_it_grows() {
    on_each_shelf(9 * UNIT, UNIT, |office| {
        put(office, "a", [99, 0], 1, 0).unwrap();
        put(office, "a", [99, 0], 2, 0).unwrap();
        assert_eq!(put(office, "b", [100, 0], 1, 0), Err(Refusal::ShareFull));
        put(office, "a", [100, 0], 2, 0).unwrap();
        put(office, "b", [100, 0], 1, 0).unwrap();
        assert_eq!(put(office, "c", [1, 0], 2, 0), Err(Refusal::ShareFull));
    });
}

#[test]
fn a_refused_request_replaces_neither_letter() {
    on_each_shelf(2 * UNIT, 0, |office| {
        put(office, "a", [100, 100], 1, 0).unwrap();
        assert_eq!(put(office, "a", [99, 102], 1, 0), Err(Refusal::PostFull));
        assert_eq!(put(office, "a", [99, MAX_LETTER + 1], 1, 0), Err(Refusal::TooLarge));
        assert_eq!(lengths(office, "a", 0), [100, 100]);
    });
}

#[test]
fn a_restart_keeps_ages_and_the_total_and_forgets_shares_and_swept_letters() {
    let folder = tempfile::tempdir().unwrap();
    let mut office = open(Some(folder.path()), 2 * UNIT, 0);
    put(&mut office, "swept", [100, 0], 1, 0).unwrap();
    put(&mut office, "a", [100, 0], 1, 50).unwrap();
    office.sweep(LIFE).unwrap();
    drop(office);
    let office = &mut open(Some(folder.path()), 2 * UNIT, UNIT);
    assert_eq!(lengths(office, "swept", 0), [0, 0]);
    put(office, "b", [100, 0], 1, LIFE).unwrap();
    assert_eq!(put(office, "c", [1, 0], 2, LIFE), Err(Refusal::PostFull));
    assert_eq!(lengths(office, "a", LIFE + 49), [100, 0]);
    assert_eq!(lengths(office, "a", LIFE + 50), [0, 0]);
}
