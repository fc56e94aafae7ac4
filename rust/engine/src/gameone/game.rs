//! A whole game: the table and the hidden hands. A deck is whatever is not shown or in hand.

use std::ops::Range;
use std::sync::Arc;

use super::card::{Card, Cards};
use super::fault::{Fault, Reason};
use super::moves::Move;
use super::pawns::Pawns;
use super::policy::choose;
use super::position::Position;
use super::ring::Rules;
use super::setup::check_seat;
use super::table::{HAND, MAX_PLAYERS, Table};
use crate::fault::Reason as _;
use crate::policy::{Policy, bot_seeds};
use crate::random::Rng;

#[derive(Clone, Debug)]
pub struct Game {
    rules: Arc<Rules>,
    table: Table,
    hands: [Cards; MAX_PLAYERS],
    seed: u64,
}

impl Game {
    pub fn deal(rules: Arc<Rules>, players: usize, seed: u64) -> Result<Self, Fault> {
        check_seat(players, 0)?;
        let table = Table {
            pawns: Pawns::at_start(&rules.ring),
            seen: [Cards::NONE; MAX_PLAYERS],
            hand_sizes: [0; MAX_PLAYERS],
            may_redraw: std::array::from_fn(|seat| seat < players),
            players: players as u8,
            to_move: 0,
            deal: 0,
            is_over: false,
        };
        let mut game = Self { rules, table, hands: [Cards::NONE; MAX_PLAYERS], seed };
        game.next_deal();
        Ok(game)
    }

    /// A game with the public facts of `position`, in which the seats hold these cards.
    pub fn resume(position: &Position, cards: &[Vec<Card>], seed: u64) -> Result<Self, Fault> {
        let mut game = Self { seed, ..Self::at(position) };
        game.give(0..position.table.players.into(), cards)?;
        Ok(game)
    }

    /// The same, with no hands yet.
    pub(super) fn at(position: &Position) -> Self {
        let Position { rules, table, .. } = position.clone();
        Self { rules, table, hands: [Cards::NONE; MAX_PLAYERS], seed: 0 }
    }

    /// Cheaper than a copy, for which every thread would count up the same rules.
    pub(super) fn go_back(&mut self, table: Table, hands: [Cards; MAX_PLAYERS]) {
        (self.table, self.hands) = (table, hands);
    }

    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn hands(&self) -> &[Cards] {
        &self.hands[..self.table.players.into()]
    }

    pub fn hand_to_move(&self) -> Cards {
        self.hands[self.table.mover()]
    }

    pub fn is_over(&self) -> bool {
        self.table.is_over
    }

    pub fn scores(&self) -> impl ExactSizeIterator<Item = i32> {
        self.table.scores()
    }

    pub fn view(&self, seat: usize) -> Result<Position, Fault> {
        check_seat(self.table.players.into(), seat)?;
        Ok(Position {
            rules: self.rules.clone(),
            table: self.table,
            seat,
            hand: Some(self.hands[seat]),
        })
    }

    /// Makes a legal move, and returns the seats that then drew a new hand.
    #[inline]
    pub fn step(&mut self, chosen: Move) -> Range<usize> {
        let redrew = self.play(chosen);
        if self.table.awaits_deal() { self.next_deal() } else { redrew }
    }

    /// The same, but the next deal is left to wait.
    #[inline]
    pub(super) fn play(&mut self, chosen: Move) -> Range<usize> {
        let mover = self.table.mover();
        self.hands[mover] = self.table.step(&self.rules, chosen, self.hands[mover]);
        if chosen == Move::Redraw { self.draw(mover..mover + 1, "redraw") } else { 0..0 }
    }

    pub(super) fn next_deal(&mut self) -> Range<usize> {
        self.table.next_deal();
        self.draw(0..self.table.players.into(), "deal")
    }

    /// Replaces the hands of `seats`, with those that a record names.
    pub fn give(&mut self, seats: Range<usize>, cards: &[Vec<Card>]) -> Result<(), Fault> {
        Reason::Players.unless(cards.len() == seats.len(), &[], cards.len())?;
        for (seat, cards) in seats.zip(cards) {
            self.hands[seat] = self.table.check_hand(seat, cards)?;
        }
        Ok(())
    }

    /// Each deal has a stream of its own, so paired games meet the same cards, but for redraws.
    fn draw(&mut self, seats: Range<usize>, purpose: &str) -> Range<usize> {
        let mut rng =
            Rng::new(self.seed, purpose, u64::from(self.table.deal) << 2 | seats.start as u64);
        for seat in seats.clone() {
            self.hands[seat] = self.table.unshown(seat).draw(HAND, &mut rng);
        }
        seats
    }

    /// Plays to the end. Each seat's bot has the seed that `seed` gives that seat in any game.
    /// Returns the number of turns.
    pub fn play_out(&mut self, policies: &[Policy], seed: u64) -> usize {
        let seeds = bot_seeds::<MAX_PLAYERS>(seed, policies.len());
        let (mut moves, mut turns) = (Vec::new(), 0);
        while !self.table.is_over {
            let mover = self.table.mover();
            self.step(choose(
                policies[mover],
                &self.rules,
                &self.table,
                self.hands[mover],
                seeds[mover],
                &mut moves,
            ));
            turns += 1;
        }
        turns
    }

    /// Lets `seed` fix the draws from here on.
    pub fn reseed(&mut self, seed: u64) {
        self.seed = seed;
    }
}
