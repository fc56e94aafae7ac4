//! Cards, which are only their ranks, and collections of them.

use std::fmt;

use crate::bits::set_bits;
use crate::random::Rng;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Card {
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Nine,
    Ten,
    Jack,
    Queen,
    King,
    Ace,
    Joker,
}

impl Card {
    pub const ALL: [Self; 14] = {
        use Card::{
            Ace, Eight, Five, Four, Jack, Joker, King, Nine, Queen, Seven, Six, Ten, Three, Two,
        };
        [Two, Three, Four, Five, Six, Seven, Eight, Nine, Ten, Jack, Queen, King, Ace, Joker]
    };

    /// The single steps that the card allows a pawn of the mover's, and one of the other colour.
    pub(super) const fn strides(self) -> [&'static [i8]; 2] {
        match self {
            Self::Ace => [&[1], &[]],
            Self::Two | Self::King => [&[2], &[]],
            Self::Three => [&[3, -3], &[]],
            Self::Four => [&[4], &[]],
            Self::Five => [&[5], &[]],
            Self::Six => [&[], &[6]],
            Self::Seven => [&[7], &[]],
            Self::Eight => [&[8], &[]],
            Self::Nine => [&[9], &[]],
            Self::Ten => [&[10], &[]],
            Self::Jack => [&[], &[]],
            Self::Queen => [&[12], &[]],
            Self::Joker => [&[1, 2, 3, 4, 5], &[1, 2, 3, 4, 5, -3]],
        }
    }

    /// Which start square the card brings a pawn onto.
    pub(super) const fn start(self) -> Option<usize> {
        match self {
            Self::Ace => Some(0),
            Self::King => Some(1),
            _ => None,
        }
    }
}

/// The steps of a split 5, in the order made.
pub(super) const SPLITS: [(i8, i8); 6] = [(1, 4), (2, 3), (2, -3), (3, 2), (4, 1), (-3, 2)];

/// A hand or a deck: a nibble for each rank holds its count.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Cards(pub(super) u64);

impl Cards {
    pub const NONE: Self = Self(0);
    pub const DECK: Self = Self(0x24_4444_4444_4444);
    const ONE_OF_EACH: u64 = 0x11_1111_1111_1111;

    pub const fn count(self, card: Card) -> usize {
        (self.0 >> (4 * card as usize) & 0xf) as usize
    }

    pub const fn len(self) -> usize {
        let bytes = (self.0 + (self.0 >> 4)) & 0x0f0f_0f0f_0f0f_0f0f;
        (bytes.wrapping_mul(0x0101_0101_0101_0101) >> 56) as usize
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn with(self, card: Card) -> Self {
        Self(self.0 + (1 << (4 * card as usize)))
    }

    /// The card must be there.
    pub const fn without(self, card: Card) -> Self {
        Self(self.0 - (1 << (4 * card as usize)))
    }

    pub const fn plus(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }

    /// The cards must be there.
    pub const fn minus(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }

    /// These `cards` as a collection, or the first of them that `self` has too few of.
    pub fn pick(self, cards: &[Card]) -> Result<Self, Card> {
        cards.iter().try_fold(Self::NONE, |picked, &card| {
            if picked.count(card) < self.count(card) { Ok(picked.with(card)) } else { Err(card) }
        })
    }

    /// Those that move the mover's pawn forward by one of `distances`, a bit for each.
    #[inline]
    pub(super) fn going_exactly(self, distances: u16) -> Self {
        const NIBBLES: [u64; 16] = {
            let (mut table, mut rank) = ([0; 16], 0);
            while rank < Card::ALL.len() {
                let (strides, mut index) = (Card::ALL[rank].strides()[0], 0);
                while index < strides.len() {
                    if strides[index] > 0 {
                        table[strides[index] as usize] |= 0xf << (4 * rank);
                    }
                    index += 1;
                }
                rank += 1;
            }
            table
        };
        Self(self.0 & set_bits(distances.into()).fold(0, |all, far| all | NIBBLES[far % 16]))
    }

    /// Each rank once, in order.
    pub fn ranks(self) -> impl Iterator<Item = Card> {
        let present = (self.0 | self.0 >> 1 | self.0 >> 2) & Self::ONE_OF_EACH;
        set_bits(present).map(|bit| Card::ALL[(bit / 4).min(Card::ALL.len() - 1)])
    }

    /// Every copy, in order.
    pub fn iter(self) -> impl Iterator<Item = Card> {
        self.ranks().flat_map(move |card| std::iter::repeat_n(card, self.count(card)))
    }

    /// Some of these cards, at random. There must be enough.
    pub fn draw(self, count: usize, rng: &mut Rng) -> Self {
        // A bit for each card: a nibble's count, written in ones.
        let at_least =
            |copies: u64| (self.0 + (8 - copies) * Self::ONE_OF_EACH) >> 3 & Self::ONE_OF_EACH;
        let cards = (0..4).fold(0, |cards, copy| cards | at_least(copy + 1) << copy);
        let (mut ranks, mut left) = ([0; 64], 0);
        for bit in set_bits(cards) {
            (ranks[left % 64], left) = (bit as u8 & !3, left + 1);
        }
        Self(rng.shuffle_last(&mut ranks[..left], count).iter().map(|shift| 1 << shift).sum())
    }
}

impl fmt::Debug for Cards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
