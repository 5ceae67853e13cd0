//! Picking a piece and choosing where it goes: one path for taps, drags and keys.

use bevy::prelude::*;

use crate::app::Step;
use crate::app::control::Control;
use crate::app::play::{Happened, Mode, Remark, Rules};
use crate::rules::{Move, Point, Position, Refusal, Side};

#[derive(Message, Clone, Copy)]
pub enum Gesture {
    Press(Point),
    /// The pointer's place, in files and ranks.
    Carry(Vec2),
    /// `None` is off the board.
    Release(Option<Point>),
    Cancel,
}

#[derive(Resource)]
pub struct Hand {
    pub picked: Option<Point>,
    /// Where the picked piece is being dragged, in files and ranks.
    pub carried: Option<Vec2>,
    /// The keyboard's point.
    pub cursor: Point,
    pressed: Option<Point>,
    /// Whether the pressed piece had been picked before, so that this tap puts it down.
    pressed_again: bool,
}

impl Hand {
    fn empty(cursor: Point) -> Hand {
        Hand { picked: None, carried: None, cursor, pressed: None, pressed_again: false }
    }
}

pub fn plugin(app: &mut App) {
    app.insert_resource(Hand::empty(Position::default().general(Side::Cho)))
        .add_message::<Gesture>()
        .add_systems(Update, (pick.in_set(Step::Pick), let_go.in_set(Step::Arrange)));
}

fn pick(
    mut gestures: MessageReader<Gesture>,
    rules: Res<Rules>,
    mut hand: ResMut<Hand>,
    mut remark: ResMut<Remark>,
    mut controls: MessageWriter<Control>,
    mut happened: MessageWriter<Happened>,
) {
    for &gesture in gestures.read() {
        match gesture {
            // The past cannot be played in, so touching it returns to the game.
            Gesture::Press(_) if rules.is_looking() && rules.mode() != Mode::Review => {
                _ = controls.write(Control::Present)
            }
            Gesture::Press(point) => {
                hand.cursor = point;
                hand.pressed = Some(point);
                hand.pressed_again = hand.picked == Some(point);
                if rules.may_pick(point) {
                    hand.picked = Some(point);
                    if !matches!(*remark, Remark::Hint(_) | Remark::WantsHint) {
                        *remark = Remark::Nothing;
                    }
                }
            }
            Gesture::Carry(place) if hand.picked.is_some() && hand.picked == hand.pressed => {
                hand.carried = Some(place);
            }
            Gesture::Carry(_) => {}
            Gesture::Cancel => {
                *hand = Hand::empty(hand.cursor);
                *remark = Remark::Nothing;
            }
            Gesture::Release(point) => match release(&mut hand, point, &rules) {
                Ok(mv) => _ = controls.write_batch(mv.map(Control::Try)),
                Err(refusal) => _ = happened.write(Happened::Refused(refusal)),
            },
        }
    }
}

/// The move that letting go asks for, if any.
fn release(hand: &mut Hand, point: Option<Point>, rules: &Rules) -> Result<Option<Move>, Refusal> {
    hand.carried = None;
    let Some(pressed) = hand.pressed.take() else { return Ok(None) };
    let is_tap = point == Some(pressed);
    match hand.picked {
        Some(from) if from == pressed => {
            hand.picked.take_if(|_| !is_tap || hand.pressed_again);
            Ok(point.filter(|_| !is_tap).map(|to| Move { from, to }))
        }
        Some(from) => Ok(is_tap.then_some(Move { from, to: pressed })),
        None if rules.mover().is_some()
            && rules.remote().is_none_or(|remote| remote.may_act)
            && rules.shown().position().piece_at(pressed).is_some() =>
        {
            Err(Refusal::OpponentsPiece)
        }
        None => Ok(None),
    }
}

/// A pick ends with the turn that it was made in.
fn let_go(rules: Res<Rules>, mut hand: ResMut<Hand>) {
    if hand.picked.is_some_and(|point| !rules.may_pick(point)) {
        *hand = Hand::empty(hand.cursor);
    }
}
