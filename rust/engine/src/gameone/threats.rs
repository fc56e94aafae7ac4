//! What the other colour's cards could do to a colour's pawns.

use super::card::{Card, Cards};
use super::pawns::Pawns;
use super::ring::{Colour, Ring, Square, Squares, each, stride_bit};

/// Odds are how many such cards a hand is expected to hold, in fifths, rounded up.
pub struct Threats<'a> {
    ring: &'a Ring,
    enemies: Squares,
    their_homes: [Option<Square>; 2],
    /// The hand is `held` of these.
    cards: Cards,
    pub held: usize,
    /// The pawns that can be captured or swapped.
    pub exposed: Squares,
    pub six: usize,
    pub jack: usize,
    /// The farthest from home that a swap could put a pawn.
    pub worst_swap: usize,
}

#[inline(always)]
fn nearest(ring: &Ring, from: Square, homes: [Option<Square>; 2]) -> usize {
    let [one, other] = homes.map(|home| home.map_or(Ring::MOST, |home| ring.distance(from, home)));
    one.min(other)
}

impl<'a> Threats<'a> {
    #[inline(always)]
    pub fn new(ring: &'a Ring, pawns: &Pawns, colour: Colour, cards: Cards, held: usize) -> Self {
        let ([swappers, exposed], homes) =
            (pawns.swappable(ring, 1 - colour), pawns.next_homes(ring, colour));
        let mut threats = Self {
            ring,
            enemies: pawns.loose(ring, 1 - colour),
            their_homes: pawns.next_homes(ring, 1 - colour),
            cards,
            held,
            exposed,
            six: 0,
            jack: 0,
            worst_swap: each(swappers).map(|from| nearest(ring, from, homes)).max().unwrap_or(0),
        };
        [threats.six, threats.jack] =
            [Card::Six, Card::Jack].map(|card| threats.odds(cards.count(card)));
        threats
    }

    #[inline(always)]
    fn odds(&self, outs: usize) -> usize {
        ((5 * self.held * outs) as u32).div_ceil(self.cards.len().max(1) as u32) as usize
    }

    /// Whether a 6 would, and whether a joker would.
    #[inline(always)]
    pub fn pushes_onto_red(&self, pawn: Square) -> [bool; 2] {
        let red = self.ring.around(self.ring.red, pawn);
        let reaches =
            |card: Card| card.strides()[1].iter().any(|&stride| red & stride_bit(stride) != 0);
        [reaches(Card::Six), reaches(Card::Joker)]
    }

    /// The odds of a card that lands an enemy on the pawn.
    #[inline(always)]
    pub fn shot(&self, pawn: Square) -> usize {
        // Bit 0 is twelve squares back, and is turned into bit 12.
        let behind = self.ring.around(self.enemies, self.ring.after(pawn, -9)).rotate_left(3);
        self.odds(self.cards.going_exactly(behind.reverse_bits() >> 3).len())
    }

    /// How far the nearest enemy has to go to the pawn.
    #[inline(always)]
    pub fn nearest_enemy(&self, pawn: Square) -> usize {
        let lower = self.enemies & ((1 << (pawn % 128)) - 1);
        let last = if lower == 0 { self.enemies } else { lower }.checked_ilog2();
        last.map_or(Ring::MOST, |enemy| self.ring.distance(enemy as Square, pawn))
    }

    /// How far from home an enemy would be that took the pawn's place.
    #[inline(always)]
    pub fn to_their_home(&self, pawn: Square) -> usize {
        nearest(self.ring, pawn, self.their_homes)
    }
}
