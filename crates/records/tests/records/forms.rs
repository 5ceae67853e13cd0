//! Other programs' records: the samples in tests/fixtures/record-forms, and their neighbours.

use janggi_records::{Cause, Format, Record, Verdict, pychess_refusal, tag};
use janggi_rules::{Position, Refusal, RuleSet, Side};
use serde_json::{Value, json};

use super::{moves, one, read, sorted};

/// Where `Ra4 Rh3 Ra7` is possible whichever way the ranks count.
const OPEN: &str = "3k5/9/9/9/7r1/9/9/9/R8/5K3";
const FACING: &str = "3ak4/9/7r1/p8/4N4/9/2P6/9/4K4/R8 w - - 0 1";

fn causes(record: &Record) -> Vec<Cause> {
    record.warnings.iter().map(|warning| warning.cause).collect()
}

#[track_caller]
fn check(text: &str, expected: &str, warnings: &[Cause]) -> Record {
    let games = read(text);
    let [Ok(record)] = &games[..] else { panic!("{text}: {games:?}") };
    assert_eq!((moves(record).as_str(), &causes(record)[..]), (expected, warnings), "{text}");
    record.clone()
}

#[track_caller]
fn refusal(text: &str) -> (usize, Cause) {
    let problem = read(text).remove(0).expect_err(text);
    (problem.move_number, problem.cause)
}

/// Cho's back rank and Han's, from file a.
fn back_ranks(record: &Record) -> String {
    let fen = record.start().to_string();
    format!("{} {}", &fen[fen.len() - 11..fen.len() - 2], &fen[..9])
}

#[test]
fn every_sample_gives_its_expected_game() {
    let files = std::fs::read_dir("../../tests/fixtures/record-forms")
        .unwrap()
        .map(|it| it.unwrap().path());
    let samples: Vec<_> = files.filter(|path| path.extension().unwrap() != "json").collect();
    assert_eq!(samples.len(), 13);
    for path in samples {
        let expected = std::fs::read(path.with_extension("expected.json")).unwrap();
        let mut expected = serde_json::from_slice::<Value>(&expected).unwrap()[0].take();
        let mut record = one(std::fs::read(&path).unwrap());
        if path.ends_with("pass-in-check.pgn") {
            expected["moves"].as_array_mut().unwrap().pop();
            assert_eq!(record.warnings.pop().unwrap().cause, Cause::ClosingPass);
        }
        let played = Vec::from_iter(record.moves().iter().map(ToString::to_string));
        assert_eq!(
            json!([record.start().to_string(), played, record.result.map(Verdict::name)]),
            json!([expected["fen"], expected["moves"], expected["winner"]]),
            "{path:?}"
        );
        assert!(expected["rules"].as_str().is_none_or(|rules| rules == record.rules.name()));
        for format in [Format::Gib, Format::Pgn] {
            assert_eq!(
                sorted(one(format.write(&record).bytes)),
                sorted(record.clone()),
                "{path:?}"
            );
        }
    }
}

#[test]
fn ranks_are_told_by_the_moves_then_the_marks_then_the_tags() {
    let (zero, one) = ("a2a5 h6h4 a5a8", "a2a4 h6h3 a4a7");
    for (tags, fields, expected, warnings) in [
        ("[VariantFamily \"janggi\"]", "w 0 1", zero, &[][..]),
        ("[VariantMen \"N:nN\"] [RuleSet \"federation\"]", "w 0 1", zero, &[]),
        ("", "w 0 1", zero, &[Cause::RanksFromZero]),
        ("[VariantMen \"N:nN\"]", "w - - 0 1", zero, &[Cause::RanksFromZero]),
        ("[VariantFamily \"janggi\"]", "w - - 0 1", one, &[Cause::RanksFromOne]),
        ("[Variant \"Janggi\"]", "w - - 0 1", one, &[Cause::RanksFromOne]),
        ("", "w", one, &[Cause::RanksFromOne]),
        ("[Site \"https://www.pychess.org/abc\"]", "w - - 0 1", one, &[]),
    ] {
        check(&format!("{tags}[FEN \"{OPEN} {fields}\"]\n1. Ra4 Rh3 2. Ra7 *"), expected, warnings);
    }
    let plain = |moves| format!("[FEN \"{OPEN} w - - 0 1\"]\n{moves}");
    check(&plain("1. Ra4 Rh3 2. Ra0"), "a2a5 h6h4 a5a1", &[]);
    check(&plain("1. Ra4 Rh3 2. Ra9+"), "a2a5 h6h4 a5a10", &[]);
    check(&plain("1. Ra4 Rh3 2. Ra10+"), "a2a4 h6h3 a4a10", &[]);
    check("[VariantMen \"x\"]\n1. Hc3 Hc8", "b1c3 b10c8", &[]);
    check("1. b0c2 @@@@ (1... Nc7) 2. Pab3", "b1c3 e9e9 a4b4", &[]);
    check("1. Hc2", "b1c3", &[Cause::RanksFromZero]);
    assert_eq!(refusal("1. Nc2 Nc7 2. Nc2"), (3, Cause::Impossible));
    assert_eq!(refusal("[RuleSet \"federation\"] 1. Hc2"), (1, Cause::Impossible));
}

#[test]
fn korean_tags_in_a_pgn_are_used() {
    let text = "[대회명 \"봄\"]\n[초차림 \"상마상마\"]\n[한차림 \"상마상마\"]\n[Result \"한 점수승\"]\n1. c0d2 c9d7";
    let record = check(text, "c1d3 c10d8", &[]);
    assert_eq!(back_ranks(&record), "RBNA1ABNR rbna1abnr");
    assert_eq!(
        (record.tag(tag::EVENT), record.result),
        (Some("봄"), Some(Verdict::Won(Side::Han)))
    );
    assert_eq!(check("[대국결과 \"무승부\"]\n1. Hc3 *", "b1c3", &[]).result, Some(Verdict::Drawn));
}

#[test]
fn a_stated_start_is_used_in_any_format() {
    for start in [
        "[Cho \"상마상마\"]\n[Han \"상마상마\"]",
        "[cho \"象馬象馬\"] [han \"EHEH\"]",
        "[Cho \"왼상차림\"]\n[Han \"left\"]",
        "상차림: 초하(상마상마) vs 한상(마상마상)",
        "제목\n초나라: 가람\n상차림：한상 (마상마상) vs 초하 (상마상마)\n장소: 서울\n한나라: 나래",
        "상차림 : 초 상마상마, 한 마상마상\n[Event \"x\"]",
        "[Event \"x\"]\n상차림: 초(왼상차림) 한(왼상차림)",
        "초차림: 상마상마\n한차림: 마상마상",
        "[초차림 \"상마상마\"]\n[한포진 \"마상마상\"]\n[FEN \"\"]",
        "[fen \"rnba1anbr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RBNA1ABNR w--0 1\"]",
        "FEN: rnba1anbr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RBNA1ABNR w",
        "[Event \"x\"]\nrnba1anbr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RBNA1ABNR w - - 0 1",
    ] {
        for played in ["1. 71졸72 2. 49병48", "1. Pab4 Pih7 *", "1. P71-72 P49-48"] {
            let record = check(&format!("{start}\n\n{played}\n"), "a4b4 i7h7", &[]);
            assert_eq!(back_ranks(&record), "RBNA1ABNR rnba1anbr", "{start}");
        }
    }
    for start in [
        "[Cho \"마마상상\"]",
        "[Han \"상마상\"]",
        "상차림: 귀마",
        "상차림: 초하(마마마마) vs 한상(마상상마)",
    ] {
        assert_eq!(refusal(&format!("{start}\n1. 71졸72")), (0, Cause::Arrangement));
    }
    let record = check("[Cho \"상마마상\"]\n1. Pab4 Hd8 2. Hd3 Hf8", "a4b4 c10d8 c1d3 g10f8", &[]);
    assert_eq!(back_ranks(&record), "RBNA1ANBR rbna1anbr");
    check("[Cho \"상마마상\"]\n1. Pab4", "a4b4", &[Cause::GuessedArrangement]);
    check("1. 71졸72", "a4b4", &[Cause::GuessedArrangement]);
    let named = check("[Cho \"Ben\"]\n1. Pab4", "a4b4", &[Cause::NotArrangement]);
    assert_eq!(named.tag(tag::CHO), Some("Ben"));
    check(
        &format!("[FEN \"{}\"]\n[초차림 \"상마마상\"]", Position::default()),
        "",
        &[Cause::Unused],
    );
}

#[test]
fn records_made_of_fields_keep_their_notes_and_are_told_apart() {
    let game = "상차림: 초하(마상상마) vs 한상(마상상마)\n총평: 3. 79졸78 {좋다\n\n\
                1. 초 71졸72 (또는 79졸78)\n2. 한 49병48 (장군)\n3. 초 102마83 (좋은 (첫) 수)\n결과: 초 승\n";
    let record = check(game, "a4b4 i7h7 b1c3", &[Cause::MovesInNote]);
    assert_eq!(record.comments(), [(1, "또는 79졸78".into()), (3, "좋은 (첫) 수".into())]);
    assert_eq!(record.result, Some(Verdict::Won(Side::Cho)));
    assert_eq!(read(game.repeat(2)), [Ok(record.clone()), Ok(record)]);
    let turned =
        "상차림: 한하(상마상마) vs 초상(상마상마)\n1. 초 49졸48\n2. 한 03마84\n3. 초 13마34";
    assert_eq!(back_ranks(&check(turned, "a4b4 g10f8 g1f3", &[])), "RNBA1ANBR rnba1anbr");
}

#[test]
fn a_stated_rule_set_is_used_and_written() {
    let start = "[초차림 \"마상상마\"][한차림 \"마상상마\"]";
    for (tags, rules, warnings) in [
        ("[Variant \"JanggiModern\"]", RuleSet::Modern, &[][..]),
        ("[Variant \"janggimodern\"][RuleSet \"no-bikjang\"]", RuleSet::NoBikjang, &[]),
        ("[규칙 \"modern\"]", RuleSet::Modern, &[]),
        ("[Variant \"Janggi (traditional)\"]", RuleSet::Traditional, &[]),
        ("[Variant \"Janggi\"][RuleSet \"no-bikjang\"]", RuleSet::NoBikjang, &[]),
        ("[규칙 \"traditional\"]", RuleSet::Traditional, &[]),
        ("[Variant \"Korean Chess\"]", RuleSet::Federation, &[]),
        ("[Variant \"janggiblitz\"]", RuleSet::Federation, &[Cause::UnknownRules]),
        ("[규칙 \"동네\"]", RuleSet::Federation, &[Cause::UnknownRules]),
        (
            "[Variant \"janggicasual\"][RuleSet \"traditional\"]",
            RuleSet::NoBikjang,
            &[Cause::Unused],
        ),
    ] {
        for played in ["1. 02마83", "1. Hc3"] {
            assert_eq!(check(&format!("{start}{tags}\n{played}"), "b1c3", warnings).rules, rules);
        }
    }
    for (rules, name) in
        RuleSet::ALL.iter().zip(["Janggi", "janggicasual", "janggitraditional", "janggimodern"])
    {
        let pgn = Format::Pgn.write(&Record { rules: *rules, ..one("1. Hc3") }).bytes;
        assert!(String::from_utf8(pgn).unwrap().contains(&format!("[Variant \"{name}\"]")));
    }
}

#[test]
fn a_fen_is_found_however_it_is_pasted() {
    let escaped = OPEN.replace('/', "%2F");
    for text in [
        format!("{OPEN} b--0 1"),
        format!("{OPEN} b--01"),
        format!("{OPEN}b--01"),
        format!("{OPEN}[] b - - 0 1"),
        format!("{OPEN}_b_-_-_0_1"),
        format!("3. 문제: \"{OPEN} B\" (3수)"),
        format!("{OPEN}\u{a0}b – – 0 1\n2. 다음 문제"),
        format!("setboard {OPEN} b 0 1"),
        format!("See <https://www.pychess.org/editor/janggi?fen={OPEN}_b_-_-_0_1>."),
        format!(
            "https://www.pychess.org/analysis/janggi?ply=0&fen={escaped}%20b%20-%20-%200%201#x"
        ),
        format!("pychess.org/analysis/janggi?fen={escaped}+b+-+-+0+1&color=white"),
        format!("https://www.pychess.org/analysis/janggi?fen={OPEN} b - - 0 1"),
    ] {
        assert_eq!(check(&text, "", &[]).start().to_string(), format!("{OPEN} b"), "{text}");
    }
    check(OPEN, "", &[Cause::GuessedTurn]);
    assert!(matches!(refusal(&format!("{OPEN} r")), (0, Cause::Position(_))));
    assert_eq!(
        refusal(&format!("https://x.org/analysis/xiangqi?fen={OPEN}_w")),
        (0, Cause::OtherGame)
    );
    assert!(read("https://example.org/a/b/c/d/e/f/g/h/i/j").is_empty());
    assert_eq!(read(format!("1. {OPEN} w\n2. {OPEN} b\n")).iter().flatten().count(), 2);
}

#[test]
fn moves_after_a_position_are_played() {
    for text in [
        format!("position fen {OPEN} w moves a2a4 h6h3"),
        format!("uci\n>> position  fen {OPEN} w - - 0 1 moves a2a4\nh6h3\ngo depth 10\n"),
        format!("{OPEN} w--0 1 moves a2a4 h6h3"),
        format!("{OPEN} w\na2a4 h6h3"),
        format!("{OPEN} w 1. a2a4 h6h3"),
        format!("{OPEN} w - - 0 1\n1. 91차71 2. 58차88"),
        format!("[Event \"x\"]\nposition fen {OPEN} w moves a2a4 h6h3"),
        format!("https://x.org/?variant=janggi&fen={OPEN}_w&moves=a2a4+h6h3"),
    ] {
        let mut record = one(&text);
        record
            .warnings
            .retain(|warning| warning.cause != Cause::RanksFromOne || text.contains("moves"));
        assert_eq!((moves(&record).as_str(), causes(&record)), ("a2a4 h6h3", vec![]), "{text}");
    }
    check("position startpos", "", &[]);
    check("b1c3 b10c8", "b1c3 b10c8", &[]);
    check("My game\n1 H02-83 H12-33\n2 K95-95", "b1c3 b10c8 e2e2", &[]);
    assert_eq!(
        refusal("position startpos moves b1c3 b10c9"),
        (2, Cause::Refused(Refusal::WrongShape(janggi_rules::Role::Horse)))
    );
    assert_eq!(refusal("position startpos moves oops"), (1, Cause::Unreadable));
    assert_eq!(refusal("1. R71-72"), (1, Cause::Impossible));
    let log = "setoption name UCI_Variant value janggicasual\nposition startpos\nposition startpos moves b1c3";
    let games = read(log).into_iter().flatten().map(|game| (game.rules, game.moves().len()));
    assert!(games.eq([(RuleSet::NoBikjang, 0), (RuleSet::NoBikjang, 1)]));
}

#[test]
fn only_a_closing_pass_that_accepts_bikjang_may_be_in_check() {
    let game = |rest| format!("[FEN \"{FACING}\"]\n1. Rb1 Rh7 2. Hf8+ {rest}");
    for pass in ["Ke10", "K15-15", "e10e10", "--"] {
        let record =
            check(&game(format!("{pass} {{done}} 1-0")), "a1b1 h8h7 e6f8", &[Cause::ClosingPass]);
        assert_eq!((record.result, record.comments().len()), (Some(Verdict::Won(Side::Cho)), 1));
    }
    check(
        &format!("position fen {FACING} moves a1b1 h8h7 e6f8 e10e10"),
        "a1b1 h8h7 e6f8",
        &[Cause::ClosingPass],
    );
    let refused = (4, Cause::Refused(Refusal::PassInCheck));
    assert_eq!(refusal(&game("Ke10 3. Rb2".into())), refused);
    assert_eq!(refusal(&game("Ke10".into()).replace("4K4", "3K5")), refused);
}

#[test]
fn what_looks_like_a_game_and_is_not_used_is_reported() {
    let gib = "[초차림 \"마상상마\"][한차림 \"마상상마\"]\n1. 02마83";
    for text in [
        format!("{gib} Hc8"),
        format!("{gib} 1x마33"),
        format!("{gib}\n초 완승"),
        format!("{gib}\n{OPEN} w"),
        format!("[Event \"x\"]\n1. Hc3 *\n{OPEN} w"),
        "[Event \"x\"]\n1. Hc3 * 2. 12마33".into(),
        "[Result \"0-1\"]\n1. Hc3 1-0".into(),
        "[Result \"White wins\"]\n1. Hc3".into(),
        "1. Hc3 {[%cal Ga1z9]}".into(),
        "1. Hc3 $999".into(),
        "1. Hc3)".into(),
        "position startpos moves b1c3\nbestmove b10c8".into(),
    ] {
        check(&text, "b1c3", &[Cause::Unused]);
    }
    check(&gib.replace("02마", "02차"), "b1c3", &[Cause::OtherPiece]);
    check(&format!("{gib} <44> 2. 기권\n제15차 대회 (2024) 결승"), "b1c3", &[]);
}

#[test]
fn where_pychess_will_refuse_a_game_is_found() {
    let facing = "e4d4 e7d7";
    for (rules, played, expected) in [
        (RuleSet::Federation, "e2e2 e9e9".into(), None),
        (RuleSet::Federation, "e2e2 a7a6 e2e2 a6a5".into(), None),
        (RuleSet::NoBikjang, "e2e2 e9e9 a4a5".into(), Some((3, Cause::AfterPasses))),
        (RuleSet::Federation, format!("{facing} d4e4 a7a6"), None),
        (RuleSet::Federation, format!("{facing} e2e2"), None),
        (RuleSet::Federation, format!("{facing} e2e2 d7e7"), Some((4, Cause::ThroughBikjang))),
        (RuleSet::Traditional, format!("{facing} a4a5"), Some((3, Cause::ThroughBikjang))),
        (RuleSet::NoBikjang, format!("{facing} a4a5 a7a6"), None),
    ] {
        let record = Record { rules, ..one(format!("position startpos moves {played}")) };
        assert_eq!(
            pychess_refusal(&record).map(|it| (it.move_number, it.cause)),
            expected,
            "{played}"
        );
    }
}

#[test]
fn one_long_line_may_hold_many_positions() {
    assert_eq!(read(format!("{OPEN} w ").repeat(300)).iter().flatten().count(), 300);
    check("1. Pab4 한수쉼", "a4b4 e9e9", &[]);
}

#[test]
fn an_address_may_give_the_first_mover_and_the_rules() {
    let board = "3k5/4a4/9/2p6/9/9/6P2/1C7/9/4K4";
    for (query, turn, rules, warnings) in [
        ("&first=han&rules=modern", 'b', RuleSet::Modern, &[][..]),
        ("&first=Cho&rules=janggicasual", 'w', RuleSet::NoBikjang, &[]),
        ("_b&first=han&rules=janggi", 'b', RuleSet::Federation, &[]),
        ("_w&first=han", 'w', RuleSet::Federation, &[Cause::Unused]),
        ("&first=me", 'w', RuleSet::Federation, &[Cause::GuessedTurn, Cause::Unused]),
        ("&first=han&rules=ours", 'b', RuleSet::Federation, &[Cause::UnknownRules]),
    ] {
        let record = check(&format!("https://example.org/play?fen={board}{query}"), "", warnings);
        assert_eq!((record.start().to_string(), record.rules), (format!("{board} {turn}"), rules));
    }
}

#[test]
fn an_epd_gives_its_solution_its_rules_and_its_other_fields() {
    let fen = "3k5/4a4/9/9/9/9/9/R8/1R2A4/5K3 w - -";
    let lines = [
        format!("{fen} 0 1;variant janggimodern;bm a3a10;type mate;pv a3a10,d10d9"),
        format!("{fen} bm Ra10+ Rb10+; id \"one; two\";"),
        format!("{fen} 0 1 ; variant janggitraditional"),
        format!("{fen} 0 1;variant xiangqi;pv a3a10"),
    ];
    let [Ok(first), Ok(second), Ok(third), Err(other)] = &read(lines.join("\r\n"))[..] else {
        panic!()
    };
    assert_eq!(
        (moves(first), first.rules, first.tag("type")),
        ("a3a10 d10d9".into(), RuleSet::Modern, Some("mate"))
    );
    assert_eq!(
        (moves(second), second.tag("bm"), second.tag("id")),
        ("a3a10".into(), Some("Ra10+ Rb10+"), Some("one; two"))
    );
    assert_eq!(
        (moves(third), third.rules, other.cause),
        (String::new(), RuleSet::Traditional, Cause::OtherGame)
    );
    assert!([first, second, third].iter().all(|record| record.warnings.is_empty()));
}
