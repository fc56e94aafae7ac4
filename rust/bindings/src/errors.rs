//! The exceptions that every game raises.

use std::fmt::Debug;

use pyo3::create_exception;
use pyo3::exceptions::PyException;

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
