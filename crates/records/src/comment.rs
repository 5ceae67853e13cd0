//! What a comment holds besides its text: commands such as `[%cal Ga1a5]` and `[%clk 0:04:31]`.

use std::borrow::Cow;

use super::algebraic::parse_point;
use super::{Colour, Shape};

/// Arrows.
pub const CAL: &str = "cal";
/// Circles.
pub const CSL: &str = "csl";
/// These hold what .gib lacks.
pub const LINE: &str = "line";
pub const NOTE: &str = "note";
pub const NAG: &str = "nag";
pub const GIB_COMMANDS: [&str; 3] = [LINE, NOTE, NAG];
/// In the order of `Colour`.
const COLOURS: [u8; 4] = *b"GRBY";

/// The text without the commands, and each command without its brackets. Both are still escaped.
pub fn split(comment: &str) -> (Cow<'_, str>, Vec<&str>) {
    let (mut texts, mut commands, mut rest) = (Vec::new(), Vec::new(), comment);
    while let Some((before, inside)) = rest.split_once("[%")
        && let Some((command, after)) = inside.split_once(']')
    {
        texts.push(before.trim());
        commands.push(command.trim());
        rest = after;
    }
    if commands.is_empty() {
        return (comment.trim().into(), commands);
    }
    texts.push(rest.trim());
    texts.retain(|text| !text.is_empty());
    (texts.join(" ").into(), commands)
}

pub fn name_and_rest(command: &str) -> (&str, &str) {
    command.split_once(char::is_whitespace).unwrap_or((command, ""))
}

/// `Ga1a5` or `Re2`.
pub fn parse_shape(text: &str, first_rank: i8) -> Option<Shape> {
    let (letter, ends) = text.as_bytes().split_first()?;
    let colour = Colour::ALL[COLOURS.iter().position(|it| it == letter)?];
    let (from, to) = ends.split_at(ends.iter().rposition(u8::is_ascii_lowercase)?);
    let to = parse_point(to, first_rank)?;
    Some(Shape {
        from: if from.is_empty() { to } else { parse_point(from, first_rank)? },
        to,
        colour,
    })
}

/// The commands for the circles and for the arrows.
pub fn shape_commands(shapes: &[Shape]) -> impl Iterator<Item = String> {
    [(CSL, true), (CAL, false)].into_iter().filter_map(move |(name, circles)| {
        let texts = shapes.iter().filter(|shape| shape.is_circle() == circles).map(|shape| {
            let (letter, Shape { from, to, .. }) =
                (char::from(COLOURS[shape.colour as usize]), shape);
            if circles { format!("{letter}{to}") } else { format!("{letter}{from}{to}") }
        });
        let texts: Vec<String> = texts.collect();
        (!texts.is_empty()).then(|| format!("{name} {}", texts.join(",")))
    })
}
