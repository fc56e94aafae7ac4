//! The public facts of a game, and the step from one decision to the next.

use super::card::{Card, Cards, RANKS};
use super::matches::{Grade, Match, Matches};
use super::moves::Move;
use super::rules::{MINUS, Marks, Rules};
use crate::bits::mix;

pub const MAX_PLAYERS: usize = 6;
pub const DEALT: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Take,
    /// The mover has chosen to draw, and has not yet seen the card.
    Drawing,
    MustPlay(Card),
    Play,
    Bonus(Grade),
    /// The round is over, and its marks are not yet on the sheets.
    Scoring,
    Over,
}

/// What everyone knows about one player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Seat {
    pub matches: Matches,
    /// The cards that they were seen to pick up, and have not played since.
    pub known: Cards,
    pub marks: Marks,
    pub hand_size: u8,
}

impl Seat {
    /// The boxes of a rank's row that would be marked if the round ended now.
    pub fn boxes(&self, rank: usize) -> usize {
        usize::from(self.marks[rank]) + self.matches.of_rank(rank)
    }

    /// The marks if the round ended now, with `cards` in hand.
    pub fn marks_with(&self, cards: u8) -> Marks {
        let mut marks = self.marks;
        for (rank, marks) in marks[..RANKS].iter_mut().enumerate() {
            *marks = marks.saturating_add(self.matches.of_rank(rank) as u16);
        }
        marks[MINUS] = marks[MINUS].saturating_add(cards.into());
        marks
    }

    /// The total if the round ended now.
    pub fn standing(&self, rules: &Rules) -> i32 {
        rules.total(&self.marks_with(self.hand_size))
    }
}

/// It holds no pointer, so search copies it instead of undoing moves.
#[derive(Clone, Copy, Debug)]
pub struct Table {
    pub(super) seats: [Seat; MAX_PLAYERS],
    pub(super) row: [Card; Cards::IN_GAME],
    pub(super) row_size: u8,
    /// The cards that nobody has seen: the pile, and the unknown part of every hand.
    pub(super) hidden: Cards,
    pub pile_size: u8,
    pub players: u8,
    pub to_move: u8,
    pub phase: Phase,
    /// From 1. It is 0 before the first deal.
    pub round: u8,
    pub dealer: u8,
    /// The turns finished in this round, counted up to the number of players.
    pub turns: u8,
}

impl Table {
    /// A table before its first deal, which falls to the last seat.
    pub(super) fn new(players: u8) -> Self {
        Self {
            seats: Default::default(),
            row: [Card::default(); _],
            row_size: 0,
            hidden: Cards::ALL,
            pile_size: 0,
            players,
            to_move: 0,
            phase: Phase::Scoring,
            round: 0,
            dealer: players - 1,
            turns: 0,
        }
    }

    pub fn seats(&self) -> &[Seat] {
        &self.seats[..self.players.into()]
    }

    /// Oldest first.
    pub fn row(&self) -> &[Card] {
        &self.row[..self.row_size.into()]
    }

    pub fn mover(&self) -> &Seat {
        &self.seats[usize::from(self.to_move)]
    }

    /// The seat that is `distance` on from `seat`.
    pub(super) fn after(&self, seat: u8, distance: u8) -> u8 {
        let sum = seat + distance;
        if sum >= self.players { sum - self.players } else { sum }
    }

    pub(super) fn seat_at(&self, distance: u8) -> &Seat {
        &self.seats[usize::from(self.after(self.to_move, distance))]
    }

    fn seat_mut(&mut self, distance: u8) -> &mut Seat {
        &mut self.seats[usize::from(self.after(self.to_move, distance))]
    }

    /// Makes a legal move with the mover's hand, or with as much of it as is known. A draw leaves
    /// the table in [`Phase::Drawing`].
    pub fn step(&mut self, rules: &Rules, chosen: Move, hand: &mut Cards) {
        self.phase = Phase::Play;
        match chosen {
            Move::Draw | Move::BonusDraw => self.phase = Phase::Drawing,
            Move::Take(count) => {
                let first = self.row_size - count;
                (first..self.row_size).for_each(|at| self.pick_up(self.row[usize::from(at)], hand));
                self.row_size = first;
                self.phase = Phase::MustPlay(self.row[usize::from(first)]);
            }
            Move::Match(pair) => {
                pair.cards().into_iter().for_each(|card| self.give_up(card, hand));
                self.lay(pair);
            }
            Move::Upgrade { owner, pair, card } => {
                let (better, replaced) = pair.upgraded(card);
                self.seat_mut(owner).matches.remove(pair);
                self.give_up(card, hand);
                if rules.half_to_row && self.mover().hand_size > 0 {
                    self.add_to_row(replaced);
                } else {
                    self.pick_up(replaced, hand);
                }
                self.lay(better);
            }
            Move::Penalize(whom) => {
                let marks = &mut self.seat_mut(whom).marks[MINUS];
                *marks = marks.saturating_add(1);
            }
            Move::Swap { with, mine, theirs } => {
                for (distance, old, new) in [(0, mine, theirs), (with, theirs, mine)] {
                    self.seat_mut(distance).matches.remove(old);
                    self.seat_mut(distance).matches.insert(new);
                }
            }
            Move::Skip => {}
            Move::Discard(card) => {
                self.give_up(card, hand);
                self.add_to_row(card);
                self.turns = self.players.min(self.turns + 1);
                if self.mover().hand_size == 0 {
                    self.phase = Phase::Scoring;
                } else {
                    (self.to_move, self.phase) = (self.after(self.to_move, 1), Phase::Take);
                }
            }
        }
    }

    /// Moves the top card of the pile to the mover's hand, if they chose to draw.
    pub fn finish_draw(&mut self) {
        if self.phase == Phase::Drawing {
            self.pile_size -= 1;
            self.seat_mut(0).hand_size += 1;
            self.phase = if self.pile_size == 0 { Phase::Scoring } else { Phase::Play };
        }
    }

    /// Tells apart the states of one turn, for the mover who holds `hand`.
    pub(super) fn turn_key(&self, hand: Cards) -> u64 {
        let phase = match self.phase {
            Phase::MustPlay(card) => 8 + card.0,
            Phase::Bonus(grade) => 4 + grade as u8,
            Phase::Play => 3,
            Phase::Drawing => 2,
            phase => u8::from(phase == Phase::Take),
        };
        let counts = u32::from_le_bytes([phase, self.pile_size, self.row_size, 0]).into();
        let seats = self
            .seats()
            .iter()
            .flat_map(|seat| seat.matches.words().chain([seat.marks[MINUS].into()]));
        let row =
            self.row().iter().fold(0_u64, |cards, card| cards.rotate_left(7) ^ u64::from(card.0));
        seats.chain([counts, row, hand.once, hand.twice]).fold(0, |key, word| mix(!key ^ word))
    }

    fn went_out(&self) -> bool {
        self.phase == Phase::Scoring && self.mover().hand_size == 0
    }

    /// The seats that had no turn before the mover went out.
    pub fn early_seats(&self) -> impl Iterator<Item = usize> + use<> {
        let waiting = if self.went_out() { self.players - self.turns } else { 0 };
        let (mover, players) = (self.to_move, self.players);
        (1..=waiting).map(move |distance| usize::from((mover + distance) % players))
    }

    /// Marks the sheets and clears the cards away. `hands` need only hold the pairs of the
    /// [`Table::early_seats`]. The game is then over, or waits for [`Table::deal`].
    pub(super) fn score_round(&mut self, rules: &Rules, hands: &[Cards; MAX_PLAYERS]) {
        for early in self.early_seats() {
            let seat = &mut self.seats[early];
            for rank in 0..RANKS {
                // Only the number counts, since these matches earn no bonus and none is upgraded.
                let pairs = hands[early].of_rank(rank) / 2;
                seat.marks[rank] = seat.marks[rank].saturating_add(pairs as u16);
                seat.hand_size -= 2 * pairs as u8;
            }
        }
        self.dealer = if self.went_out() { self.to_move } else { self.after(self.dealer, 1) };
        for seat in &mut self.seats[..self.players.into()] {
            *seat = Seat { marks: seat.marks_with(seat.hand_size), ..Seat::default() };
        }
        (self.row_size, self.hidden, self.pile_size, self.turns) =
            (0, Cards::ALL, Cards::IN_GAME as u8, 0);
        self.to_move = self.after(self.dealer, 1);
        if self.round == rules.rounds {
            self.phase = Phase::Over;
        }
    }

    /// Starts a round, as far as the hands.
    pub(super) fn deal(&mut self) {
        self.seats[..self.players.into()].iter_mut().for_each(|seat| seat.hand_size = DEALT as u8);
        self.pile_size = Cards::IN_GAME as u8 - DEALT as u8 * self.players;
        (self.round, self.phase) = (self.round + 1, Phase::Take);
    }

    /// Starts the row with the top card of the pile.
    pub(super) fn turn_up(&mut self, card: Card) {
        self.hidden.remove(card);
        self.add_to_row(card);
        self.pile_size -= 1;
    }

    fn lay(&mut self, pair: Match) {
        self.seat_mut(0).matches.insert(pair);
        if pair.grade() != Grade::Weak || self.can_swap() {
            self.phase = Phase::Bonus(pair.grade());
        }
    }

    pub(super) fn add_to_row(&mut self, card: Card) {
        self.row[usize::from(self.row_size)] = card;
        self.row_size += 1;
    }

    fn pick_up(&mut self, card: Card, hand: &mut Cards) {
        let mover = self.seat_mut(0);
        mover.known.insert(card);
        mover.hand_size += 1;
        hand.insert(card);
    }

    fn give_up(&mut self, card: Card, hand: &mut Cards) {
        if !self.mover().known.contains(card) {
            self.hidden.remove(card);
        }
        let mover = self.seat_mut(0);
        mover.known.remove(card);
        mover.hand_size -= 1;
        hand.remove(card);
    }
}
