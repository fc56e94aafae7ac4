//! Many games at once, for tournaments and for learning. It knows no game's rules.

mod episode;
pub mod measure;
pub mod self_play;
mod spelling;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

pub use episode::{Actions, Episode, LONGEST_MOVE, Learnable, Observation, Progress};
pub use spelling::{Spelled, Word};

use crate::policy::Policy;
use crate::random::derive_seed;
use crate::search::{Budget, Effort, Estimate};
use crate::weights::Weights;

/// The most seats of any game.
pub const SEATS: usize = 6;

/// A game in progress, with what its bots may remember of it.
pub trait Playable: Clone + Send + Sync + 'static {
    type Move: Copy + PartialEq + Send + Sync;

    /// The weights that ship with the engine.
    fn shipped() -> &'static Weights;
    fn players(&self) -> usize;
    /// `None` once the game is over.
    fn to_move(&self) -> Option<usize>;
    /// In the documented order.
    fn moves(&self) -> Vec<Self::Move>;
    fn choose(&mut self, policy: Policy, seed: u64) -> Self::Move;
    /// The move of `fast` with these weights. `note` is given each move that it weighs, with the
    /// final lead that it expects, in points.
    fn choose_noting(&mut self, weights: &Weights, note: impl FnMut(Self::Move, f64))
    -> Self::Move;
    /// A search from the mover's view alone, best first.
    fn best_moves(
        &self,
        weights: &Weights,
        top: usize,
        budget: &Budget,
    ) -> Vec<(Self::Move, Estimate)>;
    fn step(&mut self, legal: Self::Move);
    fn standing(&self, seat: usize) -> Standing;

    fn choose_by(&mut self, weights: &Weights) -> Self::Move {
        self.choose_noting(weights, |_, _| {})
    }

    /// The move of `expert`.
    fn search(&self, weights: &Weights, budget: &Budget) -> (Self::Move, Estimate) {
        self.best_moves(weights, 1, budget)[0]
    }

    /// Whether two seats are partners, or the same.
    fn are_allies(seat: usize, other: usize) -> bool {
        seat == other
    }
}

/// How a seat's side stands. The win means nothing before the end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub score: i32,
    /// The score less the best other side's.
    pub spread: i64,
    /// Out of [`crate::chance::CERTAIN`].
    pub win: i64,
}

impl Standing {
    /// For a game that the highest score wins.
    pub fn by_score(score: i32, leads: impl Iterator<Item = i64> + Clone) -> Self {
        Self { score, spread: leads.clone().min().unwrap_or(0), win: crate::chance::share(leads) }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Brain {
    Policy(Policy),
    /// On one thread.
    Expert(Effort),
}

#[derive(Clone, Debug)]
pub struct Bot {
    pub brain: Brain,
    /// Replaces the shipped ones, and must be of the same game.
    pub weights: Option<Arc<Weights>>,
    /// Replaces the seed that the game's would give its seat.
    pub seed: Option<u64>,
}

/// Tells games that are running, and the searches in them, to give up.
pub type Halt = Arc<AtomicBool>;

impl Bot {
    fn seed_in(&self, game_seed: u64, seat: usize) -> u64 {
        self.seed.unwrap_or_else(|| derive_seed(game_seed, "bot", seat as u64))
    }

    fn weights<G: Playable>(&self) -> &Weights {
        self.weights.as_deref().unwrap_or_else(|| G::shipped())
    }

    #[inline]
    fn choose<G: Playable>(&self, game: &mut G, seed: u64, halt: &Halt) -> G::Move {
        match self.brain {
            Brain::Policy(Policy::Fast) => game.choose_by(self.weights::<G>()),
            Brain::Policy(policy) => game.choose(policy, seed),
            Brain::Expert(effort) => {
                game.search(self.weights::<G>(), &Budget::new(effort, 1, seed).stopped_by(halt)).0
            }
        }
    }
}

/// What to keep of a game, beyond its result. Both cost time.
#[derive(Clone, Copy, Debug, Default)]
pub struct Keep {
    pub time: bool,
    pub moves: bool,
}

/// A finished game. Lists are by seat.
#[derive(Clone, Debug, Default)]
pub struct Played {
    pub standings: [Standing; SEATS],
    pub opener: usize,
    pub decisions: [u32; SEATS],
    pub thinking: [Duration; SEATS],
    /// Each move's place among the moves of its position.
    pub moves: Vec<u32>,
}

/// Plays the game that was dealt from `seed` with a bot in each seat, unless it is halted.
pub fn play<G: Playable>(
    mut game: G,
    seed: u64,
    bots: &[Bot],
    keep: Keep,
    halt: &Halt,
) -> Option<Played> {
    let seeds: [u64; SEATS] =
        std::array::from_fn(|seat| bots.get(seat).map_or(0, |bot| bot.seed_in(seed, seat)));
    let mut played = Played { opener: game.to_move().unwrap_or(0), ..Played::default() };
    while let Some(seat) = game.to_move() {
        let started = keep.time.then(Instant::now);
        let chosen = bots[seat].choose(&mut game, seeds[seat], halt);
        if halt.load(Relaxed) {
            return None;
        }
        if let Some(started) = started {
            played.thinking[seat] += started.elapsed();
        }
        if keep.moves {
            played.moves.push(place_of(&game, chosen));
        }
        played.decisions[seat] += 1;
        game.step(chosen);
    }
    (0..bots.len()).for_each(|seat| played.standings[seat] = game.standing(seat));
    Some(played)
}

fn place_of<G: Playable>(game: &G, legal: G::Move) -> u32 {
    game.moves().iter().position(|&listed| listed == legal).expect("a legal move is listed") as u32
}
