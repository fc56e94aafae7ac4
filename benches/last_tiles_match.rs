//! What Qwirkle's `expert` gains by solving the draws of the bag's last tiles.
//!
//! In close games of two it chooses a move with the solver, and one by rollouts alone on the same
//! budget. Where they differ, both are played to the end on the same deals.

use movewright_engine::arena::Playable;
use movewright_engine::arena::measure::{Measurable, Value};
use movewright_engine::chance::CERTAIN;
use movewright_engine::qwirkle::endgame::Endgame;
use movewright_engine::qwirkle::expert::Settings;
use movewright_engine::qwirkle::judge::SHIPPED;
use movewright_engine::qwirkle::{Contest, Game, HouseRules, Move};
use movewright_engine::random::derive_seed;
use movewright_engine::search::{Budget, Effort, Searcher};
use rayon::prelude::*;

const DEALS: u64 = 6;
/// Of each later move that is made while there is a bag.
const LATER_ROLLOUTS: u64 = 1000;

/// The first turn with one to three tiles in the bag, if the net gives its mover 10 to 90%.
fn close_game(seed: u64) -> Option<Contest> {
    let mut game = Contest::from(Game::deal(&HouseRules::standard(2), seed).ok()?);
    while bag_size(&game) > 3 {
        game.to_move()?;
        let chosen = game.choose_by(&SHIPPED);
        game.step(chosen);
    }
    game.to_move().filter(|_| bag_size(&game) > 0)?;
    let chosen = game.choose_by(&SHIPPED);
    let win = SHIPPED.calibration(2).outcome(&game.forecast(&SHIPPED, chosen)).win;
    (CERTAIN / 10..CERTAIN * 9 / 10).contains(&win).then_some(game)
}

fn bag_size(game: &Contest) -> usize {
    game.game().table().tally().bag_size
}

fn choose(game: &Contest, rollouts: u64, solves_draws: bool) -> Move {
    let budget = &Budget::new(Effort::Rollouts(rollouts), 1, 0);
    let settings = Settings { solves_draws, ..Settings::TUNED };
    game.advise(1, Searcher { weights: &SHIPPED, settings, budget })[0].legal
}

/// The mover's share of the win on one deal, with perfect play once the bag is empty.
fn result(mut game: Contest, first: Move, deal: u64) -> f64 {
    let seat = game.to_move().expect("the game is not over");
    game.redeal(deal);
    game.step(first);
    while let Some(mover) = game.to_move() {
        if let Some(endgame) = Endgame::of(&game.game().view(mover).unwrap(), &SHIPPED) {
            let spread = endgame.solve(&Budget::new(Effort::Rollouts(u64::MAX), 1, 0)).spread;
            return (1 + if mover == seat { spread } else { -spread }.signum()) as f64 / 2.0;
        }
        game.step(choose(&game, LATER_ROLLOUTS, false));
    }
    Value::result(&game, seat).win
}

fn main() {
    let numbers: Option<Vec<u64>> = std::env::args().skip(1).map(|n| n.parse().ok()).collect();
    let Some(&[games, rollouts, first_seed]) = numbers.as_deref() else {
        return eprintln!("usage: last_tiles_match GAMES ROLLOUTS FIRST_SEED");
    };
    let close = (first_seed..).filter_map(|seed| Some((seed, close_game(seed)?)));
    let gain = |(seed, game): &(u64, Contest)| {
        let [solved, rolled] = [true, false].map(|solves| choose(game, rollouts, solves));
        let deals = (0..DEALS).filter(|_| solved != rolled).map(|n| derive_seed(*seed, "deal", n));
        let gains =
            deals.map(|n| result(game.clone(), solved, n) - result(game.clone(), rolled, n));
        100.0 * gains.sum::<f64>() / DEALS as f64
    };
    let gains: Vec<_> =
        close.take(games as usize).collect::<Vec<_>>().par_iter().map(gain).collect();
    let mean = gains.iter().sum::<f64>() / games as f64;
    let error = gains.iter().map(|gain| (gain - mean).powi(2)).sum::<f64>().sqrt() / games as f64;
    println!("{games} close games at {rollouts} rollouts, with a 95% interval");
    println!("solving wins {mean:+.1} +/-{:.1} percentage points more", 1.96 * error);
}
