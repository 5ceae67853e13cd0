//! Turns each `Drawn` and `Place` into a sprite whose texels are exactly the screen's pixels.

use std::collections::HashMap;

use bevy::asset::RenderAssetUsages;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use bevy::window::PrimaryWindow;

use super::pieces::Glide;
use super::{BoardGeometry, Place, wood};
use crate::art::{Art, Drawn, Picture, Style};
use crate::locale::Words;
use crate::phase::Show;
use crate::platform::Playable;
use crate::rules::Board;
use crate::settings::UserSettings;
use crate::ui::View;

/// The textures drawn so far at one size.
#[derive(Default)]
struct Textures {
    unit: f32,
    style: Style,
    drawn: HashMap<Art, (Handle<Image>, Vec2)>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Style>().add_systems(Startup, spawn).add_systems(
        Update,
        (
            choose_style.in_set(Show::Prepare),
            aim_camera.in_set(Show::Sprites),
            (wood::lay, dress, position).chain().in_set(Show::Sprites).run_if(is_wanted),
        ),
    );
}

/// A first screen that hides the board is shown before the board is painted.
fn is_wanted(view: Res<View>, words: Option<Res<Words>>, playable: Option<Res<Playable>>) -> bool {
    playable.is_some_and(|it| !it.is_added()) || words.is_some() && !view.hides_board
}

fn spawn(mut commands: Commands) {
    commands.spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
}

/// One world unit is one physical pixel, from the window's top left corner.
fn aim_camera(
    window: Single<&Window, With<PrimaryWindow>>,
    mut projection: Single<&mut Projection>,
) {
    if !matches!(&**projection, Projection::Orthographic(view) if view.scale == window.scale_factor() && view.viewport_origin == Vec2::Y)
    {
        **projection = Projection::Orthographic(OrthographicProjection {
            scale: window.scale_factor(),
            viewport_origin: Vec2::Y,
            ..OrthographicProjection::default_2d()
        });
    }
}

fn choose_style(settings: Res<UserSettings>, board: Res<Board>, mut style: ResMut<Style>) {
    let turned = Some(board.bottom.opponent()).filter(|_| settings.face_to_face && board.is_shared);
    style.set_if_neq(Style {
        set: settings.piece_set(),
        high_contrast: settings.high_contrast,
        turned,
    });
}

pub fn image(picture: Picture) -> Image {
    let [width, height] = picture.size.map(|side| side as u32);
    Image::new(
        Extent3d { width, height, depth_or_array_layers: 1 },
        TextureDimension::D2,
        picture.rgba,
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    )
}

/// The previous size is kept too, for a phone that turns back or a screen that is left again.
fn dress(
    frame: Res<BoardGeometry>,
    style: Res<Style>,
    mut textures: Local<Textures>,
    mut previous: Local<Textures>,
    mut images: ResMut<Assets<Image>>,
    mut sprites: Query<(Ref<Drawn>, &mut Sprite)>,
) {
    let suits = |textures: &Textures| textures.unit == frame.unit && textures.style == *style;
    let outdated = !suits(&textures);
    if outdated {
        std::mem::swap(&mut *textures, &mut *previous);
        if !suits(&textures) {
            *textures = Textures { unit: frame.unit, style: *style, ..default() };
        }
    }
    for (art, mut sprite) in sprites.iter_mut().filter(|(art, _)| outdated || art.is_changed()) {
        let (texture, size) = textures.drawn.entry(art.0).or_insert_with(|| {
            let texture = image(art.0.paint(frame.unit, *style));
            let size = texture.size_f32();
            (images.add(texture), size)
        });
        sprite.image = texture.clone();
        sprite.custom_size = Some(*size);
    }
}

fn position(
    frame: Res<BoardGeometry>,
    mut sprites: Query<(&Drawn, &Place, Has<Glide>, &mut Transform)>,
) {
    for (&Drawn(art), &place, gliding, mut transform) in &mut sprites {
        let pixel = frame.pixel(place);
        let layer = if gliding { Art::Cursor.layer() + 0.5 } else { art.layer() };
        transform.translation = Vec3::new(pixel.x, -pixel.y, layer);
    }
}
