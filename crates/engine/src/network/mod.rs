//! The evaluation: the pieces' points, corrected by a small neural network in whole numbers.
//!
//! The first layer is a sum over the pieces in four views: from each side's seat, and from each in
//! a mirror. They share their weights, and a move changes each by two or three rows. The pieces'
//! activity is added to the first units, and the clipped squares, weighted, give the correction.

pub mod activity;
mod evaluator;

use std::sync::{Arc, LazyLock};

use super::node::{PLACINGS, placing};
use super::score::Score;
pub(super) use evaluator::{Evaluation, EvaluationCache, Evaluator};
use janggi_rules::{POINTS, Piece, Point};

/// In each view.
pub const UNITS: usize = 128;
/// How many of them are told of the pieces' activity.
pub const ACTIVE_UNITS: usize = 16;
pub const VIEWS: usize = 4;
pub const INPUTS: usize = PLACINGS;
/// The biases and the second layer change as the board empties.
pub const PHASES: usize = 6;
/// The whole number that stands for 1, in both layers.
pub const ONE: i32 = 128;
/// What each point of material scores before the network's correction.
pub const SCORE_PER_POINT: Score = 50;
/// Rows of first-layer biases for each phase: behind on points, and ahead.
const STANDINGS: usize = 2;

static TRAINED: LazyLock<Arc<Network>> = LazyLock::new(|| {
    Arc::new(Network::parse(include_bytes!("weights.bin")).expect("the file fits the layers"))
});

/// By placing, the same in each view.
static ROWS: [[u16; VIEWS]; PLACINGS] = {
    const fn mirrored(row: usize) -> usize {
        row / 9 * 9 + 8 - row % 9
    }
    let (mut rows, mut row) = ([[0; VIEWS]; PLACINGS], 0);
    while row < PLACINGS {
        let turned = (row + PLACINGS / 2) % PLACINGS / POINTS * POINTS + POINTS - 1 - row % POINTS;
        rows[row] = [row as u16, mirrored(row) as u16, turned as u16, mirrored(turned) as u16];
        row += 1;
    }
    rows
};

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Weights<const WIDTH: usize = UNITS>([i16; WIDTH]);

struct Phase {
    /// For a side that is behind on points, one that is ahead, and where points decide nothing.
    biases: [Weights; STANDINGS + 1],
    /// For the mover's views and for the other side's.
    outputs: [Weights; 2],
    tempo: Score,
}

pub struct Network {
    inputs: Box<[Weights; INPUTS]>,
    /// Half of a row is for the mover's views, and half for the other side's.
    activity: Box<[Weights<{ 2 * ACTIVE_UNITS }>; activity::FEATURES]>,
    phases: Vec<Phase>,
}

/// The rows for a piece on a point: two from Cho's seat, then two from Han's.
#[inline(always)]
pub fn views(piece: Piece, point: Point) -> [usize; VIEWS] {
    let [a, b, c, d] = ROWS[placing(piece.side, piece.role, point)];
    [a.into(), b.into(), c.into(), d.into()]
}

/// By both sides' points together.
#[inline(always)]
pub fn phase(points: u32) -> usize {
    (points as usize / 25).min(PHASES - 1)
}

fn widened<const WIDTH: usize>(bytes: &[u8]) -> Box<[Weights<WIDTH>]> {
    let widen = |row: &[u8; WIDTH]| Weights(row.map(|byte| i16::from(byte as i8)));
    bytes.as_chunks().0.iter().map(widen).collect()
}

impl Network {
    /// The length of a network's file. A byte stands for each weight of the first layer: the
    /// pieces' rows, then the activity's. Then each phase has two rows of biases, two of outputs
    /// and its tempo, in 16 bits, low byte first.
    pub const BYTES: usize = INPUTS * UNITS
        + activity::FEATURES * 2 * ACTIVE_UNITS
        + PHASES * 2 * ((STANDINGS + 2) * UNITS + 1);

    /// The one that ships.
    pub fn trained() -> Arc<Network> {
        TRAINED.clone()
    }

    /// Where training starts: it counts points and nothing else.
    pub fn untrained() -> Arc<Network> {
        Arc::new(Network::parse(&vec![0; Network::BYTES]).expect("it has the length"))
    }

    pub fn parse(bytes: &[u8]) -> Option<Network> {
        if bytes.len() != Network::BYTES {
            return None;
        }
        let (inputs, rest) = bytes.split_at(INPUTS * UNITS);
        let (activity, rest) = rest.split_at(activity::FEATURES * 2 * ACTIVE_UNITS);
        let numbers: Vec<i16> =
            rest.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair)).collect();
        let phase = |numbers: &[i16]| {
            let (&[behind, ahead, mover, waiter], &[tempo]) = numbers.as_chunks::<UNITS>() else {
                return None;
            };
            let neither = std::array::from_fn(|unit| behind[unit].midpoint(ahead[unit]));
            let (biases, outputs) =
                ([behind, ahead, neither].map(Weights), [mover, waiter].map(Weights));
            Some(Phase { biases, outputs, tempo: tempo.into() })
        };
        Some(Network {
            inputs: widened(inputs).try_into().ok()?,
            activity: widened(activity).try_into().ok()?,
            phases: numbers.chunks(numbers.len() / PHASES).map(phase).collect::<Option<_>>()?,
        })
    }
}
