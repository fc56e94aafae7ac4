//! A game as a learning agent meets it: numbered actions, a mask, and an observation.

use std::sync::atomic::Ordering::Relaxed;

use arrayvec::ArrayVec;

use super::{Bot, Halt, Playable, SEATS, Standing, place_of};
use crate::chance::CERTAIN;

pub const LONGEST_MOVE: usize = 7;
/// Those that make up a move, in order.
pub type Actions = ArrayVec<u16, LONGEST_MOVE>;

/// What an action did to the move in the making.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress<M> {
    Unfinished,
    Finished(M),
}

/// A game whose moves are built from one or more actions, out of a fixed number.
pub trait Learnable: Playable {
    const ACTIONS: usize;
    const OBSERVATION: usize;
    /// The part of a move that has been chosen so far.
    type Draft: Default + Send + Sync;

    /// Writes what `seat` knows, and sets the mask's legal actions if it is that seat's turn. Both
    /// start as zeros, and an empty mask is left out. Another seat's draft is hidden.
    fn observe(
        &self,
        draft: &Self::Draft,
        seat: usize,
        observation: &mut Observation<'_>,
        mask: &mut [i8],
    );
    /// `None` if the action is not legal. A finished move leaves the draft empty.
    fn act(&mut self, draft: &mut Self::Draft, action: usize) -> Option<Progress<Self::Move>>;
    /// A way to make a legal move. The game is left as it was, here and below.
    fn actions(&mut self, legal: Self::Move) -> Actions;
    /// Writes what the mover knows after a legal move, with any new pieces counted but not seen.
    fn afterstate(&mut self, legal: Self::Move, observation: &mut Observation<'_>);
}

/// An observation that is written a part at a time.
pub struct Observation<'a>(pub &'a mut [i16]);

impl<'a> Observation<'a> {
    /// The next `size` numbers.
    pub fn part(&mut self, size: usize) -> &'a mut [i16] {
        self.0.split_off_mut(..size).expect("the observation has room")
    }

    /// Fills the next `size` numbers as far as `values` go. Large values are clipped.
    pub fn put(&mut self, size: usize, values: impl IntoIterator<Item = i64>) {
        for (entry, value) in self.part(size).iter_mut().zip(values) {
            *entry = value.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
        }
    }
}

/// One game between learners and bots.
pub struct Episode<G: Learnable> {
    game: G,
    draft: G::Draft,
    /// By seat, a bot and its seed. The other seats are the learners'.
    bots: [Option<(Bot, u64)>; SEATS],
    /// The seat that took an illegal action, which ends the game.
    offender: Option<usize>,
    moves: Vec<G::Move>,
    /// The actions since the last of them.
    pending: Vec<i64>,
}

impl<G: Learnable> Episode<G> {
    /// The game that was dealt from `seed`, played up to a learner's first turn.
    pub fn new(game: G, seed: u64, bots: &[Option<Bot>], halt: &Halt) -> Self {
        Self::resume(game, seed, bots, (&[], &[]), halt).expect("no move is wrong")
    }

    /// The same after what [`Self::record`] gave. `None` if those are not this game's moves.
    pub fn resume(
        game: G,
        seed: u64,
        bots: &[Option<Bot>],
        (places, actions): (&[u32], &[i64]),
        halt: &Halt,
    ) -> Option<Self> {
        let seated = |seat: usize| {
            bots.get(seat)?.as_ref().map(|bot| (bot.clone(), bot.seed_in(seed, seat)))
        };
        let (bots, draft) = (std::array::from_fn(seated), G::Draft::default());
        let mut episode =
            Self { game, draft, bots, offender: None, moves: vec![], pending: vec![] };
        for &place in places {
            episode.to_move()?;
            episode.step(*episode.game.moves().get(place as usize)?);
        }
        episode.let_bots_move(halt);
        actions.iter().for_each(|&action| episode.act(action, halt));
        Some(episode)
    }

    /// Each move's place among the moves of its position, and the actions since the last. `start`
    /// is the game as it was dealt.
    pub fn record(&self, mut start: G) -> (Vec<u32>, Vec<i64>) {
        let places = self.moves.iter().map(|&legal| {
            let place = place_of(&start, legal);
            start.step(legal);
            place
        });
        (places.collect(), self.pending.clone())
    }

    pub fn to_move(&self) -> Option<usize> {
        self.game.to_move().filter(|_| self.offender.is_none())
    }

    pub fn offender(&self) -> Option<usize> {
        self.offender
    }

    pub fn observe(&self, seat: usize, observation: &mut [i16], mask: &mut [i8]) {
        observation.fill(0);
        mask.fill(0);
        self.game.observe(&self.draft, seat, &mut Observation(observation), mask);
        if self.offender.is_some() {
            mask.fill(0);
        }
    }

    /// Takes the mover's action, and lets the bots answer. Nothing happens after the end.
    pub fn act(&mut self, action: i64, halt: &Halt) {
        let Some(seat) = self.to_move() else { return };
        self.pending.push(action);
        let action = usize::try_from(action).ok().filter(|&action| action < G::ACTIONS);
        match action.and_then(|action| self.game.act(&mut self.draft, action)) {
            None => self.offender = Some(seat),
            Some(Progress::Unfinished) => {}
            Some(Progress::Finished(legal)) => {
                self.step(legal);
                self.let_bots_move(halt);
            }
        }
    }

    /// After an illegal action the offender's side has lost, and the others share the win.
    pub fn standing(&self, seat: usize) -> Standing {
        let standing = self.game.standing(seat);
        let Some(offender) = self.offender else { return standing };
        let seats = 0..self.game.players();
        let sides = seats.len() / seats.filter(|&other| G::are_allies(seat, other)).count();
        let win = if G::are_allies(seat, offender) { 0 } else { CERTAIN / (sides as i64 - 1) };
        Standing { win, ..standing }
    }

    fn let_bots_move(&mut self, halt: &Halt) {
        while let Some((bot, seed)) = self.to_move().and_then(|seat| self.bots[seat].as_ref())
            && !halt.load(Relaxed)
        {
            let chosen = bot.choose(&mut self.game, *seed, halt);
            self.step(chosen);
        }
    }

    fn step(&mut self, legal: G::Move) {
        self.moves.push(legal);
        self.pending.clear();
        self.game.step(legal);
    }
}
