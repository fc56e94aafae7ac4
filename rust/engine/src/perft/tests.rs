//! The plain referees in the Python tests give the same counts, from the same draws.

use super::{Tree, perft};
use crate::{gameone, qwirkle, split};

/// Checks the counts from depth 1 on, once `plies` moves have been made by a fixed rule.
#[track_caller]
fn assert_counts(mut game: impl Tree, plies: usize, expected: &[u64]) {
    for ply in 0..plies {
        let moves = game.moves();
        game.make(moves[ply % 3 % moves.len()]);
    }
    let counts: Vec<_> = (1..=expected.len() as u32).map(|depth| perft(&game, depth)).collect();
    assert_eq!(counts, expected);
}

#[test]
fn qwirkle_counts() {
    let deal = |players, seed| qwirkle::Game::deal(&qwirkle::HouseRules::standard(players), seed);
    assert_counts(deal(2, 7).unwrap(), 0, &[6, 314, 30_958]);
    assert_counts(deal(3, 1).unwrap(), 12, &[92, 7_432]);
    // The bag is empty.
    assert_counts(deal(2, 2).unwrap(), 47, &[47, 3_319, 51_399]);
}

#[test]
fn split_counts() {
    use split::tests::{deal, rules};
    assert_counts(deal(rules(3, false), 2, 7), 0, &[1, 13, 57, 235, 805, 3_030, 14_370, 56_325]);
    assert_counts(deal(rules(3, false), 3, 1), 25, &[2, 16, 86, 250, 1_072, 5_910, 20_297]);
    assert_counts(deal(rules(1, true), 6, 2), 50, &[11, 21, 194, 2_243, 13_776, 140_768]);
}

#[test]
fn gameone_counts() {
    use gameone::tests::{deal, rules};
    assert_counts(deal(rules(), 2, 7), 0, &[25, 370, 4_019, 41_414]);
    assert_counts(deal(rules(), 4, 1), 200, &[11, 41, 324, 6_139]);
    assert_counts(deal(rules(), 2, 2), 401, &[10, 50, 359, 1_717]);
}
