//! Relevance zones: the cells on which a proof depends.

use std::ops::BitOr;

use crate::qwirkle::board::Board;
use crate::qwirkle::cell::{Cell, DIRECTIONS};
use crate::qwirkle::moves::Play;

/// Cells, on a grid that wraps round at 16. A false match only costs a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Zone([u64; 4]);

impl Zone {
    pub const NOWHERE: Self = Self([0; _]);
    pub const EVERYWHERE: Self = Self([!0; _]);

    /// Where a tile would change a play: on its cells, and at the ends of its lines.
    #[inline(always)]
    pub fn of(board: &Board, play: Play) -> Self {
        let mut zone = Self::NOWHERE;
        let mut add = |(word, bit): (usize, u64)| zone.0[word] |= bit;
        for (_, cell) in play.placements() {
            add(place(cell));
            for (axis, side) in DIRECTIONS {
                let past = board.side(board.slot(cell), axis, side).len() + 1;
                add(place(side.walk(cell, axis, past)));
            }
        }
        zone
    }

    #[inline(always)]
    pub fn meets(&self, play: Play) -> bool {
        let mut common = 0;
        for (_, cell) in play.placements() {
            let (word, bit) = place(cell);
            common |= self.0[word] & bit;
        }
        common != 0
    }
}

impl BitOr for Zone {
    type Output = Self;

    #[inline(always)]
    fn bitor(mut self, other: Self) -> Self {
        self.0.iter_mut().zip(other.0).for_each(|(own, more)| *own |= more);
        self
    }
}

#[inline(always)]
fn place(cell: Cell) -> (usize, u64) {
    let [y, x] = cell.0.to_be_bytes().map(usize::from);
    (y % 4, 1 << (y / 4 % 4 * 16 + x % 16))
}
