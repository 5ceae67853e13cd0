//! Mouse, touch, keys and screen readers, served from one queue in the order they happened.

mod inspect;
mod keyboard;
mod pointer;

use std::collections::VecDeque;
use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::{EguiInput, egui};

use super::action::UiAction;
use super::board::{BoardGeometry, Gesture, Hand};
use super::dialog_queue::Dialogs;
use super::navigation::{Go, History};
use super::phase::{Show, Think};
use super::platform::{Address, Input, InputKind, Opened, Request, Waker};
use super::saves::WhenRead;
use super::ui::{Armed, Control, ControlKey, Controls, Drafts, Focus, Layout, Pressing, Scrolls};
pub use inspect::Inspection;
use janggi_rules::Point;
use keyboard::Keyboard;
use pointer::Pointer;

/// A second tap that begins this soon after the first has ended is part of it. web/taps.js agrees.
const DOUBLE_TAP: Duration = Duration::from_millis(350);
/// How long a button that asks twice waits for its second tap.
const ARMED_FOR: Duration = Duration::from_secs(5);

#[derive(Resource, Default)]
struct Waiting(VecDeque<Input>);

impl Waiting {
    fn edits_next(&self, field: u32) -> bool {
        let next = self.0.front().map(|input| &input.kind);
        matches!(next, Some(InputKind::Request(Request::Edit(key, _))) if *key == field)
    }
}

/// What input reads and operates.
#[derive(SystemParam)]
struct Targets<'w, 's> {
    controls: Res<'w, Controls>,
    layout: Res<'w, Layout>,
    frame: Res<'w, BoardGeometry>,
    inspection: Res<'w, Inspection>,
    time: Res<'w, Time<Real>>,
    waker: Res<'w, Waker>,
    focus: ResMut<'w, Focus>,
    pressing: ResMut<'w, Pressing>,
    scrolls: ResMut<'w, Scrolls>,
    drafts: ResMut<'w, Drafts>,
    hand: ResMut<'w, Hand>,
    dialogs: ResMut<'w, Dialogs>,
    gestures: MessageWriter<'w, Gesture>,
    opened: MessageWriter<'w, Opened>,
    commands: Commands<'w, 's>,
}

/// Whether an input may have changed what is on screen.
#[derive(PartialEq)]
enum Effect {
    Passing,
    Acted,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Waiting>()
        .init_resource::<Pointer>()
        .init_resource::<Inspection>()
        .add_systems(PreUpdate, (disarm_in_time, read).chain().in_set(Think::Read))
        .add_systems(Update, (inspect::follow, tell_depth).in_set(Show::Prepare));
}

fn disarm_in_time(time: Res<Time<Real>>, controls: Res<Controls>, mut pressing: ResMut<Pressing>) {
    pressing
        .armed
        .take_if(|armed| time.elapsed() >= armed.expires || controls.get(armed.key).is_none());
}

/// After an input that acts, the rest wait a frame: they were aimed at what it leads to.
fn read(
    mut inputs: MessageReader<Input>,
    mut waiting: ResMut<Waiting>,
    mut pointer: ResMut<Pointer>,
    mut keyboard: Local<Keyboard>,
    mut targets: Targets,
    mut egui_input: Single<&mut EguiInput>,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let earlier = waiting.0.len();
    waiting.0.extend(inputs.read().cloned());
    let was_typed = waiting.0.range(earlier..).any(|input| matches!(input.kind, InputKind::Typed));
    loop {
        // egui fills a field in at the end of the frame, and an Enter or a click must find it
        // filled. The field may have got the focus in this same frame.
        if was_typed && targets.focused().is_some_and(|control| control.field.is_some()) {
            redraw.write(RequestRedraw);
            break;
        }
        let Some(Input { time, kind }) = waiting.0.pop_front() else { break };
        let effect = match kind {
            InputKind::Pointer(device, phase, at) => {
                pointer.follow(device, phase, at, time, &mut targets)
            }
            InputKind::RightButton(is_down, at) => pointer.draw(is_down, at, &mut targets),
            InputKind::MouseLeft => {
                targets.pressing.hover = None;
                Effect::Passing
            }
            InputKind::Wheel(pixels) => pointer.roll(pixels, &mut targets),
            InputKind::Key(key) => keyboard.press(key, time, &mut targets),
            InputKind::Typed => Effect::Passing,
            InputKind::Paste(text) => targets.paste(text, &mut egui_input),
            InputKind::Back => targets.back(),
            InputKind::FocusLost => pointer.cancel(&mut targets),
            // Each holds the whole text, so quick typing need not take a frame a letter.
            InputKind::Request(Request::Edit(key, _)) if waiting.edits_next(key) => Effect::Passing,
            InputKind::Request(request) => targets.request(request, time),
        };
        if effect == Effect::Acted {
            redraw.write(RequestRedraw);
            break;
        }
    }
}

fn tell_depth(
    waiting: Res<Waiting>,
    when_read: Res<WhenRead>,
    history: Res<History>,
    dialogs: Res<Dialogs>,
    mut address: ResMut<Address>,
) {
    // A link that is still being opened must stay in the address, for a reload.
    let is_settled = waiting.0.is_empty() && !when_read.is_waiting();
    address.depth = is_settled.then(|| history.depth() + dialogs.count());
}

impl Targets<'_, '_> {
    fn focused(&self) -> Option<Control> {
        self.focus.current(&self.controls).cloned()
    }

    fn disarm(&mut self) {
        self.pressing.armed = None;
    }

    fn run(&mut self, action: &UiAction) -> Effect {
        self.disarm();
        self.pressing.last_pressed = None;
        self.commands.queue(action.clone());
        Effect::Acted
    }

    fn press(&mut self, control: &Control, time: Duration) -> Effect {
        let Some(action) = &control.action else { return Effect::Passing };
        if control.manner.asks_twice {
            let Some(armed) = self.pressing.armed.as_mut().filter(|it| it.key == control.key)
            else {
                let expires = self.time.elapsed() + ARMED_FOR;
                self.pressing.armed = Some(Armed { key: control.key, pressed: time, expires });
                self.waker.wake_after(ARMED_FOR);
                return Effect::Acted;
            };
            // A key can be struck twice by accident too.
            if time.saturating_sub(std::mem::replace(&mut armed.pressed, time)) <= DOUBLE_TAP {
                return Effect::Passing;
            }
        }
        if self.controls.dialog.is_some() && !control.manner.keeps_dialog {
            self.close_dialog();
        }
        self.run(action);
        self.pressing.last_pressed = Some(control.key);
        Effect::Acted
    }

    fn tap_board(&mut self, point: Point) -> Effect {
        self.disarm();
        self.gestures.write(Gesture::Choose(point));
        Effect::Acted
    }

    fn close_dialog(&mut self) -> Effect {
        self.disarm();
        self.pressing.last_pressed = None;
        self.dialogs.close();
        Effect::Acted
    }

    fn back(&mut self) -> Effect {
        if self.controls.dialog.is_some() {
            return self.close_dialog();
        }
        let action = self.controls.back.clone().unwrap_or_else(|| Go::Back.into());
        self.run(&action)
    }

    fn paste(&mut self, text: String, egui_input: &mut EguiInput) -> Effect {
        self.disarm();
        if self.focused().and_then(|control| control.field).is_some_and(|it| !it.takes_records) {
            egui_input.events.push(egui::Event::Paste(text));
        } else {
            self.opened.write(Opened(Ok(text.into())));
        }
        Effect::Acted
    }

    /// Carries out what a screen reader or the page asks, as the keyboard would.
    fn request(&mut self, request: Request, time: Duration) -> Effect {
        let named = |key| self.controls.get(ControlKey(key)).cloned();
        let board = self.controls.board().map(|board| board.key);
        let cell = |index| Some((self.frame.reading_order().nth(index)?, board?));
        match request {
            Request::Press(key) => {
                if let Some(control) = named(key).filter(|control| control.field.is_none()) {
                    return self.press(&control, time);
                }
            }
            Request::Tap(index) => {
                if let Some((point, _)) = cell(index) {
                    return self.tap_board(point);
                }
            }
            Request::Focus(key, visible) => {
                if let Some(control) = named(key) {
                    self.focus.set(&self.controls, control.key);
                }
                self.focus.visible = visible;
                self.pressing.armed.take_if(|armed| visible && armed.key.0 != key);
            }
            Request::Edit(key, text) => {
                if let Some(field) = named(key).and_then(|control| control.field) {
                    *self.drafts.edit(field) = text;
                    return Effect::Acted;
                }
            }
            Request::Visit(index) => {
                if let Some((point, board)) = cell(index) {
                    self.hand.cursor = point;
                    self.focus.set(&self.controls, board);
                }
            }
        }
        Effect::Passing
    }
}
