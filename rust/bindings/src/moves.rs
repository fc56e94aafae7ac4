//! How the card games' moves cross to Python: a kind, a number and some bytes.

use numpy::{IntoPyArray, PyArray2, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::pybacked::{PyBackedBytes, PyBackedStr};

pub type GivenMove = (PyBackedStr, usize, PyBackedBytes);
pub type RawMove = (&'static str, usize, Vec<u8>);

/// A row for each move: its kind's place in `kinds`, its number, and four bytes or -1.
pub fn rows<'py>(
    py: Python<'py>,
    kinds: &[&str],
    moves: impl FnOnce() -> Vec<RawMove> + Send,
) -> PyResult<Bound<'py, PyArray2<i64>>> {
    let row = |(kind, number, bytes): RawMove| -> [i64; 6] {
        let kind = kinds.iter().position(|&known| known == kind).map_or(-1, |place| place as i64);
        let byte = |at: usize| bytes.get(at).map_or(-1, |&byte| byte.into());
        [kind, number as i64, byte(0), byte(1), byte(2), byte(3)]
    };
    let rows: Vec<_> = py.detach(|| moves().into_iter().map(row).collect());
    let shape = [rows.len(), 6];
    rows.into_flattened().into_pyarray(py).reshape(shape)
}
