//! What a move is worth without search: the final lead that the mover's colour can expect after it.

use std::sync::LazyLock;

use super::card::Cards;
use super::moves::Move;
use super::outlook::{FEATURES, NETS, features, net_for};
use super::pawns::PAWNS;
use super::ring::{Colour, Rules};
use super::table::{Table, colour_of};
use crate::net::{Model, POINT, Shape, Worth};
use crate::simd::tuned;

/// The one table holds the scale of a lead, by [`stage`].
pub const SHAPE: Shape<'static> = Shape { nets: &[FEATURES; NETS], tables: &[NETS * (PAWNS + 1)] };

/// A point of the score. Games have few, so each is several of the net's.
pub const SCORE_POINT: Worth = 6 * POINT;
/// The lead that winning the short game counts as, whatever the score.
const SHORT_WIN: i32 = 4;

/// How near the end a game is: by its kind, and the most pawns that a colour has home.
pub fn stage(rules: &Rules, table: &Table) -> usize {
    net_for(rules, table) * (PAWNS + 1) + table.pawns.home_count(0).max(table.pawns.home_count(1))
}

/// A colour's lead now.
pub fn lead(rules: &Rules, table: &Table, colour: Colour) -> Worth {
    SCORE_POINT
        * match table.pawns.first_row {
            Some(first) if rules.first_row_wins => {
                if usize::from(first) == colour {
                    SHORT_WIN
                } else {
                    -SHORT_WIN
                }
            }
            _ => table.lead(colour),
        }
}

pub struct Judge(pub Model);

impl Judge {
    /// The judge that ships with the engine.
    pub fn fitted() -> &'static Self {
        static JUDGE: LazyLock<Judge> = LazyLock::new(|| {
            Judge(Model::shipped(SHAPE, include_bytes!("../../weights/gameone.bin")))
        });
        &JUDGE
    }

    /// The final lead that `seat` expects for its colour, holding `hand` just after its own move.
    pub fn prospect(&self, rules: &Rules, table: &Table, seat: usize, hand: Cards) -> Worth {
        let lead = lead(rules, table, colour_of(seat));
        if table.is_over {
            return lead;
        }
        let features = tuned(
            #[inline(always)]
            || features(rules, table, seat, hand),
        );
        lead + self.0.nets[net_for(rules, table)].worth(&features)
    }

    /// The lead that multiplies the odds of winning by e.
    pub fn scale(&self, rules: &Rules, table: &Table) -> Worth {
        self.0.tables[0][stage(rules, table)].into()
    }

    /// The final lead that the mover expects after a legal move.
    pub fn forecast(&self, rules: &Rules, table: &Table, hand: Cards, legal: Move) -> Worth {
        let mut after = *table;
        let hand = after.step(rules, legal, hand);
        self.prospect(rules, &after, table.mover(), hand)
    }

    /// Every move with its forecast, best first.
    pub fn ranked(&self, rules: &Rules, table: &Table, hand: Cards) -> Vec<(Move, Worth)> {
        let moves = table.moves(rules, hand).into_iter();
        let mut ranked: Vec<_> =
            moves.map(|legal| (legal, self.forecast(rules, table, hand, legal))).collect();
        ranked.sort_by_key(|&(_, forecast)| -forecast);
        ranked
    }

    /// The move of `fast`, among the legal `moves`.
    pub fn choose(&self, rules: &Rules, table: &Table, hand: Cards, moves: &[Move]) -> Move {
        let key = |&legal: &Move| (-self.forecast(rules, table, hand, legal), legal);
        moves.iter().copied().min_by_key(key).expect("a move is due")
    }

    /// `first` and how `fast` would play the rest of the hand if nobody else moved.
    pub fn plan(&self, rules: &Rules, mut table: Table, mut hand: Cards, first: Move) -> Vec<Move> {
        let (seat, mut plan) = (table.to_move, vec![first]);
        hand = table.step(rules, first, hand);
        while !hand.is_empty() && !table.is_over {
            table.to_move = seat;
            let next = self.choose(rules, &table, hand, &table.moves(rules, hand));
            hand = table.step(rules, next, hand);
            plan.push(next);
        }
        plan
    }
}
