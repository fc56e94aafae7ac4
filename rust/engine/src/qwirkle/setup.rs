//! The door for positions: a raw set-up is checked once, and becomes a table.

use std::collections::{BTreeMap, BTreeSet};

use super::board::{Board, Slot};
use super::cell::{Axis, Cell, Point};
use super::fault::{Fault, Reason};
use super::lines::{Placement, check_lines, line_through};
use super::position::Position;
use super::run::FULL;
use super::table::{MAX_PLAYERS, Table, Tally};
use super::tile::Tile;
use super::tiles::Tiles;

/// A position as someone describes it, possible or not. Lists are by seat.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    pub board: Vec<Placement>,
    pub standing: Vec<Point>,
    pub hand: Option<Vec<Tile>>,
    pub scores: Vec<i32>,
    pub hand_sizes: Option<Vec<usize>>,
    pub seat: usize,
    pub to_move: usize,
    pub idle: usize,
    pub turns_left: Option<u32>,
}

impl Setup {
    pub fn check(&self) -> Result<Position, Fault> {
        let players = self.scores.len();
        check_seats(players, &[self.seat, self.to_move])?;
        let board = build_board(&self.board, &self.standing)?;
        let hand = self.hand.as_deref().map(|tiles| take_hand(&board, tiles)).transpose()?;

        let off_board = board.off_board().len();
        let sizes = match &self.hand_sizes {
            Some(sizes) => sizes.clone(),
            None => self.usual_hand_sizes(off_board)?,
        };
        let wrong_sizes = || Fault::new(Reason::HandSizes).with_count(off_board);
        if sizes.len() != players || sizes.iter().any(|&size| size > FULL) {
            return Err(wrong_sizes());
        }
        let bag_size = off_board.checked_sub(sizes.iter().sum()).ok_or_else(wrong_sizes)?;
        if bag_size > 0 && sizes.contains(&0) {
            return Err(wrong_sizes());
        }
        let tally = Tally {
            players,
            to_move: self.to_move,
            scores: by_seat(&self.scores),
            hand_sizes: by_seat(&sizes),
            bag_size,
            idle: self.idle,
            turns_left: self.turns_left,
            is_over: false,
        };
        Position::new(Table::new(board, tally), self.seat, hand)
    }

    /// Full hands while there are tiles for them.
    fn usual_hand_sizes(&self, off_board: usize) -> Result<Vec<usize>, Fault> {
        let others = self.scores.len() - 1;
        let own = match &self.hand {
            Some(hand) => hand.len(),
            None => off_board.saturating_sub(others).min(FULL),
        };
        let shared = (off_board - own).min(FULL * others);
        let is_forced = others == 1 || shared == others || shared == FULL * others;
        if !is_forced && self.hand.is_some() {
            return Err(Fault::new(Reason::HandSizesNeeded).with_count(shared));
        }
        let mut sizes: Vec<_> = (0..others).map(|other| (shared + other) / others).collect();
        sizes.insert(self.seat, own);
        Ok(sizes)
    }
}

pub(super) fn by_seat<T: Copy + Default>(values: &[T]) -> [T; MAX_PLAYERS] {
    std::array::from_fn(|seat| values.get(seat).copied().unwrap_or_default())
}

pub(super) fn check_seats(players: usize, seats: &[usize]) -> Result<(), Fault> {
    if !(2..=MAX_PLAYERS).contains(&players) {
        return Err(Fault::new(Reason::Players).with_count(players));
    }
    match seats.iter().find(|&&seat| seat >= players) {
        Some(&seat) => Err(Fault::new(Reason::Seat).with_count(seat)),
        None => Ok(()),
    }
}

/// A hand that the tiles off the board can supply.
pub fn take_hand(board: &Board, tiles: &[Tile]) -> Result<Tiles, Fault> {
    if tiles.len() > FULL {
        return Err(Fault::new(Reason::HandTooLarge).with_count(tiles.len()));
    }
    let rest = board.off_board().take(tiles.iter().copied());
    rest.map_err(|tile| fourth_copy(tile, &board.placements()))?;
    Ok(tiles.iter().copied().collect())
}

pub(super) fn fourth_copy(tile: Tile, board: &[Placement]) -> Fault {
    let points = board.iter().filter(|placement| placement.0 == tile).map(|p| p.1).collect();
    Fault { reason: Reason::FourthCopy, tiles: vec![tile], points, count: 0 }
}

pub(super) fn build_board(
    placements: &[Placement],
    standing: &[Point],
) -> Result<Box<Board>, Fault> {
    let tiles = placements.iter().map(|&(tile, _)| tile);
    Tiles::ALL.take(tiles).map_err(|tile| fourth_copy(tile, placements))?;
    let mut grid = BTreeMap::new();
    for &(tile, point) in placements {
        if grid.insert(point, tile).is_some() {
            return Err(Fault::at(Reason::Occupied, &[(tile, point)]).with_count(1));
        }
    }
    if let Some(&point) = standing.iter().find(|point| !grid.contains_key(point)) {
        return Err(Fault { points: vec![point], ..Fault::new(Reason::StandingEmpty) });
    }
    let standing: BTreeSet<_> = standing.iter().copied().collect();

    // A standing tile excuses the clashes that it is part of or brings about, and no others.
    let legal_tile_at = |point| grid.get(&point).copied().filter(|_| !standing.contains(&point));
    let starts = grid.keys().filter(|point| !standing.contains(point));
    let lines: Vec<_> = starts
        .flat_map(|&point| Axis::BOTH.map(|axis| (point, axis)))
        .filter(|&(point, axis)| legal_tile_at(point.step(axis, -1)).is_none())
        .map(|(point, axis)| line_through(point, axis, legal_tile_at))
        .collect();
    check_lines(&lines, |_| false)?;
    let islands = check_islands(&grid, &standing)?;
    check_room(&grid, islands)?;

    let origin = grid.keys().next().copied().unwrap_or_default();
    let tiles = grid.iter().map(|(&point, &tile)| {
        let cell = Cell::at(point, origin).expect("the board is within reach of its first tile");
        (tile, cell, standing.contains(&point))
    });
    Ok(Board::with_tiles(origin, tiles))
}

/// Counts the groups of touching tiles. All but one must hold a standing tile.
fn check_islands(grid: &BTreeMap<Point, Tile>, standing: &BTreeSet<Point>) -> Result<usize, Fault> {
    let mut unvisited: BTreeSet<_> = grid.keys().copied().collect();
    let mut islands = Vec::new();
    while let Some(start) = unvisited.pop_first() {
        let mut island = vec![start];
        let mut visited = 0;
        while let Some(&point) = island.get(visited) {
            island.extend(point.neighbours().filter(|beside| unvisited.remove(beside)));
            visited += 1;
        }
        islands.push(island);
    }
    let count = islands.len();
    islands.retain(|island| !island.iter().any(|point| standing.contains(point)));
    islands.sort_by_key(|island| std::cmp::Reverse(island.len()));
    match islands.get(1) {
        Some(island) => Err(Fault::at(Reason::Disconnected, &[(grid[&island[0]], island[0])])),
        None => Ok(count),
    }
}

/// Checks that however the game goes on, the board can hold it. Only islands can fail this.
fn check_room(grid: &BTreeMap<Point, Tile>, islands: usize) -> Result<(), Fault> {
    let pairs = grid.keys().flat_map(|one| grid.keys().map(|other| one.distance(*other)));
    let span = pairs.max().unwrap_or(0) + (Tiles::IN_GAME - grid.len()) as u64;
    // A play laid from its far end is an island for a moment, and so is one more.
    let most_slots = 2 * Tiles::IN_GAME + 2 * (islands + 1);
    if span + 2 > Cell::REACH || most_slots > Slot::COUNT {
        return Err(Fault::new(Reason::TooScattered));
    }
    Ok(())
}
