//! GameOne in the arena. `docs/reference/encodings.md` gives its actions and observation.

use super::card::{Card, Cards};
use super::game::Game;
use super::judge::{Judge, SCORE_POINT, SHIPPED};
use super::moves::{Action, Move};
use super::ring::{Ring, Rules, each};
use super::table::{MAX_PLAYERS, Table, colour_of};
use super::{choose, expert};
use crate::arena::measure::Measurable;
use crate::arena::{Observation, Playable, Spelled, Standing, Word};
use crate::chance::{CERTAIN, Forecast, undecided};
use crate::policy::Policy;
use crate::random::Rng;
use crate::search::{Budget, Estimate, Searcher};
use crate::weights::Weights;

/// A game, and the scratch space of its bots.
#[derive(Clone)]
pub struct Contest(Game, Vec<Move>);

impl From<Game> for Contest {
    fn from(game: Game) -> Self {
        Self(game, Vec::new())
    }
}

impl Contest {
    pub fn game(&self) -> &Game {
        &self.0
    }
}

impl Playable for Contest {
    type Move = Move;

    fn shipped() -> &'static Weights {
        &SHIPPED
    }

    fn players(&self) -> usize {
        self.0.hands().len()
    }

    fn to_move(&self) -> Option<usize> {
        (!self.0.table().is_over).then(|| self.0.table().mover())
    }

    fn moves(&self) -> Vec<Move> {
        self.0.table().moves(self.0.rules(), self.0.hand_to_move())
    }

    #[inline]
    fn choose(&mut self, policy: Policy, seed: u64) -> Move {
        choose(policy, self.0.rules(), self.0.table(), self.0.hand_to_move(), seed, &mut self.1)
    }

    #[inline]
    fn choose_noting(&mut self, weights: &Weights, mut note: impl FnMut(Move, f64)) -> Move {
        let (rules, table, hand) = (self.0.rules(), self.0.table(), self.0.hand_to_move());
        table.list_moves(rules, hand, &mut self.1);
        let note = |legal, merit| note(legal, f64::from(undecided(merit)) / f64::from(SCORE_POINT));
        Judge::new(weights, table.players).choose_noting(rules, table, hand, &self.1, note)
    }

    fn best_moves(&self, weights: &Weights, top: usize, budget: &Budget) -> Vec<(Move, Estimate)> {
        let position = self.0.view(self.0.table().mover()).expect("the mover has a seat");
        let searcher = Searcher { weights, settings: expert::SETTINGS, budget };
        let advice = expert::advise(&position, top, &[], searcher).into_iter();
        advice.map(|(plan, estimate)| (plan[0], estimate)).collect()
    }

    #[inline]
    fn step(&mut self, legal: Move) {
        self.0.step(legal);
    }

    fn standing(&self, seat: usize) -> Standing {
        let (table, colour) = (self.0.table(), colour_of(seat));
        let win = table
            .winner(self.0.rules())
            .map_or(CERTAIN / 2, |winner| CERTAIN * i64::from(winner == colour));
        Standing { score: table.pawns.score(colour), spread: table.lead(colour).into(), win }
    }

    fn are_allies(seat: usize, other: usize) -> bool {
        colour_of(seat) == colour_of(other)
    }
}

impl Measurable for Contest {
    type Hand = Cards;

    fn hand(&self, seat: usize) -> Cards {
        self.0.hands()[seat]
    }

    fn reseed(&mut self, seed: u64) {
        self.0.reseed(seed);
    }

    fn redeal(&mut self, seed: u64) {
        let view = self.0.view(self.0.table().mover()).expect("the mover has a seat");
        let hands = view.sample(&mut Rng::new(seed, "sample", 0));
        let hands: Vec<_> =
            hands[..self.players()].iter().map(|hand| hand.iter().collect()).collect();
        self.0 = Game::resume(&view, &hands, seed).expect("a sample fits its position");
    }

    fn forecast(&mut self, weights: &Weights, legal: Move) -> Forecast {
        let (rules, mut table) = (self.0.rules(), *self.0.table());
        let seat = table.mover();
        let hand = table.step(rules, legal, self.0.hand_to_move());
        Judge::new(weights, table.players).forecast(rules, &table, seat, hand)
    }
}

const RANKS: usize = Card::ALL.len();

// The first action of each kind. The cards come before them.
const ENTER: u16 = RANKS as u16;
const FOLD: u16 = ENTER + 1;
const REDRAW: u16 = ENTER + 2;
const SQUARE: u16 = ENTER + 3;

impl Spelled for Contest {
    const LETTERS: usize = SQUARE as usize + Ring::MOST;
    const FACTS: usize = 11 + RANKS + MAX_PLAYERS * (2 + RANKS) + 2 * Ring::MOST;

    fn spell(legal: Move) -> Word {
        let (card, squares) = match legal {
            Move::Fold => return Word::from_iter([FOLD]),
            Move::Redraw => return Word::from_iter([REDRAW]),
            Move::Play(card, Action::Enter) => return Word::from_iter([card as u16, ENTER]),
            Move::Play(card, Action::Go(squares) | Action::Swap(squares)) => (card, &[squares][..]),
            Move::Play(card, Action::Split(first, second)) => (card, &[first, second][..]),
        };
        let squares = squares.as_flattened().iter().map(|&square| SQUARE + u16::from(square));
        [card as u16].into_iter().chain(squares).collect()
    }

    fn facts(&self, seat: usize, observation: &mut Observation<'_>) {
        write(self.0.rules(), self.0.table(), seat, self.0.hands()[seat], observation);
    }

    fn facts_after(&self, legal: Move, observation: &mut Observation<'_>) {
        let (rules, mut table) = (self.0.rules(), *self.0.table());
        let hand = table.step(rules, legal, self.0.hand_to_move());
        write(rules, &table, self.0.table().mover(), hand, observation);
    }
}

fn write(
    rules: &Rules,
    table: &Table,
    seat: usize,
    hand: Cards,
    observation: &mut Observation<'_>,
) {
    let players = usize::from(table.players);
    let (ring, pawns, colours) =
        (&rules.ring, &table.pawns, [colour_of(seat), 1 - colour_of(seat)]);
    let first_row = pawns.first_row.map_or(0, |colour| 1 + (usize::from(colour) ^ colours[0]));
    let mover = (table.mover() + players - seat) % players;
    let [deal, to_come] = [table.deal, rules.max_deals - table.deal].map(usize::from);
    let facts =
        [players, mover, ring.size(), deal, to_come, rules.first_row_wins.into(), first_row];
    observation.put(facts.len(), facts.map(|fact| fact as i64));
    observation.put(2, colours.map(|colour| pawns.score(colour).into()));
    observation.put(2, colours.map(|colour| pawns.reserve(colour) as i64));
    let counts = |cards: Cards| Card::ALL.map(|card| cards.count(card) as i64);
    observation.put(RANKS, counts(hand));
    for other in (0..players).map(|ahead| (seat + ahead) % players) {
        observation.put(2, [table.hand_sizes[other].into(), table.may_redraw[other].into()]);
        observation.put(RANKS, counts(table.unshown(other)));
    }
    observation.part((MAX_PLAYERS - players) * (2 + RANKS));

    // The seat's colour counts up from 0, and the other down.
    let (occupants, roles) = (observation.part(Ring::MOST), observation.part(Ring::MOST));
    each(ring.red).for_each(|square| roles[usize::from(square)] = 14);
    for (colour, sign) in colours.into_iter().zip([1, -1]) {
        each(pawns.on_ring[colour]).for_each(|square| occupants[usize::from(square)] = sign);
        each(ring.safe[colour]).for_each(|square| roles[usize::from(square)] = 13 * sign);
        let numbered = ring.rows[colour].as_flattened().iter().chain(&ring.starts[colour]);
        numbered.zip(1..).for_each(|(&square, role)| roles[usize::from(square)] = role * sign);
    }
}
