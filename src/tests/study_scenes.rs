//! The ways to a study's states, the editor and a challenge, for `scenes`.

use super::MATE;
use super::harness::{Harness, point};
use super::scenes::{Ways, way};
use crate::dialog_queue::Dialog;
use crate::navigation::Go;
use crate::screens::review::tools::{OpenPane, Pane};
use janggi_activity::learn::Course;
use janggi_activity::{Activity, Command, EditorCommand, Reply, Seek, StudyCommand, Tool};
use janggi_engine::score::WIN;
use janggi_records::{MAX_NOTE, Nag, Record, tag};
use janggi_rules::{Piece, Position, Role, RuleSet, Setup, Side};

fn play(game: &mut Harness, moves: &str) {
    for mv in moves.split(' ') {
        game.run(Command::Move(mv.parse().unwrap()));
    }
}

/// The first move has a note, two marks and an arrow, and the side lines go five deep.
pub fn annotated(game: &mut Harness) {
    game.run(Go::board(Activity::study(&Record::new(Position::default()))));
    play(game, "a4a5");
    let note = "An edge soldier goes first, which opens the chariot's file. ".repeat(4);
    game.run(StudyCommand::Note(vec!["a4a5".parse().unwrap()], note));
    let pairs = [("a7a6", "i7i6"), ("c4c5", "g4g5"), ("c7c6", "g7g6"), ("e4e5", "i4i5")];
    for (first, second) in pairs.into_iter().chain([("b10c8", "h10g8")]) {
        play(game, first);
        game.run(Command::Seek(Seek::Previous));
        play(game, second);
    }
    game.run(StudyCommand::Mark(Nag(5)));
    game.run(StudyCommand::Mark(Nag(19)));
    game.run(StudyCommand::Draw(point("a1"), point("a4")));
}

fn answer(game: &mut Harness, answer: serde_json::Value) {
    game.run(Command::Reply(Reply::Searched(serde_json::from_value(answer).ok())));
}

fn with_engine(game: &mut Harness, score: i32) {
    game.run(Go::board(Activity::study(&Record::new(Position::default()))));
    game.run(OpenPane(Some(Pane::Engine)));
    let line = serde_json::json!([score, MATE.split(' ').collect::<Vec<_>>()]);
    answer(
        game,
        serde_json::json!({ "depth": 24, "lines": [line, line, line], "is_partial": true }),
    );
}

fn overlong_note(game: &mut Harness) {
    annotated(game);
    game.run(StudyCommand::Note(Vec::new(), "x".repeat(MAX_NOTE + 1)));
}

pub fn to_review() -> Ways {
    super::class_scenes::to_review(way("annotated", annotated))
        .add("pen", |game| {
            annotated(game);
            game.run(StudyCommand::Pen(true));
        })
        .add("engine", |game| with_engine(game, -1234))
        .reworded([WIN - 5, 40 - WIN], with_engine)
        .reworded(["overlong note"], |game, _| overlong_note(game))
}

pub fn to_dialog(dialog: Dialog) -> Ways {
    way("in a study", move |game| {
        annotated(game);
        game.run(dialog.clone());
    })
}

pub fn to_note() -> Ways {
    to_dialog(Dialog::Note(vec!["a4a5".parse().unwrap()])).reworded(["overlong"], |game, _| {
        overlong_note(game);
        game.run(Dialog::Note(Vec::new()));
    })
}

fn solving(game: &mut Harness, found: serde_json::Value) {
    game.run(Go::board(Activity::study(&Record::new(Position::default()))));
    game.run(Dialog::Solve);
    game.run(StudyCommand::Solve { checks_only: true });
    answer(game, found);
}

pub fn to_solver() -> Ways {
    to_dialog(Dialog::Solve)
        .add("running", |game| {
            solving(game, serde_json::json!({ "depth": 12, "nodes": 1 << 30, "is_partial": true }));
        })
        .add("solved", |game| {
            let line: Vec<&str> = MATE.split(' ').collect();
            solving(game, serde_json::json!({ "lines": [[WIN - 5, line]] }));
        })
}

fn edit(game: &mut Harness, fen: &str) {
    game.run(Go::board(Activity::editor(RuleSet::Traditional, Setup::from_fen(fen).unwrap())));
}

pub fn to_editor() -> Ways {
    let others = [
        "9/9/9/9/9/9/9/9/4K4/9 w",
        "9/4k4/9/9/9/9/9/9/4K4/BBB6 w",
        "9/4k4/9/9/9/9/9/9/9/K8 w",
        "9/4k4/9/9/9/4R4/9/9/3K5/9 w",
        "R3k4/R8/9/9/9/9/9/9/3K5/9 b",
    ];
    let tools = [Tool::Remove, Tool::Place(Piece::new(Side::Han, Role::Elephant))];
    way("plain", |game| edit(game, &Position::default().to_string()))
        .reworded(others, edit)
        .reworded(tools, |game, tool| {
            edit(game, &Position::default().to_string());
            game.run(EditorCommand::Use(tool));
        })
}

pub fn over_editor(dialog: Dialog) -> Ways {
    way("over the editor", move |game| {
        edit(game, &Position::default().to_string());
        game.run(dialog.clone());
    })
}

/// Of the first built-in mate in two.
pub fn problem(stipulation: &str) -> Record {
    let start = *super::learning::puzzles(Course::MateIn(2))[0].game().position();
    let tags = vec![(tag::STIPULATION.to_owned(), stipulation.to_owned())];
    Record { tags, ..Record::new(start) }
}

pub fn to_challenge() -> Ways {
    let begin = |game: &mut Harness| game.run(Go::board(Activity::open(&problem("#12 checks"))));
    way("plain", begin).reworded(["quiet", "no mate", "defending", "escaped"], |game, stage| {
        let record = problem(if stage == "quiet" { "#2 checks" } else { "#2" });
        game.run(Go::board(Activity::open(&record)));
        game.run(if stage == "no mate" {
            Command::Hint
        } else {
            Command::Move(record.start().pass())
        });
        let reply = record.start().after(record.start().pass()).pass().to_string();
        match stage {
            "no mate" => answer(game, serde_json::json!({})),
            "escaped" => answer(game, serde_json::json!({ "best": reply })),
            _ => {}
        }
    })
}
