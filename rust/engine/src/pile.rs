//! Things to draw at random: a bag of tiles, or a face-down pile of cards.

use arrayvec::ArrayVec;

use crate::random::Rng;

/// It is never shuffled: each draw picks at random, so a short rollout pays only for its draws.
#[derive(Clone, Debug)]
pub struct Pile<T, const N: usize>(ArrayVec<T, N>);

impl<T: Copy, const N: usize> Pile<T, N> {
    pub fn items(&self) -> &[T] {
        &self.0
    }

    pub fn put_back(&mut self, item: T) {
        self.0.push(item);
    }

    /// The pile must not be empty.
    pub fn draw(&mut self, rng: &mut Rng) -> T {
        self.0.swap_remove(rng.below(self.0.len()))
    }

    /// Draws an item that `is_wanted`, which the pile must hold. If an ordinary draw would give
    /// one, this is that draw, so a replayed game goes on as it would have.
    pub fn draw_wanted(&mut self, is_wanted: impl Fn(T) -> bool, rng: &mut Rng) -> T {
        let start = rng.below(self.0.len());
        let index = (start..self.0.len()).chain(0..start).find(|&index| is_wanted(self.0[index]));
        self.0.swap_remove(index.expect("the pile holds what is wanted"))
    }
}

impl<T, const N: usize> FromIterator<T> for Pile<T, N> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut pile = ArrayVec::new();
        items.into_iter().for_each(|item| pile.push(item));
        Self(pile)
    }
}
