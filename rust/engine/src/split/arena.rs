//! Split in the arena. `docs/reference/encodings.md` gives its actions and observation.

use super::card::{Card, Cards, RANKS};
use super::game::Game;
use super::judge::{Judge, SHIPPED};
use super::matches::{Grade, Match};
use super::moves::Move;
use super::rules::{MINUS, ROWS, Rules};
use super::table::{MAX_PLAYERS, Phase, Table};
use super::{choose, expert, judge};
use crate::arena::measure::Measurable;
use crate::arena::{Observation, Playable, Spelled, Standing, Word};
use crate::chance::{Forecast, undecided};
use crate::policy::Policy;
use crate::random::Rng;
use crate::search::{Budget, Estimate, Searcher};
use crate::weights::Weights;

impl Playable for Game {
    type Move = Move;

    fn shipped() -> &'static Weights {
        &SHIPPED
    }

    fn players(&self) -> usize {
        self.hands().len()
    }

    fn to_move(&self) -> Option<usize> {
        (!self.is_over()).then(|| self.table().to_move.into())
    }

    fn moves(&self) -> Vec<Move> {
        self.table().moves(self.hand_to_move())
    }

    #[inline]
    fn choose(&mut self, policy: Policy, seed: u64) -> Move {
        choose(policy, self.rules(), self.table(), self.hand_to_move(), seed)
    }

    #[inline]
    fn choose_noting(&mut self, weights: &Weights, mut note: impl FnMut(Move, f64)) -> Move {
        let (rules, table) = (self.rules(), self.table());
        let note = |legal, merit| note(legal, judge::to_points(rules, undecided(merit)));
        Judge::new(weights, table.players).choose_noting(rules, table, self.hand_to_move(), note)
    }

    fn best_moves(&self, weights: &Weights, top: usize, budget: &Budget) -> Vec<(Move, Estimate)> {
        let position = self.view(self.table().to_move.into()).expect("the mover has a seat");
        let searcher = Searcher { weights, settings: expert::SETTINGS, budget };
        let advice = expert::advise(&position, top, &[], searcher).into_iter();
        advice.map(|(plan, estimate)| (plan[0], estimate)).collect()
    }

    #[inline]
    fn step(&mut self, legal: Move) {
        Game::step(self, legal);
    }

    fn standing(&self, seat: usize) -> Standing {
        let (rules, table) = (self.rules(), self.table());
        Standing::by_score(
            table.seats()[seat].standing(rules),
            judge::leads(rules, table, seat).iter().copied(),
        )
    }
}

impl Measurable for Game {
    type Hand = Cards;

    fn hand(&self, seat: usize) -> Cards {
        self.hands()[seat]
    }

    fn reseed(&mut self, seed: u64) {
        Game::reseed(self, seed);
    }

    fn redeal(&mut self, seed: u64) {
        let view = self.view(self.table().to_move.into()).expect("the mover has a seat");
        let hands = view.sample(&mut Rng::new(seed, "sample", 0)).0;
        let hands: Vec<_> =
            hands[..self.players()].iter().map(|hand| hand.iter().collect()).collect();
        *self = Game::resume(&view, &hands, seed).expect("a sample fits its position");
    }

    fn forecast(&mut self, weights: &Weights, legal: Move) -> Forecast {
        let judge = Judge::new(weights, self.table().players);
        judge.forecast_after(self.rules(), self.table(), self.hand_to_move(), legal)
    }
}

/// A rank has four perfect matches, two strong and four weak.
const MATCHES: usize = 10 * RANKS;
const MOST_IN_ROW: usize = Cards::IN_GAME - 1;

// The first action of each kind.
const DRAW: usize = 0;
const BONUS_DRAW: usize = 1;
const SKIP: usize = 2;
const PENALIZE: usize = 3;
const TAKE: usize = PENALIZE + MAX_PLAYERS - 1;
const CARD: usize = TAKE + MOST_IN_ROW;
const MATCH: usize = CARD + Card::KINDS;
const ON_TABLE: usize = MATCH + MATCHES;

fn number(pair: Match) -> usize {
    let [low, high] = pair.cards().map(|card| card.index() % 4);
    10 * pair.rank() + high * (high + 1) / 2 + low
}

impl Spelled for Game {
    const LETTERS: usize = ON_TABLE + MAX_PLAYERS * MATCHES;
    const FACTS: usize =
        9 + 2 * Card::KINDS + MOST_IN_ROW + MAX_PLAYERS * (2 + 2 * ROWS + Card::KINDS + MATCHES);

    fn spell(legal: Move) -> Word {
        let on_table = |owner: u8, pair| ON_TABLE + usize::from(owner) * MATCHES + number(pair);
        let actions: &[usize] = match legal {
            Move::Draw => &[DRAW],
            Move::BonusDraw => &[BONUS_DRAW],
            Move::Skip => &[SKIP],
            Move::Penalize(whom) => &[PENALIZE + usize::from(whom) - 1],
            Move::Take(count) => &[TAKE + usize::from(count) - 1],
            Move::Discard(card) => &[CARD + card.index()],
            Move::Match(pair) => &[MATCH + number(pair)],
            Move::Upgrade { owner, pair, card } => &[on_table(owner, pair), CARD + card.index()],
            Move::Swap { with, mine, theirs } => &[on_table(0, mine), on_table(with, theirs)],
        };
        actions.iter().map(|&action| action as u16).collect()
    }

    fn facts(&self, seat: usize, observation: &mut Observation<'_>) {
        write(self.rules(), self.table(), seat, self.hands()[seat], observation);
    }

    fn facts_after(&self, legal: Move, observation: &mut Observation<'_>) {
        let (mut table, mut hand) = (*self.table(), self.hand_to_move());
        table.step(self.rules(), legal, &mut hand);
        table.finish_draw();
        write(self.rules(), &table, self.table().to_move.into(), hand, observation);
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
    let distance = |other: u8| (usize::from(other) + players - seat) % players;
    let (phase, due) = match table.phase {
        Phase::Take => (0, 0),
        Phase::MustPlay(card) => (1, card.index() + 1),
        Phase::Play | Phase::Drawing => (2, 0),
        Phase::Bonus(grade) => (3 + grade as usize, 0),
        Phase::Scoring | Phase::Over => (3 + Grade::ALL.len(), 0),
    };
    let [to_come, pile, turns] =
        [rules.rounds - table.round, table.pile_size, table.turns].map(usize::from);
    let (mover, dealer) = (distance(table.to_move), distance(table.dealer));
    let facts =
        [players, mover, dealer, phase, due, to_come, pile, turns, rules.half_to_row.into()];
    observation.put(facts.len(), facts.map(|fact| fact as i64));
    let count =
        |cards: Cards, counts: &mut [i16]| cards.iter().for_each(|card| counts[card.index()] += 1);
    count(hand, observation.part(Card::KINDS));
    count(table.unseen(seat, hand), observation.part(Card::KINDS));
    observation.put(MOST_IN_ROW, table.row().iter().rev().map(|card| card.index() as i64 + 1));
    for ahead in 0..MAX_PLAYERS {
        if ahead >= players {
            observation.part(2 + 2 * ROWS + Card::KINDS + MATCHES);
            continue;
        }
        let player = &table.seats()[(seat + ahead) % players];
        let boxes = |row: usize| {
            if row == MINUS { player.marks[row].into() } else { player.boxes(row) }
        };
        observation.put(2, [player.hand_size.into(), player.standing(rules).into()]);
        observation.put(ROWS, player.marks.map(i64::from));
        observation.put(ROWS, (0..ROWS).map(|row| rules.gain(row, boxes(row)).into()));
        count(player.known, observation.part(Card::KINDS));
        let matches = observation.part(MATCHES);
        player.matches.iter().for_each(|pair| matches[number(pair)] += 1);
    }
}
