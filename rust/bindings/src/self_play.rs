//! Whole games among the bots that do not search.

use movewright_engine::policy::Policy;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

/// Few enough that Ctrl-C is prompt with the slowest bots.
const GAMES_A_LOOK: usize = 64;

pub fn policy(name: &str) -> PyResult<Policy> {
    Policy::named(name).ok_or_else(|| PyValueError::new_err(format!("no policy is named {name:?}")))
}

/// The scores that `play` gives for consecutive seeds, as native 32-bit integers.
pub fn simulate(
    py: Python<'_>,
    names: &[String],
    first_seed: u64,
    games: u64,
    play: impl Fn(&[Policy], u64, &mut Vec<i32>) -> PyResult<()> + Sync,
) -> PyResult<Vec<u8>> {
    let policies: Vec<_> = names.iter().map(|name| policy(name)).collect::<PyResult<_>>()?;
    let mut scores = Vec::new();
    for first in (0..games).step_by(GAMES_A_LOOK) {
        py.check_signals()?;
        let mut seeds =
            (first..games).take(GAMES_A_LOOK).map(|index| first_seed.wrapping_add(index));
        py.detach(|| seeds.try_for_each(|seed| play(&policies, seed, &mut scores)))?;
    }
    Ok(scores.into_iter().flat_map(i32::to_ne_bytes).collect())
}
