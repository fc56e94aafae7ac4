//! Makes strength cheap to measure, in any game: the luck of a draw, and an oracle for a move.

use std::ops::{Add, Mul, Sub};

use super::{Playable, SEATS};
use crate::chance::{CERTAIN, Forecast};
use crate::net::POINT;
use crate::random::derive_seed;
use crate::weights::Weights;

/// A game whose chance events can be tried again. Seats take their sides in turn.
pub trait Measurable: Playable {
    type Hand: PartialEq;

    fn hand(&self, seat: usize) -> Self::Hand;
    /// Lets `seed` fix the draws from here on.
    fn reseed(&mut self, seed: u64);
    /// The same, and deals again all that the mover cannot see.
    fn redeal(&mut self, seed: u64);
    /// What the mover expects after a legal move. The game is left as it was.
    fn forecast(&mut self, weights: &Weights, legal: Self::Move) -> Forecast;

    fn sides(&self) -> usize {
        (1..self.players()).find(|&seat| Self::are_allies(0, seat)).unwrap_or(self.players())
    }
}

/// A share of the win and a spread in points, or a difference in them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Value {
    pub win: f64,
    pub spread: f64,
}

impl Value {
    /// Of a game that is over.
    pub fn result(game: &impl Playable, seat: usize) -> Self {
        let standing = game.standing(seat);
        Self { win: standing.win as f64 / CERTAIN as f64, spread: standing.spread as f64 }
    }
}

impl Add for Value {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { win: self.win + other.win, spread: self.spread + other.spread }
    }
}

impl Sub for Value {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f64> for Value {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self { win: self.win * factor, spread: self.spread * factor }
    }
}

/// By seat.
pub type Values = [Value; SEATS];

/// How many other draws a draw is compared with. Their own luck adds a 12th to the variance that
/// is taken away.
const OTHER_DRAWS: u64 = 12;

/// Makes a legal move, and returns how much better its draws were for each seat than others would
/// have been. That averages zero whoever plays and however wrong the weights are, so taking it
/// from a game's result removes variance and adds no bias. Give each move another `seed`.
pub fn step_with_luck<G: Measurable>(
    game: &mut G,
    legal: G::Move,
    weights: &Weights,
    seed: u64,
) -> Values {
    let other_draw = |index| {
        let mut other = game.clone();
        other.reseed(derive_seed(seed, "other draw", index));
        other.step(legal);
        other
    };
    let others: Vec<_> = (0..OTHER_DRAWS).map(other_draw).collect();
    game.step(legal);
    let has_drawn = |&seat: &usize| others.iter().any(|other| other.hand(seat) != game.hand(seat));
    let mut luck = Values::default();
    for seat in (0..game.players()).filter(has_drawn) {
        let weighted = others.iter().map(|other| (other, -1.0 / OTHER_DRAWS as f64));
        for (world, weight) in weighted.chain([(&*game, 1.0)]) {
            let mut world = world.clone();
            world.reseed(seed);
            for (luck, value) in luck.iter_mut().zip(next_view(&mut world, seat, weights)) {
                *luck = *luck + value * weight;
            }
        }
    }
    luck
}

/// Lets `fast` play up to the next move of `seat`, and returns what that seat then expects.
fn next_view<G: Measurable>(game: &mut G, seat: usize, weights: &Weights) -> Values {
    let (players, sides) = (game.players(), game.sides());
    while let Some(mover) = game.to_move() {
        let chosen = game.choose_by(weights);
        if mover == seat {
            let (forecast, calibration) =
                (game.forecast(weights, chosen), weights.calibration(players));
            return std::array::from_fn(|other| {
                let outcome = calibration.outcome_for(&forecast, (other + players - seat) % sides);
                let spread = outcome.spread as f64 / f64::from(POINT);
                Value { win: outcome.win as f64 / CERTAIN as f64, spread }
            });
        }
        game.step(chosen);
    }
    std::array::from_fn(|other| Value::result(game, other % players))
}

/// What a legal move is worth to the mover: the mean over `deals` deals on which `fast` plays on
/// for that seat's next `turns` moves. The same seed gives every move the same deals.
pub fn oracle<G: Measurable>(
    game: &G,
    legal: G::Move,
    weights: &Weights,
    (deals, turns): (u64, usize),
    seed: u64,
) -> Value {
    let Some(seat) = game.to_move() else { return Value::default() };
    let play = |deal| {
        let mut world = game.clone();
        world.redeal(derive_seed(seed, "oracle", deal));
        world.step(legal);
        let mut own_moves = 1;
        while let Some(mover) = world.to_move().filter(|_| own_moves < turns) {
            let chosen = world.choose_by(weights);
            world.step(chosen);
            own_moves += usize::from(mover == seat);
        }
        next_view(&mut world, seat, weights)[seat]
    };
    (0..deals).map(play).fold(Value::default(), Value::add) * (1.0 / deals as f64)
}
