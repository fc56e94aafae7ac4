//! What Split and GameOne share. PyO3's classes cannot be generic, so two macros give each game's
//! class the common methods beside its own. They use `engine` and `convert` of the calling module.

use numpy::{IntoPyArray, PyArray2, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::pybacked::{PyBackedBytes, PyBackedStr};

/// A move crosses to Python as a kind, a number and some bytes.
pub type RawMove = (&'static str, usize, Vec<u8>);
pub type GivenMove = (PyBackedStr, usize, PyBackedBytes);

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

/// The class needs a method `legal`, from a [`GivenMove`] to the engine's move.
macro_rules! position_methods {
    (impl $class:ident { $($own:tt)* }) => {
        #[pymethods]
        impl $class {
            $($own)*

            #[getter]
            fn seat(&self) -> usize {
                self.0.seat()
            }

            #[getter]
            fn to_move(&self) -> u8 {
                self.0.table().to_move
            }

            #[getter]
            fn is_over(&self) -> bool {
                self.0.is_over()
            }

            #[getter]
            fn scores<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
                PyTuple::new(py, self.0.scores())
            }

            #[getter]
            fn hand(&self) -> Option<Vec<u8>> {
                self.0.hand().map(convert::hand)
            }

            fn moves(&self) -> Vec<RawMove> {
                self.0.moves().into_iter().map(convert::raw_move).collect()
            }

            fn possible_moves(&self) -> Vec<RawMove> {
                self.0.possible_moves().into_iter().map(convert::raw_move).collect()
            }

            fn move_rows<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, numpy::PyArray2<i64>>> {
                crate::cards::rows(py, &convert::KINDS, || self.moves())
            }

            #[pyo3(signature = (r#move, /))]
            fn evaluate(&self, r#move: GivenMove) -> PyResult<f64> {
                let worth = self.0.worth(&engine::judge::SHIPPED, self.legal(&r#move)?);
                worth.ok_or_else(crate::errors::no_hand)
            }

            #[pyo3(signature = (policy, seed, weights=None, /))]
            fn choose(
                &self,
                policy: &str,
                seed: u64,
                weights: Option<Weights>,
            ) -> PyResult<Option<RawMove>> {
                let weights = Weights::or_shipped(&weights, &engine::judge::SHIPPED)?;
                let chosen = self.0.choose(crate::search::policy(policy)?, weights, seed);
                Ok(chosen.map(convert::raw_move))
            }

            #[pyo3(signature = (r#move, weights=None, /))]
            fn plan(&self, r#move: GivenMove, weights: Option<Weights>) -> PyResult<Vec<RawMove>> {
                let weights = Weights::or_shipped(&weights, &engine::judge::SHIPPED)?;
                let plan = self.0.plan(weights, self.legal(&r#move)?);
                let plan = plan.ok_or_else(crate::errors::no_hand)?;
                Ok(plan.into_iter().map(convert::raw_move).collect())
            }

            #[pyo3(signature = (*, effort, seed, threads, top, consider, weights=None, poll=None))]
            #[expect(clippy::too_many_arguments, reason = "they are keywords in Python")]
            fn search(
                &self,
                effort: &Bound<'_, PyAny>,
                seed: u64,
                threads: usize,
                top: usize,
                consider: Vec<GivenMove>,
                weights: Option<Weights>,
                poll: Option<Py<PyAny>>,
            ) -> PyResult<Vec<crate::search::Verdict<RawMove>>> {
                use movewright_engine::search::Searcher;

                use crate::search::{Verdict, budget, watched};

                let budget = budget(effort, threads, seed)?;
                if self.0.hand_to_move().is_none() {
                    return Ok(Vec::new());
                }
                let consider: Vec<_> =
                    consider.iter().map(|given| self.legal(given)).collect::<PyResult<_>>()?;
                let weights = Weights::or_shipped(&weights, &engine::judge::SHIPPED)?;
                let settings = engine::expert::SETTINGS;
                let searcher = Searcher { weights, settings, budget: &budget };
                let advice = watched(effort.py(), &budget, poll, || {
                    engine::expert::advise(&self.0, top, &consider, searcher)
                })?;
                let verdicts = advice.into_iter().filter_map(|(plan, estimate)| {
                    let worth = self.0.worth(weights, plan[0])?;
                    let mut verdict = Verdict::new(convert::raw_move(plan[0]), worth, estimate);
                    verdict.plan = plan.into_iter().map(convert::raw_move).collect();
                    Some(verdict)
                });
                Ok(verdicts.collect())
            }

            #[pyo3(signature = (seat, hand, /))]
            fn seen_by(&self, seat: usize, hand: Option<&[u8]>) -> PyResult<Self> {
                let (rules, hand) = (self.0.rules().clone(), hand.map(convert::cards).transpose()?);
                let seen = engine::Position::new(rules, *self.0.table(), seat, hand.as_deref());
                seen.map(Self).map_err(convert::setup_error)
            }
        }
    };
}

/// The calling module names the game's type in the arena as `Contest`.
macro_rules! game_methods {
    (impl $class:ident { $($own:tt)* }) => {
        #[pymethods]
        impl $class {
            $($own)*

            #[new]
            #[pyo3(signature = (position, hands, seed, /))]
            fn new(position: &Position, hands: Vec<PyBackedBytes>, seed: u64) -> PyResult<Self> {
                let game = engine::Game::resume(&position.0, &convert::card_lists(&hands)?, seed);
                game.map(Self).map_err(convert::setup_error)
            }

            #[classmethod]
            #[pyo3(signature = (rules, /, *, players, seed))]
            fn deal(
                _class: &Bound<'_, pyo3::types::PyType>,
                rules: &Rules,
                players: usize,
                seed: u64,
            ) -> PyResult<Self> {
                let game = engine::Game::deal(rules.0.clone(), players, seed);
                game.map(Self).map_err(convert::setup_error)
            }

            #[getter]
            fn to_move(&self) -> u8 {
                self.0.table().to_move
            }

            #[getter]
            fn is_over(&self) -> bool {
                self.0.is_over()
            }

            #[getter]
            fn scores<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
                PyTuple::new(py, self.0.scores())
            }

            #[getter]
            fn hands(&self) -> Vec<Vec<u8>> {
                convert::hands(self.0.hands())
            }

            #[pyo3(signature = (seat, /))]
            fn view(&self, seat: usize) -> PyResult<Position> {
                self.0.view(seat).map(Position).map_err(convert::setup_error)
            }

            #[staticmethod]
            #[pyo3(signature = (rules, /, *, players))]
            fn arena(rules: &Rules, players: usize) -> PyResult<crate::arena::Arena> {
                let rules = rules.0.clone();
                crate::arena::Arena::new(move |seed| {
                    let game = engine::Game::deal(rules.clone(), players, seed);
                    game.map(Contest::from).map_err(convert::setup_error)
                })
            }

            #[staticmethod]
            #[pyo3(signature = (position, /))]
            fn arena_from(position: &Position) -> PyResult<crate::arena::Arena> {
                let position = Position(position.0.clone());
                crate::arena::Arena::new(move |seed| {
                    let hands = position.sample(seed).into_iter().map(|hand| convert::cards(&hand));
                    let hands: Vec<_> = hands.collect::<PyResult<_>>()?;
                    let draws = movewright_engine::random::draws_of_sample(seed);
                    let game = engine::Game::resume(&position.0, &hands, draws);
                    game.map(Contest::from).map_err(convert::setup_error)
                })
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
                let (policy, mut copy) = (crate::search::policy(policy)?, self.0.clone());
                py.detach(|| {
                    copy.reseed(seed);
                    copy.play_out(&[policy; engine::MAX_PLAYERS], seed);
                });
                PyTuple::new(py, copy.scores())
            }
        }
    };
}

pub(crate) use {game_methods, position_methods};
