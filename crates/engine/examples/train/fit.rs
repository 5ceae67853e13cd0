//! Fits a network to samples, in floating point, and rounds it to the engine's file.

use fastrand::Rng;
use fearless_simd::{Level, dispatch};

use crate::model::{Example, Model};

const BATCH: usize = 4096;
/// One sample in this many, from the end of each file, is kept back to measure the error on.
pub const KEPT_BACK: usize = 50;
const WARM_UP_BATCHES: f32 = 200.0;

#[derive(Clone, Copy, clap::Args)]
pub struct Schedule {
    /// Times through the samples
    #[arg(long, default_value_t = 7)]
    epochs: usize,
    /// The first step's size
    #[arg(long, default_value_t = 0.004)]
    rate: f32,
    /// How hard weights are pulled toward zero
    #[arg(long, default_value_t = 0.12)]
    decay: f32,
    /// How much of a target is the game's result; the rest is the search's score
    #[arg(long, default_value_t = 0.03)]
    result_share: f32,
}

/// Returns the network's file. It is seeded, so on one platform the same samples give the same one.
pub fn fit(mut samples: Vec<Example>, kept_back: &[Example], schedule: Schedule) -> Vec<u8> {
    let Schedule { epochs, rate, decay, result_share } = schedule;
    let mut random = Rng::with_seed(1);
    let mut model = Model::new(&mut random);
    let (mut batches, all_batches) = (0.0, (epochs * (samples.len() / BATCH)) as f32);
    for epoch in 1..=epochs {
        random.shuffle(&mut samples);
        let mut error = 0.0;
        for batch in samples.chunks_exact(BATCH) {
            batches += 1.0;
            let rate = rate * (batches / WARM_UP_BATCHES).min(1.0) * (1.0 - batches / all_batches);
            dispatch!(Level::new(), _simd => {
                for sample in batch {
                    error += f64::from(model.study(sample, result_share, true));
                }
                model.descend(rate, decay);
            });
        }
        let unseen = kept_back.iter().map(|it| f64::from(model.study(it, result_share, false)));
        let unseen = unseen.sum::<f64>() / kept_back.len() as f64;
        let error = error / samples.len() as f64;
        println!(
            "epoch {epoch}: mean squared error {error:.5}, and {unseen:.5} on those kept back"
        );
    }
    model.to_bytes()
}
