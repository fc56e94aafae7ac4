//! The best moves of a position, by simulation or, once nothing is hidden, by the solver.

mod deal;
mod gamble;
mod inference;
mod pre_endgame;
mod rollout;
mod settings;

use std::collections::{HashMap, HashSet};
use std::hash::Hash;
use std::time::Duration;

pub use inference::Turn;
pub use pre_endgame::Draw;
pub use rollout::STAGES;
pub use settings::{Settings, Stage};

use super::endgame::Endgame;
use super::judge::Judge;
use super::moves::Move;
use super::position::Position;
use super::tiles::Tiles;
use crate::net::{POINT, Worth};
use crate::search::{Budget, Entry, Estimate, Outcome, Racing, Searcher, race};
use gamble::Gamble;
use inference::Clue;
use pre_endgame::PreEndgame;
use rollout::Rollouts;

/// What is asked about a position.
#[derive(Clone, Copy, Debug)]
pub struct Question<'a> {
    /// How many different ideas to report. A bot asks for 1, and may be given a gamble. With 0,
    /// only the moves to consider race.
    pub top: usize,
    /// Legal moves to report beside them.
    pub consider: &'a [Move],
    /// The last turns, oldest first.
    pub recent: &'a [Turn],
}

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub legal: Move,
    /// Its notes are the points of the next player's reply and of the mover's next turn.
    pub estimate: Estimate,
    /// Every draw, if the move empties the bag and they are all solved. Its chance is then exact.
    pub draws: Vec<Draw>,
}

impl From<(Move, Estimate)> for Advice {
    fn from((legal, estimate): (Move, Estimate)) -> Self {
        Self { legal, estimate, draws: Vec::new() }
    }
}

/// The best moves, best first. A proven win comes before any estimate.
pub fn advise(
    position: &Position,
    question: Question<'_>,
    searcher: Searcher<'_, Settings>,
) -> Vec<Advice> {
    let Some(hand) = position.hand_to_move() else { return Vec::new() };
    let (mut advice, mut table) =
        (search(position, hand, question, searcher), position.table().clone());
    let is_won = |each: &Advice| each.estimate.is_proven && each.estimate.win == 1.0;
    if let Some(win) = table.winning_play(hand)
        && !advice.iter().any(|each| is_won(each) || each.legal == win)
    {
        // It takes the place of the last idea.
        if let Some(last) = advice.iter().rposition(|each| !question.consider.contains(&each.legal))
        {
            advice.remove(last);
        }
        advice.push((win, Estimate::from(Outcome::default())).into());
    }
    for each in &mut advice {
        if let Some(lead) = table.win_by(each.legal) {
            *each = (each.legal, Estimate::proven_win(lead)).into();
        }
    }
    advice.sort_by_key(|each| !is_won(each));
    advice
}

fn search(
    position: &Position,
    hand: Tiles,
    question: Question<'_>,
    searcher: Searcher<'_, Settings>,
) -> Vec<Advice> {
    let (Searcher { weights, settings, budget }, top) = (searcher, question.top);
    let (mut table, tally) = (position.table().clone(), position.table().tally());
    let judge = Judge::new(weights, tally.players);
    let mut ranked = judge.ranked(&mut table, hand);
    let listed: HashSet<_> = ranked.iter().map(|&(legal, _)| legal).collect();
    // An opening that is not a row is not among the listed moves.
    for &first in question.consider.iter().filter(|first| !listed.contains(first)) {
        ranked.push((first, judge.worth(&mut table, hand, first)));
    }

    let clues = Clue::from_turns(&table, question.recent);
    let rollouts = Rollouts::new(position, &clues, judge, settings);
    let entries = entries(&rollouts, &ranked, question);
    let advice = if let Some(endgame) = Endgame::of(position, weights) {
        let faces_greed = || clues.iter().any(|clue| clue.was_greedy(position.unseen()));
        let moves = ranked.iter().map(|&(legal, _)| legal);
        // It is found first, because the solver may use all the time that is left.
        let gamble = (top == 1 && faces_greed())
            .then(|| Gamble::find(judge, &table, endgame.hands(), moves));
        let mut advice = endgame.advise(&entries, top.max(1), budget);
        if let (Some(gamble), [(best, estimate)]) = (gamble, &mut advice[..])
            && !(estimate.is_proven && estimate.win > 0.0)
        {
            let sound = *best;
            *best = gamble.or(sound);
            estimate.is_proven &= *best == sound;
        }
        advice
    } else if top > 0 && settings.solves_draws && pre_endgame::applies(tally) {
        return race_and_solve(position, &rollouts, &entries, &ranked, top, budget).advice();
    } else {
        race_contenders(&rollouts, &entries, &ranked, top, budget)
    };
    advice.into_iter().map(Advice::from).collect()
}

/// The best play with the last tiles in the bag.
#[derive(Clone, Debug)]
pub struct BestPlay {
    pub advice: Advice,
    /// Its chance is exact, and no other play's can be higher.
    pub is_proven: bool,
    pub nodes: u64,
}

/// `None` unless two play, the bag holds one to three tiles, and the position has the mover's hand.
pub fn solve_last_tiles(position: &Position, searcher: Searcher<'_, Settings>) -> Option<BestPlay> {
    let hand =
        position.hand_to_move().filter(|_| pre_endgame::applies(position.table().tally()))?;
    let judge = Judge::new(searcher.weights, 2);
    let mut ranked = judge.ranked(&mut position.table().clone(), hand);
    if ranked.iter().any(|(legal, _)| legal.as_play().is_some()) {
        ranked.retain(|(legal, _)| legal.as_play().is_some());
    }
    let rollouts = Rollouts::new(position, &[], judge, searcher.settings);
    let entries = entries(&rollouts, &ranked, Question { top: 1, consider: &[], recent: &[] });
    let solved = race_and_solve(position, &rollouts, &entries, &ranked, 1, searcher.budget);
    Some(BestPlay {
        advice: solved.advice().pop()?,
        is_proven: solved.is_proven(),
        nodes: solved.nodes,
    })
}

fn entries(
    rollouts: &Rollouts<'_>,
    ranked: &[(Move, Worth)],
    question: Question<'_>,
) -> Vec<Entry<Move>> {
    let pinned: HashSet<_> = question.consider.iter().collect();
    let mut table = rollouts.table.clone();
    let entries = ranked.iter().zip(ideas(ranked, question.top)).map(|(&(first, worth), idea)| {
        table.step(first);
        let prior = rollouts.outcome(&table, worth - first.score() as Worth * POINT);
        table.rewind(*rollouts.table.tally());
        Entry { first, prior, idea, is_pinned: pinned.contains(&first) }
    });
    entries.collect()
}

fn race_contenders(
    rollouts: &Rollouts<'_>,
    entries: &[Entry<Move>],
    ranked: &[(Move, Worth)],
    top: usize,
    budget: &Budget,
) -> Vec<(Move, Estimate)> {
    let stage = rollouts.settings.stage(rollouts.table.tally().bag_size);
    let racing = Racing {
        prior_weight: rollouts.settings.prior_weight,
        spread_weight: rollouts.settings.spread_weight,
    };
    let mut contenders = entries.to_vec();
    keep_contenders(&mut contenders, ranked, stage, top);
    let raced = race(rollouts, &contenders, top, racing, budget).into_iter();
    raced.map(|(legal, estimate)| (legal, rollouts.corrected(estimate))).collect()
}

fn race_and_solve<'a>(
    position: &'a Position,
    rollouts: &'a Rollouts<'a>,
    entries: &[Entry<Move>],
    ranked: &[(Move, Worth)],
    top: usize,
    budget: &Budget,
) -> PreEndgame<'a> {
    /// An eighth of the budget goes to rollouts, and all of it if that would not solve one draw.
    const LEAST_RACE: (Duration, u64) = (Duration::from_millis(25), 1500);

    // A spare idea stands by, in case the solver finds the favourite wanting.
    let race =
        |part: &Budget| race_contenders(rollouts, entries, ranked, top.saturating_add(1), part);
    let raced = budget.spend_part(8, LEAST_RACE, race);
    PreEndgame::solve(position, rollouts, entries, &raced, top, budget)
}

/// Numbers the moves by idea. Laying the same tiles is one idea, and so is trading; but where that
/// gives fewer than `top`, each place and each trade is an idea of its own.
fn ideas(ranked: &[(Move, Worth)], top: usize) -> Vec<usize> {
    fn number<K: Eq + Hash>(keys: impl Iterator<Item = K>) -> Vec<usize> {
        let mut seen = HashMap::new();
        let number = |key| {
            let next = seen.len();
            *seen.entry(key).or_insert(next)
        };
        keys.map(number).collect()
    }

    let moves = || ranked.iter().map(|&(legal, _)| legal);
    let broad = number(moves().map(|legal| legal.as_play().map(|play| play.kinds())));
    if broad.contains(&(top.max(1) - 1)) { broad } else { number(moves().map(footprint)) }
}

/// What the orders of a play share.
fn footprint(legal: Move) -> impl Eq + Hash {
    (legal.tiles(), legal.as_play().map(|play| (play.first(), play.axis())))
}

/// Keeps the entries that the stage allows, the first of each of the first `2 * top - 1` ideas,
/// and the pinned.
fn keep_contenders(
    entries: &mut Vec<Entry<Move>>,
    ranked: &[(Move, Worth)],
    stage: &Stage,
    top: usize,
) {
    let (mut footprints, mut next_idea) = (Vec::new(), 0);
    let mut are_close = ranked.iter().map(|&(_, worth)| worth >= ranked[0].1 - stage.margin);
    entries.retain(|entry| {
        // Ideas are numbered in the order in which they first occur.
        let leads_idea = entry.idea == next_idea && next_idea + 1 < top.saturating_mul(2);
        next_idea += usize::from(leads_idea);
        let own = footprint(entry.first);
        let is_wanted = are_close.next() == Some(true)
            && top > 0
            && footprints.len() < stage.width
            && footprints.iter().filter(|&other| *other == own).count() < stage.orders;
        footprints.extend(is_wanted.then_some(own));
        is_wanted || leads_idea || entry.is_pinned
    });
}
