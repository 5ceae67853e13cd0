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
    control: Option<Control>,
    start: Pos2,
    /// How far the screen was scrolled at the start.
    scrolled: f32,
    dragging: bool,
}

#[derive(Resource, Default)]
pub struct Pointer {
    /// Where the mouse is. Fingers do not hover.
    pub hover: Option<Pos2>,
    mouse: Pos2,
    press: Option<Press>,
    /// Where the mouse last clicked, until it has moved off. It asks about nothing there.
    clicked: Option<Pos2>,
    /// Notches of the wheel that have not made a step yet.
    rolled: f32,
}

impl Pointer {
    /// The control that is being held down.
    pub fn held(&self) -> Option<Control> {
        self.press.as_ref().filter(|press| !press.dragging).and_then(|press| press.control)
    }

    /// Where a finger is being held still, or the mouse hovers.
    pub(super) fn resting(&self) -> Option<Pos2> {
        match &self.press {
            Some(press) => Some(press.start).filter(|_| !press.dragging),
            None => self.hover.filter(|_| self.clicked.is_none()),
        }
    }

    pub(super) fn handle(&mut self, event: &WindowEvent, targets: &mut Targets) -> Effect {
        let zoom = targets.layout.zoom;
        let in_points = |logical: Vec2| pos2(logical.x, logical.y) / zoom;
        let (device, phase, position) = match event {
            WindowEvent::CursorMoved(moved) => {
                self.mouse = in_points(moved.position);
                self.hover = Some(self.mouse);
                self.clicked.take_if(|at| at.distance(self.mouse) > 3.0 * DRAG_DISTANCE);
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
        if self.press.take().is_some_and(|press| press.control == Some(Control::Board)) {
            targets.gestures.write(Gesture::Cancel);
        }
        Effect::Acted
    }

    /// The wheel turns a list's pages, or steps through the moves. Over a live board it does
    /// nothing, since a stray notch would hide the game.
    fn roll(&mut self, wheel: &MouseWheel, targets: &mut Targets) -> Effect {
        let notches =
            if wheel.unit == MouseScrollUnit::Line { wheel.y } else { wheel.y / PIXELS_PER_NOTCH };
        if targets.controls.overflow > 0.0 {
            targets.page.offset -= notches * PIXELS_PER_NOTCH;
            return Effect::Acted;
        }
        self.rolled += notches;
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
        let (control, scrolled) = (control_at(start, targets), targets.page.offset);
        self.press = Some(Press { device, control, start, scrolled, dragging: false });
        if let Some(field @ Control::Edit(_)) = self.held() {
            targets.focus.set(&targets.controls, field);
        } else if self.held() == Some(Control::Board) {
            targets.gestures.write_batch(targets.frame.nearest(start).map(Gesture::Press));
        }
    }

    fn moved(&mut self, position: Pos2, targets: &mut Targets) {
        let Some(press) = &mut self.press else { return };
        let distance = press.start.distance(position);
        if press.control == Some(Control::Board) {
            press.dragging |= distance > DRAG_DISTANCE;
            if press.dragging {
                targets.gestures.write(Gesture::Carry(targets.frame.place_at(position)));
            }
        } else {
            // A button forgives an unsteady finger, so scrolling starts later than a drag does.
            let may_scroll = targets.controls.overflow > 0.0 || press.control.is_none();
            press.dragging |= may_scroll && distance > 3.0 * DRAG_DISTANCE;
            if press.dragging {
                targets.page.offset = press.scrolled + press.start.y - position.y;
            }
        }
    }

    fn up(&mut self, position: Pos2, targets: &mut Targets) -> Effect {
        let Some(press) = self.press.take() else { return Effect::Passing };
        self.clicked = Some(position);
        if targets.inspection.shown.is_some()
            && targets.hand.picked.is_none()
            && press.device != Device::Mouse
        {
            // That long press only asked what the piece is.
            targets.gestures.write(Gesture::Cancel);
        } else if press.control == Some(Control::Board) {
            // A tap that slides a hair across the middle of a cell is still a tap.
            let is_tap = !press.dragging && press.start.distance(position) <= DRAG_DISTANCE;
            let end = if is_tap { press.start } else { position };
            targets.gestures.write(Gesture::Release(targets.frame.nearest(end)));
        } else if !press.dragging && control_at(position, targets) == press.control {
            targets.pressed.write_batch(press.control);
        }
        Effect::Acted
    }
}

/// Everything outside a dialog closes it.
fn control_at(position: Pos2, targets: &Targets) -> Option<Control> {
    let outside = targets.controls.dialog.is_some_and(|dialog| !dialog.contains(position));
    if outside { Some(Control::Close) } else { targets.controls.at(position) }
}
