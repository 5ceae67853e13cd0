//! What is said of mistakes and of good moves, against the referee of the `explanations` example.

#[path = "../../examples/explanations/board.rs"]
mod board;
#[path = "../../examples/explanations/mistakes.rs"]
mod mistakes;
#[path = "../../examples/explanations/play.rs"]
mod play;
#[path = "../../examples/explanations/referee.rs"]
mod referee;

use janggi_engine::explanation::{Explanation, Flaw, Gain, Purpose, Reason};
use janggi_engine::review::{Analysis, Comparison};
use janggi_engine::{Job, Task};
use janggi_rules::{Ending, Game, Move, Position, Role, RuleSet, Side};
use referee::Referee;

use super::{cho, game, han, learners_game, line, point};

const REFEREE: Referee = Referee { nodes: 200_000 };

fn first_moves(game: &Game, count: usize) -> Game {
    Game::followed(game.rules(), game.positions()[0], &game.moves()[..count])
}

fn from(fen: &str, moves: &str) -> Game {
    let start = if fen.is_empty() { Position::default().to_string() } else { fen.to_owned() };
    game(RuleSet::Federation, &start, moves)
}

/// Through JSON, as from a Web Worker.
fn verdict(game: &Game, better: &str) -> Option<Comparison> {
    let answer = Job::verdict(game, better.parse().ok()).run(&|| false);
    let json = serde_json::to_string(&answer).unwrap();
    serde_json::from_str::<janggi_engine::Answer>(&json).unwrap().comparison()
}

#[test]
fn a_learners_mistakes_are_read_as_a_teacher_would() {
    let game = learners_game();
    let job = Job::new(&game, game.moves().len(), Task::Review { from: 0, every: 1 });
    let mut analysis = Analysis::default();
    job.run(&|| false).judged.into_iter().for_each(|answer| analysis.push(&game, answer));
    let said = |number: usize| analysis.mistake(number - 1).unwrap().1;
    let capture = |by, taken, at, moves, is_trade| Gain::Capture {
        by,
        taken,
        at: point(at),
        moves,
        is_trade,
    };

    assert!(matches!(said(18).reason, Reason::Flaw(_)), "{:?}", said(18));
    // Han gives up the elephant by choice.
    let soldier = capture(cho(Role::Horse), han(Role::Soldier), "g7", 2, false);
    assert_eq!(said(22).reason, Reason::Allows(soldier));
    // The engine would give a check first.
    let chariot = capture(cho(Role::Chariot), han(Role::Chariot), "i4", 1, true);
    assert_eq!(
        (said(38).reason, said(38).refutation[0]),
        (Reason::Allows(chariot), line("i1i4")[0])
    );
    // The better line loses the elephant too.
    let horse = capture(han(Role::Cannon), cho(Role::Horse), "a10", 1, false);
    assert_eq!(said(40).reason, Reason::Misses(horse));
    for index in analysis.mistakes() {
        let verdict =
            REFEREE.check(&first_moves(&game, index), game.moves()[index], said(index + 1));
        // The referee counts even this as keeping the soldier: it steps aside, and a cannon falls.
        let costs_the_cannon = |why: &String| why.contains("g7f7, e8c9, a10b10, c9e10");
        let is_excused = index + 1 == 22 && verdict.as_ref().is_err_and(costs_the_cannon);
        assert!(verdict.is_ok() || is_excused, "move {}: {verdict:?}", index + 1);
    }
}

#[test]
fn the_referee_refutes_claims_that_only_happen_in_their_line() {
    let game = learners_game();
    let elephant = |moves| {
        let (by, taken) = (cho(Role::Soldier), han(Role::Elephant));
        Reason::Allows(Gain::Capture { by, taken, at: point("g4"), moves, is_trade: true })
    };
    let blocks = Reason::Flaw(Flaw::Blocks { piece: han(Role::Horse), at: point("c8") });
    for (number, reason, refutation, better, why) in [
        (22, elephant(3), "f6e8 h10g8 e8g7 e7g4 f4g4", "g7g6", "keeps it"),
        (18, blocks, "d3a3", "g7g6", "does not show it"),
    ] {
        let (refutation, better) = (line(refutation), line(better));
        let claim = Explanation { reason, refutation, better, thrown_away: 0 };
        let verdict =
            REFEREE.check(&first_moves(&game, number - 1), game.moves()[number - 1], &claim);
        assert!(verdict.as_ref().is_err_and(|it| it.contains(why)), "{number}: {verdict:?}");
    }
}

#[test]
fn a_deeper_search_bears_out_what_is_said_of_a_weak_games_mistakes() {
    let mistakes = Vec::from_iter([1, 2, 3].into_iter().flat_map(mistakes::mistakes_of_game));
    for mistake in &mistakes {
        let verdict = REFEREE.check(&mistake.before, mistake.played, &mistake.explanation);
        assert_eq!(verdict, Ok(()), "{mistake}");
    }
    let vague = mistakes.iter().filter(|mistake| mistake.kind() == "Weakens").count();
    assert!(mistakes.len() >= 20 && 10 * vague < mistakes.len(), "{vague} of {}", mistakes.len());
}

#[test]
fn a_wrong_answer_is_refuted_even_if_it_only_mates_later() {
    let fen = "4k4/R8/9/9/9/9/9/1R7/9/3K5 w";
    let Comparison { explanation, .. } = verdict(&from(fen, "b3c3"), "b3b10").unwrap();
    let mate = Gain::Win { winner: Side::Cho, ending: Ending::Checkmate, moves: 1 };
    assert_eq!((explanation.reason, explanation.better), (Reason::Misses(mate), line("b3b10")));
    assert!(!explanation.refutation.is_empty());
    assert_eq!(verdict(&from(fen, "b3b10"), ""), None);
    assert_eq!(verdict(&from(fen, "b3b10"), "b3b10"), None);
}

#[test]
fn a_move_that_is_no_worse_than_the_solution_is_not_blamed() {
    let comparison = verdict(&from("", "h1g3"), "e2e3").unwrap();
    assert_eq!((comparison.explanation.reason, comparison.fault), (Reason::Playable, None));
}

#[test]
fn a_small_slip_gets_a_reason_that_is_on_the_board() {
    let (piece, at) = (cho(Role::Horse), point("b1"));
    for (moves, better, flaw) in [
        ("e2e3", "h1g3", Flaw::GeneralOut),
        ("a1a2 h10g8 a2b2", "h1g3", Flaw::Blocks { piece, at }),
        ("h1g3 h10g8 g3h1", "h3e3", Flaw::NoScreen { at: point("h3") }),
    ] {
        assert_eq!(
            verdict(&from("", moves), better).unwrap().explanation.reason,
            Reason::Flaw(flaw)
        );
    }
}

#[test]
fn a_hint_says_what_its_move_is_for() {
    let fork =
        Gain::Fork { by: han(Role::Horse), taken: cho(Role::Chariot), other: cho(Role::General) };
    for (fen, moves, mv, purpose) in [
        ("", "a1a2 f10f9 a2d2 e9f10", "", Purpose::mate(Side::Cho, 1)),
        ("3aka3/9/9/4p4/4n4/R8/9/9/4K4/3A1A3 w", "a5b5", "", Purpose::Wins(fork)),
        ("", "", "h1g3", Purpose::Develops { piece: cho(Role::Horse) }),
        ("", "", "a4b4", Purpose::OpensFile { at: point("a1") }),
        ("", "h1g3 h10g8", "h3e3", Purpose::CentresCannon),
        (
            "",
            "a4b4 c7c6 a1a6 e7e6",
            "a6a1",
            Purpose::Saves { piece: cho(Role::Chariot), at: point("a6") },
        ),
        ("", "", "e2e2", Purpose::Waits),
    ] {
        let given: Option<Move> = mv.parse().ok();
        let answer = Job::hint(&from(fen, moves), given).run(&|| false);
        assert_eq!(answer.purpose(), Some(purpose), "{moves} {mv}");
        assert!(given.is_none() || answer.best() == given);
    }
    let mated = from("", "a1a2 f10f9 a2d2 e9f10 d2d10");
    assert_eq!(Job::hint(&mated, None).run(&|| false).purpose(), None);
}

#[test]
fn every_hint_of_a_game_is_true_of_the_board_and_few_are_vague() {
    let (game, mut vague) = (learners_game(), 0);
    for played in 0..game.moves().len() {
        let before = first_moves(&game, played);
        let answer = Job::hint(&before, None).run(&|| false);
        let (mv, purpose) = (answer.best().unwrap(), answer.purpose().unwrap());
        assert!(board::serves(&before, mv, purpose), "{} {mv} {purpose:?}", before.position());
        vague += usize::from(purpose == Purpose::Improves);
    }
    assert!(5 * vague < game.moves().len(), "{vague}");
}
