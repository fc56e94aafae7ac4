//! The ways to play a turn as a whole, up to its discard or its next unknown card.

use std::cmp::Ordering;
use std::collections::HashSet;

use super::card::Cards;
use super::judge::{Judge, foresee};
use super::moves::Move;
use super::rules::Rules;
use super::table::{Phase, Table};
use crate::net::Worth;

/// Some moves of a turn, and where they lead.
#[derive(Clone, Debug)]
pub struct Plan {
    pub moves: Vec<Move>,
    pub table: Table,
    pub hand: Cards,
    /// See [`Judge::merit`].
    pub merit: Worth,
}

/// Makes the plans of one turn.
pub struct Planner<'a> {
    pub judge: Judge<'a>,
    pub rules: &'a Rules,
    pub table: &'a Table,
    pub hand: Cards,
}

impl Plan {
    /// Better plans come first. Of the orders that end alike one is always the first, so the rest
    /// of a plan is what the next search finds too.
    pub fn order(&self, other: &Self) -> Ordering {
        other.merit.cmp(&self.merit).then_with(|| self.moves.cmp(&other.moves))
    }

    pub fn is_open(&self) -> bool {
        matches!(self.table.phase, Phase::MustPlay(_) | Phase::Play | Phase::Bonus(_))
    }
}

impl Planner<'_> {
    /// The plan of one legal move.
    pub fn begin(&self, first: Move) -> Plan {
        self.then(&Plan { moves: Vec::new(), table: *self.table, hand: self.hand, merit: 0 }, first)
    }

    /// `plan` with one more legal move.
    pub fn then(&self, plan: &Plan, legal: Move) -> Plan {
        let mut table = plan.table;
        let hand = foresee(self.rules, &mut table, plan.hand, legal);
        let merit = self.judge.merit(self.rules, self.table, &table, hand);
        Plan { moves: [&plan.moves[..], &[legal]].concat(), table, hand, merit }
    }

    /// Whole plans that begin with `first`, best first, from a beam of this `width`. No two end alike.
    pub fn plans(&self, first: Move, width: usize) -> Vec<Plan> {
        let (mut beam, mut whole, mut seen) = (vec![self.begin(first)], Vec::new(), HashSet::new());
        while !beam.is_empty() {
            beam.sort_by(Plan::order);
            beam.retain(|plan| seen.insert(plan.table.turn_key(plan.hand)));
            whole.extend(beam.extract_if(.., |plan| !plan.is_open()));
            beam.truncate(width);
            let next = |plan: &Plan| -> Vec<_> {
                let moves = plan.table.moves(plan.hand).into_iter();
                moves.map(|legal| self.then(plan, legal)).collect()
            };
            beam = beam.iter().flat_map(next).collect();
        }
        whole.sort_by(Plan::order);
        whole
    }
}
