//! `movewright._engine.qwirkle`.

mod arrays;
mod convert;
mod game;
mod moves;
mod position;

use movewright_engine::qwirkle::{Point, TileSet};
use pyo3::prelude::*;

#[pyfunction]
#[pyo3(signature = (hand, /))]
fn longest_set(hand: &[u8]) -> PyResult<usize> {
    let kinds = convert::tiles(hand)?.into_iter().fold(TileSet::EMPTY, |set, t| set | t.alone());
    Ok(kinds.longest_set())
}

pub fn fill(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("COORDINATE_LIMIT", Point::LIMIT)?;
    module.add_function(wrap_pyfunction!(longest_set, module)?)?;
    module.add_function(wrap_pyfunction!(arrays::move_rows, module)?)?;
    module.add_function(wrap_pyfunction!(arrays::best_play_rows, module)?)?;
    module.add_function(wrap_pyfunction!(arrays::move_worths, module)?)?;
    module.add_function(wrap_pyfunction!(arrays::playouts, module)?)?;
    module.add_class::<moves::Moves>()?;
    module.add_class::<position::Position>()?;
    module.add_class::<game::Game>()
}
