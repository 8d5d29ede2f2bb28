//! A depth-bounded AND/OR search, for a win in so many moves. The attacker needs one move that
//! wins (OR), against every move of the defender's (AND). It skips no move, so its answer is exact.

use super::WinWithin;
use crate::engine::{
    Mark, Outcome, Position,
    limit::{Budget, OutOfBudget},
};

/// A position that [`wins_within`] can search.
pub trait Node: Sized {
    fn to_move(&self) -> Mark;
    /// The answer, if it needs no search. There must be one when no plies are left.
    fn answer_at_once(&self, question: WinWithin) -> Option<bool>;
    fn children(&self) -> impl Iterator<Item = Self>;
}

pub fn wins_within(
    node: &impl Node,
    question: WinWithin,
    budget: &mut Budget,
) -> Result<bool, OutOfBudget> {
    budget.tick()?;
    if let Some(answer) = node.answer_at_once(question) {
        return Ok(answer);
    }
    let is_attacking = node.to_move() == question.attacker;
    let question = WinWithin { plies: question.plies - 1, ..question };
    for child in node.children() {
        // One win is enough for the attacker, and one escape for the defender.
        if wins_within(&child, question, budget)? == is_attacking {
            return Ok(is_attacking);
        }
    }
    Ok(!is_attacking)
}

/// The 3×3 games are searched through their rules. Unlike retrograde analysis, that sees draws by
/// repetition, and needs no time to prepare.
impl Node for Position {
    fn to_move(&self) -> Mark {
        Position::to_move(self)
    }

    fn answer_at_once(&self, question: WinWithin) -> Option<bool> {
        match self.outcome() {
            Some(outcome) => Some(outcome == Outcome::Win(question.attacker)),
            None if question.plies == 0 => Some(false),
            None => None,
        }
    }

    fn children(&self) -> impl Iterator<Item = Self> {
        self.legal_moves().into_iter().filter_map(|cell| self.after(cell))
    }
}
