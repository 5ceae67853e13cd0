//! The editor, the engine's lines, the solver, and the problems that it sets.

use super::*;
use crate::learn::{Course, Puzzles};
use janggi_engine::mate::Stipulation;
use janggi_records::tag;
use janggi_rules::{FenError, Piece, Role};

fn point(text: &str) -> Point {
    text.parse().unwrap()
}

fn place(editor: &mut Activity, side: Side, role: Role, at: &str) {
    send(editor, Command::Editor(EditorCommand::Use(Tool::Place(Piece::new(side, role)))));
    send(editor, Command::Touch(point(at)));
}

#[test]
fn the_editor_says_why_its_board_is_no_position_until_it_is_one() {
    let mut editor = Activity::editor(RuleSet::NoBikjang, Position::default().into());
    send(&mut editor, Command::Editor(EditorCommand::Clear));
    place(&mut editor, Side::Cho, Role::Guard, "a1");
    assert_eq!(editor.notice(), Notice::NotAPosition(FenError::OutsidePalace(point("a1"))));
    assert_eq!(editor.board().marks, [Mark::Obstacle(point("a1"))]);
    place(&mut editor, Side::Cho, Role::Chariot, "a1");
    play(&mut editor, "a1a9");
    assert_eq!(editor.notice(), Notice::NotAPosition(FenError::OpponentInCheck));
    send(&mut editor, Command::Editor(EditorCommand::Turn(Side::Han)));
    place(&mut editor, Side::Cho, Role::General, "d1");
    let record = editor.record();
    assert_eq!(record.start().to_string(), "9/R3k4/9/9/9/9/9/9/9/3K5 b");
    assert_eq!(record.rules, RuleSet::NoBikjang);
    send(&mut editor, Command::Editor(EditorCommand::Remove(point("e9"))));
    assert_eq!(editor.notice(), Notice::NotAPosition(FenError::NoGeneral(Side::Han)));
    send(&mut editor, Command::Editor(EditorCommand::Undo));
    assert_eq!(editor.record(), record);
}

/// Meets the need with the real engine.
fn think(activity: &mut Activity) {
    let Some(EngineRequest::Turn(job) | EngineRequest::Advice(job)) = activity.engine_request()
    else {
        panic!("no search")
    };
    send(activity, Command::Reply(Reply::Searched(Some(job.run(&|| false)))));
}

fn mate_in(length: u32) -> Position {
    let puzzles = Puzzles::parse(include_bytes!("../../../../assets/puzzles.tsv")).unwrap();
    *puzzles.of(Course::MateIn(length))[0].game().position()
}

fn solved(start: Position) -> Activity {
    let mut activity = Activity::study(&Record::new(start));
    send(&mut activity, Command::Study(StudyCommand::Solve { checks_only: false }));
    think(&mut activity);
    activity
}

#[test]
fn a_solution_joins_the_tree_and_ends_in_mate() {
    let mut activity = solved(mate_in(3));
    send(&mut activity, Command::Study(StudyCommand::ShowSolution));
    assert_eq!((activity.shown().moves().len(), activity.line().moves().len()), (1, 5));
    send(&mut activity, Command::Seek(Seek::Last));
    assert!(activity.board().is_checkmate);
}

#[test]
fn a_problem_is_defended_by_the_computer_and_a_wrong_move_is_taken_back() {
    let problem = solved(mate_in(3)).as_study().unwrap().problem().unwrap();
    assert_eq!((problem.tag(tag::STIPULATION), problem.moves()), (Some("#3"), &[][..]));
    let mut challenge = Activity::open(&problem);
    let side = problem.start().turn();
    send(&mut challenge, Command::Move(problem.start().pass()));
    think(&mut challenge);
    assert_eq!((challenge.notice(), challenge.mover()), (Notice::Escaped, None));
    send(&mut challenge, Command::Act(side, Action::TakeBack));
    for left in (0..3).rev() {
        send(&mut challenge, Command::Hint);
        think(&mut challenge);
        let Notice::Hint(Some(mv), Some(_)) = challenge.notice() else { panic!("no hint") };
        send(&mut challenge, Command::Move(mv));
        if left > 0 {
            think(&mut challenge);
            assert_eq!(challenge.notice(), Notice::GoOn);
        }
    }
    assert_eq!(
        (challenge.notice(), challenge.line().moves().len()),
        (Notice::Solved { is_best: true }, 5)
    );
}

#[test]
fn a_stipulation_that_makes_no_sense_opens_as_a_study() {
    for text in ["#0", "#51", "#-1", "h#2", "#2 always", ""] {
        let tags = vec![(tag::STIPULATION.to_owned(), text.to_owned())];
        assert!(Activity::open(&Record { tags, ..Record::new(mate_in(2)) }).as_study().is_some());
    }
    let stipulation = Stipulation { moves: 17, checks_only: true };
    assert_eq!(Stipulation::parse(&stipulation.to_string()), Some(stipulation));
}

#[test]
fn the_engine_follows_the_board_and_is_silent_where_it_would_be_help() {
    let mut activity = Activity::study(&Record::new(Position::default()));
    send(&mut activity, Command::Study(StudyCommand::Engine(true)));
    let Some(EngineRequest::Advice(job)) = activity.engine_request() else { panic!("no search") };
    let reports = std::cell::RefCell::new(Vec::new());
    job.run_reporting(&mut None, &|| reports.borrow().len() == 2, &|it| {
        reports.borrow_mut().push(it)
    });
    for report in reports.take() {
        send(&mut activity, Command::Reply(Reply::Searched(Some(report))));
        assert_eq!(activity.engine_request(), Some(EngineRequest::Advice(job.clone())));
    }
    let lines = activity.as_study().unwrap().lines().unwrap();
    assert_eq!((lines.depth, lines.lines().count()), (6, 3));
    play(&mut activity, "a4a5");
    assert!(activity.as_study().unwrap().lines().is_none());
    assert!(activity.engine_request().is_some_and(|request| request != EngineRequest::Advice(job)));

    send(&mut activity, Command::AllowHelp(false));
    send(&mut activity, Command::Study(StudyCommand::Solve { checks_only: true }));
    assert_eq!(activity.engine_request(), None);
}

#[test]
fn an_unfinished_online_game_gets_no_engine() {
    let state = started(Players::against(Player::Remote, Side::Cho)).game_state().unwrap();
    let mut review = Activity::review(OwnGame { state, saved: None, notes: None });
    send(&mut review, Command::Study(StudyCommand::Engine(true)));
    assert_eq!(review.engine_request(), None);
}
