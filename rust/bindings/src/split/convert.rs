//! Between Python's bytes and tuples and the engine's types.

use movewright_engine::split::{Card, Cards, Fault, Grade, Move, Phase, Proposal, Reason};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;

use crate::cards::{GivenMove, RawMove};
use crate::errors::{Refusal, SetupError, code};

/// In the order of `move_rows`.
pub const KINDS: [&str; 9] =
    ["draw", "take", "match", "upgrade", "penalize", "bonus-draw", "swap", "skip", "discard"];

pub fn card(index: u8) -> PyResult<Card> {
    Card::new(index).ok_or_else(|| PyValueError::new_err(format!("{index} is not a card")))
}

pub fn cards(bytes: &[u8]) -> PyResult<Vec<Card>> {
    bytes.iter().copied().map(card).collect()
}

pub fn card_lists(lists: &[PyBackedBytes]) -> PyResult<Vec<Vec<Card>>> {
    lists.iter().map(|list| cards(list)).collect()
}

pub fn bytes(cards: impl IntoIterator<Item = Card>) -> Vec<u8> {
    cards.into_iter().map(|card| card.index() as u8).collect()
}

pub fn hand(hand: Cards) -> Vec<u8> {
    bytes(hand.iter())
}

pub fn hands(hands: &[Cards]) -> Vec<Vec<u8>> {
    hands.iter().copied().map(hand).collect()
}

pub fn proposal((kind, number, card_bytes): &GivenMove) -> PyResult<Proposal> {
    Ok(match (&**kind, &cards(card_bytes)?[..]) {
        ("draw", []) => Proposal::Draw,
        ("take", []) => Proposal::Take(*number),
        ("match", &[a, b]) => Proposal::Match([a, b]),
        ("upgrade", &[a, b, card]) => Proposal::Upgrade { owner: *number, pair: [a, b], card },
        ("penalize", []) => Proposal::Penalize(*number),
        ("bonus-draw", []) => Proposal::BonusDraw,
        ("swap", &[a, b, c, d]) => Proposal::Swap { with: *number, mine: [a, b], theirs: [c, d] },
        ("skip", []) => Proposal::Skip,
        ("discard", &[card]) => Proposal::Discard(card),
        (kind, cards) => {
            return Err(PyValueError::new_err(format!("{kind} {cards:?} is not a move")));
        }
    })
}

pub fn raw_move(legal: Move) -> RawMove {
    let (kind, number, cards) = match legal {
        Move::Draw => ("draw", 0, Vec::new()),
        Move::Take(count) => ("take", count, Vec::new()),
        Move::Match(pair) => ("match", 0, bytes(pair.cards())),
        Move::Upgrade { owner, pair, card } => {
            ("upgrade", owner, bytes(pair.cards().into_iter().chain([card])))
        }
        Move::Penalize(whom) => ("penalize", whom, Vec::new()),
        Move::BonusDraw => ("bonus-draw", 0, Vec::new()),
        Move::Swap { with, mine, theirs } => {
            ("swap", with, bytes([mine.cards(), theirs.cards()].concat()))
        }
        Move::Skip => ("skip", 0, Vec::new()),
        Move::Discard(card) => ("discard", 0, bytes([card])),
    };
    (kind, number.into(), cards)
}

/// Python splits a phase into its name, a bonus and a card that must be played.
pub fn phase(name: &str, bonus: Option<&str>, must_play: Option<u8>) -> PyResult<Phase> {
    let grade = |name| Grade::ALL.into_iter().find(|grade| grade.name() == name);
    let fault = |reason, cards| setup_error(Fault { reason, items: cards, count: 0 });
    match (name, bonus.map(grade), must_play.map(card).transpose()?) {
        ("take", None, None) => Ok(Phase::Take),
        ("play", None, None) => Ok(Phase::Play),
        ("scoring", None, None) => Ok(Phase::Scoring),
        ("over", None, None) => Ok(Phase::Over),
        ("play", Some(Some(grade)), None) => Ok(Phase::Bonus(grade)),
        ("play", None, Some(card)) => Ok(Phase::MustPlay(card)),
        (_, _, Some(card)) => Err(fault(Reason::MustPlay, vec![card])),
        (_, Some(_), None) => Err(fault(Reason::Bonus, Vec::new())),
        (_, None, None) => Err(PyValueError::new_err(format!("{name:?} is not a phase"))),
    }
}

fn facts(fault: Fault) -> (String, Vec<u8>, usize) {
    (code(fault.reason), bytes(fault.items), fault.count)
}

pub fn refusal(fault: Fault) -> PyErr {
    Refusal::new_err(facts(fault))
}

pub fn setup_error(fault: Fault) -> PyErr {
    SetupError::new_err(facts(fault))
}
