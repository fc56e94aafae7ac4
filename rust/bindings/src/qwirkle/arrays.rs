//! Many moves at once, as arrays for NumPy.

use movewright_engine::net::points;
use movewright_engine::qwirkle::{Move, Point};
use numpy::{IntoPyArray, PyArray1, PyArray2, PyArrayMethods};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use super::convert::Cell;
use super::position::Position;
use crate::errors::no_hand;
use crate::search;

/// Between two looks for Ctrl-C.
const PLAYOUTS_A_BATCH: usize = 128;

/// The kind, the score, and then six tiles, six x and six y.
const WIDTH: usize = 2 + 3 * 6;

fn row(legal: Option<Move>, origin: Point) -> [i64; WIDTH] {
    let mut row = [0; WIDTH];
    let (facts, rest) = row.split_at_mut(2);
    let [tiles, xs, ys] = rest.as_chunks_mut::<6>().0 else {
        unreachable!("the row is three sixes")
    };
    tiles.fill(-1);
    match legal {
        Some(Move::Play(play)) => {
            facts[1] = play.score().into();
            for (place, (tile, cell)) in play.placements().enumerate() {
                let point = cell.point(origin);
                (tiles[place], xs[place], ys[place]) = (tile.index() as i64, point.x, point.y);
            }
        }
        Some(Move::Trade(trade)) => {
            facts[0] = 1;
            tiles
                .iter_mut()
                .zip(trade.tiles())
                .for_each(|(entry, tile)| *entry = tile.index() as i64);
        }
        Some(Move::Pass) => facts[0] = 2,
        None => facts[0] = -1,
    }
    row
}

fn array(
    py: Python<'_>,
    rows: impl FnOnce() -> Vec<[i64; WIDTH]> + Send,
) -> PyResult<Bound<'_, PyArray2<i64>>> {
    let rows = py.detach(rows);
    let shape = [rows.len(), WIDTH];
    rows.into_flattened().into_pyarray(py).reshape(shape)
}

#[pyfunction]
#[pyo3(signature = (position, /))]
pub fn move_rows<'py>(py: Python<'py>, position: &Position) -> PyResult<Bound<'py, PyArray2<i64>>> {
    array(py, || {
        let moves = position.0.hand_to_move().map(|hand| position.0.table().moves(hand));
        moves.into_iter().flatten().map(|legal| row(Some(legal), position.origin())).collect()
    })
}

#[pyfunction]
#[pyo3(signature = (positions, /))]
pub fn best_play_rows(
    py: Python<'_>,
    positions: Vec<Py<Position>>,
) -> PyResult<Bound<'_, PyArray2<i64>>> {
    let best = |position: &Position| {
        let play = position.0.hand_to_move().and_then(|hand| position.0.table().best_play(hand));
        row(play.map(Move::Play), position.origin())
    };
    array(py, || positions.iter().map(|position| best(position.get())).collect())
}

#[pyfunction]
#[pyo3(signature = (position, /))]
pub fn move_worths<'py>(py: Python<'py>, position: &Position) -> Bound<'py, PyArray1<f64>> {
    let worths = |hand| {
        let (judge, mut table) = (position.judge(), position.0.table().clone());
        let moves = table.moves(hand).into_iter();
        moves.map(|legal| points(judge.worth(&mut table, hand, legal))).collect::<Vec<_>>()
    };
    py.detach(|| position.0.hand_to_move().map_or_else(Vec::new, worths)).into_pyarray(py)
}

#[pyfunction]
#[pyo3(signature = (position, moves, deals, policy, seed, /))]
pub fn playouts<'py>(
    py: Python<'py>,
    position: &Position,
    moves: Vec<(PyBackedBytes, Vec<Cell>)>,
    deals: u32,
    policy: &str,
    seed: u64,
) -> PyResult<Bound<'py, PyArray1<i32>>> {
    position.0.hand_to_move().ok_or_else(no_hand)?;
    let (policy, mut scores) = (search::policy(policy)?, Vec::new());
    for (tiles, cells) in moves {
        let first = position.check(&tiles, &cells)?.legal;
        let mut seeds = (0..deals).map(|deal| seed.wrapping_add(deal.into()));
        while seeds.len() > 0 {
            py.detach(|| {
                for seed in seeds.by_ref().take(PLAYOUTS_A_BATCH) {
                    let mut game = position.0.sample(seed);
                    game.step(first);
                    scores.extend(game.played_out(policy, seed).seat_scores());
                }
            });
            py.check_signals()?;
        }
    }
    Ok(scores.into_pyarray(py))
}
