//! Two players and the last tiles of the bag. A play that draws them all leads to a few endgames,
//! one for each draw, and the solver can tell who wins each.

use std::collections::HashMap;
use std::sync::Mutex;

use super::Advice;
use super::rollout::Rollouts;
use crate::qwirkle::endgame::{self, AlphaBeta, Stopped, TO_THE_END};
use crate::qwirkle::moves::Move;
use crate::qwirkle::position::Position;
use crate::qwirkle::table::Tally;
use crate::qwirkle::tiles::Tiles;
use crate::search::{Budget, Entry, Estimate, Podium, in_parallel};

/// Three tiles can be drawn in 84 ways, and four in 210.
const LAST_TILES: usize = 3;
/// The least variance of a draw's result, however sure its rollout is.
const LEAST_DOUBT: f64 = 0.05;
/// Sums of the same chances in another order differ by less than this.
const ROUNDING: f64 = 1e-9;

/// Tiles that a play may draw, and how its endgame then ends with best play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Draw {
    pub tiles: Tiles,
    pub chance: f64,
    /// 1 for a win, a half for a tie, and 0 for a loss.
    pub win: f64,
}

pub fn applies(tally: &Tally) -> bool {
    tally.players == 2 && (1..=LAST_TILES).contains(&tally.bag_size)
}

/// One draw of one play.
#[derive(Clone, Copy)]
struct Ending {
    draw: Draw,
    /// By a rollout, as is the draw's win until it is solved.
    spread: f64,
    is_taken: bool,
    is_solved: bool,
}

struct Candidate {
    entry: Entry<Move>,
    /// None until it has had rollouts.
    estimate: Option<Estimate>,
    empties_bag: bool,
    /// Empty until its turn comes.
    endings: Vec<Ending>,
}

impl Candidate {
    fn estimate(&self) -> Estimate {
        self.estimate.unwrap_or_else(|| self.entry.prior.into())
    }

    fn is_exact(&self) -> bool {
        !self.endings.is_empty() && self.endings.iter().all(|ending| ending.is_solved)
    }

    fn has_work(&self) -> bool {
        self.empties_bag
            && (self.endings.is_empty() || self.endings.iter().any(|ending| !ending.is_taken))
    }

    /// Its chance if every draw that is not solved wins.
    fn ceiling(&self) -> f64 {
        let solved = self.endings.iter().filter(|ending| ending.is_solved);
        1.0 - solved.map(|Ending { draw, .. }| draw.chance * (1.0 - draw.win)).sum::<f64>()
    }
}

/// The plays of a position, and what has been solved of them.
pub struct PreEndgame<'a> {
    position: &'a Position,
    rollouts: &'a Rollouts<'a>,
    top: usize,
    /// With the number of ways to draw each.
    draws: Vec<(Tiles, usize)>,
    candidates: Vec<Candidate>,
    /// The candidates, best first.
    ranking: Vec<usize>,
    pub nodes: u64,
}

impl<'a> PreEndgame<'a> {
    /// Solves draws as far as the budget goes. `raced` are those of `entries` that have had rollouts.
    pub fn solve(
        position: &'a Position,
        rollouts: &'a Rollouts<'a>,
        entries: &[Entry<Move>],
        raced: &[(Move, Estimate)],
        top: usize,
        budget: &Budget,
    ) -> Self {
        let (table, raced) = (position.table(), raced.iter().copied().collect::<HashMap<_, _>>());
        let bag_size = table.tally().bag_size;
        let candidate = |&entry: &Entry<Move>| {
            let empties_bag = entry
                .first
                .as_play()
                .is_some_and(|play| table.draws_after(play.kinds().len()) == bag_size);
            Candidate {
                entry,
                estimate: raced.get(&entry.first).copied(),
                empties_bag,
                endings: Vec::new(),
            }
        };
        let candidates: Vec<_> = entries.iter().map(candidate).collect();
        let ranking = (0..candidates.len()).collect();
        let draws = draws(position.unseen(), bag_size);
        let mut solved = Self { position, rollouts, top, draws, candidates, ranking, nodes: 0 };
        solved.rank();

        let memory = endgame::memory_for(budget);
        let mut threads = endgame::threads(table, rollouts.judge, &memory, budget);
        let shared = Mutex::new(&mut solved);
        let lock = || shared.lock().expect("no thread panics");
        in_parallel(&mut threads, |thread| {
            while let Some((index, at, first, ending)) = { lock().next(budget) } {
                let win = result(thread, position, first, ending)?;
                lock().note(index, at, win);
            }
            Ok::<_, Stopped>(())
        });
        solved.nodes = threads.iter().map(|thread| thread.nodes).sum();
        solved
    }

    /// Best first.
    pub fn advice(&self) -> Vec<Advice> {
        let advice = |index: usize| {
            let candidate = &self.candidates[index];
            let draws =
                candidate.endings.iter().filter(|_| candidate.is_exact()).map(|ending| ending.draw);
            Advice {
                legal: candidate.entry.first,
                estimate: candidate.estimate(),
                draws: draws.collect(),
            }
        };
        self.reported().map(advice).collect()
    }

    /// Whether no candidate can have a better chance than the first that is reported.
    pub fn is_proven(&self) -> bool {
        let best = self.reported().next().map(|index| &self.candidates[index]);
        best.is_some_and(|best| {
            best.is_exact()
                && self.candidates.iter().all(|other| other.ceiling() <= best.ceiling() + ROUNDING)
        })
    }

    fn reported(&self) -> impl Iterator<Item = usize> {
        let mut podium = Podium::new(self.top);
        self.ranking.iter().copied().filter(move |&index| {
            let Candidate { entry, estimate, .. } = &self.candidates[index];
            estimate.is_some() && podium.admits(entry)
        })
    }

    fn equity(&self, estimate: Estimate) -> f64 {
        estimate.equity(self.rollouts.settings.spread_weight)
    }

    fn rank(&mut self) {
        let mut ranking = std::mem::take(&mut self.ranking);
        let equity = |index: usize| self.equity(self.candidates[index].estimate());
        ranking.sort_by(|&one, &other| equity(other).total_cmp(&equity(one)));
        self.ranking = ranking;
    }

    /// The next ending to solve: of a move that is reported, or else of the best that can catch up.
    fn next(&mut self, budget: &Budget) -> Option<(usize, usize, Move, Ending)> {
        while !budget.is_spent() {
            let reported: Vec<_> =
                self.reported().map(|index| (index, &self.candidates[index])).collect();
            let can_catch_up = |candidate: &Candidate| {
                let rivals = reported.iter().map(|(_, rival)| (&rival.entry, rival.estimate()));
                let at_best = Estimate { win: candidate.ceiling(), ..candidate.estimate() };
                Podium::bar(self.top, &candidate.entry, rivals)
                    .is_none_or(|bar| self.equity(at_best) > self.equity(bar) + ROUNDING)
            };
            let leader = reported
                .iter()
                .find(|(_, candidate)| candidate.has_work())
                .map(|&(index, _)| index);
            let mut others = self.ranking.iter().copied();
            let index = leader.or_else(|| {
                others.find(|&index| {
                    self.candidates[index].has_work() && can_catch_up(&self.candidates[index])
                })
            })?;
            if self.candidates[index].endings.is_empty() {
                self.roll_out(index);
                budget.charge(self.draws.len() as u64);
                continue;
            }
            // A leader's doubtful draws say the most, and a likely loss drops another soonest.
            let urgency = |ending: &Ending| {
                if leader.is_some() { ending.spread.abs() } else { ending.spread }
            };
            let Candidate { entry, endings, .. } = &mut self.candidates[index];
            let open = endings.iter_mut().enumerate().filter(|(_, ending)| !ending.is_taken);
            let (at, ending) =
                open.min_by(|one, other| urgency(one.1).total_cmp(&urgency(other.1)))?;
            ending.is_taken = true;
            return Some((index, at, entry.first, *ending));
        }
        None
    }

    /// Gives a candidate a rollout for each draw.
    fn roll_out(&mut self, index: usize) {
        let (candidate, mut table) = (&mut self.candidates[index], self.position.table().clone());
        let all_ways: usize = self.draws.iter().map(|&(_, ways)| ways).sum();
        let outcomes = self.draws.iter().flat_map(|&(tiles, ways)| {
            let outcome = self.rollouts.play(
                &mut table,
                self.rollouts.dealer.with_bag(tiles),
                candidate.entry.first,
            );
            let Estimate { win, spread, .. } = outcome.into();
            let draw = Draw { tiles, chance: ways as f64 / all_ways as f64, win };
            candidate.endings.push(Ending { draw, spread, is_taken: false, is_solved: false });
            std::iter::repeat_n(outcome, ways)
        });
        candidate.estimate = Some(self.rollouts.corrected(Estimate::mean_of(outcomes)));
        self.sum_up(index);
    }

    fn note(&mut self, index: usize, at: usize, win: f64) {
        let ending = &mut self.candidates[index].endings[at];
        (ending.draw.win, ending.is_solved) = (win, true);
        self.sum_up(index);
    }

    /// Rollouts stand in for the draws that are not solved, corrected as those of any other move.
    fn sum_up(&mut self, index: usize) {
        let candidate = &self.candidates[index];
        let (mut floor, mut open, mut hoped, mut variance) = (0.0, 0.0, 0.0, 0.0);
        for &Ending { draw: Draw { chance, win, .. }, is_solved, .. } in &candidate.endings {
            if is_solved {
                floor += chance * win;
            } else {
                (open, hoped) = (open + chance, hoped + chance * win);
                variance += chance * chance * (win * (1.0 - win)).max(LEAST_DOUBT);
            }
        }
        let guess = Estimate { win: f64::min(hoped / open, 1.0), ..candidate.estimate() };
        let (win, error) =
            (floor + open * self.rollouts.corrected(guess).win, 1.96 * f64::sqrt(variance));
        let [low, win, high] =
            [win - error, win, win + error].map(|win| win.max(floor).min(floor + open).min(1.0));
        let win_interval = (low, high);
        self.candidates[index].estimate =
            Some(Estimate { win, win_interval, ..candidate.estimate() });
        self.rank();
    }
}

/// The mover's share of the win, if `first` draws these tiles. The likelier question comes first.
fn result(
    thread: &mut AlphaBeta<'_>,
    position: &Position,
    first: Move,
    ending: Ending,
) -> Result<f64, Stopped> {
    let (seat, rest) = (position.seat(), position.unseen().without(ending.draw.tiles));
    thread.hands = [rest; 2];
    thread.hands[seat] = position.table().board().off_board().without(rest);
    let level = -position.table().tally().leads(seat).sum::<i64>().clamp(-1000, 1000) as i32;
    let mut value = |goal| thread.try_move(first, TO_THE_END, goal).map(|found| found.value);
    let (likely, other) = if ending.spread > 0.0 { (level + 1, level) } else { (level, level + 1) };
    let found = value(likely)?;
    // A bound that is not the level itself answers both questions.
    let found = if found == level { value(other)? } else { found };
    Ok(f64::from((found - level).signum() + 1) / 2.0)
}

/// The ways to draw `count` of `tiles`, each with how often it occurs.
fn draws(tiles: Tiles, count: usize) -> Vec<(Tiles, usize)> {
    let tiles: Vec<_> = tiles.iter().collect();
    let subsets = (0..1u32 << tiles.len()).filter(|subset| subset.count_ones() as usize == count);
    let mut all: Vec<Vec<_>> = subsets
        .map(|subset| crate::bits::set_bits(subset.into()).map(|at| tiles[at]).collect())
        .collect();
    all.sort();
    let alike = all.chunk_by(|one, other| one == other);
    alike.map(|same| (same[0].iter().copied().collect(), same.len())).collect()
}
