use std::process::Output;

const GIB: &str = include_str!("../fixtures/two-games.gib");

fn convert(file: &str, target: &str, input: &[u8]) -> Output {
    super::cli(&["convert", file, "--to", target], input)
}

fn text(bytes: &[u8]) -> &str {
    str::from_utf8(bytes).unwrap()
}

#[test]
fn a_broken_game_is_reported_and_the_rest_converted() {
    let output = convert("-", "jsonl", GIB.replace("91차94", "91차84").as_bytes());
    assert!(text(&output.stderr).contains("game 1, move 3 (91차84): "), "{output:?}");
    let game: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((game["winner"].as_str(), output.status.code()), (Some("han"), Some(1)));
}

#[test]
fn gib_comes_out_in_cp949() {
    let output = convert("-", "gib", &convert("-", "pgn", GIB.as_bytes()).stdout);
    let (decoded, had_errors) = encoding_rs::EUC_KR.decode_without_bom_handling(&output.stdout);
    assert!(output.status.success() && output.stderr.is_empty() && !had_errors);
    assert!(
        decoded.contains("[초대국자 \"똠방 金哲洙\"]\r\n") && decoded.contains("5. 94차14사장군"),
        "{decoded}"
    );
}

#[test]
fn a_huge_missing_or_empty_file_is_refused() {
    let huge = tempfile::NamedTempFile::new().unwrap();
    huge.as_file().set_len(1_000_000_001).unwrap();
    for (file, words) in [
        (huge.path().to_str().unwrap(), "larger than 1 GB"),
        ("no-such", "no-such: "),
        ("-", "was found"),
    ] {
        let output = convert(file, "pgn", b"");
        assert!(
            text(&output.stderr).contains(words) && output.status.code() == Some(1),
            "{output:?}"
        );
    }
}

#[test]
fn warnings_go_to_standard_error_and_the_game_is_converted() {
    for (input, target, words) in [
        ("1. Ra2", "jsonl", "warning: start: it is not clear whether ranks count from 0"),
        ("1. Ke2 Ke9 2. Hc3", "pgn", "warning: move 3 (Hc3): pychess will refuse"),
        ("1. Hc3 {😀}", "gib", "warning: CP949 cannot hold"),
    ] {
        let output = convert("-", target, input.as_bytes());
        assert!(text(&output.stderr).contains(words), "{output:?}");
        assert!(output.status.success() && !output.stdout.is_empty());
    }
    assert!(convert("-", "gib", b"1. Ke2 Ke9 2. Hc3").stderr.is_empty());
}

#[test]
fn a_json_line_has_the_main_line_and_its_notes() {
    let output =
        convert("-", "jsonl", b"[White \"A\"]\n1. Hc3 {b [%clk 0:01:00]} (1. Hg3 {c}) a7b7 0-1");
    let fen = janggi_rules::Position::default();
    let fields =
        r#""moves":["b1c3","a7b7"],"rules":"federation","tags":[["White","A"]],"winner":"han""#;
    assert_eq!(
        text(&output.stdout),
        format!("{{\"comments\":[[1,\"b\"]],\"fen\":\"{fen}\",{fields}}}\n")
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_larger_than_the_memory_is_converted_and_a_huge_game_in_it_is_refused() {
    let game = format!("[Event \"{}\"]\n1. Hc3 *\n", "x".repeat(20_000));
    let file = [
        game.repeat(2000),
        format!("[Event \"y\"]\n1. Hc3 {}\n", "{}".repeat(10_000_000)),
        game.repeat(2000),
    ];
    let output = super::confined(128, &["convert", "-", "--to", "jsonl"], file.concat().as_bytes());
    assert!(
        text(&output.stderr).contains("game 2001, start: a game's notes"),
        "{}",
        text(&output.stderr)
    );
    assert_eq!((text(&output.stdout).lines().count(), output.status.code()), (4000, Some(1)));
}
