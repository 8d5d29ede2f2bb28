//! Expert and analysis at K in a row: shares the budget among the prover, the threat search and
//! alpha-beta, to prove what can be proven and estimate the rest. The searcher that is passed in
//! must stand at the position.

use super::traits::LEADERS;
use crate::engine::{
    Analysis, Position, Shape, Value,
    analysis::{RatedMove, record_win},
    limit::{Budget, OutOfBudget},
    search::{Prover, Searcher, has_win, sigmoid},
    twins::Twins,
};

/// With the result proven, this many nodes go into choosing among the moves that keep it.
const NODES_AFTER_PROOF: u64 = 20_000;
/// A step after the proof also takes at most this percentage, so that the line has nodes left.
const SHARE_AFTER_PROOF: i32 = 25;
const OPPONENTS_THREAT_NODES: u64 = 20_000;
/// The nodes that each move gets in the first round of [`find_losses`].
const FIRST_ROUND_NODES: u64 = 200;

/// Finds the best moves, so many as `leaders`. Unlike `analyze`, it does not rank the others.
pub fn search(
    searcher: &mut Searcher,
    position: &Position,
    leaders: usize,
    budget: &mut Budget,
) -> Analysis {
    let parameters = searcher.parameters;
    let mut root = Root::new(searcher, position);
    let unproven = root.moves.iter().filter(|(_, value)| value.is_none()).count();
    if unproven > 1 && !has_win(&root.moves) {
        if let Some(mut prover) = Prover::new(root.searcher.board.shape, position) {
            budget.share(parameters.playing_prover_share, |budget| root.prove(&mut prover, budget));
        }
        root.search_for_best(leaders, parameters.playing_threat_share, budget);
    }
    root.analysis()
}

pub fn analyze(searcher: &mut Searcher, position: &Position, budget: &mut Budget) -> Analysis {
    let parameters = searcher.parameters;
    let mut root = Root::new(searcher, position);
    let threat = budget.share(parameters.opponents_threat_share, |budget| {
        budget.capped(OPPONENTS_THREAT_NODES, |budget| root.searcher.opponents_threat(budget))
    });
    if let Some(mut prover) = Prover::new(root.searcher.board.shape, position) {
        budget.share(parameters.analysing_prover_share, |budget| {
            root.prove(&mut prover, budget);
            if root.proof == Proof::Win {
                prover.rate_after_win(&mut root.moves, budget);
            }
        });
    }
    budget.share(parameters.best_move_share, |budget| {
        root.search_for_best(LEADERS, parameters.analysing_threat_share, budget);
    });

    let is_proven = root.analysis().value().is_some();
    let max_nodes = if is_proven { NODES_AFTER_PROOF } else { u64::MAX };
    let share = if is_proven { SHARE_AFTER_PROOF } else { parameters.other_moves_share };
    budget.share(share, |budget| {
        budget.capped(max_nodes, |budget| {
            if !threat.is_empty() {
                budget.share(parameters.losing_moves_share, |budget| {
                    find_losses(root.searcher, &mut root.moves, budget)
                });
                budget.share(parameters.new_leaders_share, |budget| {
                    root.replace_lost_leaders(budget)
                });
            }
            // A proof ends the search for the best moves early, so then none is ranked yet.
            let ranked = if is_proven { 0 } else { LEADERS.min(root.moves.len()) };
            root.searcher.rank_the_rest(&mut root.moves[ranked..], budget);
        });
    });

    let mut analysis = root.analysis();
    analysis.threat = threat;
    analysis
}

/// What the prover found out about the player to move.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Proof {
    Win,
    NoWin,
    Unknown,
}

/// The position that is being searched, and what is known of it so far.
struct Root<'a> {
    searcher: &'a mut Searcher,
    twins: Twins,
    /// One of each set of twins, the best first.
    moves: Vec<RatedMove>,
    proof: Proof,
}

impl<'a> Root<'a> {
    fn new(searcher: &'a mut Searcher, position: &Position) -> Self {
        let twins = Twins::in_position(position);
        let mut moves = searcher.root_moves();
        moves.retain(|&(cell, _)| twins.is_first(cell));
        Self { searcher, twins, moves, proof: Proof::Unknown }
    }

    fn prove(&mut self, prover: &mut Prover, budget: &mut Budget) {
        if has_win(&self.moves) {
            self.proof = Proof::Win;
            return;
        }
        match prover.find_win(budget) {
            Ok(Some((cell, win))) => {
                record_win(&mut self.moves, cell, win, &self.twins);
                self.proof = Proof::Win;
            }
            Ok(None) => {
                prover.rate_without_win(&mut self.moves, budget);
                self.proof = Proof::NoWin;
            }
            Err(OutOfBudget) => {}
        }
    }

    /// Brings the best moves to the front, briefly if the result is already known. The threat
    /// search gets `threat_share` percent to find the mover's win, and twice that to find the
    /// opponent's.
    fn search_for_best(&mut self, leaders: usize, threat_share: i32, budget: &mut Budget) {
        let parameters = self.searcher.parameters;
        let has_draw = self.moves.iter().any(|&(_, value)| value == Some(Value::Draw));
        if has_win(&self.moves) || has_draw {
            budget.share(SHARE_AFTER_PROOF, |budget| {
                budget.capped(NODES_AFTER_PROOF, |budget| self.deepen(leaders, budget))
            });
            return;
        }
        // Alpha-beta goes first, because it finds shorter wins than the threat search does.
        budget.share(parameters.first_alpha_beta_share, |budget| self.deepen(1, budget));
        if !has_win(&self.moves)
            && let Some((cell, win)) =
                budget.share(threat_share, |budget| self.searcher.find_vct_win(budget))
        {
            record_win(&mut self.moves, cell, win, &self.twins);
        }
        budget.share(parameters.second_alpha_beta_share, |budget| self.deepen(leaders, budget));
        if !has_win(&self.moves) {
            budget.share(2 * threat_share, |budget| self.refute_top_moves(leaders, budget));
            self.deepen(leaders, budget);
        }
    }

    /// Searches again if one of the best moves is now proven lost, so that the move that takes its
    /// place has the same depth as the others.
    fn replace_lost_leaders(&mut self, budget: &mut Budget) {
        let is_lost = |&(_, value): &RatedMove| matches!(value, Some(Value::Loss { .. }));
        if self.moves.iter().take(LEADERS).any(is_lost) {
            self.deepen(LEADERS, budget);
        }
    }

    /// Each call starts from depth 0, but the table soon takes it as deep as the last one went.
    fn deepen(&mut self, leaders: usize, budget: &mut Budget) {
        self.searcher.iterative_deepening(&mut self.moves, leaders, budget);
    }

    /// Proves moves lost to the opponent's threats, from the best down, until `leaders` survive.
    fn refute_top_moves(&mut self, leaders: usize, budget: &mut Budget) {
        let mut survivors = 0;
        for (cell, value) in self.moves.iter_mut().filter(|(_, value)| value.is_none()) {
            let Ok(loss) = self.searcher.find_vct_loss(*cell, budget) else { break };
            *value = loss;
            survivors += usize::from(loss.is_none());
            if survivors == leaders {
                break;
            }
        }
    }

    fn analysis(&self) -> Analysis {
        let mut analysis = Analysis::new(self.moves.clone());
        if self.proof == Proof::NoWin {
            analysis = analysis.with_no_win();
        }
        let is_gomoku = self.searcher.board.shape == Shape::GOMOKU;
        let confidence = self.searcher.parameters.confidence;
        // Nothing is fitted for the other boards, and many are drawn however good they look.
        let percent = if is_gomoku { confidence } else { confidence / 2 };
        let chance = |logit| sigmoid(logit * f64::from(percent) / 100.0);
        let analysis = analysis.with_estimates(|cell| self.searcher.logit(cell).map(chance));
        analysis.with_twins(&self.twins)
    }
}

/// Proves as many moves lost as the budget allows. Each round gives every undecided move more
/// nodes than the last did, so that no one hard move uses up the budget.
fn find_losses(searcher: &mut Searcher, moves: &mut [RatedMove], budget: &mut Budget) {
    let mut undecided: Vec<_> = moves.iter_mut().filter(|(_, value)| value.is_none()).collect();
    let mut nodes_per_move = FIRST_ROUND_NODES;
    while !undecided.is_empty() && !budget.is_spent() {
        undecided.retain_mut(|(cell, value)| {
            let found =
                budget.capped(nodes_per_move, |budget| searcher.find_vct_loss(*cell, budget));
            if let Ok(loss) = found {
                *value = loss;
            }
            found == Err(OutOfBudget)
        });
        nodes_per_move *= 4;
    }
}
