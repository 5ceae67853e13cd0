//! Keys. Tab walks the controls; the arrows move the board's cursor, or else the focus.

use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy_egui::egui::{Vec2, vec2};

use super::picking::Gesture;
use super::{Effect, Targets};
use crate::app::control::{Control, Controls};
use crate::app::flow::Dialog;
use crate::app::replay::Leap;

const SCROLL_LINE: f32 = 60.0;

/// How far keys have asked the open page to scroll down, in points.
#[derive(Resource, Default)]
pub struct Scroll(pub f32);

/// Followed event by event, since a chord can begin and end within one frame.
#[derive(Default)]
pub struct Modifiers {
    shift: bool,
    /// Control, Alt and Super, which mark the system's and the browser's shortcuts.
    shortcut: [bool; 3],
}

pub fn handle(input: &KeyboardInput, modifiers: &mut Modifiers, targets: &mut Targets) -> Effect {
    let down = input.state.is_pressed();
    let is_typing = matches!(targets.focus.current(&targets.controls), Some(Control::Edit(_)));
    let has_moves = targets.controls.index_of(Control::Board).is_some() && !is_typing;
    let is_stepping = matches!(
        targets.focus.current(&targets.controls),
        Some(Control::Leap(_) | Control::Present)
    );
    match input.logical_key {
        Key::Shift => modifiers.shift = down,
        Key::Control => modifiers.shortcut[0] = down,
        Key::Alt => modifiers.shortcut[1] = down,
        Key::Super | Key::Meta => modifiers.shortcut[2] = down,
        _ if !down => {}
        _ if modifiers.shortcut.contains(&true) && input.key_code == KeyCode::KeyV => {
            targets.pressed.write(Control::Paste);
            return Effect::Acted;
        }
        _ if modifiers.shortcut.contains(&true) => {}
        Key::ArrowLeft | Key::ArrowRight | Key::Space if is_typing => {}
        Key::Character(ref typed) if typed == "/" && has_moves => {
            targets.pressed.write(Control::Open(Dialog::TypeMove));
            return Effect::Acted;
        }
        Key::ArrowLeft if is_stepping => return leap(Leap::Back, targets),
        Key::ArrowRight if is_stepping => return leap(Leap::Forward, targets),
        Key::PageUp if has_moves => return leap(Leap::Back, targets),
        Key::PageDown if has_moves => return leap(Leap::Forward, targets),
        Key::Home if has_moves => return leap(Leap::First, targets),
        Key::End if has_moves => return leap(Leap::Last, targets),
        Key::PageUp | Key::PageDown if targets.controls.index_of(Control::Page(1)).is_some() => {
            targets.pressed.write(Control::Page(if input.logical_key == Key::PageUp {
                -1
            } else {
                1
            }));
            return Effect::Acted;
        }
        Key::ArrowLeft => arrow(vec2(-1.0, 0.0), targets),
        Key::ArrowRight => arrow(vec2(1.0, 0.0), targets),
        Key::ArrowUp => arrow(vec2(0.0, -1.0), targets),
        Key::ArrowDown => arrow(vec2(0.0, 1.0), targets),
        Key::PageUp => targets.scroll.0 -= 0.7 * targets.layout.content.height(),
        Key::PageDown => targets.scroll.0 += 0.7 * targets.layout.content.height(),
        Key::Enter | Key::Space if !input.repeat => return activate(targets),
        Key::Escape if !input.repeat => return escape(targets),
        // Some layouts give Shift+Tab another logical key.
        _ if input.key_code == KeyCode::Tab => tab(modifiers.shift, targets),
        _ => {}
    }
    Effect::Passing
}

fn leap(leap: Leap, targets: &mut Targets) -> Effect {
    targets.pressed.write(Control::Leap(leap));
    Effect::Acted
}

fn activate(targets: &mut Targets) -> Effect {
    targets.focus.visible = true;
    match targets.focus.current(&targets.controls) {
        Some(Control::Board) => {
            let cursor = targets.hand.cursor;
            targets.gestures.write_batch([Gesture::Press(cursor), Gesture::Release(Some(cursor))]);
        }
        Some(Control::Edit(field)) => _ = targets.pressed.write(Control::Submit(field)),
        other => _ = targets.pressed.write_batch(other),
    }
    Effect::Acted
}

fn escape(targets: &mut Targets) -> Effect {
    if targets.controls.dialog.is_some() {
        targets.pressed.write(Control::Close);
    } else {
        targets.gestures.write(Gesture::Cancel);
        targets
            .pressed
            .write_batch(targets.controls.index_of(Control::Present).map(|_| Control::Present));
        targets.focus.on_page = None;
    }
    Effect::Acted
}

fn tab(backward: bool, targets: &mut Targets) {
    let Targets { controls, focus, .. } = targets;
    let count = controls.placed.len();
    // The first Tab shows where the focus is.
    if std::mem::replace(&mut focus.visible, true)
        && let Some(index) = focus.current(controls).and_then(|control| controls.index_of(control))
    {
        let next = (index + if backward { count - 1 } else { 1 }) % count;
        focus.set(controls, controls.placed[next].control);
    }
}

fn arrow(direction: Vec2, targets: &mut Targets) {
    let Targets { controls, focus, hand, frame, scroll, .. } = targets;
    focus.visible = true;
    match focus.current(controls) {
        Some(Control::Board) => hand.cursor = frame.neighbour(hand.cursor, direction),
        Some(control) => match neighbour(controls, control, direction) {
            Some(next) => focus.set(controls, next),
            None => scroll.0 += SCROLL_LINE * direction.y,
        },
        None => {}
    }
}

/// The nearest control in that direction, preferring those in line with this one.
fn neighbour(controls: &Controls, control: Control, direction: Vec2) -> Option<Control> {
    let from = controls.placed[controls.index_of(control)?].rect;
    let half_depth = |size: Vec2| size.dot(direction).abs() / 2.0;
    let candidates = controls.placed.iter().filter_map(|placed| {
        let offset = placed.rect.center() - from.center();
        let ahead =
            offset.dot(direction) - half_depth(from.size()) - half_depth(placed.rect.size());
        let aside = offset.dot(direction.rot90()).abs();
        (ahead > -1.0).then_some((placed.control, 4.0 * ahead + aside))
    });
    candidates.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(control, _)| control)
}
