//! Benchmarks over many positions: on one alone, the branch predictor would learn the answer.

use divan::Bencher;

pub const POSITIONS: u32 = 2_000;

/// Times `work` on the first [`POSITIONS`] of `positions`, each in turn.
pub fn in_turn<P>(
    bencher: Bencher,
    positions: impl Iterator<Item = P>,
    mut work: impl FnMut(&mut P),
) {
    let (mut positions, mut next) = (positions.take(POSITIONS as usize).collect::<Vec<_>>(), 0);
    bencher.bench_local(|| {
        work(&mut positions[next % POSITIONS as usize]);
        next += 1;
    });
}
