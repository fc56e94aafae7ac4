//! `Arena`: any game under fixed rules, played in bulk, with NumPy arrays in and out.

mod lessons;
mod measure;
mod tables;

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use movewright_engine::arena::measure::Measurable;
use movewright_engine::arena::self_play::Rows;
use movewright_engine::arena::{Bot, Brain, Halt, Keep, Learnable, Played, play};
use movewright_engine::chance::CERTAIN;
use movewright_engine::weights::Shape;
use numpy::{Element, IntoPyArray, PyArray1, PyArrayMethods, PyReadonlyArray1, PyReadonlyArray2};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use lessons::Lessons;
use measure::Measure;
pub use tables::Tables;
use tables::{Bank, Episodes};

use crate::errors::require;
use crate::search::{effort, policy};
use crate::weights::Weights;

/// Reading the clock at every move would cost quick bots a tenth of their speed.
const GAMES_A_TIMED_ONE: u64 = 64;

#[derive(FromPyObject)]
struct GivenBot<'py> {
    name: String,
    effort: Option<Bound<'py, PyAny>>,
    seed: Option<u64>,
    weights: Option<Weights>,
}

/// Deals a game from a seed.
type Deal<G> = Arc<dyn Fn(u64) -> G + Send + Sync>;

/// A [`Deal`] of any game.
trait Dealer: Lessons + Measure + Send + Sync {
    fn shape(&self) -> &Shape;
    fn play(&self, seed: u64, bots: &[Bot], keep: Keep, halt: &Halt) -> Option<Played>;
    fn bank(&self, bots: Vec<Option<Bot>>) -> Box<dyn Episodes>;
}

impl<G: Learnable + Measurable> Dealer for Deal<G> {
    fn shape(&self) -> &Shape {
        G::shipped().shape
    }

    fn play(&self, seed: u64, bots: &[Bot], keep: Keep, halt: &Halt) -> Option<Played> {
        play(self(seed), seed, bots, keep, halt)
    }

    fn bank(&self, bots: Vec<Option<Bot>>) -> Box<dyn Episodes> {
        Box::new(Bank::new(self.clone(), bots))
    }
}

#[pyclass(frozen, module = "movewright._engine")]
pub struct Arena {
    dealer: Box<dyn Dealer>,
    halt: Halt,
    #[pyo3(get)]
    players: usize,
    #[pyo3(get)]
    actions: usize,
    #[pyo3(get)]
    observation_size: usize,
}

impl Arena {
    /// What makes a deal fail does not depend on its seed, so it is tried once, here.
    pub fn new<G: Learnable + Measurable>(
        deal: impl Fn(u64) -> PyResult<G> + Send + Sync + 'static,
    ) -> PyResult<Self> {
        let players = deal(0)?.players();
        let deal: Deal<G> = Arc::new(move |seed| deal(seed).expect("one seed dealt, so all do"));
        let (actions, observation_size) = (G::ACTIONS, G::OBSERVATION);
        Ok(Self {
            dealer: Box::new(deal),
            halt: Halt::default(),
            players,
            actions,
            observation_size,
        })
    }

    fn bot(&self, given: &GivenBot<'_>) -> PyResult<Bot> {
        let GivenBot { name, effort: given, seed, weights } = given;
        let brain = match given {
            Some(given) if name == "expert" => Brain::Expert(effort(given)?),
            _ => Brain::Policy(policy(name)?),
        };
        let weights = weights.as_ref().map(|weights| weights.of(self.dealer.shape()).cloned());
        Ok(Bot { brain, weights: weights.transpose()?, seed: *seed })
    }

    /// An array with a row for each game and a column for each seat.
    fn by_seat<'py, T: Element>(
        &self,
        py: Python<'py>,
        games: &[Played],
        fact: impl Fn(&Played, usize) -> T,
    ) -> PyResult<Bound<'py, PyAny>> {
        let facts = games.iter().flat_map(|game| (0..self.players).map(|seat| fact(game, seat)));
        Ok(facts
            .collect::<Vec<_>>()
            .into_pyarray(py)
            .reshape([games.len(), self.players])?
            .into_any())
    }
}

#[pymethods]
impl Arena {
    #[pyo3(signature = (bots, seating, seeds, /, *, keep_moves=false))]
    fn play<'py>(
        &self,
        py: Python<'py>,
        bots: Vec<GivenBot<'py>>,
        seating: PyReadonlyArray2<'py, u8>,
        seeds: PyReadonlyArray1<'py, u64>,
        keep_moves: bool,
    ) -> PyResult<Option<Bound<'py, PyDict>>> {
        let bots: Vec<_> = bots.iter().map(|given| self.bot(given)).collect::<PyResult<_>>()?;
        let (seating, seeds) = (seating.as_array(), seeds.as_array().to_vec());
        require(
            seating.dim() == (seeds.len(), self.players),
            "each game needs a seed, and a bot a seat",
        )?;
        let seating: Option<Vec<_>> =
            seating.iter().map(|&at| bots.get(usize::from(at)).cloned()).collect();
        let seating = seating
            .ok_or_else(|| PyValueError::new_err("the seating names a bot that is not given"))?;

        let searches = bots.iter().any(|bot| matches!(bot.brain, Brain::Expert(_)));
        let is_timed = |index: usize| {
            searches || seeds[index] == seeds[0] || seeds[index] % GAMES_A_TIMED_ONE == 0
        };
        let games = seating.chunks(self.players).enumerate().map(|(index, bots)| {
            self.dealer.play(
                seeds[index],
                bots,
                Keep { time: is_timed(index), moves: keep_moves },
                &self.halt,
            )
        });
        let Some(games) = py.detach(|| games.collect::<Option<Vec<_>>>()) else { return Ok(None) };

        let columns = PyDict::new(py);
        columns.set_item(
            "scores",
            self.by_seat(py, &games, |game, seat| game.standings[seat].score)?,
        )?;
        columns.set_item(
            "spreads",
            self.by_seat(py, &games, |game, seat| game.standings[seat].spread)?,
        )?;
        columns.set_item(
            "wins",
            self.by_seat(py, &games, |game, seat| {
                game.standings[seat].win as f64 / CERTAIN as f64
            })?,
        )?;
        columns
            .set_item("decisions", self.by_seat(py, &games, |game, seat| game.decisions[seat])?)?;
        columns.set_item(
            "seconds",
            self.by_seat(py, &games, |game, seat| game.thinking[seat].as_secs_f64())?,
        )?;
        columns.set_item(
            "timed",
            (0..games.len()).map(is_timed).collect::<Vec<_>>().into_pyarray(py),
        )?;
        columns.set_item(
            "opener",
            games.iter().map(|game| game.opener as u8).collect::<Vec<_>>().into_pyarray(py),
        )?;
        columns.set_item(
            "moves",
            keep_moves.then(|| games.into_iter().map(|game| game.moves).collect::<Vec<_>>()),
        )?;
        Ok(Some(columns))
    }

    #[pyo3(signature = (bots, /))]
    fn tables(&self, bots: Vec<Option<GivenBot<'_>>>) -> PyResult<Tables> {
        require(bots.len() == self.players, "each seat needs a bot or None")?;
        require(bots.iter().any(Option::is_none), "a learner needs a seat")?;
        let bots = bots.iter().map(|given| given.as_ref().map(|given| self.bot(given)).transpose());
        Ok(Tables::new(self.dealer.bank(bots.collect::<PyResult<_>>()?), self))
    }

    #[pyo3(signature = (place, /))]
    fn spell(&self, place: usize) -> PyResult<Vec<u16>> {
        self.dealer.actions(place).ok_or_else(|| PyValueError::new_err("there is no such move"))
    }

    fn afterstates<'py>(&self, py: Python<'py>) -> Bound<'py, PyArray1<i16>> {
        py.detach(|| self.dealer.afterstates()).into_pyarray(py)
    }

    #[pyo3(signature = (bot, seed, number, /, *, afterstates))]
    fn self_play<'py>(
        &self,
        py: Python<'py>,
        bot: GivenBot<'py>,
        seed: u64,
        number: u32,
        afterstates: bool,
    ) -> PyResult<Option<Bound<'py, PyArray1<i16>>>> {
        let (bot, mut rows) =
            (self.bot(&bot)?, Rows { words: Vec::new(), has_afterstates: afterstates });
        let done = py.detach(|| self.dealer.self_play(&mut rows, &bot, seed, number, &self.halt));
        Ok(done.map(|()| rows.words.into_pyarray(py)))
    }

    #[pyo3(signature = (seed, moves, /))]
    fn luck(&self, py: Python<'_>, seed: u64, moves: Vec<usize>) -> PyResult<Vec<Vec<(f64, f64)>>> {
        py.detach(|| self.dealer.luck(seed, &moves))
    }

    #[pyo3(signature = (seed, moves, /, *, deals, turns))]
    fn oracle(
        &self,
        py: Python<'_>,
        seed: u64,
        moves: Vec<usize>,
        deals: u64,
        turns: usize,
    ) -> PyResult<(f64, f64)> {
        py.detach(|| self.dealer.oracle(seed, &moves, deals, turns))
    }

    fn halt(&self) {
        self.halt.store(true, Relaxed);
    }
}
