//! What a game's history does to the solved values of vanishing, which know only the board.

use super::solved::{solution, value_with_repetition};
use crate::engine::{
    Analysis, Cell, Kind, Mark, Outcome, Position, Value,
    search::{Solution, SolvedMove},
};

impl Analysis {
    /// Takes the game's history into account. A move that repeats a position for the third time
    /// draws, and a win that the loser can meet with such a move is no longer proven.
    pub(crate) fn with_repetitions(self, position: &Position) -> Self {
        let mut moves = Vec::from_iter(self.moves());
        for (cell, value) in &mut moves {
            let at_once = value.map(|value| value_with_repetition(position, *cell, value));
            *value = at_once.filter(|&value| outlasts_repetition(position, *cell, value));
        }
        if self.moves().eq(moves.iter().copied()) { self } else { Self::new(moves) }
    }
}

/// Whether the `value` of playing `cell` holds although positions may come up for the third time.
fn outlasts_repetition(position: &Position, cell: Cell, value: Value) -> bool {
    if position.rules().kind() != Kind::Vanishing || value == Value::Draw {
        return true;
    }
    let winner = if value > Value::Draw { position.to_move() } else { position.to_move().other() };
    let solution = solution(position.rules());
    position.after(cell).is_some_and(|mut after| still_wins(&mut after, winner, &solution))
}

/// Whether `winner` wins by the quickest moves of the `solution`, against every defence.
fn still_wins(position: &mut Position, winner: Mark, solution: &Solution) -> bool {
    if let Some(outcome) = position.outcome() {
        return outcome == Outcome::Win(winner);
    }
    let is_winners_turn = position.to_move() == winner;
    let moves = solution.moves(position);
    let quickest = moves.iter().map(|solved| solved.value).max();
    let wins_after = |solved: &SolvedMove| {
        if position.play(solved.cell).is_err() {
            return false;
        }
        let wins = still_wins(position, winner, solution);
        position.undo();
        wins
    };
    if is_winners_turn {
        moves.iter().filter(|solved| Some(solved.value) == quickest).any(wins_after)
    } else {
        moves.iter().all(wins_after)
    }
}
