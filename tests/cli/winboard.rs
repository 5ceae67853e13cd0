use janggi_rules::{Move, Point, Position};

const MATE_IN_ONE: &str = "force\na0a1\nf9f8\na1d1\ne8f9";

/// Without the description of the game that follows `variant`.
fn answers(commands: &str) -> Vec<String> {
    let said = super::answers(&format!("xboard\nnew\nsd 2\n{commands}\n"));
    let is_description = |line: &&str| line.starts_with("setup (") || line.starts_with("piece ");
    said.lines().filter(|line| !is_description(line)).map(str::to_owned).collect()
}

pub fn read_move(text: &str, position: &Position) -> Move {
    let point = |it: &[u8]| Point::new((it[0] - b'a') as i8, (it[1] - b'0') as i8).unwrap();
    let (from, to) = text.as_bytes().split_at(2);
    if text == "@@@@" { position.pass() } else { Move { from: point(from), to: point(to) } }
}

#[test]
fn it_plays_han_until_it_is_told_otherwise_and_answers_a_ping_after_its_move() {
    let said = answers("level 40 0:30 0.5\ntime 3000\notim 3000\nusermove a3b3\nping 7");
    assert!(said.len() == 2 && said[0].starts_with("move ") && said[1] == "pong 7", "{said:?}");
    assert!(answers("force\nusermove a3b3").is_empty());
    assert_eq!(answers("force\na3b3\nplayother\na6b6").len(), 1);
}

#[test]
fn it_shows_its_thinking_mates_and_gives_the_result() {
    let said = answers(&format!("post\n{MATE_IN_ONE}\ngo"));
    assert!(said[0].starts_with("1 100001 ") && said[0].ends_with(" d1d9"), "{said:?}");
    assert!(said.ends_with(&["move d1d9".into(), "1-0 {Cho wins: checkmate}".into()]), "{said:?}");
}

#[test]
fn between_engines_the_loser_gives_the_result_and_a_draw_is_offered() {
    assert_eq!(answers(&format!("computer\n{MATE_IN_ONE}\ngo")), ["move d1d9"]);
    assert_eq!(
        answers(&format!("computer\n{MATE_IN_ONE}\nplayother\nd1d9")),
        ["1-0 {Cho wins: checkmate}"]
    );
    let drawn = "variant janggitraditional\ncomputer\nforce\n@@@@\nplayother\n@@@@";
    assert_eq!(answers(drawn), ["offer draw"]);
}

#[test]
fn a_pass_may_come_as_a_null_move_as_the_generals_point_or_as_a_board() {
    let passed = format!("setboard {} 0 1", Position::default().after(Position::default().pass()));
    for pass in ["usermove @@@@", "e1e1", &passed] {
        let said = answers(&format!("variant janggimodern\n{pass}"));
        assert_eq!(said, ["move @@@@", "0-1 {Han wins: passes}"], "{pass}");
    }
}

#[test]
fn moves_are_taken_back_and_bad_input_changes_nothing() {
    let detour =
        "a3a4\na6a5\nremove\ni3i4\nundo\nb2b4\nusermove j0j1\nst soon\nvariant chess\nshrug";
    let said = answers(&format!("{MATE_IN_ONE}\n{detour}\ngo"));
    let expected = [
        "Illegal move (a cannon needs a piece to jump): b2b4",
        "Illegal move (not a move): j0j1",
        "Error (not a number): st soon",
        "Error (unknown variant: chess): variant chess",
        "Error (unknown command): shrug",
        "move d1d9",
    ];
    assert_eq!(said[..6], expected);
    let said = answers("setboard 9 w\na3a4\ngo");
    assert!(said[0].starts_with("tellusererror Illegal position: "), "{said:?}");
    assert!(said[1..].iter().all(|line| line.contains("there is no position")) && said.len() == 3);
    let said = answers(
        "variant janggimodern\nforce\na0a1\na6b6\na1a0\ni6h6\na0a1\nb9c7\na1a0\nh9g7\na0a1",
    );
    assert_eq!(said, ["Illegal move (the piece would go to and fro a third time): a0a1"]);
}

#[test]
fn a_long_search_is_hurried_or_called_off_and_analysis_makes_no_move() {
    assert!(answers("sd 99\nst 9999\ngo\n?")[0].starts_with("move "));
    assert_eq!(answers("sd 99\nst 9999\ngo\nforce\nping 1"), ["pong 1"]);
    let said = answers("force\na0a1\nf9f8\na1d1\nanalyze\n.\ne8f9\nexit");
    assert!(said.last().unwrap().ends_with(" d1d9") && !said.concat().contains("move"), "{said:?}");
}

#[test]
fn a_lifted_piece_is_shown_its_moves() {
    assert_eq!(answers("lift b0"), ["highlight 9/9/9/9/9/9/9/Y1Y6/9/9"]);
}
