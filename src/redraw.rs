//! Frames are drawn only when something changes.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use bevy::material::descriptor::PipelineDescriptor;
use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::render::render_resource::PipelineCache;
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::time::{TimeSystems, TimeUpdateStrategy};
use bevy::window::RequestRedraw;
use bevy::winit::{UpdateMode, WinitSettings};

use super::locale::Words;
use super::phase::Show;
use super::platform::Playable;
use super::saves::WhenRead;

/// One frame draws, and the next learns whether it had all its shaders.
const SETTLING_FRAMES: u8 = 2;

/// Whether the render world still waits for a shader.
#[derive(Resource, Clone)]
struct Compiling(Arc<AtomicBool>);

pub fn plugin(app: &mut App) {
    let on_change = UpdateMode::reactive_low_power(Duration::MAX);
    let compiling = Compiling(Arc::new(AtomicBool::new(true)));
    app.insert_resource(WinitSettings { focused_mode: on_change, unfocused_mode: on_change })
        .insert_resource(compiling.clone())
        .add_systems(First, read_clock.before(TimeSystems))
        .add_systems(Update, wait_for_words.after(Show::Sprites))
        .add_systems(Last, stay_awake_while_loading);
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app
            .insert_resource(compiling)
            .add_systems(Render, watch_shaders.in_set(RenderSystems::Cleanup));
    }
}

/// Bevy dates a frame from the end of the one before, which after a rest is long ago.
fn read_clock(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
}

/// A slow GPU would still be drawing the half-loaded frames when the shaders need it.
fn wait_for_words(words: Option<Res<Words>>, camera: Single<&mut Camera>) {
    camera.into_inner().map_unchanged(|camera| &mut camera.is_active).set_if_neq(words.is_some());
}

fn watch_shaders(pipelines: Res<PipelineCache>, compiling: Res<Compiling>) {
    // WebGL has no compute shaders, and Bevy's own compute pipelines wait there for ever.
    let draws = |id: usize| {
        let descriptor = pipelines.pipelines().nth(id).map(|pipeline| &pipeline.descriptor);
        matches!(descriptor, Some(PipelineDescriptor::RenderPipelineDescriptor(_)))
    };
    compiling.0.store(pipelines.waiting_pipelines().any(draws), Ordering::Relaxed);
}

fn stay_awake_while_loading(
    mut commands: Commands,
    compiling: Res<Compiling>,
    words: Option<Res<Words>>,
    when_read: Res<WhenRead>,
    playable: Option<Res<Playable>>,
    mut settled: Local<u8>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if words.is_none() || compiling.0.load(Ordering::Relaxed) {
        *settled = 0;
    }
    if *settled < SETTLING_FRAMES {
        *settled += 1;
        redraw.write(RequestRedraw);
    }
    // A link's game is the first screen, and the store wakes the frames when it has been read.
    if *settled == SETTLING_FRAMES && playable.is_none() && !when_read.is_waiting() {
        commands.insert_resource(Playable);
        redraw.write(RequestRedraw);
    }
}
