//! What each family of games must supply to be played at the four levels.

use crate::engine::{
    Analysis, Cell, Position, Random,
    limit::{Budget, OutOfBudget},
    random::Percent,
    search::WinWithin,
    twins::Twins,
};

/// A way of playing. The position is never finished, and each level's method returns the moves
/// that it likes equally: at least one, however soon the budget runs out.
pub trait Strategy: Send {
    /// Easy: moves with no thought behind them.
    fn easy(&self, position: &Position) -> Vec<Cell> {
        position.legal_moves()
    }

    /// Medium: what a beginner sees without looking ahead.
    fn medium(&self, position: &Position) -> Vec<Cell>;

    /// How often Hard looks ahead. Otherwise it plays as Medium, which is what makes it beatable.
    fn hard_search_rate(&self) -> Percent {
        Percent(80)
    }

    /// Hard: a short look ahead.
    fn hard(&self, position: &Position, budget: &mut Budget, random: Random) -> Vec<Cell>;

    /// Expert: all that the budget allows.
    fn expert(&mut self, position: &Position, budget: &mut Budget, random: Random) -> Vec<Cell> {
        let best = self.search(position, budget, random).best();
        best.map(|cell| Twins::in_position(position).of(cell)).unwrap_or_default()
    }

    /// Like `analyze`, but spends all on the best move. Both may keep what they find for next time.
    fn search(&mut self, position: &Position, budget: &mut Budget, _random: Random) -> Analysis {
        self.analyze(position, budget)
    }

    fn analyze(&mut self, position: &Position, budget: &mut Budget) -> Analysis;

    /// Answers `question`, for puzzles, which need the exact length of a win.
    fn wins_within(
        &mut self,
        position: &Position,
        question: WinWithin,
        budget: &mut Budget,
    ) -> Result<bool, OutOfBudget>;
}

/// The cells that share the highest score.
pub fn top_scoring<S: Ord + Copy>(scored: impl IntoIterator<Item = (Cell, S)>) -> Vec<Cell> {
    let scored: Vec<(Cell, S)> = scored.into_iter().collect();
    let top = scored.iter().map(|&(_, score)| score).max();
    scored.into_iter().filter(|&(_, score)| Some(score) == top).map(|(cell, _)| cell).collect()
}

/// How many of the best moves an analysis searches alike, so that they can be compared.
pub const LEADERS: usize = 3;

/// The most moves in an analysis's expected line, unless a win or a loss is proven.
pub const LINE_LENGTH: usize = 9;
