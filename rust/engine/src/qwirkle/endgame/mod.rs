//! Two players and an empty bag hide nothing, so the rest of the game can be solved.

mod alpha_beta;
mod found;
mod memory;
mod order;
mod roots;
#[cfg(test)]
mod tests;
mod threats;
mod zone;

use std::time::Duration;

use super::judge::{Judge, forecast};
use super::moves::Move;
use super::position::Position;
use super::table::Table;
use super::tiles::Tiles;
use crate::chance::{CERTAIN, Forecast};
use crate::net::{POINT, Worth, points};
use crate::search::{Budget, Effort, Entry, Estimate, Outcome, Podium};
use crate::weights::Weights;
use alpha_beta::MOST_GUESSED;
pub(super) use alpha_beta::{AlphaBeta, Stopped, TO_THE_END};
use memory::Memory;
use roots::{DEPTHS, Root, deepen};

/// The corrections that the solver has: one for each number of searches that was made.
pub const STAGES: usize = DEPTHS.len();
/// A budget in rollouts buys this many nodes for each, which take about as long.
const NODES_A_ROLLOUT: u64 = 32;
const NODE_TIME: Duration = Duration::from_nanos(300);

#[derive(Clone, Debug)]
pub struct Solution {
    pub is_proven: bool,
    /// The mover's lead at the end.
    pub spread: i64,
    /// To the end of the game if it is proven, and otherwise the best move so far.
    pub line: Vec<Move>,
    pub nodes: u64,
}

pub struct Endgame<'a> {
    table: &'a Table,
    hands: [Tiles; 2],
    judge: Judge<'a>,
}

impl<'a> Endgame<'a> {
    /// `None` unless two play, the bag is empty, and the position holds the mover's hand.
    pub fn of(position: &'a Position, weights: &'a Weights) -> Option<Self> {
        let (table, hand) = (position.table(), position.hand_to_move()?);
        (table.tally().players == 2 && table.tally().bag_size == 0).then(|| {
            let mut hands = [position.unseen(); 2];
            hands[position.seat()] = hand;
            Self { table, hands, judge: Judge::new(weights, 2) }
        })
    }

    /// By seat.
    pub fn hands(&self) -> [Tiles; 2] {
        self.hands
    }

    pub fn solve(&self, budget: &Budget) -> Solution {
        let hand = self.hands[self.table.tally().to_move];
        let ranked = self.judge.ranked(&mut self.table.clone(), hand).into_iter();
        let entries = ranked.map(|(first, worth)| {
            let spread = self.lead() * i64::from(POINT) + i64::from(worth);
            Entry {
                first,
                prior: Outcome { spread, ..Outcome::default() },
                idea: 0,
                is_pinned: false,
            }
        });
        let memory = memory_for(budget);
        let mut threads = self.threads(&memory, budget);
        let mut roots = self.roots(entries);
        let is_proven = deepen(&mut threads, &mut roots, 1);
        let Root { entry: Entry { first, .. }, value, .. } = roots[0];
        // The table holds nearly all of a proven line, so reading it out is worth a moment more.
        threads[0].limit = f64::INFINITY;
        let line = is_proven.then(|| threads[0].line(first, value).ok()).flatten();
        Solution {
            is_proven: line.is_some(),
            spread: self.lead() + i64::from(value),
            line: line.unwrap_or_else(|| vec![first]),
            nodes: threads.iter().map(|thread| thread.nodes).sum(),
        }
    }

    /// As [`crate::search::race`]. `entries` must be all the moves, best prior first.
    pub fn advise(
        &self,
        entries: &[Entry<Move>],
        top: usize,
        budget: &Budget,
    ) -> Vec<(Move, Estimate)> {
        let memory = memory_for(budget);
        let (mut roots, mut podium) = (self.roots(entries.iter().copied()), Podium::new(top));
        deepen(&mut self.threads(&memory, budget), &mut roots, top);
        let reported = roots.iter().filter(|root| !root.is_outdone && podium.admits(&root.entry));
        let mut advice: Vec<_> =
            reported.map(|root| (root.entry.first, self.estimate(root))).collect();
        advice.sort_by(|one, other| one.1.order(&other.1, 1.0));
        advice
    }

    fn lead(&self) -> i64 {
        self.table.tally().leads(self.table.tally().to_move).sum()
    }

    /// The interval of a value that is not proven is how far such values were seen to be out.
    fn estimate(&self, root: &Root) -> Estimate {
        let (calibration, stage) = (self.judge.calibration, root.searches.min(STAGES - 1));
        let margin = Worth::from(calibration.corrections[stage].margin).max(POINT);
        let margin = if root.is_proven { 0 } else { margin };
        let chance = |shift: Worth| {
            let hope = forecast(self.table, self.table.tally().to_move, root.value * POINT + shift);
            let stage = hope.stage.filter(|_| !root.is_proven);
            calibration.outcome(&Forecast { stage, ..hope }).win as f64 / CERTAIN as f64
        };
        let estimate = Estimate {
            win: chance(0),
            win_interval: (chance(-margin), chance(margin)),
            spread: (self.lead() + i64::from(root.value)) as f64,
            spread_error: points(margin),
            rollouts: 0,
            is_proven: root.is_proven,
            notes: [0.0; 2],
            searched: 1.0,
            stage: None,
            unit: 1.0,
        };
        if root.is_proven {
            return estimate;
        }
        // An interval of no width would say that the chance is exact.
        let Estimate { win_interval: (low, high), .. } = estimate;
        Estimate { win_interval: (low.min(0.999), high.max(0.001)), ..estimate }
            .corrected(calibration, stage)
    }

    fn threads<'b>(&'b self, memory: &'b Memory, budget: &'b Budget) -> Vec<AlphaBeta<'b>> {
        let mut threads = threads(self.table, self.judge, memory, budget);
        threads.iter_mut().for_each(|thread| thread.hands = self.hands);
        threads
    }

    fn roots(&self, entries: impl Iterator<Item = Entry<Move>>) -> Vec<Root> {
        let root = |entry: Entry<Move>| {
            let value = (entry.prior.spread.div_euclid(POINT.into()) - self.lead()) as i32;
            let value = value.clamp(-MOST_GUESSED, MOST_GUESSED);
            Root { entry, value, searches: 0, is_outdone: false, is_proven: false }
        };
        entries.map(root).collect()
    }
}

pub(super) fn threads<'a>(
    table: &Table,
    judge: Judge<'a>,
    memory: &'a Memory,
    budget: &'a Budget,
) -> Vec<AlphaBeta<'a>> {
    // Threads race to fill the table, so a count that must repeat gets only one.
    let count = if matches!(budget.effort, Effort::Time(_)) { budget.threads } else { 1 };
    (0..count).map(|_| AlphaBeta::new(table, judge, memory, budget)).collect()
}

pub(super) fn memory_for(budget: &Budget) -> Memory {
    Memory::for_nodes(match budget.effort {
        Effort::Time(time) => (time.div_duration_f64(NODE_TIME) * budget.threads as f64) as u64,
        Effort::Rollouts(count) => count.saturating_mul(NODES_A_ROLLOUT),
    })
}
