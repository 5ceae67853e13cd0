//! The screen as a list of nodes, for what stands in for the drawing: the page's DOM, or AccessKit.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Destination;

/// What a node is, with the state or the text that goes with it.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "lowercase", tag = "kind", content = "value")]
pub enum NodeRole {
    Board,
    /// Only to be read.
    Text,
    Button,
    Choice(bool),
    Field(String),
    /// A field that brings up a phone's number pad. Anything can be pasted into it.
    Digits(String),
    /// A field for a whole record. What is pasted into it is opened at once.
    Lines(String),
    /// A field that wraps, and in which Enter begins a new line.
    Paragraphs(String),
    Selectable(String),
    Copy(String),
    Share(String),
    /// Opens the system's file dialog.
    Upload,
    /// Leads to a field, for which a phone must raise its keyboard during this very tap.
    Write,
    /// Asks the browser to install the game.
    Install,
    /// With the server's key for Web Push, or none to end the subscription.
    Subscribe(Option<String>),
    /// With a link, for the real browser.
    Browse(String),
    /// Sends the picture that has been made.
    Picture(Destination),
}

impl NodeRole {
    /// Whether the browser must see the tap itself.
    pub fn is_native(&self) -> bool {
        !matches!(self, NodeRole::Board | NodeRole::Text | NodeRole::Button | NodeRole::Choice(_))
    }
}

#[derive(Serialize)]
pub struct OutlineNode {
    pub key: u32,
    #[serde(flatten)]
    pub role: NodeRole,
    pub label: String,
    /// The small print under a button's label.
    pub note: Option<String>,
    /// Left, top, width and height, in logical pixels.
    pub rect: [f32; 4],
    /// How much of its top and of its bottom is scrolled out of view.
    pub hidden: [f32; 2],
}

#[derive(Resource, Default, Serialize)]
pub struct Outline {
    /// Set by the platform. Until it is, the rest is left empty.
    #[serde(skip)]
    pub is_wanted: bool,
    /// In reading order.
    pub nodes: Vec<OutlineNode>,
    /// What is on each point of the board, row by row as seen; nothing if the board is not in use.
    pub cells: Vec<String>,
    pub cursor: usize,
    /// The open dialog's heading.
    pub dialog: Option<String>,
    pub focus: Option<u32>,
    pub focus_visible: bool,
    /// Logical pixels to a point of text.
    pub text_zoom: f32,
    /// The window's title, and the one that calls a player back to a hidden tab.
    pub titles: [String; 2],
    pub language: &'static str,
    pub is_light: bool,
}

/// What is done to a node, by its key, or to a cell, by its index.
#[derive(Clone, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Request {
    Press(u32),
    /// With whether the focus should show.
    Focus(u32, bool),
    Edit(u32, String),
    Visit(usize),
    Tap(usize),
}
