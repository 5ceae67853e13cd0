use std::io::{Cursor, Write};
use std::process::{Command, Output, Stdio};

const GIB: &str = include_str!("../fixtures/two-games.gib");
const GAME: &str = "[Event \"A <b>club</b> & more\"]\n\
    1. a1a2 f10f9 2. a2d2 e9f10 {Mate in <i>one</i>.} 3. d2d10 *\n";
const START: &str = "rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w";

fn run(arguments: &str, input: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_janggi-cli"));
    command.arg("picture").args(arguments.split(' ')).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
    // It does not read when the arguments are wrong.
    child.stdin.take().unwrap().write_all(input.as_bytes()).ok();
    child.wait_with_output().unwrap()
}

#[track_caller]
fn bytes(arguments: &str, input: &str) -> Vec<u8> {
    let output = run(arguments, input);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

#[track_caller]
fn text(arguments: &str, input: &str) -> String {
    String::from_utf8(bytes(arguments, input)).unwrap()
}

#[test]
fn an_svg_is_of_the_end_or_of_the_move_that_is_named() {
    let last = text("- --to svg", GAME);
    assert!(last.starts_with("<svg ") && last.contains("<desc>rnbR1kbnr/"), "{last:.400}");
    assert!(last.contains("<title>A &lt;b&gt;club&lt;/b&gt; &amp; more</title>"));
    assert_eq!(text("- --to svg --move 5", GAME), last);
    assert!(text("- --to svg --move 0", GAME).contains(START));
    for option in ["--flip", "--pieces hangul", "--notation korean", "--title Other"] {
        assert_ne!(text(&format!("- --to svg {option}"), GAME), last, "{option}");
    }
}

#[test]
fn a_link_is_drawn_where_it_opens() {
    let mut record = janggi_records::Reader::new(GAME.into()).next().unwrap().unwrap();
    record.opens_at = record.moves()[..2].to_vec();
    let link = janggi_records::link_fragment(&record);
    assert_eq!(text("- --to svg", &link), text("- --to svg --move 2", GAME));
}

#[test]
fn a_png_shows_the_piece_where_it_has_moved() {
    let has_piece_on_a2 = |arguments| {
        let decoder = png::Decoder::new(Cursor::new(bytes(arguments, GAME)));
        let mut reader = decoder.read_info().unwrap();
        let mut rgb = vec![0; reader.output_buffer_size().unwrap()];
        assert_eq!(reader.next_frame(&mut rgb).unwrap().width, 1200);
        let row = &rgb.as_chunks::<3>().0[1200 * 1000..][90..150];
        row.contains(&[0x0b, 0x5c, 0x73])
    };
    assert!(!has_piece_on_a2("- --to png --move 0") && has_piece_on_a2("- --to png --move 1"));
}

#[test]
fn a_gif_has_the_start_and_a_frame_for_each_move() {
    let frames = |arguments| {
        let file = bytes(arguments, GAME);
        gif::Decoder::new(&file[..]).unwrap().into_iter().map(Result::unwrap).count()
    };
    assert_eq!([frames("- --to gif"), frames("- --to gif --move 2")], [6, 3]);
}

#[test]
fn a_sheet_has_every_game_at_its_problem() {
    let set_up = "[FEN \"3a5/4k4/9/9/9/R2p5/9/9/9/5K3 w\"]\n1. a5d5 *\n";
    let sheet = text("- --to html", &format!("{GAME}\n{set_up}"));
    let (questions, answers) = sheet.split_once("class=\"answers\"").unwrap();
    assert_eq!(questions.matches("<figure>").count(), 2);
    assert!(questions.contains("Mate in &lt;i&gt;one&lt;/i&gt;.") && questions.contains("R2p5"));
    assert!(answers.contains("1. Rxd10#") && answers.contains("1. Rxd5"), "{answers}");

    let korean = text("tests/fixtures/two-games.gib --to html --game 1 --move 4 --language ko", "");
    assert_eq!(korean.matches("<figure>").count(), 1);
    assert!(korean.contains("초 차례") && korean.contains("1. 94車14士 장군"), "{korean}");
}

#[test]
fn what_cannot_be_drawn_is_explained_and_nothing_is_written() {
    let broken = GIB.replace("91차94", "91차84");
    let endless = format!("[Event \"x\"]\n{}", "e2e2 e9e9 ".repeat(251));
    for (arguments, input, error) in [
        ("- --to png --move 6", GAME, "game 1 has no move 6; it ends at move 5"),
        ("- --to svg --game 3", GIB, "there is no game 3; the last is 2"),
        ("- --to gif", "", "no .gib or PGN game"),
        ("- --to html", &broken, "game 1, move 3 (91차84): "),
        ("- --to gif", &endless, "at most 500 moves"),
        ("- --to html", &format!("{START}\n").repeat(601), "at most 600 positions"),
        ("missing.pgn --to svg", "", "missing.pgn: "),
        ("- --to svg --game 0", GAME, "--game"),
        ("- --to jpeg", GAME, "svg, png, gif, html"),
    ] {
        let output = run(arguments, input);
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && output.stdout.is_empty(), "{arguments}");
        assert!(said.contains(error), "{arguments}: {said}");
    }
    assert!(text("- --to svg --game 2", &broken).starts_with("<svg "));
}
