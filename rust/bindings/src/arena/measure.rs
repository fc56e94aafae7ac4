//! Luck and the oracle, for a game that is given as its seed and the places of its moves.

use movewright_engine::arena::measure::{Measurable, Value, oracle, step_with_luck};
use movewright_engine::random::derive_seed;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use super::Deal;

/// A share of the win, and a spread.
type Pair = (f64, f64);

pub trait Measure {
    /// By move and then by seat.
    fn luck(&self, seed: u64, moves: &[usize]) -> PyResult<Vec<Vec<Pair>>>;
    /// Of the last of `moves`.
    fn oracle(&self, seed: u64, moves: &[usize], deals: u64, turns: usize) -> PyResult<Pair>;
}

fn move_at<G: Measurable>(game: &G, place: Option<&usize>) -> PyResult<G::Move> {
    let found = game.to_move().and(place).and_then(|&place| game.moves().get(place).copied());
    found.ok_or_else(|| PyValueError::new_err("the moves are not those of this game"))
}

impl<G: Measurable> Measure for Deal<G> {
    fn luck(&self, seed: u64, moves: &[usize]) -> PyResult<Vec<Vec<Pair>>> {
        let mut game = self(seed);
        let step = |(place, turn)| {
            let legal = move_at(&game, Some(place))?;
            let luck =
                step_with_luck(&mut game, legal, G::shipped(), derive_seed(seed, "luck", turn));
            Ok(luck[..game.players()].iter().map(|luck| (luck.win, luck.spread)).collect())
        };
        moves.iter().zip(0..).map(step).collect()
    }

    fn oracle(&self, seed: u64, moves: &[usize], deals: u64, turns: usize) -> PyResult<Pair> {
        let mut game = self(seed);
        for place in &moves[..moves.len().saturating_sub(1)] {
            game.step(move_at(&game, Some(place))?);
        }
        let legal = move_at(&game, moves.last())?;
        let Value { win, spread } = oracle(&game, legal, G::shipped(), (deals, turns), seed);
        Ok((win, spread))
    }
}
