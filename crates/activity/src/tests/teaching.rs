//! A review's mistakes and their lines, and the drill, with the real engine.

use super::*;
use janggi_engine::explanation::{Gain, Reason};
use janggi_engine::review::Fault;

/// Cho, the player, leaves one chariot in front of a soldier, and then the other.
const TWO_CHARIOTS: &str = "a4b4 c7c6 a1a6 a7a6 i4h4 b10c8 i1i6 i7i6";

fn reviewed() -> Activity {
    let mut game = started(Players::ONE_DEVICE);
    play(&mut game, TWO_CHARIOTS);
    let players = Players::against(Player::Computer(level(1)), Side::Cho);
    let state = GameState { players, ..game.game_state().unwrap() };
    let mut review = Activity::review(OwnGame { state, saved: None, notes: None });
    assert!(study(&review).shows_summary() && !study(&review).has_drill());
    think(&mut review);
    review
}

fn study(activity: &Activity) -> &Study {
    activity.as_study().unwrap()
}

fn tell(activity: &mut Activity, command: StudyCommand) {
    send(activity, Command::Study(command));
}

fn mv(text: &str) -> Move {
    text.parse().unwrap()
}

#[test]
fn next_mistake_goes_round_both_lost_chariots_and_draws_what_takes_each() {
    let mut review = reviewed();
    for (played, capture) in [(3, "a7a6"), (7, "i7i6"), (3, "a7a6")] {
        tell(&mut review, StudyCommand::NextMistake);
        assert_eq!(review.shown().moves().len(), played);
        let Notice::Fault(Fault::Blunder, Reason::Allows(Gain::Capture { at, .. }), _) =
            review.notice()
        else {
            panic!("{:?}", review.notice());
        };
        assert_eq!((at, review.board().marks), (mv(capture).to, vec![Mark::Warning(mv(capture))]));
        assert!(!study(&review).shows_summary());
    }
}

#[test]
fn each_line_plays_itself_out_from_its_own_position_and_leads_back_to_the_mistake() {
    let mut review = reviewed();
    tell(&mut review, StudyCommand::NextMistake);
    let explanation = study(&review).mistake().unwrap().2.clone();
    for (lesson, start, line) in [
        (MistakeLine::Better, 2, explanation.better),
        (MistakeLine::Refutation, 3, explanation.refutation),
    ] {
        tell(&mut review, StudyCommand::Demonstrate(lesson));
        assert_eq!(review.shown().moves(), &study(&review).main().moves()[..start]);
        assert!(
            matches!(review.board().marks[..], [Mark::Suggestion(it) | Mark::Warning(it)] if it == line[0])
        );
        think(&mut review);
        assert_eq!(review.shown().moves()[start..], line);
        assert!(
            line.len() >= 3
                && matches!(review.notice(), Notice::Demonstration(it, _) if it == lesson)
        );
    }
    assert_eq!(moves(study(&review).main()), TWO_CHARIOTS);
    send(&mut review, Command::Return);
    assert!(matches!(review.notice(), Notice::Fault(..)) && review.shown().moves().len() == 3);
}

#[test]
fn a_step_by_the_player_stops_a_line_that_is_playing() {
    let mut review = reviewed();
    tell(&mut review, StudyCommand::NextMistake);
    tell(&mut review, StudyCommand::Demonstrate(MistakeLine::Better));
    assert_eq!(review.engine_request(), Some(EngineRequest::LongPause));
    send(&mut review, Command::Seek(Seek::Next));
    assert_eq!((review.engine_request(), review.shown().moves().len()), (None, 3));
    assert_eq!(review.shown().moves()[2], study(&review).mistake().unwrap().2.better[0]);
}

#[test]
fn a_review_that_reports_as_it_goes_is_not_started_again() {
    let mut review = Activity::study(&Record::from(reviewed().line()));
    let request = review.engine_request();
    let Some(EngineRequest::Advice(job)) = &request else { panic!() };
    let reports = std::cell::RefCell::new(Vec::new());
    job.run_reporting(&mut None, &|| false, &|report| reports.borrow_mut().push(report));
    for (count, report) in (1..).zip(reports.into_inner()) {
        send(&mut review, Command::Reply(Reply::Searched(Some(report))));
        send(&mut review, Command::Seek(Seek::Next));
        assert_eq!(
            (study(&review).analysis().unwrap().answers().len(), &review.engine_request()),
            (count, &request)
        );
    }
}

#[test]
fn the_drill_refuses_bad_moves_with_a_reason_and_takes_several_good_ones() {
    let mut drill = study(&reviewed()).drill().unwrap();
    let asked = drill.clone();
    let place =
        |it: &Activity| it.as_attempt().map(|it| (it.index() + 1, it.exercises().len())).unwrap();
    assert_eq!((place(&drill), moves(drill.line())), ((1, 2), "a4b4 c7c6".into()));
    for bad in ["a1a6", "a1a7"] {
        play(&mut drill, bad);
        think(&mut drill);
        assert!(
            matches!(drill.notice(), Notice::Refuted(Refutation::Because(Reason::Allows(_)))),
            "{bad}"
        );
        assert!(moves(drill.shown()).starts_with(&format!("a4b4 c7c6 {bad} ")));
        send(&mut drill, Command::Act(Side::Cho, Action::TakeBack));
        assert_eq!((drill.line(), drill.mover()), (asked.line(), Some(Side::Cho)));
    }
    let solves = |mv: &&Move| {
        let mut drill = asked.clone();
        send(&mut drill, Command::Move(**mv));
        think(&mut drill);
        drill.as_attempt().unwrap().is_solved()
    };
    let good = asked.board().moves.iter().filter(solves).count();
    assert!((2..asked.board().moves.len() - 2).contains(&good), "{good}");

    send(&mut drill, Command::Hint);
    let Notice::Hint(Some(best), _) = drill.notice() else { panic!() };
    send(&mut drill, Command::Move(best));
    assert_eq!(drill.notice(), Notice::Solved { is_best: true });
    for _ in 0..2 {
        send(&mut drill, Command::NextExercise);
        assert_eq!((place(&drill), drill.line().moves().len()), ((2, 2), 6));
    }
}
