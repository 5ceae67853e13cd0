//! Mouse, touch and keys, turned into controls and board gestures in the order they happened.

mod keyboard;
pub mod picking;
mod pointer;

use std::collections::VecDeque;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowEvent};

use super::Step;
use super::board::Frame;
use super::control::{Control, Controls, Focus};
use super::layout::Layout;
pub use keyboard::Scroll;
use picking::{Gesture, Hand};
pub use pointer::Pointer;

/// What input reads and sends.
#[derive(SystemParam)]
struct Targets<'w> {
    controls: Res<'w, Controls>,
    layout: Res<'w, Layout>,
    frame: Res<'w, Frame>,
    focus: ResMut<'w, Focus>,
    hand: ResMut<'w, Hand>,
    scroll: ResMut<'w, Scroll>,
    pressed: MessageWriter<'w, Control>,
    gestures: MessageWriter<'w, Gesture>,
}

/// Whether an event may have changed what is on screen.
#[derive(PartialEq)]
enum Effect {
    Passing,
    Acted,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Pointer>()
        .init_resource::<Scroll>()
        .add_plugins(picking::plugin)
        .add_systems(Update, read.in_set(Step::Read));
}

/// After an event that acts, the rest wait a frame: they were aimed at what it leads to.
fn read(
    mut events: MessageReader<WindowEvent>,
    mut waiting: Local<VecDeque<WindowEvent>>,
    mut modifiers: Local<keyboard::Modifiers>,
    mut pointer: ResMut<Pointer>,
    mut targets: Targets,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    waiting.extend(events.read().cloned());
    while let Some(event) = waiting.pop_front() {
        let effect = match &event {
            WindowEvent::KeyboardInput(key) => keyboard::handle(key, &mut modifiers, &mut targets),
            WindowEvent::KeyboardFocusLost(_) => {
                *modifiers = default();
                pointer.cancel(&mut targets)
            }
            other => pointer.handle(other, &mut targets),
        };
        if effect == Effect::Acted {
            redraw.write(RequestRedraw);
            break;
        }
    }
}
