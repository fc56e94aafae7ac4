//! What a move is worth without search: the final lead that the mover's colour can expect after it.

use std::sync::LazyLock;

use super::card::Cards;
use super::moves::Move;
use super::outlook::{FEATURES, NETS, features, net_for};
use super::pawns::PAWNS;
use super::ring::{Colour, Rules};
use super::table::{Table, colour_of};
use crate::chance::{Calibration, DECIDED, Forecast, undecided};
use crate::net::{POINT, Worth};
use crate::simd::tuned;
use crate::weights::{Model, Shape, Weights};

/// There is a model for two players, and one for teams.
pub static SHAPE: Shape = Shape {
    game: "gameone",
    features: 2,
    models: 2,
    nets: &[FEATURES; NETS],
    tables: &[],
    players: &[2, 4],
    odds: 2 * NETS * (PAWNS + 1),
    corrections: NETS,
};
pub static SHIPPED: LazyLock<Weights> =
    LazyLock::new(|| Weights::shipped(&SHAPE, include_bytes!("../../weights/gameone.weights")));

/// A point of the score. Games have few, so each is several of the net's.
pub const SCORE_POINT: Worth = 6 * POINT;
/// The lead that winning the short game counts as, whatever the score.
const SHORT_WIN: i32 = 4;

/// How near the end a game is: by whether the deal is over, the game's kind, and the most pawns
/// that a colour has home.
fn stage(rules: &Rules, table: &Table) -> usize {
    let home = table.pawns.home_count(0).max(table.pawns.home_count(1));
    (usize::from(table.awaits_deal()) * NETS + net_for(rules)) * (PAWNS + 1) + home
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

/// The evaluation for one number of players.
#[derive(Clone, Copy)]
pub struct Judge<'a> {
    model: &'a Model,
    pub calibration: &'a Calibration,
}

impl<'a> Judge<'a> {
    pub fn new(weights: &'a Weights, players: u8) -> Self {
        let calibration = weights.calibration(players.into());
        Self { model: &weights.models[usize::from(players > 2)], calibration }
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
        lead + self.model.nets[net_for(rules)].worth(&features)
    }

    /// The same, for its chance to win.
    pub fn forecast(&self, rules: &Rules, table: &Table, seat: usize, hand: Cards) -> Forecast {
        Forecast {
            leads: [self.prospect(rules, table, seat, hand).into()].into_iter().collect(),
            point: SCORE_POINT as f32,
            stage: (!table.is_over).then(|| stage(rules, table) as f32),
        }
    }

    /// The final lead that the mover expects after a legal move.
    pub fn worth(&self, rules: &Rules, table: &Table, hand: Cards, legal: Move) -> Worth {
        let mut after = *table;
        let hand = after.step(rules, legal, hand);
        self.prospect(rules, &after, table.mover(), hand)
    }

    /// Orders moves by their chance to win: a win comes before any lead, and a loss after.
    fn merit(&self, rules: &Rules, table: &Table, hand: Cards, legal: Move) -> Worth {
        let (mut after, seat) = (*table, table.mover());
        let hand = after.step(rules, legal, hand);
        let result = |winner| if winner == colour_of(seat) { DECIDED } else { -DECIDED };
        self.prospect(rules, &after, seat, hand) + after.winner(rules).map_or(0, result)
    }

    /// Every move with its worth, in the order of their merit.
    pub fn ranked(&self, rules: &Rules, table: &Table, hand: Cards) -> Vec<(Move, Worth)> {
        let moves = table.moves(rules, hand).into_iter();
        let mut ranked: Vec<_> =
            moves.map(|legal| (legal, self.merit(rules, table, hand, legal))).collect();
        ranked.sort_by_key(|&(_, merit)| -merit);
        ranked.iter_mut().for_each(|(_, merit)| *merit = undecided(*merit));
        ranked
    }

    /// The move of `fast`, among the legal `moves`.
    pub fn choose(&self, rules: &Rules, table: &Table, hand: Cards, moves: &[Move]) -> Move {
        self.choose_noting(rules, table, hand, moves, |_, _| {})
    }

    /// The same, and `note` is given each move that is weighed, with its merit.
    pub fn choose_noting(
        &self,
        rules: &Rules,
        table: &Table,
        hand: Cards,
        moves: &[Move],
        mut note: impl FnMut(Move, Worth),
    ) -> Move {
        if let [only] = *moves {
            return only;
        }
        let rated = moves.iter().map(|&legal| (-self.merit(rules, table, hand, legal), legal));
        rated.inspect(|&(demerit, legal)| note(legal, -demerit)).min().expect("a move is due").1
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
