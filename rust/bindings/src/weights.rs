//! A user's weights, in place of the shipped ones.

use std::sync::Arc;

use movewright_engine::{gameone, qwirkle, split, weights as engine};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::errors::require;

#[pyclass(frozen, from_py_object, module = "movewright._engine")]
#[derive(Clone)]
pub struct Weights(Arc<engine::Weights>);

impl Weights {
    /// The engine trusts that weights have the shape of its game.
    pub fn of(&self, shape: &engine::Shape) -> PyResult<&Arc<engine::Weights>> {
        require(self.0.shape == shape, "the weights are another game's")?;
        Ok(&self.0)
    }

    pub fn or_shipped<'a>(
        given: &'a Option<Self>,
        shipped: &'a engine::Weights,
    ) -> PyResult<&'a engine::Weights> {
        given.as_ref().map_or(Ok(shipped), |given| Ok(given.of(shipped.shape)?))
    }
}

#[pymethods]
impl Weights {
    #[new]
    #[pyo3(signature = (game, data, /))]
    fn new(game: &str, data: &[u8]) -> PyResult<Self> {
        let shapes = [&qwirkle::judge::SHAPE, &split::judge::SHAPE, &gameone::judge::SHAPE];
        let shape = shapes.into_iter().find(|shape| shape.game == game);
        let shape = shape.ok_or_else(|| PyValueError::new_err("the game has no weights"))?;
        let weights = engine::Weights::from_bytes(shape, data);
        weights.map(Arc::new).map(Self).map_err(|flaw| PyValueError::new_err(flaw.to_string()))
    }

    fn __getnewargs__(&self) -> (&str, Vec<u8>) {
        (self.0.shape.game, self.0.to_bytes())
    }
}
