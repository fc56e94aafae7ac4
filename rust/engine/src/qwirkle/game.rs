//! A whole game: the table, the hidden hands and the bag.

use super::board::Board;
use super::cell::Point;
use super::check::Checked;
use super::fault::{Fault, Reason};
use super::moves::Move;
use super::policy::choose;
use super::position::Position;
use super::run::FULL;
use super::setup::{by_seat, check_seats, fourth_copy, take_hand};
use super::table::{MAX_PLAYERS, Table, Tally};
use super::tile::Tile;
use super::tiles::Tiles;
use crate::pile::Pile;
use crate::policy::{Policy, bot_seeds};
use crate::random::Rng;

pub(super) type Bag = Pile<Tile, { Tiles::IN_GAME }>;

impl Bag {
    pub(super) fn of_tiles(tiles: Tiles) -> Self {
        let [one, two, three] = tiles.layers();
        one.chain(two).chain(three).collect()
    }

    pub(super) fn draw_hand(&mut self, size: usize, rng: &mut Rng) -> Tiles {
        (0..size).map(|_| self.draw(rng)).collect()
    }
}

/// Who opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum First {
    Longest,
    Random,
    Seat(usize),
}

#[derive(Clone, Debug)]
pub struct HouseRules {
    /// One for each seat.
    pub head_start: Vec<i32>,
    pub first: First,
    pub rounds: Option<u32>,
}

impl HouseRules {
    pub fn standard(players: usize) -> Self {
        Self { head_start: vec![0; players], first: First::Longest, rounds: None }
    }
}

/// The tiles named as a draw are not the right number of tiles from the bag.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WrongDraw {
    Count { expected: usize },
    NotInBag(Tile),
}

#[derive(Clone)]
pub struct Game {
    pub(super) table: Table,
    pub(super) hands: [Tiles; MAX_PLAYERS],
    pub(super) bag: Bag,
    pub(super) rng: Rng,
}

impl Game {
    pub fn deal(rules: &HouseRules, seed: u64) -> Result<Self, Fault> {
        let players = rules.head_start.len();
        check_seats(players, &[if let First::Seat(seat) = rules.first { seat } else { 0 }])?;
        let mut rng = Rng::new(seed, "deal", 0);
        let mut bag = Bag::of_tiles(Tiles::ALL);
        let hand_sizes = std::array::from_fn(|seat| if seat < players { FULL } else { 0 });
        let hands = hand_sizes.map(|size| bag.draw_hand(size, &mut rng));
        let to_move = match rules.first {
            First::Seat(seat) => seat,
            First::Random => rng.below(players),
            // The random second key draws lots among equals.
            First::Longest => (0..players)
                .max_by_key(|&seat| (hands[seat].kinds().longest_set(), rng.bits()))
                .unwrap_or(0),
        };
        let tally = Tally {
            players,
            to_move,
            scores: by_seat(&rules.head_start),
            hand_sizes,
            bag_size: Tiles::IN_GAME - players * FULL,
            idle: 0,
            turns_left: rules.rounds.map(|rounds| rounds.saturating_mul(players as u32)),
            is_over: false,
        };
        Ok(Self::with_hands(Table::new(Board::new(Point::default()), tally), hands, seed))
    }

    /// A game at `table`, in which the seats hold these tiles.
    pub fn resume(table: &Table, hands: &[Vec<Tile>], seed: u64) -> Result<Self, Fault> {
        let (board, tally) = (&table.board, &table.tally);
        let held: Vec<_> =
            hands.iter().map(|hand| take_hand(board, hand)).collect::<Result<_, _>>()?;
        let rest = board.off_board().take(hands.iter().flatten().copied());
        rest.map_err(|tile| fourth_copy(tile, &board.placements()))?;
        if !hands.iter().map(Vec::len).eq(tally.hand_sizes[..tally.players].iter().copied()) {
            return Err(Fault::new(Reason::HandSizes).with_count(board.off_board().len()));
        }
        Ok(Self::with_hands(table.clone(), by_seat(&held), seed))
    }

    pub(super) fn with_hands(table: Table, hands: [Tiles; MAX_PLAYERS], seed: u64) -> Self {
        let bag = Bag::of_tiles(hands.into_iter().fold(table.board.off_board(), Tiles::without));
        Self { table, hands, bag, rng: Rng::new(seed, "draws", 0) }
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn hands(&self) -> &[Tiles] {
        &self.hands[..self.table.tally.players]
    }

    pub fn hand_to_move(&self) -> Tiles {
        self.hands[self.table.tally.to_move]
    }

    pub fn view(&self, seat: usize) -> Result<Position, Fault> {
        check_seats(self.table.tally.players, &[seat])?;
        Ok(Position { table: self.table.clone(), seat, hand: Some(self.hands[seat]) })
    }

    /// Makes a legal move.
    pub fn step(&mut self, chosen: Move) {
        self.step_drawing(chosen, Bag::draw);
    }

    /// Makes a checked move, with the draw that a record names if there is one, and returns the
    /// tiles drawn.
    pub fn accept(
        &mut self,
        checked: &Checked,
        draws: Option<&[Tile]>,
    ) -> Result<Tiles, WrongDraw> {
        let wanted = draws.map(|draws| self.check_draws(checked.legal, draws)).transpose()?;
        self.table.start_at(checked.origin);
        let mut drawn = Tiles::NONE;
        self.step_drawing(checked.legal, |bag, rng| {
            let rest = wanted.map_or(Tiles::ALL, |wanted| wanted.without(drawn));
            let tile = bag.draw_wanted(|tile| rest.kinds().contains(tile), rng);
            drawn.insert(tile);
            tile
        });
        Ok(drawn)
    }

    fn check_draws(&self, chosen: Move, draws: &[Tile]) -> Result<Tiles, WrongDraw> {
        let expected = match chosen {
            Move::Play(play) => self.table.draws_after(play.kinds().len()),
            Move::Trade(_) | Move::Pass => chosen.tiles().len(),
        };
        if draws.len() != expected {
            return Err(WrongDraw::Count { expected });
        }
        let bag: Tiles = self.bag.items().iter().copied().collect();
        bag.take(draws.iter().copied()).map_err(WrongDraw::NotInBag)?;
        Ok(draws.iter().copied().collect())
    }

    fn step_drawing(&mut self, chosen: Move, mut draw: impl FnMut(&mut Bag, &mut Rng) -> Tile) {
        let mover = self.table.tally.to_move;
        let (played, count) = self.table.step(chosen);
        let mut hand = self.hands[mover];
        hand.remove_each(played);
        (0..count).for_each(|_| hand.insert(draw(&mut self.bag, &mut self.rng)));
        if let Move::Trade(trade) = chosen {
            for tile in trade.tiles() {
                hand.remove(tile);
                self.bag.put_back(tile);
            }
        }
        self.hands[mover] = hand;
    }

    /// Plays to the end. Each seat's bot has the seed that `seed` gives that seat in any game.
    pub fn play_out(&mut self, policies: &[Policy], seed: u64) {
        let seeds = bot_seeds::<MAX_PLAYERS>(seed, policies.len());
        while !self.table.tally.is_over {
            let mover = self.table.tally.to_move;
            let chosen = choose(policies[mover], &mut self.table, self.hands[mover], seeds[mover]);
            self.step(chosen);
        }
    }

    /// How it ends with one bot in every seat, if `seed` fixes the draws and the bots.
    pub fn played_out(mut self, policy: Policy, seed: u64) -> Tally {
        self.reseed(seed);
        self.play_out(&[policy; MAX_PLAYERS], seed);
        self.table.tally
    }

    /// Lets `seed` fix the draws from here on.
    pub fn reseed(&mut self, seed: u64) {
        self.rng = Rng::new(seed, "draws", 0);
    }
}
