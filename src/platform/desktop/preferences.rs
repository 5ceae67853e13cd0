//! What the desktop's own settings say of motion and of the colour scheme.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use bevy::prelude::*;
use futures::StreamExt;
use mundy::{ColorScheme, Interest, Preferences, ReducedMotion};

use crate::platform::{SystemIsLight, SystemReducesMotion, Waker};

/// How long the first frame waits for an answer.
const PATIENCE: Duration = Duration::from_millis(200);

pub fn plugin(app: &mut App) {
    let first =
        Preferences::once_blocking(Interest::ReducedMotion | Interest::ColorScheme, PATIENCE)
            .unwrap_or_default();
    let is_light = Arc::new(AtomicBool::new(first.color_scheme == ColorScheme::Light));
    let (heard, waker) = (is_light.clone(), app.world().resource::<Waker>().clone());
    // macOS needs this to be made on the main thread.
    let mut changes = Preferences::stream(Interest::ColorScheme);
    super::spawn(move || async move {
        while let Some(now) = changes.next().await {
            heard.store(now.color_scheme == ColorScheme::Light, Ordering::Relaxed);
            waker.wake();
        }
    });
    app.insert_resource(SystemReducesMotion(first.reduced_motion == ReducedMotion::Reduce))
        .add_systems(First, move |mut system: ResMut<SystemIsLight>| {
            system.set_if_neq(SystemIsLight(is_light.load(Ordering::Relaxed)));
        });
}
