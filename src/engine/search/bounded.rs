//! A depth-bounded AND/OR search through the rules themselves, for the 3×3 games. It skips no move,
//! and unlike a solution it heeds repetition and needs no time to prepare.

use super::WinWithin;
use crate::engine::{
    Outcome, Position,
    limit::{Budget, OutOfBudget},
};

/// `position` is left as it was found.
pub fn position_wins_within(
    position: &mut Position,
    question: WinWithin,
    budget: &mut Budget,
) -> Result<bool, OutOfBudget> {
    budget.tick()?;
    if position.outcome().is_some() || question.plies == 0 {
        return Ok(position.outcome() == Some(Outcome::Win(question.attacker)));
    }
    let is_attacking = position.to_move() == question.attacker;
    let question = WinWithin { plies: question.plies - 1, ..question };
    for cell in position.cells() {
        if position.play(cell).is_ok() {
            let wins = position_wins_within(position, question, budget);
            position.undo();
            if wins? == is_attacking {
                return Ok(is_attacking);
            }
        }
    }
    Ok(!is_attacking)
}
