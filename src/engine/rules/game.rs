//! A game's history, for undo and redo.

use super::{catalog::Rules, position::Position, variant::IllegalMove};
use crate::engine::Cell;

/// Every move of a game, and how far into them the board now stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Game {
    history: Vec<Cell>,
    position: Position,
}

impl Game {
    pub fn new(rules: Rules) -> Self {
        Position::new(rules).into()
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn ply(&self) -> usize {
        self.position.moves().len()
    }

    /// The position's moves, then those that were taken back.
    pub fn history(&self) -> &[Cell] {
        &self.history
    }

    /// The moves that were taken back, the next one first.
    pub fn undone(&self) -> &[Cell] {
        &self.history[self.ply()..]
    }

    /// Plays a move, which replaces any that were taken back.
    pub fn play(&mut self, cell: Cell) -> Result<(), IllegalMove> {
        let ply = self.ply();
        self.position.play(cell)?;
        self.history.truncate(ply);
        self.history.push(cell);
        Ok(())
    }

    /// Goes back or forward to the board after `ply` moves.
    pub fn go_to(&mut self, ply: usize) {
        self.position = self.position.at_ply(ply);
        let to_redo = self.history.iter().take(ply).skip(self.ply());
        for &cell in to_redo {
            // These moves were legal when they were first played.
            let _ = self.position.play(cell);
        }
    }
}

impl From<Position> for Game {
    fn from(position: Position) -> Self {
        Self { history: position.moves().to_vec(), position }
    }
}
