//! Keys. Tab walks the controls; the arrows move the board's cursor, or else the focus.

use std::time::Duration;

use bevy_egui::egui::{Vec2, vec2};

use super::{DOUBLE_TAP, Effect, Targets};
use crate::board::Gesture;
use crate::platform::Key;
use crate::ui::{Control, ControlKey, Controls};

const SCROLL_LINE: f32 = 60.0;
/// Of the window onto a page.
const SCROLL_PAGE: f32 = 0.85;

#[derive(Default)]
pub struct Keyboard {
    /// When Enter or Space was last struck, unless another key has followed.
    struck: Option<Duration>,
}

impl Keyboard {
    /// A key that is struck twice is one press, as a double tap is, whatever has the focus by then.
    pub fn press(&mut self, key: Key, time: Duration, targets: &mut Targets) -> Effect {
        let activates = matches!(key, Key::Enter | Key::Space);
        let last = std::mem::replace(&mut self.struck, activates.then_some(time));
        let counts = |it: Control| it.manner.repeats || it.field.is_some();
        let is_echo = activates && last.is_some_and(|last| time <= last + DOUBLE_TAP);
        if is_echo && !targets.focused().is_some_and(counts) {
            return Effect::Passing;
        }
        press(key, time, targets)
    }
}

fn press(key: Key, time: Duration, targets: &mut Targets) -> Effect {
    let focused = targets.focused();
    if focused.is_none() && matches!(key, Key::Tab | Key::ShiftTab | Key::ArrowUp | Key::ArrowDown)
    {
        return enter_screen(targets);
    }
    let field = focused.as_ref().and_then(|control| control.field);
    let is_writing = field.is_some_and(|field| field.takes_paragraphs);
    let arrows_step = focused.as_ref().is_some_and(|control| control.manner.arrows_step);
    if !matches!(key, Key::Enter | Key::Space) {
        targets.disarm();
    }
    match key {
        Key::ArrowLeft | Key::ArrowRight | Key::Space | Key::Home | Key::End | Key::Slash
            if field.is_some() =>
        {
            Effect::Passing
        }
        Key::ArrowUp | Key::ArrowDown if is_writing => Effect::Passing,
        Key::Undo | Key::Redo if field.is_some() => Effect::Passing,
        Key::Undo | Key::Redo => shortcut(key, targets),
        Key::ArrowLeft if arrows_step => shortcut(Key::PageUp, targets),
        Key::ArrowRight if arrows_step => shortcut(Key::PageDown, targets),
        Key::ArrowLeft => arrow(vec2(-1.0, 0.0), focused, targets),
        Key::ArrowRight => arrow(vec2(1.0, 0.0), focused, targets),
        Key::ArrowUp => arrow(vec2(0.0, -1.0), focused, targets),
        Key::ArrowDown => arrow(vec2(0.0, 1.0), focused, targets),
        Key::PageUp | Key::PageDown | Key::Home | Key::End | Key::Slash => shortcut(key, targets),
        // Once the focus is shown, Space is for what has it.
        Key::Space if !targets.focus.visible && targets.controls.shortcut(key).is_some() => {
            shortcut(key, targets)
        }
        Key::Enter | Key::Space => {
            targets.focus.visible = true;
            match focused {
                Some(control) if control.is_board() => targets.tap_board(targets.hand.cursor),
                Some(control) => targets.press(&control, time),
                None => Effect::Passing,
            }
        }
        Key::Escape => escape(targets),
        Key::Tab => tab(1, focused, targets),
        Key::ShiftTab => tab(-1, focused, targets),
    }
}

/// What the screen has bound a key to, or else its meaning on a page that scrolls.
pub fn shortcut(key: Key, targets: &mut Targets) -> Effect {
    if let Some(action) = targets.controls.shortcut(key).cloned() {
        return targets.run(&action);
    }
    scroll(targets, |window| match key {
        Key::PageUp => -SCROLL_PAGE * window,
        Key::PageDown => SCROLL_PAGE * window,
        Key::Home => f32::MIN,
        Key::End => f32::MAX,
        _ => 0.0,
    })
}

/// Moves what holds the focus, or else the last thing that scrolls. `by` is given its height.
pub fn scroll(targets: &mut Targets, by: impl Fn(f32) -> f32) -> Effect {
    let own = targets.focused().and_then(|control| control.area);
    if let Some(area) = own.or(targets.controls.areas.last().copied()) {
        targets.scrolls.push(area.name, by(area.window.height()), 0.0);
    }
    Effect::Passing
}

/// Where nothing has the focus, the keyboard starts in what scrolls, or else under the top bar.
fn enter_screen(targets: &mut Targets) -> Effect {
    let Targets { controls, focus, layout, .. } = targets;
    let is_shown =
        |it: &&Control| it.visible() == it.rect && !layout.top_bar.contains(it.rect.center());
    if let Some(first) = controls.list.iter().filter(is_shown).min_by_key(|it| it.area.is_none()) {
        focus.set(controls, first.key);
    }
    focus.visible = true;
    Effect::Acted
}

fn escape(targets: &mut Targets) -> Effect {
    if targets.controls.dialog.is_some() {
        return targets.close_dialog();
    }
    targets.gestures.write(Gesture::Cancel);
    targets.focus.on_screen = None;
    shortcut(Key::Escape, targets);
    Effect::Acted
}

fn tab(step: isize, focused: Option<Control>, targets: &mut Targets) -> Effect {
    let Targets { controls, focus, .. } = targets;
    // The first Tab shows where the focus is.
    if std::mem::replace(&mut focus.visible, true)
        && let Some(focused) = focused
        && let Some(index) = controls.list.iter().position(|control| control.key == focused.key)
    {
        let next = (index as isize + step).rem_euclid(controls.list.len() as isize);
        focus.set(controls, controls.list[next as usize].key);
    }
    Effect::Acted
}

fn arrow(direction: Vec2, focused: Option<Control>, targets: &mut Targets) -> Effect {
    let Targets { controls, focus, hand, frame, .. } = targets;
    focus.visible = true;
    let Some(control) = focused else { return Effect::Passing };
    if control.is_board() {
        hand.cursor = frame.neighbour(hand.cursor, direction);
    } else if let Some(next) = neighbour(controls, &control, direction) {
        focus.set(controls, next);
        // The rows beyond are described in the next frame.
        return Effect::Acted;
    } else {
        scroll(targets, |_| SCROLL_LINE * direction.y);
    }
    Effect::Passing
}

/// The nearest control in that direction, preferring those in line with this one. It leaves what
/// scrolls only at its end.
fn neighbour(controls: &Controls, from: &Control, direction: Vec2) -> Option<ControlKey> {
    let half_depth = |control: &Control| control.rect.size().dot(direction).abs() / 2.0;
    let candidates = controls.list.iter().filter_map(|other| {
        let offset = other.rect.center() - from.rect.center();
        let ahead = offset.dot(direction) - half_depth(from) - half_depth(other);
        let aside = offset.dot(direction.rot90()).abs();
        let is_beside = other.area == from.area;
        let detour = if is_beside || from.area.is_none() { 0.0 } else { 1e5 };
        let is_near = ahead > -1.5 && (is_beside || other.visible().is_positive());
        is_near.then_some((other.key, 4.0 * ahead + aside + detour))
    });
    candidates.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(key, _)| key)
}
