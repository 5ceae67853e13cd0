//! Wrong answers, hints and the coach, with the real engine.

use super::*;
use crate::learn::Exercise;
use janggi_engine::explanation::Reason;

/// Cho's chariot can take a horse, or a soldier that a soldier protects.
const FREE_HORSE: &str = "win\t\te5a5\t3a1a3/5k3/9/9/7p1/n3R2p1/9/9/3K5/3A1A3 w";
const MATE_IN_1: &str = "mate\t\ti5i10\t4k4/R8/9/9/9/8R/9/9/9/3K5 w";

fn attempt(text: &str) -> Activity {
    let exercise = Exercise::parse(text).unwrap();
    Activity::attempt(exercise.course(), [exercise].into(), 0).unwrap()
}

/// Meets one request with the real engine, and returns what came of it.
fn step(activity: &mut Activity) -> Vec<Event> {
    let reply = match activity.engine_request().unwrap() {
        EngineRequest::Turn(job) | EngineRequest::Advice(job) => {
            Reply::Searched(Some(job.run(&|| false)))
        }
        _ => Reply::Paused,
    };
    send(activity, Command::Reply(reply))
}

#[test]
fn a_wrong_answer_stays_on_the_board_while_it_is_refuted() {
    let mut puzzle = attempt(FREE_HORSE);
    let asked = puzzle.clone();
    play(&mut puzzle, "e5h5");
    assert_eq!((moves(puzzle.shown()), puzzle.notice()), ("e5h5".into(), Notice::Thinking));
    assert!(matches!(step(&mut puzzle)[..], [Event::Missed, Event::Failed(_)]));
    assert!(matches!(puzzle.notice(), Notice::Refuted(Refutation::Because(Reason::Allows(_)))));
    assert_eq!(puzzle.board().marks, [Mark::Warning("h6h5".parse().unwrap())]);
    // An unsteady second tap must not wipe it away.
    send(&mut puzzle, Command::Touch("h5".parse().unwrap()));
    think(&mut puzzle);
    assert_eq!((moves(puzzle.shown()), puzzle.board().movable), ("e5h5 h6h5".into(), None));
    assert!(matches!(puzzle.notice(), Notice::Refuted(_)));
    let retry = offer(&puzzle, "retry").unwrap();
    send(&mut puzzle, retry);
    assert_eq!((puzzle.board(), puzzle.notice()), (asked.board(), Notice::Task));
    assert!(matches!(send(&mut puzzle, Command::Type("e5a5".into()))[..], [_, Event::Solved(_)]));
}

#[test]
fn no_wrong_answer_gives_the_solution_away_and_each_is_answered_on_the_board() {
    for text in [FREE_HORSE, MATE_IN_1] {
        let asked = attempt(text);
        let exercise = asked.as_attempt().unwrap().exercise();
        for mv in asked.board().moves.into_iter().step_by(3) {
            let mut puzzle = asked.clone();
            send(&mut puzzle, Command::Act(Side::Cho, Action::Play(mv)));
            think(&mut puzzle);
            match puzzle.notice() {
                Notice::Solved { .. } => assert!(exercise.accepts(asked.line(), mv)),
                Notice::Refuted(Refutation::Because(reason)) => {
                    assert!(!matches!(reason, Reason::Misses(_) | Reason::Neglects(_)))
                }
                Notice::Refuted(_) => assert_eq!(puzzle.shown().moves().len(), 2, "{mv}"),
                Notice::Missed => assert_eq!(puzzle.shown(), asked.shown()),
                other => panic!("{mv} {other:?}"),
            }
        }
    }
}

#[test]
fn puzzles_and_their_hints_work_without_the_engine() {
    let mut puzzle = attempt(MATE_IN_1);
    play(&mut puzzle, "i5i6");
    send(&mut puzzle, Command::Reply(Reply::Searched(None)));
    think(&mut puzzle);
    assert_eq!(puzzle.notice(), Notice::Refuted(Refutation::Escape));
    assert_eq!(puzzle.shown().moves().len(), 2);

    let mut puzzle = attempt(FREE_HORSE);
    send(&mut puzzle, Command::Hint);
    send(&mut puzzle, Command::Reply(Reply::Searched(None)));
    assert_eq!(puzzle.notice(), Notice::Hint("e5a5".parse().ok(), None));
}

#[test]
fn a_hint_says_why_and_makes_its_puzzle_come_back() {
    for mut activity in [attempt(FREE_HORSE), attempt(MATE_IN_1), against_computer(Side::Cho)] {
        let events = send(&mut activity, Command::Hint);
        assert_eq!(matches!(events[..], [Event::Failed(_)]), activity.as_attempt().is_some());
        think(&mut activity);
        assert!(matches!(activity.notice(), Notice::Hint(Some(_), Some(_))));
    }
}

#[test]
fn the_tutorial_shows_a_wrong_move_and_takes_it_back_by_itself() {
    let mut lesson = attempt("general-1");
    play(&mut lesson, "e2f2");
    assert_eq!((moves(lesson.shown()), lesson.notice()), ("e2f2".into(), Notice::Missed));
    assert_eq!(lesson.engine_request(), Some(EngineRequest::LongPause));
    step(&mut lesson);
    assert_eq!((lesson.shown().moves().len(), lesson.notice()), (0, Notice::Missed));
}

#[test]
fn the_coach_shows_the_threat_before_the_move_is_made_and_only_at_the_first_levels() {
    let (coached, mv) =
        (Preferences { coach: true, ..Default::default() }, "a1a6".parse().unwrap());
    let try_it = |players, preferences| {
        let mut game = Game::new(RuleSet::Federation, Position::default());
        "a4b4 c7c6".split(' ').for_each(|mv| game.play(mv.parse().unwrap()).unwrap());
        let mut activity = Activity::play(Table::playing(game), players);
        activity.apply(Command::Move(mv), preferences);
        activity
    };
    let against = |number| Players::against(Player::Computer(level(number)), Side::Cho);
    for (players, preferences) in
        [(against(4), coached), (Players::ONE_DEVICE, coached), (against(1), Default::default())]
    {
        assert_eq!(try_it(players, preferences).line().moves().len(), 3);
    }
    let warned = try_it(against(3), coached);
    assert!(matches!(warned.notice(), Notice::Warning(_)) && warned.engine_request().is_none());
    assert_eq!(warned.board().marks, [Mark::Warning("a7a6".parse().unwrap())]);
    assert_eq!((warned.shown().moves().len(), warned.line().moves().len()), (3, 2));
    for (label, length) in [("take-back", 2), ("move-anyway", 3)] {
        let mut game = warned.clone();
        game.apply(offer(&warned, label).unwrap(), coached);
        assert_eq!((game.shown(), game.line().moves().len()), (game.line(), length));
    }
}
