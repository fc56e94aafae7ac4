//! What one seat knows, for Python.

use movewright_engine::qwirkle::{
    self as engine, Checked, Move, Point, Setup, Table, Tally, Tiles, take_hand,
};
use movewright_engine::random::Rng;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::convert::{self, Cell, RawMove, refusal, setup_error};
use super::moves::Moves;

/// A line's cells, its points for length, and its Qwirkle bonus.
type Line = (Vec<Cell>, u32, u32);

#[pyclass(frozen, module = "movewright._engine.qwirkle")]
pub struct Position(pub engine::Position);

impl Position {
    fn table(&self) -> &Table {
        self.0.table()
    }

    fn tally(&self) -> &Tally {
        self.table().tally()
    }

    pub fn origin(&self) -> Point {
        self.table().board().origin()
    }

    pub fn check(&self, tiles: &[u8], cells: &[Cell]) -> PyResult<Checked> {
        let proposal = convert::proposal(tiles, cells)?;
        self.table().check(&proposal, self.0.hand_to_move()).map_err(refusal)
    }

    pub fn movers_hand(&self) -> PyResult<Tiles> {
        let unknown = || PyValueError::new_err("the position does not hold the mover's hand");
        self.0.hand_to_move().ok_or_else(unknown)
    }

    fn list(&self, list: fn(&Table, Tiles) -> Vec<Move>) -> Moves {
        let moves = self.0.hand_to_move().map_or_else(Vec::new, |hand| list(self.table(), hand));
        Moves { moves, origin: self.origin() }
    }

    fn public(&self, table: Table) -> PyResult<Self> {
        engine::Position::new(table, self.0.seat(), None).map(Self).map_err(setup_error)
    }
}

#[pymethods]
impl Position {
    #[new]
    #[pyo3(signature = (
        *, board, hand, scores, hand_sizes=None, seat=0, to_move=0, standing=Vec::new(), idle=0,
        turns_left=None,
    ))]
    #[expect(clippy::too_many_arguments, reason = "they are keywords in Python")]
    fn new(
        board: Vec<(u8, Cell)>,
        hand: Option<&[u8]>,
        scores: Vec<i32>,
        hand_sizes: Option<Vec<usize>>,
        seat: usize,
        to_move: usize,
        standing: Vec<Cell>,
        idle: usize,
        turns_left: Option<u32>,
    ) -> PyResult<Self> {
        let board = board.into_iter().map(|(t, at)| Ok((convert::tile(t)?, convert::point(at)?)));
        let setup = Setup {
            board: board.collect::<PyResult<_>>()?,
            standing: standing.into_iter().map(convert::point).collect::<PyResult<_>>()?,
            hand: hand.map(convert::tiles).transpose()?,
            scores,
            hand_sizes,
            seat,
            to_move,
            idle,
            turns_left,
        };
        setup.check().map(Self).map_err(setup_error)
    }

    #[getter]
    fn seat(&self) -> usize {
        self.0.seat()
    }

    #[getter]
    fn to_move(&self) -> usize {
        self.tally().to_move
    }

    #[getter]
    fn hand(&self) -> Option<Vec<u8>> {
        self.0.hand().map(|hand| convert::bytes(hand.iter()))
    }

    #[getter]
    fn scores<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.tally().seat_scores())
    }

    #[getter]
    fn hand_sizes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, &self.tally().hand_sizes[..self.tally().players])
    }

    #[getter]
    fn bag_size(&self) -> usize {
        self.tally().bag_size
    }

    #[getter]
    fn unseen(&self) -> Vec<u8> {
        convert::bytes(self.0.unseen().iter())
    }

    #[getter]
    fn board(&self) -> Vec<(usize, Cell)> {
        let placements = self.table().board().placements();
        placements.into_iter().map(|(tile, point)| (tile.index(), convert::cell(point))).collect()
    }

    #[getter]
    fn standing(&self) -> Vec<Cell> {
        self.table().board().standing().into_iter().map(convert::cell).collect()
    }

    #[getter]
    fn idle(&self) -> usize {
        self.tally().idle
    }

    #[getter]
    fn turns_left(&self) -> Option<u32> {
        self.tally().turns_left
    }

    #[getter]
    fn is_over(&self) -> bool {
        self.tally().is_over
    }

    fn moves(&self) -> Moves {
        self.list(Table::moves)
    }

    fn plays(&self) -> Moves {
        self.list(Table::plays)
    }

    fn best_play<'py>(&self, py: Python<'py>) -> PyResult<Option<RawMove<'py>>> {
        let best = self.0.hand_to_move().and_then(|hand| self.table().best_play(hand));
        best.map(|play| convert::raw_move(py, Move::Play(play), self.origin())).transpose()
    }

    #[pyo3(signature = (tiles, cells, /))]
    fn score(&self, tiles: &[u8], cells: Vec<Cell>) -> PyResult<u32> {
        Ok(self.check(tiles, &cells)?.legal.score())
    }

    #[pyo3(signature = (tiles, cells, /))]
    fn itemise(&self, tiles: &[u8], cells: Vec<Cell>) -> PyResult<(Vec<Line>, u32)> {
        let checked = self.check(tiles, &cells)?;
        let lines = checked.lines.iter().map(|line| {
            let cells = line.iter().map(|&(_, point)| convert::cell(point)).collect();
            let length = line.len() as u32;
            (cells, length, engine::line_points(line.len()).saturating_sub(length))
        });
        Ok((lines.collect(), checked.going_out_bonus))
    }

    #[pyo3(signature = (tiles, cells, /))]
    fn evaluate(&self, tiles: &[u8], cells: Vec<Cell>) -> PyResult<f32> {
        let legal = self.check(tiles, &cells)?.legal;
        Ok(engine::evaluate(&mut self.table().clone(), self.movers_hand()?, legal))
    }

    fn ranked<'py>(&self, py: Python<'py>) -> PyResult<Vec<(RawMove<'py>, f32)>> {
        let Some(hand) = self.0.hand_to_move() else { return Ok(Vec::new()) };
        let ranked = engine::ranked(&mut self.table().clone(), hand).into_iter();
        ranked
            .map(|(legal, worth)| Ok((convert::raw_move(py, legal, self.origin())?, worth)))
            .collect()
    }

    #[pyo3(signature = (policy, seed, /))]
    fn choose<'py>(
        &self,
        py: Python<'py>,
        policy: &str,
        seed: u64,
    ) -> PyResult<Option<RawMove<'py>>> {
        let policy = convert::policy(policy)?;
        let chosen =
            self.0.hand_to_move().map(|hand| policy.choose(&mut self.table().clone(), hand, seed));
        chosen.map(|legal| convert::raw_move(py, legal, self.origin())).transpose()
    }

    #[pyo3(signature = (tiles, cells, /))]
    fn after(&self, tiles: &[u8], cells: Vec<Cell>) -> PyResult<Self> {
        let mut table = self.table().clone();
        table.accept(&self.check(tiles, &cells)?);
        self.public(table)
    }

    #[pyo3(signature = (count, /))]
    fn after_trade(&self, count: usize) -> PyResult<Self> {
        let mut table = self.table().clone();
        table.accept_hidden_trade(count).map_err(refusal)?;
        self.public(table)
    }

    #[pyo3(signature = (seat, hand, /))]
    fn seen_by(&self, seat: usize, hand: Option<&[u8]>) -> PyResult<Self> {
        let tiles = hand.map(convert::tiles).transpose()?;
        let hand = tiles.map(|tiles| take_hand(self.table().board(), &tiles)).transpose();
        let seen = hand.and_then(|hand| engine::Position::new(self.table().clone(), seat, hand));
        seen.map(Self).map_err(setup_error)
    }

    #[pyo3(signature = (seed, /))]
    fn sample(&self, seed: u64) -> Vec<Vec<u8>> {
        let hands = self.0.sample_hands(&mut Rng::new(seed, "sample", 0));
        convert::hands(&hands[..self.tally().players])
    }
}
