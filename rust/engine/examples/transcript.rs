//! Prints the vector instructions in use, and then seeded games and advice. Every line but the
//! first must be the same on every processor. `Debug` prints a float to its last bit.

use std::fmt::Debug;
use std::sync::Arc;

use movewright_engine::arena::{Bot, Brain, Halt, Keep, Playable, play};
use movewright_engine::policy::Policy::{Easy, Fast, Greedy, Medium, Random};
use movewright_engine::qwirkle::endgame::Endgame;
use movewright_engine::qwirkle::expert::{Settings, solve_last_tiles};
use movewright_engine::search::{Budget, Effort, Searcher};
use movewright_engine::{gameone, qwirkle, simd, split};

const SEEDS: u64 = 10;
const TOP: usize = 3;
const THREADS: usize = 2;
const ROLLOUTS: u64 = 200;
/// Enough that the solver gets its share of a pre-endgame.
const SOLVER_ROLLOUTS: u64 = 3_000;
const TURNS_A_HINT: usize = 7;

fn main() {
    println!("{}", simd::name());
    for players in 2..=qwirkle::MAX_PLAYERS {
        transcribe("qwirkle", qwirkle_deal(players), |game, budget| {
            game.advise(TOP, searcher::<qwirkle::Contest, _>(Settings::TUNED, budget))
        });
    }
    for players in 2..=split::MAX_PLAYERS {
        transcribe("split", split_deal(players), |game, budget| {
            let position = game.view(game.to_move().unwrap()).unwrap();
            let searcher = searcher::<split::Game, _>(split::expert::SETTINGS, budget);
            split::expert::advise(&position, TOP, &[], searcher)
        });
    }
    for players in [2, gameone::MAX_PLAYERS] {
        transcribe("gameone", gameone_deal(players), |game, budget| {
            let position = game.game().view(game.to_move().unwrap()).unwrap();
            let searcher = searcher::<gameone::Contest, _>(gameone::expert::SETTINGS, budget);
            gameone::expert::advise(&position, TOP, &[], searcher)
        });
    }
    (0..SEEDS).for_each(solve_qwirkle);
}

/// Whole games of every bot, and the advice along one more.
fn transcribe<G: Playable, A: Debug>(
    name: &str,
    deal: impl Fn(u64) -> G,
    advise: impl Fn(&G, &Budget) -> A,
) {
    let mut game = deal(SEEDS);
    let players = game.players();
    let policies =
        [Random, Easy, Medium, Greedy, Fast].map(|policy| (Brain::Policy(policy), SEEDS));
    for (brain, seeds) in policies.into_iter().chain([(Brain::Expert(Effort::Rollouts(20)), 1)]) {
        let bots = vec![Bot { brain, weights: None, seed: None }; players];
        for seed in 0..seeds {
            let keep = Keep { time: false, moves: true };
            let played = play(deal(seed), seed, &bots, keep, &Halt::default()).unwrap();
            let (moves, standings) = (played.moves, &played.standings[..players]);
            println!("{name} game, {players} of {brain:?}, seed {seed}: {moves:?} {standings:?}");
        }
    }
    let mut turn = 0;
    while game.to_move().is_some() {
        if turn % TURNS_A_HINT == 0 {
            let advice = advise(&game, &Budget::new(Effort::Rollouts(ROLLOUTS), THREADS, 0));
            println!("{name} advice, {players} players, turn {turn}: {advice:?}");
        }
        step_fast(&mut game);
        turn += 1;
    }
}

/// Every turn of a game for two from the last three tiles in the bag.
fn solve_qwirkle(seed: u64) {
    let mut game = qwirkle_deal(2)(seed);
    while let Some(seat) = game.to_move() {
        let position = game.game().view(seat).unwrap();
        let budget = Budget::new(Effort::Rollouts(SOLVER_ROLLOUTS), THREADS, seed);
        let searcher = searcher::<qwirkle::Contest, _>(Settings::TUNED, &budget);
        if let Some(endgame) = Endgame::of(&position, searcher.weights) {
            println!("qwirkle endgame, seed {seed}: {:?}", endgame.solve(&budget));
        } else if let Some(best) = solve_last_tiles(&position, searcher) {
            println!("qwirkle pre-endgame, seed {seed}: {best:?}");
        }
        step_fast(&mut game);
    }
}

fn step_fast(game: &mut impl Playable) {
    let chosen = game.choose(Fast, 0);
    game.step(chosen);
}

fn searcher<G: Playable, S>(settings: S, budget: &Budget) -> Searcher<'_, S> {
    Searcher { weights: G::shipped(), settings, budget }
}

fn qwirkle_deal(players: usize) -> impl Fn(u64) -> qwirkle::Contest {
    move |seed| qwirkle::Game::deal(&qwirkle::HouseRules::standard(players), seed).unwrap().into()
}

fn split_deal(players: usize) -> impl Fn(u64) -> split::Game {
    let sheet = vec![vec![0, 10, 30, 60, 100, 200]; split::ROWS];
    let rules = Arc::new(split::Rules::new(&sheet, 3, false).unwrap());
    move |seed| split::Game::deal(rules.clone(), players, seed).unwrap()
}

/// The ring is longer than 64 squares, so that it fills both words of a bitboard.
fn gameone_deal(players: usize) -> impl Fn(u64) -> gameone::Contest {
    let layout = gameone::Layout {
        size: 72,
        red: vec![7, 25, 43, 61],
        starts: [[0, 1], [36, 37]],
        safe: [vec![4, 22], vec![40, 58]],
        rows: [[46, 63], [10, 27]].map(|row| row.map(|at| [0, 1, 2, 3, 4].map(|step| at + step))),
    };
    let ring = gameone::Ring::new(&layout).unwrap();
    let rules = Arc::new(gameone::Rules { ring, first_row_wins: false, max_deals: 100 });
    move |seed| gameone::Game::deal(rules.clone(), players, seed).unwrap().into()
}
