//! Mouse, touch and keys, turned into controls and board gestures in the order they happened.

mod inspect;
mod keyboard;
pub mod picking;
mod pointer;
mod scrolling;

use std::collections::VecDeque;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowEvent};

use super::Step;
use super::board::Frame;
use super::control::{Control, Controls, Focus};
use super::layout::{self, Layout};
pub use inspect::Inspection;
pub use keyboard::Scroll;
use picking::{Gesture, Hand};
pub use pointer::Pointer;
pub use scrolling::PageScroll;

/// What input reads and sends.
#[derive(SystemParam)]
struct Targets<'w> {
    controls: Res<'w, Controls>,
    layout: Res<'w, Layout>,
    frame: Res<'w, Frame>,
    focus: ResMut<'w, Focus>,
    hand: ResMut<'w, Hand>,
    scroll: ResMut<'w, Scroll>,
    page: ResMut<'w, PageScroll>,
    inspection: Res<'w, Inspection>,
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
        .init_resource::<PageScroll>()
        .init_resource::<Inspection>()
        .add_plugins(picking::plugin)
        .add_systems(
            Update,
            (
                read.in_set(Step::Read),
                scrolling::settle.in_set(Step::Arrange).before(layout::measure),
                inspect::follow.in_set(Step::Show),
            ),
        );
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
    let earlier = waiting.len();
    waiting.extend(events.read().cloned());
    // egui fills a field in at the end of the frame, and an Enter or a click must find it filled.
    let is_text = |event: &WindowEvent| {
        matches!(event, WindowEvent::KeyboardInput(key) if key.text.as_ref().is_some_and(|text| !text.contains(char::is_control)))
            || matches!(event, WindowEvent::Ime(_))
    };
    if matches!(targets.focus.current(&targets.controls), Some(Control::Edit(_)))
        && waiting.range(earlier..).any(is_text)
    {
        redraw.write(RequestRedraw);
        return;
    }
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
