//! What a button does, held as a value.

use std::sync::Arc;

use bevy::ecs::event::GlobalTrigger;
use bevy::prelude::*;

/// Triggers an event, which has one observer.
#[derive(Clone)]
pub struct UiAction(Arc<dyn Fn(&mut World) + Send + Sync>);

impl<E: for<'a> Event<Trigger<'a> = GlobalTrigger> + Clone> From<E> for UiAction {
    fn from(event: E) -> UiAction {
        UiAction(Arc::new(move |world| world.trigger(event.clone())))
    }
}

/// What a button can hold: any event, or one of the activity's commands. The marker keeps the two
/// apart, as in Bevy's `IntoSystem`.
pub trait IntoAction<Marker> {
    fn into_action(self) -> UiAction;
}

impl<T: Into<UiAction>> IntoAction<()> for T {
    fn into_action(self) -> UiAction {
        self.into()
    }
}

impl Command for UiAction {
    type Out = ();

    fn apply(self, world: &mut World) {
        (self.0)(world);
    }
}
