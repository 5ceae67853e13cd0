use base64::Engine;
use janggi_records::{Cause, Edit, Format, GameTree, Record, link_fragment, pack, unpack};
use janggi_records::{MAX_MOVES, MAX_NOTE, MAX_SHAPES, MAX_TEXT, MAX_TREE_MOVES};
use janggi_rules::{Move, Position};
use sha2::{Digest, Sha256};

use super::{one, read};

fn refusal(text: impl AsRef<[u8]>) -> Cause {
    read(text).remove(0).map(|record| record.tree.move_count()).unwrap_err().cause
}

/// Every limit is reached, and each side line is inside the one before.
fn largest() -> Record {
    let mut record = Record::new(Position::default());
    let (mut node, mut position) = (GameTree::ROOT, record.start());
    for ply in 0..MAX_MOVES {
        let others: Vec<Move> = position.legal_moves().into_iter().take(4).collect();
        for mv in others.into_iter().chain([position.pass()]) {
            record.tree.play(node, &position, mv).unwrap();
        }
        node = record.tree.child(node, position.pass()).unwrap();
        position = position.play(position.pass()).unwrap();
        if ply < MAX_TEXT / MAX_NOTE {
            record.tree.annotate(node, |it| it.comments.push("{😀".repeat(MAX_NOTE / 2))).unwrap();
        }
    }
    record
}

#[test]
fn the_largest_and_deepest_study_survives_every_format_on_a_small_stack() {
    let test = || {
        let mut record = largest();
        assert_eq!(record.tree.move_count(), MAX_TREE_MOVES);
        let [gib, pgn] = [Format::Gib, Format::Pgn].map(|format| format.write(&record).bytes);
        for bytes in [gib, pgn.clone(), link_fragment(&record).into()] {
            assert!(one(bytes) == record);
        }
        assert!(unpack(&pack(&record)).as_ref() == Ok(&record));
        let one_more = String::from_utf8(pgn).unwrap().replacen("(1. ", "(1. Hg3) (1. ", 1);
        assert_eq!(refusal(one_more), Cause::TooManyMoves);
        assert_eq!(record.edit(&[Edit::Note(Vec::new(), "a".into())]), Err(Cause::TooMuchText));
    };
    std::thread::Builder::new().stack_size(512 << 10).spawn(test).unwrap().join().unwrap();
}

#[test]
fn one_past_a_limit_is_refused_with_its_name() {
    let tags = |count| (0..count).map(|number| format!("[T{number} \"x\"]\n")).collect::<String>();
    let texts: [(usize, Cause, &dyn Fn(usize) -> String); 7] = [
        (MAX_MOVES, Cause::TooLong, &|count| format!("1. Hc3 {}", "-- ".repeat(count - 1))),
        (MAX_MOVES, Cause::TooLong, &|count| format!("1. Hc3 ({})", "-- ".repeat(count))),
        (MAX_NOTE, Cause::NoteTooLong, &|count| format!("1. Hc3 {{{}}}", "가".repeat(count))),
        (MAX_NOTE, Cause::NoteTooLong, &|count| format!("1. Hc3 {}", "{}".repeat(count))),
        (MAX_SHAPES, Cause::TooManyShapes, &|count| format!("1. Hc3 {}", "$1".repeat(count))),
        (MAX_SHAPES, Cause::TooManyShapes, &|count| {
            format!("1. Hc3 {{[%csl {}]}}", "Ga1,".repeat(count))
        }),
        (100, Cause::TooManyTags, &tags),
    ];
    for (limit, cause, text) in texts {
        one(text(limit));
        assert_eq!((refusal(text(limit + 1)), refusal(text(limit * 3))), (cause, cause));
    }
    assert_eq!(refusal(format!("1. Hc3 {}", "(".repeat(1_000_000))), Cause::TooManyMoves);
}

#[test]
fn a_link_that_unfolds_too_far_or_is_newer_is_refused() {
    let link = |bytes: &[u8]| {
        let sealed = [bytes, &Sha256::digest(bytes)[..3]].concat();
        format!("#game={}", base64::engine::general_purpose::URL_SAFE_NO_PAD.encode(sealed))
    };
    let deflated = miniz_oxide::deflate::compress_to_vec(&vec![0; 3_000_000], 1);
    assert_eq!(refusal(link(&[&[2, 1], &deflated[..]].concat())), Cause::LargeLink);
    assert_eq!(refusal(link(&[2, 1, 7, 7])), Cause::DamagedLink);
    assert_eq!(refusal(link(&[3, 0, 0])), Cause::NewerLink);
}

#[test]
fn a_huge_game_is_refused_and_a_huge_gap_is_not() {
    let between = |filler: &str| {
        let games = read(format!(
            "[Round \"1\"]\n1. Hc3 {}\n[Round \"2\"]\n1. Hg3",
            filler.repeat(17_000_000)
        ));
        Vec::from_iter(games.iter().map(|it| it.as_ref().map(super::moves).map_err(|it| it.cause)))
    };
    assert_eq!(between("x"), [Err(Cause::LargeGame), Ok("h1g3".into())]);
    assert_eq!(between(" "), [Ok("b1c3".into()), Ok("h1g3".into())]);
}
