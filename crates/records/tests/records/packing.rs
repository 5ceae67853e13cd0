use fastrand::Rng;
use janggi_records::{Cause, Colour, Edit, Nag, Record, Shape, Verdict, pack, unpack};
use janggi_rules::{Move, Position, RuleSet};

use super::random::{AWKWARD, random_game, random_node, random_study, wander};

fn line(text: &str) -> Vec<Move> {
    text.split_whitespace().map(|mv| mv.parse().unwrap()).collect()
}

/// What the frozen fixtures hold. It moves every kind of piece.
pub fn frozen_study() -> Record {
    let main = "a4b4 b10c8 a1a7 e7f7 h1g3 c10e7 h3f3 b8d8 e2e1 e9e9 d1d2 a10a7";
    let (main, side) = (line(main), line("a4b4 i7h7 i1i3"));
    let [arrow, circle] = [("a1a10", Colour::Red), ("e2e2", Colour::Blue)].map(|(ends, colour)| {
        let Move { from, to } = ends.parse().unwrap();
        Shape { from, to, colour }
    });
    let mut record = Record::new(Position::default());
    record.rules = RuleSet::NoBikjang;
    let edits = [
        Edit::MainLine(main.clone()),
        Edit::Add([main, line("f1f2")].concat()),
        Edit::Add(line("a4b4 i7h7 i4h4")),
        Edit::Note(side.clone(), "차를 {먼저} 올린다 😀".to_owned()),
        Edit::Nags(side.clone(), vec![Nag(5), Nag(14)]),
        Edit::Shapes(Vec::new(), vec![circle, arrow]),
        Edit::Tag("White".to_owned(), "김철수".to_owned()),
        Edit::Tag("해설자".to_owned(), "Ann".to_owned()),
        Edit::Result(Some(Verdict::Drawn)),
    ];
    record.edit(&edits).unwrap();
    let first = record.tree.nearest(&side[..1]);
    record.tree.annotate(first, |it| it.commands.push("clk 0:04:31".to_owned())).unwrap();
    Record { opens_at: side, ..record }
}

#[test]
fn version_1_unpacks() {
    assert_eq!(
        unpack(include_bytes!("../../../../tests/fixtures/packed-v1.bin")),
        Ok(frozen_study())
    );
}

#[test]
fn games_and_studies_are_packed_whole() {
    let mut rng = Rng::with_seed(3);
    for round in 0..1000 {
        let mut record =
            if round % 2 == 0 { random_game(&mut rng) } else { random_study(&mut rng, AWKWARD) };
        record.opens_at = record.tree.moves(random_node(&record.tree, &mut rng));
        record.opens_at.extend(rng.bool().then(|| line("a1i10")[0]));
        assert_eq!(unpack(&pack(&record)), Ok(record));
    }
    let hundred = wander(Record::new(Position::default()), 100, &mut rng);
    assert_eq!((hundred.moves().len(), pack(&hundred).len()), (100, 109));
}

#[test]
fn damaged_bytes_are_refused_or_give_a_sound_record() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..300 {
        let whole = pack(&random_study(&mut rng, AWKWARD));
        assert_eq!(unpack(&whole[..rng.usize(..whole.len())]), Err(Cause::DamagedRecord));
        assert_eq!(unpack(&[&whole[..], &[0]].concat()), Err(Cause::DamagedRecord));
        for _ in 0..30 {
            let mut bytes = whole.clone();
            bytes[rng.usize(1..whole.len())] = rng.u8(..);
            if let Ok(record) = unpack(&bytes) {
                assert_eq!(unpack(&pack(&record)), Ok(record));
            }
        }
    }
    assert_eq!(unpack(&[2, 0, 0]), Err(Cause::NewerRecord));
}
