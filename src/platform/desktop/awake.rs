//! Keeping the screen on.

use std::sync::mpsc::{Sender, channel};

use bevy::prelude::*;

use crate::platform::StayAwake;

pub fn plugin(app: &mut App) {
    app.add_systems(Last, follow.run_if(resource_changed::<StayAwake>));
}

/// The request is made on a thread, since the desktop may be slow to answer. It lasts until the
/// sender is dropped.
fn follow(wanted: Res<StayAwake>, mut request: Local<Option<Sender<()>>>) {
    *request = wanted.0.then(|| {
        let (sender, dropped) = channel();
        std::thread::spawn(move || {
            let mut builder = keepawake::Builder::default();
            // Where the desktop refuses, the screen dims as usual.
            let _request = builder.display(true).app_name("Janggi").reason("Janggi").create();
            dropped.recv().ok();
        });
        sender
    });
}
