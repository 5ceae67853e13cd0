//! The board as entities. Each is `Drawn` at a `Place`; they follow the `Board` view and
//! decide nothing.

mod advice;
mod call;
mod check;
mod drag;
mod geometry;
mod highlights;
mod picking;
mod pieces;
mod shapes;
mod sprites;
mod wood;

use bevy::prelude::*;

use super::art::{Art, Drawn};
use super::phase::Show;
pub use geometry::BoardGeometry;
use janggi_rules::Point;
pub use picking::{Gesture, Hand};
#[cfg(test)]
pub use pieces::OnBoard;
pub use shapes::paint as paint_shape;

/// Where an entity is drawn, in files and ranks.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Place(pub Vec2);

impl From<Point> for Place {
    fn from(point: Point) -> Place {
        Place(Vec2::new(point.file().into(), point.rank().into()))
    }
}

pub fn plugin(app: &mut App) {
    app.add_plugins((geometry::plugin, picking::plugin, sprites::plugin)).add_systems(
        Update,
        (
            (pieces::follow_position, drag::carry, pieces::glide, pieces::fade).chain(),
            highlights::show,
            check::warn,
            advice::show,
        )
            .in_set(Show::Prepare),
    );
    // Before the screens, so that a page which hides the board hides this too.
    app.add_systems(Update, (shapes::show, call::show).chain().in_set(Show::Board));
}

/// Makes the entities tagged `Tag` be exactly these marks.
fn keep_marks<Tag: Component + Default>(
    commands: &mut Commands,
    present: &Query<(Entity, &Drawn, &Place), With<Tag>>,
    mut wanted: Vec<(Art, Place)>,
) {
    for (entity, &Drawn(art), &place) in present {
        match wanted.iter().position(|&mark| mark == (art, place)) {
            Some(index) => {
                wanted.swap_remove(index);
            }
            None => commands.entity(entity).despawn(),
        }
    }
    for (art, place) in wanted {
        commands.spawn((Tag::default(), Drawn(art), place));
    }
}
