use std::io::Write;
use std::process::{Command, Output, Stdio};

/// Han's second move allows mate.
const MATE: &str = "position startpos moves a1a2 f10f9 a2d2 e9f10 d2d10\n";

fn run(arguments: &[&str], input: &[u8]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_janggi-cli"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    child.wait_with_output().unwrap()
}

/// On one line.
fn text(bytes: &[u8]) -> String {
    Vec::from_iter(str::from_utf8(bytes).unwrap().split_whitespace()).join(" ")
}

#[test]
fn a_mistake_gets_a_mark_a_sentence_and_a_better_line_and_the_game_reads_back() {
    let output = run(&["review", "-"], MATE.as_bytes());
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    let pgn = text(&output.stdout);
    assert!(pgn.contains("Kf10 $4 {This allows checkmate in 1. (Rxd10#)} (2... "), "{pgn}");
    assert_eq!(run(&["convert", "-", "--to", "pgn"], &output.stdout).stdout, output.stdout);
    let json = text(&run(&["convert", "-", "--to", "jsonl"], &output.stdout).stdout);
    assert!(json.contains(r#""moves":["a1a2","f10f9","a2d2","e9f10","d2d10"]"#), "{json}");
    assert_eq!(run(&["review", "-"], &output.stdout).stdout, output.stdout);
}

#[test]
fn the_sentences_are_the_games_own_in_each_language() {
    for (language, sentence) in [
        ("en", "This loses the chariot on a6 to Han’s soldier."),
        ("ko", "a6에서 병에게 차를 잃습니다."),
        ("ja", "a6の車を兵に取られます。"),
        ("zh", "a6的车会被对方的兵吃掉。"),
    ] {
        let game = b"position startpos moves a4b4 c7c6 a1a6";
        let pgn = text(&run(&["review", "-", "--language", language], game).stdout);
        assert!(pgn.contains(sentence), "{pgn}");
    }
}

#[test]
fn a_games_own_tags_notes_marks_and_side_lines_are_kept() {
    let game = "[White \"Kim\"]\n1. a4b4 {Opens the file} c7c6 (1... i7h7) 2. Ra6!? {Bold} *";
    let pgn = text(&run(&["review", "-"], game.as_bytes()).stdout);
    for part in
        ["[White \"Kim\"]", "Opens the file", "(1... ", "Ra6 $5 {Bold}", "loses the chariot"]
    {
        assert!(pgn.contains(part), "{part} in {pgn}");
    }
}

#[test]
fn a_broken_game_is_reported_and_the_rest_reviewed_in_order() {
    let games =
        format!("{MATE}position startpos moves a1a9\nposition startpos moves a4b4 c7c6 a1a6\n");
    let output = run(&["review", "-"], games.as_bytes());
    assert!(text(&output.stderr).contains("standard input: game 2, move 1"), "{output:?}");
    let pgn = text(&output.stdout);
    assert!(pgn.find("allows checkmate").unwrap() < pgn.find("loses the chariot").unwrap());
    assert_eq!(output.status.code(), Some(1));
}

#[test]
fn a_missing_or_empty_file_is_refused() {
    for (file, words) in [("no-such", "no-such: "), ("-", "was found")] {
        let output = run(&["review", file], b"");
        assert!(
            text(&output.stderr).contains(words) && output.status.code() == Some(1),
            "{output:?}"
        );
    }
}
