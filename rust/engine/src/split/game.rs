//! A whole game: the table, the hidden hands and the pile.

use std::sync::Arc;

use super::card::{Card, Cards, cards_in};
use super::check::Proposal;
use super::fault::{Fault, Reason};
use super::moves::Move;
use super::policy::choose;
use super::position::Position;
use super::rules::Rules;
use super::setup::check_seats;
use super::table::{DEALT, MAX_PLAYERS, Phase, Table};
use crate::fault::Reason as _;
use crate::policy::{Policy, bot_seeds};
use crate::random::Rng;

pub type Pile = crate::pile::Pile<Card, { Cards::IN_GAME }>;

impl Pile {
    pub(super) fn new(cards: Cards) -> Self {
        cards_in(cards.once).chain(cards_in(cards.twice)).collect()
    }
}

/// The hands of a round, and the card that starts its row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Deal {
    pub hands: [Cards; MAX_PLAYERS],
    pub turned: Card,
}

/// As many matches as a hand holds.
fn pairs_in(hand: Cards) -> Vec<[Card; 2]> {
    let cards: Vec<_> = hand.iter().collect();
    let ranks = cards.chunk_by(|one, other| one.rank() == other.rank());
    ranks.flat_map(|cards| cards.as_chunks().0).copied().collect()
}

impl Deal {
    /// `None` unless these are full hands for `players` from one deck.
    pub fn checked(hands: &[Vec<Card>], turned: Card, players: usize) -> Option<Self> {
        Cards::ALL.take(hands.iter().flatten().copied().chain([turned])).ok()?;
        let hand = |seat| hands.get(seat).into_iter().flatten().copied().collect();
        let is_full = hands.len() == players && hands.iter().all(|hand| hand.len() == DEALT);
        is_full.then(|| Self { hands: std::array::from_fn(hand), turned })
    }
}

/// A move, and what chance made of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    pub legal: Move,
    pub drawn: Option<Card>,
    pub ends_round: bool,
    /// The matches of each seat that had no turn in the round that this move ended.
    pub laid: Vec<(usize, Vec<[Card; 2]>)>,
    pub deal: Option<Deal>,
}

/// Why a move cannot be made as a record has it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Misplay {
    Refused(Fault),
    NotInPile,
    NoDrawDue,
    NoDealDue,
    /// It is not nine cards each and one more, from one deck.
    NotADeal,
}

#[derive(Clone, Debug)]
pub struct Game {
    rules: Arc<Rules>,
    table: Table,
    hands: [Cards; MAX_PLAYERS],
    pile: Pile,
    seed: u64,
    rng: Rng,
}

impl Game {
    pub fn deal(rules: Arc<Rules>, players: usize, seed: u64) -> Result<Self, Fault> {
        check_seats(players, &[])?;
        let (table, hands) = (Table::new(players as u8), [Cards::NONE; MAX_PLAYERS]);
        let mut game = Self {
            rules,
            table,
            hands,
            pile: Pile::new(Cards::NONE),
            seed,
            rng: Rng::new(seed, "draws", 0),
        };
        game.start_round(game.next_deal());
        Ok(game)
    }

    /// A game with the public facts of `position`, in which the seats hold these cards.
    pub fn resume(position: &Position, cards: &[Vec<Card>], seed: u64) -> Result<Self, Fault> {
        Reason::BetweenRounds.unless(position.table.phase != Phase::Scoring, &[], 0)?;
        Reason::Players.unless(cards.len() == position.table.players.into(), &[], cards.len())?;
        let (mut rest, mut hands) = (position.table, [Cards::NONE; MAX_PLAYERS]);
        for (seat, cards) in cards.iter().enumerate() {
            hands[seat] = rest.check_hand(seat, cards)?;
            rest.hidden = rest.unseen(seat, hands[seat]);
        }
        let (rules, table) = (position.rules.clone(), position.table);
        let rng = Rng::new(seed, "draws", table.round.into());
        Ok(Self { rules, table, hands, pile: Pile::new(rest.hidden), seed, rng })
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
        self.hands[usize::from(self.table.to_move)]
    }

    pub fn is_over(&self) -> bool {
        self.table.phase == Phase::Over
    }

    pub fn scores(&self) -> impl ExactSizeIterator<Item = i32> + Clone {
        self.table.seats().iter().map(|seat| self.rules.total(&seat.marks))
    }

    pub fn view(&self, seat: usize) -> Result<Position, Fault> {
        check_seats(self.table.players.into(), &[seat])?;
        Ok(Position {
            rules: self.rules.clone(),
            table: self.table,
            seat,
            hand: Some(self.hands[seat]),
        })
    }

    /// Makes a legal move, with all that follows from it.
    #[inline]
    pub fn step(&mut self, chosen: Move) {
        self.decide(chosen, None);
        if self.table.phase == Phase::Scoring && self.score_round() {
            self.start_round(self.next_deal());
        }
    }

    /// Checks and makes a move, with the card `drawn` and the next `deal` if a record names them.
    /// Naming what would have come anyway leaves the later draws as they were. An error leaves
    /// the game as it was.
    pub fn play(
        &mut self,
        proposal: Proposal,
        drawn: Option<Card>,
        deal: Option<(&[Vec<Card>], Card)>,
    ) -> Result<Played, Misplay> {
        let legal =
            self.table.check(proposal, Some(self.hand_to_move())).map_err(Misplay::Refused)?;
        if drawn.is_some_and(|card| !self.can_draw(card)) {
            return Err(Misplay::NotInPile);
        }
        let (mut game, wanted) = (self.clone(), drawn);
        let drawn = game.decide(legal, wanted);
        if wanted.is_some() && drawn.is_none() {
            return Err(Misplay::NoDrawDue);
        }
        let ends_round = game.table.phase == Phase::Scoring;
        let early = game.table.early_seats().map(|seat| (seat, pairs_in(game.hands[seat])));
        let laid = early.filter(|(_, pairs)| !pairs.is_empty()).collect();
        let deal = match (ends_round && game.score_round(), deal) {
            (false, None) => None,
            (false, Some(_)) => return Err(Misplay::NoDealDue),
            (true, None) => Some(game.next_deal()),
            (true, Some((hands, turned))) => {
                Some(Deal::checked(hands, turned, self.hands().len()).ok_or(Misplay::NotADeal)?)
            }
        };
        deal.into_iter().for_each(|deal| game.start_round(deal));
        *self = game;
        Ok(Played { legal, drawn, ends_round, laid, deal })
    }

    pub(super) fn can_draw(&self, card: Card) -> bool {
        self.pile.items().contains(&card)
    }

    /// Makes a legal move and its draw, of `wanted` if that is given, which the pile
    /// must hold. Returns the card drawn. The round may then be due for [`Game::score_round`].
    #[inline]
    pub(super) fn decide(&mut self, chosen: Move, wanted: Option<Card>) -> Option<Card> {
        let hand = &mut self.hands[usize::from(self.table.to_move)];
        self.table.step(&self.rules, chosen, hand);
        (self.table.phase == Phase::Drawing).then(|| {
            self.table.finish_draw();
            let card =
                self.pile.draw_wanted(|card| wanted.is_none_or(|w| w == card), &mut self.rng);
            hand.insert(card);
            card
        })
    }

    /// Marks the sheets, and says whether another round is to be dealt.
    pub(super) fn score_round(&mut self) -> bool {
        self.table.score_round(&self.rules, &self.hands);
        self.hands = [Cards::NONE; MAX_PLAYERS];
        !self.is_over()
    }

    /// It depends on the seed and the round alone, so paired games meet the same deals to the end.
    pub(super) fn next_deal(&self) -> Deal {
        let mut rng = Rng::new(self.seed, "deal", self.table.round.into());
        let mut deck: Pile = (0..Cards::IN_GAME).map(|index| Card(index as u8 / 2)).collect();
        let mut hands = [Cards::NONE; MAX_PLAYERS];
        for hand in &mut hands[..self.table.players.into()] {
            *hand = (0..DEALT).map(|_| deck.draw(&mut rng)).collect();
        }
        Deal { hands, turned: deck.draw(&mut rng) }
    }

    pub(super) fn start_round(&mut self, Deal { hands, turned }: Deal) {
        self.table.deal();
        self.table.turn_up(turned);
        self.hands = hands;
        self.pile = Pile::new(hands.into_iter().fold(self.table.hidden, Cards::without));
        self.rng = Rng::new(self.seed, "draws", self.table.round.into());
    }

    /// Plays to the end. Each seat's bot has the seed that `seed` gives that seat in any game.
    pub fn play_out(&mut self, policies: &[Policy], seed: u64) {
        let seeds = bot_seeds::<MAX_PLAYERS>(seed, policies.len());
        while !self.is_over() {
            let mover = usize::from(self.table.to_move);
            self.step(choose(
                policies[mover],
                &self.rules,
                &self.table,
                self.hands[mover],
                seeds[mover],
            ));
        }
    }

    /// Lets `seed` fix the draws and deals from here on.
    pub fn reseed(&mut self, seed: u64) {
        (self.seed, self.rng) = (seed, Rng::new(seed, "draws", self.table.round.into()));
    }
}
