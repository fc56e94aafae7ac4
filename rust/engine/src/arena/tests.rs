//! Laws of every game's actions.

use std::collections::BTreeSet;
use std::sync::Arc;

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
        let mut episode = Episode::new(game.clone(), 0, &[], true, &Halt::default());
        actions.iter().for_each(|&action| episode.act(action, &Halt::default()));
        episode
    };
    let episode = replay(prefix);
    assert_eq!(episode.offender(), None, "{prefix:?} was allowed");
    if let Some(&place) = episode.moves().first() {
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
        }
        let chosen = game.choose([Policy::Random, Policy::Fast][turn % 2], 1);
        game.step(chosen);
    }
}

#[test]
fn qwirkle_actions_reach_every_move() {
    for seed in 0..6 {
        let game = qwirkle::Game::deal(&qwirkle::HouseRules::standard(2 + seed % 3), seed as u64);
        actions_reach_every_move(qwirkle::Contest::from(game.unwrap()), 5);
    }
}

#[test]
fn split_actions_reach_every_move() {
    let rules = Arc::new(split::Rules::new(&vec![vec![0, 10, 30]; split::ROWS], 1, false).unwrap());
    for players in 2..=6 {
        actions_reach_every_move(split::Game::deal(rules.clone(), players, 0).unwrap(), 1);
    }
}

#[test]
fn gameone_actions_reach_every_move() {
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
    let rules = Arc::new(gameone::Rules { ring, first_row_wins: false, max_deals: 100 });
    for players in [2, 4] {
        actions_reach_every_move(
            gameone::Contest::from(gameone::Game::deal(rules.clone(), players, 0).unwrap()),
            2,
        );
    }
}
