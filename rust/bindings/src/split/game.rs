//! A whole game, for Python.

use movewright_engine::split::{self as engine, Game as Contest, Misplay};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::PyTuple;

use super::Rules;
use super::convert;
use super::position::Position;
use crate::cards::{GivenMove, RawMove, game_methods};

#[derive(IntoPyObject)]
struct Played {
    #[pyo3(item("move"))]
    raw_move: RawMove,
    drawn: Option<usize>,
    ends_round: bool,
    laid: Vec<(usize, Vec<Vec<u8>>)>,
    deal: Option<(Vec<Vec<u8>>, usize)>,
}

#[pyclass(module = "movewright._engine.split")]
pub struct Game(engine::Game);

game_methods!(impl Game {
    #[pyo3(signature = (r#move, drawn=None, deal=None, /))]
    fn play(
        &mut self,
        r#move: GivenMove,
        drawn: Option<u8>,
        deal: Option<(Vec<PyBackedBytes>, u8)>,
    ) -> PyResult<Played> {
        let (proposal, drawn) = (convert::proposal(&r#move)?, drawn.map(convert::card).transpose()?);
        let deal = match deal {
            Some((hands, turned)) => Some((convert::card_lists(&hands)?, convert::card(turned)?)),
            None => None,
        };
        let deal = deal.as_ref().map(|(hands, turned)| (&hands[..], *turned));
        let played = self.0.play(proposal, drawn, deal).map_err(|misplay| match misplay {
            Misplay::Refused(fault) => convert::refusal(fault),
            other => PyValueError::new_err(crate::errors::code(other)),
        })?;
        let spelled = |pairs: Vec<[_; 2]>| pairs.into_iter().map(convert::bytes).collect();
        Ok(Played {
            raw_move: convert::raw_move(played.legal),
            drawn: played.drawn.map(|card| card.index()),
            ends_round: played.ends_round,
            laid: played.laid.into_iter().map(|(seat, pairs)| (seat, spelled(pairs))).collect(),
            deal: played.deal.map(|deal| (self.hands(), deal.turned.index())),
        })
    }
});
