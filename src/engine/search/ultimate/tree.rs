//! Monte Carlo tree search (UCT) with MCTS-Solver. Playouts only estimate: a node is proven by
//! minimax alone, when the game ends there, one reply wins or every reply is proven.

use std::{cmp::Reverse, ops::Range};

use super::{
    bitboard::{Bitboard, Move},
    estimate::estimate,
};
use crate::engine::{
    Cell, Random, Value,
    analysis::RatedMove,
    limit::{Budget, OutOfBudget},
    search::math::ln,
};

/// The tree stops growing at 40 MB, and playouts then go on from its leaves. Keeping a part of it
/// for the next move takes up to as much again.
const MAX_NODES: usize = 2_000_000;

/// How strongly seldom-tried moves are favoured.
const EXPLORATION: f32 = 0.5;
/// A new move starts with its estimate, which counts as this many playouts.
const PRIOR_VISITS: u32 = 20;
/// A playout takes about as long as this many nodes of the other searches.
const NODES_PER_PLAYOUT: u8 = 2;
const DRAW: f32 = 0.5;

/// A move, with everything seen from the side that played it.
#[derive(Clone, Copy, Default)]
struct Node {
    mv: Move,
    proven: Option<Value>,
    first_child: u32,
    child_count: u8,
    visits: u32,
    /// The mean result, from 0 for a loss to 1 for a win.
    mean: f32,
}

impl Node {
    fn child_ids(&self) -> Range<usize> {
        let first = self.first_child as usize;
        first..first + usize::from(self.child_count)
    }
}

pub struct Tree {
    root: Bitboard,
    nodes: Vec<Node>,
    random: Random,
}

impl Tree {
    pub fn new(root: Bitboard, random: Random) -> Self {
        let nodes = vec![Node { visits: PRIOR_VISITS, ..Node::default() }];
        let mut tree = Self { root, nodes, random };
        tree.expand(0, &root);
        tree.propagate_proof(0);
        tree
    }

    /// The part of the tree that lies after `moves`, if the search has been there.
    pub fn subtree(self, moves: &[Cell]) -> Option<Self> {
        let (mut id, mut root) = (0, self.root);
        for &cell in moves {
            id = self.child(id, cell)?;
            root.play(self.nodes[id].mv);
        }
        // Breadth first, so that each node's children stay side by side.
        let mut nodes = vec![Some(self.nodes[id]).filter(|node| node.child_count > 0)?];
        let mut next = 0;
        while let Some(node) = nodes.get(next) {
            let children = node.child_ids();
            nodes[next].first_child = nodes.len() as u32;
            nodes.extend_from_slice(&self.nodes[children]);
            next += 1;
        }
        Some(Self { root, nodes, random: self.random })
    }

    /// The tree of `root`, from which `cell` leads to this one. None if it has little room left.
    pub fn with_parent(mut self, root: Bitboard, cell: Cell) -> Option<Self> {
        if self.nodes.len() > MAX_NODES / 2 {
            return None;
        }
        let Node { proven, first_child, child_count, .. } = self.nodes[0];
        self.nodes[0] = Node { visits: PRIOR_VISITS, ..Node::default() };
        self.root = root;
        self.expand(0, &root);
        // Its visits start again, or they would rank `cell` first whatever it is worth.
        let id = self.child(0, cell)?;
        self.nodes[id] = Node { proven, first_child, child_count, ..self.nodes[id] };
        self.propagate_proof(0);
        Some(self)
    }

    fn child(&self, id: usize, cell: Cell) -> Option<usize> {
        self.nodes[id].child_ids().find(|&child| self.nodes[child].mv.cell() == cell)
    }

    /// The mean result of playing `cell`.
    pub fn mean(&self, cell: Cell) -> Option<f32> {
        self.child(0, cell).map(|id| self.nodes[id].mean)
    }

    /// The expected play after `first`: proven results first, and else the most visited move.
    pub fn line(&self, first: Cell) -> Vec<Cell> {
        let (mut line, mut state, mut next) = (Vec::new(), self.root, self.child(0, first));
        while let Some(node) = next.map(|id| self.nodes[id]) {
            line.push(node.mv.cell());
            state.play(node.mv);
            let rank = |&id: &usize| {
                let reply = self.nodes[id];
                (reply.proven.unwrap_or(Value::Draw), reply.visits)
            };
            next = node.child_ids().max_by_key(rank);
        }
        // A move that allows a win at once is proven without being expanded.
        line.extend(state.moves().find(|&mv| state.after(mv).winner().is_some()).map(Move::cell));
        line
    }

    pub fn is_proven(&self) -> bool {
        self.nodes[0].proven.is_some()
    }

    /// Whether more thought could no longer change the move.
    pub fn choice_is_clear(&self) -> bool {
        let is_lost = |node: &&Node| node.proven.is_some_and(|value| value < Value::Draw);
        self.is_proven() || self.children(0).iter().filter(|node| !is_lost(node)).nth(1).is_none()
    }

    /// Searches until `done`, until every move is proven or until the budget runs out.
    pub fn grow_until(&mut self, budget: &mut Budget, done: impl Fn(&Self) -> bool) {
        let mut pay = || (0..NODES_PER_PLAYOUT).try_for_each(|_| budget.tick());
        while !done(self) && pay() != Err(OutOfBudget) && self.descend(0, self.root).is_some() {}
    }

    /// Every move, the most promising first.
    pub fn rated_moves(&self) -> Vec<RatedMove> {
        let mut moves = self.children(0).to_vec();
        moves.sort_by_key(|node| Reverse(node.visits));
        let favourite = moves.iter().find(|node| node.proven.is_none());
        if favourite.is_some_and(|node| node.mean < DRAW) {
            moves.sort_by_key(|node| node.proven != Some(Value::Draw));
        } else {
            moves.sort_by_key(|node| node.proven.is_some());
        }
        moves.iter().map(|node| (node.mv.cell(), node.proven)).collect()
    }

    fn children(&self, id: usize) -> &[Node] {
        &self.nodes[self.nodes[id].child_ids()]
    }

    /// Runs one playout through node `id` and returns its result for the side that moved there.
    fn visit(&mut self, id: usize, state: Bitboard) -> f32 {
        let node = self.nodes[id];
        if node.child_count == 0 && node.visits > PRIOR_VISITS && self.nodes.len() < MAX_NODES {
            self.expand(id, &state);
            self.propagate_proof(id);
        }
        let sample = self.descend(id, state).map(|reply| 1.0 - reply);
        let result = match (self.nodes[id].proven, sample) {
            (Some(value), _) => DRAW + DRAW * f32::from(value.sign() as i8),
            (None, Some(sample)) => sample,
            (None, None) => match state.play_out(&mut self.random) {
                Some(winner) => f32::from(winner != state.to_move()),
                None => DRAW,
            },
        };
        let node = &mut self.nodes[id];
        node.mean += (result - node.mean) / node.visits.saturating_add(1) as f32;
        node.visits = node.visits.saturating_add(1);
        result
    }

    /// Visits the unproven child with the best UCB, if any, and returns the result for its mover.
    fn descend(&mut self, id: usize, state: Bitboard) -> Option<f32> {
        let child = self.select(id)?;
        let result = self.visit(child, state.after(self.nodes[child].mv));
        if id == 0 {
            self.nodes[0].visits = self.nodes[0].visits.saturating_add(1);
        }
        if self.nodes[child].proven.is_some() {
            self.propagate_proof(id);
        }
        // Proven moves are never visited again, so a draw in hand must be counted here.
        let prefers_draw = self.nodes[child].mean < DRAW
            && self.children(id).iter().any(|node| node.proven == Some(Value::Draw));
        Some(if prefers_draw { DRAW } else { result })
    }

    fn select(&self, id: usize) -> Option<usize> {
        let exploration = EXPLORATION * (ln(self.nodes[id].visits) as f32).sqrt();
        let mut best = (f32::MIN, None);
        for child in self.nodes[id].child_ids() {
            let node = &self.nodes[child];
            if node.proven.is_some() {
                continue;
            }
            let ucb = node.mean + exploration / (node.visits as f32).sqrt();
            if ucb > best.0 {
                best = (ucb, Some(child));
            }
        }
        best.1
    }

    fn expand(&mut self, id: usize, state: &Bitboard) {
        let first = self.nodes.len();
        self.nodes.extend(state.moves().map(|mv| {
            let next = state.after(mv);
            let proven = match next.winner() {
                Some(_) => Some(Value::Win { plies: 1 }),
                None if next.is_over() => Some(Value::Draw),
                None => next.can_win_now().then_some(Value::Loss { plies: 2 }),
            };
            Node {
                mv,
                proven,
                visits: PRIOR_VISITS,
                mean: 1.0 - estimate(&next),
                ..Node::default()
            }
        }));
        self.nodes[id].first_child = first as u32;
        self.nodes[id].child_count = (self.nodes.len() - first) as u8;
    }

    /// Marks node `id` as proven if one reply wins or every reply is proven.
    fn propagate_proof(&mut self, id: usize) {
        let replies = self.children(id);
        let all_proven = replies.iter().all(|node| node.proven.is_some());
        let best = replies.iter().filter_map(|node| node.proven).max();
        self.nodes[id].proven =
            best.filter(|&best| all_proven || best > Value::Draw).map(Value::for_previous_mover);
    }
}
