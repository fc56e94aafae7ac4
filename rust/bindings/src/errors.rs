//! The exceptions that every game raises.

use std::fmt::Debug;

use pyo3::exceptions::{PyException, PyValueError};
use pyo3::{PyErr, create_exception};

create_exception!(movewright._engine, Refusal, PyException, "An illegal move.");
create_exception!(movewright._engine, SetupError, PyException, "An impossible position.");

/// A reason's code is its variant's name in kebab case: `NotInHand` is `not-in-hand`.
pub fn code(reason: impl Debug) -> String {
    let mut code = String::new();
    for letter in format!("{reason:?}").chars() {
        if letter.is_uppercase() && !code.is_empty() {
            code.push('-');
        }
        code.push(letter.to_ascii_lowercase());
    }
    code
}

pub fn no_hand() -> PyErr {
    PyValueError::new_err("the position does not hold the mover's hand")
}

pub fn require(is_true: bool, otherwise: &'static str) -> pyo3::PyResult<()> {
    if is_true { Ok(()) } else { Err(PyValueError::new_err(otherwise)) }
}
