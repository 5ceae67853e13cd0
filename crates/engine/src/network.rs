//! The evaluation: the pieces' points, corrected by a small neural network in whole numbers.
//!
//! The first layer is a sum over the pieces, once from each side's seat, so a move changes it by
//! two or three rows. Its clipped squares, weighted, give the correction.

use std::sync::{Arc, LazyLock};

use super::node::{Node, PLACINGS, Ply, placing};
use super::score::{LARGEST_ESTIMATE, SCALE, Score};
use janggi_rules::with_best_instructions;
use janggi_rules::{POINTS, Piece, Point, Position, RuleSet, Side};

pub const UNITS: usize = 128;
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
    Arc::new(Network::parse(include_bytes!("network.bin")).expect("network.bin fits the layers"))
});

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Weights([i16; UNITS]);

/// The first layer's sums, from Cho's seat and from Han's.
#[derive(Clone, Copy)]
pub(super) struct Accumulator([Weights; 2]);

struct Phase {
    /// For a side that is behind on points, one that is ahead, and where points decide nothing.
    biases: [Weights; STANDINGS + 1],
    /// For the mover's sums and for the other side's.
    outputs: [Weights; 2],
    tempo: Score,
}

pub struct Network {
    inputs: Vec<Weights>,
    phases: Vec<Phase>,
}

/// The row for a piece on a point, as seen from a seat.
#[inline(always)]
pub fn input(seat: Side, piece: Piece, point: Point) -> usize {
    match seat {
        Side::Cho => placing(piece.side, piece.role, point),
        Side::Han => {
            let turned = Point::from_index(POINTS - 1 - point.index());
            placing(piece.side.opponent(), piece.role, turned)
        }
    }
}

/// By both sides' points together.
#[inline(always)]
pub fn phase(points: u32) -> usize {
    (points as usize / 25).min(PHASES - 1)
}

impl Network {
    /// The length of a network's file. A byte stands for each weight of the first layer. Then each
    /// phase has two rows of biases, two of outputs and its tempo, in 16 bits, low byte first.
    pub const BYTES: usize = INPUTS * UNITS + PHASES * 2 * ((STANDINGS + 2) * UNITS + 1);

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
        let (first_layer, rest) = bytes.split_at(INPUTS * UNITS);
        let widen = |row: &[u8; UNITS]| Weights(row.map(|byte| i16::from(byte as i8)));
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
            inputs: first_layer.as_chunks().0.iter().map(widen).collect(),
            phases: numbers.chunks(numbers.len() / PHASES).map(phase).collect::<Option<_>>()?,
        })
    }

    pub(super) fn accumulate(&self, position: &Position) -> Accumulator {
        let mut sums = Accumulator::EMPTY;
        for (point, piece) in position.pieces() {
            for seat in Side::ALL {
                let row = &self.inputs[input(seat, piece, point)].0;
                for (sum, weight) in sums.0[seat as usize].0.iter_mut().zip(row) {
                    *sum += weight;
                }
            }
        }
        sums
    }

    /// Writes the sums as they are after a move by `side`.
    #[inline(always)]
    fn update(&self, before: &Accumulator, side: Side, step: Ply, after: &mut Accumulator) {
        for seat in Side::ALL {
            let row = |side, role, point| &self.inputs[input(seat, Piece { side, role }, point)].0;
            let (left, landed) =
                (row(side, step.role, step.mv.from), row(side, step.role, step.mv.to));
            let (before, after) = (&before.0[seat as usize].0, &mut after.0[seat as usize].0);
            if let Some(victim) = step.victim {
                let taken = row(side.opponent(), victim, step.mv.to);
                for unit in 0..UNITS {
                    after[unit] = before[unit] - left[unit] + landed[unit] - taken[unit];
                }
            } else {
                for unit in 0..UNITS {
                    after[unit] = before[unit] - left[unit] + landed[unit];
                }
            }
        }
    }

    /// The score for the side to move.
    #[inline(always)]
    fn evaluate(&self, sums: &Accumulator, node: &Node, rules: RuleSet) -> Score {
        let (mover, waiter) = (node.position.turn(), node.position.turn().opponent());
        let phase = &self.phases[phase(node.material[0] + node.material[1])];
        let leads = usize::from(node.lead() > 0);
        let standings =
            if rules == RuleSet::Traditional { [STANDINGS; 2] } else { [leads, 1 - leads] };
        let total = weigh(&sums.0[mover as usize], &phase.biases[standings[0]], &phase.outputs[0])
            + weigh(&sums.0[waiter as usize], &phase.biases[standings[1]], &phase.outputs[1]);
        let correction = (i64::from(total) * SCALE as i64 / i64::from(ONE).pow(3)) as Score;
        let points =
            node.material[mover as usize] as Score - node.material[waiter as usize] as Score;
        (points * SCORE_PER_POINT + correction + phase.tempo)
            .clamp(-LARGEST_ESTIMATE, LARGEST_ESTIMATE)
    }
}

/// Output weights stay within 255, so the first product fits in 16 bits, which vectorises best.
#[inline(always)]
fn weigh(sums: &Weights, biases: &Weights, outputs: &Weights) -> i32 {
    let mut total = 0;
    for unit in 0..UNITS {
        let clipped = sums.0[unit].wrapping_add(biases.0[unit]).clamp(0, ONE as i16);
        total += i32::from(clipped.wrapping_mul(outputs.0[unit])) * i32::from(clipped);
    }
    total
}

impl Accumulator {
    const EMPTY: Accumulator = Accumulator([Weights([0; UNITS]); 2]);
}

/// The sums along the line being searched. They are brought up to date only when a score is needed.
pub(super) struct Evaluator<'a> {
    network: &'a Network,
    rules: RuleSet,
    first_mover: Side,
    /// By ply, with the move that leads to the next.
    sums: Vec<Accumulator>,
    steps: Vec<Ply>,
    /// The last ply whose sums are right.
    known: usize,
}

impl<'a> Evaluator<'a> {
    pub fn new(network: &'a Network, rules: RuleSet, root: &Position) -> Evaluator<'a> {
        let sums = vec![network.accumulate(root)];
        Evaluator { network, rules, first_mover: root.turn(), sums, steps: Vec::new(), known: 0 }
    }

    /// Notes the move that is made at `ply`.
    #[inline]
    pub fn enter(&mut self, ply: usize, step: Ply) {
        self.known = self.known.min(ply);
        self.steps.truncate(ply);
        self.steps.push(step);
    }

    /// The score of `node`, to which the first `ply` moves that were entered lead.
    #[cfg_attr(
        all(target_arch = "wasm32", feature = "wasm-simd"),
        target_feature(enable = "simd128")
    )]
    pub fn evaluate(&mut self, node: &Node, ply: usize) -> Score {
        if self.sums.len() <= ply {
            self.sums.resize(ply + 1, Accumulator::EMPTY);
        }
        with_best_instructions!({
            while self.known < ply {
                let (before, after) = self.sums.split_at_mut(self.known + 1);
                let is_first_movers = self.known.is_multiple_of(2);
                let side =
                    if is_first_movers { self.first_mover } else { self.first_mover.opponent() };
                self.network.update(
                    &before[self.known],
                    side,
                    self.steps[self.known],
                    &mut after[0],
                );
                self.known += 1;
            }
            self.network.evaluate(&self.sums[ply], node, self.rules)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sums_that_follow_a_game_score_as_sums_made_afresh() {
        let (network, rules) = (Network::trained(), RuleSet::NoBikjang);
        let mut random = fastrand::Rng::with_seed(1);
        let mut line = vec![Node::new(rules, &Position::default())];
        let mut evaluator = Evaluator::new(&network, rules, &line[0].position);
        let mut compared = 0;
        for _ in 0..5000 {
            if random.u8(..30) == 0 {
                line.truncate(random.usize(1..=line.len()));
            }
            let node = line[line.len() - 1];
            let Some(mv) = random.choice(node.position.legal_moves()) else { continue };
            let step = Ply::of(&node.position, mv);
            evaluator.enter(line.len() - 1, step);
            let child = node.after(rules, step);
            if random.bool() {
                let afresh = network.evaluate(&network.accumulate(&child.position), &child, rules);
                assert_eq!(evaluator.evaluate(&child, line.len()), afresh, "{}", child.position);
                compared += 1;
            }
            line.push(child);
        }
        assert!(compared > 1000);
    }
}
