//! Moves, packed so that comparing them gives the documented order.

use std::fmt;

use super::cell::{Axis, Cell};
use super::run::FULL;
use super::tile::{Tile, TileSet};
use super::tiles::Tiles;

/// Plays sort before trades, and those before the pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    Play(Play),
    Trade(Trade),
    Pass,
}

impl Move {
    pub fn score(self) -> u32 {
        match self {
            Self::Play(play) => play.score(),
            Self::Trade(_) | Self::Pass => 0,
        }
    }

    pub fn as_play(self) -> Option<Play> {
        if let Self::Play(play) = self { Some(play) } else { None }
    }

    /// The tiles that leave the hand.
    pub fn tiles(self) -> Tiles {
        match self {
            Self::Play(play) => Tiles::one_of_each(play.kinds()),
            Self::Trade(trade) => trade.tiles().collect(),
            Self::Pass => Tiles::NONE,
        }
    }
}

/// Six places, each empty or with a tile. The first is the most significant.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Row(u64);

const _: () = assert!(Tile::KINDS < 1 << Row::PLACE_BITS, "a place holds a tile, or none");
const _: () =
    assert!(Play::SCORE_SHIFT + (Play::SCORE_LIMIT.ilog2() as usize) < 64, "a play is one word");

impl Row {
    const PLACE_BITS: usize = 6;
    const BITS: usize = FULL * Self::PLACE_BITS;

    /// Fills an empty place.
    pub const fn with(self, place: usize, tile: Tile) -> Self {
        Self(self.0 | (tile.index() as u64 + 1) << ((FULL - 1 - place) * Self::PLACE_BITS))
    }

    /// Moves every tile along a place, and puts `tile` first.
    pub const fn after(self, tile: Tile) -> Self {
        Self(self.0 >> Self::PLACE_BITS).with(0, tile)
    }

    /// Exchanges the tiles of two places.
    pub const fn swapped(self, one: usize, other: usize) -> Self {
        let [one, other] =
            [(FULL - 1 - one) * Self::PLACE_BITS, (FULL - 1 - other) * Self::PLACE_BITS];
        let difference = (self.0 >> one ^ self.0 >> other) & 0x3f;
        Self(self.0 ^ difference << one ^ difference << other)
    }

    /// For each place, last first: 0 if it is empty, and otherwise its tile's index plus 1.
    pub fn codes(self) -> [usize; FULL] {
        std::array::from_fn(|place| (self.0 >> (place * Self::PLACE_BITS)) as usize & 0x3f)
    }

    /// Each tile with its place.
    pub fn tiles(self) -> impl Iterator<Item = (usize, Tile)> {
        // With the first place in the top bits, a shift moves on to the next.
        let (mut rest, mut next) = (self.0 << (64 - Self::BITS), 0);
        std::iter::from_fn(move || {
            while rest != 0 {
                let (place, code) = (next, rest >> (64 - Self::PLACE_BITS));
                (rest, next) = (rest << Self::PLACE_BITS, next + 1);
                if code != 0 {
                    return Some((place, Tile::from_index(code as u8 - 1)));
                }
            }
            None
        })
    }
}

/// Tiles on cells. From the top bit down: the score inverted, the first cell, the axis and the
/// tiles, so the least play is the best. A lone tile counts as lying across.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Play(pub(super) u64);

impl Play {
    const CELL_SHIFT: usize = Row::BITS + 1;
    const SCORE_SHIFT: usize = Self::CELL_SHIFT + 16;
    /// No play scores more than seven Qwirkles and going out, 90.
    const SCORE_LIMIT: u32 = 127;
    /// Sorts after every real play.
    pub(super) const NONE: Self = Self::new(0, Cell::ORIGIN, Axis::Across, Row(0));

    pub const fn new(score: u32, first: Cell, axis: Axis, row: Row) -> Self {
        Self(
            ((Self::SCORE_LIMIT - score) as u64) << Self::SCORE_SHIFT
                | (first.0 as u64) << Self::CELL_SHIFT
                | (axis as u64) << Row::BITS
                | row.0,
        )
    }

    pub const fn score(self) -> u32 {
        Self::SCORE_LIMIT - (self.0 >> Self::SCORE_SHIFT) as u32
    }

    pub const fn first(self) -> Cell {
        Cell((self.0 >> Self::CELL_SHIFT) as u16)
    }

    pub const fn axis(self) -> Axis {
        Axis::BOTH[(self.0 >> Row::BITS & 1) as usize]
    }

    pub const fn row(self) -> Row {
        Row(self.0 & ((1 << Row::BITS) - 1))
    }

    /// The tiles, which all differ.
    pub fn kinds(self) -> TileSet {
        // An empty place sets bit 0, which is shifted out.
        TileSet(self.row().codes().into_iter().fold(0, |kinds, code| kinds | 1 << code) >> 1)
    }

    /// The tiles and their cells, from the top left.
    pub fn placements(self) -> impl Iterator<Item = (Tile, Cell)> {
        self.row().tiles().map(move |(place, tile)| (tile, self.first().ahead(self.axis(), place)))
    }
}

impl fmt::Debug for Play {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (tile, cell) in self.placements() {
            let point = cell.point(Default::default());
            write!(f, "{tile:?}@{},{} ", point.x, point.y)?;
        }
        write!(f, "= {}", self.score())
    }
}

/// Tiles to give up. Trades of more tiles sort first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Trade(u64);

impl Trade {
    pub(super) const NOTHING: Self = Self((FULL as u64) << Row::BITS);

    /// A trade of one to six tiles, which come in tile order.
    pub fn new(tiles: impl IntoIterator<Item = Tile>) -> Self {
        tiles.into_iter().fold(Self::NOTHING, Self::with)
    }

    /// Adds a tile that sorts before none of the others.
    pub(super) const fn with(self, tile: Tile) -> Self {
        Self(Row(self.0).with(self.size(), tile).0 - (1 << Row::BITS))
    }

    pub const fn size(self) -> usize {
        FULL - (self.0 >> Row::BITS) as usize
    }

    pub fn tiles(self) -> impl Iterator<Item = Tile> {
        Row(self.0 & ((1 << Row::BITS) - 1)).tiles().map(|(_, tile)| tile)
    }
}

impl fmt::Debug for Trade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.tiles()).finish()
    }
}
