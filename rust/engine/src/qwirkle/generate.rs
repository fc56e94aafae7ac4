//! The one move generator.
//!
//! A play's *anchor* is the first of its cells that touches an old tile. Each play is grown from
//! there: ahead over any cells, then behind over cells that touch nothing. So none is made twice.

use arrayvec::ArrayVec;

use super::board::{Board, Slot};
use super::cell::{Axis, Cell};
use super::moves::{Play, Row, Trade};
use super::run::{BONUS, FULL, Run, line_points};
use super::tile::{Tile, TileSet};
use super::tiles::Tiles;

/// A hand as the generator needs it. Second copies do not matter, as no line can hold one.
#[derive(Clone, Copy, Debug)]
pub struct Rack {
    pub kinds: TileSet,
    /// The number of tiles that goes out, or 0 while there is a bag to draw from.
    pub going_out: usize,
}

impl Rack {
    pub const fn bonus(self, tiles_laid: usize) -> u32 {
        if tiles_laid == self.going_out { BONUS } else { 0 }
    }
}

/// Gives `found` every play once. Without `ALL_ORDERS`, tiles on cells that have no crossing line
/// come only in tile order: the other orders lay the same tiles for the same points.
pub fn plays<const ALL_ORDERS: bool>(board: &Board, rack: Rack, mut found: impl FnMut(Play)) {
    crate::simd::tuned(
        #[inline(always)]
        || anchored::<ALL_ORDERS>(board, rack, |_, play| found(play)),
    );
}

/// The same, each with its anchor. An opening has [`Slot::OPEN`].
#[inline(always)]
pub(super) fn anchored<const ALL_ORDERS: bool>(
    board: &Board,
    rack: Rack,
    mut found: impl FnMut(Slot, Play),
) {
    if board.is_empty() {
        return openings::<ALL_ORDERS>(rack, &mut |play| found(Slot::OPEN, play));
    }
    board.visit_slots(
        rack.kinds,
        #[inline(always)]
        |slot| {
            let mut found = inlined(
                #[inline(always)]
                |play| found(slot, play),
            );
            for tile in board.fits(slot) & rack.kinds {
                found(single(board, rack, slot, tile));
                if tile.partners().meets(rack.kinds) {
                    for axis in Axis::BOTH {
                        longer::<ALL_ORDERS>(board, rack, slot, axis, tile, &mut found);
                    }
                }
            }
        },
    );
}

/// A closure takes an attribute only where it is an argument.
fn inlined<F: FnMut(Play)>(closure: F) -> F {
    closure
}

/// One order of each play that lays the whole of a hand, which has no second copies.
#[inline(always)]
pub(super) fn ways_out(board: &Board, rack: Rack, mut found: impl FnMut(Play)) {
    if let (1, Some(tile)) = (rack.going_out, rack.kinds.into_iter().next()) {
        return board.visit_slots(
            rack.kinds,
            #[inline(always)]
            |slot| found(single(board, rack, slot, tile)),
        );
    }
    let mut found = |play: Play| {
        if play.kinds() == rack.kinds {
            found(play);
        }
    };
    board.visit_slots(
        rack.kinds,
        #[inline(always)]
        |slot| {
            for axis in Axis::BOTH {
                if (rack.kinds - board.line(slot, axis).admits()).is_empty() {
                    for tile in board.fits(slot) & rack.kinds {
                        longer::<false>(board, rack, slot, axis, tile, &mut found);
                    }
                }
            }
        },
    );
}

/// The plays that differ from `play` by a swap of two tiles that have no crossing line.
pub(super) fn swaps(board: &Board, play: Play) -> ArrayVec<Play, 15> {
    let cross = |cell| board.line(board.slot(cell), play.axis().other());
    let free = play.row().tiles().zip(play.placements());
    let free: ArrayVec<_, FULL> = free
        .filter(|&(_, (_, cell))| cross(cell).is_empty())
        .map(|((place, _), _)| place)
        .collect();
    let pairs = (0..free.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
    let rows = pairs.map(|(one, other)| play.row().swapped(free[one], free[other]));
    rows.map(|row| Play::new(play.score(), play.first(), play.axis(), row)).collect()
}

/// The play of one tile that fits a slot.
pub(super) fn single(board: &Board, rack: Rack, slot: Slot, tile: Tile) -> Play {
    let row = Row::default().with(0, tile);
    Play::new(board.single_points(slot) + rack.bonus(1), board.cell(slot), Axis::Across, row)
}

/// The plays of two or more tiles along `axis` that have `tile` on the anchor `slot`.
#[inline(always)]
pub(super) fn longer<const ALL_ORDERS: bool>(
    board: &Board,
    rack: Rack,
    slot: Slot,
    axis: Axis,
    tile: Tile,
    found: &mut impl FnMut(Play),
) {
    let line = board.line(slot, axis);
    let mates = line.admits() & rack.kinds;
    if mates.meets(tile.partners()) {
        let anchor = board.cell(slot);
        let has_room_behind = board.slot(anchor.behind(axis, 1)) == Slot::OPEN;
        let mut grower = Grower::<_, ALL_ORDERS> { board, rack, axis, anchor, found };
        let start = Stem {
            line,
            row: Row::default(),
            tiles: 0,
            cross_points: 0,
            next_place: 0,
            mates,
            may_precede: if has_room_behind { TileSet::ALL } else { TileSet::EMPTY },
            may_follow: TileSet::ALL,
        };
        grower.grow(grower.append(start, slot, tile));
    }
}

/// A play that starts on its anchor.
#[derive(Clone, Copy)]
struct Stem {
    line: Run,
    row: Row,
    tiles: usize,
    cross_points: u32,
    /// How far ahead of the anchor the next empty cell is.
    next_place: usize,
    /// The tiles in hand that the line admits.
    mates: TileSet,
    /// The tiles that may go behind the anchor.
    may_precede: TileSet,
    /// The tiles that may go on a cell ahead that has no crossing line.
    may_follow: TileSet,
}

struct Grower<'a, F, const ALL_ORDERS: bool> {
    board: &'a Board,
    rack: Rack,
    axis: Axis,
    anchor: Cell,
    found: &'a mut F,
}

// Most plays are two tiles long, so each step is inlined, and only a further one is a call.
impl<F: FnMut(Play), const ALL_ORDERS: bool> Grower<'_, F, ALL_ORDERS> {
    /// Finds every play that adds tiles to `stem`.
    #[inline(always)]
    fn grow(&mut self, stem: Stem) {
        let slot = self.board.slot(self.anchor.ahead(self.axis, stem.next_place));
        let line = stem.line.join(self.board.ahead(slot, self.axis));
        let mates = stem.mates & line.admits();
        let is_free = !ALL_ORDERS && self.board.line(slot, self.axis.other()).is_empty();
        let in_order = if is_free { stem.may_follow } else { TileSet::ALL };
        let choices = mates & self.board.fits(slot) & in_order;
        self.grow_behind(stem, self.anchor.behind(self.axis, 1));
        for tile in choices {
            let longer = self.append(Stem { line, mates, ..stem }, slot, tile);
            self.report(longer, self.anchor);
            if !longer.mates.is_empty() {
                self.grow_further(longer);
            }
        }
    }

    #[inline(never)]
    fn grow_further(&mut self, stem: Stem) {
        self.grow(stem);
    }

    /// Finds every play that adds tiles on `cell` and behind it.
    #[inline(always)]
    fn grow_behind(&mut self, stem: Stem, cell: Cell) {
        for tile in stem.mates & stem.may_precede {
            let longer = Stem {
                line: stem.line.with(tile),
                row: stem.row.after(tile),
                tiles: stem.tiles + 1,
                mates: stem.mates & tile.partners(),
                may_precede: if ALL_ORDERS { TileSet::ALL } else { tile.earlier() },
                ..stem
            };
            self.report(longer, cell);
            if longer.mates.meets(longer.may_precede) {
                self.grow_further_behind(longer, cell.behind(self.axis, 1));
            }
        }
    }

    #[inline(never)]
    fn grow_further_behind(&mut self, stem: Stem, cell: Cell) {
        if self.board.slot(cell) == Slot::OPEN {
            self.grow_behind(stem, cell);
        }
    }

    /// Adds a tile in `slot`, whose runs `stem.line` already holds.
    #[inline(always)]
    fn append(&self, stem: Stem, slot: Slot, tile: Tile) -> Stem {
        let cross = self.board.line(slot, self.axis.other());
        let is_free = !ALL_ORDERS && cross.is_empty();
        Stem {
            line: stem.line.with(tile),
            row: stem.row.with(stem.next_place, tile),
            tiles: stem.tiles + 1,
            cross_points: stem.cross_points + cross.points_for_next(),
            next_place: stem.next_place + 1 + self.board.ahead(slot, self.axis).len(),
            mates: stem.mates & tile.partners(),
            may_precede: if is_free { stem.may_precede & tile.earlier() } else { stem.may_precede },
            may_follow: if is_free { tile.later() } else { stem.may_follow },
        }
    }

    #[inline(always)]
    fn report(&mut self, stem: Stem, first: Cell) {
        let score = line_points(stem.line.len()) + stem.cross_points + self.rack.bonus(stem.tiles);
        (self.found)(Play::new(score, first, self.axis, stem.row));
    }
}

/// `play` with the points that it scores on this board, if it is legal here. The solver asks this
/// of a move that was good elsewhere, before it generates any.
pub fn rescored(board: &Board, rack: Rack, play: Play) -> Option<Play> {
    let axis = play.axis();
    let mut line = board.behind(board.slot(play.first()), axis);
    let (mut tiles, mut cross_points, mut next) = (0, 0, play.first());
    for (tile, cell) in play.placements() {
        let slot = board.slot(cell);
        line = line.join(board.ahead(slot, axis));
        if cell != next || !(line.admits() & board.fits(slot) & rack.kinds).contains(tile) {
            return None;
        }
        (line, tiles) = (line.with(tile), tiles + 1);
        cross_points += board.line(slot, axis.other()).points_for_next();
        next = cell.ahead(axis, 1 + board.ahead(slot, axis).len());
    }
    let is_connected = tiles > 0 && (line.len() > tiles || cross_points > 0);
    is_connected.then(|| {
        let score = line_points(line.len()) + cross_points + rack.bonus(tiles);
        Play::new(score, play.first(), axis, play.row())
    })
}

/// What the first play of a game scores: even a lone tile counts.
pub(super) fn opening_points(tiles: usize) -> u32 {
    line_points(tiles).max(1)
}

/// The longest sets of the hand, as rows from the origin.
pub(super) fn openings<const ALL_ORDERS: bool>(rack: Rack, found: &mut impl FnMut(Play)) {
    fn arrange(rest: TileSet, row: Row, all_orders: bool, found: &mut impl FnMut(Row)) {
        if rest.is_empty() {
            return found(row);
        }
        for tile in rest.filter(|tile| all_orders || !rest.meets(tile.later())) {
            arrange(rest - tile.alone(), row.after(tile), all_orders, found);
        }
    }

    let length = rack.kinds.longest_set();
    // A lone tile is a set of its colour and of its shape, and must be listed once.
    let families = &TileSet::FAMILIES[..if length == 1 { 6 } else { 12 }];
    for set in families.iter().map(|&family| family & rack.kinds) {
        if set.len() == length && length > 0 {
            arrange(set, Row::default(), ALL_ORDERS, &mut |row| {
                found(Play::new(opening_points(length), Cell::ORIGIN, Axis::Across, row));
            });
        }
    }
}

/// Gives `found` every trade of at most `limit` tiles once, in the documented order.
pub fn trades(hand: Tiles, limit: usize, mut found: impl FnMut(Trade)) {
    fn choose(mut rest: Tiles, chosen: Trade, wanted: usize, found: &mut impl FnMut(Trade)) {
        if wanted == 0 {
            return found(chosen);
        }
        for tile in rest.kinds() {
            rest.remove(tile);
            choose(rest, chosen.with(tile), wanted - 1, found);
            rest = rest.only(tile.later());
        }
    }

    for size in (1..=limit.min(hand.len())).rev() {
        choose(hand, Trade::NOTHING, size, &mut found);
    }
}
