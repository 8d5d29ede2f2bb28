//! A depth-bounded AND/OR search for the 3×3 games: the attacker needs one move that wins (OR),
//! against every move of the defender's (AND). It plays on a [`Position`], so unlike retrograde
//! analysis it sees draws by repetition, and needs no time to prepare.

use super::WinWithin;
use crate::engine::{
    Outcome, Position,
    limit::{Budget, OutOfBudget},
};

/// Answers `question` exactly, and leaves `position` as it was found.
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
            // One win is enough for the attacker, and one escape for the defender.
            if wins? == is_attacking {
                return Ok(is_attacking);
            }
        }
    }
    Ok(!is_attacking)
}
