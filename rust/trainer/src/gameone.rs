//! GameOne's self-play: what each game teaches.

use std::sync::Arc;

use movewright_engine::gameone::judge::{self, Judge};
use movewright_engine::gameone::{Contest, Game, Layout, Move, Ring, Rules, colour_of, outlook};
use movewright_engine::net::{POINT, points};
use movewright_engine::random::Rng;
use movewright_engine::weights::{Shape, Weights};

use crate::calibration::Hints;
use crate::learner::Sample;
use crate::targets::{Step, targets};
use crate::training::{Course, Lessons, SelfPlay, explore};

/// Untrained players can go round for ever, and trained ones need a fraction of this.
const MAX_DEALS: u16 = 120;
/// Each deal brings much luck, so a target leans on the forecasts that follow it.
const LAMBDA: f32 = 0.5;
/// One turn in this many is a comparison, of this many of the best moves.
const COMPARISON_ODDS: usize = 3;
const COMPARED: usize = 3;

pub struct GameOne(Layout);

impl Default for GameOne {
    fn default() -> Self {
        Self(built_in_board())
    }
}

/// The stand-in board that the Python package ships.
pub fn built_in_board() -> Layout {
    fn read<T: for<'de> serde::Deserialize<'de>>(value: &toml::Value) -> T {
        value.clone().try_into().expect("the built-in board is well formed")
    }

    let file = include_str!("../../../python/movewright/gameone/board.toml").parse::<toml::Table>();
    let file = file.expect("the built-in board is TOML");
    let colours = [&file["white"], &file["grey"]];
    Layout {
        size: read(&file["squares"]),
        red: read(&file["red"]),
        starts: colours.map(|colour| read(&colour["start"])),
        safe: colours.map(|colour| read(&colour["safe"])),
        rows: colours.map(|colour| read(&colour["home"])),
    }
}

/// A board whose second half is its first with the colours swapped, and its parts in any order.
fn random_board(rng: &mut Rng) -> Layout {
    #[derive(Clone, Copy)]
    enum Part {
        Row(usize),
        Starts,
        Safe,
        Red,
        Plain,
    }

    let (half, safe, red) = (20 + rng.below(45), rng.below(5), rng.below(4));
    let mut parts = vec![Part::Row(0), Part::Row(1), Part::Starts];
    for (part, count) in
        [(Part::Safe, safe), (Part::Red, red), (Part::Plain, half - 12 - safe - red)]
    {
        parts.extend(std::iter::repeat_n(part, count));
    }
    rng.shuffle(&mut parts);
    let mut layout = Layout { size: 2 * half, ..Layout::default() };
    let mut squares = 0..;
    for part in parts {
        let owner = rng.below(2);
        let mut next = || {
            squares
                .next()
                .map_or([0; 2], |at: u8| [0, 1].map(|colour| at + (half * (colour ^ owner)) as u8))
        };
        match part {
            Part::Row(row) => {
                (0..5).for_each(|at| [layout.rows[0][row][at], layout.rows[1][row][at]] = next())
            }
            Part::Starts => {
                (0..2).for_each(|at| [layout.starts[0][at], layout.starts[1][at]] = next())
            }
            Part::Safe => {
                layout.safe.iter_mut().zip(next()).for_each(|(safe, square)| safe.push(square))
            }
            Part::Red => layout.red.extend(next()),
            Part::Plain => _ = next(),
        }
    }
    layout
}

impl SelfPlay for GameOne {
    type Game = Contest;
    const SHAPE: &Shape = &judge::SHAPE;
    const COURSES: &[Course] =
        &[Course { players: &[2], rounds: 900 }, Course { players: &[4], rounds: 200 }];
    const GAMES_A_ROUND: u64 = 160;
    const HINTS: Hints = Hints { games: 800, rollouts: &[100, 600], doubt: 0.15 };
    const RATE: f32 = 0.12;
    const DAMPING: f32 = 2_000.0;

    /// Every real set has another board than ours, so half of the games are on a random one.
    fn deal(&self, players: usize, seed: u64) -> Contest {
        let mut rng = Rng::new(seed, "rules", 0);
        let layout = if rng.below(2) == 0 { &random_board(&mut rng) } else { &self.0 };
        let ring = Ring::new(layout).expect("the board is valid");
        let first_row_wins = rng.below(4) == 0;
        let rules = Arc::new(Rules { ring, first_row_wins, max_deals: MAX_DEALS });
        Game::deal(rules, players, seed).expect("two or four").into()
    }

    fn hint_odds(_: &Contest) -> usize {
        40
    }

    fn learn_from_game(contest: Contest, weights: &Weights, rng: &mut Rng, lessons: &mut Lessons) {
        let mut game = contest.game().clone();
        let judge = Judge::new(weights, game.table().players);
        let rules = game.rules().clone();
        let mut steps = Vec::new();
        while !game.table().is_over {
            let (mut table, hand) = (*game.table(), game.hand_to_move());
            let (seat, ranked) = (table.mover(), judge.ranked(&rules, &table, hand));
            if ranked.len() > 1 && rng.below(COMPARISON_ODDS) == 0 {
                let best = ranked.iter().take(COMPARED);
                let samples = best.filter_map(|&(first, _)| play_on(judge, &game, first));
                lessons.comparisons.push(samples.collect());
            }
            let (chosen, forecast) = explore(&ranked, POINT / 2, rng);
            let hand = table.step(&rules, chosen, hand);
            let lead = judge::lead(&rules, &table, colour_of(seat));
            steps.push(Step {
                seat,
                net: outlook::net_for(&rules),
                features: (!table.is_over)
                    .then(|| outlook::features(&rules, &table, seat, hand)[..].into()),
                lead: points(lead) as f32,
                outlook: points(forecast - lead) as f32,
                best_forecast: points(ranked[0].1) as f32,
            });
            game.step(chosen);
        }
        let lead = |seat| points(judge::lead(&rules, game.table(), colour_of(seat))) as f32;
        lessons.values.extend(targets(
            steps,
            (0..game.hands().len()).map(lead).collect(),
            2,
            LAMBDA,
        ));
    }
}

/// A move with the outlook that it turns out to have had after the seat's next, against the hands
/// as they lie. Nobody redraws, since every move must meet the same cards.
fn play_on(judge: Judge<'_>, game: &Game, first: Move) -> Option<Sample> {
    let (rules, mut table, mut hands) = (&**game.rules(), *game.table(), game.hands().to_vec());
    let (seat, mut moves) = (table.mover(), Vec::new());
    hands[seat] = table.step(rules, first, hands[seat]);
    if table.is_over || first == Move::Redraw {
        return None;
    }
    let features = outlook::features(rules, &table, seat, hands[seat])[..].into();
    let (lead, mut mover) = (judge::lead(rules, &table, colour_of(seat)), seat);
    while !table.is_over && !table.awaits_deal() {
        mover = table.mover();
        table.list_moves(rules, hands[mover], &mut moves);
        moves.retain(|&legal| legal != Move::Redraw);
        let chosen = judge.choose(rules, &table, hands[mover], &moves);
        hands[mover] = table.step(rules, chosen, hands[mover]);
        if mover == seat {
            break;
        }
    }
    let sign = if colour_of(mover) == colour_of(seat) { 1 } else { -1 };
    let target = points(sign * judge.prospect(rules, &table, mover, hands[mover]) - lead) as f32;
    Some(Sample { part: outlook::net_for(rules), features, target })
}
