//! Cards, and sets of them with a nibble for each rank.

use std::fmt;

use crate::bits::set_bits;

pub const RANKS: usize = 13;
/// The lowest bit of each rank's nibble.
pub(super) const CLUBS: u64 = 0x1_1111_1111_1111;

/// `4 * rank + suit`. The suits go clubs, diamonds, hearts, spades, so `^ 3` keeps the colour.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(pub(super) u8);

impl Card {
    pub const KINDS: usize = 4 * RANKS;

    pub const fn new(index: u8) -> Option<Self> {
        if (index as usize) < Self::KINDS { Some(Self(index)) } else { None }
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn rank(self) -> usize {
        self.index() / 4
    }

    pub(super) const fn bit(self) -> u64 {
        1 << self.0
    }

    pub(super) const fn is_red(self) -> bool {
        matches!(self.0 % 4, 1 | 2)
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", b"23456789TJQKA"[self.rank()] as char, b"cdhs"[self.index() % 4] as char)
    }
}

pub(super) const fn nibble(rank: usize) -> u64 {
    0xf << (4 * rank)
}

/// The lowest bit of each nibble that has any bit set.
pub(super) const fn any_in_rank(bits: u64) -> u64 {
    let halves = bits | bits >> 2;
    (halves | halves >> 1) & CLUBS
}

pub(super) fn cards_in(bits: u64) -> impl Iterator<Item = Card> {
    set_bits(bits).map(|index| Card(index as u8))
}

/// Up to two each of 52 things: the cards of a hand, or the matches of one grade on a table.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Cards {
    pub(super) once: u64,
    pub(super) twice: u64,
}

impl Cards {
    pub const IN_GAME: usize = 2 * Card::KINDS;
    pub const NONE: Self = Self { once: 0, twice: 0 };
    pub const ALL: Self = Self { once: 0xf * CLUBS, twice: 0xf * CLUBS };

    pub const fn len(self) -> usize {
        (self.once.count_ones() + self.twice.count_ones()) as usize
    }

    pub const fn is_empty(self) -> bool {
        self.once == 0
    }

    pub const fn contains(self, card: Card) -> bool {
        self.once & card.bit() != 0
    }

    pub const fn copies(self, card: Card) -> usize {
        ((self.once >> card.0 & 1) + (self.twice >> card.0 & 1)) as usize
    }

    /// In each nibble, how many there are of that rank.
    pub(super) const fn rank_counts(self) -> u64 {
        const fn per_nibble(bits: u64) -> u64 {
            let pairs = bits - (bits >> 1 & (5 * CLUBS));
            (pairs & (3 * CLUBS)) + (pairs >> 2 & (3 * CLUBS))
        }
        per_nibble(self.once) + per_nibble(self.twice)
    }

    pub const fn of_rank(self, rank: usize) -> usize {
        (self.rank_counts() >> (4 * rank) & 0xf) as usize
    }

    pub const fn insert(&mut self, card: Card) {
        self.insert_each(card.bit());
    }

    /// Removes a copy, if there is one.
    pub const fn remove(&mut self, card: Card) {
        self.remove_each(card.bit());
    }

    const fn insert_each(&mut self, bits: u64) {
        debug_assert!(self.twice & bits == 0);
        self.twice |= self.once & bits;
        self.once |= bits;
    }

    const fn remove_each(&mut self, bits: u64) {
        self.once &= !bits | self.twice;
        self.twice &= !bits;
    }

    /// Both together, which must make no third copy.
    pub const fn with(mut self, other: Self) -> Self {
        self.insert_each(other.once);
        self.insert_each(other.twice);
        self
    }

    pub const fn without(mut self, other: Self) -> Self {
        self.remove_each(other.once);
        self.remove_each(other.twice);
        self
    }

    /// Fails with the first card that `self` has too few of.
    pub fn take(self, cards: impl IntoIterator<Item = Card>) -> Result<Self, Card> {
        cards.into_iter().try_fold(self, |mut rest, card| {
            let had_it = rest.contains(card);
            rest.remove(card);
            if had_it { Ok(rest) } else { Err(card) }
        })
    }

    /// Every copy, in order.
    pub fn iter(self) -> impl Iterator<Item = Card> {
        cards_in(self.once).flat_map(move |card| std::iter::repeat_n(card, self.copies(card)))
    }
}

/// The cards must hold no third copy; [`Cards::take`] from [`Cards::ALL`] checks that.
impl FromIterator<Card> for Cards {
    fn from_iter<I: IntoIterator<Item = Card>>(cards: I) -> Self {
        let mut all = Self::NONE;
        cards.into_iter().for_each(|card| all.insert(card));
        all
    }
}

impl fmt::Debug for Cards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
