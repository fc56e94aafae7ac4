//! The moves at the root, and the order in which they are put to the test.
//!
//! To show that a move falls short of a goal takes one reply, and to show that it reaches one takes
//! them all. So values are approached from above, the most hopeful move first, as in MT-SSS*.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Mutex;

use super::alpha_beta::{AlphaBeta, INFINITE, Stopped, TO_THE_END};
use crate::qwirkle::moves::Move;
use crate::search::{Entry, Podium, in_parallel};

/// A shallow search puts the moves in order, and answers if time runs out. One of three turns in
/// between would add a third to the time, and gains nothing in games of 10 ms a move.
pub const DEPTHS: [u8; 2] = [2, TO_THE_END];
/// How far above its value so far a move is first tested, and again after it passes.
const HOPE: i32 = 2;

/// What is known of a move at the root.
#[derive(Clone, Copy)]
pub struct Root {
    pub entry: Entry<Move>,
    pub value: i32,
    /// How many of [`DEPTHS`] it was searched to.
    pub searches: usize,
    /// Its ceiling is too low for the move to be reported.
    pub is_outdone: bool,
    pub is_proven: bool,
}

/// Searches ever deeper, and leaves `roots` best first. Says whether their ranking is proven.
pub fn deepen(threads: &mut [AlphaBeta<'_>], roots: &mut [Root], top: usize) -> bool {
    for depth in DEPTHS {
        let trial = Mutex::new(Trial::new(roots, top));
        let lock = || trial.lock().expect("no thread panics");
        let finished = in_parallel(threads, |thread| {
            while let Some((index, first, goal)) = { lock().next() } {
                let found = thread.try_move(first, depth, goal)?;
                lock().note(index, found.value >= goal, found.value, found.is_proven);
            }
            Ok::<_, Stopped>(())
        });
        roots.sort_by_key(|root| (root.is_outdone, -root.value, Reverse(root.searches)));
        if finished.iter().any(Result::is_err) {
            return false;
        }
    }
    true
}

/// The search of all the roots to one depth.
struct Trial<'a> {
    roots: &'a mut [Root],
    top: usize,
    /// By root, a floor and a ceiling, each with whether it is proven.
    bounds: Vec<[(i32, bool); 2]>,
    /// The next goal of each root that is open and not being searched.
    queue: BinaryHeap<(i32, Reverse<usize>)>,
    /// The roots whose values are found, best first.
    settled: Vec<usize>,
}

impl<'a> Trial<'a> {
    fn new(roots: &'a mut [Root], top: usize) -> Self {
        let hope = |(index, root): (usize, &Root)| (root.value + HOPE, Reverse(index));
        let queue = roots.iter().enumerate().map(hope).collect();
        let bounds = vec![[(-INFINITE, true), (INFINITE, true)]; roots.len()];
        Self { roots, top, bounds, queue, settled: Vec::new() }
    }

    /// A root, its move, and the goal to search it for.
    fn next(&mut self) -> Option<(usize, Move, i32)> {
        loop {
            let (hope, Reverse(index)) = self.queue.pop()?;
            let (bar, ceiling) = (self.bar(index), self.bounds[index][1].0);
            let root = &mut self.roots[index];
            if ceiling > bar {
                return Some((index, root.entry.first, hope.max(bar + 1)));
            }
            (root.is_outdone, root.searches) = (true, root.searches + 1);
        }
    }

    fn note(&mut self, index: usize, is_floor: bool, value: i32, is_proven: bool) {
        self.bounds[index][usize::from(!is_floor)] = (value, is_proven);
        let (root, [floor, ceiling]) = (&mut self.roots[index], self.bounds[index]);
        root.value = root.value.max(floor.0).min(ceiling.0);
        root.is_outdone &= !is_floor;
        if floor.0 < ceiling.0 {
            let hope = if is_floor { ceiling.0.min(value + HOPE) } else { value };
            return self.queue.push((hope, Reverse(index)));
        }
        *root = Root {
            is_outdone: false,
            is_proven: floor.1 && ceiling.1,
            searches: root.searches + 1,
            ..*root
        };
        let place = self.settled.partition_point(|&other| self.roots[other].value >= ceiling.0);
        self.settled.insert(place, index);
    }

    /// The value that a root must beat to be reported.
    fn bar(&self, index: usize) -> i32 {
        let settled = self.settled.iter().map(|&other| &self.roots[other]);
        let rivals = settled.map(|root| (&root.entry, root.value));
        Podium::bar(self.top, &self.roots[index].entry, rivals).unwrap_or(-INFINITE)
    }
}
