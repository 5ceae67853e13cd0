//! The mouse and the first finger.

use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy_egui::egui::{Pos2, pos2};

use super::picking::Gesture;
use super::{Effect, Targets};
use crate::app::control::{Control, Focus};
use crate::app::replay::Leap;

/// A press becomes a drag after this many points.
const DRAG_DISTANCE: f32 = 5.0;
const PIXELS_PER_NOTCH: f32 = 50.0;

#[derive(Clone, Copy, PartialEq)]
enum Device {
    Mouse,
    Finger(u64),
}

struct Press {
    device: Device,
    control: Control,
    start: Pos2,
    dragging: bool,
}

#[derive(Resource, Default)]
pub struct Pointer {
    /// Where the mouse is. Fingers do not hover.
    pub hover: Option<Pos2>,
    mouse: Pos2,
    press: Option<Press>,
    /// Notches of the wheel that have not made a step yet.
    rolled: f32,
}

impl Pointer {
    /// The control that is being held down.
    pub fn held(&self) -> Option<Control> {
        self.press.as_ref().map(|press| press.control)
    }

    pub(super) fn handle(&mut self, event: &WindowEvent, targets: &mut Targets) -> Effect {
        let zoom = targets.layout.zoom;
        let in_points = |logical: Vec2| pos2(logical.x, logical.y) / zoom;
        let (device, phase, position) = match event {
            WindowEvent::CursorMoved(moved) => {
                self.mouse = in_points(moved.position);
                self.hover = Some(self.mouse);
                (Device::Mouse, TouchPhase::Moved, self.mouse)
            }
            WindowEvent::MouseButtonInput(click) if click.button == MouseButton::Left => {
                let phase =
                    if click.state.is_pressed() { TouchPhase::Started } else { TouchPhase::Ended };
                (Device::Mouse, phase, self.mouse)
            }
            WindowEvent::TouchInput(touch) => {
                self.hover = None;
                (Device::Finger(touch.id), touch.phase, in_points(touch.position))
            }
            WindowEvent::MouseWheel(wheel) => return self.roll(wheel, targets),
            WindowEvent::CursorLeft(_) => {
                self.hover = None;
                return Effect::Passing;
            }
            _ => return Effect::Passing,
        };
        if self.press.as_ref().is_some_and(|press| press.device != device) {
            return Effect::Passing;
        }
        match phase {
            TouchPhase::Started => self.down(device, position, targets),
            TouchPhase::Moved => self.moved(position, targets),
            TouchPhase::Ended => return self.up(position, targets),
            TouchPhase::Canceled => return self.cancel(targets),
        }
        Effect::Passing
    }

    pub(super) fn cancel(&mut self, targets: &mut Targets) -> Effect {
        if self.press.take().is_some_and(|press| press.control == Control::Board) {
            targets.gestures.write(Gesture::Cancel);
        }
        Effect::Acted
    }

    /// The wheel turns a list's pages, or steps through the moves. Over a live board it does
    /// nothing, since a stray notch would hide the game.
    fn roll(&mut self, wheel: &MouseWheel, targets: &mut Targets) -> Effect {
        self.rolled +=
            if wheel.unit == MouseScrollUnit::Line { wheel.y } else { wheel.y / PIXELS_PER_NOTCH };
        if self.rolled.abs() < 1.0 {
            return Effect::Passing;
        }
        let is_back = std::mem::take(&mut self.rolled) > 0.0;
        let offers = |control| targets.controls.index_of(control).is_some();
        if offers(Control::Page(1)) {
            targets.pressed.write(Control::Page(if is_back { -1 } else { 1 }));
        } else if offers(Control::Leap(Leap::Back))
            || targets.controls.move_list.is_some_and(|list| list.contains(self.mouse))
        {
            targets.pressed.write(Control::Leap(if is_back { Leap::Back } else { Leap::Forward }));
        }
        Effect::Acted
    }

    fn down(&mut self, device: Device, start: Pos2, targets: &mut Targets) {
        *targets.focus = Focus::default();
        self.press = control_at(start, targets).map(|control| Press {
            device,
            control,
            start,
            dragging: false,
        });
        if let Some(field @ Control::Edit(_)) = self.held() {
            targets.focus.set(&targets.controls, field);
        } else if self.held() == Some(Control::Board) {
            targets.gestures.write_batch(targets.frame.nearest(start).map(Gesture::Press));
        }
    }

    fn moved(&mut self, position: Pos2, targets: &mut Targets) {
        if let Some(press) = self.press.as_mut().filter(|press| press.control == Control::Board) {
            press.dragging |= press.start.distance(position) > DRAG_DISTANCE;
            if press.dragging {
                targets.gestures.write(Gesture::Carry(targets.frame.place_at(position)));
            }
        }
    }

    fn up(&mut self, position: Pos2, targets: &mut Targets) -> Effect {
        let Some(press) = self.press.take() else { return Effect::Passing };
        if press.control == Control::Board {
            // A tap that slides a hair across the middle of a cell is still a tap.
            let is_tap = !press.dragging && press.start.distance(position) <= DRAG_DISTANCE;
            let end = if is_tap { press.start } else { position };
            targets.gestures.write(Gesture::Release(targets.frame.nearest(end)));
        } else if control_at(position, targets) == Some(press.control) {
            targets.pressed.write(press.control);
        }
        Effect::Acted
    }
}

/// Everything outside a dialog closes it.
fn control_at(position: Pos2, targets: &Targets) -> Option<Control> {
    let outside = targets.controls.dialog.is_some_and(|dialog| !dialog.contains(position));
    if outside { Some(Control::Close) } else { targets.controls.at(position) }
}
