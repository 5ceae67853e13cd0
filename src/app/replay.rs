//! Stepping through the moves. It changes what the board shows, never the game.

use bevy::prelude::*;

use super::Step;
use super::control::{Control, Focus};
use super::play::{Happened, Mode, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub enum Leap {
    First,
    Back,
    Forward,
    Last,
    /// To the position after this many moves.
    To(usize),
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, obey.in_set(Step::Obey));
}

fn obey(
    mut pressed: MessageReader<Control>,
    mut rules: ResMut<Rules>,
    mut focus: ResMut<Focus>,
    mut happened: MessageWriter<Happened>,
) {
    for &control in pressed.read() {
        let (at, last) = (rules.shown().moves().len(), rules.line().moves().len());
        match control {
            Control::Present => {
                rules.return_to_game();
                focus.on_page = None;
            }
            Control::Moves => {
                rules.look_at(last);
                focus.on_page = None;
            }
            Control::Leap(leap)
                if rules.table().arranging().is_none()
                    && !matches!(rules.mode(), Mode::Exercise(_)) =>
            {
                let target = match leap {
                    Leap::First => 0,
                    Leap::Back => at.saturating_sub(1),
                    Leap::Forward => at + 1,
                    Leap::Last => last,
                    Leap::To(target) => target,
                };
                rules.look_at(target.min(last));
                if target >= last && rules.mode() != Mode::Review {
                    rules.return_to_game();
                }
                happened.write_batch((target.min(last) != at).then_some(Happened::Looked));
            }
            _ => {}
        }
    }
}
