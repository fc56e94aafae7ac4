//! Lines spelled out tile by tile, for checking and explaining what people type.

use super::board::Board;
use super::cell::{Axis, Point};
use super::fault::{Fault, Reason};
use super::run::line_points;
use super::tile::{Tile, TileSet};

pub type Placement = (Tile, Point);

/// The touching tiles along `axis` through `point`, which holds one.
pub fn line_through(
    point: Point,
    axis: Axis,
    tile_at: impl Fn(Point) -> Option<Tile>,
) -> Vec<Placement> {
    let placement = |steps| tile_at(point.step(axis, steps)).map(|t| (t, point.step(axis, steps)));
    let behind = (1..).map_while(|steps| placement(-steps)).count() as i64;
    (-behind..).map_while(placement).collect()
}

/// The first duplicate in any of the lines, or else the first mismatch. Where it can, the fault
/// names a tile that `is_new` first.
pub fn check_lines(lines: &[Vec<Placement>], is_new: impl Fn(Point) -> bool) -> Result<(), Fault> {
    let pairs = lines.iter().flat_map(|line| {
        line.iter().flat_map(move |one| line.iter().map(move |other| (*one, *other)))
    });
    let clash = pairs
        .filter(|(one, other)| one.1 != other.1 && !one.0.partners().contains(other.0))
        .min_by_key(|(one, other)| (one.0 != other.0, !is_new(one.1), one.1 < other.1));
    match clash {
        Some((one, other)) if one.0 == other.0 => Err(Fault::at(Reason::Duplicate, &[one, other])),
        Some((one, other)) => Err(Fault::at(Reason::Mismatch, &[one, other])),
        None => Ok(()),
    }
}

impl Board {
    /// The lines that would hold a new tile, those along `axis` first.
    pub(super) fn lines_of(&self, placements: &[Placement], axis: Axis) -> Vec<Vec<Placement>> {
        let tile_at = |point| {
            let new = placements.iter().find(|placement| placement.1 == point);
            new.map(|placement| placement.0).or_else(|| self.tile_at(point))
        };
        let mut lines = Vec::new();
        for axis in [axis, axis.other()] {
            for &(_, point) in placements {
                let line = line_through(point, axis, tile_at);
                if line.len() > 1 && !lines.contains(&line) {
                    lines.push(line);
                }
            }
        }
        lines
    }

    /// What the lines of a play would score, if they are valid.
    pub(super) fn points_of(&self, placements: &[Placement]) -> Option<u32> {
        let lines = self.lines_of(placements, Axis::Across);
        check_lines(&lines, |_| false).ok()?;
        Some(lines.iter().map(|line| line_points(line.len())).sum())
    }

    /// The lines of four or five that can grow, each with the kinds off the board that fit an end.
    pub fn open_lines(&self) -> Vec<(Vec<Point>, TileSet)> {
        let mut lines = Vec::new();
        for (slot, axis) in self.frontier().flat_map(|slot| Axis::BOTH.map(|axis| (slot, axis))) {
            let (before, length) = (self.cell(slot), self.ahead(slot, axis).len());
            let after = self.slot(before.ahead(axis, length + 1));
            let kinds = (self.fits(slot) | self.fits(after)) & self.off_board().kinds();
            if (4..=5).contains(&length) && !kinds.is_empty() {
                let points = (1..=length).map(|far| before.ahead(axis, far).point(self.origin()));
                lines.push((points.collect(), kinds));
            }
        }
        lines.sort_by(|one: &(Vec<Point>, _), other| one.0.cmp(&other.0));
        lines
    }
}
