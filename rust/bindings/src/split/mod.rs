//! `movewright._engine.split`.

mod convert;
mod game;
mod position;

use std::sync::Arc;

use movewright_engine::split::{self as engine, Marks, Match};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

#[pyclass(frozen, module = "movewright._engine.split")]
pub struct Rules(Arc<engine::Rules>);

#[pymethods]
impl Rules {
    #[new]
    #[pyo3(signature = (*, sheet, rounds, half_to_row))]
    fn new(sheet: Vec<Vec<i32>>, rounds: u8, half_to_row: bool) -> PyResult<Self> {
        let rules = engine::Rules::new(&sheet, rounds, half_to_row).map(Arc::new);
        rules
            .map(Self)
            .ok_or_else(|| PyValueError::new_err("the sheet or the rounds are out of range"))
    }

    #[pyo3(signature = (marks, /))]
    fn values(&self, marks: Marks) -> Vec<i32> {
        marks.iter().enumerate().map(|(row, &marks)| self.0.value(row, marks.into())).collect()
    }

    #[pyo3(signature = (marks, /))]
    fn total(&self, marks: Marks) -> i32 {
        self.0.total(&marks)
    }
}

#[pyfunction]
#[pyo3(signature = (one, other, /))]
fn grade(one: u8, other: u8) -> PyResult<Option<&'static str>> {
    Ok(Match::of(convert::card(one)?, convert::card(other)?).map(|pair| pair.grade().name()))
}

pub fn fill(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("MOST_BOXES", engine::Rules::MOST_BOXES)?;
    module.add("MOST_POINTS", engine::Rules::MOST_POINTS)?;
    module.add_function(wrap_pyfunction!(grade, module)?)?;
    module.add_class::<Rules>()?;
    module.add_class::<position::Position>()?;
    module.add_class::<game::Game>()
}
