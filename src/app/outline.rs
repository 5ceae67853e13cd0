//! The screen as a list of nodes, for what stands in for the drawing: the page's DOM controls.

use std::hash::{DefaultHasher, Hash, Hasher};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use serde::Serialize;

use super::control::{Control, Controls, Field, Focus, Kind};
use super::layout::Layout;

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
    pub nodes: Vec<Node<'a>>,
    pub focus: Option<u32>,
    pub focus_visible: bool,
    pub zoom: f32,
}

#[derive(SystemParam)]
pub struct Outline<'w> {
    controls: Res<'w, Controls>,
    focus: Res<'w, Focus>,
    layout: Res<'w, Layout>,
}

/// A name for a control that stays the same from frame to frame.
pub fn key_of(control: Control) -> u32 {
    let mut hasher = DefaultHasher::new();
    control.hash(&mut hasher);
    hasher.finish() as u32
}

impl Outline<'_> {
    pub fn describe(&self) -> Description<'_> {
        let zoom = self.layout.zoom;
        let nodes = self.controls.placed.iter().map(|placed| {
            let rect = placed.rect * zoom;
            let rect = [rect.left(), rect.top(), rect.width(), rect.height()];
            Node {
                key: key_of(placed.control),
                kind: &placed.kind,
                label: &placed.label,
                takes_records: placed.control == Control::Edit(Field::Record),
                rect,
            }
        });
        let focus = self.focus.current(&self.controls).map(key_of);
        Description { nodes: nodes.collect(), focus, focus_visible: self.focus.visible, zoom }
    }
}
