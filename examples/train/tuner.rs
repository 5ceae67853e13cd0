//! Fits the weights by gradient descent (Adam), so that the evaluation predicts who wins.

use std::collections::BTreeMap;

use janggi::engine::score::SCALE;
use janggi::engine::{FULL_PHASE, Weights, terms};
use janggi::rules::Position;

const EPOCHS: usize = 14;
const BATCH: usize = 2048;
const FIRST_STEP: f32 = 1.2;
/// Pulls each weight toward its untrained value, which keeps rare terms sane.
const RESTRAINT: f32 = 0.012;

/// A position as its terms, and the mover's chance of winning it.
pub struct Sample {
    terms: Box<[(u16, i8)]>,
    /// The shares of the early and the late weights.
    blend: [f32; 2],
    target: f32,
}

impl Sample {
    pub fn new(position: &Position, target: f32) -> Sample {
        let mut counts = BTreeMap::new();
        let phase =
            terms(position, |term, times| *counts.entry(term as u16).or_insert(0) += times as i8);
        let early = phase as f32 / FULL_PHASE as f32;
        let terms = counts.into_iter().filter(|&(_, times)| times != 0).collect();
        Sample { terms, blend: [early, 1.0 - early], target }
    }

    fn miss(&self, weights: &[[f32; 2]]) -> f32 {
        let worth = |&(term, times): &(u16, i8)| {
            let [early, late] = weights[usize::from(term)];
            (early * self.blend[0] + late * self.blend[1]) * f32::from(times)
        };
        1.0 / (1.0 + (-self.terms.iter().map(worth).sum::<f32>() / SCALE).exp()) - self.target
    }
}

/// Improves the weights, and returns the mean squared error that is left.
pub fn fit(weights: &mut Weights, mut samples: Vec<&Sample>) -> f32 {
    let as_floats = |weights: &Weights| weights.0.map(|pair| pair.map(f32::from)).to_vec();
    let (mut fitted, prior) = (as_floats(weights), as_floats(&Weights::untrained()));
    // For each weight, running means of its gradient and of that squared.
    let mut moments = vec![(0.0, 1e-4_f32); 2 * fitted.len()];
    let mut random = fastrand::Rng::with_seed(1);
    let restraint = RESTRAINT / samples.len() as f32 * SCALE / 10.0;
    for epoch in 0..EPOCHS {
        let step = FIRST_STEP * (1.0 - epoch as f32 / EPOCHS as f32).powi(2);
        random.shuffle(&mut samples);
        for batch in samples.chunks_exact(BATCH) {
            let mut gradient = vec![[0.0; 2]; fitted.len()];
            for sample in batch {
                let miss = sample.miss(&fitted) / BATCH as f32;
                for &(term, times) in &sample.terms {
                    let slope = &mut gradient[usize::from(term)];
                    slope[0] += miss * sample.blend[0] * f32::from(times);
                    slope[1] += miss * sample.blend[1] * f32::from(times);
                }
            }
            for (index, weight) in fitted.as_flattened_mut().iter_mut().enumerate() {
                let strayed = *weight - prior.as_flattened()[index];
                let slope = gradient.as_flattened()[index] + restraint * strayed;
                let (mean, square) = &mut moments[index];
                *mean += 0.1 * (slope - *mean);
                *square += 0.02 * (slope * slope - *square);
                *weight -= step * *mean / (square.sqrt() + 1e-6);
            }
        }
    }
    for (weight, fitted) in weights.0.iter_mut().zip(&fitted) {
        *weight = fitted.map(|value| value.round() as i16);
    }
    let squares = samples.iter().map(|sample| f64::from(sample.miss(&fitted)).powi(2));
    (squares.sum::<f64>() / samples.len() as f64) as f32
}
