//! `movewright._engine.gameone`.

mod convert;
mod game;
mod position;

use std::sync::Arc;

use movewright_engine::gameone::{self as engine, Layout, Ring};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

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

pub fn fill(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("LEAST_SQUARES", Ring::LEAST)?;
    module.add("MOST_SQUARES", Ring::MOST)?;
    module.add_class::<Rules>()?;
    module.add_class::<position::Position>()?;
    module.add_class::<game::Game>()
}
