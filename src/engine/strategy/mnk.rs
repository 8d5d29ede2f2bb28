//! Playing K in a row on boards larger than 3×3, at each level.

use super::{
    ladder::Ladder,
    mnk_by_eye, mnk_expert, mnk_line, random,
    setup::Setup,
    sight::Sight,
    traits::{Strategy, choices, leaders_in_play},
    win_or_block,
};
use crate::engine::{
    Analysis, Cell, Position, Random, Shape,
    limit::{Budget, OutOfBudget},
    search::{BoundedSearch, SearchBoard, Searcher, WinWithin, mnk::network::Network},
};

/// A step that searches prefers a move within this distance of an opposing mark. The network also
/// likes to build on its own, and against a person the two sides then never meet.
const CONTACT: u8 = 3;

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
    fn easy(&self, position: &Position) -> Vec<Cell> {
        random::near_marks(position)
    }

    fn medium(&self, position: &Position) -> Vec<Cell> {
        win_or_block::on_large_board(self.shape, position)
    }

    fn hard(&mut self, position: &Position, budget: &mut Budget, random: Random) -> Vec<Cell> {
        self.step(Ladder::of(position.rules()).sight_of_hard(), position, budget, random)
    }

    fn by_eye(&self, sight: Sight, position: &Position, random: Random) -> Vec<Cell> {
        mnk_by_eye::moves(self.shape, position, sight, random)
    }

    fn by_search(&mut self, position: &Position, budget: &mut Budget, random: Random) -> Vec<Cell> {
        let mut analysis = self.search(position, leaders_in_play(position), budget, random);
        let opposing = || position.moves().iter().rev().step_by(2);
        analysis.prefer(|cell| opposing().any(|mark| mark.distance(cell) <= CONTACT));
        choices(position, &analysis)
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
        let searcher = self.searcher(position, Random::from_seed(0));
        let analysis = mnk_expert::analyze(searcher, position, budget);
        mnk_line::with_line(searcher, position, analysis, budget)
    }

    fn threat(&mut self, position: &Position, budget: &mut Budget) -> Option<Cell> {
        let searcher = self.searcher(position, Random::from_seed(0));
        searcher.opponents_threat(budget).first().copied()
    }

    fn move_after_pass(&mut self, position: &Position, budget: &mut Budget) -> Option<Cell> {
        self.searcher(position, Random::from_seed(0)).opponents_next_move(budget)
    }
}
