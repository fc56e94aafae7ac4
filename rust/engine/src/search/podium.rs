//! Which moves a search reports: the best of each of the best few ideas, and the pinned.

use std::collections::HashSet;

use super::race::Entry;

pub struct Podium {
    top: usize,
    ideas: HashSet<usize>,
}

impl Podium {
    pub fn new(top: usize) -> Self {
        Self { top, ideas: HashSet::new() }
    }

    /// Whether to report `entry`. All must be offered, best first.
    pub fn admits<M>(&mut self, entry: &Entry<M>) -> bool {
        (self.ideas.len() < self.top && self.ideas.insert(entry.idea)) || entry.is_pinned
    }

    /// The value that `entry` must beat to be reported, if any. `rivals` come best first.
    pub fn bar<'a, M: 'a, V>(
        top: usize,
        entry: &Entry<M>,
        mut rivals: impl Iterator<Item = (&'a Entry<M>, V)>,
    ) -> Option<V> {
        if entry.is_pinned {
            return None;
        }
        let mut podium = Self::new(top);
        let blocker = rivals.find(|(rival, _)| {
            podium.admits(rival);
            rival.idea == entry.idea || podium.ideas.len() == top
        });
        blocker.map(|(_, value)| value)
    }
}
