//! Retrograde analysis: solves a small game exactly, working backwards from its endings. Every
//! reachable position is visited, so a value needs no other proof.
//!
//! It explores through [`Position`], so it needs no copy of any game's rules.

use std::{
    collections::{HashMap, VecDeque},
    ops::Range,
};

use crate::engine::{Cell, Outcome, Position, Rules, Value};

/// How far ahead traps are weighed: the whole of a game that fills its board.
const TRAP_HORIZON: u8 = 9;

/// The chance of a win, in a unit that every number of replies divides exactly.
type Chance = u64;
const CERTAIN: Chance = 2520_u64.pow(5);

pub struct SolvedMove {
    pub cell: Cell,
    pub value: Value,
    /// How likely a win is if the opponent now plays at random and we never give anything away.
    pub win_chance: Chance,
}

struct Node {
    edges: Range<u32>,
    /// For the player to move. What is never proven to end is a draw.
    value: Value,
}

pub struct Solution {
    ids: HashMap<u32, u32>,
    nodes: Vec<Node>,
    edges: Vec<(Cell, u32)>,
}

impl Solution {
    pub fn of(rules: Rules) -> Self {
        let mut solution = Self { ids: HashMap::new(), nodes: Vec::new(), edges: Vec::new() };
        solution.explore(Position::new(rules));
        solution.work_backwards();
        solution
    }

    /// Every legal move in `position`, in reading order.
    pub fn moves(&self, position: &Position) -> Vec<SolvedMove> {
        let mut cache = HashMap::new();
        let edges = self.ids.get(&position.key()).map_or(&[][..], |&id| self.edges_of(id));
        let solve = |&(cell, next): &(Cell, u32)| SolvedMove {
            cell,
            value: self.value_of_move_to(next),
            win_chance: self.chance_on_opponents_turn(next, TRAP_HORIZON - 1, &mut cache),
        };
        edges.iter().map(solve).collect()
    }

    /// The quickest win, or else a draw, or else the slowest loss.
    pub fn best_move(&self, position: &Position) -> Option<Cell> {
        let edges = self.edges_of(*self.ids.get(&position.key())?).iter();
        edges.rev().max_by_key(|&&(_, next)| self.value_of_move_to(next)).map(|&(cell, _)| cell)
    }

    /// Goes breadth first, so that no position is reached by a line that repeats itself.
    fn explore(&mut self, start: Position) {
        self.ids.insert(start.key(), 0);
        let mut queue = VecDeque::from([start]);
        while let Some(position) = queue.pop_front() {
            let first_edge = self.edges.len() as u32;
            let legal = position.cells().filter(|&cell| position.check(cell).is_ok());
            for (cell, next) in legal.filter_map(|cell| Some((cell, position.after(cell)?))) {
                let fresh_id = self.ids.len() as u32;
                let id = *self.ids.entry(next.key()).or_insert(fresh_id);
                if id == fresh_id {
                    queue.push_back(next);
                }
                self.edges.push((cell, id));
            }
            let value = match position.outcome() {
                Some(Outcome::Win(mark)) if mark == position.to_move() => Value::Win { plies: 0 },
                Some(Outcome::Win(_)) => Value::Loss { plies: 0 },
                _ => Value::Draw,
            };
            self.nodes.push(Node { edges: first_edge..self.edges.len() as u32, value });
        }
    }

    /// Each pass settles the positions that end in exactly one more ply than the last pass's.
    fn work_backwards(&mut self) {
        let mut unsettled: Vec<u32> = (0..self.nodes.len() as u32).collect();
        for plies in 1.. {
            let before = unsettled.len();
            unsettled.retain(|&id| match self.best_value(id) {
                Some(value) if value.plies() != Some(plies) => true,
                Some(value) => {
                    self.nodes[id as usize].value = value;
                    false
                }
                None => false,
            });
            if unsettled.len() == before {
                break;
            }
        }
    }

    fn edges_of(&self, id: u32) -> &[(Cell, u32)] {
        let Range { start, end } = self.nodes[id as usize].edges;
        &self.edges[start as usize..end as usize]
    }

    fn value_of_move_to(&self, id: u32) -> Value {
        self.nodes[id as usize].value.for_previous_mover()
    }

    fn best_value(&self, id: u32) -> Option<Value> {
        self.edges_of(id).iter().map(|&(_, next)| self.value_of_move_to(next)).max()
    }

    /// Our chances with the opponent to move at node `id`, and `plies` more to look at.
    fn chance_on_opponents_turn(&self, id: u32, plies: u8, cache: &mut ChanceCache) -> Chance {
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
        let each = replies.iter().map(|&(_, next)| self.chance_on_own_turn(next, plies - 1, cache));
        let chance = each.sum::<Chance>() / replies.len() as Chance;
        cache.insert((id, plies), chance);
        chance
    }

    fn chance_on_own_turn(&self, id: u32, plies: u8, cache: &mut ChanceCache) -> Chance {
        let value = self.nodes[id as usize].value;
        if value > Value::Draw {
            return CERTAIN;
        }
        (self.edges_of(id).iter())
            .filter(|&&(_, next)| self.value_of_move_to(next) == value)
            .map(|&(_, next)| self.chance_on_opponents_turn(next, plies.saturating_sub(1), cache))
            .max()
            .unwrap_or(0)
    }
}

type ChanceCache = HashMap<(u32, u8), Chance>;
