//! The door for positions: a raw set-up is checked once, and becomes a table.

use super::card::{Card, Cards};
use super::fault::{Fault, Reason};
use super::pawns::{PAWNS, Pawns};
use super::ring::{Colour, ROW, Ring, Rules, Square, bit, each};
use super::table::{DEALS_A_DECK, HAND, MAX_PLAYERS, Table};
use crate::fault::Reason as _;

/// The public facts as someone describes them, possible or not. Lists are by seat.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    /// By colour.
    pub pawns: [Vec<Square>; 2],
    pub first_row: Option<Colour>,
    pub hand_sizes: Vec<usize>,
    pub seen: Vec<Vec<Card>>,
    pub may_redraw: Vec<bool>,
    pub deal: usize,
    pub to_move: usize,
}

impl Setup {
    pub fn check(&self, rules: &Rules) -> Result<Table, Fault> {
        let players = self.hand_sizes.len();
        check_seat(players, self.to_move)?;
        Reason::Players.unless(
            [self.seen.len(), self.may_redraw.len()] == [players; 2],
            &[],
            players,
        )?;
        Reason::Deal.unless((1..=rules.max_deals.into()).contains(&self.deal), &[], self.deal)?;
        let mut table = Table {
            pawns: self.place_pawns(&rules.ring)?,
            seen: [Cards::NONE; MAX_PLAYERS],
            hand_sizes: [0; MAX_PLAYERS],
            may_redraw: [false; MAX_PLAYERS],
            players: players as u8,
            to_move: self.to_move as u8,
            deal: self.deal as u16,
            is_over: false,
        };
        let drawn = HAND * (1 + (self.deal - 1) % usize::from(DEALS_A_DECK));
        for (seat, &size) in self.hand_sizes.iter().enumerate() {
            Reason::HandSizes.unless(size <= HAND, &[], seat)?;
            table.seen[seat] = table.check_cards(seat, &self.seen[seat])?;
            Reason::TooManySeen.unless(self.seen[seat].len() + size <= drawn, &[], seat)?;
            (table.hand_sizes[seat], table.may_redraw[seat]) = (size as u8, self.may_redraw[seat]);
        }
        table.is_over = table.has_ended(rules);
        Reason::HandSizes.unless(
            table.is_over || self.hand_sizes[self.to_move] > 0,
            &[],
            self.to_move,
        )?;
        Ok(table)
    }

    fn place_pawns(&self, ring: &Ring) -> Result<Pawns, Fault> {
        let mut pawns = Pawns { on_ring: [0; 2], filled: [[0; 2]; 2], first_row: None };
        for (colour, squares) in self.pawns.iter().enumerate() {
            Reason::TooManyPawns.unless(squares.len() <= PAWNS, &[], colour)?;
            for &square in squares {
                Reason::OffRing.unless(ring.contains(square), &[square], 0)?;
                Reason::SharedSquare.unless(pawns.colour_on(square).is_none(), &[square], 0)?;
                Reason::OnRed.unless(ring.red & bit(square) == 0, &[square], 0)?;
                pawns.on_ring[colour] |= bit(square);
            }
            let parked: Vec<_> = each(pawns.parked(ring, colour)).take(2).collect();
            Reason::TwoParked.unless(parked.len() < 2, &parked, 0)?;
            for (row, squares) in ring.rows[colour].iter().enumerate() {
                let is_filled = |square: &&Square| pawns.on_ring[colour] & bit(**square) != 0;
                let filled = squares.iter().take_while(is_filled).count();
                if let Some(&stray) = squares[filled..].iter().find(is_filled) {
                    return Err(Reason::HomeOrder.about(&[stray, squares[filled]]));
                }
                pawns.filled[colour][row] = filled as u8;
            }
        }
        let has_row = |colour: Colour| {
            pawns.filled.get(colour).is_some_and(|rows| rows.contains(&(ROW as u8)))
        };
        Reason::FirstRow.unless(
            self.first_row.map_or(!has_row(0) && !has_row(1), has_row),
            &[],
            0,
        )?;
        Ok(Pawns { first_row: self.first_row.map(|colour| colour as u8), ..pawns })
    }
}

pub(super) fn check_seat(players: usize, seat: usize) -> Result<(), Fault> {
    Reason::Players.unless(players == 2 || players == MAX_PLAYERS, &[], players)?;
    Reason::Seat.unless(seat < players, &[], seat)
}

impl Table {
    /// The hand of `seat`, if it fits the public facts.
    pub fn check_hand(&self, seat: usize, cards: &[Card]) -> Result<Cards, Fault> {
        check_seat(self.players.into(), seat)?;
        Reason::HandSizes.unless(cards.len() == self.hand_sizes[seat].into(), &[], seat)?;
        self.check_cards(seat, cards)
    }

    pub(super) fn check_cards(&self, seat: usize, cards: &[Card]) -> Result<Cards, Fault> {
        self.unshown(seat)
            .pick(cards)
            .map_err(|card| Reason::TooManyCards.fault(&[card as u8], seat))
    }
}
