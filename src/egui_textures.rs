//! Gets egui's glyphs and icons to the GPU quickly.
//!
//! bevy_egui converts them a pixel at a time, and uploads the whole font atlas for each new glyph.
//! On a phone that stalls every change of screen.

use std::sync::Arc;

use bevy::asset::RenderAssetUsages;
use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::render::render_asset::RenderAssets;
use bevy::render::render_resource::{
    Extent3d, Origin3d, TexelCopyBufferLayout, TexelCopyTextureInfo, TextureDimension,
    TextureFormat,
};
use bevy::render::renderer::RenderQueue;
use bevy::render::texture::GpuImage;
use bevy::render::{Extract, Render, RenderApp, RenderSystems};
use bevy_egui::egui::{ColorImage, ImageData, TextureId};
use bevy_egui::{
    EguiContexts, EguiManagedTexture, EguiManagedTextures, EguiPostUpdateSet, EguiRenderOutput,
};

use super::phase::Show;
use super::ui::{self, Layout};

/// From this many pixels to a point, hinting and placing glyphs between pixels cannot be seen.
const DENSE: f32 = 2.0;

/// A changed part of a texture.
#[derive(Clone)]
struct Patch {
    texture: Handle<Image>,
    corner: [usize; 2],
    pixels: Arc<ColorImage>,
}

/// In the main world those of this frame; in the render world those not yet written.
#[derive(Resource, Default)]
struct Patches(Vec<Patch>);

pub fn plugin(app: &mut App) {
    let take_changes = take_changes
        .after(EguiPostUpdateSet::ProcessOutput)
        .before(EguiPostUpdateSet::PostProcessOutput);
    app.init_resource::<Patches>()
        .add_systems(Update, spare_dense_screens.in_set(Show::Measure).after(ui::measure))
        .add_systems(PostUpdate, take_changes);
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app
            .init_resource::<Patches>()
            .add_systems(ExtractSchedule, extract)
            .add_systems(Render, write.in_set(RenderSystems::PrepareResources));
    }
}

fn spare_dense_screens(
    mut contexts: EguiContexts,
    layout: Res<Layout>,
    mut was_dense: Local<bool>,
) -> Result {
    let is_dense = layout.pixels_per_point >= DENSE;
    if std::mem::replace(&mut *was_dense, is_dense) != is_dense {
        contexts.ctx_mut()?.all_styles_mut(|style| {
            style.visuals.text_options.font_hinting = !is_dense;
            style.visuals.text_options.subpixel_binning = !is_dense;
        });
    }
    Ok(())
}

fn take_changes(
    mut outputs: Query<(Entity, &mut EguiRenderOutput)>,
    mut managed: ResMut<EguiManagedTextures>,
    mut images: ResMut<Assets<Image>>,
    mut patches: ResMut<Patches>,
) {
    patches.0.clear();
    for (context, mut output) in &mut outputs {
        for (id, changes) in output.textures_delta.set.drain() {
            let TextureId::Managed(id) = id else { continue };
            for change in changes {
                let ImageData::Color(pixels) = change.image;
                if let Some(corner) = change.pos {
                    let texture = managed.get(&(context, id)).map(|it| it.handle.clone());
                    patches.0.extend(texture.map(|texture| Patch { texture, corner, pixels }));
                } else {
                    let handle = images.add(image(&pixels));
                    let texture = EguiManagedTexture { handle, color_image: default() };
                    managed.insert((context, id), texture);
                }
            }
        }
    }
}

fn extent(pixels: &ColorImage) -> Extent3d {
    let [width, height] = pixels.size.map(|side| side as u32);
    Extent3d { width, height, depth_or_array_layers: 1 }
}

fn image(pixels: &ColorImage) -> Image {
    let image = Image::new(
        extent(pixels),
        TextureDimension::D2,
        pixels.as_raw().to_vec(),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::RENDER_WORLD,
    );
    Image { sampler: ImageSampler::linear(), ..image }
}

fn extract(new: Extract<Res<Patches>>, mut waiting: ResMut<Patches>) {
    waiting.0.extend(new.0.iter().cloned());
}

fn write(
    mut waiting: ResMut<Patches>,
    images: Res<RenderAssets<GpuImage>>,
    queue: Res<RenderQueue>,
) {
    waiting.0.retain(|Patch { texture, corner, pixels }| {
        let Some(image) = images.get(texture) else { return true };
        let (size, [x, y]) = (extent(pixels), corner.map(|at| at as u32));
        let place = TexelCopyTextureInfo {
            origin: Origin3d { x, y, z: 0 },
            ..image.texture.as_image_copy()
        };
        let rows = TexelCopyBufferLayout { bytes_per_row: Some(4 * size.width), ..default() };
        queue.write_texture(place, pixels.as_raw(), rows, size);
        false
    });
}
