//! The decisions of a turn, and the one generator that lists them.

use super::card::{Card, Cards, any_in_rank, cards_in, nibble};
use super::matches::{Grade, Match, MatchSet};
use super::table::{Phase, Table};

/// Moves sort in the documented order. A player is named by distance from the mover.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(align(4))]
pub enum Move {
    Draw,
    Take(u8),
    Match(Match),
    Upgrade { owner: u8, pair: Match, card: Card },
    Penalize(u8),
    BonusDraw,
    Swap { with: u8, mine: Match, theirs: Match },
    Skip,
    Discard(Card),
}

impl Move {
    /// The match that the move makes.
    pub fn new_match(self) -> Option<Match> {
        match self {
            Self::Match(pair) => Some(pair),
            Self::Upgrade { pair, card, .. } => Some(pair.upgraded(card).0),
            _ => None,
        }
    }

    /// The cards that leave the hand.
    pub fn cards(self) -> Cards {
        match self {
            Self::Match(pair) => pair.cards().into_iter().collect(),
            Self::Upgrade { card, .. } | Self::Discard(card) => [card].into_iter().collect(),
            _ => Cards::NONE,
        }
    }
}

/// A match must leave a card to discard.
pub(super) const LEAST_TO_MATCH: usize = 3;

impl Table {
    /// Gives `found` every move of the mover's hand, in order.
    #[inline]
    pub fn for_each_move(&self, hand: Cards, mut found: impl FnMut(Move)) {
        match self.phase {
            Phase::Take => {
                found(Move::Draw);
                self.takes(hand, &mut found);
            }
            Phase::MustPlay(card) => self.plays(hand, card.bit(), &mut found),
            Phase::Play => {
                self.plays(hand, hand.once, &mut found);
                cards_in(hand.once).for_each(|card| found(Move::Discard(card)));
            }
            Phase::Bonus(Grade::Perfect) => {
                (1..self.players).for_each(|far| found(Move::Penalize(far)))
            }
            Phase::Bonus(Grade::Strong) => {
                [Move::BonusDraw, Move::Skip].into_iter().for_each(found)
            }
            Phase::Bonus(Grade::Weak) => {
                self.swaps(&mut found);
                found(Move::Skip);
            }
            Phase::Drawing | Phase::Scoring | Phase::Over => {}
        }
    }

    pub fn moves(&self, hand: Cards) -> Vec<Move> {
        let mut moves = Vec::with_capacity(32);
        self.for_each_move(hand, |legal| moves.push(legal));
        moves
    }

    /// The cards that would upgrade some match on the table.
    pub(super) fn upgraders(&self) -> u64 {
        self.seats().iter().fold(0, |cards, seat| cards | seat.matches.set().upgraders())
    }

    fn takes(&self, hand: Cards, found: &mut impl FnMut(Move)) {
        let (upgraders, held) = (self.upgraders(), self.mover().hand_size);
        // The cards that have a partner in the hand, or later in the row.
        let mut partnered = 0xf * any_in_rank(hand.once);
        for (count, &card) in (1..).zip(self.row().iter().rev()) {
            let matchable = if usize::from(held + count) >= LEAST_TO_MATCH { partnered } else { 0 };
            if (upgraders | matchable) & card.bit() != 0 {
                found(Move::Take(count));
            }
            partnered |= nibble(card.rank());
        }
    }

    /// The matches and upgrades that play one of `cards`, which are in the hand.
    fn plays(&self, hand: Cards, cards: u64, found: &mut impl FnMut(Move)) {
        if usize::from(self.mover().hand_size) >= LEAST_TO_MATCH {
            let matches = MatchSet::in_hand(hand);
            for grade in Grade::ALL {
                let uses_one =
                    |pair: &Match| pair.cards().iter().any(|card| cards & card.bit() != 0);
                matches.of_grade(grade).filter(uses_one).for_each(|pair| found(Move::Match(pair)));
            }
        }
        for owner in 0..self.players {
            let upgradable = self.seat_at(owner).matches.set().upgradable_by(cards);
            for pair in upgradable.of_grade(Grade::Strong).chain(upgradable.of_grade(Grade::Weak)) {
                cards_in(pair.upgraders() & cards)
                    .for_each(|card| found(Move::Upgrade { owner, pair, card }));
            }
        }
    }

    fn swaps(&self, found: &mut impl FnMut(Move)) {
        for with in 1..self.players {
            let others = self.seat_at(with).matches.set();
            for mine in self.mover().matches.set().iter() {
                others
                    .of_grade(mine.grade())
                    .for_each(|theirs| found(Move::Swap { with, mine, theirs }));
            }
        }
    }

    pub(super) fn can_swap(&self) -> bool {
        let mine = self.mover().matches.set();
        let mut others = (1..self.players).map(|far| self.seat_at(far).matches.set());
        others.any(|theirs| Grade::ALL.iter().any(|&grade| mine.has(grade) && theirs.has(grade)))
    }
}
