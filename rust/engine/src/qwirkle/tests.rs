//! The engine's short cuts against its own plain paths. The rules themselves are tested from
//! Python, against a referee that shares no code with the engine.

use std::collections::{BTreeMap, BTreeSet};

use fearless_simd::Level;

use super::cell::Axis;
use super::generate::{self, rescored};
use super::run::Run;
use super::setup::build_board;
use super::*;
use crate::policy::Policy;

/// Every turn of some games, of each number of players and of tidy and untidy boards.
fn turns() -> impl Iterator<Item = (Table, Tiles)> {
    (0..60).flat_map(|seed| {
        let mut game = Game::deal(&HouseRules::standard(2 + seed as usize % 3), seed).unwrap();
        let policy =
            [Policy::Random, Policy::Greedy, Policy::Fast, Policy::Easy][seed as usize % 4];
        std::iter::from_fn(move || {
            let (mut table, hand) = (game.table().clone(), game.hand_to_move());
            (!table.tally().is_over).then(|| {
                game.step(choose(policy, &mut table, hand, seed));
                (table, hand)
            })
        })
    })
}

fn plays(table: &Table, hand: Tiles) -> Vec<Play> {
    table.plays(hand).into_iter().filter_map(Move::as_play).collect()
}

fn frontier(board: &Board) -> BTreeMap<Point, ([Run; 4], TileSet)> {
    let in_use = board.frontier().filter(|&slot| board.slot(board.cell(slot)) == slot);
    let entry = |slot| {
        let sides = cell::DIRECTIONS.map(|(axis, side)| board.side(slot, axis, side));
        (board.cell(slot).point(board.origin()), (sides, board.fits(slot)))
    };
    in_use.map(entry).collect()
}

#[test]
fn the_best_play_is_the_first_listed_with_any_instructions() {
    for (table, hand) in turns() {
        for level in [Level::new(), Level::baseline()] {
            let best = best::best_play(level, table.board(), table.rack(hand));
            assert_eq!(best, plays(&table, hand).first().copied());
        }
    }
}

#[test]
fn the_frontier_is_that_of_a_board_built_afresh() {
    for (table, _) in turns() {
        let afresh = build_board(&table.board().placements(), &[]).unwrap();
        assert_eq!(frontier(table.board()), frontier(&afresh));
    }
}

#[test]
fn rewinding_restores_the_table() {
    for (mut table, hand) in turns().step_by(5) {
        let before = (*table.tally(), frontier(table.board()), table.board().off_board());
        for legal in table.moves(hand) {
            table.step(legal);
            table.rewind(before.0);
        }
        assert_eq!((*table.tally(), frontier(table.board()), table.board().off_board()), before);
    }
}

#[test]
fn skipping_orders_loses_no_choice_of_tiles_cells_and_points() {
    let choice = |play: Play| {
        (play.kinds().0, play.placements().map(|(_, cell)| cell).collect::<Vec<_>>(), play.score())
    };
    let (mut all_orders, mut one_order) = (0, 0);
    for (table, hand) in turns() {
        let (all, mut some) = (plays(&table, hand), Vec::new());
        generate::plays::<false>(table.board(), table.rack(hand), |play| some.push(play));
        (all_orders, one_order) = (all_orders + all.len(), one_order + some.len());
        let [all, some] =
            [all, some].map(|list| list.into_iter().map(choice).collect::<BTreeSet<_>>());
        assert_eq!(all, some);
    }
    assert!(one_order < all_orders);
}

#[test]
fn a_play_from_an_earlier_board_is_rescored_as_the_generator_would() {
    let shape = |play: &Play| (play.first(), play.axis(), play.row());
    let mut earlier = Vec::new();
    for (table, hand) in turns().step_by(2).filter(|(table, _)| !table.board().is_empty()) {
        let legal = plays(&table, hand);
        for &play in earlier.iter().chain(&legal) {
            let expected = legal.iter().copied().find(|other| shape(other) == shape(&play));
            assert_eq!(rescored(table.board(), table.rack(hand), play), expected);
        }
        earlier = legal;
    }
}

#[test]
fn a_spoiled_line_stays_spoiled_when_a_tile_beside_it_is_lifted() {
    let tile = |index| Tile::new(index).unwrap();
    let at = |x, y| Point { x, y };
    let mut board = build_board(&[(tile(0), at(0, 0)), (tile(7), at(1, 0))], &[at(1, 0)]).unwrap();
    let before = frontier(&board);
    let below = board.laid()[0].cell.ahead(Axis::Down, 1);
    board.lay(tile(1), below);
    board.lay(tile(2), below.behind(Axis::Across, 1));
    board.lift();
    board.lift();
    assert_eq!(frontier(&board), before);
    assert_eq!(before[&at(-1, 0)].1, TileSet::EMPTY);
}
