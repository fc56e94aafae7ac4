//! Tiles, and sets of their 36 kinds.

use std::fmt;
use std::ops::{BitAnd, BitOr, Sub};

/// A kind of tile: `6 * colour + shape`.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile(u8);

impl Tile {
    pub const KINDS: usize = 36;

    pub const fn new(index: u8) -> Option<Self> {
        if (index as usize) < Self::KINDS { Some(Self(index)) } else { None }
    }

    /// For an index that came from a tile.
    pub(super) const fn from_index(index: u8) -> Self {
        debug_assert!((index as usize) < Self::KINDS);
        Self(index)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn colour(self) -> usize {
        self.index() / 6
    }

    pub const fn shape(self) -> usize {
        self.index() % 6
    }

    pub const fn alone(self) -> TileSet {
        TileSet(1 << self.0)
    }

    /// The tiles of this colour, and those of this shape.
    pub const fn families(self) -> [TileSet; 2] {
        FAMILIES_BY_TILE[self.index() % 64]
    }

    /// The tiles that may share a line with this one.
    pub const fn partners(self) -> TileSet {
        // The colour and the shape overlap in this tile alone, so XOR drops its copies.
        let [colour, shape] = self.families();
        TileSet(colour.0 ^ shape.0)
    }

    /// The tiles that sort before this one.
    pub const fn earlier(self) -> TileSet {
        TileSet(self.alone().0 - 1)
    }

    /// The tiles that sort after this one.
    pub const fn later(self) -> TileSet {
        TileSet(TileSet::ALL.0 & (!1 << self.0))
    }
}

static FAMILIES_BY_TILE: [[TileSet; 2]; 64] = {
    let mut table = [[TileSet::EMPTY; 2]; 64];
    let mut index = 0;
    while index < Tile::KINDS {
        table[index] = [TileSet::of_colour(index / 6), TileSet::of_shape(index % 6)];
        index += 1;
    }
    table
};

impl fmt::Debug for Tile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", b"ROYGBP"[self.colour()] as char, b"csdxtl"[self.shape()] as char)
    }
}

/// A set of kinds, a bit each. It iterates in tile order.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct TileSet(pub(super) u64);

impl TileSet {
    pub const EMPTY: Self = Self(0);
    pub const ALL: Self = Self((1 << Tile::KINDS) - 1);

    pub const fn of_colour(colour: usize) -> Self {
        Self(0o77 << (6 * colour))
    }

    pub const fn of_shape(shape: usize) -> Self {
        Self(0o01_01_01_01_01_01 << shape)
    }

    /// The twelve sets that make a Qwirkle: the colours, then the shapes.
    pub const FAMILIES: [Self; 12] = {
        let mut families = [Self::EMPTY; 12];
        let mut index = 0;
        while index < 6 {
            families[index] = Self::of_colour(index);
            families[index + 6] = Self::of_shape(index);
            index += 1;
        }
        families
    };

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub const fn contains(self, tile: Tile) -> bool {
        self.0 & tile.alone().0 != 0
    }

    pub const fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// The most of these tiles that could form one line.
    pub fn longest_set(self) -> usize {
        Self::FAMILIES.iter().map(|&family| (self & family).len()).fold(0, usize::max)
    }
}

impl Iterator for TileSet {
    type Item = Tile;

    fn next(&mut self) -> Option<Tile> {
        (self.0 != 0).then(|| {
            let tile = Tile(self.0.trailing_zeros() as u8);
            self.0 &= self.0 - 1;
            tile
        })
    }
}

impl BitAnd for TileSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for TileSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for TileSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl fmt::Debug for TileSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(*self).finish()
    }
}
