//! What the board shows, and how much is rasterised for it.

use bevy::prelude::*;
use bevy::sprite::Anchor;
use bevy_egui::egui::{self, Color32};

use super::harness::Harness;
use super::{MATE, SKIRMISH};
use crate::art::{self, Art, Drawn, Picture, REACH, Stamp, Style};
use crate::board::BoardGeometry;
use crate::palette::PAPER;
use crate::ui::{Controls, Layout};
use janggi_rules::{Game, Piece, Role, RuleSet, Side};
use janggi_table::Table;

fn on_phone() -> Harness {
    let mut game = Harness::started();
    game.resize(360, 740, 3.0);
    game
}

/// Each coordinate's text, and where it is in physical pixels.
fn coordinates(game: &mut Harness) -> Vec<(&'static str, Rect)> {
    let world = game.app.world_mut();
    let mut sprites = world.query::<(&Drawn, &Sprite, &Anchor, &Transform)>();
    let found = sprites.iter(world).filter_map(|(art, sprite, anchor, transform)| {
        let Art::Coordinate(text, _) = art.0 else { return None };
        let size = sprite.custom_size.unwrap();
        let centre = transform.translation.truncate() - anchor.0 * size;
        Some((text, Rect::from_center_size(centre * Vec2::new(1.0, -1.0), size)))
    });
    found.collect()
}

fn textures(game: &mut Harness) -> Vec<AssetId<Image>> {
    let world = game.app.world_mut();
    let mut used: Vec<_> = world.query::<&Sprite>().iter(world).map(|it| it.image.id()).collect();
    used.sort();
    used.dedup();
    used
}

/// Where the word of a call is, if the board has one.
fn call(game: &Harness) -> Option<egui::Rect> {
    let board = game.get::<Layout>().board;
    let mut drawn = game.get::<Controls>().drawn.iter();
    drawn.find(|it| it.text.starts_with("Check") && board.contains_rect(it.rect)).map(|it| it.rect)
}

/// The pixels that hide what is under them, each with its offset from the picture's middle.
fn solid_pixels(picture: &Picture) -> Vec<(Vec2, Color32)> {
    let [width, height] = picture.size;
    let middle = Vec2::new(width as f32 - 1.0, height as f32 - 1.0) / 2.0;
    let solid = picture.rgba.chunks(4).enumerate().filter(|(_, pixel)| pixel[3] == u8::MAX);
    let placed = solid.map(|(index, pixel)| {
        let at = Vec2::new((index % width) as f32, (index / width) as f32);
        (at - middle, Color32::from_rgb(pixel[0], pixel[1], pixel[2]))
    });
    placed.collect()
}

/// As WCAG has it.
fn contrast(one: Color32, other: Color32) -> f32 {
    let [one, other] =
        [one, other].map(|it| Color::srgb_u8(it.r(), it.g(), it.b()).luminance() + 0.05);
    one.max(other) / one.min(other)
}

#[test]
fn the_last_move_stands_out_all_round_from_the_darkest_grain_and_from_paper() {
    let grain = solid_pixels(&art::wood()).into_iter().map(|(_, colour)| colour);
    let darkest = grain.min_by_key(|colour| colour.g()).unwrap();
    let rims = [Role::General, Role::Chariot, Role::Soldier]
        .map(|role| (Art::MovedRim(role), art::diameter(role) as f32 / 2.0));
    // A small phone with two pixels to a point.
    let unit = 0.64;
    for (ground, high_contrast) in [(darkest, false), (PAPER, true)] {
        for (art, hidden) in rims.into_iter().chain([(Art::Origin, 0.0), (Art::Passed, 50.0)]) {
            let pixels = solid_pixels(&art.paint(unit, Style { high_contrast, ..default() }));
            let mut per_eighth = [0; 8];
            for (at, colour) in pixels {
                if at.length() > hidden * unit && contrast(colour, ground) >= 3.0 {
                    per_eighth[(4.0 + at.to_angle() / std::f32::consts::FRAC_PI_4) as usize] += 1;
                }
            }
            assert!(per_eighth.iter().all(|&count| count >= 15), "{art:?} {per_eighth:?}");
        }
    }
}

#[test]
fn no_piece_or_mark_around_one_reaches_the_coordinates() {
    let [general, chariot] = [Role::General, Role::Chariot].map(|it| Piece::new(Side::Cho, it));
    let around = [Art::Outline(general), Art::Ring(chariot), Art::MovedRim(Role::General)];
    for art in [Art::Piece(general), Art::Passed, Art::MateStar, Art::Cursor].iter().chain(&around)
    {
        let pixels = solid_pixels(&art.paint(1.0, Style::default()));
        let reach = pixels.iter().map(|(at, _)| at.abs().max_element()).fold(0.0, f32::max);
        assert!((45.0..REACH).contains(&reach), "{art:?} {reach}");
    }
}

#[test]
fn the_corners_take_the_backgrounds_colour() {
    let mut game = Harness::started();
    game.app.insert_resource(crate::platform::SystemIsLight(true));
    game.frames(1);
    let world = game.app.world_mut();
    let mut sprites = world.query::<(&Drawn, &Sprite)>();
    let corners = sprites.iter(world).filter(|(art, _)| art.0 == Art::Corner);
    let tints: Vec<_> = corners.map(|(_, sprite)| sprite.color.to_srgba()).collect();
    assert_eq!(tints, [Srgba::rgb_u8(0xf4, 0xee, 0xe2); 4]);
    assert_eq!(game.get::<ClearColor>().0.to_srgba(), tints[0]);
    let corner = solid_pixels(&Art::Corner.paint(1.0, Style::default()));
    assert!(!corner.is_empty() && corner.iter().all(|&(_, colour)| colour == Color32::WHITE));
}

#[test]
fn each_stamp_has_its_own_character_on_its_own_ground() {
    let [won, lost, drawn] = [Stamp::Won, Stamp::Lost, Stamp::Drawn].map(|kind| {
        let picture = art::stamp(kind, 120.0);
        assert_eq!(picture.size, [120, 120]);
        let pixels = solid_pixels(&picture);
        let ground = pixels[0].1;
        let inside = pixels.into_iter().filter(|(at, _)| at.abs().max_element() < 42.0);
        let ink: Vec<_> =
            inside.filter(|&(_, it)| contrast(it, ground) >= 4.5).map(|(at, _)| at).collect();
        assert!(ink.len() > 800, "{kind:?} {}", ink.len());
        (ground, ink)
    });
    for (one, other) in [(&won, &lost), (&lost, &drawn), (&drawn, &won)] {
        assert!(one.0 != other.0 && one.1 != other.1);
    }
}

#[test]
fn destinations_take_the_movers_colour() {
    let mut game = Harness::started();
    game.tap("b1");
    assert_eq!(game.drawn(|art| art == Art::Dot(Side::Cho)), "a3 c3");
    game.tap("c3");
    game.tap("b10");
    assert_eq!(game.drawn(|art| art == Art::Dot(Side::Han)), "a8 c8");

    for mover in Side::ALL {
        let colour = crate::palette::of_side(mover).to_array();
        let [own, prey] = [mover, mover.opponent()].map(|side| Piece { side, role: Role::Horse });
        for art in [Art::Dot(mover), Art::Outline(own), Art::Ring(prey)] {
            let picture = art.paint(1.0, Style::default());
            assert!(picture.rgba.chunks(4).any(|pixel| pixel == colour), "{art:?}");
        }
    }
}

#[test]
fn check_is_called_and_checkmate_has_a_shape_of_its_own() {
    let is_mate = |art| art == Art::MateStar;
    let mut game = Harness::at(SKIRMISH);
    assert!(call(&game).is_none());
    game.play("a5a9");
    assert!(call(&game).is_some());
    assert_eq!(game.drawn(is_mate), "");

    let mut game = Harness::started();
    game.play(MATE);
    assert!(call(&game).is_none());
    assert_eq!(game.drawn(is_mate), "f10");
    assert_eq!(game.drawn(|art| art == Art::Glow), "f10");
    assert_eq!(game.drawn(|art| matches!(art, Art::Beam(_))), "e10");
}

#[test]
fn a_call_hides_no_piece_and_no_mark() {
    let mut app = on_phone().without_sprites();
    let mut random = fastrand::Rng::with_seed(12);
    let mut checks = 0;
    while checks < 40 {
        let mut game = Game::new(RuleSet::Federation, default());
        while game.outcome().is_none() && !game.position().in_check() {
            game.play(*random.choice(game.legal_moves()).unwrap()).unwrap();
        }
        if game.outcome().is_some() {
            continue;
        }
        checks += 1;
        app.sit_at(Table::playing(game.clone()));
        let call = call(&app).expect("a call on the board");
        let position = game.position();
        let at = |point| app.get::<BoardGeometry>().position(point);
        let pieces = position.pieces().map(|(point, _)| point);
        let origin = game.moves().last().map(|mv| mv.from);
        let reach = app.get::<Layout>().board.width() / 25.0;
        for point in pieces.chain(origin).chain(game.legal_moves().iter().map(|mv| mv.to)) {
            assert!(call.distance_to_pos(at(point)) > reach, "{point} in {position}");
        }
        let general = at(position.general(position.turn()));
        assert!(call.distance_to_pos(general) > 2.2 * reach, "the glow in {position}");
        for attacker in position.checkers() {
            let mut line = (0..20u8).map(|step| at(attacker).lerp(general, f32::from(step) / 20.0));
            assert!(line.all(|it| call.distance_to_pos(it) > reach / 3.0), "{position}");
        }
    }
}

#[test]
fn coordinates_can_be_read_beside_the_pieces_and_follow_the_text_size() {
    let mut game = on_phone();
    let mut heights = Vec::new();
    for is_large in [false, true] {
        if is_large {
            game.use_large_text();
        }
        let frame = *game.get::<BoardGeometry>();
        let wood = Rect::from_corners(frame.corner, frame.corner + frame.size);
        // Less a pixel, since the grid is rounded to whole ones.
        let clearance = REACH * frame.unit - 1.0;
        let [first, last] = [Vec2::ZERO, Vec2::new(8.0, 9.0)].map(|it| frame.crossing(it));
        let pieces = Rect::from_corners(first, last).inflate(clearance);
        assert_eq!(wood.union(pieces), wood);
        let coordinates = coordinates(&mut game);
        assert_eq!(coordinates.len(), 19);
        for (text, rect) in &coordinates {
            assert_eq!(wood.union(*rect), wood, "{text}");
            assert!(rect.intersect(pieces).is_empty(), "{text}");
            assert_eq!(rect.min.y > last.y, text.starts_with(char::is_alphabetic), "{text}");
            assert_eq!(rect.min, rect.min.round(), "{text} would be blurred");
        }
        heights.push(coordinates.iter().find(|(text, _)| *text == "8").unwrap().1.height() / 3.0);
    }
    assert!(heights[0] >= 9.0 && heights[1] >= 1.6 * heights[0], "{heights:?}");
}

#[test]
fn a_sharp_screen_rasterises_a_fraction_of_the_board_and_turning_back_none() {
    let mut game = on_phone();
    let upright = textures(&mut game);
    let images = game.get::<Assets<Image>>();
    let texels: u32 =
        upright.iter().flat_map(|&id| images.get(id)).map(|it| it.size().element_product()).sum();
    let pixels = game.get::<BoardGeometry>().size.element_product();
    assert!(texels > 0 && (texels as f32) < 0.3 * pixels, "{texels} of {pixels}");

    game.resize(740, 320, 3.0);
    assert_ne!(textures(&mut game), upright);
    game.resize(360, 740, 3.0);
    assert_eq!(textures(&mut game), upright);
}
