//! From expected final scores to the chance of winning.

use crate::net::{POINT, Worth};

/// A chance in fixed point. This is 1, and can be shared evenly by up to six winners.
pub const CERTAIN: i64 = 60 << 14;

/// The share of the win for a side that ends with these leads over each of the others.
pub fn share(leads: impl Iterator<Item = i64> + Clone) -> i64 {
    if leads.clone().any(|lead| lead < 0) {
        return 0;
    }
    CERTAIN / (1 + leads.filter(|&lead| lead == 0).count() as i64)
}

/// The chance to win of a side that expects these leads, when a lead of `scale` multiplies its
/// odds by e. `libm` gives the same bits on every machine.
pub fn to_win(leads: impl Iterator<Item = i64>, scale: Worth) -> i64 {
    let scale = scale.max(POINT / 16) as f32;
    let odds_against: f32 = leads.map(|lead| libm::expf(-lead as f32 / scale)).sum();
    (CERTAIN as f32 / (1.0 + odds_against)) as i64
}
