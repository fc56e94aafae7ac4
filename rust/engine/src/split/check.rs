//! The door for moves that the generator did not make. The generator alone says what is legal;
//! this finds the words for why something is not.

use super::card::{Card, Cards};
use super::fault::{Fault, Reason};
use super::matches::{Grade, Match};
use super::moves::Move;
use super::table::{Phase, Table};
use crate::fault::Reason as _;

/// A move as someone names it, legal or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proposal {
    Draw,
    Take(usize),
    Match([Card; 2]),
    Upgrade { owner: usize, pair: [Card; 2], card: Card },
    Penalize(usize),
    BonusDraw,
    Swap { with: usize, mine: [Card; 2], theirs: [Card; 2] },
    Skip,
    Discard(Card),
}

impl Table {
    /// Checks the mover's move, against their hand if it is known.
    pub fn check(&self, proposal: Proposal, hand: Option<Cards>) -> Result<Move, Fault> {
        self.check_phase(proposal)?;
        let named = self.name(proposal, hand)?;
        let mut is_legal = false;
        self.for_each_move(hand.unwrap_or(self.possible_hand()), |legal| {
            is_legal |= legal == named
        });
        if is_legal { Ok(named) } else { Err(self.explain(named)) }
    }

    /// The moves of every hand that the mover could hold.
    pub fn possible_moves(&self) -> Vec<Move> {
        let mut moves = self.moves(self.possible_hand());
        let cards = |legal: &Move| legal.cards().iter().collect::<Vec<_>>();
        moves.retain(|legal| {
            legal.cards().is_empty() || self.check_held(&cards(legal), None).is_ok()
        });
        moves
    }

    /// Every card that the mover could be holding.
    fn possible_hand(&self) -> Cards {
        let mover = self.mover();
        if mover.known.len() < mover.hand_size.into() {
            mover.known.with(self.hidden)
        } else {
            mover.known
        }
    }

    fn check_phase(&self, proposal: Proposal) -> Result<(), Fault> {
        let is_due = match (self.phase, proposal) {
            (Phase::Scoring | Phase::Over, _) => return Err(Reason::GameOver.about(&[])),
            (phase, Proposal::Draw | Proposal::Take(_)) => phase == Phase::Take,
            (phase, Proposal::Penalize(_)) => phase == Phase::Bonus(Grade::Perfect),
            (phase, Proposal::BonusDraw) => phase == Phase::Bonus(Grade::Strong),
            (phase, Proposal::Swap { .. }) => phase == Phase::Bonus(Grade::Weak),
            (phase, Proposal::Skip) => matches!(phase, Phase::Bonus(Grade::Strong | Grade::Weak)),
            (phase, _) => matches!(phase, Phase::Play | Phase::MustPlay(_)),
        };
        Reason::WrongPhase.unless(is_due, &[], 0)
    }

    /// The move, if the players, cards and matches that it names are there.
    fn name(&self, proposal: Proposal, hand: Option<Cards>) -> Result<Move, Fault> {
        Ok(match proposal {
            Proposal::Draw => Move::Draw,
            Proposal::BonusDraw => Move::BonusDraw,
            Proposal::Skip => Move::Skip,
            Proposal::Take(count) => {
                Reason::RowTooShort.unless(
                    (1..=self.row().len()).contains(&count),
                    &[],
                    self.row().len(),
                )?;
                Move::Take(count as u8)
            }
            Proposal::Match(cards) => {
                self.check_held(&cards, hand)?;
                Move::Match(as_match(cards)?)
            }
            Proposal::Upgrade { owner, pair, card } => {
                let owner = self.distance(owner, 0)?;
                self.check_held(&[card], hand)?;
                Move::Upgrade { owner, pair: self.on_table(owner, as_match(pair)?)?, card }
            }
            Proposal::Penalize(whom) => Move::Penalize(self.distance(whom, 1)?),
            Proposal::Swap { with, mine, theirs } => {
                let (with, mine, theirs) =
                    (self.distance(with, 1)?, as_match(mine)?, as_match(theirs)?);
                Move::Swap {
                    with,
                    mine: self.on_table(0, mine)?,
                    theirs: self.on_table(with, theirs)?,
                }
            }
            Proposal::Discard(card) => {
                self.check_held(&[card], hand)?;
                Move::Discard(card)
            }
        })
    }

    fn distance(&self, distance: usize, least: usize) -> Result<u8, Fault> {
        Reason::NoSuchPlayer.unless(
            (least..self.players.into()).contains(&distance),
            &[],
            distance,
        )?;
        Ok(distance as u8)
    }

    fn on_table(&self, distance: u8, pair: Match) -> Result<Match, Fault> {
        Reason::NoSuchMatch.unless(
            self.seat_at(distance).matches.contains(pair),
            &pair.cards(),
            distance.into(),
        )?;
        Ok(pair)
    }

    fn check_held(&self, cards: &[Card], hand: Option<Cards>) -> Result<(), Fault> {
        let (source, mover) = (hand.unwrap_or(self.possible_hand()), self.mover());
        source
            .take(cards.iter().copied())
            .map_err(|card| Reason::NotInHand.fault(&[card], source.copies(card)))?;
        // An unknown hand may have room for one card that was not seen, but not for two.
        let unseen = cards.iter().copied().collect::<Cards>().without(mover.known);
        let has_room = mover.known.len() + unseen.len() <= mover.hand_size.into();
        Reason::NotInHand.unless(has_room, &cards[cards.len() - 1..], 0)
    }

    /// Why a move that is due, and names only what is there, is not legal.
    fn explain(&self, named: Move) -> Fault {
        match (named, self.phase) {
            (Move::Take(count), _) => {
                Reason::CannotPlay.about(&[self.row[usize::from(self.row_size - count)]])
            }
            (Move::Upgrade { pair, card, .. }, _) if pair.upgraders() & card.bit() == 0 => {
                Reason::NoUpgrade.about(&[pair.cards()[0], pair.cards()[1], card])
            }
            (Move::Swap { mine, theirs, .. }, _) => {
                Reason::GradesDiffer.about([mine.cards(), theirs.cards()].as_flattened())
            }
            (_, Phase::MustPlay(card))
                if matches!(named, Move::Discard(_)) || !named.cards().contains(card) =>
            {
                Reason::MustPlay.about(&[card])
            }
            _ => Reason::LastCards.about(&named.cards().iter().collect::<Vec<_>>()),
        }
    }
}

pub(super) fn as_match([one, other]: [Card; 2]) -> Result<Match, Fault> {
    Match::of(one, other).ok_or_else(|| Reason::NotAMatch.about(&[one, other]))
}
