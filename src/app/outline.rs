//! The screen as a list of nodes, for what stands in for the drawing: the page's DOM, or AccessKit.

use std::hash::{DefaultHasher, Hash, Hasher};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::Rect;
use serde::{Deserialize, Serialize};

use super::announce::piece_name;
use super::board::Frame;
use super::control::{Control, Controls, Drafts, Field, Focus, Kind};
use super::input::picking::{Gesture, Hand};
use super::layout::Layout;
use super::locale::Words;
use super::play::Rules;
use crate::rules::Point;

#[derive(Serialize)]
pub struct Node<'a> {
    pub key: u32,
    #[serde(flatten)]
    pub kind: &'a Kind,
    pub label: &'a str,
    /// Whether what is pasted into it is opened at once.
    pub takes_records: bool,
    /// Left, top, width and height, in logical pixels.
    pub rect: [f32; 4],
}

#[derive(Serialize)]
pub struct Description<'a> {
    /// In reading order.
    pub nodes: Vec<Node<'a>>,
    /// What is on each point of the board, row by row as seen; nothing if the board is not in use.
    pub cells: Vec<String>,
    pub cursor: usize,
    /// The open dialog's heading.
    pub dialog: Option<&'a str>,
    pub focus: Option<u32>,
    pub focus_visible: bool,
    /// Logical pixels to a point of text.
    pub text_zoom: f32,
}

#[derive(SystemParam)]
pub struct Outline<'w> {
    controls: Res<'w, Controls>,
    focus: Res<'w, Focus>,
    layout: Res<'w, Layout>,
    frame: Res<'w, Frame>,
    rules: Res<'w, Rules>,
    hand: Res<'w, Hand>,
    words: Option<Res<'w, Words>>,
}

/// A name for a node that stays the same from frame to frame.
fn key_of(thing: impl Hash) -> u32 {
    let mut hasher = DefaultHasher::new();
    thing.hash(&mut hasher);
    hasher.finish() as u32
}

impl Outline<'_> {
    pub fn describe(&self) -> Description<'_> {
        let controls = &*self.controls;
        let node = |key, kind, label, rect: Rect| {
            let rect = rect * self.layout.zoom;
            let takes_records = key == key_of(Control::Edit(Field::Record));
            Node {
                key,
                kind,
                label,
                takes_records,
                rect: [rect.left(), rect.top(), rect.width(), rect.height()],
            }
        };
        let mut texts = controls.said.iter().enumerate().peekable();
        let mut nodes = Vec::new();
        for index in 0..=controls.placed.len() {
            while let Some((number, said)) = texts.next_if(|(_, said)| said.after == index) {
                nodes.push(node(key_of(("text", number)), &Kind::Text, &said.text, said.rect));
            }
            let placed = controls.placed.get(index);
            nodes.extend(placed.map(|it| node(key_of(it.control), &it.kind, &it.label, it.rect)));
        }
        let words = self.words.as_deref().filter(|_| controls.index_of(Control::Board).is_some());
        let cells =
            |words| self.frame.reading_order().map(|point| self.cell(point, words)).collect();
        Description {
            nodes,
            cells: words.map(cells).unwrap_or_default(),
            cursor: self
                .frame
                .reading_order()
                .position(|point| point == self.hand.cursor)
                .unwrap_or(0),
            dialog: controls.dialog.and(controls.said.first()).map(|said| said.text.as_str()),
            focus: self.focus.current(controls).map(key_of),
            focus_visible: self.focus.visible,
            text_zoom: self.layout.zoom * self.layout.text_scale,
        }
    }

    fn cell(&self, point: Point, words: &Words) -> String {
        let piece = self.rules.shown().position().piece_at(point);
        let state = match self.hand.picked {
            Some(from) if from == point => Some("said-picked"),
            Some(from) => {
                self.rules.destinations(from).any(|to| to == point).then_some("said-reachable")
            }
            None => None,
        };
        let parts = [
            Some(point.to_string()),
            piece.map(|piece| piece_name(piece, words)),
            state.map(|id| words.get(id)),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
    }
}

/// What is done to a node, by its key, or to a cell, by its index.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Request {
    Press(u32),
    /// With whether the focus should show.
    Focus(u32, bool),
    Edit(u32, String),
    Visit(usize),
    Tap(usize),
}

/// Carries requests out as the keyboard would.
#[derive(SystemParam)]
pub struct Proxy<'w> {
    controls: Res<'w, Controls>,
    frame: Res<'w, Frame>,
    focus: ResMut<'w, Focus>,
    hand: ResMut<'w, Hand>,
    drafts: ResMut<'w, Drafts>,
    pressed: MessageWriter<'w, Control>,
    gestures: MessageWriter<'w, Gesture>,
}

impl Proxy<'_> {
    pub fn obey(&mut self, request: Request) {
        let controls = &*self.controls;
        let named = |key| {
            controls
                .placed
                .iter()
                .map(|placed| placed.control)
                .find(|&control| key_of(control) == key)
        };
        let cell = |index| {
            self.frame
                .reading_order()
                .nth(index)
                .filter(|_| controls.index_of(Control::Board).is_some())
        };
        match request {
            Request::Press(key) => _ = self.pressed.write_batch(named(key)),
            Request::Focus(key, visible) => {
                self.focus.visible = visible;
                named(key).inspect(|&control| self.focus.set(controls, control));
            }
            Request::Edit(key, text) => {
                if let Some(Control::Edit(field)) = named(key) {
                    self.drafts[field] = text;
                }
            }
            Request::Visit(index) => {
                if let Some(point) = cell(index) {
                    self.hand.cursor = point;
                    self.focus.set(controls, Control::Board);
                }
            }
            Request::Tap(index) => {
                let tap = |point| [Gesture::Press(point), Gesture::Release(Some(point))];
                self.gestures.write_batch(cell(index).into_iter().flat_map(tap));
            }
        }
    }
}
