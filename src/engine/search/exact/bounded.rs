//! A depth-bounded AND/OR search, for a win in so many moves. The attacker needs one move that
//! wins (OR), against every move of the defender's (AND). It skips no move, so its answer is exact.

use crate::engine::{
    Cell, Mark, Outcome, Position,
    limit::{Budget, OutOfBudget},
};

/// Whether `attacker` can force a win within `plies`, whoever is to move.
#[derive(Clone, Copy)]
pub struct WinWithin {
    pub attacker: Mark,
    pub plies: u16,
    pub breadth: Breadth,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Breadth {
    /// The answer is exact.
    Full,
    /// A search may try only threats. That is far quicker, but then only "yes" is a proof.
    Forcing,
}

impl WinWithin {
    /// How many of the plies are the attacker's moves.
    pub fn turns(self, to_move: Mark) -> u16 {
        (self.plies + u16::from(to_move == self.attacker)) / 2
    }
}

/// A position that [`wins_within`] can search.
pub trait Node {
    type Move;

    fn to_move(&self) -> Mark;
    /// The answer, if it needs no search. There must be one when no plies are left.
    fn answer_at_once(&self, question: WinWithin) -> Option<bool>;
    /// Every legal move, and perhaps some others.
    fn candidates(&self) -> impl Iterator<Item = Self::Move> + use<Self>;
    /// Calls `search` on the position after `mv`, if that is legal. `self` is left as it was.
    fn search_after<T>(&mut self, mv: Self::Move, search: impl FnOnce(&mut Self) -> T)
    -> Option<T>;
}

pub fn wins_within(
    node: &mut impl Node,
    question: WinWithin,
    budget: &mut Budget,
) -> Result<bool, OutOfBudget> {
    budget.tick()?;
    if let Some(answer) = node.answer_at_once(question) {
        return Ok(answer);
    }
    let is_attacking = node.to_move() == question.attacker;
    let question = WinWithin { plies: question.plies - 1, ..question };
    for mv in node.candidates() {
        let Some(wins) = node.search_after(mv, |child| wins_within(child, question, budget)) else {
            continue;
        };
        // One win is enough for the attacker, and one escape for the defender.
        if wins? == is_attacking {
            return Ok(is_attacking);
        }
    }
    Ok(!is_attacking)
}

/// The 3×3 games are searched through their rules. Unlike retrograde analysis, that sees draws by
/// repetition, and needs no time to prepare.
impl Node for Position {
    type Move = Cell;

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

    fn candidates(&self) -> impl Iterator<Item = Cell> + use<> {
        self.cells()
    }

    fn search_after<T>(&mut self, cell: Cell, search: impl FnOnce(&mut Self) -> T) -> Option<T> {
        self.play(cell).ok()?;
        let result = search(self);
        self.undo();
        Some(result)
    }
}
