//! A whole game, for Python.

use std::sync::Arc;

use movewright_engine::qwirkle::{self as engine, Contest, First, HouseRules, Tally, WrongDraw};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::PyTuple;

use super::convert::{self, Cell, refusal, setup_error};
use super::position::Position;
use crate::arena::Arena;
use crate::errors::require;
use crate::search;

#[derive(FromPyObject)]
enum Opener {
    Seat(usize),
    Rule(String),
}

impl TryFrom<Opener> for First {
    type Error = PyErr;

    fn try_from(opener: Opener) -> PyResult<Self> {
        match opener {
            Opener::Seat(seat) => Ok(Self::Seat(seat)),
            Opener::Rule(rule) if rule == "longest" => Ok(Self::Longest),
            Opener::Rule(rule) if rule == "random" => Ok(Self::Random),
            Opener::Rule(rule) => Err(PyValueError::new_err(format!("{rule:?} names no opener"))),
        }
    }
}

/// Copies share their game until one moves. Python keeps the start of each game, for `undo`.
#[pyclass(module = "movewright._engine.qwirkle")]
pub struct Game(pub Arc<engine::Game>);

impl Game {
    fn tally(&self) -> &Tally {
        self.0.table().tally()
    }
}

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (position, hands, seed, /))]
    fn new(position: &Position, hands: Vec<PyBackedBytes>, seed: u64) -> PyResult<Self> {
        let hands: Vec<_> =
            hands.iter().map(|hand| convert::tiles(hand)).collect::<PyResult<_>>()?;
        let game = engine::Game::resume(position.0.table(), &hands, seed);
        Ok(Self(game.map_err(setup_error)?.into()))
    }

    #[staticmethod]
    #[pyo3(signature = (*, seed, head_start, first, rounds))]
    fn deal(seed: u64, head_start: Vec<i32>, first: Opener, rounds: Option<u32>) -> PyResult<Self> {
        let rules = HouseRules { head_start, first: first.try_into()?, rounds };
        Ok(Self(engine::Game::deal(&rules, seed).map_err(setup_error)?.into()))
    }

    #[getter]
    fn to_move(&self) -> usize {
        self.tally().to_move
    }

    #[getter]
    fn is_over(&self) -> bool {
        self.tally().is_over
    }

    #[getter]
    fn scores<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.tally().seat_scores())
    }

    #[getter]
    fn hands(&self) -> Vec<Vec<u8>> {
        convert::hands(self.0.hands())
    }

    #[pyo3(signature = (seat, /))]
    fn view(&self, seat: usize) -> PyResult<Position> {
        self.0.view(seat).map(Position).map_err(setup_error)
    }

    #[pyo3(signature = (tiles, cells, draws=None, /))]
    fn play(
        &mut self,
        tiles: &[u8],
        cells: Vec<Cell>,
        draws: Option<&[u8]>,
    ) -> PyResult<(u32, Vec<u8>)> {
        let proposal = convert::proposal(tiles, &cells)?;
        let checked =
            self.0.table().check(&proposal, Some(self.0.hand_to_move())).map_err(refusal)?;
        let draws = draws.map(convert::tiles).transpose()?;
        let drawn =
            Arc::make_mut(&mut self.0).accept(&checked, draws.as_deref()).map_err(|wrong| {
                PyValueError::new_err(match wrong {
                    WrongDraw::Count { expected } => format!("this move draws {expected}"),
                    WrongDraw::NotInBag(tile) => format!("the bag holds too few of {tile:?}"),
                })
            })?;
        Ok((checked.legal.score(), convert::bytes(drawn.iter())))
    }

    #[staticmethod]
    #[pyo3(signature = (*, head_start, first, rounds))]
    fn arena(head_start: Vec<i32>, first: Opener, rounds: Option<u32>) -> PyResult<Arena> {
        let rules = HouseRules { head_start, first: first.try_into()?, rounds };
        Arena::new(move |seed| {
            engine::Game::deal(&rules, seed).map(Contest::from).map_err(setup_error)
        })
    }

    #[staticmethod]
    #[pyo3(signature = (position, /))]
    fn arena_from(position: &Position) -> PyResult<Arena> {
        // Islands have more cells beside them than the actions can name.
        require(
            position.0.table().board().standing().is_empty(),
            "a learner cannot play with standing tiles",
        )?;
        let position = position.0.clone();
        Arena::new(move |seed| Ok(Contest::from(position.sample(seed))))
    }

    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    #[pyo3(signature = (policy, seed, /))]
    fn playout<'py>(
        &self,
        py: Python<'py>,
        policy: &str,
        seed: u64,
    ) -> PyResult<Bound<'py, PyTuple>> {
        let (policy, game) = (search::policy(policy)?, &self.0);
        let tally = py.detach(|| engine::Game::clone(game).played_out(policy, seed));
        PyTuple::new(py, tally.seat_scores())
    }
}
