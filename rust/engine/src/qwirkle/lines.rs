//! Lines spelled out tile by tile, for checking and explaining what people type.

use super::cell::{Axis, Point};
use super::fault::{Fault, Reason};
use super::tile::Tile;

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
