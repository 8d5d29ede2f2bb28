//! Retrograde analysis: solves a small game exactly, working backwards from its endings. Every
//! reachable position is visited, so a value needs no other proof.
//!
//! It explores through [`Position`], so it needs no copy of any game's rules.

use std::{
    cmp::Reverse,
    collections::{HashMap, VecDeque},
    ops::Range,
};

use crate::engine::{Cell, Position, Rules, Value};

/// How many plies ahead `win_chance` looks: the whole of a game that fills its board.
const CHANCE_HORIZON: u8 = 9;

/// The chance of a win, as a fraction of [`CERTAIN`]. Integers keep equal chances exactly equal.
type Chance = u64;
/// Every number of replies from 1 to 9 divides 2520, and a line is averaged at most five times.
const CERTAIN: Chance = 2520_u64.pow(5);

/// An index into `Solution::nodes`.
type NodeId = u32;
/// Chances by node, and by the plies left to look at.
type ChanceCache = HashMap<(NodeId, u8), Chance>;

pub struct SolvedMove {
    pub cell: Cell,
    pub value: Value,
    /// How likely a win is if the opponent plays at random and we play only best moves.
    pub win_chance: Chance,
}

/// A position.
struct Node {
    /// Where its moves are in `Solution::edges`.
    edges: Range<u32>,
    /// For the player to move. A position that is never proven won or lost is a draw.
    value: Value,
}

/// A move, and the position that it leads to.
struct Edge {
    cell: Cell,
    to: NodeId,
}

/// The graph of a whole game, with the value of every position.
pub struct Solution {
    ids_by_key: HashMap<u32, NodeId>,
    nodes: Vec<Node>,
    edges: Vec<Edge>,
}

impl Solution {
    pub fn of(rules: Rules) -> Self {
        let mut solution =
            Self { ids_by_key: HashMap::new(), nodes: Vec::new(), edges: Vec::new() };
        solution.explore(Position::new(rules));
        solution.work_backwards();
        solution
    }

    /// Every legal move in `position`, in reading order.
    pub fn moves(&self, position: &Position) -> Vec<SolvedMove> {
        let Some(&id) = self.ids_by_key.get(&position.key()) else { return Vec::new() };
        let mut cache = ChanceCache::new();
        let solve = |edge: &Edge| SolvedMove {
            cell: edge.cell,
            value: self.value_of_move_to(edge.to),
            win_chance: self.chance_on_opponents_turn(edge.to, CHANCE_HORIZON - 1, &mut cache),
        };
        self.edges_of(id).iter().map(solve).collect()
    }

    /// The quickest win, or else a draw, or else the slowest loss. The first such in reading order.
    pub fn best_move(&self, position: &Position) -> Option<Cell> {
        let &id = self.ids_by_key.get(&position.key())?;
        let best =
            self.edges_of(id).iter().min_by_key(|edge| Reverse(self.value_of_move_to(edge.to)))?;
        Some(best.cell)
    }

    /// Builds the graph breadth first, so that no position is reached by a line with a repetition.
    fn explore(&mut self, start: Position) {
        self.ids_by_key.insert(start.key(), 0);
        let mut queue = VecDeque::from([start]);
        while let Some(position) = queue.pop_front() {
            let first_edge = self.edges.len() as u32;
            // Checking first saves copying the position for an illegal move.
            for cell in position.cells().filter(|&cell| position.check(cell).is_ok()) {
                let Some(next) = position.after(cell) else { continue };
                let unused_id = self.ids_by_key.len() as NodeId;
                let id = *self.ids_by_key.entry(next.key()).or_insert(unused_id);
                if id == unused_id {
                    queue.push_back(next);
                }
                self.edges.push(Edge { cell, to: id });
            }
            let value = Value::of_ending(&position);
            self.nodes.push(Node { edges: first_edge..self.edges.len() as u32, value });
        }
    }

    /// Settles the positions that are won or lost in one ply, then in two, until a pass finds none.
    fn work_backwards(&mut self) {
        let mut unsettled: Vec<NodeId> = (0..self.nodes.len() as NodeId).collect();
        for plies in 1.. {
            let count_before = unsettled.len();
            unsettled.retain(|&id| {
                // A finished game has no moves, and has its value already.
                let Some(value) = self.best_value(id) else { return false };
                let is_settled = value.plies() == Some(plies);
                if is_settled {
                    self.nodes[id as usize].value = value;
                }
                !is_settled
            });
            if unsettled.len() == count_before {
                break;
            }
        }
    }

    fn edges_of(&self, id: NodeId) -> &[Edge] {
        let Range { start, end } = self.nodes[id as usize].edges;
        &self.edges[start as usize..end as usize]
    }

    fn value_of_move_to(&self, id: NodeId) -> Value {
        self.nodes[id as usize].value.for_previous_mover()
    }

    fn best_value(&self, id: NodeId) -> Option<Value> {
        self.edges_of(id).iter().map(|edge| self.value_of_move_to(edge.to)).max()
    }

    /// Our chance of a win, averaged over the opponent's moves at node `id`, looking `plies` ahead.
    fn chance_on_opponents_turn(&self, id: NodeId, plies: u8, cache: &mut ChanceCache) -> Chance {
        let replies = self.edges_of(id);
        if self.value_of_move_to(id) > Value::Draw {
            return CERTAIN;
        }
        if replies.is_empty() || plies == 0 {
            return 0;
        }
        if let Some(&chance) = cache.get(&(id, plies)) {
            return chance;
        }
        let chances = replies.iter().map(|edge| self.chance_on_own_turn(edge.to, plies - 1, cache));
        let chance = chances.sum::<Chance>() / replies.len() as Chance;
        cache.insert((id, plies), chance);
        chance
    }

    /// Our highest chance of a win, among the moves that keep the value of node `id`.
    fn chance_on_own_turn(&self, id: NodeId, plies: u8, cache: &mut ChanceCache) -> Chance {
        let value = self.nodes[id as usize].value;
        if value > Value::Draw {
            return CERTAIN;
        }
        self.edges_of(id)
            .iter()
            .filter(|edge| self.value_of_move_to(edge.to) == value)
            .map(|edge| self.chance_on_opponents_turn(edge.to, plies.saturating_sub(1), cache))
            .max()
            .unwrap_or(0)
    }
}
