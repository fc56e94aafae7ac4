//! The best moves of a position, by simulation.

use super::card::Cards;
use super::game::Pile;
use super::judge::{self, Judge};
use super::moves::Move;
use super::policy::choose;
use super::position::Position;
use super::table::{MAX_PLAYERS, Phase, Table};
use crate::chance::{share, to_win};
use crate::net::POINT;
use crate::policy::Policy;
use crate::random::Rng;
use crate::search::{Budget, Estimate, Outcome, Simulation, contenders, race};

/// The `top` best moves and the legal moves to `consider`, best first. An estimate's notes are how
/// often the next player takes from the row, and how often the round ends within a turn of each.
pub fn advise(
    position: &Position,
    top: usize,
    consider: &[Move],
    budget: &Budget,
) -> Vec<(Move, Estimate)> {
    let Some(hand) = position.hand_to_move() else { return Vec::new() };
    let (rules, table) = (&*position.rules, &position.table);
    let rollouts = Rollouts { position, judge: Judge::fitted(table.players) };
    let prior = |first| {
        let mut after = *table;
        let hand = judge::foresee(rules, &mut after, hand, first);
        rollouts.outcome(&after, hand)
    };
    let entries = contenders(&rollouts.judge.ranked(rules, table, hand), top, consider, prior);
    race(&rollouts, &entries, top, budget)
}

struct Rollouts<'a> {
    position: &'a Position,
    judge: &'static Judge,
}

/// A guess at everything hidden.
#[derive(Clone)]
struct Deal {
    hands: [Cards; MAX_PLAYERS],
    pile: Pile,
    /// By seat, so that one player's taking instead of drawing does not change another's draws.
    luck: [Rng; MAX_PLAYERS],
}

impl Rollouts<'_> {
    /// What the searcher expects just after a decision of its own, or at the end of a round.
    fn outcome(&self, table: &Table, hand: Cards) -> Outcome {
        let (rules, seat) = (&*self.position.rules, self.position.seat);
        let (leads, outlook) =
            (judge::leads(rules, table, seat), self.judge.outlook(rules, table, seat, hand));
        let win = if judge::is_settled(rules, table) {
            share(leads.iter().copied())
        } else {
            let forecasts =
                leads.iter().map(|&lead| (judge::to_worth(rules, lead) + outlook).into());
            to_win(forecasts, self.judge.scale(rules, table))
        };
        let spread = leads.into_iter().min().unwrap_or(0) as f64 + judge::to_points(rules, outlook);
        Outcome { win, spread: (spread * f64::from(POINT)) as i64, notes: [0; 2] }
    }
}

impl Simulation for Rollouts<'_> {
    type Move = Move;
    type World = Option<Deal>;
    const PRIOR_WEIGHT: u64 = 24;

    fn world(&self) -> Option<Deal> {
        None
    }

    fn deal(&self, world: &mut Option<Deal>, rng: &mut Rng) {
        let (hands, pile) = self.position.sample(rng);
        let seed = rng.bits();
        *world = Some(Deal {
            hands,
            pile,
            luck: std::array::from_fn(|seat| Rng::new(seed, "draws", seat as u64)),
        });
    }

    /// Plays to the end of the searcher's next turn, or of the round.
    fn rollout(&self, world: &mut Option<Deal>, first: Move) -> Outcome {
        let Deal { mut hands, mut pile, mut luck } = world.clone().expect("a deal comes first");
        let (rules, seat, mut table) =
            (&*self.position.rules, self.position.seat, self.position.table);
        let (mut chosen, mut turns, mut next_takes) = (first, 0, false);
        loop {
            let mover = usize::from(table.to_move);
            table.step(rules, chosen, &mut hands[mover]);
            if table.phase == Phase::Drawing {
                table.finish_draw();
                hands[mover].insert(pile.draw(&mut luck[mover]));
            }
            next_takes |= turns == 1 && matches!(chosen, Move::Take(_));
            turns += u8::from(matches!(chosen, Move::Discard(_)));
            if table.phase == Phase::Scoring || turns > table.players {
                break;
            }
            chosen = choose(Policy::Fast, rules, &table, hands[usize::from(table.to_move)], 0);
        }
        let notes = [next_takes.into(), (table.phase == Phase::Scoring).into()];
        if table.phase == Phase::Scoring {
            table.score_round(rules, &hands);
        }
        Outcome { notes, ..self.outcome(&table, hands[seat]) }
    }
}
