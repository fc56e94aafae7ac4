//! What one seat knows, for Python.

use movewright_engine::gameone::judge::{self, Judge, SCORE_POINT, SHIPPED};
use movewright_engine::gameone::{
    self as engine, Cards, Checked, Move, Setup, Squares, Table, choose, colour_of, each, expert,
};
use movewright_engine::policy::Policy;
use movewright_engine::random::Rng;
use movewright_engine::search::Searcher;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::PyTuple;

use super::Rules;
use super::convert::{self, GivenMove, RawMove, raw_move, refusal, setup_error};
use crate::errors::{code, no_hand};
use crate::search::{Verdict, budget, verdict, watched};
use crate::self_play;
use crate::weights::Weights;

/// What befalls a pawn, its colour, and its square.
type Event = (String, usize, u8);

#[pyclass(frozen, module = "movewright._engine.gameone")]
pub struct Position(pub engine::Position);

impl Position {
    fn table(&self) -> &Table {
        self.0.table()
    }

    fn players(&self) -> usize {
        self.table().players.into()
    }

    fn by_colour(squares: impl Fn(usize) -> Squares) -> [Vec<u8>; 2] {
        [0, 1].map(|colour| each(squares(colour)).collect())
    }

    fn check(&self, given: &GivenMove) -> PyResult<Checked> {
        self.table()
            .check(self.0.rules(), convert::named(given)?, self.0.hand_to_move())
            .map_err(refusal)
    }

    fn judge<'a>(&self, weights: &'a Option<Weights>) -> PyResult<Judge<'a>> {
        Ok(Judge::new(Weights::or_shipped(weights, &SHIPPED)?, self.table().players))
    }

    fn worth(&self, judge: Judge<'_>, hand: Cards, legal: Move) -> f64 {
        let (rules, table) = (self.0.rules(), self.table());
        let now = judge::lead(rules, table, colour_of(table.mover()));
        f64::from(judge.worth(rules, table, hand, legal) - now) / f64::from(SCORE_POINT)
    }
}

#[pymethods]
impl Position {
    #[new]
    #[pyo3(signature = (
        rules, /, *, hand, pawns, first_row, hand_sizes, seen, may_redraw, deal, seat, to_move,
    ))]
    #[expect(clippy::too_many_arguments, reason = "they are keywords in Python")]
    fn new(
        rules: &Rules,
        hand: Option<&[u8]>,
        pawns: [Vec<u8>; 2],
        first_row: Option<usize>,
        hand_sizes: Vec<usize>,
        seen: Vec<PyBackedBytes>,
        may_redraw: Vec<bool>,
        deal: usize,
        seat: usize,
        to_move: usize,
    ) -> PyResult<Self> {
        let (seen, hand) = (convert::card_lists(&seen)?, hand.map(convert::cards).transpose()?);
        let table =
            Setup { pawns, first_row, hand_sizes, seen, may_redraw, deal, to_move }.check(&rules.0);
        let seen = table
            .and_then(|table| engine::Position::new(rules.0.clone(), table, seat, hand.as_deref()));
        seen.map(Self).map_err(setup_error)
    }

    #[getter]
    fn seat(&self) -> usize {
        self.0.seat()
    }

    #[getter]
    fn to_move(&self) -> u8 {
        self.table().to_move
    }

    #[getter]
    fn hand(&self) -> Option<Vec<u8>> {
        self.0.hand().map(convert::bytes)
    }

    #[getter]
    fn pawns(&self) -> [Vec<u8>; 2] {
        Self::by_colour(|colour| self.table().pawns.on_ring[colour])
    }

    #[getter]
    fn home(&self) -> [Vec<u8>; 2] {
        Self::by_colour(|colour| self.table().pawns.home(&self.0.rules().ring, colour))
    }

    #[getter]
    fn parked(&self) -> [Vec<u8>; 2] {
        Self::by_colour(|colour| self.table().pawns.parked(&self.0.rules().ring, colour))
    }

    #[getter]
    fn reserves(&self) -> (usize, usize) {
        [0, 1].map(|colour| self.table().pawns.reserve(colour)).into()
    }

    #[getter]
    fn first_row(&self) -> Option<u8> {
        self.table().pawns.first_row
    }

    #[getter]
    fn hand_sizes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, &self.table().hand_sizes[..self.players()])
    }

    #[getter]
    fn seen(&self) -> Vec<Vec<u8>> {
        convert::hands(&self.table().seen[..self.players()])
    }

    #[getter]
    fn unseen(&self) -> Vec<Vec<u8>> {
        (0..self.players()).map(|seat| convert::bytes(self.0.unseen(seat))).collect()
    }

    #[getter]
    fn may_redraw(&self) -> Vec<bool> {
        self.table().may_redraw[..self.players()].to_vec()
    }

    #[getter]
    fn deal(&self) -> u16 {
        self.table().deal
    }

    #[getter]
    fn scores<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.table().scores())
    }

    #[getter]
    fn is_over(&self) -> bool {
        self.table().is_over
    }

    #[getter]
    fn winner(&self) -> Option<usize> {
        self.table().winner(self.0.rules())
    }

    pub fn moves(&self) -> Vec<RawMove> {
        let moves = self.0.hand_to_move().map(|hand| self.table().moves(self.0.rules(), hand));
        moves.into_iter().flatten().map(raw_move).collect()
    }

    #[pyo3(signature = (r#move, /))]
    fn effect(&self, r#move: GivenMove) -> PyResult<(RawMove, Vec<Event>)> {
        let (checked, mut events) = (self.check(&r#move)?, Vec::new());
        if let Move::Play(card, action) = checked.given {
            let (mut pawns, colour) = (self.table().pawns, colour_of(self.table().mover()));
            pawns.play(&self.0.rules().ring, colour, card, action, |event, whose, squares| {
                events.extend(each(squares).map(|square| (code(event), whose, square)));
            });
        }
        Ok((raw_move(checked.listed), events))
    }

    #[pyo3(signature = (r#move, /))]
    fn evaluate(&self, r#move: GivenMove) -> PyResult<f64> {
        let legal = self.check(&r#move)?.listed;
        Ok(self.worth(self.judge(&None)?, self.0.hand_to_move().ok_or_else(no_hand)?, legal))
    }

    #[pyo3(signature = (policy, seed, weights=None, /))]
    fn choose(
        &self,
        policy: &str,
        seed: u64,
        weights: Option<Weights>,
    ) -> PyResult<Option<RawMove>> {
        let Some(hand) = self.0.hand_to_move() else { return Ok(None) };
        let (rules, table) = (self.0.rules(), self.table());
        Ok(Some(raw_move(match self_play::policy(policy)? {
            Policy::Fast => {
                self.judge(&weights)?.choose(rules, table, hand, &table.moves(rules, hand))
            }
            policy => choose(policy, rules, table, hand, seed, &mut Vec::new()),
        })))
    }

    #[pyo3(signature = (r#move, weights=None, /))]
    fn plan(&self, r#move: GivenMove, weights: Option<Weights>) -> PyResult<Vec<RawMove>> {
        let first = self.check(&r#move)?.listed;
        let hand = self.0.hand_to_move().ok_or_else(no_hand)?;
        Ok(self
            .judge(&weights)?
            .plan(self.0.rules(), *self.table(), hand, first)
            .into_iter()
            .map(raw_move)
            .collect())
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
    ) -> PyResult<Vec<Verdict<RawMove>>> {
        let budget = budget(effort, threads, seed)?;
        let Some(hand) = self.0.hand_to_move() else { return Ok(Vec::new()) };
        let consider: Vec<_> =
            consider.iter().map(|given| Ok(self.check(given)?.listed)).collect::<PyResult<_>>()?;
        let judge = self.judge(&weights)?;
        let weights = Weights::or_shipped(&weights, &SHIPPED)?;
        let searcher = Searcher { weights, settings: expert::SETTINGS, budget: &budget };
        let advice = watched(effort.py(), &budget, poll, || {
            expert::advise(&self.0, top.max(1), &consider, searcher)
        })?;
        Ok(advice
            .into_iter()
            .map(|(legal, found)| verdict(raw_move(legal), self.worth(judge, hand, legal), found))
            .collect())
    }

    #[pyo3(signature = (r#move, shown=b"".as_slice(), /))]
    fn after(&self, r#move: GivenMove, shown: &[u8]) -> PyResult<Self> {
        self.0
            .after(self.check(&r#move)?.listed, &convert::cards(shown)?)
            .map(Self)
            .map_err(setup_error)
    }

    #[pyo3(signature = (seat, hand, /))]
    fn seen_by(&self, seat: usize, hand: Option<&[u8]>) -> PyResult<Self> {
        let hand = hand.map(convert::cards).transpose()?;
        let seen =
            engine::Position::new(self.0.rules().clone(), *self.table(), seat, hand.as_deref());
        seen.map(Self).map_err(setup_error)
    }

    #[pyo3(signature = (seed, /))]
    fn sample(&self, seed: u64) -> Vec<Vec<u8>> {
        convert::hands(&self.0.sample(&mut Rng::new(seed, "sample", 0))[..self.players()])
    }
}
