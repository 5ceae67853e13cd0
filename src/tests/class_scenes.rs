//! The ways to guessing, the board alone and named sets, for `scenes`.

use super::harness::Harness;
use super::scenes::{Ways, way};
use crate::dialog_queue::{Dialog, SetDialog, SetPart};
use crate::navigation::{Go, Screen};
use crate::platform::Saves;
use crate::sets::{SetAction, Sets};
use janggi_activity::{Command, Seek, StudyCommand};

pub const LESSON: &str = "[White \"Kim\"]\n[Black \"Lee\"]\n\n\
    {Which soldier opens a file for the chariot?} 1. a4b4 {Now the chariot is free.} \
    (1. i4i5 {That soldier blocks its own chariot.}) a7b7 {What is left hanging?} \
    2. a1a10 $3 {A whole chariot.} 1-0\n\n";
pub const NAME: &str = "Mondays at the club, lesson 12: chariots";

/// A study to guess, the same to look at, and a position.
pub fn receive_set(game: &mut Harness) {
    let position = "[FEN \"3k5/9/9/9/9/9/9/9/4K4/R7R w\"]\n\n{Mate in two.} *\n\n";
    let games = [&format!("[Guess \"0\"]\n{LESSON}"), LESSON, position];
    game.open(games.map(|it| format!("[Set \"{NAME}\"]\n{it}")).concat());
}

fn key(game: &Harness, index: usize) -> u64 {
    game.get::<Sets>().open().unwrap().items()[index].key
}

fn open_item(game: &mut Harness, index: usize) {
    receive_set(game);
    game.run(SetAction::Open(key(game, index)));
}

fn guess(game: &mut Harness, stage: &str) {
    open_item(game, 0);
    for step in stage.split_whitespace() {
        game.run(match step {
            "answer" => Command::Study(StudyCommand::ShowAnswer),
            "reply" => Command::Study(StudyCommand::GoOn),
            "back" => Command::Seek(Seek::Previous),
            typed => Command::Type(typed.to_owned()),
        });
    }
}

pub fn to_review(ways: Ways) -> Ways {
    let stages = ["c4c5", "a1a9", "a4b4", "a4b4 reply", "answer reply back"];
    ways.add("in a set", |game| open_item(game, 1))
        .reworded(["autoplay"], |game, _| {
            open_item(game, 1);
            game.run(StudyCommand::Autoplay(true));
        })
        .add("guessing", |game| guess(game, ""))
        .reworded(stages.map(|it| ("guessing", it)), |game, (_, stage)| guess(game, stage))
        .add("guessing a side line", |game| guess(game, "i4i5"))
        .add("guessing is over", |game| guess(game, "answer reply answer"))
        .add("board only", |game| {
            game.open(LESSON);
            game.choose("Board only");
        })
        .add("board only, not saved", |game| {
            game.fail_writes(Some(std::io::ErrorKind::StorageFull));
            game.open(LESSON);
            game.choose("Board only");
            game.play("i4i5");
            game.frames(2);
            assert!(game.get::<Saves>().is_failing());
        })
        .add("board only, guessing", |game| {
            guess(game, "a4b4 reply");
            game.choose("Board only");
        })
}

pub fn to_set() -> Ways {
    way("full", receive_set)
        .add("empty", |game| {
            receive_set(game);
            (0..3).for_each(|_| game.run(SetAction::Remove(key(game, 0))));
        })
        .reworded(["deleted"], |game, _| game.run(Go::To(Screen::Set)))
}

pub fn to_dialogs() -> Ways {
    let over_study = |dialog: SetDialog| {
        move |game: &mut Harness| {
            open_item(game, 1);
            game.run(Dialog::Set(dialog.clone()));
        }
    };
    let over_set = |game: &mut Harness, dialog: SetDialog| {
        receive_set(game);
        game.run(Dialog::Set(dialog));
    };
    way("hand out", over_study(SetDialog::HandOut))
        .add("choose", over_study(SetDialog::Choose(SetPart::Study)))
        .add("new", over_study(SetDialog::Name(Some(SetPart::Guess))))
        .add("added", |game| {
            open_item(game, 1);
            game.run(SetAction::Add(SetPart::Position, game.get::<Sets>().place.0));
        })
        .add("rename", move |game| over_set(game, SetDialog::Name(None)))
        .add("delete", move |game| over_set(game, SetDialog::Delete))
        .add("item", |game| {
            receive_set(game);
            game.run(Dialog::Set(SetDialog::Item(key(game, 1))));
        })
        .add("share", |game| {
            receive_set(game);
            game.run(SetAction::Share);
        })
        .reworded([SetDialog::Share { link: None, pgn: String::new() }], over_set)
}
