use janggi_engine::explanation::{Gain, Reason};
use janggi_engine::review::{Analysis, Fault};
use janggi_engine::{Job, Task};
use janggi_rules::{Ending, Game, Piece, Position, Role, RuleSet, Side};

fn reviewed(fen: &str, moves: &str) -> (Game, Analysis) {
    let start = if fen.is_empty() { Position::default().to_string() } else { fen.to_owned() };
    let game = super::game(RuleSet::Federation, &start, moves);
    let job = Job::new(&game, game.moves().len(), Task::Review { from: 0, every: 1 });
    let mut analysis = Analysis::default();
    job.run(&|| false).judged.into_iter().for_each(|answer| analysis.push(&game, answer));
    assert!(analysis.is_complete(&game));
    (game, analysis)
}

fn last_verdict(fen: &str, moves: &str) -> Option<(Fault, Reason)> {
    let (game, analysis) = reviewed(fen, moves);
    analysis.mistake(game.moves().len() - 1).map(|(fault, explanation)| (fault, explanation.reason))
}

#[test]
fn a_review_finds_the_move_that_allowed_mate_and_sums_the_game_up() {
    let (game, analysis) = reviewed("", "a1a2 f10f9 a2d2 e9f10 d2d10");
    let mate = Gain::Win { winner: Side::Cho, ending: Ending::Checkmate, moves: 1 };
    let (fault, explanation) = analysis.mistake(3).unwrap();
    assert_eq!((fault, explanation.reason), (Fault::Blunder, Reason::Allows(mate)));
    assert_eq!(explanation.refutation, game.moves()[4..]);
    assert!(analysis.mistake(0).is_none() && analysis.mistake(4).is_none());
    assert!(analysis.cho_chance(&game, 5).unwrap() > 0.99);

    let [cho, han] = Side::ALL.map(|side| analysis.performance(&game, side));
    assert_eq!((cho.blunders, han.blunders, analysis.turning_point(&game)), (0, 1, Some(3)));
    assert!(cho.accuracy > Some(70) && han.accuracy < Some(50), "{cho:?} {han:?}");
}

#[test]
fn a_chariot_that_is_thrown_away_is_a_blunder_however_the_game_stands() {
    for (han, cho) in [
        ("rnba1abnr/4k4/1c5c1", "1C5C1/4K4/RNBA1ABNR"),
        ("rnba1abnr/4k4/1c5c1", "9/4K4/R2A1A3"),
        ("3a1ab2/4k4/9", "1C5C1/4K4/RNBA1ABNR"),
    ] {
        let verdict = last_verdict(&format!("{han}/p1p1p1p1p/9/9/1PP1P1P1P/{cho} w"), "a1a6");
        let (by, taken) =
            (Piece::new(Side::Han, Role::Soldier), Piece::new(Side::Cho, Role::Chariot));
        let capture =
            Gain::Capture { by, taken, at: "a6".parse().unwrap(), moves: 1, is_trade: false };
        assert_eq!(verdict, Some((Fault::Blunder, Reason::Allows(capture))), "{han} {cho}");
    }
}

#[test]
fn a_sacrifice_that_mates_is_no_mistake_and_a_mate_that_is_missed_is_one() {
    let fen = "rnba1kbnr/5a3/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/3RK4/1NBA1ABNR w";
    let mate = Gain::Win { winner: Side::Cho, ending: Ending::Checkmate, moves: 1 };
    assert_eq!(last_verdict(fen, "i4i5"), Some((Fault::Blunder, Reason::Misses(mate))));
    for line in include_str!("../../../../tests/fixtures/mates.txt")
        .lines()
        .filter(|line| line.starts_with(['2', '3']))
    {
        let mut game = super::game(RuleSet::Federation, &line[2..], "");
        while game.outcome().is_none() {
            game.play(super::best(&game, 100_000).moves[0]).unwrap();
        }
        let moves = Vec::from_iter(game.moves().iter().map(|mv| mv.to_string()));
        assert!(
            reviewed(&line[2..], &moves.join(" ")).1.mistakes().all(|index| index % 2 == 1),
            "{line}"
        );
    }
}

#[test]
fn a_fork_and_a_lost_bikjang_are_named() {
    let [by, other, taken] =
        [(Side::Han, Role::Horse), (Side::Cho, Role::General), (Side::Cho, Role::Chariot)]
            .map(|(side, role)| Piece::new(side, role));
    let fork = last_verdict("3aka3/9/9/4p4/4n4/R8/9/9/4K4/3A1A3 w", "a5b5");
    assert_eq!(fork, Some((Fault::Blunder, Reason::Allows(Gain::Fork { by, taken, other }))));

    let bikjang = Gain::Win { winner: Side::Han, ending: Ending::Bikjang, moves: 1 };
    let verdict = last_verdict("4k4/3a5/9/p7p/9/9/2N3P2/9/9/3K5 w", "d1e1");
    assert_eq!(verdict, Some((Fault::Blunder, Reason::Allows(bikjang))));
}
