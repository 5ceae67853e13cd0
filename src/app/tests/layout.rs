use super::harness::Harness;
use super::{NEAR_BIKJANG, SKIRMISH};
use crate::app::control::{Control, Controls, HandicapPart};
use crate::app::flow::Dialog;
use crate::app::layout::Layout;
use crate::app::locale::Language;
use crate::app::notice::Notice;
use crate::app::play::{Mode, Remote, Rules};
use crate::app::replay;
use crate::app::settings::Preference;
use crate::engine::Level;
use crate::learn::{Course, Exercise};
use crate::online::Status;
use crate::rules::{Game, RuleSet, Side};
use crate::table::{Action, Table};

const SIZES: [(u32, u32); 8] = [
    (320, 568),
    (568, 320),
    (390, 844),
    (844, 390),
    (700, 700),
    (768, 1024),
    (1100, 780),
    (3840, 2160),
];

fn order(game: &mut Harness, control: Control) {
    game.app.world_mut().write_message(control);
    game.frames(2);
}

/// Notes text that overflows, and buttons that are small, off screen or overlapping.
fn inspect(game: &Harness, faults: &mut Vec<String>) {
    let (layout, controls) = (game.get::<Layout>(), game.get::<Controls>());
    // Only large text may make a screen scroll.
    let scroll = if layout.text_scale > 1.0 { controls.overflow } else { 0.0 };
    let reachable = layout.window.with_max_y(layout.window.bottom() + scroll);
    let reachable = reachable.union(reachable.translate([0.0, -layout.stretch.offset].into()));
    let mut fault =
        |what: &str, text: &str| faults.push(format!("{:?} {what}: {text}", layout.window.size()));
    for (text, _) in controls.texts.iter().filter(|(_, fits)| !fits) {
        fault("overflows", text);
    }
    for (index, placed) in controls.placed.iter().enumerate() {
        if placed.rect.size().min_elem() < 43.9 || !reachable.contains_rect(placed.rect) {
            fault("is small or off screen", &placed.label);
        }
        if controls.placed[..index].iter().any(|other| other.rect.intersects(placed.rect)) {
            fault("overlaps", &placed.label);
        }
    }
}

fn after(fen: &str, mv: &str) -> Table {
    let mut table = Table::playing(Game::new(RuleSet::Federation, fen.parse().unwrap()));
    table.act(Side::Cho, Action::Play(mv.parse().unwrap())).unwrap();
    table
}

/// Goes through every screen and dialog.
fn tour(game: &mut Harness, language: Language, faults: &mut Vec<String>) {
    use Control::*;
    let mut visit = |game: &mut Harness, controls: &[Control]| {
        for &control in controls {
            order(game, control);
            inspect(game, faults);
        }
    };
    let ready = Do(Action::Ready);
    visit(game, &[Speak(language), Home, Open(Dialog::Settings), PlayOnline, Open(Dialog::Server)]);
    visit(game, &[PlayComputer, Challenge(Side::Cho, Level::WEAKEST), ready, Learn]);
    for course in [Course::Tutorial, Course::MateIn(1)] {
        let longest = |exercise: &Exercise| Notice::of_task(*exercise, game.get()).detail.len();
        let exercise = course.exercises().into_iter().max_by_key(longest).unwrap();
        visit(game, &[Attempt(exercise), Hint, Try(exercise.hint(&exercise.game()).unwrap())]);
    }
    visit(game, &[Home, NewGame, Open(Dialog::Handicap), Handicap(HandicapPart::Count(0))]);
    visit(game, &[Handicap(HandicapPart::Count(3)), Close, Home, NewGame, ready]);
    visit(game, &[Dialog::RuleSet, Dialog::Language, Dialog::Rules].map(Open));
    visit(game, &[ready, Try("c1c2".parse().unwrap()), Try("b1c3".parse().unwrap())]);
    visit(game, &[Leap(replay::Leap::Back), Present, Do(Action::Propose)]);
    visit(
        game,
        &[Dialog::More, Dialog::Resign, Dialog::NewGame, Dialog::TypeMove, Dialog::Export]
            .map(Open),
    );
    game.sit_at(after(SKIRMISH, "a5a9"));
    visit(game, &[Close]);
    game.sit_at(after(NEAR_BIKJANG, "d1e1"));
    visit(
        game,
        &[Close, Pass, Do(Action::Play("a7a6".parse().unwrap())), Review, Open(Dialog::More)],
    );
    visit(game, &[MyGames, Open(Dialog::Import)]);
    game.open(include_str!("../../../tests/fixtures/two-games.gib"));
    visit(game, &[Close, Row(0), Open(Dialog::Details), Home]);
    for status in
        [Status::Connected, Status::Away, Status::Unreachable, Status::NoRoute, Status::Diverged]
    {
        let remote = Remote {
            side: Side::Cho,
            status,
            may_act: false,
            rematch_proposer: None,
            rematch_declined: false,
        };
        game.sit_at(after(SKIRMISH, "a5a6"));
        game.app.world_mut().resource_mut::<Rules>().set_mode(Mode::Online(remote));
        visit(game, &[Close]);
    }
}

fn assert_everything_fits(sizes: &[(u32, u32)], larger_text: usize) {
    let mut game = Harness::new();
    (0..larger_text).for_each(|_| order(&mut game, Control::Change(Preference::TextSize)));
    let mut faults = Vec::new();
    for &(width, height) in sizes {
        game.resize(width, height, 1.0);
        Language::ALL.into_iter().for_each(|language| tour(&mut game, language, &mut faults));
    }
    faults.sort();
    faults.dedup();
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_screen_fits_every_size_in_every_language() {
    assert_everything_fits(&SIZES, 0);
}

#[test]
fn nothing_is_cut_off_with_text_at_200_percent() {
    assert_everything_fits(&[(320, 568), (390, 844), (844, 390), (1100, 780)], 3);
}

#[test]
fn taps_land_at_any_size_and_pixel_ratio() {
    let mut game = Harness::started();
    for (width, height, ratio) in [(390, 844, 3.5), (844, 390, 2.625), (2560, 1440, 1.0)] {
        game.resize(width, height, ratio);
        game.play("i1i2");
        assert_eq!(game.moves(), "i1i2");
        game.press("Take back");
    }
}

#[test]
fn a_window_with_no_size_is_survived() {
    let mut game = Harness::started();
    game.resize(0, 0, 1.0);
    game.resize(1100, 780, 1.0);
    game.play("a4a5");
    assert_eq!(game.moves(), "a4a5");
}

#[test]
fn new_panel_textures_go_to_the_renderer_in_the_frame_that_draws_them() {
    use bevy::prelude::*;
    let mut game = Harness::new();
    let take_events = |game: &mut Harness| {
        game.app.world_mut().resource_mut::<Messages<AssetEvent<Image>>>().drain().count()
    };
    take_events(&mut game);
    game.app.world_mut().write_message(Control::NewGame);
    game.frames(1);
    assert_ne!(take_events(&mut game), 0);
    game.frames(1);
    assert_eq!(take_events(&mut game), 0);
}
