//! What one seat knows.

use std::sync::Arc;

use super::card::{Card, Cards};
use super::check::Checked;
use super::fault::{Fault, Reason};
use super::judge::{self, Judge, SCORE_POINT};
use super::moves::Move;
use super::pawns::Event;
use super::policy::choose;
use super::ring::{Rules, each};
use super::setup::check_seat;
use super::table::{MAX_PLAYERS, Table, colour_of};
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

    pub fn is_over(&self) -> bool {
        self.table.is_over
    }

    pub fn scores(&self) -> impl ExactSizeIterator<Item = i32> {
        self.table.scores()
    }

    /// Empty unless the hand is the mover's.
    pub fn moves(&self) -> Vec<Move> {
        self.hand_to_move().map(|hand| self.table.moves(&self.rules, hand)).unwrap_or_default()
    }

    /// The moves of every hand that the mover could hold.
    pub fn possible_moves(&self) -> Vec<Move> {
        let mut moves = self.table.moves(&self.rules, self.table.unshown(self.table.mover()));
        moves.extend((!moves.contains(&Move::Fold)).then_some(Move::Fold));
        if self.is_over() { Vec::new() } else { moves }
    }

    /// See [`Table::check_miscount`]. What passes counts as legal for what follows here.
    pub fn check_miscount(&self, named: Move) -> Result<(), Fault> {
        self.table.check_miscount(&self.rules, named, self.hand_to_move())
    }

    /// It is checked against a hand only if the position holds the mover's.
    pub fn check(&self, named: Move) -> Result<Checked, Fault> {
        self.table.check(&self.rules, named, self.hand_to_move())
    }

    /// What befalls the pawns in a legal move, each with its colour and square.
    pub fn events(&self, legal: Move) -> Vec<(Event, usize, u8)> {
        let (mut pawns, mut events) = (self.table.pawns, Vec::new());
        if let Move::Play(card, action) = legal {
            let colour = colour_of(self.table.mover());
            pawns.play(&self.rules.ring, colour, card, action, |event, whose, squares| {
                events.extend(each(squares).map(|square| (event, whose, square)));
            });
        }
        events
    }

    /// `None` unless the hand is the mover's, as for the next two. Only `fast` uses `weights`.
    pub fn choose(&self, policy: Policy, weights: &Weights, seed: u64) -> Option<Move> {
        let (rules, table, hand) = (&*self.rules, &self.table, self.hand_to_move()?);
        Some(match policy {
            Policy::Fast => {
                Judge::new(weights, table.players).choose(rules, table, hand, &self.moves())
            }
            _ => choose(policy, rules, table, hand, seed, &mut Vec::new()),
        })
    }

    /// The points by which `fast` expects a legal move to change the mover's final lead.
    pub fn worth(&self, weights: &Weights, legal: Move) -> Option<f64> {
        let (rules, table, hand) = (&*self.rules, &self.table, self.hand_to_move()?);
        let forecast = Judge::new(weights, table.players).worth(rules, table, hand, legal);
        let now = judge::lead(rules, table, colour_of(table.mover()));
        Some(f64::from(forecast - now) / f64::from(SCORE_POINT))
    }

    /// A legal move, and how `fast` would go on with the cards that it knows.
    pub fn plan(&self, weights: &Weights, first: Move) -> Option<Vec<Move>> {
        let judge = Judge::new(weights, self.table.players);
        Some(judge.plan(&self.rules, self.table, self.hand_to_move()?, first))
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
