//! What one seat knows.

use super::fault::{Fault, Reason};
use super::game::{Bag, Game};
use super::setup::check_seats;
use super::table::Table;
use super::tiles::Tiles;
use crate::random::{Rng, draws_of_sample};

/// The table, seen from a seat whose hand may be unknown.
#[derive(Clone)]
pub struct Position {
    pub(super) table: Table,
    pub(super) seat: usize,
    pub(super) hand: Option<Tiles>,
}

impl Position {
    /// `hand` must come from [`super::take_hand`] on the table's board.
    pub fn new(table: Table, seat: usize, hand: Option<Tiles>) -> Result<Self, Fault> {
        check_seats(table.tally.players, &[seat])?;
        if hand.is_some_and(|hand| hand.len() != table.tally.hand_sizes[seat]) {
            return Err(Fault::new(Reason::HandSizes).with_count(table.board.off_board().len()));
        }
        Ok(Self { table, seat, hand })
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn seat(&self) -> usize {
        self.seat
    }

    pub fn hand(&self) -> Option<Tiles> {
        self.hand
    }

    /// The hand, if it is known and it is its turn.
    pub fn hand_to_move(&self) -> Option<Tiles> {
        self.hand.filter(|_| self.seat == self.table.tally.to_move && !self.table.tally.is_over)
    }

    /// The tiles in the bag and in the other hands.
    pub fn unseen(&self) -> Tiles {
        self.table.board.off_board().without(self.hand.unwrap_or_default())
    }

    /// A game that fits what the seat knows, with the unknown hands dealt at random.
    pub fn sample(&self, seed: u64) -> Game {
        let (mut unseen, mut rng) = (Bag::of_tiles(self.unseen()), Rng::new(seed, "sample", 0));
        let hands = std::array::from_fn(|seat| match self.hand {
            Some(hand) if seat == self.seat => hand,
            _ => unseen.draw_hand(self.table.tally.hand_sizes[seat], &mut rng),
        });
        Game::with_hands(self.table.clone(), hands, draws_of_sample(seed))
    }
}
