//! Guesses at everything hidden.

use arrayvec::ArrayVec;

use super::inference::Clue;
use crate::qwirkle::judge::Judge;
use crate::qwirkle::moves::Move;
use crate::qwirkle::position::Position;
use crate::qwirkle::table::{MAX_PLAYERS, Table};
use crate::qwirkle::tile::Tile;
use crate::qwirkle::tiles::Tiles;
use crate::random::Rng;

/// A clue that no hand fits soon is more likely wrong than telling.
const CLUE_TRIES: usize = 24;
/// About how many of the searcher's draws decide a rollout.
const TELLING_DRAWS: usize = 3;

type List<T> = ArrayVec<T, { Tiles::IN_GAME }>;

#[derive(Clone)]
pub struct Deal {
    pub hands: [Tiles; MAX_PLAYERS],
    searcher: usize,
    /// The searcher draws from the back and the others from the front, so moves that use different
    /// numbers of tiles still meet much the same draws.
    bag: List<Tile>,
    rng: Rng,
}

impl Deal {
    /// Makes a legal move, and its draw.
    pub fn step(&mut self, table: &mut Table, chosen: Move) {
        let mover = table.tally().to_move;
        let (laid, draws) = table.step(chosen);
        let Self { hands, searcher, bag, rng } = self;
        hands[mover].remove_each(laid);
        let drawn = if mover == *searcher { bag.len() - draws..bag.len() } else { 0..draws };
        bag.drain(drawn).for_each(|tile| hands[mover].insert(tile));
        if let Move::Trade(trade) = chosen {
            for tile in trade.tiles() {
                hands[mover].remove(tile);
                bag.insert(rng.below(bag.len() + 1), tile);
            }
        }
    }
}

pub struct Dealer<'a> {
    position: &'a Position,
    unseen: List<Tile>,
    clues: &'a [Clue],
    judge: Judge<'a>,
}

impl<'a> Dealer<'a> {
    pub fn new(position: &'a Position, clues: &'a [Clue], judge: Judge<'a>) -> Self {
        Self { position, unseen: position.unseen().iter().collect(), clues, judge }
    }

    pub fn deal(&self, seed: u64, number: u64) -> Deal {
        let (searcher, sizes) = (self.position.seat(), self.position.table().tally().hand_sizes);
        let mut rng = Rng::new(seed, "rollout", number);
        let mut hands = [Tiles::NONE; MAX_PLAYERS];
        hands[searcher] = self.position.hand().unwrap_or_default();

        let hidden = sizes.iter().sum::<usize>() - sizes[searcher];
        let mut pool = self.stratified(seed, "hands", number, hidden);
        for seat in (0..MAX_PLAYERS).filter(|&seat| seat != searcher) {
            for clue in self.clues.iter().filter(|clue| clue.seat == seat) {
                for _ in 0..CLUE_TRIES {
                    let kept = pool[pool.len() - clue.kept..].iter().map(|&at| self.tile(at));
                    if clue.accepts(self.judge, kept.collect(), &mut rng) {
                        break;
                    }
                    rng.shuffle_last(&mut pool, clue.kept);
                }
            }
            hands[seat] = pool.drain(pool.len() - sizes[seat]..).map(|at| self.tile(at)).collect();
        }

        let in_bag = pool.into_iter().fold(0u128, |set, at| set | 1 << at);
        let order = self.stratified(seed, "draws", number, TELLING_DRAWS).into_iter();
        let bag = order.filter(|at| in_bag >> at & 1 == 1).map(|at| self.tile(at)).collect();
        Deal { hands, searcher, bag, rng }
    }

    /// The deal of two players in which the bag holds these tiles.
    pub fn with_bag(&self, bag: Tiles) -> Deal {
        let (searcher, mut hands) = (self.position.seat(), [Tiles::NONE; MAX_PLAYERS]);
        hands[searcher] = self.position.hand().unwrap_or_default();
        hands[1 - searcher] = self.position.unseen().without(bag);
        Deal { hands, searcher, bag: bag.iter().collect(), rng: Rng::new(0, "rollout", 0) }
    }

    fn tile(&self, place: u8) -> Tile {
        self.unseen[usize::from(place)]
    }

    /// The places of the unseen tiles in a random order. Successive deals share a shuffle and turn
    /// it by `count`, so every tile is equally often among the last `count`. Most of the noise
    /// between two moves is who gets one telling tile, and this takes that out: +0.4 ±0.3 points a game.
    fn stratified(&self, seed: u64, purpose: &str, number: u64, count: usize) -> List<u8> {
        let mut places: List<_> = (0..self.unseen.len() as u8).collect();
        let turns = (places.len() / count.max(1)).max(1) as u64;
        Rng::new(seed, purpose, number / turns).shuffle(&mut places);
        places.rotate_right((number % turns) as usize * count);
        places
    }
}
