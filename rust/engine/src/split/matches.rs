//! Matches and their grades. A rank has at most four matches of a grade, so those too are a nibble.

use std::fmt;

use super::card::{CLUBS, Card, Cards, any_in_rank, nibble};
use crate::bits::set_bits;

/// The best comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Grade {
    Perfect,
    Strong,
    Weak,
}

impl Grade {
    pub const ALL: [Self; 3] = [Self::Perfect, Self::Strong, Self::Weak];

    pub const fn name(self) -> &'static str {
        ["perfect", "strong", "weak"][self as usize]
    }
}

/// By grade, the suits that each bit of a nibble stands for.
const SUITS: [[[u8; 2]; 4]; 3] = [
    [[0, 0], [1, 1], [2, 2], [3, 3]],
    [[0, 3], [1, 2], [0, 3], [1, 2]],
    [[0, 1], [0, 2], [1, 3], [2, 3]],
];

/// Two cards of one rank: the grade, and then a bit's index. Better grades sort first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Match(u8);

impl Match {
    pub fn of(one: Card, other: Card) -> Option<Self> {
        let mut pair = Cards::NONE;
        pair.insert(one);
        pair.insert(other);
        MatchSet::in_hand(pair).iter().next()
    }

    const fn new(grade: Grade, index: usize) -> Self {
        Self((grade as u8) << 6 | index as u8)
    }

    pub const fn grade(self) -> Grade {
        match self.0 >> 6 {
            0 => Grade::Perfect,
            1 => Grade::Strong,
            _ => Grade::Weak,
        }
    }

    pub const fn rank(self) -> usize {
        self.place().rank()
    }

    pub const fn cards(self) -> [Card; 2] {
        let [low, high] = SUITS[self.grade() as usize][self.0 as usize % 4];
        [Card(self.0 & 0x3c | low), Card(self.0 & 0x3c | high)]
    }

    /// The match's bit, as [`Cards`] takes it.
    const fn place(self) -> Card {
        Card(self.0 & 0x3f)
    }

    /// The cards that would raise the grade. Any card is the colour of one half of a weak match.
    pub(super) const fn upgraders(self) -> u64 {
        match self.grade() {
            Grade::Perfect => 0,
            Grade::Strong => self.cards()[0].bit() | self.cards()[1].bit(),
            Grade::Weak => nibble(self.rank()),
        }
    }

    /// The better match that one of the [`Match::upgraders`] makes, and the half that it replaces.
    pub fn upgraded(self, card: Card) -> (Self, Card) {
        let [low, high] = self.cards();
        let keeps_low =
            if self.grade() == Grade::Strong { low == card } else { low.is_red() == card.is_red() };
        let (kept, replaced) = if keeps_low { (low, high) } else { (high, low) };
        let grade = if kept == card { Grade::Perfect } else { Grade::Strong };
        (Self::new(grade, kept.min(card).index()), replaced)
    }
}

impl fmt::Debug for Match {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}+{:?}", self.cards()[0], self.cards()[1])
    }
}

/// Different matches, by grade.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchSet([u64; 3]);

impl MatchSet {
    /// Every match that two of these cards make.
    pub const fn in_hand(hand: Cards) -> Self {
        let (c, d) = (hand.once & CLUBS, hand.once >> 1 & CLUBS);
        let (h, s) = (hand.once >> 2 & CLUBS, hand.once >> 3 & CLUBS);
        Self([hand.twice, c & s | (d & h) << 1, c & d | (c & h) << 1 | (d & s) << 2 | (h & s) << 3])
    }

    pub fn of_grade(self, grade: Grade) -> impl Iterator<Item = Match> {
        set_bits(self.0[grade as usize]).map(move |index| Match::new(grade, index))
    }

    pub fn iter(self) -> impl Iterator<Item = Match> {
        Grade::ALL.into_iter().flat_map(move |grade| self.of_grade(grade))
    }

    pub const fn has(self, grade: Grade) -> bool {
        self.0[grade as usize] != 0
    }

    /// The best grade of a rank that has a match.
    pub(super) fn best_grade(self, rank: usize) -> Grade {
        let has = |grade: &Grade| self.0[*grade as usize] & nibble(rank) != 0;
        Grade::ALL.into_iter().find(has).unwrap_or(Grade::Weak)
    }

    /// Those that one of `cards` would upgrade.
    pub(super) const fn upgradable_by(self, cards: u64) -> Self {
        let by_colour = (cards | cards >> 3) & CLUBS | (cards | cards >> 1) & CLUBS << 1;
        Self([0, self.0[1] & by_colour, self.0[2] & (0xf * any_in_rank(cards))])
    }

    /// The cards that would upgrade one of these.
    pub(super) const fn upgraders(self) -> u64 {
        let [_, strong, weak] = self.0;
        (0b1001 * (strong & CLUBS)) | (0b11 * (strong & CLUBS << 1)) | (0xf * any_in_rank(weak))
    }
}

/// The matches in front of one player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Matches {
    by_grade: [Cards; 3],
    /// In each nibble, how many there are of that rank.
    counts: u64,
}

impl Matches {
    pub const fn set(&self) -> MatchSet {
        MatchSet([self.by_grade[0].once, self.by_grade[1].once, self.by_grade[2].once])
    }

    pub const fn contains(&self, pair: Match) -> bool {
        self.by_grade[pair.grade() as usize].contains(pair.place())
    }

    pub const fn of_rank(&self, rank: usize) -> usize {
        (self.counts >> (4 * rank) & 0xf) as usize
    }

    pub const fn count(&self, grade: Grade) -> usize {
        self.by_grade[grade as usize].len()
    }

    /// All that tells one table's matches from another's.
    pub(super) fn words(&self) -> impl Iterator<Item = u64> {
        self.by_grade.iter().flat_map(|pairs| [pairs.once, pairs.twice])
    }

    pub const fn insert(&mut self, pair: Match) {
        self.by_grade[pair.grade() as usize].insert(pair.place());
        self.counts += 1 << (4 * pair.rank());
    }

    /// The match must be there.
    pub const fn remove(&mut self, pair: Match) {
        self.by_grade[pair.grade() as usize].remove(pair.place());
        self.counts -= 1 << (4 * pair.rank());
    }

    /// Every copy, in order.
    pub fn iter(&self) -> impl Iterator<Item = Match> {
        let copies = |pair: Match| self.by_grade[pair.grade() as usize].copies(pair.place());
        self.set().iter().flat_map(move |pair| std::iter::repeat_n(pair, copies(pair)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::split::card::cards_in;

    #[test]
    fn the_masks_find_exactly_the_replacements_that_raise_a_grade() {
        for pair in MatchSet::in_hand(Cards::ALL).iter() {
            let mut table = Matches::default();
            table.insert(pair);
            assert_eq!(table.set().upgraders(), pair.upgraders());
            for card in cards_in(Cards::ALL.once) {
                let [low, high] = pair.cards();
                let better = [(low, high), (high, low)].into_iter().find_map(|(kept, replaced)| {
                    let new = Match::of(kept, card).filter(|new| new.grade() < pair.grade())?;
                    Some((new, replaced))
                });
                let is_upgrader = pair.upgraders() & card.bit() != 0;
                assert_eq!(is_upgrader.then(|| pair.upgraded(card)), better);
                assert_eq!(table.set().upgradable_by(card.bit()).has(pair.grade()), is_upgrader);
            }
        }
    }
}
