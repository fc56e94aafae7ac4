//! What one seat knows.

use std::sync::Arc;

use super::card::{Card, Cards};
use super::fault::Fault;
use super::game::Pile;
use super::moves::Move;
use super::rules::Rules;
use super::setup::check_seats;
use super::table::{MAX_PLAYERS, Phase, Table};
use crate::random::Rng;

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
        Ok(Self { rules, table, seat, hand })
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

    /// The public facts after a legal move and its draw, and the mover's hand before that draw.
    pub fn after(&self, legal: Move) -> (Self, Option<Cards>) {
        let (mut table, known) = (self.table, self.hand_to_move());
        let mut hand = known.unwrap_or(table.mover().known);
        table.step(&self.rules, legal, &mut hand);
        table.finish_draw();
        (Self { table, hand: None, ..self.clone() }, known.and(Some(hand)))
    }

    /// From [`Phase::Scoring`], the next round or the end. `early` is by [`Table::early_seats`].
    /// `None` if there is a next round, and no card to start its row.
    pub fn next_round(
        &self,
        early: &[Vec<Card>],
        turned: Option<Card>,
    ) -> Result<Option<Self>, Fault> {
        let (mut table, mut hands) = (self.table, [Cards::NONE; MAX_PLAYERS]);
        for (seat, cards) in table.early_seats().zip(early) {
            hands[seat] = table.check_part_of_hand(seat, cards)?;
            table.hidden = table.unseen(seat, hands[seat]);
        }
        table.score_round(&self.rules, &hands);
        match turned {
            _ if table.phase == Phase::Over => {}
            Some(card) => table.deal(card),
            None => return Ok(None),
        }
        Ok(Some(Self { table, hand: None, ..self.clone() }))
    }

    /// Hands for every seat with their unknown cards dealt at random, and the pile that is left.
    pub fn sample(&self, rng: &mut Rng) -> ([Cards; MAX_PLAYERS], Pile) {
        let mut pile = Pile::new(self.unseen());
        let hands = std::array::from_fn(|index| {
            let seat = &self.table.seats[index];
            let known = self.hand.filter(|_| index == self.seat).unwrap_or(seat.known);
            known.with((known.len()..seat.hand_size.into()).map(|_| pile.draw(rng)).collect())
        });
        (hands, pile)
    }
}

impl Table {
    /// The cards that `seat`, holding `hand`, cannot place.
    pub(super) fn unseen(&self, seat: usize, hand: Cards) -> Cards {
        self.hidden.without(hand.without(self.seats[seat].known))
    }
}
