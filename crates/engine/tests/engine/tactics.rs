use janggi_engine::tactics::{Hanging, left_hanging};
use janggi_rules::Role::{Chariot, Soldier};
use janggi_rules::{Position, RuleSet};

use super::{cho, game, han, line};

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
