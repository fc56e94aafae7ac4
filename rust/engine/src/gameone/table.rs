//! The public facts of a game, and the step from one turn to the next.

use super::card::Cards;
use super::generate;
use super::moves::Move;
use super::pawns::Pawns;
use super::ring::{Colour, Rules};
use crate::simd::tuned;

pub const MAX_PLAYERS: usize = 4;
pub const HAND: usize = 6;
/// A deck lasts this many deals.
pub const DEALS_A_DECK: u16 = 9;

/// Lists are by seat. It holds no pointer, so search copies it instead of undoing moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Table {
    pub pawns: Pawns,
    /// The cards played or shown since the last shuffle.
    pub seen: [Cards; MAX_PLAYERS],
    pub hand_sizes: [u8; MAX_PLAYERS],
    pub may_redraw: [bool; MAX_PLAYERS],
    pub players: u8,
    pub to_move: u8,
    /// From 1.
    pub deal: u16,
    pub is_over: bool,
}

pub const fn colour_of(seat: usize) -> Colour {
    seat % 2
}

impl Table {
    pub fn mover(&self) -> usize {
        usize::from(self.to_move) % MAX_PLAYERS
    }

    pub fn can_redraw(&self) -> bool {
        self.may_redraw[self.mover()] && usize::from(self.hand_sizes[self.mover()]) == HAND
    }

    /// The cards of a seat's deck that have not been shown: its hand, and those yet to be drawn.
    pub fn unshown(&self, seat: usize) -> Cards {
        Cards::DECK.minus(self.seen[seat])
    }

    /// Fills `moves` with every move of the mover's hand. The order depends on the position alone,
    /// but only [`Table::moves`] has the documented one.
    #[inline]
    pub fn list_moves(&self, rules: &Rules, hand: Cards, moves: &mut Vec<Move>) {
        moves.clear();
        let colour = colour_of(self.mover());
        tuned(
            #[inline(always)]
            || generate::plays(rules, &self.pawns, colour, hand, |legal| moves.push(legal)),
        );
        if moves.is_empty() {
            moves.push(Move::Fold);
        }
        if self.can_redraw() {
            moves.push(Move::Redraw);
        }
    }

    pub fn moves(&self, rules: &Rules, hand: Cards) -> Vec<Move> {
        let mut moves = Vec::new();
        self.list_moves(rules, hand, &mut moves);
        moves.sort_unstable();
        moves
    }

    /// Makes a legal move with the mover's hand, or with as much of it as is known, and returns
    /// what is left of that. When the last hand empties, the table waits for [`Table::next_deal`].
    #[inline]
    pub fn step(&mut self, rules: &Rules, chosen: Move, hand: Cards) -> Cards {
        let mover = self.mover();
        let (shown, spent) = match chosen {
            Move::Play(card, _) => (Cards::NONE.with(card), 1),
            Move::Fold => (hand, self.hand_sizes[mover]),
            Move::Redraw => {
                self.may_redraw[mover] = false;
                return Cards::NONE;
            }
        };
        self.pawns = self.pawns.after(&rules.ring, colour_of(mover), chosen);
        self.seen[mover] = self.seen[mover].plus(shown);
        self.hand_sizes[mover] -= spent;
        // The number of players is a power of two.
        let mut seats = (1..=self.players).map(|ahead| (self.to_move + ahead) & (self.players - 1));
        self.to_move = seats
            .find(|&seat| self.hand_sizes[usize::from(seat) % MAX_PLAYERS] > 0)
            .unwrap_or(self.to_move);
        self.is_over = self.has_ended(rules);
        hand.minus(shown)
    }

    pub(super) fn has_ended(&self, rules: &Rules) -> bool {
        self.pawns.end_the_game(rules) || self.deal == rules.max_deals && self.hands_are_empty()
    }

    fn hands_are_empty(&self) -> bool {
        self.hand_sizes == [0; MAX_PLAYERS]
    }

    pub fn awaits_deal(&self) -> bool {
        self.hands_are_empty() && !self.is_over
    }

    pub fn next_deal(&mut self) {
        if self.deal.is_multiple_of(DEALS_A_DECK) {
            self.seen = [Cards::NONE; _];
        }
        self.hand_sizes[..self.players.into()].fill(HAND as u8);
        self.to_move = (self.deal % u16::from(self.players)) as u8;
        self.deal += 1;
    }

    /// A colour's score less the other's.
    pub fn lead(&self, colour: Colour) -> i32 {
        self.pawns.score(colour) - self.pawns.score(1 - colour)
    }

    /// The colour that has won, if one has.
    pub fn winner(&self, rules: &Rules) -> Option<Colour> {
        match self.pawns.first_row {
            _ if !self.is_over => None,
            Some(colour) if rules.first_row_wins => Some(colour.into()),
            _ => (0..2).find(|&colour| self.lead(colour) > 0),
        }
    }

    pub fn scores(&self) -> impl ExactSizeIterator<Item = i32> {
        (0..self.players.into()).map(|seat| self.pawns.score(colour_of(seat)))
    }
}
