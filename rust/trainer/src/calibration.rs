//! Fits what turns a forecast, and then a search's estimate, into a chance that comes true.

use movewright_engine::arena::Playable;
use movewright_engine::arena::measure::{Measurable, Value, step_with_luck};
use movewright_engine::chance::{Correction, Forecast, Odds};
use movewright_engine::net::{POINT, Worth, points};
use movewright_engine::random::Rng;
use movewright_engine::search::{Budget, Effort, Estimate};
use movewright_engine::weights::{Row, Weights};
use rayon::prelude::*;

use crate::training::{SelfPlay, seed_of};

/// The games of `fast` that fit the odds have about this many moves in all.
const FORECASTS: usize = 800_000;
/// A stage with fewer samples than this takes the fit of the nearest stage that has enough.
const ENOUGH: f64 = 300.0;
/// A game's samples share one result, so a correction needs this many games as well.
const ENOUGH_GAMES: usize = 100;

/// The games that fit the corrections, for each number of players.
pub struct Hints {
    pub games: u64,
    /// The games take these budgets in turn.
    pub rollouts: &'static [u64],
    /// How far a correction is expected to lie from none, before any game is seen. Where few games
    /// end far from their forecasts, a free fit would mostly follow their luck.
    pub doubt: f64,
}

pub fn calibrate<G: SelfPlay>(game: &G, weights: &mut Weights, hints: &Hints) {
    for (index, &players) in G::SHAPE.players.iter().enumerate() {
        weights.calibrations[index].odds = fit_odds(game, weights, players);
        eprintln!("{} for {players}: odds fitted", G::SHAPE.game);
    }
    correct(game, weights, hints);
}

/// Fits the corrections, which are all of the weights that depend on the search.
pub fn correct<G: SelfPlay>(game: &G, weights: &mut Weights, hints: &Hints) {
    for (index, &players) in G::SHAPE.players.iter().enumerate() {
        weights.calibrations[index].corrections.fill(Correction::NEUTRAL);
        weights.calibrations[index].corrections = fit_corrections(game, weights, players, hints);
        eprintln!("{} for {players}: corrections fitted", G::SHAPE.game);
    }
}

/// A game of `fast`: each forecast, with the share of the win that followed.
fn forecasts_of<G: Measurable>(mut game: G, weights: &Weights) -> Vec<(Forecast, f64)> {
    let mut made = Vec::new();
    while let Some(seat) = game.to_move() {
        let chosen = game.choose_by(weights);
        made.push((game.forecast(weights, chosen), seat));
        game.step(chosen);
    }
    made.into_iter().map(|(forecast, seat)| (forecast, Value::result(&game, seat).win)).collect()
}

pub fn fit_odds<G: SelfPlay>(game: &G, weights: &Weights, players: usize) -> Vec<Odds> {
    let play = |index| forecasts_of(game.deal(players, seed_of("odds", 0, index)), weights);
    let effort = G::odds_effort(players);
    let games = effort * 10 * FORECASTS / (0..10).map(|index| play(index).len()).sum::<usize>();
    let forecasts: Vec<_> = (0..games as u64).into_par_iter().flat_map_iter(play).collect();
    let rivals = forecasts[0].0.leads.len();
    fit_stages(G::SHAPE.odds, Odds::NEUTRAL, |row| {
        // A forecast between two stages counts for both.
        let nearness = |stage: f32| f64::from(1.0 - (stage - row as f32).abs());
        let near = forecasts.iter().filter_map(|(forecast, won)| {
            Some((&forecast.leads, *won, nearness(forecast.stage?))).filter(|near| near.2 > 0.0)
        });
        let near: Vec<_> = near.collect();
        (near.iter().map(|near| near.2).sum::<f64>() >= effort as f64 * 10.0 * ENOUGH).then(|| {
            minimise(Odds::NEUTRAL, 1 + rivals, |odds| {
                let each = near.iter();
                each.map(|&(leads, won, weight)| weight * surprise(odds.chance(leads).into(), won))
                    .sum()
            })
        })
    })
}

/// A game in which some moves are searched: each estimate, with the result that followed. The luck
/// of the draws after it is taken out of that.
pub fn estimates_of<G: SelfPlay>(
    mut game: G::Game,
    weights: &Weights,
    rollouts: u64,
    seed: u64,
) -> Vec<(Estimate, Value)> {
    let (mut made, mut rng) = (Vec::new(), Rng::new(seed, "hints", 0));
    let mut luck = vec![Value::default(); game.players()];
    while let Some(seat) = game.to_move() {
        let chosen = if rng.below(G::hint_odds(&game)) == 0 {
            let budget = Budget::new(Effort::Rollouts(rollouts), 1, rng.bits());
            let (chosen, estimate) = game.search(weights, &budget);
            made.push((estimate, seat, luck[seat]));
            chosen
        } else {
            game.choose_by(weights)
        };
        let more = step_with_luck(&mut game, chosen, weights, rng.bits());
        luck.iter_mut().zip(more).for_each(|(luck, more)| *luck = *luck + more);
    }
    let result = |seat, before| Value::result(&game, seat) - (luck[seat] - before);
    made.into_iter().map(|(estimate, seat, before)| (estimate, result(seat, before))).collect()
}

fn fit_corrections<G: SelfPlay>(
    game: &G,
    weights: &Weights,
    players: usize,
    hints: &Hints,
) -> Vec<Correction> {
    let play = |index| {
        let seed = seed_of("corrections", 0, index);
        let rollouts = hints.rollouts[index as usize % hints.rollouts.len()];
        estimates_of::<G>(game.deal(players, seed), weights, rollouts, seed)
    };
    let games: Vec<_> = (0..hints.games).into_par_iter().map(play).collect();
    fit_stages(G::SHAPE.corrections, Correction::NEUTRAL, |row| {
        let is_here = |(made, _): &&(Estimate, Value)| made.stage == Some(row);
        let here: Vec<_> = games.iter().flatten().filter(is_here).collect();
        let results = games.iter().filter(|game| game.iter().any(|made| is_here(&made))).count();
        (here.len() as f64 >= ENOUGH && results >= ENOUGH_GAMES).then(|| {
            let ridge = here.len() as f64 / results as f64 / (2.0 * hints.doubt.powi(2));
            let fitted = minimise(Correction::NEUTRAL, 2, |correction| {
                let changes = [Worth::from(correction.slope) - POINT, correction.odds.into()];
                let surprises = here.iter().map(|(made, then)| {
                    surprise(correction.chance(made.win, made.searched), then.win)
                });
                surprises.sum::<f64>()
                    + ridge * changes.map(|c| points(c).powi(2)).iter().sum::<f64>()
            });
            let errors = || {
                let each = here.iter();
                each.map(|(made, then)| ((then.spread - made.spread) / made.unit, made.searched))
            };
            let mean = errors().map(|(error, searched)| error * searched).sum::<f64>()
                / errors().map(|(_, searched)| searched * searched).sum::<f64>();
            let mut misses: Vec<_> =
                errors().map(|(error, searched)| (error - mean * searched).abs()).collect();
            misses.sort_by(f64::total_cmp);
            let [spread, margin] = [mean, misses[misses.len() * 95 / 100]]
                .map(|points| (points * f64::from(POINT)).round() as i16);
            Correction { spread, margin, ..fitted }
        })
    })
}

/// A row for each stage. One that has no `fit` takes that of the nearest that has.
fn fit_stages<R: Copy + Send>(
    stages: usize,
    neutral: R,
    fit: impl Fn(usize) -> Option<R> + Sync,
) -> Vec<R> {
    let fitted = (0..stages).into_par_iter().filter_map(|stage| Some((stage, fit(stage)?)));
    let fitted: Vec<_> = fitted.collect();
    let nearest = |stage: usize| fitted.iter().min_by_key(|(other, _)| stage.abs_diff(*other));
    (0..stages).map(|stage| nearest(stage).map_or(neutral, |&(_, row)| row)).collect()
}

/// The cross-entropy. Without its luck a result may lie outside 0 to 1, and the limit keeps a few
/// such from pulling a chance to certainty.
fn surprise(chance: f64, won: f64) -> f64 {
    let chance = 0.002 + 0.996 * chance;
    -won * libm::log(chance) - (1.0 - won) * libm::log(1.0 - chance)
}

/// A compass search over the first `free` numbers of a row.
fn minimise<R: Row<N>, const N: usize>(start: R, free: usize, loss: impl Fn(R) -> f64) -> R {
    let (mut best, mut least, mut step) = (start.numbers(), loss(start), POINT as i16 * 2);
    while step >= 2 {
        let before = best;
        for (at, change) in (0..free).flat_map(|at| [(at, step), (at, -step)]) {
            let mut numbers = best;
            numbers[at] = numbers[at].saturating_add(change);
            let found = loss(R::from_numbers(numbers));
            if found < least {
                (best, least) = (numbers, found);
            }
        }
        if best == before {
            step /= 2;
        }
    }
    R::from_numbers(best)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_odds_that_gave_the_results_are_found_again() {
        let truth = Odds { scale: 1500, offsets: [-300, 200, 0, 0, 0] };
        let leads = || (-9..9).flat_map(|one| (-9..9).map(move |other| [500 * one, 500 * other]));
        let fitted = minimise(Odds::NEUTRAL, 3, |odds| {
            leads()
                .map(|leads| surprise(odds.chance(&leads).into(), truth.chance(&leads).into()))
                .sum()
        });
        let misses = fitted.numbers().into_iter().zip(truth.numbers()).map(|(a, b)| a.abs_diff(b));
        assert!(misses.max() < Some(30), "{fitted:?}");
    }
}
