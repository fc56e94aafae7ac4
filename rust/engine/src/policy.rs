//! The bots that every game has, and that do not search.

use crate::random::derive_seed;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Policy {
    Random,
    Easy,
    Medium,
    Greedy,
    Fast,
}

impl Policy {
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "random" => Self::Random,
            "easy" => Self::Easy,
            "medium" => Self::Medium,
            "greedy" => Self::Greedy,
            "fast" => Self::Fast,
            _ => return None,
        })
    }
}

/// By seat, the seeds of the bots of the game that has this seed.
pub(crate) fn bot_seeds<const N: usize>(seed: u64, players: usize) -> [u64; N] {
    std::array::from_fn(
        |seat| if seat < players { derive_seed(seed, "bot", seat as u64) } else { 0 },
    )
}
