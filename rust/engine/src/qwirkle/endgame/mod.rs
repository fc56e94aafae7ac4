//! Two players and an empty bag hide nothing, so the rest of the game can be solved.

mod alpha_beta;
mod memory;
mod threat;

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use super::judge::{Judge, forecast};
use super::moves::Move;
use super::position::Position;
use super::table::Table;
use super::tiles::Tiles;
use crate::chance::{CERTAIN, Forecast};
use crate::net::{POINT, Worth, points};
use crate::search::{Budget, Effort, Entry, Estimate, Outcome, in_parallel};
use crate::weights::Weights;
use alpha_beta::{AlphaBeta, INFINITE, MOST_GUESSED, Stopped, TO_THE_END};
use memory::Memory;

/// Shallow searches put the moves in order, and answer if time runs out. Past four turns they
/// cost as much as searching to the end.
const DEPTHS: [u8; 4] = [2, 3, 4, TO_THE_END - 1];
/// The corrections that the solver has: one for each number of those searches that was made.
pub const STAGES: usize = DEPTHS.len();
/// A budget in rollouts buys this many nodes for each, which take about as long.
const NODES_A_ROLLOUT: u64 = 16;
const NODE_TIME: Duration = Duration::from_nanos(600);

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

/// What is known of a move at the root.
#[derive(Clone, Copy)]
struct Root {
    entry: Entry<Move>,
    value: i32,
    /// How many of [`DEPTHS`] it was searched to.
    searches: usize,
    /// The value is only a ceiling, which is too low for the move to be reported.
    is_outdone: bool,
    is_proven: bool,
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
        let (roots, is_proven) = self.deepen(&mut threads, &entries.collect::<Vec<_>>(), 1);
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
        let (roots, _) = self.deepen(&mut self.threads(&memory, budget), entries, top);
        let mut ideas = Vec::new();
        let reported = roots.iter().filter(|root| {
            let leads_idea =
                !root.is_outdone && ideas.len() < top && !ideas.contains(&root.entry.idea);
            ideas.extend(leads_idea.then_some(root.entry.idea));
            leads_idea || root.entry.is_pinned
        });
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
            stage: None,
        };
        if root.is_proven { estimate } else { estimate.corrected(calibration, stage) }
    }

    fn threads<'b>(&'b self, memory: &'b Memory, budget: &'b Budget) -> Vec<AlphaBeta<'b>> {
        // Threads race to fill the table, so a count that must repeat gets only one.
        let count = if matches!(budget.effort, Effort::Time(_)) { budget.threads } else { 1 };
        (0..count).map(|_| AlphaBeta::new(self, memory, budget)).collect()
    }

    /// Searches ever deeper. Returns the moves, best first, and whether their ranking is proven.
    fn deepen(
        &self,
        threads: &mut [AlphaBeta<'_>],
        entries: &[Entry<Move>],
        top: usize,
    ) -> (Vec<Root>, bool) {
        let start = |&entry: &Entry<Move>| {
            let value = (entry.prior.spread.div_euclid(POINT.into()) - self.lead()) as i32;
            let value = value.clamp(-MOST_GUESSED, MOST_GUESSED);
            Root { entry, value, searches: 0, is_outdone: false, is_proven: false }
        };
        let mut roots: Vec<_> = entries.iter().map(start).collect();
        for depth in DEPTHS {
            let searched = search_roots(threads, &roots, depth, top);
            let is_whole = searched.iter().all(Option::is_some);
            if is_whole {
                roots = searched.into_iter().flatten().collect();
            } else if searched[0].is_some() {
                // The favourite has its deeper value, so a move that was found to beat it is better.
                let best = searched.iter().flatten().map(|root| root.value).max().unwrap_or(0);
                for (root, deeper) in roots.iter_mut().zip(searched) {
                    *root = deeper.unwrap_or(Root { value: root.value.min(best - 1), ..*root });
                }
            }
            roots.sort_by_key(|root| (root.is_outdone, -root.value));
            if !is_whole || roots.iter().all(|root| root.is_proven) {
                return (roots, is_whole);
            }
        }
        unreachable!("a search to the end is proven")
    }
}

fn memory_for(budget: &Budget) -> Memory {
    Memory::for_nodes(match budget.effort {
        Effort::Time(time) => (time.div_duration_f64(NODE_TIME) * budget.threads as f64) as u64,
        Effort::Rollouts(count) => count.saturating_mul(NODES_A_ROLLOUT),
    })
}

/// Searches each move to `depth`, as far as the budget goes. The favourite goes first and alone,
/// since the others need only be shown to be worse.
fn search_roots(
    threads: &mut [AlphaBeta<'_>],
    roots: &[Root],
    depth: u8,
    top: usize,
) -> Vec<Option<Root>> {
    let searched = Mutex::new(vec![None; roots.len()]);
    let lock = || searched.lock().expect("no thread panics");
    let search = |thread: &mut AlphaBeta<'_>, index: usize| {
        let bar = bar(&lock(), roots[index].entry, top);
        let root = search_root(thread, roots[index], depth, bar)?;
        lock()[index] = Some(root);
        Ok::<_, Stopped>(())
    };
    if search(&mut threads[0], 0).is_ok() {
        let next = AtomicUsize::new(1);
        in_parallel(threads, |thread| {
            let indexes = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
            indexes.take_while(|&index| index < roots.len()).try_for_each(|i| search(thread, i))
        });
    }
    lock().clone()
}

/// The value that `entry` must beat to be reported: its idea's best, and that of the `top`th idea.
fn bar(searched: &[Option<Root>], entry: Entry<Move>, top: usize) -> i32 {
    if entry.is_pinned {
        return -INFINITE;
    }
    let mut valued: Vec<_> = searched.iter().flatten().filter(|root| !root.is_outdone).collect();
    valued.sort_by_key(|root| -root.value);
    let mut ideas = Vec::new();
    let blocker = valued.into_iter().find(|root| {
        ideas.extend((!ideas.contains(&root.entry.idea)).then_some(root.entry.idea));
        root.entry.idea == entry.idea || ideas.len() >= top
    });
    blocker.map_or(-INFINITE, |root| root.value)
}

/// Closes in on a move's value with null windows, starting from its last one (MTD(f)).
fn search_root(
    thread: &mut AlphaBeta<'_>,
    root: Root,
    depth: u8,
    bar: i32,
) -> Result<Root, Stopped> {
    let (mut floor, mut ceiling, mut proven) = (-INFINITE, INFINITE, [true; 2]);
    let mut test = if bar == -INFINITE { root.value } else { bar + 1 };
    while floor < ceiling && ceiling > bar {
        let found = thread.try_move(root.entry.first, depth, test - 1, test)?;
        if found.value >= test {
            (floor, proven[0], test) = (found.value, found.is_proven, found.value + 1);
        } else {
            (ceiling, proven[1], test) = (found.value, found.is_proven, found.value);
        }
    }
    let is_proven = proven == [true; 2];
    let searches = root.searches + 1;
    Ok(Root { entry: root.entry, value: ceiling, searches, is_outdone: ceiling <= bar, is_proven })
}
