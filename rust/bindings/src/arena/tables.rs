//! `Tables`: many episodes that take a step in one call.

use movewright_engine::arena::{Bot, Episode, Halt, Learnable};
use movewright_engine::chance::CERTAIN;
use movewright_engine::random::derive_seed;
use numpy::{PyReadonlyArray1, PyReadwriteArray1, PyReadwriteArray2};
use pyo3::prelude::*;

use super::{Arena, Deal};
use crate::errors::require;

/// Where one table's news goes.
pub struct News<'a> {
    observation: &'a mut [i16],
    mask: &'a mut [i8],
    /// The seat to move, or -1; whether an episode ended; and the seat that offended, or -1.
    state: &'a mut [i8],
    /// Each seat's win, and then each seat's spread.
    outcome: &'a mut [f32],
}

/// An episode's seed, the places of its moves, and the actions since the last.
type Record = (u64, Vec<u32>, Vec<i64>);

/// A [`Bank`] of any game.
pub trait Episodes: Send + Sync {
    fn resume(&mut self, records: Vec<Record>, halt: &Halt) -> Option<()>;
    fn len(&self) -> usize;
    fn step(
        &mut self,
        table: usize,
        action: Option<i64>,
        restarts: bool,
        news: News<'_>,
        halt: &Halt,
    );
    fn observe(&self, table: usize, seat: usize, observation: &mut [i16], mask: &mut [i8]);
    fn record(&self, table: usize) -> Record;
}

pub struct Bank<G: Learnable> {
    deal: Deal<G>,
    bots: Vec<Option<Bot>>,
    episodes: Vec<(u64, Episode<G>)>,
}

impl<G: Learnable> Bank<G> {
    pub fn new(deal: Deal<G>, bots: Vec<Option<Bot>>) -> Self {
        Self { deal, bots, episodes: Vec::new() }
    }

    fn start(&self, seed: u64, halt: &Halt) -> (u64, Episode<G>) {
        (seed, Episode::new((self.deal)(seed), seed, &self.bots, halt))
    }
}

impl<G: Learnable> Episodes for Bank<G> {
    fn resume(&mut self, records: Vec<Record>, halt: &Halt) -> Option<()> {
        let resume = |(seed, places, actions): Record| {
            let game = (self.deal)(seed);
            Some((seed, Episode::resume(game, seed, &self.bots, (&places, &actions), halt)?))
        };
        self.episodes = records.into_iter().map(resume).collect::<Option<_>>()?;
        Some(())
    }

    fn len(&self) -> usize {
        self.episodes.len()
    }

    fn step(
        &mut self,
        table: usize,
        action: Option<i64>,
        restarts: bool,
        news: News<'_>,
        halt: &Halt,
    ) {
        let (seed, episode) = &mut self.episodes[table];
        action.into_iter().for_each(|action| episode.act(action, halt));
        let has_ended = episode.to_move().is_none();
        news.state[1..]
            .copy_from_slice(&[has_ended.into(), episode.offender().map_or(-1, |seat| seat as i8)]);
        news.outcome.fill(0.0);
        if has_ended {
            let players = self.bots.len();
            for (seat, standing) in (0..players).map(|seat| (seat, episode.standing(seat))) {
                news.outcome[seat] = standing.win as f32 / CERTAIN as f32;
                news.outcome[players + seat] = standing.spread as f32;
            }
            if restarts {
                let seed = derive_seed(*seed, "next episode", 0);
                self.episodes[table] = self.start(seed, halt);
            }
        }
        let episode = &self.episodes[table].1;
        news.state[0] = episode.to_move().map_or(-1, |seat| seat as i8);
        let learner = || self.bots.iter().position(Option::is_none).unwrap_or(0);
        episode.observe(episode.to_move().unwrap_or_else(learner), news.observation, news.mask);
    }

    fn observe(&self, table: usize, seat: usize, observation: &mut [i16], mask: &mut [i8]) {
        self.episodes[table].1.observe(seat, observation, mask);
    }

    fn record(&self, table: usize) -> Record {
        let (seed, episode) = &self.episodes[table];
        let (places, actions) = episode.record((self.deal)(*seed));
        (*seed, places, actions)
    }
}

#[pyclass(module = "movewright._engine")]
pub struct Tables {
    episodes: Box<dyn Episodes>,
    halt: Halt,
    players: usize,
    actions: usize,
    observation_size: usize,
}

impl Tables {
    pub(super) fn new(episodes: Box<dyn Episodes>, arena: &Arena) -> Self {
        let Arena { players, actions, observation_size, .. } = *arena;
        Self { episodes, halt: arena.halt.clone(), players, actions, observation_size }
    }
}

#[pymethods]
impl Tables {
    #[pyo3(signature = (records, /))]
    fn resume(&mut self, py: Python<'_>, records: Vec<Record>) -> PyResult<()> {
        let resumed = py.detach(|| self.episodes.resume(records, &self.halt));
        require(resumed.is_some(), "the moves are not those of this game")
    }

    #[pyo3(signature = (actions, observations, masks, states, outcomes, /, *, restart))]
    fn step(
        &mut self,
        actions: Option<PyReadonlyArray1<'_, i64>>,
        mut observations: PyReadwriteArray2<'_, i16>,
        mut masks: PyReadwriteArray2<'_, i8>,
        mut states: PyReadwriteArray2<'_, i8>,
        mut outcomes: PyReadwriteArray2<'_, f32>,
        restart: bool,
    ) -> PyResult<()> {
        let (py, tables) = (observations.py(), self.episodes.len());
        let actions = actions.map(|actions| actions.as_array().to_vec());
        require(
            actions.as_ref().is_none_or(|actions| actions.len() == tables),
            "each table needs an action",
        )?;
        let widths = [self.observation_size, self.actions, 3, 2 * self.players];
        let (observations, masks) = (observations.as_slice_mut()?, masks.as_slice_mut()?);
        let (states, outcomes) = (states.as_slice_mut()?, outcomes.as_slice_mut()?);
        let sizes = [observations.len(), masks.len(), states.len(), outcomes.len()];
        require(sizes == widths.map(|width| tables * width), "an array has the wrong shape")?;
        py.detach(|| {
            let views = observations.chunks_mut(widths[0]).zip(masks.chunks_mut(widths[1]));
            let results = states.chunks_mut(widths[2]).zip(outcomes.chunks_mut(widths[3]));
            for (table, ((observation, mask), (state, outcome))) in views.zip(results).enumerate() {
                let action = actions.as_ref().map(|actions| actions[table]);
                self.episodes.step(
                    table,
                    action,
                    restart,
                    News { observation, mask, state, outcome },
                    &self.halt,
                );
            }
        });
        Ok(())
    }

    #[pyo3(signature = (table, seat, observation, mask, /))]
    fn observe(
        &self,
        table: usize,
        seat: usize,
        mut observation: PyReadwriteArray1<'_, i16>,
        mut mask: PyReadwriteArray1<'_, i8>,
    ) -> PyResult<()> {
        let (observation, mask) = (observation.as_slice_mut()?, mask.as_slice_mut()?);
        require(
            table < self.episodes.len() && seat < self.players,
            "there is no such table or seat",
        )?;
        require(
            [observation.len(), mask.len()] == [self.observation_size, self.actions],
            "an array has the wrong shape",
        )?;
        self.episodes.observe(table, seat, observation, mask);
        Ok(())
    }

    #[pyo3(signature = (table, /))]
    fn record(&self, table: usize) -> PyResult<Record> {
        require(table < self.episodes.len(), "there is no such table")?;
        Ok(self.episodes.record(table))
    }
}
