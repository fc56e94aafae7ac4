//! What rollouts say about a move.

use std::ops::AddAssign;

use crate::chance::{CERTAIN, Calibration};
use crate::net::{POINT, points};

/// How one rollout ended, or is expected to, for the side that searches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    /// Out of [`CERTAIN`].
    pub win: i64,
    /// In [`POINT`]s.
    pub spread: i64,
    /// Figures of the game's choice, which are averaged to explain the move.
    pub notes: [i64; 2],
}

impl Outcome {
    /// The mean of this and a `later` view of the same rollout. The net errs in both, but not
    /// alike, and the later one holds more luck.
    pub fn mean_with(self, later: Self) -> Self {
        Self {
            win: self.win.midpoint(later.win),
            spread: self.spread.midpoint(later.spread),
            ..self
        }
    }
}

/// Sums of outcomes. They are integers, so threads can add them in any order.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Sums {
    count: u64,
    win: Moments,
    spread: Moments,
    notes: [i64; 2],
}

#[derive(Clone, Copy, Debug, Default)]
struct Moments {
    sum: i128,
    squares: i128,
}

impl Moments {
    fn of(value: i64) -> Self {
        Self { sum: value.into(), squares: i128::from(value) * i128::from(value) }
    }

    /// The mean with `weight` copies of `prior`, and half the width of its 95% interval.
    fn mean(self, count: u64, prior: i64, weight: u64) -> (f64, f64) {
        let (sum, n) = (self.sum as f64, count as f64);
        let mean = (sum + prior as f64 * weight as f64) / (n + weight as f64);
        if count < 2 {
            return (mean, f64::INFINITY);
        }
        let variance = (self.squares as f64 - sum * sum / n).max(0.0) / (n - 1.0);
        (mean, 1.96 * (variance / n).sqrt())
    }
}

impl From<Outcome> for Sums {
    fn from(Outcome { win, spread, notes }: Outcome) -> Self {
        Self { count: 1, win: Moments::of(win), spread: Moments::of(spread), notes }
    }
}

impl AddAssign for Sums {
    fn add_assign(&mut self, other: Self) {
        self.count += other.count;
        for (own, more) in [(&mut self.win, other.win), (&mut self.spread, other.spread)] {
            own.sum += more.sum;
            own.squares += more.squares;
        }
        self.notes = [0, 1].map(|note| self.notes[note] + other.notes[note]);
    }
}

/// The intervals cover the luck of the deals sampled, so they are for comparing moves. The errors
/// of the rollouts' players, which the moves of a position largely share, are not in them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub win: f64,
    pub win_interval: (f64, f64),
    pub spread: f64,
    /// Half the width of the spread's interval.
    pub spread_error: f64,
    pub rollouts: u64,
    pub is_proven: bool,
    pub notes: [f64; 2],
    /// The share of it that comes from search, and not from the net's forecast.
    pub searched: f64,
    /// The row of [`Calibration::corrections`] that went into it.
    pub stage: Option<usize>,
    /// The points that a correction counts as one. Split's depend on the sheet.
    pub unit: f64,
}

impl Estimate {
    /// The error of a spread about which nothing is known.
    const WIDEST: f64 = 100.0;

    /// The rollouts' means, drawn towards `prior` as if that had come up `weight` times.
    pub(super) fn new(sums: Sums, prior: Outcome, weight: u64) -> Self {
        let (win, win_error) = sums.win.mean(sums.count, prior.win, weight);
        let (spread, spread_error) = sums.spread.mean(sums.count, prior.spread, weight);
        let win = win / CERTAIN as f64;
        // Rollouts that all agree still leave room for a rare deal.
        let win_error = (win_error / CERTAIN as f64).max(1.0 / sums.count as f64);
        Self {
            win,
            win_interval: ((win - win_error).max(0.0), (win + win_error).min(1.0)),
            spread: spread / f64::from(POINT),
            spread_error: (spread_error / f64::from(POINT)).min(Self::WIDEST),
            rollouts: sums.count,
            is_proven: false,
            notes: sums.notes.map(|sum| sum as f64 / sums.count.max(1) as f64),
            searched: sums.count as f64 / (sums.count + weight) as f64,
            stage: None,
            unit: 1.0,
        }
    }

    /// A win by at least `spread` points, whatever is hidden.
    pub fn proven_win(spread: i32) -> Self {
        let outcome =
            Outcome { win: CERTAIN, spread: i64::from(spread) * i64::from(POINT), notes: [0; 2] };
        Self { win_interval: (1.0, 1.0), spread_error: 0.0, is_proven: true, ..outcome.into() }
    }

    /// The plain mean of at least one outcome.
    pub fn mean_of(outcomes: impl Iterator<Item = Outcome>) -> Self {
        let mut sums = Sums::default();
        outcomes.for_each(|outcome| sums += outcome.into());
        Self::new(sums, Outcome::default(), 0)
    }

    /// The same, less what searches at this stage are known to be out by. The forecast has no such
    /// bias, so one correction serves every budget.
    pub fn corrected(self, calibration: &Calibration, stage: usize) -> Self {
        let correction = calibration.corrections[stage];
        let chance = |chance| correction.chance(chance, self.searched);
        // Where every deal ends alike, the game ends before any rollout's player can err.
        let is_settled = self.rollouts > 1 && self.spread_error == 0.0;
        let corrected = Self {
            win: chance(self.win),
            win_interval: (chance(self.win_interval.0), chance(self.win_interval.1)),
            spread: self.spread + self.searched * self.unit * points(correction.spread.into()),
            stage: Some(stage),
            ..self
        };
        if is_settled { self } else { corrected }
    }

    /// The chance to win, where a point of spread counts as `spread_weight` more.
    pub fn equity(&self, spread_weight: f64) -> f64 {
        self.win + spread_weight * self.spread
    }

    /// Better estimates come first.
    pub fn order(&self, other: &Self, spread_weight: f64) -> std::cmp::Ordering {
        other.equity(spread_weight).total_cmp(&self.equity(spread_weight))
    }
}

/// What is expected without search.
impl From<Outcome> for Estimate {
    fn from(prior: Outcome) -> Self {
        Self::new(Sums::default(), prior, 1)
    }
}
