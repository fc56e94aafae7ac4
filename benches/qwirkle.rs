//! Qwirkle's hot paths, without Python.

mod cycle;

use divan::{Bencher, black_box};
use movewright_engine::policy::Policy;
use movewright_engine::qwirkle::{Game, HouseRules, Move, Table, Tiles, choose};

use cycle::{POSITIONS, in_turn};

fn main() {
    divan::main();
}

fn deal(seed: u64) -> Game {
    Game::deal(&HouseRules::standard(2), seed).expect("two can play")
}

/// The turns of greedy games, each with the move that listing all of them puts first.
fn turns() -> impl Iterator<Item = (Table, Tiles, Move)> {
    (0..).flat_map(|seed| {
        let mut game = deal(seed);
        std::iter::from_fn(move || {
            let (table, hand) = (game.table().clone(), game.hand_to_move());
            let first = (!table.tally().is_over).then(|| table.moves(hand)[0])?;
            game.step(first);
            Some((table, hand, first))
        })
    })
}

#[divan::bench(sample_size = POSITIONS)]
fn all_plays_scored(bencher: Bencher) {
    let mut plays = Vec::new();
    in_turn(bencher, turns(), |&mut (ref mut table, hand, first)| {
        plays.clear();
        table.for_each_play(hand, |play| plays.push(play));
        assert_eq!(plays.iter().min().copied(), first.as_play());
    });
}

#[divan::bench(sample_size = POSITIONS)]
fn best_play(bencher: Bencher) {
    in_turn(bencher, turns(), |&mut (ref mut table, hand, first)| {
        assert_eq!(table.best_play(hand), first.as_play())
    });
}

#[divan::bench(sample_size = POSITIONS)]
fn fast_move(bencher: Bencher) {
    let answered = turns().map(|(mut table, hand, _)| {
        let chosen = choose(Policy::Fast, &mut table, hand, 0);
        assert!(table.moves(hand).contains(&chosen));
        (table, hand, chosen)
    });
    // The table is scratch space, so a move that left a trace on it would not come again.
    in_turn(bencher, answered, |&mut (ref mut table, hand, chosen)| {
        assert_eq!(choose(Policy::Fast, table, hand, 0), chosen);
    });
}

#[divan::bench(sample_size = 200)]
fn greedy_game(bencher: Bencher) {
    let mut seed = 0;
    bencher.bench_local(|| {
        seed += 1;
        let mut game = deal(black_box(seed));
        game.play_out(&[Policy::Greedy; 2], seed);
        assert!(game.table().tally().seat_scores().iter().all(|&score| score > 0));
    });
}
