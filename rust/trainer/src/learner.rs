//! Floating-point twins of the engine's nets and tables, fitted by AdaGrad.
//!
//! Only sums, products and square roots are used, in a fixed order, so every machine gets the same
//! weights.

use movewright_engine::net::{HIDDEN, Net, POINT};
use movewright_engine::random::Rng;

/// Damps the first steps of a feature, so that one seen rarely stays near zero.
const PRIOR: f32 = 2000.0;

fn quantise(weight: f32) -> i16 {
    (weight * POINT as f32).round() as i16
}

/// Active features, and what they should be worth in points.
#[derive(Clone, Debug)]
pub struct Sample {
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

#[derive(Clone)]
pub struct NetLearner {
    rows: Vec<[f32; HIDDEN]>,
    output: [f32; HIDDEN],
    /// By row, the sum of its squared errors.
    squares: Vec<f32>,
}

impl NetLearner {
    pub fn new(features: usize, rng: &mut Rng) -> Self {
        let mut noise = |size: f32| size * (rng.below(2001) as f32 / 1000.0 - 1.0);
        let rows = (0..features).map(|_| std::array::from_fn(|_| noise(0.05))).collect();
        // The output layer stays fixed: the rows can take any scale, and half the units count
        // each way.
        let output = std::array::from_fn(|unit| match unit {
            0 => 1.0,
            _ if unit % 2 == 0 => 0.5,
            _ => -0.5,
        });
        Self { rows, output, squares: vec![0.0; features] }
    }

    /// Learns from each sample once, and returns the sum of the squared errors.
    pub fn learn(&mut self, samples: &[Sample], pace: Pace) -> f64 {
        self.squares.iter_mut().for_each(|squares| *squares *= pace.memory);
        samples.iter().map(|sample| f64::from(self.step(sample, pace.rate))).sum()
    }

    fn step(&mut self, sample: &Sample, rate: f32) -> f32 {
        let rows = || sample.features.iter().map(|&feature| usize::from(feature));
        let hidden = rows().fold([0.0; HIDDEN], |sum, row| {
            std::array::from_fn(|unit| sum[unit] + self.rows[row][unit])
        });
        let slopes: [f32; HIDDEN] = std::array::from_fn(|unit| {
            if unit == 0 || hidden[unit] > 0.0 { self.output[unit] } else { 0.0 }
        });
        let error = sample.target - (0..HIDDEN).map(|u| hidden[u] * slopes[u]).sum::<f32>();
        for row in rows() {
            self.squares[row] += error * error;
            let step = rate * error / (PRIOR + self.squares[row]).sqrt();
            self.rows[row]
                .iter_mut()
                .zip(slopes)
                .for_each(|(weight, slope)| *weight += step * slope);
        }
        error * error
    }

    pub fn net(&self) -> Net {
        let rows = self.rows.iter().map(|row| row.map(quantise)).collect();
        Net { rows, output: self.output.map(quantise) }
    }
}

/// Fits a linear table to the differences between the moves of one position.
#[derive(Clone)]
pub struct TableLearner {
    weights: Vec<f32>,
    squares: Vec<f32>,
}

impl TableLearner {
    const RATE: f32 = 4.0;

    pub fn new(features: usize) -> Self {
        Self { weights: vec![0.0; features], squares: vec![0.0; features] }
    }

    pub fn learn(&mut self, positions: &[Vec<Sample>], pace: Pace) {
        self.squares.iter_mut().for_each(|squares| *squares *= pace.memory);
        for moves in positions {
            let errors: Vec<_> = moves.iter().map(|sample| self.error(sample)).collect();
            let mean = errors.iter().sum::<f32>() / errors.len() as f32;
            for (sample, error) in moves.iter().zip(errors.iter().map(|error| error - mean)) {
                for row in sample.features.iter().map(|&feature| usize::from(feature)) {
                    self.squares[row] += error * error;
                    self.weights[row] +=
                        Self::RATE * pace.rate * error / (PRIOR + self.squares[row]).sqrt();
                }
            }
        }
    }

    fn error(&self, sample: &Sample) -> f32 {
        sample.target - sample.features.iter().map(|&f| self.weights[usize::from(f)]).sum::<f32>()
    }

    pub fn table(&self) -> Vec<i16> {
        self.weights.iter().copied().map(quantise).collect()
    }
}

#[cfg(test)]
mod tests {
    use movewright_engine::net::points;

    use super::*;

    const PACE: Pace = Pace { rate: 0.2, memory: 0.5 };

    fn sample(features: [u16; 2], target: f32) -> Sample {
        Sample { features: features.into(), target }
    }

    #[test]
    fn a_net_learns_what_no_sum_of_weights_can() {
        let exclusive_or =
            [sample([0, 2], 0.0), sample([0, 3], 4.0), sample([1, 2], 4.0), sample([1, 3], 0.0)];
        let mut learner = NetLearner::new(4, &mut Rng::new(0, "test", 0));
        for _ in 0..5_000 {
            learner.learn(&exclusive_or, PACE);
        }
        for Sample { features, target } in exclusive_or {
            assert!((points(learner.net().worth(&features)) - f64::from(target)).abs() < 0.1);
        }
    }

    #[test]
    fn a_table_learns_differences_and_ignores_what_a_position_shares() {
        let positions =
            [100.0, -50.0].map(|base| vec![sample([0, 2], base), sample([1, 2], base + 3.0)]);
        let mut learner = TableLearner::new(3);
        for _ in 0..500 {
            learner.learn(&positions, PACE);
        }
        assert_eq!(learner.table(), [-384, 384, 0]);
    }
}
