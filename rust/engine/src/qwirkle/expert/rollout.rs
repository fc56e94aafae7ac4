//! Qwirkle's rollouts. Most are two rounds long: after that the net's outlook says more than the
//! luck of the rest of a game would.

use std::time::Duration;

use arrayvec::ArrayVec;

use super::inference::{Clue, Turn};
use crate::chance::{share, to_win};
use crate::net::{POINT, Worth};
use crate::policy::Policy;
use crate::qwirkle::judge::{Judge, LATE_BAG};
use crate::qwirkle::moves::Move;
use crate::qwirkle::policy::choose;
use crate::qwirkle::position::Position;
use crate::qwirkle::table::{MAX_PLAYERS, Table, Tally};
use crate::qwirkle::tile::Tile;
use crate::qwirkle::tiles::Tiles;
use crate::random::Rng;
use crate::search::{Budget, Estimate, Outcome, Simulation};

/// A clue that no hand fits soon is more likely wrong than telling.
const CLUE_TRIES: usize = 24;
/// With this few tiles in the bag, rollouts go on to the end. The net knows what a position is
/// worth on average, but not which risks the score calls for.
const NEAR_THE_END: usize = 6;
/// The mover has a chosen hand and a searched move, and the others random hands and quick moves.
/// So in self-play the spreads of two successive hints would add up to this, and not to 0.
const FLATTERY: Worth = 3 * POINT;
const LATE_FLATTERY: Worth = 13 * POINT / 2;
const QUICK_ROLLOUT: Duration = Duration::from_micros(5);
const THOROUGH_FROM: u64 = 8_000;
const SKETCH_MARGIN: Worth = 3 * POINT;

pub struct Rollouts<'a> {
    table: &'a Table,
    seat: usize,
    hand: Tiles,
    unseen: ArrayVec<Tile, { Tiles::IN_GAME }>,
    clues: Vec<Clue>,
    judge: &'static Judge,
    /// There is time to let the others play well. Otherwise they play greedily, which is several
    /// times quicker, and more rollouts are worth more than better ones.
    is_thorough: bool,
    turns: usize,
}

/// A guess at everything hidden.
#[derive(Clone)]
struct Deal {
    hands: [Tiles; MAX_PLAYERS],
    /// The searcher draws from the back and the others from the front, so moves that use different
    /// numbers of tiles still meet much the same draws.
    bag: ArrayVec<Tile, { Tiles::IN_GAME }>,
    rng: Rng,
}

pub struct World {
    table: Table,
    deal: Deal,
}

impl<'a> Rollouts<'a> {
    pub fn new(position: &'a Position, hand: Tiles, recent: &[Turn], budget: &Budget) -> Self {
        let table = position.table();
        let Tally { players, bag_size, .. } = *table.tally();
        let is_thorough = budget.effort.in_rollouts(QUICK_ROLLOUT, budget.threads) >= THOROUGH_FROM;
        // More players make a round longer and luckier than a small budget can pay for twice.
        let rounds = if is_thorough || players == 2 { 2 } else { 1 };
        Self {
            table,
            seat: position.seat(),
            hand,
            unseen: position.unseen().iter().collect(),
            clues: Clue::from_turns(table, recent),
            judge: Judge::fitted(players),
            is_thorough,
            turns: if bag_size <= NEAR_THE_END { usize::MAX } else { rounds * players },
        }
    }

    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// How many moves are worth a race. With the bag empty the net's order is at its worst, since
    /// it does not know the score.
    pub fn width(&self) -> usize {
        match (self.table.tally().bag_size, self.is_thorough) {
            (0, true) => 24,
            (0, false) => 12,
            (_, true) => 16,
            (_, false) => 10,
        }
    }

    /// What a move of this worth promises without search.
    pub fn prior(&self, table: &mut Table, first: Move, worth: Worth) -> Outcome {
        let before = *table.tally();
        table.step(first);
        let outcome = self.outcome(table, worth - first.score() as Worth * POINT);
        table.rewind(before);
        outcome
    }

    /// An estimate less what rollouts flatter the mover by. The order of the moves stays.
    pub fn sobered(&self, estimate: Estimate) -> Estimate {
        let Tally { players, bag_size, turns_left, .. } = *self.table.tally();
        if bag_size == 0 || turns_left.is_some_and(|turns| turns as usize <= players) {
            return estimate;
        }
        // Late rollouts see most of what is left, so less is in doubt than the scale allows for.
        let scale = self.judge.scale(self.table);
        let (flattery, scale) =
            if bag_size <= LATE_BAG { (LATE_FLATTERY, 2 * scale / 3) } else { (FLATTERY, scale) };
        estimate.less(flattery / players as Worth, scale)
    }

    fn outcome(&self, table: &Table, outlook: Worth) -> Outcome {
        let tally = table.tally();
        let leads = tally.leads(self.seat).map(|lead| lead * i64::from(POINT) + i64::from(outlook));
        let win = if tally.is_over {
            share(leads.clone())
        } else {
            to_win(leads.clone(), self.judge.scale(table))
        };
        Outcome { win, spread: leads.min().unwrap_or(0), notes: [0; 2] }
    }

    fn make(&self, table: &mut Table, deal: &mut Deal, chosen: Move) {
        let mover = table.tally().to_move;
        let (laid, draws) = table.step(chosen);
        let Deal { hands, bag, rng } = deal;
        hands[mover].remove_each(laid);
        let drawn = if mover == self.seat { bag.len() - draws..bag.len() } else { 0..draws };
        bag.drain(drawn).for_each(|tile| hands[mover].insert(tile));
        if let Move::Trade(trade) = chosen {
            for tile in trade.tiles() {
                hands[mover].remove(tile);
                bag.insert(rng.below(bag.len() + 1), tile);
            }
        }
    }

    fn pick(&self, table: &mut Table, hand: Tiles) -> Move {
        if self.is_thorough && table.tally().bag_size == 0 {
            self.judge.choose(table, hand)
        } else if self.is_thorough || table.tally().to_move == self.seat {
            self.judge.shortlist::<1>(table, hand, SKETCH_MARGIN).first().0
        } else {
            choose(Policy::Greedy, table, hand, 0)
        }
    }
}

impl Simulation for Rollouts<'_> {
    type Move = Move;
    type World = World;
    const PRIOR_WEIGHT: u64 = 24;

    fn world(&self) -> World {
        let deal = Deal { hands: [Tiles::NONE; _], bag: ArrayVec::new(), rng: Rng::new(0, "", 0) };
        World { table: self.table.clone(), deal }
    }

    fn deal(&self, world: &mut World, rng: &mut Rng) {
        let (mut hands, mut bag) = ([Tiles::NONE; MAX_PLAYERS], self.unseen.clone());
        hands[self.seat] = self.hand;
        for clue in &self.clues {
            for _ in 0..CLUE_TRIES {
                if clue.accepts(rng.shuffle_last(&mut bag, clue.kept), rng) {
                    break;
                }
            }
            hands[clue.seat] = bag.drain(bag.len() - clue.kept..).collect();
        }
        rng.shuffle(&mut bag);
        for (hand, size) in hands.iter_mut().zip(self.table.tally().hand_sizes) {
            bag.drain(bag.len() + hand.len() - size..).for_each(|tile| hand.insert(tile));
        }
        world.deal = Deal { hands, bag, rng: rng.clone() };
    }

    fn rollout(&self, World { table, deal }: &mut World, first: Move) -> Outcome {
        let (start, mut deal) = (*table.tally(), deal.clone());
        let (mut notes, mut outlook) = ([0; 2], 0);
        self.make(table, &mut deal, first);
        for turn in 1..=self.turns {
            if table.tally().is_over {
                break;
            }
            let (mover, hand) = (table.tally().to_move, deal.hands[table.tally().to_move]);
            let chosen = self.pick(table, hand);
            if turn == 1 || turn == start.players {
                notes[usize::from(mover == self.seat)] = chosen.score().into();
            }
            self.make(table, &mut deal, chosen);
            if turn == self.turns {
                outlook = self.judge.outlook(table, mover, hand.without(chosen.tiles()));
            }
        }
        let outcome = Outcome { notes, ..self.outcome(table, outlook) };
        table.rewind(start);
        outcome
    }
}
