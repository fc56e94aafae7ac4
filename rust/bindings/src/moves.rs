//! How the card games' moves cross to Python: a kind, a number and some bytes.

use pyo3::pybacked::{PyBackedBytes, PyBackedStr};

pub type GivenMove = (PyBackedStr, usize, PyBackedBytes);
pub type RawMove = (&'static str, usize, Vec<u8>);
