//! What a decision is worth without search: the final lead that the mover can expect after it.

use std::sync::LazyLock;

use arrayvec::ArrayVec;

use super::card::Cards;
use super::forced::{Prover, may_end};
use super::moves::Move;
use super::outlook::{FEATURES, NETS, features, net_for};
use super::rules::Rules;
use super::table::{Phase, Table};
use crate::chance::{Calibration, DECIDED, Forecast, RIVALS};
use crate::net::{POINT, Worth};
use crate::simd::tuned;
use crate::weights::{Model, Shape, Weights};

/// There is a model for two players, and one for more.
pub static SHAPE: Shape = Shape {
    game: "split",
    features: 2,
    models: 2,
    nets: &[FEATURES; NETS],
    tables: &[],
    players: &[2, 3, 4, 5, 6],
    odds: NETS * ROUNDS * HAND_SIZES,
    corrections: ROUNDS,
};
pub static SHIPPED: LazyLock<Weights> =
    LazyLock::new(|| Weights::shipped(&SHAPE, include_bytes!("../../weights/split.weights")));

/// Stages tell this many numbers of rounds to come apart, and this many sizes of a hand.
const ROUNDS: usize = 4;
const HAND_SIZES: usize = 8;

/// What `fast` may spend on a proof: about a third of a millisecond.
const PROOF_NODES: u32 = 2_000;

/// The net counts in these parts of a sheet's usual gain, which keeps it within its range.
const UNITS_A_GAIN: f32 = 4.0;

pub fn rounds_to_come(rules: &Rules, table: &Table) -> usize {
    usize::from(rules.rounds - table.round).min(ROUNDS - 1)
}

/// How near the end a game is: by the net that judges it, the rounds to come, and the smallest hand.
fn stage(rules: &Rules, table: &Table, seat: usize) -> usize {
    let smallest = table.seats().iter().map(|seat| usize::from(seat.hand_size)).min().unwrap_or(0);
    (net_for(table, seat) * ROUNDS + rounds_to_come(rules, table)) * HAND_SIZES
        + smallest.min(HAND_SIZES - 1)
}

/// Whether only the last marks are left to make.
pub fn is_settled(rules: &Rules, table: &Table) -> bool {
    table.phase == Phase::Over || table.phase == Phase::Scoring && table.round == rules.rounds
}

/// A seat's lead in points if the round ended now, over each of the others in their order of play.
pub fn leads(rules: &Rules, table: &Table, seat: usize) -> ArrayVec<i64, RIVALS> {
    let own = table.seats[seat].standing(rules);
    let others = table.seats()[seat + 1..].iter().chain(&table.seats[..seat]);
    others.map(|other| i64::from(own - other.standing(rules))).collect()
}

/// Points, in the net's [`Worth`].
pub fn to_worth(rules: &Rules, points: i64) -> Worth {
    (points as f32 * (UNITS_A_GAIN * POINT as f32 / rules.usual_gain)).clamp(-1e8, 1e8) as Worth
}

pub fn to_points(rules: &Rules, worth: Worth) -> f64 {
    f64::from(worth) * f64::from(rules.usual_gain / (UNITS_A_GAIN * POINT as f32))
}

/// A seat's lead over the others' mean if the round ended now.
pub fn lead(rules: &Rules, table: &Table, seat: usize) -> Worth {
    to_worth(rules, leads(rules, table, seat).iter().sum()) / Worth::from(table.players - 1)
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

    /// What `seat`, holding `hand` just after its own decision, will yet add to its [`lead`].
    pub fn outlook(&self, rules: &Rules, table: &Table, seat: usize, hand: Cards) -> Worth {
        if is_settled(rules, table) {
            return 0;
        }
        let features = tuned(
            #[inline(always)]
            || features(rules, table, seat, hand),
        );
        self.model.nets[net_for(table, seat)].worth(&features)
    }

    /// What `seat` expects, holding `hand` just after its own decision or at the end of a round.
    pub fn forecast(&self, rules: &Rules, table: &Table, seat: usize, hand: Cards) -> Forecast {
        let leads = leads(rules, table, seat);
        if is_settled(rules, table) {
            return Forecast { leads, point: 1.0, stage: None };
        }
        let outlook = self.outlook(rules, table, seat, hand);
        Forecast {
            leads: leads.into_iter().map(|lead| (to_worth(rules, lead) + outlook).into()).collect(),
            point: UNITS_A_GAIN * POINT as f32 / rules.usual_gain,
            stage: Some(stage(rules, table, seat) as f32),
        }
    }

    /// The same after a legal move.
    pub fn forecast_after(
        &self,
        rules: &Rules,
        table: &Table,
        hand: Cards,
        legal: Move,
    ) -> Forecast {
        let mut after = *table;
        let hand = foresee(rules, &mut after, hand, legal);
        self.forecast(rules, &after, table.to_move.into(), hand)
    }

    /// The final lead that the mover expects after a legal move.
    pub fn worth(&self, rules: &Rules, table: &Table, hand: Cards, legal: Move) -> Worth {
        let seat = table.to_move.into();
        let mut after = *table;
        let hand = foresee(rules, &mut after, hand, legal);
        lead(rules, &after, seat) + self.outlook(rules, &after, seat, hand)
    }

    /// Every move with its worth, best first.
    pub fn ranked(&self, rules: &Rules, table: &Table, hand: Cards) -> Vec<(Move, Worth)> {
        let moves = table.moves(hand).into_iter();
        let mut ranked: Vec<_> =
            moves.map(|legal| (legal, self.worth(rules, table, hand, legal))).collect();
        ranked.sort_by_key(|&(_, worth)| -worth);
        ranked
    }

    /// Orders the states that the mover at `start` can reach this turn by their chance to win: it
    /// is the lead over a single rival that would give the same chance.
    pub fn merit(&self, rules: &Rules, start: &Table, table: &Table, hand: Cards) -> Worth {
        let seat = start.to_move.into();
        let Forecast { leads, stage: row, .. } = self.forecast(rules, table, seat, hand);
        match (row, &leads[..]) {
            (None, _) => {
                let least = leads.into_iter().min().unwrap_or(0);
                least.signum() as Worth * DECIDED + to_worth(rules, least)
            }
            (_, &[lead]) => lead as Worth,
            // One stage serves all, or the steps between the stages' odds would tilt the choice.
            _ => self.calibration.odds[stage(rules, start, seat)].single_lead(&leads),
        }
    }

    /// The move of `fast`: the one of most merit, of those that win by force if any do.
    pub fn choose(&self, rules: &Rules, table: &Table, hand: Cards) -> Move {
        self.choose_noting(rules, table, hand, |_, _| {})
    }

    /// The same, and `note` is given each move that is weighed, with its merit.
    pub fn choose_noting(
        &self,
        rules: &Rules,
        table: &Table,
        hand: Cards,
        mut note: impl FnMut(Move, Worth),
    ) -> Move {
        let mut moves = table.moves(hand);
        let demerit = |&legal: &Move| {
            let mut after = *table;
            let hand = foresee(rules, &mut after, hand, legal);
            let merit = self.merit(rules, table, &after, hand);
            note(legal, merit);
            -merit
        };
        if let [only] = moves[..] {
            only
        } else if may_end(rules, table, hand) {
            let mut prover = Prover::new(rules, PROOF_NODES);
            moves.sort_by_cached_key(demerit);
            *moves.iter().find(|&&legal| prover.wins_with(table, hand, legal)).unwrap_or(&moves[0])
        } else {
            moves.into_iter().min_by_key(demerit).expect("a move is due")
        }
    }

    /// `first` and how `fast` goes on, to the end of the turn or the next unknown card.
    pub fn plan(&self, rules: &Rules, mut table: Table, mut hand: Cards, first: Move) -> Vec<Move> {
        let mut plan = vec![first];
        table.step(rules, first, &mut hand);
        while matches!(table.phase, Phase::MustPlay(_) | Phase::Play | Phase::Bonus(_)) {
            let next = self.choose(rules, &table, hand);
            table.step(rules, next, &mut hand);
            plan.push(next);
        }
        plan
    }
}

/// Makes a move as far as the mover can know it beforehand, and returns the hand.
pub fn foresee(rules: &Rules, table: &mut Table, mut hand: Cards, legal: Move) -> Cards {
    table.step(rules, legal, &mut hand);
    // Whatever the last card is, it ends the round.
    if table.pile_size == 1 {
        table.finish_draw();
    }
    hand
}
