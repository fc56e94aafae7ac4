//! Qwirkle's rollouts. Most are two rounds long: after that the net's outlook says more than the
//! luck of the rest of a game would.

use super::deal::{Deal, Dealer};
use super::inference::Clue;
use super::settings::Settings;
use crate::net::Worth;
use crate::qwirkle::endgame;
use crate::qwirkle::judge::{Judge, forecast};
use crate::qwirkle::moves::Move;
use crate::qwirkle::position::Position;
use crate::qwirkle::table::Table;
use crate::qwirkle::tiles::Tiles;
use crate::search::{Estimate, Outcome, Simulation};

/// After the solver's corrections comes one for the bags of up to each of these sizes.
const BAGS: [usize; 7] = [0, 3, 6, 10, 20, 45, usize::MAX];
pub const STAGES: usize = endgame::STAGES + BAGS.len();

pub struct Rollouts<'a> {
    pub table: &'a Table,
    pub dealer: Dealer<'a>,
    pub judge: Judge<'a>,
    pub settings: Settings,
}

impl<'a> Rollouts<'a> {
    pub fn new(
        position: &'a Position,
        clues: &'a [Clue],
        judge: Judge<'a>,
        settings: Settings,
    ) -> Self {
        Self {
            table: position.table(),
            dealer: Dealer::new(position, clues, judge),
            judge,
            settings,
        }
    }

    /// What the searcher expects, just after its own move or at the end.
    pub fn outcome(&self, table: &Table, outlook: Worth) -> Outcome {
        self.judge.calibration.outcome(&forecast(table, self.table.tally().to_move, outlook))
    }

    /// The fitted correction, unless the house rule `rounds` ends the game within a rollout.
    pub fn corrected(&self, estimate: Estimate) -> Estimate {
        let tally = self.table.tally();
        if tally.turns_left.is_some_and(|turns| turns as usize <= 2 * tally.players + 1) {
            return estimate;
        }
        let row = BAGS.partition_point(|&most| most < tally.bag_size);
        estimate.corrected(self.judge.calibration, endgame::STAGES + row)
    }

    fn pick(&self, table: &mut Table, hand: Tiles) -> Move {
        let Settings { policy, last_policy, .. } = self.settings;
        let care = if table.tally().bag_size == 0 { last_policy } else { policy };
        self.judge.choose_with(care, table, hand)
    }

    /// Plays a round, or what is left of the game. Returns the last mover's leave, and the points
    /// of the first and the last move.
    fn round(&self, table: &mut Table, deal: &mut Deal) -> (Tiles, [i64; 2]) {
        let (players, mut leave, mut points) = (table.tally().players, Tiles::NONE, [0; 2]);
        for turn in 1..=players {
            if table.tally().is_over {
                break;
            }
            let hand = deal.hands[table.tally().to_move];
            let chosen = self.pick(table, hand);
            deal.step(table, chosen);
            leave = hand.without(chosen.tiles());
            if turn == 1 || turn == players {
                points[usize::from(turn == players)] = chosen.score().into();
            }
        }
        (leave, points)
    }

    /// Plays on from `first`. The table is left as it was.
    pub fn play(&self, table: &mut Table, mut deal: Deal, first: Move) -> Outcome {
        let start = *table.tally();
        let blend = self.settings.stage(start.bag_size).blend;
        let horizons = blend.iter().rposition(|&weight| weight > 0).map_or(0, |last| last + 1);
        let mut sum = Outcome::default();
        deal.step(table, first);
        for (horizon, &weight) in blend[..horizons].iter().enumerate() {
            let (leave, points) = self.round(table, &mut deal);
            if horizon == 0 {
                sum.notes = points;
            }
            while horizon == blend.len() - 1 && !table.tally().is_over {
                self.round(table, &mut deal);
            }
            if weight > 0 {
                let value = self.outcome(table, self.judge.outlook(table, start.to_move, leave));
                sum.win += weight * value.win;
                sum.spread += weight * value.spread;
            }
        }
        table.rewind(start);
        let total = blend.iter().sum::<i64>().max(1);
        Outcome { win: sum.win / total, spread: sum.spread / total, ..sum }
    }
}

impl Simulation for Rollouts<'_> {
    type Move = Move;
    type World = (Table, Option<Deal>);

    fn world(&self) -> Self::World {
        (self.table.clone(), None)
    }

    fn deal(&self, (_, deal): &mut Self::World, seed: u64, number: u64) {
        *deal = Some(self.dealer.deal(seed, number));
    }

    fn rollout(&self, (table, deal): &mut Self::World, first: Move) -> Outcome {
        self.play(table, deal.clone().expect("a deal comes first"), first)
    }
}
