use std::io::{Seek, Write};
use std::process::{Command, Output};

use serde_json::{Value, json};

fn cli(arguments: &[&str], input: &[u8]) -> Output {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input).unwrap();
    file.rewind().unwrap();
    Command::new(env!("CARGO_BIN_EXE_janggi-cli")).args(arguments).stdin(file).output().unwrap()
}

fn referee(input: &[u8]) -> Vec<Value> {
    let output = cli(&["referee"], input);
    assert!(output.status.success());
    let text = String::from_utf8(output.stdout).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn assert_vectors(vectors: &str) {
    let answers = referee(vectors.as_bytes());
    assert_eq!(answers.len(), vectors.lines().count());
    for (line, answer) in vectors.lines().zip(answers) {
        let vector: Value = serde_json::from_str(line).unwrap();
        for (key, expected) in vector["expect"].as_object().unwrap() {
            if key == "error" {
                assert!(answer[key].is_string(), "{line}");
            } else {
                assert_eq!(answer.get(key), Some(expected), "{key} of {line}");
            }
        }
    }
}

#[test]
fn referee_vectors() {
    assert_vectors(include_str!("../vectors/referee.jsonl"));
}

#[test]
fn corner_vectors() {
    assert_vectors(include_str!("../vectors/corners.jsonl"));
}

#[test]
fn perft_vectors() {
    for row in include_str!("../vectors/perft.tsv").lines().skip(1) {
        let (fen, counts) = row.split_once('\t').unwrap();
        for (depth, count) in (1..).zip(counts.split('\t')) {
            let output = cli(&["perft", &depth.to_string(), "--fen", fen], b"");
            assert_eq!(String::from_utf8_lossy(&output.stdout).trim(), count, "{fen} at {depth}");
        }
    }
}

#[test]
fn perft_has_defaults_and_names_a_bad_position() {
    assert_eq!(cli(&["perft", "0"], b"").stdout, b"1\n");
    assert_eq!(cli(&["perft", "2"], b"").stdout, b"1024\n");
    let refused = cli(&["perft", "1", "--fen", "9/9 w"], b"");
    assert!(!refused.status.success());
    assert!(String::from_utf8_lossy(&refused.stderr).contains("10 ranks"));
}

#[test]
fn a_bad_line_gets_an_error_and_the_next_is_still_answered() {
    let too_long = vec![b' '; 5 << 20];
    let bad_lines: [&[u8]; 11] = [
        b"",
        b"[]",
        b"null",
        b"{",
        b"\xff\xfe",
        br#"{"rules":"chess"}"#,
        br#"{"rules":{"federation":null}}"#,
        br#"{"fen":null}"#,
        br#"{"moves":"a4a5"}"#,
        br#"{"moves":[1]}"#,
        &too_long,
    ];
    for bad in bad_lines {
        let answers = referee(&[bad, b"\r\n{}"].concat());
        assert_eq!(answers.len(), 2);
        assert!(answers[0]["error"].is_string(), "{}", answers[0]);
        assert_eq!(answers[1]["points"], json!({ "cho": 72, "han": 73.5 }));
    }
}

#[test]
fn text_that_is_not_a_move_is_refused_by_its_index() {
    for text in ["", "pass", "a7", "a7a06", "A7A6", "a7a6 ", "a7a7", "한a6", "a7j7"] {
        let request = json!({ "moves": ["a4a5", text] }).to_string();
        assert_eq!(referee(request.as_bytes())[0]["refused"], 1, "{text}");
    }
}
