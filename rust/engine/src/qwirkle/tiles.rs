//! Collections of tiles, with up to three copies of a kind.

use std::fmt;

use super::tile::{Tile, TileSet};

/// A hand, a bag or the tiles not yet laid. Layer `n` holds the kinds with more than `n` copies.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Tiles([TileSet; Tiles::COPIES]);

impl Tiles {
    pub const COPIES: usize = 3;
    pub const IN_GAME: usize = Self::COPIES * Tile::KINDS;
    pub const NONE: Self = Self([TileSet::EMPTY; Self::COPIES]);
    pub const ALL: Self = Self([TileSet::ALL; Self::COPIES]);

    pub const fn one_of_each(kinds: TileSet) -> Self {
        Self([kinds, TileSet::EMPTY, TileSet::EMPTY])
    }

    /// Fails with the first tile that `self` has too few of.
    pub fn take(mut self, tiles: impl IntoIterator<Item = Tile>) -> Result<Self, Tile> {
        for tile in tiles {
            if !self.kinds().contains(tile) {
                return Err(tile);
            }
            self.remove(tile);
        }
        Ok(self)
    }

    pub const fn kinds(self) -> TileSet {
        self.0[0]
    }

    /// The kinds with at least one, two and three copies.
    pub const fn layers(self) -> [TileSet; Self::COPIES] {
        self.0
    }

    pub const fn is_empty(self) -> bool {
        self.kinds().is_empty()
    }

    /// Whether these tiles could all lie in one line.
    pub fn is_set(self) -> bool {
        let [mut kinds, copies, _] = self.0;
        copies.is_empty()
            && kinds.next().is_some_and(|first| {
                first.families().iter().any(|&family| (kinds - family).is_empty())
            })
    }

    pub fn len(self) -> usize {
        self.count(TileSet::ALL)
    }

    /// How many of these tiles are of one of `kinds`.
    pub fn count(self, kinds: TileSet) -> usize {
        self.0.iter().map(|&layer| (layer & kinds).len()).sum()
    }

    pub fn insert(&mut self, tile: Tile) {
        self.insert_each(tile.alone());
    }

    pub fn remove(&mut self, tile: Tile) {
        self.remove_each(tile.alone());
    }

    /// Adds a copy of each of `kinds`.
    pub fn insert_each(&mut self, kinds: TileSet) {
        let [one, two, three] = self.0;
        debug_assert!(!three.meets(kinds));
        self.0 = [one | kinds, two | (one & kinds), three | (two & kinds)];
    }

    /// Removes a copy of each of `kinds`.
    pub fn remove_each(&mut self, kinds: TileSet) {
        let [one, two, three] = self.0;
        debug_assert!((kinds - one).is_empty());
        self.0 = [one - (kinds - two), two - (kinds - three), three - kinds];
    }

    /// These tiles less `part`, which they must include.
    pub fn without(mut self, part: Self) -> Self {
        part.0.into_iter().for_each(|layer| self.remove_each(layer));
        self
    }

    /// Those of these tiles that are of one of `kinds`.
    pub fn only(self, kinds: TileSet) -> Self {
        Self(self.0.map(|layer| layer & kinds))
    }

    /// Every copy, in tile order.
    pub fn iter(self) -> impl Iterator<Item = Tile> {
        let mut rest = self;
        std::iter::from_fn(move || rest.kinds().next().inspect(|&tile| rest.remove(tile)))
    }
}

/// The tiles must hold no fourth copy; [`Tiles::take`] from [`Tiles::ALL`] checks that.
impl FromIterator<Tile> for Tiles {
    fn from_iter<I: IntoIterator<Item = Tile>>(tiles: I) -> Self {
        let mut all = Self::NONE;
        tiles.into_iter().for_each(|tile| all.insert(tile));
        all
    }
}

impl fmt::Debug for Tiles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
