//! Playing K in a row on boards larger than 3×3: prove what can be proven, estimate the rest.

use std::cmp::Reverse;

use super::traits::Strategy;
use crate::engine::{
    Analysis, Cell, Position, Random, Shape, Value,
    analysis::RatedMove,
    limit::Budget,
    random::Percent,
    search::{CellIndex, Model, Prover, SearchBoard, Searcher, Situation},
};

/// Medium picks among this many of the moves that do most for its own lines.
const MEDIUM_CHOICES: usize = 3;
/// Hard searches this many plies.
const HARD_DEPTH: u8 = 2;
/// With the result proven, this much goes into choosing among the moves that keep it.
const NODES_AFTER_PROOF: u64 = 20_000;

impl Strategy for Shape {
    fn easy(&self, position: &Position) -> Vec<Cell> {
        let centre = [self.size().centre()];
        let anchors = if position.moves().is_empty() { &centre } else { position.moves() };
        let mut moves = position.legal_moves();
        moves.retain(|cell| anchors.iter().any(|anchor| anchor.distance(*cell) <= 1));
        moves
    }

    fn medium(&self, position: &Position) -> Vec<Cell> {
        let board = SearchBoard::new(*self, position, Model::guessed(), Random::from_seed(0));
        let (own, opposing) = (position.to_move(), position.to_move().other());
        let near = self.easy(position).into_iter().map(CellIndex::of).collect();
        let by_priority = [
            board.wins(own),
            board.wins(opposing),
            board.open_fours(own),
            board.open_fours(opposing),
            extensions(near, &board),
        ];
        let first = by_priority.into_iter().find(|cells| !cells.is_empty());
        first.into_iter().flatten().map(CellIndex::to_cell).collect()
    }

    fn hard_search_rate(&self) -> Percent {
        Percent(90)
    }

    fn hard(&self, position: &Position, budget: &mut Budget, random: Random) -> Vec<Cell> {
        let board = SearchBoard::new(*self, position, Model::guessed(), random);
        let mut moves = board.ordered_moves();
        Searcher::new(board).iterative_deepening(&mut moves, HARD_DEPTH, budget);
        Analysis::new(moves).best().into_iter().collect()
    }

    fn expert(&self, position: &Position, budget: &mut Budget, random: Random) -> Vec<Cell> {
        let board = SearchBoard::new(*self, position, Model::fitted(), random);
        let mut moves = board.ordered_moves();
        let open = moves.iter().filter(|(_, value)| value.is_none()).count();
        let analysis = if open <= 1 || matches!(board.situation(), Situation::Win { .. }) {
            Analysis::new(moves)
        } else {
            let proof = budget.share(70, |budget| prove(*self, position, &mut moves, budget));
            if proof != Proof::Win {
                estimate(&mut Searcher::new(board), &mut moves, proof, budget);
            }
            proof.conclude(moves)
        };
        analysis.best().into_iter().collect()
    }

    fn analyze(&self, position: &Position, budget: &mut Budget) -> Analysis {
        let board = SearchBoard::new(*self, position, Model::fitted(), Random::from_seed(0));
        let mut moves = board.ordered_moves();
        let proof = match Prover::new(*self, position) {
            Some(mut prover) => budget.share(80, |budget| {
                let proof = Proof::by(&mut prover, &mut moves, budget);
                if proof == Proof::Win {
                    prover.rate_after_win(&mut moves, budget);
                }
                proof
            }),
            None => Proof::None,
        };
        let mut searcher = Searcher::new(board);
        budget.share(60, |budget| estimate(&mut searcher, &mut moves, proof, budget));
        let settled = proof.conclude(moves.clone()).value().is_some();
        let allowance = if settled { NODES_AFTER_PROOF } else { u64::MAX };
        budget.capped(allowance, |budget| searcher.rank_the_rest(&mut moves, budget));
        proof.conclude(moves)
    }
}

/// The few of `cells` that do most for the mover's own lines.
fn extensions(mut cells: Vec<CellIndex>, board: &SearchBoard) -> Vec<CellIndex> {
    cells.sort_by_key(|&cell| Reverse(board.attack_score(cell)));
    // Ties stay in, or the top left of the board would be favoured.
    let cut = cells.get(MEDIUM_CHOICES - 1).map(|&cell| board.attack_score(cell));
    cells.retain(|&cell| cut.is_none_or(|cut| board.attack_score(cell) >= cut));
    cells
}

/// What the prover found out about the player to move.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Proof {
    Win,
    NoWin,
    None,
}

impl Proof {
    fn by(prover: &mut Prover, moves: &mut [RatedMove], budget: &mut Budget) -> Self {
        match prover.find_win(moves, budget) {
            Ok(true) => Self::Win,
            Ok(false) => {
                prover.rate_without_win(moves, budget);
                Self::NoWin
            }
            Err(_) => Self::None,
        }
    }

    fn conclude(self, moves: Vec<RatedMove>) -> Analysis {
        let analysis = Analysis::new(moves);
        if self == Self::NoWin { analysis.with_no_win() } else { analysis }
    }
}

fn prove(shape: Shape, position: &Position, moves: &mut [RatedMove], budget: &mut Budget) -> Proof {
    let prover = Prover::new(shape, position);
    prover.map_or(Proof::None, |mut prover| Proof::by(&mut prover, moves, budget))
}

/// Brings the most promising move to the front, briefly if the result is already known.
fn estimate(searcher: &mut Searcher, moves: &mut [RatedMove], proof: Proof, budget: &mut Budget) {
    let is_drawn = moves.iter().any(|&(_, value)| value == Some(Value::Draw));
    let allowance = if is_drawn || proof == Proof::Win { NODES_AFTER_PROOF } else { u64::MAX };
    budget.capped(allowance, |budget| searcher.iterative_deepening(moves, u8::MAX, budget));
}
