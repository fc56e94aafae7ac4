//! Successive halving: all moves meet the same deals, and after each stage the worse half drops
//! out and leaves its time to the others.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::budget::{Budget, Effort};
use super::estimate::{Estimate, Outcome, Sums};
use super::in_parallel;
use super::podium::Podium;

/// A deal of this many moves may be cut short, for it could take longer than the whole search.
const LONG_DEAL: usize = 1024;

/// How a race weighs what it knows.
#[derive(Clone, Copy, Debug)]
pub struct Racing {
    /// How many rollouts an entry's prior is worth.
    pub prior_weight: u64,
    /// The chance to win that a point of spread counts as. Without it, a game that is all but
    /// settled would be played for the fifth decimal.
    pub spread_weight: f64,
}

/// What a game supplies: a way to guess the hidden cards or tiles, and to play on from a move.
pub trait Simulation: Sync {
    type Move: Copy + Sync;
    /// A thread's workspace, which holds its current deal.
    type World: Send;

    fn world(&self) -> Self::World;
    /// Must depend on the seed and the deal's number alone, so that any thread may make it.
    fn deal(&self, world: &mut Self::World, seed: u64, number: u64);
    /// Must leave the deal as it found it, so that every move meets the same luck.
    fn rollout(&self, world: &mut Self::World, first: Self::Move) -> Outcome;
}

#[derive(Clone, Copy, Debug)]
pub struct Entry<M> {
    pub first: M,
    /// What is expected without search.
    pub prior: Outcome,
    /// Entries with the same idea are variations, and only the best of them is reported.
    pub idea: usize,
    /// Runs to the end and is reported, however it fares.
    pub is_pinned: bool,
}

struct Runner<M> {
    entry: Entry<M>,
    sums: Sums,
    estimate: Estimate,
}

/// The best entry of each of the `top` best ideas, and the pinned ones, best first. Ties go to the
/// earlier entry.
pub fn race<S: Simulation>(
    simulation: &S,
    entries: &[Entry<S::Move>],
    top: usize,
    racing: Racing,
    budget: &Budget,
) -> Vec<(S::Move, Estimate)> {
    let estimate = |sums, entry: &Entry<_>| Estimate::new(sums, entry.prior, racing.prior_weight);
    let start = |&entry| Runner {
        entry,
        sums: Sums::default(),
        estimate: estimate(Sums::default(), &entry),
    };
    let mut runners: Vec<_> = entries.iter().map(start).collect();
    let mut worlds: Vec<_> = (0..budget.threads).map(|_| simulation.world()).collect();

    let at_risk = entries.iter().filter(|entry| !entry.is_pinned).count();
    let stages = at_risk.div_ceil(top.max(2)).next_power_of_two().ilog2() + 1;
    // A bot with no choice needs no more than a glance.
    let parts = if runners.len() == 1 && top == 1 { 32 } else { stages };
    let mut course = Course { budget, next_deal: AtomicU64::new(0), rollouts: 0 };
    for stage in 1..=stages {
        let moves: Vec<_> = runners.iter().map(|runner| runner.entry.first).collect();
        for sums in course.run(simulation, &mut worlds, &moves, stage, parts) {
            runners.iter_mut().zip(sums).for_each(|(runner, sums)| runner.sums += sums);
        }
        runners
            .iter_mut()
            .for_each(|runner| runner.estimate = estimate(runner.sums, &runner.entry));
        runners.sort_by(|one, other| one.estimate.order(&other.estimate, racing.spread_weight));
        let places = if stage == stages { 0 } else { at_risk.div_ceil(1 << stage).max(2) };
        keep_best(&mut runners, places, top);
    }
    runners.into_iter().map(|runner| (runner.entry.first, runner.estimate)).collect()
}

/// Keeps the first `places` runners, and those that would be reported.
fn keep_best<M>(runners: &mut Vec<Runner<M>>, places: usize, top: usize) {
    let (mut place, mut podium) = (0, Podium::new(top));
    runners.retain(|Runner { entry, .. }| {
        place += 1;
        podium.admits(entry) || place <= places
    });
}

struct Course<'a> {
    budget: &'a Budget,
    next_deal: AtomicU64,
    /// Those of the stages so far, where the effort is a count.
    rollouts: u64,
}

impl Course<'_> {
    /// Plays `moves` on new deals until `stage` of `parts` equal parts of the budget are spent.
    /// Returns each thread's sums.
    fn run<S: Simulation>(
        &mut self,
        simulation: &S,
        worlds: &mut [S::World],
        moves: &[S::Move],
        stage: u32,
        parts: u32,
    ) -> Vec<Vec<Sums>> {
        let (budget, width) = (self.budget, moves.len().max(1) as u64);
        let (end, deadline) = match budget.effort {
            Effort::Time(_) => (u64::MAX, f64::from(stage) / f64::from(parts)),
            Effort::Rollouts(total) => {
                let due = total - total / u64::from(parts) * u64::from(parts - stage);
                let deals = (due - self.rollouts) / width;
                self.rollouts += deals * width;
                (self.next_deal.load(Relaxed) + deals, f64::INFINITY)
            }
        };
        let is_open = || !budget.control.is_stopped() && budget.spent() < deadline;
        let take_deal = || {
            let is_open = is_open();
            let after = |deal| (is_open && deal < end).then(|| deal + 1);
            self.next_deal.fetch_update(Relaxed, Relaxed, after).ok()
        };
        in_parallel(worlds, |world| {
            let mut sums = vec![Sums::default(); moves.len()];
            while let Some(deal) = take_deal() {
                simulation.deal(world, budget.seed, deal);
                for (done, (sums, &first)) in sums.iter_mut().zip(moves).enumerate() {
                    if done % LONG_DEAL == LONG_DEAL - 1 && !is_open() {
                        break;
                    }
                    *sums += simulation.rollout(world, first).into();
                }
                budget.charge(width);
            }
            sums
        })
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::chance::CERTAIN;
    use crate::random::Rng;

    /// A move is its chance to win, in hundredths, and a deal is the roll that it must beat.
    struct Dice;

    impl Simulation for Dice {
        type Move = usize;
        type World = usize;

        fn world(&self) -> usize {
            0
        }

        fn deal(&self, roll: &mut usize, seed: u64, number: u64) {
            *roll = Rng::new(seed, "rollout", number).below(100);
        }

        fn rollout(&self, roll: &mut usize, chance: usize) -> Outcome {
            Outcome { win: CERTAIN * i64::from(*roll < chance), ..Outcome::default() }
        }
    }

    /// Moves of 40 to 59 in ideas of five, with the worst pinned.
    fn run(top: usize, budget: &Budget) -> Vec<(usize, Estimate)> {
        let entry = |first| Entry {
            first,
            prior: Outcome::default(),
            idea: first / 5,
            is_pinned: first == 40,
        };
        let racing = Racing { prior_weight: 1, spread_weight: 0.0 };
        race(&Dice, &(40..60).map(entry).collect::<Vec<_>>(), top, racing, budget)
    }

    #[test]
    fn reports_the_best_of_each_idea_and_the_pinned_on_the_same_deals() {
        let results = run(2, &Budget::new(Effort::Rollouts(100_000), 1, 0));
        assert_eq!(results.iter().map(|result| result.0).collect::<Vec<_>>(), [59, 54, 40]);
        assert!(results.iter().all(|result| result.1.rollouts == results[0].1.rollouts));
    }

    #[test]
    fn a_count_is_kept_to_and_fixes_the_result_on_any_threads() {
        let budgets = [1, 2, 7].map(|threads| Budget::new(Effort::Rollouts(9_999), threads, 3));
        let [one, two, seven] = budgets.each_ref().map(|budget| run(3, budget));
        assert!(one == two && two == seven);
        assert!(budgets.iter().all(|budget| (0.99..=1.0).contains(&budget.spent())));
    }

    #[test]
    fn intervals_cover_the_true_chance() {
        let covers = |seed| {
            let results = run(1, &Budget::new(Effort::Rollouts(4_000), 1, seed));
            let (low, high) = results[1].1.win_interval;
            (low..=high).contains(&0.40)
        };
        assert!((370..=392).contains(&(0..400).filter(|&seed| covers(seed)).count()));
    }

    #[test]
    fn a_time_is_kept_to_on_the_clock_that_is_given() {
        let ticks = AtomicU64::new(0);
        let clock = std::sync::Arc::new(move || Duration::from_secs(ticks.fetch_add(1, Relaxed)));
        let budget = Budget::on_clock(Effort::Time(Duration::from_secs(1000)), 1, 0, clock);
        assert!((900..=1000).contains(&run(2, &budget)[0].1.rollouts));
    }

    #[test]
    fn a_stopped_search_still_answers() {
        let budget = Budget::new(Effort::Rollouts(u64::MAX), 2, 0);
        budget.control.stop();
        assert_eq!(run(2, &budget)[0].1.win_interval, (0.0, 1.0));
    }
}
