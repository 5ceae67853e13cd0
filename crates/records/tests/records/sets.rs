//! Named sets, and records to be guessed, in files and links.

use super::*;
use janggi_records::{Cause, Format, MAX_SET_RECORDS, RecordSet, link_fragment};

const LINK: &str = include_str!("../../../../tests/fixtures/links-v3.txt");
const FILE: &str = include_str!("../../../../tests/fixtures/set-v1.pgn");

fn opened_at(text: &str, place: &str) -> Record {
    Record { opens_at: place.split(' ').map(|mv| mv.parse().unwrap()).collect(), ..one(text) }
}

fn lesson() -> RecordSet {
    let study = "[White \"김\"]\n1. a4b4 {Edge.} (1. i4i5 i7i6 {Why?} 2. i5i6) a7b7 1-0";
    let records = vec![
        opened_at(study, "i4i5 i7i6").into_guess(),
        one("3k5/9/9/9/9/9/9/9/4K4/R7R w"),
        opened_at(study, "a4b4"),
        one("3k5/9/9/9/9/9/9/9/4K4/R7R w"),
    ];
    RecordSet { name: "1강 \"<b>\" ] {x} \\ #game=".to_owned(), records }
}

fn set_in(bytes: impl AsRef<[u8]>) -> Option<RecordSet> {
    RecordSet::read(read(bytes).into_iter())
}

#[test]
fn a_set_keeps_its_name_order_and_places_in_a_file_and_in_a_link() {
    let set = lesson();
    let link = format!("See https://a.example/{} soon", set.link_fragment().unwrap());
    for bytes in [set.pgn().bytes, link.into(), FILE.into(), LINK.into()] {
        assert_eq!(set_in(bytes).as_ref(), Some(&set));
    }
}

#[test]
fn the_first_question_survives_every_format() {
    let record = lesson().records.remove(0);
    let [pgn, gib] = [Format::Pgn, Format::Gib].map(|format| format.write(&record).bytes);
    for bytes in [pgn, gib, link_fragment(&record).into()] {
        assert_eq!(one(bytes).guessed_from().as_ref(), Some(&record.opens_at));
    }
    for (value, moves) in [("1", 1), ("yes", 0), ("99", 0), ("-1", 0)] {
        let record = one(format!("[Guess \"{value}\"]\n1. a4b4 a7b7 *"));
        assert_eq!(record.guessed_from().unwrap().len(), moves);
    }
}

#[test]
fn a_link_that_is_cut_or_changed_anywhere_is_refused() {
    let link = lesson().link_fragment().unwrap();
    for at in "#game=Aw".len()..link.len() {
        let other = if &link[at..=at] == "A" { "B" } else { "A" };
        for damaged in [link[..at].to_owned(), format!("{}{other}{}", &link[..at], &link[at + 1..])]
        {
            let [Err(problem)] = &read(damaged)[..] else { panic!("it was read, at {at}") };
            assert_eq!(problem.cause, Cause::DamagedLink);
        }
    }
}

#[test]
fn games_are_no_set_if_one_is_broken_or_of_another_or_they_are_too_many() {
    let game = |name: &str, moves: &str| format!("[Set \"{name}\"]\n\n{moves} *\n\n");
    let sound = game("a", "1. a4b4");
    assert!(set_in(sound.repeat(MAX_SET_RECORDS)).is_some());
    for text in [
        sound.repeat(MAX_SET_RECORDS + 1),
        sound.clone() + &game("b", "1. a4b4"),
        sound.clone() + &game("a", "1. a1a9"),
        sound + GIB,
        game(&"x".repeat(201), "1. a4b4"),
        String::new(),
    ] {
        assert_eq!(set_in(text), None);
    }
}

#[test]
fn a_set_that_is_too_long_for_a_link_still_goes_in_a_file() {
    let mut random = fastrand::Rng::with_seed(1);
    let mut noise = || (0..15_000).map(|_| random.alphanumeric()).collect::<String>();
    let records = (0..5).map(|_| one(format!("1. a4b4 {{{}}} *", noise()))).collect();
    let mut set = RecordSet { name: "Long".to_owned(), records };
    assert_eq!(set.link_fragment(), None);
    assert_eq!(set_in(set.pgn().bytes).as_ref(), Some(&set));
    set.records.truncate(3);
    assert_eq!(set_in(set.link_fragment().unwrap()), Some(set));
}
