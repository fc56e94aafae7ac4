//! A move as a learner makes it: a tile at a time, and then "done". `docs/reference/encodings.md`
//! gives the numbering and the observation.
//!
//! A tile that is chosen is laid at once, so the board's own masks say where the next may go.

use arrayvec::ArrayVec;

use super::arena::Contest;
use super::board::{Board, Slot};
use super::cell::{Axis, Cell, Side};
use super::generate::{self, rescored};
use super::moves::{Move, Play, Row, Trade};
use super::ranking::{Frame, Ranking};
use super::run::FULL;
use super::table::MAX_PLAYERS;
use super::tile::{Tile, TileSet};
use super::tiles::Tiles;
use crate::arena::{Actions, Learnable, Observation, Playable, Progress};
use crate::simd::tuned;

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
    fn continuations(&self, draft: &Draft, mut found: impl FnMut(Cell, TileSet)) {
        let board = &*self.game.table.board;
        if draft.is_opening(board) {
            return found(
                Cell::ORIGIN.ahead(Axis::Across, draft.laid.len()),
                self.openings(draft).1,
            );
        }
        let Some(play) = draft.play() else {
            if draft.used == 0 {
                board.frontier().for_each(|slot| found(board.cell(slot), board.fits(slot)));
            }
            return;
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

    /// Lays a tile of `waiting` that may come next, and returns it with its slot.
    #[inline(always)]
    fn lay_next(
        &mut self,
        draft: &mut Draft,
        waiting: &mut ArrayVec<(Tile, Cell), FULL>,
    ) -> (Tile, usize) {
        // The first in the play's order, since that of the board's slots hangs on its history.
        let mut next = waiting.len();
        self.continuations(draft, |end, fitting| {
            let fits = |&(tile, cell): &(Tile, Cell)| cell == end && fitting.contains(tile);
            next = waiting[..next].iter().position(fits).unwrap_or(next);
        });
        let (tile, cell) = waiting.remove(next);
        let slot = self.slots().rank(cell);
        self.game.table.board.lay(tile, cell);
        draft.laid.push((tile, cell));
        (tile, slot)
    }

    #[inline(always)]
    fn slots(&self) -> Ranking {
        let mut ranking = Ranking::new(Frame::of(&self.game.table.board));
        ranking.fill(open_cells(&self.game.table.board).into_iter());
        ranking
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

        let frame = Frame::of(board);
        let mut ranking = Ranking::new(frame);
        ranking.fill(board.laid().iter().map(|laid| laid.cell));
        let (entries, _) = observation.part(3 * Tiles::IN_GAME).as_chunks_mut();
        for laid in board.laid() {
            let [x, y] = frame.place(laid.cell);
            entries[ranking.rank(laid.cell)] = [laid.tile.index() as i16 + 1, x, y];
        }
        ranking.fill(open.iter().copied());
        let (entries, _) = observation.part(2 * SLOTS).as_chunks_mut();
        open.iter().for_each(|&cell| entries[ranking.rank(cell)] = frame.place(cell));

        if self.to_move() == Some(seat) && !mask.is_empty() {
            let is_free = |place: usize| draft.used >> place & 1 == 0;
            let kinds: [_; FULL] = std::array::from_fn(|place| {
                hand.get(place)
                    .filter(|_| is_free(place))
                    .map_or(TileSet::EMPTY, |tile| tile.alone())
            });
            let held = kinds.into_iter().fold(TileSet::EMPTY, |all, kind| all | kind);
            self.continuations(
                draft,
                #[inline(always)]
                |cell, fitting| {
                    if fitting.meets(held) {
                        let slot = ranking.rank(cell);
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
            return tuned(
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
            let cell = tuned(
                #[inline(always)]
                || self.slots().cell(action % SLOTS),
            )?;
            let mut fits = false;
            self.continuations(draft, |end, fitting| fits |= end == cell && fitting.contains(tile));
            fits.then(|| self.game.table.board.lay(tile, cell))?;
            draft.laid.push((tile, cell));
        } else if !self.may_trade_more(draft) {
            return None;
        }
        draft.used |= 1 << place;
        Some(Progress::Unfinished)
    }

    fn actions(&mut self, legal: Move) -> Actions {
        let (mut draft, mut actions) = (Draft::default(), Actions::new());
        let hand = self.sorted_hand(self.game.table.tally.to_move);
        let take = |draft: &mut Draft, tile| {
            let is_free = |&place: &usize| hand[place] == tile && draft.used >> place & 1 == 0;
            let place = (0..hand.len()).find(is_free).expect("a legal move's tiles are in hand");
            draft.used |= 1 << place;
            place
        };
        let mut waiting: ArrayVec<_, FULL> =
            legal.as_play().into_iter().flat_map(|play| play.placements()).collect();
        while !waiting.is_empty() {
            let (tile, slot) = tuned(
                #[inline(always)]
                || self.lay_next(&mut draft, &mut waiting),
            );
            actions.push((take(&mut draft, tile) * SLOTS + slot) as u16);
        }
        draft.laid.iter().for_each(|_| self.game.table.board.lift());
        if let Move::Trade(trade) = legal {
            actions.extend(trade.tiles().map(|tile| (TRADE + take(&mut draft, tile)) as u16));
        }
        actions.push(DONE as u16);
        actions
    }

    fn afterstate(&mut self, legal: Move, observation: &mut Observation<'_>) {
        let (before, hand) = (self.game.table.tally, self.game.hand_to_move());
        self.game.table.step(legal);
        self.game.hands[before.to_move] = hand.without(legal.tiles());
        self.observe(&Draft::default(), before.to_move, observation, &mut []);
        self.game.hands[before.to_move] = hand;
        self.game.table.rewind(before);
    }
}
