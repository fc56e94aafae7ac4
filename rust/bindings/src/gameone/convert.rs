//! Between Python's bytes and tuples and the engine's types.

use movewright_engine::gameone::{Action, Card, Cards, Fault, Move};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::cards::{GivenMove, RawMove};
use crate::errors::{Refusal, SetupError, code};

/// In the order of `move_rows`.
pub const KINDS: [&str; 5] = ["enter", "go", "swap", "fold", "redraw"];

fn card(index: usize) -> PyResult<Card> {
    Card::ALL
        .get(index)
        .copied()
        .ok_or_else(|| PyValueError::new_err(format!("{index} is not a card")))
}

pub fn cards(bytes: &[u8]) -> PyResult<Vec<Card>> {
    bytes.iter().map(|&index| card(index.into())).collect()
}

pub fn card_lists(lists: &[PyBackedBytes]) -> PyResult<Vec<Vec<Card>>> {
    lists.iter().map(|list| cards(list)).collect()
}

pub fn hand(cards: Cards) -> Vec<u8> {
    cards.iter().map(|card| card as u8).collect()
}

pub fn hands(hands: &[Cards]) -> Vec<Vec<u8>> {
    hands.iter().copied().map(hand).collect()
}

pub fn named((kind, index, squares): &GivenMove) -> PyResult<Move> {
    let action = match (&**kind, &**squares) {
        ("fold", []) => return Ok(Move::Fold),
        ("redraw", []) => return Ok(Move::Redraw),
        ("enter", []) => Action::Enter,
        ("go", &[from, to]) => Action::Go([from, to]),
        ("go", &[a, b, c, d]) => Action::Split([a, b], [c, d]),
        ("swap", &[own, other]) => Action::Swap([own, other]),
        (kind, squares) => {
            return Err(PyValueError::new_err(format!("{kind} {squares:?} is not a move")));
        }
    };
    Ok(Move::Play(card(*index)?, action))
}

pub fn raw_move(legal: Move) -> RawMove {
    match legal {
        Move::Fold => ("fold", 0, Vec::new()),
        Move::Redraw => ("redraw", 0, Vec::new()),
        Move::Play(card, Action::Enter) => ("enter", card as usize, Vec::new()),
        Move::Play(card, Action::Go(step)) => ("go", card as usize, step.to_vec()),
        Move::Play(card, Action::Split(first, second)) => {
            ("go", card as usize, [first, second].concat())
        }
        Move::Play(card, Action::Swap(squares)) => ("swap", card as usize, squares.to_vec()),
    }
}

pub fn refusal(fault: Fault) -> PyErr {
    Refusal::new_err((code(fault.reason), fault.items, fault.count))
}

pub fn setup_error(fault: Fault) -> PyErr {
    SetupError::new_err((code(fault.reason), fault.items, fault.count))
}
