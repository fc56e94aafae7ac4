//! Qwirkle's bots that do not search.

use super::casual::Eye;
use super::judge::{Judge, SHIPPED};
use super::moves::{Move, Trade};
use super::table::Table;
use super::tiles::Tiles;
use crate::policy::Policy;
use crate::random::Rng;

/// The move for the mover's hand in a game that is not over. The table is scratch space, and is
/// left as it was. The same seed, table and hand give the same move.
pub fn choose(policy: Policy, table: &mut Table, hand: Tiles, seed: u64) -> Move {
    let seen_with = |eye: Eye| eye.best_seen(table, hand, turn_rng(table, seed).bits());
    let chosen = match policy {
        Policy::Random => turn_rng(table, seed).pick(&table.plays(hand)),
        Policy::Easy => seen_with(Eye::EASY).map(Move::Play),
        Policy::Medium => seen_with(Eye::MEDIUM).map(Move::Play),
        Policy::Greedy => table.best_play(hand).map(Move::Play),
        Policy::Fast => Some(Judge::new(&SHIPPED, table.tally.players).choose(table, hand)),
    };
    chosen.unwrap_or_else(|| trade_all(table, hand))
}

/// No two turns of a game have laid as many tiles and been idle as long.
fn turn_rng(table: &Table, seed: u64) -> Rng {
    Rng::new(seed, "turn", (table.board.laid().len() << 8 | table.tally.idle) as u64)
}

/// The first move in the documented order of a hand that has no play.
fn trade_all(table: &Table, hand: Tiles) -> Move {
    match table.trade_limit() {
        0 => Move::Pass,
        limit => Move::Trade(Trade::new(hand.iter().take(limit))),
    }
}
