//! Laws of every game's actions, and of its luck.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::measure::{Measurable, Value, oracle, step_with_luck};
use super::*;
use crate::random::Rng;
use crate::{gameone, qwirkle, split};

/// The places in `moves()` of what the masks' actions lead to from `prefix`. It also checks that
/// an action is accepted if and only if the mask allows it.
fn reachable<G: Learnable>(
    game: &G,
    prefix: &mut Vec<i64>,
    found: &mut BTreeSet<u32>,
    rng: &mut Rng,
) {
    let replay = |actions: &[i64]| {
        let mut episode = Episode::new(game.clone(), 0, &[], &Halt::default());
        actions.iter().for_each(|&action| episode.act(action, &Halt::default()));
        episode
    };
    let episode = replay(prefix);
    assert_eq!(episode.offender(), None, "{prefix:?} was allowed");
    if let Some(&place) = episode.record(game.clone()).0.first() {
        found.insert(place);
        return;
    }
    let (mut observation, mut mask) = (vec![0; G::OBSERVATION], vec![0; G::ACTIONS]);
    episode.observe(game.to_move().unwrap(), &mut observation, &mut mask);
    assert!(mask.contains(&1), "{prefix:?} is a dead end");
    let probes = [rng.below(G::ACTIONS), G::ACTIONS - 1 - rng.below(7)];
    for action in (0..G::ACTIONS).filter(|&action| mask[action] == 1 || probes.contains(&action)) {
        prefix.push(action as i64);
        // Trades are the same in any order, and one order of each is enough.
        let is_unsorted_trade =
            prefix.len() > 2 && prefix.iter().all(|&a| a >= 1308) && !prefix.is_sorted();
        match mask[action] {
            1 if is_unsorted_trade => {}
            1 => reachable(game, prefix, found, rng),
            _ => assert!(replay(prefix).offender().is_some(), "{prefix:?} was masked"),
        }
        prefix.pop();
    }
}

fn actions_reach_every_move<G: Learnable>(mut game: G, every: usize) {
    let mut rng = Rng::new(0, "test", 0);
    for turn in 0..400 {
        if game.to_move().is_none() {
            break;
        }
        if turn % every == 0 || game.moves().len() < 4 {
            let mut found = BTreeSet::new();
            reachable(&game, &mut Vec::new(), &mut found, &mut rng);
            assert_eq!(found, (0..game.moves().len() as u32).collect());
            for (legal, place) in game.moves().into_iter().zip(0..) {
                let actions: Vec<_> = game.actions(legal).into_iter().map(i64::from).collect();
                let made = Episode::resume(game.clone(), 0, &[], (&[], &actions), &Halt::default());
                assert_eq!(made.unwrap().record(game.clone()), (vec![place], vec![]));
            }
        }
        let chosen = game.choose([Policy::Random, Policy::Fast][turn % 2], 1);
        game.step(chosen);
    }
}

fn qwirkle(players: usize, seed: u64) -> qwirkle::Contest {
    qwirkle::Game::deal(&qwirkle::HouseRules::standard(players), seed).unwrap().into()
}

fn split(players: usize, seed: u64) -> split::Game {
    let rules = Arc::new(split::Rules::new(&vec![vec![0, 10, 30]; split::ROWS], 1, false).unwrap());
    split::Game::deal(rules, players, seed).unwrap()
}

fn gameone(players: usize, max_deals: u16, seed: u64) -> gameone::Contest {
    let row = |first: u8| std::array::from_fn(|at| first + at as u8);
    let rows = [[row(10), row(123)], [row(20), row(60)]];
    let layout = gameone::Layout {
        size: 128,
        red: vec![7],
        starts: [[0, 1], [40, 41]],
        rows,
        ..Default::default()
    };
    let ring = gameone::Ring::new(&layout).unwrap();
    let rules = Arc::new(gameone::Rules { ring, first_row_wins: false, max_deals });
    gameone::Game::deal(rules, players, seed).unwrap().into()
}

#[test]
fn qwirkle_actions_reach_every_move() {
    (0..6).for_each(|seed| actions_reach_every_move(qwirkle(2 + seed % 3, seed as u64), 5));
}

#[test]
fn split_actions_reach_every_move() {
    (2..=6).for_each(|players| actions_reach_every_move(split(players, 0), 1));
}

#[test]
fn gameone_actions_reach_every_move() {
    [2, 4].into_iter().for_each(|players| actions_reach_every_move(gameone(players, 100, 0), 2));
}

/// The spread of `bot` in seat 0 against `fast`, and the part of it that was luck.
fn spread_and_luck<G: Measurable>(mut game: G, brain: Brain, seed: u64) -> (f64, f64) {
    let (mut luck, mut rng) = (0.0, Rng::new(seed, "test", 0));
    while let Some(seat) = game.to_move() {
        let brain = if seat == 0 { brain } else { Brain::Policy(Policy::Fast) };
        let bot = Bot { brain, weights: None, seed: None };
        let chosen = bot.choose(&mut game, seed, &Halt::default());
        luck += step_with_luck(&mut game, chosen, G::shipped(), rng.bits())[0].spread;
    }
    (Value::result(&game, 0).spread, luck)
}

/// The mean, and its standard error.
fn mean_of(samples: impl Iterator<Item = f64>) -> (f64, f64) {
    let samples: Vec<_> = samples.collect();
    let count = samples.len() as f64;
    let mean = samples.iter().sum::<f64>() / count;
    (mean, samples.iter().map(|sample| (sample - mean).powi(2)).sum::<f64>().sqrt() / count)
}

/// Returns the share of the noise that is left without the luck.
fn luck_averages_zero_and_explains_results<G: Measurable>(deal: impl Fn(u64) -> G) -> f64 {
    let play = |seed| spread_and_luck(deal(seed), Brain::Policy(Policy::Fast), seed);
    let games: Vec<_> = (0..60).map(play).collect();
    let (luck, error) = mean_of(games.iter().map(|game| game.1));
    assert!(error > 0.0 && luck.abs() < 3.0 * error, "{luck} ± {error}");
    let (covariance, error) = mean_of(games.iter().map(|game| game.0 * (game.1 - luck)));
    assert!(covariance > error, "{covariance} ± {error}");
    let plain = mean_of(games.iter().map(|game| game.0)).1;
    mean_of(games.iter().map(|game| game.0 - game.1)).1 / plain
}

#[test]
fn luck_averages_zero_and_explains_results_in_every_game() {
    let players = |seed| 2 + seed as usize % 3;
    assert!(luck_averages_zero_and_explains_results(|seed| qwirkle(players(seed), seed)) < 0.95);
    assert!(luck_averages_zero_and_explains_results(|seed| split(players(seed), seed)) < 0.95);
    // GameOne's rating of a deal adds about as much noise as it removes.
    luck_averages_zero_and_explains_results(|seed| gameone(2 + 2 * (seed as usize % 2), 12, seed));
}

#[test]
fn the_oracle_sees_no_hidden_hand() {
    let mut game = qwirkle(3, 0);
    let (chosen, mut twin) = (game.choose(Policy::Fast, 0), game.clone());
    twin.redeal(1);
    assert!((0..3).any(|seat| game.hand(seat) != twin.hand(seat)));
    let value = |game| oracle(game, chosen, qwirkle::Contest::shipped(), (8, 2), 0);
    assert_eq!(value(&game), value(&twin));
}

#[test]
fn qwirkles_expert_beats_fast() {
    let expert = Brain::Expert(Effort::Rollouts(150));
    let games = (0..120).map(|seed| spread_and_luck(qwirkle(2, seed), expert, seed));
    let (lead, error) = mean_of(games.map(|(spread, luck)| spread - luck));
    assert!(lead > 2.0 * error, "{lead} ± {error}");
}
