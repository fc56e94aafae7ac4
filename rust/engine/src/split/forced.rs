//! Turns that end the game with a win, whatever the hidden cards are.

use std::collections::HashMap;

use super::card::{CLUBS, Cards, RANKS, any_in_rank};
use super::matches::Grade;
use super::moves::Move;
use super::rules::{MINUS, Rules};
use super::table::{Phase, Seat, Table};

/// Searches the rest of a turn. A card that is drawn counts as a blank, which can only be discarded.
pub struct Prover<'a> {
    rules: &'a Rules,
    /// The least lead that counts as a win.
    margin: i32,
    known: HashMap<u64, bool>,
    /// With none left it gives up. Only a hand of many pairs, each with its swaps, takes thousands.
    nodes_left: u32,
}

impl<'a> Prover<'a> {
    pub fn new(rules: &'a Rules, nodes: u32) -> Self {
        Self { rules, margin: 1, known: HashMap::new(), nodes_left: nodes }
    }

    /// Whether the mover is sure to win this turn after a legal move.
    pub fn wins_with(&mut self, table: &Table, mut hand: Cards, legal: Move) -> bool {
        let (mut after, seat) = (*table, usize::from(table.to_move));
        if table.round < self.rules.rounds
            || matches!(legal, Move::Discard(_)) && table.mover().hand_size > 1
        {
            return false;
        }
        after.step(self.rules, legal, &mut hand);
        after.finish_draw();
        if after.phase == Phase::Scoring {
            least_lead(self.rules, &after, after.unseen(seat, hand)) >= self.margin
        } else {
            self.wins(&after, hand)
        }
    }

    /// Whether some move is.
    fn wins(&mut self, table: &Table, hand: Cards) -> bool {
        if !may_end(self.rules, table, hand) {
            return false;
        }
        let key = table.turn_key(hand);
        if let Some(&wins) = self.known.get(&key) {
            return wins;
        } else if self.nodes_left == 0 {
            return false;
        }
        self.nodes_left -= 1;
        let mut moves = table.moves(hand);
        if hand.is_empty() && table.phase == Phase::Play {
            moves.extend(table.hidden.iter().next().map(Move::Discard));
        }
        let wins = moves.into_iter().any(|legal| self.wins_with(table, hand, legal));
        self.known.insert(key, wins);
        wins
    }

    /// The widest lead that a legal move is sure to win by. From then on only that counts as a win.
    pub fn widest_win(&mut self, table: &Table, hand: Cards, legal: Move) -> Option<i32> {
        let (mut sure, mut step) = (0, 1);
        let mut proof = HashMap::new();
        // The step doubles until a margin fails, and then halves.
        let mut is_growing = true;
        while step > 0 {
            self.margin = sure + step;
            let wins = self.wins_with(table, hand, legal);
            let known = std::mem::take(&mut self.known);
            if wins {
                (sure, proof) = (self.margin, known);
            }
            is_growing &= wins;
            step = if is_growing { 2 * step } else { step / 2 };
        }
        (self.margin, self.known) = (sure.max(1), proof);
        (sure > 0).then_some(sure)
    }
}

/// A quick test that every turn passes which can surely end the game.
pub fn may_end(rules: &Rules, table: &Table, hand: Cards) -> bool {
    if table.round < rules.rounds || table.phase == Phase::Take {
        return table.round == rules.rounds;
    }
    let weak: usize = table.seats().iter().map(|seat| seat.matches.count(Grade::Weak)).sum();
    // Each match can be strong once, and so earn one draw.
    let draws = hand.len() / 2 + weak + usize::from(table.phase == Phase::Bonus(Grade::Strong));
    // Matches take two cards of a rank. An upgrade takes none, unless its half goes to the row.
    let mut loose = hand.rank_counts() & CLUBS;
    if rules.half_to_row {
        loose &= !any_in_rank(table.upgraders() | hand.rank_counts() & (0b1110 * CLUBS));
    }
    let blanks = usize::from(table.mover().hand_size) - hand.len();
    loose.count_ones() as usize + blanks <= 1 || usize::from(table.pile_size) <= draws
}

/// The mover's final lead over the best other, if those who had no turn hold all that they could.
fn least_lead(rules: &Rules, table: &Table, unseen: Cards) -> i32 {
    let total = |(index, seat): (usize, &Seat)| {
        if table.early_seats().any(|early| early == index) {
            best_total(rules, seat, unseen.with(seat.known))
        } else {
            seat.standing(rules)
        }
    };
    let others = table.seats().iter().enumerate().filter(|&(seat, _)| seat != table.to_move.into());
    table.mover().standing(rules) - others.map(total).max().unwrap_or(0)
}

/// The most that a seat's total can be once it has laid the pairs of a hand from `cards`.
fn best_total(rules: &Rules, seat: &Seat, cards: Cards) -> i32 {
    let size = usize::from(seat.hand_size);
    // By the number of pairs, the best sum of the rows so far.
    let mut best = vec![None; size / 2 + 1];
    best[0] = Some(0);
    for rank in 0..RANKS {
        let with = |pairs: usize| {
            let here = 0..=pairs.min(cards.of_rank(rank) / 2);
            here.filter_map(|n| Some(best[pairs - n]? + rules.value(rank, seat.boxes(rank) + n)))
                .max()
        };
        best = (0..best.len()).map(with).collect();
    }
    let minus =
        |pairs: usize| rules.value(MINUS, usize::from(seat.marks[MINUS]) + size - 2 * pairs);
    let totals = best.iter().enumerate().filter_map(|(pairs, &rows)| Some(rows? - minus(pairs)));
    totals.max().expect("it may hold no pair")
}
