//! Between Python's bytes and tuples and the engine's types.

use movewright_engine::qwirkle::{Fault, Move, Point, Proposal, Reason, Tile, Tiles};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyTuple};

use crate::errors::{Refusal, SetupError, code};

pub type Cell = (i64, i64);
pub type RawMove<'py> = (Bound<'py, PyBytes>, Bound<'py, PyTuple>, u32);

pub fn tile(index: u8) -> PyResult<Tile> {
    Tile::new(index).ok_or_else(|| PyValueError::new_err(format!("{index} is not a tile")))
}

pub fn tiles(bytes: &[u8]) -> PyResult<Vec<Tile>> {
    bytes.iter().copied().map(tile).collect()
}

pub fn bytes(tiles: impl IntoIterator<Item = Tile>) -> Vec<u8> {
    tiles.into_iter().map(|tile| tile.index() as u8).collect()
}

pub fn hands(hands: &[Tiles]) -> Vec<Vec<u8>> {
    hands.iter().map(|hand| bytes(hand.iter())).collect()
}

pub fn point((x, y): Cell) -> PyResult<Point> {
    Point::new(x, y).ok_or_else(|| {
        setup_error(Fault { points: vec![Point { x, y }], ..Fault::new(Reason::OutOfRange) })
    })
}

pub fn cell(point: Point) -> Cell {
    (point.x, point.y)
}

pub fn proposal(tile_bytes: &[u8], cells: &[Cell]) -> PyResult<Proposal> {
    let tiles = tiles(tile_bytes)?;
    match (tiles.len(), cells.len()) {
        (0, 0) => Ok(Proposal::Pass),
        (_, 0) => Ok(Proposal::Trade(tiles)),
        (named, placed) if named == placed => {
            let placements = tiles.into_iter().zip(cells).map(|(t, &cell)| Ok((t, point(cell)?)));
            Ok(Proposal::Play(placements.collect::<PyResult<_>>()?))
        }
        _ => Err(PyValueError::new_err("a play needs one cell for each tile")),
    }
}

/// A move's tiles and cells.
pub fn spell(legal: Move, origin: Point) -> (Vec<u8>, Vec<Cell>) {
    match legal {
        Move::Play(play) => {
            play.placements().map(|(t, at)| (t.index() as u8, cell(at.point(origin)))).unzip()
        }
        Move::Trade(_) | Move::Pass => (bytes(legal.tiles().iter()), Vec::new()),
    }
}

pub fn raw_move(py: Python<'_>, legal: Move, origin: Point) -> PyResult<RawMove<'_>> {
    let (tiles, cells) = spell(legal, origin);
    Ok((PyBytes::new(py, &tiles), PyTuple::new(py, cells)?, legal.score()))
}

fn facts(fault: Fault) -> (String, Vec<u8>, Vec<Cell>, usize) {
    let cells = fault.points.into_iter().map(cell).collect();
    (code(fault.reason), bytes(fault.tiles), cells, fault.count)
}

pub fn refusal(fault: Fault) -> PyErr {
    Refusal::new_err(facts(fault))
}

pub fn setup_error(fault: Fault) -> PyErr {
    SetupError::new_err(facts(fault))
}
