use serde_json::{Value, json};

use super::cli;

#[test]
fn the_referee_answers_each_line_of_its_input() {
    let output = cli(&["referee"], b"{}\n{\"moves\":[\"a4a6\"]}\n");
    assert!(output.status.success());
    let text = String::from_utf8(output.stdout).unwrap();
    let answers: Vec<Value> = text.lines().map(|it| serde_json::from_str(it).unwrap()).collect();
    assert_eq!((&answers[0]["check"], &answers[1]["refused"]), (&json!(false), &json!(0)));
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
