//! A list of legal moves that stays in Rust.

use movewright_engine::qwirkle::{Move, Point};
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;

use super::convert::{self, Cell, RawMove};

#[pyclass(frozen, module = "movewright._engine.qwirkle")]
pub struct Moves {
    pub moves: Vec<Move>,
    pub origin: Point,
}

#[pymethods]
impl Moves {
    fn __len__(&self) -> usize {
        self.moves.len()
    }

    #[pyo3(signature = (index, /))]
    fn get<'py>(&self, py: Python<'py>, index: isize) -> PyResult<RawMove<'py>> {
        match usize::try_from(index).ok().and_then(|index| self.moves.get(index)) {
            Some(&legal) => convert::raw_move(py, legal, self.origin),
            None => Err(PyIndexError::new_err("move index out of range")),
        }
    }

    #[pyo3(signature = (tiles, cells, /))]
    fn find(&self, tiles: &[u8], cells: Vec<Cell>) -> Option<usize> {
        let wanted = (tiles.to_vec(), cells);
        self.moves.iter().position(|&legal| convert::spell(legal, self.origin) == wanted)
    }
}
