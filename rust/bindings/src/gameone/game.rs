//! A whole game, for Python.

use movewright_engine::gameone::{self as engine, MAX_PLAYERS, Move};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::PyTuple;

use super::Rules;
use super::convert::{self, GivenMove, RawMove, refusal, setup_error};
use super::position::Position;
use crate::arena::Arena;
use crate::self_play;

#[pyclass(module = "movewright._engine.gameone")]
pub struct Game(engine::Game);

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (position, hands, seed, /))]
    fn new(position: &Position, hands: Vec<PyBackedBytes>, seed: u64) -> PyResult<Self> {
        engine::Game::resume(&position.0, &convert::card_lists(&hands)?, seed)
            .map(Self)
            .map_err(setup_error)
    }

    #[staticmethod]
    #[pyo3(signature = (rules, /, *, players, seed))]
    fn deal(rules: &Rules, players: usize, seed: u64) -> PyResult<Self> {
        engine::Game::deal(rules.0.clone(), players, seed).map(Self).map_err(setup_error)
    }

    #[getter]
    fn to_move(&self) -> u8 {
        self.0.table().to_move
    }

    #[getter]
    fn is_over(&self) -> bool {
        self.0.table().is_over
    }

    #[getter]
    fn scores<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.table().scores())
    }

    #[getter]
    fn winner(&self) -> Option<usize> {
        self.0.table().winner(self.0.rules())
    }

    #[getter]
    fn hands(&self) -> Vec<Vec<u8>> {
        convert::hands(self.0.hands())
    }

    #[pyo3(signature = (seat, /))]
    fn view(&self, seat: usize) -> PyResult<Position> {
        self.0.view(seat).map(Position).map_err(setup_error)
    }

    #[pyo3(signature = (r#move, drawn=None, /))]
    fn play(
        &mut self,
        r#move: GivenMove,
        drawn: Option<Vec<PyBackedBytes>>,
    ) -> PyResult<(RawMove, Vec<u8>, Vec<Vec<u8>>)> {
        // A copy takes the move, so that hands that are not due change nothing.
        let (mut game, hand) = (self.0.clone(), self.0.hand_to_move());
        let checked = game.table().check(game.rules(), convert::named(&r#move)?, Some(hand));
        let legal = checked.map_err(refusal)?.listed;
        let seats = game.step(legal);
        if let Some(drawn) = drawn {
            let given = game.give(seats.clone(), &convert::card_lists(&drawn)?);
            given.map_err(|_| {
                PyValueError::new_err(
                    "those are not the hands that are due, from what the decks hold",
                )
            })?;
        }
        self.0 = game;
        let shown = if legal == Move::Fold { convert::bytes(hand) } else { Vec::new() };
        Ok((convert::raw_move(legal), shown, convert::hands(&self.0.hands()[seats])))
    }

    #[staticmethod]
    #[pyo3(signature = (rules, /, *, players))]
    fn arena(rules: &Rules, players: usize) -> PyResult<Arena> {
        let rules = rules.0.clone();
        Arena::new(move |seed| {
            engine::Game::deal(rules.clone(), players, seed)
                .map(engine::Contest::from)
                .map_err(setup_error)
        })
    }

    fn as_arena(&self) -> PyResult<Arena> {
        let game = self.0.clone();
        Arena::new(move |_| Ok(engine::Contest::from(game.clone())))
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
        let (policy, mut copy) = (self_play::policy(policy)?, self.0.clone());
        py.detach(|| {
            copy.reseed(seed);
            copy.play_out(&[policy; MAX_PLAYERS], seed);
        });
        PyTuple::new(py, copy.table().scores())
    }
}
