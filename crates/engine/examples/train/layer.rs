//! Rows of weights that are learned by gradient descent (AdamW).

/// Aligned, since a vector that straddles two cache lines is far slower to add.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row<const UNITS: usize>(pub [f32; UNITS]);

/// Each row is a sum of parts, some of which it shares with other rows. So what is learned of a
/// horse on one point also holds for horses on points that the games seldom show.
pub struct Layer<const UNITS: usize> {
    pub rows: Vec<Row<UNITS>>,
    pub gradients: Vec<Row<UNITS>>,
    parts_of_rows: Vec<Vec<usize>>,
    parts: Vec<Part<UNITS>>,
    /// No weight is larger, so that it fits the engine's whole numbers.
    limit: f32,
}

#[derive(Clone)]
struct Part<const UNITS: usize> {
    weights: Row<UNITS>,
    gradient: Row<UNITS>,
    /// Running means of the gradient and of its square.
    mean: Row<UNITS>,
    square: Row<UNITS>,
}

#[inline(always)]
pub fn add<const UNITS: usize>(sum: &mut Row<UNITS>, row: &Row<UNITS>) {
    for unit in 0..UNITS {
        sum.0[unit] += row.0[unit];
    }
}

impl<const UNITS: usize> Layer<UNITS> {
    /// `shared` gives the numbers of a row's shared parts, which start out as `first_weight` says.
    pub fn new(
        count: usize,
        limit: f32,
        shared: impl Fn(usize) -> Vec<usize>,
        mut first_weight: impl FnMut(bool) -> f32,
    ) -> Self {
        let parts_of =
            |row| shared(row).into_iter().map(|part| count + part).chain([row]).collect();
        let parts_of_rows: Vec<Vec<usize>> = (0..count).map(parts_of).collect();
        let last = parts_of_rows.iter().flatten().copied().max().unwrap_or(0);
        let zero = Row([0.0; UNITS]);
        let part = |index| {
            let weights = Row(zero.0.map(|_| first_weight(index >= count)));
            Part { weights, gradient: zero, mean: zero, square: zero }
        };
        let parts = (0..=last).map(part).collect();
        let (rows, gradients) = (vec![zero; count], vec![zero; count]);
        let mut layer = Layer { rows, gradients, parts_of_rows, parts, limit };
        layer.descend(0.0, 0.0);
        layer
    }

    /// Takes one step against the gradients, and clears them.
    #[inline(always)]
    pub fn descend(&mut self, rate: f32, decay: f32) {
        for (gradient, parts) in self.gradients.iter_mut().zip(&self.parts_of_rows) {
            for &part in parts {
                add(&mut self.parts[part].gradient, gradient);
            }
            gradient.0 = [0.0; UNITS];
        }
        for part in &mut self.parts {
            let Part { weights: Row(weights), gradient: Row(gradient), .. } = part;
            let (mean, square) = (&mut part.mean.0, &mut part.square.0);
            for unit in 0..UNITS {
                // The tiny terms keep unused weights' means out of the slow, subnormal range.
                mean[unit] += 0.1 * (gradient[unit] - mean[unit]) + 1e-20;
                square[unit] += 0.004 * (gradient[unit] * gradient[unit] - square[unit]) + 1e-20;
                let step = mean[unit] / (square[unit].sqrt() + 1e-5) + decay * weights[unit];
                weights[unit] = (weights[unit] - rate * step).clamp(-self.limit, self.limit);
                gradient[unit] = 0.0;
            }
        }
        for (row, parts) in self.rows.iter_mut().zip(&self.parts_of_rows) {
            row.0 = [0.0; UNITS];
            for &part in parts {
                add(row, &self.parts[part].weights);
            }
            for weight in &mut row.0 {
                *weight = weight.clamp(-self.limit, self.limit);
            }
        }
    }
}
