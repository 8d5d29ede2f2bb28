//! Playing ultimate.

use super::{
    setup::Setup,
    sight::Sight,
    traits::{HARD_SEARCH_RATE, LEADERS, LINE_LENGTH, Strategy, top_scoring},
};
use crate::engine::{
    Analysis, Cell, Position, Random, Value,
    limit::{Budget, OutOfBudget},
    search::{
        Bitboard, Tree, WinWithin, logit, sigmoid,
        ultimate::{Parameters, network::Network},
        wins_within,
    },
    twins::Twins,
};

/// Hard's whole allowance: a few visits.
const HARD_NODES: u64 = 20;

/// Once the best move is proven, this many more nodes go into the other moves.
const NODES_AFTER_PROOF: u64 = 60_000;

pub struct MonteCarlo {
    setup: Setup,
    /// The last search's tree, and the moves that led to its root.
    previous: Option<(Vec<Cell>, Tree)>,
}

impl MonteCarlo {
    pub fn new(setup: Setup) -> Self {
        Self { setup, previous: None }
    }

    /// The tree for `position`: what can be reused of the previous one, or else a new one. Its
    /// root has one of each set of `twins`.
    fn tree(&mut self, position: &Position, twins: &Twins, random: Random) -> &mut Tree {
        let reused = if twins.exist() { None } else { self.reuse_tree(position) };
        let tree = reused.unwrap_or_else(|| {
            let network = Network::read(self.setup.ultimate_weights);
            let root = Bitboard::of(position);
            let mut tree = Tree::new(root, network, self.setup.ultimate, random);
            tree.retain_moves(|cell| twins.is_first(cell));
            tree
        });
        let (_, tree) = self.previous.insert((position.moves().to_vec(), tree));
        tree
    }

    fn reuse_tree(&mut self, position: &Position) -> Option<Tree> {
        let (previous_moves, tree) = self.previous.take()?;
        let played_since = position.moves().strip_prefix(previous_moves.as_slice())?;
        tree.subtree(played_since)
    }
}

impl Strategy for MonteCarlo {
    fn medium(&self, position: &Position) -> Vec<Cell> {
        // Medium sees a small board that either side can take, and nothing further off.
        let sight = Sight::for_win_in(2) + Sight::OPPOSING;
        self.by_eye(sight, position, Random::from_seed(0))
    }

    fn hard(&mut self, position: &Position, budget: &mut Budget, mut random: Random) -> Vec<Cell> {
        if !random.happens(HARD_SEARCH_RATE) {
            return self.medium(position);
        }
        budget.capped(HARD_NODES, |budget| Self::new(self.setup).expert(position, budget, random))
    }

    /// Taking a small board counts as two moves from a win, and giving one away as three.
    fn by_eye(&self, sight: Sight, position: &Position, _: Random) -> Vec<Cell> {
        let board = Bitboard::of(position);
        let mover = position.to_move();
        let sees_own = |moves| sight >= Sight::for_win_in(moves);
        let sees_opposing = |moves| sight >= Sight::for_win_in(moves) + Sight::OPPOSING;
        top_scoring(board.moves().map(|mv| {
            let next = board.after(mv);
            let wins = sees_own(1) && next.winner().is_some();
            let loses = sees_opposing(1) && next.can_win_now();
            let takes = sees_own(2) && board.would_take_board(mover, mv);
            let blocks = sees_opposing(2) && board.would_take_board(mover.other(), mv);
            let gives_board = sees_opposing(3)
                && next.moves().any(|reply| next.would_take_board(mover.other(), reply));
            (mv.cell(), (wins, !loses, takes, !gives_board, blocks))
        }))
    }

    fn search(
        &mut self,
        position: &Position,
        leaders: usize,
        budget: &mut Budget,
        random: Random,
    ) -> Analysis {
        let Parameters { choosing_share, confidence, .. } = self.setup.ultimate;
        let twins = Twins::in_position(position);
        let tree = self.tree(position, &twins, random);
        let alike = if leaders == 1 {
            tree.grow_until(budget, Tree::choice_is_clear);
            Vec::new()
        } else {
            grow_leaders(tree, leaders, choosing_share, budget)
        };
        analysis(tree, &alike, confidence).with_twins(&twins)
    }

    fn wins_within(
        &mut self,
        position: &Position,
        question: WinWithin,
        budget: &mut Budget,
    ) -> Result<bool, OutOfBudget> {
        wins_within(&mut Bitboard::of(position), question, budget)
    }

    fn analyze(&mut self, position: &Position, budget: &mut Budget) -> Analysis {
        let Parameters { choosing_share, confidence, .. } = self.setup.ultimate;
        let twins = Twins::in_position(position);
        let tree = self.tree(position, &twins, Random::from_seed(0));
        let leaders = grow_leaders(tree, LEADERS, choosing_share, budget);
        budget.capped(NODES_AFTER_PROOF, |budget| tree.grow_until(budget, |_| false));
        let mut analysis = analysis(tree, &leaders, confidence).with_twins(&twins);
        analysis.line = analysis.best().map(|best| tree.line(best)).unwrap_or_default();
        if analysis.value().and_then(Value::plies).is_none() {
            analysis.line.truncate(LINE_LENGTH);
        }
        analysis
    }
}

/// Finds the best `count` moves, and searches them alike. Returns those that can be compared.
fn grow_leaders(
    tree: &mut Tree,
    count: usize,
    choosing_share: i32,
    budget: &mut Budget,
) -> Vec<Cell> {
    budget.share(choosing_share, |budget| tree.grow_until(budget, Tree::is_proven));
    tree.grow_alike(count, budget)
}

/// `confidence` is the percentage of the tree's log-odds to trust.
fn analysis(tree: &Tree, leaders: &[Cell], confidence: i32) -> Analysis {
    let chance = |mean: f32| sigmoid(logit(mean.into()) * f64::from(confidence) / 100.0);
    Analysis::new(tree.rated_moves(leaders)).with_estimates(|cell| tree.mean(cell).map(chance))
}
