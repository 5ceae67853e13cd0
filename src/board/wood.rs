//! The board under the pieces, put together from plain and small sprites, which the GPU stretches.

use bevy::prelude::*;
use bevy::sprite::Anchor;
use bevy_egui::egui::Color32;

use super::{BoardGeometry, sprites};
use crate::art::{self, Art, Drawn, REACH, Style};
use crate::palette::{PAPER, Theme, Tint, rgb};
use crate::settings::UserSettings;
use janggi_picture::art::{PALACES, file_name, line_widths, lines, rank_name};

#[derive(Component)]
pub struct Wood;

pub fn lay(
    mut commands: Commands,
    frame: Res<BoardGeometry>,
    (style, theme): (Res<Style>, Res<Theme>),
    settings: Res<UserSettings>,
    mut images: ResMut<Assets<Image>>,
    mut grain: Local<Option<Handle<Image>>>,
    mut laid: Local<Option<(BoardGeometry, Style, Theme, bool)>>,
    parts: Query<Entity, With<Wood>>,
) {
    let in_digits = settings.notation().counts_in_digits();
    let wanted = Some((*frame, *style, *theme, in_digits));
    if std::mem::replace(&mut *laid, wanted) == wanted {
        return;
    }
    for part in &parts {
        commands.entity(part).despawn();
    }
    let slab = if style.high_contrast {
        plain(PAPER, frame.size)
    } else {
        let image = grain.get_or_insert_with(|| images.add(sprites::image(art::wood()))).clone();
        Sprite { image, custom_size: Some(frame.size), ..default() }
    };
    commands.spawn((slab, at(frame.corner, Anchor::TOP_LEFT, 0.0)));
    round_corners(&mut commands, &frame, theme.colour(Tint::Background));
    trim_glows(&mut commands, &frame, theme.colour(Tint::Background));
    rule_lines(&mut commands, &frame, *style);
    write_coordinates(&mut commands, &frame, in_digits);
}

fn at(pixel: Vec2, anchor: Anchor, layer: f32) -> (Wood, Anchor, Transform) {
    (Wood, anchor, Transform::from_xyz(pixel.x, -pixel.y, layer))
}

fn plain(colour: Color32, size: Vec2) -> Sprite {
    Sprite::from_color(Color::srgb_u8(colour.r(), colour.g(), colour.b()), size)
}

fn round_corners(commands: &mut Commands, frame: &BoardGeometry, background: Color32) {
    for anchor in [Anchor::TOP_LEFT, Anchor::TOP_RIGHT, Anchor::BOTTOM_LEFT, Anchor::BOTTOM_RIGHT] {
        let (flip_x, flip_y) = (anchor.x > 0.0, anchor.y < 0.0);
        let pixel = frame.corner + frame.size * Vec2::from(BVec2::new(flip_x, flip_y));
        let sprite = Sprite { flip_x, flip_y, ..plain(background, Vec2::ZERO) };
        commands.spawn((Drawn(Art::Corner), sprite, at(pixel, anchor, Art::Corner.layer())));
    }
}

/// The glow of a piece on the edge would spill over the wood's top or right side.
fn trim_glows(commands: &mut Commands, frame: &BoardGeometry, background: Color32) {
    let depth = (REACH * frame.unit).ceil();
    let top_right = frame.corner + frame.size.with_y(0.0);
    let strips = [
        (frame.corner, Anchor::BOTTOM_LEFT, Vec2::new(frame.size.x + depth, depth)),
        (top_right, Anchor::TOP_LEFT, frame.size.with_x(depth)),
    ];
    for (pixel, anchor, size) in strips {
        commands.spawn((plain(background, size), at(pixel, anchor, Art::Corner.layer())));
    }
}

fn rule_lines(commands: &mut Commands, frame: &BoardGeometry, style: Style) {
    let style = style.into();
    let [thin, thick] = line_widths(style, frame.unit);
    // The whole pixels that lines of that width cover, between two crossings and around them.
    let span = |from: (u8, u8), to: (u8, u8), width: f32| {
        let [from, to] = [from, to].map(|(x, y)| frame.crossing(Vec2::new(x.into(), y.into())));
        let corner = from - (width / 2.0).floor();
        (at(corner, Anchor::TOP_LEFT, Art::Palace([0, 0]).layer()), to - from + width)
    };
    for ([from, to], is_border) in lines() {
        let (place, size) = span(from, to, if is_border { thick } else { thin });
        commands.spawn((plain(rgb(style.ink()), size), place));
    }
    for [from, to] in PALACES {
        let (place, size) = span(from, to, thin);
        commands.spawn((Drawn(Art::Palace(size.as_uvec2().to_array())), place));
    }
}

fn write_coordinates(commands: &mut Commands, frame: &BoardGeometry, in_digits: bool) {
    let height = f32::from(frame.digit_height);
    // The middles of what the pieces and their marks leave free of the margins.
    let reach = REACH * frame.unit;
    let left = frame.corner.x.midpoint(frame.crossing(Vec2::ZERO).x - reach);
    let last_row = frame.crossing(Vec2::new(0.0, 9.0)).y;
    let bottom = (frame.corner.y + frame.size.y).midpoint(last_row + reach);
    let mut write = |text, centre: Vec2| {
        let art = Art::Coordinate(text, frame.digit_height);
        let foot = (centre + Vec2::new(0.0, height / 2.0)).round();
        commands.spawn((Drawn(art), at(foot, Anchor::BOTTOM_CENTER, art.layer())));
    };
    for file in 0..9u8 {
        let crossing = frame.crossing(frame.turn(Vec2::new(file.into(), 0.0)));
        write(file_name(file, in_digits), crossing.with_y(bottom));
    }
    for rank in 0..10u8 {
        let crossing = frame.crossing(frame.turn(Vec2::new(0.0, rank.into())));
        write(rank_name(rank, in_digits), crossing.with_x(left));
    }
}
