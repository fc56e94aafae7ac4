//! Split's bots that do not search.

use super::card::Cards;
use super::judge::{Judge, SHIPPED};
use super::moves::Move;
use super::rules::Rules;
use super::table::Table;
use crate::bits::mix;
use crate::policy::Policy;
use crate::random::Rng;

/// The move for the mover's hand, where there is one to make. The same seed, table and hand give
/// the same move.
#[inline]
pub fn choose(policy: Policy, rules: &Rules, table: &Table, hand: Cards, seed: u64) -> Move {
    let dice = || Rng::new(seed, "decision", decision_key(table, hand));
    match policy {
        Policy::Random => dice().pick(&table.moves(hand)).expect("a move is due"),
        Policy::Easy => casual(Eye::EASY, rules, table, hand, dice()),
        Policy::Medium => casual(Eye::MEDIUM, rules, table, hand, dice()),
        Policy::Greedy => greediest(rules, table, hand, |_| true),
        Policy::Fast => Judge::new(&SHIPPED, table.players).choose(rules, table, hand),
    }
}

/// Tells the decisions of a game apart, by what the mover knows.
fn decision_key(table: &Table, hand: Cards) -> u64 {
    let counts = u32::from_le_bytes([table.round, table.pile_size, table.row_size, table.to_move]);
    mix(hand.once ^ mix(hand.twice ^ mix(counts.into())))
}

/// Out of 100, how often a player sees each kind of chance.
struct Eye {
    last_card: usize,
    deeper_card: usize,
    upgrade: usize,
    swap: usize,
}

impl Eye {
    const EASY: Self = Self { last_card: 85, deeper_card: 40, upgrade: 35, swap: 25 };
    const MEDIUM: Self = Self { last_card: 95, deeper_card: 65, upgrade: 65, swap: 55 };
}

/// Plays as `greedy` does among the moves that it sees.
fn casual(eye: Eye, rules: &Rules, table: &Table, hand: Cards, mut dice: Rng) -> Move {
    greediest(rules, table, hand, |legal| {
        let chance = match legal {
            Move::Take(1) => eye.last_card,
            Move::Take(_) => eye.deeper_card,
            Move::Upgrade { .. } => eye.upgrade,
            Move::Swap { .. } => eye.swap,
            _ => return true,
        };
        dice.below(100) < chance
    })
}

/// The first move with the most appeal. One that is not seen is made only if nothing else is legal.
#[inline]
fn greediest(
    rules: &Rules,
    table: &Table,
    hand: Cards,
    mut sees: impl FnMut(Move) -> bool,
) -> Move {
    let mut best = (i32::MIN, Move::Skip);
    table.for_each_move(hand, |legal| {
        let appeal = if sees(legal) { appeal(rules, table, legal) } else { i32::MIN + 1 };
        best = std::hint::select_unpredictable(appeal > best.0, (appeal, legal), best);
    });
    best.1
}

/// Comparable only between the moves of one decision.
#[inline(always)] // Where the generator calls it, the kind of move is known and the match folds.
fn appeal(rules: &Rules, table: &Table, legal: Move) -> i32 {
    let gain = |distance, rank| rules.gain(rank, table.seat_at(distance).boxes(rank));
    let loss = |distance, rank| rules.gain(rank, table.seat_at(distance).boxes(rank) - 1);
    match legal {
        Move::Take(_) => 1,
        Move::Draw | Move::Skip => 0,
        // The card would cost a minus box now, whatever it might bring later.
        Move::BonusDraw => -1,
        Move::Match(_) | Move::Upgrade { .. } => {
            i32::MAX - legal.new_match().map_or(0, |new| new.grade() as i32)
        }
        Move::Penalize(whom) => table.seat_at(whom).standing(rules),
        Move::Swap { mine, theirs, .. } if mine.rank() == theirs.rank() => -1,
        Move::Swap { mine, theirs, .. } => 2 * (gain(0, theirs.rank()) - loss(0, mine.rank())) - 1,
        Move::Discard(card) => -gain(0, card.rank()),
    }
}
