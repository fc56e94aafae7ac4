//! Alpha-beta with null windows over the rest of a game.
//!
//! Most of a tree is the losing side trying each tile in dozens of places, to meet the same replies
//! every time. So a proof comes with its *zone*: the cells that the winning side's plays depend on.
//! If tiles can share no line with the rest of their hand, it is enough to refute *discarding* them
//! for their points. That refutes every play of those tiles outside the zone.

use arrayvec::ArrayVec;

use super::found::Found;
use super::memory::{Memo, Memory};
use super::threats::Threats;
use super::zone::Zone;
use super::{NODES_A_ROLLOUT, order};
use crate::bits::mix;
use crate::net::POINT;
use crate::qwirkle::generate::{self, Rack};
use crate::qwirkle::judge::Judge;
use crate::qwirkle::moves::{Move, Play};
use crate::qwirkle::table::{Table, Tally};
use crate::qwirkle::tile::TileSet;
use crate::qwirkle::tiles::Tiles;
use crate::search::Budget;
use crate::simd::tuned;

/// Deeper than any endgame: twelve tiles, with passes between them.
pub const TO_THE_END: u8 = u8::MAX;
/// More than any endgame can gain.
pub const INFINITE: i32 = 2_000;
/// Keeps values within that, whatever weights a user brings.
pub const MOST_GUESSED: i32 = 200;
/// Reading the clock at every node would cost a tenth of the speed.
const NODES_A_CHECK: u64 = 8 * NODES_A_ROLLOUT;
const KILLERS: usize = 4096;
/// With fewer plays than this, a discard costs more than it spares.
const WORTH_DISCARDING: usize = 8;

/// The budget ran out.
#[derive(Clone, Copy, Debug)]
pub struct Stopped;

/// One thread's search.
pub struct AlphaBeta<'a> {
    table: Table,
    /// By seat. Before the bag is empty, the mover's includes the tiles that it will draw.
    pub hands: [Tiles; 2],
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
    /// The plays of every node on the current path, with their ranks.
    plays: Vec<(i32, Play)>,
}

/// A node's progress through its moves.
struct Node {
    depth: u8,
    goal: i32,
    threats: Option<Threats>,
    found: Found,
}

/// The replies to a node's discards, keyed by their tiles.
type Discards = ArrayVec<Memo, 63>;

impl<'a> AlphaBeta<'a> {
    pub fn new(table: &Table, judge: Judge<'a>, memory: &'a Memory, budget: &'a Budget) -> Self {
        Self {
            table: table.narrowed(),
            hands: [Tiles::NONE; 2],
            laid: 0,
            judge,
            memory,
            budget,
            limit: 1.0,
            nodes: 0,
            killers: vec![Play::NONE; KILLERS],
            plays: Vec::new(),
        }
    }

    /// Whether a move can gain `goal`.
    #[inline(always)]
    pub fn try_move(&mut self, chosen: Move, depth: u8, goal: i32) -> Result<Found, Stopped> {
        let goal = chosen.score() as i32 - goal + 1;
        let reply = self.after(
            chosen,
            #[inline(always)]
            |next| next.search(depth - 1, goal),
        )?;
        Ok(reply.after(chosen.as_play().unwrap_or(Play::NONE)))
    }

    /// The best moves from `chosen` to the end, if its value is proven to be `value`.
    pub fn line(&mut self, chosen: Move, value: i32) -> Result<Vec<Move>, Stopped> {
        let value = chosen.score() as i32 - value;
        let mut line = vec![chosen];
        self.after(chosen, |next| {
            if !next.table.tally().is_over {
                let best = next.search(TO_THE_END, value)?.best;
                let reply = if best == Play::NONE { Move::Pass } else { Move::Play(best) };
                line.extend(next.line(reply, value)?);
            }
            Ok(line)
        })
    }

    #[inline(always)]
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

    /// Whether the mover can gain `goal`.
    #[inline(never)]
    fn search(&mut self, depth: u8, goal: i32) -> Result<Found, Stopped> {
        self.count_node()?;
        tuned(
            #[inline(always)]
            || self.search_node(depth, goal),
        )
    }

    #[inline(always)]
    fn search_node(&mut self, depth: u8, goal: i32) -> Result<Found, Stopped> {
        let Tally { to_move: mover, hand_sizes, is_over, turns_left, idle, .. } =
            *self.table.tally();
        let (board, other) = (self.table.board(), 1 - mover);
        if is_over {
            let zone = if hand_sizes[other] == 0 { Zone::NOWHERE } else { Zone::EVERYWHERE };
            return Ok(Found::proven(0, Play::NONE, zone));
        }
        let mut way_out = Play::NONE;
        if self.hands[mover].is_set() {
            generate::ways_out(
                board,
                self.rack(mover),
                #[inline(always)]
                |play| way_out = way_out.min(play),
            );
        }
        let value = if way_out == Play::NONE { -INFINITE } else { way_out.score() as i32 };
        if way_out != Play::NONE && (value >= goal || hand_sizes[mover] == 1) {
            return Ok(Found::proven(value, way_out, Zone::of(board, way_out)));
        }
        let is_threatened = turns_left != Some(1) && self.hands[other].is_set();
        let threats = if is_threatened { Threats::of(board, self.rack(other)) } else { None };
        // Most nodes are of this kind, and they cost less to search than to look up.
        let is_brief = threats.as_ref().is_some_and(Threats::are_forced);
        if depth == 0 && !is_brief {
            return Ok(self.guess());
        }

        let hands_key =
            hand_key(self.hands[mover]) ^ mix(hand_key(self.hands[other]) ^ mover as u64);
        let key =
            self.laid ^ mix(hands_key ^ u64::from(turns_left.unwrap_or(0)) << 8 ^ idle as u64);
        let memo = if is_brief { None } else { self.memory.get(key) };
        if let Some(memo) = memo.filter(|memo| memo.settles(depth, goal)) {
            return Ok(memo.found);
        }

        let killer = hands_key as usize % KILLERS;
        let hunches = [memo.map_or(Play::NONE, |memo| memo.found.best), self.killers[killer]];
        let found = Found::proven(value, way_out, Zone::NOWHERE);
        let mut node = Node { depth: depth.max(1), goal, threats, found };
        self.try_all(&mut node, hunches)?;

        let (found, is_floor) = (node.found, node.found.value >= goal);
        if is_floor {
            self.killers[killer] = found.best;
        }
        if !is_brief {
            self.memory.put(Memo { key, found, is_floor, depth });
        }
        Ok(found)
    }

    fn guess(&self) -> Found {
        let other = 1 - self.table.tally().to_move;
        let outlook = self.judge.outlook(&self.table, other, self.hands[other]);
        let value = (POINT / 2 - outlook).div_euclid(POINT).clamp(-MOST_GUESSED, MOST_GUESSED);
        Found { value, is_proven: false, best: Play::NONE, zone: Zone::EVERYWHERE }
    }

    /// Tries the moves of a node until one reaches its goal. `hunches` need not be legal.
    #[inline(always)]
    fn try_all(&mut self, node: &mut Node, hunches: [Play; 2]) -> Result<(), Stopped> {
        let rack = self.rack(self.table.tally().to_move);
        let mut tried = [Play::NONE; 2];
        for (index, hunch) in hunches.into_iter().enumerate() {
            if hunch != Play::NONE
                && let Some(play) = generate::rescored(self.table.board(), rack, hunch)
                && !tried.contains(&play)
            {
                tried[index] = play;
                if self.try_one(node, play)? {
                    return Ok(());
                }
            }
        }

        let (board, start, mut witness) = (self.table.board(), self.plays.len(), Play::NONE);
        generate::anchored::<true>(
            board,
            rack,
            #[inline(always)]
            |_, play| {
                witness = if witness == Play::NONE { play } else { witness };
                // One that goes out is worth more than its ceiling, but the best of those is known.
                if let Some(threats) = &node.threats
                    && let Some(ceiling) = threats.ceiling(board, play)
                    && ceiling.value < node.goal
                {
                    node.found.include(ceiling);
                } else {
                    self.plays.push((0, play));
                }
            },
        );
        if witness == Play::NONE {
            node.found = self.try_move(Move::Pass, node.depth, node.goal)?;
            // More tiles could give the winning side a play, which it would have to make.
            if node.found.value >= node.goal {
                node.found.zone = Zone::EVERYWHERE;
            }
            return Ok(());
        }
        // The losing side must keep a play, for a pass might serve it better.
        node.found.zone = node.found.zone | Zone::of(board, witness);
        let result = self.try_listed(node, start, tried);
        self.plays.truncate(start);
        result
    }

    /// Tries the plays from `start` on.
    #[inline(always)]
    fn try_listed(
        &mut self,
        node: &mut Node,
        start: usize,
        tried: [Play; 2],
    ) -> Result<(), Stopped> {
        let (hand, listed) = (self.hands[self.table.tally().to_move], start..self.plays.len());
        if listed.is_empty() {
            return Ok(());
        }
        order::sort(&mut self.plays[start..], self.table.board(), hand);
        let may_discard = listed.len() >= WORTH_DISCARDING && node.depth > TO_THE_END / 2;
        let mut discards = Discards::new();
        for index in listed {
            let play = self.plays[index].1;
            if tried.contains(&play) {
                continue;
            }
            // The first play often wins, and then no refutation is wanted.
            if may_discard && index > start && stands_apart(play.kinds(), hand) {
                let found = self.try_discard(node, play, &mut discards)?;
                if found.value < node.goal && !found.zone.meets(play) {
                    node.found.include(found);
                    continue;
                }
            }
            if self.try_one(node, play)? {
                break;
            }
        }
        Ok(())
    }

    /// What comes of discarding the tiles of a play, for its points.
    #[inline(always)]
    fn try_discard(
        &mut self,
        node: &Node,
        play: Play,
        known: &mut Discards,
    ) -> Result<Found, Stopped> {
        let (kinds, depth, goal) =
            (play.kinds(), node.depth - 1, play.score() as i32 - node.goal + 1);
        if let Some(memo) =
            known.iter().find(|memo| memo.key == kinds.0 && memo.settles(depth, goal))
        {
            return Ok(memo.found.after(play));
        }
        let (tally, hands) = (*self.table.tally(), self.hands);
        self.hands[tally.to_move].remove_each(kinds);
        self.table.discard(kinds.len());
        let reply = self.search(depth, goal);
        self.table.rewind(tally);
        self.hands = hands;

        let found = reply?;
        known.retain(|memo| memo.key != kinds.0);
        known.push(Memo { key: kinds.0, found, is_floor: found.value >= goal, depth });
        Ok(found.after(play))
    }

    /// Whether a play reaches the node's goal.
    #[inline(always)]
    fn try_one(&mut self, node: &mut Node, play: Play) -> Result<bool, Stopped> {
        let found = if let Some(threats) = &node.threats
            && let Some(ceiling) = threats.ceiling(self.table.board(), play)
            && (ceiling.value < node.goal || threats.answer(play))
        {
            ceiling
        } else {
            self.try_move(Move::Play(play), node.depth, node.goal)?
        };
        if found.value >= node.goal {
            node.found = Found { zone: found.zone | Zone::of(self.table.board(), play), ..found };
        } else {
            node.found.include(found);
        }
        Ok(found.value >= node.goal)
    }

    #[inline(always)]
    fn rack(&self, seat: usize) -> Rack {
        self.table.rack_of(seat, self.hands[seat])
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

/// Whether laying `kinds` leaves tiles in `hand`, none of which could share a line with them.
#[inline(always)]
fn stands_apart(kinds: TileSet, mut hand: Tiles) -> bool {
    hand.remove_each(kinds);
    !hand.is_empty() && kinds.into_iter().all(|tile| !tile.partners().meets(hand.kinds()))
}

#[inline(always)]
fn hand_key(hand: Tiles) -> u64 {
    let [one, two, three] = hand.layers();
    mix(one.0 ^ mix(two.0 ^ three.0 << 28))
}
