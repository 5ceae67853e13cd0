//! Picking a piece and choosing where it goes: one path for taps, drags and keys.

use bevy::prelude::*;

use super::geometry::clamped;
use crate::navigation::History;
use crate::phase::{Show, Think};
use crate::rules::{Board, Change};
use janggi_activity::{Command, EditorCommand, StudyCommand};
use janggi_rules::{Move, Piece, Point, Position, Role, Side};

#[derive(Message, Clone, Copy)]
pub enum Gesture {
    Press(Point),
    /// With the right button, which draws.
    Draw(Point),
    /// By a key or a screen reader, which cannot drag.
    Choose(Point),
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
    /// The ends of the shape that is being drawn.
    pub sketch: Option<(Point, Point)>,
    pressed: Option<Point>,
    /// Whether the pressed piece had been picked before, so that this tap puts it down.
    pressed_again: bool,
}

impl Hand {
    fn empty(cursor: Point) -> Hand {
        Hand {
            picked: None,
            carried: None,
            cursor,
            sketch: None,
            pressed: None,
            pressed_again: false,
        }
    }

    fn follow(&mut self, gesture: Gesture, board: &Board) -> Option<Command> {
        match gesture {
            Gesture::Choose(point) if board.holds_pen => {
                // The first point is where a shape starts, and the second where it ends.
                let Some((from, _)) = self.sketch.take() else {
                    return self.follow(Gesture::Draw(point), board);
                };
                Some(Command::Study(StudyCommand::Draw(from, point)))
            }
            Gesture::Choose(point) => {
                let pick = self.follow(Gesture::Press(point), board);
                self.release(Some(point), board).or(pick)
            }
            Gesture::Press(point) if board.holds_pen => self.follow(Gesture::Draw(point), board),
            Gesture::Draw(point) => {
                *self = Hand { sketch: board.ink.map(|_| (point, point)), ..Hand::empty(point) };
                None
            }
            Gesture::Press(point) => {
                self.cursor = point;
                self.pressed = Some(point);
                self.pressed_again = self.picked == Some(point);
                self.picked = Some(Some(point).filter(|&point| board.may_pick(point))?);
                Some(Command::Pick)
            }
            Gesture::Carry(place) => {
                if self.picked.is_some() && self.picked == self.pressed {
                    self.carried = Some(place);
                }
                self.sketch = self.sketch.map(|(from, to)| (from, clamped(place).unwrap_or(to)));
                None
            }
            Gesture::Release(point) => self.release(point, board),
            Gesture::Cancel => {
                *self = Hand::empty(self.cursor);
                Some(Command::Dismiss)
            }
        }
    }

    fn release(&mut self, point: Option<Point>, board: &Board) -> Option<Command> {
        if let Some((from, _)) = self.sketch.take() {
            return Some(Command::Study(StudyCommand::Draw(from, point?)));
        }
        self.carried = None;
        let pressed = self.pressed.take()?;
        let is_tap = point == Some(pressed);
        match self.picked {
            Some(from) if from == pressed => {
                self.picked.take_if(|_| !is_tap || self.pressed_again);
                match point {
                    Some(to) => (!is_tap).then_some(Command::Move(Move { from, to })),
                    None => board.is_free.then_some(Command::Editor(EditorCommand::Remove(from))),
                }
            }
            Some(from) => is_tap.then_some(Command::Move(Move { from, to: pressed })),
            None => Some(Command::Touch(pressed)),
        }
    }
}

pub fn plugin(app: &mut App) {
    app.insert_resource(Hand::empty(Position::default().general(Side::Cho)))
        .add_message::<Gesture>()
        .add_observer(follow_drill)
        .add_systems(PreUpdate, pick.in_set(Think::Pick))
        .add_systems(
            Update,
            (start_afresh.run_if(resource_changed::<History>), let_go)
                .chain()
                .in_set(Show::Measure),
        );
}

fn pick(
    mut gestures: MessageReader<Gesture>,
    board: Res<Board>,
    mut hand: ResMut<Hand>,
    mut commands: Commands,
) {
    for &gesture in gestures.read() {
        if let Some(command) = hand.follow(gesture, &board) {
            commands.trigger(Change::Apply(command));
        }
    }
}

/// For another screen or game. The cursor starts on the near general, or where it would stand.
fn start_afresh(board: Res<Board>, mut hand: ResMut<Hand>) {
    let general = Piece::new(board.bottom, Role::General);
    let found = board.position.pieces().find(|&(_, piece)| piece == general);
    let usual = || Position::default().general(board.bottom);
    *hand = Hand::empty(found.map_or_else(usual, |(point, _)| point));
}

/// A drill's next puzzle is the one new position that comes with no change of the history.
fn follow_drill(change: On<Change>, mut commands: Commands) {
    if matches!(change.event(), Change::Apply(Command::NextExercise | Command::RestartExercise)) {
        commands.run_system_cached(start_afresh);
    }
}

/// A pick ends with the turn that it was made in.
fn let_go(board: Res<Board>, mut hand: ResMut<Hand>, mut held_pen: Local<bool>) {
    if hand.picked.is_some_and(|point| !board.may_pick(point)) {
        *hand = Hand::empty(hand.cursor);
    }
    // A shape that was begun by a key ends with the pen.
    if std::mem::replace(&mut *held_pen, board.holds_pen) != board.holds_pen {
        hand.sketch = None;
    }
}
