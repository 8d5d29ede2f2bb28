//! Expert and analysis at K in a row: shares the budget among the prover, the threat search and
//! alpha-beta, to prove what can be proven and estimate the rest.

use super::traits::LINE_LENGTH;
use crate::engine::{
    Analysis, Cell, Position, Random, Shape, Value,
    analysis::RatedMove,
    limit::Budget,
    search::{Model, Prover, SearchBoard, Searcher, Situation, sigmoid},
};

/// The threat search's shares of the budget, in percent.
const PLAYING_SHARE: u32 = 5;
const ANALYSING_SHARE: u32 = 20;
/// With the result proven, this much goes into choosing among the moves that keep it.
const NODES_AFTER_PROOF: u64 = 20_000;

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
        let new = || Searcher::new(SearchBoard::new(self.shape, position, Model::fitted(), random));
        let searcher = self.searcher.get_or_insert_with(new);
        searcher.go_to(position);
        searcher
    }

    /// Where the tables no longer hold a winner's move, it is searched for again.
    fn line(&mut self, position: &Position, analysis: &Analysis, budget: &mut Budget) -> Vec<Cell> {
        let winner = match analysis.value() {
            Some(Value::Win { .. }) => Some(position.to_move()),
            Some(Value::Loss { .. }) => Some(position.to_move().other()),
            _ => None,
        };
        let (mut position, mut line, mut next) = (position.clone(), Vec::new(), analysis.best());
        while let Some(cell) = next.filter(|&cell| position.play(cell).is_ok()) {
            line.push(cell);
            if position.outcome().is_some() || (winner.is_none() && line.len() == LINE_LENGTH) {
                break;
            }
            next = self.searcher(&position, Random::from_seed(0)).known_move(winner);
            if next.is_none() && winner.is_some() {
                let found = self.choose(&position, budget, Random::from_seed(0));
                next = found.best().filter(|_| found.value() > Some(Value::Draw));
            }
        }
        line
    }

    /// Works out the best move, and nothing that does not bear on it.
    pub fn choose(&mut self, position: &Position, budget: &mut Budget, random: Random) -> Analysis {
        let shape = self.shape;
        let searcher = self.searcher(position, random);
        let mut moves = searcher.board.ordered_moves();
        let open = moves.iter().filter(|(_, value)| value.is_none()).count();
        if open <= 1 || matches!(searcher.board.situation(), Situation::Win { .. }) {
            return Analysis::new(moves);
        }
        let proof = budget.share(70, |budget| prove(shape, position, &mut moves, budget));
        if proof != Proof::Win {
            search_for_best(searcher, &mut moves, proof, PLAYING_SHARE, budget);
        }
        proof.analysis(moves)
    }

    pub fn analyze(&mut self, position: &Position, budget: &mut Budget) -> Analysis {
        let shape = self.shape;
        let searcher = self.searcher(position, Random::from_seed(0));
        let mut moves = searcher.board.ordered_moves();
        let threat = budget.share(3, |budget| {
            budget.capped(NODES_AFTER_PROOF, |it| searcher.opponents_threat(it))
        });
        let proof = match Prover::new(shape, position) {
            Some(mut prover) => budget.share(80, |budget| {
                let proof = Proof::find(&mut prover, &mut moves, budget);
                if proof == Proof::Win {
                    prover.rate_after_win(&mut moves, budget);
                }
                proof
            }),
            None => Proof::Unknown,
        };
        budget.share(80, |budget| {
            search_for_best(searcher, &mut moves, proof, ANALYSING_SHARE, budget)
        });
        let is_settled = proof.analysis(moves.clone()).value().is_some();
        let allowance = if is_settled { NODES_AFTER_PROOF } else { u64::MAX };
        budget.share(85, |budget| {
            budget.capped(allowance, |budget| {
                if !threat.is_empty() {
                    budget.share(50, |budget| find_losses(searcher, &mut moves, budget));
                }
                searcher.rank_the_rest(&mut moves, budget);
            });
        });

        let confidence = if shape == Shape::GOMOKU { GOMOKU_CONFIDENCE } else { OTHER_CONFIDENCE };
        let chance = |cell| searcher.logit(cell).map(|logit| sigmoid(logit * confidence));
        let mut analysis = proof.analysis(moves).with_estimates(chance);
        (analysis.line, analysis.threat) = (self.line(position, &analysis, budget), threat);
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
            Err(_) => Self::Unknown,
        }
    }

    fn analysis(self, moves: Vec<RatedMove>) -> Analysis {
        let analysis = Analysis::new(moves);
        if self == Self::NoWin { analysis.with_no_win() } else { analysis }
    }
}

fn prove(shape: Shape, position: &Position, moves: &mut [RatedMove], budget: &mut Budget) -> Proof {
    let prover = Prover::new(shape, position);
    prover.map_or(Proof::Unknown, |mut prover| Proof::find(&mut prover, moves, budget))
}

/// Brings the best move to the front, briefly if the result is already known. The threat search
/// gets `share` percent of the budget for the mover's win, and as much for the opponent's.
fn search_for_best(
    searcher: &mut Searcher,
    moves: &mut [RatedMove],
    proof: Proof,
    share: u32,
    budget: &mut Budget,
) {
    let deepen = |searcher: &mut Searcher, moves: &mut [RatedMove], budget: &mut Budget| {
        searcher.iterative_deepening(moves, u8::MAX, budget)
    };
    if proof == Proof::Win || moves.iter().any(|&(_, value)| value == Some(Value::Draw)) {
        return budget.capped(NODES_AFTER_PROOF, |budget| deepen(searcher, moves, budget));
    }
    let is_won = |moves: &[RatedMove]| moves.iter().any(|&(_, value)| value > Some(Value::Draw));
    // Alpha-beta goes first, because its wins are the shorter.
    budget.share(5, |budget| deepen(searcher, moves, budget));
    if !is_won(moves) {
        budget.share(share, |budget| searcher.find_win(moves, budget));
    }
    budget.share(50, |budget| deepen(searcher, moves, budget));
    if !is_won(moves) {
        budget.share(2 * share, |budget| {
            for (cell, value) in moves.iter_mut().filter(|(_, value)| value.is_none()) {
                *value = searcher.find_loss(*cell, budget).ok().flatten();
                if value.is_none() {
                    break;
                }
            }
        });
        deepen(searcher, moves, budget);
    }
}

/// Proves as many moves lost as the budget allows, in rounds, so that no hard one uses it up.
fn find_losses(searcher: &mut Searcher, moves: &mut [RatedMove], budget: &mut Budget) {
    let mut open = Vec::from_iter(moves.iter_mut().filter(|(_, value)| value.is_none()));
    let mut allowance = 200;
    while !open.is_empty() && !budget.is_spent() {
        open.retain_mut(|(cell, value)| {
            let found = budget.capped(allowance, |budget| searcher.find_loss(*cell, budget));
            found.map(|loss| *value = loss).is_err()
        });
        allowance *= 4;
    }
}
