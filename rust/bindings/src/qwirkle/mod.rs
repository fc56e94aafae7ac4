//! `movewright._engine.qwirkle`.

mod arrays;
mod convert;
mod game;
mod moves;
mod position;

use movewright_engine::qwirkle::{Game, HouseRules, Point, TileSet};
use pyo3::prelude::*;

use crate::self_play;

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
    let rules = HouseRules::standard(policies.len());
    self_play::simulate(py, &policies, first_seed, games, |policies, seed, scores| {
        let mut game = Game::deal(&rules, seed).map_err(convert::setup_error)?;
        game.play_out(policies, seed);
        scores.extend(game.table().tally().seat_scores());
        Ok(())
    })
}

pub fn fill(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("COORDINATE_LIMIT", Point::LIMIT)?;
    module.add_function(wrap_pyfunction!(longest_set, module)?)?;
    module.add_function(wrap_pyfunction!(simulate, module)?)?;
    module.add_function(wrap_pyfunction!(arrays::move_rows, module)?)?;
    module.add_function(wrap_pyfunction!(arrays::best_play_rows, module)?)?;
    module.add_class::<moves::Moves>()?;
    module.add_class::<position::Position>()?;
    module.add_class::<game::Game>()
}
