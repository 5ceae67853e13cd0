//! The network in floating point, and how one position changes it.

use fastrand::Rng;
use janggi_engine::network::activity::{Activity, FEATURES, survey};
use janggi_engine::network::{
    ACTIVE_UNITS, INPUTS, ONE, PHASES, SCORE_PER_POINT, UNITS, VIEWS, phase, views,
};
use janggi_engine::score::SCALE;
use janggi_rules::{POINTS, Point, Role, Side};

use crate::layer::{Layer, Row, add};
use crate::sample::Sample;
use crate::self_play::won_score;

/// A second loss compares scores this many times flatter, so that won games are told apart too.
const FLATTER: f32 = 4.0;
/// It keeps this much slope however large a score is, so that a wild one is still pulled back.
const LEAST_SLOPE: f32 = 0.15;

/// A sample with its activity, which is worked out once for all the epochs.
#[derive(Clone, Copy)]
pub struct Example {
    sample: Sample,
    activity: Activity,
}

impl Example {
    /// Nothing, if the bytes are no position.
    pub fn new(sample: Sample) -> Option<Example> {
        Some(Example { sample, activity: survey(&sample.position()?) })
    }
}

pub struct Model {
    inputs: Layer<UNITS>,
    activity: Layer<{ 2 * ACTIVE_UNITS }>,
    /// By phase, then behind on points and ahead.
    biases: Layer<UNITS>,
    /// By phase, then the mover's and the other side's.
    outputs: Layer<UNITS>,
    tempo: [f32; PHASES],
}

fn sigmoid(odds: f32) -> f32 {
    1.0 / (1.0 + (-odds).exp())
}

impl Model {
    pub fn new(random: &mut Rng) -> Model {
        let mut near_zero = |spread: f32| (random.f32() - 0.5) * spread;
        // A piece's rows share a part for the piece, one for its rank and one for its file.
        let by_piece = |row: usize| {
            let (piece, point) = (row / POINTS, row % POINTS);
            vec![piece * 20, piece * 20 + 1 + point / 9, piece * 20 + 11 + point % 9]
        };
        let by_phase = |row: usize| vec![0, 1 + row % 2, 3 + row / 2];
        let output = |is_shared| if is_shared { near_zero(0.2) } else { 0.0 };
        let outputs = Layer::new(2 * PHASES, 1.99, |row| vec![row % 2], output);
        Model {
            inputs: Layer::new(INPUTS, 0.99, by_piece, |_| near_zero(0.06)),
            activity: Layer::new(FEATURES, 0.99, |_| Vec::new(), |_| 0.0),
            biases: Layer::new(2 * PHASES, 8.0, by_phase, |_| 0.05),
            outputs,
            tempo: [0.0; PHASES],
        }
    }

    /// Returns the squared error of the chance of winning, and adds to the gradients if it
    /// `learns`.
    #[inline(always)]
    pub fn study(&mut self, example: &Example, result_share: f32, learns: bool) -> f32 {
        let sample = &example.sample;
        let (mut rows, mut count, mut points) = ([[0; VIEWS]; 32], 0, [0; 2]);
        for (point, piece) in sample.pieces() {
            rows[count] = views(piece, point);
            points[usize::from(piece.side != sample.turn())] += piece.role.points() as i32;
            count += 1;
        }
        let (phase, surplus) = (phase((points[0] + points[1]) as u32), points[0] - points[1]);
        let leads = usize::from(2 * surplus + if sample.turn() == Side::Han { 3 } else { -3 } > 0);
        // Seat 0 is the mover's.
        let seat_of = |view: usize| (view / 2) ^ sample.turn() as usize;

        let mut activity = Row([0.0; 2 * ACTIVE_UNITS]);
        for feature in example.activity.features() {
            add(&mut activity, &self.activity.rows[feature]);
        }
        let (mut clipped, mut lanes) = ([Row([0.0; UNITS]); VIEWS], [0.0; 16]);
        for (view, clipped) in clipped.iter_mut().enumerate() {
            let seat = seat_of(view);
            let mut sum = self.biases.rows[2 * phase + (leads ^ seat)];
            for unit in 0..ACTIVE_UNITS {
                sum.0[unit] += activity.0[seat * ACTIVE_UNITS + unit];
            }
            for rows in &rows[..count] {
                add(&mut sum, &self.inputs.rows[rows[view]]);
            }
            for unit in 0..UNITS {
                clipped.0[unit] = sum.0[unit].clamp(0.0, 1.0);
            }
            let outputs = self.outputs.rows[2 * phase + seat].0.as_chunks::<16>().0;
            for (units, outputs) in clipped.0.as_chunks::<16>().0.iter().zip(outputs) {
                for lane in 0..16 {
                    lanes[lane] += units[lane].powi(2) * outputs[lane];
                }
            }
        }
        let odds = (surplus * SCORE_PER_POINT) as f32 / SCALE
            + self.tempo[phase]
            + lanes.iter().sum::<f32>();

        let ceiling = |lead: i32| won_score(lead) as f32;
        let searched = sample.score().clamp(-ceiling(-surplus), ceiling(surplus)) / SCALE;
        let result = f32::from(sample.has_won());
        let target = result_share * result + (1.0 - result_share) * sigmoid(searched);
        let (chance, flat) = (sigmoid(odds), sigmoid(odds / FLATTER));
        if !learns {
            return (chance - target).powi(2);
        }
        let slope = (chance - target) * chance * (1.0 - chance)
            + (flat - sigmoid(searched / FLATTER)) * (flat * (1.0 - flat)).max(LEAST_SLOPE)
                / FLATTER;
        self.tempo[phase] -= slope * 1e-4;
        let mut of_activity = Row([0.0; 2 * ACTIVE_UNITS]);
        for (view, Row(clipped)) in clipped.iter().enumerate() {
            let (seat, mut gradient) = (seat_of(view), Row([0.0; UNITS]));
            let outputs = &self.outputs.rows[2 * phase + seat].0;
            let of_outputs = &mut self.outputs.gradients[2 * phase + seat].0;
            for unit in 0..UNITS {
                let value = clipped[unit];
                of_outputs[unit] += slope * value * value;
                gradient.0[unit] =
                    if value < 1.0 { 2.0 * slope * value * outputs[unit] } else { 0.0 };
            }
            add(&mut self.biases.gradients[2 * phase + (leads ^ seat)], &gradient);
            for unit in 0..ACTIVE_UNITS {
                of_activity.0[seat * ACTIVE_UNITS + unit] += gradient.0[unit];
            }
            for rows in &rows[..count] {
                add(&mut self.inputs.gradients[rows[view]], &gradient);
            }
        }
        for feature in example.activity.features() {
            add(&mut self.activity.gradients[feature], &of_activity);
        }
        (chance - target).powi(2)
    }

    #[inline(always)]
    pub fn descend(&mut self, rate: f32, decay: f32) {
        self.inputs.descend(rate, decay);
        self.activity.descend(rate, decay);
        self.biases.descend(rate, decay);
        self.outputs.descend(rate, decay);
    }

    /// In the layout that `Network::BYTES` describes.
    pub fn to_bytes(&self) -> Vec<u8> {
        let whole = |weight: f32| (weight * ONE as f32).round() as i16;
        let mut bytes = Vec::new();
        for (index, row) in self.inputs.rows.iter().enumerate() {
            // A row that no position can use is left empty, to shorten the download.
            let role = Role::ALL[index / POINTS % Role::ALL.len()];
            let owner = Side::ALL[index / (INPUTS / 2)];
            let is_used = !matches!(role, Role::General | Role::Guard)
                || Point::from_index(index % POINTS).palace() == Some(owner);
            bytes.extend(row.0.map(|weight| if is_used { whole(weight) as u8 } else { 0 }));
        }
        bytes.extend(self.activity.rows.iter().flat_map(|row| row.0).map(|it| whole(it) as u8));
        for phase in 0..PHASES {
            let rows = [&self.biases, &self.outputs].map(|layer| &layer.rows[2 * phase..][..2]);
            let tempo = (self.tempo[phase] * SCALE).round() as i16;
            let numbers = rows.into_iter().flatten().flat_map(|row| row.0).map(whole);
            bytes.extend(numbers.chain([tempo]).flat_map(i16::to_le_bytes));
        }
        bytes
    }
}
