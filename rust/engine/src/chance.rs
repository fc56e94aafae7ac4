//! From expected final scores to the chance of winning. `libm` gives the same bits on every machine.

use arrayvec::ArrayVec;

use crate::net::{POINT, Worth};
use crate::search::Outcome;
use crate::weights::Shape;

/// A chance in fixed point. This is 1, and can be shared evenly by up to six winners.
pub const CERTAIN: i64 = 60 << 14;
/// What a win counts for beside the leads of games that go on.
pub const DECIDED: Worth = Worth::MAX / 4;

/// A merit without the [`DECIDED`] that a win adds to it, or a loss takes off.
pub fn undecided(merit: Worth) -> Worth {
    merit - DECIDED * (merit / (DECIDED / 2)).signum()
}
/// The most other sides of any game.
pub const RIVALS: usize = 5;

/// The share of the win for a side that ends with these leads over each of the others.
pub fn share(leads: impl Iterator<Item = i64> + Clone) -> i64 {
    if leads.clone().any(|lead| lead < 0) {
        return 0;
    }
    CERTAIN / (1 + leads.filter(|&lead| lead == 0).count() as i64)
}

/// The final leads that a side expects just after a move of its own.
#[derive(Clone, Debug)]
pub struct Forecast {
    /// Over each of the other sides, in the order in which they play next.
    pub leads: ArrayVec<i64, RIVALS>,
    /// What a point of the score counts for in a lead.
    pub point: f32,
    /// A row of [`Calibration::odds`] or a place between two, or `None` if the leads are final.
    pub stage: Option<f32>,
}

/// What a lead is worth at one stage of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Odds {
    /// The lead that multiplies the odds of winning by e.
    pub scale: i16,
    /// What to add to each lead. The net knows only their mean, but the next to play gains more.
    pub offsets: [i16; RIVALS],
}

impl Odds {
    pub const NEUTRAL: Self = Self { scale: 8 * POINT as i16, offsets: [0; _] };

    /// The chance to win with these leads, from 0 to 1.
    pub fn chance(&self, leads: &[i64]) -> f32 {
        let scale = Worth::from(self.scale).max(POINT / 16) as f32;
        let against =
            |(lead, offset): (&i64, i16)| libm::expf(-(lead + i64::from(offset)) as f32 / scale);
        1.0 / (1.0 + leads.iter().zip(self.offsets).map(against).sum::<f32>())
    }

    /// The lead over a single rival that gives the same chance as these leads.
    pub fn single_lead(&self, leads: &[i64]) -> Worth {
        let scale = Worth::from(self.scale).max(POINT / 16) as f32;
        let leads = leads.iter().zip(self.offsets).map(|(lead, offset)| lead + i64::from(offset));
        let least = leads.clone().min().unwrap_or(0);
        let rivals: f32 = leads.map(|lead| libm::expf((least - lead) as f32 / scale)).sum();
        least as Worth - (scale * libm::logf(rivals)) as Worth
    }

    fn towards(self, other: Self, part: f32) -> Self {
        let mix =
            |from: i16, to: i16| (f32::from(from) * (1.0 - part) + f32::from(to) * part) as i16;
        let offsets = std::array::from_fn(|rival| mix(self.offsets[rival], other.offsets[rival]));
        Self { scale: mix(self.scale, other.scale), offsets }
    }
}

/// How the estimates of a search differ, at one stage, from what then happens. All are in 256ths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Correction {
    /// The logarithm of the odds is multiplied by this, and then `odds` is added.
    pub slope: i16,
    pub odds: i16,
    /// What to add to the spread.
    pub spread: i16,
    /// In 95% of games, the spread then comes true to within this.
    pub margin: i16,
}

impl Correction {
    pub const NEUTRAL: Self = Self { slope: POINT as i16, odds: 0, spread: 0, margin: 0 };

    /// The chance with this `share` of the correction.
    pub fn chance(&self, chance: f64, share: f64) -> f64 {
        let [slope, odds] = [self.slope.max(1), self.odds].map(|n| f64::from(n) / f64::from(POINT));
        let slope = 1.0 + share * (slope - 1.0);
        1.0 / (1.0 + libm::exp(slope * libm::log((1.0 - chance) / chance) - share * odds))
    }
}

/// What the trainer fits for one number of players, once the nets are done.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Calibration {
    /// By the stage of a forecast.
    pub odds: Vec<Odds>,
    /// By the stage of a search.
    pub corrections: Vec<Correction>,
}

impl Calibration {
    pub fn neutral(shape: &Shape) -> Self {
        let corrections = vec![Correction::NEUTRAL; shape.corrections];
        Self { odds: vec![Odds::NEUTRAL; shape.odds], corrections }
    }

    /// A step between two stages would tilt the choice between moves that fall on either side.
    fn odds_at(&self, stage: f32) -> Odds {
        let row = stage as usize;
        self.odds[row].towards(self.odds[(row + 1).min(self.odds.len() - 1)], stage - row as f32)
    }

    /// What a forecast means for the side that made it.
    pub fn outcome(&self, forecast: &Forecast) -> Outcome {
        self.outcome_for(forecast, 0)
    }

    /// The same for the side that plays `distance` turns after that one.
    pub fn outcome_for(&self, forecast: &Forecast, distance: usize) -> Outcome {
        let odds = forecast.stage.map(|stage| self.odds_at(stage));
        let offsets = odds.map_or([0; _], |odds| odds.offsets);
        let mut leads: ArrayVec<_, RIVALS> =
            forecast.leads.iter().zip(offsets).map(|(lead, more)| lead + i64::from(more)).collect();
        if let Some(rival) = distance.checked_sub(1) {
            let behind = std::mem::take(&mut leads[rival]);
            leads.iter_mut().for_each(|lead| *lead -= behind);
        }
        let win = odds.map_or_else(
            || share(leads.iter().copied()),
            |odds| (CERTAIN as f32 * Odds { offsets: [0; _], ..odds }.chance(&leads)) as i64,
        );
        let least = leads.into_iter().min().unwrap_or(0) as f64;
        let spread = (least * f64::from(POINT) / f64::from(forecast.point)) as i64;
        Outcome { win, spread, notes: [0; 2] }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_chances_of_all_sides_add_up_to_one() {
        let odds = [700, 2000].map(|scale| Odds { scale, offsets: [-300, 0, 200, 0, 0] });
        let calibration = Calibration { odds: odds.into(), corrections: Vec::new() };
        for stage in [Some(0.0), Some(0.4), Some(1.0), None] {
            let leads = [900, -1500, -1500].into_iter().collect();
            let forecast = Forecast { leads, point: POINT as f32, stage };
            let sum: i64 = (0..4).map(|side| calibration.outcome_for(&forecast, side).win).sum();
            assert!((sum - CERTAIN).abs() < 8, "{stage:?} gives {sum}");
        }
    }

    #[test]
    fn a_correction_leaves_what_is_certain() {
        let correction = Correction { slope: 400, odds: -90, ..Correction::NEUTRAL };
        assert_eq!([0.0, 1.0].map(|chance| correction.chance(chance, 1.0)), [0.0, 1.0]);
        assert!((Correction::NEUTRAL.chance(0.3, 1.0) - 0.3).abs() < 1e-12);
        assert!((correction.chance(0.3, 0.0) - 0.3).abs() < 1e-12);
    }
}
