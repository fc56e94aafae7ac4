//! The door for moves that the generator did not make: refusals and itemised scores.

use super::cell::{Axis, Cell, Point};
use super::fault::{Fault, Reason};
use super::generate::opening_points;
use super::lines::{Placement, check_lines};
use super::moves::{Move, Play, Row, Trade};
use super::run::line_points;
use super::table::Table;
use super::tile::Tile;
use super::tiles::Tiles;

/// A move as someone names it, legal or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Proposal {
    Play(Vec<Placement>),
    Trade(Vec<Tile>),
    Pass,
}

/// A legal move and how it scores.
#[derive(Clone, Debug)]
pub struct Checked {
    pub legal: Move,
    /// What the move's cells are relative to: the board's origin, or an opening's first tile.
    pub origin: Point,
    pub lines: Vec<Vec<Placement>>,
    pub going_out_bonus: u32,
}

impl Table {
    /// Checks the mover's move, against their hand if it is known.
    pub fn check(&self, proposal: &Proposal, hand: Option<Tiles>) -> Result<Checked, Fault> {
        if self.tally.is_over {
            return Err(Fault::new(Reason::GameOver));
        }
        let legal = match proposal {
            Proposal::Play(placements) if !placements.is_empty() => {
                return self.check_play(placements, hand);
            }
            Proposal::Trade(tiles) if !tiles.is_empty() => {
                self.check_held(tiles, &[], hand)?;
                self.check_trade(tiles.len()).map_err(|f| Fault { tiles: tiles.clone(), ..f })?;
                Move::Trade(Trade::new(tiles.iter().copied().collect::<Tiles>().iter()))
            }
            _ => {
                self.check_pass(hand)?;
                Move::Pass
            }
        };
        Ok(Checked { legal, origin: self.board.origin(), lines: Vec::new(), going_out_bonus: 0 })
    }

    /// Makes a checked move.
    pub fn accept(&mut self, checked: &Checked) {
        self.start_at(checked.origin);
        self.step(checked.legal);
    }

    /// Makes a trade of which only the count is known. A trade of nothing is a pass.
    pub fn accept_hidden_trade(&mut self, count: usize) -> Result<(), Fault> {
        if self.tally.is_over || count == 0 {
            self.check(&Proposal::Pass, None)?;
        }
        self.check_count(count)?;
        self.check_trade(count)?;
        self.end_idle_turn();
        Ok(())
    }

    fn check_count(&self, count: usize) -> Result<(), Fault> {
        let held = self.tally.hand_sizes[self.tally.to_move];
        if count > held { Err(Fault::new(Reason::NotInHand).with_count(held)) } else { Ok(()) }
    }

    pub(super) fn check_held(
        &self,
        tiles: &[Tile],
        points: &[Point],
        hand: Option<Tiles>,
    ) -> Result<(), Fault> {
        let source = hand.unwrap_or(self.board.off_board());
        let mut rest = source;
        for (index, &tile) in tiles.iter().enumerate() {
            rest = rest.take([tile]).map_err(|_| Fault {
                reason: Reason::NotInHand,
                tiles: vec![tile],
                points: points.get(index).copied().into_iter().collect(),
                count: source.count(tile.alone()),
            })?;
        }
        self.check_count(tiles.len())
    }

    fn check_trade(&self, count: usize) -> Result<(), Fault> {
        if self.board.is_empty() {
            Err(Fault::new(Reason::MustMove))
        } else if count > self.trade_limit() {
            Err(Fault::new(Reason::BagTooSmall).with_count(self.tally.bag_size))
        } else {
            Ok(())
        }
    }

    pub(super) fn check_pass(&self, hand: Option<Tiles>) -> Result<(), Fault> {
        let can_play = hand.is_some_and(|hand| self.board.has_room_for(hand.kinds()));
        let duties = [self.board.is_empty(), can_play, self.trade_limit() > 0];
        match duties.iter().position(|&duty| duty) {
            Some(duty) => Err(Fault::new(Reason::MustMove).with_count(duty)),
            None => Ok(()),
        }
    }

    fn check_play(&self, named: &[Placement], hand: Option<Tiles>) -> Result<Checked, Fault> {
        let placements = self.check_cells(named, hand)?;
        let (_, first) = placements[0];
        let axis = self.check_shape(&placements)?;
        let is_new = |point| placements.iter().any(|placement| placement.1 == point);
        let mut lines = self.board.lines_of(&placements, axis);
        check_lines(&lines, is_new)?;

        let going_out_bonus = self.rack(Tiles::NONE).bonus(placements.len());
        let (origin, points) = if self.board.is_empty() {
            let longest = hand.map_or(0, |hand| hand.kinds().longest_set());
            if placements.len() < longest {
                return Err(Fault::at(Reason::ShortOpening, &placements).with_count(longest));
            }
            lines = vec![placements.clone()];
            (first, opening_points(placements.len()))
        } else {
            (self.board.origin(), lines.iter().map(|line| line_points(line.len())).sum())
        };
        let row = placements.iter().fold(Row::default(), |row, &(tile, point)| {
            row.with(point.distance(first) as usize, tile)
        });
        let cell = Cell::at(first, origin).expect("a connected play is near the origin");
        let legal = Move::Play(Play::new(points + going_out_bonus, cell, axis, row));
        Ok(Checked { legal, origin, lines, going_out_bonus })
    }

    /// The placements from the top left, if the tiles are to hand and the cells are free.
    pub(super) fn check_cells(
        &self,
        named: &[Placement],
        hand: Option<Tiles>,
    ) -> Result<Vec<Placement>, Fault> {
        let (tiles, points): (Vec<_>, Vec<_>) = named.iter().copied().unzip();
        self.check_held(&tiles, &points, hand)?;
        for (index, &placement) in named.iter().enumerate() {
            let is_taken = self.board.tile_at(placement.1).is_some();
            if is_taken || points[..index].contains(&placement.1) {
                return Err(Fault::at(Reason::Occupied, &[placement]).with_count(!is_taken as _));
            }
        }
        let mut placements = named.to_vec();
        placements.sort_by_key(|&(_, point)| point);
        Ok(placements)
    }

    /// The axis of sorted placements that form one unbroken line that touches the board.
    fn check_shape(&self, placements: &[Placement]) -> Result<Axis, Fault> {
        let (start, first) = (placements[0], placements[0].1);
        let axis = match placements.get(1) {
            Some((_, second)) if second.y != first.y => Axis::Down,
            _ => Axis::Across,
        };
        let is_in_line = |point: Point| first.step(axis, point.distance(first) as i64) == point;
        if let Some(&stray) = placements.iter().find(|(_, point)| !is_in_line(*point)) {
            // A stray in the first tile's row or column is out of line with the second.
            let is_level = stray.1.x == first.x || stray.1.y == first.y;
            let other = if is_level { placements[1] } else { start };
            return Err(Fault::at(Reason::NotOneLine, &[other, stray]));
        }
        for pair in placements.windows(2) {
            let (tile, next) = pair[1];
            let mut between = (1..).map(|n| pair[0].1.step(axis, n)).take_while(|&p| p != next);
            if let Some(gap) = between.find(|&point| self.board.tile_at(point).is_none()) {
                let points = vec![gap, next];
                return Err(Fault { reason: Reason::Gap, tiles: vec![tile], points, count: 0 });
            }
        }
        let mut beside = placements.iter().flat_map(|(_, point)| point.neighbours());
        if !self.board.is_empty() && !beside.any(|point| self.board.tile_at(point).is_some()) {
            return Err(Fault::at(Reason::NotConnected, placements));
        }
        Ok(axis)
    }
}
