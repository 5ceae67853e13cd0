use std::collections::BTreeSet;

use bevy_egui::egui;
use strum::VariantArray;

use super::harness::Harness;
use super::{SKIRMISH, scenes};
use crate::navigation::{Go, Screen};
use crate::rules::Rules;
use crate::ui::{Control, Controls, DrawnText, Layout, SMALLEST};
use janggi_activity::NoticeKind;
use janggi_store::{Language, Motion, TextSize};

const SIZES: [(u32, u32); 10] = [
    (320, 568),
    (568, 320),
    (390, 720),
    (390, 844),
    (844, 390),
    (700, 700),
    (768, 1024),
    (1100, 780),
    (1440, 900),
    (3840, 2160),
];

/// Text that overflows, shrinks or is out of reach, and buttons that are small, out of reach or
/// overlapping.
fn faults(game: &Harness) -> Vec<String> {
    let (layout, controls) = (game.get::<Layout>(), game.get::<Controls>());
    let in_view = |rect| controls.dialog.unwrap_or(layout.window).expand(1.0).contains_rect(rect);
    let mut faults: Vec<_> =
        controls.misfits.iter().map(|it| format!("overflows: {it:?}")).collect();
    let mut check = |is_sound: bool, fault: &str, text: &str| {
        faults.extend((!is_sound).then(|| format!("{fault}: {text:?}")));
    };
    check(layout.window.contains_rect(layout.board), "out of view", "the board");
    let dialog = controls.dialog.is_none_or(|it| layout.window.expand(1.0).contains_rect(it));
    check(dialog, "out of view", "the dialog");
    for area in &controls.areas {
        check(area.window.height() >= 21.0 * layout.text_scale, "shows no whole line", area.name);
    }
    // A line's box has more room above and below it than its letters take.
    let inked = |drawn: &DrawnText| drawn.rect.shrink2([0.5, 4.0].into());
    let texts: Vec<_> = controls.drawn.iter().filter(|drawn| !drawn.is_inert).collect();
    for (index, drawn) in texts.iter().enumerate() {
        let rect = inked(drawn).intersect(drawn.clip);
        let scrolls = drawn.clip != layout.window;
        check(
            in_view(if scrolls { rect } else { inked(drawn) }) || !rect.is_positive(),
            "out of view",
            &drawn.text,
        );
        let meets = |other: egui::Rect| other.intersect(rect).is_positive();
        let covers = texts[..index].iter().any(|other| meets(inked(other).intersect(other.clip)));
        check(!covers, "overlaps a text", &drawn.text);
        let straddles =
            |it: &Control| meets(it.visible()) && !it.rect.expand(1.0).contains_rect(rect);
        check(!controls.list.iter().any(straddles), "overlaps a button", &drawn.text);
        // What is called out on the board has the size of the pieces.
        let is_on_board = controls.board().is_some_and(|board| board.rect.contains_rect(rect));
        let sizes = drawn.galley.job.sections.iter().map(|it| it.format.font_id.size);
        let is_large = sizes.fold(f32::MAX, f32::min) >= (SMALLEST * layout.text_scale).floor();
        check(is_large || is_on_board, "has shrunk", &drawn.text);
    }
    for (index, control) in controls.list.iter().enumerate() {
        let rect = control.visible().shrink(0.6);
        check(control.rect.size().min_elem() >= 43.9, "is small", &control.label);
        check(in_view(rect) || !rect.is_positive(), "out of view", &control.label);
        let overlaps =
            controls.list[..index].iter().any(|it| it.visible().intersect(rect).is_positive());
        check(!overlaps, "overlaps", &control.label);
    }
    faults
}

fn assert_everything_fits(language: Language) {
    let mut game = Harness::new().without_sprites();
    let (mut found, mut notices) = (BTreeSet::new(), Vec::new());
    for scene in scenes::all() {
        game.resize(1100, 780, 1.0);
        scene.enter(&mut game);
        notices.push(NoticeKind::from(game.get::<Rules>().notice()));
        game.change_settings(|settings| {
            (settings.language, settings.motion) = (Some(language), Motion::Reduced)
        });
        for text_size in TextSize::ALL {
            game.change_settings(|settings| settings.text_size = text_size);
            // Other words, and the sizes of text in between, are tried where room is shortest.
            let is_full =
                !scene.is_rewording && matches!(text_size, TextSize::Normal | TextSize::Double);
            for &(width, height) in &SIZES[..if is_full { SIZES.len() } else { 2 }] {
                game.resize(width, height, 1.0);
                let place = format!("{} {width}x{height} {text_size:?}", scene.name);
                found.extend(faults(&game).into_iter().map(|fault| format!("{place} {fault}")));
            }
        }
    }
    assert!(found.is_empty(), "{found:#?}");
    for kind in NoticeKind::VARIANTS {
        assert!(notices.contains(kind), "no scene shows {kind:?}");
    }
}

#[test]
fn everything_is_in_view_at_every_size_in_english() {
    assert_everything_fits(Language::English);
}

#[test]
fn everything_is_in_view_at_every_size_in_korean() {
    assert_everything_fits(Language::Korean);
}

#[test]
fn everything_is_in_view_at_every_size_in_japanese() {
    assert_everything_fits(Language::Japanese);
}

#[test]
fn everything_is_in_view_at_every_size_in_chinese() {
    assert_everything_fits(Language::Chinese);
}

#[test]
fn text_with_no_room_is_reported_whether_or_not_it_may_be_cut() {
    use bevy::prelude::*;

    use crate::phase::Show;
    use crate::ui::{BODY, View, excerpt, plain, text};
    use bevy_egui::egui::{Align, Color32, Rect, pos2, vec2};
    let mut game = Harness::new();
    let cramp = |mut view: ResMut<View>| {
        let span = |text| plain(text, BODY, Color32::WHITE);
        let sliver = |top| Rect::from_min_size(pos2(100.0, top), vec2(200.0, 8.0));
        view.show(sliver(200.0), excerpt(span("cut")));
        view.show(sliver(300.0), text(Align::Min, [span("whole")]));
    };
    game.app.add_systems(Update, cramp.after(Show::Screen).before(Show::Dialog));
    game.frames(1);
    assert_eq!(faults(&game), ["overflows: \"cut\"", "overflows: \"whole\""]);
}

#[test]
fn large_text_is_larger_on_the_smallest_screen_and_moves_no_button_during_play() {
    let mut game = Harness::at(SKIRMISH);
    game.resize(320, 568, 2.0);
    let height = |game: &Harness, text: &str| {
        game.get::<Controls>().drawn.iter().rfind(|drawn| drawn.text == text).unwrap().rect.height()
    };
    let usual = height(&game, "Pass");
    game.use_large_text();
    assert!(height(&game, "Pass") >= 1.8 * usual);
    let places = |game: &Harness| [game.control("Board").rect, game.control("More").rect];
    let before = places(&game);
    game.play("a5a9");
    game.expect("Janggun!");
    assert_eq!(places(&game), before);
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
    game.settle();
    let take_events = |game: &mut Harness| {
        let mut events = game.app.world_mut().resource_mut::<Messages<AssetEvent<Image>>>();
        events
            .drain()
            .filter(|it| matches!(it, AssetEvent::Added { .. } | AssetEvent::Modified { .. }))
            .count()
    };
    take_events(&mut game);
    game.app.world_mut().trigger(Go::To(Screen::Computer));
    game.app.world_mut().flush();
    game.frames(1);
    assert_ne!(take_events(&mut game), 0);
    game.frames(1);
    assert_eq!(take_events(&mut game), 0);
}
