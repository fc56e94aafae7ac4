//! What shapes a search. It is the same at every budget, and on any number of threads.

use crate::net::{POINT, Worth};
use crate::qwirkle::judge::Care;
use crate::search::Racing;

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    /// With this few tiles in the bag, a position is late.
    pub late_bag: usize,
    pub early: Stage,
    pub late: Stage,
    /// How a rollout's players choose while there is a bag, and once it is empty.
    pub policy: Care,
    pub last_policy: Care,
    pub inference: u8,
    pub temperature: Worth,
    pub stratify: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Stage {
    pub racing: Racing,
    /// The most moves that race, how far behind the net may put one, and how many may be orders of
    /// the same play.
    pub width: usize,
    pub margin: Worth,
    pub orders: usize,
    /// What the values after one round, after two, and at the end count for in a rollout.
    pub blend: [i64; 3],
}

impl Settings {
    pub const fn tuned(_players: usize) -> Self {
        let sketch = Care { margin: 2 * POINT, close: 0, width: 1, orders: 0 };
        Self {
            late_bag: 10,
            early: Stage {
                racing: Racing { prior_weight: 24, spread_weight: 1e-3 },
                width: 12,
                margin: 2 * POINT,
                orders: 3,
                blend: [1, 1, 0],
            },
            late: Stage {
                racing: Racing { prior_weight: 24, spread_weight: 1e-3 },
                width: 12,
                margin: 4 * POINT,
                orders: 2,
                blend: [0, 0, 1],
            },
            policy: sketch,
            last_policy: Care { margin: 4 * POINT, close: 2 * POINT, width: 3, orders: 0 },
            inference: 1,
            temperature: POINT,
            stratify: true,
        }
    }

    pub const fn stage(&self, bag_size: usize) -> &Stage {
        if bag_size <= self.late_bag { &self.late } else { &self.early }
    }
}
