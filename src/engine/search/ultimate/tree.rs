//! Monte Carlo tree search (UCT) with MCTS-Solver. Playouts only estimate: a node is proven by
//! minimax alone, when the game ends there, one reply wins or every reply is proven.

use std::{cmp::Reverse, ops::Range};

use super::{
    bitboard::{Bitboard, Move},
    estimate::estimate,
};
use crate::engine::{
    Cell, Random, Value,
    analysis::{RatedMove, proven_value},
    limit::Budget,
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
/// A draw's result, between 0 for a loss and 1 for a win.
const DRAW: f32 = 0.5;
/// The root's index in `Tree::nodes`.
const ROOT: usize = 0;

/// A move. Its value and its results are for the side that played it.
#[derive(Clone, Copy, Default)]
struct Node {
    mv: Move,
    proven: Option<Value>,
    /// A node's children are side by side in `Tree::nodes`, from this index on.
    first_child: u32,
    child_count: u8,
    visits: u32,
    /// The mean result, from 0 for a loss to 1 for a win.
    mean: f32,
}

impl Node {
    fn root() -> Self {
        Self { visits: PRIOR_VISITS, ..Self::default() }
    }

    /// A new node for `mv`, which leads to `next`.
    fn leaf(mv: Move, next: &Bitboard) -> Self {
        let proven = match next.winner() {
            Some(_) => Some(Value::Win { plies: 1 }),
            None if next.is_over() => Some(Value::Draw),
            None if next.can_win_now() => Some(Value::Loss { plies: 2 }),
            None => None,
        };
        Self { mv, proven, visits: PRIOR_VISITS, mean: 1.0 - estimate(next), ..Self::default() }
    }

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
        let mut tree = Self { root, nodes: vec![Node::root()], random };
        tree.expand(ROOT, &root);
        tree.propagate_proof(ROOT);
        tree
    }

    /// The part of the tree that lies after `moves`, if the search has been there.
    pub fn subtree(self, moves: &[Cell]) -> Option<Self> {
        let mut id = ROOT;
        let mut root = self.root;
        for &cell in moves {
            id = self.child(id, cell)?;
            root.play(self.nodes[id].mv);
        }
        if self.nodes[id].child_count == 0 {
            return None;
        }
        // Copy breadth first, so that each node's children stay side by side.
        let mut nodes = vec![self.nodes[id]];
        let mut next = 0;
        while let Some(node) = nodes.get(next) {
            let children = node.child_ids();
            nodes[next].first_child = nodes.len() as u32;
            nodes.extend_from_slice(&self.nodes[children]);
            next += 1;
        }
        Some(Self { root, nodes, random: self.random })
    }

    /// Moves the root one ply back, to `parent`, from which `cell` leads to the present root.
    /// Gives up if the tree has little room left to grow.
    pub fn with_parent(mut self, parent: Bitboard, cell: Cell) -> Option<Self> {
        if self.nodes.len() > MAX_NODES / 2 {
            return None;
        }
        let Node { proven, first_child, child_count, .. } = self.nodes[ROOT];
        self.nodes[ROOT] = Node::root();
        self.root = parent;
        self.expand(ROOT, &parent);
        // The old root's visits are dropped, or they would rank `cell` first whatever it is worth.
        let id = self.child(ROOT, cell)?;
        self.nodes[id] = Node { proven, first_child, child_count, ..self.nodes[id] };
        self.propagate_proof(ROOT);
        Some(self)
    }

    fn child(&self, id: usize, cell: Cell) -> Option<usize> {
        self.nodes[id].child_ids().find(|&child| self.nodes[child].mv.cell() == cell)
    }

    pub fn mean(&self, cell: Cell) -> Option<f32> {
        self.child(ROOT, cell).map(|id| self.nodes[id].mean)
    }

    /// The expected play from `first` on. Each reply has the best proven value, with an unproven
    /// move counted as a draw, and then the most visits.
    pub fn line(&self, first: Cell) -> Vec<Cell> {
        let mut line = Vec::new();
        let mut state = self.root;
        let mut next = self.child(ROOT, first);
        while let Some(id) = next {
            let node = self.nodes[id];
            line.push(node.mv.cell());
            state.play(node.mv);
            let rank = |&id: &usize| {
                let reply = self.nodes[id];
                (reply.proven.unwrap_or(Value::Draw), reply.visits)
            };
            next = node.child_ids().max_by_key(rank);
        }
        // A move that allows a win at once is proven without being expanded.
        if let Some(win) = state.moves().find(|&mv| state.after(mv).winner().is_some()) {
            line.push(win.cell());
        }
        line
    }

    pub fn is_proven(&self) -> bool {
        self.nodes[ROOT].proven.is_some()
    }

    /// Whether more search could no longer change the move.
    pub fn choice_is_clear(&self) -> bool {
        let is_playable = |node: &&Node| node.proven.is_none_or(|value| value >= Value::Draw);
        let second_playable = self.children(ROOT).iter().filter(is_playable).nth(1);
        self.is_proven() || second_playable.is_none()
    }

    /// Searches until `done`, until every move is proven or until the budget runs out.
    pub fn grow_until(&mut self, budget: &mut Budget, done: impl Fn(&Self) -> bool) {
        while !done(self) {
            for _ in 0..NODES_PER_PLAYOUT {
                if budget.tick().is_err() {
                    return;
                }
            }
            if self.descend(ROOT, self.root).is_none() {
                return;
            }
        }
    }

    /// Every move, the most promising first.
    pub fn rated_moves(&self) -> Vec<RatedMove> {
        let mut moves = self.children(ROOT).to_vec();
        moves.sort_by_key(|node| Reverse(node.visits));
        let best_unproven = moves.iter().find(|node| node.proven.is_none());
        // Proven draws go first if the best unproven move looks worse. Otherwise unproven moves do.
        if best_unproven.is_some_and(|node| node.mean < DRAW) {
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
        let reply_result = self.descend(id, state);
        let result = if let Some(value) = self.nodes[id].proven {
            value.chance() as f32
        } else if let Some(reply_result) = reply_result {
            1.0 - reply_result
        } else {
            match state.play_out(&mut self.random) {
                Some(winner) => f32::from(winner != state.side_to_move()),
                None => DRAW,
            }
        };
        let node = &mut self.nodes[id];
        node.visits = node.visits.saturating_add(1);
        node.mean += (result - node.mean) / node.visits as f32;
        result
    }

    /// Visits one unproven child, if there is any, and returns the result for the side to move.
    fn descend(&mut self, id: usize, state: Bitboard) -> Option<f32> {
        let child = self.select(id)?;
        let result = self.visit(child, state.after(self.nodes[child].mv));
        // `visit` counts the visits of every other node, but is never called on the root.
        if id == ROOT {
            self.nodes[ROOT].visits = self.nodes[ROOT].visits.saturating_add(1);
        }
        if self.nodes[child].proven.is_some() {
            self.propagate_proof(id);
        }
        // Proven moves are never visited again, so the option of a proven draw is counted here.
        let prefers_draw = self.nodes[child].mean < DRAW
            && self.children(id).iter().any(|node| node.proven == Some(Value::Draw));
        Some(if prefers_draw { DRAW } else { result })
    }

    /// The unproven child with the highest upper confidence bound (UCB).
    fn select(&self, id: usize) -> Option<usize> {
        let exploration = EXPLORATION * (ln(self.nodes[id].visits) as f32).sqrt();
        let mut best_child = None;
        let mut best_ucb = f32::MIN;
        for child in self.nodes[id].child_ids() {
            let node = &self.nodes[child];
            if node.proven.is_some() {
                continue;
            }
            let ucb = node.mean + exploration / (node.visits as f32).sqrt();
            if ucb > best_ucb {
                best_child = Some(child);
                best_ucb = ucb;
            }
        }
        best_child
    }

    fn expand(&mut self, id: usize, state: &Bitboard) {
        let first = self.nodes.len();
        self.nodes.extend(state.moves().map(|mv| Node::leaf(mv, &state.after(mv))));
        self.nodes[id].first_child = first as u32;
        self.nodes[id].child_count = (self.nodes.len() - first) as u8;
    }

    /// Marks node `id` as proven if one reply wins or every reply is proven.
    fn propagate_proof(&mut self, id: usize) {
        let value = proven_value(self.children(id).iter().map(|reply| reply.proven));
        self.nodes[id].proven = value.map(Value::for_previous_mover);
    }
}
