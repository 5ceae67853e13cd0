//! The buttons and keys that step through the moves.

use bevy_egui::egui::{Color32, Shape, Stroke, vec2};

use crate::action::IntoAction;
use crate::locale::Words;
use crate::platform::Key;
use crate::ui::{Button, Node, View, picture, row};
use janggi_activity::{Command, Seek};

/// Each with its key, its label and the way that its arrow points.
const STEPS: [(Seek, Key, &str, f32); 4] = [
    (Seek::First, Key::Home, "first-move", -1.0),
    (Seek::Previous, Key::PageUp, "previous-move", -1.0),
    (Seek::Next, Key::PageDown, "next-move", 1.0),
    (Seek::Last, Key::End, "last-move", 1.0),
];

pub fn bind_keys(view: &mut View) {
    view.shortcuts.extend(STEPS.map(|(seek, key, ..)| (key, Command::Seek(seek).into_action())));
}

/// Next move has the focus.
pub fn buttons(words: &Words) -> Node {
    buttons_beside(Vec::new(), words)
}

pub fn buttons_beside(others: Vec<Node>, words: &Words) -> Node {
    let steps = STEPS.map(|(seek, _, label, direction)| {
        let to_the_end = matches!(seek, Seek::First | Seek::Last);
        let button = Button::new(words.get(label), Command::Seek(seek)).repeats().arrows_step();
        let face = |colour| arrow(direction, to_the_end, colour);
        button.with_face(face).default_focus(seek == Seek::Next)
    });
    row(steps.into_iter().chain(others))
}

/// A triangle pointing left (-1) or right (1), with a bar if it goes all the way.
pub fn arrow(direction: f32, to_the_end: bool, colour: Color32) -> Node {
    picture(move |surface, rect| {
        let at = |x: f32, y: f32| rect.center() + vec2(x, y) * direction * surface.layout.row_scale;
        let corners = vec![at(-6.0, -8.0), at(7.0, 0.0), at(-6.0, 8.0)];
        surface.painter.add(Shape::convex_polygon(corners, colour, Stroke::NONE));
        if to_the_end {
            surface.painter.line_segment([at(8.5, -8.0), at(8.5, 8.0)], Stroke::new(2.5, colour));
        }
    })
}
