//! A whole game, for Python.

use movewright_engine::gameone::{self as engine, Contest, Move};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::PyTuple;

use super::Rules;
use super::convert;
use super::position::Position;
use crate::cards::{GivenMove, game_methods};

#[derive(IntoPyObject)]
struct Played {
    shown: Vec<u8>,
    drawn: Vec<Vec<u8>>,
}

#[pyclass(module = "movewright._engine.gameone")]
pub struct Game(engine::Game);

game_methods!(impl Game {
    #[getter]
    fn winner(&self) -> Option<usize> {
        self.0.table().winner(self.0.rules())
    }

    #[pyo3(signature = (r#move, drawn=None, /))]
    fn play(
        &mut self,
        r#move: GivenMove,
        drawn: Option<Vec<PyBackedBytes>>,
    ) -> PyResult<Played> {
        // A copy takes the move, so that hands that are not due change nothing.
        let (mut game, hand) = (self.0.clone(), self.0.hand_to_move());
        let checked = game.table().check(game.rules(), convert::named(&r#move)?, Some(hand));
        let legal = checked.map_err(convert::refusal)?.listed;
        let seats = game.step(legal);
        if let Some(drawn) = drawn {
            let given = game.give(seats.clone(), &convert::card_lists(&drawn)?);
            given.map_err(|_| {
                PyValueError::new_err(
                    "those are not the hands that are due, from what the decks hold",
                )
            })?;
        }
        self.0 = game;
        let shown = if legal == Move::Fold { convert::hand(hand) } else { Vec::new() };
        Ok(Played { shown, drawn: convert::hands(&self.0.hands()[seats]) })
    }
});
