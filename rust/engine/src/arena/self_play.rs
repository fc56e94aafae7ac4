//! A bot's games against itself, as rows to learn from. `docs/reference/self-play.md` names the
//! parts of a row.

use std::sync::atomic::Ordering::Relaxed;

use arrayvec::ArrayVec;

use super::{Bot, Brain, Halt, LONGEST_MOVE, Learnable, Observation};
use crate::chance::CERTAIN;
use crate::policy::Policy;
use crate::search::Budget;

/// The most moves that a row lists.
pub const LISTED: usize = 4;

/// A move that a bot weighed, with the final lead and the chance to win that it expects.
#[derive(Clone, Copy)]
struct Weighed<M> {
    legal: M,
    value: f32,
    chance: f32,
}

/// Rows of 16-bit words, in which a number of 32 bits takes two.
pub struct Rows {
    pub words: Vec<i16>,
    pub has_afterstates: bool,
}

impl Rows {
    /// Adds a row for each move of the game that was dealt from `seed`, unless it is halted.
    pub fn add_game<G: Learnable>(
        &mut self,
        mut game: G,
        seed: u64,
        number: u32,
        bot: &Bot,
        halt: &Halt,
    ) -> Option<()> {
        let (mut outcomes, mut weighed) = (Vec::new(), Vec::new());
        while let Some(seat) = game.to_move() {
            weigh(&mut game, bot, bot.seed_in(seed, seat), halt, &mut weighed);
            if halt.load(Relaxed) {
                return None;
            }
            game.observe(&G::Draft::default(), seat, &mut self.observation::<G>(), &mut []);
            if self.has_afterstates {
                game.afterstate(weighed[0].legal, &mut self.observation::<G>());
            }
            self.add_moves(&mut game, &weighed);
            self.words.extend([seat as i16, 0]);
            self.words.extend(halves(number));
            outcomes.push((self.words.len(), seat));
            self.words.extend([0; 4]);
            game.step(weighed[0].legal);
        }
        for (at, seat) in outcomes {
            let standing = game.standing(seat);
            let outcome = [standing.win as f32 / CERTAIN as f32, standing.spread as f32];
            self.words[at..at + 4].copy_from_slice(outcome.map(float).as_flattened());
        }
        Some(())
    }

    fn observation<G: Learnable>(&mut self) -> Observation<'_> {
        let start = self.words.len();
        self.words.resize(start + G::OBSERVATION, 0);
        Observation(&mut self.words[start..])
    }

    fn add_moves<G: Learnable>(&mut self, game: &mut G, weighed: &[Weighed<G::Move>]) {
        for place in 0..LISTED {
            let actions = weighed.get(place).map_or(ArrayVec::new(), |one| game.actions(one.legal));
            let action = |at| actions.get(at).map_or(-1, |&action: &u16| action as i16);
            self.words.extend((0..LONGEST_MOVE).map(action));
        }
        for figure in [|one: &Weighed<_>| one.value, |one: &Weighed<_>| one.chance] {
            let figures = (0..LISTED).map(|place| weighed.get(place).map_or(f32::NAN, figure));
            self.words.extend(figures.flat_map(float));
        }
    }
}

/// Lists the bot's move, and then the best of the others that it weighed.
fn weigh<G: Learnable>(
    game: &mut G,
    bot: &Bot,
    seed: u64,
    halt: &Halt,
    weighed: &mut Vec<Weighed<G::Move>>,
) {
    weighed.clear();
    let chosen = match bot.brain {
        Brain::Expert(effort) => {
            let budget = Budget::new(effort, 1, seed).stopped_by(halt);
            let best = game.best_moves(bot.weights::<G>(), LISTED, &budget).into_iter();
            return weighed.extend(best.map(|(legal, found)| Weighed {
                legal,
                value: found.spread as f32,
                chance: found.win as f32,
            }));
        }
        Brain::Policy(Policy::Fast) => game.choose_noting(bot.weights::<G>(), |legal, lead| {
            // A candidate may come again, as another order of the best play.
            if weighed.iter().all(|one| one.legal != legal) {
                weighed.push(Weighed { legal, value: lead as f32, chance: f32::NAN });
            }
        }),
        Brain::Policy(policy) => game.choose(policy, seed),
    };
    if weighed.iter().all(|one| one.legal != chosen) {
        weighed.push(Weighed { legal: chosen, value: f32::NAN, chance: f32::NAN });
    }
    let is_other = |one: &Weighed<_>| one.legal != chosen;
    weighed.sort_by(|a, b| is_other(a).cmp(&is_other(b)).then(b.value.total_cmp(&a.value)));
}

fn halves(number: u32) -> [i16; 2] {
    [number as i16, (number >> 16) as i16]
}

fn float(number: f32) -> [i16; 2] {
    halves(number.to_bits())
}
