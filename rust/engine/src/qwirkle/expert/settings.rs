//! What shapes a search. It is the same at every budget, and on any number of threads.

use crate::net::{POINT, Worth};
use crate::qwirkle::judge::Care;

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    /// With this few tiles in the bag, a position is late.
    pub late_bag: usize,
    pub early: Stage,
    pub late: Stage,
    /// See [`crate::search::Racing`].
    pub prior_weight: u64,
    pub spread_weight: f64,
    /// How a rollout's players choose while there is a bag, and once it is empty.
    pub policy: Care,
    pub last_policy: Care,
    /// Whether the draws of the bag's last tiles are solved.
    pub solves_draws: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Stage {
    /// The most moves that race, how far behind the net may put one, and how many may be orders of
    /// the same play.
    pub width: usize,
    pub margin: Worth,
    pub orders: usize,
    /// What the values after one round, after two, and at the end count for in a rollout.
    pub blend: [i64; 3],
}

impl Settings {
    /// The figures are from suites of 500 to 1,500 positions, at 10 ms a move.
    pub const TUNED: Self = Self {
        // Playing to the end from 17 tiles gains nothing.
        late_bag: 10,
        // With two players one round is as good, and with four it is a little worse.
        early: Stage { width: 12, margin: 2 * POINT, orders: 3, blend: [1, 1, 0] },
        // The end alone costs 0.2 points a move, and flatters more. Twice the width gains nothing.
        late: Stage { width: 12, margin: 4 * POINT, orders: 2, blend: [1, 1, 1] },
        // Half or twice as much plays as well.
        prior_weight: 24,
        // A thirtieth of what a point is worth in an open game: it decides only the settled ones.
        spread_weight: 1e-3,
        // The sketch alone. The net, or a wider margin, gains less than its time costs.
        policy: Care { margin: 2 * POINT, close: 0, width: 1, orders: 0 },
        // With three players, the net wins 0.3 ±0.3% more a move here than the sketch.
        last_policy: Care { margin: 4 * POINT, close: 2 * POINT, width: 3, orders: 0 },
        solves_draws: true,
    };

    pub const fn stage(&self, bag_size: usize) -> &Stage {
        if bag_size <= self.late_bag { &self.late } else { &self.early }
    }
}
