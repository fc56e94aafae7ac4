//! The best moves of a position, by simulation.

use super::card::Cards;
use super::judge::{Judge, SCORE_POINT};
use super::moves::Move;
use super::policy::choose;
use super::position::Position;
use super::table::{HAND, MAX_PLAYERS, Table, colour_of};
use crate::chance::{share, to_win};
use crate::net::POINT;
use crate::policy::Policy;
use crate::random::Rng;
use crate::search::{Budget, Estimate, Outcome, Simulation, contenders, race};

/// The `top` best moves and the legal moves to `consider`, best first. An estimate's notes are how
/// often the seat has to fold before the next deal, and the pawns that its colour loses by then.
pub fn advise(
    position: &Position,
    top: usize,
    consider: &[Move],
    budget: &Budget,
) -> Vec<(Move, Estimate)> {
    let Some(hand) = position.hand_to_move() else { return Vec::new() };
    let (rules, table) = (&*position.rules, &position.table);
    let rollouts = Rollouts { position, judge: Judge::fitted() };
    let prior = |first| {
        let mut after = *table;
        let hand = after.step(rules, first, hand);
        rollouts.outcome(&after, position.seat, hand)
    };
    let entries = contenders(&rollouts.judge.ranked(rules, table, hand), top, consider, prior);
    race(&rollouts, &entries, top, budget)
}

struct Rollouts<'a> {
    position: &'a Position,
    judge: &'static Judge,
}

#[derive(Default)]
struct World {
    hands: [Cards; MAX_PLAYERS],
    /// What each seat would get for its bad hand.
    redrawn: [Cards; MAX_PLAYERS],
    moves: Vec<Move>,
}

impl Rollouts<'_> {
    /// The searcher's outcome, as `viewer` judges it just after its own move.
    fn outcome(&self, table: &Table, viewer: usize, hand: Cards) -> Outcome {
        let (rules, colour) = (&*self.position.rules, colour_of(self.position.seat));
        let prospect = i64::from(self.judge.prospect(rules, table, viewer, hand));
        let lead = std::iter::once(if colour_of(viewer) == colour { prospect } else { -prospect });
        let (win, spread) = if table.is_over {
            (share(lead), i64::from(table.lead(colour) * POINT))
        } else {
            let spread = lead.clone().sum::<i64>() / i64::from(SCORE_POINT / POINT);
            (to_win(lead, self.judge.scale(rules, table)), spread)
        };
        Outcome { win, spread, notes: [0; 2] }
    }
}

impl Simulation for Rollouts<'_> {
    type Move = Move;
    type World = World;
    const PRIOR_WEIGHT: u64 = 4;

    fn world(&self) -> World {
        World::default()
    }

    fn deal(&self, world: &mut World, rng: &mut Rng) {
        let table = &self.position.table;
        world.hands = self.position.sample(rng);
        for seat in (0..MAX_PLAYERS)
            .filter(|&seat| table.may_redraw[seat] && usize::from(table.hand_sizes[seat]) == HAND)
        {
            world.redrawn[seat] = table.unshown(seat).draw(HAND, rng);
        }
    }

    /// Plays to the end of the deal, where nobody has anything left to hide. Every seat, the
    /// partner too, chooses from its own hand alone.
    fn rollout(&self, world: &mut World, first: Move) -> Outcome {
        let (rules, seat) = (&*self.position.rules, self.position.seat);
        let (mut table, mut hands, mut chosen) = (self.position.table, world.hands, first);
        let mut notes = [0; 2];
        loop {
            let (mover, reserve) = (table.mover(), table.pawns.reserve(colour_of(seat)));
            let rest = table.step(rules, chosen, hands[mover]);
            hands[mover] = if chosen == Move::Redraw { world.redrawn[mover] } else { rest };
            notes[0] += i64::from(mover == seat && chosen == Move::Fold);
            notes[1] += table.pawns.reserve(colour_of(seat)).saturating_sub(reserve) as i64;
            if table.is_over || table.awaits_deal() {
                return Outcome { notes, ..self.outcome(&table, mover, hands[mover]) };
            }
            chosen = choose(Policy::Fast, rules, &table, hands[table.mover()], 0, &mut world.moves);
        }
    }
}
