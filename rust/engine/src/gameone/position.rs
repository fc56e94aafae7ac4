//! What one seat knows.

use std::sync::Arc;

use super::card::{Card, Cards};
use super::fault::{Fault, Reason};
use super::moves::Move;
use super::ring::Rules;
use super::setup::check_seat;
use super::table::{MAX_PLAYERS, Table};
use crate::fault::Reason as _;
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
        check_seat(table.players.into(), seat)?;
        Ok(Self {
            hand: hand.map(|cards| table.check_hand(seat, cards)).transpose()?,
            rules,
            table,
            seat,
        })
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
        self.hand.filter(|_| self.seat == self.table.mover() && !self.table.is_over)
    }

    /// The cards of a seat's deck that the viewer has not seen.
    pub fn unseen(&self, seat: usize) -> Cards {
        self.table.unshown(seat).minus(self.hand.filter(|_| seat == self.seat).unwrap_or_default())
    }

    /// The public facts after a legal move and any new deal. `shown` is what is known of a hand
    /// that folds, if the position does not hold it.
    pub fn after(&self, legal: Move, shown: &[Card]) -> Result<Self, Fault> {
        let (mut table, mover) = (self.table, self.table.mover());
        let hand = match (self.hand_to_move(), legal) {
            (Some(hand), _) => hand,
            (None, Move::Play(card, _)) => Cards::NONE.with(card),
            (None, _) => {
                Reason::HandSizes.unless(
                    shown.len() <= table.hand_sizes[mover].into(),
                    &[],
                    mover,
                )?;
                table.check_cards(mover, shown)?
            }
        };
        table.step(&self.rules, legal, hand);
        if table.awaits_deal() {
            table.next_deal();
        }
        Ok(Self { table, hand: None, ..self.clone() })
    }

    /// Hands for every seat, with the unknown ones dealt at random.
    pub fn sample(&self, rng: &mut Rng) -> [Cards; MAX_PLAYERS] {
        std::array::from_fn(|seat| match (self.hand, self.table.hand_sizes[seat]) {
            (Some(hand), _) if seat == self.seat => hand,
            (_, 0) => Cards::NONE,
            (_, size) => self.table.unshown(seat).draw(size.into(), rng),
        })
    }
}
