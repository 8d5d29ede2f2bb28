//! Expert and analysis at K in a row: shares the budget among the prover, the threat search and
//! alpha-beta, to prove what can be proven and estimate the rest.

use super::traits::LINE_LENGTH;
use crate::engine::{
    Analysis, Cell, Position, Random, Shape, Value,
    analysis::RatedMove,
    limit::{Budget, OutOfBudget},
    search::{Model, Prover, SearchBoard, Searcher, Situation, has_win, sigmoid},
};

// Each step's share of the budget, in percent of what the steps before it have left.
// In `choose`:
const PLAYING_PROVER_SHARE: u32 = 70;
const PLAYING_THREAT_SHARE: u32 = 5;
// In `analyze`:
const OPPONENTS_THREAT_SHARE: u32 = 3;
const ANALYSING_PROVER_SHARE: u32 = 80;
const BEST_MOVE_SHARE: u32 = 80;
const ANALYSING_THREAT_SHARE: u32 = 20;
const OTHER_MOVES_SHARE: u32 = 85;
const LOSING_MOVES_SHARE: u32 = 50;
// In `search_for_best`:
const FIRST_ALPHA_BETA_SHARE: u32 = 5;
const SECOND_ALPHA_BETA_SHARE: u32 = 50;

/// With the result proven, this many nodes go into choosing among the moves that keep it.
const NODES_AFTER_PROOF: u64 = 20_000;
const OPPONENTS_THREAT_NODES: u64 = 20_000;
/// The nodes that each move gets in the first round of [`find_losses`].
const FIRST_ROUND_NODES: u64 = 200;

/// Turns the search's log-odds into those of Expert's games against itself, at gomoku.
const GOMOKU_CONFIDENCE: f64 = 0.6;
/// Nothing is fitted for other boards, many of which are drawn however good they look.
const OTHER_CONFIDENCE: f64 = 0.3;

pub struct MnkExpert {
    shape: Shape,
    /// Made by the first search, and kept for its tables.
    searcher: Option<Searcher>,
}

impl MnkExpert {
    pub fn new(shape: Shape) -> Self {
        Self { shape, searcher: None }
    }

    fn searcher(&mut self, position: &Position, random: Random) -> &mut Searcher {
        let searcher = self.searcher.get_or_insert_with(|| {
            Searcher::new(SearchBoard::new(self.shape, position, Model::fitted(), random))
        });
        searcher.go_to(position);
        searcher
    }

    /// The expected play, read from the tables. If they have lost a move of a proven win, it is
    /// searched for again.
    fn line(&mut self, position: &Position, analysis: &Analysis, budget: &mut Budget) -> Vec<Cell> {
        let winner = match analysis.value() {
            Some(Value::Win { .. }) => Some(position.to_move()),
            Some(Value::Loss { .. }) => Some(position.to_move().other()),
            _ => None,
        };
        let mut position = position.clone();
        let mut line = Vec::new();
        let mut next = analysis.best();
        while let Some(cell) = next
            && position.play(cell).is_ok()
        {
            line.push(cell);
            if position.outcome().is_some() || (winner.is_none() && line.len() == LINE_LENGTH) {
                break;
            }
            next = self.searcher(&position, Random::from_seed(0)).known_move(winner);
            if next.is_none() && winner.is_some() {
                let found = self.choose(&position, budget, Random::from_seed(0));
                if matches!(found.value(), Some(Value::Win { .. })) {
                    next = found.best();
                }
            }
        }
        line
    }

    /// Finds the best move. Unlike `analyze`, this spends nothing on ranking the others.
    pub fn choose(&mut self, position: &Position, budget: &mut Budget, random: Random) -> Analysis {
        let shape = self.shape;
        let searcher = self.searcher(position, random);
        let mut moves = searcher.board.ordered_moves();
        let unproven = moves.iter().filter(|(_, value)| value.is_none()).count();
        if unproven <= 1 || matches!(searcher.board.situation(), Situation::Win { .. }) {
            return Analysis::new(moves);
        }
        let proof =
            budget.share(PLAYING_PROVER_SHARE, |budget| match Prover::new(shape, position) {
                Some(mut prover) => Proof::find(&mut prover, &mut moves, budget),
                None => Proof::Unknown,
            });
        if proof != Proof::Win {
            search_for_best(searcher, &mut moves, proof, PLAYING_THREAT_SHARE, budget);
        }
        proof.analysis(moves)
    }

    pub fn analyze(&mut self, position: &Position, budget: &mut Budget) -> Analysis {
        let shape = self.shape;
        let searcher = self.searcher(position, Random::from_seed(0));
        let mut moves = searcher.board.ordered_moves();
        let threat = budget.share(OPPONENTS_THREAT_SHARE, |budget| {
            budget.capped(OPPONENTS_THREAT_NODES, |budget| searcher.opponents_threat(budget))
        });
        let proof = match Prover::new(shape, position) {
            Some(mut prover) => budget.share(ANALYSING_PROVER_SHARE, |budget| {
                let proof = Proof::find(&mut prover, &mut moves, budget);
                if proof == Proof::Win {
                    prover.rate_after_win(&mut moves, budget);
                }
                proof
            }),
            None => Proof::Unknown,
        };
        budget.share(BEST_MOVE_SHARE, |budget| {
            search_for_best(searcher, &mut moves, proof, ANALYSING_THREAT_SHARE, budget);
        });

        let is_proven = proof.analysis(moves.clone()).value().is_some();
        let max_nodes = if is_proven { NODES_AFTER_PROOF } else { u64::MAX };
        budget.share(OTHER_MOVES_SHARE, |budget| {
            budget.capped(max_nodes, |budget| {
                if !threat.is_empty() {
                    budget.share(LOSING_MOVES_SHARE, |budget| {
                        find_losses(searcher, &mut moves, budget)
                    });
                }
                searcher.rank_the_rest(&mut moves, budget);
            });
        });

        let confidence = if shape == Shape::GOMOKU { GOMOKU_CONFIDENCE } else { OTHER_CONFIDENCE };
        let chance = |cell| searcher.logit(cell).map(|logit| sigmoid(logit * confidence));
        let mut analysis = proof.analysis(moves).with_estimates(chance);
        analysis.line = self.line(position, &analysis, budget);
        analysis.threat = threat;
        analysis
    }
}

/// What the prover found out about the player to move.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Proof {
    Win,
    NoWin,
    Unknown,
}

impl Proof {
    fn find(prover: &mut Prover, moves: &mut [RatedMove], budget: &mut Budget) -> Self {
        match prover.find_win(moves, budget) {
            Ok(true) => Self::Win,
            Ok(false) => {
                prover.rate_without_win(moves, budget);
                Self::NoWin
            }
            Err(OutOfBudget) => Self::Unknown,
        }
    }

    fn analysis(self, moves: Vec<RatedMove>) -> Analysis {
        let analysis = Analysis::new(moves);
        if self == Self::NoWin { analysis.with_no_win() } else { analysis }
    }
}

/// Brings the best move to the front, briefly if the result is already known. The threat search
/// gets `threat_share` percent to find the mover's win, and twice that to find the opponent's.
fn search_for_best(
    searcher: &mut Searcher,
    moves: &mut [RatedMove],
    proof: Proof,
    threat_share: u32,
    budget: &mut Budget,
) {
    let has_draw = moves.iter().any(|&(_, value)| value == Some(Value::Draw));
    if proof == Proof::Win || has_draw {
        budget.capped(NODES_AFTER_PROOF, |budget| searcher.iterative_deepening(moves, budget));
        return;
    }
    // Alpha-beta goes first, because it finds shorter wins than the threat search does.
    budget.share(FIRST_ALPHA_BETA_SHARE, |budget| searcher.iterative_deepening(moves, budget));
    if !has_win(moves) {
        budget.share(threat_share, |budget| searcher.find_vct_win(moves, budget));
    }
    budget.share(SECOND_ALPHA_BETA_SHARE, |budget| searcher.iterative_deepening(moves, budget));
    if !has_win(moves) {
        budget.share(2 * threat_share, |budget| refute_top_moves(searcher, moves, budget));
        searcher.iterative_deepening(moves, budget);
    }
}

/// Proves moves lost to the opponent's threats, from the best down, until one survives.
fn refute_top_moves(searcher: &mut Searcher, moves: &mut [RatedMove], budget: &mut Budget) {
    for (cell, value) in moves.iter_mut().filter(|(_, value)| value.is_none()) {
        let Ok(Some(loss)) = searcher.find_vct_loss(*cell, budget) else { break };
        *value = Some(loss);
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
