//! A move's rough worth, from a linear table and without laying it. It picks the few moves that
//! the net looks at, and plays the rollouts.

use arrayvec::ArrayVec;

use super::ending::{self, LATE_BAG};
use super::facts::{self, LEAVE_FEATURES, PROSPECTS, Spots};
use super::outlook::{BAG_STEPS, bag_step};
use crate::net::{Block, POINT, Worth};
use crate::qwirkle::board::Board;
use crate::qwirkle::moves::{Move, Play};
use crate::qwirkle::run::{FULL, Run};
use crate::qwirkle::table::Table;
use crate::qwirkle::tile::TileSet;
use crate::qwirkle::tiles::Tiles;

/// By the bag's size, the tiles kept, and whether the others are traded.
const TEMPO: Block<3> = Block::new(LEAVE_FEATURES, [BAG_STEPS, 7, 2]);
/// By a line's new length, and how many tiles it gains.
const GROWTH: Block<2> = Block::new(TEMPO.end(), [7, 7]);
/// By the prospect of a line that has grown, and whether the kept tiles that it needs have unseen
/// copies.
const LINE: Block<2> = Block::new(GROWTH.end(), [PROSPECTS, 2]);
const ENDING: Block<1> = Block::new(LINE.end(), [ending::PACE_FEATURES]);
pub const FEATURES: usize = ENDING.end();

/// What the sketches of one hand's moves share.
pub struct Sketcher<'a> {
    board: &'a Board,
    hand: Tiles,
    unseen: Tiles,
    bag_size: usize,
    shortest_rival: usize,
    /// By kind in hand, its feature if one copy is kept, and if more are.
    kinds: [[u16; 2]; 64],
    sets: ArrayVec<TileSet, 12>,
    weights: &'a [i16],
    /// Many plays keep the same tiles. Entries are the kinds laid and the leave's worth.
    leaves: [(TileSet, Worth); 64],
}

impl<'a> Sketcher<'a> {
    #[inline(always)]
    pub fn new(table: &'a Table, hand: Tiles, weights: &'a [i16]) -> Self {
        let (unseen, spots) = (table.board().off_board().without(hand), Spots::on(table.board()));
        let (tally, mut kinds) = (table.tally(), [[0; 2]; 64]);
        for tile in hand.kinds() {
            kinds[tile.index()] =
                [1, 2].map(|copies| facts::kind_feature(tile.alone(), copies, unseen, &spots));
        }
        Self {
            board: table.board(),
            hand,
            unseen,
            bag_size: tally.bag_size,
            shortest_rival: ending::shortest_rival(tally, tally.to_move),
            kinds,
            sets: facts::sets_in(hand.kinds()),
            weights,
            leaves: [(TileSet::EMPTY, 0); 64],
        }
    }

    /// Every feature of a move, for the trainer.
    pub fn features(&self, legal: Move) -> Vec<u16> {
        let (mut features, leave) = (Vec::new(), self.hand.without(legal.tiles()));
        self.leave_features(leave, !matches!(legal, Move::Play(_)), |feature| {
            features.push(feature)
        });
        if let Move::Play(play) = legal {
            self.line_features(play, leave.kinds(), |feature| features.push(feature));
        }
        features
    }

    /// A play's points and the worth of its leave.
    #[inline(always)]
    pub fn base_worth(&mut self, play: Play) -> Worth {
        let laid = play.kinds();
        let entry = (laid.0.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 58) as usize;
        if self.leaves[entry].0 != laid {
            self.leaves[entry] = (laid, self.leave_worth(self.leave(laid), false));
        }
        play.score() as Worth * POINT + self.leaves[entry].1
    }

    /// What the lines that a play makes add to its base worth.
    #[inline(always)]
    pub fn lines_worth(&self, play: Play) -> Worth {
        let (mut worth, kept) = (0, self.leave(play.kinds()).kinds());
        self.line_features(play, kept, |feature| worth += self.weight(feature));
        worth
    }

    #[inline(always)]
    fn leave(&self, laid: TileSet) -> Tiles {
        let mut leave = self.hand;
        leave.remove_each(laid);
        leave
    }

    #[inline(always)]
    pub fn leave_worth(&self, leave: Tiles, is_trade: bool) -> Worth {
        let mut worth = 0;
        self.leave_features(leave, is_trade, |feature| worth += self.weight(feature));
        worth
    }

    #[inline(always)]
    fn weight(&self, feature: u16) -> Worth {
        self.weights[usize::from(feature)].into()
    }

    #[inline(always)]
    fn leave_features(&self, leave: Tiles, is_trade: bool, mut found: impl FnMut(u16)) {
        found(TEMPO.at([bag_step(self.bag_size), leave.len(), is_trade.into()]));
        found(facts::copies_feature(leave));
        if self.bag_size <= LATE_BAG {
            let draws = (self.hand.len() - leave.len()).min(self.bag_size);
            let turns = ending::turns_to_lay(leave, &self.sets);
            let pace = ending::pace_feature(turns, draws, self.shortest_rival);
            found(ENDING.at([pace.into()]));
        }
        for tile in leave.kinds() {
            found(self.kinds[tile.index() % 64][usize::from(leave.layers()[1].contains(tile))]);
        }
        for &family in &self.sets {
            found(facts::family_feature(family, leave.kinds(), self.unseen));
        }
    }

    #[inline(always)]
    fn line_features(&self, play: Play, kept: TileSet, mut found: impl FnMut(u16)) {
        let (axis, mut tiles) = (play.axis(), 0);
        let mut line = self.board.behind(self.board.slot(play.first()), axis);
        for (tile, cell) in play.placements() {
            let slot = self.board.slot(cell);
            line = line.join(self.board.ahead(slot, axis)).with(tile);
            tiles += 1;
            self.grown(self.board.line(slot, axis.other()).with(tile), 1, kept, &mut found);
        }
        self.grown(line, tiles, kept, &mut found);
    }

    #[inline(always)]
    fn grown(&self, line: Run, gain: usize, kept: TileSet, found: &mut impl FnMut(u16)) {
        found(GROWTH.at([line.len(), gain]));
        if (3..FULL).contains(&line.len()) {
            let is_contested = self.unseen.kinds().meets(line.admits() & kept);
            found(LINE.at([facts::prospect(line, kept, self.unseen), is_contested.into()]));
        }
    }
}
