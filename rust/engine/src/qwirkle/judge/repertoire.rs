//! What each part of a hand can score.

use crate::bits::set_bits;
use crate::qwirkle::board::{Board, Slot};
use crate::qwirkle::moves::Play;
use crate::qwirkle::run::FULL;
use crate::qwirkle::tile::TileSet;

/// Some of the kinds of one hand: a bit for each, in tile order.
pub type Part = usize;
pub const PARTS: usize = 1 << FULL;
const _: () = assert!(PARTS == u64::BITS as usize, "a word has a bit for each part");

/// By part, a bit for each part that lies within it.
const WITHIN: [u64; PARTS] = {
    let mut table = [1; PARTS];
    let mut part: Part = 1;
    while part < PARTS {
        let lowest = 1 << part.trailing_zeros();
        table[part] = table[part - lowest] | table[part - lowest] << lowest;
        part += 1;
    }
    table
};

/// A play in brief. One of more points compares as greater. Its cell breaks a tie before its
/// anchor can, because the numbers of the slots depend on how the board came about.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Brief(u64);

impl Brief {
    /// No points and no tiles, on a slot that admits nothing.
    pub const NONE: Self = Self(Slot::TAKEN.0 as u64);

    pub fn points(self) -> usize {
        (self.0 >> 32) as usize
    }

    pub fn part(self) -> Part {
        (self.0 >> 24) as usize % PARTS
    }

    pub fn anchor(self) -> Slot {
        Slot(self.0 as u8)
    }
}

/// The best play of each part of a hand.
pub struct Repertoire {
    /// By a tile's code in a row.
    bits: [u8; 64],
    best: [Brief; PARTS],
    /// A bit for each part that has a play.
    playable: u64,
}

impl Repertoire {
    #[inline(always)]
    pub fn new(kinds: TileSet) -> Self {
        let mut bits = [0; 64];
        kinds.enumerate().for_each(|(bit, tile)| bits[(tile.index() + 1) % 64] = 1 << bit);
        Self { bits, best: [Brief::NONE; _], playable: 0 }
    }

    #[inline(always)]
    pub fn part_of(&self, kinds: TileSet) -> Part {
        kinds.fold(0, |part, tile| part | usize::from(self.bits[(tile.index() + 1) % 64]))
    }

    #[inline(always)]
    pub fn add(&mut self, board: &Board, anchor: Slot, play: Play) -> Brief {
        let part = play.row().codes().into_iter().fold(0, |part, code| part | self.bits[code]);
        let place = u64::from(board.cell(anchor).0) << 8 | u64::from(anchor.0);
        let brief = Brief(u64::from(play.score()) << 32 | u64::from(part) << 24 | place);
        self.best[brief.part()] = self.best[brief.part()].max(brief);
        self.playable |= 1 << brief.part();
        brief
    }

    /// The best play of each part that lies within `part` and has one.
    #[inline(always)]
    pub fn within(&self, part: Part) -> impl Iterator<Item = Brief> {
        set_bits(self.playable & WITHIN[part % PARTS]).map(|part| self.best[part % PARTS])
    }

    /// The best play that lays only tiles of `part`.
    #[inline(always)]
    pub fn best(&self, part: Part) -> Brief {
        self.within(part).fold(Brief::NONE, Brief::max)
    }
}
