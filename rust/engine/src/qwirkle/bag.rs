//! The tiles that are left to draw.

use arrayvec::ArrayVec;

use super::tile::Tile;
use super::tiles::Tiles;
use crate::random::Rng;

/// It is never shuffled: each draw picks at random, so a short rollout pays only for its draws.
#[derive(Clone, Debug)]
pub struct Bag(ArrayVec<Tile, { Tiles::IN_GAME }>);

impl Bag {
    pub fn new(tiles: Tiles) -> Self {
        let mut bag = ArrayVec::new();
        tiles.layers().into_iter().for_each(|layer| bag.extend(layer));
        Self(bag)
    }

    pub fn tiles(&self) -> Tiles {
        self.0.iter().copied().collect()
    }

    pub fn put_back(&mut self, tile: Tile) {
        self.0.push(tile);
    }

    /// The bag must not be empty.
    pub fn draw(&mut self, rng: &mut Rng) -> Tile {
        self.0.swap_remove(rng.below(self.0.len()))
    }

    pub fn draw_hand(&mut self, size: usize, rng: &mut Rng) -> Tiles {
        (0..size).map(|_| self.draw(rng)).collect()
    }

    /// Draws one of `wanted`, which the bag must hold, and takes it off that list. If an ordinary
    /// draw would give a wanted tile, this is that draw: a replayed game goes on as it would have.
    pub fn draw_from(&mut self, wanted: &mut Tiles, rng: &mut Rng) -> Tile {
        let start = rng.below(self.0.len());
        let mut indexes = (start..self.0.len()).chain(0..start);
        let index = indexes.find(|&index| wanted.kinds().contains(self.0[index]));
        let tile = self.0.swap_remove(index.expect("the bag holds the wanted tiles"));
        wanted.remove(tile);
        tile
    }
}
