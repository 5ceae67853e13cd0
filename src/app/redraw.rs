//! Frames are drawn only when something changes.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use bevy::material::descriptor::PipelineDescriptor;
use bevy::prelude::*;
use bevy::render::render_resource::PipelineCache;
use bevy::render::{Render, RenderApp, RenderSystems};
use bevy::window::RequestRedraw;
use bevy::winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent};

use super::locale::Words;

/// New textures and shaders take this many frames to reach the screen.
const SETTLING_FRAMES: u8 = 4;

/// Whether the render world still waits for a shader.
#[derive(Resource, Clone)]
struct Compiling(Arc<AtomicBool>);

/// Present once the first screen is fully drawn.
#[derive(Resource)]
pub struct Playable;

/// Asks for a frame from outside the app, such as from a task or the page.
#[derive(Resource, Clone)]
pub struct Waker(Arc<dyn Fn() + Send + Sync>);

impl Waker {
    pub fn wake(&self) {
        self.0();
    }
}

impl FromWorld for Waker {
    fn from_world(world: &mut World) -> Waker {
        let proxy = world.get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
        Waker(Arc::new(move || {
            // It fails only once the window has closed.
            proxy.as_ref().map(|proxy| proxy.send_event(WinitUserEvent::WakeUp));
        }))
    }
}

pub fn plugin(app: &mut App) {
    let on_change = UpdateMode::reactive_low_power(Duration::MAX);
    let compiling = Compiling(Arc::new(AtomicBool::new(true)));
    app.insert_resource(WinitSettings { focused_mode: on_change, unfocused_mode: on_change })
        .insert_resource(compiling.clone())
        .init_resource::<Waker>()
        .add_systems(Last, stay_awake_while_loading);
    if let Some(render_app) = app.get_sub_app_mut(RenderApp) {
        render_app
            .insert_resource(compiling)
            .add_systems(Render, watch_shaders.in_set(RenderSystems::Cleanup));
    }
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
    mut settled: Local<u8>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    if words.is_none() || compiling.0.load(Ordering::Relaxed) {
        *settled = 0;
    }
    if *settled < SETTLING_FRAMES {
        *settled += 1;
        redraw.write(RequestRedraw);
        if *settled == SETTLING_FRAMES {
            commands.insert_resource(Playable);
        }
    }
}
