//! Alpha-beta over the rest of a game. A value is the lead, in points, that the mover will gain.

use super::memory::{Memo, Memory};
use super::threat::Threat;
use super::{Endgame, NODES_A_ROLLOUT};
use crate::bits::mix;
use crate::net::POINT;
use crate::qwirkle::best::best_play;
use crate::qwirkle::generate::{self, Rack};
use crate::qwirkle::judge::Judge;
use crate::qwirkle::moves::{Move, Play};
use crate::qwirkle::table::Table;
use crate::qwirkle::tiles::Tiles;
use crate::search::Budget;

/// Deeper than any endgame: twelve tiles, with a pass before each.
pub const TO_THE_END: u8 = 63;
/// More than any endgame can gain.
pub const INFINITE: i32 = 2_000;
/// Keeps values within that, whatever weights a user brings.
pub const MOST_GUESSED: i32 = 200;
/// Reading the clock at every node would cost a tenth of the speed.
const NODES_A_CHECK: u64 = 16 * NODES_A_ROLLOUT;
const KILLERS: usize = 4096;
/// With this many tiles left, a node's subtrees are large enough to pay for the net's order.
const WORTH_JUDGING: usize = 9;
/// Below that, a play is tried sooner by this many points a tile: going out first ends the search.
const TILE_PROMISE: i32 = 4;

/// The budget ran out.
#[derive(Clone, Copy, Debug)]
pub struct Stopped;

#[derive(Clone, Copy, Debug)]
pub struct Found {
    pub value: i32,
    /// No guess at a horizon went into the value, or into the bound that it is.
    pub is_proven: bool,
    /// [`Play::NONE`] for a pass.
    pub best: Play,
}

/// One thread's search.
pub struct AlphaBeta<'a> {
    table: Table,
    hands: [Tiles; 2],
    /// A hash of the tiles laid since the root.
    laid: u64,
    judge: Judge<'a>,
    memory: &'a Memory,
    budget: &'a Budget,
    /// The share of the budget at which to stop.
    pub limit: f64,
    pub nodes: u64,
    /// By a hash of the hands, the play that was last best. Most moves elsewhere on the board
    /// leave it best.
    killers: Vec<Play>,
    /// The plays of every node on the current path, with their promise.
    plays: Vec<(i32, Play)>,
}

/// A node's progress through its moves.
struct Node {
    depth: u8,
    alpha: i32,
    beta: i32,
    found: Found,
}

impl Node {
    fn is_cut(&self) -> bool {
        self.found.value >= self.beta
    }
}

impl<'a> AlphaBeta<'a> {
    pub fn new(endgame: &Endgame<'a>, memory: &'a Memory, budget: &'a Budget) -> Self {
        Self {
            table: endgame.table.clone(),
            hands: endgame.hands,
            laid: 0,
            judge: endgame.judge,
            memory,
            budget,
            limit: 1.0,
            nodes: 0,
            killers: vec![Play::NONE; KILLERS],
            plays: Vec::new(),
        }
    }

    /// The value of a move, if it lies between `alpha` and `beta`, and otherwise a bound on it.
    pub fn try_move(
        &mut self,
        chosen: Move,
        depth: u8,
        alpha: i32,
        beta: i32,
    ) -> Result<Found, Stopped> {
        let points = chosen.score() as i32;
        let reply =
            self.after(chosen, |next| next.search(depth - 1, points - beta, points - alpha))?;
        Ok(Found { value: points - reply.value, ..reply })
    }

    /// The best moves from `chosen` to the end, if its value is proven to be `value`.
    pub fn line(&mut self, chosen: Move, value: i32) -> Result<Vec<Move>, Stopped> {
        let value = chosen.score() as i32 - value;
        let mut line = vec![chosen];
        self.after(chosen, |next| {
            if !next.table.tally().is_over {
                let best = next.search(TO_THE_END, value - 1, value + 1)?.best;
                let reply = if best == Play::NONE { Move::Pass } else { Move::Play(best) };
                line.extend(next.line(reply, value)?);
            }
            Ok(line)
        })
    }

    fn after<R>(&mut self, chosen: Move, work: impl FnOnce(&mut Self) -> R) -> R {
        let (tally, laid) = (*self.table.tally(), self.laid);
        let (hand, count) = (self.hands[tally.to_move], self.table.board().laid().len());
        self.hands[tally.to_move].remove_each(self.table.step(chosen).0);
        for new in &self.table.board().laid()[count..] {
            self.laid ^= mix(u64::from(new.cell.0) << 8 | new.tile.index() as u64);
        }
        let result = work(self);
        self.table.rewind(tally);
        (self.hands[tally.to_move], self.laid) = (hand, laid);
        result
    }

    fn search(&mut self, depth: u8, alpha: i32, beta: i32) -> Result<Found, Stopped> {
        self.count_node()?;
        let tally = *self.table.tally();
        if tally.is_over {
            return Ok(Found { value: 0, is_proven: true, best: Play::NONE });
        }
        let (mover, other) = (tally.to_move, 1 - tally.to_move);
        if tally.hand_sizes[mover] == 1
            && let Some(best) = self.way_out(mover)
        {
            return Ok(Found { value: best.score() as i32, is_proven: true, best });
        }
        if depth == 0 {
            let outlook = self.judge.outlook(&self.table, other, self.hands[other]);
            let value = (POINT / 2 - outlook).div_euclid(POINT).clamp(-MOST_GUESSED, MOST_GUESSED);
            return Ok(Found { value, is_proven: false, best: Play::NONE });
        }

        let [own_key, other_key] = [mover, other].map(|seat| hand_key(self.hands[seat]));
        let hands_key = own_key ^ mix(other_key ^ mover as u64);
        let clock = u64::from(tally.turns_left.unwrap_or(0)) << 8 | tally.idle as u64;
        let key = self.laid ^ mix(hands_key ^ clock);
        let memo = self.memory.get(key);
        if let Some(Memo { value, is_floor, is_ceiling, depth: known, best }) = memo {
            let settles = (is_floor || value <= alpha) && (is_ceiling || value >= beta);
            if known >= depth.min(PROVEN) && settles {
                return Ok(Found { value, is_proven: known == PROVEN, best });
            }
        }

        let found = Found { value: -INFINITE, is_proven: true, best: Play::NONE };
        let mut node = Node { depth, alpha, beta, found };
        let killers = [hands_key, own_key].map(|key| key as usize % KILLERS);
        let hunches = [
            memo.map_or(Play::NONE, |memo| memo.best),
            self.killers[killers[0]],
            self.killers[killers[1]],
        ];
        self.try_all(&mut node, hunches)?;

        let Found { value, is_proven, best } = node.found;
        if value > alpha {
            killers.into_iter().for_each(|killer| self.killers[killer] = best);
        }
        let depth = if is_proven { PROVEN } else { depth };
        self.memory.put(
            key,
            Memo { value, is_floor: value > alpha, is_ceiling: value < beta, depth, best },
        );
        Ok(node.found)
    }

    /// Tries the moves of a node until one reaches beta. `hunches` need not be legal.
    fn try_all(&mut self, node: &mut Node, hunches: [Play; 3]) -> Result<(), Stopped> {
        let tally = *self.table.tally();
        let rack = self.rack(tally.to_move);
        let mut tried = [Play::NONE; 4];
        let way_out = self.way_out(tally.to_move).unwrap_or(Play::NONE);
        for (index, hunch) in [way_out].into_iter().chain(hunches).enumerate() {
            let play = generate::rescored(self.table.board(), rack, hunch);
            if let Some(play) = play.filter(|play| !tried.contains(play)) {
                tried[index] = play;
                self.try_one(node, Move::Play(play))?;
                if node.is_cut() {
                    return Ok(());
                }
            }
        }

        let is_last_turn = tally.turns_left == Some(1);
        let threat = self.way_out(1 - tally.to_move).filter(|_| !is_last_turn);
        let threat = threat.map(|play| Threat::new(self.table.board(), play));
        let start = self.plays.len();
        generate::plays::<true>(self.table.board(), rack, |play| self.plays.push((0, play)));
        if self.plays.len() == start {
            return self.try_one(node, Move::Pass);
        }
        let mut end = start;
        for index in start..self.plays.len() {
            let play = self.plays[index].1;
            if tried.contains(&play) {
                continue;
            }
            if let Some(threat) = &threat {
                let ceiling = play.score() as i32 - threat.points;
                // Going out was tried first, and no other way out scores more.
                if ceiling <= node.alpha
                    && threat.survives(play)
                    && (way_out != Play::NONE || play.kinds().len() < rack.going_out)
                {
                    node.found.value = node.found.value.max(ceiling);
                    continue;
                }
            }
            self.plays[end] = (self.promise(play), play);
            end += 1;
        }
        self.plays.truncate(end);
        self.plays[start..].sort_unstable();
        let mut result = Ok(());
        for index in start..end {
            result = self.try_one(node, Move::Play(self.plays[index].1));
            if result.is_err() || node.is_cut() {
                break;
            }
        }
        self.plays.truncate(start);
        result
    }

    /// Lower is tried sooner.
    fn promise(&mut self, play: Play) -> i32 {
        let tally = self.table.tally();
        let (mover, tiles) = (tally.to_move, tally.hand_sizes[0] + tally.hand_sizes[1]);
        if tiles >= WORTH_JUDGING {
            return -self.judge.worth(&mut self.table, self.hands[mover], Move::Play(play));
        }
        -(play.score() as i32 + TILE_PROMISE * play.kinds().len() as i32)
    }

    /// A principal variation search: after the first move, each is only asked whether it is better.
    fn try_one(&mut self, node: &mut Node, chosen: Move) -> Result<(), Stopped> {
        let Node { depth, alpha, beta, .. } = *node;
        let is_first = node.found.value == -INFINITE;
        let mut found =
            self.try_move(chosen, depth, alpha, if is_first { beta } else { alpha + 1 })?;
        if !is_first && (alpha + 1..beta).contains(&found.value) {
            found = self.try_move(chosen, depth, alpha, beta)?;
        }
        // A cut rests on this move alone, and any other result on them all.
        node.found.is_proven = found.is_proven && (node.found.is_proven || found.value >= beta);
        if found.value > node.found.value {
            node.found.value = found.value;
            node.found.best = chosen.as_play().unwrap_or(Play::NONE);
            node.alpha = alpha.max(found.value);
        }
        Ok(())
    }

    fn rack(&self, seat: usize) -> Rack {
        Rack { kinds: self.hands[seat].kinds(), going_out: self.table.tally().hand_sizes[seat] }
    }

    /// A seat's best play, if that goes out.
    fn way_out(&self, seat: usize) -> Option<Play> {
        let rack = self.rack(seat);
        let first = rack.kinds.into_iter().next()?;
        let is_set = self.hands[seat].layers()[1].is_empty()
            && first.families().iter().any(|&family| (rack.kinds - family).is_empty());
        let best = is_set.then(|| best_play(crate::simd::level(), self.table.board(), rack))?;
        best.filter(|play| play.kinds() == rack.kinds)
    }

    fn count_node(&mut self) -> Result<(), Stopped> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_A_CHECK) {
            self.budget.charge(NODES_A_CHECK / NODES_A_ROLLOUT);
            if self.budget.control.is_stopped() || self.budget.spent() >= self.limit {
                return Err(Stopped);
            }
        }
        Ok(())
    }
}

/// The depth that marks a proven memo.
const PROVEN: u8 = TO_THE_END;

fn hand_key(hand: Tiles) -> u64 {
    hand.layers().into_iter().fold(0, |key, layer| mix(key ^ layer.0))
}
