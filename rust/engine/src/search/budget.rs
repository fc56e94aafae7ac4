//! How much a search may do, and how it is watched and stopped.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    Time(Duration),
    /// In all. With a count, the result is the same on any machine and any number of threads.
    Rollouts(u64),
}

impl Effort {
    /// The rollouts that this buys, roughly, if one takes `each`.
    pub fn in_rollouts(self, each: Duration, threads: usize) -> u64 {
        match self {
            Self::Time(time) => (time.div_duration_f64(each) * threads as f64) as u64,
            Self::Rollouts(count) => count,
        }
    }
}

/// What a running search shares with whoever watches it.
#[derive(Debug, Default)]
pub struct Control {
    stopped: Arc<AtomicBool>,
    rollouts: AtomicU64,
}

impl Control {
    /// Makes the search return soon, with what it has.
    pub fn stop(&self) {
        self.stopped.store(true, Relaxed);
    }

    pub fn is_stopped(&self) -> bool {
        self.stopped.load(Relaxed)
    }
}

/// The terms of one search. Its clock starts when it is made.
#[derive(Debug)]
pub struct Budget {
    pub effort: Effort,
    pub threads: usize,
    pub seed: u64,
    pub control: Control,
    started: Instant,
}

impl Budget {
    /// More threads than this would cost memory and gain nothing.
    pub const MAX_THREADS: usize = 256;

    pub fn new(effort: Effort, threads: usize, seed: u64) -> Self {
        let threads = threads.clamp(1, Self::MAX_THREADS);
        Self { effort, threads, seed, control: Control::default(), started: Instant::now() }
    }

    /// Lets a flag that many searches share stop this one.
    pub fn stopped_by(mut self, flag: &Arc<AtomicBool>) -> Self {
        self.control.stopped = flag.clone();
        self
    }

    /// The share of the effort that is spent, which may pass 1.
    pub fn spent(&self) -> f64 {
        match self.effort {
            Effort::Time(time) => {
                self.started.elapsed().div_duration_f64(time.max(Duration::from_nanos(1)))
            }
            Effort::Rollouts(count) => {
                self.control.rollouts.load(Relaxed) as f64 / count.max(1) as f64
            }
        }
    }

    pub(crate) fn charge(&self, rollouts: u64) {
        self.control.rollouts.fetch_add(rollouts, Relaxed);
    }
}
