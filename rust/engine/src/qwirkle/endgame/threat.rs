//! A play with which the other player is about to go out.

use crate::qwirkle::board::Board;
use crate::qwirkle::cell::{Cell, DIRECTIONS};
use crate::qwirkle::moves::Play;

/// A move that neither goes out nor disturbs the threat is worth at most its points less the
/// threat's. That bound spares the solver most of its leaves.
pub struct Threat {
    pub points: i32,
    /// The cells where a tile could change the play, hashed. A false match only costs a search.
    sensitive: [u64; 8],
}

impl Threat {
    pub fn new(board: &Board, play: Play) -> Self {
        let mut sensitive = [0; 8];
        for (_, cell) in play.placements() {
            let past = |axis, side| board.side(board.slot(cell), axis, side).len() + 1;
            let ends = DIRECTIONS.map(|(axis, side)| side.walk(cell, axis, past(axis, side)));
            for (word, bit) in ends.into_iter().chain([cell]).map(place) {
                sensitive[word] |= bit;
            }
        }
        Self { points: play.score() as i32, sensitive }
    }

    pub fn survives(&self, play: Play) -> bool {
        play.placements()
            .map(|(_, cell)| place(cell))
            .all(|(word, bit)| self.sensitive[word] & bit == 0)
    }
}

fn place(cell: Cell) -> (usize, u64) {
    let [y, x] = cell.0.to_be_bytes().map(usize::from);
    let index = (x + 23 * y) % 512;
    (index / 64, 1 << (index % 64))
}
