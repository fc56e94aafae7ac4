//! Floating-point twins of the engine's nets and tables, fitted by AdaGrad.
//!
//! Only sums, products and square roots are used, in a fixed order, so every machine gets the same
//! weights.

use movewright_engine::net::{HIDDEN, Net, POINT};
use movewright_engine::random::Rng;

fn quantise(weight: f32) -> i16 {
    (weight * POINT as f32).round() as i16
}

/// Active features, and what they should be worth in points.
#[derive(Clone, Debug)]
pub struct Sample {
    /// Which net or table of the model.
    pub part: usize,
    pub features: Box<[u16]>,
    pub target: f32,
}

/// How fast a round learns.
#[derive(Clone, Copy, Debug)]
pub struct Pace {
    pub rate: f32,
    /// The share of the past gradients that still damps this round's steps.
    pub memory: f32,
}

/// A net or a table in the making.
pub trait Learner {
    /// How the value depends on a row, as far as [`Learner::nudge`] needs to know.
    type Slopes;

    fn value(&self, features: &[u16]) -> (f32, Self::Slopes);
    fn nudge(&mut self, features: &[u16], slopes: Self::Slopes, error: f32, rate: f32);
    /// By feature, the sum of its squared errors.
    fn squares(&mut self) -> &mut [f32];

    fn forget(&mut self, pace: Pace) {
        self.squares().iter_mut().for_each(|squares| *squares *= pace.memory);
    }
}

/// Learns a value, and returns the square of the error before that.
pub fn learn_value(parts: &mut [impl Learner], sample: &Sample, rate: f32) -> f32 {
    let learner = &mut parts[sample.part];
    let (value, slopes) = learner.value(&sample.features);
    learner.nudge(&sample.features, slopes, sample.target - value, rate);
    (sample.target - value) * (sample.target - value)
}

/// Learns the differences between the moves of one position, and nothing of what they share. An
/// error counts `weight` times. Returns the mean square of the errors before that.
pub fn learn_differences(
    parts: &mut [impl Learner],
    moves: &[Sample],
    weight: f32,
    rate: f32,
) -> f32 {
    let error = |sample: &Sample| {
        let (value, slopes) = parts[sample.part].value(&sample.features);
        (sample.target - value, slopes)
    };
    let errors: Vec<_> = moves.iter().map(error).collect();
    let (count, mut squares) = (moves.len().max(1) as f32, 0.0);
    let mean = errors.iter().map(|(error, _)| error).sum::<f32>() / count;
    for (sample, (error, slopes)) in moves.iter().zip(errors) {
        parts[sample.part].nudge(&sample.features, slopes, weight * (error - mean), rate);
        squares += (error - mean) * (error - mean);
    }
    squares / count
}

#[derive(Clone)]
pub struct NetLearner {
    damping: f32,
    rows: Vec<[f32; HIDDEN]>,
    output: [f32; HIDDEN],
    squares: Vec<f32>,
}

impl NetLearner {
    pub fn new(features: usize, damping: f32, rng: &mut Rng) -> Self {
        let mut noise = |size: f32| size * (rng.below(2001) as f32 / 1000.0 - 1.0);
        let rows = (0..features).map(|_| std::array::from_fn(|_| noise(0.05))).collect();
        // The output layer stays fixed: the rows can take any scale, and half the units count
        // each way.
        let output = std::array::from_fn(|unit| match unit {
            0 => 1.0,
            _ if unit % 2 == 0 => 0.5,
            _ => -0.5,
        });
        Self { damping, rows, output, squares: vec![0.0; features] }
    }

    pub fn net(&self) -> Net {
        let rows = self.rows.iter().map(|row| row.map(quantise)).collect();
        Net { rows, output: self.output.map(quantise) }
    }
}

impl Learner for NetLearner {
    type Slopes = [f32; HIDDEN];

    fn value(&self, features: &[u16]) -> (f32, Self::Slopes) {
        let hidden = features.iter().fold([0.0; HIDDEN], |sum, &row| {
            std::array::from_fn(|unit| sum[unit] + self.rows[usize::from(row)][unit])
        });
        let slopes: [f32; HIDDEN] = std::array::from_fn(|unit| {
            if unit == 0 || hidden[unit] > 0.0 { self.output[unit] } else { 0.0 }
        });
        ((0..HIDDEN).map(|unit| hidden[unit] * slopes[unit]).sum(), slopes)
    }

    fn nudge(&mut self, features: &[u16], slopes: Self::Slopes, error: f32, rate: f32) {
        for row in features.iter().map(|&feature| usize::from(feature)) {
            let step = rate * damped(error, self.damping, &mut self.squares[row]);
            let weights = self.rows[row].iter_mut().zip(slopes);
            weights.for_each(|(weight, slope)| *weight += step * slope);
        }
    }

    fn squares(&mut self) -> &mut [f32] {
        &mut self.squares
    }
}

/// `damping` holds back the first steps of a feature, so that one seen rarely stays near zero.
fn damped(error: f32, damping: f32, squares: &mut f32) -> f32 {
    *squares += error * error;
    error / (damping + *squares).sqrt()
}

#[derive(Clone)]
pub struct TableLearner {
    weights: Vec<f32>,
    squares: Vec<f32>,
}

impl TableLearner {
    /// A step of a net moves about this many of its units together.
    const RATE: f32 = 4.0;
    const DAMPING: f32 = 2000.0;

    pub fn new(features: usize) -> Self {
        Self { weights: vec![0.0; features], squares: vec![0.0; features] }
    }

    pub fn table(&self) -> Vec<i16> {
        self.weights.iter().copied().map(quantise).collect()
    }
}

impl Learner for TableLearner {
    type Slopes = ();

    fn value(&self, features: &[u16]) -> (f32, ()) {
        (features.iter().map(|&feature| self.weights[usize::from(feature)]).sum(), ())
    }

    fn nudge(&mut self, features: &[u16], (): (), error: f32, rate: f32) {
        for row in features.iter().map(|&feature| usize::from(feature)) {
            self.weights[row] +=
                Self::RATE * rate * damped(error, Self::DAMPING, &mut self.squares[row]);
        }
    }

    fn squares(&mut self) -> &mut [f32] {
        &mut self.squares
    }
}

#[cfg(test)]
mod tests {
    use movewright_engine::net::points;

    use super::*;

    const PACE: Pace = Pace { rate: 0.2, memory: 0.5 };

    fn sample(features: [u16; 2], target: f32) -> Sample {
        Sample { part: 0, features: features.into(), target }
    }

    #[test]
    fn a_net_learns_what_no_sum_of_weights_can() {
        let exclusive_or =
            [sample([0, 2], 0.0), sample([0, 3], 4.0), sample([1, 2], 4.0), sample([1, 3], 0.0)];
        let mut nets = [NetLearner::new(4, 2000.0, &mut Rng::new(0, "test", 0))];
        for _ in 0..5_000 {
            nets[0].forget(PACE);
            exclusive_or.iter().for_each(|sample| _ = learn_value(&mut nets, sample, PACE.rate));
        }
        for Sample { features, target, .. } in exclusive_or {
            assert!((points(nets[0].net().worth(&features)) - f64::from(target)).abs() < 0.1);
        }
    }

    #[test]
    fn a_table_learns_differences_and_ignores_what_a_position_shares() {
        let positions =
            [100.0, -50.0].map(|base| [sample([0, 2], base), sample([1, 2], base + 3.0)]);
        let mut tables = [TableLearner::new(3)];
        for _ in 0..500 {
            tables[0].forget(PACE);
            positions
                .iter()
                .for_each(|moves| _ = learn_differences(&mut tables, moves, 1.0, PACE.rate));
        }
        assert_eq!(tables[0].table(), [-384, 384, 0]);
    }
}
