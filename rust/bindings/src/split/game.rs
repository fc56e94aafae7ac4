//! A whole game, for Python.

use movewright_engine::split::{self as engine, Deal, MAX_PLAYERS, Phase};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::PyTuple;

use super::Rules;
use super::convert::{self, GivenMove, RawMove, refusal, setup_error};
use super::position::Position;
use crate::arena::Arena;
use crate::errors::require;
use crate::self_play;

type Hands = Vec<Vec<u8>>;
/// The move, the card drawn, the end of the round, and the next deal.
type Played = (RawMove, Option<usize>, Option<(Position, Hands)>, Option<(Hands, usize)>);

#[pyclass(module = "movewright._engine.split")]
pub struct Game(engine::Game);

#[pymethods]
impl Game {
    #[new]
    #[pyo3(signature = (position, hands, seed, /))]
    fn new(position: &Position, hands: Vec<PyBackedBytes>, seed: u64) -> PyResult<Self> {
        require(position.0.table().phase != Phase::Scoring, "a game cannot start between rounds")?;
        engine::Game::resume(&position.0, &convert::card_lists(&hands)?, seed)
            .map(Self)
            .map_err(setup_error)
    }

    #[staticmethod]
    #[pyo3(signature = (rules, /, *, players, seed))]
    fn deal(rules: &Rules, players: usize, seed: u64) -> PyResult<Self> {
        engine::Game::deal(rules.0.clone(), players, seed).map(Self).map_err(setup_error)
    }

    #[getter]
    fn to_move(&self) -> u8 {
        self.0.table().to_move
    }

    #[getter]
    fn is_over(&self) -> bool {
        self.0.is_over()
    }

    #[getter]
    fn scores<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyTuple>> {
        PyTuple::new(py, self.0.scores())
    }

    #[getter]
    fn hands(&self) -> Hands {
        convert::hands(self.0.hands())
    }

    #[pyo3(signature = (seat, /))]
    fn view(&self, seat: usize) -> PyResult<Position> {
        self.0.view(seat).map(Position).map_err(setup_error)
    }

    #[pyo3(signature = (r#move, drawn=None, deal=None, /))]
    fn play(
        &mut self,
        r#move: GivenMove,
        drawn: Option<u8>,
        deal: Option<(Vec<PyBackedBytes>, u8)>,
    ) -> PyResult<Played> {
        // A copy takes the move, so that a draw or a deal that is not due changes nothing.
        let mut game = self.0.clone();
        let players = game.hands().len();
        let legal = game
            .table()
            .check(convert::proposal(&r#move)?, Some(game.hand_to_move()))
            .map_err(refusal)?;
        let wanted = drawn.map(convert::card).transpose()?;
        require(wanted.is_none_or(|card| game.can_draw(card)), "the pile does not hold that card")?;
        let drawn = game.decide(legal, wanted);
        require(wanted.is_none() || drawn.is_some(), "this move draws no card")?;

        let (mut ending, mut dealt) = (None, None);
        if game.table().phase == Phase::Scoring {
            let public = engine::Position::new(game.rules().clone(), *game.table(), 0, None);
            ending = Some((Position(public.map_err(setup_error)?), convert::hands(game.hands())));
            dealt = game.score_round().then(|| game.next_deal());
        }
        if let Some((hands, turned)) = deal {
            require(dealt.is_some(), "no deal follows this move")?;
            dealt = Deal::checked(&convert::card_lists(&hands)?, convert::card(turned)?, players);
            require(dealt.is_some(), "a deal is nine cards each and one more, from one deck")?;
        }
        dealt.into_iter().for_each(|deal| game.start_round(deal));
        self.0 = game;
        let dealt = dealt.map(|deal| (convert::hands(&deal.hands[..players]), deal.turned.index()));
        Ok((convert::raw_move(legal), drawn.map(|card| card.index()), ending, dealt))
    }

    #[staticmethod]
    #[pyo3(signature = (rules, /, *, players))]
    fn arena(rules: &Rules, players: usize) -> PyResult<Arena> {
        let rules = rules.0.clone();
        Arena::new(move |seed| {
            engine::Game::deal(rules.clone(), players, seed).map_err(setup_error)
        })
    }

    fn as_arena(&self) -> PyResult<Arena> {
        let game = self.0.clone();
        Arena::new(move |_| Ok(game.clone()))
    }

    fn copy(&self) -> Self {
        Self(self.0.clone())
    }

    #[pyo3(signature = (policy, seed, /))]
    fn playout<'py>(
        &self,
        py: Python<'py>,
        policy: &str,
        seed: u64,
    ) -> PyResult<Bound<'py, PyTuple>> {
        let (policy, mut copy) = (self_play::policy(policy)?, self.0.clone());
        py.detach(|| {
            copy.reseed(seed);
            copy.play_out(&[policy; MAX_PLAYERS], seed);
        });
        PyTuple::new(py, copy.scores())
    }
}
