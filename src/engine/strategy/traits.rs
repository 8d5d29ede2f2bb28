//! What each family of games must supply to be played at the four levels and at every step.

use super::{random, sight::Sight};
use crate::engine::{
    Analysis, Cell, Position, Random,
    limit::{Budget, OutOfBudget},
    random::Percent,
    search::WinWithin,
    twins::Twins,
};

/// How often Hard looks ahead on 3×3 and at ultimate. Otherwise it plays as Medium, which is what
/// makes it beatable.
pub const HARD_SEARCH_RATE: Percent = Percent(80);

/// For this many plies, Expert varies its play.
const OPENING_PLIES: usize = 8;
/// How much of its chances Expert gives up for that, at most, with one move.
const OPENING_MARGIN: f64 = 0.04;

/// A way of playing. The position is never finished, and each level's method returns the moves
/// that it likes equally: at least one, however soon the budget runs out.
pub trait Strategy: Send {
    /// Easy: moves with no thought behind them.
    fn easy(&self, position: &Position) -> Vec<Cell> {
        random::anywhere(position)
    }

    /// Medium: what a beginner sees without looking ahead.
    fn medium(&self, position: &Position) -> Vec<Cell>;

    /// Hard: a short look ahead, which it now and then forgets.
    fn hard(&mut self, position: &Position, budget: &mut Budget, random: Random) -> Vec<Cell>;

    /// A step of the ladder: what it notices on this turn, or with enough `sight` a search.
    fn step(
        &mut self,
        sight: Sight,
        position: &Position,
        budget: &mut Budget,
        mut random: Random,
    ) -> Vec<Cell> {
        let sight = sight.after_lapse(&mut random);
        match sight.nodes() {
            Some(nodes) => budget.capped(nodes, |budget| self.by_search(position, budget, random)),
            None => self.by_eye(sight, position, random),
        }
    }

    /// The best moves by the things that take no more than `sight` to notice.
    fn by_eye(&self, sight: Sight, position: &Position, random: Random) -> Vec<Cell>;

    /// The best moves of a step that searches.
    fn by_search(&mut self, position: &Position, budget: &mut Budget, random: Random) -> Vec<Cell> {
        self.expert(position, budget, random)
    }

    /// Expert: all that the budget allows.
    fn expert(&mut self, position: &Position, budget: &mut Budget, random: Random) -> Vec<Cell> {
        let analysis = self.search(position, leaders_in_play(position), budget, random);
        choices(position, &analysis)
    }

    /// Like `analyze`, but spends all on the best moves, so many as `leaders`. Both may keep what
    /// they find for next time.
    fn search(
        &mut self,
        position: &Position,
        _leaders: usize,
        budget: &mut Budget,
        _random: Random,
    ) -> Analysis {
        self.analyze(position, budget)
    }

    fn analyze(&mut self, position: &Position, budget: &mut Budget) -> Analysis;

    /// The first move of the forced win that the opponent would have if the mover passed. Like
    /// [`Self::move_after_pass`], it is sought only at K in a row beyond 3×3.
    fn threat(&mut self, _position: &Position, _budget: &mut Budget) -> Option<Cell> {
        None
    }

    /// The move that the opponent would choose if the mover passed.
    fn move_after_pass(&mut self, _position: &Position, _budget: &mut Budget) -> Option<Cell> {
        None
    }

    /// Answers `question`, for puzzles, which need the exact length of a win.
    fn wins_within(
        &mut self,
        position: &Position,
        question: WinWithin,
        budget: &mut Budget,
    ) -> Result<bool, OutOfBudget>;
}

/// How many of the best moves a player chooses among. In the opening there are several, so that a
/// game which was won against it cannot be played again move for move.
pub fn leaders_in_play(position: &Position) -> usize {
    if position.moves().len() < OPENING_PLIES { LEADERS } else { 1 }
}

/// The leaders that are nearly the best, with their mirror images.
pub fn choices(position: &Position, analysis: &Analysis) -> Vec<Cell> {
    let twins = Twins::in_position(position);
    let mut choices = Vec::new();
    for _ in 0..leaders_in_play(position) {
        let mut moves = analysis.moves().map(|(cell, _)| cell);
        match moves.find(|cell| !choices.contains(cell)) {
            Some(cell) if is_nearly_best(cell, analysis) => choices.extend(twins.of(cell)),
            _ => break,
        }
    }
    choices
}

/// Whether `cell` has the same proven value as the best move, if any, and almost its chances.
fn is_nearly_best(cell: Cell, analysis: &Analysis) -> bool {
    let Some(best) = analysis.best() else { return false };
    let least_chance = analysis.chance().map(|chance| chance - OPENING_MARGIN);
    analysis.value_of(cell) == analysis.value_of(best) && analysis.chance_of(cell) >= least_chance
}

/// The cells that share the highest score.
pub fn top_scoring<S: Ord + Copy>(scored: impl IntoIterator<Item = (Cell, S)>) -> Vec<Cell> {
    let scored: Vec<(Cell, S)> = scored.into_iter().collect();
    let top = scored.iter().map(|&(_, score)| score).max();
    scored.into_iter().filter(|&(_, score)| Some(score) == top).map(|(cell, _)| cell).collect()
}

/// A line of at most `length` moves: `first`, and then what `choose` gives in each position.
pub fn play_on(
    position: &Position,
    first: Cell,
    length: usize,
    mut choose: impl FnMut(&Position) -> Option<Cell>,
) -> Vec<Cell> {
    let mut position = position.clone();
    let mut line = Vec::new();
    let mut next = Some(first);
    while let Some(cell) = next
        && line.len() < length
        && position.play(cell).is_ok()
    {
        line.push(cell);
        next = choose(&position);
    }
    line
}

/// How many of the best moves an analysis searches alike, so that they can be compared.
pub const LEADERS: usize = 3;

/// The most moves in an analysis's expected line, unless a win or a loss is proven.
pub const LINE_LENGTH: usize = 9;
