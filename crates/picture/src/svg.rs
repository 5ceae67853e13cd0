//! Canvases as SVG. Characters are outlines by then, so no font is needed to show them.

use vello_cpu::PaintType;
use vello_cpu::color::{AlphaColor, Srgb};
use vello_cpu::kurbo::{BezPath, Cap, PathEl, Point, Stroke, Vec2};
use vello_cpu::peniko::{Gradient, GradientKind};

use crate::art::canvas::{Canvas, Figure};
use crate::diagram::Placed;

/// Text for an element or a quoted attribute, in XML or HTML. It leaves out what XML cannot hold.
pub fn escaped(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        match character {
            '&' => safe.push_str("&amp;"),
            '<' => safe.push_str("&lt;"),
            '>' => safe.push_str("&gt;"),
            '"' => safe.push_str("&quot;"),
            '\'' => safe.push_str("&#39;"),
            '\n' | '\t' => safe.push(character),
            '\u{fffe}' | '\u{ffff}' => {}
            _ if character.is_control() => {}
            _ => safe.push(character),
        }
    }
    safe
}

/// Each part as a group, for `uses` to name.
pub fn definitions(parts: &[Canvas]) -> String {
    let (mut gradients, mut groups) = (Vec::new(), String::new());
    for (number, part) in parts.iter().enumerate() {
        let view = list(part.view.as_coeffs());
        groups += &format!("<g id=\"p{number}\" transform=\"matrix({view})\">");
        groups.extend(part.figures.iter().map(|it| figure(it, &mut gradients)));
        groups += "</g>\n";
    }
    format!("<defs>\n{}{groups}</defs>\n", gradients.concat())
}

pub fn uses(placed: &[Placed]) -> String {
    let element = |&(number, Vec2 { x, y }): &Placed| {
        format!("<use xlink:href=\"#p{number}\" x=\"{x}\" y=\"{y}\"/>\n")
    };
    placed.iter().map(element).collect()
}

fn figure(Figure { path, stroke, paint }: &Figure, gradients: &mut Vec<String>) -> String {
    let role = if stroke.is_some() { "stroke" } else { "fill" };
    let paint = match paint {
        PaintType::Solid(colour) => tint(*colour, role, role),
        PaintType::Gradient(it) => {
            gradients.push(gradient(it, gradients.len()));
            format!("{role}=\"url(#g{})\"", gradients.len() - 1)
        }
        // Only the grain, which no SVG asks for.
        PaintType::Image(_) => return String::new(),
    };
    let pen = stroke.as_ref().map(pen).unwrap_or_default();
    format!("<path d=\"{}\" {paint}{pen}/>", outline(path))
}

fn tint(colour: AlphaColor<Srgb>, attribute: &str, role: &str) -> String {
    let [red, green, blue, _] = colour.to_rgba8().to_u8_array();
    let solid = format!("{attribute}=\"#{red:02x}{green:02x}{blue:02x}\"");
    match colour.components[3] {
        1.0 => solid,
        alpha => format!("{solid} {role}-opacity=\"{}\"", list([alpha.into()])),
    }
}

fn pen(stroke: &Stroke) -> String {
    let cap = if stroke.start_cap == Cap::Butt { "butt" } else { "round" };
    let mut pen = format!(
        " fill=\"none\" stroke-width=\"{}\" stroke-linejoin=\"round\" stroke-linecap=\"{cap}\"",
        list([stroke.width])
    );
    if !stroke.dash_pattern.is_empty() {
        let (dashes, offset) = (list(stroke.dash_pattern.clone()), list([stroke.dash_offset]));
        pen += &format!(" stroke-dasharray=\"{dashes}\" stroke-dashoffset=\"{offset}\"");
    }
    pen
}

fn gradient(gradient: &Gradient, number: usize) -> String {
    let attributes = |names: &[&str], values: &[f64]| -> String {
        names.iter().zip(values).map(|(name, &it)| format!(" {name}=\"{}\"", list([it]))).collect()
    };
    let (element, place) = match gradient.kind {
        GradientKind::Linear(line) => {
            let ends = [line.start.x, line.start.y, line.end.x, line.end.y];
            ("linearGradient", attributes(&["x1", "y1", "x2", "y2"], &ends))
        }
        GradientKind::Radial(disc) => {
            let circle = [disc.end_center.x, disc.end_center.y, disc.end_radius.into()];
            ("radialGradient", attributes(&["cx", "cy", "r"], &circle))
        }
        GradientKind::Sweep(_) => unreachable!("no drawing has one"),
    };
    let stops = gradient.stops.iter().map(|stop| {
        let tint = tint(stop.color.to_alpha_color(), "stop-color", "stop");
        format!("<stop offset=\"{}\" {tint}/>", list([stop.offset.into()]))
    });
    let stops: String = stops.collect();
    format!(
        "<{element} id=\"g{number}\" gradientUnits=\"userSpaceOnUse\"{place}>{stops}</{element}>\n"
    )
}

fn outline(path: &BezPath) -> String {
    let step = |letter: char, points: &[Point]| {
        format!("{letter}{}", list(points.iter().flat_map(|point| [point.x, point.y])))
    };
    let steps = path.iter().map(|element| match element {
        PathEl::MoveTo(to) => step('M', &[to]),
        PathEl::LineTo(to) => step('L', &[to]),
        PathEl::QuadTo(control, to) => step('Q', &[control, to]),
        PathEl::CurveTo(first, second, to) => step('C', &[first, second, to]),
        PathEl::ClosePath => step('Z', &[]),
    });
    steps.collect()
}

/// To two decimal places.
fn list(numbers: impl IntoIterator<Item = f64>) -> String {
    let rounded = numbers.into_iter().map(|it| ((it * 100.0).round() / 100.0).to_string());
    rounded.collect::<Vec<_>>().join(" ")
}
