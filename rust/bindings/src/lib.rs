//! `movewright._engine`: converts values, releases the GIL and maps errors. It holds no rules.
//! The stubs in `python/movewright/_engine` document it.

mod arena;
mod cards;
mod errors;
mod gameone;
mod qwirkle;
mod search;
mod split;
mod weights;

use pyo3::prelude::*;

use crate::errors::{Refusal, SetupError};

#[pyfunction]
fn simd() -> String {
    movewright_engine::simd::name()
}

#[pyfunction]
#[pyo3(signature = (seed, purpose, index, /))]
fn derive_seed(seed: u64, purpose: &str, index: u64) -> u64 {
    movewright_engine::random::derive_seed(seed, purpose, index)
}

#[pyfunction]
fn usable_cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// Adds a game's module, and lets `import` find it.
fn add_game(
    parent: &Bound<'_, PyModule>,
    name: &str,
    fill: fn(&Bound<'_, PyModule>) -> PyResult<()>,
) -> PyResult<()> {
    let path = format!("movewright._engine.{name}");
    let module = PyModule::new(parent.py(), &path)?;
    fill(&module)?;
    parent.py().import("sys")?.getattr("modules")?.set_item(path, &module)?;
    parent.add(name, module)
}

#[pymodule]
fn _engine(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    module.add("FINGERPRINT", env!("ENGINE_FINGERPRINT"))?;
    module.add("BUILD_PROFILE", if cfg!(debug_assertions) { "debug" } else { "release" })?;
    module.add("Refusal", module.py().get_type::<Refusal>())?;
    module.add("SetupError", module.py().get_type::<SetupError>())?;
    module.add_function(wrap_pyfunction!(simd, module)?)?;
    module.add_function(wrap_pyfunction!(derive_seed, module)?)?;
    module.add_function(wrap_pyfunction!(usable_cores, module)?)?;
    module.add_class::<arena::Arena>()?;
    module.add_class::<arena::Tables>()?;
    module.add_class::<weights::Weights>()?;
    add_game(module, "gameone", gameone::fill)?;
    add_game(module, "qwirkle", qwirkle::fill)?;
    add_game(module, "split", split::fill)
}
