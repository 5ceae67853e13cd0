//! What other programs send or write, each with the right answer beside it in fixtures/reports.

use janggi_records::{GameTree, Reader, Record};
use janggi_rules::{Move, Position};
use serde_json::{Value, json};

use super::{answers, cli};

fn report(file: &str) -> (String, Value) {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/reports");
    let read = |file: &str| std::fs::read_to_string(format!("{folder}/{file}")).unwrap();
    let name = file.split_once('.').unwrap().0;
    (read(file), serde_json::from_str(&read(&format!("{name}.expected.json"))).unwrap())
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

#[test]
fn a_bikjang_is_accepted_by_passing() {
    let (commands, expected) = report("accept-bikjang.uci");
    assert!(answers(&commands).ends_with(&format!("bestmove {}\n", text(&expected["bestmove"]))));
}

#[test]
fn a_third_to_and_fro_is_never_offered() {
    let (commands, expected) = report("modern-repetition.uci");
    let offer = format!(" pv {}", text(&expected["never_offered"]));
    let said = answers(&commands);
    assert!(said.contains("multipv 20 ") && !said.contains(&offer), "{said}");
    assert!(answers(&commands.replace("janggimodern", "janggicasual")).contains(&offer));
}

#[test]
fn a_null_move_is_a_pass() {
    let (commands, expected) = report("null-move.uci");
    let shown = |commands: &str| answers(&commands.replace("go depth 2", "d"));
    assert_eq!(shown(&commands), shown(&format!("uci\n{}\nd", text(&expected["same_as"]))));
    assert!(answers(&commands).contains("info depth 2 "));
}

#[test]
fn d_shows_the_fen() {
    let (commands, expected) = report("show-board.uci");
    let line = format!("\n{} - - 2 2\nCheckers: \n", text(&expected["line_starting"]));
    assert!(answers(&commands).ends_with(&line), "{}", answers(&commands));
}

#[test]
fn two_passes_end_a_modern_game() {
    let (request, expected) = report("two-passes.jsonl");
    let answer: Value =
        serde_json::from_slice(&cli(&["referee"], request.as_bytes()).stdout).unwrap();
    assert_eq!(answer["outcome"], expected["outcome"]);
}

#[test]
fn winboard_gets_the_features_and_a_move() {
    let (commands, expected) = report("winboard.cecp");
    let said = answers(&commands);
    let features = said.lines().next().unwrap();
    assert!(features.contains(" variants=\"janggi,") && features.ends_with(" done=1"), "{said}");
    let mv = said.lines().last().unwrap().strip_prefix("move ").unwrap();
    let position = Position::default().play("a4b4".parse().unwrap()).unwrap();
    assert_eq!(position.turn().name(), expected["side_that_moves"]);
    assert!(position.play(super::winboard::read_move(mv, &position)).is_ok(), "{said}");
}

#[test]
fn a_link_a_puzzle_and_side_lines_are_read_whole() {
    for file in ["play-link.txt", "puzzle.epd", "pychess-side-lines.pgn"] {
        let (input, expected) = report(file);
        let output = cli(&["convert", "-", "--to", "jsonl"], input.as_bytes());
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
        let game: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert!(text(&expected["fen"]).starts_with(text(&game["fen"])), "{game}");
        assert_eq!(game["moves"], expected["moves"]);
        assert_eq!(&game["rules"], expected.get("rules").unwrap_or(&json!("federation")));

        let Record { tree, .. } = Reader::new(input.into()).next().unwrap().unwrap();
        let ends = tree.subtree(GameTree::ROOT).filter(|&it| tree.children(it).next().is_none());
        let spelt = |end| json!(Vec::from_iter(tree.moves(end).iter().map(Move::to_string)));
        let mut lines = Vec::from_iter(ends.filter(|&end| end != tree.main_end()).map(spelt));
        lines.reverse();
        assert_eq!(&json!(lines), expected.get("side_lines_from_the_start").unwrap_or(&json!([])));
    }
}
