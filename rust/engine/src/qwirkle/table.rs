//! The public facts of a game, and the step from one turn to the next.

use super::board::Board;
use super::cell::Point;
use super::generate::{self, Rack};
use super::moves::{Move, Play};
use super::run::FULL;
use super::tile::TileSet;
use super::tiles::Tiles;

pub const MAX_PLAYERS: usize = 4;
/// A game ends after this many rounds with no play.
const IDLE_ROUNDS: usize = 10;

/// The public facts other than the board. Lists are by seat, and 0 past the last one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tally {
    pub players: usize,
    pub to_move: usize,
    pub scores: [i32; MAX_PLAYERS],
    pub hand_sizes: [usize; MAX_PLAYERS],
    pub bag_size: usize,
    /// The turns since the last play.
    pub idle: usize,
    /// The turns of all seats together that the house rule `rounds` still allows.
    pub turns_left: Option<u32>,
    pub is_over: bool,
}

impl Tally {
    pub fn seat_scores(&self) -> &[i32] {
        &self.scores[..self.players]
    }

    /// A seat's lead over each of the others, in the order in which they play after it.
    pub fn leads(&self, seat: usize) -> impl Iterator<Item = i64> + Clone {
        let others = (seat + 1..self.players).chain(0..seat);
        others.map(move |other| i64::from(self.scores[seat]) - i64::from(self.scores[other]))
    }
}

/// What everyone at the table knows.
#[derive(Clone)]
pub struct Table {
    pub(super) board: Box<Board>,
    pub(super) tally: Tally,
}

impl Table {
    /// `tally.is_over` is worked out here.
    pub(super) fn new(board: Box<Board>, tally: Tally) -> Self {
        let mut table = Self { board, tally };
        let someone_is_out = tally.hand_sizes[..tally.players].contains(&0);
        table.tally.is_over = someone_is_out || table.is_stuck() || table.is_out_of_turns();
        table
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    /// A copy that is quicker to search, and cannot be rewound past this turn.
    pub(super) fn narrowed(&self) -> Self {
        Self { board: self.board.narrowed(), tally: self.tally }
    }

    /// The mover's hand, ready for the generator.
    pub fn rack(&self, hand: Tiles) -> Rack {
        self.rack_of(self.tally.to_move, hand)
    }

    /// The same for any seat, as if it were to move.
    pub(super) fn rack_of(&self, seat: usize, hand: Tiles) -> Rack {
        let Tally { bag_size, hand_sizes, .. } = &self.tally;
        Rack { kinds: hand.kinds(), going_out: if *bag_size == 0 { hand_sizes[seat] } else { 0 } }
    }

    /// The most tiles that a trade may give up.
    pub fn trade_limit(&self) -> usize {
        if self.board.is_empty() { 0 } else { self.tally.bag_size }
    }

    /// Every play of the mover's hand, in no particular order.
    pub fn for_each_play(&self, hand: Tiles, found: impl FnMut(Play)) {
        generate::plays::<true>(&self.board, self.rack(hand), found);
    }

    pub fn best_play(&self, hand: Tiles) -> Option<Play> {
        super::best::best_play(crate::simd::level(), &self.board, self.rack(hand))
    }

    /// Every play of the mover's hand, in the documented order.
    pub fn plays(&self, hand: Tiles) -> Vec<Move> {
        let mut plays = Vec::with_capacity(256);
        self.for_each_play(hand, |play| plays.push(play));
        plays.sort_unstable();
        plays.into_iter().map(Move::Play).collect()
    }

    /// Every move of the mover's hand, in the documented order.
    pub fn moves(&self, hand: Tiles) -> Vec<Move> {
        let mut moves = self.plays(hand);
        generate::trades(hand, self.trade_limit(), |trade| moves.push(Move::Trade(trade)));
        if moves.is_empty() {
            moves.push(Move::Pass);
        }
        moves
    }

    /// Moves an empty board, so that an opening can lie anywhere.
    pub(super) fn start_at(&mut self, origin: Point) {
        if self.board.is_empty() {
            self.board = Board::new(origin);
        }
    }

    /// Makes a legal move, and returns the tiles laid and how many the mover draws.
    pub fn step(&mut self, chosen: Move) -> (TileSet, usize) {
        match chosen {
            Move::Play(play) => {
                let (mut kinds, mut laid) = (TileSet::EMPTY, 0);
                for (tile, cell) in play.placements() {
                    self.board.lay(tile, cell);
                    (kinds, laid) = (kinds | tile.alone(), laid + 1);
                }
                (kinds, self.end_play(laid, play.score()))
            }
            Move::Trade(trade) => {
                self.end_idle_turn();
                (TileSet::EMPTY, trade.size())
            }
            Move::Pass => {
                self.end_idle_turn();
                (TileSet::EMPTY, 0)
            }
        }
    }

    /// Takes back every step since the table had this tally.
    pub fn rewind(&mut self, tally: Tally) {
        let off_board = tally.bag_size + tally.hand_sizes.iter().sum::<usize>();
        for _ in Tiles::IN_GAME - off_board..self.board.laid().len() {
            self.board.lift();
        }
        self.tally = tally;
    }

    /// How many tiles the mover draws after laying `laid`.
    pub fn draws_after(&self, laid: usize) -> usize {
        (FULL + laid - self.tally.hand_sizes[self.tally.to_move]).min(self.tally.bag_size)
    }

    /// Ends the turn of a mover whose tiles are on the board, and returns how many they draw.
    pub(super) fn end_play(&mut self, laid: usize, points: u32) -> usize {
        let (mover, drawn) = (self.tally.to_move, self.draws_after(laid));
        let tally = &mut self.tally;
        tally.scores[mover] = tally.scores[mover].saturating_add_unsigned(points);
        tally.hand_sizes[mover] = tally.hand_sizes[mover] + drawn - laid;
        tally.bag_size -= drawn;
        tally.idle = 0;
        self.tally.is_over = self.tally.hand_sizes[mover] == 0 || self.is_stuck();
        self.end_turn();
        drawn
    }

    /// For the solver: the mover sets tiles aside, for no points. A seat that nobody has takes them.
    pub(super) fn discard(&mut self, tiles: usize) {
        self.tally.hand_sizes[MAX_PLAYERS - 1] += tiles;
        self.end_play(tiles, 0);
    }

    pub(super) fn end_idle_turn(&mut self) {
        self.tally.idle += 1;
        self.end_turn();
    }

    fn end_turn(&mut self) {
        let tally = &mut self.tally;
        tally.to_move = if tally.to_move + 1 == tally.players { 0 } else { tally.to_move + 1 };
        tally.turns_left = tally.turns_left.map(|turns| turns - 1);
        self.tally.is_over |= self.is_out_of_turns();
    }

    fn is_stuck(&self) -> bool {
        !self.board.has_room_for(self.board.off_board().kinds())
    }

    fn is_out_of_turns(&self) -> bool {
        self.tally.idle >= IDLE_ROUNDS * self.tally.players || self.tally.turns_left == Some(0)
    }
}
