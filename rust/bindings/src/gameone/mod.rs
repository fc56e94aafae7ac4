//! `movewright._engine.gameone`.

mod convert;
mod game;
mod position;

use std::sync::Arc;

use movewright_engine::gameone::{self as engine, Layout, Ring};
use numpy::PyArray2;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::self_play;

#[pyclass(frozen, module = "movewright._engine.gameone")]
pub struct Rules(Arc<engine::Rules>);

#[pymethods]
impl Rules {
    #[new]
    #[pyo3(signature = (*, size, red, starts, safe, homes, first_row_wins, max_deals))]
    fn new(
        size: usize,
        red: Vec<u8>,
        starts: [[u8; 2]; 2],
        safe: [Vec<u8>; 2],
        homes: [[u8; 10]; 2],
        first_row_wins: bool,
        max_deals: u16,
    ) -> PyResult<Self> {
        if max_deals == 0 {
            return Err(PyValueError::new_err("a game has at least one deal"));
        }
        let rows = homes.map(|squares| [0, 1].map(|row| squares.as_chunks().0[row]));
        let ring =
            Ring::new(&Layout { size, red, starts, safe, rows }).map_err(convert::setup_error)?;
        Ok(Self(Arc::new(engine::Rules { ring, first_row_wins, max_deals })))
    }
}

#[pyfunction]
#[pyo3(signature = (policies, rules, first_seed, games, /))]
fn simulate(
    py: Python<'_>,
    policies: Vec<String>,
    rules: &Rules,
    first_seed: u64,
    games: u64,
) -> PyResult<Vec<u8>> {
    self_play::simulate(py, &policies, first_seed, games, |policies, seed, scores| {
        let game = engine::Game::deal(rules.0.clone(), policies.len(), seed);
        let mut game = game.map_err(convert::setup_error)?;
        game.play_out(policies, seed);
        scores.extend(game.table().scores());
        Ok(())
    })
}

#[pyfunction]
#[pyo3(signature = (position, /))]
fn move_rows<'py>(
    py: Python<'py>,
    position: &position::Position,
) -> PyResult<Bound<'py, PyArray2<i64>>> {
    crate::moves::rows(py, &["enter", "go", "swap", "fold", "redraw"], || position.moves())
}

pub fn fill(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("LEAST_SQUARES", Ring::LEAST)?;
    module.add("MOST_SQUARES", Ring::MOST)?;
    module.add_function(wrap_pyfunction!(simulate, module)?)?;
    module.add_function(wrap_pyfunction!(move_rows, module)?)?;
    module.add_class::<Rules>()?;
    module.add_class::<position::Position>()?;
    module.add_class::<game::Game>()
}
