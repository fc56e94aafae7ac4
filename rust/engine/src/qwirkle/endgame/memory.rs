//! The solver's transposition table: of fixed size, and shared by its threads.

use std::sync::Mutex;

use super::found::Found;

/// What a search of a position found.
#[derive(Clone, Copy, Debug)]
pub struct Memo {
    pub key: u64,
    pub found: Found,
    /// Or else its value is a ceiling.
    pub is_floor: bool,
    /// The turns searched.
    pub depth: u8,
}

impl Memo {
    /// Whether this answers a search of `depth` turns for `goal`.
    pub fn settles(&self, depth: u8, goal: i32) -> bool {
        (self.found.is_proven || self.depth >= depth) && self.is_floor == (self.found.value >= goal)
    }
}

/// A thread never waits for an entry: one that is busy counts as missing.
pub struct Memory(Vec<Mutex<Option<Memo>>>);

impl Memory {
    /// 5 MB. Four times as many spare 15% of the nodes, and take longer than that to clear.
    const MOST_ENTRIES: u64 = 1 << 16;

    /// Clearing a large table would take longer than a short search.
    pub fn for_nodes(nodes: u64) -> Self {
        let entries = (nodes / 8).clamp(1 << 10, Self::MOST_ENTRIES).next_power_of_two();
        Self((0..entries).map(|_| Mutex::default()).collect())
    }

    #[inline(always)]
    pub fn get(&self, key: u64) -> Option<Memo> {
        self.entry(key).try_lock().ok()?.filter(|memo| memo.key == key)
    }

    #[inline(always)]
    pub fn put(&self, memo: Memo) {
        if let Ok(mut entry) = self.entry(memo.key).try_lock() {
            *entry = Some(memo);
        }
    }

    fn entry(&self, key: u64) -> &Mutex<Option<Memo>> {
        &self.0[key as usize & (self.0.len() - 1)]
    }
}
