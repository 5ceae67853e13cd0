//! Fits a network to samples, in floating point, and rounds it to the engine's file.

use fastrand::Rng;
use fearless_simd::{Level, dispatch};
use janggi_engine::network::{INPUTS, ONE, PHASES, SCORE_PER_POINT, UNITS, input, phase};
use janggi_engine::score::SCALE;
use janggi_rules::Side;

use crate::layer::{Layer, Row, add};
use crate::sample::Sample;

const BATCH: usize = 4096;
/// One sample in this many, from the end of each file, is kept back to measure the error on.
pub const KEPT_BACK: usize = 50;
/// A second loss compares scores this many times flatter, so that won games are told apart too.
const FLATTER: f32 = 4.0;
const WARM_UP_BATCHES: f32 = 200.0;

#[derive(Clone, Copy, clap::Args)]
pub struct Schedule {
    /// Times through the samples
    #[arg(long, default_value_t = 14)]
    epochs: usize,
    /// The first step's size
    #[arg(long, default_value_t = 0.004)]
    rate: f32,
    /// How hard weights are pulled toward zero
    #[arg(long, default_value_t = 0.12)]
    decay: f32,
    /// How much of a target is the game's result; the rest is the search's score
    #[arg(long, default_value_t = 0.08)]
    result_share: f32,
}

struct Model {
    inputs: Layer,
    /// By phase, then behind on points and ahead.
    biases: Layer,
    /// By phase, then the mover's and the other side's.
    outputs: Layer,
    tempo: [f32; PHASES],
}

fn sigmoid(odds: f32) -> f32 {
    1.0 / (1.0 + (-odds).exp())
}

impl Model {
    fn new(random: &mut Rng) -> Model {
        let mut near_zero = |spread: f32| (random.f32() - 0.5) * spread;
        // A piece's rows share a part for the piece, one for its rank and one for its file.
        let by_piece = |row: usize| {
            let (piece, point) = (row / 90, row % 90);
            vec![piece * 20, piece * 20 + 1 + point / 9, piece * 20 + 11 + point % 9]
        };
        let by_phase = |row: usize| vec![0, 1 + row % 2, 3 + row / 2];
        let output = |is_shared| if is_shared { near_zero(0.2) } else { 0.0 };
        let outputs = Layer::new(2 * PHASES, 1.99, |row| vec![row % 2], output);
        Model {
            inputs: Layer::new(INPUTS, 0.99, by_piece, |_| near_zero(0.06)),
            biases: Layer::new(2 * PHASES, 8.0, by_phase, |_| 0.05),
            outputs,
            tempo: [0.0; PHASES],
        }
    }

    /// Returns the squared error of the chance of winning, and adds to the gradients if it
    /// `learns`.
    #[inline(always)]
    fn study(
        &mut self,
        sample: &Sample,
        is_mirrored: bool,
        result_share: f32,
        learns: bool,
    ) -> f32 {
        let seats = [sample.turn(), sample.turn().opponent()];
        let (mut rows, mut count, mut points) = ([[0; 32]; 2], 0, [0; 2]);
        for (point, piece) in sample.pieces(is_mirrored) {
            rows[0][count] = input(seats[0], piece, point);
            rows[1][count] = input(seats[1], piece, point);
            points[usize::from(piece.side != seats[0])] += piece.role.points() as i32;
            count += 1;
        }
        let (phase, surplus) = (phase((points[0] + points[1]) as u32), points[0] - points[1]);
        let leads = usize::from(2 * surplus + if seats[0] == Side::Han { 3 } else { -3 } > 0);
        let biases = [2 * phase + leads, 2 * phase + 1 - leads];

        let mut sums = [[0.0; UNITS]; 2];
        let mut lanes = [0.0; 8];
        for seat in 0..2 {
            let mut sum: Row = self.biases.rows[biases[seat]];
            for &row in &rows[seat][..count] {
                add(&mut sum, &self.inputs.rows[row]);
            }
            let outputs = &self.outputs.rows[2 * phase + seat];
            for (sums, outputs) in sum.as_chunks::<8>().0.iter().zip(outputs.as_chunks::<8>().0) {
                for lane in 0..8 {
                    lanes[lane] += sums[lane].clamp(0.0, 1.0).powi(2) * outputs[lane];
                }
            }
            sums[seat] = sum;
        }
        let odds = (surplus * SCORE_PER_POINT) as f32 / SCALE
            + self.tempo[phase]
            + lanes.iter().sum::<f32>();

        let searched = sample.score() / SCALE;
        let result = f32::from(sample.has_won());
        let target = result_share * result + (1.0 - result_share) * sigmoid(searched);
        let (chance, flat) = (sigmoid(odds), sigmoid(odds / FLATTER));
        if !learns {
            return (chance - target).powi(2);
        }
        let slope = (chance - target) * chance * (1.0 - chance)
            + (flat - sigmoid(searched / FLATTER)) * flat * (1.0 - flat) / FLATTER;
        self.tempo[phase] -= slope * 1e-4;
        for seat in 0..2 {
            let mut gradient = [0.0; UNITS];
            let outputs = &self.outputs.rows[2 * phase + seat];
            let output_gradients = &mut self.outputs.gradients[2 * phase + seat];
            for unit in 0..UNITS {
                let clipped = sums[seat][unit].clamp(0.0, 1.0);
                output_gradients[unit] += slope * clipped * clipped;
                gradient[unit] =
                    if clipped < 1.0 { 2.0 * slope * clipped * outputs[unit] } else { 0.0 };
            }
            add(&mut self.biases.gradients[biases[seat]], &gradient);
            for &row in &rows[seat][..count] {
                add(&mut self.inputs.gradients[row], &gradient);
            }
        }
        (chance - target).powi(2)
    }

    /// In the layout that `Network::BYTES` describes.
    fn to_bytes(&self) -> Vec<u8> {
        let whole = |weight: &f32| (weight * ONE as f32).round() as i16;
        let mut bytes: Vec<u8> =
            self.inputs.rows.iter().flatten().map(|it| whole(it) as u8).collect();
        for phase in 0..PHASES {
            let rows = [&self.biases, &self.outputs].map(|layer| &layer.rows[2 * phase..][..2]);
            let tempo = (self.tempo[phase] * SCALE).round() as i16;
            let numbers = rows.into_iter().flatten().flatten().map(whole).chain([tempo]);
            bytes.extend(numbers.flat_map(i16::to_le_bytes));
        }
        bytes
    }
}

/// Returns the network's file. It is seeded, so on one platform the same samples give the same one.
pub fn fit(mut samples: Vec<Sample>, kept_back: &[Sample], schedule: Schedule) -> Vec<u8> {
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
                    error += f64::from(model.study(sample, random.bool(), result_share, true));
                }
                model.inputs.descend(rate, decay);
                model.biases.descend(rate, decay);
                model.outputs.descend(rate, decay);
            });
        }
        let unseen =
            kept_back.iter().map(|it| f64::from(model.study(it, false, result_share, false)));
        let unseen = unseen.sum::<f64>() / kept_back.len() as f64;
        let error = error / samples.len() as f64;
        println!(
            "epoch {epoch}: mean squared error {error:.5}, and {unseen:.5} on those kept back"
        );
    }
    model.to_bytes()
}
