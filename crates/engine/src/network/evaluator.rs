//! Running the network on the positions of a search.

use super::activity::survey;
use super::{
    ACTIVE_UNITS, Network, ONE, SCORE_PER_POINT, STANDINGS, UNITS, VIEWS, Weights, phase, views,
};
use crate::node::{Node, Ply};
use crate::score::{LARGEST_ESTIMATE, SCALE, Score};
use janggi_rules::with_best_instructions;
use janggi_rules::{Piece, Position, RuleSet, Side};

/// For the side to move.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Evaluation {
    pub score: i16,
    pub has_targets: bool,
    pub is_endangered: bool,
}

/// Recent evaluations, each with the high half of its position's hash. Every deeper search goes
/// through most of the last one's positions again.
pub struct EvaluationCache(Box<[(u32, Evaluation); CACHED]>);

const CACHED: usize = 1 << 17;

impl EvaluationCache {
    pub fn new() -> EvaluationCache {
        EvaluationCache(vec![Default::default(); CACHED].try_into().expect("it has that length"))
    }
}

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

    #[inline(always)]
    fn evaluate(
        &self,
        sums: &Accumulator,
        node: &Node,
        rules: RuleSet,
        sees_attacks: bool,
    ) -> Evaluation {
        let (mut activity, surveyed) = ([0; 2 * ACTIVE_UNITS], survey(&node.position));
        let told = if sees_attacks { surveyed } else { surveyed.without_attacks() };
        for feature in told.features() {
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
            let views = &sums.0.as_chunks().0[side as usize];
            let activity = &activity.as_chunks().0[seat];
            total +=
                i64::from(weigh(views, &phase.biases[standing], activity, &phase.outputs[seat]));
        }
        let correction = (total * SCALE as i64 / i64::from(ONE).pow(3)) as Score;
        let score = node.surplus() * SCORE_PER_POINT + correction + phase.tempo;
        Evaluation {
            score: score.clamp(-LARGEST_ESTIMATE, LARGEST_ESTIMATE) as i16,
            has_targets: surveyed.has_targets(),
            is_endangered: surveyed.is_endangered(),
        }
    }
}

/// Output weights stay within 255, so the first product fits in 16 bits, which vectorises best.
#[cfg(not(target_feature = "simd128"))]
#[inline(always)]
fn weigh(
    views: &[Weights; 2],
    biases: &Weights,
    activity: &[i16; ACTIVE_UNITS],
    outputs: &Weights,
) -> i32 {
    let (mut total, mut biases) = (0, *biases);
    for (bias, activity) in biases.0.iter_mut().zip(activity) {
        *bias += activity;
    }
    for sums in views {
        for unit in 0..UNITS {
            let clipped = sums.0[unit].wrapping_add(biases.0[unit]).clamp(0, ONE as i16);
            total += i32::from(clipped.wrapping_mul(outputs.0[unit])) * i32::from(clipped);
        }
    }
    total
}

/// The same. The compiler does not find WebAssembly's dot product by itself.
#[cfg(target_feature = "simd128")]
#[inline(always)]
fn weigh(
    views: &[Weights; 2],
    biases: &Weights,
    activity: &[i16; ACTIVE_UNITS],
    outputs: &Weights,
) -> i32 {
    use std::arch::wasm32::*;
    let vector = |&[a, b, c, d, e, f, g, h]: &[i16; 8]| i16x8(a, b, c, d, e, f, g, h);
    let part = |weights: &Weights, index: usize| vector(&weights.0.as_chunks().0[index]);
    let (zero, one) = (i16x8_splat(0), i16x8_splat(ONE as i16));
    let mut total = zero;
    for index in 0..UNITS / 8 {
        let bias =
            i16x8_add(part(biases, index), activity.as_chunks().0.get(index).map_or(zero, vector));
        for sums in views {
            let sums = i16x8_add(part(sums, index), bias);
            let clipped = i16x8_min(i16x8_max(sums, zero), one);
            let weighted = i16x8_mul(clipped, part(outputs, index));
            total = i32x4_add(total, i32x4_dot_i16x8(weighted, clipped));
        }
    }
    i32x4_extract_lane::<0>(total)
        + i32x4_extract_lane::<1>(total)
        + i32x4_extract_lane::<2>(total)
        + i32x4_extract_lane::<3>(total)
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
    cache: &'a mut EvaluationCache,
    pub sees_attacks: bool,
}

impl<'a> Evaluator<'a> {
    pub fn new(
        network: &'a Network,
        cache: &'a mut EvaluationCache,
        rules: RuleSet,
        root: &Position,
    ) -> Evaluator<'a> {
        let (sums, steps) = (vec![network.accumulate(root)], Vec::new());
        Evaluator {
            network,
            rules,
            first_mover: root.turn(),
            sums,
            steps,
            known: 0,
            cache,
            sees_attacks: true,
        }
    }

    /// Notes the move that is made at `ply`.
    #[inline]
    pub fn enter(&mut self, ply: usize, step: Ply) {
        self.known = self.known.min(ply);
        self.steps.truncate(ply);
        self.steps.push(step);
    }

    /// Starts fetching what the cache has for the position with that hash.
    #[inline]
    pub fn prefetch(&self, hash: u64) {
        prefetch_index::prefetch_index(&self.cache.0[..], hash as usize % CACHED);
    }

    /// Of `node`, to which the first `ply` moves that were entered lead.
    #[inline]
    pub fn evaluate(&mut self, node: &Node, ply: usize) -> Evaluation {
        let slot = node.hash as usize % CACHED;
        let manner =
            u32::from(self.rules == RuleSet::Traditional) << 1 | u32::from(self.sees_attacks);
        let check = (node.hash >> 32) as u32 ^ manner;
        if self.cache.0[slot].0 != check {
            self.cache.0[slot] = (check, self.run(node, ply));
        }
        self.cache.0[slot].1
    }

    fn run(&mut self, node: &Node, ply: usize) -> Evaluation {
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
            self.network.evaluate(&self.sums[ply], node, self.rules, self.sees_attacks)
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
        let [mut cache, mut unused] = [(); 2].map(|()| EvaluationCache::new());
        let mut evaluator = Evaluator::new(&network, &mut cache, rules, &line[0].position);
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
                let afresh =
                    Evaluator::new(&network, &mut unused, rules, &child.position).run(&child, 0);
                assert_eq!(evaluator.evaluate(&child, line.len()), afresh, "{}", child.position);
                compared += 1;
            }
            line.push(child);
        }
        assert!(compared > 1000);
    }
}
