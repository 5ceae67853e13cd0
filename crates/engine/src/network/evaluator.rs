//! Running the network on the positions of a search.

use super::activity::survey;
use super::{
    ACTIVE_UNITS, Network, ONE, SCORE_PER_POINT, STANDINGS, UNITS, VIEWS, Weights, phase, views,
};
use crate::node::{Node, Ply};
use crate::score::{LARGEST_ESTIMATE, SCALE, Score};
use crate::threats::Threats;
use janggi_rules::with_best_instructions;
use janggi_rules::{Piece, Position, RuleSet, Side};

/// The first layer's sums over the pieces, by view.
#[derive(Clone, Copy)]
struct Accumulator([Weights; VIEWS]);

impl Accumulator {
    const EMPTY: Accumulator = Accumulator([Weights([0; UNITS]); VIEWS]);
}

impl Network {
    fn accumulate(&self, position: &Position) -> Accumulator {
        let mut sums = Accumulator::EMPTY;
        for (point, piece) in position.pieces() {
            for (sums, row) in sums.0.iter_mut().zip(views(piece, point)) {
                for (sum, weight) in sums.0.iter_mut().zip(&self.inputs[row].0) {
                    *sum += weight;
                }
            }
        }
        sums
    }

    /// Writes the sums as they are after a move by `side`.
    #[inline(always)]
    fn update(&self, before: &Accumulator, side: Side, step: Ply, after: &mut Accumulator) {
        let piece = Piece { side, role: step.role };
        let (left, landed) = (views(piece, step.mv.from), views(piece, step.mv.to));
        for view in 0..VIEWS {
            let (before, after) = (&before.0[view].0, &mut after.0[view].0);
            let (left, landed) = (&self.inputs[left[view]].0, &self.inputs[landed[view]].0);
            if let Some(role) = step.victim {
                let taken = views(Piece { side: side.opponent(), role }, step.mv.to)[view];
                let taken = &self.inputs[taken].0;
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
    fn evaluate(
        &self,
        sums: &Accumulator,
        node: &Node,
        rules: RuleSet,
        threats: &mut Threats,
    ) -> Score {
        let (mut activity, surveyed) = ([0; 2 * ACTIVE_UNITS], survey(&node.position));
        *threats = surveyed.1;
        for feature in surveyed.0.features() {
            for (sum, weight) in activity.iter_mut().zip(&self.activity[feature].0) {
                *sum += weight;
            }
        }
        let sides = [node.position.turn(), node.position.turn().opponent()];
        let phase = &self.phases[phase(node.material[0] + node.material[1])];
        let leads = usize::from(node.lead() > 0);
        let mut total = 0;
        for (seat, side) in sides.into_iter().enumerate() {
            let standing = if rules == RuleSet::Traditional { STANDINGS } else { leads ^ seat };
            let mut biases = phase.biases[standing];
            for unit in 0..ACTIVE_UNITS {
                biases.0[unit] += activity[seat * ACTIVE_UNITS + unit];
            }
            let (plain, mirrored) = (&sums.0[2 * side as usize], &sums.0[2 * side as usize + 1]);
            total += i64::from(weigh(plain, mirrored, &biases, &phase.outputs[seat]));
        }
        let correction = (total * SCALE as i64 / i64::from(ONE).pow(3)) as Score;
        let points =
            node.material[sides[0] as usize] as Score - node.material[sides[1] as usize] as Score;
        (points * SCORE_PER_POINT + correction + phase.tempo)
            .clamp(-LARGEST_ESTIMATE, LARGEST_ESTIMATE)
    }
}

/// Output weights stay within 255, so the first product fits in 16 bits, which vectorises best.
#[inline(always)]
fn weigh(plain: &Weights, mirrored: &Weights, biases: &Weights, outputs: &Weights) -> i32 {
    let mut total = 0;
    for sums in [plain, mirrored] {
        for unit in 0..UNITS {
            let clipped = sums.0[unit].wrapping_add(biases.0[unit]).clamp(0, ONE as i16);
            total += i32::from(clipped.wrapping_mul(outputs.0[unit])) * i32::from(clipped);
        }
    }
    total
}

/// The sums along the line being searched. They are brought up to date only when a score is needed.
pub struct Evaluator<'a> {
    network: &'a Network,
    rules: RuleSet,
    first_mover: Side,
    /// By ply, with the move that leads to the next.
    sums: Vec<Accumulator>,
    steps: Vec<Ply>,
    /// The last ply whose sums are right.
    known: usize,
    /// In the position that was last scored.
    pub threats: Threats,
}

impl<'a> Evaluator<'a> {
    pub fn new(network: &'a Network, rules: RuleSet, root: &Position) -> Evaluator<'a> {
        let (sums, steps, threats) = (vec![network.accumulate(root)], Vec::new(), Threats::NONE);
        Evaluator { network, rules, first_mover: root.turn(), sums, steps, known: 0, threats }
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
                let step = self.steps[self.known];
                self.network.update(&before[self.known], side, step, &mut after[0]);
                self.known += 1;
            }
            self.network.evaluate(&self.sums[ply], node, self.rules, &mut self.threats)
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
                let afresh = Evaluator::new(&network, rules, &child.position).evaluate(&child, 0);
                assert_eq!(evaluator.evaluate(&child, line.len()), afresh, "{}", child.position);
                compared += 1;
            }
            line.push(child);
        }
        assert!(compared > 1000);
    }
}
