use janggi_engine::manners::{accepts_proposal, is_hopeless, is_marking_time};
use janggi_engine::score::WIN;
use janggi_rules::{Game, Position, RuleSet, Side};

use super::game;

#[test]
fn it_agrees_to_points_when_it_leads_or_has_no_hope() {
    let start = Game::new(RuleSet::Federation, Position::default());
    assert!(accepts_proposal(&start, Side::Han, 0));
    assert!(!accepts_proposal(&start, Side::Cho, 0));
    assert!(accepts_proposal(&start, Side::Cho, -2000));
}

#[test]
fn neither_a_handicap_nor_a_mate_that_is_nearly_given_makes_it_resign() {
    let handicap = "1nba1abn1/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR b";
    let game = game(RuleSet::Federation, handicap, "a7b7");
    assert!(!is_hopeless(&game, -2500) && !is_hopeless(&game, 4 - WIN));
    assert!(is_hopeless(&game, 12 - WIN));
}

/// After which of Cho's moves it would propose, when both go round these moves.
fn proposals(fen: &str, round: &str, score: i32) -> Vec<usize> {
    let mut game = game(RuleSet::Federation, fen, "");
    let proposes = |(_, mv): &(usize, &str)| {
        game.play(mv.parse().unwrap()).unwrap();
        game.position().turn() == Side::Han && is_marking_time(&game, score)
    };
    round.split(' ').cycle().take(50).enumerate().filter(proposes).map(|it| it.0 / 2 + 1).collect()
}

#[test]
fn going_in_circles_brings_a_proposal_now_and_then_unless_the_end_is_in_sight() {
    let (fen, checks) = (
        "3k5/9/9/9/R8/9/9/9/9/5K3 w",
        "a6a10 d10d9 a10a9 d9d10 a9a10 d10d9 a10a9 d9d8 a9a8 d8d9 a8a6 d9d10",
    );
    assert_eq!(proposals(fen, "a6b6 d10d9 b6a6 d9d10", 250), [8, 18]);
    assert_eq!(proposals(fen, "f1f1 d10d9 f1f1 d9d10", 250), [6, 16]);
    assert!(proposals(fen, checks, WIN - 9).is_empty());
    assert!(!proposals(fen, checks, 250).is_empty());
}
