//! What one seat knows, for Python.

use std::collections::HashMap;

use movewright_engine::net::{Worth, points};
use movewright_engine::policy::Policy;
use movewright_engine::qwirkle::endgame::{Endgame, Solution};
use movewright_engine::qwirkle::expert::{
    Advice, Question, Settings, Turn, advise, solve_last_tiles,
};
use movewright_engine::qwirkle::judge::{Judge, SHIPPED};
use movewright_engine::qwirkle::{
    self as engine, Checked, Move, Point, Proposal, Reason, Setup, Table, Tally, Tiles, choose,
    take_hand,
};
use movewright_engine::search::Searcher;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::PyTuple;

use super::convert::{self, Cell, RawMove, refusal, setup_error};
use super::game::Game;
use super::moves::Moves;
use crate::errors::no_hand;
use crate::search::{self, Verdict, budget, watched};
use crate::weights::Weights;

#[derive(IntoPyObject)]
struct Line {
    cells: Vec<Cell>,
    points: u32,
    bonus: u32,
}

#[derive(IntoPyObject)]
struct Solved<'py> {
    is_proven: bool,
    spread: i64,
    line: Vec<RawMove<'py>>,
    nodes: u64,
}

/// A verdict, and the tiles of each draw with its share of the win.
type Advised<'py> = (Verdict<RawMove<'py>>, Vec<(Vec<u8>, f64)>);

#[derive(IntoPyObject)]
struct BestPlay<'py> {
    advised: Advised<'py>,
    is_proven: bool,
    nodes: u64,
}

fn advised(py: Python<'_>, advice: Advice, worth: Worth, origin: Point) -> PyResult<Advised<'_>> {
    let raw = convert::raw_move(py, advice.legal, origin)?;
    let draws = advice.draws.iter().map(|draw| (convert::bytes(draw.tiles.iter()), draw.win));
    Ok((Verdict::new(raw, points(worth), advice.estimate), draws.collect()))
}

#[pyclass(frozen, module = "movewright._engine.qwirkle")]
pub struct Position(pub engine::Position);

impl Position {
    fn table(&self) -> &Table {
        self.0.table()
    }

    fn tally(&self) -> &Tally {
        self.table().tally()
    }

    pub fn judge(&self) -> Judge<'static> {
        Judge::new(&SHIPPED, self.tally().players)
    }

    pub fn origin(&self) -> Point {
        self.table().board().origin()
    }

    pub fn check(&self, tiles: &[u8], cells: &[Cell]) -> PyResult<Checked> {
        let proposal = convert::proposal(tiles, cells)?;
        self.table().check(&proposal, self.0.hand_to_move()).map_err(refusal)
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
            let points = line.len() as u32;
            Line { cells, points, bonus: engine::line_points(line.len()).saturating_sub(points) }
        });
        Ok((lines.collect(), checked.going_out_bonus))
    }

    #[pyo3(signature = (tiles, cells, /))]
    fn evaluate(&self, tiles: &[u8], cells: Vec<Cell>) -> PyResult<f64> {
        let legal = self.check(tiles, &cells)?.legal;
        Ok(points(self.judge().worth(
            &mut self.table().clone(),
            self.0.hand_to_move().ok_or_else(no_hand)?,
            legal,
        )))
    }

    #[pyo3(signature = (policy, seed, weights=None, /))]
    fn choose<'py>(
        &self,
        py: Python<'py>,
        policy: &str,
        seed: u64,
        weights: Option<Weights>,
    ) -> PyResult<Option<RawMove<'py>>> {
        let Some(hand) = self.0.hand_to_move() else { return Ok(None) };
        let table = &mut self.table().clone();
        let chosen = match search::policy(policy)? {
            Policy::Fast => {
                let weights = Weights::or_shipped(&weights, &SHIPPED)?;
                Judge::new(weights, self.tally().players).choose(table, hand)
            }
            policy => choose(policy, table, hand, seed),
        };
        convert::raw_move(py, chosen, self.origin()).map(Some)
    }

    #[pyo3(signature = (tiles, cells, /))]
    fn after(&self, tiles: &[u8], cells: Vec<Cell>) -> PyResult<Self> {
        let mut table = self.table().clone();
        table.accept(&self.check(tiles, &cells)?);
        self.public(table)
    }

    #[pyo3(signature = (tiles, cells, /))]
    fn after_standing(&self, tiles: &[u8], cells: Vec<Cell>) -> PyResult<(Self, u32)> {
        let Proposal::Play(placements) = convert::proposal(tiles, &cells)? else {
            return Err(PyValueError::new_err("only a play can stand"));
        };
        let mut table = self.table().clone();
        let points = table.accept_standing(&placements).map_err(|fault| match fault.reason {
            Reason::GameOver | Reason::NotInHand | Reason::Occupied => refusal(fault),
            _ => setup_error(fault),
        })?;
        Ok((self.public(table)?, points))
    }

    fn open_lines(&self) -> Vec<(Vec<Cell>, Vec<u8>)> {
        let lines = self.table().board().open_lines().into_iter();
        let spell = |points: Vec<Point>| points.into_iter().map(convert::cell).collect();
        lines.map(|(points, kinds)| (spell(points), convert::bytes(kinds))).collect()
    }

    #[pyo3(signature = (*, effort, seed, threads, top, consider, recent, weights=None, poll=None))]
    #[expect(clippy::too_many_arguments, reason = "they are keywords in Python")]
    fn search<'py>(
        &self,
        effort: &Bound<'py, PyAny>,
        seed: u64,
        threads: usize,
        top: usize,
        consider: Vec<(PyBackedBytes, Vec<Cell>)>,
        recent: Vec<(usize, Vec<Cell>)>,
        weights: Option<Weights>,
        poll: Option<Py<PyAny>>,
    ) -> PyResult<Vec<Advised<'py>>> {
        let (py, budget) = (effort.py(), budget(effort, threads, seed)?);
        let Some(hand) = self.0.hand_to_move() else { return Ok(Vec::new()) };
        let checked = consider.iter().map(|(tiles, cells)| self.check(tiles, cells));
        let checked: Vec<_> = checked.collect::<PyResult<_>>()?;
        let consider: Vec<_> = checked.iter().map(|checked| checked.legal).collect();
        let recent = recent.into_iter().map(|(tiles, cells)| {
            Ok(Turn {
                tiles,
                cells: cells.into_iter().map(convert::point).collect::<PyResult<_>>()?,
            })
        });
        let recent: Vec<_> = recent.collect::<PyResult<_>>()?;

        let question = Question { top, consider: &consider, recent: &recent };
        let (weights, players) = (Weights::or_shipped(&weights, &SHIPPED)?, self.tally().players);
        let searcher = Searcher { weights, settings: Settings::TUNED, budget: &budget };
        let advice = watched(py, &budget, poll, || advise(&self.0, question, searcher))?;
        let mut table = self.table().clone();
        // An opening that was asked about is reported where it was put.
        let origins: HashMap<_, _> = checked.iter().rev().map(|c| (c.legal, c.origin)).collect();
        let advised = advice.into_iter().map(|advice| {
            let origin = origins.get(&advice.legal).copied().unwrap_or(self.origin());
            let worth = Judge::new(weights, players).worth(&mut table, hand, advice.legal);
            advised(py, advice, worth, origin)
        });
        advised.collect()
    }

    #[pyo3(signature = (*, effort, seed, threads, poll=None))]
    fn solve_last_tiles<'py>(
        &self,
        effort: &Bound<'py, PyAny>,
        seed: u64,
        threads: usize,
        poll: Option<Py<PyAny>>,
    ) -> PyResult<Option<BestPlay<'py>>> {
        let (py, budget) = (effort.py(), budget(effort, threads, seed)?);
        let searcher = Searcher { weights: &SHIPPED, settings: Settings::TUNED, budget: &budget };
        let best = watched(py, &budget, poll, || solve_last_tiles(&self.0, searcher))?;
        let (Some(best), Some(hand)) = (best, self.0.hand_to_move()) else { return Ok(None) };
        let worth = self.judge().worth(&mut self.table().clone(), hand, best.advice.legal);
        let advised = advised(py, best.advice, worth, self.origin())?;
        Ok(Some(BestPlay { advised, is_proven: best.is_proven, nodes: best.nodes }))
    }

    #[pyo3(signature = (*, effort, threads, weights=None, poll=None))]
    fn solve<'py>(
        &self,
        effort: &Bound<'py, PyAny>,
        threads: usize,
        weights: Option<Weights>,
        poll: Option<Py<PyAny>>,
    ) -> PyResult<Option<Solved<'py>>> {
        let (py, budget) = (effort.py(), budget(effort, threads, 0)?);
        let weights = Weights::or_shipped(&weights, &SHIPPED)?;
        let Some(endgame) = Endgame::of(&self.0, weights) else { return Ok(None) };
        let Solution { is_proven, spread, line, nodes } =
            watched(py, &budget, poll, || endgame.solve(&budget))?;
        let line = line.into_iter().map(|legal| convert::raw_move(py, legal, self.origin()));
        Ok(Some(Solved { is_proven, spread, line: line.collect::<PyResult<_>>()?, nodes }))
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
    fn sample(&self, seed: u64) -> Game {
        Game(self.0.sample(seed).into())
    }
}
