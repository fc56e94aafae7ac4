//! The bots that do not search.

use super::casual::Eye;
use super::judge::Judge;
use super::moves::{Move, Trade};
use super::table::Table;
use super::tiles::Tiles;
use crate::random::Rng;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Policy {
    Random,
    Easy,
    Medium,
    Greedy,
    Fast,
}

impl Policy {
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "random" => Self::Random,
            "easy" => Self::Easy,
            "medium" => Self::Medium,
            "greedy" => Self::Greedy,
            "fast" => Self::Fast,
            _ => return None,
        })
    }

    /// The move for the mover's hand in a game that is not over. The table is scratch space, and
    /// is left as it was. The same seed, table and hand give the same move.
    pub fn choose(self, table: &mut Table, hand: Tiles, seed: u64) -> Move {
        let chosen = match self {
            Self::Random => turn_rng(table, seed).pick(&table.plays(hand)),
            Self::Easy | Self::Medium => {
                let eye = if self == Self::Easy { Eye::EASY } else { Eye::MEDIUM };
                eye.best_seen(table, hand, turn_rng(table, seed).bits()).map(Move::Play)
            }
            Self::Greedy => table.best_play(hand).map(Move::Play),
            Self::Fast => Some(Judge::fitted(table.tally.players).choose(table, hand)),
        };
        chosen.unwrap_or_else(|| trade_all(table, hand))
    }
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
