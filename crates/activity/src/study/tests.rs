//! Guess the move, and autoplay.

use super::*;
use crate::{Activity, Command, Preferences};
use janggi_records::{Nag, Reader};

const LESSON: &str = "{Open a file.} 1. a4b4 {Now the chariot is free.} (1. i4i5 {Too slow.}) \
    a7b7 {Take what hangs.} 2. a1a10 {A whole chariot.} 1-0";

fn record(text: &str) -> Record {
    Reader::new(text.into()).next().unwrap().unwrap()
}

fn line(moves: &str) -> Vec<Move> {
    moves.split_whitespace().map(|mv| mv.parse().unwrap()).collect()
}

fn play(study: &mut Study, mv: &str) -> Vec<Event> {
    study.play(mv.parse().unwrap())
}

fn guessing(text: &str) -> Study {
    Study::of_record(&record(text).into_guess())
}

#[track_caller]
fn assert_at(study: &Study, moves: &str, stage: GuessStage, note: &str) {
    let state = (study.place(), study.guess_stage(), study.annotation().note());
    assert_eq!(state, (&line(moves)[..], Some(stage), note.to_owned()));
}

#[test]
fn the_move_is_accepted_the_reply_follows_and_the_line_ends() {
    let mut study = guessing(LESSON);
    assert_at(&study, "", GuessStage::Asking, "Open a file.");
    assert_eq!((study.pause(), study.apply(StudyCommand::GoOn)), (None, Vec::new()));
    play(&mut study, "a4b4");
    assert_at(&study, "a4b4", GuessStage::Replying, "Now the chariot is free.");
    assert!(study.mover().is_none() && play(&mut study, "a7b7").is_empty());
    study.apply(StudyCommand::GoOn);
    assert_at(&study, "a4b4 a7b7", GuessStage::Asking, "Take what hangs.");
    assert_eq!(study.last_guess(), Some(Guess::Right));
    assert_eq!(study.last_answer().unwrap(), line("a4b4"));
    study.apply(StudyCommand::ShowAnswer);
    assert_at(&study, "a4b4 a7b7 a1a10", GuessStage::Finished, "A whole chariot.");
    assert_eq!((study.last_guess(), study.last_answer()), (Some(Guess::Told), Some(study.place())));
    assert!(study.pause().is_none() && study.apply(StudyCommand::ShowAnswer).is_empty());
    study.apply(StudyCommand::Guess(true));
    assert_at(&study, "", GuessStage::Asking, "Open a file.");
    assert!(study.line().moves().is_empty());
}

#[test]
fn a_wrong_move_is_shown_and_taken_back_and_a_side_line_stays_with_its_note() {
    let mut study = guessing(LESSON);
    assert!(matches!(play(&mut study, "a1a9")[..], [Event::Refused(..)]));
    assert_eq!(play(&mut study, "c4c5"), [Event::Looked, Event::Missed]);
    assert_at(&study, "c4c5", GuessStage::Trying, "");
    assert_eq!(study.apply(StudyCommand::GoOn), [Event::TookBack]);
    assert_at(&study, "", GuessStage::Asking, "Open a file.");
    assert_eq!(study.last_guess(), Some(Guess::Wrong));
    play(&mut study, "i4i5");
    assert_at(&study, "i4i5", GuessStage::Trying, "Too slow.");
    assert_eq!((study.last_guess(), study.pause()), (Some(Guess::SideLine), None));
    study.return_to_main_line();
    assert_at(&study, "", GuessStage::Asking, "Open a file.");
    assert_eq!(study.last_guess(), None);
}

#[test]
fn no_command_tells_what_is_coming_or_changes_the_record() {
    use StudyCommand::*;
    let mut study = Study::of_record(&record(LESSON));
    study.apply(Note(Vec::new(), "Find it.".into()));
    study.apply(Engine(true));
    let (before, revision) = (study.record().clone(), study.revision());
    study.apply(Guess(true));
    let [a1, a4] = ["a1", "a4"].map(|point| point.parse().unwrap());
    for command in [
        GoTo(line("a4b4 a7b7")),
        GoTo(line("i4i5")),
        GoToMove(2),
        NextSideLine,
        NextMistake,
        ShowSummary,
        Engine(true),
        Solve { checks_only: false },
        Autoplay(true),
        GoOn,
        Undo,
        Note(Vec::new(), "x".into()),
        Mark(Nag(1)),
        Result(None),
        Draw(a1, a4),
    ] {
        study.apply(command);
        study.seek(Seek::Next);
        study.seek(Seek::Last);
        assert_at(&study, "", GuessStage::Asking, "Find it.");
        assert!(study.line().moves().is_empty() && study.analysis().is_none());
        assert!(!study.has_task() && !study.shows_summary() && study.pause().is_none());
    }
    assert_eq!(study.annotation().shapes.len(), 1);
    play(&mut study, "c4c5");
    study.apply(Guess(false));
    assert_eq!((study.record(), study.revision()), (&before, revision));
    assert!(study.place().is_empty() && study.annotation().shapes.is_empty());
    assert!(study.can_undo() && study.has_task() && study.line().moves().len() == 3);
}

#[test]
fn earlier_moves_can_be_looked_at_and_another_copy_resumes_without_the_answer() {
    let mut study = guessing(LESSON);
    play(&mut study, "a4b4");
    study.apply(StudyCommand::GoOn);
    study.seek(Seek::First);
    assert_at(&study, "", GuessStage::LookingBack, "Open a file.");
    assert!(study.mover().is_none() && study.pause().is_none());
    study.seek(Seek::Last);
    play(&mut study, "a1a2");
    let mut copy = Study::of_record(&record(LESSON));
    copy.apply(study.resumption());
    assert_at(&copy, "a4b4 a7b7", GuessStage::Asking, "Take what hangs.");
    assert_eq!((copy.line().moves(), copy.guessed_from()), (copy.place(), Some(Vec::new())));
}

#[test]
fn guessing_begins_where_the_board_is_or_else_at_the_start() {
    let text = "1. a4b4 (1. i4i5 i7i6 2. i5i6) a7b7 *";
    for (place, from, answer) in
        [("a4b4", "a4b4", "a7b7"), ("i4i5", "i4i5", "i7i6"), ("a4b4 a7b7", "", "a4b4")]
    {
        let opened = Record { opens_at: line(place), ..record(text) };
        let mut by_hand = Study::of_record(&opened);
        by_hand.apply(StudyCommand::Guess(true));
        for mut study in [by_hand, Study::of_record(&opened.into_guess())] {
            assert_at(&study, from, GuessStage::Asking, "");
            assert_eq!(study.record().tag(tag::GUESS), None);
            play(&mut study, answer);
            assert_eq!(study.last_guess(), Some(Guess::Right));
        }
    }
    let position = Record::new(Default::default()).into_guess();
    assert_eq!(Study::of_record(&position).guess_stage(), None);
}

#[test]
fn autoplay_waits_longer_at_a_note_and_ends_with_the_line() {
    let text = "1. a4b4 a7b7 {Short.} 2. c4c5 {A note that takes longer to read.} c7c6 *";
    let mut study = Study::of_record(&record(text));
    study.apply(StudyCommand::Autoplay(true));
    let mut pauses = Vec::new();
    while let Some(pause) = study.pause() {
        pauses.push(pause);
        assert!(study.has_task());
        study.apply(StudyCommand::GoOn);
    }
    assert!(matches!(pauses[..], [a, b, c] if a < b && b < c), "{pauses:?}");
    assert!(study.place().len() == 4 && !study.is_autoplaying());
    study.apply(StudyCommand::Autoplay(true));
    assert!(study.place().is_empty() && study.is_autoplaying());
}

#[test]
fn any_step_or_edit_stops_autoplay() {
    for command in [
        Command::Seek(Seek::Next),
        Command::Seek(Seek::Previous),
        Command::Move("i7i6".parse().unwrap()),
        Command::Study(StudyCommand::Mark(Nag(1))),
        Command::Study(StudyCommand::Pen(true)),
        Command::Study(StudyCommand::Guess(true)),
        Command::Study(StudyCommand::Autoplay(false)),
    ] {
        let mut activity = Activity::study(&record(LESSON));
        for (command, is_on) in
            [(Command::Study(StudyCommand::Autoplay(true)), true), (command, false)]
        {
            activity.apply(command, Preferences::default());
            assert_eq!(activity.as_study().unwrap().is_autoplaying(), is_on);
        }
    }
}

#[test]
fn an_arrow_that_is_the_answer_is_hidden_until_the_move_is_found() {
    let mut study = guessing("{[%cal Ga4b4,Ra10a4]} 1. a4b4 *");
    let starts = |study: &Study| {
        Vec::from_iter(study.annotation().shapes.iter().map(|it| it.from.to_string()))
    };
    assert_eq!(starts(&study), ["a10"]);
    play(&mut study, "a4b4");
    study.seek(Seek::First);
    assert_eq!(starts(&study), ["a4", "a10"]);
}
