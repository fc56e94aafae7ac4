//! The best moves of a position, by simulation or, once nothing is hidden, by the solver.

mod deal;
mod gamble;
mod inference;
mod rollout;
mod settings;

use std::collections::HashMap;
use std::hash::Hash;

pub use inference::Turn;
pub use settings::{Settings, Stage};

use super::endgame::{self, Endgame};
use super::judge::Judge;
use super::moves::Move;
use super::position::Position;
use super::table::Tally;
use crate::net::{POINT, Worth};
use crate::search::{Entry, Estimate, Searcher, race};
use deal::Dealer;
use gamble::Gamble;
use inference::Clue;
use rollout::Rollouts;

/// After the solver's corrections comes one for the bags of up to each of these sizes.
const BAGS: [usize; 7] = [0, 3, 6, 10, 20, 45, usize::MAX];
pub const STAGES: usize = endgame::STAGES + BAGS.len();

/// What is asked about a position.
#[derive(Clone, Copy, Debug)]
pub struct Question<'a> {
    /// How many different ideas to report. A bot asks for 1, and may be given a gamble.
    pub top: usize,
    /// Legal moves to report beside them.
    pub consider: &'a [Move],
    /// The last turns, oldest first.
    pub recent: &'a [Turn],
}

/// The best moves, best first. An estimate's notes are the points of the next player's reply and
/// of the mover's next turn.
pub fn advise(
    position: &Position,
    question: Question<'_>,
    Searcher { weights, settings, budget }: Searcher<'_, Settings>,
) -> Vec<(Move, Estimate)> {
    let Some(hand) = position.hand_to_move() else { return Vec::new() };
    let (mut table, tally) = (position.table().clone(), *position.table().tally());
    let (judge, top) = (Judge::new(weights, tally.players), question.top);
    let mut ranked = judge.ranked(&mut table, hand);
    let mut pinned: HashMap<_, _> = question.consider.iter().map(|&legal| (legal, false)).collect();
    ranked
        .iter()
        .for_each(|(legal, _)| pinned.get_mut(legal).into_iter().for_each(|met| *met = true));
    // An opening that is not a row is not among the listed moves.
    for &first in question.consider.iter().filter(|first| !pinned[first]) {
        ranked.push((first, judge.worth(&mut table, hand, first)));
    }

    let clues = Clue::from_turns(&table, question.recent);
    let dealer = Dealer::new(position, &clues, judge, settings);
    let rollouts = Rollouts { table: position.table(), dealer, judge, settings };
    let entries = ranked.iter().zip(ideas(&ranked, top)).map(|(&(first, worth), idea)| {
        table.step(first);
        let prior = rollouts.outcome(&table, worth - first.score() as Worth * POINT);
        table.rewind(tally);
        Entry { first, prior, idea, is_pinned: pinned.contains_key(&first) }
    });
    let mut entries: Vec<_> = entries.collect();

    if let Some(endgame) = Endgame::of(position, weights) {
        let faces_greed = || clues.iter().any(|clue| clue.was_greedy(position.unseen()));
        let moves = ranked.iter().map(|&(legal, _)| legal);
        // It is found first, because the solver may use all the time that is left.
        let gamble = (top == 1 && faces_greed())
            .then(|| Gamble::find(judge, &table, endgame.hands(), moves));
        let mut advice = endgame.advise(&entries, top, budget);
        if let (Some(gamble), [(best, estimate)]) = (gamble, &mut advice[..])
            && !(estimate.is_proven && estimate.win > 0.0)
        {
            let sound = *best;
            *best = gamble.or(sound);
            estimate.is_proven &= *best == sound;
        }
        return advice;
    }

    let stage = settings.stage(tally.bag_size);
    keep_contenders(&mut entries, &ranked, stage, top);
    let mut advice = race(&rollouts, &entries, top, stage.racing, budget);
    if let Some(row) = correction_for(&tally) {
        advice.iter_mut().for_each(|(_, found)| *found = found.corrected(judge.calibration, row));
    }
    advice
}

/// None where the house rule `rounds` ends the game within a rollout, unlike those of the fitting.
fn correction_for(tally: &Tally) -> Option<usize> {
    let is_cut_short =
        tally.turns_left.is_some_and(|turns| turns as usize <= 2 * tally.players + 1);
    let row = BAGS.iter().position(|&most| tally.bag_size <= most);
    row.filter(|_| !is_cut_short).map(|row| endgame::STAGES + row)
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
            && footprints.len() < stage.width
            && footprints.iter().filter(|&other| *other == own).count() < stage.orders;
        footprints.extend(is_wanted.then_some(own));
        is_wanted || leads_idea || entry.is_pinned
    });
}
