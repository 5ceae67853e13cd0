use fastrand::Rng;
use janggi::records::{Cause, Format, Record, link_fragment};
use janggi::rules::Position;

use super::random::{random_game, wander};
use super::{GIB, moves, one, read, sorted};

fn annotate(record: &mut Record, rng: &mut Rng) {
    let text = |rng: &mut Rng, extra: &[&str]| {
        let words = [&["똠", "金", "a\\b", "\"q\"", "1. 79졸78", "(", ";", "[참고]", "1-0"], extra]
            .concat();
        (0..rng.usize(1..5)).map(|_| words[rng.usize(..words.len())]).collect::<Vec<_>>().join(" ")
    };
    for name in ["Event", "White", "Date", "Annotator", "해설자"] {
        record.tags.extend(rng.bool().then(|| (name.to_owned(), text(rng, &[]))));
    }
    let mut places: Vec<usize> =
        (0..rng.usize(..5)).map(|_| rng.usize(..=record.moves().len())).collect();
    places.sort();
    for place in places {
        let node = record.tree.nearest(&record.moves()[..place]);
        let comment = text(rng, &["가\n\n[대회명 \"나\"]\n다"]);
        record.tree.annotate(node, |it| it.comments.push(comment)).unwrap();
    }
}

#[test]
fn games_survive_gib_and_pgn_alone_and_joined() {
    let mut rng = Rng::with_seed(1);
    let mut records: Vec<Record> = (0..1000).map(|_| random_game(&mut rng)).collect();
    records.iter_mut().for_each(|record| annotate(record, &mut rng));
    for format in [Format::Gib, Format::Pgn] {
        let file: Vec<u8> = records.iter().flat_map(|record| format.write(record).bytes).collect();
        let found = read(file);
        assert_eq!(found.len(), records.len());
        for (found, record) in found.into_iter().zip(&records) {
            assert_eq!(sorted(found.unwrap()), sorted(record.clone()), "{format:?}");
        }
    }
}

#[test]
fn games_survive_a_link_and_a_damaged_link_is_noticed() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..500 {
        let record = random_game(&mut rng);
        let link = format!("https://example.org/{}", link_fragment(&record));
        assert_eq!(one(format!("Look: {link}.")), record);
        let cut = &link[..link.len() - rng.usize(1..8)];
        assert_eq!(read(cut)[0].as_ref().unwrap_err().cause, Cause::DamagedLink);
        assert_eq!(one(format!("{} - - 0 1\n", record.end())).start(), *record.end());
    }
    let hundred = wander(Record::new(Position::default()), 100, &mut rng);
    assert_eq!((hundred.moves().len(), link_fragment(&hundred).len()), (100, 148));
}

#[test]
fn version_1_links_open() {
    let games: Vec<Record> =
        read(include_str!("../fixtures/links-v1.txt")).into_iter().map(Result::unwrap).collect();
    let originals: Vec<Record> = read(GIB).into_iter().map(Result::unwrap).collect();
    let essence = |record: &Record| (record.start(), moves(record), record.result);
    assert_eq!(
        Vec::from_iter(games.iter().map(essence)),
        Vec::from_iter(originals.iter().map(essence))
    );
}

#[test]
fn odd_tags_never_change_the_game_that_is_written_and_their_loss_is_reported() {
    let many: Vec<String> = (0..99).map(|number| format!("Tag{number}")).collect();
    let many: Vec<&str> = many.iter().map(String::as_str).collect();
    for names in
        [&["\u{fffd}", "😀"][..], &["Event", "대회명"], &["판"], &["珥앹닔"], &["a]b"], &many]
    {
        let mut record = one("1. a4a5 a7a6 *");
        record.tags = names.iter().map(|&name| (name.to_owned(), "x \"y\\".to_owned())).collect();
        for format in [Format::Gib, Format::Pgn] {
            let written = format.write(&record);
            let again = one(written.bytes);
            assert_eq!(again.moves(), record.moves(), "{names:?}");
            assert!(again.tags.len() == names.len() || !written.lost.is_empty(), "{names:?}");
        }
    }
}
