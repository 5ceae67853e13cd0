//! What a button does, held as a value.

use std::fmt::Debug;
use std::sync::Arc;

use bevy::ecs::event::GlobalTrigger;
use bevy::prelude::*;

/// Triggers an event, which has one observer.
#[derive(Clone)]
pub struct UiAction {
    /// Tells one control from another, from frame to frame.
    name: Arc<str>,
    run: Arc<dyn Fn(&mut World) + Send + Sync>,
}

impl UiAction {
    /// For an event that holds too much to be named by its contents.
    pub fn named<E>(name: &str, event: E) -> UiAction
    where
        E: for<'a> Event<Trigger<'a> = GlobalTrigger> + Clone,
    {
        UiAction { name: name.into(), run: Arc::new(move |world| world.trigger(event.clone())) }
    }

    pub fn name(&self) -> &str {
        &self.name
    }
}

impl<E: for<'a> Event<Trigger<'a> = GlobalTrigger> + Clone + Debug> From<E> for UiAction {
    fn from(event: E) -> UiAction {
        UiAction::named(&format!("{}: {event:?}", std::any::type_name::<E>()), event)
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
        (self.run)(world);
    }
}
