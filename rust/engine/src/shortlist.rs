//! The best few of many moves.

use arrayvec::ArrayVec;

use crate::net::Worth;

/// Up to `N` items, best first. Of equal worths the lesser item wins, so the order in which they
/// are offered does not matter.
pub struct Shortlist<T, const N: usize>(ArrayVec<(T, Worth), N>);

impl<T: Copy + Ord, const N: usize> Shortlist<T, N> {
    pub const fn new() -> Self {
        Self(ArrayVec::new_const())
    }

    #[inline]
    pub fn offer(&mut self, item: T, worth: Worth) {
        let beats = |&(other, its_worth): &(T, Worth)| (worth, other) > (its_worth, item);
        if !self.0.is_full() {
            self.0.push((item, worth));
        } else if worth < self.0[N - 1].1 || !beats(&self.0[N - 1]) {
            return;
        }
        let mut place = self.0.len() - 1;
        while place > 0 && beats(&self.0[place - 1]) {
            self.0[place] = self.0[place - 1];
            place -= 1;
        }
        self.0[place] = (item, worth);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The best item and its worth. Something must have been offered.
    pub fn first(&self) -> (T, Worth) {
        self.0[0]
    }

    /// The items worth at least `least`, best first.
    pub fn down_to(&self, least: Worth) -> impl Iterator<Item = T> {
        self.0.iter().take_while(move |&&(_, worth)| worth >= least).map(|&(item, _)| item)
    }
}

impl<T: Copy + Ord, const N: usize> Default for Shortlist<T, N> {
    fn default() -> Self {
        Self::new()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keeps_the_best_and_breaks_ties_by_item() {
        let mut shortlist = Shortlist::<_, 3>::new();
        for (item, worth) in [('e', 1), ('d', 5), ('c', 3), ('f', 9), ('b', 3), ('g', 3)] {
            shortlist.offer(item, worth);
        }
        assert_eq!(shortlist.down_to(0).collect::<String>(), "fdb");
        assert_eq!(shortlist.down_to(5).collect::<String>(), "fd");
    }
}
