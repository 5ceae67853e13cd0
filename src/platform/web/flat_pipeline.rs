//! As much of Bevy's `CorePipelinePlugin` and `SpriteRenderPlugin` as plain sprites need. Meshes,
//! materials, tone mapping and 3D would take long to download and to start.

use std::path::Path;

use bevy::asset::io::embedded::EmbeddedAssetRegistry;
use bevy::core_pipeline::blit::BlitPlugin;
use bevy::core_pipeline::core_2d::{self, AlphaMask2d, Opaque2d, Transparent2d};
use bevy::core_pipeline::schedule::{Core2d, camera_driver};
use bevy::core_pipeline::tonemapping::{Tonemapping, TonemappingLuts, lut_placeholder};
use bevy::core_pipeline::upscaling::{UpscalingPlugin, upscaling};
use bevy::core_pipeline::{Core2dSystems, FullscreenShader};
use bevy::mesh::skinning::SkinnedMeshInverseBindposes;
use bevy::prelude::*;
use bevy::render::camera::CameraRenderGraph;
use bevy::render::extract_component::ExtractComponentPlugin;
use bevy::render::render_phase::{
    AddRenderCommand, DrawFunctions, ViewBinnedRenderPhases, ViewSortedRenderPhases,
    sort_phase_system,
};
use bevy::render::render_resource::SpecializedRenderPipelines;
use bevy::render::renderer::{PendingCommandBuffers, RenderGraph, RenderGraphSystems, RenderQueue};
use bevy::render::sync_world::SyncToRenderWorld;
use bevy::render::{GpuResourceAppExt, Render, RenderApp, RenderStartup, RenderSystems};
use bevy::sprite_render::{self, DrawSprite, SpritePipeline};

/// Each under the path where Bevy looks for its own. They import nothing, since imports are slow.
const SHADERS: [(&str, &str); 3] = [
    ("bevy_core_pipeline/fullscreen_vertex_shader/fullscreen.wgsl", include_str!("blit.wgsl")),
    ("bevy_core_pipeline/blit/blit.wgsl", include_str!("blit.wgsl")),
    ("bevy_sprite_render/render/sprite.wgsl", include_str!("sprite.wgsl")),
];

/// Bevy asks for them during its first frame. That would be drawn in vain, and compiling them would
/// then wait for it.
#[derive(Resource)]
struct EarlyShaders {
    _kept: [Handle<Shader>; SHADERS.len()],
}

pub fn plugin(app: &mut App) {
    // Bevy's own systems read these, though they stay empty.
    app.init_asset::<Mesh>()
        .init_asset::<SkinnedMeshInverseBindposes>()
        .init_asset::<TextureAtlasLayout>()
        .add_plugins((camera, sprites, BlitPlugin, UpscalingPlugin));
    let embedded = app.world().resource::<EmbeddedAssetRegistry>();
    for (path, source) in SHADERS {
        embedded.insert_asset(path.into(), Path::new(path), source.as_bytes());
    }
    let load = |(path, _)| app.world().load_asset(format!("embedded://{path}"));
    app.insert_resource(EarlyShaders { _kept: SHADERS.map(load) });
}

fn camera(app: &mut App) {
    app.register_required_components_with::<Camera2d, _>(|| CameraRenderGraph::new(Core2d))
        .add_plugins(ExtractComponentPlugin::<Camera2d>::default());
    let Some(render_app) = app.get_sub_app_mut(RenderApp) else { return };
    render_app
        .init_resource::<FullscreenShader>()
        .init_resource::<DrawFunctions<Transparent2d>>()
        .init_resource::<ViewSortedRenderPhases<Transparent2d>>()
        .init_resource::<ViewBinnedRenderPhases<Opaque2d>>()
        .init_resource::<ViewBinnedRenderPhases<AlphaMask2d>>()
        .add_systems(ExtractSchedule, core_2d::extract_core_2d_camera_phases)
        .add_systems(
            Render,
            (
                sort_phase_system::<Transparent2d>.in_set(RenderSystems::PhaseSort),
                core_2d::prepare_core_2d_depth_textures.in_set(RenderSystems::PrepareResources),
            ),
        )
        .add_schedule(Core2d::base_schedule())
        .add_systems(
            Core2d,
            (
                core_2d::main_transparent_pass_2d.in_set(Core2dSystems::MainPass),
                upscaling.after(Core2dSystems::PostProcess),
            ),
        )
        .add_systems(
            RenderGraph,
            (
                camera_driver.in_set(RenderGraphSystems::Render),
                submit.in_set(RenderGraphSystems::Submit),
            ),
        );
}

fn sprites(app: &mut App) {
    // The sprites' pipeline binds a table for tone mapping even when the camera has none.
    let table = app.world_mut().resource_mut::<Assets<Image>>().add(lut_placeholder());
    app.register_required_components::<Sprite, SyncToRenderWorld>()
        .add_plugins(ExtractComponentPlugin::<Tonemapping>::default());
    let Some(render_app) = app.get_sub_app_mut(RenderApp) else { return };
    render_app
        .insert_resource(TonemappingLuts {
            blender_filmic: table.clone(),
            agx: table.clone(),
            tony_mc_mapface: table,
        })
        .init_resource::<sprite_render::ExtractedSlices>()
        .init_resource::<sprite_render::ExtractedSprites>()
        .init_resource::<sprite_render::ImageBindGroups>()
        .init_resource::<sprite_render::SpriteAssetEvents>()
        .init_resource::<sprite_render::SpriteBatches>()
        .init_resource::<sprite_render::SpriteMeta>()
        .init_gpu_resource::<SpecializedRenderPipelines<SpritePipeline>>()
        .add_render_command::<Transparent2d, DrawSprite>()
        .add_systems(RenderStartup, sprite_render::init_sprite_pipeline)
        .add_systems(
            ExtractSchedule,
            (sprite_render::extract_sprites, sprite_render::extract_sprite_events),
        )
        .add_systems(Render, sprite_render::queue_sprites.in_set(RenderSystems::Queue))
        .add_systems(
            Render,
            (
                sprite_render::prepare_sprite_image_bind_groups,
                sprite_render::prepare_sprite_view_bind_groups,
            )
                .in_set(RenderSystems::PrepareBindGroups),
        );
}

fn submit(mut pending: ResMut<PendingCommandBuffers>, queue: Res<RenderQueue>) {
    queue.submit(pending.take());
}
