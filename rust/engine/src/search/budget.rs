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

/// Tells the time since a search began.
type Clock = Arc<dyn Fn() -> Duration + Send + Sync>;

/// The terms of one search.
pub struct Budget {
    pub effort: Effort,
    pub threads: usize,
    pub seed: u64,
    pub control: Control,
    clock: Clock,
}

impl Budget {
    /// More threads than this would cost memory and gain nothing.
    pub const MAX_THREADS: usize = 256;

    /// On the wall clock, which starts now.
    pub fn new(effort: Effort, threads: usize, seed: u64) -> Self {
        let started = Instant::now();
        Self::on_clock(effort, threads, seed, Arc::new(move || started.elapsed()))
    }

    pub fn on_clock(effort: Effort, threads: usize, seed: u64, clock: Clock) -> Self {
        let threads = threads.clamp(1, Self::MAX_THREADS);
        Self { effort, threads, seed, control: Control::default(), clock }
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
                (self.clock)().div_duration_f64(time.max(Duration::from_nanos(1)))
            }
            Effort::Rollouts(count) => {
                self.control.rollouts.load(Relaxed) as f64 / count.max(1) as f64
            }
        }
    }

    pub fn is_spent(&self) -> bool {
        self.control.is_stopped() || self.spent() >= 1.0
    }

    /// Spends one of `parts` of this budget on `work`, but no less than the `least` of its kind.
    pub fn spend_part<R>(
        &self,
        parts: u32,
        least: (Duration, u64),
        work: impl FnOnce(&Self) -> R,
    ) -> R {
        let effort = match self.effort {
            Effort::Time(time) => Effort::Time((time / parts).max(least.0).min(time)),
            Effort::Rollouts(count) => {
                Effort::Rollouts((count / u64::from(parts)).max(least.1).min(count))
            }
        };
        let clock = self.clock.clone();
        let part = Self::on_clock(effort, self.threads, self.seed, clock)
            .stopped_by(&self.control.stopped);
        let result = work(&part);
        if let Effort::Rollouts(count) = effort {
            self.charge(count);
        }
        result
    }

    pub(crate) fn charge(&self, rollouts: u64) {
        self.control.rollouts.fetch_add(rollouts, Relaxed);
    }
}
