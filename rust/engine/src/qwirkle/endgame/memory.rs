//! The solver's transposition table: of fixed size, and shared by its threads without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::qwirkle::moves::Play;

/// What a search of a position found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Memo {
    pub value: i32,
    pub is_floor: bool,
    pub is_ceiling: bool,
    /// The turns searched.
    pub depth: u8,
    pub best: Play,
}

/// An entry is two words. The first holds the key's top bits and is masked with the second, so an
/// entry that two threads wrote at once matches no key.
pub struct Memory(Vec<[AtomicU64; 2]>);

impl Memory {
    /// 64 MB.
    const MOST_ENTRIES: u64 = 1 << 22;
    const KEY: u64 = !0 << 24;

    /// Clearing a large table would take longer than a short search.
    pub fn for_nodes(nodes: u64) -> Self {
        let entries = (nodes / 8).clamp(1 << 10, Self::MOST_ENTRIES).next_power_of_two();
        Self((0..entries).map(|_| Default::default()).collect())
    }

    pub fn get(&self, key: u64) -> Option<Memo> {
        let [masked, best] = self.entry(key).each_ref().map(|word| word.load(Relaxed));
        let facts = masked ^ mask(best);
        ((facts ^ key) & Self::KEY == 0).then(|| Memo {
            value: (facts as i16).into(),
            is_floor: facts >> 16 & 1 == 1,
            is_ceiling: facts >> 17 & 1 == 1,
            depth: (facts >> 18) as u8 & 0x3f,
            best: Play(best),
        })
    }

    pub fn put(&self, key: u64, memo: Memo) {
        let facts = key & Self::KEY
            | u64::from(memo.depth) << 18
            | u64::from(memo.is_ceiling) << 17
            | u64::from(memo.is_floor) << 16
            | u64::from(memo.value as u16);
        let [masked, best] = self.entry(key);
        masked.store(facts ^ mask(memo.best.0), Relaxed);
        best.store(memo.best.0, Relaxed);
    }

    fn entry(&self, key: u64) -> &[AtomicU64; 2] {
        &self.0[key as usize & (self.0.len() - 1)]
    }
}

fn mask(word: u64) -> u64 {
    crate::bits::mix(word)
}
