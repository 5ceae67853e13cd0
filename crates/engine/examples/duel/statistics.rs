//! What a match's wins and losses show. Under the federation's rules no game is drawn.

use std::fmt;

/// A sequential test is wrong about this often, either way.
const ERROR_RATE: f64 = 0.05;

/// How many openings the first player lost twice, split, and won twice.
#[derive(Clone, Copy, Default)]
pub struct Pairs(pub [u32; 3]);

fn share_at(elo: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf(-elo / 400.0))
}

impl Pairs {
    fn count(self) -> f64 {
        self.0.iter().sum::<u32>().into()
    }

    fn wins(self) -> u32 {
        self.0[1] + 2 * self.0[2]
    }

    /// The log-likelihood ratio of a gain of `elo` against none, by the normal approximation.
    pub fn evidence(self, elo: f64) -> f64 {
        // One made-up pair of each kind keeps the first few from deciding the test.
        let pairs = Pairs(self.0.map(|count| count + 1));
        let mean = f64::from(pairs.wins()) / 2.0 / pairs.count();
        let squares = f64::from(pairs.0[1]) / 4.0 + f64::from(pairs.0[2]);
        let variance = squares / pairs.count() - mean * mean;
        let (without, with) = (share_at(0.0), share_at(elo));
        pairs.count() * (with - without) * (2.0 * mean - with - without) / (2.0 * variance)
    }

    /// Whether there is such a gain, once the sequential test (SPRT) can tell.
    pub fn verdict(self, elo: f64) -> Option<bool> {
        let (evidence, needed) = (self.evidence(elo), ((1.0 - ERROR_RATE) / ERROR_RATE).ln());
        (evidence.abs() >= needed).then_some(evidence > 0.0)
    }
}

/// The score, with Wilson's interval.
impl fmt::Display for Pairs {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        const Z: f64 = 1.96;
        let (wins, games) = (f64::from(self.wins()), 2.0 * self.count());
        let centre = wins + Z * Z / 2.0;
        let spread = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
        let [low, high] =
            [centre - spread, centre + spread].map(|end| 100.0 * end / (games + Z * Z));
        let (share, elo) = (100.0 * wins / games, 400.0 * (wins / (games - wins)).log10());
        write!(
            formatter,
            "{wins} of {games}: {share:.1}% (95% interval {low:.1}% to {high:.1}%), {elo:+.0} Elo"
        )
    }
}
