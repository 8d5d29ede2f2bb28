//! Monte Carlo tree search with MCTS-Solver, in which a network takes the place of playouts and
//! its policy steers the visits (PUCT). The network only estimates: a node is proven by minimax
//! alone, when the game ends there, one reply wins or every reply is proven.

use std::{cmp::Reverse, ops::Range};

use super::{
    bitboard::{Bitboard, Move},
    network::{Activation, MOVES, Network},
    parameters::Parameters,
};
use crate::engine::{
    Cell, Random, Value,
    analysis::{RatedMove, proven_value},
    limit::{Budget, OutOfBudget},
    search::math::{exp, sigmoid},
};

/// The tree stops growing at 40 MB, and visits then end at its leaves. Keeping a part of it
/// for the next move takes up to as much again.
const MAX_NODES: usize = 2_000_000;

/// A visit takes about as long as this many nodes of the other searches.
const NODES_PER_VISIT: u8 = 2;
/// Up to this much is added to each estimate at random, which varies the play.
const NOISE: f32 = 0.01;
/// This much of a node's priors is spread evenly, so that every move is tried in time.
const EVEN_PRIOR: f32 = 0.03;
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
    /// The policy's share for this move, in units of `1 / u16::MAX`.
    prior: u16,
    visits: u32,
    /// The mean result, from 0 for a loss to 1 for a win.
    mean: f32,
}

impl Node {
    /// A new node for `mv`, which leads to `next`.
    fn leaf(mv: Move, next: &Bitboard) -> Self {
        let proven = match next.winner() {
            Some(_) => Some(Value::Win { plies: 1 }),
            None if next.is_over() => Some(Value::Draw),
            None if next.can_win_now() => Some(Value::Loss { plies: 2 }),
            None => None,
        };
        Self { mv, proven, mean: DRAW, ..Self::default() }
    }

    fn record(&mut self, result: f32) {
        self.visits = self.visits.saturating_add(1);
        self.mean += (result - self.mean) / self.visits as f32;
    }

    fn child_ids(&self) -> Range<usize> {
        let first = self.first_child as usize;
        first..first + usize::from(self.child_count)
    }
}

pub struct Tree {
    root: Bitboard,
    nodes: Vec<Node>,
    network: Network,
    parameters: Parameters,
    random: Random,
}

impl Tree {
    pub fn new(root: Bitboard, network: Network, parameters: Parameters, random: Random) -> Self {
        let activation = network.activation(&root);
        let mut tree = Self { root, nodes: Vec::new(), network, parameters, random };
        let mean = tree.estimate(&activation);
        tree.nodes.push(Node { visits: 1, mean, ..Node::default() });
        tree.expand(ROOT, &root, &activation);
        tree
    }

    /// Leaves out some of the moves of a new tree.
    pub fn retain_moves(&mut self, keep: impl Fn(Cell) -> bool) {
        let mut children = self.nodes.split_off(ROOT + 1);
        children.retain(|child| keep(child.mv.cell()));
        self.nodes[ROOT].child_count = children.len() as u8;
        self.nodes.extend(children);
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
        Some(Self { root, nodes, ..self })
    }

    fn child(&self, id: usize, cell: Cell) -> Option<usize> {
        self.nodes[id].child_ids().find(|&child| self.nodes[child].mv.cell() == cell)
    }

    pub fn mean(&self, cell: Cell) -> Option<f32> {
        let node = self.nodes[self.child(ROOT, cell)?];
        (node.visits > 0).then_some(node.mean)
    }

    #[cfg(test)]
    pub fn visits(&self, cell: Cell) -> Option<u32> {
        Some(self.nodes[self.child(ROOT, cell)?].visits)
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
        while !done(self) && pay_for_visit(budget).is_ok() {
            if self.descend(ROOT, self.root).is_none() {
                return;
            }
        }
    }

    /// Spends the budget on the `count` unproven moves that have been visited most, always on the
    /// least visited of them. Returns those of them whose results can be compared.
    pub fn grow_alike(&mut self, count: usize, budget: &mut Budget) -> Vec<Cell> {
        let mut ids: Vec<usize> = self.nodes[ROOT].child_ids().collect();
        ids.sort_by_key(|&id| Reverse((self.nodes[id].visits, self.nodes[id].prior)));
        loop {
            // A move that gets proven gives its place to the next.
            ids.retain(|&id| self.nodes[id].proven.is_none());
            let leaders = &ids[..count.min(ids.len())];
            match leaders.iter().min_by_key(|&&id| self.nodes[id].visits) {
                Some(&id) if !self.is_proven() && pay_for_visit(budget).is_ok() => {
                    self.visit_child(ROOT, id, self.root)
                }
                _ => return self.well_visited(leaders),
            };
        }
    }

    /// The moves among `ids` with over a tenth of the visits of the most visited. One that has
    /// only just become a leader may have next to none.
    fn well_visited(&self, ids: &[usize]) -> Vec<Cell> {
        let nodes = ids.iter().map(|&id| self.nodes[id]);
        let most = nodes.clone().map(|node| node.visits).max().unwrap_or(0);
        nodes.filter(|node| node.visits > most / 10).map(|node| node.mv.cell()).collect()
    }

    /// Every move, the most promising first. Those that were searched `alike` go by their results,
    /// and the rest by their visits.
    pub fn rated_moves(&self, alike: &[Cell]) -> Vec<RatedMove> {
        let mut moves = self.children(ROOT).to_vec();
        moves.sort_by_key(|node| Reverse((node.visits, node.prior)));
        let result =
            |node: &Node| if alike.contains(&node.mv.cell()) { node.mean } else { f32::MIN };
        moves.sort_by(|first, second| result(second).total_cmp(&result(first)));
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

    /// Visits node `id`, and returns the result for the side that moved there.
    fn visit(&mut self, id: usize, state: Bitboard) -> f32 {
        let node = self.nodes[id];
        // Half of all nodes are visited only once, so a node gets its children at its second visit.
        if node.child_count == 0 && node.visits > 0 && self.nodes.len() < MAX_NODES {
            self.expand(id, &state, &self.network.activation(&state));
        }
        let reply_result =
            if self.nodes[id].proven.is_some() { None } else { self.descend(id, state) };
        let result = if let Some(value) = self.nodes[id].proven {
            value.chance() as f32
        } else if let Some(reply_result) = reply_result {
            1.0 - reply_result
        } else {
            self.estimate(&self.network.activation(&state))
        };
        self.nodes[id].record(result);
        result
    }

    /// The network's result for the side that has just moved.
    fn estimate(&mut self, activation: &Activation) -> f32 {
        let noise = NOISE * (self.random.below(1001) as f32 / 1000.0 - 0.5);
        sigmoid(-f64::from(self.network.value(activation))) as f32 + noise
    }

    /// Visits one unproven child, if there is any, and returns the result for the side to move.
    fn descend(&mut self, id: usize, state: Bitboard) -> Option<f32> {
        let child = self.select(id)?;
        Some(self.visit_child(id, child, state))
    }

    fn visit_child(&mut self, id: usize, child: usize, state: Bitboard) -> f32 {
        let result = self.visit(child, state.after(self.nodes[child].mv));
        // `visit` counts the visits of every other node, but is never called on the root.
        if id == ROOT {
            self.nodes[ROOT].record(1.0 - result);
        }
        if self.nodes[child].proven.is_some() {
            self.propagate_proof(id);
        }
        // Proven moves are never visited again, so the option of a proven draw is counted here.
        let prefers_draw = self.nodes[child].mean < DRAW
            && self.children(id).iter().any(|node| node.proven == Some(Value::Draw));
        if prefers_draw { DRAW } else { result }
    }

    /// The unproven child with the highest upper confidence bound (UCB).
    fn select(&self, id: usize) -> Option<usize> {
        let parent = &self.nodes[id];
        let hundredths = |number: i32| number as f32 / 100.0;
        let per_prior = hundredths(self.parameters.exploration) / f32::from(u16::MAX);
        let exploration = per_prior * (parent.visits as f32).sqrt();
        let untried_mean = 1.0 - parent.mean - hundredths(self.parameters.first_play_reduction);
        let mut best_child = None;
        let mut best_ucb = f32::MIN;
        for child in self.nodes[id].child_ids() {
            let node = &self.nodes[child];
            if node.proven.is_some() {
                continue;
            }
            let mean = if node.visits == 0 { untried_mean } else { node.mean };
            let ucb = mean + exploration * f32::from(node.prior) / (1.0 + node.visits as f32);
            if ucb > best_ucb {
                best_child = Some(child);
                best_ucb = ucb;
            }
        }
        best_child
    }

    fn expand(&mut self, id: usize, state: &Bitboard, activation: &Activation) {
        let first = self.nodes.len();
        self.nodes.extend(state.moves().map(|mv| Node::leaf(mv, &state.after(mv))));
        self.nodes[id].first_child = first as u32;
        self.nodes[id].child_count = (self.nodes.len() - first) as u8;
        self.propagate_proof(id);

        // The priors are the softmax of the policy.
        let children = &mut self.nodes[first..];
        let sharpness = f64::from(self.parameters.policy_sharpness) / 100.0;
        let mut odds = [0.0; MOVES];
        let odds = &mut odds[..children.len()];
        for (odds, child) in odds.iter_mut().zip(&*children) {
            *odds = exp(sharpness * f64::from(self.network.policy(activation, child.mv))) as f32;
        }
        let per_odds = (1.0 - EVEN_PRIOR) / odds.iter().sum::<f32>();
        let even_share = EVEN_PRIOR / odds.len() as f32;
        for (child, odds) in children.iter_mut().zip(odds) {
            child.prior = ((*odds * per_odds + even_share) * f32::from(u16::MAX)) as u16;
        }
    }

    /// Marks node `id` as proven if one reply wins or every reply is proven.
    fn propagate_proof(&mut self, id: usize) {
        let value = proven_value(self.children(id).iter().map(|reply| reply.proven));
        self.nodes[id].proven = value.map(Value::for_previous_mover);
    }
}

fn pay_for_visit(budget: &mut Budget) -> Result<(), OutOfBudget> {
    (0..NODES_PER_VISIT).try_for_each(|_| budget.tick())
}
