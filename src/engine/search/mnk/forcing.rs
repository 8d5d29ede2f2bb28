//! The search for wins by threats (VCT) at the root, and what follows a pass.

use super::{
    alpha_beta::Searcher,
    cell_set::CellIndex,
    line::{Defence, WinningLine},
};
use crate::engine::{Budget, Cell, OutOfBudget, Value};

impl Searcher {
    /// The first move of a win by threats, if one is found.
    pub fn find_vct_win(&mut self, budget: &mut Budget) -> Option<(Cell, Value)> {
        let mover = self.board.to_move;
        let win = self.vct.prove(&mut self.board, mover, budget).ok()??;
        Some((win.best?.to_cell(), Value::Win { plies: win.plies }))
    }

    /// The value of `cell`, if the opponent then wins by threats.
    pub fn find_vct_loss(
        &mut self,
        cell: Cell,
        budget: &mut Budget,
    ) -> Result<Option<Value>, OutOfBudget> {
        let opponent = self.board.to_move.other();
        self.board.place(CellIndex::of(cell));
        let win = self.vct.prove(&mut self.board, opponent, budget);
        self.board.undo();
        Ok(win?.map(|win| Value::Loss { plies: win.plies + 1 }))
    }

    /// How the opponent would win by threats if it were their move. Empty if no win is found.
    pub fn opponents_threat(&mut self, budget: &mut Budget) -> Vec<Cell> {
        self.board.pass();
        let find_win = &mut |searcher: &mut Self, _| searcher.vct_move(budget);
        let line = WinningLine { find_win, defence: Defence::Best }.winners_turn(self, u16::MAX);
        self.board.pass();
        line.unwrap_or_default()
    }

    /// The move that the opponent would choose if it were their turn.
    pub fn opponents_next_move(&mut self, budget: &mut Budget) -> Option<Cell> {
        self.board.pass();
        let mut moves = self.root_moves();
        self.iterative_deepening(&mut moves, 1, budget);
        self.board.pass();
        moves.first().map(|&(cell, _)| cell)
    }

    /// The mover's winning move, with the win by threats proven again if the table has lost it.
    fn vct_move(&mut self, budget: &mut Budget) -> Option<Cell> {
        let mover = self.board.to_move;
        if self.vct.known(&self.board, mover).is_none() {
            self.vct.prove(&mut self.board, mover, budget).ok()??;
        }
        self.winning_move(u16::MAX)
    }
}
