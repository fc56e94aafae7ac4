//! What one seat knows.

use std::sync::Arc;

use super::card::{Card, Cards};
use super::check::Proposal;
use super::fault::{Fault, Reason};
use super::game::Pile;
use super::judge::{self, Judge};
use super::moves::Move;
use super::policy::choose;
use super::rules::Rules;
use super::setup::check_seats;
use super::table::{MAX_PLAYERS, Phase, Seat, Table};
use crate::fault::Reason as _;
use crate::policy::Policy;
use crate::random::Rng;
use crate::weights::Weights;

/// The table, seen from a seat whose hand may be unknown.
#[derive(Clone, Debug)]
pub struct Position {
    pub(super) rules: Arc<Rules>,
    pub(super) table: Table,
    pub(super) seat: usize,
    pub(super) hand: Option<Cards>,
}

impl Position {
    pub fn new(
        rules: Arc<Rules>,
        table: Table,
        seat: usize,
        hand: Option<&[Card]>,
    ) -> Result<Self, Fault> {
        check_seats(table.players.into(), &[seat])?;
        let hand = hand.map(|cards| table.check_hand(seat, cards)).transpose()?;
        let position = Self { rules, table, seat, hand };
        if let (Phase::MustPlay(card), None) = (table.phase, position.hand_to_move()) {
            let mover = table.mover();
            let has_room = mover.known.len() < mover.hand_size.into();
            let could_hold =
                if has_room { mover.known.with(position.unseen()) } else { mover.known };
            Reason::MustPlay.unless(
                table.can_play_taken(could_hold),
                &[card],
                table.to_move.into(),
            )?;
        }
        Ok(position)
    }

    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn seat(&self) -> usize {
        self.seat
    }

    pub fn hand(&self) -> Option<Cards> {
        self.hand
    }

    /// The hand, if it is known and it is its turn.
    pub fn hand_to_move(&self) -> Option<Cards> {
        let is_on = !matches!(self.table.phase, Phase::Scoring | Phase::Over);
        self.hand.filter(|_| is_on && self.seat == self.table.to_move.into())
    }

    /// The pile, and the cards in other hands that are not known.
    pub fn unseen(&self) -> Cards {
        self.table.unseen(self.seat, self.hand.unwrap_or_default())
    }

    pub fn is_over(&self) -> bool {
        self.table.phase == Phase::Over
    }

    /// The totals of the sheets as they are marked now.
    pub fn scores(&self) -> impl ExactSizeIterator<Item = i32> {
        self.table.seats().iter().map(|seat| self.rules.total(&seat.marks))
    }

    /// Empty unless the hand is the mover's.
    pub fn moves(&self) -> Vec<Move> {
        self.hand_to_move().map(|hand| self.table.moves(hand)).unwrap_or_default()
    }

    /// The moves of every hand that the mover could hold.
    pub fn possible_moves(&self) -> Vec<Move> {
        self.table.possible_moves()
    }

    /// It is checked against a hand only if the position holds the mover's.
    pub fn check(&self, proposal: Proposal) -> Result<Move, Fault> {
        self.table.check(proposal, self.hand_to_move())
    }

    /// By seat, what a legal move adds to a sheet, through the matches on the table and a penalty.
    pub fn gains(&self, legal: Move) -> Vec<i32> {
        let laid = |seat: &Seat| self.rules.total(&seat.marks_with(0));
        let (after, _) = self.after(legal);
        let seats = after.table.seats().iter().zip(self.table.seats());
        seats.map(|(after, before)| laid(after) - laid(before)).collect()
    }

    /// `None` unless the hand is the mover's, as for the next two. Only `fast` uses `weights`.
    pub fn choose(&self, policy: Policy, weights: &Weights, seed: u64) -> Option<Move> {
        let (rules, table, hand) = (&*self.rules, &self.table, self.hand_to_move()?);
        Some(match policy {
            Policy::Fast => Judge::new(weights, table.players).choose(rules, table, hand),
            _ => choose(policy, rules, table, hand, seed),
        })
    }

    /// The points by which `fast` expects a legal move to change the mover's final lead.
    pub fn worth(&self, weights: &Weights, legal: Move) -> Option<f64> {
        let (rules, table, hand) = (&*self.rules, &self.table, self.hand_to_move()?);
        let forecast = Judge::new(weights, table.players).worth(rules, table, hand, legal);
        Some(judge::to_points(rules, forecast - judge::lead(rules, table, self.seat)))
    }

    /// A legal move, and how `fast` would go on with the cards that it knows.
    pub fn plan(&self, weights: &Weights, first: Move) -> Option<Vec<Move>> {
        let judge = Judge::new(weights, self.table.players);
        Some(judge.plan(&self.rules, self.table, self.hand_to_move()?, first))
    }

    /// The public facts after a legal move and its draw, and the mover's hand before that draw.
    pub fn after(&self, legal: Move) -> (Self, Option<Cards>) {
        let (mut table, known) = (self.table, self.hand_to_move());
        let mut hand = known.unwrap_or(table.mover().known);
        table.step(&self.rules, legal, &mut hand);
        table.finish_draw();
        (Self { table, hand: None, ..self.clone() }, known.and(Some(hand)))
    }

    /// From [`Phase::Scoring`], the end, or the next round before its row has a card. `early` is by
    /// [`Table::early_seats`]. `None` in another phase, or if `early` does not fit.
    pub fn next_round(&self, early: &[Vec<Card>]) -> Result<Option<Self>, Fault> {
        let (mut table, mut hands) = (self.table, [Cards::NONE; MAX_PLAYERS]);
        if table.phase != Phase::Scoring || early.len() != table.early_seats().count() {
            return Ok(None);
        }
        for (seat, cards) in table.early_seats().zip(early) {
            hands[seat] = table.check_part_of_hand(seat, cards)?;
            table.hidden = table.unseen(seat, hands[seat]);
        }
        table.score_round(&self.rules, &hands);
        if table.phase != Phase::Over {
            table.deal();
        }
        Ok(Some(Self { table, hand: None, ..self.clone() }))
    }

    /// Hands for every seat with their unknown cards dealt at random, and the pile that is left.
    pub fn sample(&self, rng: &mut Rng) -> ([Cards; MAX_PLAYERS], Pile) {
        loop {
            let mut pile = Pile::new(self.unseen());
            let hands: [_; MAX_PLAYERS] = std::array::from_fn(|index| {
                let seat = &self.table.seats[index];
                let known = self.hand.filter(|_| index == self.seat).unwrap_or(seat.known);
                known.with((known.len()..seat.hand_size.into()).map(|_| pile.draw(rng)).collect())
            });
            if self.table.can_play_taken(hands[usize::from(self.table.to_move)]) {
                return (hands, pile);
            }
        }
    }
}

impl Table {
    /// Whether the mover, holding `hand`, can play any card that was just taken from the row.
    fn can_play_taken(&self, hand: Cards) -> bool {
        !matches!(self.phase, Phase::MustPlay(_)) || !self.moves(hand).is_empty()
    }

    /// The cards that `seat`, holding `hand`, cannot place.
    pub(super) fn unseen(&self, seat: usize, hand: Cards) -> Cards {
        self.hidden.without(hand.without(self.seats[seat].known))
    }
}
