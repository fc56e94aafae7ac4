//! The door for positions: a raw set-up is checked once, and becomes a table.

use super::card::{Card, Cards};
use super::check::as_match;
use super::fault::{Fault, Reason};
use super::matches::Grade;
use super::rules::{Marks, Rules};
use super::table::{MAX_PLAYERS, Phase, Table};
use crate::fault::Reason as _;

#[derive(Clone, Debug, Default)]
pub struct SeatSetup {
    pub matches: Vec<[Card; 2]>,
    pub known: Vec<Card>,
    pub marks: Marks,
    pub hand_size: usize,
}

/// The public facts as someone describes them, possible or not.
#[derive(Clone, Debug)]
pub struct Setup {
    pub seats: Vec<SeatSetup>,
    pub row: Vec<Card>,
    pub phase: Phase,
    pub round: usize,
    pub dealer: usize,
    pub turns: usize,
    pub to_move: usize,
}

impl Setup {
    pub fn check(mut self, rules: &Rules) -> Result<Table, Fault> {
        let players = self.seats.len();
        check_seats(players, &[self.dealer, self.to_move])?;
        Reason::Round.unless((1..=rules.rounds.into()).contains(&self.round), &[], self.round)?;
        if let Phase::MustPlay(card) = self.phase
            && !self.seats[self.to_move].known.contains(&card)
        {
            self.seats[self.to_move].known.push(card);
        }
        let seen = self
            .seats
            .iter()
            .flat_map(|seat| seat.matches.as_flattened().iter().chain(&seat.known));
        let hidden = Cards::ALL.take(seen.chain(&self.row).copied());

        let mut table = Table {
            hidden: hidden.map_err(|card| Reason::ThirdCopy.about(&[card]))?,
            phase: self.phase,
            round: self.round as u8,
            dealer: self.dealer as u8,
            turns: self.turns.min(players) as u8,
            to_move: self.to_move as u8,
            ..Table::new(players as u8)
        };
        self.row.iter().for_each(|&card| table.add_to_row(card));
        let mut placed = self.row.len();
        for (index, (given, seat)) in self.seats.iter().zip(&mut table.seats).enumerate() {
            let sizes = match self.phase {
                Phase::Over => 0..=0,
                Phase::Scoring if index == self.to_move => 0..=Cards::IN_GAME,
                _ => 1..=Cards::IN_GAME,
            };
            let is_possible =
                sizes.contains(&given.hand_size) && given.known.len() <= given.hand_size;
            Reason::HandSizes.unless(is_possible, &[], index)?;
            for &pair in &given.matches {
                seat.matches.insert(as_match(pair)?);
            }
            seat.known = given.known.iter().copied().collect();
            (seat.marks, seat.hand_size) = (given.marks, given.hand_size as u8);
            placed += given.hand_size + 2 * given.matches.len();
        }
        let least_pile = usize::from(self.phase != Phase::Scoring);
        Reason::EmptyPile.unless(placed + least_pile <= Cards::IN_GAME, &[], placed)?;
        table.pile_size = (Cards::IN_GAME - placed) as u8;
        if let Phase::Bonus(grade) = self.phase {
            let is_earned = table.mover().matches.set().has(grade);
            Reason::Bonus.unless(
                is_earned && (grade != Grade::Weak || table.can_swap()),
                &[],
                grade as usize,
            )?;
        }
        Ok(table)
    }
}

pub(super) fn check_seats(players: usize, seats: &[usize]) -> Result<(), Fault> {
    Reason::Players.unless((2..=MAX_PLAYERS).contains(&players), &[], players)?;
    seats.iter().try_for_each(|&seat| Reason::Seat.unless(seat < players, &[], seat))
}

impl Table {
    /// The hand of `seat`, if it fits the public facts.
    pub fn check_hand(&self, seat: usize, cards: &[Card]) -> Result<Cards, Fault> {
        check_seats(self.players.into(), &[seat])?;
        let hand = self.check_part_of_hand(seat, cards)?;
        let public = &self.seats[seat];
        Reason::HandSizes.unless(cards.len() == public.hand_size.into(), &[], seat)?;
        if let Phase::MustPlay(card) = self.phase
            && seat == self.to_move.into()
        {
            Reason::MustPlay.unless(
                hand.contains(card) && !self.moves(hand).is_empty(),
                &[card],
                seat,
            )?;
        }
        hand.take(public.known.iter()).map_err(|card| Reason::NotHeld.fault(&[card], seat))?;
        Ok(hand)
    }

    pub(super) fn check_part_of_hand(&self, seat: usize, cards: &[Card]) -> Result<Cards, Fault> {
        let possible = self.hidden.with(self.seats[seat].known);
        possible.take(cards.iter().copied()).map_err(|card| Reason::ThirdCopy.about(&[card]))?;
        Reason::HandSizes.unless(cards.len() <= self.seats[seat].hand_size.into(), &[], seat)?;
        Ok(cards.iter().copied().collect())
    }
}
