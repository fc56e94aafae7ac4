//! `movewright._engine.qwirkle`.

mod convert;
mod game;
mod moves;
mod position;

use movewright_engine::qwirkle::{Game, HouseRules, Point, TileSet};
use pyo3::prelude::*;

#[pyfunction]
#[pyo3(signature = (hand, /))]
fn longest_set(hand: &[u8]) -> PyResult<usize> {
    let kinds = convert::tiles(hand)?.into_iter().fold(TileSet::EMPTY, |set, t| set | t.alone());
    Ok(kinds.longest_set())
}

#[pyfunction]
#[pyo3(signature = (policies, first_seed, games, /))]
fn simulate(
    py: Python<'_>,
    policies: Vec<String>,
    first_seed: u64,
    games: u64,
) -> PyResult<Vec<u8>> {
    /// Few enough that Ctrl-C is prompt with the slowest bots.
    const GAMES_A_LOOK: usize = 128;
    let policies: Vec<_> =
        policies.iter().map(|name| convert::policy(name)).collect::<PyResult<_>>()?;
    let rules = HouseRules::standard(policies.len());
    let mut scores = Vec::new();
    for first in (0..games).step_by(GAMES_A_LOOK) {
        py.check_signals()?;
        let played = py.detach(|| {
            (first..games).take(GAMES_A_LOOK).try_for_each(|index| {
                let seed = first_seed.wrapping_add(index);
                let mut game = Game::deal(&rules, seed)?;
                game.play_out(&policies, seed);
                scores.extend(
                    game.table().tally().seat_scores().iter().flat_map(|s| s.to_ne_bytes()),
                );
                Ok(())
            })
        });
        played.map_err(convert::setup_error)?;
    }
    Ok(scores)
}

pub fn fill(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("COORDINATE_LIMIT", Point::LIMIT)?;
    module.add_function(wrap_pyfunction!(longest_set, module)?)?;
    module.add_function(wrap_pyfunction!(simulate, module)?)?;
    module.add_class::<moves::Moves>()?;
    module.add_class::<position::Position>()?;
    module.add_class::<game::Game>()
}
