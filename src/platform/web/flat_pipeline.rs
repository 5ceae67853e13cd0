//! Bevy's `CorePipelinePlugin` without its 3D half, which takes long to download and to start.

use std::path::Path;

use bevy::asset::io::embedded::EmbeddedAssetRegistry;
use bevy::core_pipeline::FullscreenShader;
use bevy::core_pipeline::blit::BlitPlugin;
use bevy::core_pipeline::core_2d::Core2dPlugin;
use bevy::core_pipeline::schedule::camera_driver;
use bevy::core_pipeline::tonemapping::TonemappingPlugin;
use bevy::core_pipeline::upscaling::UpscalingPlugin;
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::renderer::{PendingCommandBuffers, RenderGraph, RenderGraphSystems, RenderQueue};

/// Where `FullscreenShader` looks. Bevy's own file is registered only by the whole plugin.
const SHADER_PATH: &str = "bevy_core_pipeline/fullscreen_vertex_shader/fullscreen.wgsl";

/// One triangle that covers the screen, under the names that Bevy's blit imports.
const SHADER: &str = "
#define_import_path bevy_core_pipeline::fullscreen_vertex_shader

struct FullscreenVertexOutput {
    @builtin(position) position: vec4<f32>,
    @location(0) uv: vec2<f32>,
};

@vertex
fn fullscreen_vertex_shader(@builtin(vertex_index) corner: u32) -> FullscreenVertexOutput {
    let u = select(0.0, 2.0, corner == 2u);
    let v = select(0.0, 2.0, corner == 1u);
    return FullscreenVertexOutput(vec4(2.0 * u - 1.0, 1.0 - 2.0 * v, 0.0, 1.0), vec2(u, v));
}
";

pub fn plugin(app: &mut App) {
    let embedded = app.world().resource::<EmbeddedAssetRegistry>();
    embedded.insert_asset(SHADER_PATH.into(), Path::new(SHADER_PATH), SHADER.as_bytes());
    app.add_plugins((Core2dPlugin, BlitPlugin, TonemappingPlugin, UpscalingPlugin));
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app.init_resource::<FullscreenShader>().add_systems(
            RenderGraph,
            (
                camera_driver.in_set(RenderGraphSystems::Render),
                submit.in_set(RenderGraphSystems::Submit),
            ),
        );
    }
}

fn submit(mut pending: ResMut<PendingCommandBuffers>, queue: Res<RenderQueue>) {
    queue.submit(pending.take());
}
