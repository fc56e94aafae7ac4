//! Numbers cells row by row from the top left, in one pass and with no sorting.

use super::board::Board;
use super::cell::{Axis, Cell};
use crate::bits::set_bits;

/// The smallest rectangle that holds a board's tiles and the cells beside them. Its sides are
/// under 128.
#[derive(Clone, Copy)]
pub struct Frame {
    corner: Cell,
    height: usize,
}

impl Frame {
    #[inline(always)]
    pub fn of(board: &Board) -> Self {
        let first = board.laid().first().map_or(Cell::ORIGIN, |laid| laid.cell).0;
        let cells = board.laid().iter().map(|laid| laid.cell.0);
        let (top, bottom, left) = cells
            .fold((first, first, first as u8), |(top, bottom, left), cell| {
                (top.min(cell), bottom.max(cell), left.min(cell as u8))
            });
        let corner =
            Cell(top & 0xff00 | u16::from(left)).behind(Axis::Across, 1).behind(Axis::Down, 1);
        Self { corner, height: usize::from((bottom >> 8) - (top >> 8)) + 3 }
    }

    /// The column and the row.
    #[inline(always)]
    pub fn place(self, cell: Cell) -> [i16; 2] {
        cell.0.wrapping_sub(self.corner.0).to_le_bytes().map(i16::from)
    }

    /// A cell's word and bit in a bitboard that has two words a row.
    #[inline(always)]
    fn bit(self, cell: Cell) -> (usize, u64) {
        let offset = usize::from(cell.0.wrapping_sub(self.corner.0));
        ((offset >> 7 | offset >> 6 & 1) % WORDS, 1 << (offset % 64))
    }
}

const WORDS: usize = 256;

pub struct Ranking {
    frame: Frame,
    words: [u64; WORDS],
    /// By word, the cells in the words before it.
    before: [u8; WORDS],
}

impl Ranking {
    pub const fn new(frame: Frame) -> Self {
        Self { frame, words: [0; _], before: [0; _] }
    }

    /// Ranks these cells, and forgets any others.
    #[inline(always)]
    pub fn fill(&mut self, cells: impl Iterator<Item = Cell>) {
        let words = (2 * self.frame.height).min(WORDS);
        self.words[..words].fill(0);
        cells.map(|cell| self.frame.bit(cell)).for_each(|(word, bit)| self.words[word] |= bit);
        let mut count = 0;
        for (before, word) in self.before.iter_mut().zip(&self.words[..words]) {
            *before = count;
            count += word.count_ones() as u8;
        }
    }

    #[inline(always)]
    pub fn rank(&self, cell: Cell) -> usize {
        let (word, bit) = self.frame.bit(cell);
        usize::from(self.before[word]) + (self.words[word] & (bit - 1)).count_ones() as usize
    }

    /// The cell of this rank.
    #[inline(always)]
    pub fn cell(&self, rank: usize) -> Option<Cell> {
        let before = &self.before[..(2 * self.frame.height).min(WORDS)];
        let word = before.partition_point(|&count| usize::from(count) <= rank) - 1;
        let bit = set_bits(self.words[word]).nth(rank - usize::from(before[word]))?;
        Some(
            self.frame
                .corner
                .ahead(Axis::Down, word / 2)
                .ahead(Axis::Across, 64 * (word % 2) + bit),
        )
    }
}
