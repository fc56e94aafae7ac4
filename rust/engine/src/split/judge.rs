//! What a decision is worth without search: the final lead that the mover can expect after it.

use std::sync::OnceLock;

use arrayvec::ArrayVec;

use super::card::Cards;
use super::moves::Move;
use super::outlook::{FEATURES, NETS, features, net_for};
use super::rules::Rules;
use super::table::{MAX_PLAYERS, Phase, Table};
use crate::net::{Model, POINT, Shape, Worth};
use crate::simd::tuned;

/// The one table holds the scale of a lead, by [`stage`].
pub const SHAPE: Shape<'static> = Shape { nets: &[FEATURES; NETS], tables: &[4 * 8] };

/// The net counts in these parts of a sheet's usual gain, which keeps it within its range.
const UNITS_A_GAIN: f32 = 4.0;

/// How near the end a game is: by the rounds to come, and the smallest hand.
pub fn stage(rules: &Rules, table: &Table) -> usize {
    let smallest = table.seats().iter().map(|seat| seat.hand_size).min().unwrap_or(0);
    usize::from(8 * (rules.rounds - table.round).min(3) + smallest.min(7))
}

/// Whether only the last marks are left to make.
pub fn is_settled(rules: &Rules, table: &Table) -> bool {
    table.phase == Phase::Over || table.phase == Phase::Scoring && table.round == rules.rounds
}

/// A seat's lead over each of the others if the round ended now, in points.
pub fn leads(rules: &Rules, table: &Table, seat: usize) -> ArrayVec<i64, MAX_PLAYERS> {
    let own = table.seats[seat].standing(rules);
    let others = table.seats().iter().enumerate().filter(|&(index, _)| index != seat);
    others.map(|(_, other)| i64::from(own - other.standing(rules))).collect()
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

pub struct Judge(pub Model);

impl Judge {
    /// The judge that ships with the engine: one for two players, and one for more.
    pub fn fitted(players: u8) -> &'static Self {
        static FILES: [&[u8]; 2] = [
            include_bytes!("../../weights/split-2.bin"),
            include_bytes!("../../weights/split-more.bin"),
        ];
        static JUDGES: [OnceLock<Judge>; 2] = [const { OnceLock::new() }; _];
        let index = usize::from(players > 2);
        JUDGES[index].get_or_init(|| Self(Model::shipped(SHAPE, FILES[index])))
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
        self.0.nets[net_for(table, seat)].worth(&features)
    }

    /// The lead that multiplies the odds of winning by e.
    pub fn scale(&self, rules: &Rules, table: &Table) -> Worth {
        self.0.tables[0][stage(rules, table)].into()
    }

    /// The final lead that the mover expects after a legal move.
    pub fn forecast(&self, rules: &Rules, table: &Table, hand: Cards, legal: Move) -> Worth {
        let seat = table.to_move.into();
        let mut after = *table;
        let hand = foresee(rules, &mut after, hand, legal);
        lead(rules, &after, seat) + self.outlook(rules, &after, seat, hand)
    }

    /// Every move with its forecast, best first.
    pub fn ranked(&self, rules: &Rules, table: &Table, hand: Cards) -> Vec<(Move, Worth)> {
        let moves = table.moves(hand).into_iter();
        let mut ranked: Vec<_> =
            moves.map(|legal| (legal, self.forecast(rules, table, hand, legal))).collect();
        ranked.sort_by_key(|&(_, forecast)| -forecast);
        ranked
    }

    /// The move of `fast`.
    pub fn choose(&self, rules: &Rules, table: &Table, hand: Cards) -> Move {
        match table.moves(hand)[..] {
            [only] => only,
            ref moves => {
                let forecast = |&legal: &Move| -self.forecast(rules, table, hand, legal);
                moves.iter().copied().min_by_key(forecast).expect("a move is due")
            }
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
