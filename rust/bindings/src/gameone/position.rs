//! What one seat knows, for Python.

use movewright_engine::gameone::{self as engine, Checked, Move, Setup, Squares, Table, each};
use movewright_engine::random::Rng;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::PyTuple;

use super::Rules;
use super::convert::{self, raw_move, refusal, setup_error};
use crate::cards::{GivenMove, RawMove, position_methods};
use crate::errors::code;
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

    fn check(&self, given: &GivenMove) -> PyResult<Checked> {
        self.0.check(convert::named(given)?).map_err(refusal)
    }

    fn legal(&self, given: &GivenMove) -> PyResult<Move> {
        Ok(self.check(given)?.listed)
    }

    fn events(&self, made: Move) -> Vec<Event> {
        self.0.events(made).into_iter().map(|(event, whose, at)| (code(event), whose, at)).collect()
    }

    fn by_colour(squares: impl Fn(usize) -> Squares) -> [Vec<u8>; 2] {
        [0, 1].map(|colour| each(squares(colour)).collect())
    }
}

position_methods!(impl Position {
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
        (0..self.players()).map(|seat| convert::hand(self.0.unseen(seat))).collect()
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
    fn winner(&self) -> Option<usize> {
        self.table().winner(self.0.rules())
    }

    #[pyo3(signature = (r#move, /))]
    fn effect(&self, r#move: GivenMove) -> PyResult<(RawMove, Vec<Event>)> {
        let Checked { given, listed } = self.check(&r#move)?;
        Ok((raw_move(listed), self.events(given)))
    }

    #[pyo3(signature = (r#move, /))]
    fn after_miscount(&self, r#move: GivenMove) -> PyResult<(Self, Vec<Event>)> {
        let made = convert::named(&r#move)?;
        self.0.check_miscount(made).map_err(refusal)?;
        Ok((Self(self.0.after(made, &[]).map_err(setup_error)?), self.events(made)))
    }

    #[pyo3(signature = (r#move, shown=b"".as_slice(), /))]
    fn after(&self, r#move: GivenMove, shown: &[u8]) -> PyResult<Self> {
        self.0
            .after(self.legal(&r#move)?, &convert::cards(shown)?)
            .map(Self)
            .map_err(setup_error)
    }

    #[pyo3(signature = (seed, /))]
    pub fn sample(&self, seed: u64) -> Vec<Vec<u8>> {
        convert::hands(&self.0.sample(&mut Rng::new(seed, "sample", 0))[..self.players()])
    }
});
