//! What a screen is described with: boxes in rows and columns. Lengths are in points.
//!
//! A box is as tall as what it holds, and the boxes of a row share its width. Text keeps its size.
//! Where room is short, what is `optional` goes, a `grid` takes fewer columns, and a `scroll` scrolls.

use bevy_egui::egui::{Align, Rect, Vec2, vec2};

use super::scroll::Scrolling;
use super::text::Text;
use super::{Button, ControlKey, Field, GAP, Surface, icons};
use crate::action::{IntoAction, UiAction};
use crate::palette::Tint;
use janggi_rules::Piece;

#[derive(Default)]
pub struct Node {
    pub(super) flex: Flex,
    pub(super) children: Vec<Node>,
    pub(super) content: Content,
    pub(super) fill: Option<Tint>,
    pub(super) border: Option<Tint>,
    /// Down its left edge.
    pub(super) stripe: Option<Tint>,
    /// What a screen reader is told in place of the texts within.
    pub(super) spoken: Option<String>,
    /// A short cut for the pointer alone, to what a control also does.
    pub(super) spot: Option<UiAction>,
    pub(super) is_upside_down: bool,
    pub(super) takes_wheel: bool,
    pub(super) has_default_focus: bool,
    /// Of a field. With another key it is another control, which has no focus and no undo history.
    pub(super) key: ControlKey,
}

#[derive(Default)]
pub(super) struct Flex {
    pub is_row: bool,
    pub gap: f32,
    pub padding: Vec2,
    pub justify: Option<Align>,
    pub width: Width,
    pub least_height: f32,
    pub most_height: Option<f32>,
    pub grows: bool,
    pub is_optional: bool,
    /// Whether it reaches the sides of an upright window.
    pub bleeds: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Width {
    #[default]
    Share,
    Points(f32),
    /// That of what it holds.
    Natural,
}

#[derive(Default)]
pub(super) enum Content {
    #[default]
    Nothing,
    Text(Text),
    /// With its size at 100%.
    Icon(char, f32, Tint),
    /// Its children are its face.
    Button(Box<Button>),
    /// With its hint, and what Enter does.
    Field(Field, String, Option<UiAction>),
    /// With its label and its text.
    Selectable(String, String),
    /// With its label.
    Board(String),
    Picture(Box<dyn Fn(&mut Surface, Rect) + Send + Sync>),
    Adaptive(Box<dyn FnOnce(f32, &mut Surface) -> Node + Send + Sync>),
    Scroll(Scrolling),
}

impl From<Content> for Node {
    fn from(content: Content) -> Node {
        Node { content, ..Node::default() }
    }
}

/// Nodes, or nodes that may be `None`.
pub trait Nodes: IntoIterator<Item: Into<Option<Node>>> {}
impl<T: IntoIterator<Item: Into<Option<Node>>>> Nodes for T {}

pub fn column(children: impl Nodes) -> Node {
    let children = children.into_iter().filter_map(Into::into).collect();
    Node { children, ..Node::default() }.gap(GAP)
}

pub fn row(children: impl Nodes) -> Node {
    let mut row = column(children);
    row.flex.is_row = true;
    row
}

/// Described once its width is known.
pub fn adaptive(describe: impl FnOnce(f32, &mut Surface) -> Node + Send + Sync + 'static) -> Node {
    Content::Adaptive(Box::new(describe)).into()
}

/// The first that needs no line break, or else the last.
pub fn first_that_fits(choices: impl IntoIterator<Item = Node>) -> Node {
    let mut choices = Vec::from_iter(choices);
    adaptive(move |width, surface| {
        let last = choices.pop().unwrap_or_default();
        choices.into_iter().find(|it| it.natural_width(surface) <= width).unwrap_or(last)
    })
}

/// Equal cells in this many columns, halved until every word fits.
pub fn grid(mut columns: usize, cells: impl IntoIterator<Item = Node>) -> Node {
    let cells = Vec::from_iter(cells);
    adaptive(move |width, surface| {
        let widest = cells.iter().map(|cell| cell.least_width(surface)).fold(0.0, f32::max);
        while columns > 1 && columns as f32 * (widest + GAP) - GAP > width {
            columns /= 2;
        }
        let (count, mut cells) = (cells.len().div_ceil(columns.max(1)), cells.into_iter());
        column((0..count).map(|_| row((0..columns).map(|_| cells.next().unwrap_or_default()))))
    })
}

/// Drawn by hand, in whatever rectangle it gets.
pub fn picture(draw: impl Fn(&mut Surface, Rect) + Send + Sync + 'static) -> Node {
    Content::Picture(Box::new(draw)).into()
}

pub fn piece(piece: Piece, width: f32) -> Node {
    let draw = move |surface: &mut Surface, rect: Rect| surface.piece(rect.center(), piece, width);
    picture(draw).width(width).least_height(width)
}

/// The one that `icons` has for this id.
pub fn icon(id: &str, size: f32, tint: Tint) -> Node {
    let glyph = icons::glyph(id);
    debug_assert!(glyph.is_some(), "no icon for {id}");
    Node::from(Content::Icon(glyph.unwrap_or(' '), size, tint)).natural()
}

/// Makes the board a control. Its entities draw it.
pub fn board(label: String) -> Node {
    Content::Board(label).into()
}

impl Node {
    pub fn least_height(mut self, height: f32) -> Node {
        self.flex.least_height = height;
        self
    }

    /// In a row it stands in the middle.
    pub fn height(mut self, height: f32) -> Node {
        self.flex.most_height = Some(height);
        self.least_height(height)
    }

    /// Takes a share of the room that is left in its column.
    pub fn grow(mut self) -> Node {
        self.flex.grows = true;
        self
    }

    pub fn grow_to(mut self, height: f32) -> Node {
        self.flex.most_height = Some(height);
        self.grow()
    }

    pub fn width(mut self, width: f32) -> Node {
        self.flex.width = Width::Points(width);
        self
    }

    /// In a row, only as wide as what it holds.
    pub fn natural(mut self) -> Node {
        self.flex.width = Width::Natural;
        self
    }

    /// Left out of its row where the words beside it need the room. The last one goes first.
    pub fn optional(mut self) -> Node {
        self.flex.is_optional = true;
        self
    }

    pub fn bleed(mut self) -> Node {
        self.flex.bleeds = true;
        self
    }

    pub fn gap(mut self, gap: f32) -> Node {
        self.flex.gap = gap;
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

    pub fn centred(mut self) -> Node {
        if let Content::Text(text) = &mut self.content {
            text.align = Align::Center;
        }
        self.justify(Align::Center)
    }

    pub fn fill(self, tint: Tint) -> Node {
        Node { fill: Some(tint), ..self }
    }

    pub fn border(self, tint: Tint) -> Node {
        Node { border: Some(tint), ..self }
    }

    pub fn stripe(self, tint: Tint) -> Node {
        Node { stripe: Some(tint), ..self }
    }

    pub fn spoken(self, text: String) -> Node {
        Node { spoken: Some(text), ..self }
    }

    pub fn keyed(self, key: impl std::hash::Hash) -> Node {
        Node { key: ControlKey::of(key), ..self }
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
