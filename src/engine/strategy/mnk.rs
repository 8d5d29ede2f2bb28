//! Playing K in a row on boards larger than 3×3, at each level.

use std::cmp::Reverse;

use super::{ladder::Ladder, mnk_by_eye, mnk_expert, setup::Setup, sight::Sight, traits::Strategy};
use crate::engine::{
    Analysis, Cell, Position, Random, Shape,
    limit::{Budget, OutOfBudget},
    search::{BoundedSearch, CellIndex, SearchBoard, Searcher, WinWithin, mnk::network::Network},
};

/// Medium picks among this many of the moves that do most for its own lines.
const MEDIUM_CHOICES: usize = 3;

pub struct Mnk {
    shape: Shape,
    setup: Setup,
    /// Made by the first search, and kept for its tables.
    searcher: Option<Searcher>,
    /// Made for the first puzzle question, and kept for its table.
    bounded: Option<BoundedSearch>,
}

impl Mnk {
    pub fn new(shape: Shape, setup: Setup) -> Self {
        Self { shape, setup, searcher: None, bounded: None }
    }

    fn searcher(&mut self, position: &Position, random: Random) -> &mut Searcher {
        let searcher = self.searcher.get_or_insert_with(|| {
            let board = SearchBoard::new(self.shape, position, random);
            let network = Network::new(self.setup.mnk_weights, &board);
            Searcher::new(board, network, self.setup.mnk)
        });
        searcher.go_to(position);
        searcher
    }
}

impl Strategy for Mnk {
    /// The free cells next to a mark, or around the centre of an empty board.
    fn easy(&self, position: &Position) -> Vec<Cell> {
        let centre = [self.shape.size().centre()];
        let anchors = if position.moves().is_empty() { &centre } else { position.moves() };
        let mut moves = position.legal_moves();
        moves.retain(|cell| anchors.iter().any(|anchor| anchor.distance(*cell) <= 1));
        moves
    }

    fn medium(&self, position: &Position) -> Vec<Cell> {
        let board = SearchBoard::new(self.shape, position, Random::from_seed(0));
        let own = position.to_move();
        let opposing = own.other();
        let near = self.easy(position).into_iter().map(CellIndex::of).collect();
        let by_priority = [
            board.winning_cells(own),
            board.winning_cells(opposing),
            board.open_fours(own),
            board.open_fours(opposing),
            best_attacks(near, &board),
        ];
        let cells = by_priority.into_iter().find(|cells| !cells.is_empty()).unwrap_or_default();
        cells.into_iter().map(CellIndex::to_cell).collect()
    }

    fn hard(&mut self, position: &Position, budget: &mut Budget, random: Random) -> Vec<Cell> {
        self.step(Ladder::of(position.rules()).sight_of_hard(), position, budget, random)
    }

    fn by_eye(&self, sight: Sight, position: &Position, random: Random) -> Vec<Cell> {
        mnk_by_eye::moves(self.shape, position, sight, random)
    }

    fn search(
        &mut self,
        position: &Position,
        leaders: usize,
        budget: &mut Budget,
        random: Random,
    ) -> Analysis {
        mnk_expert::search(self.searcher(position, random), position, leaders, budget)
    }

    fn wins_within(
        &mut self,
        position: &Position,
        question: WinWithin,
        budget: &mut Budget,
    ) -> Result<bool, OutOfBudget> {
        let search = self.bounded.get_or_insert_with(|| {
            BoundedSearch::new(SearchBoard::new(self.shape, position, Random::from_seed(0)))
        });
        search.wins_within(position, question, budget)
    }

    fn analyze(&mut self, position: &Position, budget: &mut Budget) -> Analysis {
        mnk_expert::analyze(self.searcher(position, Random::from_seed(0)), position, budget)
    }

    fn threat(&mut self, position: &Position, budget: &mut Budget) -> Option<Cell> {
        let searcher = self.searcher(position, Random::from_seed(0));
        searcher.opponents_threat(budget).first().copied()
    }

    fn move_after_pass(&mut self, position: &Position, budget: &mut Budget) -> Option<Cell> {
        self.searcher(position, Random::from_seed(0)).opponents_next_move(budget)
    }
}

/// The few of `cells` that do most for the mover's own lines.
fn best_attacks(mut cells: Vec<CellIndex>, board: &SearchBoard) -> Vec<CellIndex> {
    cells.sort_by_key(|&cell| Reverse(board.attack_score(cell)));
    // Ties stay in, or the top left of the board would be favoured.
    if let Some(&last_choice) = cells.get(MEDIUM_CHOICES - 1) {
        let min_score = board.attack_score(last_choice);
        cells.retain(|&cell| board.attack_score(cell) >= min_score);
    }
    cells
}
