//! Search that knows no game: budgets, threads, and a race between moves on shared deals.

mod budget;
mod estimate;
mod podium;
mod race;

pub use budget::{Budget, Control, Effort};
pub use estimate::{Estimate, Outcome};
pub use podium::Podium;
pub use race::{Entry, Racing, Simulation, race};

use crate::weights::Weights;

/// All that a search depends on, other than its position. Each game has settings of its own.
#[derive(Clone, Copy)]
pub struct Searcher<'a, Settings> {
    pub weights: &'a Weights,
    pub settings: Settings,
    pub budget: &'a Budget,
}

/// Runs `work` on each of `workers`, the first on this thread, and returns the results in order.
pub(crate) fn in_parallel<W: Send, R: Send>(
    workers: &mut [W],
    work: impl Fn(&mut W) -> R + Sync,
) -> Vec<R> {
    let Some((first, others)) = workers.split_first_mut() else { return Vec::new() };
    std::thread::scope(|scope| {
        // Workers share one queue, so a thread that the system refuses is merely missed.
        let spawn = |worker| std::thread::Builder::new().spawn_scoped(scope, || work(worker)).ok();
        let threads: Vec<_> = others.iter_mut().filter_map(spawn).collect();
        let joined = threads
            .into_iter()
            .map(|thread| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
        std::iter::once(work(first)).chain(joined).collect()
    })
}
