//! The search for wins by threats (VCT) at the root, and lines of play read from the tables.

use super::{alpha_beta::Searcher, cell_set::CellIndex, profile::ThreatKind, tactics::Situation};
use crate::engine::{
    Cell, Mark, Value,
    limit::{Budget, OutOfBudget},
};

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
        let line = self.vct_line(self.board.to_move, budget);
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

    /// The moves of both sides up to the attacker's win by threats.
    fn vct_line(&mut self, attacker: Mark, budget: &mut Budget) -> Option<Vec<Cell>> {
        if self.vct.known(&self.board, attacker).is_none() {
            let Ok(Some(_)) = self.vct.prove(&mut self.board, attacker, budget) else {
                return None;
            };
        }
        let cell = if self.board.to_move == attacker {
            self.winning_move(u16::MAX)?
        } else {
            *self.losers_moves().first()?
        };
        if self.board.situation() == (Situation::Win { plies: 1 }) {
            return Some(vec![cell]);
        }
        self.board.place(CellIndex::of(cell));
        let rest = self.vct_line(attacker, budget);
        self.board.undo();
        Some([vec![cell], rest?].concat())
    }

    /// The move that the patterns alone call for, if any.
    fn obvious_move(&self) -> Option<CellIndex> {
        let mover = self.board.to_move;
        let first = |mark, threat| self.board.threat_cells(mark, threat).iter().next();
        match self.board.situation() {
            Situation::Win { plies: 1 } => first(mover, ThreatKind::Five),
            Situation::Win { .. } => first(mover, ThreatKind::Double),
            Situation::Lost | Situation::Block(_) => first(mover.other(), ThreatKind::Five),
            Situation::Defend | Situation::Quiet | Situation::Full => None,
        }
    }

    /// The best move as far as is known without a search.
    pub fn likely_move(&self) -> Option<Cell> {
        self.obvious_move().or(self.tt_move()).map(CellIndex::to_cell)
    }

    /// In a won position, the quickest move that is known to win within `plies`.
    pub fn winning_move(&self, plies: u16) -> Option<Cell> {
        let wins = [self.tt_win(), self.vct.known(&self.board, self.board.to_move)];
        let in_time =
            wins.into_iter().flatten().filter(|win| win.best.is_some() && win.plies <= plies);
        let quickest = in_time.min_by_key(|win| win.plies).and_then(|win| win.best);
        self.obvious_move().or(quickest).map(CellIndex::to_cell)
    }

    /// In a lost position, a few ways to play on. The first is the longest defence that is known,
    /// and the last defends nothing.
    pub fn losers_moves(&self) -> Vec<Cell> {
        let board = &self.board;
        let longest_defence = self.vct.known(board, board.to_move.other()).and_then(|win| win.best);
        let most_promising =
            board.totals.free.iter().max_by_key(|&cell| board.ordering_score(cell));
        let least_promising =
            board.totals.free.iter().min_by_key(|&cell| board.ordering_score(cell));
        let ways =
            [self.obvious_move(), longest_defence, self.tt_move(), most_promising, least_promising];
        let mut cells = Vec::new();
        for cell in ways.into_iter().flatten().map(CellIndex::to_cell) {
            if !cells.contains(&cell) {
                cells.push(cell);
            }
        }
        cells
    }
}
