//! Side lines, notes, marks and shapes, with undo.

use fastrand::Rng;

use super::*;
use janggi_records::{Cause, Colour, MAX_NOTE, Nag, Verdict, tag};

fn line(text: &str) -> Vec<Move> {
    text.split_whitespace().map(|mv| mv.parse().unwrap()).collect()
}

fn edit(activity: &mut Activity, command: StudyCommand) -> Vec<Event> {
    send(activity, Command::Study(command))
}

fn go(activity: &mut Activity, place: &str) {
    edit(activity, StudyCommand::GoTo(line(place)));
}

fn study(activity: &Activity) -> &Study {
    activity.as_study().unwrap()
}

/// A finished game, with two side lines at the second move and one inside the first of those.
fn branched() -> Activity {
    let mut record = Record { result: Some(Verdict::Drawn), ..Record::new(Position::default()) };
    for mv in line("a4a5 a7a6 i4i5") {
        record.push(mv).unwrap();
    }
    let mut activity = Activity::study(&record);
    for moves in ["a4a5 i7i6 c4c5 c7c6", "a4a5 i7i6 g4g5", "a4a5 e7e6", "a4a5 a7a6 i4i5 g7g6"] {
        go(&mut activity, "");
        play(&mut activity, moves);
    }
    activity
}

/// A row a line, with a `>` for each level, and a `+` where a side line begins.
fn listed(activity: &Activity) -> String {
    let tree = &study(activity).record().tree;
    let row = |row: MoveRow| {
        let name = |node| tree.link(node).unwrap().1.to_string();
        let moves = row.moves.map(|node| node.map_or("..".to_owned(), name)).join(" ");
        format!("{}{}{moves}", ">".repeat(row.depth), if row.begins_line { "+" } else { "" })
    };
    study(activity).rows().into_iter().map(row).collect::<Vec<_>>().join(" | ")
}

#[test]
fn side_lines_are_listed_after_the_move_that_they_replace() {
    let expected = "a4a5 a7a6 | >+.. i7i6 | >c4c5 .. | >>+g4g5 .. | >.. c7c6 | >+.. e7e6 \
        | i4i5 .. | >+.. g7g6";
    assert_eq!(listed(&branched()), expected);
}

#[test]
fn every_side_line_is_reached_without_a_pointer() {
    let mut activity = branched();
    go(&mut activity, "a4a5");
    let visits = [(); 5].map(|()| {
        edit(&mut activity, StudyCommand::NextSideLine);
        study(&activity).place().last().unwrap().to_string()
    });
    assert_eq!(visits, ["i7i6", "g4g5", "e7e6", "g7g6", "i7i6"]);
}

#[test]
fn promoting_goes_up_one_level_at_a_time() {
    let mut activity = branched();
    go(&mut activity, "a4a5 i7i6 g4g5");
    edit(&mut activity, StudyCommand::Promote);
    assert!(listed(&activity).starts_with("a4a5 a7a6 | >+.. i7i6 | >g4g5 .. | >>+c4c5 c7c6"));
    edit(&mut activity, StudyCommand::Promote);
    assert_eq!(moves(study(&activity).main()), "a4a5 i7i6 g4g5");
    assert_eq!(study(&activity).record().tree.move_count(), 9);
}

#[test]
fn a_deleted_line_comes_back_with_its_notes_and_in_its_place() {
    let mut activity = branched();
    edit(&mut activity, StudyCommand::Note(line("a4a5 i7i6 c4c5"), "Sharp.".to_owned()));
    go(&mut activity, "a4a5 i7i6");
    let before = activity.record();
    edit(&mut activity, StudyCommand::DeleteFromHere);
    assert_eq!((moves(activity.shown()), activity.record().tree.move_count()), ("a4a5".into(), 5));
    edit(&mut activity, StudyCommand::Undo);
    assert_eq!(activity.record(), before);
    edit(&mut activity, StudyCommand::Redo);
    assert_eq!(activity.record().tree.move_count(), 5);
}

#[test]
fn moves_from_a_bare_position_are_its_main_line() {
    let mut activity = Activity::study(&Record::new(Position::default()));
    play(&mut activity, "a4a5 a7a6 e2e2");
    assert_eq!(moves(study(&activity).main()), "a4a5 a7a6 e2e2");
}

#[test]
fn a_move_has_one_mark_of_each_kind_and_a_second_choice_takes_it_off() {
    let mut activity = branched();
    for nag in [14, 1, 4, 19] {
        edit(&mut activity, StudyCommand::Mark(Nag(nag)));
    }
    assert_eq!(study(&activity).annotation().nags, [Nag(4), Nag(19)]);
    edit(&mut activity, StudyCommand::Mark(Nag(4)));
    assert_eq!(study(&activity).annotation().nags, [Nag(19)]);
}

#[test]
fn drawing_a_shape_again_recolours_it_or_rubs_it_out() {
    let mut activity = branched();
    let draw = StudyCommand::Draw("a1".parse().unwrap(), "a3".parse().unwrap());
    let colours = |it: &Activity| it.board().shapes.iter().map(|it| it.colour).collect::<Vec<_>>();
    edit(&mut activity, draw.clone());
    edit(&mut activity, StudyCommand::NextColour);
    edit(&mut activity, draw.clone());
    assert_eq!(colours(&activity), [Colour::Red]);
    edit(&mut activity, draw);
    assert_eq!(colours(&activity), []);
}

#[test]
fn typing_is_one_step_of_undo_and_a_note_past_the_limit_changes_nothing() {
    let mut activity = branched();
    let here = study(&activity).place().to_vec();
    for text in ["G", "Go", "Good\r\nmove"] {
        edit(&mut activity, StudyCommand::Note(here.clone(), text.to_owned()));
    }
    edit(&mut activity, StudyCommand::Note(here, "가".repeat(MAX_NOTE + 1)));
    assert_eq!(activity.notice(), Notice::EditRefused(Cause::NoteTooLong));
    assert_eq!(study(&activity).comment().unwrap(), "Good\nmove");
    edit(&mut activity, StudyCommand::Undo);
    assert_eq!(activity.record(), branched().record());
}

#[test]
fn someone_who_may_not_edit_can_only_look() {
    let mut activity = branched();
    let shared = FollowedStudy { record: activity.record(), place: None, may_edit: false };
    send(&mut activity, Command::FollowStudy(Box::new(shared)));
    let before = activity.record();
    play(&mut activity, "e4e5");
    for command in [StudyCommand::DeleteFromHere, StudyCommand::Undo, StudyCommand::Mark(Nag(1))] {
        edit(&mut activity, command);
    }
    assert_eq!((activity.record(), activity.board().ink), (before, None));
}

fn any_edit(activity: &Activity, random: &mut Rng) -> Command {
    let tree = &study(activity).record().tree;
    let nodes: Vec<_> = tree.subtree(janggi_records::GameTree::ROOT).collect();
    let place = tree.moves(random.choice(nodes).unwrap());
    let [from, to] = [(); 2].map(|()| Point::all().nth(random.usize(..4)).unwrap());
    let commands = [
        StudyCommand::GoTo(place.clone()),
        StudyCommand::GoTo(place.clone()),
        StudyCommand::Note(place, random.u8(..3).to_string()),
        StudyCommand::Mark(Nag(random.u8(1..7))),
        StudyCommand::Draw(from, to),
        StudyCommand::Promote,
        StudyCommand::MakeMainLine,
        StudyCommand::DeleteFromHere,
        StudyCommand::Tag(tag::EVENT, random.u8(..3).to_string()),
        StudyCommand::NextSideLine,
        StudyCommand::Undo,
        StudyCommand::Redo,
    ];
    match random.choice(activity.board().moves).filter(|_| random.bool()) {
        Some(mv) => Command::Move(mv),
        None => Command::Study(random.choice(commands).unwrap()),
    }
}

#[test]
fn any_edits_are_listed_whole_reach_a_copy_and_undo_to_the_start() {
    for seed in 0..200 {
        let (mut random, start) = (Rng::with_seed(seed), branched().record());
        let (mut activity, mut copy) =
            (Activity::study(&start), study(&branched()).record().clone());
        let original = copy.clone();
        for _ in 0..120 {
            let command = any_edit(&activity, &mut random);
            for event in send(&mut activity, command) {
                if let Event::Edited(edits) = event {
                    copy.edit(&edits).unwrap();
                }
            }
            let listed = study(&activity).rows().into_iter().flat_map(|row| row.moves).flatten();
            assert_eq!(
                (listed.count(), study(&activity).record()),
                (copy.tree.move_count(), &copy)
            );
            assert!(activity.line().moves().starts_with(study(&activity).place()), "seed {seed}");
        }
        while study(&activity).can_undo() {
            edit(&mut activity, StudyCommand::Undo);
        }
        assert_eq!(study(&activity).record(), &original, "seed {seed}");
    }
}

#[test]
fn a_main_line_with_another_end_has_no_result_until_it_is_the_original_again() {
    for command in [StudyCommand::DeleteFromHere, StudyCommand::Promote, StudyCommand::MakeMainLine]
    {
        let mut activity = branched();
        edit(&mut activity, StudyCommand::Tag(tag::RESULT_TEXT, "무승부".to_owned()));
        let original = study(&activity).record().clone();
        activity = activity.with_original(Some(original.clone()));
        go(&mut activity, "a4a5 i7i6 g4g5");
        edit(&mut activity, StudyCommand::DeleteFromHere);
        assert_eq!(study(&activity).result(), Some(Verdict::Drawn));
        let deletes = command == StudyCommand::DeleteFromHere;
        go(&mut activity, if deletes { "a4a5" } else { "a4a5 e7e6" });
        edit(&mut activity, command);
        let result = |it: &Activity| {
            (study(it).result(), study(it).record().tag(tag::RESULT_TEXT).is_some())
        };
        assert_eq!((result(&activity), study(&activity).is_changed()), ((None, false), true));
        if deletes {
            edit(&mut activity, StudyCommand::Undo);
        } else {
            go(&mut activity, "a4a5 a7a6 i4i5 g7g6");
            edit(&mut activity, StudyCommand::DeleteFromHere);
            edit(&mut activity, StudyCommand::MakeMainLine);
        }
        assert_eq!(result(&activity), (Some(Verdict::Drawn), true));
        let changed = study(&activity).record().clone();
        edit(&mut activity, StudyCommand::RestoreOriginal);
        assert!(*study(&activity).record() == original && !study(&activity).is_changed());
        edit(&mut activity, StudyCommand::Undo);
        assert_eq!(*study(&activity).record(), changed);
    }
}

#[test]
fn each_sitting_at_a_note_is_one_step_to_undo() {
    let mut activity = branched();
    for sitting in [["O", "One"], ["One, t", "One, two"]] {
        edit(&mut activity, StudyCommand::BeginTyping);
        for typed in sitting {
            edit(&mut activity, StudyCommand::Note(line("a4a5"), typed.to_owned()));
        }
    }
    for left in [vec![(1, "One".to_owned())], vec![]] {
        edit(&mut activity, StudyCommand::Undo);
        assert_eq!(study(&activity).record().comments(), left);
    }
}
