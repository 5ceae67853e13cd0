//! Side lines, marks and commands as other programs write them.

use janggi_records::{Cause, Colour, Format, GameTree, Record};

use super::{moves, one, read};

/// Each node in order: its depth, its move, and what is said about it.
fn outline(record: &Record) -> Vec<String> {
    let tree = &record.tree;
    let nodes = tree.subtree(GameTree::ROOT).filter_map(|node| {
        let said = tree.annotation(node);
        let nags: String = said.nags.iter().map(|nag| format!("${}", nag.0)).collect();
        Some(format!("{} {}{nags}{}", tree.ply(node), tree.link(node)?.1, said.comments.join("|")))
    });
    nodes.collect()
}

fn movetext(record: &Record) -> String {
    let text = String::from_utf8(Format::Pgn.write(record).bytes).unwrap();
    text.split_once("\n\n").unwrap().1.trim().replace('\n', " ")
}

#[test]
fn nested_variations_keep_their_order_and_notes() {
    let record = one("1.Hc3!?(1.Hg3$2{a}Hg8(1...Hc8 $14)2.Pab4+-)({b}1.Pab4 ±){c}1...Hc8?? = *");
    assert_eq!(
        outline(&record),
        [
            "1 b1c3$5c",
            "2 b10c8$4$10",
            "1 h1g3$2a",
            "2 h10g8",
            "3 a4b4$18",
            "2 b10c8$14",
            "1 a4b4$16b"
        ]
    );
    assert_eq!(
        movetext(&record),
        "1. Hc3 $5 {c} (1. Hg3 $2 {a} 1... Hg8 (1... Hc8 $14) 2. Pab4 $18) (1. Pab4 $16 {b}) 1... Hc8 $4 $10 *"
    );
    assert_eq!(outline(&one("[Event \"x\"] (1. Hg3 Hg8) 1. Hc3")), ["1 b1c3", "1 h1g3", "2 h10g8"]);
}

#[test]
fn moves_after_the_last_are_written_by_repeating_it() {
    let text = "1. Hc3 {a} (1. Hc3 Hc8 (1... Hg8) 2. Hg3) 1-0";
    let record = one(text);
    assert_eq!((moves(&record).as_str(), record.tree.move_count()), ("b1c3", 4));
    assert_eq!(movetext(&record), text);
}

#[test]
fn commands_are_kept_apart_from_the_text() {
    let record = one("1. Hc3 { Good [%cal Ga1a10, Rb1c3][%clk\n0:04:31] move. } { [%csl Ye2] }");
    let said = record.tree.annotation(record.tree.main_end());
    assert_eq!(
        (said.note().as_str(), &said.commands[..]),
        ("Good move.", &["clk 0:04:31".to_owned()][..])
    );
    let shapes = said.shapes.iter().map(|it| (format!("{}{}", it.from, it.to), it.colour));
    let expected = [("e2e2", Colour::Yellow), ("a1a10", Colour::Green), ("b1c3", Colour::Red)];
    assert!(shapes.eq(expected.map(|(ends, colour)| (ends.to_owned(), colour))));
    assert_eq!(
        movetext(&record),
        "1. Hc3 {Good move. [%csl Ye2] [%cal Ga1a10,Rb1c3] [%clk 0:04:31]} *"
    );
}

#[test]
fn a_broken_side_line_is_cut_and_reported() {
    for text in [
        "1. Hc3 (1. Hg3 Hg7 {a} (1... Hg8) 2. Pab4) (1. Pab4) Hc8",
        "[초차림 \"마상상마\"][한차림 \"마상상마\"]\n1. 02마83 {[%line 1. 08마87 2. 18마47] [%note a] [%line 1. 71졸72]} 2. 12마33",
    ] {
        let record = one(text);
        assert_eq!(outline(&record), ["1 b1c3", "2 b10c8", "1 h1g3", "1 a4b4"]);
        let warnings = Vec::from_iter(record.warnings.iter().map(|it| (it.move_number, it.cause)));
        assert_eq!(warnings, [(2, Cause::BrokenSideLine)]);
    }
    assert_eq!(read("1. Hc3 (1. Hg3 Hg8 *")[0].as_ref().unwrap_err().quote, "(");
}

#[test]
fn a_side_line_may_stand_before_the_move_that_it_replaces() {
    for (early, usual) in [
        // Either side could play Ra5 or Ra6 here, so only the number tells whose it is.
        (
            "1. Pab4 Pab7 (2. Ra5 Ra6) 2. Hc3 (2... Ra6) Hc8",
            "1. Pab4 Pab7 2. Hc3 (2. Ra5 Ra6) Hc8 (2... Ra6)",
        ),
        (
            "1. Pab4 (1. Hc3) (1... Pih7) (1… Hg8) Pab7",
            "1. Pab4 (1. Hc3) Pab7 (1... Pih7) (1... Hg8)",
        ),
        (
            "1. Pab4 ({a} 1... Pih7 (2. Hg3 Hg8) 2. Hc3 {b}) Pab7 {c}",
            "1. Pab4 Pab7 {c} ({a} 1... Pih7 2. Hc3 {b} (2. Hg3 Hg8))",
        ),
        (
            "1. Hc3 (1. Hg3 (1... Hg8) Hc8) (1... Pih7) Pab7",
            "1. Hc3 (1. Hg3 Hc8 (1... Hg8)) Pab7 (1... Pih7)",
        ),
        ("31. Pab4 (31... Pih7) Pab7", "1. Pab4 Pab7 (1... Pih7)"),
        // A wrong number does not lose a line that fits only in the usual place.
        ("1. Pab4 (1... Hc3) Pab7", "1. Pab4 (1. Hc3) Pab7"),
    ] {
        let [early, usual] = [early, usual].map(|text| one(format!("[Site \"pychess\"]\n{text}")));
        assert_eq!((outline(&early), moves(&early)), (outline(&usual), moves(&usual)));
        assert_eq!(early.warnings, []);
    }
}
