//! Split's hot paths, without Python, on the built-in sheet.

mod cycle;

use std::sync::Arc;

use divan::{Bencher, black_box};
use movewright_engine::policy::Policy;
use movewright_engine::split::{Cards, Game, Move, Rules, Table, choose};
use movewright_trainer::split::built_in_sheet;

use cycle::{POSITIONS, in_turn};

fn main() {
    divan::main();
}

fn rules() -> Arc<Rules> {
    Arc::new(Rules::new(&built_in_sheet(), 3, false).expect("the sheet is in range"))
}

/// The decisions of two-player greedy games, each with the move that was made.
fn decisions() -> impl Iterator<Item = (Table, Cards, Move)> {
    (0..).flat_map(|seed| {
        let mut game = Game::deal(rules(), 2, seed).expect("two can play");
        std::iter::from_fn(move || {
            let (table, hand) = (*game.table(), game.hand_to_move());
            let made =
                (!game.is_over()).then(|| choose(Policy::Greedy, game.rules(), &table, hand, 0))?;
            game.step(made);
            Some((table, hand, made))
        })
    })
}

#[divan::bench(sample_size = POSITIONS)]
fn all_moves(bencher: Bencher) {
    let mut moves = Vec::new();
    in_turn(bencher, decisions(), |(table, hand, made)| {
        moves.clear();
        table.for_each_move(*hand, |legal| moves.push(legal));
        assert!(moves[0] <= *made && *made <= moves[moves.len() - 1]);
    });
}

#[divan::bench(sample_size = 200)]
fn greedy_game(bencher: Bencher) {
    let (rules, mut seed) = (rules(), 0);
    bencher.bench_local(|| {
        seed += 1;
        let mut game = Game::deal(rules.clone(), 2, black_box(seed)).expect("two can play");
        game.play_out(&[Policy::Greedy; 2], seed);
        assert!(game.scores().any(|score| score > 0));
    });
}
