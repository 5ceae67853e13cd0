//! The window's events, as `Input`.

use bevy::input::keyboard::{self, KeyboardInput};
use bevy::input::mouse::MouseScrollUnit;
use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::{RequestRedraw, WindowEvent};

use super::clipboard::Clipboard;
use crate::platform::{
    Device, Input, InputKind, Key, PointerPhase, ReadInput, Report, StorageChanged,
};

const PIXELS_PER_LINE: f32 = 50.0;

/// Followed event by event, since a chord can begin and end within one frame.
#[derive(Default)]
struct Modifiers {
    shift: bool,
    alt: bool,
    control: bool,
    command: bool,
}

pub fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, translate.in_set(ReadInput));
}

fn translate(
    mut events: MessageReader<WindowEvent>,
    mut redraws: MessageReader<RequestRedraw>,
    time: Res<Time<Real>>,
    mut clipboard: Option<ResMut<Clipboard>>,
    mut modifiers: Local<Modifiers>,
    mut mouse: Local<Vec2>,
    mut inputs: MessageWriter<Input>,
    mut changes: MessageWriter<StorageChanged>,
    mut reports: MessageWriter<Report>,
) {
    // winit gives no times. When frames follow each other without a rest, a press may have waited
    // for all of the last one, and is dated from its start so that a slow frame splits no double
    // tap.
    let was_busy = redraws.read().count() > 0;
    let earliest = if was_busy { time.elapsed() - time.delta() } else { time.elapsed() };
    for event in events.read() {
        let pointer = |device, phase, at: Vec2| InputKind::Pointer(device, phase, at.to_array());
        let kind = match event {
            WindowEvent::CursorMoved(moved) => {
                *mouse = moved.position;
                pointer(Device::Mouse, PointerPhase::Move, *mouse)
            }
            WindowEvent::MouseButtonInput(click) => {
                match (click.button, click.state.is_pressed()) {
                    (MouseButton::Left, true) => pointer(Device::Mouse, PointerPhase::Down, *mouse),
                    (MouseButton::Left, false) => pointer(Device::Mouse, PointerPhase::Up, *mouse),
                    (MouseButton::Right, down) => InputKind::RightButton(down, mouse.to_array()),
                    (MouseButton::Back, true) => InputKind::Back,
                    _ => continue,
                }
            }
            WindowEvent::TouchInput(touch) => {
                pointer(Device::Finger(touch.id), phase(touch.phase), touch.position)
            }
            WindowEvent::MouseWheel(wheel) => InputKind::Wheel(match wheel.unit {
                MouseScrollUnit::Line => -wheel.y * PIXELS_PER_LINE,
                MouseScrollUnit::Pixel => -wheel.y,
            }),
            WindowEvent::CursorLeft(_) => InputKind::MouseLeft,
            WindowEvent::Ime(_) => InputKind::Typed,
            WindowEvent::KeyboardInput(key) => {
                let paste = || {
                    let text = clipboard.as_mut().and_then(|clipboard| clipboard.text());
                    reports.write_batch(text.is_none().then_some(Report::NoClipboard));
                    text
                };
                let Some(kind) = read_key(key, &mut modifiers, paste) else { continue };
                kind
            }
            WindowEvent::KeyboardFocusLost(_) => {
                *modifiers = default();
                InputKind::FocusLost
            }
            WindowEvent::WindowFocused(window) if window.focused => {
                changes.write(StorageChanged);
                continue;
            }
            _ => continue,
        };
        let is_press = matches!(kind, InputKind::Pointer(_, PointerPhase::Down, _));
        inputs.write(Input { time: if is_press { earliest } else { time.elapsed() }, kind });
    }
}

fn phase(phase: TouchPhase) -> PointerPhase {
    match phase {
        TouchPhase::Started => PointerPhase::Down,
        TouchPhase::Moved => PointerPhase::Move,
        TouchPhase::Ended => PointerPhase::Up,
        TouchPhase::Canceled => PointerPhase::Cancel,
    }
}

fn read_key(
    input: &KeyboardInput,
    modifiers: &mut Modifiers,
    paste: impl FnOnce() -> Option<String>,
) -> Option<InputKind> {
    use keyboard::Key as Logical;
    let is_down = input.state.is_pressed();
    match input.logical_key {
        Logical::Shift => modifiers.shift = is_down,
        Logical::Control => modifiers.control = is_down,
        Logical::Alt => modifiers.alt = is_down,
        Logical::Super | Logical::Meta => modifiers.command = is_down,
        _ => {}
    }
    if !is_down {
        return None;
    } else if modifiers.control || modifiers.command {
        // A Korean or Cyrillic layout has no Z, and goes by where the key is.
        let is = |letter: &str, code| match &input.logical_key {
            Logical::Character(typed) if typed.is_ascii() => typed.eq_ignore_ascii_case(letter),
            _ => input.key_code == code,
        };
        return if is("z", KeyCode::KeyZ) {
            Some(InputKind::Key(if modifiers.shift { Key::Redo } else { Key::Undo }))
        } else if is("y", KeyCode::KeyY) {
            Some(InputKind::Key(Key::Redo))
        } else {
            (input.key_code == KeyCode::KeyV).then(paste)?.map(InputKind::Paste)
        };
    } else if modifiers.alt {
        return (input.logical_key == Logical::ArrowLeft && !input.repeat)
            .then_some(InputKind::Back);
    }
    Some(InputKind::Key(match &input.logical_key {
        Logical::Enter | Logical::Space | Logical::Escape | Logical::BrowserBack
            if input.repeat =>
        {
            return None;
        }
        Logical::BrowserBack => return Some(InputKind::Back),
        Logical::ArrowLeft => Key::ArrowLeft,
        Logical::ArrowRight => Key::ArrowRight,
        Logical::ArrowUp => Key::ArrowUp,
        Logical::ArrowDown => Key::ArrowDown,
        Logical::PageUp => Key::PageUp,
        Logical::PageDown => Key::PageDown,
        Logical::Home => Key::Home,
        Logical::End => Key::End,
        Logical::Enter => Key::Enter,
        Logical::Space => Key::Space,
        Logical::Escape => Key::Escape,
        Logical::Character(typed) if typed == "/" => Key::Slash,
        // Some layouts give Shift+Tab another logical key.
        _ if input.key_code == KeyCode::Tab && modifiers.shift => Key::ShiftTab,
        _ if input.key_code == KeyCode::Tab => Key::Tab,
        Logical::Character(_) | Logical::Backspace | Logical::Delete => {
            return Some(InputKind::Typed);
        }
        _ => return None,
    }))
}
