//! What is said about one move, or about the start: notes, marks, arrows and circles.

use janggi_rules::Point;

/// In characters, for all that is written on one move.
pub const MAX_NOTE: usize = 20_000;
/// Of shapes, of marks and of other programs' commands, on one move.
pub const MAX_SHAPES: usize = 64;

/// The four that PGN has, as G, R, B and Y.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Colour {
    #[default]
    Green,
    Red,
    Blue,
    Yellow,
}

impl Colour {
    pub const ALL: [Colour; 4] = [Colour::Green, Colour::Red, Colour::Blue, Colour::Yellow];
}

/// An arrow, or a circle if it ends where it starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    pub from: Point,
    pub to: Point,
    pub colour: Colour,
}

impl Shape {
    pub fn is_circle(self) -> bool {
        self.from == self.to
    }
}

/// A mark such as `!?`, by its number among PGN's numeric annotation glyphs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Nag(pub u8);

impl Nag {
    /// Those that judge the move. It has one of them at most.
    pub const OF_MOVE: [Nag; 6] = [Nag(1), Nag(3), Nag(5), Nag(6), Nag(2), Nag(4)];
    /// Those that judge the position after it, from Cho's best to Han's.
    pub const OF_POSITION: [Nag; 5] = [Nag(18), Nag(14), Nag(10), Nag(15), Nag(19)];

    pub fn symbol(self) -> Option<&'static str> {
        Some(match self.0 {
            1 => "!",
            2 => "?",
            3 => "!!",
            4 => "??",
            5 => "!?",
            6 => "?!",
            10 => "=",
            14 => "+=",
            15 => "=+",
            16 => "+/-",
            17 => "-/+",
            18 => "+-",
            19 => "-+",
            _ => return None,
        })
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Annotation {
    /// A file may have several on one move. Together they are its note.
    pub comments: Vec<String>,
    pub nags: Vec<Nag>,
    pub shapes: Vec<Shape>,
    /// Other programs' commands, such as `clk 0:04:31`. They are kept, and not shown.
    pub commands: Vec<String>,
}

impl Annotation {
    pub const NONE: &Annotation = &Annotation {
        comments: Vec::new(),
        nags: Vec::new(),
        shapes: Vec::new(),
        commands: Vec::new(),
    };

    pub fn note(&self) -> String {
        self.comments.join("\n")
    }

    /// In characters.
    pub fn text_length(&self) -> usize {
        self.comments.iter().chain(&self.commands).map(|text| text.chars().count()).sum()
    }
}
