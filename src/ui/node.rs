//! What a screen is described with: boxes in rows and columns. Lengths are in points.
//!
//! In a column a box is as tall as its `height` or its content; in a row the boxes share the width
//! equally. Where room is short, everything shrinks toward its least size and its text with it, so
//! that nothing is pushed out of view.

use bevy_egui::egui::{Align, Color32, Rect, Stroke, Vec2, vec2};

use super::text::Text;
use super::{Button, Field, Surface};
use crate::action::{IntoAction, UiAction};
use janggi_rules::Piece;

#[derive(Default)]
pub struct Node {
    pub(super) flex: Flex,
    pub(super) children: Vec<Node>,
    pub(super) content: Content,
    pub(super) fill: Option<Color32>,
    pub(super) border: Option<Stroke>,
    /// What a screen reader is told in place of the texts within.
    pub(super) spoken: Option<String>,
    /// A short cut for the pointer alone, to what a control also does.
    pub(super) spot: Option<UiAction>,
    pub(super) is_upside_down: bool,
    pub(super) takes_wheel: bool,
    pub(super) has_default_focus: bool,
}

#[derive(Default)]
pub(super) struct Flex {
    pub is_row: bool,
    /// `None` is the layout's usual gap.
    pub gap: Option<f32>,
    pub padding: Vec2,
    pub justify: Option<Align>,
    /// At 100%. It grows with the text, and never shrinks below `least_height`.
    pub height: Option<f32>,
    pub least_height: Option<f32>,
    pub most_height: Option<f32>,
    pub ignores_text_size: bool,
    pub width: Width,
    pub least_width: f32,
    pub grow: f32,
}

#[derive(Clone, Copy, Default)]
pub(super) enum Width {
    #[default]
    Share,
    Points(f32),
    /// That of its text.
    Natural,
}

#[derive(Default)]
pub(super) enum Content {
    #[default]
    Nothing,
    Text(Text),
    /// Its face is its children, or else its label.
    Button(Box<Button>),
    /// With its hint, and what Enter does.
    Field(Field, String, Option<UiAction>),
    /// With its label and its text.
    Selectable(String, String),
    /// With its label.
    Board(String),
    Picture(Box<dyn Fn(&mut Surface, Rect) + Send + Sync>),
    Sized(Box<dyn Fn(Vec2) -> Node + Send + Sync>),
    /// Its one child keeps its full height, and moves by `Scroll`.
    Scroll,
}

impl From<Content> for Node {
    fn from(content: Content) -> Node {
        Node { content, ..Node::default() }
    }
}

pub fn column(children: impl IntoIterator<Item = Node>) -> Node {
    Node { children: children.into_iter().collect(), ..Node::default() }
}

/// As tall as the tallest `height` in it.
pub fn row(children: impl IntoIterator<Item = Node>) -> Node {
    let mut row = column(children);
    let heights = row.children.iter().filter_map(|child| child.flex.height);
    row.flex.height = heights.reduce(f32::max);
    row.flex.is_row = true;
    row
}

/// The rows of a table with equal cells.
pub fn grid(columns: usize, cells: impl IntoIterator<Item = Node>) -> Vec<Node> {
    let mut cells = cells.into_iter().peekable();
    let mut rows = Vec::new();
    while cells.peek().is_some() {
        rows.push(row((0..columns).map(|_| cells.next().unwrap_or_default())));
    }
    rows
}

/// Drawn by hand, in whatever rectangle it gets.
pub fn picture(draw: impl Fn(&mut Surface, Rect) + Send + Sync + 'static) -> Node {
    Content::Picture(Box::new(draw)).into()
}

/// A piece this wide, or as wide as there is room for.
pub fn piece(piece: Piece, width: f32) -> Node {
    let draw = move |surface: &mut Surface, rect: Rect| {
        surface.piece(rect.center(), piece, rect.size().min_elem());
    };
    picture(draw).width(width)
}

/// Described only once its size is known.
pub fn sized(describe: impl Fn(Vec2) -> Node + Send + Sync + 'static) -> Node {
    Content::Sized(Box::new(describe)).into()
}

/// The one thing that scrolls: by dragging, the wheel and the keys. It holds no controls.
pub fn scroll(content: Node) -> Node {
    Node { content: Content::Scroll, ..column([content]) }.grow()
}

/// Makes the board a control. Its entities draw it.
pub fn board(label: String) -> Node {
    Content::Board(label).into()
}

impl Node {
    /// Its least height. With large text it is taller, where there is room.
    pub fn height(mut self, height: f32) -> Node {
        self.flex.height = Some(height);
        self
    }

    /// Lets it shrink to this, and no further.
    pub fn least_height(mut self, height: f32) -> Node {
        self.flex.least_height = Some(height);
        self
    }

    /// Grows up to this, at 100%.
    pub fn grow_to(mut self, height: f32) -> Node {
        self.flex.most_height = Some(height);
        self.grow()
    }

    /// Takes a share of the room that is left in its column.
    pub fn grow(mut self) -> Node {
        self.flex.grow = 1.0;
        self
    }

    pub fn width(mut self, width: f32) -> Node {
        self.flex.width = Width::Points(width);
        self
    }

    pub fn natural_width(mut self) -> Node {
        self.flex.width = Width::Natural;
        self
    }

    pub fn least_width(mut self, width: f32) -> Node {
        self.flex.least_width = width;
        self
    }

    /// Keeps its `height` and `width` at every size of text.
    pub fn unscaled(mut self) -> Node {
        self.flex.ignores_text_size = true;
        self
    }

    pub fn gap(mut self, gap: f32) -> Node {
        self.flex.gap = Some(gap);
        self
    }

    pub fn padding(mut self, x: f32, y: f32) -> Node {
        self.flex.padding = vec2(x, y);
        self
    }

    /// Where its children go when they do not fill it.
    pub fn justify(mut self, align: Align) -> Node {
        self.flex.justify = Some(align);
        self
    }

    pub fn fill(self, colour: Color32) -> Node {
        Node { fill: Some(colour), ..self }
    }

    pub fn border(self, width: f32, colour: Color32) -> Node {
        Node { border: Some(Stroke::new(width, colour)), ..self }
    }

    pub fn spoken(self, text: String) -> Node {
        Node { spoken: Some(text), ..self }
    }

    pub fn silent(self) -> Node {
        self.spoken(String::new())
    }

    pub fn on_tap<M>(self, action: impl IntoAction<M>) -> Node {
        Node { spot: Some(action.into_action()), ..self }
    }

    pub fn upside_down(self, is_upside_down: bool) -> Node {
        Node { is_upside_down, ..self }
    }

    /// The wheel works only over such a node, since a stray notch would hide a live game.
    pub fn takes_wheel(self) -> Node {
        Node { takes_wheel: true, ..self }
    }

    /// Gives a control the focus until the player moves it. Of several, the last wins.
    pub fn default_focus(self, has_default_focus: bool) -> Node {
        Node { has_default_focus, ..self }
    }
}
