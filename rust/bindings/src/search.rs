//! Long calls: they run without the GIL, while the calling thread watches for Ctrl-C.

use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use movewright_engine::policy::Policy;
use movewright_engine::search::{Budget, Effort, Estimate};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyFloat;

const POLL_EVERY: Duration = Duration::from_millis(50);

#[derive(IntoPyObject)]
pub struct Verdict<M> {
    #[pyo3(item("move"))]
    raw_move: M,
    worth: f64,
    win: f64,
    win_interval: (f64, f64),
    spread: f64,
    spread_error: f64,
    rollouts: u64,
    is_proven: bool,
    notes: [f64; 2],
    pub plan: Vec<M>,
}

impl<M> Verdict<M> {
    pub fn new(raw_move: M, worth: f64, estimate: Estimate) -> Self {
        let Estimate {
            win, win_interval, spread, spread_error, rollouts, is_proven, notes, ..
        } = estimate;
        Self {
            raw_move,
            worth,
            win,
            win_interval,
            spread,
            spread_error,
            rollouts,
            is_proven,
            notes,
            plan: Vec::new(),
        }
    }
}

pub fn policy(name: &str) -> PyResult<Policy> {
    Policy::named(name).ok_or_else(|| PyValueError::new_err(format!("no policy is named {name:?}")))
}

/// Reads seconds from a float, and rollouts from an int.
pub fn effort(given: &Bound<'_, PyAny>) -> PyResult<Effort> {
    if !given.is_instance_of::<PyFloat>() {
        return Ok(Effort::Rollouts(given.extract()?));
    }
    let time = Duration::try_from_secs_f64(given.extract()?);
    time.map(Effort::Time).map_err(|error| PyValueError::new_err(error.to_string()))
}

pub fn budget(given: &Bound<'_, PyAny>, threads: usize, seed: u64) -> PyResult<Budget> {
    Ok(Budget::new(effort(given)?, threads, seed))
}

/// Runs a search, which `poll` or a signal may stop.
pub fn watched<R: Send>(
    py: Python<'_>,
    budget: &Budget,
    poll: Option<Py<PyAny>>,
    search: impl FnOnce() -> R + Send,
) -> PyResult<R> {
    let wants_to_stop = |py: Python<'_>| {
        py.check_signals()?;
        let ask = |poll: &Py<PyAny>| poll.call1(py, (budget.spent().min(1.0),))?.is_truthy(py);
        poll.as_ref().map_or(Ok(false), ask)
    };
    py.detach(|| {
        // It would end before the first look, so a second thread would only slow it.
        if matches!(budget.effort, Effort::Time(time) if time <= POLL_EVERY) {
            return Ok(search());
        }
        std::thread::scope(|scope| {
            let (sender, receiver) = channel();
            std::thread::Builder::new()
                .spawn_scoped(scope, move || sender.send(search()).is_ok())?;
            loop {
                match receiver.recv_timeout(POLL_EVERY) {
                    Ok(result) => return Ok(result),
                    Err(RecvTimeoutError::Disconnected) => unreachable!("the search panicked"),
                    Err(RecvTimeoutError::Timeout) => {}
                }
                let answer = Python::attach(wants_to_stop);
                if !matches!(answer, Ok(false)) {
                    budget.control.stop();
                }
                answer?;
            }
        })
    })
}
