//! Pictures, animations and sheets, from the Export dialog to the file.

use bevy::prelude::*;

use super::harness::Harness;
use super::scenes::{Ways, way};
use super::{MATE, SKIRMISH};
use crate::dialog_queue::Dialog;
use crate::dialog_queue::MakeSheet;
use crate::navigation::Go;
use crate::platform::{self, FileSaved, MakePicture, PictureState, Quirks};
use janggi_activity::{Activity, Command};
use janggi_picture::art::PieceSet;
use janggi_picture::{Format, Job, MAX_POSITIONS, Notation};
use janggi_records::{Colour, Record, Shape};
use janggi_rules::{Move, Position, RuleSet};

const STUDY: &str = "[Event \"Lesson <1>\"]\n1. a1a2 {Where to? [%cal Ga2d2]} f10f9 \
    (1... a7a6 {A side line, with a note that is much longer than one row of the list has room for.} \
    2. a2d2) 2. a2d2 e9f10 3. d2d10! *";

/// What the platform was last asked for.
#[derive(Resource, Default)]
struct Asked(Option<Job>);

/// No picture is ever made.
fn with_fake_maker() -> Harness {
    let mut game = Harness::new();
    let listen = |mut jobs: MessageReader<MakePicture>, mut asked: ResMut<Asked>| {
        jobs.read().for_each(|MakePicture(job)| asked.0 = job.clone());
    };
    game.app.init_resource::<Asked>().add_systems(Last, listen);
    game
}

fn asked(game: &Harness) -> Job {
    game.get::<Asked>().0.clone().expect("nothing is being made")
}

fn export(game: &mut Harness, label: &str) {
    game.run(Dialog::Export);
    game.press(label);
}

fn tell(game: &mut Harness, state: PictureState) {
    game.app.insert_resource(state);
    game.frames(1);
}

fn moves(record: &Record) -> String {
    record.opens_at.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

fn shapes(record: &Record, moves: usize) -> &[Shape] {
    &record.tree.annotation(record.tree.nearest(&record.opens_at[..moves])).shapes
}

pub fn to_picture() -> Ways {
    use PictureState::*;
    fn open(game: &mut Harness, label: &str, state: PictureState) {
        game.open(STUDY);
        export(game, label);
        if label.starts_with("Sheet") {
            game.press("Make the sheet (1)");
        }
        tell(game, state);
    }
    let states = [Making, NotMade, Copied, NotCopied, Saved, Downloading, NotShared];
    way("still", |game| open(game, "Picture", Ready))
        .reworded(states, |game, state| open(game, "Picture", state))
        .reworded(["Animation", "Sheet to print"], |game, label| open(game, label, Ready))
        .reworded(["in a chat app"], |game, _| {
            game.app.insert_resource(Quirks { is_web_view: true, ..default() });
            open(game, "Picture", Ready);
        })
}

pub fn to_sheet_positions() -> Ways {
    way("of a study", |game| {
        game.open(STUDY);
        export(game, "Sheet to print");
    })
}

#[test]
fn a_picture_is_of_the_board_as_it_is_shown() {
    let mut game = with_fake_maker();
    game.change_settings(|settings| {
        settings.piece_set = Some(janggi_store::PieceSet::Hangul);
        settings.notation = Some(Notation::Korean);
    });
    game.open(STUDY);
    game.press("Next move");
    game.run(Command::Flip);
    export(&mut game, "Picture");
    let Job { format, options, records } = asked(&game);
    assert_eq!((format, options.pieces), (Format::Png, PieceSet::Hangul));
    assert_eq!((options.flipped, options.notation), (true, Notation::Korean));
    let Move { from, to } = "a2d2".parse().unwrap();
    assert_eq!(moves(&records[0]), "a1a2");
    assert_eq!(shapes(&records[0], 1), [Shape { from, to, colour: Colour::Green }]);

    game.press("SVG");
    assert_eq!(asked(&game), Job { format: Format::Svg, options, records });
    game.press("Close");
    assert_eq!((game.dialog(), &game.get::<Asked>().0), (None, &None));
}

#[test]
fn the_editors_position_is_a_picture_but_no_animation() {
    let mut game = with_fake_maker();
    let position: Position = SKIRMISH.parse().unwrap();
    game.run(Go::board(Activity::editor(RuleSet::default(), position.into())).anyway());
    game.choose("Share");
    assert!(!game.can_press("Animation") && !game.can_press("Sheet to print"));
    game.press("Picture");
    assert_eq!(asked(&game).records[0].start(), position);
}

#[test]
fn an_animation_is_of_the_whole_line_that_is_shown() {
    let mut game = with_fake_maker();
    game.open(STUDY);
    export(&mut game, "Animation");
    assert_eq!(moves(&asked(&game).records[0]), MATE);
    game.expect("Moves: 5");
    game.press("Close");
    game.play("a1a2 a7a6");
    export(&mut game, "Animation");
    let record = &asked(&game).records[0];
    assert_eq!(moves(record), "a1a2 a7a6 a2d2");
    assert_eq!([0, 1, 2].map(|moves| shapes(record, moves).len()), [0, 1, 0]);
}

#[test]
fn a_sheet_has_the_positions_that_were_ticked() {
    let mut game = with_fake_maker();
    game.open(STUDY);
    export(&mut game, "Sheet to print");
    game.press("Starting position");
    assert!(!game.can_press("Make the sheet (0)"));
    game.press_all(&["All positions", "1. Ra2", "Make the sheet (3)"]);
    let job = asked(&game);
    let places: Vec<_> = job.records.iter().map(moves).collect();
    assert_eq!(places, ["", "a1a2 f10f9 a2d2 e9f10", "a1a2 a7a6"]);
    assert_eq!((job.format, &*job.options.title), (Format::Html, "Lesson <1>"));
}

#[test]
fn what_is_past_a_limit_is_refused_in_words() {
    let mut game = with_fake_maker();
    for count in [0, MAX_POSITIONS + 1] {
        let records = vec![Record::new(Position::default()); count];
        game.run(MakeSheet { title: String::new(), records });
        game.expect(&format!("from 1 to {MAX_POSITIONS} positions"));
        game.press("Close");
    }
    game.open(format!("[Event \"x\"]\n{}", "e2e2 e9e9 ".repeat(251)));
    export(&mut game, "Animation");
    game.expect(&format!("at most {} moves", janggi_picture::MAX_ANIMATED_MOVES));
    assert_eq!(game.get::<Asked>().0, None);
}

#[test]
fn the_screen_says_only_what_the_platform_has_told() {
    let mut game = with_fake_maker();
    game.open(STUDY);
    export(&mut game, "Picture");
    game.press("SVG");
    game.expect("Making the file");
    assert!(!game.can_press("Save"));
    tell(&mut game, PictureState::Ready);
    game.press_all(&["Copy", "Save"]);
    assert!(!game.shows("Copied") && !game.shows("Saved"));
    tell(&mut game, PictureState::NotCopied);
    assert_eq!(game.announced().last().unwrap(), "It could not be copied.");
    game.press("PNG");
    game.expect("Making the file");
    tell(&mut game, PictureState::NotMade);
    game.expect("could not be made");
    assert!(!game.can_press("Save"));
}

#[test]
fn the_desktop_makes_the_file_on_a_thread_and_is_saved_once_it_is_written() {
    let mut game = Harness::started();
    platform::picture_thread(&mut game.app);
    game.play("b1c3");
    for (label, ending, start) in
        [("Picture", ".png", &b"\x89PNG"[..]), ("Animation", ".gif", b"GIF89a")]
    {
        export(&mut game, label);
        game.until(|game| game.shows("The file is ready."));
        let file = game.saved_by("Save");
        assert!(file.name.ends_with(ending) && file.bytes.starts_with(start), "{}", file.name);
        game.app.world_mut().write_message(FileSaved("another.gib".into()));
        game.frames(1);
        assert!(!game.shows("Saved"));
        game.app.world_mut().write_message(FileSaved(file.name));
        game.frames(1);
        game.expect("Saved");
        game.press("Close");
    }
}
