//! Asking for a frame from outside the frames, since none is drawn at rest.

use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use futures_timer::Delay;

/// Does nothing where there is no window.
#[derive(Resource, Clone)]
pub struct Waker(Option<Arc<dyn Fn() + Send + Sync>>);

impl Waker {
    pub fn wake(&self) {
        if let Some(wake) = &self.0 {
            wake();
        }
    }

    /// Wakes once this much time has surely passed.
    pub fn wake_after(&self, wait: Duration) {
        if let Some(wake) = self.0.clone() {
            super::spawn(move || async move {
                Delay::new(wait + Duration::from_millis(10)).await;
                wake();
            });
        }
    }
}

impl FromWorld for Waker {
    fn from_world(world: &mut World) -> Waker {
        let Some(proxy) = world.get_resource::<EventLoopProxyWrapper>() else { return Waker(None) };
        let proxy = (**proxy).clone();
        Waker(Some(Arc::new(move || {
            // It fails only once the window has closed.
            proxy.send_event(WinitUserEvent::WakeUp).ok();
        })))
    }
}
