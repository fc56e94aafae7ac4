//! A move as a learner makes it: a tile at a time, and then "done". `docs/research.md` gives the
//! numbering and the observation.
//!
//! A tile that is chosen is laid at once, so the board's own masks say where the next may go.

use arrayvec::ArrayVec;

use super::arena::Contest;
use super::board::{Board, Slot};
use super::cell::{Axis, Cell, Side};
use super::generate::{self, rescored};
use super::moves::{Move, Play, Row, Trade};
use super::run::FULL;
use super::table::MAX_PLAYERS;
use super::tile::{Tile, TileSet};
use super::tiles::Tiles;
use crate::arena::{Learnable, Observation, Playable, Progress};

/// The cells beside 108 connected tiles.
const SLOTS: usize = 2 * Tiles::IN_GAME + 2;
const TRADE: usize = FULL * SLOTS;
const DONE: usize = TRADE + FULL;

#[derive(Default)]
pub struct Draft {
    /// A bit for each place in the sorted hand.
    used: u8,
    /// Those of the used tiles that lie on the board. If none does, they are to be traded.
    laid: ArrayVec<(Tile, Cell), FULL>,
}

/// Numbers cells row by row from the top left, so that nothing depends on how a board was built.
struct Ranking {
    corner: [u8; 2],
    rows: [u128; 128],
    before_row: [u8; 128],
}

impl Ranking {
    /// `corner` is above and to the left of all the cells.
    #[inline(always)]
    fn of(cells: impl Iterator<Item = Cell>, [corner, far]: [[u8; 2]; 2]) -> Self {
        let mut ranking = Self { corner, rows: [0; _], before_row: [0; _] };
        for cell in cells {
            let [y, x] = ranking.place(cell);
            ranking.rows[y] |= 1 << x;
        }
        for y in 1..=usize::from(far[0] - corner[0]) % 128 {
            ranking.before_row[y] =
                ranking.before_row[y - 1] + ranking.rows[y - 1].count_ones() as u8;
        }
        ranking
    }

    #[inline(always)]
    fn place(&self, cell: Cell) -> [usize; 2] {
        let bytes = cell.0.to_be_bytes();
        [0, 1].map(|axis| usize::from(bytes[axis].wrapping_sub(self.corner[axis])) % 128)
    }

    #[inline(always)]
    fn rank(&self, cell: Cell) -> usize {
        let [y, x] = self.place(cell);
        usize::from(self.before_row[y]) + (self.rows[y] & ((1 << x) - 1)).count_ones() as usize
    }
}

/// The row and column of the top left and the bottom right of the frontier.
#[inline(always)]
fn bounds(board: &Board) -> [[u8; 2]; 2] {
    let first = board.laid().first().map_or(Cell::ORIGIN, |laid| laid.cell).0.to_be_bytes();
    let [low, high] = board.laid().iter().fold([first; 2], |[low, high], laid| {
        let [y, x] = laid.cell.0.to_be_bytes();
        [[low[0].min(y), low[1].min(x)], [high[0].max(y), high[1].max(x)]]
    });
    [low.map(|at| at - 1), high.map(|at| at + 1)]
}

/// The cells that some tile would fit. On an empty board that is the origin.
#[inline(always)]
fn open_cells(board: &Board) -> ArrayVec<Cell, 256> {
    let (mut cells, mut count) = (ArrayVec::from([Cell::ORIGIN; 256]), u8::from(board.is_empty()));
    for slot in board.frontier().filter(|_| !board.is_empty()) {
        cells[usize::from(count)] = board.cell(slot);
        count += u8::from(!board.fits(slot).is_empty());
    }
    cells.truncate(count.into());
    cells
}

impl Draft {
    /// The axis and the play, unscored, of the tiles laid.
    fn play(&self) -> Option<Play> {
        let first = self.laid.iter().map(|&(_, cell)| cell).min()?;
        let is_down = self.laid.iter().any(|(_, cell)| cell.0 >> 8 != first.0 >> 8);
        let place = |cell: Cell| usize::from(cell.0 - first.0) >> (8 * usize::from(is_down));
        let row =
            self.laid.iter().fold(Row::default(), |row, &(tile, cell)| row.with(place(cell), tile));
        Some(Play::new(0, first, Axis::BOTH[usize::from(is_down)], row))
    }

    /// Whether the tiles laid so far are all that the board holds.
    fn is_opening(&self, board: &Board) -> bool {
        board.laid().len() == self.laid.len()
    }
}

impl Contest {
    fn sorted_hand(&self, seat: usize) -> ArrayVec<Tile, FULL> {
        self.game.hands[seat].iter().collect()
    }

    /// The opening that the draft is, and the tiles that would carry it on towards one.
    fn openings(&self, draft: &Draft) -> (Option<Play>, TileSet) {
        let (mut whole, mut next) = (None, TileSet::EMPTY);
        generate::openings::<true>(self.game.table.rack(self.game.hand_to_move()), &mut |play| {
            let mut placements = play.placements();
            if draft.laid.iter().all(|&laid| placements.next() == Some(laid)) {
                match placements.next() {
                    Some((tile, _)) => next = next | tile.alone(),
                    None => whole = Some(play),
                }
            }
        });
        (whole, next)
    }

    /// Gives `found` each cell where the draft may go on, with the kinds that may go there.
    #[inline(always)]
    fn continuations(&self, draft: &Draft, open: &[Cell], mut found: impl FnMut(Cell, TileSet)) {
        let board = &*self.game.table.board;
        if draft.is_opening(board) {
            return found(
                Cell::ORIGIN.ahead(Axis::Across, draft.laid.len()),
                self.openings(draft).1,
            );
        }
        let Some(play) = draft.play() else {
            let cells = if draft.used == 0 { open } else { &[] };
            return cells.iter().for_each(|&cell| found(cell, board.fits(board.slot(cell))));
        };
        let axes = if draft.laid.len() == 1 { &Axis::BOTH[..] } else { &[play.axis()] };
        for (&axis, side) in
            axes.iter().flat_map(|axis| [(axis, Side::Behind), (axis, Side::Ahead)])
        {
            let mut cells = (1..).map(|far| side.walk(play.first(), axis, far));
            let end = cells.find(|&cell| board.slot(cell) != Slot::TAKEN).expect("a line ends");
            found(end, board.fits(board.slot(end)));
        }
    }

    fn may_trade_more(&self, draft: &Draft) -> bool {
        draft.laid.is_empty() && (draft.used.count_ones() as usize) < self.game.table.trade_limit()
    }

    fn may_finish(&self, draft: &Draft) -> bool {
        let table = &self.game.table;
        if draft.is_opening(&table.board) {
            return self.openings(draft).0.is_some();
        }
        draft.used != 0 || table.check_pass(Some(self.game.hand_to_move())).is_ok()
    }

    /// Lifts the draft off the board, and makes it a move.
    fn finish(&mut self, draft: &mut Draft) -> Option<Move> {
        let draft = std::mem::take(draft);
        let opening = draft.is_opening(&self.game.table.board).then(|| self.openings(&draft).0);
        let (hand, table) = (self.game.hand_to_move(), &mut self.game.table);
        draft.laid.iter().for_each(|_| table.board.lift());
        let traded = hand.iter().enumerate().filter(|(place, _)| draft.used >> place & 1 == 1);
        match draft.play() {
            Some(play) => opening
                .unwrap_or_else(|| rescored(&table.board, table.rack(hand), play))
                .map(Move::Play),
            None if draft.used == 0 => Some(Move::Pass),
            None => Some(Move::Trade(Trade::new(traded.map(|(_, tile)| tile)))),
        }
    }

    #[inline(always)]
    fn write(
        &self,
        draft: &Draft,
        seat: usize,
        observation: &mut Observation<'_>,
        mask: &mut [i8],
    ) {
        let (board, tally, hand) =
            (&*self.game.table.board, &self.game.table.tally, self.sorted_hand(seat));
        let seats = || (0..tally.players).map(|ahead| (seat + ahead) % tally.players);
        let mover = (tally.to_move + tally.players - seat) % tally.players;
        let open = open_cells(board);
        let facts = [
            tally.players,
            mover,
            tally.bag_size,
            tally.idle,
            board.laid().len(),
            open.len(),
            draft.laid.len(),
        ];
        observation.put(facts.len(), facts.map(|fact| fact as i64));
        observation.put(1, [tally.turns_left.map_or(-1, i64::from)]);
        observation.put(MAX_PLAYERS, seats().map(|other| tally.scores[other].into()));
        observation.put(MAX_PLAYERS, seats().map(|other| tally.hand_sizes[other] as i64));
        observation.put(FULL, hand.iter().map(|tile| tile.index() as i64 + 1));
        observation.put(FULL, (0..FULL).map(|place| (draft.used >> place & 1).into()));
        let mut unseen = board.off_board();
        draft.laid.iter().for_each(|&(tile, _)| unseen.insert(tile));
        let layers = unseen.without(self.game.hands[seat]).layers();
        observation.put(
            Tile::KINDS,
            (0..Tile::KINDS)
                .map(|kind| layers.iter().map(|layer| (layer.0 >> kind & 1) as i64).sum()),
        );

        let bounds = bounds(board);
        let tiles = Ranking::of(board.laid().iter().map(|laid| laid.cell), bounds);
        let (entries, _) = observation.part(3 * Tiles::IN_GAME).as_chunks_mut();
        for laid in board.laid() {
            let [y, x] = tiles.place(laid.cell);
            entries[tiles.rank(laid.cell)] = [laid.tile.index() as i16 + 1, x as i16, y as i16];
        }
        let slots = Ranking::of(open.iter().copied(), bounds);
        let (entries, _) = observation.part(2 * SLOTS).as_chunks_mut();
        for &cell in &open {
            let [y, x] = slots.place(cell);
            entries[slots.rank(cell)] = [x as i16, y as i16];
        }

        if self.to_move() == Some(seat) {
            let is_free = |place: usize| draft.used >> place & 1 == 0;
            let kinds: [_; FULL] = std::array::from_fn(|place| {
                hand.get(place)
                    .filter(|_| is_free(place))
                    .map_or(TileSet::EMPTY, |tile| tile.alone())
            });
            let held = kinds.into_iter().fold(TileSet::EMPTY, |all, kind| all | kind);
            self.continuations(
                draft,
                &open,
                #[inline(always)]
                |cell, fitting| {
                    if fitting.meets(held) {
                        let slot = slots.rank(cell);
                        (0..FULL).for_each(|place| {
                            mask[place * SLOTS + slot] = kinds[place].meets(fitting).into()
                        });
                    }
                },
            );
            let may_trade = self.may_trade_more(draft);
            (0..hand.len())
                .for_each(|place| mask[TRADE + place] = (may_trade && is_free(place)).into());
            mask[DONE] = self.may_finish(draft).into();
        }
    }
}

impl Learnable for Contest {
    const ACTIONS: usize = DONE + 1;
    const OBSERVATION: usize =
        8 + 2 * MAX_PLAYERS + 2 * FULL + Tile::KINDS + 3 * Tiles::IN_GAME + 2 * SLOTS;
    type Draft = Draft;

    fn observe(
        &self,
        draft: &Draft,
        seat: usize,
        observation: &mut Observation<'_>,
        mask: &mut [i8],
    ) {
        if draft.used == 0 || seat == self.game.table.tally.to_move {
            return crate::simd::tuned(
                #[inline(always)]
                || self.write(draft, seat, observation, mask),
            );
        }
        let mut public = self.clone();
        draft.laid.iter().for_each(|_| public.game.table.board.lift());
        public.observe(&Draft::default(), seat, observation, mask);
    }

    fn act(&mut self, draft: &mut Draft, action: usize) -> Option<Progress<Move>> {
        if action == DONE {
            return self.may_finish(draft).then(|| self.finish(draft))?.map(Progress::Finished);
        }
        let place = if action < TRADE { action / SLOTS } else { action - TRADE };
        let tile =
            self.game.hand_to_move().iter().nth(place).filter(|_| draft.used >> place & 1 == 0)?;
        if action < TRADE {
            let mut open = open_cells(&self.game.table.board);
            let slot = Some(action % SLOTS).filter(|&slot| slot < open.len())?;
            let cell = *open.select_nth_unstable(slot).1;
            let mut fits = false;
            self.continuations(draft, &[cell], |end, fitting| {
                fits |= end == cell && fitting.contains(tile)
            });
            fits.then(|| self.game.table.board.lay(tile, cell))?;
            draft.laid.push((tile, cell));
        } else if !self.may_trade_more(draft) {
            return None;
        }
        draft.used |= 1 << place;
        Some(Progress::Unfinished)
    }
}
