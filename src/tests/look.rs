//! What the board shows, and how much is rasterised for it.

use bevy::prelude::*;
use bevy::sprite::Anchor;

use super::harness::Harness;
use super::{MATE, SKIRMISH};
use crate::art::{Art, Style, diameter};
use crate::board::BoardGeometry;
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
    let mut sprites = world.query::<(&Art, &Sprite, &Anchor, &Transform)>();
    let found = sprites.iter(world).filter_map(|(art, sprite, anchor, transform)| {
        let Art::Coordinate(text, _) = *art else { return None };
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
fn check_and_checkmate_are_called_and_differ() {
    let is_mate = |art| matches!(art, Art::Shade | Art::Spikes);
    let mut game = Harness::at(SKIRMISH);
    assert!(!game.texts().contains(&"Check!"));
    game.play("a5a9");
    assert!(game.texts().contains(&"Check!"));
    assert_eq!(game.drawn(is_mate), "");

    let mut game = Harness::started();
    game.play(MATE);
    assert!(game.texts().contains(&"Checkmate") && !game.texts().contains(&"Check!"));
    assert_eq!(game.drawn(is_mate), "f10 f10");
    assert_eq!(game.drawn(|art| art == Art::Glow), "");
}

#[test]
fn a_call_hides_no_piece_and_no_destination() {
    let mut app = on_phone().without_sprites();
    let mut random = fastrand::Rng::with_seed(12);
    let mut checks = 0;
    while checks < 40 {
        let mut game = Game::new(RuleSet::Federation, default());
        while game.outcome().is_none() && !game.position().in_check() {
            game.play(*random.choice(game.legal_moves()).unwrap()).unwrap();
        }
        if !game.position().in_check() {
            continue;
        }
        checks += 1;
        app.sit_at(Table::playing(game.clone()));
        let board = app.get::<Layout>().board;
        let drawn = &app.get::<Controls>().drawn;
        let call =
            drawn.iter().find(|it| it.text.starts_with("Check") && board.contains_rect(it.rect));
        let call = call.expect("a call on the board");
        let pieces = game.position().pieces().map(|(point, _)| point);
        for point in pieces.chain(game.legal_moves().iter().map(|mv| mv.to)) {
            let centre = app.get::<BoardGeometry>().position(point);
            let reach = board.width() / 25.0;
            assert!(call.rect.distance_to_pos(centre) > reach, "{point} in {}", game.position());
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
        let clearance = diameter(Role::Chariot) as f32 / 2.0 * frame.unit;
        let [first, last] = [Vec2::ZERO, Vec2::new(8.0, 9.0)].map(|it| frame.crossing(it));
        let pieces = Rect::from_corners(first, last).inflate(clearance);
        assert_eq!(wood.union(pieces), wood);
        let coordinates = coordinates(&mut game);
        assert_eq!(coordinates.len(), 19);
        for (text, rect) in &coordinates {
            assert_eq!(wood.union(*rect), wood, "{text}");
            assert!(rect.intersect(pieces).is_empty(), "{text}");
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
