use janggi_engine::explanation::Gain;
use janggi_engine::explanation::motif;
use janggi_engine::tactics::{Hanging, left_hanging};
use janggi_rules::Role::{Cannon, Chariot, General, Horse, Soldier};
use janggi_rules::{Position, RuleSet};

use super::{cho, game, han, line, point};

fn hanging(fen: &str, moves: &str, mv: &str) -> Option<Hanging> {
    left_hanging(&game(RuleSet::Federation, fen, moves), line(mv)[0])
}

#[test]
fn a_piece_hangs_if_it_is_put_or_left_where_it_can_be_won() {
    let start = Position::default().to_string();
    let chariot = Hanging { capture: line("a7a6")[0], by: han(Soldier), taken: cho(Chariot) };
    assert_eq!(hanging(&start, "a4b4 c7c6", "a1a6"), Some(chariot));
    assert_eq!(hanging(&start, "a4b4 c7c6 a1a6 e7e6", "i4i5"), Some(chariot));
    assert_eq!(hanging(&start, "a4b4 c7c6 a1a6 e7e6", "a6a1"), None);
    assert_eq!(hanging(&start, "", "a1a9"), None, "it is not legal");
}

#[test]
fn a_soldier_an_even_trade_a_pinned_taker_and_a_loss_that_is_certain_get_no_warning() {
    for (fen, mv) in [
        ("5k3/9/9/p8/9/P8/9/9/9/3K5 w", "a5a6"),
        ("r4k3/9/9/r8/9/9/9/9/9/R2K5 w", "a1a7"),
        ("5k3/9/9/5p3/9/9/9/5R3/9/3K2R2 w", "g1g7"),
        ("5k3/9/9/5p3/9/9/9/9/2n6/R3K4 w", "e1d1"),
    ] {
        assert_eq!(hanging(fen, "", mv), None, "{fen}");
    }
}

#[test]
fn a_winning_line_is_named_by_its_motif() {
    let (by, taken) = (cho(Chariot), han(Horse));
    for (fen, moves, gain) in [
        (
            "5k3/9/9/n8/9/9/9/9/9/R2K5 w",
            "a1a7",
            Gain::Capture { by, taken, at: point("a7"), moves: 1, is_trade: false },
        ),
        (
            "9/4k4/1r7/9/9/2N6/9/9/9/3K5 w",
            "c5d7 e9e10 d7b8",
            Gain::Fork { by: cho(Horse), taken: han(Chariot), other: han(General) },
        ),
        (
            "5k3/9/9/5n3/9/9/9/9/9/3K4R w",
            "i1f1 f10e10 f1f7",
            Gain::Pin { by, taken, at: point("f7"), behind: han(General) },
        ),
        (
            "9/5k2n/9/9/9/9/9/9/9/R2K5 w",
            "a1a9 f9f10 a9i9",
            Gain::Skewer { by, taken, front: han(General) },
        ),
        (
            "5k3/9/9/2r6/9/9/5N3/9/9/3K1R3 w",
            "f4d5 f10e10 d5c7",
            Gain::DoubleAttack { by: cho(Horse), taken: han(Chariot), other: han(General) },
        ),
        (
            "c8/5k3/9/9/9/9/9/9/9/1R1K5 w",
            "b1a1 f9f8 a1a10",
            Gain::Trap { by, taken: han(Cannon), at: point("a10") },
        ),
    ] {
        assert_eq!(motif(&game(RuleSet::Federation, fen, ""), &line(moves)), Some(gain));
    }
    let trade = game(RuleSet::Federation, "r4k3/9/9/r8/9/9/9/9/9/R2K5 w", "");
    assert_eq!(motif(&trade, &line("a1a7 a10a7")), None);
}
