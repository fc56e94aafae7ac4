//! Random numbers that a seed fixes on every machine.

use std::hash::Hasher;

use rand_pcg::Pcg64Mcg;
use rand_pcg::rand_core::{Rng as _, SeedableRng};
use siphasher::sip::SipHasher13;

/// A seed for one purpose, from which `seed` cannot be worked out.
pub fn derive_seed(seed: u64, purpose: &str, index: u64) -> u64 {
    let mut hasher = SipHasher13::new_with_keys(seed, index);
    hasher.write(purpose.as_bytes());
    hasher.finish()
}

/// PCG-XSL-RR 128/64 (MCG). Its stream is stable, but `rand` does not promise that of its
/// distributions, so the few that we need are here.
#[derive(Clone, Debug)]
pub struct Rng(Pcg64Mcg);

impl Rng {
    /// The stream for the `index`th use of `seed` for `purpose`.
    pub fn new(seed: u64, purpose: &str, index: u64) -> Self {
        Self(Pcg64Mcg::seed_from_u64(derive_seed(seed, purpose, index)))
    }

    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `0..bound`. The bias, `bound / 2^64`, is too small to be worth a branch.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.bits()) * bound as u128) >> 64) as usize
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        self.shuffle_last(items, items.len());
    }

    /// Moves `count` items, picked at random, to the end, and returns them.
    pub fn shuffle_last<'a, T>(&mut self, items: &'a mut [T], count: usize) -> &'a [T] {
        let first = items.len() - count;
        for last in (first..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
        &items[first..]
    }
}

/// The seed of the draws in a position that is sampled with `seed`. A record prints it, and
/// JavaScript and jq round a number of more than 53 bits.
pub fn draws_of_sample(seed: u64) -> u64 {
    derive_seed(seed, "draws", 0) % (1 << 53)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn purposes_and_indexes_give_separate_streams() {
        let firsts = [(1, "deal", 0), (2, "deal", 0), (1, "draw", 0), (1, "deal", 1)]
            .map(|(seed, purpose, index)| Rng::new(seed, purpose, index).bits());
        assert_eq!(std::collections::HashSet::from(firsts).len(), firsts.len());
    }

    #[test]
    fn a_shuffle_puts_an_item_everywhere_equally_often() {
        let mut rng = Rng::new(0, "test", 0);
        let mut landed = [0; 4];
        for _ in 0..40_000 {
            let mut items = [0, 1, 2, 3];
            rng.shuffle(&mut items);
            landed[items[0]] += 1;
        }
        assert!(landed.iter().all(|count| (9_600..10_400).contains(count)), "{landed:?}");
    }
}
