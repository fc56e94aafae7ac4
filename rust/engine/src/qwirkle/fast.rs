//! Moves judged without search.

use super::moves::Move;
use super::table::Table;
use super::tiles::Tiles;

/// A legal move's points, less a point for each second copy that it keeps.
pub fn evaluate(_table: &mut Table, hand: Tiles, legal: Move) -> f32 {
    let kept = hand.without(legal.tiles());
    legal.score() as f32 - (kept.len() - kept.kinds().len()) as f32
}

/// Every move with its worth, best first.
pub fn ranked(table: &mut Table, hand: Tiles) -> Vec<(Move, f32)> {
    let mut ranked: Vec<_> =
        table.moves(hand).into_iter().map(|m| (m, evaluate(table, hand, m))).collect();
    ranked.sort_by(|one, other| other.1.total_cmp(&one.1));
    ranked
}
