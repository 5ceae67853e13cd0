//! The mouse and the first finger. A double tap is one tap, whatever appears under it.

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::egui::{Pos2, Rect};

use super::{DOUBLE_TAP, Effect, Targets, keyboard};
use crate::board::Gesture;
use crate::platform::{Device, Key, PointerPhase};
use crate::ui::{ControlKey, IN_PAGE};
use janggi_rules::Point;

/// A press on the board becomes a drag after this many points.
const DRAG_DISTANCE: f32 = 5.0;
/// A button forgives an unsteady finger, so scrolling starts later than a drag does.
const SCROLL_DISTANCE: f32 = 15.0;
/// How far the second tap of a double tap may land from the first.
const DOUBLE_TAP_DISTANCE: f32 = 28.0;
const PIXELS_PER_NOTCH: f32 = 50.0;
/// A finger that has rested this long before it lifts flings nothing.
const REST: Duration = Duration::from_millis(80);

/// What is under a position.
#[derive(Clone, Copy, PartialEq)]
enum Hit {
    Point(Point),
    Control(ControlKey),
    /// By its rectangle.
    Spot(Rect),
    /// Everything outside a dialog closes it.
    Outside,
    Nothing,
}

struct Touch {
    device: Device,
    target: Hit,
    start: Pos2,
    /// The name of what it would scroll.
    area: Option<&'static str>,
    /// The height and the time at which it last scrolled that, and its speed then.
    scrolled: (f32, Duration, f32),
    is_dragging: bool,
    /// Whether it is the second half of a double tap, and so does nothing unless it is dragged.
    is_echo: bool,
}

#[derive(Clone, Copy)]
struct Tap {
    ended: Duration,
    position: Pos2,
    target: Hit,
    /// Of the control that was tapped.
    rect: Rect,
}

#[derive(Resource, Default)]
pub struct Pointer {
    touch: Option<Touch>,
    last_tap: Option<Tap>,
    /// Where the mouse last clicked, until it has moved off. It asks about nothing there.
    clicked: Option<Pos2>,
    /// Pixels of the wheel that have not made a step yet.
    rolled: f32,
    /// Whether the right button went down on the board, and is still held.
    is_drawing: bool,
}

fn target_at(position: Pos2, targets: &Targets) -> Hit {
    let controls = &targets.controls;
    let spot = || controls.spots.iter().find(|(rect, _)| rect.contains(position));
    match controls.at(position) {
        _ if controls.dialog.is_some_and(|dialog| !dialog.contains(position)) => Hit::Outside,
        Some(control) if control.is_board() => {
            targets.frame.nearest(position).map_or(Hit::Nothing, Hit::Point)
        }
        // The page presses these itself. It passes a finger on so that it can scroll.
        Some(control) if IN_PAGE && control.role.is_native() => Hit::Nothing,
        Some(control) => Hit::Control(control.key),
        None => spot().map_or(Hit::Nothing, |(rect, _)| Hit::Spot(*rect)),
    }
}

impl Pointer {
    /// Where a finger is being held still, or the mouse hovers.
    pub(super) fn resting(&self, hover: Option<Pos2>) -> Option<Pos2> {
        match &self.touch {
            Some(touch) => Some(touch.start).filter(|_| !touch.is_dragging),
            None => hover.filter(|_| self.clicked.is_none() && !self.is_drawing),
        }
    }

    pub(super) fn follow(
        &mut self,
        device: Device,
        phase: PointerPhase,
        logical: [f32; 2],
        time: Duration,
        targets: &mut Targets,
    ) -> Effect {
        let position = Pos2::from(logical) / targets.layout.zoom;
        targets.pressing.hover = (device == Device::Mouse).then_some(position);
        self.clicked.take_if(|at| at.distance(position) > SCROLL_DISTANCE);
        if self.touch.as_ref().is_some_and(|touch| touch.device != device) {
            return Effect::Passing;
        }
        if self.is_drawing && phase == PointerPhase::Move {
            targets.gestures.write(Gesture::Carry(targets.frame.place_at(position)));
        } else if self.is_drawing {
            // The left button calls a shape off.
            return self.cancel(targets);
        }
        match phase {
            PointerPhase::Down => self.down(device, position, time, targets),
            PointerPhase::Move => self.moved(position, time, targets),
            PointerPhase::Up => return self.up(position, time, targets),
            PointerPhase::Cancel => return self.cancel(targets),
        }
        Effect::Passing
    }

    /// The right button draws on the board.
    pub(super) fn draw(&mut self, is_down: bool, at: [f32; 2], targets: &mut Targets) -> Effect {
        let position = Pos2::from(at) / targets.layout.zoom;
        let gesture = match target_at(position, targets) {
            Hit::Point(point) if is_down && self.touch.is_none() => Gesture::Draw(point),
            _ if !is_down && self.is_drawing => Gesture::Release(targets.frame.nearest(position)),
            _ => return Effect::Passing,
        };
        (self.is_drawing, self.clicked) = (is_down, Some(position));
        targets.gestures.write(gesture);
        Effect::Acted
    }

    pub(super) fn cancel(&mut self, targets: &mut Targets) -> Effect {
        targets.pressing.held = None;
        let was_on_board = self.touch.take().is_some_and(|it| matches!(it.target, Hit::Point(_)));
        if std::mem::take(&mut self.is_drawing) || was_on_board {
            targets.gestures.write(Gesture::Cancel);
        }
        Effect::Acted
    }

    /// The wheel scrolls what is under it, or steps through the moves.
    pub(super) fn roll(&mut self, pixels: f32, targets: &mut Targets) -> Effect {
        let hover = targets.pressing.hover;
        if let Some(area) = hover.and_then(|at| targets.controls.area_at(at)) {
            targets.scrolls.push(area.name, pixels, 0.0);
            return Effect::Passing;
        } else if targets.controls.shortcut(Key::PageDown).is_none() {
            return keyboard::scroll(targets, |_| pixels);
        }
        let is_under_mouse = |rect: &Rect| hover.is_some_and(|at| rect.contains(at));
        self.rolled += pixels;
        if self.rolled.abs() < PIXELS_PER_NOTCH {
            return Effect::Passing;
        }
        let key = if std::mem::take(&mut self.rolled) < 0.0 { Key::PageUp } else { Key::PageDown };
        if targets.controls.wheel.iter().any(is_under_mouse) {
            keyboard::shortcut(key, targets)
        } else {
            Effect::Passing
        }
    }

    /// Whether a press only repeats the last tap. Quick taps on one stepping button do not, and nor
    /// do those on two points of the board.
    fn is_echo(&self, position: Pos2, target: Hit, time: Duration, targets: &Targets) -> bool {
        let Some(last) = self.last_tap.filter(|last| time <= last.ended + DOUBLE_TAP) else {
            return false;
        };
        match (last.target, target) {
            // An unsteady finger can fall on both sides of the line between two points.
            (Hit::Point(first), Hit::Point(second)) => {
                first == second || last.position.distance(position) <= 2.0 * DRAG_DISTANCE
            }
            (Hit::Control(first), Hit::Control(second)) if first == second => {
                targets.controls.get(first).is_some_and(|control| !control.manner.repeats)
            }
            _ => {
                last.position.distance(position) <= DOUBLE_TAP_DISTANCE
                    || last.rect.contains(position)
            }
        }
    }

    fn down(&mut self, device: Device, start: Pos2, time: Duration, targets: &mut Targets) {
        let area = targets.controls.area_at(start).map(|area| area.name);
        // A finger that stops a gliding list presses nothing.
        let was_gliding = area.is_some_and(|name| targets.scrolls.push(name, 0.0, 0.0));
        let target = if was_gliding { Hit::Nothing } else { target_at(start, targets) };
        let is_echo = self.is_echo(start, target, time, targets);
        let scrolled = (start.y, time, 0.0);
        self.touch =
            Some(Touch { device, target, start, area, scrolled, is_dragging: false, is_echo });
        if is_echo {
            return;
        }
        targets.focus.reset();
        targets.pressing.armed.take_if(|armed| target != Hit::Control(armed.key));
        match target {
            Hit::Point(point) => {
                targets.gestures.write(Gesture::Press(point));
            }
            Hit::Control(key) => {
                targets.pressing.held = Some(key);
                if targets.controls.get(key).is_some_and(|control| control.field.is_some()) {
                    targets.focus.set(&targets.controls, key);
                }
            }
            Hit::Spot(_) | Hit::Outside | Hit::Nothing => {}
        }
    }

    fn moved(&mut self, position: Pos2, time: Duration, targets: &mut Targets) {
        let Some(touch) = &mut self.touch else { return };
        let distance = touch.start.distance(position);
        if let Hit::Point(point) = touch.target {
            // A tap and then a drag of the same piece is no double tap, but an unsteady tap is.
            if touch.is_echo && distance > SCROLL_DISTANCE {
                touch.is_echo = false;
                targets.gestures.write(Gesture::Press(point));
            }
            touch.is_dragging |= !touch.is_echo && distance > DRAG_DISTANCE;
            if touch.is_dragging {
                targets.gestures.write(Gesture::Carry(targets.frame.place_at(position)));
            }
        } else if let Some(name) = touch.area {
            // A field's own drag selects its text.
            let is_in_field = touch.device == Device::Mouse
                && targets.controls.at(touch.start).is_some_and(|it| it.field.is_some());
            touch.is_dragging |= distance > SCROLL_DISTANCE && !is_in_field;
            let (height, then, speed) = touch.scrolled;
            if touch.is_dragging && position.y != height {
                let by = height - position.y;
                let latest = by / time.saturating_sub(then).as_secs_f32().max(0.008);
                touch.scrolled = (position.y, time, speed.midpoint(latest));
                targets.scrolls.push(name, by, 0.0);
                targets.pressing.held = None;
            }
        }
    }

    fn up(&mut self, position: Pos2, time: Duration, targets: &mut Targets) -> Effect {
        self.moved(position, time, targets);
        let Some(touch) = self.touch.take() else { return Effect::Passing };
        targets.pressing.held = None;
        self.clicked = Some(position);
        if let (Some(name), (_, moved, speed), true) =
            (touch.area, touch.scrolled, touch.is_dragging)
        {
            let is_flung = touch.device != Device::Mouse && time <= moved + REST;
            targets.scrolls.push(name, 0.0, if is_flung { speed } else { 0.0 });
            return Effect::Acted;
        }
        if touch.is_echo {
            // So that a third tap is part of it too.
            self.last_tap = self.last_tap.map(|first| Tap { ended: time, ..first });
            return Effect::Passing;
        }
        let mut tap = Tap { ended: time, position, target: touch.target, rect: Rect::NOTHING };
        let is_question = targets.inspection.shown.is_some()
            && targets.hand.picked.is_none()
            && touch.device != Device::Mouse;
        match touch.target {
            // That long press only asked what the piece is.
            _ if is_question => {
                targets.gestures.write(Gesture::Cancel);
            }
            Hit::Point(pressed) => {
                // A tap that slides a hair across the middle of a cell is still a tap.
                let end =
                    if touch.is_dragging { targets.frame.nearest(position) } else { Some(pressed) };
                tap.target = end.map_or(Hit::Nothing, Hit::Point);
                targets.gestures.write(Gesture::Release(end));
            }
            _ if touch.is_dragging || target_at(position, targets) != touch.target => {}
            Hit::Control(key) => {
                if let Some(control) = targets.controls.get(key).cloned() {
                    tap.rect = control.rect;
                    if control.field.is_none() {
                        targets.press(&control, time);
                    }
                }
            }
            Hit::Spot(rect) => {
                let spot = targets.controls.spots.iter().find(|(other, _)| *other == rect);
                if let Some((_, action)) = spot.cloned() {
                    targets.run(&action);
                }
            }
            Hit::Outside => {
                targets.close_dialog();
            }
            Hit::Nothing => {}
        }
        self.last_tap = Some(tap);
        Effect::Acted
    }
}
