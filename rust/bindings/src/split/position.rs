//! What one seat knows, for Python.

use movewright_engine::policy::Policy;
use movewright_engine::random::Rng;
use movewright_engine::search::Searcher;
use movewright_engine::split::judge::{self, Judge, SHIPPED};
use movewright_engine::split::{
    self as engine, Cards, Fault, Marks, Move, Phase, Reason, Seat, SeatSetup, Setup, Table,
    choose, expert,
};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::PyTuple;

use super::Rules;
use super::convert::{self, GivenMove, RawMove, raw_move, refusal, setup_error};
use crate::errors::no_hand;
use crate::search::{Verdict, budget, verdict, watched};
use crate::self_play;
use crate::weights::Weights;

#[pyclass(frozen, module = "movewright._engine.split")]
pub struct Position(pub engine::Position);

impl Position {
    fn table(&self) -> &Table {
        self.0.table()
    }

    fn judge<'a>(&self, weights: &'a Option<Weights>) -> PyResult<Judge<'a>> {
        Ok(Judge::new(Weights::or_shipped(weights, &SHIPPED)?, self.table().players))
    }

    fn by_seat<T>(&self, fact: impl Fn(&Seat) -> T) -> Vec<T> {
        self.table().seats().iter().map(fact).collect()
    }

    fn check(&self, given: &GivenMove) -> PyResult<Move> {
        self.table().check(convert::proposal(given)?, self.0.hand_to_move()).map_err(refusal)
    }

    fn worth(&self, judge: Judge<'_>, hand: Cards, legal: Move) -> f64 {
        let (rules, table) = (self.0.rules(), self.table());
        let forecast = judge.worth(rules, table, hand, legal);
        judge::to_points(rules, forecast - judge::lead(rules, table, self.0.seat()))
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

#[pymethods]
impl Position {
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
    fn seat(&self) -> usize {
        self.0.seat()
    }

    #[getter]
    fn to_move(&self) -> u8 {
        self.table().to_move
    }

    #[getter]
    fn hand(&self) -> Option<Vec<u8>> {
        self.0.hand().map(|hand| convert::bytes(hand.iter()))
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
    fn scores<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.by_seat(|seat| self.0.rules().total(&seat.marks)))
    }

    #[getter]
    fn standings<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.by_seat(|seat| seat.standing(self.0.rules())))
    }

    #[getter]
    fn is_over(&self) -> bool {
        self.table().phase == Phase::Over
    }

    #[getter]
    fn early_seats(&self) -> Vec<usize> {
        self.table().early_seats().collect()
    }

    pub fn moves(&self) -> Vec<RawMove> {
        let moves = self.0.hand_to_move().map(|hand| self.table().moves(hand));
        moves.into_iter().flatten().map(raw_move).collect()
    }

    #[pyo3(signature = (r#move, /))]
    fn effect(&self, r#move: GivenMove) -> PyResult<(RawMove, Option<&'static str>, Vec<i32>)> {
        let legal = self.check(&r#move)?;
        let laid = |seat: &Seat| self.0.rules().total(&seat.marks_with(0));
        let after = Self(self.0.after(legal).0).by_seat(laid);
        let gains = after.iter().zip(self.by_seat(laid)).map(|(after, before)| after - before);
        Ok((raw_move(legal), legal.new_match().map(|pair| pair.grade().name()), gains.collect()))
    }

    #[pyo3(signature = (r#move, /))]
    fn evaluate(&self, r#move: GivenMove) -> PyResult<f64> {
        let legal = self.check(&r#move)?;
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
            Policy::Fast => self.judge(&weights)?.choose(rules, table, hand),
            policy => choose(policy, rules, table, hand, seed),
        })))
    }

    #[pyo3(signature = (r#move, weights=None, /))]
    fn plan(&self, r#move: GivenMove, weights: Option<Weights>) -> PyResult<Vec<RawMove>> {
        let first = self.check(&r#move)?;
        let plan = self.judge(&weights)?.plan(
            self.0.rules(),
            *self.table(),
            self.0.hand_to_move().ok_or_else(no_hand)?,
            first,
        );
        Ok(plan.into_iter().map(raw_move).collect())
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
            consider.iter().map(|given| self.check(given)).collect::<PyResult<_>>()?;
        let judge = self.judge(&weights)?;
        let weights = Weights::or_shipped(&weights, &SHIPPED)?;
        let searcher = Searcher { weights, settings: expert::SETTINGS, budget: &budget };
        let advice = watched(effort.py(), &budget, poll, || {
            expert::advise(&self.0, top.max(1), &consider, searcher)
        })?;
        Ok(advice
            .into_iter()
            .map(|(legal, estimate)| {
                verdict(raw_move(legal), self.worth(judge, hand, legal), estimate)
            })
            .collect())
    }

    #[pyo3(signature = (r#move, /))]
    fn after(&self, r#move: GivenMove) -> PyResult<(Self, Option<Vec<u8>>)> {
        let (position, hand) = self.0.after(self.check(&r#move)?);
        Ok((Self(position), hand.map(|hand| convert::bytes(hand.iter()))))
    }

    #[pyo3(signature = (early, turned, /))]
    fn next_round(&self, early: Vec<PyBackedBytes>, turned: Option<u8>) -> PyResult<Self> {
        if self.table().phase != Phase::Scoring || early.len() != self.table().early_seats().count()
        {
            return Err(PyValueError::new_err(
                "the round is not over, or the early hands do not fit it",
            ));
        }
        let next = self
            .0
            .next_round(&convert::card_lists(&early)?, turned.map(convert::card).transpose()?);
        next.map_err(setup_error)?
            .map(Self)
            .ok_or_else(|| PyValueError::new_err("a card must start the row"))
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
        let (hands, _) = self.0.sample(&mut Rng::new(seed, "sample", 0));
        convert::hands(&hands[..self.table().players.into()])
    }
}
