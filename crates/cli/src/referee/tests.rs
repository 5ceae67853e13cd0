use serde_json::{Value, json};

fn referee(input: &[u8]) -> Vec<Value> {
    let mut output = Vec::new();
    super::serve(input, &mut output).unwrap();
    let text = String::from_utf8(output).unwrap();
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
    assert_vectors(include_str!("../../../../tests/vectors/referee.jsonl"));
}

#[test]
fn modern_vectors() {
    assert_vectors(include_str!("../../../../tests/vectors/modern.jsonl"));
}

#[test]
fn corner_vectors() {
    assert_vectors(include_str!("../../../../tests/vectors/corners.jsonl"));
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
