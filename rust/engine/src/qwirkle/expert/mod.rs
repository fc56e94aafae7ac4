//! The best moves of a position, by simulation or, once nothing is hidden, by the solver.

mod gamble;
mod inference;
mod rollout;

pub use inference::Turn;

use super::endgame::Endgame;
use super::judge::Judge;
use super::moves::Move;
use super::position::Position;
use super::table::Table;
use super::tiles::Tiles;
use crate::net::Worth;
use crate::search::{Budget, Entry, Estimate, race};
use gamble::Gamble;
use rollout::Rollouts;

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
    budget: &Budget,
) -> Vec<(Move, Estimate)> {
    let Some(hand) = position.hand_to_move() else { return Vec::new() };
    let mut table = position.table().clone();
    let ranked = Judge::fitted(table.tally().players).ranked(&mut table, hand);
    let ideas = ideas(&ranked, question.top);
    let rollouts = Rollouts::new(position, hand, question.recent, budget);
    let entries = ranked.iter().zip(ideas).map(|(&(first, worth), idea)| Entry {
        first,
        prior: rollouts.prior(&mut table, first, worth),
        idea,
        is_pinned: question.consider.contains(&first),
    });
    let mut entries: Vec<_> = entries.collect();
    if let Some(endgame) = Endgame::of(position) {
        let faces_greed = || rollouts.clues().iter().any(|clue| clue.was_greedy(position.unseen()));
        // It is found first, because the solver may use all the time that is left.
        let gamble = (question.top == 1 && faces_greed())
            .then(|| Gamble::find(&table, endgame.hands(), ranked.iter().map(|&(legal, _)| legal)));
        let mut advice = endgame.advise(&entries, question.top, budget);
        if let (Some(gamble), [(best, estimate)]) = (gamble, &mut advice[..])
            && !(estimate.is_proven && estimate.win > 0.0)
        {
            let sound = *best;
            *best = gamble.or(sound);
            estimate.is_proven &= *best == sound;
        }
        return advice;
    }
    // An opening that is not a row is not among the listed moves.
    for &first in question.consider {
        if !entries.iter().any(|entry| entry.first == first) {
            entries.push(unlisted(&rollouts, &mut table, hand, first, &entries));
        }
    }
    keep_contenders(&mut entries, rollouts.width(), question.top);
    let advice = race(&rollouts, &entries, question.top, budget);
    advice.into_iter().map(|(first, estimate)| (first, rollouts.sobered(estimate))).collect()
}

fn unlisted(
    rollouts: &Rollouts<'_>,
    table: &mut Table,
    hand: Tiles,
    first: Move,
    listed: &[Entry<Move>],
) -> Entry<Move> {
    let worth = Judge::fitted(table.tally().players).worth(table, hand, first);
    let twin = listed.iter().find(|entry| entry.first.tiles() == first.tiles());
    let idea = twin.map_or(listed.len(), |entry| entry.idea);
    Entry { first, prior: rollouts.prior(table, first, worth), idea, is_pinned: true }
}

/// Numbers the moves by idea. Laying the same tiles is one idea, and so is trading; but where that
/// gives fewer than `top`, each place and each trade is an idea of its own.
fn ideas(ranked: &[(Move, Worth)], top: usize) -> Vec<usize> {
    fn number<K: PartialEq>(keys: impl Iterator<Item = K>) -> Vec<usize> {
        let mut seen = Vec::new();
        let number = |key| {
            seen.iter().position(|other| *other == key).unwrap_or_else(|| {
                seen.push(key);
                seen.len() - 1
            })
        };
        keys.map(number).collect()
    }

    let moves = || ranked.iter().map(|&(legal, _)| legal);
    let broad = number(moves().map(|legal| legal.as_play().map(|play| play.kinds())));
    if broad.contains(&(top.max(1) - 1)) { broad } else { number(moves().map(footprint)) }
}

/// What the orders of a play share.
fn footprint(legal: Move) -> impl PartialEq {
    (legal.tiles(), legal.as_play().map(|play| (play.first(), play.axis())))
}

/// Keeps the first `width` entries, the first of each of the first `2 * top - 1` ideas, and the
/// pinned. Of a play's orders only the first goes on: they differ too little to tell apart.
fn keep_contenders(entries: &mut Vec<Entry<Move>>, width: usize, top: usize) {
    let (mut footprints, mut next_idea) = (Vec::new(), 0);
    entries.retain(|entry| {
        // Ideas are numbered in the order in which they first occur.
        let leads_idea = entry.idea == next_idea && next_idea + 1 < top.saturating_mul(2);
        next_idea += usize::from(leads_idea);
        let is_wanted = footprints.len() < width && !footprints.contains(&footprint(entry.first));
        footprints.extend(is_wanted.then(|| footprint(entry.first)));
        is_wanted || leads_idea || entry.is_pinned
    });
}
