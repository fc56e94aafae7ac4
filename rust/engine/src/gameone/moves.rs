//! Moves, and what they do to the pawns.

use super::card::Card;
use super::pawns::{Event, Pawns};
use super::ring::{Colour, Ring, Square, Squares, bit};

/// The square left and the square landed on.
pub type Step = [Square; 2];

/// Moves sort in the documented order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(align(8))]
pub enum Move {
    Play(Card, Action),
    Fold,
    Redraw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Action {
    Enter,
    Go(Step),
    Split(Step, Step),
    /// The mover's pawn, and the other colour's.
    Swap([Square; 2]),
}

/// For callers that need only the result.
pub(super) fn unheard(_: Event, _: Colour, _: Squares) {}

impl Pawns {
    /// Makes a legal play of `colour`. `report` hears of each event with the squares that it
    /// befalls, which may be none.
    #[inline]
    pub fn play(
        &mut self,
        ring: &Ring,
        colour: Colour,
        card: Card,
        action: Action,
        mut report: impl FnMut(Event, Colour, Squares),
    ) {
        match action {
            Action::Enter => {
                self.land(ring, colour, ring.starts[colour][card.start().unwrap_or(0)], &mut report)
            }
            Action::Go([from, to]) => {
                let moved = usize::from(self.on_ring[1] & bit(from) != 0);
                if card == Card::Ten {
                    self.sweep(ring, from, &mut report);
                }
                self.step(ring, moved, from, to, &mut report);
            }
            Action::Split(first, second) => {
                for [from, to] in [first, second] {
                    self.step(ring, colour, from, to, &mut report);
                }
            }
            Action::Swap([own, other]) => {
                self.on_ring = self.on_ring.map(|pawns| pawns ^ bit(own) ^ bit(other))
            }
        }
    }

    /// The pawns after a legal move of `colour`.
    #[inline]
    pub fn after(mut self, ring: &Ring, colour: Colour, legal: Move) -> Self {
        if let Move::Play(card, action) = legal {
            self.play(ring, colour, card, action, unheard);
        }
        self
    }
}
