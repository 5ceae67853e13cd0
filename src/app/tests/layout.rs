use super::harness::Harness;
use super::{NEAR_BIKJANG, SKIRMISH};
use crate::app::control::{Control, Controls};
use crate::app::flow::Dialog;
use crate::app::layout::Layout;
use crate::app::locale::Language;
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
    let mut fault =
        |what: &str, text: &str| faults.push(format!("{:?} {what}: {text}", layout.window.size()));
    for (text, _) in controls.texts.iter().filter(|(_, fits)| !fits) {
        fault("overflows", text);
    }
    for (index, placed) in controls.placed.iter().enumerate() {
        if placed.rect.size().min_elem() < 43.9 || !layout.window.contains_rect(placed.rect) {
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

#[test]
fn every_screen_fits_every_size_in_every_language() {
    let mut game = Harness::new();
    let mut faults = Vec::new();
    for (width, height) in SIZES {
        game.resize(width, height, 1.0);
        for language in Language::ALL {
            let mut visit = |game: &mut Harness, controls: &[Control]| {
                for &control in controls {
                    order(game, control);
                    inspect(game, &mut faults);
                }
            };
            let ready = Control::Do(Action::Ready);
            visit(&mut game, &[Control::Speak(language), Control::Home, Control::NewGame, ready]);
            visit(
                &mut game,
                &[Dialog::RuleSet, Dialog::Language, Dialog::Rules].map(Control::Open),
            );
            visit(
                &mut game,
                &[ready, Control::Try("c1c2".parse().unwrap()), Control::Do(Action::Propose)],
            );
            visit(&mut game, &[Dialog::More, Dialog::Resign, Dialog::NewGame].map(Control::Open));
            game.sit_at(after(SKIRMISH, "a5a9"));
            visit(&mut game, &[Control::Close]);
            game.sit_at(after(NEAR_BIKJANG, "d1e1"));
            visit(
                &mut game,
                &[
                    Control::Close,
                    Control::Pass,
                    Control::Do(Action::Play("a7a6".parse().unwrap())),
                ],
            );
        }
    }
    faults.sort();
    faults.dedup();
    assert!(faults.is_empty(), "{faults:#?}");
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
