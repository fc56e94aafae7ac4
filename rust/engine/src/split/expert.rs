//! The best moves of a position, by simulation.

use super::card::Cards;
use super::game::Pile;
use super::judge::{self, Judge};
use super::moves::Move;
use super::position::Position;
use super::table::{MAX_PLAYERS, Phase};
use crate::random::Rng;
use crate::search::{Estimate, Outcome, Racing, Searcher, Simulation, contenders, race};

/// A box of the built-in sheet is worth about twenty points.
pub const SETTINGS: Racing = Racing { prior_weight: 24, spread_weight: 1e-5 };

/// The `top` best moves and the legal moves to `consider`, best first. An estimate's notes are how
/// often the next player takes from the row, and how often the round ends within a turn of each.
pub fn advise(
    position: &Position,
    top: usize,
    consider: &[Move],
    Searcher { weights, settings, budget }: Searcher<'_, Racing>,
) -> Vec<(Move, Estimate)> {
    let Some(hand) = position.hand_to_move() else { return Vec::new() };
    let (rules, table) = (&*position.rules, &position.table);
    let judge = Judge::new(weights, table.players);
    let prior = |first| judge.calibration.outcome(&judge.forecast_after(rules, table, hand, first));
    let entries = contenders(&judge.ranked(rules, table, hand), top, consider, prior);
    let advice = race(&Rollouts { position, judge }, &entries, top, settings, budget).into_iter();
    let stage = judge::rounds_to_come(rules, table);
    advice.map(|(first, found)| (first, found.corrected(judge.calibration, stage))).collect()
}

struct Rollouts<'a> {
    position: &'a Position,
    judge: Judge<'a>,
}

/// A guess at everything hidden.
#[derive(Clone)]
struct Deal {
    hands: [Cards; MAX_PLAYERS],
    pile: Pile,
    /// By seat, so that one player's taking instead of drawing does not change another's draws.
    luck: [Rng; MAX_PLAYERS],
}

impl Simulation for Rollouts<'_> {
    type Move = Move;
    type World = Option<Deal>;

    fn world(&self) -> Option<Deal> {
        None
    }

    fn deal(&self, world: &mut Option<Deal>, seed: u64, number: u64) {
        let mut rng = Rng::new(seed, "rollout", number);
        let (hands, pile) = self.position.sample(&mut rng);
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
            chosen = self.judge.choose(rules, &table, hands[usize::from(table.to_move)]);
        }
        let notes = [next_takes.into(), (table.phase == Phase::Scoring).into()];
        if table.phase == Phase::Scoring {
            table.score_round(rules, &hands);
        }
        let forecast = self.judge.forecast(rules, &table, seat, hands[seat]);
        Outcome { notes, ..self.judge.calibration.outcome(&forecast) }
    }
}
