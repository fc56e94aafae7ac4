//! What one seat knows, for Python.

use movewright_engine::random::Rng;
use movewright_engine::split::{
    self as engine, Fault, Marks, Move, Phase, Reason, Seat, SeatSetup, Setup, Table,
};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::PyTuple;

use super::Rules;
use super::convert::{self, raw_move, refusal, setup_error};
use crate::cards::{GivenMove, RawMove, position_methods};
use crate::weights::Weights;

#[derive(IntoPyObject)]
struct Effect {
    #[pyo3(item("move"))]
    raw_move: RawMove,
    grade: Option<&'static str>,
    gains: Vec<i32>,
}

#[pyclass(frozen, module = "movewright._engine.split")]
pub struct Position(pub engine::Position);

impl Position {
    fn table(&self) -> &Table {
        self.0.table()
    }

    fn legal(&self, given: &GivenMove) -> PyResult<Move> {
        self.0.check(convert::proposal(given)?).map_err(refusal)
    }

    fn by_seat<T>(&self, fact: impl Fn(&Seat) -> T) -> Vec<T> {
        self.table().seats().iter().map(fact).collect()
    }
}

fn seat_setup(
    table: &[PyBackedBytes],
    hand_size: usize,
    known: &[u8],
    marks: Marks,
) -> PyResult<SeatSetup> {
    let pair =
        |cards: Vec<_>| cards.try_into().map_err(|_| PyValueError::new_err("a match is two cards"));
    let matches = convert::card_lists(table)?.into_iter().map(pair).collect::<PyResult<_>>()?;
    Ok(SeatSetup { matches, known: convert::cards(known)?, marks, hand_size })
}

position_methods!(impl Position {
    #[new]
    #[pyo3(signature = (
        rules, /, *, hand, row, tables, hand_sizes, known, marks, phase, bonus, must_play, round,
        dealer, turns, seat, to_move,
    ))]
    #[expect(clippy::too_many_arguments, reason = "they are keywords in Python")]
    fn new(
        rules: &Rules,
        hand: Option<&[u8]>,
        row: &[u8],
        tables: Vec<Vec<PyBackedBytes>>,
        hand_sizes: Vec<usize>,
        known: Vec<PyBackedBytes>,
        marks: Vec<Marks>,
        phase: &str,
        bonus: Option<&str>,
        must_play: Option<u8>,
        round: usize,
        dealer: usize,
        turns: usize,
        seat: usize,
        to_move: usize,
    ) -> PyResult<Self> {
        let players = hand_sizes.len();
        if [tables.len(), known.len(), marks.len()] != [players; 3] {
            return Err(setup_error(Fault {
                reason: Reason::Players,
                items: Vec::new(),
                count: players,
            }));
        }
        let seats =
            (0..players).map(|at| seat_setup(&tables[at], hand_sizes[at], &known[at], marks[at]));
        let (seats, row) = (seats.collect::<PyResult<_>>()?, convert::cards(row)?);
        let phase = convert::phase(phase, bonus, must_play)?;
        let table = Setup { seats, row, phase, round, dealer, turns, to_move }.check(&rules.0);
        let hand = hand.map(convert::cards).transpose()?;
        let seen = table
            .and_then(|table| engine::Position::new(rules.0.clone(), table, seat, hand.as_deref()));
        seen.map(Self).map_err(setup_error)
    }

    #[getter]
    fn row(&self) -> Vec<u8> {
        convert::bytes(self.table().row().iter().copied())
    }

    #[getter]
    fn tables(&self) -> Vec<Vec<Vec<u8>>> {
        self.by_seat(|seat| seat.matches.iter().map(|pair| convert::bytes(pair.cards())).collect())
    }

    #[getter]
    fn hand_sizes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.by_seat(|seat| seat.hand_size))
    }

    #[getter]
    fn known(&self) -> Vec<Vec<u8>> {
        self.by_seat(|seat| convert::bytes(seat.known.iter()))
    }

    #[getter]
    fn marks(&self) -> Vec<Marks> {
        self.by_seat(|seat| seat.marks)
    }

    #[getter]
    fn phase(&self) -> &'static str {
        match self.table().phase {
            Phase::Take => "take",
            Phase::Drawing | Phase::MustPlay(_) | Phase::Play | Phase::Bonus(_) => "play",
            Phase::Scoring => "scoring",
            Phase::Over => "over",
        }
    }

    #[getter]
    fn bonus(&self) -> Option<&'static str> {
        if let Phase::Bonus(grade) = self.table().phase { Some(grade.name()) } else { None }
    }

    #[getter]
    fn must_play(&self) -> Option<usize> {
        if let Phase::MustPlay(card) = self.table().phase { Some(card.index()) } else { None }
    }

    #[getter]
    fn round(&self) -> u8 {
        self.table().round
    }

    #[getter]
    fn dealer(&self) -> u8 {
        self.table().dealer
    }

    #[getter]
    fn turns(&self) -> u8 {
        self.table().turns
    }

    #[getter]
    fn pile_size(&self) -> u8 {
        self.table().pile_size
    }

    #[getter]
    fn unseen(&self) -> Vec<u8> {
        convert::bytes(self.0.unseen().iter())
    }

    #[getter]
    fn standings<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.by_seat(|seat| seat.standing(self.0.rules())))
    }

    #[getter]
    fn early_seats(&self) -> Vec<usize> {
        self.table().early_seats().collect()
    }

    #[pyo3(signature = (r#move, /))]
    fn effect(&self, r#move: GivenMove) -> PyResult<Effect> {
        let legal = self.legal(&r#move)?;
        let grade = legal.new_match().map(|pair| pair.grade().name());
        Ok(Effect { raw_move: raw_move(legal), grade, gains: self.0.gains(legal) })
    }

    #[pyo3(signature = (r#move, /))]
    fn after(&self, r#move: GivenMove) -> PyResult<(Self, Option<Vec<u8>>)> {
        let (position, hand) = self.0.after(self.legal(&r#move)?);
        Ok((Self(position), hand.map(convert::hand)))
    }

    #[pyo3(signature = (early, /))]
    fn next_round(&self, early: Vec<PyBackedBytes>) -> PyResult<Self> {
        let next = self.0.next_round(&convert::card_lists(&early)?);
        next.map_err(setup_error)?
            .map(Self)
            .ok_or_else(|| PyValueError::new_err("no deal like this is due"))
    }

    #[pyo3(signature = (seed, /))]
    pub fn sample(&self, seed: u64) -> Vec<Vec<u8>> {
        let (hands, _) = self.0.sample(&mut Rng::new(seed, "sample", 0));
        convert::hands(&hands[..self.table().players.into()])
    }
});
