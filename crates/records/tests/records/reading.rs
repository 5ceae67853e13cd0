use janggi_records::{Cause, Format, Reader, Verdict, parse_move, tag};
use janggi_rules::{Position, Refusal, Side};
use unicode_normalization::UnicodeNormalization;

use super::{GIB, moves, one, read};

fn cp949(text: &str) -> Vec<u8> {
    encoding_rs::EUC_KR.encode(text).0.into_owned()
}

#[test]
fn tags_comments_a_handicap_and_a_loser_are_read() {
    let [first, second] = read(GIB).try_into().unwrap();
    let (first, second) = (first.unwrap(), second.unwrap());
    assert_eq!(moves(&first), "a1a2 f10f9 a2d2 e9f10 d2d10");
    assert_eq!(first.tag(tag::CHO), Some("똠방 金哲洙"));
    assert_eq!(first.comments()[1], (3, "사를 노린다.".to_owned()));
    assert_eq!(
        second.start().to_string(),
        "1nba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RBNA1ABNR b"
    );
    assert_eq!(
        (moves(&second).as_str(), second.result),
        ("a7b7 e2e2 b10c8", Some(Verdict::Won(Side::Han)))
    );
}

#[test]
fn the_ways_that_people_save_a_file_change_nothing() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    let (first, second) = GIB.split_at(GIB.find("[대회명 \"가을").unwrap());
    let variants = [
        cp949(GIB),
        [cp949(first), b"\x1a\xff".into(), cp949(second), b"\x1a".into()].concat(),
        [first.as_bytes(), b"\x1a\xff", "\u{feff}".as_bytes(), second.as_bytes()].concat(),
        utf16(&format!("\u{feff}{GIB}"), u16::to_le_bytes),
        utf16(&format!("\u{feff}{GIB}"), u16::to_be_bytes),
        GIB.nfd().collect::<String>().into(),
        GIB.replace('\n', "\r\n").into(),
        GIB.replace('\n', "\r").into(),
        GIB.replace("]\n", "]\n\n  ").into(),
        GIB.replace(". 0", ".0").replace(". 2", " .\t 2").replace("91차94", "９１ 차 ９４").into(),
        GIB.replace("초차림 \"마상상마\"", " 초차림  “마상상마” ").into(),
        GIB.replace("16사26", "16\u{1109}\u{1161}26").into(),
        format!("2024. 1. 모음 [봄]\n{first}----- 1. 가을 -----\n{second}").into(),
    ];
    for (index, variant) in variants.iter().enumerate() {
        assert_eq!(read(variant), read(GIB), "variant {index}");
    }
}

#[test]
fn a_broken_game_names_its_move_and_cause_and_the_next_still_opens() {
    for (from, to, number, cause) in [
        ("91차94", "91차84", 3, Cause::Refused(Refusal::WrongShape(janggi_rules::Role::Chariot))),
        ("91차94", "9x차94", 3, Cause::Unreadable),
        ("91차94", "90차94", 3, Cause::Unreadable),
        ("91차94", "", 3, Cause::Unreadable),
        ("노린다.}", "노린다.", 3, Cause::UnclosedComment),
        ("초차림 \"마상상마", "초차림 \"마마마마", 0, Cause::Arrangement),
    ] {
        let [first, second] = read(GIB.replace(from, to)).try_into().unwrap();
        assert_eq!(
            first.map_err(|problem| (problem.move_number, problem.cause)).err(),
            Some((number, cause)),
            "{to}"
        );
        assert_eq!(second, read(GIB)[1]);
    }
}

#[test]
fn games_with_no_moves_or_no_tags_are_told_apart() {
    let games = read("[초대국자 \"가\"]\n\n[대회명 \"나\"]\n[초대국자 \"다\"]\n1. 02상74");
    let [forfeit, played] = games.try_into().unwrap();
    assert_eq!(forfeit.unwrap().tags.len(), 1);
    assert_eq!(played.unwrap().tags.len(), 2);
    assert_eq!(moves(&one("1. 02상74 2. 12마33")), "b1d4 b10c8");
    assert_eq!(moves(&one("[기보형식 \"구좌표\"] 1. 4졸14 2. 20마28")), "a4b4 b10c8");
    assert_eq!(moves(&one("1. i3卒h3 2. b9馬c7")), "i4h4 b10c8");
    assert!(read("Dear friend,\nsee you at 1. Bring 2/3 of it.").is_empty());
}

#[test]
fn old_and_annotated_pgn_is_read() {
    let text = "[White \"Jose\u{301} \\\"J\\\"\"]\n1.ab4 $1 Nc8!? (1... Hg8 {no} (1... Ha8)) 2. Ke2 ; rest\n2...b8e8 1/2-1/2";
    let record = one(text);
    assert_eq!(
        (moves(&record).as_str(), record.result),
        ("a4b4 b10c8 e2e2 b8e8", Some(Verdict::Drawn))
    );
    assert_eq!(
        (record.tag(tag::CHO), &record.comments()[..]),
        (Some("José \"J\""), &[(3, "rest".to_owned())][..])
    );
    for (text, cause) in [
        ("1. Pb4", Cause::Ambiguous),
        ("1. He5", Cause::Impossible),
        ("[Variant \"Xiangqi\"]", Cause::OtherGame),
    ] {
        assert_eq!(read(text)[0].as_ref().unwrap_err().cause, cause);
    }
}

#[test]
fn a_character_that_cp949_lacks_is_reported_and_comes_back() {
    let mut record = one("1. Hc3");
    record.push_comment("好 😀 }").unwrap();
    assert!(Format::Pgn.write(&record).lost.is_empty());
    let written = Format::Gib.write(&record);
    assert_eq!(written.lost, ['😀']);
    assert_eq!(one(written.bytes), record);
}

#[test]
fn other_encodings_are_not_guessed_but_reported() {
    let latin = one(b"[White \"Jos\xe9\"]\n1. Hc3");
    assert_eq!((moves(&latin).as_str(), latin.warnings[0].cause), ("b1c3", Cause::Garbled));
    let marked = one(b"\xef\xbb\xbf[White \"\xea\xb9\x80\x80\"]\n1. Hc3");
    assert_eq!((&*marked.tags[0].1, marked.warnings[0].cause), ("김\u{fffd}", Cause::Garbled));
    let [korean, unicode @ ..] = &read([cp949(GIB), GIB.into()].concat())[1..] else { panic!() };
    assert!(korean.is_ok() && !unicode.is_empty());
    assert!(unicode.iter().all(|game| game.as_ref().unwrap_err().cause == Cause::Garbled));
    let unmarked: Vec<u8> = GIB.encode_utf16().flat_map(u16::to_be_bytes).collect();
    assert_eq!(read(unmarked)[0].as_ref().unwrap_err().cause, Cause::Garbled);
}

#[test]
fn a_long_file_is_read_in_pieces_with_rising_progress() {
    let note = format!("{{{}}}", "가나다\n\n[대회명 \"x\"]\n".repeat(900));
    let sample = GIB.replace("{사를 노린다.}", &note).replace('\n', "\r\n");
    let expected = read(&sample);
    assert!(expected[0].as_ref().unwrap().comments()[1].1.len() > 20_000);
    for bytes in [cp949(&sample.repeat(40)), sample.repeat(40).into()] {
        let mut reader = Reader::new(bytes);
        let mut progress = vec![reader.progress()];
        for expected in expected.iter().cycle().take(80) {
            assert_eq!(reader.next().as_ref(), Some(expected));
            progress.push(reader.progress());
        }
        assert!(reader.next().is_none() && progress.is_sorted(), "{progress:?}");
        assert!(progress[0] == 0.0 && (progress[40] - 0.5).abs() < 0.01 && progress[80] == 1.0);
    }
}

#[test]
fn a_file_on_one_line_or_with_a_late_first_name_is_read_alike_in_every_encoding() {
    let game = |name: &str| format!("[White \"{name}\"] 1. Hc3 {{{}}} * ", name.repeat(500));
    let text = game("Kim").repeat(800) + &game("똠방").repeat(150);
    let utf_16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        Vec::from_iter(format!("\u{feff}{text}").encode_utf16().flat_map(bytes))
    };
    let expected = [vec![read(game("Kim")); 800], vec![read(game("똠방")); 150]].concat().concat();
    assert!(read(cp949(&text)) == expected && read(&text) == expected);
    for shift in ["", " "] {
        let text = shift.to_owned() + &game("😀").repeat(150);
        for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            assert!(read(utf_16(&text, bytes)) == vec![read(game("😀")); 150].concat());
        }
    }
}

#[test]
fn a_stream_that_breaks_gives_its_whole_games_and_then_the_error() {
    struct Broken;
    impl std::io::Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
            Err(std::io::Error::other("unplugged"))
        }
    }
    let start = &b"[Round \"1\"]\n1. Hc3\n[Round \"2\"]\n1. Hg3"[..];
    let mut reader = Reader::of_stream(Box::new(std::io::Read::chain(start, Broken)));
    assert_eq!(Vec::from_iter(reader.by_ref().map(|game| moves(&game.unwrap()))), ["b1c3"]);
    assert_eq!(reader.finish().unwrap_err().to_string(), "unplugged");
}

#[test]
fn a_move_can_be_typed_in_either_notation() {
    for text in [
        "02馬83",
        "02마83",
        "0283",
        "０２ ８３",
        "b1c3",
        "B1C3",
        "b1-c3",
        "H02-83",
        "Hc3",
        "hc3",
        "Nc3",
    ] {
        assert_eq!(
            parse_move(&Position::default(), text).map(|mv| mv.to_string()),
            Ok("b1c3".into()),
            "{text}"
        );
    }
    assert_eq!(parse_move(&Position::default(), "pass"), Ok(Position::default().pass()));
    assert_eq!(parse_move(&Position::default(), "馬"), Err(Cause::Unreadable));
}
