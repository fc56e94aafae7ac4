//! A move's rough worth, from a linear table and without laying it. It picks the few moves that
//! the net looks at, and plays the rollouts.

use arrayvec::ArrayVec;

use super::ending::{self, LATE_BAG};
use super::facts::{self, LEAVE_FEATURES, POINTS_STEPS, PROSPECTS, Spots, points_step};
use super::outlook::{BAG_STEPS, bag_step};
use super::repertoire::{Brief, PARTS, Repertoire};
use crate::net::{Block, POINT, Worth};
use crate::qwirkle::board::{Board, Slot};
use crate::qwirkle::cell::{Axis, Cell, Side};
use crate::qwirkle::generate;
use crate::qwirkle::moves::{Move, Play};
use crate::qwirkle::run::{FULL, Run};
use crate::qwirkle::table::Table;
use crate::qwirkle::tile::TileSet;
use crate::qwirkle::tiles::Tiles;

/// By the bag's size, the tiles kept, and whether the others are traded.
const TEMPO: Block<3> = Block::new(LEAVE_FEATURES, [BAG_STEPS, 7, 2]);
/// By the points of the leave's best play on the board as it is, and whether that lays it all.
const NEXT: Block<2> = Block::new(TEMPO.end(), [POINTS_STEPS, 2]);
/// By those points, if the move takes that play's place.
const CLASH: Block<1> = Block::new(NEXT.end(), [POINTS_STEPS]);
/// By a line's new length, and how many tiles it gains.
const GROWTH: Block<2> = Block::new(CLASH.end(), [7, 7]);
/// By the prospect of a line that has grown, whether the kept tiles that it needs have unseen
/// copies, and its open ends.
const LINE: Block<3> = Block::new(GROWTH.end(), [PROSPECTS, 2, 3]);
/// For the cell past an end of such a line: the lengths of its two lines, the unseen tiles that
/// fit it, and whether a kept one does.
const END: Block<4> = Block::new(LINE.end(), [FULL + 1, FULL, 4, 2]);
/// For a cell that is covered: what a lone tile scored there, and the unseen tiles that fitted.
const COVERED: Block<2> = Block::new(END.end(), [16, 4]);
const ENDING: Block<1> = Block::new(COVERED.end(), [ending::PACE_FEATURES]);
pub const FEATURES: usize = ENDING.end();

/// A play of the hand.
pub type Candidate = (Play, Brief);

#[derive(Clone, Copy)]
pub struct Tables<'a> {
    /// Fitted to the leave's features alone, to tell which plays are worth a sketch.
    pub glance: &'a [i16],
    pub sketch: &'a [i16],
}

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
    tables: Tables<'a>,
    repertoire: Repertoire,
}

impl<'a> Sketcher<'a> {
    /// Also fills `plays`, with one order of each.
    #[inline(always)]
    pub fn new(
        table: &'a Table,
        hand: Tiles,
        tables: Tables<'a>,
        plays: &mut Vec<Candidate>,
    ) -> Self {
        let (board, tally) = (table.board(), table.tally());
        let (unseen, spots) = (board.off_board().without(hand), Spots::on(board));
        let mut kinds = [[0; 2]; 64];
        for tile in hand.kinds() {
            kinds[tile.index() % 64] =
                [1, 2].map(|copies| facts::kind_feature(tile.alone(), copies, unseen, &spots));
        }
        let mut repertoire = Repertoire::new(hand.kinds());
        plays.clear();
        generate::anchored::<false>(board, table.rack(hand), |anchor, play| {
            plays.push((play, repertoire.add(board, anchor, play)))
        });
        Self {
            board,
            hand,
            unseen,
            bag_size: tally.bag_size,
            shortest_rival: ending::shortest_rival(tally, tally.to_move),
            kinds,
            sets: facts::sets_in(hand.kinds()),
            tables,
            repertoire,
        }
    }

    /// The features of a move's leave and, if asked, of its lines.
    #[inline(always)]
    pub fn features(&self, legal: Move, with_lines: bool, mut found: impl FnMut(u16)) {
        let leave = self.hand.without(legal.tiles());
        let next = self.leave_features(leave, legal.as_play().is_none(), &mut found);
        if let Some(play) = legal.as_play().filter(|_| with_lines) {
            self.line_features(play, leave.kinds(), next, &mut found);
        }
    }

    #[inline(always)]
    pub fn worth(&self, legal: Move) -> Worth {
        let mut worth = legal.score() as Worth * POINT;
        self.features(legal, true, |feature| worth += self.weight(feature));
        worth
    }

    /// Sketches the `plays` whose points and leave come within `margin` of the best.
    #[inline(always)]
    pub fn sketch(
        &self,
        plays: &mut [Candidate],
        margin: Worth,
        mut found: impl FnMut(Play, Worth),
    ) {
        // Many plays keep the same tiles.
        let mut leaves = [(0, 0, Brief::NONE); PARTS];
        let mut best = Worth::MIN / 2;
        for brief in self.repertoire.within(PARTS - 1) {
            let laid = self
                .hand
                .kinds()
                .enumerate()
                .map(|(bit, tile)| TileSet((brief.part() as u64 >> bit & 1) << tile.index()));
            let (mut glance, mut worth) = (0, 0);
            let leave = self.leave(laid.fold(TileSet::EMPTY, |all, kind| all | kind));
            let next = self.leave_features(leave, false, |feature| {
                glance += Worth::from(self.tables.glance[usize::from(feature)]);
                worth += self.weight(feature);
            });
            leaves[brief.part()] = (glance, worth, next);
            best = best.max(brief.points() as Worth * POINT + glance);
        }
        let mut close = 0;
        for index in 0..plays.len() {
            let brief = plays[index].1;
            plays[close] = plays[index];
            close += usize::from(
                brief.points() as Worth * POINT + leaves[brief.part()].0 >= best - margin,
            );
        }
        for &(play, brief) in &plays[..close] {
            let (kept, (_, leave_worth, next)) =
                (self.leave(play.kinds()).kinds(), leaves[brief.part()]);
            let mut worth = brief.points() as Worth * POINT + leave_worth;
            self.line_features(play, kept, next, |feature| worth += self.weight(feature));
            found(play, worth);
        }
    }

    pub fn most_points(&self) -> usize {
        self.repertoire.best(PARTS - 1).points()
    }

    #[inline(always)]
    fn leave(&self, laid: TileSet) -> Tiles {
        let mut leave = self.hand;
        leave.remove_each(laid);
        leave
    }

    #[inline(always)]
    fn weight(&self, feature: u16) -> Worth {
        self.tables.sketch[usize::from(feature)].into()
    }

    /// Returns the leave's best play.
    #[inline(always)]
    fn leave_features(&self, leave: Tiles, is_trade: bool, mut found: impl FnMut(u16)) -> Brief {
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
        let next = self.repertoire.best(self.repertoire.part_of(leave.kinds()));
        let is_whole = next.part().count_ones() as usize == leave.len();
        found(NEXT.at([points_step(next.points()), is_whole.into()]));
        next
    }

    #[inline(always)]
    fn line_features(&self, play: Play, kept: TileSet, next: Brief, mut found: impl FnMut(u16)) {
        let (board, axis, first) = (self.board, play.axis(), play.first());
        let behind = board.behind(board.slot(first), axis);
        let (mut line, mut tiles, mut clashes) = (behind, 0, false);
        for (tile, cell) in play.placements() {
            let (slot, other) = (board.slot(cell), axis.other());
            (line, tiles) = (line.join(board.ahead(slot, axis)).with(tile), tiles + 1);
            let start = cell.behind(other, board.behind(slot, other).len());
            self.grown(board.line(slot, other).with(tile), start, other, 1, kept, &mut found);
            found(COVERED.at([board.single_points(slot) as usize, self.takers(board.fits(slot))]));
            clashes |= board.fits(slot) == board.fits(next.anchor());
        }
        self.grown(line, first.behind(axis, behind.len()), axis, tiles, kept, &mut found);
        found(CLASH.at([points_step(next.points()) * usize::from(clashes)]));
    }

    /// The features of a line from `start` that gains `gain` tiles.
    #[inline(always)]
    fn grown(
        &self,
        line: Run,
        start: Cell,
        axis: Axis,
        gain: usize,
        kept: TileSet,
        found: &mut impl FnMut(u16),
    ) {
        found(GROWTH.at([line.len(), gain]));
        let mut open_ends = 0;
        let ends = [start.behind(axis, 1), start.ahead(axis, line.len())];
        for (end, side) in ends.into_iter().zip([Side::Behind, Side::Ahead]) {
            let slot = self.board.slot(end);
            if line.len() < 3 && slot == Slot::OPEN {
                continue;
            }
            let joined = line.join(self.board.side(slot, axis, side));
            let cross = self.board.line(slot, axis.other());
            let fits = joined.admits() & cross.admits();
            found(END.at([joined.len(), cross.len(), self.takers(fits), fits.meets(kept).into()]));
            open_ends += usize::from(fits.meets(kept | self.unseen.kinds()));
        }
        if (3..FULL).contains(&line.len()) {
            let is_contested = self.unseen.kinds().meets(line.admits() & kept);
            let prospect = facts::prospect(line, kept, self.unseen);
            found(LINE.at([prospect, is_contested.into(), open_ends]));
        }
    }

    /// The unseen tiles of these kinds: none, one, up to three, or more.
    #[inline(always)]
    fn takers(&self, kinds: TileSet) -> usize {
        (usize::BITS - self.unseen.count(kinds).leading_zeros()) as usize
    }
}
