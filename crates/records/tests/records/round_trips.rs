use fastrand::Rng;
use janggi_records::{Cause, Format, GameTree, Record, link_fragment};
use janggi_rules::Position;

use super::packing::frozen_study;
use super::random::{AWKWARD, random_game, random_node, random_study, wander};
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
    let games: Vec<Record> = read(include_str!("../../../../tests/fixtures/links-v1.txt"))
        .into_iter()
        .map(Result::unwrap)
        .collect();
    let originals: Vec<Record> = read(GIB).into_iter().map(Result::unwrap).collect();
    let essence = |record: &Record| (record.start(), moves(record), record.result);
    assert_eq!(
        Vec::from_iter(games.iter().map(essence)),
        Vec::from_iter(originals.iter().map(essence))
    );
}

#[test]
fn odd_tags_come_back_and_never_change_the_game() {
    let many: Vec<String> = (0..100).map(|number| format!("Tag{number}")).collect();
    let many: Vec<&str> = many.iter().map(String::as_str).collect();
    #[rustfmt::skip]
    let odd = [
        "\u{fffd}", "😀", "Event", "대회명", "Event", "판", "珥앹닔", "a]b", "a b", "", "FEN", "Cho",
        "Result", "ResultText", "StatedPlyCount", "VariantMen", "JanggiTag1", "상차림", "규칙",
    ];
    for names in [&odd[..], &many] {
        for value in ["x \"y\\", "?", "2", "초 승", "", "珥앹닔", "\"]\n[Event \"", "상마상마"]
        {
            let mut record = one("1. a4a5 a7a6 1-0");
            record.tags = names.iter().map(|&name| (name.to_owned(), value.to_owned())).collect();
            for format in [Format::Gib, Format::Pgn] {
                assert_eq!(sorted(one(format.write(&record).bytes)), sorted(record.clone()));
            }
        }
    }
}

#[test]
fn studies_survive_gib_and_pgn_alone_and_joined() {
    let mut rng = Rng::with_seed(5);
    let studies: Vec<Record> = (0..2000).map(|_| random_study(&mut rng, AWKWARD)).collect();
    for format in [Format::Gib, Format::Pgn] {
        let files: Vec<Vec<u8>> = studies.iter().map(|study| format.write(study).bytes).collect();
        for (file, study) in files.iter().zip(&studies) {
            let is_same =
                read(file).into_iter().map(|it| it.map(sorted)).eq([Ok(sorted(study.clone()))]);
            assert!(is_same, "{}", String::from_utf8_lossy(&Format::Pgn.write(study).bytes));
        }
        let joined = read(files.concat()).into_iter().map(|found| sorted(found.unwrap()));
        assert!(joined.eq(studies.iter().cloned().map(sorted)), "{format:?}");
    }
}

#[test]
fn a_korean_program_sees_only_the_main_line_of_a_study() {
    let mut rng = Rng::with_seed(6);
    for _ in 0..200 {
        let study = Record { tags: Vec::new(), ..random_study(&mut rng, AWKWARD) };
        let mut plain = Record { tree: GameTree::new(study.start()), ..study.clone() };
        study.moves().iter().for_each(|&mv| plain.push(mv).unwrap());
        let outside_comments = |record: &Record| {
            let bytes = Format::Gib.write(record).bytes;
            let text =
                encoding_rs::EUC_KR.decode_without_bom_handling_and_without_replacement(&bytes);
            let outside: String = text.unwrap().split(['{', '}']).step_by(2).collect();
            outside.split_whitespace().map(str::to_owned).collect::<Vec<_>>()
        };
        assert_eq!(outside_comments(&study), outside_comments(&plain));
    }
}

#[test]
fn studies_survive_a_link_and_open_at_their_move() {
    let mut rng = Rng::with_seed(7);
    for _ in 0..500 {
        let mut study = random_study(&mut rng, AWKWARD);
        study.opens_at = study.tree.moves(random_node(&study.tree, &mut rng));
        let link = format!("https://example.org/{}", link_fragment(&study));
        assert_eq!(one(format!("({link})")), study);
        let cut = &link[..link.len() - rng.usize(1..8)];
        assert_eq!(read(cut)[0].as_ref().unwrap_err().cause, Cause::DamagedLink);
    }
    let mut named = wander(Record::new(Position::default()), 100, &mut rng);
    assert!(link_fragment(&named).starts_with("#game=AQ"));
    named.tags = vec![("White".into(), "김철수".into()), ("Black".into(), "이영희".into())];
    assert!(link_fragment(&named).starts_with("#game=Ag") && link_fragment(&named).len() < 190);
    named.push_comment(&"차를 먼저 올린다. ".repeat(100)).unwrap();
    assert!(link_fragment(&named).len() < 350);
}

#[test]
fn frozen_studies_open() {
    let mut long = frozen_study();
    long.push_comment(&"길게 ".repeat(50)).unwrap();
    assert_eq!(
        read(include_str!("../../../../tests/fixtures/links-v2.txt")),
        [Ok(frozen_study()), Ok(long)]
    );
    let study = Record { opens_at: Vec::new(), ..frozen_study() };
    assert_eq!(one(include_bytes!("../../../../tests/fixtures/study-v1.gib")), study);
    assert_eq!(one(include_bytes!("../../../../tests/fixtures/study-v1.pgn")), study);
}

#[test]
fn a_link_under_the_modern_rules_keeps_its_meaning() {
    let record = one(include_str!("../../../../tests/fixtures/links-v1-modern.txt"));
    assert_eq!((record.rules, moves(&record)), (janggi_rules::RuleSet::Modern, "a1a2".into()));
}
